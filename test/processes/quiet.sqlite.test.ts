import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/sqlite/driver.js';
import { CommitWatch } from '../../src/store/sqlite/watch.js';
import { freshDatabase, sql } from '../support/database.js';
import { until } from '../support/runtime.js';

/** A watch on a virtual clock, over a database that has been quiet for a while. */
async function watchQuietDatabase() {
  const database = await freshDatabase();
  const connection = connect(database, 'power');
  let [now, hints] = [0, 0];
  let timer: { delayMs: number; fire: () => void };
  const after = (delayMs, fire) => {
    timer = { delayMs, fire };
    return () => {};
  };
  const watch = new CommitWatch(connection, { elapsed: () => now, after }, () => hints++);
  onTestFinished(() => {
    watch.close();
    connection.database.close();
  });
  const pollFor = (ms: number) => {
    for (const end = now + ms; now < end; timer.fire()) now += timer.delayMs;
    return { delayMs: timer.delayMs, hints };
  };
  expect(pollFor(2000)).toEqual({ delayMs: 250, hints: 0 });
  return { database, connection, pollFor, woken: () => until(() => timer.delayMs < 25) };
}

const WRITE = "INSERT INTO pawl_app VALUES (1, 'other')";

test('a quiet database is seldom polled, and a write to it brings the next poll forward', async () => {
  const { database, pollFor, woken } = await watchQuietDatabase();
  await sql(database, WRITE);
  await woken();
  expect(pollFor(1)).toEqual({ delayMs: 25, hints: 1 });
  expect(pollFor(900)).toEqual({ delayMs: 25, hints: 1 });
});

test("the watcher's own write leaves a database quiet again soon", async () => {
  const { connection, pollFor, woken } = await watchQuietDatabase();
  connection.database.exec(WRITE);
  await woken();
  expect(pollFor(100)).toEqual({ delayMs: 250, hints: 0 });
});
