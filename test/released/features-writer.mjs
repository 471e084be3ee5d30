import { setTimeout } from 'node:timers/promises';
import { createRuntime } from 'pawl';
import { approve, defineFeatureWorkflows, Money, TAGS, TYPES } from './features-workflows.mjs';
import { closeWithCommand } from './writing.mjs';

/** Leaves streams, typed values, tags, failures and triggers in mid course, in an app of their own. */
export async function writeFeatures(database) {
  const flows = defineFeatureWorkflows(true);
  const options = { app: 'chat', database, types: TYPES };
  const runtime = await createRuntime({ ...options, lease: '1s', workflows: Object.values(flows) });
  async function startUntil(name, input, startOptions, kind) {
    const run = await runtime.start(flows[name], input, startOptions);
    while ((await run.inspect()).waitingFor?.kind !== kind) await setTimeout(5);
    return run;
  }

  const talking = await runtime.start(flows.talker, null, { id: 'talking' });
  for await (const { chunk } of talking.stream()) if (chunk === 'draft 2') break;
  await startUntil('chooser', null, { id: 'choosing' }, 'message');
  await startUntil('payer', new Money(100), { id: 'paying', tags: TAGS }, 'message');
  const flaky = await startUntil('flaky', null, { id: 'backing-off', tags: TAGS }, 'timer');
  while ((await flaky.inspect()).steps[0].attempts < 2) await setTimeout(5);
  const singleton = { key: 'one', ifBusy: 'after' };
  await startUntil('chooser', null, { singleton, tags: { turn: 'first' } }, 'message');
  await startUntil('chooser', null, { singleton, tags: { turn: 'second' } }, 'run');
  await runtime.get('not-yet').send(approve, { by: ' early ' }, { keep: '500y' });
  const yearly = { id: 'stored', workflow: flows.echo, cron: '0 0 1 1 *' };
  await runtime.schedules.set({ ...yearly, input: new Money(7), tags: { by: 'schedule' } });
  await runtime.close({ grace: 0 });

  const client = await createRuntime({ ...options, worker: false });
  await closeWithCommand(client, database, (calls) =>
    calls.start(flows.echo, new Money(3), { id: 'commanded', tags: TAGS }),
  );
}
