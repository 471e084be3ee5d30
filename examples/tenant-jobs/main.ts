// Two worker processes share the jobs of four tenants, and no two jobs of one tenant ever overlap.
// Usage: npx tsx examples/tenant-jobs/main.ts
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRuntime } from 'pawl';
import type { sync } from './worker.js';

const TENANTS = ['acme', 'globex', 'initech', 'umbrella'];
const JOBS_EACH = 5;

const folder = mkdtempSync(join(tmpdir(), 'tenant-jobs-'));
const database = join(folder, 'jobs.db');
const workers = ['east', 'west'].map((name) => fork(new URL('worker.ts', import.meta.url), [database, name]));
await Promise.all(workers.map((worker) => once(worker, 'message')));

// Like a web server, this process has only the workflow's name and type.
const web = await createRuntime({ app: 'crm', database, worker: false });
const tenants = TENANTS.flatMap((tenant) => Array<string>(JOBS_EACH).fill(tenant));
const runs = await Promise.all(tenants.map((tenant) => web.start<typeof sync>('sync', { tenant })));
const jobs = (await Promise.all(runs.map((run) => run.result()))).sort((a, b) => a.from - b.from);

await web.close();
for (const worker of workers) worker.disconnect();
await Promise.all(workers.map((worker) => once(worker, 'exit')));
rmSync(folder, { recursive: true });

for (const tenant of TENANTS) {
  const own = jobs.filter((job) => job.tenant === tenant);
  console.log(`${tenant.padEnd(9)} ${own.map((job) => job.worker).join(' → ')}`);
  assert.ok(
    own.every((job, at) => job.from >= (own[at - 1]?.to ?? 0)),
    `Two jobs of ${tenant} overlapped`,
  );
}
console.log(`${jobs.length} jobs finished, and no tenant had two at once.`);
