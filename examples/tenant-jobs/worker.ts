// One worker process. It executes `sync` runs until its parent lets go of it.
import { setTimeout } from 'node:timers/promises';
import { createRuntime, type Flow, workflow } from 'pawl';

export interface Job {
  tenant: string;
}

const [database = 'jobs.db', name = 'worker'] = process.argv.slice(2);

// The limit is on the whole run, so no other job of the tenant comes between the two steps.
export const sync = workflow(
  'sync',
  { limits: ({ input }: { input: Job }) => `tenant:${input.tenant}` },
  (flow: Flow<Job>) => {
    const pull = flow.step('pull', async ({ signal }) => {
      const from = Date.now();
      await setTimeout(40, undefined, { signal });
      return from;
    });
    return flow.step('push', { needs: pull }, async ({ input, needs, signal }) => {
      await setTimeout(40, undefined, { signal });
      return { tenant: input.tenant, worker: name, from: needs, to: Date.now() };
    });
  },
);

const runtime = await createRuntime({
  app: 'crm',
  database,
  workflows: [sync],
  concurrency: 2,
  limits: { 'tenant:*': { max: 1 } },
});
process.on('disconnect', () => void runtime.close());
process.send?.('ready');
