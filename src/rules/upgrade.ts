import { groupBy, indexBy } from '../base/collections.js';
import { differingNodes, isCleanUp, type NodeKind, type NodeShape } from '../definition/graph.js';

// The one rule for moving a run to another definition. The store applies it, and `inspect()` explains by it.

/** What a worker declares of a definition that has `upgradeFrom`. */
export interface UpgradeOffer {
  readonly from: readonly number[];
  /** The nodes that its output needs, which are no part of its shape. */
  readonly output: readonly string[];
}

interface StoredShape {
  readonly version: number;
  readonly nodes: readonly NodeShape[];
  /** Null if no worker has ever had it. */
  readonly firstRegisteredAt: number | null;
}

/** A definition that a live worker has. */
export interface Target extends StoredShape {
  readonly offer: UpgradeOffer | undefined;
}

interface NodeState {
  readonly hasBegun: boolean;
  readonly hasEnded: boolean;
}

/** A run that no live worker can execute. */
export interface StrandedRun extends StoredShape {
  readonly hasBegun: boolean;
  /** Its ending is decided. */
  readonly isDecided: boolean;
  /** Of the nodes that have rows. */
  readonly states: ReadonlyMap<string, NodeState>;
  /** The nodes that have rows, and that earlier moves have dropped. */
  readonly goneKinds: ReadonlyMap<string, NodeKind>;
}

/** What becomes of a run's nodes, by name. */
export interface Move {
  readonly gone: readonly NodeShape[];
  /** New, and too late for all that need them. */
  readonly skipped: readonly string[];
  /** New in a run whose ending is decided. */
  readonly barred: readonly NodeShape[];
  /** New work, and work that has not begun and has other needs. It has yet to hear of the needs that have ended. */
  readonly rewired: readonly string[];
}

export type Verdict<T extends Target> = { readonly target: T; readonly move: Move } | { readonly differs: string[] };

const NO_CHANGE: Move = { gone: [], skipped: [], barred: [], rewired: [] };

/** Only forwards, so that a rollback does not take runs back to an earlier shape. */
function takes({ offer, version, firstRegisteredAt }: Target, run: StoredShape): boolean {
  const isLater = (firstRegisteredAt ?? 0) > (run.firstRegisteredAt ?? Infinity);
  return offer?.from.includes(run.version) === true && (version > run.version || isLater);
}

function obstacles({ nodes, states, goneKinds }: StrandedRun, target: Target): string[] {
  const next = indexBy(target.nodes, ({ name }) => name);
  const changed = new Set(differingNodes(nodes, target.nodes));
  const kinds = [...goneKinds, ...nodes.map(({ name, kind }) => [name, kind] as const)];
  const found = new Set(
    kinds.flatMap(([name, kind]) => (next.has(name) && next.get(name)?.kind !== kind ? [name] : [])),
  );
  for (const { name, undoes } of nodes) {
    const state = states.get(name);
    if (state?.hasBegun && !state.hasEnded && next.has(name) && changed.has(name)) found.add(name);
    if (undoes !== undefined && states.get(undoes)?.hasBegun && next.get(name)?.undoes !== undoes) found.add(undoes);
  }
  return [...found].sort();
}

function skippedAmong(added: readonly NodeShape[], { states }: StrandedRun, { nodes, offer }: Target): Set<string> {
  const edges = nodes.flatMap((node) => (isCleanUp(node) ? [] : node.needs.map((need) => ({ need, by: node.name }))));
  const consumers = groupBy(edges, ({ need }) => need);
  const output = new Set(offer?.output);
  const skipped = new Set<string>();
  // Backwards, since every node is declared after its needs.
  for (const { name } of added.toReversed()) {
    const isTooLate = consumers.get(name)?.every(({ by }) => skipped.has(by) || states.get(by)?.hasEnded);
    if (isTooLate && !output.has(name)) skipped.add(name);
  }
  return skipped;
}

function planMove(run: StrandedRun, target: Target): Move {
  const [before, after] = [run.nodes, target.nodes].map((nodes) => new Set(nodes.map(({ name }) => name)));
  const isUntouched = ({ name }: NodeShape): boolean => {
    const state = run.states.get(name);
    return !state?.hasBegun && !state?.hasEnded;
  };
  const added = target.nodes.filter((node) => !before?.has(node.name) && isUntouched(node));
  const skipped = skippedAmong(added, run, target);
  // A shape of format version 1 has no modes, so any of them may have changed.
  const isVague = [...run.nodes, ...target.nodes].some(({ modes }) => !modes);
  const changed = new Set(differingNodes(run.nodes, target.nodes));
  const isRewired = (node: NodeShape): boolean =>
    !isCleanUp(node) && isUntouched(node) && (changed.has(node.name) || (isVague && node.needs.length > 0));
  return {
    gone: run.nodes.filter(({ name }) => !after?.has(name)),
    skipped: [...skipped],
    barred: run.isDecided ? added.filter(({ name }) => !skipped.has(name)) : [],
    rewired: run.isDecided
      ? []
      : target.nodes.filter(isRewired).flatMap(({ name }) => (skipped.has(name) ? [] : [name])),
  };
}

/** `targets` are in order, the newest first. A run that has not begun is pinned to no shape, so nothing holds it back. */
export function judgeUpgrade<T extends Target>(run: StrandedRun, targets: readonly T[]): Verdict<T> {
  let differs: string[] | undefined;
  for (const target of targets.filter((each) => takes(each, run))) {
    const names = run.hasBegun ? obstacles(run, target) : [];
    if (names.length === 0) return { target, move: run.hasBegun ? planMove(run, target) : NO_CHANGE };
    differs ??= names;
  }
  const nearest = targets.find(({ version }) => version === run.version) ?? targets[0];
  return { differs: differs ?? (nearest && run.nodes.length > 0 ? differingNodes(run.nodes, nearest.nodes) : []) };
}
