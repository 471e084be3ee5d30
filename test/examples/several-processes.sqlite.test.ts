import { expect, test } from 'vitest';
import { runCommand } from '../support/commands.js';

async function outputOf(example: string) {
  const { code, output } = await runCommand(process.execPath, ['--import', 'tsx', `examples/${example}/main.ts`]);
  expect(code, output).toBe(0);
  return output;
}

test('two workers share the jobs of four tenants, which never overlap', async () => {
  const output = await outputOf('tenant-jobs');
  expect(output.match(/^\w+ +(east|west)( → (east|west)){4}$/gm)).toHaveLength(4);
  expect(output).toContain('20 jobs finished, and no tenant had two at once.');
});

test('an execution log that three processes feed out of order ends up whole', async () => {
  const output = await outputOf('execution-log');
  expect(output).toMatch(/chat-3 +failed +retrieve succeeded, think succeeded, answer failed/);
  expect(output).toContain('192 deliveries in random order left 12 whole runs.');
});
