import { workflow } from 'pawl';
import { expect, test, vi } from 'vitest';
import { expectRefusal, throwing } from '../support/errors.js';
import { resultOf, startAlone, statusesOf, untilStep } from '../support/runs.js';
import { gate, openRuntime, untilAborted, untilInfo } from '../support/runtime.js';

const endless = ({ signal }) => untilAborted(signal);

test.each([
  ['left', { status: 'succeeded', output: 'left' }],
  ['right', { status: 'succeeded', output: 'right' }],
  ['neither', { status: 'skipped' }],
])('any merges exclusive branches when %s is taken', async (taken, outcome) => {
  const merge = workflow('merge', (flow) => {
    const branch = (name) => flow.step(name, { when: ({ input }) => input === name }, () => name);
    return flow.any('taken', [branch('left'), branch('right')]).settled;
  });
  const { run } = await startAlone(merge, taken);
  expect(await run.result()).toEqual(outcome);
  expect((await run.inspect()).steps.map((step) => typeof step.endedAt)).toEqual(['number', 'number', 'number']);
});

test('any goes on at the first success; a loser finishes normally, and its failure harms nothing', async () => {
  const late = gate();
  const race = workflow('race', (flow) => {
    const steps = [flow.step('slow', () => late.opened.then(throwing())), flow.step('fast', () => 'fast')];
    return flow.step('after', { needs: flow.any('first', steps) }, ({ needs }) => needs);
  });
  const { run } = await startAlone(race);
  expect((await untilStep(run, 'after', 'succeeded')).status).toBe('running');
  late.open();
  expect(await run.result()).toBe('fast');
  expect((await statusesOf(run)).slow).toBe('failed');
});

test('a quorum gives the first to succeed, in declared order', async () => {
  const gates = { a: gate(), b: gate(), c: gate() };
  const vote = workflow('vote', (flow) => {
    const steps = Object.keys(gates).map((name) => flow.step(name, () => gates[name].opened));
    return flow.quorum('two', 2, steps);
  });
  const { run } = await startAlone(vote);
  for (const name of ['c', 'a', 'b']) {
    gates[name].open(name);
    await untilStep(run, name, 'succeeded');
  }
  expect(await run.result()).toEqual(['a', 'c']);
});

test('a quorum that falls short because of a failure is upstream-failed', async () => {
  const vote = workflow('vote', (flow) =>
    flow.quorum('two', 2, [
      flow.step('yes', () => 1),
      flow.step('off', { when: () => false }, () => 1),
      flow.step('bad', throwing()),
    ]),
  );
  const { run } = await startAlone(vote);
  await expectRefusal(run.result(), 'RUN_FAILED', /"bad"/);
  expect((await statusesOf(run)).two).toBe('upstream-failed');
});

test('cancelRest cancels the losers that nothing else needs, and only those', async () => {
  const [win, late, aborted] = [gate(), gate(), gate()];
  const race = workflow('race', (flow) => {
    const needed = flow.step('needed', () => late.opened);
    flow.step('bystander', { needs: needed }, () => 1);
    const returned = flow.step('returned', () => late.opened);
    const steps = [
      flow.step('winner', () => win.opened),
      flow.step('executing', (context) => endless(context).catch(aborted.open)),
      flow.step('resting', { retry: { attempts: 2, delay: '1h' } }, throwing()),
      flow.step('blocked', { needs: needed }, throwing()),
      flow.map('wide', { items: () => [1, 2, 3], concurrency: 1 }, endless),
    ];
    return [flow.any('first', [...steps, needed, returned], { cancelRest: true }), returned];
  });
  const { run } = await startAlone(race);
  await untilStep(run, 'resting', 'waiting');
  win.open('won');
  expect((await aborted.opened).code).toBe('RUN_CANCELLED');
  late.open('late');
  expect(await run.result()).toEqual(['won', 'late']);
  const cancelled = { executing: 'cancelled', resting: 'cancelled', blocked: 'cancelled', wide: 'cancelled' };
  expect(await statusesOf(run)).toMatchObject({ needed: 'succeeded', returned: 'succeeded', ...cancelled });
  expect((await run.items('wide', { status: 'cancelled' })).items).toHaveLength(3);
});

test('cancelRest cancels a loser that only another loser needs', async () => {
  const race = workflow('race', (flow) => {
    const primary = flow.step('primary', endless);
    const fallback = flow.step('fallback', { needs: primary.settled }, endless);
    return flow.any('first', [primary, fallback, flow.step('cache', () => 'cached')], { cancelRest: true });
  });
  const { run } = await startAlone(race);
  expect(await run.result()).toBe('cached');
  expect(await statusesOf(run)).toMatchObject({ primary: 'cancelled', fallback: 'cancelled' });
});

test('failFast cancels all other steps, clean-up included, once the run is sure to fail', async () => {
  const cleanUp = vi.fn();
  const hasty = workflow('hasty', { failFast: true }, (flow) => {
    const [bad, slow] = [flow.step('bad', throwing()), flow.step('slow', endless)];
    flow.step('clean', { needs: bad.settled }, cleanUp);
    return flow.step('join', { needs: [bad, slow] }, () => 1);
  });
  const { run } = await startAlone(hasty);
  await expectRefusal(run.result(), 'RUN_FAILED', /"bad"/);
  expect(await statusesOf(run)).toEqual({ bad: 'failed', slow: 'cancelled', clean: 'cancelled', join: 'cancelled' });
  expect(cleanUp).not.toHaveBeenCalled();
});

test('failFast leaves a run alone while its failure can still be caught', async () => {
  const late = gate();
  const patient = workflow('patient', { failFast: true }, (flow) => {
    const bad = flow.step('bad', throwing());
    return [bad.settled, flow.any('first', [bad, flow.step('slow', () => late.opened)])];
  });
  const { run } = await startAlone(patient);
  await untilStep(run, 'bad', 'failed');
  late.open('slow');
  expect(await run.result()).toMatchObject([{ status: 'failed' }, 'slow']);
});

test("failFast does not wait for a map's other items", async () => {
  const hasty = workflow('hasty', { failFast: true }, (flow) =>
    flow.map('m', { items: () => [0, 1, 2] }, (context) => (context.item === 1 ? throwing()() : endless(context))),
  );
  const { run } = await startAlone(hasty);
  await expectRefusal(run.result(), 'RUN_FAILED', /"m": boom/);
  expect((await run.inspect()).steps).toMatchObject([{ status: 'failed', items: { failed: 1, cancelled: 2 } }]);
});

test('failFast remembers an item that failed before a restart', async () => {
  const late = gate();
  const hasty = workflow('hasty', { failFast: true }, (flow) => {
    const map = flow.map('m', { items: () => [0, 1] }, (context) => (context.item ? endless(context) : throwing()()));
    return flow.any('first', [map, flow.step('other', () => late.opened.then(throwing()))]);
  });
  const { run, runtime } = await startAlone(hasty);
  await untilInfo(run, ({ steps }) => steps[0].items.failed === 1);
  await runtime.close({ grace: 0 });
  late.open();
  const next = await openRuntime({ database: runtime.database, workflows: [hasty] });
  await expectRefusal(next.get(run.id).result(), 'RUN_FAILED', /"m": boom/);
});

test('failFast blames the failure when it will reach the output through a step that two races share', async () => {
  const shared = workflow('shared', { failFast: true }, (flow) => {
    const doomed = flow.step('doomed', { needs: [flow.step('bad', throwing()), flow.step('slow', endless)] }, () => 1);
    return ['one', 'two'].map((name) => flow.any(name, [doomed], { cancelRest: true }));
  });
  await expectRefusal(resultOf(shared), 'RUN_FAILED', /"bad": boom/);
});
