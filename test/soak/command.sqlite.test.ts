import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/commands.js';
import { tempFolder } from '../support/database.js';
import { FEATURES } from './features.js';
import { soak } from './scenario.js';
import { addTo, emptyTally, missedBy } from './tally.js';

const runSoak = (...options: string[]) =>
  runCommand(process.execPath, ['--import', 'tsx', 'test/soak/main.ts', ...options]);

test('a soak goes on from its tally, and its threads play the histories that their seeds stand for', async () => {
  const file = join(tempFolder(), 'tally.json');
  const expected = emptyTally(7);
  for (const seed of [7, 8]) addTo(expected, await soak({ seed, runs: 3 }));

  expect(await runSoak('--tally', file, '--seed', '7', '--histories', '3')).toMatchObject({ code: 0 });
  expect(await runSoak('--tally', file, '--jobs', '2', '--histories', '6')).toMatchObject({ code: 0 });

  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ ...expected, seconds: expect.any(Number) });
});

test('a long soak fails for a feature that never occurred, and a short one does not', async () => {
  const file = join(tempFolder(), 'tally.json');
  const tally = emptyTally(1);
  const features = Object.fromEntries(FEATURES.map((name) => [name, Number(name !== 'debounce')]));
  addTo(tally, { runs: 100, features });
  expect(missedBy(tally)).toEqual([]);
  addTo(tally, { runs: 5000, features });
  writeFileSync(file, JSON.stringify(tally));

  const { code, output } = await runSoak('--tally', file, '--histories', '5100');

  expect(output).toContain('No history had these features: debounce.');
  expect(code).toBe(1);
});

test('a file that is no tally is left as it is', async () => {
  const file = join(tempFolder(), 'notes.txt');
  writeFileSync(file, 'notes');

  expect(await runSoak('--tally', file)).toMatchObject({ code: 1, output: expect.stringContaining('is not a tally') });
  expect(readFileSync(file, 'utf8')).toBe('notes');
});
