import { workflow } from 'pawl';
import { expect, test, vi } from 'vitest';
import { expectRefusal, throwing } from '../support/errors.js';
import { range, resultOf, startAlone, statusesOf, stepOf, untilStep } from '../support/runs.js';
import { gate, openRuntime } from '../support/runtime.js';

const echo = ({ needs }) => needs;
const never = { when: () => false };

test('needs and the output keep the shape in which they were written', async () => {
  const shapes = workflow('shapes', (flow) => {
    const [a, b] = [flow.step('a', () => 1), flow.step('b', async () => 'two')];
    const patterns = [undefined, a, [b, a, b], { a, $: b }, [], {}, [a, a.settled]];
    return patterns.map((needs, at) => flow.step(`reader ${at}`, { needs }, echo));
  });
  expect(await resultOf(shapes)).toStrictEqual([
    undefined,
    1,
    ['two', 1, 'two'],
    { a: 1, $: 'two' },
    [],
    {},
    [1, { status: 'succeeded', output: 1 }],
  ]);
});

test('a workflow with no steps, or no output, succeeds with undefined', async () => {
  expect(await resultOf(workflow('empty', () => {}))).toBeUndefined();
  expect(await resultOf(workflow('silent', (flow) => void flow.step('a', () => 1)))).toBeUndefined();
});

const boom = expect.objectContaining({ message: 'boom' });
const sources = {
  succeeded: (flow) => flow.step('need', () => 7),
  skipped: (flow) => flow.step('need', never, () => 7),
  failed: (flow) => flow.step('need', throwing()),
  'upstream-failed': (flow) => flow.step('need', { needs: flow.step('first', throwing()) }, () => 7),
};

test.each([
  ['succeeded', 'plain', 'succeeded', 7],
  ['succeeded', 'optional', 'succeeded', 7],
  ['succeeded', 'settled', 'succeeded', { status: 'succeeded', output: 7 }],
  ['skipped', 'plain', 'skipped', undefined],
  ['skipped', 'optional', 'succeeded', undefined],
  ['skipped', 'settled', 'succeeded', { status: 'skipped' }],
  ['failed', 'plain', 'upstream-failed', undefined],
  ['failed', 'optional', 'upstream-failed', undefined],
  ['failed', 'settled', 'succeeded', { status: 'failed', error: boom }],
  ['upstream-failed', 'plain', 'upstream-failed', undefined],
  ['upstream-failed', 'optional', 'upstream-failed', undefined],
  ['upstream-failed', 'settled', 'succeeded', { status: 'upstream-failed', error: boom }],
])('a need that ended %s, read as %s, leaves its node %s', async (ending, mode, status, output) => {
  const table = workflow('table', (flow) => {
    const need = sources[ending](flow);
    return flow.step('node', { needs: mode === 'plain' ? need : need[mode] }, echo).settled;
  });
  const outcome = await resultOf(table);
  expect([outcome.status, outcome.output]).toEqual([status, output]);
});

test('a failure names the step where it began, and independent steps still finish', async () => {
  const late = gate();
  const failing = workflow('failing', (flow) => {
    const slow = flow.step('slow', () => late.opened);
    const needs = [flow.step('off', never, echo), flow.step('bad', throwing()), slow];
    return flow.step('join', { needs }, echo);
  });
  const { run } = await startAlone(failing);
  await untilStep(run, 'bad', 'failed');
  expect(await stepOf(run, 'join')).toMatchObject({ status: 'pending', waitingFor: { kind: 'needs' } });
  late.open();
  expect(await expectRefusal(run.result(), 'RUN_FAILED', /"bad": boom/)).toMatchObject({ step: 'bad', cause: boom });
  expect(await statusesOf(run)).toEqual({ slow: 'succeeded', off: 'skipped', bad: 'failed', join: 'upstream-failed' });
});

test('.settled catches a failure, unless the step is also returned', async () => {
  const cleanUp = vi.fn(() => 'clean');
  const build = (rethrows) => (flow) => {
    const work = flow.step('work', throwing());
    const clean = flow.step('clean', { needs: work.settled }, cleanUp);
    return rethrows ? { work, clean } : clean;
  };
  expect(await resultOf(workflow('caught', build(false)))).toBe('clean');
  await expectRefusal(resultOf(workflow('rethrown', build(true))), 'RUN_FAILED', /"work"/);
  expect(cleanUp).toHaveBeenCalledTimes(2);
});

test('the failure of a step that nothing needs fails the run', async () => {
  const stray = workflow('stray', (flow) => {
    flow.step('stray', throwing());
    return flow.step('main', () => 1);
  });
  await expectRefusal(resultOf(stray), 'RUN_FAILED', /"stray"/);
});

test('a skipped step in the output is OUTPUT_SKIPPED, unless it is optional', async () => {
  const error = await expectRefusal(resultOf(workflow('w', (flow) => flow.step('a', never, echo))), 'RUN_FAILED');
  expect(error.cause.code).toBe('OUTPUT_SKIPPED');
  expect(await resultOf(workflow('w', (flow) => [flow.step('a', never, echo).optional]))).toStrictEqual([undefined]);
});

test.each(['when', 'items', 'limits'])('a throwing %s function fails its step without a retry', async (option) => {
  const [body, callback] = [vi.fn(), vi.fn(throwing())];
  const options = { items: () => [1], retry: { attempts: 3, delay: 0 }, [option]: callback };
  const error = await expectRefusal(resultOf(workflow('w', (flow) => flow.map('m', options, body))), 'RUN_FAILED');
  expect(error).toMatchObject({ step: 'm', cause: boom });
  expect([body.mock.calls.length, callback.mock.calls.length]).toEqual([0, 1]);
});

test.each([
  ['a promise', async () => false],
  // biome-ignore lint/suspicious/noThenProperty: query builders look like this
  ['another thenable', () => ({ then: (resolve) => resolve(false) })],
])('a when that gives %s fails its step, because that would always count as true', async (_, when) => {
  const asking = workflow('w', (flow) => flow.step('a', { when }, echo));
  await expectRefusal(resultOf(asking), 'RUN_FAILED', /must be synchronous/);
});

test('when sees input and needs, and its verdict outlives a restart', async () => {
  const when = vi.fn(({ input, needs }) => input + needs === 3);
  const held = workflow('held', (flow) =>
    flow.step('b', { needs: flow.step('a', () => 2), when, limits: 'door' }, () => 'ran'),
  );
  const { runtime, run } = await startAlone(held, 1, { limits: { door: { max: 0 } } });
  await untilStep(run, 'a', 'succeeded');
  await runtime.close();
  const next = await openRuntime({ database: runtime.database, workflows: [held], limits: { door: { max: 1 } } });
  expect(await next.get(run.id).result()).toBe('ran');
  expect(when).toHaveBeenCalledOnce();
});

test.each([[['short', 'long']], [['long', 'short']], [[]]])(
  'nested diamonds of uneven depth join once, with branches ending in the order %j',
  async (order) => {
    const gates = { short: gate(), long: gate() };
    const calls = [];
    const diamonds = workflow('diamonds', (flow) => {
      const step = (name, needs) =>
        flow.step(name, { needs }, async (context) => {
          calls.push(name);
          await gates[name]?.opened;
          return `${name}(${context.needs})`;
        });
      const top = step('top', []);
      const long = step('long', [step('inner', [step('x', [top]), step('y', [top])])]);
      return step('after', [step('join', [step('short', [top]), long])]);
    });
    const { run } = await startAlone(diamonds);
    await untilStep(run, 'long', 'running');
    for (const name of order) {
      gates[name].open();
      await untilStep(run, name, 'succeeded');
    }
    for (const each of Object.values(gates)) each.open();
    expect(await run.result()).toBe('after(join(short(top()),long(inner(x(top()),y(top())))))');
    expect(calls.toSorted()).toEqual(['after', 'inner', 'join', 'long', 'short', 'top', 'x', 'y']);
  },
);

test('a failure passes down a chain of 20,000 steps without exhausting the stack', async () => {
  const deep = workflow('deep', (flow) =>
    range(20_000).reduce((needs, at) => flow.step(`s${at}`, { needs }, echo), flow.step('first', throwing())),
  );
  await expectRefusal(resultOf(deep), 'RUN_FAILED', /"first"/);
});

test('names that are special in JavaScript or SQL are ordinary names', async () => {
  const names = ['__proto__', 'constructor', "it's; --", '%_', ' ', '日本語'];
  const odd = workflow('toString', (flow) => Object.fromEntries(names.map((n) => [n, flow.step(n, () => n)])));
  expect(Object.entries(await resultOf(odd))).toEqual(names.map((name) => [name, name]));
});
