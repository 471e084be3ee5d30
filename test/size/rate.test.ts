import { expect, test, vi } from 'vitest';
import { PostgresDriver } from '../../src/store/postgres/driver.js';
import { query } from '../../src/store/sql.js';
import { Connection } from '../../src/store/sqlite/connection.js';
import { ask, declareLimits, openStore } from '../store/support.js';
import { isPostgres, sql } from '../support/database.js';
import { range } from '../support/runs.js';

const HOUR = 3_600_000;
const hourly = (count: number) => ({ rate: { count, per: HOUR } });
/** Rates go by the server's clock on Postgres, and by the batch's on SQLite. */
const now = () => (isPostgres ? Date.now() : 1000);

/** Grants of one slot each, a millisecond apart, written as a process that keeps no totals writes them. */
function stamp(database: string, name: string, count: number, lastAt: number) {
  return sql(
    database,
    `WITH RECURSIVE ns (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM ns WHERE n + 1 < ${count})
    INSERT INTO pawl_stamp SELECT id, '${name}', ${lastAt} - n, 1, ${lastAt + HOUR} - n FROM pawl_app, ns`,
  );
}

const stamps = async (database: string) => (await sql(database, 'SELECT count(*) AS n FROM pawl_stamp'))[0].n;
const totals = (database: string) => sql(database, 'SELECT name, held, rated FROM pawl_total ORDER BY name');

const rowsReturned = query<{ rows: number }>(`
  SELECT CAST(sum(pg_stat_get_xact_tuples_returned(oid)) AS bigint) AS rows FROM pg_class WHERE relname LIKE 'pawl%'`);

/** The rows that `act` goes through: on Postgres by its own count, and on SQLite those that it sums or changes. */
async function rowsVisited(act: () => Promise<unknown>) {
  let rows = 0;
  const { prototype } = isPostgres ? PostgresDriver : Connection;
  const { transact } = prototype;
  const changes = query<{ rows: number }>('SELECT total_changes() AS rows');
  function* counted(work) {
    const count = isPostgres ? rowsReturned : changes;
    const [before] = yield* count();
    const result = yield* work;
    const [after] = yield* count();
    rows += after.rows - before.rows;
    return result;
  }
  const spy = vi.spyOn(prototype, 'transact').mockImplementation(function (app, access, work, ...rest) {
    const step = (sum, value) => {
      rows++;
      return sum + value;
    };
    this.database?.aggregate('sum', { start: null, step, result: (sum) => sum && BigInt(sum) });
    return transact.call(this, app, access, counted(work), ...rest);
  });
  await act();
  spy.mockRestore();
  return rows;
}

async function grantOnce({ outcomesOf, commit }, name = 'api') {
  const [{ seq, token }] = await outcomesOf(ask([name, 1]));
  expect(token).not.toBeNull();
  const claims = [[name, 1]];
  await commit({ kind: 'take', seq, claims }, { kind: 'release', seq, claims });
}

test('a grant goes through a few rows, however many grants its window has', async () => {
  const store = await openStore();
  await store.commit(declareLimits({ api: hourly(1_000_000) }));
  await stamp(store.database, 'api', 20_000, now() - 1);
  // The first counts them.
  await grantOnce(store);
  expect(await rowsVisited(() => grantOnce(store))).toBeLessThan(100);
});

test('a grant goes through a few rows, however many holders and offers its limit has', async () => {
  const store = await openStore();
  const [, ...offers] = await store.outcomesOf(
    declareLimits({ api: { max: 1_000_000, ...hourly(1_000_000) } }),
    ...range(3000).map(() => ask(['api', 1])),
  );
  await store.commit(...offers.slice(0, 1000).map(({ seq }) => ({ kind: 'take', seq, claims: [['api', 1]] })));
  // Postgres walks the index entries of the rows that have just changed once more.
  await grantOnce(store);
  expect(await rowsVisited(() => grantOnce(store))).toBeLessThan(100);
  expect(await totals(store.database)).toEqual([{ name: 'api', held: 3000, rated: 3002 }]);
});

test('a rate counts the grants of a process that keeps no totals, to the slot', async () => {
  const { database, commit, outcomesOf } = await openStore();
  await commit(declareLimits({ api: hourly(5004) }));
  await stamp(database, 'api', 5000, now() - 1);
  await grantOnce({ commit, outcomesOf });
  await sql(
    database,
    "INSERT INTO pawl_process (id, app, batch, worker, lease_ms, host, pid, started_at, seen_at) SELECT 0, id, 1, 1, 1, '', 1, 1, 1 FROM pawl_app",
  );
  await sql(database, 'UPDATE pawl_stamp SET slots = slots + 1 WHERE at = (SELECT min(at) FROM pawl_stamp)');
  const answers = await outcomesOf(...range(3).map(() => ask(['api', 1])));
  expect(answers.map(({ token }) => token !== null)).toEqual([true, true, false]);
});

test('a huge window that has passed is deleted over many commits', async () => {
  const store = await openStore();
  await store.commit(declareLimits({ api: hourly(5000) }));
  await stamp(store.database, 'api', 5000, now() - 2 * HOUR);
  await grantOnce(store);
  expect(await stamps(store.database)).toBeGreaterThan(3000);
  for (let commits = 0; commits < 10; commits++) await store.commit({ kind: 'replenish' });
  expect(await stamps(store.database)).toBe(1);
  expect(await totals(store.database)).toEqual([]);
});

test('grants that have expired refuse no one, however many are still to be deleted', async () => {
  const { database, commit, outcomesOf } = await openStore();
  await commit(declareLimits({ '*': hourly(5000), small: hourly(1) }));
  await stamp(database, 'small', 1, now() - 4 * HOUR);
  await stamp(database, 'large', 5000, now() - 3 * HOUR);
  await stamp(database, 'other', 5000, now() - 2 * HOUR);
  const answers = await outcomesOf(ask(['small', 1]), ask(['small', 1]), ask(['large', 5000]));
  expect(answers.map(({ token }) => token !== null)).toEqual([true, false, true]);
  expect(await stamps(database)).toBeGreaterThan(4000);
});

test('the window of a limit that is no longer used is due for deletion at the next grant of any rate', async () => {
  const { database, commit } = await openStore();
  await commit(declareLimits({ '*': hourly(10) }));
  await stamp(database, 'idle', 5, now() - 2 * HOUR);
  expect((await commit(ask(['busy', 1]))).news.rateDueMs).toBeLessThan(0);
  expect((await commit({ kind: 'replenish' })).news.rateDueMs).toBeNull();
  expect(await stamps(database)).toBe(0);
});

test('a change to one rule leaves the windows of other limits alone', async () => {
  const { database, commit } = await openStore();
  await commit(declareLimits({ api: hourly(1_000_000) }));
  await stamp(database, 'api', 5000, now() - 1);
  expect(await rowsVisited(() => commit(declareLimits({ api: hourly(500_000), gpu: { max: 1 } })))).toBeLessThan(100);
});

test('a limit that is not in use leaves no total', async () => {
  const store = await openStore();
  const claims = [['tenant:"é\\\n😀', 100]];
  const [, { seq }] = await store.outcomesOf(declareLimits({ 'tenant:*': { max: 100 } }), ask(...claims));
  expect(await totals(store.database)).toMatchObject([{ held: 100 }]);
  await store.commit({ kind: 'release', seq, claims });
  expect(await totals(store.database)).toEqual([]);
});
