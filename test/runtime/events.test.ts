import { workflow } from 'pawl';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectRefusal, throwing } from '../support/errors.js';
import { collect, range, startAlone, stepOf, untilStep } from '../support/runs.js';
import { gate, openRuntime, untilAborted } from '../support/runtime.js';

const line = ({ step = 'run', index, status, attempt }) =>
  [step, index === undefined ? [] : `#${index}`, status, attempt ? `(${attempt})` : []].flat().join(' ');
const one = workflow('one', (flow) => flow.step('only', () => 1));
const endless = workflow('endless', (flow) => flow.step('only', ({ signal }) => untilAborted(signal)));

function diamond() {
  const both = gate();
  const join = vi.fn(({ needs }) => needs);
  const definition = workflow('diamond', (flow) => {
    const needs = ['left', 'right'].map((name) => flow.step(name, () => both.opened.then(() => name)));
    return flow.step('join', { needs }, join);
  });
  return { both, join, definition };
}

test('a join whose needs end in one tick runs once, and watch gives an exact list that is already stored', async () => {
  const { both, join, definition } = diamond();
  const { runtime, run } = await startAlone(definition);
  const outsider = (await openRuntime({ database: runtime.database, worker: false })).get(run.id);
  const lines = [];
  for await (const event of run.watch()) {
    const stored = event.step ? await stepOf(outsider, event.step) : await outsider.inspect();
    expect([event.status, 'succeeded']).toContain(stored.status);
    if (lines.push(line(event)) === 3) both.open();
  }
  expect(lines).toEqual([
    'run running',
    'left running (1)',
    'right running (1)',
    'left succeeded (1)',
    'right succeeded (1)',
    'join running (1)',
    'join succeeded (1)',
    'run succeeded',
  ]);
  expect(join).toHaveBeenCalledOnce();
});

test('watch from another process tells of every end once, in order, and the run’s last', async () => {
  const { both, definition } = diamond();
  const { runtime, run } = await startAlone(definition);
  const outsider = (await openRuntime({ database: runtime.database, worker: false })).get(run.id);
  const lines = [];
  for await (const event of outsider.watch()) if (lines.push(line(event)) === 3) both.open();
  const ends = ['left succeeded (1)', 'right succeeded (1)', 'join succeeded (1)', 'run succeeded'];
  expect(lines.filter((each) => each.includes('succeeded'))).toEqual(ends);
  expect(new Set(lines).size).toBe(lines.length);
  expect((await collect(outsider.watch())).map(line)).toEqual(ends);
});

test('a watcher that falls far behind still hears of every end', async () => {
  const start = gate();
  const wide = workflow('wide', (flow) => {
    const needs = flow.step('start', () => start.opened);
    flow.map('m', { needs, items: () => range(6000) }, () => {});
  });
  const { run } = await startAlone(wide);
  const events = run.watch();
  await events.next();
  start.open();
  await run.result();
  const rest = await collect(events);
  expect(rest.filter(({ index, status }) => index !== undefined && status === 'succeeded')).toHaveLength(6000);
  expect(rest.slice(-2).map(line)).toEqual(['m succeeded (1)', 'run succeeded']);
});

test('watch ends with its signal, with a cancel from elsewhere, and with close', async () => {
  const { runtime, run } = await startAlone(endless);
  const controller = new AbortController();
  const [aborted, cancelled] = [collect(run.watch({ signal: controller.signal })), collect(run.watch())];
  controller.abort(new Error('enough'));
  await expect(aborted).rejects.toThrow('enough');
  await (await openRuntime({ database: runtime.database, worker: false })).get(run.id).cancel();
  expect((await cancelled).slice(-2).map(line)).toEqual(['only cancelled (1)', 'run cancelled']);
  const open = expectRefusal(collect((await runtime.start(endless)).watch()), 'CLOSED');
  await runtime.close({ grace: 0 });
  await open;
});

test('a watch can be given up while it waits for a quiet run', async () => {
  const runtime = await openRuntime({ workflows: [one] });
  const events = (await runtime.start(one, undefined, { delay: '1h' })).watch();
  expect(line((await events.next()).value)).toBe('run pending');
  const pending = events.next();
  await new Promise(setImmediate);
  expect(await Promise.all([events.return(), pending])).toMatchObject([{ done: true }, { done: true }]);
});

test('a listener that changes its event changes it for no other', async () => {
  const runtime = await openRuntime({ workflows: [one] });
  const heard = [];
  runtime.on('step', (event) => Object.assign(event, { status: 'changed' }));
  runtime.on('step', ({ status }) => heard.push(status));
  await (await runtime.start(one)).result();
  expect(heard).toEqual(['running', 'succeeded']);
});

test('listeners hear every change of a run, with attempts and items', async () => {
  const flaky = workflow('flaky', (flow) =>
    flow.map(
      'm',
      { items: () => [0], retry: { attempts: 2, delay: 20 } },
      ({ attempt }) => attempt > 1 || throwing()(),
    ),
  );
  const runtime = await openRuntime({ workflows: [flaky] });
  const events = [];
  runtime.on('run', (event) => events.push(event)).on('step', (event) => events.push(event));
  await (await runtime.start(flaky, undefined, { id: 'r' })).result();
  const statuses = (holds) => events.filter(holds).map(({ status, attempt = '' }) => status + attempt);
  expect(statuses(({ type }) => type === 'run')).toEqual(['pending', 'running', 'waiting', 'running', 'succeeded']);
  expect(statuses(({ index }) => index === 0)).toEqual(['running1', 'waiting1', 'running2', 'succeeded2']);
  const at = expect.any(Number);
  expect(events.at(-1)).toStrictEqual({ type: 'run', runId: 'r', workflow: 'flaky', status: 'succeeded', at });
});

test('once hears one event, off none, and an unknown name is refused', async () => {
  const runtime = await openRuntime({ workflows: [one] });
  const [single, removed] = [vi.fn(), vi.fn()];
  runtime.once('run', single).on('run', removed).once('step', removed).off('run', removed).off('step', removed);
  await (await runtime.start(one)).result();
  expect([single.mock.calls.length, removed.mock.calls.length]).toEqual([1, 0]);
  await expectRefusal(() => runtime.on('error', single), 'INVALID_ARGUMENT', /run, step, warning/);
});

test('a listener that throws or rejects harms neither the run nor later listeners', async () => {
  const runtime = await openRuntime({ workflows: [one] });
  const later = vi.fn();
  runtime.on('step', throwing()).on('step', async () => throwing()());
  runtime.on('step', later);
  expect(await (await runtime.start(one)).result()).toBe(1);
  expect(later).toHaveBeenCalledTimes(2);
  await vi.waitFor(() => expect(runtime.warnings.map(({ cause }) => cause.message)).toEqual(Array(4).fill('boom')));
});

test("a warning listener's own throw goes to process.emitWarning", async () => {
  const emitWarning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => emitWarning.mockRestore());
  const runtime = await openRuntime({ workflows: [one] });
  runtime.once('run', throwing()).on('warning', throwing(new Error('worse')));
  await (await runtime.start(one)).result();
  expect(emitWarning.mock.calls).toMatchObject([[{ cause: { message: 'worse' } }]]);
});

test('a listener may call back into the runtime', async () => {
  const runtime = await openRuntime({ workflows: [endless] });
  runtime.once('step', ({ runId }) => runtime.get(runId).cancel('from a listener'));
  const run = await runtime.start(endless);
  await expectRefusal(run.result(), 'RUN_CANCELLED', /from a listener/);
  await untilStep(run, 'only', 'cancelled');
});
