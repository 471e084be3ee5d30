import type { Encoded } from '../base/codec/format.js';
import type { StepStatus } from '../base/status.js';

// What is stored of a map that is a window over its rows, and what its owner asks of the store.

export type ItemCounts = Partial<Record<StepStatus, number>>;

/**
 * - `storing`: its list is being stored. No item begins until all are.
 * - `discarding`: the rows of a list that was never stored whole are being deleted.
 * - `copying`: a retry is copying its rows from the run before.
 * - `listing`: it is a map's undo, and its rows are being made from that map's begun items.
 * - `surveying`: it was stored by format version 1, and its rows are being counted.
 * - `open`: all its rows are there, and counted.
 */
export type WindowStage = 'storing' | 'discarding' | 'copying' | 'listing' | 'surveying' | 'open';

/** In the `detail` of the map's own row. */
export interface StoredWindow {
  readonly stage: WindowStage;
  /** Once the map has ended, those that are unended here count as cancelled. */
  readonly counts: ItemCounts;
  /** The highest index that has a row. */
  readonly last: number;
  /** Every item up to this index has ended, is in the window, or waits in `pawl_item_wait`. */
  readonly cursor: number;
  /** The items in the window, as ranges of indexes with both ends. */
  readonly loaded: readonly (readonly [number, number])[];
  /** The size of the items' results. */
  readonly bytes: number;
  /** Grows whenever an item's status changes, which the counts may not show. Watchers in other processes go by it. */
  readonly revision: number;
}

/** The name of the wait that every item outside the window has. No message has it. */
export const TIMER = '';
/** The time of that wait for an item with no deadline. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** Why an item that has left the window must come back: at a deadline, or for a message since a time. */
export interface ItemWait {
  readonly item: number;
  readonly name: string;
  readonly at: number;
}

export interface Fetch {
  readonly kind: 'fetch';
  /** Up to `count` items that have not begun, with indexes in this range. */
  readonly fresh: {
    readonly after: number;
    readonly upTo: number;
    readonly count: number;
    /** Theirs, from the first index on, where the owner knows that their rows are as it stored them. */
    readonly inputs?: readonly Encoded[] | undefined;
  };
  /** Up to `count` items for each wait, the earliest first, whose time is no later than `by`. */
  readonly waits: readonly { readonly name: string; readonly by: number; readonly count: number }[];
  readonly items: readonly number[];
}

/** One commit's worth of work on a map's rows. Doing it twice is harmless. */
export type PageRequest =
  | Fetch
  /** The items themselves are in the change. */
  | { readonly kind: 'store' }
  | { readonly kind: 'discard' }
  | { readonly kind: 'survey'; readonly after: number }
  | ({ readonly kind: 'copy'; readonly after: number; readonly source: number } & Keeping)
  | { readonly kind: 'list'; readonly after: number; readonly undoes: string };

/** What a retry takes over from a node of the run before it. */
export interface Keeping {
  /**
   * The rows that stay as they are. Beside `succeeded` ones, the others run again with their finished calls. Beside those
   * that were `kept` from a run that succeeded, they run again from nothing.
   */
  readonly rows: 'all' | 'succeeded' | 'kept';
  /** They are from a run that succeeded. */
  readonly isFinal: boolean;
  /** An undo may want the calls of those that succeeded. The others' always come along, since a later retry may run them. */
  readonly withCalls: boolean;
}

export interface MapChange {
  readonly step: string;
  /** A page of its list: the inputs of the items from index `first` on. */
  readonly added: { readonly first: number; readonly inputs: readonly Encoded[] } | undefined;
  /** Items whose waits are over. */
  readonly woken: readonly number[];
  readonly waits: readonly ItemWait[];
  readonly request: PageRequest | undefined;
  /** The map has ended with items outside its window. They are cancelled in later commits, their children with `error`. */
  readonly sweep: { readonly error: Encoded | undefined } | undefined;
}

/** What a page of a survey or a copy found. */
export interface Tally {
  readonly counts: ItemCounts;
  readonly bytes: number;
  readonly last: number;
  readonly firstFailed: number | undefined;
}

export function toRanges(indexes: Iterable<number>): [number, number][] {
  const ranges: [number, number][] = [];
  for (const index of Int32Array.from(indexes).sort()) {
    const range = ranges.at(-1);
    if (range?.[1] === index - 1) range[1] = index;
    else ranges.push([index, index]);
  }
  return ranges;
}

export function fromRanges(ranges: StoredWindow['loaded']): number[] {
  return ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
}
