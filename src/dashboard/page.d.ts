/** Written by `build.mjs`. It is a module and not a file to read, so that a framework's bundler carries it along. */
declare module '#dashboard-page' {
  export const html: string;
  /** A Content-Security-Policy that allows the page's own script and style, and requests to its own origin. */
  export const policy: string;
}
