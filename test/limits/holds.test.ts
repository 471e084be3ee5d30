import { expect, test } from 'vitest';
import { expectNoClaims, untilWaiting, usageOf } from '../processes/cluster.js';
import { expectRefusal, throwing } from '../support/errors.js';
import { range } from '../support/runs.js';
import { gate, openRuntime, untilAborted } from '../support/runtime.js';

const only = { only: { max: 1 } };
const NOW = { timeout: 0 };

test('hold gives what its function returns or throws, and the slots are free when it settles', async () => {
  const { limits } = await openRuntime({ limits: only });

  expect(await limits.hold('only', async () => (await limits.list())[0].used)).toBe(1);
  await expect(limits.hold('only', NOW, throwing())).rejects.toThrow('boom');

  expect(await limits.list()).toEqual([{ name: 'only', max: 1, used: 0, holders: [], waiting: 0 }]);
});

test('a second release or a dispose frees nothing of the next holder', async () => {
  const runtime = await openRuntime({ limits: only });
  const first = await runtime.limits.acquire('only');
  await first[Symbol.asyncDispose]();
  const second = await runtime.limits.acquire('only', NOW);

  await first.release();

  expect(await usageOf(runtime, 'only')).toMatchObject({ used: 1, holders: [{ token: second.token, slots: 1 }] });
});

test('equal claims are served in arrival order with growing tokens, and a restart does not reset them', async () => {
  const runtime = await openRuntime({ limits: only });
  const served = [];
  await Promise.all(range(30).map((at) => runtime.limits.hold('only', ({ token }) => served.push({ at, token }))));
  await runtime.close();
  const { limits } = await openRuntime({ database: runtime.database });
  await limits.hold('only', ({ token }) => served.push({ at: 30, token }));

  expect(served.map(({ at }) => at)).toEqual(range(31));
  expect(served.slice(1).every(({ token }, at) => token > served[at].token)).toBe(true);
});

test('claims are granted together or not at all, with their weights', async () => {
  const runtime = await openRuntime({ limits: { ...only, gpu: { max: 4 } } });
  const held = await runtime.limits.acquire(['only', 'only']);
  const both = runtime.limits.acquire({ gpu: 3, only: 1 });
  await untilWaiting(runtime, 'gpu', 1);
  expect(await runtime.limits.list()).toMatchObject([{ name: 'gpu', used: 0 }, { used: 1 }]);

  await held.release();
  await both;

  expect(await runtime.limits.list()).toMatchObject([{ name: 'gpu', used: 3 }, { used: 1 }]);
  await expectRefusal(runtime.limits.acquire({ gpu: 2 }, NOW), 'TIMEOUT', '"gpu"');
});

test('a pattern gives each name a limit of its own: an exact name wins, then the longest prefix', async () => {
  const declared = { '*': {}, 't:*': { max: 1 }, 't:big:*': { max: 2 }, 't:big:vip': { max: 3 }, 'a_%*': { max: 4 } };
  const { limits } = await openRuntime({ limits: declared });
  const sizes = { 't:a': 1, 't:b': 1, 't:big:a': 2, 't:big:vip': 3, 'T:a': undefined, abc: undefined, "a_%'": 4 };

  await Promise.all(Object.keys(sizes).map((name) => limits.acquire(name)));

  const inUse = (await limits.list()).filter(({ used }) => used === 1);
  expect(Object.fromEntries(inUse.map(({ name, max }) => [name, max]))).toStrictEqual(sizes);
});

test('a wait that is aborted rejects with its reason, and leaves nothing behind however early it comes', async () => {
  const runtime = await openRuntime({ limits: only });
  const reason = new Error('gave up');
  const held = await runtime.limits.acquire('only');
  const [early, late] = [new AbortController(), new AbortController()];
  const waits = [AbortSignal.abort(reason), early.signal, late.signal].map((signal) =>
    runtime.limits.hold('only', { signal }, () => 'entered').catch((error) => error),
  );
  early.abort(reason);
  await untilWaiting(runtime, 'only', 1);

  late.abort(reason);
  await held.release();

  expect(await Promise.all(waits)).toEqual([reason, reason, reason]);
  await expectNoClaims(runtime.database);
});

test("the caller's signal reaches a holder, which keeps its slots until it lets go", async () => {
  const runtime = await openRuntime({ limits: only });
  const [caller, reason] = [new AbortController(), new Error('gave up')];
  const earlier = await runtime.limits.hold('only', { signal: caller.signal }, ({ signal }) => signal);
  const held = await runtime.limits.acquire('only', { signal: caller.signal });

  caller.abort(reason);

  expect([earlier.aborted, held.signal.reason]).toEqual([false, reason]);
  await expectRefusal(runtime.limits.acquire('only', NOW), 'TIMEOUT');
  await held.release();
  await expectNoClaims(runtime.database);
});

test('max 0 pauses, lowering interrupts no holder, and raising admits waiters', async () => {
  const runtime = await openRuntime({ limits: { pool: { max: 2 } } });
  const { limits } = runtime;
  const held = await limits.acquire('pool');

  await limits.set('pool', { max: 0 });
  const large = limits.acquire({ pool: 5 });
  await untilWaiting(runtime, 'pool', 1);
  expect(held.signal.aborted).toBe(false);
  await limits.set('pool', { max: 6 });

  await large;
  expect(await usageOf(runtime, 'pool')).toMatchObject({ max: 6, used: 6, waiting: 0 });
});

test('the last process to declare a name wins, and an override outlives it until it is reset', async () => {
  const first = await openRuntime({ limits: { pool: { max: 1 }, api: { rate: { count: 2, per: '1s' } } } });
  const { database, limits } = first;
  await openRuntime({ database, worker: false, limits: { pool: { max: 2 } } });
  expect(await limits.list()).toMatchObject([{ name: 'api', rate: { count: 2, per: 1000 } }, { max: 2 }]);

  await limits.set('pool', { max: 9 });
  await openRuntime({ database, limits: { pool: { max: 3 } } });
  expect(await usageOf(first, 'pool')).toMatchObject({ max: 9 });

  await limits.reset('pool');
  expect(await usageOf(first, 'pool')).toMatchObject({ max: 3 });
});

test('an override can define a name, and its reset makes the name unknown again', async () => {
  const { limits } = await openRuntime();
  await limits.set('new', { max: 1 });
  await limits.hold('new', () => {});

  await limits.reset('new');

  await expectRefusal(limits.acquire('new'), 'UNKNOWN_LIMIT');
  expect(await limits.list()).toEqual([]);
});

test('close rejects waiters, signals holders, and frees their slots', async () => {
  const runtime = await openRuntime({ limits: only });
  const entered = gate();
  const holding = runtime.limits.hold('only', ({ signal }) => entered.open() ?? untilAborted(signal));
  await entered.opened;
  const refusals = [holding, runtime.limits.acquire('only')].map((each) => expectRefusal(each, 'CLOSED'));

  await runtime.close({ grace: 0 });

  await Promise.all(refusals);
  await expectNoClaims(runtime.database);
  await expectRefusal(runtime.limits.acquire('only'), 'CLOSED');
});

test('a claim that is malformed or can never be granted is refused at once, and takes nothing', async () => {
  const { limits, database } = await openRuntime({ limits: { ...only, api: { rate: { count: 2, per: '1s' } } } });

  await expectRefusal(limits.acquire(['only', 'onyl']), 'UNKNOWN_LIMIT', '"onyl"');
  await expectRefusal(limits.acquire('constructor'), 'UNKNOWN_LIMIT');
  await expectRefusal(limits.acquire({ only: 2 }), 'DEADLOCK', /2 slots of limit "only"/);
  await expectRefusal(limits.acquire({ only: 1, api: 3 }), 'DEADLOCK', /3 slots of limit "api"/);
  const malformed = ['', [], {}, null, 7, [7], { only: 0 }, { only: 1.5 }, { only: '1' }, new Set(['only'])];
  for (const claims of [...malformed, range(101).map(String)]) {
    await expectRefusal(limits.acquire(claims), 'INVALID_ARGUMENT');
  }
  await expectRefusal(limits.acquire('only', { timout: 1 }), 'INVALID_ARGUMENT', /"timeout"/);
  await expectRefusal(limits.hold('only', {}), 'INVALID_ARGUMENT', /function/);
  await expectNoClaims(database);
});

test('a malformed limit is refused, by set and by createRuntime', async () => {
  const { limits, database } = await openRuntime();
  const rates = [{ count: 1 }, { per: '1s' }, { count: 1, per: 0 }, { count: 1, per: '100' }];
  for (const limit of [3, null, { max: -1 }, { max: 1.5 }, { maxx: 1 }, ...rates.map((rate) => ({ rate }))]) {
    await expectRefusal(limits.set('x', limit), 'INVALID_ARGUMENT', '"x"');
    await expectRefusal(openRuntime({ database, limits: { x: limit } }), 'INVALID_ARGUMENT', '"x"');
  }
});
