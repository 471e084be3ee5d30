import { type Flow, type RuntimeOptions, workflow } from 'pawl';
import { expect, test } from 'vitest';
import { TINY_BOUNDS } from '../../src/base/bounds.js';
import { toSettings } from '../../src/runtime/settings.js';
import { connect } from '../../src/store/sqlite/driver.js';
import { Pump } from '../../src/testing/pump.js';
import { SharedStore } from '../../src/testing/shared-store.js';
import { World } from '../../src/testing/world.js';

// Bugs that the soak has found in how maps and payloads are paged, each cut down to its cause.

async function openFleet(options: Partial<RuntimeOptions>) {
  const world = new World(0, 1);
  const connection = connect(':memory:', 'process');
  const store = new SharedStore(connection, undefined, TINY_BOUNDS);
  const pump = new Pump(world);
  const host = world.spawn('worker');
  const worker = await store.boot(host, toSettings({ app: 'test', ...options }));
  const client = await store.boot(world.spawn('client'), toSettings({ app: 'test', ...options, worker: false }));
  const warnings: string[] = [];
  worker.on('warning', ({ message }) => warnings.push(message));
  return { database: connection.database, world, pump, host, worker, client, warnings };
}

test('the descendants of a run that was claimed from the store inherit its fairness key and its age', async () => {
  const family = workflow('family', (flow: Flow<number>) =>
    flow.step('only', async ({ input, child }): Promise<void> => {
      if (input < 3) await child('next', family, input + 1);
    }),
  );
  const { client, database } = await openFleet({ workflows: [family] });
  await (await client.start(family, 0, { fairnessKey: 'tenant' })).result();
  const lines = 'SELECT count(*) FROM pawl_run GROUP BY fairness, coalesce(ancestor, parent, key)';
  expect(database.prepare(lines).pluck().all()).toEqual([4]);
});

const LONG = 'too long to stay in memory';
const SOURCES = {
  'an output': (flow: Flow) => flow.step('source', () => LONG),
  "a map's results": (flow: Flow) => flow.map('source', { items: () => [1, 2, 3] }, () => LONG),
};

/** Its worker freezes when `use` has begun, and has yet to read the needs of that step. */
async function freezeBeforeReading(source: keyof typeof SOURCES) {
  const seen: unknown[] = [];
  const reader = workflow('reader', (flow) => {
    const first = SOURCES[source](flow);
    const later = flow.step('later', ({ sleep }) => sleep('unload', '1h'));
    flow.step('use', { needs: [first, later] }, ({ needs }) => void seen.push(needs));
  });
  const fleet = await openFleet({ workflows: [reader] });
  fleet.worker.on('step', ({ step, status }) => {
    if (step === 'use' && status === 'running') fleet.host.state = 'frozen';
  });
  const run = await fleet.client.start(reader);
  await fleet.pump.advance(3_600_000);
  expect(fleet.host.state).toBe('frozen');
  return { ...fleet, run, seen };
}

test.each(['an output', "a map's results"] as const)(
  'a run that is pruned while its worker reads %s is dropped, with no body entered and no warning',
  async (source) => {
    const { run, client, world, host, pump, worker, seen, warnings } = await freezeBeforeReading(source);
    await run.cancel();
    await client.prune({ olderThan: 0 });
    world.thaw(host);
    await pump.idle();
    expect({ seen, warnings, loaded: worker.stats().loadedRuns }).toEqual({ seen: [], warnings: [], loaded: 0 });
  },
);

test('a payload that is missing from a run which is still in hand is warned of', async () => {
  const { database, world, host, pump, seen, warnings } = await freezeBeforeReading('an output');
  database.exec("DELETE FROM pawl_step WHERE step = 'source'");
  world.thaw(host);
  await pump.idle();
  expect({ seen, warnings }).toEqual({ seen: [], warnings: [expect.stringContaining('A stored payload is gone')] });
});

test('receives that time out together, in more items than two windows hold, all expire', async () => {
  const items = () => Array.from({ length: 9 }, (_, at) => at);
  const poll = workflow('poll', (flow) =>
    flow.map('each', { items }, async ({ item, receive }) => (await receive('vote', { timeout: '1h' })) ?? item),
  );
  const { world, pump, host, worker, client } = await openFleet({ workflows: [poll], concurrency: 1 });
  // Items that push each other out of the window take no time, so only this would end it.
  world.enter = (each, job) => (each === host && worker.stats().commits > 200 ? host.kill() : job());
  const run = await client.start(poll);
  await pump.advance(3_600_000);
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: items() });
});

test("a checkpoint of a large map's item outlasts a retry that times out before the item begins", async () => {
  const executed: number[] = [];
  let isMended = false;
  const batch = workflow('batch', { timeout: 500 }, (flow) =>
    flow.map('each', { items: () => [0, 1, 2], limits: 'gate' }, async ({ item, checkpoint }) => {
      await checkpoint('charge', () => void executed.push(item));
      if (!isMended) throw new Error('planned');
    }),
  );
  const { client, pump, warnings } = await openFleet({ workflows: [batch], limits: { gate: { max: 1 } } });
  const first = await client.start(batch);
  await pump.idle();
  await client.limits.set('gate', { max: 0 });
  const second = await first.retry();
  await pump.advance(500);
  isMended = true;
  await client.limits.reset('gate');
  const third = await second.retry();
  await pump.idle();
  const { status } = await third.inspect();
  expect({ status, executed, warnings }).toEqual({ status: 'succeeded', executed: [0, 1, 2], warnings: [] });
});

test('a waiting run is running again from the commit in which a large map begins, before any item is read', async () => {
  const booking = workflow('booking', (flow) => {
    const held = flow.map('hold', { items: () => [0, 1, 2] }, ({ receive }) => receive('never'));
    flow.undo(held, () => {});
  });
  const { client, worker, pump, database } = await openFleet({ workflows: [booking] });
  const run = await client.start(booking);
  await pump.idle();
  const statusOfRun = database.prepare('SELECT status FROM pawl_run').pluck();
  const seen = [statusOfRun.get()];
  worker.on('step', ({ step, index, status }) => {
    if (step === 'undo:hold' && index === undefined && status === 'running') seen.push(statusOfRun.get());
  });
  await run.cancel();
  await pump.idle();
  expect([...seen, statusOfRun.get()]).toEqual(['waiting', 'running', 'cancelled']);
});
