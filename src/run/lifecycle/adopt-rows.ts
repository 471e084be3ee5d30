import { type CallRow, detailOf, isOwedUndo, placeOf, type StepRow } from '../../store/rows.js';
import type { Keeping } from '../../store/window.js';
import { keepFinishedCalls, voidCall } from '../calls/disarm.js';
import { CallLog } from '../calls/log.js';
import { addItem, addWindow, askStore } from '../maps/expand.js';
import type { Adoption, RunState } from '../state.js';
import type { Task } from '../steps/task.js';
import { announceStatus, recount } from '../steps/transitions.js';

// How the rows of one node pass from the run before to its retry.

function copyCalls(run: RunState, task: Task, rows: readonly CallRow[]): CallLog {
  const log = new CallLog(run.journal, task, rows);
  for (const call of log.all()) call.adopt();
  return log;
}

export function keep(run: RunState, task: Task, row: StepRow, { isFinal, withCalls }: Keeping): void {
  const calls = (withCalls || row.status !== 'succeeded') && run.adoption?.callsByPlace.get(placeOf(row));
  task.adopt(row);
  if (isFinal) task.note({ isKept: true });
  if (calls) copyCalls(run, task, calls);
  recount(run, task, 'blocked');
  if (task.map) return;
  announceStatus(run, task);
  run.unannounced.push(task);
}

/** For a task whose calls are as the run before left them. */
export function keepCalls(run: RunState, task: Task): void {
  const { log } = task;
  if (task.detail?.inherits) task.note({ inherits: undefined });
  if (!log) return;
  // The old children ended with their parent. Each call starts a retry of its own.
  for (const call of log.open) voidCall(run, log, call);
  keepFinishedCalls(run, task, log);
}

/** For a step or item that runs again with its key, and so is undone even if this run never reaches it. */
function resume(run: RunState, { callsByPlace }: Adoption, task: Task, row: StepRow): void {
  if (task.node.undo && isOwedUndo(row.attempts, { ...detailOf(row), isKept: false })) task.note({ hadBegun: true });
  const calls = callsByPlace.get(placeOf(row));
  if (!calls) return;
  task.log = copyCalls(run, task, calls);
  keepCalls(run, task);
}

/** For a step whose needs run again, so that it makes all its calls afresh. Its undo must still know of them. */
export function resumeWithVoidCalls(run: RunState, { callsByPlace }: Adoption, task: Task, row: StepRow): void {
  const log = copyCalls(run, task, callsByPlace.get(placeOf(row)) ?? []);
  for (const call of log.all()) {
    if (call.row.status === 'succeeded') call.change({ lastStatus: 'cancelled' });
    call.change({ passed: 0 });
    log.markVoid(call);
  }
  log.finished = [];
  task.log = log;
  task.note({ hadBegun: true });
}

function storeMap(map: Task, row: StepRow, { isFinal }: Keeping): void {
  if (isFinal || detailOf(row).hasKept) map.note({ hasKept: true });
  map.store();
}

/** False while its rows are being copied. */
export function adoptLargeMap(run: RunState, source: number, map: Task, row: StepRow, keeping: Keeping): boolean {
  const window = map.items?.window ?? addWindow(run, map, { stage: 'copying' });
  if (window.stage === 'open') {
    if (keeping.rows === 'all') keep(run, map, row, keeping);
    return true;
  }
  storeMap(map, row, keeping);
  askStore(run, window, () =>
    window.stage === 'copying' ? { kind: 'copy', source, ...keeping, after: window.last } : { kind: 'discard' },
  );
  return false;
}

export function adoptRows(
  run: RunState,
  adoption: Adoption,
  task: Task,
  rows: readonly StepRow[],
  keeping: Keeping,
): void {
  const [row, ...items] = rows as [StepRow, ...StepRow[]];
  for (const old of items) {
    const item = addItem(run, task, old.item);
    const isSettled = old.status === 'succeeded' && (keeping.rows === 'succeeded' || detailOf(old).isKept);
    if (keeping.rows === 'all' || isSettled) keep(run, item, old, keeping);
    else {
      item.storeInput(run.journal.stored(old.input, 'item', old));
      if (keeping.rows === 'succeeded') resume(run, adoption, item, old);
    }
  }
  if (keeping.rows === 'all') keep(run, task, row, keeping);
  else if (task.items) storeMap(task, row, keeping);
  else if (!task.isMap) resume(run, adoption, task, row);
}
