import { existsSync, renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sql } from '../support/database.js';
import { openRuntime, until } from '../support/runtime.js';
import { openDashboard, record, serve } from './support.js';

async function closedDatabase(app: string) {
  const runtime = await openRuntime({ app, worker: false });
  await runtime.report(record(`of-${app}`));
  await runtime.close();
  return runtime.database;
}

test("a replaced file is not opened beside the old one's WAL, nor if it lacks the app", async () => {
  const [early, foreign, restored] = await Promise.all(['test', 'other', 'test'].map(closedDatabase));
  const viewer = await openRuntime({ worker: false });
  await viewer.report(record('old'));
  const { database } = viewer;
  const { url } = await serve(viewer);
  const list = () => fetch(`${url}api/runs`);
  const expectRefusals = async () => {
    for (let tries = 0; tries < 5; tries++) expect((await list()).status).toBe(503);
  };

  renameSync(early, database);
  await expectRefusals();
  renameSync(foreign, database);
  for (const suffix of ['-wal', '-shm']) rmSync(database + suffix);
  await expectRefusals();
  expect(await sql(database, 'SELECT name FROM pawl_app')).toEqual([{ name: 'other' }]);

  renameSync(restored, database);
  await until(async () => (await list()).ok);
  expect((await (await list()).json()).runs).toMatchObject([{ id: 'of-test' }]);
  expect(await (await fetch(`${url}api/pulse`)).json()).toEqual({
    now: expect.any(Number),
    reopenedAt: expect.any(Number),
  });
});

function replace(database: string, by: string) {
  for (const suffix of ['-wal', '-shm']) rmSync(database + suffix);
  renameSync(by, database);
}

test('a mounted dashboard opens a replaced file, and closes it with its runtime', async () => {
  const setups = [];
  const observers = [{ setup: (runtime) => void setups.push(runtime) }];
  const { runtime, read, get } = await openDashboard({}, { worker: false, observers });
  replace(runtime.database, await closedDatabase('test'));

  expect((await (await read('runs')).json()).error.message).toContain('`pawl ui` needs no restart');
  await until(async () => (await read('runs')).ok);
  expect((await get('runs')).runs).toMatchObject([{ id: 'of-test' }]);
  expect(setups).toHaveLength(1);

  expect(existsSync(`${runtime.database}-wal`)).toBe(true);
  await runtime.close();
  expect(existsSync(`${runtime.database}-wal`)).toBe(false);
  expect((await read('runs')).status).toBe(503);
});

test.each([
  ['on a worker', true, async (database) => replace(database, await closedDatabase('test'))],
  ['beside an app whose file has only lost its WAL', false, (database) => rmSync(`${database}-wal`)],
])('one that is mounted %s goes on telling the cause', async (_, worker, disturb) => {
  const { runtime, read } = await openDashboard({}, { worker });
  await disturb(runtime.database);
  for (let tries = 0; tries < 20; tries++) {
    expect((await read('runs')).status).toBe(503);
    await new Promise(setImmediate);
  }
});
