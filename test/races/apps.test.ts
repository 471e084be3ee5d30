import { expect, test } from 'vitest';
import { MORTAL, openCluster, untilWaiting, usageOf } from '../processes/cluster.js';

test('an app executes and sees nothing of another with the same names, alive or killed', async () => {
  const { boot, client, seen, untilSeen } = await openCluster({ limits: { only: { max: 1 } } });
  const [a, b] = [await client({ app: 'a' }), await client({ app: 'b' })];
  const eventsOfB = [];
  b.on('run', (event) => eventsOfB.push(event.runId));
  const input = { limits: 'only' };

  // A has a run that executes, one that waits for the limit, and one that no worker has room for.
  const firstA = await boot('a1', { ...MORTAL, app: 'a', concurrency: 2 });
  await a.start('job', input, { id: 'same' });
  await untilSeen({ who: 'a1', event: 'enter' });
  await a.start('job', input, { id: 'limited' });
  await untilWaiting(a, 'only', 1);
  await a.start('job', null, { id: 'busy' });
  await untilSeen({ who: 'a1', event: 'enter', run: 'busy' });
  await a.start('job', null, { id: 'queued' });

  const firstB = await boot('b1', { app: 'b', gatesOpen: true });
  expect(await firstB.call('list')).toEqual([]);
  expect(await usageOf(b, 'only')).toMatchObject({ used: 0, waiting: 0 });
  await expect(b.get('limited').inspect()).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(b.get('limited').cancel()).rejects.toMatchObject({ code: 'NOT_FOUND' });
  const same = await b.start('job', input, { id: 'same' });
  expect(same.created).toBe(true);
  expect(await same.result()).toBe('b1');
  await firstB.call('close');

  await firstA.kill();
  await boot('b2', { app: 'b', gatesOpen: true });
  expect(await (await b.start('job', input, { id: 'later' })).result()).toBe('b2');
  expect(await b.prune({ olderThan: 0 })).toBe(2);

  await boot('a2', { app: 'a', gatesOpen: true });
  const ids = ['same', 'limited', 'busy', 'queued'];
  expect(await a.results(ids)).toEqual(ids.map(() => ({ status: 'succeeded', output: 'a2' })));
  const executedByB = seen({ event: 'enter', step: 'work' }).filter(({ who }) => who.startsWith('b'));
  expect(executedByB.map(({ who, run }) => `${who} ${run}`)).toEqual(['b1 same', 'b2 later']);
  expect(eventsOfB).toEqual(['same', 'later']);
  expect(seen({ event: 'warning' })).toEqual([]);
  // The idempotency key of a step is the app's own too, though the ids are equal.
  const keysOf = (who: string) => seen({ who, event: 'enter', run: 'same', step: 'work' }).map(({ key }) => key);
  expect(keysOf('a2')).toEqual(keysOf('a1'));
  expect(keysOf('b1')).not.toEqual(keysOf('a1'));
});

test('definitions, overrides and reported runs belong to one app', async () => {
  const { boot, client } = await openCluster();
  await boot('a', { app: 'a', limits: { only: { max: 1 } } });
  const [a, b] = [await client({ app: 'a' }), await client({ app: 'b' })];

  await expect(b.start('job', null)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(b.limits.acquire('only')).rejects.toMatchObject({ code: 'UNKNOWN_LIMIT' });
  await b.limits.set('only', { max: 0 });
  expect(await a.limits.hold('only', { timeout: '20s' }, () => 'granted')).toBe('granted');

  await a.report({ runId: 'r', workflow: 'log', status: 'succeeded', output: 'of a' });
  await b.report({ runId: 'r', workflow: 'other', status: 'succeeded', output: 'of b' });
  expect([await a.get('r').result(), await b.get('r').result()]).toEqual(['of a', 'of b']);
});
