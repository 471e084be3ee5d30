// Leaves runs in every state in the database that it is given, and dies.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { createRuntime } from 'pawl';
import { writeCleanUp } from './clean-up-writer.mjs';
import { writeFeatures } from './features-writer.mjs';
import { writeMaps } from './maps-writer.mjs';
import { writeOptions } from './options-writer.mjs';
import { defineWorkflows, SCHEDULE, VALUES } from './workflows.mjs';

// Every deadline is then long past for whoever opens the fixture, and nothing in it tells of the machine that wrote it.
const [realNow, shiftMs] = [Date.now, Date.UTC(2024, 5, 1) - Date.now()];
Date.now = () => realNow() + shiftMs;
Error.stackTraceLimit = 0;
os.hostname = () => 'fixture';
syncBuiltinESMExports();

const database = process.argv[2];
await writeMaps(database);
await writeOptions(database);
await writeFeatures(database);
const flows = defineWorkflows(true);
const runtime = await createRuntime({
  ...{ app: 'shop', database, lease: '1s', workflows: Object.values(flows), schedules: [SCHEDULE] },
  limits: { 'tenant:*': { max: 1 }, gpu: { max: 5 } },
});
await runtime.limits.set('gpu', { max: 1 });

async function startUntil(name, id, holds, input = null) {
  const run = await runtime.start(flows[name], input, { id });
  while (!holds(await run.inspect())) await setTimeout(5);
  return run;
}
const is = (wanted) => (info) => info.status === wanted;

await startUntil('echo', 'succeeded', is('succeeded'), VALUES);
await startUntil('declined', 'failed', is('failed'));
await (await startUntil('endless', 'cancelled', ({ steps }) => steps[1].status === 'running')).cancel('not wanted');
await startUntil('graph', 'running', ({ steps }) => steps[2].items?.succeeded === 1 && steps[2].items.running === 1);
await startUntil('graph', 'behind-run-limit', ({ waitingFor }) => waitingFor?.kind === 'limit');
await startUntil('limited', 'behind-step-limit', is('waiting'));
await startUntil('flaky', 'backing-off', is('waiting'));
await startUntil('sleeper', 'sleeping', is('waiting'));
await startUntil('parent', 'awaiting-child', is('waiting'));
await (await startUntil('listener', 'receiving', is('waiting'))).send('early', 'kept', { id: 'message-1' });
await runtime.start('parsed', '7', { id: 'delayed', delay: '1d', priority: 3 });
await runtime.report([
  { runId: 'reported', workflow: 'elsewhere', status: 'running', at: 1000, meta: { host: 'a' } },
  { runId: 'reported', workflow: 'elsewhere', step: 'fetch', index: 0, status: 'succeeded', at: 2000, output: 1 },
]);
const other = await createRuntime({ app: 'other', database, worker: false });
await other.start(flows.echo, 'theirs', { id: 'succeeded' });
await other.close();
await writeCleanUp(database);
process.kill(process.pid, 'SIGKILL');
