import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { systemEnv } from '../../src/base/env.js';
import { connect, SqliteDriver } from '../../src/store/sqlite/driver.js';
import { freshDatabase, sql } from '../support/database.js';
import { expectRefusal } from '../support/errors.js';
import { startAlone } from '../support/runs.js';
import { openRuntime, until } from '../support/runtime.js';
import { bootOn, gatedJob } from './support.js';

const MIB = 1024 * 1024;

/** Another connection to the file, in the middle of a transaction. */
function intrude(database: string, statements: string) {
  const other = new Database(database);
  onTestFinished(() => void other.close());
  other.exec(statements);
  return (ending = 'ROLLBACK') => other.exec(ending);
}

// The lock is held from this very thread, so a runtime that blocked on it could never get it.
test("a write lock that is held for seconds across a step's end delays the commit, and repeats no body", async () => {
  const { job, entries, entered, finish } = gatedJob();
  const { runtime, run } = await startAlone(job, 3);
  await entered;
  const unlock = intrude(runtime.database, 'BEGIN IMMEDIATE');
  const reporting = runtime.report({ runId: 'r', workflow: 'w', status: 'running' });
  const booting = openRuntime({ database: runtime.database });

  finish();
  await expectRefusal(run.result({ timeout: 2500 }), 'TIMEOUT');
  expect((await run.inspect()).steps).toMatchObject([{ status: 'running' }, { status: 'pending' }]);
  expect(entries).toEqual(['first']);
  unlock();

  expect(await run.result()).toBe(3);
  expect(entries).toEqual(['first', 'second']);
  expect(await reporting).toMatchObject({ applied: true });
  await booting;
  expect(runtime.warnings).toEqual([]);
});

test('a process that cannot renew its lease signals its bodies and holders, and carries on afterwards', async () => {
  const { job, entered, finish } = gatedJob();
  const { runtime, run } = await startAlone(job, 3, { lease: '1s', maxCrashes: 1, limits: { only: { max: 1 } } });
  const signals = [await entered, (await runtime.limits.acquire('only')).signal];

  const unlock = intrude(runtime.database, 'BEGIN IMMEDIATE');
  await until(() => signals.every(({ aborted }) => aborted));
  finish();
  unlock();

  expect(signals.map(({ reason }) => reason.code)).toEqual(['LEASE_LOST', 'LEASE_LOST']);
  expect(await run.result()).toBe(3);
  expect((await run.inspect()).steps[0].attempts).toBe(1);
});

test('a write lock that outlasts the lease makes no worker take the others for dead', async () => {
  const database = await freshDatabase();
  const workers = await Promise.all(
    [1, 2, 3, 4].map(() => openRuntime({ database, lease: '1s', durability: 'process' })),
  );
  const commitInEach = () => Promise.all(workers.map((worker) => worker.limits.reset('none')));

  const unlock = intrude(database, 'BEGIN IMMEDIATE');
  await expectRefusal(workers[0].get('none').result({ waitForStart: true, timeout: 1500 }), 'TIMEOUT');
  // A process that was declared dead rejoins with its next commit, so the deaths are noted as they happen.
  const deaths = `CREATE TABLE death (id INTEGER); CREATE TRIGGER note AFTER UPDATE OF died_at ON pawl_process
    WHEN new.died_at IS NOT NULL BEGIN INSERT INTO death VALUES (new.id); END`;
  unlock(`${deaths}; COMMIT`);
  await commitInEach();

  expect(await sql(database, 'SELECT id FROM death')).toEqual([]);
});

/** SQLite gives the same error at its page limit as on a full disk. */
async function fillDisk() {
  const database = await freshDatabase();
  const connection = connect(database, 'process');
  const made = gatedJob();
  const runtime = await bootOn(new SqliteDriver(connection, systemEnv()), { workflows: [made.job], lease: '1h' });
  const run = await runtime.start(made.job, MIB);
  await made.entered;
  connection.database.pragma('max_page_count = 1');
  made.finish();
  const warning = await until(() => runtime.warnings[0]);
  const makeRoom = () => connection.database.pragma('max_page_count = 1000000');
  return { ...made, database, runtime, run, warning, makeRoom };
}

test('on a full disk callers get STORE, reads go on, and all carries on once there is room', async () => {
  const { job, entries, database, runtime, run, warning, makeRoom } = await fillDisk();
  expect(warning).toMatchObject({ code: 'STORE', message: expect.stringContaining('full') });
  await expectRefusal(runtime.start(job, 1, { id: 'again' }), 'STORE', /full/);
  expect((await run.inspect()).steps).toMatchObject([{ status: 'running' }, { status: 'pending' }]);

  makeRoom();

  expect(await run.result()).toBe(MIB);
  expect(entries).toEqual(['first', 'second']);
  expect(await (await runtime.start(job, 1, { id: 'again' })).result()).toBe(1);
  expect(runtime.warnings).toHaveLength(1);
  expect(await sql(database, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

test('close ends on a full disk, and leaves the run as it was last committed', async () => {
  const { database, runtime, run } = await fillDisk();
  const waiting = expectRefusal(run.result(), 'CLOSED');

  await runtime.close({ grace: 0 });

  await waiting;
  expect(await sql(database, 'SELECT step, status FROM pawl_step')).toEqual([{ step: 'first', status: 'running' }]);
});

test('the WAL stays under 16 MiB with waiters open, and returns there when an outside reader has gone', async () => {
  const runtime = await openRuntime({ durability: 'process' });
  const reader = await openRuntime({ database: runtime.database, worker: false });
  const waits = [runtime, reader].map((each) => each.get('last').result({ waitForStart: true }));
  let written = 0;
  async function writeMebibytes(count: number) {
    const sizes = [];
    while (sizes.length < count) {
      await runtime.report({ runId: `r${++written}`, workflow: 'w', status: 'running', input: 'x'.repeat(MIB) });
      sizes.push(statSync(`${runtime.database}-wal`).size / MIB);
    }
    return sizes;
  }

  expect(Math.max(...(await writeMebibytes(24)))).toBeLessThan(16);
  const leave = intrude(runtime.database, 'BEGIN; SELECT count(*) FROM pawl_run');
  expect((await writeMebibytes(24)).at(-1)).toBeGreaterThan(20);
  leave();

  expect((await writeMebibytes(3)).at(-1)).toBeLessThanOrEqual(16);
  await runtime.report({ runId: 'last', workflow: 'w', status: 'succeeded', output: 1 });
  expect(await Promise.all(waits)).toEqual([1, 1]);
});
