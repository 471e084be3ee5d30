import { workflow } from 'pawl';
import { expect, test, vi } from 'vitest';
import { expectRefusal, throwing } from '../support/errors.js';
import { range, resultOf, startAlone, stepOf } from '../support/runs.js';
import { gate, openRuntime, until, untilAborted, untilInfo } from '../support/runtime.js';

const oddFails = ({ item }) => (item % 2 ? throwing(new Error(`odd ${item}`))() : item);

test('a map over nothing feeds a second map, and the collector gets [] once', async () => {
  const [body, collector] = [vi.fn(), vi.fn(({ needs }) => needs)];
  const hollow = workflow('hollow', (flow) => {
    const first = flow.map('first', { items: () => [] }, body);
    const second = flow.map('second', { needs: first, items: ({ needs }) => needs }, body);
    return flow.step('collect', { needs: second }, collector);
  });
  expect(await resultOf(hollow)).toEqual([]);
  expect([body.mock.calls.length, collector.mock.calls.length]).toEqual([0, 1]);
});

test('result i is item i’s, when twelve items end in reverse, one retries and the runtime restarts halfway', async () => {
  const gates = range(12).map(() => gate());
  const items = vi.fn(() => range(12).map((at) => `item ${at}`));
  const reversed = workflow('reversed', (flow) =>
    flow.map('m', { items, retry: { attempts: 2, delay: 0 } }, async ({ item, index, attempt, signal }) => {
      await Promise.race([gates[index].opened, untilAborted(signal)]);
      if (index === 8 && attempt === 1) throw new Error('once');
      return `${item}, attempt ${attempt}`;
    }),
  );
  let { runtime, run } = await startAlone(reversed);
  for (const index of range(12).reverse()) {
    gates[index].open();
    await untilInfo(run, ({ steps }) => steps[0].items.succeeded === 12 - index);
    if (index !== 6) continue;
    await runtime.close({ grace: 0 });
    runtime = await openRuntime({ database: runtime.database, workflows: [reversed] });
    run = runtime.get(run.id);
  }
  expect(await run.result()).toEqual(range(12).map((at) => `item ${at}, attempt ${at === 8 ? 2 : 1}`));
  expect(items).toHaveBeenCalledOnce();
});

test('concurrency caps the items that execute at once', async () => {
  const release = gate();
  const capped = workflow('capped', (flow) =>
    flow.map('m', { items: () => range(10), concurrency: 3 }, () => release.opened),
  );
  const { run } = await startAlone(capped);
  await untilInfo(run, ({ steps }) => steps[0].items.running);
  expect((await stepOf(run, 'm')).items).toEqual({ running: 3, pending: 7 });
  release.open();
  expect(await run.result()).toHaveLength(10);
});

test('an item in back-off leaves its place to the next', async () => {
  const resting = workflow('resting', (flow) =>
    flow.map('m', { items: () => range(4), concurrency: 1, retry: { attempts: 2, delay: '1h' } }, throwing()),
  );
  const { run } = await startAlone(resting);
  const info = await untilInfo(run, ({ steps }) => steps[0].items.waiting === 4);
  expect(info).toMatchObject({ status: 'waiting', steps: [{ status: 'waiting', waitingFor: { kind: 'timer' } }] });
});

test('a map fails with its first failed item, once all have ended', async () => {
  const { run } = await startAlone(workflow('w', (flow) => flow.map('m', { items: () => range(5) }, oddFails)));
  await expectRefusal(run.result(), 'RUN_FAILED', /"m": odd 1/);
  const map = await stepOf(run, 'm');
  expect(map).toMatchObject({ kind: 'map', status: 'failed', items: { succeeded: 3, failed: 2 } });
  expect(map).not.toHaveProperty('output');
});

test('settle gives an outcome for each item, and each item times out by itself', async () => {
  const settled = workflow('w', (flow) =>
    flow.map('m', { items: () => range(3), settle: true, timeout: 50 }, (context) =>
      context.item === 2 ? untilAborted(context.signal) : oddFails(context),
    ),
  );
  expect(await resultOf(settled)).toMatchObject([
    { status: 'succeeded', output: 0 },
    { status: 'failed', error: { message: 'odd 1' } },
    { status: 'failed', error: { code: 'TIMEOUT' } },
  ]);
});

test.each([
  [undefined, 'INVALID_ARGUMENT'],
  ['text', 'INVALID_ARGUMENT'],
  [Promise.resolve([1]), 'INVALID_ARGUMENT'],
  [[1, () => 2], 'UNSERIALIZABLE'],
  [Array(1_000_001), 'TOO_LARGE'],
])('items that are not a storable array fail the map before any body (%#)', async (items, code) => {
  const body = vi.fn();
  const bad = workflow('w', (flow) => flow.map('m', { items: () => items }, body));
  expect((await expectRefusal(resultOf(bad), 'RUN_FAILED')).cause.code).toBe(code);
  expect(body).not.toHaveBeenCalled();
});

test('items share one frozen input and needs, and each has its own item and key', async () => {
  const seen = [];
  const shared = workflow('shared', (flow) => {
    const needs = flow.step('list', () => [{ n: 1 }, { n: 2 }]);
    return flow.map('m', { needs, items: (scope) => scope.needs }, (context) => void seen.push({ ...context }));
  });
  await resultOf(shared, { deep: { list: [1] }, error: new Error('held', { cause: {} }) });
  expect(Object.isFrozen(seen[0].input.error.cause)).toBe(true);
  expect(seen[0].input).toBe(seen[1].input);
  expect([seen[0].input.deep.list, seen[0].needs[1], seen[0].item].map(Object.isFrozen)).toEqual([true, true, false]);
  expect(seen[0].key).not.toBe(seen[1].key);
});

test('items() pages through a map in order, and filters by status', async () => {
  const paged = workflow('paged', (flow) => {
    flow.step('plain', () => 1);
    return flow.map('each', { items: () => range(250), settle: true }, oddFails);
  });
  const { run } = await startAlone(paged);
  await run.result();
  const pages = [await run.items('each')];
  while (pages.at(-1).cursor) pages.push(await run.items('each', { cursor: pages.at(-1).cursor }));
  expect(pages.map(({ items }) => items.length)).toEqual([100, 100, 50]);
  expect(pages.flatMap(({ items }) => items.map(({ index }) => index))).toEqual(range(250));
  expect(pages[0].items[2]).toMatchObject({ name: 'each', index: 2, input: 2, output: 2, attempts: 1 });
  const failed = await run.items('each', { status: 'failed', limit: 125 });
  expect([failed.items.length, failed.cursor, failed.items[1].error.message]).toEqual([125, undefined, 'odd 3']);
  await expectRefusal(run.items('eech'), 'NOT_FOUND', /Did you mean "each"/);
  await expectRefusal(run.items('plain'), 'INVALID_ARGUMENT', /not a map/);
  await expectRefusal(run.items('each', { cursor: 'x' }), 'INVALID_ARGUMENT', /cursor/);
});

test('a long map does not shut other runs out', async () => {
  let done = 0;
  const long = workflow('long', (flow) => flow.map('m', { items: () => range(5000) }, () => void done++));
  const short = workflow('short', (flow) => flow.step('s', () => done));
  const runtime = await openRuntime({ workflows: [long, short], concurrency: 2 });
  await runtime.start(long);
  await until(() => done > 0);
  expect(await (await runtime.start(short)).result()).toBeLessThan(5000);
});
