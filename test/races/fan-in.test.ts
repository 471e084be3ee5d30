import { expect, test } from 'vitest';
import { MORTAL, openCluster } from '../processes/cluster.js';
import { sql } from '../support/database.js';

const NODES = ['a', 'b', 'c', 'join', 'after'];

test('a join whose needs end in three processes, each killed in turn, runs once in the fourth', async () => {
  const { boot, client, seen, untilSeen } = await openCluster(MORTAL);
  const workers = await Promise.all(['w', 'x', 'y', 'z'].map((who) => boot(who)));
  const ownerAt = async (step: string, entry: number) => {
    const { who } = await untilSeen({ event: 'enter', step }, entry);
    return workers.find((worker) => worker.who === who);
  };
  const run = await (await client()).start('diamond', null);

  // The first two die just after the commit that ends one need, and the third as the last need returns.
  for (const [at, step] of ['a', 'b'].entries()) {
    const owner = await ownerAt('c', at + 1);
    await owner.call('dieAtStepEnd', 1);
    owner.tell('open', `${run.id}/${step}`);
    await owner.exited;
  }
  const third = await ownerAt('c', 3);
  third.tell('dieAtBodyEnd', `${run.id}/c`);
  await third.exited;
  await (await ownerAt('c', 4)).call('open', '*');

  expect(await run.result()).toEqual(['a', 'b', 'c']);
  expect(NODES.map((step) => seen({ event: 'enter', step }).length)).toEqual([1, 2, 4, 1, 1]);
  expect((await run.inspect()).steps).toMatchObject(NODES.map((name) => ({ name, status: 'succeeded', attempts: 1 })));
});

test('many joins each commit once, with no extra step, while workers are killed as needs end', async () => {
  const { boot, client, database, seen } = await openCluster({ ...MORTAL, concurrency: 6 });
  const [survivor, ...doomed] = await Promise.all(['w', 'x', 'y', 'z'].map((who) => boot(who)));
  const runtime = await client();
  const runs = await Promise.all(Array.from({ length: 60 }, () => runtime.start('diamond', null)));

  for (const [at, worker] of doomed.entries()) {
    await worker.call('dieAtStepEnd', 7 + at * 4);
    worker.tell('open', '*');
  }
  await Promise.all(doomed.map((worker) => worker.exited));
  await survivor.call('open', '*');

  for (const run of runs) expect(await run.result()).toEqual(['a', 'b', 'c']);
  const rows = await sql(database, 'SELECT step, status, attempts, count(*) AS runs FROM pawl_step GROUP BY 1, 2, 3');
  expect(rows).toHaveLength(NODES.length);
  expect(rows).toEqual(
    expect.arrayContaining(NODES.map((step) => ({ step, status: 'succeeded', attempts: 1, runs: runs.length }))),
  );
  // A body is entered again only by a later owner, and never once its successor has begun.
  const entries = seen({ event: 'enter' });
  for (const { id } of runs) {
    const ofRun = entries.filter(({ run }) => run === id);
    const depths = ofRun.map(({ step }) => Math.max(2, NODES.indexOf(step)));
    expect(depths).toEqual(depths.toSorted());
    expect(new Set(ofRun.map(({ who, step }) => `${who} ${step}`)).size).toBe(ofRun.length);
  }
});

test('a frozen owner whose needs all end late cannot run the join a second time', async () => {
  const { boot, client, seen, untilSeen } = await openCluster();
  const frozen = await boot('frozen', { lease: '2s' });
  const run = await (await client()).start('diamond', { stubborn: true });
  await untilSeen({ event: 'enter', step: 'c' });
  await Promise.all(['x', 'y', 'z'].map((who) => boot(who, { gatesOpen: true })));
  frozen.tell('freeze', '*');
  expect(await run.result()).toEqual(['a', 'b', 'c']);

  frozen.child.kill('SIGCONT');
  await untilSeen({ who: 'frozen', event: 'exit' }, 3);
  await frozen.call('close');

  expect(seen({ event: 'enter', step: 'join' })).toHaveLength(1);
  expect(seen({ event: 'enter', step: 'after' })).toHaveLength(1);
  expect(seen({ event: 'warning', code: 'STORE' })).toEqual([]);
});
