import { expect, test } from 'vitest';
import { ask, declareLimits } from '../store/support.js';
import { sql } from '../support/database.js';
import { range } from '../support/runs.js';
import { openRacers } from './racers.js';

// As in locks.postgres.test.ts, for the locks on limits.

const release = ({ seq }, ...claims) => ({ kind: 'release', seq, claims });
const isGranted = ({ token }) => token !== null;

async function racersWith(count: number, limits: object = { '*': { max: 1 } }) {
  const racers = await openRacers(count);
  await racers[0].commit(declareLimits(limits));
  return racers;
}

test('grants of different limits go side by side', async () => {
  const [one, two] = await racersWith(2, { '*': { max: 1, rate: { count: 5, per: 60_000 } } });
  const resume = await one.pause(() => one.outcomesOf(ask(['a', 1])));
  const { result, waits } = await two.begin(() => two.outcomesOf(ask(['b', 1])));
  expect(waits).toBe(false);
  expect([...(await result), ...(await resume())].map(isGranted)).toEqual([true, true]);
  expect(two.accesses).toEqual(['reaching']);
});

test('two claims of the last slot take turns', async () => {
  const [one, two] = await racersWith(2);
  const resume = await one.pause(() => one.outcomesOf(ask(['a', 1])));
  const { result } = await two.begin(() => two.outcomesOf(ask(['a', 1])));
  expect([...(await resume()), ...(await result)].map(isGranted)).toEqual([true, false]);
  expect(two.accesses).toEqual(['reaching']);
});

test.each([
  ['many', 'few'],
  ['few', 'many'],
])('a claim among %s limits and one among %s take turns', async (first, second) => {
  const [one, two] = await racersWith(2);
  const asks = (amount: string) => range(amount === 'few' ? 1 : 300).map((at) => ask([`tenant:${at}`, 1]));
  const resume = await one.pause(() => one.outcomesOf(...asks(first)));
  const { result } = await two.begin(() => two.outcomesOf(...asks(second)));
  expect([(await resume())[0], (await result)[0]].map(isGranted)).toEqual([true, false]);
  expect([...one.accesses, ...two.accesses]).toEqual(['reaching', 'reaching']);
});

test('a claim that comes during a release is not left waiting for it', async () => {
  const [one, two] = await racersWith(2);
  const [held] = await one.outcomesOf(ask(['a', 1]));
  const resume = await one.pause(() => one.commit(release(held, ['a', 1])));
  const { result } = await two.begin(() => two.outcomesOf(ask(['a', 1])));
  await resume();
  expect((await result).map(isGranted)).toEqual([true]);
});

test("a grant that reaches a waiter's other limit begins again if that is locked", async () => {
  const [one, two, three] = await racersWith(3);
  const [held] = await one.outcomesOf(ask(['a', 1]));
  await three.commit(ask(['a', 1], ['b', 1]));
  const resume = await two.pause(() => two.outcomesOf(ask(['b', 1])));
  const { result } = await one.begin(() => one.commit(release(held, ['a', 1])));
  await Promise.all([resume(), result]);
  expect(one.accesses).toEqual(['reaching', 'exclusive']);
  expect(await sql(one.database, 'SELECT name FROM pawl_holder')).toEqual([{ name: 'b' }]);
});

test('a waiter that gives up as it is granted leaves no holder, also if it does not say what it claimed', async () => {
  for (const claims of [[['a', 1]], []]) {
    const [one, two] = await racersWith(2);
    const [held] = await one.outcomesOf(ask(['a', 1]));
    const [{ seq }] = await two.outcomesOf(ask(['a', 1]));
    const resume = await one.pause(() => one.commit(release(held, ['a', 1])));
    const { result } = await two.begin(() => two.commit({ kind: 'release', seq, claims }));
    await Promise.all([resume(), result]);
    expect(await sql(one.database, 'SELECT name FROM pawl_holder')).toEqual([]);
  }
});
