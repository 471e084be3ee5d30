import { workflow } from 'pawl';
import { describe, expect, it } from 'vitest';
import { PawlRuntime } from '../../src/runtime/runtime.js';
import type { Batch, Change } from '../../src/store/contract.js';
import { StoreFailure } from '../../src/store/store-failure.js';
import { sql } from '../support/database.js';
import { range } from '../support/runs.js';
import { gate, openRuntime, until, untilAborted } from '../support/runtime.js';
import { causeOf, counter, single } from './support.js';

// A child begins in its parent's commit, and a parent hears in its child's, when one worker has both.

const changesOf = ({ operations }: Batch): Change[] => operations.filter(({ kind }) => kind === 'change');
const hasBirth = (batch: Batch) => changesOf(batch).some(({ follows, create }) => follows && create);
const hasHearing = (batch: Batch) => changesOf(batch).some(({ follows, create }) => follows && !create);
const childrenOf = async (runtime) => (await runtime.list({ workflow: 'kid' })).runs;

/** A worker that shows each try of a commit to `before`, and a second process that executes nothing. */
async function openPair(workflows, before: (batch: Batch, other) => unknown = () => {}, options = {}) {
  const runtime = await openRuntime({ workflows, ...options });
  const other = await openRuntime({ database: runtime.database, worker: false });
  const { store } = PawlRuntime.engineOf(runtime).platform;
  const commit = store.commit.bind(store);
  store.commit = async (batch) => {
    await before(batch, other);
    return commit(batch);
  };
  return runtime;
}

function family() {
  const { counts, count } = counter();
  const kid = single(({ input }) => count('kid') && input + 1, {}, 'kid');
  const main = single(async ({ child, input: children = 1 }) => {
    let sum = 0;
    for (const _ of range(children)) sum = await child('next', kid, sum);
    count('went on');
    return sum;
  });
  return { kid, main, counts };
}

describe('children in turn', () => {
  it('take two commits each and no message, for all parents together', async () => {
    const { kid, main } = family();
    let commits = 0;
    const count = (batch: Batch) => (commits += Number(changesOf(batch).length > 0));
    const runtime = await openPair([main, kid], count, { concurrency: 5 });
    const runs = await Promise.all(range(5).map(() => runtime.start(main, 10)));
    expect(await Promise.all(runs.map((run) => run.result()))).toEqual(Array(5).fill(10));
    expect(commits).toBe(22);
    expect(await sql(runtime.database, 'SELECT seq FROM pawl_message')).toEqual([]);
  });

  it('do not wait for a claim of equals that have just arrived', async () => {
    const { kid } = family();
    const main = single(async ({ child }) => {
      for (const at of range(3)) {
        PawlRuntime.engineOf(runtime).claimer.expectReady(0);
        await child('next', kid, at);
      }
    });
    let births = 0;
    const runtime = await openPair([main, kid], (batch) => (births += Number(hasBirth(batch))));
    await (await runtime.start(main)).result();
    expect(births).toBe(3);
  });

  it('go through the backlog once a claim has left runs in it', async () => {
    const { kid, main } = family();
    let passes = 0;
    const count = async (batch: Batch) => {
      if (!hasBirth(batch)) return;
      const waiting = await sql(runtime.database, 'SELECT key FROM pawl_run WHERE wake_at = 0 AND parent IS NULL');
      passes += Number(waiting.length > 0);
    };
    const runtime = await openPair([main, kid], count, { concurrency: 4 });
    const runs = await Promise.all(range(12).map((at) => runtime.start(main, 3, { fairnessKey: `tenant ${at % 3}` })));
    expect(await Promise.all(runs.map((run) => run.result()))).toEqual(Array(12).fill(3));
    expect(passes).toBeLessThanOrEqual(1);
  });

  it('have their events in order', async () => {
    const { kid, main } = family();
    const runtime = await openRuntime({ workflows: [main, kid] });
    const events = [];
    runtime.on('run', ({ workflow, status }) => events.push(`${workflow} ${status}`));
    await (await runtime.start(main, 1)).result();
    expect(events.slice(2).join(', ')).toBe(
      'kid pending, single waiting, kid running, kid succeeded, single running, single succeeded',
    );
  });

  it('are not parted from their parents when a batch is halved', async () => {
    const { kid, main, counts } = family();
    const firsts = [];
    const runtime = await openPair([main, kid], (batch) => {
      if (changesOf(batch).length > 2) throw new StoreFailure('slow', 'It timed out');
      if (hasBirth(batch) || hasHearing(batch)) firsts.push(changesOf(batch)[0].follows);
    });
    const runs = await Promise.all(range(3).map(() => runtime.start(main, 2)));
    expect(await Promise.all(runs.map((run) => run.result()))).toEqual([2, 2, 2]);
    expect(new Set(firsts)).toEqual(new Set([false]));
    expect(counts.kid).toBe(6);
  });
});

describe('a cancel from another process, just before the commit', () => {
  it("that begins a child, leaves no child, and frees the child's slot", async () => {
    const { kid, main, counts } = family();
    const cancel = (batch, other) => hasBirth(batch) && other.get(changesOf(batch)[0].id).cancel();
    const runtime = await openPair([main, kid], cancel, { concurrency: 1 });
    await expect((await runtime.start(main, 1)).result()).rejects.toMatchObject({ code: 'RUN_CANCELLED' });
    expect(await (await runtime.start(main, 0)).result()).toBe(0);
    expect(await childrenOf(runtime)).toEqual([]);
    expect(counts.kid).toBeUndefined();
  });

  it('that ends a child, of that child, is what the parent is given', async () => {
    const { kid, main, counts } = family();
    const cancel = (batch, other) => hasHearing(batch) && other.get(changesOf(batch)[0].id).cancel('too late');
    const runtime = await openPair([main, kid], cancel, { concurrency: 1 });
    const run = await runtime.start(main, 1);
    expect(await causeOf(run)).toMatchObject({ code: 'RUN_CANCELLED' });
    expect(await childrenOf(runtime)).toMatchObject([{ status: 'cancelled' }]);
    expect((await run.inspect()).steps).toMatchObject([{ attempts: 1 }]);
    expect(counts).toEqual({ kid: 1 });
    expect(runtime.warnings).toEqual([]);
  });

  it('that ends a child, of its parent, stops both', async () => {
    const { kid, main, counts } = family();
    const cancel = (batch, other) => hasHearing(batch) && other.get(changesOf(batch)[1].id).cancel();
    const runtime = await openPair([main, kid], cancel);
    await expect((await runtime.start(main, 1)).result()).rejects.toMatchObject({ code: 'RUN_CANCELLED' });
    expect(await childrenOf(runtime)).toMatchObject([{ status: 'cancelled' }]);
    expect(counts).toEqual({ kid: 1 });
  });
});

describe('a child', () => {
  it('whose parent has changed hands just before its end tells the parent by a message', async () => {
    const { kid, main, counts } = family();
    const takeAway = (batch) =>
      hasHearing(batch) &&
      sql(runtime.database, 'UPDATE pawl_run SET owner = NULL, epoch = epoch + 1 WHERE parent IS NULL');
    const runtime = await openPair([main, kid], takeAway);
    expect(await (await runtime.start(main, 1)).result()).toBe(1);
    expect(counts).toEqual({ kid: 1, 'went on': 1 });
  });

  it('that ends in its first decision tells its parent', async () => {
    const kid = workflow('kid', (flow) => flow.step('off', { when: () => false }, () => 1).optional);
    const main = single(async ({ child }) => [await child('kid', kid)]);
    const runtime = await openRuntime({ workflows: [main, kid] });
    expect(await (await runtime.start(main)).result()).toEqual([undefined]);
  });

  it('that ends after a message was stored loses the race with it', async () => {
    const kid = single(() => 'child', {}, 'kid');
    const main = single(({ child, receive }) => Promise.race([child('kid', kid), receive('word')]));
    const send = async (batch, other) => {
      if (!changesOf(batch).some(({ parent, update }) => parent !== null && update?.endedAt)) return;
      await other.get((await childrenOf(other))[0].parent).send('word', 'message');
    };
    const runtime = await openPair([main, kid], send);
    expect(await (await runtime.start(main)).result()).toBe('message');
  });

  it('does not pass a more urgent run in the backlog', async () => {
    const [order, stored] = [[], gate()];
    const kid = single(({ input }) => void order.push(input), {}, 'kid');
    const main = single(({ child }) => stored.opened.then(() => child('kid', kid, 'child')));
    const runtime = await openRuntime({ workflows: [main, kid], concurrency: 1 });
    const run = await runtime.start(main);
    await runtime.start(kid, 'urgent', { priority: 1 });
    stored.open();
    await run.result();
    expect(order).toEqual(['urgent', 'child']);
  });

  it("for which its parent's worker has no room goes to another", async () => {
    const [{ counts, count }, finish] = [counter(), gate()];
    const open = async (name: string, database?: string) => {
      const kid = single(() => count(name) && finish.opened, {}, 'kid');
      const main = single(({ child }) => Promise.all(range(6).map((at) => child(`kid ${at}`, kid))));
      return { main, runtime: await openRuntime({ workflows: [main, kid], concurrency: 3, database }) };
    };
    const { main, runtime } = await open('here');
    await open('there', runtime.database);
    const run = await runtime.start(main);
    await until(() => counts.here + counts.there === 6);
    expect(counts).toEqual({ here: 3, there: 3 });
    finish.open();
    expect(await run.result()).toHaveLength(6);
  });
});

it("a cancel from a child's `when`, as its parent's commit is being made, goes in the next", async () => {
  const cancels = [];
  const kid = single(({ signal }) => untilAborted(signal), { when: () => cancels.push(cancel()) > 0 }, 'kid');
  const main = workflow('main', (flow) => {
    // Both steps go on after one commit, so the ask for the limit shares a commit with the call.
    const first = flow.step('first', ({ checkpoint }) => checkpoint('pause', () => {}));
    flow.step('limited', { needs: first, limits: 'one' }, ({ signal }) => untilAborted(signal));
    flow.step('calling', ({ checkpoint, child }) => checkpoint('pause', () => {}).then(() => child('kid', kid)));
  });
  const runtime = await openRuntime({ workflows: [main, kid], limits: { one: { max: 1 } } });
  const run = await runtime.start(main);
  const cancel = () => run.cancel();
  await expect(run.result()).rejects.toMatchObject({ code: 'RUN_CANCELLED' });
  expect(await Promise.all(cancels)).toEqual([true]);
  expect(await childrenOf(runtime)).toMatchObject([{ status: 'cancelled' }]);
  expect(await runtime.limits.hold('one', () => 'free')).toBe('free');
  expect(runtime.warnings).toEqual([]);
});
