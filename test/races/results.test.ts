import { expect, test } from 'vitest';
import { openCluster } from '../processes/cluster.js';
import { until } from '../support/runtime.js';

const WAITERS = 1000;

test('1,000 waiters in each of three processes share their reads of a run that a fourth finishes', async () => {
  const { boot, client, untilSeen } = await openCluster();
  const [worker, ...readers] = await Promise.all([
    boot('worker'),
    ...['x', 'y', 'z'].map((who) => boot(who, { worker: false })),
  ]);
  const run = await (await client()).start('job', null);
  await untilSeen({ event: 'enter' });

  const waits = readers.map((reader) => reader.call('results', run.id, WAITERS));
  for (const reader of readers) await until(async () => (await reader.call('stats')).waiters === WAITERS);
  await worker.call('open', '*');

  for (const outputs of await Promise.all(waits)) expect(outputs).toEqual(Array(WAITERS).fill('worker'));
  for (const reader of readers) {
    const { resultReads, waiters } = await reader.call('stats');
    // One read to begin with, and at most one for each commit of the others.
    expect(resultReads).toBeLessThan(20);
    expect(waiters).toBe(0);
  }
});
