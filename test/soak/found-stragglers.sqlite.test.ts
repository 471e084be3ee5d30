import { type Flow, workflow } from 'pawl';
import { expect, test } from 'vitest';
import { toSettings } from '../../src/runtime/settings.js';
import type { Batch } from '../../src/store/contract.js';
import { connect } from '../../src/store/sqlite/driver.js';
import { StoreFailure } from '../../src/store/store-failure.js';
import { Pump } from '../../src/testing/pump.js';
import { NO_INTERFERENCE, SharedStore } from '../../src/testing/shared-store.js';
import { World } from '../../src/testing/world.js';
import { gate, untilAborted } from '../support/runtime.js';

// Bugs that the soak has found in how long a run keeps its limit for code that ignores its signal.

interface Setting {
  max?: number;
  cleanUp?: (context) => unknown;
  startOptions?: object;
  /** The run is then a child of `first`, which stays loaded. */
  isChild?: boolean;
  /** What every entry but the first does. */
  later?: (context) => unknown;
  beforeCommit?: (batch: Batch) => unknown;
}

/** A worker whose first run executes until `stop` is called. */
async function startStubborn(setting: Setting) {
  const { max = 1, cleanUp, startOptions = { id: 'first' }, isChild, later, beforeCommit } = setting;
  const log: string[] = [];
  const contexts = [];
  const stubborn = gate();
  const job = workflow('job', { limits: 'lane' }, (flow: Flow) => {
    if (cleanUp) flow.finally('last', cleanUp);
    const work = flow.step('work', async (context) => {
      log.push(`${context.runId} begins`);
      contexts.push(context);
      await (log.length === 1 ? stubborn.opened : later?.(context));
      log.push(`${context.runId} ends`);
    });
    return flow.step('next', { needs: work }, () => {});
  });
  const parent = workflow('parent', (flow: Flow) => {
    flow.step('stay', ({ signal }) => untilAborted(signal));
    flow.step('call', ({ child }) => child('job', job));
  });
  const world = new World(0, 1);
  const connection = connect(':memory:', 'process');
  const store = new SharedStore(connection, {
    ...NO_INTERFERENCE,
    commit: async (_, batch, commit) => {
      await beforeCommit?.(batch);
      return commit();
    },
  });
  const pump = new Pump(world);
  const boot = async (name: string, worker = true) => {
    const host = world.spawn(name);
    const runtime = await store.boot(
      host,
      toSettings({ app: 'test', workflows: [job, parent], limits: { lane: { max } }, worker }),
    );
    return {
      runtime,
      freeze: () => Object.assign(host, { state: 'frozen' }),
      thaw: () => world.thaw(host),
      kill: () => host.kill(),
    };
  };
  const [owner, { runtime: client }] = [await boot('owner'), await boot('client', false)];
  const { id } = await owner.runtime.start(isChild ? 'parent' : 'job', undefined, startOptions);
  const pass = (ms = 1000) => pump.advance(ms);
  await pass();
  const stop = () => {
    stubborn.open();
    return pass();
  };
  return { log, contexts, database: connection.database, owner, client, first: client.get(id), boot, pass, stop };
}

test('a run that only has a finally keeps its limit while code that a cancel took it from still executes', async () => {
  const { log, owner, client, first, boot, pass, stop } = await startStubborn({ cleanUp: () => {} });
  await boot('heir');
  owner.freeze();
  await first.cancel();
  await client.start('job', undefined, { id: 'second' });
  await pass();
  expect(await first.inspect()).toMatchObject({ status: 'cancelled' });

  owner.thaw();
  await pass();
  await stop();
  expect(log).toEqual(['first begins', 'first ends', 'second begins', 'second ends']);
});

test('a worker of the first release, which would never report its code as stopped, is not left with the limit', async () => {
  const { database, owner, client, first, boot, pass } = await startStubborn({ cleanUp: () => {} });
  owner.freeze();
  database.exec('UPDATE pawl_process SET schema_version = 1 WHERE worker = 1');
  await boot('heir');
  await first.cancel();
  await pass();
  expect(await first.inspect()).toMatchObject({ status: 'cancelled' });
  expect(await client.limits.list()).toMatchObject([{ name: 'lane', used: 0 }]);
  await pass();
  expect(await client.prune({ olderThan: 0 })).toBe(1);
});

test.each(['thaw', 'kill'])(
  'it keeps it too when it is retried, and a %s ends the hold of its last owner',
  async (end) => {
    const cleanUp = ({ runId, signal }) => runId === 'first' && untilAborted(signal);
    const { log, owner, first, boot, pass, stop } = await startStubborn({ cleanUp });
    const heir = await boot('heir');
    owner.freeze();
    await first.cancel();
    await pass();
    heir.freeze();
    await first.cancel(undefined, { force: true });
    await first.retry({ id: 'retry' });

    heir[end]();
    owner.thaw();
    await pass();
    await stop();
    expect(log).toEqual(['first begins', 'first ends', 'retry begins', 'retry ends']);
  },
);

test.each([
  ['succeeded', () => {}],
  ['cancelled', ({ sleep }) => sleep('unload', '1h')],
])('a retry that has %s beside the code of the run before it gives back its own limit', async (status, later) => {
  const { client, first, pass, stop } = await startStubborn({ max: 2, later });
  await first.cancel();
  await pass();
  const retry = await first.retry();
  await pass();
  await retry.cancel();
  await pass();
  expect(await retry.inspect()).toMatchObject({ status });
  expect(await client.limits.list()).toMatchObject([{ name: 'lane', used: 1 }]);

  await stop();
  expect(await client.limits.list()).toMatchObject([{ name: 'lane', used: 0 }]);
});

test('a run that is cancelled just before it is abandoned gives back its limit', async () => {
  let isRefusing = false;
  // A refused batch is halved, until each of its operations has a commit of its own.
  const beforeCommit = ({ operations }: Batch) => {
    const kinds = operations.map(({ kind }) => kind);
    if (isRefusing && (kinds.length > 1 || kinds[0] === 'change')) throw new StoreFailure('rejected', 'Refused');
    return kinds[0] === 'abandon' && first.cancel();
  };
  const { owner, client, first, stop } = await startStubborn({ beforeCommit });
  owner.runtime.on('warning', () => {});
  isRefusing = true;
  await stop();
  expect(await first.inspect()).toMatchObject({ status: 'cancelled' });
  expect(await client.limits.list()).toMatchObject([{ name: 'lane', used: 0 }]);
});

test('a run that is abandoned and cancelled in one commit keeps its limit while its code executes', async () => {
  const batches: string[][] = [];
  let isRefusing = false;
  const beforeCommit = ({ operations }: Batch) => {
    batches.push(operations.map(({ kind }) => kind));
    if (isRefusing && batches.at(-1).includes('change')) throw new StoreFailure('rejected', 'Refused');
  };
  const { log, contexts, owner, client, pass, stop } = await startStubborn({ beforeCommit });
  await client.start('job', undefined, { id: 'second' });
  await pass();
  const first = owner.runtime.get('first');
  owner.runtime.on('warning', () => {
    isRefusing = false;
    void first.cancel();
  });
  isRefusing = true;
  contexts[0].emit('refused');
  await pass();
  expect(batches).toContainEqual(expect.arrayContaining(['abandon', 'cancel']));

  await stop();
  expect(log).toEqual(['first begins', 'first ends', 'second begins', 'second ends']);
});

test('code from an earlier claim on the same worker does not free the limit of a run that is cancelled by force', async () => {
  const cleaned = gate();
  const { log, client, first, pass, stop } = await startStubborn({
    cleanUp: () => cleaned.opened,
    beforeCommit: ({ operations }) =>
      operations.some(({ kind, steps }) => kind === 'straggle' && steps.length === 0) &&
      first.cancel(undefined, { force: true }),
  });
  await first.cancel();
  await client.start('job', undefined, { id: 'second' });
  await pass();
  await stop();
  expect(await first.inspect()).toMatchObject({ status: 'cancelled' });
  expect(log).toEqual(['first begins', 'first ends']);

  cleaned.open();
  await pass();
  expect(await client.get('second').inspect()).toMatchObject({ status: 'succeeded' });
  expect(await client.limits.list()).toMatchObject([{ name: 'lane', used: 0 }]);
});

test('a child that is put down and orphaned in the commit in which code from its earlier claim stops gives back its limit', async () => {
  const [goesOn, stalled] = [gate(), gate()];
  let storeIs = 'well';
  const { contexts, owner, client, pass, stop } = await startStubborn({
    isChild: true,
    later: ({ sleep }) => goesOn.opened.then(() => sleep('unload', '1h')),
    beforeCommit({ operations }) {
      if (storeIs !== 'refusing') return storeIs === 'stalled' && stalled.opened;
      if (operations.some(({ kind }) => kind === 'change')) throw new StoreFailure('rejected', 'Refused');
    },
  });
  owner.runtime.on('warning', () => {
    storeIs = 'well';
  });
  storeIs = 'refusing';
  contexts[0].emit('refused');
  await pass(6000);
  expect(contexts).toHaveLength(2);

  storeIs = 'stalled';
  void owner.runtime.start('job', undefined, { delay: '1d' });
  await pass(1);
  await stop();
  goesOn.open();
  await pass(1500);
  void owner.runtime.get('first').cancel();
  stalled.open();
  await pass();
  expect(await client.get(contexts[0].runId).inspect()).toMatchObject({ status: 'cancelled' });
  expect(await client.limits.list()).toMatchObject([{ name: 'lane', used: 0 }]);
});

test('a singleton that is cancelled by force just before it ends on a later owner gives back its limit', async () => {
  const cleaned = gate();
  const { owner, client, first, boot, pass, stop } = await startStubborn({
    startOptions: { singleton: { key: 'one', ifBusy: 'join' } },
    cleanUp: () => cleaned.opened,
    beforeCommit: ({ operations }) =>
      operations.some(({ update }) => update?.endedAt > 0) && first.cancel(undefined, { force: true }),
  });
  await boot('heir');
  owner.freeze();
  await first.cancel();
  await pass();
  owner.thaw();
  await stop();

  cleaned.open();
  await pass();
  expect(await first.inspect()).toMatchObject({ status: 'cancelled' });
  expect(await client.limits.list()).toMatchObject([{ name: 'lane', used: 0 }]);
});
