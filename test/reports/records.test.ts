import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/errors.js';
import { collect, range, startAlone } from '../support/runs.js';
import { openRuntime } from '../support/runtime.js';

const key = { runId: 'r', workflow: 'chat' };

async function openLog() {
  const runtime = await openRuntime({ worker: false });
  const tell = (status: string, fields: object = {}) => runtime.report({ ...key, status, ...fields });
  return { runtime, tell, run: runtime.get('r') };
}

test("a step's record creates its run, and applies even after the run's end", async () => {
  const { tell, run } = await openLog();

  expect(await tell('running', { step: 'a', at: 10 })).toEqual({ status: 'running', applied: true });
  expect(await run.inspect()).toMatchObject({ workflow: 'chat', status: 'running' });
  await tell('succeeded', { at: 30 });
  expect(await tell('succeeded', { step: 'a', at: 20, output: 1 })).toEqual({ status: 'succeeded', applied: true });
  await tell('skipped', { step: 'b', at: 25 });

  expect(await run.inspect()).toMatchObject({
    status: 'succeeded',
    steps: [
      { name: 'a', status: 'succeeded', output: 1, startedAt: 10, endedAt: 20 },
      { name: 'b', status: 'skipped' },
    ],
  });
});

test('pending gives way, the later of running and waiting wins, and all give way to a final status', async () => {
  const { tell } = await openLog();
  for (const [status, at, stored, applied] of [
    ['pending', 50, 'pending', true],
    ['running', 20, 'running', true],
    ['pending', 60, 'running', false],
    ['waiting', 10, 'running', false],
    ['waiting', 30, 'waiting', true],
    ['running', 40, 'running', true],
    ['running', 40, 'running', false],
    ['failed', 5, 'failed', true],
    ['running', 99, 'failed', false],
    ['failed', 5, 'failed', false],
  ]) {
    expect(await tell(status, { at }), `${status} at ${at}`).toEqual({ status: stored, applied });
  }
});

test('records without a time apply in the order in which they were sent', async () => {
  const { runtime, run } = await openLog();

  await runtime.report([
    { ...key, status: 'waiting', meta: { n: 2 } },
    { ...key, status: 'running', meta: { n: 1 } },
  ]);

  expect(await run.inspect()).toMatchObject({ status: 'running', meta: { n: 1 } });
});

test('the first final status stays with its output, and only a different one is warned of', async () => {
  const { runtime, tell, run } = await openLog();
  await tell('succeeded', { output: 'first' });
  await tell('succeeded', { output: 'second' });
  expect(runtime.warnings).toEqual([]);

  expect(await tell('failed', { error: 'late' })).toEqual({ status: 'succeeded', applied: false });

  expect(await run.result()).toBe('first');
  expect(await run.inspect()).not.toHaveProperty('error');
  expect(runtime.warnings).toMatchObject([{ code: 'CONFLICT', message: expect.stringMatching(/failed.*succeeded/) }]);
});

test.each([undefined, 'a'])('late records fill in input, the earliest times and meta (step: %s)', async (step) => {
  const { tell, run } = await openLog();
  await tell('succeeded', { step, at: '1970-01-01T01:00:00.090+01:00', input: null, meta: { host: 'new' } });
  await tell('running', { step, at: new Date(20), input: { q: 1n }, meta: { host: 'old', model: 'm' } });
  await tell('running', { step, at: 10 });
  await tell('succeeded', { step, at: 80 });

  const info = await run.inspect();
  expect(step ? info.steps[0] : info).toMatchObject({
    input: { q: 1n },
    startedAt: 10,
    endedAt: 80,
    meta: { host: 'new', model: 'm' },
  });
});

test("index tells a step's executions apart", async () => {
  const { tell, run } = await openLog();
  await tell('failed', { step: 'loop', index: 1, at: 2, error: 'no' });
  await tell('succeeded', { step: 'loop', index: 0, at: 1 });

  const executions = [
    { index: 0, status: 'succeeded' },
    { index: 1, status: 'failed', error: { message: 'no' } },
  ];
  expect((await run.inspect()).steps).toMatchObject(executions);
  expect((await run.items('loop')).items).toMatchObject(executions);
});

test('a status is read in any letter case, and null stands for a field left out', async () => {
  const { tell } = await openLog();
  const nulls = { step: null, index: null, at: null, error: null, meta: null };

  expect(await tell('RUNNING', nulls)).toEqual({ status: 'running', applied: true });
  expect(await tell(' Succeeded ')).toEqual({ status: 'succeeded', applied: true });
});

test.each([
  [
    'failed',
    { error: Object.assign(new Error('no'), { status: 429 }) },
    { code: 'RUN_FAILED', cause: { status: 429 } },
  ],
  ['failed', { error: 'no' }, { code: 'RUN_FAILED', cause: { message: 'no' } }],
  ['failed', {}, { code: 'RUN_FAILED' }],
  ['cancelled', {}, { code: 'RUN_CANCELLED' }],
])(
  'a run that is reported %s with %o rejects a wait that began before its first record',
  async (status, fields, error) => {
    const { tell, run } = await openLog();
    const waiting = expect(run.result({ waitForStart: true })).rejects.toMatchObject(error);

    await tell(status, fields);

    await waiting;
  },
);

test('reported runs work with list, watch and events, and no worker takes them', async () => {
  const { runtime, tell, run } = await openLog();
  const chat = workflow('chat', (flow) => flow.step('a', () => 'executed'));
  const worker = await openRuntime({ database: runtime.database, workflows: [chat] });
  const heard = [];
  for (const type of ['run', 'step']) runtime.on(type, ({ status }) => heard.push(`${type} ${status}`));
  await tell('pending');
  await (await worker.start(chat, undefined)).result();
  expect((await worker.list({ workflow: 'chat', status: 'pending' })).runs).toMatchObject([{ id: 'r' }]);
  const watching = worker.get('r').watch();
  await watching.next();

  for (const step of ['a', 'a', undefined, undefined]) await tell('succeeded', { step, output: 'reported' });

  expect((await collect(watching)).at(-1)).toMatchObject({ type: 'run', status: 'succeeded' });
  expect(heard).toEqual(['run pending', 'run running', 'step succeeded', 'run succeeded']);
  expect(await run.result()).toBe('reported');
});

test('a run is executed by Pawl or reported, never both, and a conflict refuses the whole call', async () => {
  const chat = workflow('chat', (flow) => flow.step('a', () => 1));
  const { runtime, run } = await startAlone(chat);
  const fresh = { ...key, status: 'running' };

  await expectRefusal(runtime.report([fresh, { ...fresh, runId: run.id, step: 'a' }]), 'CONFLICT', /executed by Pawl/);
  await expectRefusal(runtime.get('r').inspect(), 'NOT_FOUND');
  await runtime.report(fresh);
  await expectRefusal(runtime.report({ ...fresh, workflow: 'other' }), 'CONFLICT', /"chat"/);
  await expectRefusal(runtime.start(chat, undefined, { id: 'r' }), 'CONFLICT');
  await expectRefusal(runtime.get('r').send('hello'), 'CONFLICT');
  expect(await runtime.get('r').cancel()).toBe(true);
  await expectRefusal(runtime.get('r').retry(), 'CONFLICT');
  expect(await runtime.report(fresh)).toEqual({ status: 'cancelled', applied: false });
});

test('one malformed record refuses the call before anything is written, naming its position and field', async () => {
  const runtime = await openRuntime({ maxPayloadBytes: 1000 });
  const good = { ...key, status: 'running' };
  for (const [field, value, code = 'INVALID_ARGUMENT'] of [
    ['runId', ''],
    ['workflow', undefined],
    ['step', 7],
    ['index', 0],
    ['status', 'done'],
    ['status', 'skipped'],
    ['at', 'yesterday'],
    ['at', '2026-02-30T00:00:00Z'],
    ['at', new Date(Number.NaN)],
    ['error', 7],
    ['meta', ['x']],
    ['ouput', 1],
    ['input', () => {}, 'UNSERIALIZABLE'],
    ['output', 'x'.repeat(1001), 'TOO_LARGE'],
  ]) {
    const error = await expectRefusal(runtime.report([good, { ...good, [field]: value }]), code, 'index 1');
    expect(error.message).toContain(`"${field}"`);
  }
  await expectRefusal(runtime.report(null), 'INVALID_ARGUMENT');
  await expectRefusal(runtime.report(Array(100_001).fill(good)), 'TOO_LARGE');

  expect(await runtime.report([])).toEqual([]);
  expect((await runtime.list()).runs).toEqual([]);
});

test.each([undefined, 'a'])('meta gathers at most 10,000 keys and 16 MiB (step: %s)', async (step) => {
  const { runtime, tell, run } = await openLog();
  const keyed = (at: number) => ({ ...key, step, status: 'running', meta: { [`key ${at}`]: at } });
  await tell('running', { step, meta: Object.fromEntries(range(9998).map((at) => [`key ${at}`, at])) });
  await runtime.report([keyed(9998), keyed(9999)]);

  await expectRefusal(runtime.report([{ ...key, status: 'failed' }, keyed(10_000)]), 'TOO_LARGE', /"meta".*run "r"/);
  const big = 'x'.repeat(9 * 1024 * 1024);
  const halves = ['key 0', 'key 1'].map((name) => ({ ...keyed(0), meta: { [name]: big } }));
  await expectRefusal(runtime.report(halves), 'TOO_LARGE', '16 MiB');
  await tell('running', { step, meta: { 'key 7': 'reused' } });

  const info = await run.inspect();
  const { meta } = step ? info.steps[0] : info;
  expect([info.status, Object.keys(meta).length, meta['key 0'], meta['key 7']]).toEqual([
    'running',
    10_000,
    0,
    'reused',
  ]);
});
