import { groupBy } from '../base/collections.js';
import { stepEvent } from '../base/events.js';
import { isRace } from '../definition/graph.js';
import { type CallRow, type LoadedRun, NO_ITEM, placeOf, type StepRow } from '../store/rows.js';
import { keepFinishedCalls } from './attempts.js';
import { CallLog } from './call-log.js';
import { arrivalOf, isWanted } from './graph-walk.js';
import { addItem } from './maps.js';
import type { RunActor } from './run-actor.js';
import type { Spread, Task } from './task.js';
import { endTask, failTask, voidCall } from './transitions.js';

// The first decision of a retry: it takes over the finished work of the run before it.

function keep(run: RunActor, task: Task, row: StepRow): void {
  task.restore(row);
  task.phase = 'ended';
  if (task.map) {
    (task.map.spread as Spread).unended--;
    return;
  }
  const { draft } = run.journal;
  for (const each of [task, ...(task.spread?.items ?? [])]) draft.writeTask(each);
  draft.events.push(stepEvent(run.row, task, task.status, run.now));
  run.unannounced.push(task);
}

function keepCalls(run: RunActor, task: Task, rows: readonly CallRow[] | undefined): void {
  if (!rows) return;
  task.log = new CallLog(task, rows);
  // The old children ended with their parent. Each call starts a retry of its own.
  for (const call of task.log.open) voidCall(run, call);
  keepFinishedCalls(run, task, task.log);
  for (const call of task.log.all()) run.journal.draft.writeCall(call);
  run.journal.draft.writeTask(task);
}

/** Ends a node whose needs are all kept if it is not to run. True if it did. */
function endIfUnwanted(run: RunActor, task: Task): boolean {
  const isUnmet = task.node.needs.filter((edge) => arrivalOf(run.taskOf(edge.node).status, edge.mode) !== 'met');
  const isSkipped = isRace(task.node)
    ? task.node.needs.length - isUnmet.length < task.node.required
    : isUnmet.length > 0;
  try {
    if (!isSkipped && isWanted(run, task)) return false;
  } catch (error) {
    failTask(run, task, error);
    return true;
  }
  endTask(run, task, 'SKIP');
  return true;
}

export function adopt(run: RunActor, previous: NonNullable<LoadedRun['previous']>): void {
  const rowsByStep = groupBy(
    previous.steps.toSorted((a, b) => a.item - b.item),
    (row) => row.step,
  );
  const callsByPlace = groupBy(previous.calls, placeOf);
  const kept = new Set<Task>();

  for (const task of run.tasks) {
    const { node } = task;
    const [row, ...items] = rowsByStep.get(node.name) ?? [];
    if (row?.item !== NO_ITEM || previous.kinds.get(node.name) !== node.kind) continue;
    const needs = node.needs.map((edge) => run.taskOf(edge.node));

    if (isRace(node) && row.status === 'succeeded') {
      // A race depends on its winners only.
      const winners = needs.filter((need) => {
        const old = rowsByStep.get(need.step)?.[0];
        return old?.status === 'succeeded' && (old.endedAt as number) <= (row.endedAt as number);
      });
      if (winners.length < node.required || !winners.every((winner) => kept.has(winner))) continue;
    } else if (!needs.every((need) => kept.has(need))) continue;

    if (row.status === 'skipped') {
      // A node that is skipped again leaves its consumers with what they had.
      if (endIfUnwanted(run, task) && task.status === 'skipped') kept.add(task);
      continue;
    }
    const isWhole = row.status === 'succeeded' && (node.settle || items.every((item) => item.status === 'succeeded'));
    // Decided before any item is adopted, or a map that is now skipped would leave items that never end.
    if (!isWhole && items.length > 0 && endIfUnwanted(run, task)) continue;
    for (const old of items) {
      const item = addItem(task, old.input);
      if (isWhole || old.status === 'succeeded') keep(run, item, old);
      else keepCalls(run, item, callsByPlace.get(placeOf(old)));
    }
    if (isWhole) {
      keep(run, task, row);
      kept.add(task);
    } else keepCalls(run, task, callsByPlace.get(placeOf(row)));
  }
}
