import { expect, test } from 'vitest';
import { playBatch } from '../soak/play.js';
import { playUpgrade } from '../soak/upgrade.js';

test('runs move by the rules through crashes, stalls and failing commits', async () => {
  const { features } = await playBatch(playUpgrade, { seed: 15, runs: Number(process.env.PAWL_TEST_UPGRADES ?? 60) });

  expect(features.upgrade).toBeGreaterThan(10);
});
