import { expect, test } from 'vitest';
import { change, create, openStore, step } from '../store/support.js';
import { freshDatabase, sql } from '../support/database.js';
import { until } from '../support/runtime.js';
import { startProxy } from './proxy.js';

const send = (runId: string) => ({ kind: 'send', runId, name: 'm', id: 'm', payload: '1' });

test('a commit of steps takes two round trips, and one of starts, messages or mail three', async () => {
  const proxy = await startProxy(await freshDatabase());
  const { commit, claim } = await openStore({ database: proxy.url });
  await commit(create('a'), create('b'));
  const runs = (await claim(2)).map(({ run }) => run);
  const other = await openStore({ database: proxy.url });
  await other.commit(send('b'));
  const tripsOf = async (...operations) => {
    const before = proxy.roundTrips();
    await commit(...operations);
    return proxy.roundTrips() - before;
  };
  expect({
    steps: await tripsOf(...runs.map((run) => change(run, { steps: [step('s', 'running')] }))),
    starts: await tripsOf(create('c'), create('d')),
    mail: await tripsOf({ kind: 'attend' }),
    messages: await tripsOf(send('c'), send('d')),
  }).toEqual({ steps: 2, starts: 3, mail: 3, messages: 3 });
});

test('a time-out among the statements that travel with COMMIT is known to have stored nothing', async () => {
  const { store, database, batchOf, commit, claim } = await openStore();
  await commit(create('a'));
  const [{ run }] = await claim(1);
  await sql(
    database,
    `CREATE FUNCTION time_out() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE query_canceled; END';
    CREATE TRIGGER time_out BEFORE INSERT ON pawl_step EXECUTE FUNCTION time_out()`,
  );
  const batch = batchOf(change(run, { steps: [step('s', 'running')] }));
  await expect(store.commit(batch)).rejects.toMatchObject({ kind: 'slow' });
});

test('a batch whose last round trip is not answered may have been stored, so it is to be repeated whole', async () => {
  const proxy = await startProxy(await freshDatabase());
  const { store, batchOf, commit } = await openStore({ database: proxy.url });
  await commit(create('a'));
  const batch = batchOf(create('b'));
  void proxy.loseCommitReply();
  await expect(store.commit(batch)).rejects.toMatchObject({ kind: 'busy' });
  expect((await store.commit(batch)).outcomes).toMatchObject([{ applied: true }]);
});

test('a hint tells who has a notice, and whether there is anything to poll for', async () => {
  const owner = await openStore();
  const other = await openStore(owner);
  await owner.commit(create('parent'));
  const [{ run: parent }] = await owner.claim(1);
  await other.commit(create('child', { parent: parent.key }));
  const [{ run: child }] = await other.claim(1);
  const hints = [];
  // A hint without words is the listener's own poll.
  owner.store.watch((hint) => hint && hints.push(hint));
  other.store.watch(() => {});
  while (hints.length === 0) await other.commit({ kind: 'attend' });
  const hintsOf = async (operation, isAwaited) => {
    hints.length = 0;
    await other.commit(operation);
    await until(() => hints.some(isAwaited));
    return hints.filter(({ needsPoll, notified }) => needsPoll || notified.length > 0);
  };
  expect(await hintsOf(change(child, { steps: [step('s', 'running')] }), () => true)).toEqual([]);
  const update = { ...child, status: 'succeeded', owner: null, queue: null, endedAt: 2, input: null };
  expect(await hintsOf(change(child, { parent: parent.key, update }), ({ notified }) => notified.length > 0)).toEqual([
    { needsPoll: false, notified: [owner.process] },
  ]);
  expect(await hintsOf(create('ready'), ({ needsPoll }) => needsPoll)).toEqual([{ needsPoll: true, notified: [] }]);
});
