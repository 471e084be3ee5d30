import { expect, test } from 'vitest';
import { expectProblem, flakyPayment, openDashboard, record, startWaiting } from './support.js';

const BODY_LIMIT = 4 * 1024 * 1024;
const applied = { status: 'succeeded', applied: true };

test('send answers a waiting run, once for each message id', async () => {
  const { runtime, post } = await openDashboard();
  const run = await startWaiting(runtime);
  expect(await post('run/send?id=waits', { name: 'other', id: 'm1' })).toEqual({ stored: true });
  expect(await post('run/send?id=waits', { name: 'decision', payload: 'no', id: 'm1' })).toEqual({ stored: false });
  expect(await post('run/send?id=waits', { name: 'decision', payload: { ok: true } })).toEqual({ stored: true });
  expect(await run.result()).toEqual({ ok: true });
});

test('cancel keeps its reason, and says whether it ended the run', async () => {
  const { runtime, post, get } = await openDashboard();
  await startWaiting(runtime);
  expect(await post('run/cancel?id=waits', { reason: 'Duplicate' })).toEqual({ cancelled: true });
  expect(await post('run/cancel?id=waits')).toEqual({ cancelled: false });
  expect(await get('run?id=waits')).toMatchObject({
    status: 'cancelled',
    problem: expect.stringContaining('Duplicate'),
  });
});

test('retry makes one successor, and the two runs name each other', async () => {
  const { payment } = flakyPayment();
  const { runtime, post, get } = await openDashboard({}, { workflows: [payment] });
  await runtime.results([(await runtime.start(payment, null, { id: 'first' })).id]);
  expect(await post('run/retry?id=first', { id: 'second' })).toEqual({ id: 'second', created: true });
  expect(await post('run/retry?id=first')).toEqual({ id: 'second', created: false });
  expect(await runtime.get('second').result()).toBe('receipt');
  expect([(await get('run?id=first')).retriedAs, (await get('run?id=second')).retryOf]).toEqual(['second', 'first']);
});

test('a write that cannot apply is refused, and the run is untouched', async () => {
  const { runtime, write, read } = await openDashboard();
  const run = await startWaiting(runtime);
  for (const verb of ['cancel', 'retry']) await expectProblem(write(`run/${verb}?id=nope`), 404, 'NOT_FOUND', 'nope');
  await expectProblem(write('run/send?id=nope', { name: 'a' }), 404, 'NOT_FOUND', 'nope');
  await expectProblem(write('run/retry?id=waits'), 409, 'CONFLICT');
  await expectProblem(write('run/send?id=waits'), 400, 'INVALID_ARGUMENT', 'name of a message');
  await expectProblem(write('run/cancel?id=waits', { reson: 'a' }), 400, 'INVALID_ARGUMENT', 'Did you mean "reason"');
  await expectProblem(write('run/cancel?id=waits', '{'), 400, 'INVALID_ARGUMENT', 'not JSON');
  await expectProblem(read('run/cancel?id=waits'), 404, 'NOT_FOUND', 'POST writes');
  await expectProblem(write('reports', record('waits')), 409, 'CONFLICT');
  expect((await run.inspect()).status).toBe('waiting');
});

test('posted reports work like report(): a late one changes no ending', async () => {
  const { runtime, post, get } = await openDashboard();
  expect(await post('reports', record('job', { output: 42, at: '2024-05-01T10:00:05Z' }))).toEqual(applied);
  const late = [record('job', { status: 'running', at: 0 }), record('job', { step: 'resize', index: 2, output: 'ok' })];
  expect(await post('reports', late)).toEqual([{ status: 'succeeded', applied: false }, applied]);
  expect(await runtime.get('job').result()).toBe(42);
  expect(await get('run?id=job')).toMatchObject({ reported: true, steps: [{ name: 'resize', index: 2 }] });
  expect((await get('run/step?id=job&step=resize&index=2')).output).toBe('ok');
});

test('reports may be indented JSON or JSON Lines, with a BOM, CRLF and blank lines', async () => {
  const { post } = await openDashboard();
  const line = (id) => JSON.stringify(record(id));
  expect(await post('reports', `\uFEFF${line('a')}\r\n\r\n${line('b')}\r\n`)).toEqual([applied, applied]);
  expect(await post('reports', line('c'), { 'content-type': 'application/x-ndjson' })).toEqual([applied]);
  expect(await post('reports', JSON.stringify(record('d'), null, 2))).toEqual(applied);
  expect(await post('reports', `[\n${line('e')},\n${line('f')}\n]`)).toEqual([applied, applied]);
  expect(await post('reports', [])).toEqual([]);
});

test('a 64-bit integer in a report or a message is not rounded', async () => {
  const { runtime, post } = await openDashboard();
  const run = await startWaiting(runtime);
  await post('reports', '{"runId": "a", "workflow": "etl", "status": "succeeded", "output": 9007199254740993}');
  await post('run/send?id=waits', '{"name": "decision", "payload": [9007199254740993, 1.5]}');
  expect(await runtime.get('a').result()).toBe(9007199254740993n);
  expect(await run.result()).toEqual([9007199254740993n, 1.5]);
});

test('one bad record is named, and none of its body is applied', async () => {
  const { runtime, write, request } = await openDashboard();
  const refused = (body, text) => expectProblem(write('reports', body), 400, 'INVALID_ARGUMENT', text);
  await refused([record('a'), record('b', { status: 'done' })], 'index 1');
  await refused(`${JSON.stringify(record('a'))}\n\n{"runId":`, 'Line 3');
  await refused(`${JSON.stringify(record('a'))}\noops`, 'Line 2');
  await refused(`{"runId":}\n${JSON.stringify(record('a'))}`, 'Line 1');
  await refused(' ', 'empty');
  await refused('null', 'an object');
  await expectProblem(
    request('/api/reports', { method: 'POST', body: Uint8Array.of(0xff) }),
    400,
    'INVALID_ARGUMENT',
    'UTF-8',
  );
  const deep = JSON.stringify(record('a', { output: 0 })).replace('0', '['.repeat(50_000) + ']'.repeat(50_000));
  expect([400, 413]).toContain((await write('reports', deep)).status);
  expect((await runtime.list()).runs).toEqual([]);
});

test('a body may have 4 MiB and no more, and an endless one is not read to its end', async () => {
  const { post, write, request } = await openDashboard();
  const padded = (size) => JSON.stringify(record('a')).padEnd(size);
  await expectProblem(write('reports', padded(BODY_LIMIT + 1)), 413, 'TOO_LARGE', String(BODY_LIMIT));
  expect(await post('reports', padded(BODY_LIMIT))).toEqual(applied);
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) });
  await expectProblem(request('/api/run/send?id=a', { method: 'POST', body, duplex: 'half' }), 413, 'TOO_LARGE');
});
