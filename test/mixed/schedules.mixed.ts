import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { freshDatabase } from '../support/database.js';
import { witnessLog } from '../support/processes.js';
import { openRuntime, until } from '../support/runtime.js';
import { startWorker } from './support.js';

test('a schedule that a worker of the release declares too fires each tick once, and cannot be set', async () => {
  const schedule = { id: 'shared', workflow: 'marker', cron: '* * * * * *', overlap: 'allow', catchUp: 100 };
  const options = { database: await freshDatabase(), schedules: [schedule] };
  const old = await startWorker('old', { ...options, log: witnessLog().path });
  const client = await openRuntime({ database: options.database, worker: false });
  const ticks = async () => (await client.list()).runs.map(({ id }) => Date.parse(id.split('@')[1])).sort();
  async function twoMore() {
    const { length } = await ticks();
    await until(async () => (await ticks()).length >= length + 2);
  }
  await twoMore();
  await expect(client.schedules.set(schedule)).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await client.schedules.get('shared')).toMatchObject({ declared: true, nextAt: expect.any(Number) });

  const marker = workflow('marker', (flow) => flow.step('only', () => process.pid));
  const worker = await openRuntime({ ...options, workflows: [marker] });
  await twoMore();
  await old.kill();
  await twoMore();
  const all = await ticks();
  expect(all).toEqual(all.map((_, n) => all[0] + n * 1000));
  expect(worker.warnings).toEqual([]);
});
