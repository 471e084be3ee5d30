import type { EndSignal, StepSignal, StepState } from '../../../machines/step.js';
import { encodeThrown } from '../../base/codec/encode.js';
import { stepEvent } from '../../base/events.js';
import { bytesOf, type Value } from '../../store/values.js';
import { voidCall } from '../calls/disarm.js';
import type { MapItems } from '../maps/items.js';
import { noteItemSuccess } from '../maps/suspicion.js';
import type { RunState } from '../state.js';
import { giveBack } from './holdings.js';
import type { Task, TaskResult } from './task.js';

// How a task changes state, and what the run notes of that. Every route to an end comes through here.

const NO_RESULT: TaskResult = {};

const isActive = (state: StepState): boolean => state === 'executing' || state === 'ready' || state === 'asking';

function recountItem(item: Task, map: Task, items: MapItems<Task>): void {
  const { status, state } = item;
  const { counts, window } = items;
  const standing = status === 'pending' && item.isPlaced ? 'placed' : status;
  if (standing !== item.countedAs) {
    counts[item.countedAs]--;
    counts[standing]++;
    item.countedAs = standing;
    if (window && status !== 'pending') {
      window.revision++;
      map.store();
    }
  }
  if (status === 'failed' && !item.node.settle && item.item < (items.firstFailed ?? Infinity)) {
    if (window) items.loaded.delete(items.firstFailed as number);
    items.firstFailed = item.item;
  }
  if (!window) return;
  if (window.resting.size > 0) window.resting.delete(item);
  if (state === 'suspended' || state === 'back-off') window.paused.push(item);
  else if (item.hasEnded && item.item !== items.firstFailed) items.loaded.delete(item.item);
}

/** Brings the counts of the run and of the task's map in line with its state. */
export function recount(run: RunState, task: Task, from: StepState): void {
  if (task.isMap) return;
  const { state, map } = task;
  const active = Number(isActive(state)) - Number(isActive(from));
  const executing = Number(state === 'executing') - Number(from === 'executing');
  run.active += active;
  run.executing += executing;
  if (!map) return;
  const items = map.items as MapItems<Task>;
  items.active += active;
  items.executing += executing;
  recountItem(task, map, items);
  run.touchMap(map);
}

export function announceStatus(run: RunState, task: Task): void {
  run.journal.draft.events.push(stepEvent(run.row, task, task.status, run.now));
}

/** `reason` is given when this gives up a body that has not returned. */
export function move(run: RunState, task: Task, signal: Exclude<StepSignal, EndSignal>, reason?: Error): void {
  const from = task.state;
  if (task.send(signal)) announceStatus(run, task);
  giveBack(run, task, reason);
  recount(run, task, from);
}

/** Cancels the items that are in memory, and leaves the others to a sweep. */
function endItems(run: RunState, items: MapItems<Task>, reason: Error | undefined): void {
  items.shared = undefined;
  if (items.unended > 0) for (const item of items.loaded.values()) cancelTask(run, item, reason);
  const { window } = items;
  if (!window) return;
  if (window.alarm) run.alarms.clear(window.alarm);
  window.dropList();
  if (items.unended > 0 || window.stage !== 'open') window.sweep(run.childError);
}

function noteItemEnd({ item, state, output, error }: Task, map: Task): void {
  const window = map.items?.window;
  if (window) window.bytes += bytesOf(output ?? error ?? '');
  window?.inHand?.end(item, state === 'succeeded' && !map.node.settle ? (output ?? '') : undefined);
  if (state === 'succeeded') noteItemSuccess(map);
}

export function endTask(run: RunState, task: Task, signal: EndSignal, result = NO_RESULT, reason?: Error): void {
  if (task.items) endItems(run, task.items, reason);
  const from = task.state;
  task.end(signal, result, run.now);
  announceStatus(run, task);
  giveBack(run, task, reason);
  recount(run, task, from);
  if (task.log) {
    for (const call of task.log.open) {
      if (call.child !== null) run.journal.draft.outbound.orphans.push({ id: call.child, error: run.childError });
      voidCall(run, task.log, call);
    }
    task.log = undefined;
  }
  if (task.map) noteItemEnd(task, task.map);
  else run.unannounced.push(task);
  if (signal !== 'SUCCEED') run.noteSetback(task);
}

export function succeedTask(run: RunState, task: Task, output: Value | null): void {
  endTask(run, task, 'SUCCEED', { output });
}

export function failTask(run: RunState, task: Task, thrown: unknown, reason?: Error): void {
  endTask(run, task, 'FAIL', { error: encodeThrown(thrown, run.host.types) }, reason);
}

export function cancelTask(run: RunState, task: Task, reason: Error | undefined): void {
  if (!task.hasEnded) endTask(run, task, 'CANCEL', NO_RESULT, reason);
}
