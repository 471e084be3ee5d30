import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRuntime } from '../support/runtime.js';

const optional = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Records of one run that agree on how each key ends. Their times are few, so that many tie. */
const records = fc
  .array(
    fc.record({
      place: fc.constantFrom({}, {}, { step: 'a' }, { step: 'b', index: 0 }, { step: 'b', index: 1 }),
      phase: fc.constantFrom('pending', 'running', 'waiting', 'running', 'waiting', 'end'),
      at: fc.nat(3),
      input: fc.constantFrom(undefined, null, 'in'),
      hasEnding: fc.boolean(),
      meta: optional(fc.dictionary(fc.constantFrom('x', 'y', '__proto__'), fc.nat(2))),
    }),
    { minLength: 1, maxLength: 14, size: 'max' },
  )
  .map((drafts) =>
    drafts.map(({ place, phase, hasEnding, ...fields }) => {
      const [status, ending] = place.step === 'a' ? ['failed', { error: 'no' }] : ['succeeded', { output: 'out' }];
      return { ...place, ...fields, ...(phase === 'end' ? { status, ...(hasEnding && ending) } : { status: phase }) };
    }),
  );

const deliveries = records.chain((all) =>
  fc.subarray(all).chain((repeats) => {
    const sent = [...all, ...repeats];
    return fc.tuple(fc.constant(all), fc.shuffledSubarray(sent, { minLength: sent.length }));
  }),
);

/** What users are promised of one key, from its records alone. */
function modelOf(ofKey) {
  const active = ofKey.filter(({ status }) => status === 'running' || status === 'waiting');
  const ends = ofKey.filter(({ status }) => status === 'succeeded' || status === 'failed');
  const earliest = (some) => (some.length > 0 ? Math.min(...some.map(({ at }) => at)) : undefined);
  const latest = active.toSorted((a, b) => a.at - b.at || a.status.localeCompare(b.status)).at(-1);
  return { status: (ends[0] ?? latest)?.status ?? 'pending', startedAt: earliest(active), endedAt: earliest(ends) };
}

test('any order, repetition and grouping of records gives the same stored run', async () => {
  const runtime = await openRuntime({ worker: false, durability: 'process' });
  let runs = 0;
  async function deliver(calls) {
    const runId = `run-${++runs}`;
    for (const call of calls) await runtime.report(call.map((record) => ({ runId, workflow: 'w', ...record })));
    return { ...(await runtime.get(runId).inspect()), id: null, createdAt: null };
  }

  const property = fc.asyncProperty(deliveries, async ([inOrder, shuffled]) => {
    const stored = await deliver(shuffled.map((record) => [record]));

    expect(stored).toEqual(await deliver([inOrder]));
    for (const { name, index, status, startedAt, endedAt } of stored.steps) {
      const ofKey = inOrder.filter((record) => record.step === name && record.index === index);
      expect({ status, startedAt, endedAt }).toEqual(modelOf(ofKey));
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
  expect(runtime.warnings).toEqual([]);
});
