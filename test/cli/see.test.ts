import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { freshDatabase, isPostgres } from '../support/database.js';
import { startProcess } from '../support/processes.js';
import { openRuntime, until, untilInfo } from '../support/runtime.js';
import { pawlOn } from './pawl.js';
import { echo, openShop } from './shop.js';

const WORKER = new URL('worker.mjs', import.meta.url);
const idsOf = ({ runs }) => runs.map(({ id }) => id);

test('ls lists runs newest first, with the filters and pages of list()', async () => {
  const { pawl, bring } = await openShop();
  await bring('a', 'succeeded', 'echo', 1);
  await bring('b', 'failed', 'broken');
  await bring('c', 'waiting', 'order');

  expect(await pawl.ok('ls')).toMatch(
    /^ID +WORKFLOW +STATUS.*\nc +order +waiting.*\nb +broken +failed.*out of paper\na +echo +succeeded.*\n$/,
  );
  const first = await pawl.json('ls', '--status', 'Failed, succeeded', '--since', '1h', '--limit', '1');
  expect(idsOf(first)).toEqual(['b']);
  expect(idsOf(await pawl.json('ls', '--cursor', first.cursor))).toEqual(['a']);
  expect(idsOf(await pawl.json('ls', '--workflow', 'order', '--version', '1', '--since', '0'))).toEqual(['c']);
  expect(await pawl.run('ls', '--until', '2020-01-01')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('no such runs'),
  });
  expect(await pawl.refusal('ls', '--status', 'done')).toMatch(/must be one of pending/);
});

test('show --json has the shape of inspect(), and gives values that JSON lacks as text', async () => {
  const { pawl, bring } = await openShop();
  const run = await bring('o', 'waiting', 'order', { sku: 'a1' });
  expect(await pawl.json('show', 'o')).toEqual(await run.inspect());

  await bring('e', 'succeeded', 'echo', { big: 2n ** 70n, when: new Date(0), tags: new Set(['x']) });
  const { output } = await pawl.json('show', 'e');
  expect(output).toEqual({ big: '1180591620717411303424', when: '1970-01-01T00:00:00.000Z', tags: ['x'] });
  expect(await pawl.refusal('show', 'missing')).toMatch(/no run "missing".*NOT_FOUND/);
});

test('show says what a stuck run waits for, and which command helps', async () => {
  const { pawl, bring, runtime } = await openShop();
  await bring('holder', 'running', 'train');
  await bring('limited', 'waiting', 'train');
  await bring('backing-off', 'waiting', 'flaky');
  await bring('sleeping', 'waiting', 'nap');
  await bring('my order', 'waiting', 'order');
  await runtime.start(echo, 1, { id: 'delayed', delay: '2h' });
  const { waitingFor } = await (await bring('parent', 'waiting', 'parent', 'order')).inspect();
  await untilInfo(runtime.get(waitingFor.runId), ({ status }) => status === 'waiting');

  expect(await pawl.ok('show', 'holder')).toContain(`Step "fit" is executing in pid ${process.pid}`);
  expect(await pawl.ok('show', 'limited')).toContain(
    'Step "fit" waits for the limit "gpu" (max 1), held by run holder (step fit).\n  $ pawl show holder\n',
  );
  expect(await pawl.ok('show', 'backing-off')).toMatch(/will try again at .* Attempt 1 failed: 503 from upstream/);
  expect(await pawl.ok('show', 'sleeping')).toMatch(/waits for the timer "cool-off" until .* \(in 2d 23h\)/);
  expect(await pawl.ok('show', 'delayed')).toMatch(/The run is delayed until .* \(in 1h 5\dm\)/);
  expect(await pawl.ok('show', 'parent')).toContain('In the child "sub": Step "approve" waits for the message');
  const order = await pawl.ok('show', 'my order', '--app', 'test');
  expect(order).toContain("$ pawl send 'my order' approval JSON --app test\n");
  expect(order).toMatch(/price +succeeded.*{"total":42}\napprove +waiting.*\nship +pending +needs approve\n/);

  await runtime.limits.set('gpu', { max: 0 });
  expect(await pawl.ok('show', 'limited')).toMatch(/"gpu" \(paused\).*\n +\$ pawl limits set --max N gpu/);
});

test('show tells a missing worker from a missing definition', async () => {
  const { pawl, bring, runtime, database } = await openShop();
  const run = await bring('o', 'waiting', 'order');
  await runtime.close();
  const client = await openRuntime({ database, worker: false });
  await client.get(run.id).send('approval');
  expect(await pawl.ok('show', 'o')).toContain('App "test" has no live worker. Nothing moves until you start one.');

  await openRuntime({ database, workflows: [workflow('order', (flow) => flow.step('rewritten', () => 1))] });
  expect(await pawl.ok('show', 'o')).toMatch(/No live worker has the definition of workflow "order", version 1 with/);
});

test('show says so when the worker of a running step is frozen, or was killed', async () => {
  const database = await freshDatabase();
  const worker = startProcess(WORKER, { database, lease: '1s' });
  await worker.heard('ready');
  const pawl = pawlOn(database);
  await pawl.ok('start', 'endless', '--id', 'e');
  await worker.heard('working');
  const shows = (pattern) => until(async () => pattern.test(await pawl.ok('show', 'e')));

  worker.child.kill('SIGSTOP');
  await shows(new RegExp(`Its worker \\(pid ${worker.child.pid} .*silent for .*longer than its lease`));
  await worker.kill();
  await shows(isPostgres ? /has no live worker/ : /Its worker .* is gone.*\nApp "test" has no live worker/);
});

test("show names a failure and its failed items, and --step gives a step's whole error and its items", async () => {
  const { pawl, bring } = await openShop();
  await bring('b', 'failed', 'broken');

  const shown = await pawl.ok('show', 'b');
  expect(shown).toContain('Step "each" failed: out of paper.\n  $ pawl retry b\n');
  expect(shown).toMatch(/1 failed.*\neach\[1\] +failed.*out of paper\nafter +upstream-failed/);
  expect(await pawl.ok('show', 'b', '--step', 'each')).toMatch(
    /out of paper\n +at .*Caused by:\n +RangeError: tray 2/s,
  );
  const { items } = await pawl.json('show', 'b', '--step', 'each', '--status', 'succeeded');
  expect(items.map(({ index }) => index)).toEqual([0, 2]);
  expect(await pawl.refusal('show', 'b', '--step', 'aftr')).toContain('Did you mean "after"?');
});

test('watch follows a run to its end, as text or as JSON Lines', async () => {
  const { pawl, bring } = await openShop();
  const run = await bring('o', 'waiting', 'order');
  const [text, json] = [pawl.launch('watch', 'o'), pawl.launch('watch', 'o', '--json')];
  await text.printed(/waits for the message "approval"/);
  await json.printed(/"approve"/);
  await run.send('approval', true);

  expect(await text.ended).toMatchObject({ code: 0, stderr: '' });
  expect(text.output.stdout).toMatch(/succeeded +ship\n.*succeeded +run o\n$/);
  const lines = (await json.ended).stdout.trim().split('\n');
  const ofRun = lines.map((line) => JSON.parse(line)).filter(({ type }) => type === 'run');
  expect([ofRun[0].status, ofRun.at(-1).status]).toEqual(['waiting', 'succeeded']);
  expect(await pawl.refusal('watch', 'missing')).toContain('NOT_FOUND');
});

test('graph prints a node for each step, with its status, and an edge for each need', async () => {
  const { pawl, bring } = await openShop();
  await bring('o', 'waiting', 'order');
  const graph = await pawl.ok('graph', 'o');
  expect(graph.split('\n').filter((line) => !line.includes('classDef'))).toEqual([
    'flowchart LR',
    '  n0["price<br/>succeeded"]:::succeeded',
    '  n1["approve<br/>waiting"]:::waiting',
    '  n2["ship<br/>pending"]:::pending',
    '  n0 --> n1',
    '  n1 --> n2',
    '',
  ]);
  expect(await pawl.json('graph', 'o')).toEqual({ mermaid: graph.trimEnd() });
});

test('ui serves the dashboard on loopback until Ctrl-C', async () => {
  const { pawl, bring, database } = await openShop();
  await bring('o', 'waiting', 'order');
  const ui = pawlOn(database, { PAWL_TOKEN: 's3cret' }).launch('ui', '--port', '0', '--read-only', '--json');
  const [, url, port] = await ui.printed(/^{"app":"test","url":"(http:\/\/127\.0\.0\.1:(\d+)\/)"}\n/);
  const headers = { authorization: 'Bearer s3cret' };

  expect(await (await fetch(url, { headers })).text()).toMatch(/^<!doctype html>/i);
  expect((await fetch(`${url}api/runs`)).status).toBe(401);
  expect(idsOf(await (await fetch(`${url}api/runs`, { headers })).json())).toEqual(['o']);
  expect((await fetch(`${url}api/reports`, { method: 'POST', headers, body: '[]' })).status).toBe(403);
  expect(await pawl.refusal('ui', '--port', port)).toContain('the port is in use');
  ui.child.kill('SIGINT');
  expect((await ui.ended).code).toBe(0);
  expect(JSON.stringify(ui.output)).not.toContain('s3cret');
});
