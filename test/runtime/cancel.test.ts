import { runInNewContext } from 'node:vm';
import { workflow } from 'pawl';
import { expect, test, vi } from 'vitest';
import { expectRefusal, throwing } from '../support/errors.js';
import { range, startAlone, statusesOf, untilStep } from '../support/runs.js';
import { gate, openRuntime, untilAborted, untilInfo } from '../support/runtime.js';

const places = ['its owner', 'another process'];
const from = async (place, runtime) =>
  place === 'its owner' ? runtime : openRuntime({ database: runtime.database, worker: false });

test.each(places)('a cancel from %s aborts bodies and ends every step and item', async (place) => {
  const [aborted, after] = [gate(), vi.fn()];
  const busy = workflow('busy', (flow) => {
    const needs = flow.step('done', () => 1);
    const map = flow.map('map', { needs, items: () => range(3), concurrency: 1 }, ({ signal }) =>
      untilAborted(signal).catch(aborted.open),
    );
    flow.step('after', { needs: map.settled }, after);
  });
  const { runtime, run } = await startAlone(busy);
  await untilStep(run, 'map', 'running');
  const waiting = expectRefusal(run.result(), 'RUN_CANCELLED', /changed my mind/);
  const handle = (await from(place, runtime)).get(run.id);
  expect(await Promise.all([handle.cancel('changed my mind'), handle.cancel('again')])).toEqual([true, false]);
  expect(await aborted.opened).toMatchObject({ code: 'RUN_CANCELLED', message: 'changed my mind' });
  await waiting;
  expect(await statusesOf(run)).toEqual({ done: 'succeeded', map: 'cancelled', after: 'cancelled' });
  expect((await run.inspect()).steps[1].items).toEqual({ cancelled: 3 });
  expect(after).not.toHaveBeenCalled();
});

test.each(places)("a cancel from %s that races the last step's success says truthfully who won", async (place) => {
  const gates = range(20).map(() => gate());
  const last = workflow('last', (flow) => flow.step('only', ({ input }) => gates[input].opened));
  const runtime = await openRuntime({ workflows: [last] });
  const canceller = await from(place, runtime);
  const winners = new Set();
  for (const lead of range(20)) {
    const run = await runtime.start(last, lead);
    await untilStep(run, 'only', 'running');
    const open = () => gates[lead].open();
    if (lead > 0) open();
    // The success gets an ever longer lead: microtasks, then turns of the event loop, then all it needs.
    for (const _ of range(lead)) await (lead < 10 ? undefined : new Promise(setImmediate));
    if (lead === 19) await run.result();
    const status = (await canceller.get(run.id).cancel().finally(open)) ? 'cancelled' : 'succeeded';
    winners.add(status);
    expect(await runtime.results([run.id])).toMatchObject([{ status }]);
    expect(await run.inspect()).toMatchObject({ status, steps: [{ status }] });
  }
  expect(winners.size).toBe(2);
});

test.each([
  ['a back-off', { retry: { attempts: 2, delay: '1h' } }, throwing(), 'timer'],
  ['a sleep', {}, ({ sleep }) => sleep('nap', '1h'), 'timer'],
  ['a receive', {}, ({ receive }) => receive('word'), 'message'],
  ['a limit wait', { limits: 'door' }, () => {}, 'limit'],
])('after a cancel during %s, nothing remains, even across a restart', async (_, options, work, kind) => {
  const body = vi.fn(work);
  const idle = workflow('idle', (flow) => flow.step('only', options, body));
  const { runtime, run } = await startAlone(idle, undefined, { limits: { door: { max: 0 } } });
  await untilInfo(run, ({ waitingFor }) => waitingFor?.kind === kind);
  const entries = body.mock.calls.length;
  expect(await run.cancel()).toBe(true);
  expect(runtime.stats()).toMatchObject({ loadedRuns: 0, waiters: 0 });
  await runtime.close();

  // Two hours on, a fresh run passes through the same queue and limit, so the old one would have moved by its end.
  const now = Date.now;
  using _clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 7_200_000);
  const probe = workflow('probe', (flow) => flow.step('only', { limits: 'door' }, () => {}));
  const next = await openRuntime({
    database: runtime.database,
    workflows: [idle, probe],
    limits: { door: { max: 1 } },
  });
  expect(await next.get(run.id).send('word')).toBe(false);
  await (await next.start(probe, undefined, { delay: 50 })).result();
  expect([body.mock.calls.length, await statusesOf(next.get(run.id))]).toEqual([entries, { only: 'cancelled' }]);
  expect(await next.limits.list()).toMatchObject([{ name: 'door', used: 0, waiting: 0 }]);
});

test('a run that has not begun can be cancelled, even before its start resolves', async () => {
  const body = vi.fn();
  const never = workflow('never', (flow) => flow.step('only', body));
  const runtime = await openRuntime({ workflows: [never] });
  const starting = runtime.start(never, undefined, { id: 'r', delay: '1h' });
  const reason = new Error('why');
  expect(await runtime.get('r').cancel(reason)).toBe(true);
  expect((await expectRefusal((await starting).result(), 'RUN_CANCELLED')).cause).toEqual(reason);
  expect([await statusesOf(await starting), body.mock.calls]).toEqual([{ only: 'cancelled' }, []]);
  // Under Jest, Node's own errors come from another realm.
  expect(await runtime.get('r').cancel(runInNewContext('new Error()'))).toBe(false);
  await expectRefusal(runtime.get('r').cancel({ reason: 'x' }), 'INVALID_ARGUMENT', /text or an Error/);
});

test('a body may cancel its own run', async () => {
  const answer = gate();
  const quitter = workflow('quitter', (flow) =>
    flow.step('only', async ({ runId }) => answer.open(await runtime.get(runId).cancel())),
  );
  const runtime = await openRuntime({ workflows: [quitter] });
  await expectRefusal((await runtime.start(quitter)).result(), 'RUN_CANCELLED');
  expect(await answer.opened).toBe(true);
});
