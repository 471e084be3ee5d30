import { workflow } from 'pawl';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { expectRefusal, throwing } from '../support/errors.js';
import { startProcess } from '../support/processes.js';
import { range, startAlone } from '../support/runs.js';
import { gate, openRuntime, untilInfo } from '../support/runtime.js';

const echoing = (name, options = {}) => workflow(name, options, (flow) => flow.step('echo', ({ input }) => input));
const echo = echoing('echo');

test('the same id gives the existing run, and another workflow or input is a CONFLICT', async () => {
  const other = echoing('other');
  const runtime = await openRuntime({ workflows: [echo, other] });
  const first = await runtime.start(echo, { a: 1, b: [new Date(0)] }, { id: 'r' });
  const again = await runtime.start(echo, { b: [new Date(0)], a: 1 }, { id: 'r', priority: 5 });
  const named = await runtime.start('echo', { b: [new Date(0)], a: 1 }, { id: 'r' });
  expect([first, again, named].map(({ id, created }) => `${id} ${created}`)).toEqual(['r true', 'r false', 'r false']);
  await expectRefusal(runtime.start(echo, { a: 2 }, { id: 'r' }), 'CONFLICT', /another input/);
  await expectRefusal(runtime.start(other, { a: 1 }, { id: 'r' }), 'CONFLICT', /workflow "echo"/);
  expect(await again.result()).toEqual({ a: 1, b: [new Date(0)] });
});

test('one id started 50 times from two processes, after its end and after a restart, is one run', async () => {
  const body = vi.fn(() => 'done');
  const once = workflow('once', (flow) => flow.step('only', body));
  const runtime = await openRuntime({ workflows: [once] });
  const { database } = runtime;
  const other = startProcess(new URL('starter.mjs', import.meta.url), { database });
  await other.heard('ready');
  other.child.send('go');
  const runs = await Promise.all(range(25).map(() => runtime.start(once, 1, { id: 'same' })));
  const { created } = await other.heard((message) => message.created);
  expect([...created, ...runs.map((run) => run.created)].filter(Boolean)).toHaveLength(1);
  await runs[0].result();
  expect((await runtime.start(once, 1, { id: 'same' })).created).toBe(false);
  await runtime.close();
  const late = await (await openRuntime({ database, workflows: [once] })).start(once, 1, { id: 'same' });
  expect([late.created, await late.result(), body.mock.calls.length]).toEqual([false, 'done', 1]);
  expect(await other.exited).toEqual({ code: 0, signal: null });
});

test('input is parsed once, and compared as it was given', async () => {
  let ticket = 0;
  const stamped = echoing('stamped', { input: z.object({ n: z.string().transform((n) => `${n}:${++ticket}`) }) });
  const runtime = await openRuntime({ workflows: [stamped] });
  const run = await runtime.start(stamped, { n: 'a' }, { id: 'r' });
  expect(await run.result()).toEqual({ n: 'a:1' });
  expect((await runtime.start(stamped, { n: 'a' }, { id: 'r' })).created).toBe(false);
  await expectRefusal(runtime.start(stamped, { n: 'a:1' }, { id: 'r' }), 'CONFLICT');
});

test('input that fails its schema, or breaks it, is refused and stores nothing', async () => {
  const strict = echoing('strict', { input: z.object({ lines: z.array(z.object({ sku: z.string() })) }) });
  const broken = echoing('broken', { input: { '~standard': { validate: throwing() } } });
  const runtime = await openRuntime({ workflows: [strict, broken] });
  await expectRefusal(runtime.start(strict, { lines: [{ sku: 1 }] }), 'INVALID_ARGUMENT', /lines\.0\.sku: .*string/);
  await expectRefusal(runtime.start(broken, 1), 'INVALID_ARGUMENT', /boom/);
  expect((await runtime.list()).runs).toEqual([]);
});

test.each([
  [{ id: '' }, /run id/],
  [{ id: 42 }, /run id.*42/],
  [{ ID: 'r' }, /Did you mean "id"/],
  [{ delay: '10' }, /"delay"/],
  [{ delay: new Date(Number.NaN) }, /valid Date/],
  [{ priority: 'high' }, /"priority" must be an integer; received/],
  ['r', /must be an object/],
])('the start options %j are refused', async (options, text) => {
  const runtime = await openRuntime({ workflows: [echo] });
  await expectRefusal(runtime.start(echo, 1, options), 'INVALID_ARGUMENT', text);
});

test('a worker refuses a workflow that it was not given, until it is registered', async () => {
  const runtime = await openRuntime();
  await expectRefusal(runtime.start(echo, 1), 'INVALID_ARGUMENT', /register/);
  await expectRefusal(runtime.start('echo', 1), 'NOT_FOUND', /"echo"/);
  const registering = runtime.register(echo);
  const runs = await Promise.all([runtime.start(echo, 1), runtime.start('echo', 2)]);
  await Promise.all([registering, runtime.register(echo)]);
  expect(await Promise.all(runs.map((run) => run.result()))).toEqual([1, 2]);
  await expectRefusal(runtime.register(echoing('echo')), 'CONFLICT', /new version/);
});

test('a name means the newest version, whose worker parses the input', async () => {
  const versions = [echo, echoing('echo', { version: 2, input: z.number().transform((n) => n + 1) })];
  const worker = await openRuntime({ workflows: versions });
  const client = await openRuntime({ database: worker.database, worker: false });
  const run = await client.start('echo', 1);
  expect([await run.result(), await run.inspect()]).toMatchObject([2, { version: 2, input: 2 }]);
  expect(await (await client.start(echo, 1)).result()).toBe(1);
  const refused = await expectRefusal((await client.start('echo', 'one')).result(), 'RUN_FAILED', /schema/);
  expect(refused.cause.code).toBe('INVALID_ARGUMENT');
});

test('a run that no worker can execute waits visibly, until one registers its workflow', async () => {
  const worker = await openRuntime();
  const client = await openRuntime({ database: worker.database, worker: false, workflows: [echo] });
  const run = await client.start(echo, 'hello');
  expect(await run.inspect()).toMatchObject({
    status: 'pending',
    waitingFor: { kind: 'definition' },
    steps: [{ name: 'echo', status: 'pending', attempts: 0 }],
  });
  await worker.register(echo);
  expect(await run.result()).toBe('hello');
  expect(client.stats().loadedRuns).toBe(0);
});

test('a delayed run starts no earlier than its time', async () => {
  const runtime = await openRuntime({ workflows: [echo] });
  const far = await runtime.start(echo, 0, { delay: '400d' });
  const at = new Date(Date.now() + 100);
  const soon = await Promise.all([at, 100, new Date(0)].map((delay) => runtime.start(echo, 1, { delay })));
  await runtime.results(soon.map(({ id }) => id));
  for (const run of soon.slice(0, 2)) expect((await run.inspect()).startedAt).toBeGreaterThanOrEqual(at.getTime());
  expect(await far.inspect()).toMatchObject({ status: 'pending', waitingFor: { kind: 'timer' } });
});

test('a backlog stays in the store, and starts by priority and then by arrival', async () => {
  const [release, order] = [gate(), []];
  const queued = workflow('queued', (flow) => flow.step('only', ({ input }) => order.push(input) && release.opened));
  const { runtime, run } = await startAlone(queued, 'first', { concurrency: 1 });
  await untilInfo(run, ({ status }) => status === 'running');
  const waiting = [];
  for (const [name, priority] of Object.entries({ low: -Date.now(), a: 0, high: Date.now(), b: undefined, mid: 3 })) {
    waiting.push(await runtime.start(queued, name, { priority }));
  }
  expect([runtime.stats().loadedRuns, (await waiting[0].inspect()).waitingFor]).toEqual([1, { kind: 'worker' }]);
  release.open();
  await runtime.results(waiting.map(({ id }) => id));
  expect(order).toEqual(['first', 'high', 'mid', 'a', 'b', 'low']);
});

test('concurrency caps the bodies of all runs together, and many starts share few commits', async () => {
  const load = { now: 0, most: 0 };
  const body = async () => {
    load.most = Math.max(load.most, ++load.now);
    await new Promise(setImmediate);
    load.now--;
  };
  const wide = workflow('wide', (flow) => [flow.step('a', body), flow.map('m', { items: () => [1, 2] }, body)]);
  const runtime = await openRuntime({ workflows: [wide], concurrency: 7 });
  const runs = await Promise.all(range(200).map(() => runtime.start(wide)));
  expect(runtime.stats().commits).toBeLessThan(10);
  await runtime.results(runs.map(({ id }) => id));
  expect(load.most).toBe(7);
});

test('apps that share a database share neither ids nor runs', async () => {
  const { runtime, run } = await startAlone(echo, 'mine');
  const stranger = await openRuntime({ app: 'other', database: runtime.database, workflows: [echo] });
  await expectRefusal(stranger.get(run.id).inspect(), 'NOT_FOUND');
  const twin = await stranger.start(echo, 'theirs', { id: run.id });
  expect([await run.result(), await twin.result(), twin.created]).toEqual(['mine', 'theirs', true]);
});
