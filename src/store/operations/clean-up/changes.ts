import { groupBy, indexBy } from '../../../base/collections.js';
import { type ChildRow, firstChildOfSteps, heldUpAmong } from '../../child-clean-up.js';
import type { AppliedChange, Change, CleanUp, Holdup, RunUpdate, UndoneRows } from '../../contract.js';
import { placeOf, READY, type RunRow, type StepRow } from '../../rows.js';
import { command, counted, query, type Work } from '../../sql.js';
import { runHeadsByKey, stubbed } from '../../tables.js';
import { dropTickets, tieTickets } from '../limits/tickets.js';
import { callsAt, stepsAt } from '../maps/rows.js';
import { finishChildren } from '../runs/retry.js';
import { stragglingSteps } from '../runs/stragglers.js';
import type { Transaction } from '../transaction.js';

// What the store does for the `cleanUp` part of owners' changes.

export interface CleanUpChange {
  readonly change: Change;
  readonly cleanUp: CleanUp;
  readonly outcome: AppliedChange;
}

const updateColumns = command<Pick<RunRow, 'key' | 'ending' | 'birth'>>(
  'UPDATE pawl_run SET ending = $ending, birth = $birth WHERE key = #key',
);

const keepEnding = counted<{ key: number; ending: string; now: number }>(
  'UPDATE pawl_run SET ending = $ending, paged = 1, ready_at = #now WHERE key = #key',
);

const UNENDED = { wakeAt: READY, deadline: null, endedAt: null, failedStep: null, error: null, output: null };

const selectChildren = query<Pick<RunRow, 'key' | 'id' | 'status' | 'output'>, { id: string; inline: number }>(
  `SELECT key, id, status, ${stubbed('output')} FROM pawl_run WHERE app = {app} AND id = $id`,
);

export function* writeEndings(changes: readonly CleanUpChange[]): Work<void> {
  yield* updateColumns(
    changes.flatMap(({ cleanUp: { columns }, outcome: { key } }) => (columns ? [{ key, ...columns }] : [])),
  );
}

/** For the runs that end unless they have a child's clean-up to wait for. Gives the updates that hold for them. */
export function* grantReprieves(transaction: Transaction, changes: readonly CleanUpChange[]): Work<RunUpdate[]> {
  const ending = changes.flatMap(({ change, cleanUp: { reprieve }, outcome }) =>
    reprieve ? [{ ...reprieve, key: outcome.key, update: change.update as RunUpdate, outcome }] : [],
  );
  const heldUp = yield* heldUpAmong(ending);
  for (const { key, outcome } of ending) outcome.isReprieved = heldUp.has(key);
  const reprieved = ending.filter(({ key }) => heldUp.has(key)).map((run) => ({ ...run, now: transaction.now }));
  if ((yield* keepEnding(reprieved)) > 0) transaction.needsWorkerAt(READY);
  const tickets = ending.flatMap(({ key, ticket }) => (ticket && !heldUp.has(key) ? [ticket] : []));
  const { process } = transaction;
  yield* tieTickets(tickets.flatMap(({ seq, isTied }) => (isTied ? [{ seq, process }] : [])));
  yield* dropTickets(
    transaction,
    tickets.flatMap(({ seq, isTied }) => (isTied ? [] : [seq])),
  );
  return ending.map(({ key, update, status, queue }) =>
    heldUp.has(key) ? { ...update, ...UNENDED, status, queue } : update,
  );
}

function* lookUp({ bounds }: Transaction, changes: readonly CleanUpChange[]): Work<void> {
  const inline = bounds.inlineBytes;
  const keyOf = (row: Pick<StepRow, 'run' | 'step' | 'item'>): string => `${row.run} ${placeOf(row)}`;
  const wanted = changes.flatMap(({ cleanUp, outcome }) =>
    cleanUp.lookUps.map((place) => ({ ...place, run: outcome.key, inline })),
  );
  const places = [...indexBy(wanted, keyOf).values()];
  const steps = indexBy(yield* stepsAt(places), keyOf);
  const calls = yield* callsAt(places);
  const unanswered = calls.flatMap(({ child: id, status }) =>
    id === null || status === 'succeeded' ? [] : [{ id, inline }],
  );
  const children = indexBy(yield* selectChildren(unanswered), (child) => child.id);
  const callsByPlace = groupBy(calls, keyOf);
  for (const { cleanUp, outcome } of changes) {
    outcome.undone = cleanUp.lookUps.map((place): UndoneRows => {
      const key = keyOf({ ...place, run: outcome.key });
      return { step: steps.get(key) as StepRow, calls: callsByPlace.get(key) ?? [], children };
    });
  }
}

function* review(transaction: Transaction, changes: readonly CleanUpChange[]): Work<void> {
  for (const { change, outcome } of changes) yield* finishChildren(transaction, { key: outcome.key, id: change.id });
  const runs = changes.map(({ outcome }) => ({ run: outcome.key }));
  const states = ['open', 'due', 'failed'] as const;
  const rows = yield* firstChildOfSteps(runs.flatMap(({ run }) => states.map((state) => ({ run, state }))));
  const failed = rows.flatMap(({ state, child }) => (state === 'failed' ? [{ key: child }] : []));
  const errors = new Map((yield* runHeadsByKey(failed)).map(({ key, error }) => [key, error]));
  const toHoldup = ({ step, state, child }: ChildRow): Holdup =>
    state === 'failed'
      ? { step, kind: state, error: errors.get(child) }
      : { step, kind: state === 'due' ? state : 'child' };
  const children = groupBy(rows, (row) => row.run);
  const code = groupBy(yield* stragglingSteps(runs), (row) => row.run);
  for (const { outcome } of changes) {
    outcome.holdups = [
      ...(children.get(outcome.key) ?? []).map(toHoldup),
      ...(code.get(outcome.key) ?? []).map(({ step }): Holdup => ({ step, kind: 'code' })),
    ];
  }
}

/** Last of all, so that the answers take in what the changes have done. */
export function* answerCleanUps(transaction: Transaction, changes: readonly CleanUpChange[]): Work<void> {
  yield* lookUp(transaction, changes);
  yield* review(
    transaction,
    changes.filter(({ cleanUp }) => cleanUp.reviews),
  );
}
