import { workflow } from 'pawl';
import { describe, expect, it } from 'vitest';
import { gate, openRuntime, untilAborted } from '../support/runtime.js';
import { begin, causeOf, counter, fail, single, waitOf } from './support.js';

/** Bodies that count their calls, and fail while their name is in `broken`. */
function workshop(...names: string[]) {
  const { counts, count } = counter();
  const broken = new Set(names);
  const work = (name: string) => () => (count(name) && broken.has(name) ? fail(`${name} is broken`) : name);
  return { counts, broken, work };
}

async function retryFailed(run) {
  await causeOf(run);
  return run.retry();
}

const statusesOf = async (run) => Object.fromEntries((await run.inspect()).steps.map((s) => [s.name, s.status]));

describe('run.retry()', () => {
  it('keeps what succeeded, with the same keys, through a retry of a retry, and leaves the old runs alone', async () => {
    const { counts, broken, work } = workshop('b', 'd');
    const keys = new Set();
    const diamond = workflow('diamond', (flow) => {
      const a = flow.step('a', work('a'));
      const b = flow.step('b', { needs: a }, ({ key }) => keys.add(key) && work('b')());
      const c = flow.step('c', { needs: a }, work('c'));
      return flow.step('d', { needs: [a, b, c] }, ({ needs, input }) => [...needs, work('d')(), input]);
    });
    const { run } = await begin(diamond, {}, 'input');
    await causeOf(run);
    const before = await run.inspect();
    broken.delete('b');
    const second = await run.retry({ id: 'second' });
    await causeOf(second);
    broken.clear();
    const third = await second.retry();
    expect(await third.result()).toEqual(['a', 'b', 'c', 'd', 'input']);
    expect([counts, keys.size]).toEqual([{ a: 1, b: 2, c: 1, d: 2 }, 1]);
    expect(await run.inspect()).toEqual({ ...before, retriedAs: 'second' });
    expect(await third.inspect()).toMatchObject({ retryOf: 'second' });
  });

  it('gives one successor, however many processes ask', async () => {
    const { run, runtime } = await begin(single(() => fail('no')));
    const client = await openRuntime({ database: runtime.database, worker: false });
    await causeOf(run);
    const retries = await Promise.all([run.retry(), client.get(run.id).retry(), run.retry({ id: 'other' })]);
    expect(new Set(retries.map(({ id }) => id)).size).toBe(1);
    expect(retries.filter(({ created }) => created)).toHaveLength(1);
  });

  it('is refused for a run that is unended, succeeded or unknown, and under an id that is taken', async () => {
    const main = single(({ receive }) => receive('go'));
    const { run, runtime } = await begin(main);
    await expect(run.retry()).rejects.toMatchObject({ code: 'CONFLICT' });
    await run.send('go');
    await run.result();
    await expect(run.retry()).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(runtime.get('nobody').retry()).rejects.toMatchObject({ code: 'NOT_FOUND' });
    const cancelled = await runtime.start(main);
    await cancelled.cancel();
    await expect(cancelled.retry({ id: run.id })).rejects.toMatchObject({ code: 'CONFLICT' });
    expect((await cancelled.retry()).created).toBe(true);
  });

  it('runs a succeeded step again when one of its needs is run again', async () => {
    const { counts, broken, work } = workshop('risky');
    const main = workflow('main', (flow) => {
      const risky = flow.step('risky', work('risky'));
      const report = flow.step('report', { needs: risky.settled }, ({ needs, checkpoint }) =>
        checkpoint('note', () => work('note')() && needs.status),
      );
      return { risky, report };
    });
    const { run } = await begin(main);
    await causeOf(run);
    broken.clear();
    expect(await (await run.retry()).result()).toEqual({ risky: 'risky', report: 'succeeded' });
    expect(counts).toEqual({ risky: 2, note: 2 });
  });

  it('keeps what follows a skipped branch or a decided race', async () => {
    const { counts, work } = workshop('last');
    const main = workflow('main', (flow) => {
      const skipped = flow.step('skipped', { when: () => false }, work('skipped'));
      const slow = flow.step('slow', ({ signal }) => work('slow')() && untilAborted(signal));
      const race = flow.any('race', [slow, flow.step('fast', work('fast'))], { cancelRest: true });
      const next = flow.step('next', { needs: [skipped.optional, race] }, work('next'));
      return flow.step('last', { needs: next }, work('last'));
    });
    await causeOf(await retryFailed((await begin(main)).run));
    expect(counts).toEqual({ slow: 1, fast: 1, next: 1, last: 2 });
  });

  it("keeps a map's list, its succeeded items and the finished calls of the others", async () => {
    const { counts, broken, work } = workshop('load y');
    const main = workflow('main', (flow) =>
      flow.map('each', { items: () => work('items')() && ['x', 'y', 'z'] }, async ({ item, checkpoint }) => {
        await checkpoint('fetch', work(`fetch ${item}`));
        return work(`load ${item}`)();
      }),
    );
    const second = await retryFailed((await begin(main)).run);
    await causeOf(second);
    broken.clear();
    const third = await second.retry();
    expect(await third.result()).toEqual(['load x', 'load y', 'load z']);
    expect(Object.entries(counts).filter(([, count]) => count !== 1)).toEqual([['load y', 3]]);
    expect((await third.items('each')).items.map(({ input }) => input)).toEqual(['x', 'y', 'z']);
  });

  it('of a cancelled run keeps received messages, unread ones and the memory of their ids', async () => {
    const { run } = await begin(
      single(async ({ receive }) => [await receive('a'), await receive('b'), await receive('c')]),
    );
    await run.send('a', 1, { id: 'first' });
    await run.send('c', 3);
    await waitOf(run, 'message', 'b');
    await run.cancel();
    const retry = await run.retry();
    expect(await retry.send('b', 'resent', { id: 'first' })).toBe(false);
    await retry.send('b', 2);
    expect(await retry.result()).toEqual([1, 2, 3]);
  });

  it.each(['its worker', 'another process'])('retries the children of a run that %s cancelled', async (who) => {
    const { counts, work } = workshop();
    const reached = gate();
    const leaf = single(
      async ({ checkpoint, signal }) => {
        await checkpoint('first', work('first'));
        return work('second')() && counts.second === 1 ? (reached.open() ?? untilAborted(signal)) : 'done';
      },
      {},
      'leaf',
    );
    const middle = single(({ child }) => child('leaf', leaf), {}, 'middle');
    const { run, runtime } = await begin([single(({ child }) => child('middle', middle)), middle, leaf]);
    const client = who === 'its worker' ? runtime : await openRuntime({ database: runtime.database, worker: false });
    await reached.opened;
    await client.get(run.id).cancel();
    expect(await (await run.retry()).result()).toBe('done');
    expect(counts).toEqual({ first: 1, second: 2 });
    const [newer, older] = (await runtime.list({ workflow: 'leaf' })).runs;
    expect(newer.retryOf).toBe(older.id);
  });

  it('takes up the work of a child that was already retried by hand', async () => {
    const { counts, broken, work } = workshop('kid');
    const kid = single(work('kid'), {}, 'kid');
    const { run, runtime } = await begin([single(({ child }) => child('kid', kid)), kid]);
    await causeOf(run);
    broken.clear();
    const [{ id }] = (await runtime.list({ workflow: 'kid' })).runs;
    await (await runtime.get(id).retry()).result();
    expect(await (await run.retry()).result()).toBe('kid');
    expect(counts).toEqual({ kid: 2 });
  });

  it('starts a child afresh when its input has changed', async () => {
    let name = 'wrong';
    const kid = workflow('kid', (flow) => {
      const read = flow.step('read', ({ input }) => input);
      return flow.step('check', { needs: read }, ({ needs }) => (needs === 'right' ? needs : fail('no')));
    });
    const { run } = await begin([single(({ child }) => child('kid', kid, name)), kid]);
    await causeOf(run);
    name = 'right';
    expect(await (await run.retry()).result()).toBe('right');
  });
});

describe('a retry on a changed definition', () => {
  it('uses the newest version, and keeps a node only by name and kind, with all its needs', async () => {
    const { counts, work } = workshop('broken');
    const first = workflow('main', (flow) => {
      for (const name of ['same', 'rewired', 'mapped', 'removed', 'broken']) flow.step(name, work(name));
    });
    const second = workflow('main', { version: 2 }, (flow) => {
      const same = flow.step('same', work('same'));
      const rewired = flow.step('rewired', { needs: [same, flow.step('added', work('added'))] }, work('rewired'));
      return [same, rewired, flow.map('mapped', { items: () => [1] }, work('mapped'))];
    });
    const { run, restart } = await begin(first);
    await causeOf(run);
    const retry = await (await restart([first, second])).retry();
    expect(await retry.result()).toEqual(['same', 'rewired', ['mapped']]);
    expect(await retry.inspect()).toMatchObject({ version: 2 });
    expect(counts).toEqual({ same: 1, rewired: 2, mapped: 2, removed: 1, broken: 1, added: 1 });
  });

  it('rescues a run that waits for a shape which no worker has', async () => {
    const { counts, work } = workshop();
    const shaped = (last) =>
      workflow('main', (flow) =>
        flow.step(last, { needs: flow.step('first', work('first')) }, ({ receive }) => receive('go')),
      );
    const { run, restart } = await begin(shaped('old'));
    await waitOf(run, 'message');
    const stranded = await restart(shaped('new'));
    await stranded.send('go', 'went');
    await waitOf(stranded, 'definition');
    await stranded.cancel();
    expect([await (await stranded.retry()).result(), counts]).toEqual(['went', { first: 1 }]);
  });

  it('leaves no unended item when a half-done map is now skipped', async () => {
    const mapWhen = (isWanted) =>
      workflow('main', (flow) => {
        const body = ({ checkpoint }) => checkpoint('first', String).then(() => fail('no'));
        flow.map('each', { items: () => [1, 2], when: () => isWanted }, body);
      });
    const { run, restart } = await begin(mapWhen(true));
    await causeOf(run);
    const retry = await (await restart(mapWhen(false))).retry();
    await retry.result();
    expect([await statusesOf(retry), (await retry.items('each')).items]).toEqual([{ each: 'skipped' }, []]);
  });
});
