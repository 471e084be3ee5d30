import { cleanUp } from '../clean-up/clean-up.js';
import { announceEnd } from '../graph/walk.js';
import { reviewMap } from '../maps/review.js';
import type { RunState } from '../state.js';
import { dispatch } from '../steps/dispatch.js';
import { beginToCleanUp } from './begin.js';
import { conclude, failFast } from './end.js';
import { isBusy, park, stopLingering } from './leave.js';
import { onIdle } from './lingering.js';

// The second half of every decision: whatever a rule has changed is followed to its consequences.

/** Without recursion, so that a graph may be of any depth. */
function propagate(run: RunState): void {
  do {
    for (let task = run.unannounced.shift(); task; task = run.unannounced.shift()) announceEnd(run, task);
    const maps = run.touchedMaps;
    if (!maps) return;
    for (let map = maps.shift(); map; map = maps.shift()) {
      reviewMap(run, map);
      map.isTouched = false;
    }
  } while (run.unannounced.size > 0);
}

/** A large map is running while its first items are read, and none of them is active yet. */
function hasWorkUnderWay(run: RunState): boolean {
  if (run.active > 0) return true;
  return run.awaited > 0 && run.definition.maps.some((node) => run.taskOf(node).state === 'executing');
}

function advance(run: RunState): void {
  do {
    propagate(run);
    if (!run.record.decision) (run.unendedNodes === 0 ? conclude : failFast)(run);
    if (run.record.decision && !run.isGone) cleanUp(run);
    if (run.isGone) return;
    if (run.row.status === 'waiting' && hasWorkUnderWay(run)) run.record.send('RESUME', run.now);
    dispatch(run);
  } while (run.unannounced.size > 0 || run.touchedMaps?.size);
  if (run.row.status === 'running' && !isBusy(run)) run.record.send('WAIT', run.now);
}

export function settle(run: RunState): void {
  if (!run.isGone && run.record.decision) beginToCleanUp(run);
  if (!run.isGone && run.row.startedAt !== null && !run.adoption) advance(run);
  if (run.isGone) return;
  if (run.isLeaving && run.executing === 0 && !run.entrants) park(run);
  else if (isBusy(run)) stopLingering(run);
  else onIdle(run);
}

/** Its input is being parsed, or the store has yet to give it payloads, items or an answer about limits. */
function isAboutToExecute(run: RunState): boolean {
  if (run.executing > 0 || run.entrants || run.isGone || !isBusy(run)) return false;
  return run.row.startedAt === null || (!run.isAwaitingSlot && (run.awaited > 0 || run.journal.isAsking));
}

/** A run that is about to execute keeps one slot, or this process would go on taking runs that it has no room for. */
export function returnSpareSlots(run: RunState): void {
  const { pool } = run.host;
  const kept = isAboutToExecute(run) ? 1 : 0;
  if (run.spareSlots < kept && pool.tryTake()) run.spareSlots++;
  for (; run.spareSlots > kept; run.spareSlots--) pool.release();
}
