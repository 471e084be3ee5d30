import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRuntime, workflow } from 'pawl';
import { expect, test } from 'vitest';
import { freshDatabase, sql, tempFolder } from '../support/database.js';
import { expectRefusal } from '../support/errors.js';
import { startProcess } from '../support/processes.js';
import { resultOf } from '../support/runs.js';
import { openRuntime } from '../support/runtime.js';

const define = () => workflow('one', (flow) => flow.step('only', () => 1));

test.each([
  [{ app: undefined }, /"app" is required/],
  [{ app: '' }, /"app" must be/],
  [{ concurency: 4 }, /Did you mean "concurrency"/],
  [{ concurrency: '4' }, /"concurrency" must be an integer.*"4"/],
  [{ concurrency: 0 }, /"concurrency"/],
  [{ lease: '30' }, /"lease".*with a unit/],
  [{ lease: 30 }, /"lease" must be at least 100 ms/],
  [{ durability: 'disk' }, /power, process/],
  [{ worker: 'false' }, /true or false/],
  [{ maxCrashes: 0 }, /"maxCrashes"/],
  [{ maxPayloadBytes: '1MB' }, /"maxPayloadBytes"/],
  [{ database: '' }, /"database"/],
  [{ database: 'mysql://localhost/db' }, /mysql/],
  [{ workflows: define() }, /must be an array/],
  [{ workflows: [define] }, /made by workflow\(\)/],
  [{ workflows: [define(), define()] }, /Duplicate workflow "one", version 1/],
])('a bad option is refused before any file is made (%#)', async (options, text) => {
  const database = await freshDatabase();
  await expectRefusal(createRuntime({ app: 'test', database, ...options }), 'INVALID_ARGUMENT', text);
  expect(existsSync(database)).toBe(false);
});

test.each(['x', 'Notes that are not a database.\n'.repeat(200)])(
  'a foreign file is left as it is (%#)',
  async (text) => {
    const database = await freshDatabase();
    writeFileSync(database, text);
    await expectRefusal(createRuntime({ app: 'test', database }), 'STORE', /not a database/);
    expect(readFileSync(database, 'utf8')).toBe(text);
  },
);

test('a missing folder and a directory are each named', async () => {
  const folder = tempFolder();
  const open = (database) => createRuntime({ app: 'test', database });
  await expectRefusal(open(join(folder, 'absent', 'pawl.db')), 'STORE', /absent" does not exist/);
  await expectRefusal(open(folder), 'STORE', /is a directory/);
});

test('an unwritable folder is named', async () => {
  const folder = tempFolder();
  chmodSync(folder, 0o555);
  const { heard } = startProcess(new URL('unprivileged.mjs', import.meta.url), { database: join(folder, 'pawl.db') });
  expect(await heard(Boolean)).toEqual({ code: 'STORE', message: expect.stringMatching(/not writable/) });
});

test('a newer schema is refused', async () => {
  const runtime = await openRuntime();
  await runtime.close();
  await sql(runtime.database, 'INSERT INTO pawl_migration VALUES (999)');
  await expectRefusal(createRuntime({ app: 'test', database: runtime.database }), 'SCHEMA_TOO_NEW', /999.*Upgrade/);
});

test("Pawl shares a file with the app's own tables, in WAL mode", async () => {
  const database = await freshDatabase();
  await sql(database, 'CREATE TABLE orders AS SELECT 42 AS id');
  await sql(database, 'PRAGMA user_version = 7');
  expect(await resultOf(define(), undefined, { database })).toBe(1);
  const others = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'pawl%'";
  expect(await sql(database, others)).toEqual([{ name: 'orders' }]);
  expect(await sql(database, 'PRAGMA user_version')).toEqual([{ user_version: 7 }]);
  expect(await sql(database, 'PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
});

test.each([':memory:', ':MEMORY:'])('%s is private to its runtime', async (database) => {
  expect(await resultOf(define(), undefined, { database })).toBe(1);
  expect((await (await openRuntime({ database })).list()).runs).toEqual([]);
});
