import { groupBy } from '../../../base/collections.js';
import { orphanError } from '../../../rules/cancel.js';
import type { AppliedChange, Change, ChangeOutcome, Outbound, Paging, RunUpdate, Stragglers } from '../../contract.js';
import { addFailures, type FailureRow, hasEarlierFailures, inheritFailures } from '../../failures.js';
import { type CallRow, READY, type RunEnding, type RunRow, type StepRow } from '../../rows.js';
import { command, fields, freshNumbers, query, together, type Work } from '../../sql.js';
import { appendStreams, type RunStream } from '../../streams.js';
import { OWNER, runsById, writeCalls, writeSteps } from '../../tables.js';
import { tellAncestors } from '../clean-up/ancestors.js';
import { answerCleanUps, type CleanUpChange, grantReprieves, writeEndings } from '../clean-up/changes.js';
import { type Exchange, exchangeTickets, readRulesAhead } from '../limits/asks.js';
import { changeMaps } from '../maps/pages.js';
import type { Apply, Transaction } from '../transaction.js';
import { cancelRuns } from './cancel.js';
import { createChildren } from './children.js';
import { writeCopies } from './copies.js';
import { createRuns } from './create.js';
import { consumeMessages, tellParents } from './messages.js';
import { putDown, refuseFollowers } from './put-down.js';
import { passTurns } from './singleton-turns.js';
import { setStragglers } from './stragglers.js';

const STATE = fields('$status $queue $shape #owner #wakeAt #deadline #startedAt #endedAt $failedStep $error $output');

type Ownership = Pick<Change, 'key' | 'epoch'>;

const selectLost = query<Ownership, Ownership & { process: number }>(`
  SELECT #key AS key, #epoch AS epoch WHERE NOT EXISTS (SELECT 1 FROM pawl_run WHERE key = #key AND epoch = #epoch AND ${OWNER} = #process)`);

// Each column that a statement sets costs a rewrite of its indexes, and most updates change only the status.
const updateStatuses = command<RunUpdate>('UPDATE pawl_run SET status = $status WHERE key = #key');
const updateRuns = command<RunUpdate>(`UPDATE pawl_run SET ${STATE.assign} WHERE key = #key`);

const storeParsedInput = command<RunUpdate>('UPDATE pawl_run SET input = $input, birth = $birth WHERE key = #key');

/** A message or an offer may have arrived after the owner decided to put the run down. */
const wakeIfWanted = command<{ key: number; seen: number; now: number }>(`
  UPDATE pawl_run SET wake_at = 0, ready_at = #now
  WHERE key = #key AND (wake_at + 0 = 0 OR inbox > #seen OR EXISTS (SELECT 1 FROM pawl_ticket WHERE run = #key AND state = 'offered'))`);

const markPaged = command<{ key: number; adopting: number | null }>(
  'UPDATE pawl_run SET paged = 1, adopting = #adopting WHERE key = #key',
);

type Accepted = readonly [change: Change, outcome: AppliedChange];

/** The fence: a change counts only if its run is new, or is still in the hands that decided it. */
function* fence(transaction: Transaction, changes: readonly Change[]): Work<ChangeOutcome[]> {
  const claims: { key: number; epoch: number; process: number }[] = [];
  for (const { create, key, epoch } of changes) if (!create) claims.push({ key, epoch, process: transaction.process });
  const [keys, stale] = yield* together(freshNumbers(changes.length - claims.length), selectLost(claims));
  // One batch may hold changes to a run from two of this process's ownerships.
  const lost = groupBy(stale, ({ key }) => key);
  const refused = new Set(changes.filter(({ key, epoch }) => lost.get(key)?.some((each) => each.epoch === epoch)));
  if (refused.size > 0) yield* refuseFollowers(transaction, changes, refused);
  const current = yield* runsById([...refused]);
  const creates: RunRow[] = [];
  for (const change of changes) if (change.create && !refused.has(change)) creates.push(change.create);
  const taken = yield* createRuns(transaction, creates, keys);
  return changes.map((change) => {
    const { create, key } = change;
    if (refused.has(change)) return { applied: false, current: current.find((run) => run.key === key) };
    if (create && taken.has(create)) return { applied: false, current: taken.get(create) };
    return { applied: true, key: create?.key ?? key, answers: [] };
  });
}

/** Gives the rows that have failed attempts behind them. */
function* writeRows(accepted: readonly Accepted[]): Work<(StepRow | CallRow)[]> {
  const ended: StepRow[] = [];
  const unended: StepRow[] = [];
  const calls: CallRow[] = [];
  const updates: RunUpdate[] = [];
  for (const [change, { key }] of accepted) {
    for (const step of change.steps) {
      step.run = key;
      (step.endedAt === null ? unended : ended).push(step);
    }
    for (const call of change.calls) {
      call.run = key;
      calls.push(call);
    }
    if (change.update && !change.cleanUp?.reprieve) updates.push(change.update);
  }
  // Rows that are alike are cheaper to write side by side.
  const steps = ended.concat(unended);
  yield* writeSteps(steps);
  yield* writeCalls(calls);
  yield* updateStatuses(updates.filter((update) => update.isStatusOnly));
  yield* updateRuns(updates.filter((update) => !update.isStatusOnly));
  yield* storeParsedInput(updates.filter((update) => update.input !== null));
  return [...steps.filter(hasEarlierFailures), ...calls.filter(hasEarlierFailures)];
}

function* applyPaging(transaction: Transaction, pagings: readonly (readonly [Paging, AppliedChange])[]): Work<void> {
  yield* markPaged(pagings.flatMap(([{ flags }, { key }]) => (flags ? [{ key, ...flags }] : [])));
  yield* writeCopies(
    transaction,
    pagings.flatMap(([{ copies }, { key }]) =>
      copies.map(({ row, columns }) => ({ row: { ...row, run: key }, columns })),
    ),
  );
  const maps = pagings.flatMap(([paging, { key }]) => paging.maps.map((map) => ({ ...map, run: key })));
  const pages = yield* changeMaps(transaction, maps);
  for (const [paging, outcome] of pagings) outcome.pages = pages.splice(0, paging.maps.length);
}

function* applyOutbound(
  transaction: Transaction,
  outbounds: readonly (readonly [Outbound, AppliedChange])[],
): Work<void> {
  const read: { run: number; seq: number; reader: string | null }[] = [];
  const started: (Outbound['children'][number] & { parent: number })[] = [];
  const exchange: Exchange = { takes: [], drops: [], asks: [] };
  for (const [{ consumed, children, takes, drops, asks }, { key, answers }] of outbounds) {
    for (const message of consumed) read.push({ run: key, ...message });
    for (const child of children) started.push({ parent: key, ...child });
    for (const take of takes) exchange.takes.push(take);
    for (const drop of drops) exchange.drops.push(drop);
    for (const ask of asks) exchange.asks.push({ ask, run: key, answers });
  }
  yield* consumeMessages(read);
  yield* createChildren(transaction, started);
  // Last, since others wait for these limits from here until the commit.
  yield* exchangeTickets(transaction, exchange);
}

function* endUnlessHeldUp(transaction: Transaction, changes: readonly CleanUpChange[]): Work<void> {
  const tell = (isWanted: (change: CleanUpChange) => unknown): Work<void> =>
    tellAncestors(
      transaction,
      changes.filter(isWanted).map(({ outcome }) => outcome),
    );
  yield* tell(({ cleanUp }) => cleanUp.tellsAncestors && !cleanUp.reprieve);
  const updates = yield* grantReprieves(transaction, changes);
  yield* updateRuns(updates);
  yield* storeParsedInput(updates.filter((update) => update.input !== null));
  yield* tell(({ cleanUp, outcome }) => cleanUp.reprieve && (cleanUp.tellsAncestors || outcome.isReprieved));
  yield* passTurns(
    transaction,
    changes.map(({ cleanUp }) => ({ singleton: cleanUp.singleton ?? null })),
  );
}

export const change: Apply<'change'> = function* (transaction, changes) {
  const fenced = fence(transaction, changes);
  const [outcomes] = transaction.locks.isAlone
    ? [yield* fenced]
    : yield* together(fenced, readRulesAhead(transaction, changes));
  const accepted: Accepted[] = [];
  outcomes.forEach((outcome, at) => {
    if (outcome.applied) accepted.push([changes[at] as Change, outcome]);
  });
  const failedBefore = yield* writeRows(accepted);

  const outbounds: [Outbound, AppliedChange][] = [];
  const pagings: [Paging, AppliedChange][] = [];
  const cleanUps: CleanUpChange[] = [];
  const parked: RunUpdate[] = [];
  const endedChildren: (RunEnding & { parent: number; outcome: AppliedChange })[] = [];
  const stragglers: Stragglers[] = [];
  const streams: RunStream[] = [];
  const failures: FailureRow[] = [];
  for (const [at, [change, outcome]] of accepted.entries()) {
    const { id, epoch, parent, create, update, outbound, paging, cleanUp } = change;
    if (change.stream) streams.push({ run: outcome.key, parts: change.stream });
    if (change.failures) for (const failure of change.failures) failures.push({ ...failure, run: outcome.key });
    if (paging) pagings.push([paging, outcome]);
    if (outbound) outbounds.push([outbound, outcome]);
    if (cleanUp) cleanUps.push({ change, cleanUp, outcome });
    if (outbound?.stragglers) stragglers.push({ key: outcome.key, epoch, steps: outbound.stragglers });
    if (update?.owner === null && update.endedAt === null) parked.push(update);
    const state = update ?? create;
    if (parent === null || !state || state.endedAt === null) continue;
    const next = accepted[at + 1]?.[0];
    const hasParentHeard = next?.follows && next.key === parent;
    if (!hasParentHeard) endedChildren.push({ ...state, id, parent, outcome });
  }
  if (streams.length > 0) yield* appendStreams(streams);
  if (failures.length > 0) yield* addFailures(failures);
  if (failedBefore.length > 0) yield* inheritFailures(failedBefore);
  if (cleanUps.length > 0) yield* writeEndings(cleanUps);
  // Before messages are consumed, since a copy may be of one.
  if (pagings.length > 0) yield* applyPaging(transaction, pagings);
  if (outbounds.length > 0) yield* applyOutbound(transaction, outbounds);
  if (stragglers.length > 0) yield* setStragglers(transaction, stragglers);
  // After the batch's children are created, since any of them may have clean-up.
  if (cleanUps.length > 0) yield* endUnlessHeldUp(transaction, cleanUps);
  for (const update of parked) transaction.needsWorkerAt(update.wakeAt);
  const { now } = transaction;
  yield* wakeIfWanted(
    parked.map(({ key, seen }) => ({ key, seen, now })),
    () => transaction.needsWorkerAt(READY),
  );
  yield* tellParents(
    transaction,
    endedChildren.filter(({ outcome }) => !outcome.isReprieved),
  );

  const orphans = outbounds.flatMap(([outbound]) => outbound.orphans);
  if (orphans.length > 0) {
    const error = orphanError();
    yield* cancelRuns(
      transaction,
      orphans.map((orphan) => ({ id: orphan.id, error: orphan.error ?? error })),
    );
  }
  if (cleanUps.length > 0) yield* answerCleanUps(transaction, cleanUps);
  return outcomes;
};

export const abandon: Apply<'abandon'> = function* (transaction, operations) {
  const owned = new Set((yield* putDown(operations)).map(({ key }) => key));
  for (const { wakeAt } of operations) transaction.needsWorkerAt(wakeAt);
  return operations.map(({ key }) => ({ wasOwned: owned.has(key) }));
};
