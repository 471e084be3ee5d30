import fc from 'fast-check';

// Random workflows with clean-up, and what befalls a run of one and each of its retries.

interface Link {
  to: number;
  mode: 'plain' | 'optional' | 'settled';
}

interface NodeSpec {
  kind: 'step' | 'map' | 'race';
  needs: Link[];
  hasUndo: boolean;
  /** A map's items, or the winners that a race takes. */
  count: number;
  settle: boolean;
  cancelRest: boolean;
  /** Its `when` is false in these runs, counted from 0. */
  skippedIn: number[];
}

export interface Graph {
  nodes: NodeSpec[];
  output: Link[];
  finallys: number;
}

export interface Request {
  from?: number[];
  failedItems?: boolean;
}

/** `succeed` and `fail` end one of the executing bodies. */
export type Act = 'succeed' | 'fail' | 'cancel' | 'force' | 'time out' | 'crash';

export interface Move {
  act: Act;
  /** Which body ends, or which process cancels. */
  pick: number;
}

export interface History {
  graph: Graph;
  /** Once a run's moves are used up, its bodies succeed. Then it is retried with the first request that is allowed. */
  runs: { moves: Move[]; requests: Request[] }[];
}

const MAX_NODES = 7;
const RUNS = 5;

const mostly = <T>(usual: T, weight: number, ...others: T[]) =>
  fc.constantFrom(...Array.from({ length: weight }, () => usual), ...others);
const pick = fc.nat(59);
const link = fc.record({ to: pick, mode: mostly<Link['mode']>('plain', 2, 'optional', 'settled', 'settled') });
const nodeSpec = fc.record({
  kind: mostly<NodeSpec['kind']>('step', 3, 'map', 'map', 'race'),
  needs: fc.array(link, { maxLength: 3 }),
  hasUndo: fc.boolean(),
  count: fc.nat(4),
  settle: mostly(true, 2, false),
  cancelRest: fc.boolean(),
  skippedIn: mostly<number[]>([], 12, [0], [1], [1, 2], [0, 1, 2, 3, 4]),
});

function wire(spec: NodeSpec, at: number): NodeSpec {
  const needs = at === 0 ? [] : spec.needs.map(({ to, mode }) => ({ to: to % at, mode }));
  const plain = { ...spec, needs, settle: false, cancelRest: false };
  if (spec.kind === 'map') return { ...plain, settle: spec.settle };
  if (spec.kind === 'step' || needs.length === 0) return { ...plain, kind: 'step', count: 1 };
  const entrants = [...new Set(needs.map(({ to }) => to))].map((to): Link => ({ to, mode: 'plain' }));
  const count = 1 + (spec.count % entrants.length);
  return { ...spec, needs: entrants, count, settle: false, hasUndo: false, skippedIn: [] };
}

/** It is not specified how races share their losers, nor how one ends that would have ended with the race anyway. */
function withPlainLosers(nodes: NodeSpec[]): NodeSpec[] {
  const [race, ...others] = nodes.filter(({ kind }) => kind === 'race');
  if (!race?.cancelRest || others.length > 0) return nodes.map((node) => ({ ...node, cancelRest: false }));
  return nodes.map((node, at) =>
    race.needs.some(({ to }) => to === at) ? { ...node, needs: [], skippedIn: [], count: node.count || 1 } : node,
  );
}

const graphs = fc
  .record({
    specs: fc.array(nodeSpec, { minLength: 1, maxLength: MAX_NODES, size: 'max' }),
    output: fc.array(link, { maxLength: 2 }),
    finallys: fc.nat(2),
  })
  .map(({ specs, output, finallys }): Graph => {
    const nodes = withPlainLosers(specs.map(wire));
    return { nodes, finallys, output: output.map(({ to, mode }) => ({ to: to % nodes.length, mode })) };
  });

/** After a second crash the items of a map execute one at a time, which is not modelled. */
function withOneCrash(moves: Move[]) {
  const first = moves.findIndex(({ act }) => act === 'crash');
  return moves.filter(({ act }, at) => act !== 'crash' || at === first);
}

/** `mishaps` are the acts that can be staged besides the ends of bodies and the cancels. */
export function histories(...mishaps: Act[]): fc.Arbitrary<History> {
  const movesOf = (...acts: Act[]) =>
    fc.array(fc.record({ act: mostly<Act>('succeed', 10, ...acts), pick }), { maxLength: 20, size: 'max' });
  const failures: Act[] = ['fail', 'fail', 'fail'];
  const moves = fc.oneof(
    movesOf(...failures),
    movesOf(...failures, 'cancel', 'force', ...mishaps),
    movesOf('force', 'fail'),
  );
  const from = fc.array(pick, { minLength: 1, maxLength: 2 });
  const request = fc.oneof(
    fc.constant({}),
    fc.constant({ failedItems: true }),
    fc.record({ from, failedItems: mostly(false, 3, true) }),
  );
  const run = fc.record({
    moves: moves.map(withOneCrash),
    requests: fc.array(request, { maxLength: 2 }),
  });
  return fc.record({ graph: graphs, runs: fc.array(run, { minLength: 1, maxLength: RUNS, size: 'max' }) });
}
