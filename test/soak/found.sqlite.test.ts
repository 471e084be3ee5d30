import { join } from 'node:path';
import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { toSettings } from '../../src/runtime/settings.js';
import { connect } from '../../src/store/sqlite/driver.js';
import { Pump } from '../../src/testing/pump.js';
import { NO_INTERFERENCE, SharedStore } from '../../src/testing/shared-store.js';
import { World } from '../../src/testing/world.js';
import { tempFolder } from '../support/database.js';
import { range } from '../support/runs.js';
import { gate, untilAborted } from '../support/runtime.js';
import { openTestRuntime } from '../testing/support.js';

// Bugs that the soak has found, each cut down to its cause. A seed would not do: it means another history after any change.

test('two steps whose checkpoints each wait for the limit of the other both finish', async () => {
  const crossed = workflow('crossed', (flow) =>
    ['xy', 'yx'].map(([own, other]) =>
      flow.step(own, { limits: own }, ({ checkpoint }) => checkpoint('call', { limits: other }, () => other)),
    ),
  );
  const t = await openTestRuntime({ workflows: [crossed], limits: { '*': { max: 1 } } });
  const run = await t.start(crossed);
  await t.advance('1m');
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: ['y', 'x'] });
});

test("a checkpoint under its step's own rate does not wait for itself", async () => {
  const paced = workflow('paced', (flow) =>
    flow.step('only', { limits: 'api' }, ({ checkpoint }) => checkpoint('call', { limits: 'api' }, () => t.now())),
  );
  const t = await openTestRuntime({ workflows: [paced], limits: { api: { rate: { count: 1, per: '1s' } } }, now: 0 });
  const run = await t.start(paced);
  await t.advance('2s');
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: 1000 });
});

test('a sleeping run does not bounce between a busy worker and one whose clock is behind', async () => {
  const busy = workflow('busy', (flow) => flow.step('work', ({ signal }) => untilAborted(signal)));
  const nap = workflow('nap', (flow) => flow.step('nap', ({ sleep }) => sleep('nap', '1m')));
  const world = new World(0, 1);
  const [ahead, behind] = [world.spawn('ahead'), world.spawn('behind')];
  const store = new SharedStore(connect(':memory:', 'process'));
  const pump = new Pump(world);
  const first = await store.boot(ahead, toSettings({ app: 'test', workflows: [busy, nap], concurrency: 1 }));
  const run = await first.start(nap);
  await first.start(busy);
  await pump.idle();
  behind.clockOffsetMs = -10_000;
  const second = await store.boot(behind, toSettings({ app: 'test', workflows: [nap] }));
  // A bounce takes no time, so only this would end it.
  world.enter = (host, job) => (host === behind && second.stats().commits > 100 ? host.kill() : job());
  await pump.advance(75_000);
  expect((await run.inspect()).status).toBe('succeeded');
});

test('a map that is at its concurrency when its worker closes is carried on by the next', async () => {
  const define = (body) => workflow('pair', (flow) => flow.map('each', { items: () => [1, 2], concurrency: 1 }, body));
  const [slow, quick] = [define(({ signal }) => untilAborted(signal)), define(({ item }) => item)];
  const database = join(tempFolder(), 'pawl.db');
  const first = await openTestRuntime({ workflows: [slow], database });
  const { id } = await first.start(slow);
  await first.close({ grace: 0 });
  const second = await openTestRuntime({ workflows: [quick], database });
  await second.idle();
  expect(await second.get(id).inspect()).toMatchObject({ status: 'succeeded', output: [1, 2] });
});

test('a map that cleans up after a step in a crash loop runs once', async () => {
  const poisoned = workflow('poisoned', (flow) => {
    const needs = flow.step('poison', ({ signal }) => untilAborted(signal)).settled;
    return flow.map('clean up', { needs, items: ({ needs }) => [needs.status] }, ({ item }) => item);
  });
  const t = await openTestRuntime({ workflows: [poisoned], maxCrashes: 1 });
  const run = await t.start(poisoned);
  await t.idle();
  await t.crash();
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: ['failed'] });
});

test('a commit that was held up for long does not end the window of a rate', async () => {
  const entries: number[] = [];
  const paced = workflow('paced', (flow) => flow.step('only', { limits: 'api' }, () => void entries.push(world.now)));
  const world = new World(0, 1);
  const [worker, slow] = [world.spawn('worker'), world.spawn('slow')];
  let holdUp: Promise<void> | undefined;
  const store = new SharedStore(connect(':memory:', 'process'), {
    ...NO_INTERFERENCE,
    commit: (host, _, commit) => (host === slow && holdUp ? holdUp.then(commit) : commit()),
  });
  const pump = new Pump(world);
  const options = { app: 'test', workflows: [paced], limits: { api: { rate: { count: 1, per: '5s' } } } } as const;
  const runtime = await store.boot(worker, toSettings(options));
  const client = await store.boot(slow, toSettings({ ...options, worker: false }));
  holdUp = new Promise((resolve) => worker.env.after(21_000, resolve));
  const held = client.limits.hold('api', () => void entries.push(world.now));
  await pump.advance(20_000);
  await runtime.start(paced);
  await pump.advance(2000);
  await runtime.start(paced);
  await pump.advance(20_000);
  await held;
  expect(entries).toEqual([20_000, 25_000, 30_000]);
});

test("a map's items do not wait for a rate that is granted to the checkpoints of those queued behind them", async () => {
  const paced = workflow('paced', (flow) =>
    flow.map('each', { items: () => range(8), limits: 'api', concurrency: 1 }, ({ item, checkpoint }) =>
      Promise.all(['a', 'b'].map((name) => checkpoint(name, { limits: 'api' }, () => item))).then(() => item),
    ),
  );
  const t = await openTestRuntime({ workflows: [paced], limits: { api: { rate: { count: 2, per: '1s' } } } });
  const run = await t.start(paced);
  await t.advance('20s');
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: range(8) });
});

test('a checkpoint keeps no grant through a back-off that a clock which is behind has yet to see out', async () => {
  let calls = 0;
  const flaky = workflow('flaky', (flow) =>
    flow.step('only', ({ checkpoint }) =>
      checkpoint('call', { limits: 'api', retry: { attempts: 2, delay: '10s' } }, () => {
        if (calls++ === 0) throw new Error('planned');
      }),
    ),
  );
  const world = new World(0, 1);
  const [ahead, behind] = [world.spawn('ahead'), world.spawn('behind')];
  const store = new SharedStore(connect(':memory:', 'process'));
  const pump = new Pump(world);
  const settings = toSettings({ app: 'test', workflows: [flaky], limits: { api: { max: 1 } } });
  const first = await store.boot(ahead, settings);
  const { id } = await first.start(flaky);
  await pump.idle();
  await first.limits.set('api', { max: 0 });
  await pump.advance(60_000);
  await first.close();
  behind.clockOffsetMs = -3_600_000;
  const second = await store.boot(behind, settings);
  await second.limits.reset('api');
  await pump.advance(1000);
  expect(await second.limits.list()).toMatchObject([{ name: 'api', used: 0 }]);

  await pump.advance(3_600_000);
  expect(await second.get(id).inspect()).toMatchObject({ status: 'succeeded' });
});

test('a worker that loses a run as it takes a grant, and claims the run again at once, holds the limit', async () => {
  const job = workflow('job', (flow) => {
    const step = flow.step('only', { limits: 'api' }, ({ signal }) => untilAborted(signal));
    // With an undo, the grant is an offer that the next commit takes.
    flow.undo(step, () => {});
  });
  const busy = workflow('busy', (flow) => flow.step('only', ({ signal }) => untilAborted(signal)));
  const world = new World(0, 1);
  const host = world.spawn('worker');
  const answer = gate();
  const store = new SharedStore(connect(':memory:', 'process'), {
    ...NO_INTERFERENCE,
    commit: async (_, { operations }, commit) => {
      const receipt = await commit();
      if (operations.some(({ outbound }) => outbound?.asks.length)) await answer.opened;
      return receipt;
    },
  });
  const pump = new Pump(world);
  const options = { app: 'test', limits: { api: { max: 1 } } };
  const reaper = await store.boot(
    world.spawn('reaper'),
    toSettings({ ...options, workflows: [busy, job], concurrency: 1 }),
  );
  await reaper.start(busy);
  const worker = await store.boot(host, toSettings({ ...options, workflows: [job, busy] }));
  for (const runtime of [reaper, worker]) runtime.on('warning', () => {});
  const run = await reaper.start('job');
  await pump.idle();
  // So a claim waits for the same commit as the take.
  await reaper.start('busy');
  await pump.idle();
  host.state = 'frozen';
  answer.open();
  for (let second = 0; second < 60; second++) {
    world.upkeep.pass(1000);
    await pump.idle();
  }
  world.thaw(host);
  await pump.idle();
  expect((await run.inspect()).steps[0]).toMatchObject({ status: 'running' });
  expect(await reaper.limits.list()).toMatchObject([{ name: 'api', used: 1 }]);
});
