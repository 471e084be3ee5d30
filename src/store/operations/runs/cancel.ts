import { groupBy, indexBy } from '../../../base/collections.js';
import { isCleanUp } from '../../../definition/graph.js';
import { pagedQueue } from '../../../definition/queues.js';
import { judgeCancel } from '../../../rules/cancel.js';
import { firstChildOfSteps, heldUpAmong } from '../../child-clean-up.js';
import type { CancelRequest } from '../../contract.js';
import { type Decision, NO_ITEM, READY } from '../../rows.js';
import { command, query, type Work } from '../../sql.js';
import { addSweeps, READY_SINCE, runHeadsById, ticketsOfRuns } from '../../tables.js';
import { tellAncestors } from '../clean-up/ancestors.js';
import { dropTickets, tieTickets } from '../limits/tickets.js';
import { type Layout, layoutsOf } from '../maps/large.js';
import type { MapKey } from '../maps/rows.js';
import { type Apply, NO_MESSAGES, type Transaction } from '../transaction.js';
import { type Cancelled, cancelRows, type StepMark } from './cancel-rows.js';
import { tellParents } from './messages.js';
import { passTurns } from './singleton-turns.js';
import { presumeStragglers, selectHeirs } from './stragglers.js';

const takeOverToEnd = command<Cancelled & { endedAt: number }>(`
  UPDATE pawl_run SET status = $status, error = $error, ended_at = #endedAt,
    owner = NULL, queue = NULL, wake_at = NULL, epoch = epoch + 1
  WHERE key = #key AND ended_at IS NULL`);

const takeOverToCleanUp = query<{ key: number; adopting: number | null }, Cancelled & { now: number }>(`
  UPDATE pawl_run SET status = $status, ending = $ending, queue = $queue, paged = 1,
    owner = NULL, wake_at = CASE WHEN behind IS NULL THEN 0 END, behind = CASE WHEN behind IS NOT NULL THEN 0 END,
    ${READY_SINCE}, deadline = NULL, epoch = epoch + 1
  WHERE key = #key AND ended_at IS NULL RETURNING key, adopting`);

/** A step's children that have clean-up ahead of them. Their calls may be void already. */
export const unendedChildren = query<{ run: number; child: string }, MapKey & { limit: number }>(`
  SELECT c.run, k.id AS child FROM pawl_child_clean_up c JOIN pawl_run k ON k.key = c.child
  WHERE c.run = #run AND c.state = 'open' AND c.step = $step AND k.ended_at IS NULL LIMIT #limit`);

/**
 * Bodies may still be executing in the last owner, or an earlier one, which keeps what their run holds until it lets go.
 * Gives the runs that hold their limits through their clean-up.
 */
function* settleTickets(transaction: Transaction, runs: readonly Cancelled[]): Work<Set<number>> {
  const owners = new Map(runs.map((run) => [run.key, run.owner]));
  const cleaningUp = new Set(runs.flatMap(({ key, endsAtOnce }) => (endsAtOnce ? [] : [key])));
  const untied = (yield* ticketsOfRuns(runs)).filter(({ process }) => process === null);
  const byIsKept = groupBy(untied, ({ run, state }) => state === 'held' && cleaningUp.has(run));
  const tickets = byIsKept.get(false) ?? [];
  const held = tickets.filter(({ run, state }) => state === 'held' && owners.get(run) === null);
  for (const { run, heir } of yield* selectHeirs(held)) owners.set(run, heir);
  const ties: { seq: number; process: number }[] = [];
  const drops: number[] = [];
  for (const { run, seq, state } of tickets) {
    const owner = owners.get(run) ?? null;
    if (state === 'held' && owner !== null) ties.push({ seq, process: owner });
    else drops.push(seq);
  }
  yield* tieTickets(ties);
  yield* dropTickets(transaction, drops);
  return new Set(byIsKept.get(true)?.map(({ run }) => run));
}

/** Gives the runs whose rows are to be cancelled here. One that has yet to adopt does that first, for its undos' sake. */
function* takeOver(transaction: Transaction, runs: readonly Cancelled[]): Work<Cancelled[]> {
  yield* takeOverToEnd(runs.flatMap((run) => (run.endsAtOnce ? [{ ...run, endedAt: transaction.now }] : [])));
  const decided = yield* takeOverToCleanUp(
    runs.flatMap((run) => {
      const decision: Decision = { status: 'cancelled', error: run.error, failedStep: null };
      return run.endsAtOnce
        ? []
        : [{ ...run, now: transaction.now, ending: JSON.stringify(decision), queue: pagedQueue(run.queue as string) }];
    }),
  );
  if (decided.length > 0) transaction.needsWorkerAt(READY);
  const adopting = new Set(decided.flatMap((run) => (run.adopting ? [run.key] : [])));
  // A run that executes elsewhere keeps its steps, whose records may still arrive.
  return runs.filter(
    (run) => run.marks === null && (run.endsAtOnce || (run.startedAt !== null && !adopting.has(run.key))),
  );
}

/** Leaves the items of large maps to sweeps. Gives the other children that `force` reaches, though no open call awaits them. */
function* reachChildren(
  transaction: Transaction,
  runs: ReadonlyMap<number, Cancelled>,
  cancelled: readonly StepMark[],
): Work<{ run: number; child: string }[]> {
  const forced = [...runs.values()].flatMap(({ key, force }) => (force ? [{ run: key, state: 'open' } as const] : []));
  const withChildren = yield* firstChildOfSteps(forced);
  const isLarge = ({ run, step }: MapKey): boolean => (runs.get(run) as Cancelled).layout.large.has(step);
  const maps = [...cancelled.filter(({ item }) => item === NO_ITEM), ...withChildren].filter(isLarge);
  const sweeps = Array.from(indexBy(maps, ({ run, step }) => `${run} ${step}`).values(), ({ run, step }) => {
    const { error, force } = runs.get(run) as Cancelled;
    return { run, step, endedAt: transaction.now, error, force: Number(force) };
  });
  if ((yield* addSweeps(sweeps)) > 0) transaction.news.hasSweeps = true;
  const small = withChildren.filter((step) => !isLarge(step));
  return yield* unendedChildren(small.map((step) => ({ ...step, limit: Number.MAX_SAFE_INTEGER })));
}

/** Gives the requests for their children. */
function* cancelGeneration(transaction: Transaction, runs: readonly Cancelled[]): Work<CancelRequest[]> {
  const byKey = indexBy(runs, (run) => run.key);
  const ours = runs.filter((run) => run.marks === null);
  const { steps, calls } = yield* cancelRows(yield* takeOver(transaction, runs), transaction.now);
  const others = yield* reachChildren(transaction, byKey, steps);
  const holding = yield* settleTickets(transaction, ours);
  const isAwaited = ({ key, singleton, layout }: Cancelled): boolean =>
    singleton !== null || holding.has(key) || layout.nodes.some(({ kind }) => kind === 'undo');
  yield* presumeStragglers(ours.filter((run) => run.startedAt !== null && isAwaited(run)));
  yield* passTurns(transaction, ours);
  yield* transaction.alert(ours.filter((run) => run.owner !== null).map((run) => ({ ...run, since: NO_MESSAGES })));
  yield* tellParents(
    transaction,
    ours.flatMap((run) =>
      run.parent === null || !run.endsAtOnce ? [] : [{ ...run, parent: run.parent, output: null }],
    ),
  );
  const stepsByRun = groupBy(steps, (step) => step.run);
  for (const run of runs)
    transaction.news.cancelled.push({ ...run, output: null, steps: stepsByRun.get(run.key) ?? [] });
  return [...calls, ...others].flatMap(({ run, child: id }) => {
    const { error, force } = byKey.get(run) as Cancelled;
    return id === null ? [] : [{ id, error, force }];
  });
}

/**
 * Takes runs over, with all their descendants, without needing a definition. It ends those that have no clean-up to wait
 * for, and decides the ending of the others. Gives, for each id that exists, whether this did either.
 */
export function* cancelRuns(transaction: Transaction, requests: readonly CancelRequest[]): Work<Map<string, boolean>> {
  const outcomes = new Map<string, boolean>();
  const forced: Cancelled[] = [];
  for (let next = requests; next.length > 0; ) {
    // The first request for an id gives the reason.
    const wanted = indexBy(next.toReversed(), (request) => request.id);
    const found = yield* runHeadsById([...wanted.values()]);
    const unended = found.filter(({ endedAt }) => endedAt === null);
    const [layouts, heldUp] = [yield* layoutsOf(transaction, unended), yield* heldUpAmong(unended)];
    const generation: Cancelled[] = [];
    for (const run of found) {
      const request = wanted.get(run.id) as CancelRequest;
      const layout = layouts.get(run.key) as Layout;
      const hasCleanUp = run.endedAt === null && (heldUp.has(run.key) || layout.nodes.some(isCleanUp));
      const cancellation = judgeCancel(run, request, hasCleanUp);
      if (!outcomes.has(run.id)) outcomes.set(run.id, cancellation !== undefined);
      if (!cancellation) continue;
      const isNewStatus = cancellation.status !== run.status;
      generation.push({ ...run, ...cancellation, layout, force: request.force ?? false, isNewStatus });
    }
    for (const run of generation) if (run.force) forced.push(run);
    next = yield* cancelGeneration(transaction, generation);
  }
  yield* tellAncestors(transaction, forced);
  return outcomes;
}

/** In runs of one kind, so that a forced cancel does not pass an earlier plain one, nor the other way round. */
export const cancel: Apply<'cancel'> = function* (transaction, operations) {
  const outcomes: (boolean | undefined)[] = [];
  while (outcomes.length < operations.length) {
    const rest = operations.slice(outcomes.length);
    const change = rest.findIndex(({ force }) => Boolean(force) !== Boolean(rest[0]?.force));
    const alike = change < 0 ? rest : rest.slice(0, change);
    const done = yield* cancelRuns(transaction, alike);
    for (const { id } of alike) {
      outcomes.push(done.get(id));
      if (done.get(id)) done.set(id, false);
    }
  }
  return outcomes;
};
