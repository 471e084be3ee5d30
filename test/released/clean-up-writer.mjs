import { createRuntime } from 'pawl';
import { defineCleanUpWorkflows } from './clean-up-workflows.mjs';
import { until } from './writing.mjs';

const has = (name, status) => (info) => info.steps.some((step) => step.name === name && step.status === status);
const hasEnded = ({ endedAt }) => endedAt !== undefined;

/** Leaves runs in each state of clean-up, in an app of their own. The process must die within a lease of this. */
export async function writeCleanUp(database) {
  const workflows = Object.values(defineCleanUpWorkflows(true));
  const runtime = await createRuntime({ app: 'travel', database, lease: '1s', workflows });
  const start = async (id, input, holds) => until(await runtime.start('booking', input, { id }), holds);
  const declined = (id, input, holds) => start(id, { charge: 'fail', ...input }, holds);

  await declined('undone', {}, hasEnded);
  await declined('undoing', { 'undo:seats1': 'hang' }, ({ steps }) =>
    steps.some(({ items }) => items?.succeeded === 1 && items.running === 1),
  );
  await declined('undo-backing-off', { 'undo:reserve': 'fail' }, has('undo:reserve', 'waiting'));
  await declined('undo-receiving', { 'undo:charge': 'receive' }, has('undo:charge', 'waiting'));
  await declined('undo-failed', { 'undo:seats1': 'fail' }, hasEnded);
  const forced = await declined('forced', { 'undo:charge': 'hang' }, has('undo:charge', 'running'));
  await forced.cancel('enough', { force: true });
  const finished = await declined('finished', { 'undo:reserve': 'fail' }, has('undo:reserve', 'waiting'));
  await finished.cancel('enough', { force: true });
  await until(await finished.retry({ id: 'finishing' }), has('undo:reserve', 'waiting'));
  runtime.once('warning', () => {});
  await start('finally-failed', { tell: 'fail' }, hasEnded);
  await start('in-finally', { tell: 'hang' }, has('tell', 'running'));

  const parent = await runtime.start('agent', { charge: 'receive', 'undo:charge': 'hang' }, { id: 'awaiting-child' });
  await until(parent, ({ waitingFor }) => waitingFor?.kind === 'child');
  const child = await until(runtime.get((await parent.inspect()).waitingFor.runId), has('charge', 'waiting'));
  await parent.cancel('not wanted');
  await until(child, has('undo:charge', 'running'));

  const client = await createRuntime({ app: 'travel', database, worker: false });
  await start('straggling', { charge: 'hang' }, has('charge', 'running'));
  await client.get('straggling').cancel('not wanted');
  const delayed = await client.start('booking', { tell: 'hang' }, { id: 'never-began', delay: '1d' });
  await delayed.cancel('not wanted');
  await client.close();
}
