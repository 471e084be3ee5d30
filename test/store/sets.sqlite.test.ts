import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Prepared } from '../../src/store/sqlite/prepared.js';

const FIELDS = [...'abcdefg'];
const INSERT = `INSERT INTO pawl_t VALUES (#key, ${FIELDS.map((field) => `$${field}`)})
  ON CONFLICT (key) DO UPDATE SET a = excluded.a WHERE excluded.b IS NOT NULL`;
const UPDATE = 'UPDATE pawl_t SET c = $c, d = coalesce($d, $c) WHERE key = #key AND e IS NOT $e';
const DELETE = 'DELETE FROM pawl_t WHERE key = #key AND f = $g';
const MISSING = 'SELECT #key AS key, $a AS a WHERE NOT EXISTS (SELECT 1 FROM pawl_t WHERE key = #key AND a IS $a)';
const SELECTS = [
  'SELECT * FROM pawl_t WHERE key = #key',
  'SELECT key, a, $b AS b FROM pawl_t WHERE key = #key AND c IS NOT $g',
  'SELECT coalesce(max(key), 0) AS last FROM pawl_t WHERE key = #key',
  'SELECT key FROM pawl_t WHERE key = #key LIMIT 1',
];

function open() {
  const database = new Database(':memory:');
  database.exec(`CREATE TABLE pawl_t (key INTEGER PRIMARY KEY, ${FIELDS.map((field) => `${field} TEXT`)}) STRICT`);
  const prepare = (text: string) =>
    new Prepared(database, { text, gives: text.startsWith('SELECT') ? 'rows' : 'count' }, 1);
  return { database, statements: [INSERT, UPDATE, DELETE, MISSING, ...SELECTS].map(prepare) };
}

const value = fc.constantFrom(null, 'x', "it's");
/** Each field is the same in all rows, but for one row or none. */
const set = fc
  .tuple(
    fc.uniqueArray(fc.nat(199), { minLength: 30, maxLength: 70 }),
    fc.array(fc.tuple(value, value, fc.nat(40)), { minLength: FIELDS.length, maxLength: FIELDS.length }),
  )
  .map(([keys, columns]) =>
    keys.map((key, at) => ({
      key,
      ...Object.fromEntries(columns.map(([usual, odd, oddAt], field) => [FIELDS[field], at === oddAt ? odd : usual])),
    })),
  );

test('a set of rows does what its rows do one by one, whichever fields differ', () => {
  const [together, apart] = [open(), open()];
  const property = fc.property(set, (rows) => {
    for (const { database } of [together, apart])
      database.exec(`DELETE FROM pawl_t WHERE key % 3 = ${rows.length % 3}`);
    for (const at of [3, 0, 3, 1, 2, 4, 5, 6, 7]) {
      const each = rows.map((row) => apart.statements[at].run([row]));
      const expected = at < 3 ? each.reduce((sum: number, count: number) => sum + count) : each.flat();
      expect(together.statements[at].run(rows)).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([1, 2, 100])('with statistics from a table of %i rows, an update of a set reads only its own', (count) => {
  const { database, statements } = open();
  const rows = Array.from({ length: 1000 }, (_, key) => ({ key, ...Object.fromEntries(FIELDS.map((f) => [f, 'x'])) }));
  statements[0].run(rows.slice(0, count));
  database.exec('ANALYZE');
  statements[0].run(rows);
  const looks = vi.fn((_key) => 1);
  database.function('look', looks);
  const text = 'UPDATE pawl_t SET a = $a WHERE key = #key AND look(key)';

  expect(new Prepared(database, { text, gives: 'count' }, 1).run(rows.slice(0, 64))).toBe(64);
  expect(looks).toHaveBeenCalledTimes(64);
});
