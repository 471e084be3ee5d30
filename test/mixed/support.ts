import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { runCommand } from '../support/commands.js';
import { freshDatabase } from '../support/database.js';
import { startProcess } from '../support/processes.js';

/** A path in the built release. */
export const fromRelease = (path: string) => join(process.env.PAWL_TEST_RELEASE as string, path);

export const importRelease = (entry: string) => import(pathToFileURL(fromRelease(`dist/src/${entry}`)).href);

/** A database in which the release, with its own script, has left runs in every state before it was killed. */
export async function writtenByRelease() {
  const database = await freshDatabase();
  const { signal, output } = await runCommand(process.execPath, [fromRelease('test/released/writer.mjs'), database]);
  expect(signal, output).toBe('SIGKILL');
  return database;
}

type Build = 'old' | 'new';
const SCRIPT = new URL('worker.mjs', import.meta.url);

/** Why a worker does not boot. */
export async function refusalOf(build: Build, settings: object) {
  const answer = await startProcess(SCRIPT, { build, ...settings }).heard(() => true);
  return answer.refusal;
}

/** A live worker process, of the release or of this build. */
export async function startWorker(build: Build, settings: object) {
  const { child, messages, heard, kill, exited } = startProcess(SCRIPT, { build, ...settings });
  const { refusal } = await heard(() => true);
  if (refusal) throw new Error(`The ${build} worker did not boot: ${refusal.message}`);
  const answers = new Map<number, (answer: object) => void>();
  child.on('message', (message) => answers.get(message.serial)?.(message));

  async function call(name: string, ...args: unknown[]) {
    const serial = answers.size;
    const answered = new Promise((resolve) => answers.set(serial, resolve));
    child.send({ serial, name, args }, () => {});
    const { value, error } = await Promise.race([answered, exited.then(() => ({ error: 'The worker has exited' }))]);
    if (error) throw new Error(error);
    return value;
  }
  const warnings = () => messages.flatMap(({ warning }) => warning ?? []);
  return { build, pid: child.pid, call, kill, warnings };
}

export type Worker = Awaited<ReturnType<typeof startWorker>>;
