import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/sqlite/driver.js';
import { CommitWatch } from '../../src/store/sqlite/watch.js';
import { freshDatabase, sql } from '../support/database.js';
import { until } from '../support/runtime.js';

test('a quiet database is seldom polled, and a write to it brings the next poll forward', async () => {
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
  const poll = () => {
    now += timer.delayMs;
    timer.fire();
  };

  while (now < 2000) poll();
  expect([timer.delayMs, hints]).toEqual([250, 0]);
  await sql(database, "INSERT INTO pawl_app VALUES (1, 'other')");
  await until(() => timer.delayMs < 25);
  poll();
  expect([timer.delayMs, hints]).toEqual([25, 1]);
});
