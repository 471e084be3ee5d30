import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { systemEnv } from '../../src/base/env.js';
import { openDatabase } from '../../src/runtime/open.js';
import { PawlRuntime } from '../../src/runtime/runtime.js';
import { SCHEMA_VERSION } from '../../src/store/migrations.js';
import { StoreFailure } from '../../src/store/store-failure.js';
import { expectNoClaims } from '../processes/cluster.js';
import { freshDatabase, sql } from '../support/database.js';
import { expectRefusal } from '../support/errors.js';
import { startProcess } from '../support/processes.js';
import { range } from '../support/runs.js';
import { bootOn } from './support.js';

const openDriver = (database: string) =>
  openDatabase({ database, durability: 'process', leaseMs: 30_000 }, systemEnv());

function* failingAtTheEnd(work) {
  yield* work;
  throw new Error('rolled back');
}

/** Every write that a runtime makes fails at its first try. */
async function failingOnce(database: string, isCommitted: boolean) {
  const { driver } = await openDriver(database);
  const transact = driver.transact.bind(driver);
  let tries = 0;
  driver.transact = async (app, access, work, announce) => {
    if (app === 0 || access === 'read' || tries++ % 2 === 1) return transact(app, access, work, announce);
    if (isCommitted) await transact(app, access, work, announce);
    else await transact(app, access, failingAtTheEnd(work)).catch(() => {});
    throw new StoreFailure('busy', 'The connection broke');
  };
  return { driver, failures: () => Math.ceil(tries / 2) };
}

test.each([
  ['is committed but not acknowledged', true],
  ['is rolled back after its last statement', false],
])('when every batch first %s, all happens once and every caller is told the truth', async (_, isCommitted) => {
  const entries = [];
  const note = ({ step, index = '' }) => void entries.push(`${step}${index}`);
  const leaf = workflow('leaf', (flow) => flow.step('leaf', note));
  const job = workflow('job', { limits: 'run' }, (flow) => {
    const each = flow.map('item', { items: () => range(3), limits: 'only' }, note);
    return flow.step('last', { needs: each }, async ({ child, receive }) => {
      await child('leaf', leaf, undefined);
      return [await receive('word'), await receive('word', { timeout: 1 })];
    });
  });
  const database = await freshDatabase();
  const { driver, failures } = await failingOnce(database, isCommitted);
  const limits = { run: { max: 1 }, only: { max: 1, rate: { count: 4, per: '1h' } } };
  const runtime = await bootOn(driver, { workflows: [job, leaf], limits });

  const run = await runtime.start(job, undefined, { id: 'named' });
  expect([run.created, await run.send('word', 'hello')]).toEqual([true, true]);
  expect(await run.result()).toEqual(['hello', undefined]);
  expect(entries).toEqual(['item0', 'item1', 'item2', 'leaf']);
  expect(await runtime.limits.hold('only', { timeout: '20s' }, () => 'the fourth')).toBe('the fourth');
  expect(await (await runtime.start(leaf, undefined, { delay: '1h' })).cancel()).toBe(true);
  expect(await runtime.report({ runId: 'r', workflow: 'w', status: 'failed' })).toMatchObject({ applied: true });
  expect((await runtime.list()).runs).toHaveLength(4);
  await runtime.close();

  expect(failures()).toBeGreaterThan(10);
  expect(runtime.warnings).toEqual([]);
  await expectNoClaims(database);
  expect(await sql(database, 'SELECT id FROM pawl_process')).toEqual([]);
});

/** Starts 8 runs in one batch. `meddle` gets each try of a commit, and the means to let it through. */
async function startEight(meddle) {
  const { driver } = await openDriver(await freshDatabase());
  const runtime = await bootOn(driver, { worker: false });
  const empty = workflow('empty', () => {});
  await runtime.start(empty, null);
  const { store } = PawlRuntime.engineOf(runtime).platform;
  const commit = store.commit.bind(store);
  const tries = [];
  store.commit = (batch) => meddle(batch, tries.push(batch), () => commit(batch));
  const runs = await Promise.all(range(8).map((at) => runtime.start(empty, null, { id: `run-${at}` })));
  expect(runs.map(({ created }) => created)).toEqual(Array(8).fill(true));
  return tries;
}

test('a batch that times out is halved until it gets through, in order', async () => {
  const tries = await startEight(async ({ operations }, _, commit) => {
    if (operations.length > 2) throw new StoreFailure('slow', 'It timed out');
    return commit();
  });
  const stored = tries.flatMap(({ operations }) => (operations.length > 2 ? [] : operations));
  expect(stored.map(({ id }) => id)).toEqual(range(8).map((at) => `run-${at}`));
});

test('a batch that may have been committed is repeated whole, though it then times out', async () => {
  const tries = await startEight(async (_, nth, commit) => {
    if (nth === 2) throw new StoreFailure('slow', 'It timed out');
    const receipt = await commit();
    if (nth === 1) throw new StoreFailure('busy', 'The connection broke');
    return receipt;
  });
  expect(tries.map(({ id, operations }) => [id, operations.length])).toEqual(Array(3).fill([tries[0].id, 8]));
});

test('no batch is much over 4 MiB, whatever carries its payloads', async () => {
  const big = 'x'.repeat(490_000);
  const leaf = workflow('leaf', (flow) => flow.step('leaf', () => 1));
  const bodies = {
    output: () => big,
    checkpoint: async ({ checkpoint }) => void (await checkpoint('big', () => big)),
    child: ({ child }) => child('leaf', leaf, big),
    error: () => Promise.reject(Object.assign(new Error('big'), { big })),
  };
  const workflows = Object.entries(bodies).map(([name, body]) => workflow(name, (flow) => flow.step('a', body)));
  const map = workflow('map', (flow) => flow.map('each', { items: () => [big] }, () => 1));
  const { driver } = await openDriver(await freshDatabase());
  const runtime = await bootOn(driver, { workflows: [...workflows, map, leaf], lease: '5m' });
  const { store } = PawlRuntime.engineOf(runtime).platform;
  const commit = store.commit.bind(store);
  let largest = 0;
  store.commit = (batch) => {
    largest = Math.max(largest, JSON.stringify(batch).length);
    return commit(batch);
  };
  const many = (act) => Promise.all(range(24).map(act));

  for (const each of [...workflows, map]) {
    await many(async () => (await runtime.start(each, null)).result().catch((error) => error.code));
  }
  const delayed = await many(() => runtime.start(leaf, big, { delay: '1h' }));
  await many((at) => delayed[at].send('word', big));
  await many((at) => runtime.report({ runId: `r${at}`, workflow: 'w', status: 'succeeded', output: big }));

  expect(largest).toBeGreaterThan(2 * big.length);
  expect(largest).toBeLessThan(4 * 2 ** 20 + 3 * big.length);
});

test('a result that is pruned while it is being read is not cached', async () => {
  const { driver } = await openDriver(await freshDatabase());
  const runtime = await bootOn(driver, { worker: false });
  await runtime.report({ runId: 'r', workflow: 'w', status: 'succeeded', at: 1, output: 'old' });
  const transact = driver.transact.bind(driver);
  driver.transact = async (...call) => {
    driver.transact = transact;
    const rows = await transact(...call);
    expect(await runtime.prune({ olderThan: 0 })).toBe(1);
    return rows;
  };

  await expectRefusal(runtime.get('r').result(), 'NOT_FOUND');

  expect(runtime.stats()).toMatchObject({ cachedResults: 0, waiters: 0 });
});

test('four processes that open a new database at the same moment migrate it once, and all work', async () => {
  const racers = range(4).map(() => startProcess(new URL('opener.mjs', import.meta.url)));
  await Promise.all(racers.map((racer) => racer.heard('ready')));

  for (let round = 0; round < 3; round++) {
    const database = await freshDatabase();
    for (const { child } of racers) child.send(database);
    const answers = await Promise.all(racers.map((racer) => racer.heard((message) => message.database === database)));

    expect(answers.map(({ outcome }) => outcome).sort()).toEqual([false, false, false, true]);
    expect(await sql(database, 'SELECT count(*) AS n FROM pawl_migration')).toEqual([{ n: SCHEMA_VERSION }]);
    expect(await sql(database, 'SELECT name FROM pawl_app')).toEqual([{ name: 'test' }]);
  }
});
