// How long a database of the first release takes to migrate, and what a live worker of that release meets meanwhile.
// `node bench/migration.mjs [runs]`, on Postgres with POSTGRES_URL. It builds the release from git.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { historySql } from '../test/support/history.mjs';
import { buildRelease } from '../test/support/release.mjs';
import { freshDatabase } from './database.mjs';
import { env, finish, range, round } from './harness.mjs';

const STEPS = 3;
const LIMITS = { pool: { max: 5 } };
/** Of every ten stored runs one is a child, and one sleeps, so that the new partial indexes have rows too. */
const VARY = [
  'UPDATE pawl_run SET parent = 1000000000 - key WHERE key < 0 AND key % 10 = -1',
  `INSERT INTO pawl_run (key, app, id, workflow, version, status, priority, queue, epoch, inbox, wake_at, created_at)
  SELECT key - 1000000000, app, 'asleep-' || id, 'short', 1, 'pending', 0,
    (SELECT queue FROM pawl_definition WHERE workflow = 'short'), 0, 0, 4000000000000, created_at
  FROM pawl_run WHERE key < 0 AND key % 10 = 0`,
];

const defineWorkflows = (workflow, onAbort) => [
  workflow('short', (flow) => flow.step('only', { limits: 'pool' }, () => 1)),
  workflow('long', (flow) => flow.step('only', ({ signal }) => once(signal, 'abort').then(onAbort))),
];

async function store(database, runs) {
  const statements = [...historySql(Math.ceil(runs / 1.1), STEPS), ...VARY].join(';\n');
  if (!process.env.POSTGRES_URL) return void new Database(database).exec(statements).close();
  const { default: pg } = await import('pg');
  const client = new pg.Client(database);
  await client.connect();
  await client.query(statements);
  await client.query('VACUUM ANALYZE pawl_run');
  await client.end();
}

/** Ten callers start runs and await them, and one long body is executing throughout. */
async function work(release, database, lease) {
  const { createRuntime, workflow } = await import(pathToFileURL(join(release, 'dist/src/index.js')));
  const met = { longestWaitMs: 0, abortedBodies: 0, errors: {} };
  const count = ({ code }) => {
    met.errors[code] = (met.errors[code] ?? 0) + 1;
  };
  const [short, long] = defineWorkflows(workflow, () => met.abortedBodies++);
  const runtime = await createRuntime({ app: 'bench', database, lease, limits: LIMITS, workflows: [short, long] });
  runtime.on('warning', count);
  await runtime.start(long);
  let isOver = false;
  const turn = async () => {
    const began = performance.now();
    await runtime
      .start(short)
      .then((run) => run.result())
      .catch(count);
    met.longestWaitMs = Math.max(met.longestWaitMs, Math.round(performance.now() - began));
  };
  await turn();
  const callers = range(10).map(async () => {
    while (!isOver) await turn();
  });
  process.send('working');
  await once(process, 'message');
  isOver = true;
  await Promise.all(callers);
  process.send(met, () => process.exit());
}

async function measure(runs) {
  const { folder, remove } = buildRelease();
  process.on('exit', remove);
  const { database, drop } = await freshDatabase();
  const release = await import(pathToFileURL(join(folder, 'dist/src/index.js')));
  const workflows = defineWorkflows(release.workflow);
  await (await release.createRuntime({ app: 'bench', database, limits: LIMITS, workflows })).close();
  await store(database, runs);

  const worker = fork(new URL(import.meta.url), ['work', folder, database]);
  process.on('exit', () => worker.kill('SIGKILL'));
  await once(worker, 'message');
  const { createRuntime } = await import('../dist/src/index.js');
  const began = performance.now();
  const runtime = await createRuntime({ app: 'bench', database, worker: false });
  const migrationSeconds = round((performance.now() - began) / 1000);
  worker.send('stop');
  const [oldWorker] = await once(worker, 'message');
  assert.equal((await runtime.list({ workflow: 'chain', limit: 1 })).runs[0].status, 'succeeded');
  await runtime.close();
  await drop();
  finish({ store: process.env.POSTGRES_URL ? 'postgres' : 'sqlite', runs, migrationSeconds, oldWorker });
}

const [first = 1_000_000, release, database] = process.argv.slice(2);
if (first === 'work') await work(release, database, env('BENCH_LEASE_MS', 30_000));
else await measure(Number(first));
