import { expect, it } from 'vitest';
import { everyNight, nightlyImport } from '../../examples/nightly-import/import.js';
import { openVirtual } from '../long-lived/virtual.js';
import { runCommand } from '../support/commands.js';

it('an import that fails on one file is retried without redoing the rest', async () => {
  const { code, output } = await runCommand(process.execPath, ['--import', 'tsx', 'examples/nightly-import/main.ts']);
  expect(output.trim().split('\n')).toEqual([
    ...['east', 'north', 'south', 'west'].map((name) => `loading ${name}.txt`),
    'north.txt failed: "four" is not a number',
    'mended the file; retrying',
    'loading north.txt',
    'imported 7 rows',
  ]);
  expect(code).toBe(0);
});

it('the import starts by itself every night at 02:30 in Paris', async () => {
  const mocks = { import: { list: () => [] } };
  const t = await openVirtual({ workflows: [nightlyImport], schedules: [everyNight('inbox')], mocks });
  await t.advance('2d');
  expect((await t.list()).runs).toMatchObject([
    { id: 'nightly@2030-01-02T01:30:00.000Z', status: 'succeeded' },
    { id: 'nightly@2030-01-01T01:30:00.000Z', status: 'succeeded' },
  ]);
});
