import { readFileSync } from 'node:fs';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { openSite } from '../../src/store/postgres/schema.js';
import { Server } from '../../src/store/postgres/server.js';
import { freshDatabase, sql } from '../support/database.js';
import { openRuntime, until } from '../support/runtime.js';

/** A database of the first schema version, which a transaction is reading as `pg_dump` would. */
async function beingDumped() {
  const database = await freshDatabase();
  await sql(database, readFileSync(new URL('../released/v1.sql', import.meta.url), 'utf8'));
  const dump = new pg.Client(database);
  await dump.connect();
  onTestFinished(() => dump.end());
  await dump.query('BEGIN; SELECT count(*) FROM pawl_run');
  return { database, reader: dump, endDump: () => dump.query('COMMIT') };
}

test('a migration that waits for a long reader lets live workers through, and ends once the reader has', async () => {
  const { database, endDump } = await beingDumped();
  const booting = openRuntime({ app: 'shop', database, worker: false });
  const waiting = "SELECT 1 FROM pg_locks WHERE relation = 'pawl_run'::regclass AND NOT granted";
  await until(async () => (await sql(database, waiting)).length > 0);

  const asWorker = "SET lock_timeout = '20s'; UPDATE pawl_run SET priority = 1 WHERE id = 'delayed' RETURNING id";
  const written = await sql(database, asWorker).finally(endDump);

  expect(written).toEqual([{ id: 'delayed' }]);
  expect(await (await booting).get('delayed').inspect()).toMatchObject({ status: 'pending' });
});

test('a migration that gives way says what is in its way', async () => {
  const { database } = await beingDumped();
  const failure = { kind: 'busy', message: expect.stringMatching(/upgrade.*pg_dump/) };
  await expect(openSite(await Server.at(database), true)).rejects.toMatchObject(failure);
});

test("a migration waits for a live worker's commit before it does any work, and so does not deadlock with it", async () => {
  const { database, reader: worker, endDump } = await beingDumped();
  await endDump();
  await worker.query('BEGIN; UPDATE pawl_process SET batch = batch + 1');
  const booting = openRuntime({ app: 'shop', database, worker: false });
  const waiting = "SELECT 1 FROM pg_locks WHERE relation = 'pawl_process'::regclass AND NOT granted";
  await until(async () => (await sql(database, waiting)).length > 0);

  await worker.query("LOCK TABLE pawl_run NOWAIT; UPDATE pawl_run SET priority = 1 WHERE id = 'delayed'; COMMIT");

  expect(await (await booting).get('delayed').inspect()).toMatchObject({ status: 'pending' });
});
