import { expect, test } from 'vitest';
import { expireLeases, problemsOf } from '../recovery/aftermath.js';
import { freshDatabase, sql } from '../support/database.js';
import { witnessLog } from '../support/processes.js';
import { range } from '../support/runs.js';
import { openRuntime, until } from '../support/runtime.js';
import { refusalOf, startWorker, type Worker } from './support.js';
import { LIMITS } from './traffic.mjs';
import { expectEachAttemptOnce, expectMaxKept, expectRateKept, expectTenantsTakeTurns } from './witness.js';

const EVERY_SECOND = { id: 'second', workflow: 'tick', cron: '* * * * * *', overlap: 'allow', catchUp: 1000 };

/** Keeps jobs in flight. The workers take turns in making the calls, so each version acts on the other's runs. */
function startLoad(live: Set<Worker>) {
  const [outputs, cancelled] = [new Map<string, object>(), new Set<string>()];
  let [turns, serials, isOver] = [0, 0, false];

  async function call(name: string, ...args: unknown[]) {
    const worker = [...live][turns++ % live.size];
    return worker
      .call(name, ...args)
      .catch((error) => (live.has(worker) ? Promise.reject(error) : call(name, ...args)));
  }

  async function job(serial: number) {
    let id = await call('start', 'job', `job-${serial}`, { tenant: serial % 5 });
    if (serial % 3 === 0) {
      // Each time at another point: in line, in a step, with a child, or waiting for the message.
      await call('untilStepsEnded', id, serial % 4);
      cancelled.add(id);
      await call('cancel', id);
      expect(await call('outcome', id), id).toMatchObject({ status: 'cancelled' });
      id = await call('retry', id, `${id}-again`);
    }
    await call('send', id, 'go', serial);
    const outcome = await call('outcome', id);
    expect(outcome, id).toMatchObject({ status: 'succeeded', output: { last: [expect.any(String), serial] } });
    outputs.set(id, outcome.output);
  }

  async function metered(serial: number) {
    const id = await call('start', 'metered', `metered-${serial}`, Date.now());
    expect(await call('outcome', id), id).toMatchObject({ status: 'succeeded' });
  }

  const repeat = async (work) => {
    while (!isOver) await work(serials++);
  };
  const loops = Promise.all([...range(8).map(() => repeat(job)), ...range(6).map(() => repeat(metered))]);
  loops.catch(() => {});
  return {
    outputs,
    cancelled,
    progress: (goal = outputs.size + 12) => Promise.race([until(() => outputs.size >= goal), loops]),
    finish() {
      isOver = true;
      return loops;
    },
  };
}

test('workers of the release go on under load while this build migrates, works beside them and replaces them', async () => {
  const [database, log] = [await freshDatabase(), witnessLog()];
  const settings = { database, log: log.path, limits: LIMITS, schedules: [EVERY_SECOND], concurrency: 4 };
  const [live, everyone, stopped] = [new Set<Worker>(), [] as Worker[], new Set<number>()];
  async function join(build) {
    const worker = await startWorker(build, settings);
    everyone.push(worker);
    live.add(worker);
    return worker;
  }
  async function stop(worker: Worker, how: 'kill' | 'close') {
    live.delete(worker);
    stopped.add(worker.pid);
    if (how === 'close') await worker.call('close');
    await worker.kill();
    await expireLeases(database, worker.pid);
  }
  /** Gives a run that `worker` is executing, and never ends. */
  async function seat(worker: Worker) {
    for (;;) {
      const id = await worker.call('start', 'stuck', `stuck-${crypto.randomUUID()}`, worker.pid);
      const { pid } = await until(() => log.read().find(({ runId }) => runId === id));
      if (pid === worker.pid) return id;
    }
  }

  const [oldA, oldB] = await Promise.all([join('old'), join('old')]);
  const load = startLoad(live);
  await load.progress();
  const migrator = await join('new');
  await load.progress();
  await load.progress();

  const ofNew = await seat(migrator);
  await stop(migrator, 'kill');
  const { output } = await oldA.call('outcome', ofNew);
  expect(output).toEqual({ begunBy: migrator.pid, endedBy: expect.toBeOneOf([oldA.pid, oldB.pid]) });

  const heir = await join('new');
  await load.progress();
  await stop(oldB, 'close');
  await load.progress();
  const ofOld = await seat(oldA);
  await stop(oldA, 'kill');
  expect((await heir.call('outcome', ofOld)).output).toEqual({ begunBy: oldA.pid, endedBy: heir.pid });
  await load.progress();
  await load.finish();

  const client = await openRuntime({ database, worker: false });
  await until(async () => (await client.list({ status: ['pending', 'running', 'waiting'] })).runs.length === 0);
  await heir.call('close');
  const lines = log.read();
  expectMaxKept(lines);
  expectRateKept(lines);
  expectTenantsTakeTurns(lines, load.cancelled);
  expectEachAttemptOnce(lines, load.outputs, stopped);
  const workedIn = new Set(lines.filter(({ event }) => event === 'enter').map(({ pid }) => pid));
  expect(workedIn).toEqual(new Set(everyone.map(({ pid }) => pid)));
  const ticks = [...new Set(lines.filter(({ event }) => event === 'tick').map(({ runId }) => runId))]
    .map((id) => Date.parse(id.split('@')[1]))
    .sort();
  expect(ticks.length).toBeGreaterThan(1);
  expect(ticks).toEqual(ticks.map((_, n) => ticks[0] + n * 1000));
  expect((await client.list({ status: 'failed' })).runs).toEqual([]);
  expect((await client.limits.list()).filter(({ used, waiting }) => used + waiting > 0)).toEqual([]);
  expect(everyone.flatMap((worker) => worker.warnings())).toEqual([]);
  expect(await problemsOf(database)).toEqual([]);
});

test.each([1, 40])(
  'grants of %i slots by one version count for the other, from before the migration too',
  async (unit) => {
    const limits = { pair: { max: 2 * unit }, quota: { rate: { count: 5 * unit, per: '1h' } } };
    const settings = { database: await freshDatabase(), log: witnessLog().path, limits };
    const old = await startWorker('old', settings);
    const tokens = [await old.call('acquire', { pair: 2 * unit, quota: 2 * unit }, 0)];
    const next = await startWorker('new', settings);

    for (const [holder, waiter] of [
      [old, next],
      [next, old],
    ]) {
      expect(await waiter.call('acquire', 'pair', 0)).toBe('TIMEOUT');
      const waiting = waiter.call('acquire', { pair: 2 * unit, quota: unit }, '1m');
      await until(async () => (await sql(settings.database, 'SELECT 1 FROM pawl_ticket')).length === 2);
      await holder.call('release');
      tokens.push(await waiting);
    }
    for (const worker of [next, old]) expect(await worker.call('acquire', { quota: 2 * unit }, 0)).toBe('TIMEOUT');
    tokens.push(await next.call('acquire', { quota: unit }, 0));
    for (const worker of [next, old]) expect(await worker.call('acquire', 'quota', 0)).toBe('TIMEOUT');
    expect(tokens).toEqual(range(4).map(() => expect.any(Number)));
    expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));
    expect(await problemsOf(settings.database)).toEqual([]);
  },
);

test("what the release's pruning leaves in the new tables is swept later", async () => {
  const database = await freshDatabase();
  const old = await startWorker('old', { database, log: witnessLog().path });
  const client = await openRuntime({ database, worker: false });
  const run = await client.start('marker', null, { tags: { customer: 'acme' } });
  expect(await run.result()).toBe(old.pid);
  expect(await old.call('prune')).toBe(1);
  expect(await sql(database, 'SELECT 1 FROM pawl_leftover JOIN pawl_tag USING (run)')).toHaveLength(1);
  expect((await client.list({ tags: { customer: 'acme' } })).runs).toEqual([]);
  expect(await problemsOf(database)).toEqual([]);
  await client.prune({ olderThan: 0 });
  expect(await sql(database, 'SELECT run FROM pawl_leftover UNION SELECT run FROM pawl_tag')).toEqual([]);
});

test('a singleton key is passed on when the release has reaped the worker whose code kept it', async () => {
  const database = await freshDatabase();
  const settings = { database, log: witnessLog().path };
  await startWorker('old', settings);
  const doomed = await startWorker('new', settings);
  const client = await openRuntime({ database, worker: false });
  const singleton = { key: 'one', ifBusy: 'replace' } as const;
  const first = await client.start('deaf', doomed.pid, { singleton });
  await until(async () => (await first.inspect()).status === 'running');
  const second = await client.start('deaf', 0, { singleton });
  await client.close();
  await doomed.kill();
  await expireLeases(database, doomed.pid);
  await until(async () => (await sql(database, 'SELECT 1 FROM pawl_process WHERE died_at IS NOT NULL')).length > 0);
  expect(await sql(database, 'SELECT 1 FROM pawl_straggler')).toHaveLength(1);

  const next = await startWorker('new', settings);
  expect(await next.call('outcome', second.id)).toMatchObject({ status: 'succeeded', output: next.pid });
  expect(await problemsOf(database)).toEqual([]);
});

test('a process of the release that boots after the migration is refused', async () => {
  const { database } = await openRuntime({ worker: false });
  expect(await refusalOf('old', { database })).toMatchObject({ code: 'SCHEMA_TOO_NEW' });
});
