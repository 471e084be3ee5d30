import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRuntime } from '../support/runtime.js';
import { define, graphs, isBad, isLive, play } from './model.js';

/** Lets bodies finish one at a time, each once the one before is committed. */
async function drive(run, gates, turns, onTurn = async (_turn) => {}) {
  const events = run.watch();
  const latest = new Map();
  const reach = async (at, holds) => {
    while (!holds(latest.get(`${at}`) ?? 'pending')) {
      const { value, done } = await events.next();
      if (done) return;
      if (value.type === 'step' && value.index === undefined) latest.set(value.step, value.status);
    }
  };
  for (const turn of turns) {
    await reach(turn.at, (status) => status !== 'pending');
    await onTurn(turn);
    gates[turn.at].open();
    await reach(turn.at, (status) => !isLive(status));
  }
  await events.return();
  await run.result().catch(() => {});
  return run.inspect();
}

const endingOf = ({ status, error }) => (error?.code === 'OUTPUT_SKIPPED' ? 'skipped' : status);

function expectValues({ nodes }, { steps }, entries, turns) {
  const outputOf = (at) => (nodes[at].kind === 'map' ? [at] : nodes[at].count ? steps[at].output : at);
  const valueAlong = ({ to, mode }) => {
    const { status } = steps[to];
    if (mode !== 'settled') return status === 'succeeded' ? outputOf(to) : undefined;
    if (status === 'succeeded') return { status, output: outputOf(to) };
    return isBad(status) ? { status, error: expect.any(Error) } : { status };
  };
  for (const { at, needs } of entries) expect(needs).toEqual(nodes[at].needs.map(valueAlong));
  expect(entries.map(({ at }) => at).sort()).toEqual(turns.map(({ at }) => at).sort());
}

test('random graphs, outcomes and finishing orders follow the model, and no body runs twice', async () => {
  const runtime = await openRuntime({ durability: 'process' });
  const property = fc.asyncProperty(graphs, async (graph) => {
    const { turns, statuses, ending } = play(graph);
    const { definition, gates, entries } = define(graph);
    await runtime.register(definition);
    const run = await runtime.start(definition);
    const info = await drive(run, gates, turns, async ({ before }) => {
      expect((await run.inspect()).steps.map(({ status }) => status)).toEqual(before);
    });
    expect([endingOf(info), info.steps.map(({ status }) => status)]).toEqual([ending, statuses]);
    expectValues(graph, info, entries, turns);
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
  expect(runtime.warnings).toEqual([]);
});

test('failFast and cancelRest never change whether a run succeeds, and leave no step unended', async () => {
  const runtime = await openRuntime({ durability: 'process', concurrency: 10_000 });
  const property = fc.asyncProperty(graphs, fc.boolean(), fc.boolean(), async (graph, failFast, cancels) => {
    const { turns, ending } = play(graph);
    const { definition, gates, entries } = define(graph, { failFast, cancels });
    await runtime.register(definition);
    const info = await drive(await runtime.start(definition), gates, turns);
    expect(info.status).toBe(ending === 'succeeded' ? 'succeeded' : 'failed');
    if (ending === 'skipped' || !failFast) expect(endingOf(info)).toBe(ending);
    expect(info.steps.filter(({ status }) => isLive(status))).toEqual([]);
    expect(new Set(entries.map(({ at }) => at)).size).toBe(entries.length);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
  expect(runtime.warnings).toEqual([]);
});
