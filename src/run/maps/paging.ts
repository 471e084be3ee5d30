import { earliest } from '../../base/collections.js';
import { messageNamesOf } from '../../store/receive-terms.js';
import { NO_ITEM } from '../../store/rows.js';
import { type Fetch, type ItemWait, NEVER, TIMER } from '../../store/window.js';
import { disarm } from '../calls/disarm.js';
import type { RunState } from '../state.js';
import { giveBackAll } from '../steps/holdings.js';
import type { Task } from '../steps/task.js';
import { askStore } from './expand.js';
import type { MapItems } from './items.js';
import type { Window } from './window.js';

// Which of a large map's items are in memory. An item leaves when it ends or only waits, and comes back when it is due.

type Items = MapItems<Task>;

/**
 * One whose checkpoint is in line for a limit stays, since the grant must find it. So does one whose receive is
 * overdue: that expires only after the next commit, by which time other such items would have pushed it out again.
 */
function onlyWaits({ state, log }: Task, now: number): boolean {
  if (state !== 'suspended' && state !== 'back-off') return false;
  for (const call of log?.openCheckpoints ?? []) if (call.ticket) return false;
  for (const call of log?.open ?? []) if (call.held || call.isOverdueReceive(now)) return false;
  return true;
}

function putOut(run: RunState, map: Task, window: Window<Task>, task: Task): void {
  const { item } = task;
  const names = new Set<string>();
  let deadline = task.alarm?.at ?? null;
  task.body?.park();
  giveBackAll(run, task);
  for (const call of task.log?.open ?? []) {
    deadline = earliest(deadline, call.alarm?.at);
    if (call.row.kind === 'receive') for (const name of messageNamesOf(call.row)) names.add(name);
    disarm(run, call);
  }
  const waits = Array.from(names, (name): ItemWait => ({ item, name, at: run.now }));
  window.noteLeft([{ item, name: TIMER, at: deadline ?? NEVER }, ...waits]);
  window.noteDeadline(deadline);
  window.resting.delete(task);
  map.items?.loaded.delete(item);
  map.store();
}

/** Leaves at most `kept` of the items that only wait in memory. */
export function putOutResting(run: RunState, map: Task, window: Window<Task>, kept: number): void {
  for (const item of window.paused.splice(0)) if (onlyWaits(item, run.now)) window.resting.add(item);
  for (const item of window.resting) {
    if (window.resting.size <= kept) return;
    putOut(run, map, window, item);
  }
}

/** Enough to fill every slot, so that none stays empty while the next items are read. */
function sizeOf({ host }: RunState): number {
  return Math.max(host.bounds.windowItems, host.pool.size);
}

/** Items that have begun have room of their own, so that those that have not cannot keep them out. */
function roomIn(run: RunState, map: Task, items: Items, window: Window<Task>): { fresh: number; woken: number } {
  const inLine = items.loaded.size - items.executing - window.resting.size - Number(items.firstFailed !== undefined);
  const fresh = items.fresh.size + items.counts.placed;
  const mayBegin = window.cursor < window.last ? map.node.maxInFlight - items.inFlight - items.fresh.size : 0;
  const hasWaiters = items.counts.waiting + items.counts.running > 0;
  return {
    fresh: Math.max(0, Math.min(sizeOf(run) - inLine, mayBegin)),
    woken: hasWaiters || window.childEnds.size > 0 ? Math.max(0, sizeOf(run) - inLine + fresh) : 0,
  };
}

const isDue = (run: RunState, { deadline }: Window<Task>): boolean => deadline !== null && deadline <= run.now;
const lacksFailure = ({ firstFailed, loaded }: Items): boolean => firstFailed !== undefined && !loaded.has(firstFailed);

function toFetch(run: RunState, map: Task, items: Items, window: Window<Task>): Fetch {
  const room = roomIn(run, map, items, window);
  const fresh = {
    after: window.cursor,
    upTo: window.cursor + room.fresh + run.host.bounds.pageItems,
    count: room.fresh,
    inputs: window.inHand?.values?.slice(window.cursor + 1, window.cursor + 1 + room.fresh),
  };
  const named = lacksFailure(items) ? [items.firstFailed as number] : [];
  const waits: Fetch['waits'][number][] = [];
  let left = room.woken;
  for (const item of window.childEnds.keys()) {
    if (left === 0) break;
    named.push(item);
    left--;
  }
  for (const name of window.names) {
    if (left === 0) break;
    const count = Math.min(run.inbox.unreadCount(name), left);
    if (count > 0) waits.push({ name, by: NEVER, count });
    window.names.delete(name);
    // A name that no item waits for uses no room, so each name takes a turn of its own.
    left -= Math.min(count, 1);
  }
  if (left > 0 && isDue(run, window)) waits.push({ name: TIMER, by: run.now, count: left });
  return { kind: 'fetch', fresh, waits, items: named };
}

function fetchIfWanted(run: RunState, map: Task, items: Items, window: Window<Task>): void {
  const room = roomIn(run, map, items, window);
  const hasNews = window.names.size > 0 || window.childEnds.size > 0 || isDue(run, window);
  if (room.fresh > 0 || (room.woken > 0 && hasNews) || lacksFailure(items)) {
    askStore(run, window, () => toFetch(run, map, items, window));
  }
}

export function noteItemsDue(run: RunState, step: string): void {
  const map = run.taskAt({ step, item: NO_ITEM }) as Task;
  if (map.items?.window) map.items.window.alarm = undefined;
  run.touchMap(map);
}

/** Lets items out, asks for those that should come in, and watches the next deadline among the rest. */
export function reviewWindow(run: RunState, map: Task, items: Items, window: Window<Task>): void {
  if (window.paused.length + window.resting.size > 0) putOutResting(run, map, window, sizeOf(run));
  if (!window.isAsking) fetchIfWanted(run, map, items, window);
  const at = isDue(run, window) ? null : window.deadline;
  if (at === (window.alarm?.at ?? null)) return;
  if (window.alarm) run.alarms.clear(window.alarm);
  window.alarm = at === null ? undefined : run.alarms.set(at, { type: 'items-due', step: map.step });
}
