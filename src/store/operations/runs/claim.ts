import { earliest } from '../../../base/collections.js';
import type { Operation, OutcomeOf } from '../../contract.js';
import type { RunRow } from '../../rows.js';
import { command, query, type Work } from '../../sql.js';
import { surveyQueues, UNOWNED } from '../../tables.js';
import type { Apply, Transaction } from '../transaction.js';
import { nextInBacklog } from './backlog.js';
import { load } from './load.js';

const WAKES_AT_ONCE = 1000;

const selectDue = query<Pick<RunRow, 'key' | 'deadline'>, { queue: string; now: number }>(`
  SELECT key, deadline FROM pawl_run WHERE ${UNOWNED} AND queue = $queue AND wake_at > 0 AND wake_at <= #now
  ORDER BY wake_at LIMIT ${WAKES_AT_ONCE} {skipLocked}`);

const markReady = command<{ key: number }>('UPDATE pawl_run SET wake_at = 0, ready_at = wake_at WHERE key = #key');

const own = command<{ key: number; process: number }>(
  'UPDATE pawl_run SET owner = #process, epoch = epoch + 1, wake_at = NULL WHERE key = #key',
);

/** The one way in which a stored run gets an owner: new, woken, handed back or left by a dead process. */
function* claimSome(transaction: Transaction, operation: Operation<'claim'>): Work<OutcomeOf<'claim'>> {
  const { process, now } = transaction;
  const survey = function* () {
    return (yield* surveyQueues()).filter(({ queue }) => operation.queues.has(queue));
  };
  let mine = yield* survey();
  const due = yield* selectDue(
    mine.flatMap(({ queue, wakeAt }) => (wakeAt !== null && wakeAt <= now ? [{ queue, now }] : [])),
  );
  yield* markReady(due);
  if (due.length > 0) mine = yield* survey();

  const ready = mine.filter(({ priority }) => priority !== null);
  const { taken, priorityLeft } = yield* nextInBacklog(ready, operation, process);
  // Timing a run out executes no body, so it does not wait for room.
  const overdue = due.filter(({ deadline }) => deadline !== null && deadline <= now);
  const chosen = [...new Set([...taken, ...overdue].map(({ key }) => key))].map((key) => ({ key, process }));
  yield* own(chosen);
  const lastTurns = new Map<number, number>();
  for (const { priority, fairness } of taken) lastTurns.set(priority, fairness);
  return {
    runs: yield* load(transaction, chosen),
    lastTurns,
    priorityLeft,
    wakeAt: mine.reduce<number | null>((soonest, { wakeAt }) => earliest(soonest, wakeAt), null),
  };
}

export const claim: Apply<'claim'> = function* (transaction, operations) {
  const outcomes: OutcomeOf<'claim'>[] = [];
  for (const operation of operations) outcomes.push(yield* claimSome(transaction, operation));
  // The claim has seen all that this batch wrote, so its outcome is the whole story.
  transaction.news.wakeAt = null;
  transaction.news.createdPriority = undefined;
  return outcomes;
};
