import { groupBy, indexBy } from '../../../base/collections.js';
import { isFinal } from '../../../base/status.js';
import type { Page } from '../../contract.js';
import { pack, unpack } from '../../packing.js';
import type { StepRow } from '../../rows.js';
import { query, type Work } from '../../sql.js';
import { stubbed } from '../../tables.js';
import { type Fetch, TIMER } from '../../window.js';
import type { Transaction } from '../transaction.js';
import { callsAt, type ItemKey, type MapKey, nextDeadline, OF_MAP, stepsAt, storedWait } from './rows.js';

const selectFresh = query<MapKey & { packed: string | null }, MapKey & Fetch['fresh'] & { inline: number }>(`
  SELECT #run AS run, $step AS step, ${pack(['item', 'detail', 'input'])} FROM (
    SELECT item, detail, ${stubbed('input')} FROM pawl_step
    WHERE ${OF_MAP} AND item > #after AND item <= #upTo AND status = 'pending' ORDER BY item LIMIT #count) AS page`);

function pendingRow({ run, step }: MapKey, item: number, detail: string | null, input: string): StepRow {
  return {
    run,
    step,
    item,
    status: 'pending',
    attempts: 0,
    startedAt: null,
    endedAt: null,
    detail,
    error: null,
    output: null,
    input,
  };
}

function toPendingRows(page: MapKey & { packed: string | null }): StepRow[] {
  const cells = unpack(page.packed);
  const rows: StepRow[] = [];
  for (let at = 0; at < cells.length; at += 3) {
    rows.push(pendingRow(page, Number(cells[at]), cells[at + 1] || null, cells[at + 2] as string));
  }
  return rows;
}

const selectWaiters = query<ItemKey & { name: string }, MapKey & Fetch['waits'][number]>(`
  SELECT run, step, item, name FROM pawl_item_wait WHERE ${OF_MAP} AND name = $name AND at <= #by
  ORDER BY at, item LIMIT #count`);

const keyOf = ({ run, step }: MapKey): string => `${run} ${step}`;

/** Reads the items that are to enter each map's window. The owner's next change records that they have. */
export function* fetchItems({ bounds }: Transaction, fetches: readonly (MapKey & Fetch)[]): Work<Page[]> {
  const inline = bounds.inlineBytes;
  const pages = yield* selectFresh(
    fetches.flatMap(({ run, step, fresh }) =>
      fresh.count > 0 && !fresh.inputs ? [{ run, step, inline, ...fresh }] : [],
    ),
  );
  const fresh = new Map(pages.map((page) => [keyOf(page), toPendingRows(page)]));
  for (const map of fetches) {
    const { after, inputs } = map.fresh;
    if (inputs)
      fresh.set(
        keyOf(map),
        inputs.map((input, at) => pendingRow(map, after + 1 + at, null, input)),
      );
  }
  const waiters = yield* selectWaiters(
    fetches.flatMap(({ run, step, waits }) => waits.map((wait) => ({ run, step, ...storedWait(wait) }))),
  );
  const named = fetches.flatMap(({ run, step, items }) => items.map((item) => ({ run, step, item })));
  const wanted = indexBy([...waiters, ...named], (key) => `${key.item} ${keyOf(key)}`);
  const woken = yield* stepsAt(Array.from(wanted.values(), (key) => ({ ...key, inline })));
  // An item that has not begun has calls only if a retry brought them along, which its detail says.
  const withCalls = [
    ...[...fresh.values()].flatMap((rows) => rows.filter(({ detail }) => detail !== null)),
    ...woken.filter(({ status }) => !isFinal(status)),
  ];
  const calls = groupBy(yield* callsAt(withCalls.map(({ run, step, item }) => ({ run, step, item, inline }))), keyOf);

  const due = groupBy(
    waiters.filter(({ name }) => name === TIMER),
    keyOf,
  );
  const timed = fetches.filter(({ waits }) => waits.some(({ name }) => name === TIMER));
  const deadlines = indexBy(
    yield* nextDeadline(timed.map((map) => ({ ...map, skip: due.get(keyOf(map))?.length ?? 0 }))),
    keyOf,
  );
  const wokenByMap = groupBy(woken, keyOf);
  return fetches.map(keyOf).map((key) => ({
    kind: 'fetch',
    fresh: fresh.get(key) ?? [],
    woken: wokenByMap.get(key) ?? [],
    calls: calls.get(key) ?? [],
    deadline: deadlines.get(key)?.at ?? null,
  }));
}
