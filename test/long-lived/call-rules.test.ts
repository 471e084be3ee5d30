import { describe, expect, it } from 'vitest';
import { begin, causeOf, counter, single, waitOf } from './support.js';

const kid = single(() => 'kid', {}, 'kid');
const stranger = single(() => 'stranger', {}, 'stranger');
const one = () => 1;

describe('a call that breaks a rule', () => {
  it.each([
    ['a name in use', (c) => Promise.all([c.checkpoint('a', one), c.checkpoint('a', one)]), /"a".*unfinished/],
    ['a sleep beside a checkpoint', (c) => Promise.all([c.checkpoint('a', one), c.sleep('b', 1)]), /"b" overlaps/],
    ['a child beside a receive', (c) => Promise.all([c.receive('a'), c.child('b', kid)]), /"b" overlaps/],
    ['a receive racing a sleep', (c) => Promise.race([c.receive('a'), c.sleep('b', '1h')]), /use its timeout/],
    ['a call inside a checkpoint', (c) => c.checkpoint('a', () => c.child('b', kid)), /"b".*inside checkpoint "a"/],
    ['an empty name', (c) => c.sleep('', 1), /name of a sleep/],
    ['no name', (c) => c.checkpoint(one), /name of a checkpoint/],
    ['no function', (c) => c.checkpoint('a', {}), /function of checkpoint "a"/],
    ['a misspelt option', (c) => c.checkpoint('a', { retries: 1 }, one), /Did you mean "retry"/],
    ['an ambiguous duration', (c) => c.sleep('a', '100'), /sleep "a"/],
    ['an invalid date', (c) => c.sleep('a', new Date('never')), /valid Date/],
    ['a negative time-out', (c) => c.receive('a', { timeout: -1 }), /"timeout" of receive "a"/],
    ['a child that the worker was not given', (c) => c.child('a', stranger), /"stranger"/],
  ])('is refused with a message that names it: %s', async (_, body, message) => {
    const { run } = await begin([single(body), kid]);
    expect(await causeOf(run)).toMatchObject({ code: 'INVALID_ARGUMENT', message: expect.stringMatching(message) });
  });
});

describe('a body that was edited while its run waited', () => {
  const original = single(async ({ checkpoint, receive }) => {
    await checkpoint('a', () => 'old a');
    await checkpoint('b', () => 'old b');
    await receive('go');
  });

  async function resumeAs(body, options = {}) {
    const { run, restart } = await begin(original);
    await waitOf(run, 'message');
    const again = await restart(single(body, options));
    await again.send('go', 'went');
    return again;
  }

  it('fails, whatever it catches, when a stored name is now another kind of call', async () => {
    const run = await resumeAs(({ sleep }) => sleep('a', 1).catch(() => 'caught'));
    expect((await causeOf(run)).message).toMatch(/"a".*now a sleep.*stored as a checkpoint/);
  });

  it('runs a call that was added, and keeps the others', async () => {
    const run = await resumeAs(async ({ checkpoint, receive }) => {
      const values = [];
      for (const name of ['a', 'new', 'b']) values.push(await checkpoint(name, () => `new ${name}`));
      return [...values, await receive('go')];
    });
    expect(await run.result()).toEqual(['old a', 'new new', 'old b', 'went']);
  });

  it('goes straight on when the call before a wait was removed', async () => {
    const run = await resumeAs(async ({ checkpoint, receive }) => [await checkpoint('a', one), await receive('go')]);
    expect(await run.result()).toEqual(['old a', 'went']);
    expect(run.runtime.warnings).toEqual([]);
  });

  it('goes on with a warning, and within a short time-out, when the call before another was removed', async () => {
    const body = async ({ checkpoint, receive }) => [await checkpoint('b', one), await receive('go')];
    const run = await resumeAs(body, { timeout: '1900ms' });
    expect(await run.result()).toEqual(['old b', 'went']);
    expect(run.runtime.warnings.map(({ message }) => message)).toEqual([expect.stringContaining('checkpoint "a"')]);
  });
});

describe('a wait', () => {
  it('never unwinds through catch or finally, at a restart or a cancel', async () => {
    const { counts, count } = counter();
    const { run, restart } = await begin(
      single(async ({ receive, sleep }) => {
        try {
          await receive('go');
          await sleep('long', '1h');
        } catch {
          count('catch');
        } finally {
          count('finally');
        }
      }),
    );
    await waitOf(run, 'message');
    const again = await restart();
    await again.send('go');
    await waitOf(again, 'timer');
    expect(await again.cancel()).toBe(true);
    await again.runtime.close();
    expect(counts).toEqual({});
  });
});
