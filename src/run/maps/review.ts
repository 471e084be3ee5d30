import { type Encoded, joinList } from '../../base/codec/format.js';
import type { Payload } from '../../store/values.js';
import { outputOf } from '../graph/outputs.js';
import type { RunState } from '../state.js';
import { placeQueuedItems } from '../steps/attempts.js';
import type { Task } from '../steps/task.js';
import { endTask, move, succeedTask } from '../steps/transitions.js';
import { reviewWindow } from './paging.js';

/** Outputs that are in hand go to the cache, as if they had just been read. */
function succeed(run: RunState, map: Task, outputs: readonly Encoded[] | undefined): void {
  if (outputs) {
    const whole = outputOf(run, map) as Payload;
    whole.text = joinList(outputs);
    run.host.payloads.hold({ values: [whole], isUrgent: true }).release();
  }
  succeedTask(run, map, null);
}

/** Brings a map in line with its items: places more of them, and ends when they all have. */
export function reviewMap(run: RunState, map: Task): void {
  const { items } = map;
  const window = items?.window;
  if (!items || map.state === 'blocked' || map.hasEnded || (window && window.stage !== 'open')) return;
  placeQueuedItems(run, map, items);
  const failed = items.firstFailed === undefined ? undefined : items.loaded.get(items.firstFailed);
  if (items.unended === 0 && (failed || items.firstFailed === undefined)) {
    if (failed) endTask(run, map, 'FAIL', { error: failed.error });
    else succeed(run, map, window?.inHand?.values);
    return;
  }
  if (window) reviewWindow(run, map, items, window);
  if (items.active > 0 && map.state === 'suspended') move(run, map, 'RUN_ITEMS');
  else if (items.active === 0 && map.state === 'executing' && !window?.isAsking) move(run, map, 'SUSPEND');
}
