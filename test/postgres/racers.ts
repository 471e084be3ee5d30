import { randomInt } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { BOUNDS } from '../../src/base/bounds.js';
import { Transaction } from '../../src/store/operations/transaction.js';
import { command } from '../../src/store/sql.js';
import { openStore } from '../store/support.js';
import { freshDatabase } from '../support/database.js';
import { range } from '../support/runs.js';
import { until } from '../support/runtime.js';

const BLOCKERS = `SELECT blocker.application_name AS name FROM pg_stat_activity waiter, pg_stat_activity blocker
  WHERE waiter.application_name = $1 AND blocker.pid = ANY (pg_blocking_pids(waiter.pid))`;

/** Where a transaction is stopped: before the first statement that matches, or else before its COMMIT. */
type Stop = { gate: number; before: RegExp | undefined };

function* stopping(work, { gate, before }: Stop) {
  const wait = command(`SELECT pg_advisory_xact_lock_shared(${gate})`);
  function* ask(request) {
    if (request.kind !== 'several') {
      if (before?.test(request.statement?.text)) yield* wait();
      return yield request;
    }
    const answers = [];
    for (const each of request.requests) answers.push(yield* ask(each));
    return answers;
  }
  let step = work.next();
  while (!step.done) step = work.next(yield* ask(step.value));
  yield* wait();
  return step.value;
}

async function openRacer(database: string, referee: pg.Client) {
  const gate = randomInt(2 ** 40);
  const name = `racer${gate}`;
  const opened = await openStore({ database: `${database}&application_name=${name}` });
  const { driver } = opened;
  // A process's first batch is always alone.
  await opened.commit({ kind: 'beat' });
  const [{ id: app }] = (await referee.query('SELECT id FROM pawl_app')).rows;
  const accesses: string[] = [];
  let stop: Stop | undefined;
  const transact = driver.transact.bind(driver);
  driver.transact = (app, access, work, announce) => {
    if (access !== 'read') accesses.push(access);
    return transact(app, access, stop ? stopping(work, stop) : work, announce);
  };

  const blockers = async () => (await referee.query(BLOCKERS, [name])).rows.map((row) => row.name);
  const untilBlockedBy = (other: { name: string }) => until(async () => (await blockers()).includes(other.name));

  /** Resolves once `act` has ended, or waits for a lock. */
  async function begin<T>(act: () => Promise<T>) {
    let hasEnded = false;
    accesses.length = 0;
    const result = act().finally(() => (hasEnded = true));
    result.catch(() => {});
    await until(async () => hasEnded || (await blockers()).length > 0);
    return { result, waits: !hasEnded };
  }

  /** Stops the transaction of `act` with all its locks, and gives what lets it go on. */
  async function pause<T>(act: () => Promise<T>, before?: RegExp) {
    await referee.query(`SELECT pg_advisory_lock(${gate})`);
    stop = { gate, before };
    const { result } = await begin(act);
    stop = undefined;
    return () => referee.query(`SELECT pg_advisory_unlock(${gate})`).then(() => result);
  }

  /** A transaction beside others, of any work. */
  const reach = (work: (transaction: Transaction) => Generator) => {
    const batch = { process: { id: opened.process }, now: 1000 };
    return driver.transact(Number(app), 'reaching', work(new Transaction(batch, 'reaching', BOUNDS)));
  };
  return { ...opened, name, accesses, begin, pause, untilBlockedBy, reach };
}

/** Processes of one app, whose real transactions a test interleaves as it likes. */
export async function openRacers(count: number) {
  const database = await freshDatabase();
  const referee = new pg.Client(database);
  await referee.connect();
  const racers = [];
  for (const _ of range(count)) racers.push(await openRacer(database, referee));
  onTestFinished(() => referee.end());
  return racers as Awaited<ReturnType<typeof openRacer>>[];
}
