import { expect, test } from 'vitest';
import { playBulk } from './bulk.js';
import { playMail } from './mail.js';
import { playBatch } from './play.js';
import { soak } from './scenario.js';
import { playSchedules } from './schedules.js';

test('random programs keep every promise under every fault', async () => {
  const { faults } = await soak({ seed: 1, runs: 100 });
  for (const count of Object.values(faults)) expect(count).toBeGreaterThan(50);
});

test.each([
  ['transactions and kept messages', playMail, ['start within', 'send within', 'message kept for a retry']],
  ['stored schedules', playSchedules, ['stored schedule', 'paused schedule']],
  ['bulk actions', playBulk, ['bulk cancel', 'bulk retry']],
])('%s keep their promises under every fault', async (_, scenario, expected) => {
  const { features } = await playBatch(scenario, { seed: 1, runs: 12 });
  expect(Object.keys(features)).toEqual(expect.arrayContaining(expected));
});
