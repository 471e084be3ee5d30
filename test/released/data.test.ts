import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCHEMA_VERSION } from '../../src/store/migrations.js';
import { freshDatabase, isPostgres, sql } from '../support/database.js';
import { openRuntime } from '../support/runtime.js';
import { expectRunsToFinish } from './first-runs.js';
import { FIXTURES, loadFixture } from './fixtures.js';

test('every schema version has its fixture', () => expect(FIXTURES).toHaveLength(SCHEMA_VERSION));

// These were taken from the release's commit. They never change.
test.each([
  ['v1.sqlite', '78341b27f23e589d42c72a06de3e0eaefbdb563f7a68765cc83c0e5fac691f0b'],
  ['v1.sql', '41744bb98d071a0d3ff35989df02ce8c0ed7573a426c2949cbfeeb1a25789062'],
])('%s is byte for byte as released', (fixture, digest) => {
  const bytes = readFileSync(new URL(fixture, import.meta.url));
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(digest);
});

const SCHEMA = isPostgres
  ? `SELECT replace(line, current_schema() || '.', '') AS line FROM (
      SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default, collation_name) AS line
        FROM information_schema.columns WHERE table_schema = current_schema()
      UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema()
      UNION ALL SELECT proname || prosrc FROM pg_proc WHERE pronamespace = current_schema()::regnamespace
      UNION ALL SELECT pg_get_triggerdef(t.oid) FROM pg_trigger t JOIN pg_class c ON c.oid = tgrelid
        WHERE relnamespace = current_schema()::regnamespace) AS lines ORDER BY 1`
  : 'SELECT name, sql FROM sqlite_master ORDER BY name';

test.each(FIXTURES)('once opened, %s has the schema of a new database', async (fixture) => {
  const schemas = [];
  for (const database of [await loadFixture(fixture), await freshDatabase()]) {
    await (await openRuntime({ database, worker: false })).close();
    schemas.push(await sql(database, SCHEMA));
  }
  expect(schemas[0].length).toBeGreaterThan(50);
  expect(schemas[0]).toEqual(schemas[1]);
});

test.each(FIXTURES)('the runs stored in %s open whole, and finish', async (fixture) =>
  expectRunsToFinish(await loadFixture(fixture)),
);
