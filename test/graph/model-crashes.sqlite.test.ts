import fc from 'fast-check';
import { createTestRuntime } from 'pawl/testing';
import { expect, test } from 'vitest';
import { define, graphs, play } from './model.js';

/** What can be seen of a run after each body has finished, and what each body was given. */
async function historyOf(graph, options, crashes: boolean) {
  const { definition, gates, entries } = define(graph, options);
  await using runtime = await createTestRuntime({ workflows: [definition], maxCrashes: 100 });
  const run = await runtime.start(definition);
  const states = [];
  for (const { at } of play(graph).turns) {
    await runtime.idle();
    if (crashes) await runtime.crash();
    await runtime.idle();
    gates[at].open();
    await runtime.idle();
    const { status, output, error, steps } = await run.inspect();
    states.push([status, output, error, steps.map((step) => [step.status, step.attempts, step.output, step.error])]);
  }
  return { states, needs: new Map(entries.map(({ at, needs }) => [at, needs])) };
}

test('a crash before each body finishes changes nothing in a random graph, with or without failFast and cancelRest', async () => {
  const options = fc.record({ failFast: fc.boolean(), cancels: fc.boolean() });
  const property = fc.asyncProperty(graphs, options, async (graph, chosen) => {
    expect(await historyOf(graph, chosen, true)).toEqual(await historyOf(graph, chosen, false));
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});
