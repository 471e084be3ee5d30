// `node bench/fleet.mjs LOAD WORKERS`: worker processes on a Postgres that is ROUND_TRIP_MS away. POSTGRES_URL names a
// server on loopback; without it, one is started.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startPostgres } from '../test/support/postgres-server.mjs';
import { freshDatabase } from './database.mjs';
import { IN_FLIGHT, loads } from './fleet/loads.mjs';
import { env, finish, percentile, range, round, SECONDS } from './harness.mjs';
import { CHAIN_LENGTH } from './shapes.mjs';

const WARM_UP_MS = 2000;
/** Twice the usual time, since bodies come in bursts that may be a second apart. */
const WINDOW_MS = 2000 * SECONDS;
const [load, size] = process.argv.slice(2);
const head = { load, workers: Number(size) };
if (!Object.hasOwn(loads, load) || !Number.isInteger(head.workers) || head.workers < 1) {
  finish({ error: `usage: (${Object.keys(loads).join(' | ')}) WORKERS` });
}

const reply = async (child) => (await once(child, 'message'))[0];

/** The child ends with this process, and its failure ends this process. */
function spawn(script, ...args) {
  const child = fork(new URL(`fleet/${script}.mjs`, import.meta.url), args);
  return child.on('exit', (code) => finish({ ...head, error: `${script}.mjs exited with code ${code}` }));
}

async function atDistance(database) {
  const url = new URL(database);
  const proxy = spawn('delay', url.port || 5432, env('ROUND_TRIP_MS', 10));
  url.host = `127.0.0.1:${await reply(proxy)}`;
  return { distant: url.href, endDelay: () => proxy.send(0) };
}

/** What the workers will meet: the round trip as measured, and the server's own word on syncing. */
async function probe(database) {
  const client = new pg.Client(database);
  await client.connect();
  const times = [];
  const show = async (name) => {
    const start = performance.now();
    const { rows } = await client.query(`SHOW ${name}`);
    times.push(performance.now() - start);
    return `${name}=${rows[0][name]}`;
  };
  for (const _ of range(7)) await show('fsync');
  const durability = `${await show('fsync')} ${await show('synchronous_commit')}`;
  await client.end();
  return { roundTripMs: round(percentile(times, 0.5)), durability };
}

/** Gives the sums of the workers' counts. */
async function order(workers, what) {
  const answers = await Promise.all(workers.map((worker) => worker.send(what) && reply(worker)));
  const total = (key) => answers.reduce((sum, answer) => sum + answer[key], 0);
  return { runs: total('runs'), bodies: total('bodies'), at: performance.now() };
}

const limit = env('LIMIT_SECONDS', 180);
setTimeout(() => finish({ ...head, error: `not done in ${limit} s` }), limit * 1000);

process.env.POSTGRES_URL ??= (await startPostgres()).url;
const { database, drop } = await freshDatabase();
const { distant, endDelay } = await atDistance(database);
const setting = await probe(distant);
const workers = range(head.workers).map((index) => spawn('worker', load, index, distant));
await Promise.all(workers.map(reply));

await order(workers, 'start');
await sleep(WARM_UP_MS);
const first = await order(workers, 'count');
await sleep(WINDOW_MS);
const last = await order(workers, 'count');
// The drain is for the checks, and is not timed.
endDelay();
await order(workers, 'drain');
const { runs, bodies } = await order(workers, 'close');
await drop();

if (bodies !== runs * CHAIN_LENGTH) finish({ ...head, error: `${bodies} bodies, expected ${runs * CHAIN_LENGTH}` });
const stepsPerSec = Math.round((1000 * (last.bodies - first.bodies)) / (last.at - first.at));
finish({ ...head, stepsPerSec, inFlight: IN_FLIGHT, runs, ...setting });
