import type { StepState } from '../../../machines/step.js';
import { PawlError } from '../../base/errors.js';
import type { Call } from '../calls/log.js';
import type { Sender } from '../messages.js';
import type { Invocation } from '../ports.js';
import type { Holdings, RunState } from '../state.js';
import { reportStragglers } from './stragglers.js';
import type { Task } from './task.js';

// The one place where a step or a checkpoint gives back what it holds.

interface Holds {
  readonly body: boolean;
  /** Its ticket, its place in its map and in quarantine, and its worker slot. */
  readonly claims: boolean;
  readonly alarm: boolean;
}

const NOTHING: Holds = { body: false, claims: false, alarm: false };
/** A body that waits is kept, so that it can go on without a replay. */
const BODY: Holds = { ...NOTHING, body: true };
const BODY_AND_CLAIMS: Holds = { ...BODY, claims: true };

const HOLDS: Readonly<Partial<Record<StepState, Holds>>> = {
  queued: BODY,
  asking: BODY_AND_CLAIMS,
  limited: { ...BODY_AND_CLAIMS, alarm: true },
  ready: BODY_AND_CLAIMS,
  executing: BODY_AND_CLAIMS,
  suspended: BODY,
  'back-off': { ...NOTHING, alarm: true },
};

/** A slot passes straight to a successor, unless a higher priority waits. The items of a map take turns with equals too. */
function passSlot(run: RunState, isItem: boolean): void {
  const { pool } = run.host;
  const { priority } = run.row;
  if (pool.cede(priority)) return;
  if (isItem && pool.waitingAt(priority) > Number(run.isAwaitingSlot)) pool.release();
  else run.spareSlots++;
}

function release(run: RunState, { ticket, hasSlot, isQuarantined, map }: Holdings): void {
  if (hasSlot) passSlot(run, Boolean(map));
  if (isQuarantined) run.host.quarantine.leave();
  if (ticket) run.tickets.drop(ticket);
  if (!map?.items) return;
  map.items.placed--;
  run.touchMap(map);
}

function releaseWhenQuiet(run: RunState, invocation: Invocation | undefined, holdings: Holdings): void {
  if (!invocation || invocation.isQuiet) {
    release(run, holdings);
    return;
  }
  const id = invocation.from.invocation;
  run.stragglers ??= new Map();
  if (run.stragglers.get(id)?.holdings.push(holdings)) return;
  run.stragglers.set(id, { invocation, holdings: [holdings] });
  invocation.whenQuiet(() => run.tell({ type: 'straggler-stopped', invocation: id }));
}

export function releaseStraggler(run: RunState, id: number): void {
  for (const holdings of run.stragglers?.get(id)?.holdings ?? []) release(run, holdings);
  run.stragglers?.delete(id);
  run.unwinding?.release();
  if (run.isGone) reportStragglers(run);
}

/** `reason` is given when the code has not returned. Its signal fires once that decision is durable. */
function stop(run: RunState, invocation: Invocation, reason: Error | undefined): void {
  invocation.detach();
  if (reason && !run.isEvicted) run.journal.whenDurable(() => invocation.abort(reason));
  else if (reason) queueMicrotask(() => invocation.abort(reason));
}

/** Ends a checkpoint's present attempt, and its hold or wait on limits. */
export function giveBackAttempt(run: RunState, call: Call, reason?: Error): void {
  const { invocation, ticket } = call;
  call.invocation = undefined;
  call.ticket = undefined;
  if (invocation) stop(run, invocation, reason);
  releaseWhenQuiet(run, invocation, { ticket });
}

function stopBody(run: RunState, task: Task, reason: Error | undefined): void {
  if (task.body) stop(run, task.body, reason);
  if (!task.log) return;
  for (const call of task.log.openCheckpoints) {
    call.request = undefined;
    if (call.invocation)
      giveBackAttempt(run, call, reason ?? new PawlError('RUN_CANCELLED', `The ${task.label} has ended.`));
  }
}

function giveBackAllBut(run: RunState, task: Task, keeps: Holds, reason: Error | undefined): void {
  const { body, ticket, hasSlot, isQuarantined, isPlaced, alarm } = task;
  if (!keeps.body) {
    stopBody(run, task, reason);
    task.body = undefined;
  }
  if (!keeps.claims && (hasSlot || ticket || isPlaced || isQuarantined)) {
    task.ticket = undefined;
    task.hasSlot = false;
    task.isQuarantined = false;
    task.isPlaced = false;
    const map = isPlaced ? task.map : undefined;
    releaseWhenQuiet(run, hasSlot ? body : undefined, { ticket, hasSlot, isQuarantined, map });
  }
  if (!keeps.alarm && alarm) {
    task.alarm = undefined;
    run.alarms.clear(alarm);
  }
}

/** Gives back whatever the task's new state does not hold. `reason` is given when its body has not returned. */
export function giveBack(run: RunState, task: Task, reason?: Error): void {
  const progress = reason && task.body?.takeProgress();
  if (progress !== undefined) task.note({ progress });
  giveBackAllBut(run, task, HOLDS[task.state] ?? NOTHING, reason);
}

/** The body is entered again from its top when its wait is over. */
export function giveBackWaitingBody(run: RunState, from: Sender): void {
  const task = run.taskFrom(from);
  if (!task || task.state === 'executing') return;
  task.body?.park();
  giveBackAllBut(run, task, { ...(HOLDS[task.state] ?? NOTHING), body: false }, undefined);
}

/** For a run or an item that leaves memory. Its rows stay as they are, and so do the tickets that wait in the store. */
export function giveBackAll(run: RunState, task: Task, reason?: Error): void {
  giveBackAllBut(run, task, NOTHING, reason);
}
