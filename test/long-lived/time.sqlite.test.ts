import { workflow } from 'pawl';
import { describe, expect, it } from 'vitest';
import { gate, untilAborted } from '../support/runtime.js';
import { causeOf, counter, fail, single } from './support.js';
import { DAY, HOUR, MINUTE, openVirtual, SECOND, START, virtualFleet } from './virtual.js';

const TEN_SECONDS = { attempts: 2, delay: '10s', jitter: false };

/** Ways to wait for ten seconds. Each calls `after` when the wait is over. */
const tenSecondWaits = [
  ['a sleep', {}, ({ sleep }, after) => sleep('wait', '10s').then(after)],
  ['a receive', {}, ({ receive }, after) => receive('wait', { timeout: '10s' }).then(after)],
  ["a step's back-off", { retry: TEN_SECONDS }, ({ attempt }, after) => (attempt === 1 ? fail('later') : after())],
  [
    "a checkpoint's back-off",
    {},
    ({ checkpoint }, after, count) =>
      checkpoint('wait', { retry: TEN_SECONDS }, () => (count('tries') === 1 ? fail('later') : after())),
  ],
];

describe.each(tenSecondWaits)('ten seconds in %s, beside a half-filled join, killed at 4 s', (_, options, wait) => {
  async function killedAtFour() {
    const { count } = counter();
    const woke = [];
    const main = workflow('main', (flow) => {
      const slow = flow.step('slow', options, (context) => wait(context, () => woke.push(fleet.elapsed()), count));
      return flow.step('join', { needs: [flow.step('quick', () => count('quick')), slow] }, ({ needs }) => needs);
    });
    const fleet = virtualFleet({ workflows: [main] });
    const first = await fleet.boot();
    const { id } = await first.start(main);
    await fleet.advance('4s');
    await first.kill();
    return { fleet, id, woke };
  }

  it.each([
    [6, 10],
    [60, 60],
  ])('and reopened at %i s end once, at %i s', async (reopenedAt, wakesAt) => {
    const { fleet, id, woke } = await killedAtFour();
    await fleet.advance((reopenedAt - 4) * SECOND);
    const second = await fleet.boot();
    await fleet.advance('1m');
    expect([await second.get(id).result(), woke]).toEqual([[1, 1], [wakesAt * SECOND]]);
  });

  it('and cancelled start nothing more, after a restart and with time', async () => {
    const { fleet, id, woke } = await killedAtFour();
    expect(await (await fleet.boot({ worker: false })).get(id).cancel()).toBe(true);
    const second = await fleet.boot();
    await fleet.advance('1m');
    expect([woke, second.stats().loadedRuns]).toEqual([[], 0]);
  });
});

describe('when the wall clock goes back an hour and then forward a year', () => {
  it('no tick fires twice, catch-up is bounded, a sleep follows the clock and a busy worker keeps its run', async () => {
    const { counts, count } = counter();
    const [ticks, finish] = [[], gate()];
    const tick = single(({ input }) => void ticks.push((input - START) / MINUTE), {}, 'tick');
    const sleeper = single(({ sleep }) => sleep('nap', '30m').then(() => count('woke')), {}, 'sleeper');
    const busy = single(
      ({ signal }) => count('busy') && Promise.race([finish.opened, untilAborted(signal)]),
      {},
      'busy',
    );
    const schedules = [{ id: 'tick', workflow: tick, cron: '* * * * *', input: ({ at }) => at, catchUp: 2 }];
    const fleet = virtualFleet({ workflows: [tick, sleeper, busy], schedules, lease: '2m' });
    const workers = [await fleet.boot(), await fleet.boot()];
    const [held] = [await workers[0].start(busy), await workers[0].start(sleeper)];
    await fleet.advance('2m');

    for (const worker of workers) worker.shiftClock(-HOUR);
    await fleet.advance('63m');
    expect([ticks, counts]).toEqual([[1, 2, 3, 4, 5], { busy: 1 }]);

    for (const worker of workers) worker.shiftClock(365 * DAY);
    await fleet.advance('3m');
    finish.open();
    await held.result();
    const later = ticks.slice(5).map((minute) => minute - (365 * DAY) / MINUTE);
    expect([later, counts, fleet.warnings]).toEqual([[4, 5, 6, 7, 8], { busy: 1, woke: 1 }, []]);
  });
});

describe('a receive with a time-out', () => {
  const main = single(({ receive }) => receive('answer', { timeout: '1m' }));

  async function waitingFleet(senderSkewMs = 0) {
    const fleet = virtualFleet({ workflows: [main] });
    const worker = await fleet.boot();
    const run = await (await fleet.boot({ worker: false }, senderSkewMs)).start(main);
    await fleet.advance('1s');
    return { fleet, worker, run };
  }

  it.each([
    ['gets a message that was sent in time', '30s', 'yes'],
    ['does not get a message that was sent too late', '90s', undefined],
  ])('%s, however late a worker comes', async (_, sentAfter, expected) => {
    const { fleet, worker, run } = await waitingFleet();
    await worker.kill();
    await fleet.advance(sentAfter);
    await run.send('answer', 'yes');
    await fleet.advance('5m');
    await fleet.boot();
    expect(await run.result()).toBe(expected);
  });

  it('gets a message from a process whose clock is already past the deadline', async () => {
    const { run } = await waitingFleet(HOUR);
    await run.send('answer', 'yes');
    expect(await run.result()).toBe('yes');
  });
});

describe("a step's time-out", () => {
  const napper = single(({ sleep }) => sleep('nap', '1d'), {}, 'napper');

  it('does not count a sleep, a receive, a child, or the back-off and rate limit of a checkpoint', async () => {
    const { count } = counter();
    const daily = { limits: 'daily', retry: { attempts: 3, delay: '1h' } };
    const body = async ({ sleep, receive, child, checkpoint, attempt }) => {
      await sleep('short', 900);
      await sleep('long', '400d');
      await receive('nothing', { timeout: '1d' });
      await child('napper', napper);
      await checkpoint('flaky', daily, () => count('tries') < 3 && fail('later'));
      return attempt;
    };
    const main = single(body, { timeout: 500 });
    const t = await openVirtual({ workflows: [main, napper], limits: { daily: { rate: { count: 1, per: '1d' } } } });
    const run = await t.start(main);
    await t.advance('410d');
    expect(await run.result()).toBe(1);
    expect((await run.inspect()).endedAt - START).toBeGreaterThan(404 * DAY);
  });

  it('adds up what one attempt executes on both sides of a wait', async () => {
    const work = gate();
    const body = async ({ checkpoint, sleep }) => {
      await checkpoint('first', () => work.opened);
      await sleep('nap', '1d');
      await checkpoint('second', ({ signal }) => untilAborted(signal));
    };
    const main = single(body, { timeout: '10s' });
    const t = await openVirtual({ workflows: [main] });
    const run = await t.start(main);
    await t.advance('6s');
    work.open();
    await t.advance('2d');
    expect(await causeOf(run)).toMatchObject({ code: 'TIMEOUT' });
    expect((await run.inspect()).endedAt - START).toBe(DAY + 10 * SECOND);
  });
});

describe('a sleep', () => {
  it('of zero, or until a past date, needs no time', async () => {
    const main = single(({ sleep }) => sleep('a', 0).then(() => sleep('b', new Date(0))));
    const t = await openVirtual({ workflows: [main] });
    expect(await (await t.start(main)).result()).toBeUndefined();
  });

  it("is ended by its run's time-out, while the run is unloaded", async () => {
    const main = workflow('main', { timeout: '1h' }, (flow) => flow.step('main', ({ sleep }) => sleep('nap', '1d')));
    const t = await openVirtual({ workflows: [main] });
    const run = await t.start(main);
    await t.advance('59m');
    expect(t.stats().loadedRuns).toBe(0);
    await t.advance('1m');
    expect(await run.inspect()).toMatchObject({ status: 'failed', error: { code: 'TIMEOUT' } });
  });

  it('is not charged for the crashes that it sleeps through', async () => {
    const main = single(({ sleep }) => sleep('nap', 900).then(() => 'woke'));
    const t = await openVirtual({ workflows: [main], maxCrashes: 1 });
    const run = await t.start(main);
    for (let turn = 0; turn < 3; turn++) await t.advance(100).then(t.crash);
    await t.advance('1s');
    expect(await run.result()).toBe('woke');
  });
});

describe('a body that awaits something else beside its receive', () => {
  it.each([
    ['returns', () => 'done'],
    ['makes a call', ({ checkpoint }) => checkpoint('late', () => 'done')],
  ])('is warned of if it %s once its run is unloaded', async (_, goOn) => {
    const other = gate();
    const main = single(async (context) => {
      const message = context.receive('go');
      await Promise.race([message, other.opened]);
      return goOn(context);
    });
    const t = await openVirtual({ workflows: [main] });
    const run = await t.start(main);
    await t.advance('1m');
    expect(t.warnings).toEqual([]);
    other.open();
    await t.idle();
    expect(t.warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/"main".*was unloaded/)]);
    expect((await run.inspect()).waitingFor).toEqual({ kind: 'message', name: 'go' });
  });
});

describe('retention', () => {
  it('works in an app that has no worker', async () => {
    const fleet = virtualFleet({ worker: false, retention: '1m' });
    const runtime = await fleet.boot();
    await runtime.report({ runId: 'elsewhere', workflow: 'other', status: 'succeeded' });
    await fleet.advance('59s');
    expect((await runtime.list()).runs).toHaveLength(1);
    await fleet.advance('2s');
    expect((await runtime.list()).runs).toEqual([]);
  });

  it('deletes each run when it has been ended for that long, and never one that waits', async () => {
    const main = single(({ sleep, input }) => sleep('nap', input));
    const t = await openVirtual({ workflows: [main], retention: '7d' });
    for (const id of ['1d', '2d', '100d']) await t.start(main, id, { id });
    const left = async () => (await t.list()).runs.map(({ id }) => id).sort();
    await t.advance(8 * DAY - SECOND);
    expect(await left()).toEqual(['100d', '1d', '2d']);
    await t.advance('1s');
    expect(await left()).toEqual(['100d', '2d']);
    await t.crash();
    await t.advance('90d');
    expect(await left()).toEqual(['100d']);
    await t.advance('10d');
    expect(await left()).toEqual([]);
  });

  it('deletes reported runs, and runs that were cancelled before they began', async () => {
    const main = single(String);
    const t = await openVirtual({ workflows: [main], retention: '1h' });
    await t.report({ runId: 'elsewhere', workflow: 'other', status: 'succeeded' });
    await t.advance('61m');
    expect((await t.list()).runs).toEqual([]);
    await (await t.start(main, undefined, { delay: '1d' })).cancel();
    await t.advance('61m');
    expect((await t.list()).runs).toEqual([]);
  });
});

describe('a child that is executing at every crash', () => {
  it('fails with CRASH_LOOP, and its waiting parent hears of that once and is not charged', async () => {
    const { counts, count } = counter();
    const kid = single(({ signal }) => untilAborted(signal), {}, 'kid');
    const main = single(({ child }) => child('kid', kid).catch(({ cause }) => count(cause.code)));
    const t = await openVirtual({ workflows: [main, kid], maxCrashes: 2 });
    const run = await t.start(main);
    for (let turn = 0; turn < 3; turn++) await t.idle().then(t.crash);
    expect([await run.result(), counts]).toEqual([1, { CRASH_LOOP: 1 }]);
  });
});
