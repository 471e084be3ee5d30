import { callSync, mustBe } from '../../base/checks.js';
import { encode } from '../../base/codec/encode.js';
import type { Encoded } from '../../base/codec/format.js';
import { PawlError } from '../../base/errors.js';
import type { Callback } from '../../definition/graph.js';
import type { StoredWindow } from '../../store/window.js';
import { scopeOf, scopeValues } from '../graph/outputs.js';
import type { RunState } from '../state.js';
import { schedule } from '../steps/attempts.js';
import { Task } from '../steps/task.js';
import { move, succeedTask } from '../steps/transitions.js';
import { InHand } from './in-hand.js';
import { MapItems } from './items.js';
import { Window } from './window.js';

// From a map's `items` to its rows.

const MAX_ITEMS = 1_000_000;

/** Brings an item into memory. A window has counted it already. */
export function addItem(run: RunState, map: Task, index: number): Task {
  map.items ??= new MapItems();
  const item = new Task(run.journal, map.node, map, index);
  map.items.loaded.set(index, item);
  if (!map.items.window) map.items.counts.pending++;
  return item;
}

/** Makes the map a large one, with no item in memory. */
export function addWindow(
  run: RunState,
  map: Task,
  stored: Partial<StoredWindow> & Pick<StoredWindow, 'stage'>,
): Window<Task> {
  const window = new Window<Task>(run.journal, map.step, stored);
  map.items = new MapItems();
  map.items.window = window;
  map.items.addCounts(stored.counts ?? {});
  if (!map.hasEnded) run.record.page();
  return window;
}

/** The run stays loaded until the store has answered. */
export function askStore(run: RunState, window: Window<Task>, ...request: Parameters<Window<Task>['ask']>): void {
  run.awaited++;
  window.ask(...request);
}

function listItems(run: RunState, map: Task): readonly unknown[] {
  const what = `"items" of ${map.label}`;
  const items = callSync(what, map.node.items as Callback, scopeOf(run, map));
  if (!Array.isArray(items)) throw mustBe(`The result of ${what}`, 'an array', items);
  if (items.length <= MAX_ITEMS) return items;
  const message = `The ${map.label} has ${items.length} items, and the limit is ${MAX_ITEMS}. Make each item a batch.`;
  throw new PawlError('TOO_LARGE', message);
}

function encodePage({ host }: RunState, map: Task, list: readonly unknown[], first: number): Encoded[] {
  const inputs: Encoded[] = [];
  const end = Math.min(list.length, first + host.bounds.pageItems);
  const { label } = map;
  for (let index = first, bytes = 0; index < end && bytes < host.bounds.pageBytes; index++) {
    const input = encode(list[index], `Item ${index} of ${label}`, host.maxPayloadBytes, host.types);
    inputs.push(input);
    bytes += input.length;
  }
  return inputs;
}

/** All its items are stored, or will be in this commit. */
export function beginItems(run: RunState, map: Task): void {
  map.beginAttempt(run.now);
  if (!map.items) {
    succeedTask(run, map, null);
    return;
  }
  move(run, map, 'RUN_ITEMS');
  run.touchMap(map);
  for (const item of map.items.loaded.values()) if (!item.hasEnded) schedule(run, item);
}

/** Stores the next page of a large map's list. Throws for an item that cannot be stored. */
export function storePage(run: RunState, map: Task, window: Window<Task>, encoded?: readonly Encoded[]): void {
  const list = window.list?.items ?? [];
  const inputs = encoded ?? encodePage(run, map, list, window.last + 1);
  map.store();
  window.add(inputs);
  map.items?.addCounts({ pending: inputs.length });
  if (window.last + 1 < list.length) {
    askStore(run, window, () => ({ kind: 'store' }));
    return;
  }
  window.endList();
  window.stage = 'open';
  beginItems(run, map);
}

/** Stores the items and queues them. Throws what `items` throws. A retry may have brought its items along. */
export function expandMap(run: RunState, map: Task): void {
  const { bounds, payloads } = run.host;
  const list = map.items ? [] : listItems(run, map);
  const inputs = encodePage(run, map, list, 0);
  if (inputs.length === list.length && list.length <= bounds.windowItems) {
    for (const [index, input] of inputs.entries()) addItem(run, map, index).storeInput(input);
    beginItems(run, map);
    return;
  }
  const window = addWindow(run, map, { stage: 'storing' });
  window.list = { items: list.slice(), hold: payloads.hold({ values: scopeValues(run, map), isUrgent: true }) };
  window.inHand = new InHand(run.host);
  storePage(run, map, window, inputs);
}
