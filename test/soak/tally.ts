import { FEATURES, type Feature } from './features.js';

/** The rarest feature occurs in about one history of 200, so in this many none is missed by chance. */
const LONG_SOAK = 3000;

/** Of one batch. A failure ends its batch, which then counts as that one history. */
export interface Verdict {
  runs: number;
  faults?: Record<string, number>;
  features?: Partial<Record<Feature, number>>;
  failure?: { seed: number; message: string };
}

/** Of the batches whose seeds are from `seed` up to `nextSeed`. */
export interface Tally {
  seed: number;
  nextSeed: number;
  seconds: number;
  histories: number;
  faults: Record<string, number>;
  /** In how many histories each occurred. */
  features: Record<string, number>;
  failingSeeds: number[];
}

export function emptyTally(seed: number): Tally {
  return { seed, nextSeed: seed, seconds: 0, histories: 0, faults: {}, features: {}, failingSeeds: [] };
}

export function addTo(tally: Tally, { runs, faults = {}, features = {}, failure }: Verdict) {
  tally.nextSeed++;
  tally.histories += runs;
  for (const kind in faults) tally.faults[kind] = (tally.faults[kind] ?? 0) + faults[kind];
  for (const name of FEATURES) tally.features[name] = (tally.features[name] ?? 0) + (features[name] ?? 0);
  if (failure) tally.failingSeeds.push(failure.seed);
}

/** The features that a long soak has never seen, and so says nothing about. */
export const missedBy = ({ histories, features }: Tally) =>
  histories < LONG_SOAK ? [] : FEATURES.filter((name) => !features[name]);
