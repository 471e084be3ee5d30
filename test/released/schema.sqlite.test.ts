import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { migrationFrom } from '../../src/store/migrations.js';
import { DIALECT as POSTGRES } from '../../src/store/postgres/schema.js';
import { DIALECT as SQLITE } from '../../src/store/sqlite/connection.js';
import { sql } from '../support/database.js';
import { loadFixture } from './fixtures.js';

// These were taken from the release's own build. They never change.
test.each([
  ['SQLite', SQLITE, '9e3e98c2430185b2521ef77ebf5036762a25b48e5ee58ef68b728b3d189947b4'],
  ['Postgres', POSTGRES, '44e8b17e9e55d81e94f03f8f2925665b3576699b11353d00734ac91a94d180e7'],
])('migration 1 for %s is byte for byte as released', (_, dialect, digest) => {
  const [first] = /^.*?INSERT INTO pawl_migration VALUES \(1\);/s.exec(migrationFrom(0, dialect));
  expect(createHash('sha256').update(first).digest('hex')).toBe(digest);
});

const COLUMNS = `SELECT t.name AS "table", c.name AS "column", c.dflt_value AS "default"
  FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'`;

test("version 2's fixture has a value in every column that version 2 adds", async () => {
  const [first, second] = [await loadFixture('v1.sqlite'), await loadFixture('v2.sqlite')];
  const nameOf = ({ table, column }) => `${table}.${column}`;
  const old = new Set((await sql(first, COLUMNS)).map(nameOf));
  const added = (await sql(second, COLUMNS)).filter((each) => !old.has(nameOf(each)));
  expect(added.length).toBeGreaterThan(50);
  const unused = [];
  for (const each of added) {
    const rows = `SELECT 1 FROM ${each.table} WHERE "${each.column}" IS NOT ${each.default ?? 'NULL'}`;
    if ((await sql(second, rows)).length === 0) unused.push(nameOf(each));
  }
  // Only a process of version 1 leaves leftovers, and test/mixed has one do so.
  expect(unused).toEqual(['pawl_leftover.app', 'pawl_leftover.run']);
});
