import { EventEmitter } from 'node:events';
import { inspect } from 'node:util';
import { FatalError, workflow } from 'pawl';
import { describe, expect, it } from 'vitest';
import { gate, until, untilAborted } from '../support/runtime.js';
import { atOnce, begin, causeOf, counter, fail, single, waitOf } from './support.js';

describe('a checkpoint', () => {
  it('gives the same value and the same error after a restart, without running again', async () => {
    const { counts, count } = counter();
    const seen = [];
    const { run, restart } = await begin(
      single(async ({ checkpoint, receive }) => {
        const value = await checkpoint('value', () => ({ n: count('value'), at: new Date(5), tags: new Set([1n]) }));
        const thrown = () => Promise.reject(Object.assign(new TypeError(`no ${count('error')}`), { status: 418 }));
        const error = await checkpoint('error', thrown).catch((caught) => caught);
        seen.push([structuredClone(value), error.name, error.message, error.status]);
        value.n = 99;
        await receive('go');
      }),
    );
    await waitOf(run, 'message');
    const again = await restart();
    await again.send('go');
    await again.result();
    const expected = [{ n: 1, at: new Date(5), tags: new Set([1n]) }, 'TypeError', 'no 1', 418];
    expect(seen).toEqual([expected, expected]);
    expect(counts).toEqual({ value: 1, error: 1 });
  });

  it('is the next call when its name is used again, with a key of its own in every item', async () => {
    const each = workflow('each', (flow) =>
      flow.map('each', { items: () => [0, 1] }, async ({ checkpoint, key }) => {
        const keys = [key];
        for (const name of ['a', 'a', 'b']) keys.push(await checkpoint(name, (call) => call.key));
        return keys;
      }),
    );
    const { run, runtime } = await begin(each);
    const keys = [await run.result(), await (await runtime.start(each)).result()].flat(2);
    expect(new Set(keys).size).toBe(16);
  });

  it('has a context that can be spread', async () => {
    const { run } = await begin(
      single(({ checkpoint }) =>
        checkpoint('look', (call) => {
          const { key, signal, now, ...rest } = { ...call };
          return [key === call.key, key.length, signal === call.signal, typeof now(), Object.keys(rest).sort()];
        }),
      ),
    );
    expect(await run.result()).toEqual([true, 32, true, 'number', ['emit', 'token']]);
  });

  it.each([
    ['changed', (call) => Object.assign(call, { key: `${call.key}:refund` }) && { ...call }.key.endsWith(':refund')],
    ['frozen', (call) => ({ ...Object.freeze(call) }).key === call.key && Object.isFrozen(call)],
    ['logged', (call) => inspect(call).includes(call.key)],
    [
      'used for a listener',
      (call) => new EventEmitter().on('a', call.emit).off('a', call.emit).listenerCount('a') === 0,
    ],
  ])('has a context that can be %s, like a plain object', async (_, holds) => {
    const { run } = await begin(single(({ checkpoint }) => checkpoint('look', holds)));
    expect(await run.result()).toBe(true);
  });

  it('leaves its body a context that can be frozen, changed and used for a listener too', async () => {
    const { run } = await begin(
      single((context) => {
        context.input = 'changed';
        const { input, key, emit } = { ...Object.freeze(context) };
        return [input, key.length, emit === context.emit];
      }),
    );
    expect(await run.result()).toEqual(['changed', 32, true]);
  });

  it('retries by itself with one key, and without a new attempt of its step', async () => {
    const keys = [];
    const { run } = await begin(
      single(async ({ checkpoint, attempt }) => {
        await checkpoint('flaky', { retry: { attempts: 3, delay: 5 } }, ({ key }) => keys.push(key) < 3 && fail('no'));
        return attempt;
      }),
    );
    expect(await run.result()).toBe(1);
    expect(keys).toEqual([keys[0], keys[0], keys[0]]);
  });

  it('times out, aborts its function and tries again', async () => {
    const signals = [];
    const { run } = await begin(
      single(({ checkpoint }) =>
        checkpoint('slow', { timeout: 10, ...atOnce(2) }, ({ signal }) => signals.push(signal) && untilAborted(signal)),
      ),
    );
    expect(await causeOf(run)).toMatchObject({ code: 'TIMEOUT', message: expect.stringContaining('"slow"') });
    expect(signals.map((signal) => signal.reason.code)).toEqual(['TIMEOUT', 'TIMEOUT']);
  });

  it("counts towards its step's time-out while its function executes", async () => {
    const { run } = await begin(
      single(({ checkpoint }) => checkpoint('endless', ({ signal }) => untilAborted(signal)), { timeout: 20 }),
    );
    expect(await causeOf(run)).toMatchObject({ code: 'TIMEOUT', message: expect.stringContaining('"main"') });
  });

  it.each([
    ['a FatalError', () => Promise.reject(new FatalError('stop')), { message: 'stop' }],
    ['an output that cannot be stored', () => ({ f: () => {} }), { code: 'UNSERIALIZABLE' }],
    ['an output that is too large', () => 'x'.repeat(2000), { code: 'TOO_LARGE' }],
  ])('is retried neither by itself nor by its step after %s', async (_, fn, expected) => {
    const { counts, count } = counter();
    const body = ({ checkpoint }) => checkpoint('once', atOnce(3), () => count('fn') && fn());
    const { run } = await begin(single(body, atOnce(3)), { maxPayloadBytes: 1000 });
    expect(await causeOf(run)).toMatchObject(expected);
    expect(counts).toEqual({ fn: 1 });
  });

  it('holds its limits only while its function executes, and gets a growing token', async () => {
    let executing = 0;
    let most = 0;
    const each = workflow('each', (flow) =>
      flow.map('each', { items: () => [0, 1, 2, 3], limits: 'wide', concurrency: 2 }, ({ checkpoint }) =>
        Promise.all(
          ['a', 'b'].map((name) =>
            checkpoint(name, { limits: 'one' }, async ({ token }) => {
              most = Math.max(most, ++executing);
              await new Promise(setImmediate);
              executing--;
              return token;
            }),
          ),
        ),
      ),
    );
    const { run, runtime } = await begin(each, { limits: { one: { max: 1 }, wide: { max: 1 } } });
    expect(new Set((await run.result()).flat()).size).toBe(8);
    expect(most).toBe(1);
    expect((await runtime.limits.list()).map(({ used, waiting }) => used + waiting)).toEqual([0, 0]);
  });

  it('keeps its place in line for a limit across a restart', async () => {
    const body = ({ checkpoint }) => checkpoint('paused', { limits: 'gate' }, () => 'ran');
    const { run, restart } = await begin(single(body), { limits: { gate: { max: 0 } } });
    expect(await waitOf(run, 'limit')).toEqual({ kind: 'limit', limits: ['gate'], holders: [] });
    const again = await restart();
    await again.runtime.limits.set('gate', { max: 1 });
    expect(await again.result()).toBe('ran');
  });

  it.each([
    ['its own step holds', 'one', 'DEADLOCK'],
    ['is not defined', 'typo', 'UNKNOWN_LIMIT'],
  ])('is refused a limit that %s', async (_, limits, code) => {
    const body = ({ checkpoint }) => checkpoint('inner', { limits }, () => 'ran');
    const { run } = await begin(single(body, { limits: 'one' }), { limits: { one: { max: 1 } } });
    expect(await causeOf(run)).toMatchObject({ code });
  });

  it('is aborted when it loses a race and its step ends', async () => {
    const loser = gate<AbortSignal>();
    const { run } = await begin(
      single(({ checkpoint }) =>
        Promise.race([
          checkpoint('slow', ({ signal }) => loser.open(signal) ?? untilAborted(signal)),
          checkpoint('fast', () => loser.opened.then(() => 'fast')),
        ]),
      ),
    );
    expect(await run.result()).toBe('fast');
    const signal = await loser.opened;
    expect(await until(() => signal.reason)).toMatchObject({ code: 'RUN_CANCELLED' });
  });

  it('that a shutdown aborts is run again, and neither it nor its body sees a failure', async () => {
    const { counts, count } = counter();
    const entered = gate();
    const { restart } = await begin(
      single(async ({ checkpoint, attempt }) => {
        await checkpoint('before', () => count('before'));
        const slow = ({ signal }) => count('slow') > 1 || (entered.open() ?? untilAborted(signal));
        await checkpoint('slow', slow).catch(() => count('caught'));
        return attempt;
      }),
    );
    await entered.opened;
    expect(await (await restart()).result()).toBe(1);
    expect(counts).toEqual({ before: 1, slow: 2 });
  });

  it('that fails only because it used the closing runtime is run again', async () => {
    const [entered, closing] = [gate(), gate()];
    const other = single(() => 'other', {}, 'other');
    let use = () => closing.opened.then(() => runtime.register(other));
    const main = single(({ checkpoint }) => checkpoint('start', () => entered.open() ?? use()));
    const { runtime, restart } = await begin([main, other]);
    await entered.opened;
    const closed = runtime.close();
    closing.open();
    await closed;
    use = async () => 'started';
    expect(await (await restart()).result()).toBe('started');
  });
});

describe('a new attempt', () => {
  it('keeps successes and the failures that the body moved past, and repeats the rest', async () => {
    const { counts, count } = counter();
    const { run } = await begin(
      single(async ({ checkpoint, receive }) => {
        await checkpoint('good', () => count('good'));
        const passed = await checkpoint('passed', () => fail(`no ${count('passed')}`)).catch((error) => error.message);
        const expired = await receive('late', { timeout: 1 });
        return [passed, expired, await checkpoint('last', () => (count('last') < 3 ? fail('again') : 'done'))];
      }, atOnce(3)),
    );
    expect(await run.result()).toEqual(['no 1', undefined, 'done']);
    expect(counts).toEqual({ good: 1, passed: 1, last: 3 });
  });

  it('waits again for a message whose time-out ended the last attempt', async () => {
    const body = async ({ receive, attempt }) =>
      (await receive('answer', { timeout: attempt === 1 ? 1 : '1h' })) ?? fail('no answer');
    const { run } = await begin(single(body, atOnce(2)));
    await until(async () => (await run.inspect()).steps[0].attempts === 2);
    await run.send('answer', 42);
    expect(await run.result()).toBe(42);
  });

  it('may take another path than the last', async () => {
    const { run, runtime } = await begin(
      single(async ({ checkpoint, attempt }) => {
        const route = await checkpoint(`route ${attempt}`, () => attempt);
        return attempt < 3 ? fail('again') : route;
      }, atOnce(3)),
    );
    expect(await run.result()).toBe(3);
    expect(runtime.warnings).toEqual([]);
  });

  it('sees the old winner of a race that it reaches only after repeating another call', async () => {
    const winners = [];
    const { run } = await begin(
      single(async ({ checkpoint, attempt }) => {
        const [won, raced] = [gate(), gate()];
        const flaky = checkpoint('flaky', () => attempt > 1 || raced.opened.then(() => fail('again')));
        if (attempt > 1) await flaky;
        const racers = [checkpoint('slow', () => won.opened.then(() => 'slow')), checkpoint('fast', () => 'fast')];
        winners.push(await Promise.race(racers));
        won.open();
        await Promise.all(racers);
        raced.open();
        await flaky;
      }, atOnce(2)),
    );
    await run.result();
    expect(winners).toEqual(['fast', 'fast']);
  });
});
