import { workflow } from 'pawl';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SqlStore } from '../../src/store/sql-store.js';
import { expectNoClaims } from '../processes/cluster.js';
import { range, stepOf } from '../support/runs.js';
import { gate, openRuntime, until } from '../support/runtime.js';

const limits = { api: { max: 10 } };

/** Holds back the answer of the first commit in which the store begins a step with its grant. */
function delayTheAnswer() {
  const [written, answered] = [gate(), gate()];
  const { commit } = SqlStore.prototype;
  const spy = vi.spyOn(SqlStore.prototype, 'commit').mockImplementation(async function (...given) {
    const receipt = await commit.apply(this, given);
    if (!receipt.outcomes.some((outcome) => outcome?.answers?.some(({ isHeld }) => isHeld))) return receipt;
    spy.mockRestore();
    written.open();
    await answered.opened;
    return receipt;
  });
  onTestFinished(() => spy.mockRestore());
  return { written: written.opened, answer: answered.open };
}

function limitedSecondStep() {
  const body = vi.fn(({ attempt }) => attempt);
  const job = workflow('job', (flow) => flow.step('call', { needs: flow.step('first', () => 1), limits: 'api' }, body));
  return { job, body };
}

test('steps whose limits have room take as few commits as plain ones, with the same events', async () => {
  const chain = (name, options) =>
    workflow(name, (flow) => range(20).reduce((needs, at) => flow.step(`s${at}`, { ...options, needs }, () => at), []));
  const [plain, limited] = [chain('plain', {}), chain('limited', { limits: 'api' })];
  const runtime = await openRuntime({ workflows: [plain, limited], limits });
  async function measure(definition) {
    const events = [];
    const note = ({ step, status, attempt }) => events.push([step, status, attempt]);
    runtime.on('step', note);
    const before = runtime.stats().commits;
    await (await runtime.start(definition, undefined)).result();
    runtime.off('step', note);
    return { events, commits: runtime.stats().commits - before };
  }

  const [expected, found] = [await measure(plain), await measure(limited)];

  expect(found.events).toEqual(expected.events);
  expect(found.commits).toBeLessThan(expected.commits + 10);
  await expectNoClaims(runtime.database);
});

test('a body finds its attempt and its hold stored, and tokens grow', async () => {
  const job = workflow('job', (flow) =>
    flow.step('call', { limits: 'api' }, async ({ runId, token }) => {
      const [{ used }] = await runtime.limits.list();
      return { token, used, step: await stepOf(runtime.get(runId), 'call') };
    }),
  );
  const runtime = await openRuntime({ workflows: [job], limits });

  const first = await (await runtime.start(job, undefined)).result();
  const second = await (await runtime.start(job, undefined)).result();

  expect(first).toMatchObject({ used: 1, step: { status: 'running', attempts: 1 } });
  expect(second.token).toBeGreaterThan(first.token);
});

test('a step that is refused keeps neither an attempt nor its worker slot', async () => {
  const { job, body } = limitedSecondStep();
  const other = workflow('other', (flow) => flow.step('only', () => 'done'));
  const runtime = await openRuntime({ workflows: [job, other], limits: { api: { max: 0 } }, concurrency: 1 });
  const run = await runtime.start(job, undefined);
  await until(async () => (await run.inspect()).status === 'waiting');

  expect(await stepOf(run, 'call')).toMatchObject({ status: 'pending', attempts: 0 });
  expect(await (await runtime.start(other, undefined)).result()).toBe('done');
  expect(body).not.toHaveBeenCalled();
});

test('a cancel before the answer enters no body, and frees the limit', async () => {
  const { job, body } = limitedSecondStep();
  const runtime = await openRuntime({ workflows: [job], limits });
  const { written, answer } = delayTheAnswer();
  const run = await runtime.start(job, undefined);
  await written;

  const cancelled = run.cancel();
  await new Promise(setImmediate);
  answer();

  expect(await cancelled).toBe(true);
  expect(await stepOf(run, 'call')).toMatchObject({ status: 'cancelled' });
  expect(body).not.toHaveBeenCalled();
  expect(runtime.warnings).toEqual([]);
  await expectNoClaims(runtime.database);
});

test('a cancel from elsewhere before the answer frees the limit', async () => {
  const { job } = limitedSecondStep();
  const runtime = await openRuntime({ workflows: [job], limits });
  const client = await openRuntime({ database: runtime.database, worker: false });
  const { written, answer } = delayTheAnswer();
  const run = await runtime.start(job, undefined);
  await written;

  await client.get(run.id).cancel();
  answer();

  await until(async () => (await client.limits.list())[0].used === 0);
  await expectNoClaims(runtime.database);
});

test('a close before the answer costs the step no attempt and no crash', async () => {
  const { job, body } = limitedSecondStep();
  const runtime = await openRuntime({ workflows: [job], limits });
  const { written, answer } = delayTheAnswer();
  const { id } = await runtime.start(job, undefined);
  await written;

  const closed = runtime.close();
  await new Promise(setImmediate);
  answer();
  await closed;

  const next = await openRuntime({ database: runtime.database, workflows: [job], maxCrashes: 1 });
  expect(await next.get(id).result()).toBe(1);
  expect(body).toHaveBeenCalledTimes(1);
});

test('a newcomer gains no commit on a waiter that is granted with it', async () => {
  const entered = [];
  const free = gate();
  const note = ({ input, token }) => void entered.push({ input, token, commits: runtime.stats().commits });
  const waiter = workflow('waiter', (flow) => flow.step('call', { limits: 'api' }, note));
  const holder = workflow('holder', (flow) => {
    const needs = flow.step('hold', { limits: { api: 10 } }, () => free.opened);
    return flow.step('call', { needs, limits: 'api' }, note);
  });
  const runtime = await openRuntime({ workflows: [waiter, holder], limits });
  const runs = [await runtime.start(holder, 'newcomer'), await runtime.start(waiter, 'waiter')];

  free.open();
  await Promise.all(runs.map((run) => run.result()));

  const [first, second] = entered.sort((a, b) => a.token - b.token);
  expect([first.input, second.input]).toEqual(['waiter', 'newcomer']);
  expect(second.commits).toBe(first.commits);
});

test('a busy worker stores no run as waiting for a short wait in line, and every run for a long one', async () => {
  const job = workflow('job', (flow) =>
    range(5).reduce((needs, at) => flow.step(`s${at}`, { needs, limits: at < 4 ? 'api' : 'paused' }, () => at), []),
  );
  const options = { concurrency: 400, limits: { api: { max: 200 }, paused: { max: 0 } } };
  const runtime = await openRuntime({ workflows: [job], ...options });
  const waits = [];
  runtime.on('run', ({ runId, status }) => status === 'waiting' && waits.push(runId));

  const runs = await Promise.all(range(400).map(() => runtime.start(job, undefined)));
  await until(async () => (await runtime.limits.list()).find(({ name }) => name === 'paused').waiting === 400);
  await until(async () => (await runtime.list({ status: 'running' })).runs.length === 0);
  // On Postgres a read can see a commit before its events have fired.
  await until(() => new Set(waits).size >= runs.length);

  expect(new Set(waits).size).toBe(runs.length);
  expect(waits.length).toBeLessThan(runs.length * 2);
});
