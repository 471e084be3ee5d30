import { expect } from 'vitest';
import { openRuntime, until } from '../support/runtime.js';
import { defineWorkflows, SCHEDULE, VALUES } from './workflows.mjs';

/** For a database in which writer.mjs, of any version, has left its runs. */
export async function expectRunsToFinish(database: string) {
  const reader = await openRuntime({ app: 'shop', database, worker: false });
  const statuses = new Set((await reader.list()).runs.map(({ status }) => status));
  expect(statuses).toEqual(new Set(['pending', 'running', 'waiting', 'succeeded', 'failed', 'cancelled']));
  expect(await reader.get('succeeded').result()).toStrictEqual(VALUES);
  await expect(reader.get('failed').result()).rejects.toMatchObject({
    ...{ code: 'RUN_FAILED', step: 'second' },
    cause: { message: 'declined', code: 'E_CARD', cause: { name: 'TypeError' } },
  });
  await expect(reader.get('cancelled').result()).rejects.toThrow('not wanted');
  expect(await reader.limits.list()).toContainEqual(expect.objectContaining({ name: 'gpu', max: 1, waiting: 1 }));

  const entries: string[] = [];
  const flows = defineWorkflows(false, (entry) => entries.push(entry));
  const runtime = await openRuntime({ app: 'shop', database, workflows: Object.values(flows), schedules: [SCHEDULE] });
  expect(await runtime.start(flows.echo, VALUES, { id: 'succeeded' })).toMatchObject({ created: false });
  expect(await runtime.get('receiving').send('early', 'again', { id: 'message-1' })).toBe(false);
  await runtime.get('receiving').send('late', 'new');
  await runtime.get('failed').retry({ id: 'failed-again' });
  await runtime.get('cancelled').retry({ id: 'cancelled-again' });
  await runtime.report({ runId: 'reported', workflow: 'elsewhere', status: 'succeeded', output: 'there', at: 3000 });

  const outputs = {
    running: ['done', [0, 1, 2], undefined],
    'behind-run-limit': [expect.any(String), [0, 1, 2], 'not skipped'],
    'behind-step-limit': 'granted',
    'backing-off': 2,
    sleeping: true,
    'awaiting-child': true,
    receiving: ['new', 'kept'],
    delayed: 7,
    reported: 'there',
    'failed-again': 2,
    'cancelled-again': 2,
  };
  for (const [id, output] of Object.entries(outputs)) expect(await runtime.get(id).result(), id).toEqual(output);
  expect(entries.filter((entry) => /^(running|\w+-again) /.test(entry)).sort()).toEqual([
    ...['cancelled-again second', 'failed-again second'],
    ...['running each1', 'running each2', 'running join'],
  ]);
  expect(await runtime.get('reported').inspect()).toMatchObject({ meta: { host: 'a' }, steps: [{ output: 1 }] });
  // The stored cursor makes the schedule catch up on a tick.
  await until(async () => (await runtime.list({ workflow: 'echo' })).runs.length === 2);
  await until(async () => (await runtime.limits.list()).every(({ used }) => used === 0));
  expect(runtime.warnings).toEqual([]);

  const other = await openRuntime({ app: 'other', database, workflows: [flows.echo] });
  expect(await other.get('succeeded').result()).toBe('theirs');
}
