// Opens each database that it is sent, and answers whether its report was the first there.
import { createRuntime } from 'pawl';

async function open(database) {
  const runtime = await createRuntime({ app: 'test', database, durability: 'process' });
  const { applied } = await runtime.report({ runId: 'r', workflow: 'w', status: 'succeeded' });
  await runtime.close();
  return applied;
}

process.on('message', async (database) => process.send({ database, outcome: await open(database).catch(String) }));
process.send('ready');
