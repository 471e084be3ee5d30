import { type Flow, workflow } from 'pawl';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { gate, openRuntime, until } from '../support/runtime.js';
import { openCluster } from './cluster.js';

test.each([
  ['no limits', () => null],
  ['limits on a step', (at: number) => ({ limits: `tenant:${at}` })],
  ['limits on the run', (at: number) => ({ runLimits: `tenant:${at}` })],
])('a worker takes from the backlog only what it has room for, with %s', async (_, inputAt) => {
  const { boot, client, seen, untilSeen } = await openCluster({ limits: { 'tenant:*': { max: 1 } } });
  const small = await boot('small', { concurrency: 2 });
  const runtime = await client();
  const runs = await Promise.all(Array.from({ length: 8 }, (_, at) => runtime.start('job', inputAt(at))));
  await untilSeen({ event: 'enter' }, 2);

  await boot('large', { gatesOpen: true });

  await untilSeen({ who: 'large', step: 'after' }, 6);
  expect(seen({ who: 'small' })).toHaveLength(2);
  await small.call('open', '*');
  const executors = await Promise.all(runs.map((run) => run.result()));
  expect(executors.sort()).toEqual([...Array(6).fill('large'), 'small', 'small']);
});

test('a worker leaves the limited runs that it starts, beyond its room, to others', async () => {
  const finish = gate();
  const define = (body: () => unknown) =>
    workflow('job', (flow: Flow<number>) => flow.step('work', { limits: ({ input }) => `tenant:${input}` }, body));
  const job = define(() => finish.opened.then(() => 'small'));
  const small = await openRuntime({ workflows: [job], concurrency: 1, limits: { 'tenant:*': { max: 1 } } });
  const [first, ...rest] = await Promise.all([0, 1, 2, 3].map((tenant) => small.start(job, tenant)));

  await openRuntime({ database: small.database, workflows: [define(() => 'large')] });

  for (const run of rest) expect(await run.result({ timeout: '20s' })).toBe('large');
  finish.open();
  expect(await first.result()).toBe('small');
});

test('watch follows a run that another process executes, to its end', async () => {
  const { boot, client, untilSeen } = await openCluster();
  const worker = await boot('worker');
  const run = await (await client()).start('job', null);
  await untilSeen({ event: 'enter' });

  const events = [];
  for await (const { step = 'run', status } of run.watch()) {
    if (events.push(`${step} ${status}`) === 2) await worker.call('open', '*');
  }

  expect(events.slice(0, 2)).toEqual(['run running', 'work running']);
  expect(events.filter((event) => event.endsWith('succeeded'))).toEqual([
    'work succeeded',
    'after succeeded',
    'run succeeded',
  ]);
  expect(events.at(-1)).toBe('run succeeded');
});

test('a start by name is parsed by the worker that takes it, and an unknown name is NOT_FOUND', async () => {
  const input = z.object({ count: z.coerce.number() });
  const double = workflow('double', { input }, (flow) => flow.step('double', ({ input }) => input.count * 2));
  const { database } = await openRuntime({ workflows: [double] });
  const web = await openRuntime({ database, worker: false });

  expect(await (await web.start('double', { count: '21' })).result()).toBe(42);
  await expect((await web.start('double', 'nonsense')).result()).rejects.toMatchObject({
    code: 'RUN_FAILED',
    cause: { code: 'INVALID_ARGUMENT' },
  });
  await expect(web.start('doubel', null)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('waits that begin before, around and after an end in another process all settle, whoever aborts', async () => {
  const { boot, client, untilSeen } = await openCluster();
  const worker = await boot('worker');
  const runtime = await client();
  const run = await runtime.start('job', null);
  await untilSeen({ event: 'enter' });
  const first = new AbortController();
  const aborted = run.result({ signal: first.signal });
  const waits = Array.from({ length: 99 }, () => run.result());
  first.abort(new Error('gave up'));
  await expect(aborted).rejects.toThrow('gave up');

  worker.tell('open', '*');
  await until(async () => waits.push(run.result()) && (await run.inspect()).status === 'succeeded');
  waits.push(run.result());

  expect(new Set(await Promise.all(waits))).toEqual(new Set(['worker']));
  expect(runtime.stats().waiters).toBe(0);
});

test('a result that another process pruned is forgotten, and its id gives the new run', async () => {
  const reader = await openRuntime({ worker: false });
  const writer = await openRuntime({ database: reader.database, worker: false });
  const finish = (output: string) => writer.report({ runId: 'r', workflow: 'w', status: 'succeeded', at: 1, output });
  await finish('old');
  expect(await reader.get('r').result()).toBe('old');

  await writer.prune({ olderThan: 0 });
  await finish('new');

  await expect.poll(() => reader.get('r').result(), { timeout: 20_000 }).toBe('new');
});

test('a wait settles when another process ends its run and prunes it at once', async () => {
  const reader = await openRuntime({ worker: false });
  const writer = await openRuntime({ database: reader.database, worker: false });
  await writer.report({ runId: 'r', workflow: 'w', status: 'running' });
  const wait = reader.get('r').result();
  const outcome = wait.catch((error) => error.code);
  await reader.get('r').inspect();

  await Promise.all([
    writer.report({ runId: 'r', workflow: 'w', status: 'succeeded', at: 1, output: 'done' }),
    writer.prune({ olderThan: 0 }),
  ]);

  expect(['done', 'NOT_FOUND']).toContain(await outcome);
});
