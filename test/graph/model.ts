import fc from 'fast-check';
import { workflow } from 'pawl';
import { gate } from '../support/runtime.js';

// Random graphs, and a model of how they run. The model is written from the manual's "When a node runs", and shares no code with the engine.

const link = fc.record({ to: fc.nat(), mode: fc.constantFrom('plain', 'plain', 'optional', 'settled') });
const nodeSpec = fc.record({
  kind: fc.constantFrom('step', 'step', 'step', 'map', 'any', 'quorum'),
  fate: fc.constantFrom('succeed', 'succeed', 'succeed', 'fail', 'skip'),
  links: fc.array(link, { maxLength: 3 }),
  count: fc.nat(),
  cancelRest: fc.boolean(),
});
export const graphs = fc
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

export const isBad = (status) => status === 'failed' || status === 'upstream-failed';
export const isLive = (status) => status === 'pending' || status === 'running';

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
export function play(graph) {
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

export function define({ nodes, output }, { failFast = false, cancels = false } = {}) {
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
