import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { expectRefusal, throwing } from '../support/errors.js';
import { range, startAlone, untilStep } from '../support/runs.js';
import { gate, openRuntime } from '../support/runtime.js';

const define = (name, version) =>
  workflow(name, { version }, (flow) => flow.step('only', ({ input }) => input === 'fail' && throwing()()));
const [a1, a2, b] = [define('a', 1), define('a', 2), define('b', 1)];
const idsOf = ({ runs }) => runs.map(({ id }) => id);

test('list filters by workflow, version, status and time, newest first', async () => {
  const runtime = await openRuntime({ workflows: [a1, a2, b] });
  await runtime.start(a1, 'ok', { id: 'old' });
  await runtime.start(a2, 'fail', { id: 'bad' });
  await runtime.start(b, 'ok', { id: 'other' });
  await runtime.start(a2, 'ok', { id: 'later', delay: '1h' });
  await runtime.results(['old', 'bad', 'other']);
  const listed = async (options) => idsOf(await runtime.list(options));
  expect(await listed()).toEqual(['later', 'other', 'bad', 'old']);
  expect(await listed({ workflow: 'a' })).toEqual(['later', 'bad', 'old']);
  expect(await listed({ workflow: 'a', version: 2 })).toEqual(['later', 'bad']);
  expect(await listed({ status: 'succeeded' })).toEqual(['other', 'old']);
  expect(await listed({ workflow: a1, status: ['Succeeded', 'failed'] })).toEqual(['bad', 'old']);
  const { runs } = await runtime.list();
  const [newest, oldest] = [runs[0].createdAt, runs[3].createdAt];
  expect(await listed({ since: new Date(oldest), until: new Date(newest).toISOString() })).toHaveLength(4);
  expect([await listed({ since: newest + 1 }), await listed({ until: oldest - 1 })]).toEqual([[], []]);
  expect(runs[2]).toMatchObject({ workflow: 'a', version: 2, status: 'failed', error: { message: 'boom' } });
});

test('pages neither skip nor repeat runs of one millisecond, while more arrive', async () => {
  const runtime = await openRuntime({ worker: false });
  const ids = range(30).map((at) => `r${at}`);
  await Promise.all(ids.map((id) => runtime.start(b, 0, { id })));
  const pages = [await runtime.list({ limit: 10 })];
  while (pages.at(-1).cursor) {
    await runtime.start(b, 0);
    pages.push(await runtime.list({ limit: 10, cursor: pages.at(-1).cursor }));
  }
  expect([pages.length, pages.flatMap(idsOf)]).toEqual([3, ids.toReversed()]);
});

test.each([
  [{ status: 'done' }, /one of pending/],
  [{ limit: 0 }, /"limit"/],
  [{ limit: 10_001 }, /"limit"/],
  [{ cursor: 'next' }, /"cursor"/],
  [{ since: 'yesterday' }, /ISO 8601/],
  [{ until: '2026-02-30' }, /ISO 8601/],
  [{ workflows: 'a' }, /Did you mean "workflow"/],
])('the list options %j are refused', async (options, text) => {
  await expectRefusal((await openRuntime()).list(options), 'INVALID_ARGUMENT', text);
});

test('inspect shows the whole graph, and why each step is not moving', async () => {
  const finish = gate();
  const shown = workflow('shown', (flow) => {
    const first = flow.step('first', () => 'a');
    const busy = flow.step('busy', { needs: first }, () => finish.opened);
    return flow.any('last', [busy, flow.step('queued', { needs: first }, () => 'c')]);
  });
  const { run } = await startAlone(shown, { n: 1 }, { concurrency: 1 });
  const at = expect.any(Number);
  const pending = { status: 'pending', attempts: 0 };
  expect(await untilStep(run, 'busy', 'running')).toStrictEqual({
    ...{ id: run.id, workflow: 'shown', version: 1, status: 'running', input: { n: 1 }, createdAt: at, startedAt: at },
    steps: [
      {
        name: 'first',
        kind: 'step',
        needs: [],
        status: 'succeeded',
        attempts: 1,
        output: 'a',
        startedAt: at,
        endedAt: at,
      },
      { name: 'busy', kind: 'step', needs: ['first'], status: 'running', attempts: 1, startedAt: at },
      { name: 'queued', kind: 'step', needs: ['first'], ...pending, waitingFor: { kind: 'worker' } },
      {
        ...{ name: 'last', kind: 'any', needs: ['busy', 'queued'], ...pending },
        waitingFor: { kind: 'needs', needs: ['busy', 'queued'] },
      },
    ],
  });
  finish.open('b');
  await run.result();
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: 'b', endedAt: at });
});
