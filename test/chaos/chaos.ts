import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRuntime } from 'pawl';
import { seededRandom } from '../../src/testing/world.js';
import { startProxy } from '../postgres/proxy.js';
import { diceOf } from '../soak/dice.js';
import { sql } from '../support/database.js';
import { startPostgres } from '../support/postgres-server.mjs';
import { audit } from './audit.js';
import { faults } from './faults.js';
import { APP, Host, type Log } from './fleet.js';
import type { Line } from './lines.js';
import { openLog } from './log.mjs';
import { LONGEST_TASK_MS } from './progress.js';
import { tasks } from './tasks.js';

const WORKERS = 6;
/** Each does one task after another. */
const DRIVERS = { diamond: 12, parent: 8, inbox: 10, singleton: 6, hold: 3, doomed: 2 };
const TASKS_BETWEEN_FAULTS = 12;

interface Options {
  seed: number;
  logPath: string;
  /** Without it, each fault strikes once. */
  minutes?: number;
  /** Is given what to undo, as things are started. */
  atEnd(undo: () => unknown): void;
}

const diceFor = (seed: number) => diceOf({ random: seededRandom(seed) });

async function setUp({ logPath, atEnd }: Options, log: Log) {
  // The server looks for a deadlock before any time-out of Pawl's could end it unseen.
  const server = await startPostgres(['deadlock_timeout=100ms']);
  atEnd(server.remove);
  const reader = await createRuntime({ app: APP, database: server.url, worker: false });
  atEnd(() => reader.close());
  const hosts: Host[] = [];
  for (let at = 0; at <= WORKERS; at++) {
    const worker = at < WORKERS;
    const host = new Host(worker ? `w${at}` : 'web', await startProxy(server.url, { atEnd }), { worker, logPath, log });
    atEnd(() => host.kill());
    hosts.push(host);
  }
  await Promise.all(hosts.map((host) => host.boot()));
  return { server, reader, hosts };
}

/** Keeps every driver busy until `drain`, which waits for as long as tasks still end. */
function drive(seed: number, scene: { hosts: Host[]; reader; log: Log }) {
  const progress = new EventEmitter();
  let isStopping = false;
  const kinds = Object.entries(DRIVERS).flatMap(([kind, count]) => Array<string>(count).fill(kind));
  const loops = kinds.map(async (kind, driver) => {
    const dice = diceFor(seed + driver + 1);
    for (let turn = 0; !isStopping; turn++) {
      const task = `${kind}-${driver}-${turn}`;
      scene.log('began', { task });
      const report = await tasks[kind]({ ...scene, task, dice }).catch(({ message }) => ({
        status: 'threw',
        error: message,
      }));
      scene.log('ended', { task, ...report });
      // A hold may end without a commit.
      if (kind !== 'hold') progress.emit('ended');
    }
  });
  return {
    async untilProgress() {
      for (let ended = 0; ended < TASKS_BETWEEN_FAULTS; ended++) await once(progress, 'ended');
    },
    async drain() {
      isStopping = true;
      let isDrained = false;
      const all = Promise.all(loops).then(() => {
        isDrained = true;
      });
      while (!isDrained && (await isInTime(Promise.race([all, once(progress, 'ended')]))));
    },
  };
}

/** Whether the work ended in the time that any task has. */
async function isInTime(work: Promise<unknown>) {
  const timer = new AbortController();
  const late = sleep(LONGEST_TASK_MS, false, timer);
  return Promise.race([work.then(() => true), late]).finally(() => timer.abort());
}

/** Plays the app on a Postgres of its own under faults, lets it drain, and gives the log for `check`. */
export async function runChaos(options: Options): Promise<Line[]> {
  const { seed, logPath, minutes } = options;
  const log = openLog(logPath);
  const { server, reader, hosts } = await setUp(options, log);
  const drivers = drive(seed, { hosts, reader, log });
  const dice = diceFor(seed);
  const end = Date.now() + (minutes ?? Infinity) * 60_000;

  async function untilReaped({ pid }: Host) {
    const isLive = `SELECT 1 FROM pawl_process WHERE pid = ${pid} AND died_at IS NULL`;
    while ((await sql(server.url, isLive)).length > 0) await sleep(200);
  }

  async function strike(kind: string) {
    await drivers.untilProgress();
    log('fault', { kind });
    await faults[kind]({ victim: hosts[dice.between(0, WORKERS - 1)], hosts, server, untilReaped });
  }

  const round = () => dice.shuffle(Object.keys(faults));
  for (const kinds = round(); kinds.length > 0 && Date.now() < end; ) {
    const kind = kinds.shift();
    if (minutes && kinds.length === 0) kinds.push(...round());
    if (await isInTime(strike(kind))) continue;
    log('trouble', { process: 'the drivers', message: `nothing moved before or in the fault "${kind}"` });
    break;
  }
  await drivers.drain();
  log('audit', await audit(server));
  const lines = readFileSync(logPath, 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
