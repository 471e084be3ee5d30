import Database from 'better-sqlite3';
import { message, workflow } from 'pawl';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { atOnce, begin, causeOf, fail, single, waitOf } from '../long-lived/support.js';
import { isPostgres, sql } from '../support/database.js';
import { expectRefusal } from '../support/errors.js';
import { range } from '../support/runs.js';
import { gate, openRuntime, until } from '../support/runtime.js';

const person = z.object({ by: z.string() });
const SCHEMAS = { synchronous: person, asynchronous: person.refine(async ({ by }) => by !== 'eve') };
const approve = message('approve', person);
const schemaOf = (validate) => ({ '~standard': { version: 1, vendor: 'test', validate } });

function within(runtime) {
  if (isPostgres) return runtime.within((text) => sql(runtime.database, text));
  const database = new Database(runtime.database);
  onTestFinished(() => void database.close());
  return runtime.within((text) => database.prepare(text).run());
}

test('message() checks its name and schema', async () => {
  expect(approve.name).toBe('approve');
  await expectRefusal(() => message(''), 'INVALID_ARGUMENT', 'name of a message');
  await expectRefusal(() => message('a', {}), 'INVALID_ARGUMENT', 'Standard Schema');
});

test.each(Object.keys(SCHEMAS))('send checks a payload against a %s schema, and spends no id', async (kind) => {
  const handle = message('approve', SCHEMAS[kind]);
  const { runtime, run } = await begin(single(({ receive }) => receive(handle)));
  await expectRefusal(run.send(handle, { by: 1 }, { id: 'a' }), 'INVALID_ARGUMENT', /"approve".*by:/);
  await expectRefusal(run.send(handle), 'INVALID_ARGUMENT');
  if (kind === 'asynchronous') await expectRefusal(run.send(handle, { by: 'eve' }), 'INVALID_ARGUMENT');
  expect(await run.send(handle, { by: 'ada', extra: 1 }, { id: 'a' })).toBe(true);
  expect(await run.result()).toEqual({ by: 'ada' });
  expect(runtime.warnings).toEqual([]);
});

test('within throws for a synchronous schema, and leaves an asynchronous one to the receiver', async () => {
  const slow = message('approve', SCHEMAS.asynchronous);
  const { runtime, run } = await begin(single(({ receive }) => receive(slow)));
  const calls = within(runtime);
  expect(() => calls.send(run.id, approve, { by: 1 })).toThrow(/does not fit/);
  await calls.send(run.id, slow, { by: 'eve' });
  await calls.send(run.id, slow, { by: 'ada' });
  expect(await run.result()).toEqual({ by: 'ada' });
  expect(runtime.warnings).toMatchObject([{ code: 'INVALID_ARGUMENT', message: expect.stringMatching(run.id) }]);
});

test('a handle and its name stand for each other, and the payload is stored as given', async () => {
  const length = message(
    'text',
    z.string().transform((text) => text.length),
  );
  const { run } = await begin(single(async ({ receive }) => [await receive('text'), await receive(length)]));
  await run.send(length, 'abc');
  await run.send('text', 'abcd');
  expect(await run.result()).toEqual(['abc', 4]);
});

test('a payload that is left out is null, or undefined for a schema that takes only that', async () => {
  const takes = (wanted) => schemaOf(async (value) => (value === wanted ? { value } : { issues: [{ message: 'no' }] }));
  const schemas = [undefined, z.null(), takes(null), z.void(), z.number().default(1), takes(undefined)];
  const handles = schemas.map((schema, at) => message(`m${at}`, schema));
  const { run } = await begin(single(({ receive }) => Promise.all(handles.map((handle) => receive(handle)))));
  await expectRefusal(run.send(handles[3], null), 'INVALID_ARGUMENT');
  for (const [at, handle] of handles.entries()) await run.send(at === 4 ? handle.name : handle);
  expect(await run.result()).toEqual([null, null, null, undefined, 1, undefined]);
});

test('calls keep their order while a schema takes its time, and the payload is taken at the call', async () => {
  const answer = gate();
  const slow = message(
    'n',
    schemaOf(async (value) => {
      await answer.opened;
      return value.n < 0 ? { issues: [{ message: 'negative' }] } : { value };
    }),
  );
  const { run } = await begin(single(async ({ receive }) => [await receive('n'), await receive('n')]));
  const payload = { n: 1 };
  const sends = [run.send(slow, { n: -1 }).catch(({ code }) => code), run.send(slow, payload), run.send('n', { n: 2 })];
  payload.n = -1;
  await run.inspect();
  answer.open();
  expect(await Promise.all(sends)).toEqual(['INVALID_ARGUMENT', true, true]);
  expect(await run.result()).toEqual([{ n: 1 }, { n: 2 }]);
});

test('a kept message is checked when sent, and parsed when its run comes', async () => {
  const waiter = single(({ receive }) => receive({ approve, stop: 'stop' }));
  const runtime = await openRuntime({ workflows: [waiter] });
  await expectRefusal(runtime.get('a').send(approve, {}, { keep: '1h' }), 'INVALID_ARGUMENT');
  expect(await runtime.get('a').send(approve, { by: 'ada', extra: 1 }, { keep: '1h' })).toBe(true);
  const run = await runtime.start(waiter, undefined, { id: 'a' });
  expect(await run.result()).toEqual({ name: 'approve', payload: { by: 'ada' } });
});

test.each([1, 200_000])('a payload of %i characters is parsed once, through restarts and retries', async (size) => {
  let [parses, isMended] = [0, false];
  const counted = message(
    'text',
    z.string().transform((text) => ({ text, parse: ++parses })),
  );
  const { run, restart } = await begin(
    single(async ({ receive }) => {
      const got = [await receive(counted), (await receive({ counted })).payload];
      await receive('go');
      return isMended ? got.map(({ text, parse }) => [text.length, parse]) : fail('no');
    }, atOnce(2)),
  );
  for (const _ of range(2)) await run.send('text', 'x'.repeat(size));
  await waitOf(run, 'message', 'go');
  const again = await restart();
  await again.send('go');
  await causeOf(again);
  isMended = true;
  expect(await (await again.retry()).result()).toEqual([
    [size, 1],
    [size, 2],
  ]);
  expect(parses).toBe(2);
});

test.each([1, 200_000])('a misfit of %i characters is set aside once, and the wait goes on', async (size) => {
  const { runtime, run, restart } = await begin(
    single(async ({ receive }) => [await receive(approve, { timeout: '1h' }), await receive('approve')]),
  );
  const before = await waitOf(run, 'message');
  expect(await run.send('approve', 'x'.repeat(size))).toBe(true);
  await until(() => runtime.warnings.length > 0);
  expect(runtime.warnings).toMatchObject([{ message: expect.stringMatching(/set aside.*"approve"/) }]);
  const again = await restart();
  expect(await waitOf(again, 'message')).toEqual(before);
  await again.send('approve', { by: 'ada' });
  await again.send('approve', 'next');
  expect(await again.result()).toEqual([{ by: 'ada' }, 'next']);
  expect(again.runtime.warnings).toEqual([]);
});

test('a schema that throws, or gives what cannot be stored, sets the message aside', async () => {
  const odd = message(
    'odd',
    schemaOf((value) => (value === 1 ? fail('bug') : { value: value === 2 ? fail : value })),
  );
  const { runtime, run } = await begin(single(({ receive }) => receive(odd)));
  for (const value of [1, 2, 3]) await run.send('odd', value);
  expect(await run.result()).toBe(3);
  expect(runtime.warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching('bug'),
    expect.stringMatching('a function'),
  ]);
});

test('a record takes the oldest of its messages, only that one, and gives its key', async () => {
  const { run } = await begin(
    single(async ({ receive }) => {
      await receive('go');
      const record = { yes: approve, no: 'stop' };
      return [
        await receive(record),
        await receive(record),
        await receive('stop'),
        await receive(record, { timeout: 0 }),
      ];
    }),
  );
  await run.send('other');
  await run.send('stop', 1);
  await run.send('approve', 'misfit');
  await run.send(approve, { by: 'ada' });
  await run.send('stop', 2);
  await run.send('go');
  expect(await run.result()).toEqual([
    { name: 'no', payload: 1 },
    { name: 'yes', payload: { by: 'ada' } },
    2,
    undefined,
  ]);
});

test("a record's call goes by its sorted names, so its keys and their order may change", async () => {
  const deadline = new Date(Date.now() + 3_600_000);
  const body = (record) =>
    single(async ({ receive }) => [await receive(record, { timeout: deadline }), await receive('go')][0]);
  const { run, restart } = await begin(body({ z: 'stop', y: approve }));
  expect(await waitOf(run, 'message')).toMatchObject({ names: ['approve', 'stop'], until: deadline.getTime() });
  await run.send('stop', 1);
  expect(await waitOf(run, 'message', 'go')).toEqual({ kind: 'message', name: 'go' });
  const again = await restart([body({ approve, halt: 'stop' })]);
  await again.send('go');
  expect(await again.result()).toEqual({ name: 'halt', payload: 1 });
  expect(again.runtime.warnings).toEqual([]);
});

test('a Date that has passed times out at once, unless the message is there', async () => {
  const { run } = await begin(
    single(async ({ receive }) => {
      await receive('go');
      const past = { timeout: new Date(0) };
      return [await receive(approve, past), await receive({ approve }, past)];
    }),
  );
  await run.send(approve, { by: 'ada' });
  await run.send('go');
  expect(await run.result()).toEqual([{ by: 'ada' }, undefined]);
});

test('100 of the longest names can be awaited, also by the items of a large map', async () => {
  const nameOf = (at) =>
    range(512).reduce((name, n) => name + String.fromCodePoint(0x4e00 + (((at + 1) * n * 7 + at) % 20_000)), '');
  const record = Object.fromEntries(range(100).map((at) => [at, nameOf(at)]));
  const mapped = workflow('mapped', (flow) =>
    flow.map('each', { items: () => range(300) }, ({ receive, item }) => (item === 0 ? receive(record) : null)),
  );
  const { run, restart } = await begin(mapped);
  await waitOf(run, 'message');
  const again = await restart();
  await again.send(nameOf(99), 1);
  expect((await again.result())[0]).toEqual({ name: '99', payload: 1 });
});

test.each([
  [{}, undefined, '1 to 100'],
  [Object.fromEntries(range(101).map((at) => [at, `m${at}`])), undefined, '1 to 100'],
  [{ a: 'approve', b: approve }, undefined, 'two keys'],
  [{ a: 1 }, undefined, 'under "a"'],
  [['a', 'b'], undefined, 'name of a receive'],
  [approve, { timeout: new Date(Number.NaN) }, '"timeout"'],
])('misuse %# is thrown, and warned of in case that is swallowed', async (given, options, text) => {
  const { runtime, run } = await begin(single(({ receive }) => receive(given, options).catch((error) => error)));
  expect(await run.result()).toMatchObject({ code: 'INVALID_ARGUMENT', message: expect.stringContaining(text) });
  expect(runtime.warnings).toMatchObject([{ code: 'INVALID_ARGUMENT', message: expect.stringContaining(text) }]);
});

test('a body is told of its workflow, tags and parent, and a checkpoint of the time', async () => {
  const facts = ({ workflow, tags, parent, schedule }) => ({ workflow, tags, parent, schedule });
  const inner = single(facts, {}, 'inner');
  const outer = single(async (context) => [
    facts(context),
    await context.child('inner', inner, undefined, { tags: { a: 'b' } }),
    await context.checkpoint('time', ({ now }) => now()),
  ]);
  const { run } = await begin([outer, inner]);
  const [own, childs, time] = await run.result();
  expect([own, childs]).toEqual([
    { workflow: 'single', tags: {} },
    { workflow: 'inner', tags: { a: 'b' }, parent: run.id },
  ]);
  const { createdAt, endedAt } = await run.inspect();
  expect(time >= createdAt && time <= endedAt).toBe(true);
});

describe('a message that gains a schema while its receive is stored', () => {
  const counted = message(
    'count',
    z.number().transform((number) => number + 1),
  );
  const other = message('other', z.string());

  async function deploy(bodyOf, early?: unknown) {
    const { run, restart } = await begin(single(bodyOf('count')));
    await waitOf(run, 'message');
    if (early !== undefined) {
      await run.send('count', early);
      await waitOf(run, 'message', 'go');
    }
    return restart(single(bodyOf(counted)));
  }

  test.each([
    ['alone', (receive, count) => receive(count)],
    ['in a record', (receive, count) => receive({ count, stop: 'stop' }).then(({ payload }) => payload)],
    ['in a record that had one', (receive, count) => receive({ count, other }).then(({ payload }) => payload)],
    [
      'beside a later call',
      (receive, count) => Promise.all([receive(count), receive('no', { timeout: 0 })]).then(([n]) => n),
    ],
  ])('is parsed once, %s', async (_, take) => {
    const run = await deploy((count) => async ({ receive }) => [await take(receive, count), await receive('go')]);
    await run.send('count', 1);
    await waitOf(run, 'message', 'go');
    await run.send('go', 'now');
    expect(await run.result()).toEqual([2, 'now']);
  });

  test('is set aside if it does not fit, and the wait keeps its deadline', async () => {
    const run = await deploy(
      (count) =>
        ({ receive }) =>
          receive(count, { timeout: '1h' }),
    );
    const before = await waitOf(run, 'message');
    await run.send('count', 'one');
    await until(() => run.runtime.warnings.length > 0);
    expect(run.runtime.warnings[0].message).toContain('set aside');
    expect(await waitOf(run, 'message')).toEqual(before);
    await run.send('count', 1);
    expect(await run.result()).toBe(2);
  });

  test('stays as it was given, if the body has gone on with it', async () => {
    const run = await deploy(
      (count) =>
        async ({ receive }) => [await receive(count), await receive('go')],
      'one',
    );
    await run.send('go', 'now');
    expect(await run.result()).toEqual(['one', 'now']);
  });
});
