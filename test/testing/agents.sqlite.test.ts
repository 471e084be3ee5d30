import { message, streamResponse, workflow } from 'pawl';
import { createTestRuntime, simulate } from 'pawl/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { atOnce, fail, single } from '../long-lived/support.js';
import { HOUR, openVirtual, START } from '../long-lived/virtual.js';
import { textOf } from '../streams/support.js';
import { expectRefusal } from '../support/errors.js';
import { collect } from '../support/runs.js';

const real = () => fail('The real function ran');

test("a checkpoint's now() is the virtual clock", async () => {
  const timed = single(async ({ checkpoint, sleep }) => {
    const before = await checkpoint('before', ({ now }) => now());
    await sleep('nap', '1h');
    return [before, await checkpoint('after', ({ now }) => now())];
  });
  const t = await openVirtual({ workflows: [timed] });
  const run = await t.start(timed);
  await t.advance('1h');
  expect(await run.result()).toEqual([START, START + HOUR]);
});

test("a mock replaces a checkpoint's function, which keeps its options and context, and is stored", async () => {
  const agent = single(async (context) => {
    const { checkpoint, ...rest } = { ...context };
    const answers = [await checkpoint('model', atOnce(2), real), await context.checkpoint('model', real)];
    await rest.sleep('nap', '1h');
    return [...answers, await checkpoint('other', () => 'real')];
  });
  const keys = [];
  const model = ({ key, emit, now }) => {
    emit(keys.push(key));
    return keys.length === 1 ? fail('429') : now() - START + keys.length;
  };
  const t = await openVirtual({ workflows: [agent], mocks: { single: { 'main/model': model } } });
  const run = await t.start(agent);
  await t.idle();
  await t.crash();
  await t.advance('1h');
  expect(await run.result()).toEqual([2, 3, 'real']);
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2]);
  expect(textOf(await collect(run.stream()))).toBe('23');
});

test("checkpoints of items and undos can be mocked, and a node of the mock's name wins", async () => {
  const seen = [];
  const note = (text) => () => void seen.push(text);
  const mixed = workflow('mixed', (flow) => {
    const each = flow.map('each', { items: () => [1] }, ({ checkpoint }) => checkpoint('tool/a', real));
    const a = flow.step('a', { needs: each }, ({ checkpoint }) => checkpoint('b', note('real checkpoint')));
    flow.undo(a, ({ checkpoint }) => checkpoint('refund', real));
    return flow.step('last', { needs: flow.step('a/b', { needs: a }, real) }, () => fail('no'));
  });
  const mocks = { mixed: { 'each/tool/a': note('item'), 'a/b': note('node'), 'undo:a/refund': note('refund') } };
  const t = await openVirtual({ workflows: [mixed], mocks });
  await expectRefusal((await t.start(mixed)).result(), 'RUN_FAILED', '"last"');
  expect(seen).toEqual(['item', 'real checkpoint', 'node', 'refund']);
});

test.each(['mian/model', 'main/', '/model'])('the mock %j is refused', async (name) => {
  const mocks = { single: { [name]: real } };
  await expectRefusal(createTestRuntime({ workflows: [single(real)], mocks }), 'INVALID_ARGUMENT', name);
});

test.each(['modle', 'Model', 'models'])('the mock of the checkpoint %j is refused as a slip', async (name) => {
  const agent = single(({ checkpoint }) => checkpoint('model', real));
  const options = { workflows: [agent], mocks: { single: { [`main/${name}`]: real } } };
  await expectRefusal(createTestRuntime(options), 'INVALID_ARGUMENT', `"${name}" to mock. Did you mean "model"?`);
});

const helper = ({ checkpoint }, name) => checkpoint(name, real);
const elsewhere = (context) => Promise.all([helper(context, 'search'), helper(context, 'model 2')]);

test.each([
  ['models', (step) => step.checkpoint('model', () => 1).then(() => helper(step, 'models'))],
  ['model b', (step) => step.checkpoint('model a', () => 'b').then((to) => step.checkpoint(`model ${to}`, real))],
  ['search', (step) => step.checkpoint('model', () => 1).then(() => elsewhere(step).then(([first]) => first))],
  ['model 2', (step) => step.checkpoint('model', () => 1).then(() => elsewhere(step).then(([, second]) => second))],
])('the mock of the checkpoint %j, whose name is computed or in a helper, is taken', async (name, body) => {
  const agent = single(body);
  const t = await openVirtual({
    workflows: [agent],
    mocks: {
      single: { 'main/search': () => 'mocked', 'main/model 2': () => 'mocked', [`main/${name}`]: () => 'mocked' },
    },
  });
  expect(await (await t.start(agent)).result()).toBe('mocked');
});

test("a mock does not hide a checkpoint's missing function", async () => {
  const broken = single(({ checkpoint }) => checkpoint('model', { timeout: 1 }));
  const t = await openVirtual({ workflows: [broken], mocks: { single: { 'main/model': () => 1 } } });
  await expectRefusal((await t.start(broken)).result(), 'RUN_FAILED', 'must be a function');
});

test('simulate takes checkpoint mocks, handles and streams', async () => {
  const approve = message('approve', z.object({ by: z.string() }));
  const agent = single(async ({ checkpoint, receive, emit }) => {
    await checkpoint('model', real);
    emit((await receive({ approve, stop: 'stop' })).payload.by);
  });
  const { faults } = await simulate(
    async (sim) => {
      const model = async ({ emit, now }) => {
        emit('a');
        await sim.pause();
        emit(Math.abs(now() - sim.now()) < HOUR ? 'b' : 'real time');
      };
      const client = await sim.start({ workflows: [agent], mocks: { single: { 'main/model': model } } });
      const run = await client.start(agent);
      const events = collect(run.stream());
      await run.send(approve, { by: 'c' });
      expect(textOf(await events)).toBe('abc');
    },
    { runs: 30, seed: 1 },
  );
  expect(faults.crash).toBeGreaterThan(0);
});

test('readers and responses go on through crashes', async () => {
  let executions = 0;
  const talk = single(({ checkpoint }) =>
    checkpoint('model', async ({ emit }) => {
      emit(`a${++executions}`);
      if (executions < 3) await new Promise(() => {});
      emit('b');
    }),
  );
  const t = await openVirtual({ workflows: [talk] });
  const run = await t.start(talk);
  const [eager, slow] = [collect(run.stream()), run.stream()];
  const first = (await slow.next()).value;
  const text = (await streamResponse(run, new Request('http://localhost/'))).text();
  await t.crash();
  await t.crash();
  expect((await eager).map(({ chunk, type }) => chunk ?? type).join(' ')).toBe('a1 reset a2 reset a3 b');
  expect([first, ...(await collect(slow))]).toEqual(await eager);
  expect(await text).toMatch(/"a3".*"b".*event: end/s);
});

test.each(['stream', 'watch'])('return() ends a %s of a quiet run', async (method) => {
  const quiet = single(({ receive }) => receive('go'));
  const t = await openVirtual({ workflows: [quiet] });
  const reader = (await t.start(quiet))[method]();
  await t.idle();
  const events = collect(reader);
  await t.idle();
  await t.crash();
  expect(await reader.return()).toMatchObject({ done: true });
  await events;
});
