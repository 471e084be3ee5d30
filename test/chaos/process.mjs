// One process of the app. It does what the drivers ask, and if it is a worker, executes runs.
import { createRuntime } from 'pawl';
import { actionsOf, defineWorkflows, LIMITS, workerOf } from './app.mjs';
import { openLog } from './log.mjs';

const { name, logPath, ...options } = JSON.parse(process.argv[2]);
const log = openLog(logPath);
const work = workerOf(log, name);

// Pawl promises nothing of a process that is frozen, whether by a fault or by a busy machine.
let since = Date.now();
setInterval(() => {
  if (Date.now() - since > options.lease / 3) log('thawed', { process: name, since });
  since = Date.now();
}, 50);

process.once('disconnect', () => process.exit());
const workflows = defineWorkflows(work);
// Few slots, so that children spread over the workers.
const runtime = await createRuntime({ ...options, workflows, limits: LIMITS, concurrency: 6, maxCrashes: 1000 });
runtime.on('warning', ({ code, message }) => {
  const isOfAFault = code === 'LEASE_LOST' || (code === 'STORE' && /connect|time.?out|answer|system is/i.test(message));
  if (!isOfAFault) log('trouble', { process: name, message });
});

const actions = actionsOf(runtime, work);
process.on('message', ({ call, action, args }) =>
  actions[action](...args).then(
    (value) => process.send({ call, value }),
    ({ code, message }) => process.send({ call, error: { code, message } }),
  ),
);
process.send('ready');
