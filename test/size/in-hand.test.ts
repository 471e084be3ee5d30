import { workflow } from 'pawl';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BOUNDS } from '../../src/base/bounds.js';
import { SqlStore } from '../../src/store/sql-store.js';
import { range } from '../support/runs.js';
import { gate, openRuntime, untilAborted } from '../support/runtime.js';

const SIZE = 4 * BOUNDS.windowItems;
/** Two maps of such items fit the allowance, and three do not. */
const padded = (index: number) => String(index).padEnd(BOUNDS.inHandBytes / SIZE / 2.5);

async function open(body, size = SIZE) {
  const map = workflow('map', (flow) => flow.map('m', { items: () => range(size).map(padded) }, body));
  const runtime = await openRuntime({ workflows: [map], durability: 'process' });
  const read = vi.spyOn(SqlStore.prototype, 'read');
  onTestFinished(() => read.mockRestore());
  return {
    start: (input?: unknown) => runtime.start(map, input),
    wasReadBack: () => read.mock.calls.some(([name]) => name === 'mapOutputs'),
  };
}

test('the short results of a large map are not read back, however many maps have ended or been cancelled', async () => {
  let lastEntered = gate();
  const { start, wasReadBack } = await open(async ({ input, item, index, signal }) => {
    if (input === 'hang' && index === SIZE - 1) {
      lastEntered.open();
      await untilAborted(signal);
    }
    // So that items end out of order.
    if (index % 3 === 0) await new Promise(setImmediate);
    return index === 5 ? undefined : `${item}!`;
  });
  const expected = range(SIZE).map((index) => (index === 5 ? undefined : `${padded(index)}!`));
  for (const _ of range(3)) {
    const hanging = await start('hang');
    await lastEntered.opened;
    lastEntered = gate();
    await hanging.cancel();
    expect(await (await start()).result()).toEqual(expected);
  }
  expect(wasReadBack()).toBe(false);
});

test.each([
  ['one result is long', SIZE, (item: string, index: number) => (index === SIZE / 2 ? item.repeat(2) : index)],
  ['its items outgrow the allowance', 3 * SIZE, (item: string) => item.trim()],
])('a large map goes by the store when %s', async (_, size, resultOf) => {
  const { start, wasReadBack } = await open(({ item, index }) => resultOf(item, index), size);
  expect(await (await start()).result()).toEqual(range(size).map((index) => resultOf(padded(index), index)));
  expect(wasReadBack()).toBe(true);
});
