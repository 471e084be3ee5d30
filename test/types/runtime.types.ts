import { createRuntime, type Flow, type Outcome, PawlError, type Run, type Runtime, workflow } from 'pawl';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

const order = workflow('order', { input: z.object({ skus: z.array(z.string()) }) }, (flow) => {
  const price = flow.step('price', async ({ input }) => input.skus.length);
  return { price, labels: flow.map('label', { items: ({ input }) => input.skus }, ({ item }) => item) };
});
const pair = workflow('pair', { version: 2 }, (flow: Flow<number>) => {
  const same = flow.step('same', ({ input }) => input);
  return [same, same.settled];
});
const silent = workflow('silent', (flow) => {
  flow.step('only', () => 1);
});
type Output = { price: number; labels: string[] };

const runtime = await createRuntime({ app: 'shop', workflows: [order, pair, silent] });
expectTypeOf(runtime).toEqualTypeOf<Runtime>();
expectTypeOf(runtime).toExtend<AsyncDisposable>();

expectTypeOf(await runtime.start(order, { skus: [] }, { id: 'a', delay: '1s' })).toEqualTypeOf<Run<Output>>();
expectTypeOf(await runtime.start(pair, 1)).toEqualTypeOf<Run<[number, Outcome<number>]>>();
expectTypeOf(await runtime.start(silent)).toEqualTypeOf<Run<undefined>>();
expectTypeOf(await runtime.start<typeof order>('order', { skus: [] })).toEqualTypeOf<Run<Output>>();
expectTypeOf(await runtime.start('order', 'anything')).toEqualTypeOf<Run<unknown>>();
expectTypeOf(await runtime.get('a', order).result()).toEqualTypeOf<Output>();
expectTypeOf((await runtime.get('a', order).inspect()).output).toEqualTypeOf<Output | undefined>();
expectTypeOf(await runtime.get('a', order).retry()).toEqualTypeOf<Run<Output>>();
expectTypeOf(await runtime.get('a').result()).toBeUnknown();
expectTypeOf(await runtime.results(['a'])).toEqualTypeOf<Outcome<unknown>[]>();
runtime.on('step', ({ step }) => expectTypeOf(step).toEqualTypeOf<string>());
runtime.on('warning', (warning) => expectTypeOf(warning).toEqualTypeOf<PawlError>());

// @ts-expect-error `app` is required
await createRuntime({});
// @ts-expect-error a misspelt option
await createRuntime({ app: 'shop', concurency: 1 });
// @ts-expect-error the input has the wrong type
await runtime.start(order, { skus: [1] });
// @ts-expect-error the input is missing
await runtime.start(order);
// @ts-expect-error a start by name is typed too
await runtime.start<typeof order>('order', { sku: 'a' });
// @ts-expect-error there is no such event
runtime.on('finished', () => {});
// @ts-expect-error there is no such run status
await runtime.list({ status: 'skipped' });
// @ts-expect-error there is no such code
new PawlError('OOPS', 'message');
