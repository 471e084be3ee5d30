// Ends runs by every route and abandons waits, round after round, and reports what stays in memory.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';
import { createRuntime, workflow } from 'pawl';
import { PawlRuntime } from '../../dist/src/runtime/runtime.js';

const COUNT = 500;
const aborted = (signal) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
const fail = () => Promise.reject(new Error('failed'));
const define = (name, options, body, runOptions = {}) =>
  workflow(name, runOptions, (flow) => {
    const needs = [flow.step('a', ({ input }) => input), flow.step('b', { ...options }, body)];
    return flow.map('m', { needs, items: () => [1, 2] }, ({ item }) => item);
  });
const routes = [
  define('succeeds', { limits: ({ input }) => `key:${input.id}` }, () => 1),
  define('fails', { retry: { attempts: 2, delay: 1 } }, fail),
  define('is skipped', { when: () => false }, fail),
  define('step times out', { timeout: 1 }, ({ signal }) => aborted(signal)),
  define('run times out', { retry: { attempts: 2, delay: '1h' } }, fail, { timeout: 5 }),
  define('is cancelled', {}, ({ signal }) => aborted(signal)),
];
const runtime = await createRuntime({
  app: 'test',
  workflows: routes,
  concurrency: 2 * COUNT,
  durability: 'process',
  limits: { 'key:*': { max: 1 } },
  ...JSON.parse(process.argv[2]),
});
const many = (make) => Promise.all(Array.from({ length: COUNT }, (_, at) => make(at)));
const lifelong = new AbortController().signal;

async function churn(round) {
  for (const route of routes) {
    await many(async (at) => {
      const id = `${round} ${route.name} ${at}`;
      const run = await runtime.start(route, { id, ballast: 'x'.repeat(2000) }, { id });
      const ended = runtime.results([id], { signal: lifelong, timeout: '1h' });
      for await (const _ of run.watch({ signal: lifelong })) break;
      if (route.name === 'is cancelled') await run.cancel();
      await ended;
    });
  }
  await many((at) =>
    runtime
      .get(`${round} ${at}`)
      .result({ waitForStart: true, timeout: 1 })
      .catch(() => {}),
  );
}

async function heapAtRest() {
  while (runtime.stats().cachedResults > 0) await setTimeout(20);
  for (let pass = 0; pass < 3; pass++) {
    await setImmediate();
    globalThis.gc();
  }
  // The optimiser goes on compiling in later rounds.
  return process.memoryUsage().heapUsed - getHeapCodeStatistics().code_and_metadata_size;
}

// The first round compiles code and grows tables to their working size.
await churn(0);
const baseline = await heapAtRest();
await churn(1);
const { poller, results, watchers } = PawlRuntime.engineOf(runtime);
for (let poll = 0; poll < 100_000; poll++) {
  results.poll();
  watchers.poll();
  await poller.poll();
  if (poll % 1000 === 0) await setImmediate();
}
process.send({ growth: (await heapAtRest()) - baseline, stats: runtime.stats() });
await runtime.close();
