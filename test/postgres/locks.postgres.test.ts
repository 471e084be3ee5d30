import { expect, test } from 'vitest';
import { NO_MESSAGES } from '../../src/store/operations/transaction.js';
import { NO_RUN } from '../../src/store/rows.js';
import { NotAlone } from '../../src/store/sql.js';
import { change, create, step } from '../store/support.js';
import { sql } from '../support/database.js';
import { openRacers } from './racers.js';

// Each test stops one transaction with its locks held, and sets another against it. `npm run mutants` removes each lock.

const ATTEND = { kind: 'attend' };
const send = (runId: string, id: string, more = {}) => ({ kind: 'send', runId, name: 'm', id, payload: '1', ...more });
const cancel = (id: string) => ({ kind: 'cancel', id, error: '0' });
const idsOf = ({ messages }) => messages.map(({ id, name }) => id ?? name);

function park(run, columns = {}) {
  const update = { ...run, status: 'waiting', owner: null, wakeAt: null, seen: run.inbox, input: null, ...columns };
  return change(run, { parent: run.parent, update });
}

const end = (run) => park(run, { status: 'succeeded', endedAt: 2, queue: null, output: '1' });

/** Begun runs that `racer` owns. */
async function own(racer, ids: string[], fields = {}) {
  await racer.commit(...ids.map((id) => create(id, { status: 'running', startedAt: 1, ...fields })));
  return (await racer.claim(ids.length)).map(({ run }) => run);
}

const alert = (racer, key: number, owner: number | null) =>
  racer.reach((transaction) => transaction.alert([{ key, owner, since: NO_MESSAGES }]));

const lockNames = (racer, ...sets: string[][]) =>
  racer.reach(function* ({ locks }) {
    for (const names of sets) yield* locks.lockNames(names);
  });

test('messages, children and their ends go side by side', async () => {
  const [one, two] = await openRacers(2);
  const families = [];
  for (const [racer, name] of [[one, 'a'] as const, [two, 'b'] as const]) {
    const [parent] = await own(racer, [name]);
    const [child] = await own(racer, [`${name}1`], { parent: parent.key });
    const children = [{ run: create(`${name}2`, { wakeAt: null }).create, replaces: null, hasCleanUp: false }];
    const outbound = { consumed: [], asks: [], takes: [], drops: [], orphans: [], children };
    families.push(() => racer.commit(change(parent, { outbound }), end(child), send(name, 'hello'), ATTEND));
  }
  const resume = await one.pause(families[0]);
  const { result, waits } = await two.begin(families[1]);
  expect(waits).toBe(false);
  expect((await result).news.mail.map(idsOf)).toEqual([['b1', 'hello']]);
  expect((await resume()).news.mail.map(idsOf)).toEqual([['a1', 'hello']]);
});

test("a cancel waits for its owner's commit, and cancels what that began", async () => {
  const [owner, other] = await openRacers(2);
  const [run] = await own(owner, ['a']);
  const resume = await owner.pause(() => owner.commit(change(run, { steps: [step('s', 'running')] })));
  const { result } = await other.begin(() => other.commit(cancel('a')));
  await Promise.all([resume(), result]);
  expect((await other.store.read('run', 'a')).steps).toMatchObject([{ status: 'cancelled' }]);
});

test("an owner's commit waits for a cancel, and is refused", async () => {
  const [owner, other] = await openRacers(2);
  const [run] = await own(owner, ['a']);
  const resume = await other.pause(() => other.commit(cancel('a')));
  const { result } = await owner.begin(() => owner.outcomesOf(change(run, { steps: [step('s', 'running')] })));
  await resume();
  expect(await result).toMatchObject([{ applied: false }]);
});

test('two messages to one run take turns', async () => {
  const [owner, one, two] = await openRacers(3);
  await own(owner, ['a']);
  const resume = await one.pause(() => one.commit(send('a', 'first')));
  const { result } = await two.begin(() => two.commit(send('a', 'second')));
  await Promise.all([resume(), result]);
  expect((await owner.commit(ATTEND)).news.mail.map(idsOf)).toEqual([['first', 'second']]);
  expect(two.accesses).toEqual(['reaching']);
});

test('two children that end at once are both heard of', async () => {
  const [owner, one, two] = await openRacers(3);
  const [{ key: parent }] = await own(owner, ['a']);
  const [[first], [second]] = [await own(one, ['first'], { parent }), await own(two, ['second'], { parent })];
  const resume = await one.pause(() => one.commit(end(first)));
  const { result } = await two.begin(() => two.commit(end(second)));
  await Promise.all([resume(), result]);
  expect((await owner.commit(ATTEND)).news.mail.map(idsOf)).toEqual([['first', 'second']]);
  expect(two.accesses).toEqual(['reaching']);
});

test.each(['message', 'park'])('a run that is parked as a message comes is woken, with the %s first', async (first) => {
  const [owner, sender] = await openRacers(2);
  // Two, since only a statement over a set of rows passes over one that has changed.
  const runs = await own(owner, ['a', 'b']);
  const acts = [
    [sender, () => sender.commit(send('a', 'late'))],
    [owner, () => owner.commit(...runs.map((run) => park(run)))],
  ] as const;
  const [[early, actEarly], [late, actLate]] = first === 'message' ? acts : acts.toReversed();
  const resume = await early.pause(actEarly);
  const { result } = await late.begin(actLate);
  await Promise.all([resume(), result]);
  expect((await sender.claim(2)).map(idsOf)).toEqual([['late']]);
});

test('a message to a run that is being claimed reaches its new owner', async () => {
  const [worker, sender] = await openRacers(2);
  await sender.commit(create('a'));
  const resume = await worker.pause(() => worker.claim(1));
  const { result } = await sender.begin(() => sender.commit(send('a', 'late')));
  await Promise.all([resume(), result]);
  expect((await worker.commit(ATTEND)).news.mail.map(idsOf)).toEqual([['late']]);
});

test('a claim passes over a run that is being sent to, and the next brings the message', async () => {
  const [worker, sender] = await openRacers(2);
  await sender.commit(create('a'));
  const resume = await sender.pause(() => sender.commit(send('a', 'early')));
  const { result } = await worker.begin(() => worker.claim(1));
  await resume();
  expect(await result).toEqual([]);
  expect((await worker.claim(1)).map(idsOf)).toEqual([['early']]);
});

test('a message that finds a run which it could not lock begins again', async () => {
  const [owner, one, two] = await openRacers(3);
  const resumeLate = await one.pause(() => one.commit(send('a', 'second')), /FROM pawl_run WHERE .* id = /);
  await own(owner, ['a']);
  const resumeEarly = await two.pause(() => two.commit(send('a', 'first')));
  const late = resumeLate();
  late.catch(() => {});
  await one.untilBlockedBy(two);
  await Promise.all([resumeEarly(), late]);
  expect((await owner.commit(ATTEND)).news.mail.map(idsOf)).toEqual([['first', 'second']]);
});

test('a message that may be kept reaches a run that is being started', async () => {
  const [starter, sender] = await openRacers(2);
  const resume = await starter.pause(() => starter.commit(create('a')));
  const { result } = await sender.begin(() => sender.commit(send('a', 'early', { keepMs: 60_000 })));
  await Promise.all([resume(), result]);
  expect((await starter.claim(1)).map(idsOf)).toEqual([['early']]);
});

test('an owner that attends gets a message that had come, though another is on its way', async () => {
  const [owner, sender] = await openRacers(2);
  await own(owner, ['a']);
  await sender.commit(send('a', 'first'));
  const resume = await sender.pause(() => sender.commit(send('a', 'second')));
  const { result } = await owner.begin(() => owner.commit(ATTEND));
  await resume();
  expect((await result).news.mail.map(idsOf)).toEqual([['first', 'second']]);
});

test('collecting notices does not wait for one that is being added to', async () => {
  const [holder, granter] = await openRacers(2);
  await alert(granter, NO_RUN, holder.process);
  const resume = await granter.pause(() => alert(granter, NO_RUN, holder.process));
  const { waits } = await holder.begin(() => holder.commit(ATTEND));
  await resume();
  expect(waits).toBe(false);
  expect(await holder.store.read('poll', { process: holder.process, now: 0 })).toMatchObject({ hasNotices: true });
});

test("a notice about a process's holds does not wait for another", async () => {
  const [holder, one, two] = await openRacers(3);
  const resume = await one.pause(() => alert(one, NO_RUN, holder.process));
  const { result } = await two.begin(() => alert(two, NO_RUN, holder.process));
  await resume();
  await expect(result).rejects.toThrow(NotAlone);
});

test('an alert begins again if its run is being parked, or has been since it was read', async () => {
  const [owner, granter] = await openRacers(2);
  const [run] = await own(owner, ['a']);
  const resume = await owner.pause(() => owner.commit(park(run)));
  const { result, waits } = await granter.begin(() => alert(granter, run.key, owner.process));
  await resume();
  expect(waits).toBe(false);
  await expect(result).rejects.toThrow(NotAlone);
  await expect(alert(granter, run.key, owner.process)).rejects.toThrow(NotAlone);
  await alert(granter, run.key, null);
  expect(await granter.claim(1)).toHaveLength(1);
});

test('names are waited for once, and from then on only tried', async () => {
  const [holder, first, later, other] = await openRacers(4);
  const resume = await holder.pause(() => lockNames(holder, ['x']));
  const waiter = await first.begin(() => lockNames(first, ['x', 'y']));
  const trier = await later.begin(() => lockNames(later, ['z'], ['x']));
  const bystander = await other.begin(() => lockNames(other, ['v'], ['w']));
  await Promise.all([resume(), waiter.result, bystander.result]);
  expect([waiter.waits, trier.waits, bystander.waits]).toEqual([true, false, false]);
  await expect(trier.result).rejects.toThrow(NotAlone);
});

test('names that are given in opposite orders do not deadlock', async () => {
  const [holder, one, two] = await openRacers(3);
  const resume = await holder.pause(() => lockNames(holder, ['x', 'y']));
  const racing = [await one.begin(() => lockNames(one, ['x', 'y'])), await two.begin(() => lockNames(two, ['y', 'x']))];
  await resume();
  const ends = await Promise.allSettled(racing.map(({ result }) => result));
  expect(ends.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled']);
});

test('while a process of schema version 1 is live, a commit that reaches other runs is alone', async () => {
  const [old, sender] = await openRacers(2);
  await own(old, ['a']);
  const accessesOf = async (id: string) => {
    await (await sender.begin(() => sender.commit(send('a', id)))).result;
    return [...sender.accesses];
  };
  await sql(old.database, `UPDATE pawl_process SET schema_version = 1 WHERE id = ${old.process}`);
  expect([await accessesOf('1'), await accessesOf('2')]).toEqual([['reaching', 'exclusive'], ['exclusive']]);
  await old.commit({ kind: 'leave', lingers: false });
  expect([await accessesOf('3'), await accessesOf('4')]).toEqual([['exclusive'], ['reaching']]);
});
