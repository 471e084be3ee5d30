import { isDeepStrictEqual } from 'node:util';
import { isRace, type Node, QUORUM } from './graphs.js';

// What the docs promise of an upgrade, written without any of Pawl's code.

export type Seen = Record<string, { status: string; attempts: number }>;

const hasEnded = (status?: string) => status !== undefined && !['pending', 'running', 'waiting'].includes(status);
const hasFailed = (status: string) => status === 'failed' || status === 'upstream-failed';
const find = (nodes: Node[], name: string) => nodes.find((node) => node.name === name);

export function obstacles(before: Node[], after: Node[], seen: Seen): string[] {
  const isObstacle = (old: Node) => {
    const [next, { status, attempts }] = [find(after, old.name), seen[old.name]];
    if (next && next.kind !== old.kind) return true;
    if (attempts === 0) return false;
    return (old.hasUndo && !next?.hasUndo) || (next && !hasEnded(status) && !isDeepStrictEqual(old.needs, next.needs));
  };
  return before
    .filter(isObstacle)
    .map(({ name }) => name)
    .sort();
}

export function allDifferences(before: Node[], after: Node[]): string[] {
  const names = new Set([...before, ...after].map(({ name }) => name));
  return [...names]
    .flatMap((name) => {
      const [a, b] = [find(before, name), find(after, name)];
      const isSame = a?.kind === b?.kind && isDeepStrictEqual(a?.needs, b?.needs);
      return [...(isSame ? [] : [name]), ...(Boolean(a?.hasUndo) === Boolean(b?.hasUndo) ? [] : [`undo:${name}`])];
    })
    .sort();
}

function statusOf(node: Node, statuses: Record<string, string>): string {
  const unmet = Object.entries(node.needs).flatMap(([need, mode]) => {
    const status = statuses[need];
    const isMet = status === 'succeeded' || mode === 'settled' || (mode === 'optional' && !hasFailed(status));
    return isMet ? [] : [status];
  });
  const count = Object.keys(node.needs).length;
  const required = node.kind === 'any' ? 1 : node.kind === 'quorum' ? QUORUM : count;
  if (count - unmet.length < required) return unmet.some(hasFailed) ? 'upstream-failed' : 'skipped';
  if (isRace(node)) return 'succeeded';
  return { succeed: 'succeeded', wait: 'succeeded', fail: 'failed', skip: 'skipped' }[node.does];
}

/** How a run that moves ends, once it has had all its messages. */
export function ending(after: Node[], seen: Seen, isCancelled: boolean) {
  const consumersOf = (node: Node) => after.filter(({ needs }) => node.name in needs);
  const isTooLate = (node: Node) =>
    !seen[node.name] &&
    !node.isOutput &&
    consumersOf(node).length > 0 &&
    consumersOf(node).every((consumer) => hasEnded(seen[consumer.name]?.status) || isTooLate(consumer));
  const statuses: Record<string, string> = {};
  const executes: string[] = [];
  for (const node of after) {
    const { name } = node;
    if (hasEnded(seen[name]?.status)) statuses[name] = seen[name].status;
    else if (isTooLate(node)) statuses[name] = 'skipped';
    else if (isCancelled) statuses[name] = 'cancelled';
    else {
      statuses[name] = seen[name]?.attempts ? 'succeeded' : statusOf(node, statuses);
      if (!isRace(node) && ['succeeded', 'failed'].includes(statuses[name])) executes.push(name);
    }
  }
  const fails = after.some(
    (node) => !node.isOutput && consumersOf(node).length === 0 && hasFailed(statuses[node.name]),
  );
  const status = isCancelled ? 'cancelled' : fails ? 'failed' : 'succeeded';
  for (const { name } of after.filter(({ hasUndo }) => hasUndo)) {
    const undo = `undo:${name}`;
    const hasBegun = seen[name]?.attempts > 0 || executes.includes(name);
    const runs = status !== 'succeeded' && hasBegun && (!isCancelled || undo in seen);
    statuses[undo] = runs ? 'succeeded' : 'skipped';
    if (runs) executes.push(undo);
  }
  return {
    status,
    statuses: { ...statuses, last: 'succeeded' },
    executes: executes.sort(),
    late: after.filter(isTooLate),
  };
}
