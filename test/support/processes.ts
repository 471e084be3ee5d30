import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder } from './database.js';

/**
 * Starts a script, which imports the built package, as a real process. It reads its settings with
 * `JSON.parse(process.argv[2])` and talks to the test with `process.send`. It is killed when the test ends.
 */
export function startProcess(script: URL, settings: object = {}, execArgv: string[] = []) {
  const child = fork(script, [JSON.stringify(settings)], { execArgv, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  const messages = [];
  child.on('message', (message) => messages.push(message));
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal }));
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);

  /** The first message, past or future, that equals or satisfies `wanted`. */
  async function heard(wanted) {
    const matches = typeof wanted === 'function' ? wanted : (message) => message === wanted;
    for (let hasExited = false; !messages.some(matches); ) {
      if (hasExited) throw new Error(`The process exited before it sent ${wanted}`);
      hasExited = await Promise.race([once(child, 'message').then(() => false), exited.then(() => true)]);
    }
    return messages.find(matches);
  }
  return { child, messages, exited, kill, heard };
}

/** An append-only log outside Pawl. Bodies write one line of JSON at a time, with `appendFileSync`. */
export function witnessLog() {
  const path = join(tempFolder(), 'witness.log');
  const read = () =>
    (existsSync(path) ? readFileSync(path, 'utf8') : '')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { path, read };
}
