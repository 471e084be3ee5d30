// Waiters on a run that another process finishes: how many reads they cause, and how soon the last is woken.
// Usage: node bench/waiters.mjs [waiters = 1000] [rounds = 20]
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { createRuntime, workflow } from 'pawl';

/** One monotonic clock for all processes of a machine. */
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;

async function work(database) {
  const job = workflow('job', (flow) =>
    flow.step('wait', async () => {
      process.send('entered');
      await once(process, 'message');
      return nowMs();
    }),
  );
  await createRuntime({ app: 'bench', database, workflows: [job] });
  process.on('disconnect', () => process.exit());
  process.send('ready');
}

/** The time runs from the body's return, so it includes the worker's commit. */
async function round(runtime, worker, waiters) {
  const [run] = await Promise.all([runtime.start('job', null), once(worker, 'message')]);
  const before = runtime.stats().resultReads;
  const waits = [];
  // Each comes in a turn of its own, as requests to a server do.
  while (waits.push(runtime.get(run.id).result()) < waiters) await setImmediate();
  // The end must fall anywhere between two looks at the file, and after the reader has gone quiet.
  await setTimeout(150 + Math.random() * 50);
  worker.send('finish');
  const ends = await Promise.all(waits);
  const wakeMs = nowMs() - ends[0];
  assert.equal(new Set(ends).size, 1);
  return { wakeMs, reads: runtime.stats().resultReads - before };
}

async function measure(waiters = 1000, rounds = 20) {
  assert.ok(waiters >= 1 && rounds >= 1, 'Usage: node bench/waiters.mjs [waiters] [rounds]');
  const folder = mkdtempSync(join(tmpdir(), 'pawl-waiters-'));
  const database = join(folder, 'bench.db');
  const worker = fork(new URL(import.meta.url), ['--worker', database]);
  await once(worker, 'message');
  const runtime = await createRuntime({ app: 'bench', database, worker: false });
  const samples = [];
  while (samples.length < rounds) samples.push(await round(runtime, worker, waiters));
  await runtime.close();
  worker.disconnect();
  await once(worker, 'exit');
  rmSync(folder, { recursive: true });

  const times = samples.map(({ wakeMs }) => Number(wakeMs.toFixed(1))).sort((a, b) => a - b);
  const maxReads = Math.max(...samples.map(({ reads }) => reads));
  assert.ok(maxReads <= 10, `${waiters} waiters caused ${maxReads} reads`);
  const figures = { maxReads, medianWakeMs: times[times.length >> 1], maxWakeMs: times.at(-1) };
  console.log(JSON.stringify({ bench: 'waiters', waiters, rounds, ...figures }));
}

const [first, ...rest] = process.argv.slice(2);
if (first === '--worker') await work(...rest);
else await measure(...process.argv.slice(2).map(Number));
