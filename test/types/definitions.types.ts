import {
  type Claims,
  type Duration,
  type Flow,
  type MapStep,
  type Outcome,
  type Step,
  type Workflow,
  workflow,
} from 'pawl';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

workflow('needs keep their shape', (flow: Flow<{ id: string }>) => {
  const count = flow.step('count', async () => 1);
  const text = flow.step('text', ({ input }) => input.id);
  expectTypeOf(count).toEqualTypeOf<Step<number>>();
  flow.step('none', ({ needs }) => expectTypeOf(needs).toEqualTypeOf<undefined>());
  flow.step('one', { needs: count }, ({ needs }) => expectTypeOf(needs).toEqualTypeOf<number>());
  flow.step('tuple', { needs: [count, text] }, ({ needs }) => expectTypeOf(needs).toEqualTypeOf<[number, string]>());
  flow.step('list', { needs: [1, 2].map(() => count) }, ({ needs }) => expectTypeOf(needs).toEqualTypeOf<number[]>());
  flow.step('empty', { needs: [] }, ({ needs }) => expectTypeOf(needs).toEqualTypeOf<[]>());
  const built: Record<string, Step<number>> = {};
  flow.step('built', { needs: built }, ({ needs }) => expectTypeOf(needs).toEqualTypeOf<Record<string, number>>());
  flow.step('modes', { needs: { count, maybe: text.optional, outcome: text.settled } }, ({ needs }) => {
    expectTypeOf(needs).toEqualTypeOf<{ count: number; maybe: string | undefined; outcome: Outcome<string> }>();
    if (needs.outcome.status === 'succeeded') expectTypeOf(needs.outcome.output).toEqualTypeOf<string>();
    if (needs.outcome.status === 'failed') expectTypeOf(needs.outcome.error).toEqualTypeOf<Error>();
  });
  flow.step(
    'callbacks',
    {
      when: ({ input, needs }) => needs.count > input.id.length,
      limits: ({ needs }) => ({ gpu: needs.count }),
      retry: { delay: (error, attempt) => error.message.length * attempt, if: (error) => error.name !== 'Refused' },
      needs: { count },
    },
    ({ needs }) => needs.count,
  );
});

workflow('maps and races', (flow) => {
  const words = flow.step('words', () => ['a']);
  const count = flow.step('count', () => 1);
  const lengths = flow.map(
    'lengths',
    { needs: words, items: ({ needs }) => needs, limits: ({ item }) => item.toUpperCase() },
    async ({ item, index }) => item.length + index,
  );
  expectTypeOf(lengths).toEqualTypeOf<Step<number[]>>();
  const settled = flow.map('settled', { items: () => [new Date()], settle: true }, ({ item }) => item);
  expectTypeOf(settled).toEqualTypeOf<Step<Outcome<Date>[]>>();
  const capped = flow.map('capped', { items: () => ['a'], maxInFlight: 10 }, ({ item }) => item);
  expectTypeOf(capped).toEqualTypeOf<MapStep<string[], string, string>>();
  expectTypeOf(flow.any('any', [words, count])).toEqualTypeOf<Step<string[] | number>>();
  expectTypeOf(flow.quorum('quorum', 1, [count, lengths], { cancelRest: true })).toEqualTypeOf<
    Step<(number | number[])[]>
  >();
});

workflow('a map is a step', (flow: Flow<boolean>) => {
  const doubled = flow.map('doubled', { items: () => [1] }, ({ item }) => item * 2);
  const annotated: Step<number[]> = doubled;
  const outputOf = <T>(step: Step<T>): Step<T> => step;
  expectTypeOf(outputOf(doubled)).toEqualTypeOf<Step<number[]>>();
  let last = doubled;
  last = flow.step('sorted', { needs: last }, ({ needs }) => needs.toSorted());
  last = flow.map('lengths', { items: () => ['a'] }, ({ item }) => item.length);
  [doubled].push(annotated, last);
});

workflow('mistakes', (flow: Flow<{ id: string }>) => {
  const count = flow.step('count', () => 1);
  const text = flow.step('text', () => 'a');
  // @ts-expect-error a step that is not needed cannot be read
  flow.step('unneeded', { needs: { count } }, ({ needs }) => needs.text);
  // @ts-expect-error nor can any, without needs
  flow.step('no needs', ({ needs }) => needs.count);
  // @ts-expect-error an optional need may be missing
  flow.step('unchecked', { needs: text.optional }, ({ needs }) => needs.length);
  // @ts-expect-error an outcome has an output only once it is known to have succeeded
  flow.step('unsettled', { needs: text.settled }, ({ needs }) => needs.output.length);
  // @ts-expect-error needs are handles, not names
  flow.step('by name', { needs: ['count'] }, () => {});
  // @ts-expect-error a misspelt option
  flow.step('misspelt', { retries: 3 }, () => {});
  // @ts-expect-error `when` is synchronous
  flow.step('async when', { when: async () => true }, () => {});
  // @ts-expect-error only a map has an item
  flow.step('no item', ({ item }) => item);
  // @ts-expect-error the input has no such field
  flow.step('input', ({ input }) => input.name);
  // @ts-expect-error a map needs items
  flow.map('no items', {}, () => {});
  // @ts-expect-error maxInFlight is a number
  flow.map('text cap', { items: () => [1], maxInFlight: '10' }, () => {});
  // @ts-expect-error only a map has maxInFlight
  flow.step('capped step', { maxInFlight: 10 }, () => {});
  // @ts-expect-error a race takes plain handles
  flow.any('race', [count.settled]);
});

// @ts-expect-error the output is made of handles
workflow('plain output', () => ({ total: 1 }));
// @ts-expect-error build is synchronous
workflow('async build', async (flow) => flow.step('a', () => 1));

const schema = z.object({ at: z.string().transform((text) => new Date(text)) });
const parsed = workflow(
  'parsed',
  { input: schema, limits: ({ input }) => `year:${input.at.getFullYear()}` },
  (flow) => {
    const at = flow.step('at', ({ input }) => input.at);
    return { at, maybe: at.optional };
  },
);
expectTypeOf(parsed).toExtend<Workflow<{ at: string }, { at: Date; maybe: Date | undefined }>>();
expectTypeOf(parsed).not.toExtend<Workflow<{ at: Date }>>();
expectTypeOf(parsed).not.toExtend<Workflow<{ at: string }, { at: string }>>();

// A workflow that starts itself as a child needs its type spelt out.
const countdown: Workflow<number, number> = workflow('countdown', (flow: Flow<number>) =>
  flow.step('next', ({ input, child }) => (input === 0 ? 0 : child('rest', countdown, input - 1))),
);

export const durations: Duration[] = [500, '30s', '2 hours'];
export const claims: Claims[] = ['a', ['a', 'b'], { gpu: 2 }];
