import { workflow } from 'pawl';
import { beforeEach, describe, expect, test } from 'vitest';
import { BOUNDS, TINY_BOUNDS } from '../../src/base/bounds.js';
import { expireLeases, problemsOf, windowStages } from '../recovery/aftermath.js';
import { defineLargeMap, RESULTS, retryOf, stages } from '../recovery/large-map.mjs';
import { freshDatabase, sql } from '../support/database.js';
import { startProcess, witnessLog } from '../support/processes.js';
import { range } from '../support/runs.js';
import { openRuntime, until } from '../support/runtime.js';
import { startWorker } from './support.js';
import { defineHugeMap, HUGE, kindOf, TAIL } from './workflows.mjs';

const OPTIONS = { concurrency: 2, durability: 'process' } as const;

/** A live worker of the release, on a database that it made. */
async function oldWorker(options = {}) {
  const [database, log] = [await freshDatabase(), witnessLog()];
  return { database, log, ...(await startWorker('old', { database, log: log.path, ...OPTIONS, ...options })) };
}

type OldWorker = Awaited<ReturnType<typeof oldWorker>>;

/** A worker of this build goes through `stage` of run `r`, and dies before its commit `fatal`. False if it has fewer. */
async function dieDuring({ database, log }: OldWorker, stage: string, fatal: number) {
  const script = new URL('../recovery/large-map-worker.mjs', import.meta.url);
  const { child, exited } = startProcess(script, { database, log: log.path, stage, fatal, ...OPTIONS });
  const { code, signal } = await exited;
  expect(signal ?? code).toBeOneOf(['SIGKILL', 0]);
  await expireLeases(database, child.pid);
  return signal !== null;
}

const rowOf = async (database: string, id: string) =>
  (await sql(database, `SELECT owner, epoch FROM pawl_run WHERE id = '${id}'`))[0];

/** The old worker frees the run of its dead owner, and then executes a younger run while it leaves this one alone. */
async function expectPassedOver({ database, call, pid }: OldWorker, id: string, wasOwned: boolean) {
  const client = await openRuntime({ database, worker: false });
  await until(async () => (await rowOf(database, id)).owner === null);
  expect(await client.get(await call('start', 'marker', 'later')).result()).toBe(pid);
  const { owner, epoch } = await rowOf(database, id);
  expect(owner).toBeNull();
  // The dead worker's claim and the take-over have raised it. Another claim would, too.
  expect(epoch).toBe(wasOwned ? 2 : 0);
}

async function expectFinishedBeside({ database, log }: OldWorker, id: string) {
  const worker = await openRuntime({ database, workflows: defineLargeMap(workflow, log.path), ...OPTIONS });
  await stages.wake(worker, id);
  expect(await worker.get(id).result()).toEqual(RESULTS);
  expect(await problemsOf(database)).toEqual([]);
  await worker.close();
}

/** Calls `check` after a kill at each commit of `stage` that leaves the map `halfDone`. */
async function atEachCommit(stage: string, halfDone: string, check: (old: OldWorker) => Promise<void>) {
  let met = 0;
  for (let fatal = 1, wasKilled = true; wasKilled; fatal++) {
    const old = await oldWorker();
    wasKilled = await dieDuring(old, stage, fatal);
    const isHalfDone = (await windowStages(old.database)).includes(halfDone);
    if (isHalfDone) await check(old);
    await old.kill();
    if (isHalfDone) met++;
    else if (met > 0) break;
  }
  expect(met).toBeGreaterThan(2);
}

describe('a live worker of the release', () => {
  beforeEach(() => {
    const usual = { ...BOUNDS };
    Object.assign(BOUNDS, TINY_BOUNDS);
    return () => Object.assign(BOUNDS, usual);
  });

  test('would take a run whose map is partly stored, were that in its queue', async () => {
    const old = await oldWorker();
    await dieDuring(old, 'store', 3);
    expect(await windowStages(old.database)).toEqual(['storing']);
    await sql(old.database, 'UPDATE pawl_run SET queue = substr(queue, 2)');
    await old.call('start', 'marker', 'later');
    await until(async () => (await rowOf(old.database, 'r')).epoch > 2);
  });

  test.each([
    ['stored', 'store', 'storing', 'r'],
    ['retried', 'retry', 'copying', retryOf('r')],
  ])('never gets a run whose map is partly %s', (_, stage, halfDone, id) =>
    atEachCommit(stage, halfDone, async (old) => {
      await expectPassedOver(old, id, true);
      await expectFinishedBeside(old, id);
    }),
  );

  test.each([
    ['cancelled', 'cancel', 'sweeping'],
    ['stored, and which it cancels', 'store', 'storing'],
  ])('never gets its own retry of a run whose map is partly %s', (_, stage, halfDone) =>
    atEachCommit(stage, halfDone, async (old) => {
      await old.call('cancel', 'r');
      await old.call('retry', 'r', 'again');
      await expectPassedOver(old, 'again', false);
      await expectFinishedBeside(old, 'again');
    }),
  );
});

describe('a huge map that the release stored goes on from where it was', () => {
  const itemsOf = (kind: string) => range(HUGE).filter((item) => kindOf(item) === kind);

  /** The items before TAIL have ended or wait, each in its way. Of the others, a few are executing. */
  async function leftBy(leave: (old: OldWorker) => Promise<unknown>) {
    const old = await oldWorker({ concurrency: 20, limits: { door: { max: 1 } } });
    const { database } = old;
    await old.call('start', 'huge', 'r');
    const count = async (rows: string) => (await sql(database, `SELECT count(*) AS n FROM ${rows}`))[0].n;
    await until(async () => (await count(`pawl_step WHERE item >= ${TAIL} AND status = 'running'`)) > 10);
    await leave(old);
    await old.kill();
    await expireLeases(database);
    const ended = (
      await sql(database, "SELECT item FROM pawl_call WHERE name = 'effect' AND status = 'succeeded'")
    ).map(({ item }) => item);
    expect(ended.length).toBeGreaterThan(2500);
    return { ...old, ended: new Set(ended), before: old.log.read().length };
  }

  async function expectFinished({ database, log, ended, before }, id: string) {
    // A day passes.
    await sql(database, "UPDATE pawl_call SET wake_at = 1 WHERE kind = 'sleep' AND status = 'open'");
    await sql(database, `UPDATE pawl_step SET detail = '{"retryAt":1}' WHERE detail LIKE '%retryAt%'`);
    const workflows = defineHugeMap(workflow, log.path, false);
    const worker = await openRuntime({ database, workflows, limits: { door: { max: 1 } }, durability: 'process' });
    const run = id === 'r' ? worker.get(id) : await worker.get('r').retry({ id });
    await Promise.all(itemsOf('message').map(() => run.send('go')));
    await until(async () => {
      const { runs } = await worker.list({ workflow: 'part', status: 'waiting' });
      await Promise.all(runs.map((part) => worker.get(part.id).send('go')));
      return (await run.inspect()).endedAt;
    });
    const outcomes = (await run.result()).map(({ output, error }) => output ?? error.message);
    expect(outcomes).toEqual(range(HUGE).map((item) => (kindOf(item) === 'fails' ? 'no' : item)));
    expect(
      log
        .read()
        .slice(before)
        .filter((item) => ended.has(item)),
    ).toEqual([]);
    expect(new Set(log.read()).size).toBe(HUGE);
    const failed = itemsOf('fails').length;
    expect((await run.inspect()).steps[0].items).toEqual({ succeeded: HUGE - failed, failed });
    expect(await problemsOf(database)).toEqual([]);
  }

  test('after a kill', async () => expectFinished(await leftBy(async () => {}), 'r'));
  test('after a shutdown', async () => expectFinished(await leftBy((old) => old.call('close')), 'r'));
  test('in a retry', async () => expectFinished(await leftBy((old) => old.call('cancel', 'r')), 'again'));
});
