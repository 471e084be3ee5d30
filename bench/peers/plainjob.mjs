// plainjob, a job queue on SQLite. It has no graphs, so each job adds the next, and a join is a row beside the queue.
import Database from 'better-sqlite3';
import { better, defineQueue, defineWorker } from 'plainjob';
import { bench, env, range, setSqliteDurability, steps, tempFile, version } from '../harness.mjs';
import { CHAIN_LENGTH } from '../shapes.mjs';

const TYPE = 'step';
const logger = { debug() {}, info() {}, warn: console.error, error: console.error };

/** Each of the two is one commit, with the jobs that it adds. */
function durableJoins(db, queue) {
  db.exec(`CREATE TABLE joins (run INTEGER PRIMARY KEY, missing INTEGER);
    CREATE TABLE parts (run INTEGER, job INTEGER, v INTEGER, PRIMARY KEY (run, job)) WITHOUT ROWID`);
  const open = db.prepare('INSERT INTO joins VALUES (?, ?)');
  const store = db.prepare('INSERT INTO parts VALUES (?, ?, ?)');
  const countDown = db.prepare('UPDATE joins SET missing = missing - 1 WHERE run = ? RETURNING missing').pluck();
  const values = db.prepare('SELECT v FROM parts WHERE run = ?').pluck();
  return {
    fork: db.transaction((run, parts) => {
      open.run(run, parts.length);
      queue.addMany(
        TYPE,
        parts.map(([body, arg]) => ({ run, body, arg, next: 'join' })),
      );
    }),
    join: db.transaction((run, job, v) => {
      store.run(run, job, v);
      if (countDown.get(run) === 0) queue.add(TYPE, { run, body: 'sum', arg: values.all(run) });
    }),
  };
}

await bench('plainjob', async ({ shape }) => {
  const db = new Database(tempFile('plainjob.db'));
  const queue = defineQueue({ connection: better(db), logger });
  // After `defineQueue`, which sets `synchronous = NORMAL`.
  const durability = setSqliteDurability(db);
  const { fork, join } = durableJoins(db, queue);
  const link = (run, arg, left) => queue.add(TYPE, { run, body: 'inc', arg, left, next: left ? 'link' : undefined });
  const begin = {
    chain: (run, { x }) => link(run, x, CHAIN_LENGTH - 1),
    diamond: (run, { x }) => queue.add(TYPE, { run, body: 'inc', arg: x, next: 'fork' }),
    wide: (run, { x, n }) =>
      fork(
        run,
        range(n).map((i) => ['inc', x + i]),
      ),
  }[shape];

  const waiting = new Map();
  const lastJobs = new Map();
  async function execute({ id, data }) {
    const { run, body, arg, left, next } = JSON.parse(data);
    const out = await steps[body](arg);
    if (next === 'link') link(run, out.v, left - 1);
    else if (next === 'join') join(run, id, out.v);
    else if (next === 'fork')
      fork(
        run,
        ['double', 'triple'].map((each) => [each, out.v]),
      );
    else lastJobs.set(id, () => waiting.get(run).resolve(out));
  }
  // A result counts once its job is stored as done. The poll, which is a second by default, is as short as can be.
  const options = {
    queue,
    logger,
    pollIntervall: 0,
    onCompleted({ id }) {
      lastJobs.get(id)?.();
      lastJobs.delete(id);
    },
    onFailed(_job, error) {
      for (const { reject } of waiting.values()) reject(new Error(error));
    },
  };
  const workers = range(env('CONCURRENCY', 1)).map(() => defineWorker(TYPE, execute, options));
  for (const worker of workers) worker.start();

  let lastRun = 0;
  return {
    run(input) {
      const run = ++lastRun;
      return new Promise((resolve, reject) => {
        waiting.set(run, { resolve, reject });
        begin(run, input);
      }).finally(() => waiting.delete(run));
    },
    info: () => ({ version: version('plainjob'), durability: durability(), concurrency: workers.length }),
    async close() {
      await Promise.all(workers.map((worker) => worker.stop()));
      queue.close();
    },
  };
});
