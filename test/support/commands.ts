import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** A path in the checkout. */
export function fromRoot(path: string) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Runs a command to its end. It is killed if it hangs, or once its output matches `killAt`. */
export async function runCommand(command: string, args: string[], options = {}) {
  const { cwd = fromRoot(''), killAt, timeout = 100_000 } = options;
  const env = { ...process.env, ...options.env, NO_COLOR: '1', FORCE_COLOR: undefined };
  const child = spawn(command, args, { cwd, env, timeout, killSignal: 'SIGKILL', stdio: 'pipe' });
  child.stdin.end();
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      if (killAt?.test(output)) child.kill('SIGKILL');
    });
  }
  const [code, signal] = await once(child, 'close');
  return { code, signal, output };
}

export function runTsc(project: string) {
  return runCommand(fromRoot('node_modules/.bin/tsc'), ['--project', project, '--pretty', 'false']);
}
