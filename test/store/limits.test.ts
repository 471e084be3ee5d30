import { expect, test } from 'vitest';
import { ask, declareLimits, openStore } from './support.js';

test('processes that ask at once are granted no more than the limit', async () => {
  const first = await openStore();
  const stores = [first, await openStore(first), await openStore(first), await openStore(first)];
  await first.commit(declareLimits({ 'name:*': { max: 1 } }));
  for (let trial = 0; trial < 25; trial++) {
    const answers = await Promise.all(stores.map((each) => each.outcomesOf(ask([`name:${trial}`, 1]))));
    expect(answers.flat().filter(({ token }) => token !== null)).toHaveLength(1);
  }
});

test('a release offers the slot to the first waiter, with a greater token', async () => {
  const holder = await openStore();
  const waiter = await openStore(holder);
  const [, held] = await holder.outcomesOf(declareLimits({ gpu: { max: 2 } }), ask(['gpu', 2]));
  const [next, last] = await waiter.outcomesOf(ask(['gpu', 2]), ask(['gpu', 1]));
  expect([next.token, last.token]).toEqual([null, null]);
  await holder.commit({ kind: 'release', seq: held.seq, claims: [['gpu', 2]] });
  const { offers } = (await waiter.commit({ kind: 'attend' })).news;
  expect(offers).toMatchObject([{ seq: next.seq }]);
  expect(offers[0].token).toBeGreaterThan(held.token);
});

test('a rate counts grants that have been released', async () => {
  const { commit, outcomesOf } = await openStore();
  const [, first] = await outcomesOf(declareLimits({ api: { rate: { count: 1, per: 3_600_000 } } }), ask(['api', 1]));
  await commit(
    { kind: 'take', seq: first.seq, claims: [['api', 1]] },
    { kind: 'release', seq: first.seq, claims: [['api', 1]] },
  );
  const { outcomes, news } = await commit(ask(['api', 1]));
  expect(outcomes).toMatchObject([{ token: null }]);
  expect(news.rateDueMs).toBeGreaterThan(3_000_000);
});

test('reaping a process frees what it held', async () => {
  const dead = await openStore();
  const heir = await openStore(dead);
  await dead.commit(declareLimits({ one: { max: 1 } }), ask(['one', 1]));
  const [waiting] = await heir.outcomesOf(ask(['one', 1]));
  const { news } = await heir.commit({ kind: 'reap', process: dead.process, batch: 1 });
  expect(news.offers).toMatchObject([{ seq: waiting.seq }]);
  expect((await heir.store.read('limits', undefined)).holders).toHaveLength(1);
});
