import { expect, test } from 'vitest';
import { freshDatabase, isPostgres, sql } from '../support/database.js';
import { startProcess, witnessLog } from '../support/processes.js';
import { openRuntime } from '../support/runtime.js';
import { defineFamily } from './family.mjs';

const lease = isPostgres ? '2s' : '1h';
const script = new URL('family-worker.mjs', import.meta.url);

// Just before a commit, the store is as it was just after the last.
test('killed after commit 1, 2, 3, …, each child is stored once and no ended one runs again', async () => {
  let fatal = 1;
  for (; ; fatal++) {
    const [database, log] = [await freshDatabase(), witnessLog()];
    const { code, signal } = await startProcess(script, { database, log: log.path, fatal, lease }).exited;
    if (code === 0) break;
    expect(signal).toBe('SIGKILL');
    const ended = await sql(database, "SELECT key FROM pawl_run WHERE workflow = 'kid' AND status = 'succeeded'");
    const before = log.read().length;

    const workflows = defineFamily(log.path);
    const runtime = await openRuntime({ database, workflows, lease });
    const where = `killed after commit ${fatal}`;
    expect(await (await runtime.start(workflows[0], undefined, { id: 'r' })).result(), where).toBe(2);
    expect((await runtime.list({ workflow: 'kid' })).runs, where).toHaveLength(2);
    const entries = log.read();
    expect(
      entries.slice(before).map(({ input }) => input),
      where,
    ).toEqual([0, 1].slice(ended.length));
    expect(new Set(entries.map(({ key }) => key)).size, where).toBe(2);
    await runtime.close();
  }
  expect(fatal).toBeGreaterThan(6);
}, 300_000);
