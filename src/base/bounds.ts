import { getHeapStatistics } from 'node:v8';

/** How much of a run's data is in memory, or in one commit, at a time. None of them changes an outcome. */
export interface Bounds {
  /** A map with more items than this is a window over its rows. */
  windowItems: number;
  /** How many items one commit stores, copies or looks through. It cancels a quarter as many. */
  pageItems: number;
  /** The payloads of one such commit, and of one read. A larger payload goes alone. */
  pageBytes: number;
  /** A payload up to this size is loaded with its row, and stays in memory with it. */
  inlineBytes: number;
  /** For the inputs and outputs of large maps that one runtime keeps, to spare reading them back. */
  inHandBytes: number;
  /** Code that needs this many bytes of payloads waits for room in the budget. */
  heavyBytes: number;
  /** For the payloads that one runtime's bodies are using, and those that await their commit. */
  heldBytes: number;
  /** For payloads that are stored and not in use. */
  cachedBytes: number;
  /** When the line for room has not moved for this long, some may go beyond the budget. */
  stallMs: number;
  /** They do so only while the whole heap stays below this. */
  ceilingBytes: number;
}

const KIB = 1024;
const { heap_size_limit: statedLimit } = getHeapStatistics();
/** From Node 24 on, the stated limit has up to this much more for young objects, where no payload stays. */
const MORE_FOR_THE_YOUNG = Number.parseInt(process.versions.node, 10) >= 24 ? 144 * KIB * KIB : 0;
// A small machine gets less for them, so the limit keeps at least the share that it has with 48 MB of old space.
const HEAP_LIMIT = Math.max(statedLimit - MORE_FOR_THE_YOUNG, 0.4 * statedLimit);
// Parsed, a payload takes several times its size.
const SHARE_OF_HEAP = Math.floor(HEAP_LIMIT / 16);

export const BOUNDS: Bounds = {
  windowItems: 256,
  pageItems: 2000,
  pageBytes: 2048 * KIB,
  inlineBytes: KIB,
  inHandBytes: 2048 * KIB,
  heavyBytes: 64 * KIB,
  heldBytes: SHARE_OF_HEAP,
  cachedBytes: Math.min(SHARE_OF_HEAP / 2, 32 * KIB * KIB),
  stallMs: 5000,
  ceilingBytes: HEAP_LIMIT / 2,
};

/** So small that a workflow of a few items and short values takes every path that a huge one does. */
export const TINY_BOUNDS: Bounds = {
  windowItems: 2,
  pageItems: 2,
  pageBytes: 64,
  inlineBytes: 4,
  inHandBytes: 160,
  heavyBytes: 16,
  heldBytes: 4 * KIB,
  cachedBytes: 16,
  stallMs: BOUNDS.stallMs,
  // So that no simulated history depends on the real heap.
  ceilingBytes: 0,
};
