import { expect, test } from 'vitest';
import { freshDatabase, isPostgres, sql } from '../support/database.js';
import { startProcess, witnessLog } from '../support/processes.js';
import { openRuntime } from '../support/runtime.js';
import { definePipeline } from './pipeline.mjs';

const lease = isPostgres ? '2s' : '1h';
const script = new URL('dies-at-commit.mjs', import.meta.url);

/** False once the process gets through all its commits alive. */
async function killAndRecover(fatal: number, moment: string) {
  const [database, log] = [await freshDatabase(), witnessLog()];
  const { code, signal } = await startProcess(script, { database, log: log.path, fatal, moment, lease }).exited;
  expect(signal ?? code).toBeOneOf(['SIGKILL', 0]);
  const rows = await sql(database, "SELECT step, item FROM pawl_step WHERE status = 'succeeded'");
  const committed = rows.map(({ step, item }) => `${step} ${item < 0 ? undefined : item}`);
  const before = log.read();

  const pipeline = definePipeline(log.path);
  const runtime = await openRuntime({ database, workflows: [pipeline], lease });
  const run = await runtime.start(pipeline, 2, { id: 'r' });
  const where = `killed ${moment} commit ${fatal}`;
  expect(await run.result(), where).toEqual({ either: 12, squares: [4, 9, 16] });
  const after = log.read().slice(before.length);
  expect(
    after.filter(({ place }) => committed.includes(place)),
    where,
  ).toEqual([]);
  expect(new Set(after.map(({ place, attempt }) => `${place} ${attempt}`)).size, where).toBe(after.length);
  // Six places have a body, and each keeps one key through crashes and attempts.
  expect(new Set(log.read().map(({ place, key }) => `${place} ${key}`)).size, where).toBe(6);
  expect((await run.inspect()).steps.find(({ name }) => name === 'flaky').attempts, where).toBe(2);
  if (before.length > 0) expect(run.created, where).toBe(false);
  await runtime.close();
  return signal === 'SIGKILL';
}

test.each(['before', 'after'])(
  'killed just %s commit 1, 2, 3, …, the run ends right and no committed step runs again',
  async (moment) => {
    let fatal = 1;
    while (await killAndRecover(fatal, moment)) fatal++;
    expect(fatal).toBeGreaterThan(6);
  },
  // On Postgres, each of the kills is found only when a lease has run out.
  300_000,
);
