import { setTimeout } from 'node:timers/promises';
import { createRuntime } from 'pawl';
import { Money, TYPES } from './features-workflows.mjs';
import { defineEvolving, defineOptionWorkflows, LARGE, LIMITS } from './options-workflows.mjs';
import { closeWithCommand, until } from './writing.mjs';

const waitsFor = (kind) => (info) => info.waitingFor?.kind === kind;

/** A schedule has missed two ticks. The run of the first waits for a message, and the second for that run. */
async function writeCatchUp(options, workflow) {
  const client = await createRuntime({ ...options, worker: false });
  const { now } = Date;
  Date.now = () => now() - 2 * 365 * 86_400_000;
  await client.schedules.set({ id: 'yearly', workflow, input: 0, cron: '0 0 1 1 *', catchUp: 2 });
  Date.now = now;
  const worker = await createRuntime({ ...options, workflows: [workflow] });
  worker.on('warning', () => {});
  while ((await client.list({ status: 'waiting' })).runs.length === 0) await setTimeout(5);
  await Promise.all([client.close(), worker.close()]);
}

/** Leaves fairness, priorities in lines, debounces, pauses, partial retries and upgrades in an app of their own. */
export async function writeOptions(database) {
  const flows = defineOptionWorkflows(true);
  const options = { app: 'works', database, lease: '1s', limits: LIMITS };
  const runtime = await createRuntime({ ...options, workflows: Object.values(flows) });
  runtime.on('warning', () => {});
  const observers = [{ capture: () => ({ trace: 'stored' }) }];
  const client = await createRuntime({ ...options, worker: false, types: TYPES, observers });
  const start = async (name, id, holds, input = 0, more = {}) =>
    until(await runtime.start(name, input, { id, ...more }), holds);

  await start('family', 'family', waitsFor('child'), 2, { fairnessKey: 'acme' });
  while ((await runtime.list({ workflow: 'family', status: 'waiting' })).runs.length < 3) await setTimeout(5);
  await start('holder', 'holding', waitsFor('message'));
  await start('knocker', 'urgent', waitsFor('limit'), 0, { priority: 5 });
  await start('both', 'both', ({ status }) => status === 'waiting');
  await start('capped', 'capped', ({ status }) => status === 'waiting');
  for (const id of ['from', 'failed-items']) await start('batch', id, ({ endedAt }) => endedAt);
  await until(await client.start(flows.echo, new Money(9), { id: 'lacks-type' }), waitsFor('definition'));

  const scripted = await start('scripted', 'scripted', waitsFor('message'));
  await scripted.send('begin', null, { id: 'begin-1' });
  while ((await scripted.calls('script')).calls.length < 3) await setTimeout(5);
  await scripted.cancel();
  await until(scripted, waitsFor('message'));

  // Its first run never ends, so its next tick is dropped.
  const schedule = { id: 'paused', workflow: 'family', input: 0, cron: '* * * * * *', overlap: 'skip' };
  await runtime.schedules.set(schedule);
  await new Promise((dropped) => runtime.on('warning', ({ message }) => message.includes('"paused"') && dropped()));
  await runtime.schedules.set({ ...schedule, paused: true });

  const abandoned = await start('family', 'abandoned', waitsFor('message'));
  await abandoned.cancel();
  await abandoned.send('go', 'kept', { keep: '500y' });
  await runtime.close({ grace: 0 });

  await client.get('from').retry({ id: 'from-again', from: 'each' });
  await client.get('failed-items').retry({ id: 'failed-items-again', failedItems: true });
  await client.start(flows.echo, LARGE, { id: 'ready', fairnessKey: 'zenith' });
  const debounced = {
    singleton: { key: 'quiet', ifBusy: 'after', debounce: '1d', maxDelay: '2d' },
    tags: { is: 'debounced' },
  };
  for (const input of ['overwritten', 'latest']) await client.start(flows.echo, input, debounced);
  await closeWithCommand(client, database, (calls) => calls.send('holding', 'go', 'commanded'));

  await writeCatchUp({ ...options, app: 'ticks' }, flows.family);
  const evolving = { ...options, app: 'deploys' };
  const first = await createRuntime({ ...evolving, workflows: [defineEvolving(1)] });
  await until(await first.start('evolving', null, { id: 'moved' }), waitsFor('message'));
  await first.close();
  const second = await createRuntime({ ...evolving, workflows: [defineEvolving(2)] });
  await until(second.get('moved'), ({ version }) => version === 2);
}
