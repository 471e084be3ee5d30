import { writeSync } from 'node:fs';
import { createRuntime } from 'pawl';
import { limits, makeAgent } from './agent.js';
import { scripted, TASK } from './scripted.js';

const { model, tools } = scripted((call) => {
  writeSync(process.stdout.fd, `${call}\n`);
  if (process.argv.includes('--crash') && call.startsWith('book')) process.kill(process.pid, 'SIGKILL');
});
const { agent, subAgent } = makeAgent(model, tools);

const runtime = await createRuntime({ app: 'assistant', database: 'agent.db', workflows: [agent, subAgent], limits });
const run = await runtime.start(agent, { tenant: 'acme', task: TASK }, { id: 'weekend' });
console.log(`answer of the scripted model: ${await run.result()}`);
await runtime.close();
