// Starts one id 25 times at once, when told to, and then has nothing to keep it alive.
import { once } from 'node:events';
import { createRuntime } from 'pawl';

const runtime = await createRuntime({ app: 'test', worker: false, ...JSON.parse(process.argv[2]) });
process.send('ready');
await once(process, 'message');
const runs = await Promise.all(Array.from({ length: 25 }, () => runtime.start('once', 1, { id: 'same' })));
process.send({ created: runs.map((run) => run.created) });
