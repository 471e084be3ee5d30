import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { until } from '../support/runtime.js';

const manifest = new URL('../../package.json', import.meta.url);
const BIN = fileURLToPath(new URL(JSON.parse(readFileSync(manifest, 'utf8')).bin.pawl, manifest));

interface Options {
  env?: Record<string, string>;
  cwd?: string;
}

/** Executes the built file itself, as a shell would. Nothing but PATH is inherited. */
function launch(args: string[], { env, cwd }: Options = {}) {
  const child = spawn(BIN, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const printed = (pattern: RegExp) => until(() => pattern.exec(output.stdout + output.stderr));
  return { child, output, ended, printed };
}

export function run(args: string[], options: Options & { input?: string | Buffer } = {}) {
  const { child, ended } = launch(args, options);
  child.stdin.end(options.input);
  return ended;
}

/** The command, pointed at one database. */
export function pawlOn(database: string, moreEnv = {}) {
  const env = { PAWL_DATABASE: database, ...moreEnv };
  const ok = async (...args: string[]) => {
    const { code, stdout, stderr } = await run(args, { env });
    expect(code, stderr).toBe(0);
    return stdout;
  };
  return {
    ok,
    json: async (...args: string[]) => JSON.parse(await ok(...args, '--json')),
    /** Gives the message of a command that must fail, with no stack trace and nothing on stdout. */
    async refusal(...args: string[]) {
      const { code, stdout, stderr } = await run(args, { env });
      expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
      expect(stderr).not.toMatch(/^\s+at /m);
      return stderr;
    },
    run: (...args: string[]) => run(args, { env }),
    feed: (input: string | Buffer, ...args: string[]) => run(args, { env, input }),
    launch: (...args: string[]) => launch(args, { env }),
  };
}
