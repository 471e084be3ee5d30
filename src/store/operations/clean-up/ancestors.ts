import { indexBy } from '../../../base/collections.js';
import { isCleanUp } from '../../../definition/graph.js';
import {
  type ChildRow,
  type ChildState,
  type ChildSummary,
  isUndoingUnfinished,
  NO_CHILD,
  summariseChildren,
} from '../../child-clean-up.js';
import { decisionOf } from '../../rows.js';
import { command, query, type Work } from '../../sql.js';
import { nodesOf, type RunHead, runHeadsByKey } from '../../tables.js';
import { nudge } from '../runs/messages.js';
import type { Transaction } from '../transaction.js';

// Keeps `pawl_child_clean_up` true, from a run that has changed up through its ancestors.

const selectRow = query<ChildRow, { key: number }>(
  'SELECT run, state, step, child FROM pawl_child_clean_up WHERE child = #key',
);

const selectCaller = query<Omit<ChildRow, 'state'>, Pick<RunHead, 'key' | 'id' | 'parent'>>(`
  SELECT run, step, #key AS child FROM pawl_call WHERE child = $id AND child IS NOT NULL AND run + 0 = #parent
    AND (SELECT key FROM pawl_run WHERE key = #parent) IS NOT NULL`);

const deleteRows = command<{ child: number }>('DELETE FROM pawl_child_clean_up WHERE child = #child');

const insertRows = query<Pick<ChildRow, 'run'>, ChildRow>(`
  INSERT INTO pawl_child_clean_up (run, state, step, child) VALUES (#run, $state, $step, #child)
  ON CONFLICT DO NOTHING RETURNING run`);

function stateOf(run: RunHead, below: ChildSummary, hasCleanUp: boolean, holder: RunHead): ChildState | undefined {
  if (run.endedAt === null) {
    return hasCleanUp || run.ending !== null || below.hasOpen || below.hasUnfinished ? 'open' : undefined;
  }
  // Whoever forces a child by itself has asked for no further undo, so its parent goes on.
  if (run.status === 'cancelled' && run.parent === holder.key && holder.endedAt === null) return undefined;
  if (isUndoingUnfinished(run, below)) return run.status === 'failed' ? 'failed' : 'due';
  return below.hasOpen ? 'open' : undefined;
}

function* shapesWithCleanUp(runs: readonly RunHead[]): Work<Set<string | null>> {
  const found = new Set<string | null>();
  for (const shape of new Set(runs.map((run) => run.shape))) {
    if ((yield* nodesOf({ shape })).some(isCleanUp)) found.add(shape);
  }
  return found;
}

function* isFinally(run: RunHead, step: string): Work<boolean> {
  return (yield* nodesOf(run)).some(({ name, kind }) => name === step && kind === 'finally');
}

/** Gives the keys of the runs whose rows this has changed. */
function* tellParents(keys: readonly { key: number }[]): Work<Set<number>> {
  // A run that has been retried has handed its row on.
  const runs = (yield* runHeadsByKey(keys)).filter(({ successor }) => successor === null);
  const rows = indexBy(yield* selectRow(runs), (row) => row.child);
  const callers = yield* selectCaller(runs.filter(({ key, parent }) => parent !== null && !rows.has(key)));
  const places = indexBy([...rows.values(), ...callers], (place) => place.child);
  const children = runs.filter(({ key }) => places.has(key));
  const holderKeys = new Set(Array.from(places.values(), (place) => place.run));
  const holders = indexBy(yield* runHeadsByKey(Array.from(holderKeys, (key) => ({ key }))), (run) => run.key);
  const summaries = indexBy(yield* summariseChildren(children), (summary) => summary.key);
  const shapes = yield* shapesWithCleanUp(children.filter(({ endedAt }) => endedAt === null));

  const stale: ChildRow[] = [];
  const fresh: ChildRow[] = [];
  for (const child of children) {
    const place = places.get(child.key) as ChildRow;
    const [row, holder, below] = [
      rows.get(child.key),
      holders.get(place.run),
      summaries.get(child.key) as ChildSummary,
    ];
    if (!holder) continue;
    let state = stateOf(child, below, shapes.has(child.shape), holder);
    // A finally changes no ending and is run anew by each retry, so its child's failure leaves nothing to finish.
    if (state === 'failed' && (yield* isFinally(holder, place.step))) state = undefined;
    if (row && row.state !== state) stale.push(row);
    if (state && row?.state !== state) fresh.push({ ...place, state });
    if (decisionOf(child)?.undoing || below.hasUndone) fresh.push({ ...place, state: 'undone', child: NO_CHILD });
  }
  yield* deleteRows(stale);
  return new Set([...stale, ...(yield* insertRows(fresh))].map(({ run }) => run));
}

/** For runs that were created, have changed their shape, or have ended. */
export function* tellAncestors(transaction: Transaction, runs: readonly { key: number }[]): Work<void> {
  if (runs.length > 0) transaction.locks.requireAlone();
  for (let changed = runs; changed.length > 0; ) {
    changed = Array.from(yield* tellParents(changed), (key) => ({ key }));
    yield* nudge(transaction, changed);
  }
}
