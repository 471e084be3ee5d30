import fc from 'fast-check';
import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { gate, openRuntime } from '../support/runtime.js';

// The model below is written from the manual's "When a node runs", and shares no code with the engine.

const link = fc.record({ to: fc.nat(), mode: fc.constantFrom('plain', 'plain', 'optional', 'settled') });
const nodeSpec = fc.record({
  kind: fc.constantFrom('step', 'step', 'step', 'map', 'any', 'quorum'),
  fate: fc.constantFrom('succeed', 'succeed', 'succeed', 'fail', 'skip'),
  links: fc.array(link, { maxLength: 3 }),
  count: fc.nat(),
  cancelRest: fc.boolean(),
});
const graphs = fc
  .record({
    specs: fc.array(nodeSpec, { minLength: 1, maxLength: 10, size: 'max' }),
    returned: fc.array(link, { maxLength: 2 }),
    choices: fc.array(fc.nat(), { minLength: 10, maxLength: 10 }),
  })
  .map(({ specs, returned, choices }) => {
    const nodes = specs.map(({ kind, fate, links, count, cancelRest }, at) => {
      const needs = at === 0 ? [] : links.map(({ to, mode }) => ({ to: to % at, mode }));
      if (kind === 'step' || kind === 'map') return { kind, fate, needs };
      if (needs.length === 0) return { kind: 'step', fate, needs };
      const entrants = [...new Set(needs.map(({ to }) => to))].map((to) => ({ to, mode: 'plain' }));
      return { kind, needs: entrants, cancelRest, count: kind === 'any' ? 1 : 1 + (count % entrants.length) };
    });
    return { nodes, choices, output: returned.map(({ to, mode }) => ({ to: to % nodes.length, mode })) };
  });

const isBad = (status) => status === 'failed' || status === 'upstream-failed';
const isLive = (status) => status === 'pending' || status === 'running';

/** Every node's status, given the bodies that have finished. */
function advance({ nodes }, statuses) {
  nodes.forEach(({ needs, fate, count }, at) => {
    if (statuses[at] !== 'pending') return;
    const ends = needs.map(({ to }) => statuses[to]);
    if (count && ends.filter((end) => end === 'succeeded').length >= count) statuses[at] = 'succeeded';
    else if (ends.some(isLive)) return;
    else if (needs.some(({ to, mode }) => mode !== 'settled' && isBad(statuses[to]))) statuses[at] = 'upstream-failed';
    else if (needs.some(({ to, mode }) => mode === 'plain' && statuses[to] !== 'succeeded')) statuses[at] = 'skipped';
    else statuses[at] = fate === 'skip' ? 'skipped' : 'running';
  });
}

function verdict({ nodes, output }, statuses) {
  const isNeeded = (at) => [...output, ...nodes.flatMap(({ needs }) => needs)].some(({ to }) => to === at);
  if (statuses.some((status, at) => isBad(status) && !isNeeded(at))) return 'failed';
  if (output.some(({ to, mode }) => mode !== 'settled' && isBad(statuses[to]))) return 'failed';
  return output.some(({ to, mode }) => mode === 'plain' && statuses[to] !== 'succeeded') ? 'skipped' : 'succeeded';
}

/** Plays a whole run: the order in which bodies finish, and the statuses before each does and at the end. */
function play(graph) {
  const statuses = graph.nodes.map(() => 'pending');
  const turns = [];
  for (advance(graph, statuses); statuses.includes('running'); advance(graph, statuses)) {
    const running = [...statuses.keys()].filter((at) => statuses[at] === 'running');
    const at = running[graph.choices[turns.length] % running.length];
    turns.push({ at, before: [...statuses] });
    statuses[at] = graph.nodes[at].fate === 'fail' ? 'failed' : 'succeeded';
  }
  return { turns, statuses, ending: verdict(graph, statuses) };
}

let defined = 0;

function define({ nodes, output }, { failFast = false, cancels = false } = {}) {
  const gates = nodes.map(() => gate());
  const entries = [];
  const definition = workflow(`graph ${defined++}`, { failFast }, (flow) => {
    const handles = [];
    const along = ({ to, mode }) => (mode === 'plain' ? handles[to] : handles[to][mode]);
    nodes.forEach(({ kind, fate, needs, count, cancelRest }, at) => {
      const options = { needs: needs.map(along), when: () => fate !== 'skip' };
      const race = { cancelRest: cancels && Boolean(cancelRest) };
      const body = async (context) => {
        entries.push({ at, needs: context.needs });
        await gates[at].opened;
        if (fate === 'fail') throw new Error(`node ${at}`);
        return at;
      };
      if (kind === 'step') handles.push(flow.step(`${at}`, options, body));
      else if (kind === 'map') handles.push(flow.map(`${at}`, { ...options, items: () => [0] }, body));
      else if (kind === 'any') handles.push(flow.any(`${at}`, options.needs, race));
      else handles.push(flow.quorum(`${at}`, count, options.needs, race));
    });
    return output.map(along);
  });
  return { definition, gates, entries };
}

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
