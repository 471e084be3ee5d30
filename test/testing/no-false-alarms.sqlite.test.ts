import { workflow } from 'pawl';
import { type Scenario, simulate } from 'pawl/testing';
import { expect, test } from 'vitest';
import { range } from '../support/runs.js';

const single = (name: string, body, options = {}, ofRun = {}) =>
  workflow(name, ofRun, (flow) => flow.step('only', options, body));

const scenarios: Record<string, Scenario> = {
  async 'short time-outs of every kind'(sim) {
    const work = () => sim.pause().then(() => sim.sleep(10));
    const body = async ({ checkpoint, receive }) => {
      await checkpoint('work', { timeout: 100 }, work);
      return receive('answer', { timeout: '5s' });
    };
    const quick = single('quick', body, { timeout: 500 }, { timeout: '2s' });
    const run = await (await sim.start({ workflows: [quick] })).start(quick);
    await sim.sleep(200);
    await run.send('answer', 42);
    expect(await run.result({ timeout: '3s' })).toBe(42);
  },

  async 'limits and rates'(sim) {
    const limited = workflow('limited', { limits: 'tenant:a' }, (flow) =>
      flow.map('call', { items: () => range(3), limits: ['api', 'gpu'] }, ({ item }) => sim.pause().then(() => item)),
    );
    const limits = { 'tenant:*': { max: 1 }, gpu: { max: 2 }, api: { rate: { count: 2, per: '1m' } } };
    const client = await sim.start({ workflows: [limited], limits, workers: 3 });
    for (const run of await Promise.all([client.start(limited), client.start(limited)])) {
      expect(await run.result()).toEqual([0, 1, 2]);
    }
  },

  async 'a long sleep, a child and a retry'(sim) {
    const flaky = single('flaky', ({ attempt }) => (attempt < 2 ? Promise.reject(new Error('down')) : 'up'), {
      retry: { attempts: 2 },
    });
    const parent = single('parent', ({ sleep, child }) => sleep('wait', '30d').then(() => child('call', flaky)));
    const run = await (await sim.start({ workflows: [parent, flaky] })).start(parent);
    await sim.sleep('29d');
    expect((await run.inspect()).status).toBe('waiting');
    expect(await run.result()).toBe('up');
  },

  async 'a schedule whose runs always overlap, with retention'(sim) {
    const ticks = new Set();
    const slow = single('slow', ({ runId, sleep }) => ticks.add(runId) && sleep('work', '90s'));
    const schedules = [{ id: 'minutely', workflow: slow, cron: '* * * * *', overlap: 'allow' as const }];
    await sim.start({ workflows: [slow], schedules, retention: '1m' });
    await sim.sleep('210s');
    expect(ticks.size).toBe(3);
  },

  async 'a stored schedule that catches up in turn'(sim) {
    const ticks = new Set();
    const slow = single('slow', ({ schedule, sleep }) => ticks.add(schedule.at) && sleep('work', '5s'));
    const { schedules } = await sim.start({ workflows: [slow] });
    await schedules.set({ id: 'minutely', workflow: slow, cron: '* * * * *', catchUp: 3 });
    await sim.sleep('210s');
    expect(ticks.size).toBeGreaterThan(0);
  },

  async 'a scenario that polls without sleeping'(sim) {
    let hasWoken = false;
    const nap = single('nap', async ({ sleep }) => {
      await sleep('nap', 20);
      hasWoken = true;
      await sleep('nap', 5);
    });
    const run = await (await sim.start({ workflows: [nap], workers: 1 })).start(nap);
    while (!hasWoken) await sim.pause();
    while ((await run.inspect()).status !== 'succeeded');
  },

  async 'a body that holds a limit through the client'(sim) {
    const holder = single('holder', () => client.limits.hold('one', () => sim.pause().then(() => 'held')));
    const client = await sim.start({ workflows: [holder], limits: { one: { max: 1 } } });
    expect(await (await client.start(holder)).result()).toBe('held');
  },

  async 'a workflow that is registered late and started by name'(sim) {
    const client = await sim.start({ workers: 1, lease: '200ms' });
    await client.register(single('late', () => 'here'));
    expect(await (await client.start('late')).result()).toBe('here');
  },

  async 'a cancel at any moment of work that ignores its signal, and a retry'(sim) {
    const charges = new Set<string>();
    const refunds = new Set<string>();
    const pay = workflow('pay', (flow) => {
      const charge = flow.step('charge', ({ checkpoint }) =>
        checkpoint('bank', ({ key }) => sim.sleep(20).then(() => void charges.add(key))),
      );
      flow.undo(charge, ({ undoes }) => sim.pause().then(() => undoes.calls.map(({ key }) => refunds.add(key).size)));
      return flow.step('confirm', { needs: charge }, ({ receive }) => receive('never'));
    });
    const order = workflow('order', (flow) => {
      const held = flow.map('hold', { items: () => range(3), concurrency: 2 }, () => sim.sleep(5));
      flow.undo(held, () => sim.pause());
      flow.finally('tell', () => sim.pause());
      return flow.step('pay', { needs: held }, ({ child }) => child('pay', pay));
    });
    const client = await sim.start({ workflows: [order, pay] });
    const first = await client.start(order);
    for (const start of [async () => first, () => first.retry()]) {
      const run = await start();
      await sim.sleep(Math.floor(sim.random() * 50));
      expect(await run.cancel()).toBe(true);
      expect(await client.results([run.id])).toEqual([{ status: 'cancelled' }]);
    }
    expect((await first.latest()).id).not.toBe(first.id);
    expect([...refunds]).toEqual(expect.arrayContaining([...charges]));
  },

  async 'a body that never returns, and a forced cancel of an undo that does the same'(sim) {
    let isUndoing = false;
    const stuck = workflow('stuck', { timeout: '1m' }, (flow) => {
      const step = flow.step('hang', () => new Promise(() => {}));
      flow.undo(step, () => {
        isUndoing = true;
        return new Promise(() => {});
      });
    });
    const run = await (await sim.start({ workflows: [stuck] })).start(stuck);
    while (!isUndoing) await sim.sleep('20s');
    expect(await run.cancel()).toBe(false);
    expect(await run.cancel('enough', { force: true })).toBe(true);
  },

  async 'a map whose run is cancelled and pruned in one commit'(sim) {
    let hasBegun = false;
    const poll = workflow('poll', (flow) =>
      flow.map('each', { items: () => range(2) }, ({ receive }) => {
        hasBegun = true;
        return receive('never');
      }),
    );
    const client = await sim.start({ workflows: [poll] });
    const run = await client.start(poll);
    while (!hasBegun) await sim.sleep('1m');
    // The first removes the run, and the second its items.
    const prune = () => client.prune({ olderThan: 0 });
    const [isCancelled] = await Promise.all([run.cancel(), prune(), prune()]);
    expect(isCancelled).toBe(true);
  },

  async 'two apps with the same names and ids'(sim) {
    const outputs = ['north', 'south'].map(async (app) => {
      const same = single('same', () => sim.pause().then(() => app));
      return (await (await sim.start({ app, workflows: [same] })).start(same, undefined, { id: 'one' })).result();
    });
    expect(await Promise.all(outputs)).toEqual(['north', 'south']);
  },
};

// Raise it after a change to how the simulator passes time.
const runs = Number(process.env.PAWL_TEST_HISTORIES ?? 25);

test.each(Object.keys(scenarios))('every fault together raises no false alarm over %s', async (name) => {
  const { faults } = await simulate(scenarios[name], { runs, seed: 1 });
  expect(faults.crash + faults.stall).toBeGreaterThan(0);
});
