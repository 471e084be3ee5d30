import { callSync, mustBe } from '../base/checks.js';
import { encode } from '../base/codec/encode.js';
import type { Encoded } from '../base/codec/format.js';
import { PawlError } from '../base/errors.js';
import type { Callback } from '../definition/graph.js';
import { fillMap, schedule } from './attempts.js';
import { scopeOf } from './outputs.js';
import type { RunActor } from './run-actor.js';
import { Spread, Task } from './task.js';
import { endTask, move, succeedTask } from './transitions.js';

const MAX_ITEMS = 1_000_000;

export function addItem(map: Task, input: Encoded | null): Task {
  map.spread ??= new Spread();
  const item = new Task(map.node, map, map.spread.items.length);
  item.input = input;
  map.spread.items.push(item);
  map.spread.unended++;
  return item;
}

function listItems(run: RunActor, map: Task): Encoded[] {
  const what = `"items" of ${map.label}`;
  const items = callSync(what, map.node.items as Callback, scopeOf(run, map));
  if (!Array.isArray(items)) throw mustBe(`The result of ${what}`, 'an array', items);
  if (items.length > MAX_ITEMS) {
    const message = `The ${map.label} has ${items.length} items, and the limit is ${MAX_ITEMS}. Make each item a batch.`;
    throw new PawlError('TOO_LARGE', message);
  }
  return Array.from(items, (item, index) => encode(item, `Item ${index} of ${map.label}`, run.host.maxPayloadBytes));
}

/** Stores the items and queues them. Throws what `items` throws. A retry may have brought its items along. */
export function expandMap(run: RunActor, map: Task): void {
  if (!map.spread) for (const input of listItems(run, map)) addItem(map, input);
  map.startedAt = run.now;
  map.attempts = 1;
  if (!map.spread) {
    succeedTask(run, map, null);
    return;
  }
  move(run, map, 'ENTER');
  run.touchMap(map);
  const { draft } = run.journal;
  for (const item of map.spread.items) {
    draft.writeTask(item);
    if (item.phase !== 'ended') schedule(run, item);
  }
}

export function failMap(run: RunActor, map: Task, item: Task): void {
  map.error = item.error;
  endTask(run, map, 'FAIL');
}

/** Brings a map in line with its items: places more of them, and ends when they all have. */
export function reviewMap(run: RunActor, map: Task): void {
  const { spread } = map;
  if (!spread || map.status === 'pending' || map.phase === 'ended') return;
  fillMap(run, map, spread);
  if (spread.unended > 0) {
    if (spread.active > 0 !== (map.status === 'running')) move(run, map, spread.active > 0 ? 'ENTER' : 'WAIT');
    return;
  }
  spread.shared = undefined;
  const failed = map.node.settle ? undefined : spread.items.find((item) => item.status === 'failed');
  if (failed) failMap(run, map, failed);
  else succeedTask(run, map, null);
}
