// How long after a kill -9 a process's runs and slots have moved to another, on SQLite with the default lease.
// Usage: node bench/takeover.mjs [runs = 50] [rounds = 10]
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createRuntime, workflow } from 'pawl';

/** Every run holds a slot of `pool`, which has none to spare. */
async function open(database, runs, body) {
  const job = workflow('job', (flow) => flow.step('work', { limits: 'pool' }, body));
  const limits = { pool: { max: runs }, lock: { max: 1 } };
  return createRuntime({ app: 'bench', database, workflows: [job], limits, concurrency: runs });
}

async function beKilled(database, runs) {
  let entered = 0;
  const runtime = await open(database, runs, () => new Promise(() => ++entered === runs && process.send('holding')));
  process.on('disconnect', () => process.exit());
  await runtime.limits.acquire('lock');
  for (let at = 0; at < runs; at++) await runtime.start('job', null, { id: `run-${at}` });
}

async function round(database, runs) {
  const victim = fork(new URL(import.meta.url), ['--victim', database, runs]);
  await once(victim, 'message');
  const heir = await open(database, runs, () => performance.now());
  const slot = heir.limits.hold('lock', () => performance.now());
  const outcomes = heir.results(Array.from({ length: runs }, (_, at) => `run-${at}`));
  // The kill must fall anywhere between two looks for dead processes.
  await setTimeout(250 + Math.random() * 250);

  const killedAt = performance.now();
  victim.kill('SIGKILL');
  const runsMs = (await outcomes).map(({ output }) => output - killedAt);
  const slotMs = (await slot) - killedAt;

  assert.ok(
    [slotMs, ...runsMs].every((ms) => ms > 0),
    'Every run and slot must move, and none before the kill',
  );
  assert.ok((await heir.limits.list()).every(({ used }) => used === 0));
  await heir.close();
  return { runsMs: Math.max(...runsMs), slotMs };
}

async function measure(runs = 50, rounds = 10) {
  assert.ok(runs >= 1 && rounds >= 1, 'Usage: node bench/takeover.mjs [runs] [rounds]');
  const folder = mkdtempSync(join(tmpdir(), 'pawl-takeover-'));
  const samples = [];
  for (let at = 0; at < rounds; at++) samples.push(await round(join(folder, `${at}.db`), runs));
  rmSync(folder, { recursive: true });
  const summary = (field) => {
    const times = samples.map((sample) => Math.round(sample[field])).sort((a, b) => a - b);
    return { median: times[times.length >> 1], max: times.at(-1) };
  };
  console.log(
    JSON.stringify({ bench: 'takeover', runs, rounds, runsMs: summary('runsMs'), slotMs: summary('slotMs') }),
  );
}

const [role, database, count] = process.argv.slice(2);
if (role === '--victim') await beKilled(database, Number(count));
else await measure(...process.argv.slice(2).map(Number));
