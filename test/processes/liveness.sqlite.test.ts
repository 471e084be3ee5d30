import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../support/runtime.js';
import { openCluster } from './cluster.js';

const settings = { limits: { only: { max: 1 } }, worker: false, lease: '1h' };
const lockFiles = (database: string) => readdirSync(dirname(database)).filter((name) => name.includes('-lock-'));

test("a claim that will not wait at all still gets a killed process's slot", async () => {
  const { boot, client } = await openCluster(settings);
  const holder = await boot('holder');
  await holder.call('acquire', 'only');
  await holder.kill();

  expect(await (await client()).limits.hold('only', { timeout: 0 }, () => 'granted')).toBe('granted');
});

test('a stopped process is not taken for dead before its lease is over', async () => {
  const { boot, client, untilSeen } = await openCluster(settings);
  const holder = await boot('holder');
  await holder.call('acquire', 'only');
  holder.tell('freeze');
  await untilSeen({ event: 'freeze' });

  await expect((await client()).limits.acquire('only', { timeout: 600 })).rejects.toMatchObject({ code: 'TIMEOUT' });
});

test('no lock file is left by a process that closed or was killed', async () => {
  const { boot, database } = await openCluster();
  const [killed, closing] = await Promise.all([boot('killed'), boot('closing')]);
  expect(lockFiles(database)).toHaveLength(2);

  await killed.kill();
  await until(() => lockFiles(database).length === 1);
  await closing.call('close');

  expect(lockFiles(database)).toEqual([]);
});
