import type { Sim } from 'pawl/testing';
import { BOUNDS, TINY_BOUNDS } from '../../src/base/bounds.js';
import type { Backstage } from '../../src/testing/simulation/history.js';
import { simulateWithin } from '../../src/testing/simulation/simulate.js';
import { type Dice, diceOf } from './dice.js';
import type { Feature, Saw } from './features.js';

/** A huge map of small values, whose pages come with no wait for a payload between them. */
const TINY_WINDOW = { ...BOUNDS, windowItems: 2, pageItems: 3 };
/** Bodies take turns for memory. */
const NO_ROOM = { ...TINY_BOUNDS, heldBytes: 32 };
const SOAK_BOUNDS = [BOUNDS, TINY_WINDOW, TINY_BOUNDS, NO_ROOM];

/** What a scenario of the soak is given. */
export interface Play {
  sim: Sim;
  backstage: Backstage;
  dice: Dice;
  saw: Saw;
}

export interface Batch {
  seed: number;
  runs: number;
}

/** Plays harsh histories, and counts those in which each feature occurred. */
export async function playBatch(scenario: (play: Play) => Promise<unknown>, batch: Batch) {
  const features: Partial<Record<Feature, number>> = {};
  async function counted(sim: Sim, backstage: Backstage) {
    const seen = new Set<Feature>();
    await scenario({ sim, backstage, dice: diceOf(sim), saw: (feature) => void seen.add(feature) });
    if (backstage.reads.has('payloads')) seen.add('value left in the store');
    if (backstage.reads.has('mapOutputs')) seen.add('paged result');
    for (const feature of seen) features[feature] = (features[feature] ?? 0) + 1;
  }
  return { ...(await simulateWithin(SOAK_BOUNDS, counted, { ...batch, harsh: true })), features };
}
