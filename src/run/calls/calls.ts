import { encodeThrown } from '../../base/codec/encode.js';
import { invalid, PawlError, quote } from '../../base/errors.js';
import { namesOf } from '../../limits/ticket-client.js';
import type { UnreadMessage } from '../../store/rows.js';
import type { CallRequest, CallSite, Place, Sender } from '../messages.js';
import type { Body } from '../ports.js';
import type { RunState } from '../state.js';
import type { Task } from '../steps/task.js';
import { failTask, move } from '../steps/transitions.js';
import { pursueCheckpoint } from './checkpoints.js';
import { hearOfChild, startChild } from './children.js';
import { clearAlarm, voidCall } from './disarm.js';
import { finishCall } from './finish.js';
import { type Call, CallLog } from './log.js';
import { applyNewSchemas, armReceive, receiveIfSent, setTerms, takeOverPayload } from './receives.js';

// What a run decides about durable calls. The body's side of them is in `execution`.

const MAX_CALLS_PER_STEP = 1_000_000;

/** Connects an open call, new or restored, to whatever will finish it. */
export function arm(run: RunState, task: Task, call: Call): void {
  const { kind, step, item, seq, wakeAt } = call.row;
  const due = { type: 'call-due', place: { step, item }, call: seq } as const;
  if (kind === 'checkpoint') pursueCheckpoint(run, task, call);
  else if (kind === 'child') {
    run.inbox.children.set(call.child as string, call);
    run.doubtHoldups();
  } else if (kind === 'sleep') {
    if ((wakeAt as number) <= run.now) finishCall(run, task, call, 'succeeded', null);
    else call.alarm = run.alarms.set(wakeAt as number, due);
  } else armReceive(run, task, call);
}

export function onCallDue(run: RunState, place: Place, seq: number): void {
  const task = run.taskAt(place) as Task;
  const call = task.log?.bySeq(seq) as Call;
  if (call.row.kind !== 'checkpoint') {
    finishCall(run, task, call, call.row.kind === 'sleep' ? 'succeeded' : 'expired', null);
    return;
  }
  clearAlarm(run, call);
  call.change({ wakeAt: null });
  pursueCheckpoint(run, task, call);
}

function open(run: RunState, task: Task, call: Call, request: CallRequest, isNew: boolean): void {
  task.log?.markOpen(call, request.kind);
  setTerms(run, call, request.kind === 'receive' ? request.terms : undefined);
  if (request.kind === 'checkpoint' || (request.kind === 'receive' && isNew && takeOverPayload(run, task, call)))
    return;
  const failure = request.kind === 'child' ? startChild(run, task, call, request) : undefined;
  if (failure) finishCall(run, task, call, 'failed', encodeThrown(failure.thrown, run.host.types));
  else if (request.kind !== 'receive' || !receiveIfSent(run, task, call)) {
    if (request.kind !== 'child') call.change({ wakeAt: request.until });
    arm(run, task, call);
  } else if (call.row.status === 'received') call.change({ wakeAt: request.until });
}

function mistakeIn(task: Task, log: CallLog, stored: Call | undefined, request: CallRequest): PawlError | undefined {
  if (!stored) {
    if (log.size < MAX_CALLS_PER_STEP) return undefined;
    return new PawlError('TOO_LARGE', `The ${task.label} has made ${MAX_CALLS_PER_STEP} durable calls, the limit.`);
  }
  const { name, kind, status } = stored.row;
  if (status === 'void' || kind === request.kind) return undefined;
  const remedy = 'Give the new call another name, or keep the old code under its own version.';
  return invalid(
    `Call ${quote(name)} in ${task.label} is now a ${request.kind}, but was stored as a ${kind}. ${remedy}`,
  );
}

export function makeCall(run: RunState, from: Sender, site: CallSite, request: CallRequest): void {
  const task = run.taskFrom(from);
  if (!task) return;
  task.log ??= new CallLog(run.journal, task, [], task.detail?.keptBelow);
  const { log } = task;
  if (task.ticket) log.stepHolds = namesOf(task.ticket);
  for (const earlier of site.passed.map((seq) => log.bySeq(seq)))
    if (earlier?.row.passed === 0) earlier.change({ passed: 1 });
  const stored = log.find(site.name, site.turn);
  const mistake = mistakeIn(task, log, stored, request);
  if (mistake) {
    run.journal.draft.effects.push(() => run.host.warn(mistake));
    failTask(run, task, mistake, mistake);
    return;
  }
  const call = stored ?? log.create(site.name, site.turn, request.kind);
  if (call.row.status === 'void') open(run, task, call, request, !stored);
  else if (request.kind === 'receive') applyNewSchemas(run, log, call, request);
  if (call.row.status === 'open' && request.kind === 'checkpoint') {
    call.request = request;
    pursueCheckpoint(run, task, call);
  }
}

/** The body has nothing left to be given. If its calls are all waiting, it gives back its slot and limits. */
export function suspendIfWaiting(run: RunState, from: Sender, learnt: number): void {
  const task = run.taskFrom(from);
  const log = task?.log;
  if (task) task.freshStretches = undefined;
  if (task?.state !== 'executing' || !log || learnt < log.finished.length) return;
  for (const call of log.openCheckpoints) if (call.invocation || call.ticket?.state === 'asked') return;
  // One that an earlier entry left, and this one has not made, must not keep waking the run or keep a grant.
  for (const call of log.openCheckpoints) if (!call.request && !call.alarm) voidCall(run, log, call);
  const spentMs = (task.body as Body).suspend() || undefined;
  if (spentMs !== task.detail?.spentMs) task.note({ spentMs });
  move(run, task, 'SUSPEND');
}

export function takeMessage(run: RunState, message: UnreadMessage): void {
  if (message.id === null) {
    run.doubtHoldups();
    hearOfChild(run, message);
    return;
  }
  run.inbox.add(message);
  for (const call of run.inbox.receivers(message.name))
    if (receiveIfSent(run, run.taskAt(call.row) as Task, call)) return;
  // An item that is outside its map's window may be waiting for it.
  for (const node of run.definition.maps) {
    const map = run.taskOf(node);
    if (!map.items?.window || map.hasEnded) continue;
    map.items.window.names.add(message.name);
    run.touchMap(map);
  }
}

export function takeMail(run: RunState, messages: readonly UnreadMessage[]): void {
  for (const message of messages) if (run.record.see(message.seq)) takeMessage(run, message);
}
