// The cost of a loop of checkpoints and short sleeps at two lengths, and what sleeping runs keep in memory.
// Usage: node bench/long-lived.mjs [turns of the short loop] [sleeping runs]
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createRuntime, workflow } from 'pawl';

const turns = Number(process.argv[2] ?? 1000);
const sleepers = Number(process.argv[3] ?? 100_000);
const STARTS_AT_ONCE = 1000;
const folder = mkdtempSync(join(tmpdir(), 'pawl-bench-'));
const open = (name, definition) =>
  createRuntime({ app: 'bench', database: join(folder, `${name}.db`), workflows: [definition] });

async function loop(length) {
  const counts = { entries: 0, executions: 0 };
  const looper = workflow('loop', (flow) =>
    flow.step('loop', async ({ checkpoint, sleep }) => {
      counts.entries++;
      let sum = 0;
      for (let turn = 0; turn < length; turn++) {
        sum += await checkpoint('work', () => ++counts.executions);
        await sleep('rest', 1);
      }
      return sum;
    }),
  );
  const runtime = await open(`loop-${length}`, looper);
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const sum = await (await runtime.start(looper)).result();
  const { user, system } = process.cpuUsage(cpuBefore);
  const cost = { ms: Math.round(performance.now() - began), cpuMs: Math.round((user + system) / 1000) };
  const { commits } = runtime.stats();
  await runtime.close();
  assert.deepEqual([sum, counts.executions], [(length * (length + 1)) / 2, length]);
  return { turns: length, ...cost, commits, entries: counts.entries };
}

async function sleepMany(count) {
  const sleeper = workflow('sleeper', (flow) => flow.step('sleep', ({ sleep }) => sleep('long', '30d')));
  const runtime = await open('sleepers', sleeper);
  let asleep = 0;
  runtime.on('run', ({ status }) => status === 'waiting' && asleep++);
  const began = performance.now();
  for (let started = 0; started < count; started += STARTS_AT_ONCE) {
    await Promise.all(Array.from({ length: Math.min(STARTS_AT_ONCE, count - started) }, () => runtime.start(sleeper)));
  }
  while (asleep < count) await setTimeout(10);
  const ms = Math.round(performance.now() - began);
  const { loadedRuns, commits } = runtime.stats();

  let stored = 0;
  let cursor;
  do {
    const page = await runtime.list({ status: 'waiting', limit: 1000, cursor });
    stored += page.runs.length;
    cursor = page.cursor;
  } while (cursor);
  await runtime.close();
  assert.deepEqual({ stored, loadedRuns }, { stored: count, loadedRuns: 0 });
  return { runs: count, ms, commits, loadedRuns };
}

try {
  await loop(Math.ceil(turns / 2)); // Warms the compiler, or the short loop would flatter the ratio.
  const [short, long] = [await loop(turns), await loop(turns * 10)];
  const ratio = (cost) => Number((long[cost] / short[cost]).toFixed(2));
  const loops = { short, long, timeRatio: ratio('ms'), cpuRatio: ratio('cpuMs'), commitRatio: ratio('commits') };
  console.log(JSON.stringify({ benchmark: 'long-lived', ...loops, sleeping: await sleepMany(sleepers) }));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
