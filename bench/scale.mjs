// `node scale.mjs KIND SIZE`: the time that one kind of work takes at one size, after a warm-up.
import assert from 'node:assert/strict';
import { createRuntime, workflow } from 'pawl';
import { graphs } from './graphs.mjs';
import { finish, range, round, steps, tempFile } from './harness.mjs';

const BATCH = 5000;

/** The time from the first start to the last result. */
async function timed(definition, options, work) {
  const runtime = await createRuntime({
    app: 'bench',
    database: tempFile('pawl.db'),
    workflows: [definition],
    ...options,
  });
  const [began, idle] = [performance.now(), performance.eventLoopUtilization().idle];
  await work(runtime);
  // Time asleep would flatter the smaller size.
  const busyMs = performance.now() - began - (performance.eventLoopUtilization().idle - idle);
  await runtime.close();
  return busyMs;
}

function oneRun(definition, input, expected) {
  return timed(definition, {}, async (runtime) => {
    assert.deepEqual(await (await runtime.start(definition, input)).result(), { v: expected });
  });
}

/** Starts `size` runs that each add one to their input, calls `release`, and checks them all. */
function manyRuns(definition, size, options, release) {
  return timed(definition, options, async (runtime) => {
    const checks = [];
    const check = async (run, x) => assert.equal((await run.result()).v, x + 1);
    for (let from = 0; from < size; from += BATCH) {
      const runs = await Promise.all(range(Math.min(BATCH, size - from)).map((x) => runtime.start(definition, { x })));
      checks.push(...runs.map(check));
    }
    await release?.(runtime);
    await Promise.all(checks);
  });
}

/** The shared limit is paused until all have been started. */
function limitWaiters(definition, size) {
  const limits = { 'tenant:*': { max: 1 }, shared: { max: 0 } };
  return manyRuns(definition, size, { limits }, (runtime) => runtime.limits.set('shared', { max: 50 }));
}

const kinds = {
  items: (n) => oneRun(workflow('wide', graphs.wide), { x: 0, n }, (n * (n + 1)) / 2),

  /** Half of the nodes in a chain, and half side by side into one join. */
  nodes(size) {
    const half = size / 2;
    const definition = workflow('graph', (flow) => {
      const needs = graphs.chain(flow, {}, half);
      const leaves = range(half - 1).map((at) => flow.step(`leaf${at}`, { needs }, (step) => steps.inc(step.needs.v)));
      return flow.step('join', { needs: leaves }, (step) => steps.sum(step.needs.map((out) => out.v)));
    });
    return oneRun(definition, { x: 0 }, (half - 1) * (half + 1));
  },

  backlog(size) {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const definition = workflow('queued', (flow) =>
      flow.step('only', ({ input }) => held.then(() => steps.inc(input.x))),
    );
    return manyRuns(definition, size, {}, () => release());
  },

  waiters(size) {
    const definition = workflow('limited', (flow) => graphs.chain(flow, { limits: 'shared' }, 1));
    return limitWaiters(definition, size);
  },

  /** Each waits in a line of its own: for its tenant's limit and a shared one. */
  tenants(size) {
    const limits = ({ input }) => [`tenant:${input.x}`, 'shared'];
    const definition = workflow('tenant', (flow) => graphs.chain(flow, { limits }, 1));
    return limitWaiters(definition, size);
  },

  /** Each sleeps just long enough to be put down. */
  sleepers(size) {
    const definition = workflow('sleeper', (flow) =>
      flow.step('nap', ({ input, sleep }) => sleep('nap', '1100ms').then(() => steps.inc(input.x))),
    );
    return manyRuns(definition, size);
  },
};

const [kind, size] = [process.argv[2], Number(process.argv[3])];
if (!kinds[kind] || !(size >= 1000)) finish({ error: `usage: ${Object.keys(kinds).join(' | ')} SIZE` });
await kinds[kind](1000);
finish({ wallMs: round(await kinds[kind](size)) });
