import type { Encoded } from '../base/codec/format.js';
import { groupBy } from '../base/collections.js';
import type { StepStatus } from '../base/status.js';
import { pack, unpack } from './packing.js';
import type { ResultRow, RunEnding } from './rows.js';
import { query, type Work } from './sql.js';
import { stubbed } from './tables.js';
import { type Address, outcomeValue, type Payload } from './values.js';

// Reads the payloads that were left in the store when their rows were loaded.

type Lookup = Omit<Address, 'kind'> & { at: number; run: number };

const lookUp = (column: string, from: string) =>
  query<{ at: number; text: string | null }, Lookup>(`SELECT #at AS at, ${column} AS text FROM ${from}`);

const PLACE = 'run = #run AND step = $step AND item = #item';
const selectRunInput = lookUp('input', 'pawl_run WHERE key = #run');
const selectRunOutput = lookUp('output', 'pawl_run WHERE key = #run');
const selectItemInput = lookUp('input', `pawl_step WHERE ${PLACE}`);
const selectOutput = lookUp('output', `pawl_step WHERE ${PLACE}`);
const selectCallValue = lookUp('value', `pawl_call WHERE ${PLACE} AND seq = #seq`);
const selectMessage = lookUp('payload', 'pawl_message WHERE run = #run AND seq = #seq');

const LOOKUPS = {
  input: selectRunInput,
  result: selectRunOutput,
  item: selectItemInput,
  output: selectOutput,
  call: selectCallValue,
  message: selectMessage,
  child: selectMessage,
};

export type Locator = Pick<Payload, 'run' | 'address'>;

export function isWholeMap({ address }: Locator): boolean {
  return address.kind === 'items' || address.kind === 'outcomes';
}

/** In the order asked; undefined for one that is gone. Whole maps are read by `mapOutputs`. */
export function* payloads(wanted: readonly Locator[]): Work<(Encoded | undefined)[]> {
  const texts = new Array<Encoded | undefined>(wanted.length).fill(undefined);
  const lookups = wanted.map(({ run, address }, at) => ({ ...address, run: run.key, at }));
  for (const [kind, alike] of groupBy(lookups, (lookup) => lookup.kind)) {
    for (const { at, text } of yield* LOOKUPS[kind as keyof typeof LOOKUPS](alike)) {
      if (text !== null) texts[at] = kind === 'child' ? ((JSON.parse(text) as RunEnding).output ?? '') : text;
    }
  }
  return texts;
}

const selectLightResults = query<ResultRow, { id: string; inline: number }>(`
  SELECT key, id, status, failed_step AS "failedStep", error, ${stubbed('output')}
  FROM pawl_run WHERE app = {app} AND id = $id`);

/** As `results`, but an output that takes more than its share of `bytes` is a stub. */
export function lightResults({ ids, bytes }: { ids: readonly string[]; bytes: number }): Work<ResultRow[]> {
  const inline = Math.floor(bytes / ids.length);
  return selectLightResults(ids.map((id) => ({ id, inline })));
}

type ItemsPage = { run: number; step: string; after: number; limit: number };

const selectPage = (columns: readonly string[]) =>
  query<{ packed: string | null }, ItemsPage>(`
    SELECT ${pack(columns)} FROM (
      SELECT ${columns.join(', ')} FROM pawl_step WHERE run = #run AND step = $step AND item > #after
      ORDER BY item LIMIT #limit) AS page`);
const selectOutputs = selectPage(['item', 'output']);
const selectOutcomes = selectPage(['item', 'output', 'status', 'error']);

const selectRun = query<{ key: number }, ItemsPage>('SELECT key FROM pawl_run WHERE key = #run');

export interface OutputsPage {
  readonly parts: Encoded[];
  /** Undefined on the last page. */
  readonly last: number | undefined;
  /** The run has been pruned, so the pages so far may lack items. */
  readonly isGone: boolean;
}

/** A page of the results of an ended map's items. */
export function* mapOutputs({ map, after, limit }: { map: Locator; after: number; limit: number }): Work<OutputsPage> {
  const page = [{ run: map.run.key, step: map.address.step, after, limit }];
  const isSettled = map.address.kind === 'outcomes';
  const [found] = yield* (isSettled ? selectOutcomes : selectOutputs)(page);
  const cells = unpack(found?.packed ?? null);
  const width = isSettled ? 4 : 2;
  const last = cells.length < limit * width ? undefined : Number(cells.at(-width));
  // A prune deletes the run before its items, so one that is there after the last page had them all.
  const isGone = last === undefined && (yield* selectRun(page)).length === 0;
  const parts: Encoded[] = [];
  for (let at = 1; at < cells.length; at += width) {
    const output = cells[at] as Encoded;
    parts.push(
      isSettled ? (outcomeValue(cells[at + 1] as StepStatus, output, cells[at + 2] ?? null) as Encoded) : output,
    );
  }
  return { parts, last, isGone };
}
