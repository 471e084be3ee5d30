import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { sql } from '../support/database.js';
import { gate, openRuntime, untilInfo } from '../support/runtime.js';
import { expectNoClaims, MORTAL, openCluster, untilWaiting, usageOf } from './cluster.js';

const limits = { only: { max: 1 } };

test.each(['limits', 'runLimits'])(
  'a cancel from another process aborts the body, which keeps its %s until it returns',
  async (level) => {
    const { boot, client, database, seen, untilSeen } = await openCluster({ limits });
    const worker = await boot('worker');
    const runtime = await client();
    const run = await runtime.start('job', { [level]: 'only', stubborn: true });
    await untilSeen({ event: 'enter' });
    const next = runtime.limits.hold('only', () => seen({ event: 'exit' }).length);
    await untilWaiting(runtime, 'only', 1);

    expect(await run.cancel('enough')).toBe(true);

    expect(await untilSeen({ event: 'abort' })).toMatchObject({ code: 'RUN_CANCELLED' });
    expect(await usageOf(runtime, 'only')).toMatchObject({ used: 1, waiting: 1 });
    await worker.call('open', '*');
    expect(await next).toBe(1);
    await expect(worker.call('result', run.id)).rejects.toMatchObject({ code: 'RUN_CANCELLED' });
    expect((await run.inspect()).steps.map(({ status }) => status)).toEqual(['cancelled', 'cancelled']);
    expect(seen({ step: 'after' })).toEqual([]);
    await expectNoClaims(database);
  },
);

test('a run whose owner was killed can be cancelled, and what it held is freed', async () => {
  const { boot, client, database, untilSeen } = await openCluster({ limits: { '*': { max: 1 } } });
  const worker = await boot('worker', MORTAL);
  const runtime = await client();
  const run = await runtime.start('job', { runLimits: 'x', limits: 'y' });
  await untilSeen({ event: 'enter' });
  await worker.kill();

  expect(await run.cancel()).toBe(true);

  expect(await runtime.limits.hold(['x', 'y'], () => 'granted')).toBe('granted');
  await expectNoClaims(database);
});

test.each(['its owner', 'another runtime'])(
  "a cancel by %s and the last step's success give one final status, and cancel says who won",
  async (who) => {
    let entered = gate();
    let finish = gate();
    const job = workflow('job', (flow) =>
      flow.step('last', () => {
        entered.open();
        return finish.opened;
      }),
    );
    const owner = await openRuntime({ workflows: [job], durability: 'process' });
    const canceller = who === 'its owner' ? owner : await openRuntime({ database: owner.database, worker: false });
    const turns = async (count: number) => {
      for (let turn = 0; turn < count; turn++) await new Promise(setImmediate);
    };

    const winners = new Set();
    for (const lead of [-Infinity, -2, -1, 0, 1, 2, Infinity]) {
      [entered, finish] = [gate(), gate()];
      const run = await owner.start(job, undefined);
      await entered.opened;
      const after = (count: number) => (count === Infinity ? owner.results([run.id]) : turns(count));
      const [won] = await Promise.all([
        after(lead).then(() => canceller.get(run.id).cancel()),
        after(-lead).then(() => finish.open()),
      ]);
      const status = won ? 'cancelled' : 'succeeded';
      expect(await owner.results([run.id])).toMatchObject([{ status }]);
      expect(await run.inspect()).toMatchObject({ status, steps: [{ status }] });
      winners.add(status);
    }
    expect(winners.size).toBe(2);
    expect(owner.warnings).toEqual([]);
  },
);

test('of four processes that cancel one run at once, one is told that it did', async () => {
  const { boot, client, untilSeen } = await openCluster();
  const members = await Promise.all(['w', 'x', 'y', 'z'].map((who) => boot(who)));
  const run = await (await client()).start('job', null);
  await untilSeen({ event: 'enter' });

  const answers = await Promise.all(members.map((member) => member.call('cancel', run.id)));

  expect(answers.toSorted()).toEqual([false, false, false, true]);
});

const refuse = () => Promise.reject(new Error('no'));

test.each([
  ['back-off', 'timer', { retry: { attempts: 2, delay: '1h' } }, refuse],
  ['a sleep', 'timer', {}, ({ sleep }) => sleep('nap', '1h')],
  ['a receive', 'message', {}, ({ receive }) => receive('answer', { timeout: '1h' })],
  ['a wait for a limit', 'limit', { limits: 'paused' }, refuse],
])('a cancel from elsewhere during %s leaves no timer, waiter or slot', async (_, kind, options, body) => {
  const job = workflow('job', { limits: 'only' }, (flow) => flow.step('wait', options, body));
  const owner = await openRuntime({ workflows: [job], limits: { ...limits, paused: { max: 0 } } });
  const { database } = owner;
  const run = await owner.start(job, undefined);
  await untilInfo(run, (info) => info.waitingFor?.kind === kind);

  expect(await (await openRuntime({ database, worker: false })).get(run.id).cancel()).toBe(true);

  await expectNoClaims(database);
  await expect.poll(() => owner.stats().loadedRuns, { timeout: 20_000 }).toBe(0);
  expect(await sql(database, 'SELECT status, queue, wake_at FROM pawl_run')).toEqual([
    { status: 'cancelled', queue: null, wake_at: null },
  ]);
});
