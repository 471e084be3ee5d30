import { workflow } from 'pawl';
import { createTestRuntime } from 'pawl/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../support/runs.js';
import { openRuntime, untilAborted } from '../support/runtime.js';

const MINUTE = 60_000;
const perMinute = (count: number) => ({ rate: { count, per: '1m' } });

/** A map under the limit `api`, and the virtual time of each entry into its body. */
async function startMap(length: number, api: object, options: object = {}, body = (_context): unknown => null) {
  const entries = [];
  const job = workflow('job', (flow) =>
    flow.map('call', { items: () => range(length), limits: 'api', ...options }, (context) => {
      entries.push(t.now());
      return body(context);
    }),
  );
  const t = await createTestRuntime({ workflows: [job], limits: { api }, now: 0 });
  onTestFinished(() => t.close({ grace: 0 }));
  const run = await t.start(job, undefined);
  await t.idle();
  return { t, run, entries };
}

const failOnce = ({ attempt }) => (attempt === 1 ? Promise.reject(new Error('once')) : attempt);

test('nine items under a limit of 3 all make their first attempt before any back-off ends', async () => {
  const retry = { attempts: 2, delay: '1m', jitter: false };
  const { t, run, entries } = await startMap(9, { max: 3 }, { retry }, failOnce);
  expect(entries).toEqual(Array(9).fill(0));

  await t.advance('1m');

  expect(await run.result()).toEqual(Array(9).fill(2));
});

test('one a minute stays one a minute to the end, across crashes', async () => {
  const { t, run, entries } = await startMap(6, perMinute(1));

  for (let half = 0; half < 10; half++) {
    await t.crash();
    await t.advance('30s');
  }

  await run.result();
  expect(entries).toEqual(range(6).map((minute) => minute * MINUTE));
});

test('a rate counts slots, and every entry into a body, so retries too', async () => {
  const options = { limits: { api: 2 }, retry: { attempts: 2, delay: 0 } };
  const { t, entries } = await startMap(2, perMinute(5), options, failOnce);

  await t.advance('1h');

  expect(entries).toEqual([0, 0, MINUTE, MINUTE]);
});

test('a body that is entered again after a wait is granted again, with a greater token', async () => {
  const tokens = [];
  const { t, entries } = await startMap(1, perMinute(1), {}, ({ sleep, token }) => {
    tokens.push(token);
    return sleep('nap', '30s');
  });

  await t.advance('1h');

  expect(entries).toEqual([0, MINUTE]);
  expect(tokens[1]).toBeGreaterThan(tokens[0]);
});

test('a pause and a reset give a rate no extra allowance', async () => {
  const { t, entries } = await startMap(2, perMinute(1));

  await t.limits.set('api', { max: 0 });
  await t.advance('1s');
  await t.limits.reset('api');
  await t.advance('1h');

  expect(entries).toEqual([0, MINUTE]);
});

test.each([
  ['10s', 10_000],
  ['1h', 60 * MINUTE],
])('a window that is changed to %s applies to the grants already made', async (per, at) => {
  const { t, entries } = await startMap(2, perMinute(1));

  await t.limits.set('api', { rate: { count: 1, per } });
  await t.advance('2h');

  expect(entries).toEqual([0, at]);
});

test('a rate does not stall when the wall clock is set back', async () => {
  const { limits } = await openRuntime({ limits: { api: { rate: { count: 1, per: '200ms' } } } });
  await limits.hold('api', () => {});
  const realNow = Date.now;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => realNow() - 60 * MINUTE);
  onTestFinished(() => clock.mockRestore());

  expect(await limits.hold('api', { timeout: '20s' }, () => 'granted')).toBe('granted');
});

test('waiters make no commits while they wait, and their run leaves memory', async () => {
  const { t } = await startMap(50, { rate: { count: 1, per: '2d' } });
  await t.advance('1m');
  const { commits } = t.stats();

  await t.advance('1d');

  expect(t.stats()).toMatchObject({ commits, loadedRuns: 0 });
});

test("the wait for a limit is no part of an attempt's timeout", async () => {
  const { t, run } = await startMap(3, perMinute(1), { timeout: '1s' }, () => 'in time');

  await t.advance('2m');

  expect(await run.result()).toEqual(Array(3).fill('in time'));
});

test.each([
  ['returns', 1000, ({ signal }) => untilAborted(signal)],
  ['has ignored its signal for a lease', 31_000, () => new Promise(() => {})],
])('a holder that timed out gives up its slot when it %s', async (_, at, body) => {
  const { t, entries } = await startMap(2, { max: 1 }, { timeout: '1s' }, body);
  t.on('warning', () => {});

  await t.advance('1h');

  expect(entries).toEqual([0, at]);
  expect(await t.limits.list()).toMatchObject([{ used: 0, waiting: 0 }]);
});

test("a run's limit is held through its waits, and its timeout starts at its first step", async () => {
  const entries = [];
  const job = workflow('job', { limits: 'only', timeout: '90m' }, (flow) => {
    const first = flow.step('first', () => void entries.push(t.now()));
    return flow.step('nap', { needs: first }, ({ sleep }) => sleep('nap', '1h'));
  });
  const t = await createTestRuntime({ workflows: [job], limits: { only: { max: 1 } }, now: 0 });
  const runs = await Promise.all(range(3).map(() => t.start(job, undefined)));

  await t.advance('30m');
  await t.crash();
  await t.advance('3h');

  expect(entries).toEqual([0, 60 * MINUTE, 120 * MINUTE]);
  await Promise.all(runs.map((run) => run.result()));
  await t.close();
});

test('the timeout of a hold is for the wait only', async () => {
  const t = await createTestRuntime({ limits: { only: { max: 1 } } });
  const held = await t.limits.acquire('only', { timeout: '1s' });
  const late = t.limits.acquire('only', { timeout: '1m' }).catch((error) => error.code);

  await t.advance('1m');

  expect(await late).toBe('TIMEOUT');
  expect(held.signal.aborted).toBe(false);
  expect(await t.limits.list()).toMatchObject([{ used: 1, waiting: 0 }]);
  await t.close();
});
