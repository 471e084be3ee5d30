import fc from 'fast-check';
import { type Flow, workflow } from 'pawl';
import { createTestRuntime } from 'pawl/testing';
import { expect, test } from 'vitest';
import { gate } from '../support/runtime.js';

// The real runtime and store play a history of asks, releases, overrides and time, beside a model of a few lines.

const PER = 100;

/** Claims through `acquire` or, for one that `passes` reservations, through a step of a run that holds a limit. */
async function openDesk(limits: object) {
  const claims = [];
  const grants = [];
  const use = (id: number, token: number) => {
    grants.push({ id, token, at: t.now() });
    return claims[id].end.opened;
  };
  const holder = workflow('holder', { limits: 'other' }, (flow: Flow<number>) =>
    flow.step('use', { limits: ({ input }) => claims[input].slots }, ({ input, token }) => use(input, token)),
  );
  const t = await createTestRuntime({ workflows: [holder], limits: { '*': {}, ...limits }, concurrency: 1000 });

  async function ask(slots: object, passes = false) {
    const end = gate();
    const id = claims.length;
    const claim = { id, slots, passes, end, lane: JSON.stringify([slots, passes]), isOver: false, leave: undefined };
    claims.push(claim);
    if (passes) {
      const run = await t.start(holder, id);
      claim.leave = () => run.cancel();
    } else {
      const abort = new AbortController();
      t.limits.hold(slots, { signal: abort.signal }, ({ token }) => use(id, token)).catch(() => {});
      claim.leave = () => abort.abort();
    }
    await t.idle();
    return claim;
  }

  const isGranted = (claim) => grants.some(({ id }) => id === claim.id);
  async function finish(claim) {
    claim.isOver = true;
    await (isGranted(claim) ? claim.end.open() : claim.leave());
    await t.idle();
  }
  const open = () => claims.filter((claim) => !claim.isOver);
  const waiting = () => open().filter((claim) => !isGranted(claim));
  return { t, claims, grants, ask, finish, open, waiting, holding: () => open().filter(isGranted) };
}

const sum = (claims, name: string) => claims.reduce((total, { slots }) => total + (slots[name] ?? 0), 0);
const history = (ask, ...others) =>
  fc.array(
    fc.oneof({ arbitrary: ask, weight: 6 }, { arbitrary: fc.record({ finish: fc.nat() }), weight: 3 }, ...others),
    {
      maxLength: 80,
      size: 'max',
    },
  );
const advance = fc.record({ ms: fc.integer({ min: 1, max: 1.5 * PER }) });
const weight = fc.constantFrom(1, 1, 1, 2, 3);

test('one limit grants exactly what a queue with reservations would, whatever the weights, rate and overrides', async () => {
  // The tags make many kinds of claim, so that the store has to read its waiters in pages.
  const ask = fc.record({ weight, tag: fc.nat(30), passes: fc.constantFrom(false, false, true) });
  const property = fc.asyncProperty(
    fc.option(fc.integer({ min: 3, max: 6 })),
    history(ask, advance, fc.record({ max: fc.constantFrom(0, 3, 4, 20) })),
    async (count, moves) => {
      const rate = count === null ? undefined : { count, per: PER };
      let max = 3;
      const desk = await openDesk({ pool: { max, rate } });
      const expected = new Map();

      function grantInModel() {
        const recent = desk.claims.filter(({ id }) => expected.get(id) > desk.t.now() - PER);
        const held = desk.open().filter(({ id }) => expected.has(id));
        let room = Math.min(max - sum(held, 'pool'), (count ?? Infinity) - sum(recent, 'pool'));
        let reserved = 0;
        const stuck = new Set();
        for (const { id, slots, passes, lane } of desk.open()) {
          if (expected.has(id) || stuck.has(lane)) continue;
          if (slots.pool <= room - (passes ? 0 : reserved)) {
            expected.set(id, desk.t.now());
            room -= slots.pool;
          } else {
            stuck.add(lane);
            reserved += slots.pool;
          }
        }
      }

      async function pass(ms: number) {
        for (const end = desk.t.now() + ms; desk.t.now() < end; grantInModel()) {
          const expiries = [...expected.values()].map((at) => at + PER).filter((at) => at > desk.t.now());
          await desk.t.advance(Math.min(end, ...expiries) - desk.t.now());
        }
      }

      for (const move of moves) {
        if ('weight' in move) await desk.ask({ pool: move.weight, [`tag:${move.tag}`]: 1 }, move.passes);
        else if ('ms' in move) await pass(move.ms);
        else if ('max' in move) {
          max = move.max;
          await desk.t.limits.set('pool', { max, rate });
          await desk.t.idle();
        } else if (desk.open().length > 0) await desk.finish(desk.open()[move.finish % desk.open().length]);
        grantInModel();
        expect(new Map(desk.grants.map(({ id, at }) => [id, at]))).toEqual(expected);
      }
      await desk.t.close({ grace: 0 });
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test('claims on several limits are whole, in order and within every max and window, and none is left waiting', async () => {
  const limits = { a: { max: 3 }, b: { max: 4 }, c: { max: 3, rate: { count: 4, per: PER } } };
  const ask = fc.record({ slots: fc.dictionary(fc.constantFrom('a', 'b', 'c'), weight, { minKeys: 1 }) });
  const property = fc.asyncProperty(history(ask, advance), async (moves) => {
    const desk = await openDesk(limits);
    const inWindow = (end: number) =>
      sum(
        desk.grants.filter(({ at }) => at <= end && at > end - PER).map(({ id }) => desk.claims[id]),
        'c',
      );
    const roomOf = (name: string) =>
      Math.min(limits[name].max - sum(desk.holding(), name), name === 'c' ? 4 - inWindow(desk.t.now()) : Infinity);

    function check() {
      expect(Math.min(...Object.keys(limits).map(roomOf))).toBeGreaterThanOrEqual(0);
      // Nobody waits who would fit even if all who came earlier had reserved everything that they ask for.
      const idle = desk
        .waiting()
        .filter(({ slots }, at, all) =>
          Object.keys(slots).every((name) => slots[name] <= roomOf(name) - sum(all.slice(0, at), name)),
        );
      expect(idle).toEqual([]);
    }

    for (const move of moves) {
      if ('slots' in move) await desk.ask(move.slots);
      else if ('ms' in move) await desk.t.advance(move.ms);
      else if (desk.open().length > 0) await desk.finish(desk.open()[move.finish % desk.open().length]);
      check();
    }
    for (let turns = 2 * desk.open().length; turns > 0; turns--, check()) {
      await (desk.holding().length > 0 ? desk.finish(desk.holding()[0]) : desk.t.advance(PER));
    }

    expect(desk.open()).toEqual([]);
    const byToken = desk.grants.toSorted((x, y) => x.token - y.token).map(({ id }) => desk.claims[id]);
    for (const { lane } of byToken) {
      const ids = byToken.filter((claim) => claim.lane === lane).map(({ id }) => id);
      expect(ids).toEqual(ids.toSorted((x, y) => x - y));
    }
    expect(Math.max(0, ...desk.grants.map(({ at }) => inWindow(at)))).toBeLessThanOrEqual(4);
    expect((await desk.t.limits.list()).filter(({ used, waiting }) => used + waiting > 0)).toEqual([]);
    await desk.t.close();
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test.each([
  ['a large claim', { x: 3 }, [{ x: 1 }, { x: 1 }, { x: 1 }]],
  ['a claim on two limits that are never free together', { y: 1, z: 1 }, [{ y: 1 }, { z: 1 }]],
])('a stream of small claims does not starve %s', async (_, slots, small) => {
  const desk = await openDesk({ x: { max: 3 }, y: { max: 1 }, z: { max: 1 } });
  for (const each of small) await desk.ask(each);
  const large = await desk.ask(slots);

  for (let turn = 0; turn < 8 && desk.waiting().includes(large); turn++) {
    const [oldest] = desk.holding();
    await desk.ask(oldest.slots);
    await desk.finish(oldest);
  }

  expect(desk.holding()).toEqual([large]);
});

test.each([
  ['full', 1],
  ['paused', 0],
])('a waiter held up by a %s limit does not block others on its other limits', async (_, max) => {
  const desk = await openDesk({ tenant: { max }, shared: { max: 1 } });
  await desk.ask({ tenant: 1 });
  await desk.ask({ tenant: 1, shared: 1 });

  const other = await desk.ask({ shared: 1 });

  expect(desk.holding()).toContain(other);
});

test('a waiter is found behind any number of others that a second limit holds up', async () => {
  const desk = await openDesk({ shared: { max: 1 }, 'tenant:*': { max: 1 } });
  const first = await desk.ask({ shared: 1 });
  for (let tenant = 0; tenant < 50; tenant++) {
    await desk.ask({ shared: 1, [`tenant:${tenant}`]: 1 });
    await desk.ask({ [`tenant:${tenant}`]: 1 });
  }
  const last = await desk.ask({ shared: 1 });

  await desk.finish(first);

  expect(desk.holding()).toContain(last);
});

test('the steps of runs that hold a limit pass reservations, but not an earlier claim that fits', async () => {
  const desk = await openDesk({ pool: { max: 2 } });
  const first = await desk.ask({ pool: 1 });
  const large = await desk.ask({ pool: 2 });
  const passing = await desk.ask({ pool: 1 }, true);
  expect(desk.holding()).toEqual([first, passing]);
  await desk.ask({ pool: 2 }, true);

  await desk.finish(first);
  await desk.finish(passing);

  expect(desk.holding()).toEqual([large]);
});
