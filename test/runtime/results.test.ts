import { workflow } from 'pawl';
import { expect, test, vi } from 'vitest';
import { PawlRuntime } from '../../src/runtime/runtime.js';
import { expectRefusal, throwing } from '../support/errors.js';
import { range, startAlone } from '../support/runs.js';
import { gate, openRuntime, until, untilAborted } from '../support/runtime.js';

const echo = workflow('echo', (flow) =>
  flow.step('echo', ({ input, signal }) => {
    if (input === 'hang') return untilAborted(signal);
    return input === 'fail' ? throwing()() : input;
  }),
);

async function workerAndReader(workflows = [echo]) {
  const worker = await openRuntime({ workflows });
  const reader = await openRuntime({ database: worker.database, worker: false });
  const read = vi.spyOn(PawlRuntime.engineOf(reader).platform.store, 'read');
  return { worker, reader, read };
}

test('10,000 concurrent result() calls on an uncached run cost one store read', async () => {
  const { worker, reader, read } = await workerAndReader();
  await (await worker.start(echo, 7, { id: 'r' })).result();
  const outputs = await Promise.all(range(10_000).map(() => reader.get('r').result()));
  expect(outputs).toEqual(Array(10_000).fill(7));
  expect([reader.stats(), read.mock.calls.length]).toMatchObject([{ resultReads: 1, waiters: 0 }, 1]);
});

test('1,000 concurrent results() calls on one group of 50 cost one store read', async () => {
  const { worker, reader, read } = await workerAndReader();
  const ids = (await Promise.all(range(50).map((at) => worker.start(echo, at)))).map(({ id }) => id);
  await worker.results(ids);
  const groups = await Promise.all(range(1000).map(() => reader.results(ids)));
  expect(new Set(groups.map((group) => group.map(({ output }) => output).join()))).toEqual(new Set([range(50).join()]));
  expect([reader.stats().resultReads, read.mock.calls.length]).toEqual([1, 1]);
});

test("the owner's waiters are woken by the commit, and another process's by one shared read", async () => {
  const finish = gate();
  const held = workflow('held', (flow) => flow.step('only', () => finish.opened));
  const { worker, reader } = await workerAndReader([held]);
  const { id } = await worker.start(held);
  const waits = [worker, reader].flatMap((runtime) => range(500).map(() => runtime.get(id).result()));
  expect(worker.stats().waiters).toBe(500);
  await until(() => reader.stats().resultReads > 0);
  finish.open('done');
  expect(new Set(await Promise.all(waits))).toEqual(new Set(['done']));
  expect(worker.stats().resultReads).toBe(0);
  expect(reader.stats().resultReads).toBeLessThan(10);
});

test('results gives an outcome for each id, in order', async () => {
  const runtime = await openRuntime({ workflows: [echo] });
  for (const id of ['ok', 'fail', 'hang']) await runtime.start(echo, id, { id });
  const group = runtime.results(['hang', 'ok', 'fail', 'ok']);
  await runtime.get('hang').cancel();
  const ok = { status: 'succeeded', output: 'ok' };
  expect(await group).toMatchObject([
    { status: 'cancelled' },
    ok,
    { status: 'failed', error: { message: 'boom' } },
    ok,
  ]);
  expect(await runtime.results([])).toEqual([]);
  await expectRefusal(runtime.results(['ok', 'absent']), 'NOT_FOUND', /"absent"/);
  await expectRefusal(runtime.results('ok'), 'INVALID_ARGUMENT', /array of ids/);
});

test('every method of a handle to an unknown run rejects with NOT_FOUND', async () => {
  const run = (await openRuntime()).get('absent');
  const calls = [run.result(), run.inspect(), run.items('m'), run.watch().next(), run.cancel(), run.send('m')];
  await Promise.all([...calls, run.retry()].map((call) => expectRefusal(call, 'NOT_FOUND', /"absent"/)));
});

test('waitForStart waits for a run that is started later, here or elsewhere', async () => {
  const { worker, reader } = await workerAndReader();
  const waits = [worker, reader].map((runtime) => runtime.get('later').result({ waitForStart: true }));
  await expectRefusal(reader.get('later').result(), 'NOT_FOUND');
  await worker.start(echo, 1, { id: 'later' });
  expect(await Promise.all(waits)).toEqual([1, 1]);
});

test('a wait that times out leaves its run going, and an ended run is given however short the time-out', async () => {
  const { runtime, run } = await startAlone(echo, 'hang');
  await expectRefusal(run.result({ timeout: 5 }), 'TIMEOUT', /goes on/);
  await expectRefusal(runtime.results([run.id], { timeout: 0 }), 'TIMEOUT');
  expect([(await run.inspect()).status, runtime.stats().waiters]).toEqual(['running', 0]);
  await run.cancel();
  await expectRefusal(run.result({ timeout: 0 }), 'RUN_CANCELLED');
});

test('when the first of 100 callers who share a read aborts, the other 99 get the result', async () => {
  const { worker, reader } = await workerAndReader();
  await (await worker.start(echo, 7, { id: 'r' })).result();
  const controller = new AbortController();
  const first = reader.get('r').result({ signal: controller.signal });
  const others = range(99).map(() => reader.get('r').result());
  controller.abort(new Error('bored'));
  await expect(first).rejects.toThrow('bored');
  expect(await Promise.all(others)).toEqual(Array(99).fill(7));
  await expect(reader.get('r').result({ signal: controller.signal })).rejects.toThrow('bored');
});

test('a read that fails is not cached', async () => {
  const { worker, reader, read } = await workerAndReader();
  await (await worker.start(echo, 7, { id: 'r' })).result();
  read.mockRejectedValue(new Error('disk on fire'));
  await expectRefusal(reader.get('r').result(), 'STORE', /disk on fire/);
  read.mockRestore();
  expect(await reader.get('r').result()).toBe(7);
});

test('a wait that begins at any moment around the end settles', async () => {
  const { worker, reader } = await workerAndReader();
  const waits = [];
  const ask = ({ runId }) => waits.push(worker.get(runId).result(), reader.get(runId).result());
  worker.on('run', ask).on('step', ask);
  await (await worker.start(echo, 7)).result();
  expect(await Promise.all(waits)).toEqual(Array(10).fill(7));
});
