import { workflow } from 'pawl';
import { expect, test, vi } from 'vitest';
import { expectRefusal, throwing } from '../support/errors.js';
import { range, resultOf, startAlone, stepOf, untilStep } from '../support/runs.js';
import { openRuntime, untilAborted } from '../support/runtime.js';

const everyKind = () => ({
  json: { list: [1, 'two', null, true], text: 'nul \0, lone \ud800, 😀' },
  odd: [undefined, Number.NaN, -0, -Infinity, 2n ** 80n],
  objects: [new Date(5), new Map([[{ k: 1 }, new Set([1n])]]), /a+/gi, new URL('https://example.com/a?b')],
  bytes: [new Float64Array([0.5]), new Uint8Array([1]), Buffer.from('hi')],
  error: Object.assign(new RangeError('far'), { code: 'E_FAR' }),
});
const single = (body) => workflow('single', (flow) => flow.step('work', { retry: { attempts: 2, delay: 0 } }, body));

test('a body sees the same values with and without a restart', async () => {
  const seen = [];
  const relay = workflow('relay', (flow) =>
    flow.step('read', { needs: flow.step('make', everyKind) }, ({ input, needs, signal }) =>
      seen.push({ input, needs }) === 1 ? untilAborted(signal) : needs,
    ),
  );
  const { runtime, run } = await startAlone(relay, everyKind());
  await untilStep(run, 'read', 'running');
  await vi.waitUntil(() => seen.length);
  await runtime.close({ grace: 0 });
  const next = await openRuntime({ database: runtime.database, workflows: [relay] });
  expect(await next.get(run.id).result()).toStrictEqual(everyKind());
  expect(seen).toStrictEqual(Array(2).fill({ input: everyKind(), needs: everyKind() }));
});

test('every attempt and every reader gets its own copy', async () => {
  const greedy = workflow('greedy', (flow) => {
    const list = flow.step('list', () => [1]);
    const mutate = ({ input, needs, attempt }) => {
      const lengths = [input.push(0), needs.push(0)];
      return attempt === 1 ? throwing()() : lengths;
    };
    return ['a', 'b'].map((name) => flow.step(name, { needs: list, retry: { attempts: 2, delay: 0 } }, mutate));
  });
  const { run } = await startAlone(greedy, [1]);
  const [first, second] = await Promise.all([run.result(), run.result()]);
  first.pop();
  expect([second, await run.result()]).toEqual(Array(2).fill(Array(2).fill([2, 2])));
});

test('the input is taken as start is called, even by a schema that passes the same object through', async () => {
  const input = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
  const build = (flow) => flow.step('echo', (context) => context.input.n);
  const workflows = [workflow('plain', build), workflow('checked', { input }, build)];
  const runtime = await openRuntime({ workflows });
  const reused = { n: 0 };
  const starts = [...workflows, 'plain', 'checked'].map((each, n) => runtime.start(each, Object.assign(reused, { n })));
  reused.n = -1;
  expect(await Promise.all(starts.map(async (start) => (await start).result()))).toEqual([0, 1, 2, 3]);
});

test.each([
  ['a function', { a: [() => 1] }, 'UNSERIALIZABLE', /value\.a\[0\]/],
  ['a class instance', { a: new (class Money {})() }, 'UNSERIALIZABLE', /Money at value\.a/],
  ['a value one byte over the cap', `${'é'.repeat(49)}x`, 'TOO_LARGE', /101 bytes.*limit is 100/],
  ['a value nested too deep', range(5000).reduce((inner) => [inner], 0), 'TOO_LARGE', /depth/],
])('%s is refused as an input, and as an output without a retry', async (_, value, code, text) => {
  const body = vi.fn(() => value);
  const giving = single(body);
  const runtime = await openRuntime({ workflows: [giving], maxPayloadBytes: 100 });
  await expectRefusal(runtime.start(giving, value), code, text);
  expect((await runtime.list()).runs).toEqual([]);
  expect((await expectRefusal((await runtime.start(giving)).result(), 'RUN_FAILED', text)).cause.code).toBe(code);
  expect(body).toHaveBeenCalledOnce();
});

test("the cap is for one value, never for a map, a join or a run's output", async () => {
  const full = 'x'.repeat(98);
  const wide = workflow('wide', (flow) => {
    const map = flow.map('m', { items: () => Array(20).fill(full) }, ({ item }) => item);
    const steps = range(5).map((at) => flow.step(`s${at}`, () => full));
    const join = flow.step('join', { needs: [map, ...steps] }, ({ needs }) => needs.flat().length);
    return { map, join, all: flow.quorum('all', 5, steps) };
  });
  const output = await resultOf(wide, full, { maxPayloadBytes: 100 });
  expect(output).toEqual({ map: Array(20).fill(full), join: 25, all: Array(5).fill(full) });
});

const ownCause = new Error('round');
ownCause.cause = ownCause;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
class NotFound extends Error {
  override name = 'NotFound';
  get status() {
    return 404;
  }
}

test.each([
  [
    'an error with two causes',
    new Error('top', { cause: new TypeError('middle', { cause: 'bottom' }) }),
    { message: 'top', cause: { name: 'TypeError', message: 'middle', cause: 'bottom' } },
  ],
  ['an aggregate', new AggregateError([new Error('one')], 'many'), { errors: [{ message: 'one' }] }],
  ['a string', 'plain text', { message: 'plain text' }],
  ['undefined', undefined, { message: 'undefined' }],
  ['a plain object', { message: 'denied', status: 403 }, { message: 'denied', status: 403 }],
  ['an error that is its own cause', ownCause, { message: 'round' }],
  [
    'an error with a throwing getter and a function',
    Object.defineProperty(Object.assign(new Error('odd'), { code: 7, fn() {} }), 'bad', {
      enumerable: true,
      get: throwing(),
    }),
    { message: 'odd', code: 7 },
  ],
  ['an error with a hidden property', Object.defineProperty(new Error(), 'hint', { value: 'x' }), { hint: 'x' }],
  ['an error whose class has a status', new NotFound('gone'), { name: 'NotFound', status: 404 }],
  ['a DOMException', new DOMException('stop', 'AbortError'), { name: 'AbortError', message: 'stop', code: 20 }],
  ['a huge error', new Error('x'.repeat(5_000_000)), { message: 'x'.repeat(65_536) }],
  ['a revoked proxy', { wrapped: revoked.proxy }, { name: 'Error' }],
])('throwing %s is stored, and is the same for every reader', async (_, thrown, expected) => {
  const { runtime, run } = await startAlone(
    single(() => {
      throw thrown?.wrapped ?? thrown;
    }),
  );
  const reader = await openRuntime({ database: runtime.database, worker: false });
  const errors = [
    (await expectRefusal(run.result(), 'RUN_FAILED')).cause,
    (await expectRefusal(reader.get(run.id).result(), 'RUN_FAILED')).cause,
    (await reader.results([run.id]))[0].error,
    (await stepOf(run, 'work')).error,
  ];
  for (const error of errors) {
    expect(error).toBeInstanceOf(Error);
    expect(error).toMatchObject(expected);
    expect(error.stack).toBe(thrown instanceof Error ? thrown.stack.slice(0, 65_536) : errors[0].stack);
  }
});
