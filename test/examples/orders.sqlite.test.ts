import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/commands.js';
import { tempFolder } from '../support/database.js';
import { openRuntime } from '../support/runtime.js';

test('npm start kills its worker midway, finishes every order, and leaves a database to look at', async () => {
  const folder = tempFolder();
  const database = join(folder, 'orders.db');
  const { code, output } = await runCommand('npm', ['start', '--', folder]);
  expect(code, output).toBe(0);
  expect(output).toMatch(/20\/60 orders[\s\S]*SIGKILL: [1-9]\d* orders left[\s\S]*60\/60 orders/);
  expect(output).toContain('All 60 orders finished, and each was charged once. 40 had to retry');
  expect(output).toContain(`npx pawl ui --db ${database}`);
  const reader = await openRuntime({ app: 'shop', database, worker: false });
  expect((await reader.list({ status: 'succeeded' })).runs).toHaveLength(60);
});
