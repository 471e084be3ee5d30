import { encodeThrown, toError } from '../../base/codec/encode.js';
import { closedWithin, PawlError, quote } from '../../base/errors.js';
import { isCleanUp } from '../../definition/graph.js';
import { namesOf } from '../../limits/ticket-client.js';
import { type ClaimList, claimsFrom } from '../../rules/claims.js';
import { judgeRetry } from '../../rules/retry.js';
import { NO_CALL } from '../../store/failures.js';
import { keepFinishedCalls } from '../calls/disarm.js';
import { scopeOf, scopeValues } from '../graph/outputs.js';
import type { MapItems } from '../maps/items.js';
import { suspicionOf } from '../maps/suspicion.js';
import type { Ending, Place, Sender } from '../messages.js';
import { hasAtHand } from '../reading.js';
import type { RunState } from '../state.js';
import { takeBackStretches } from '../stream.js';
import { noteAsker } from './early-entry.js';
import type { Task } from './task.js';
import { announceStatus, failTask, move, succeedTask } from './transitions.js';

// A task's way to its next attempt, and what follows when one ends.

/** The time-out of an undo or a `finally` counts this wait, so that a limit cannot hold up a run's end for ever. */
function watchWaitInLine(run: RunState, task: Task, timeoutMs: number): void {
  const { limitedSince = run.now, retryAt, spentMs = 0 } = task.detail ?? {};
  const leftMs = timeoutMs - (retryAt === undefined ? spentMs : 0);
  task.note({ limitedSince });
  task.alarm = run.alarms.set(limitedSince + leftMs, {
    type: 'limits-overdue',
    place: { step: task.step, item: task.item },
  });
}

/** Moves the task as far as its ticket allows. */
export function followTicket(run: RunState, task: Task): void {
  const state = task.ticket?.state ?? 'offered';
  if (state === 'asked' && task.state === 'asking') return;
  move(run, task, state === 'offered' ? 'READY' : state === 'asked' ? 'ASK' : 'WAIT');
  const { timeoutMs } = task.node;
  if (state === 'offered') run.ready.push(task);
  else if (state === 'waiting' && timeoutMs !== undefined && isCleanUp(task.node))
    watchWaitInLine(run, task, timeoutMs);
}

/** What is granted to its checkpoints, which have yet to use it. */
function offeredTo({ log }: Task): ClaimList {
  return [...(log?.openCheckpoints ?? [])].flatMap(({ ticket }) =>
    ticket?.state === 'offered' ? ticket.ask.claims : [],
  );
}

/** A body that goes on for a checkpoint under its step's own rate shares that grant, or it would wait for itself. */
function beyondOffers(task: Task, claims: ClaimList): ClaimList {
  if (!task.log?.openCheckpoints.size) return claims;
  const offered = offeredTo(task);
  return claims.filter(([name, slots]) => !offered.some(([other, granted]) => other === name && granted >= slots));
}

function claimLimits(run: RunState, task: Task): void {
  const { limits } = task.node;
  // While it is leaving, the next owner asks: this one would stand in line for nothing.
  if (limits && !task.ticket && !run.isLeaving) {
    try {
      const { step, item } = task;
      if (
        typeof limits === 'function' &&
        !hasAtHand(run, scopeValues(run, task), { purpose: 'limits', place: { step, item } }, task.map?.items?.shared)
      ) {
        if (task.state !== 'asking') move(run, task, 'ASK');
        return;
      }
      const wanted = claimsFrom(limits, task.label, () => scopeOf(run, task));
      const claims = beyondOffers(task, wanted);
      const ask = { claims, held: run.heldNames(), priority: run.row.priority, step, item, call: null };
      if (claims.length > 0) {
        task.ticket = run.tickets.ask(ask);
        noteAsker(run, task, task.ticket);
      }
    } catch (error) {
      failTask(run, task, error, toError(error));
      return;
    }
  }
  followTicket(run, task);
}

export function reclaimLimits(run: RunState, place: Place): void {
  const task = run.taskAt(place);
  if (task?.state === 'asking' && !task.ticket) claimLimits(run, task);
}

function place(run: RunState, item: Task, items: MapItems<Task>): void {
  items.placed++;
  item.isPlaced = true;
  claimLimits(run, item);
}

function queue(run: RunState, item: Task, items: MapItems<Task>): void {
  move(run, item, 'QUEUE');
  (item.attempts === 0 ? items.fresh : items.resumed).push(item);
}

/** The task wants its body entered, or continued. */
export function schedule(run: RunState, task: Task): void {
  const items = task.map?.items;
  if (!items) claimLimits(run, task);
  // An item that already stands in line for a limit must be able to use the grant.
  else if (task.ticket) place(run, task, items);
  else queue(run, task, items);
}

function widthOf(run: RunState, map: Task): number {
  return Math.min(map.node.concurrency, suspicionOf(map, run.now)?.width ?? Infinity);
}

/** A queued item takes the place of one that waits for what its checkpoint was granted, or each would wait for the other. */
export function placeForOffer(run: RunState, item: Task): boolean {
  const { map } = item;
  if (item.state !== 'queued' || !map?.items || map.items.placed < widthOf(run, map)) return false;
  const offered = new Set(offeredTo(item).map(([name]) => name));
  for (const other of map.items.loaded.values()) {
    if (other.state !== 'limited' || !namesOf(other.ticket).some((name) => offered.has(name))) continue;
    // Two with grants would only take the place from each other.
    if (offeredTo(other).length > 0) continue;
    queue(run, other, map.items);
    place(run, item, map.items);
    return true;
  }
  return false;
}

export function placeQueuedItems(run: RunState, map: Task, items: MapItems<Task>): void {
  const { maxInFlight } = map.node;
  const width = widthOf(run, map);
  while (items.placed < width) {
    const item = items.resumed.shift() ?? (items.inFlight < maxInFlight ? items.fresh.shift() : undefined);
    if (!item) return;
    if (item.state === 'queued') place(run, item, items);
  }
}

/** For a task in back-off. */
export function scheduleAt(run: RunState, task: Task, retryAt: number): void {
  const { step, item } = task;
  if (retryAt <= run.now) schedule(run, task);
  else task.alarm = run.alarms.set(retryAt, { type: 'back-off-ended', place: { step, item } });
}

export function endBackOff(run: RunState, place: Place): void {
  schedule(run, run.taskAt(place) as Task);
}

/** Something that a suspended body waits for has happened. */
export function wake(run: RunState, task: Task): void {
  if (task.state === 'suspended') schedule(run, task);
}

/** Gives up the body at no cost in attempts or crashes. It is entered again from its top. */
export function interrupt(run: RunState, task: Task, reason: Error): void {
  if (task.state !== 'executing') return;
  move(run, task, 'BACK_OFF', reason);
  schedule(run, task);
}

export function interruptForTypes(run: RunState, from: Sender, types: readonly string[]): void {
  const task = run.taskFrom(from);
  if (!task) return;
  run.lackTypes(types);
  const message = `This worker lacks the value type ${quote(types[0] as string)}, so another goes on with the run.`;
  interrupt(run, task, new PawlError('LEASE_LOST', message));
}

export function interruptAll(run: RunState, reason: Error): void {
  for (const task of run.allTasks()) {
    if (task.state !== 'executing' || task.isMap) continue;
    const invocations = [task.body, ...Array.from(task.log?.openCheckpoints ?? [], (call) => call.invocation)];
    interrupt(run, task, reason);
    // The signal cannot wait for the commit: a store that does not answer may be the very reason for this.
    queueMicrotask(() => invocations.map((invocation) => invocation?.abort(reason)));
  }
}

function failAttempt(run: RunState, task: Task, thrown: unknown, reason: Error | undefined): void {
  const decision = judgeRetry(task.node.retry, thrown, task.attempts, run.host.env.random);
  if ('error' in decision) {
    failTask(run, task, decision.error, reason);
    return;
  }
  move(run, task, 'BACK_OFF', reason);
  takeBackStretches(task);
  if (task.log) keepFinishedCalls(run, task, task.log);
  const retryAt = run.now + decision.delayMs;
  const { step, item, attempts: attempt } = task;
  const error = encodeThrown(thrown, run.host.types);
  task.note({ retryAt, lastError: error });
  run.journal.draft.addFailure({ step, item, call: NO_CALL, attempt, at: run.now, error });
  scheduleAt(run, task, retryAt);
}

export function timeOutInLine(run: RunState, place: Place): void {
  const task = run.taskAt(place) as Task;
  const error = new PawlError(
    'TIMEOUT',
    `The ${task.label} timed out after ${task.node.timeoutMs} ms, waiting for its limits.`,
  );
  const { status } = task;
  task.beginAttempt(run.now);
  task.note({ limitedSince: undefined });
  if (task.status !== status) announceStatus(run, task);
  failAttempt(run, task, error, error);
}

/** The code used the closing runtime. That is the shutdown's doing, so it must not be stored as an outcome. */
export function shutdownIn(run: RunState, ending: Ending): PawlError | undefined {
  return 'thrown' in ending && run.host.isClosing() ? closedWithin(ending.thrown) : undefined;
}

export function endAttempt(run: RunState, from: Sender, ending: Ending, reason: Error | undefined): void {
  const task = run.taskFrom(from);
  if (!task) return;
  const shutdown = task.state === 'executing' ? shutdownIn(run, ending) : undefined;
  if ('output' in ending) succeedTask(run, task, ending.output);
  else if (shutdown) interrupt(run, task, shutdown);
  else failAttempt(run, task, ending.thrown, reason);
}
