// `report()`, one record to a call and 500 calls in flight: each run's start, four steps' starts and ends, and its end.
import assert from 'node:assert/strict';
import { createRuntime } from 'pawl';
import { closedLoop, finish, range, SECONDS, tempFile } from './harness.mjs';

const runtime = await createRuntime({ app: 'bench', database: tempFile('pawl.db'), worker: false });
const records = [
  { status: 'running' },
  ...range(4).flatMap((v) => [
    { step: `s${v}`, status: 'running' },
    { step: `s${v}`, status: 'succeeded', output: { v } },
  ]),
  { status: 'succeeded', output: { v: 4 } },
];

async function reportRun(runId) {
  for (const { step, status, output } of records) {
    const stored = await runtime.report({ runId, workflow: 'elsewhere', at: Date.now(), step, status, output });
    assert(stored.applied && stored.status === status);
  }
}

await closedLoop((n) => reportRun(`warm-${n}`), 10, 0.5);
const { times, ms } = await closedLoop((n) => reportRun(`run-${n}`), 500, SECONDS);
assert.deepEqual(await runtime.get('run-0').result(), { v: 4 });
finish({ recordsPerSec: Math.round((times.length * records.length * 1000) / ms) });
