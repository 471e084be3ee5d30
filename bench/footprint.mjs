// `node footprint.mjs sleeping|queued COUNT`: one process stores the runs, and another boots a worker on them.
// `node footprint.mjs idle 0` is a worker with nothing to do.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { createRuntime, workflow } from 'pawl';
import { finish, range, round, tempFile } from './harness.mjs';

const BATCH = 1000;
const SETTLE_MS = 3000;
const WATCH_MS = 10_000;
const [kind, count, stored] = [process.argv[2], Number(process.argv[3]), process.argv[4]];

const workflows = {
  sleeping: workflow('sleeping', (flow) => flow.step('nap', ({ sleep }) => sleep('nap', '30d'))),
  queued: workflow('queued', (flow) => flow.step('busy', () => new Promise(() => {}))),
};
const open = (database) => createRuntime({ app: 'bench', database, workflows: Object.values(workflows) });

async function fill(database) {
  const runtime = await open(database);
  let [asleep, onSleep] = [0, () => {}];
  runtime.on('run', ({ status }) => status === 'waiting' && onSleep(++asleep));
  for (let from = 0; from < count; from += BATCH) {
    await Promise.all(range(BATCH).map(() => runtime.start(workflows[kind], null)));
    while (kind === 'sleeping' && asleep < from + BATCH) await new Promise((resolve) => (onSleep = resolve));
  }
  await runtime.close({ grace: 0 });
}

async function boot(database) {
  const began = performance.now();
  const runtime = await open(database);
  const bootMs = round(performance.now() - began);
  await setTimeout(SETTLE_MS);
  const before = process.cpuUsage();
  await setTimeout(WATCH_MS);
  const { user, system } = process.cpuUsage(before);
  assert.equal(runtime.stats().loadedRuns > 0, kind === 'queued');
  assert.equal(
    new Database(database).prepare('SELECT count(*) FROM pawl_run WHERE ended_at IS NULL').pluck().get(),
    count,
  );
  finish({ bootMs, cpuPercent: round((user + system) / 10 / WATCH_MS) });
}

if (stored) await boot(stored);
else {
  const database = tempFile('pawl.db');
  await fill(database);
  const { rssMb: workerRssMb, ...booted } = JSON.parse(
    execFileSync(process.execPath, [...process.argv.slice(1), database]),
  );
  finish({ ...booted, workerRssMb });
}
