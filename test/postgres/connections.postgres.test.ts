import { inspect } from 'node:util';
import { workflow } from 'pawl';
import { expect, onTestFinished, test } from 'vitest';
import { freshDatabase, sql } from '../support/database.js';
import { startPostgres } from '../support/postgres-server.mjs';
import { gate, openRuntime, until } from '../support/runtime.js';
import { startProxy } from './proxy.js';

/** A workflow whose first step waits for the test. */
function held() {
  const [entered, release] = [gate(), gate()];
  const entries: string[] = [];
  const definition = workflow('held', (flow) => {
    const first = flow.step('first', async ({ signal }) => {
      entries.push('first');
      entered.open();
      await release.opened;
      return signal.aborted;
    });
    return { first, second: flow.step('second', { needs: first }, () => entries.push('second')) };
  });
  return { definition, entries, entered: entered.opened, release: release.open };
}

async function ownServer(settings: string[] = []) {
  const server = await startPostgres(settings);
  onTestFinished(server.remove);
  return server;
}

test.each(['loseCommitReply', 'fallSilent', 'cutAll'])('a step is committed once across %s', async (fault) => {
  const database = await freshDatabase();
  const proxy = await startProxy(database);
  const { definition, entries, entered, release } = held();
  const runtime = await openRuntime({ database: proxy.url, workflows: [definition], lease: '18s' });
  const run = await runtime.start(definition, null);
  await entered;
  // A dropped connection is no death: this worker stands by, and must take nothing.
  const bystander = await openRuntime({ database, workflows: [definition] });
  const injected = proxy[fault]();
  release();
  await injected;
  expect(await run.result()).toEqual({ first: false, second: 2 });
  expect(entries).toEqual(['first', 'second']);
  expect([...runtime.warnings, ...bystander.warnings]).toEqual([]);
  expect(await sql(database, 'SELECT id FROM pawl_process WHERE died_at IS NOT NULL')).toEqual([]);
});

test('a host that falls silent halfway through a statement is cut off', async () => {
  const database = await freshDatabase();
  const proxy = await startProxy(database);
  const empty = workflow('empty', () => {});
  const client = await openRuntime({ database: proxy.url, worker: false });
  const stalled = proxy.stallWithin('INSERT INTO pawl_run');
  client.start(empty, null).catch(() => {});
  await stalled;
  const other = await openRuntime({ database, worker: false, lease: '1s' });
  await other.limits.set('needs-the-lock', { max: 1 });
  expect(await other.limits.list()).toMatchObject([{ name: 'needs-the-lock' }]);
});

test('behind a pooler no session is left listening, and results still cross', async () => {
  const proxy = await startProxy(await freshDatabase(), { likePooler: true });
  const one = workflow('one', (flow) => flow.step('one', () => 1));
  await openRuntime({ database: proxy.url, workflows: [one] });
  const client = await openRuntime({ database: proxy.url, worker: false });
  expect(await (await client.start(one, null)).result()).toBe(1);
  expect(proxy.listens()).toBe(0);
});

test('workers ride out an outage that is longer than their lease', async () => {
  const server = await ownServer();
  const lapsed = gate();
  let entries = 0;
  const long = workflow('long', (flow) =>
    flow.step(
      'wait',
      ({ signal }) => ++entries > 1 || new Promise((end) => (signal.onabort = () => end(lapsed.open()))),
    ),
  );
  const options = { database: server.url, workflows: [long], lease: '2s', maxCrashes: 1 };
  const owner = await openRuntime(options);
  const run = await owner.start(long, null);
  const other = await openRuntime(options);
  await until(() => other.stats().commits > 2);
  await server.stop();
  const stoppedAt = performance.now();
  await lapsed.opened;
  await until(() => performance.now() - stoppedAt > 2500);
  await server.start();
  expect(await run.result()).toBe(true);
  expect(inspect([owner.warnings, other.warnings], { depth: 9 })).not.toContain(new URL(server.url).password);
});

test("commits that durability 'process' loses in a server crash are made again, and leave no gap", async () => {
  // The WAL writer is slowed, so that the crash is sure to lose something.
  const server = await ownServer(['wal_writer_delay=10s', 'bgwriter_delay=10s']);
  const [first, second] = [gate(), gate()];
  const entries: string[] = [];
  const chain = workflow('chain', (flow) => {
    const a = flow.step('a', () => first.opened.then(() => entries.push('a')));
    return flow.step('b', { needs: a }, () => entries.push('b') && second.opened.then(() => 'done'));
  });
  const runtime = await openRuntime({ database: server.url, workflows: [chain], durability: 'process' });
  const run = await runtime.start(chain, null);
  await sql(server.url, 'CHECKPOINT');
  first.open();
  await until(() => entries.includes('b'));
  await server.stop();
  await server.start();
  second.open();
  expect(await run.result()).toBe('done');
  expect((await run.inspect()).steps.map(({ status }) => status)).toEqual(['succeeded', 'succeeded']);
});

test.each([
  ['power', 'off', 'on'],
  ['power', 'remote_apply', 'remote_apply'],
  ['process', 'on', 'off'],
])('durability %s on a server set to %s commits with synchronous_commit = %s', async (durability, given, used) => {
  const url = new URL(await freshDatabase());
  url.searchParams.set('options', `${url.searchParams.get('options')} -c synchronous_commit=${given}`);
  const empty = workflow('empty', () => {});
  const runtime = await openRuntime({ database: url.href, workflows: [empty], durability });
  await sql(url.href, "ALTER TABLE pawl_run ADD sync text DEFAULT current_setting('synchronous_commit')");
  await runtime.start(empty, null);
  expect(await sql(url.href, 'SELECT sync FROM pawl_run')).toEqual([{ sync: used }]);
});

test('round trips grow with batches and not with steps, over at most five connections', async () => {
  const proxy = await startProxy(await freshDatabase());
  const wide = workflow('wide', (flow) => flow.map('each', { items: ({ input }) => input }, ({ item }) => item));
  const runtime = await openRuntime({ database: proxy.url, workflows: [wide], concurrency: 2000 });
  const runs = await Promise.all(Array.from({ length: 200 }, () => runtime.start(wide, [1, 2, 3, 4, 5])));
  await Promise.all(runs.map((run) => run.result().then(() => run.inspect())));
  expect(proxy.roundTrips()).toBeLessThan(100);
  expect(proxy.connections()).toBeLessThanOrEqual(5);
  await until(() => proxy.listens() === 1);
  await runtime.close();
  await until(() => proxy.connections() === 0);
});
