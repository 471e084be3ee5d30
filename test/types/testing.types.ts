import { type Flow, type Run, type Runtime, workflow } from 'pawl';
import { createTestRuntime, simulate } from 'pawl/testing';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

const order = workflow('order', { input: z.object({ skus: z.array(z.string()) }) }, (flow) =>
  flow.step('price', ({ input }) => input.skus.length),
);
const count = workflow('count', (flow: Flow<number>) => flow.step('same', ({ input }) => input));

const t = await createTestRuntime({
  workflows: [order, count],
  mocks: {
    order: { price: ({ input }) => expectTypeOf(input).toEqualTypeOf<{ skus: string[] }>() },
    count: { same: ({ input, sleep }) => sleep('nap', input) },
  },
});
expectTypeOf(t).toExtend<Runtime>();
expectTypeOf(await t.start(order, { skus: [] })).toEqualTypeOf<Run<number>>();

// @ts-expect-error: no workflow has this name
await createTestRuntime({ workflows: [order], mocks: { ordre: {} } });
// @ts-expect-error: a mock is a function
await createTestRuntime({ workflows: [order], mocks: { order: { price: 3 } } });

const report = await simulate(async (sim) => {
  const client = await sim.start({ workflows: [count], workers: 3, mocks: { count: { same: () => sim.pause() } } });
  expectTypeOf(client).toEqualTypeOf<Runtime>();
});
expectTypeOf(report.faults).toEqualTypeOf<Record<'crash' | 'stall' | 'store' | 'clock', number>>();
