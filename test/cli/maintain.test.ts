import { createDashboard } from 'pawl/dashboard';
import { expect, test } from 'vitest';
import { freshDatabase, isPostgres, sql } from '../support/database.js';
import { startProcess } from '../support/processes.js';
import { openRuntime, until, untilInfo } from '../support/runtime.js';
import { pawlOn } from './pawl.js';
import { openShop, order } from './shop.js';

const WORKER = new URL('worker.mjs', import.meta.url);

test('apps lists each app with its runs and live workers', async () => {
  const { pawl, bring, database } = await openShop();
  await openRuntime({ database, app: 'idle', worker: false });
  await bring('a', 'succeeded', 'echo');
  await bring('b', 'waiting', 'order');

  expect(await pawl.ok('apps')).toMatch(new RegExp(`\nidle +0 +0 +none\ntest +2 +1 +pid ${process.pid} on .*\n$`));
  expect(await pawl.json('apps')).toMatchObject([
    { name: 'idle', workers: [] },
    { name: 'test', runs: 2, unendedRuns: 1, workers: [{ pid: process.pid }] },
  ]);
});

test('apps rename hands over runs and overrides, but not from live workers or to a name that exists', async () => {
  const { pawl, bring, runtime, database } = await openShop();
  await openRuntime({ database, app: 'taken', worker: false });
  await bring('o', 'waiting', 'order');
  await runtime.limits.set('gpu', { max: 7 });

  expect(await pawl.refusal('apps', 'rename', 'test', 'shop')).toMatch(/has live workers \(pid \d+.*CONFLICT/);
  await runtime.close();
  expect(await pawl.refusal('apps', 'rename', 'test', 'taken')).toMatch(/"taken" exists.*CONFLICT/);
  expect(await pawl.refusal('apps', 'rename', 'tset', 'shop')).toContain('Did you mean "test"?');
  await pawl.ok('apps', 'rename', 'test', 'shop');

  const renamed = await openRuntime({ database, app: 'shop', workflows: [order] });
  await renamed.get('o').send('approval', 'yes');
  expect(await renamed.get('o').result()).toBe('yes');
  expect(await renamed.limits.list()).toMatchObject([{ name: 'gpu', max: 7 }]);
  expect((await (await openRuntime({ database, worker: false })).list()).runs).toEqual([]);
});

test('a killed worker that no one has noticed is not shown as live, and does not stand in the way of a rename', async () => {
  const database = await freshDatabase();
  const worker = startProcess(WORKER, { database, lease: isPostgres ? '1s' : '1h' });
  await worker.heard('ready');
  const dashboard = createDashboard(await openRuntime({ database, worker: false }));
  const shownAsLive = async () =>
    (await (await dashboard(new Request('http://localhost/api/overview'))).json()).workers;
  await until(async () => (await shownAsLive()) === 1);
  await worker.kill();
  await until(async () => (await shownAsLive()) === 0);
  await until(async () => (await pawlOn(database).run('apps', 'rename', 'test', 'shop')).code === 0);
  expect(await pawlOn(database).json('apps')).toMatchObject([{ name: 'shop', workers: [] }]);
});

test('prune deletes exactly the ended runs that --dry-run counted', async () => {
  const { pawl, bring, runtime, database } = await openShop();
  const other = await openRuntime({ database, app: 'other', worker: false });
  await other.report({ runId: 'kept', workflow: 'etl', status: 'succeeded', at: 0 });
  await runtime.report({ runId: 'old', workflow: 'etl', status: 'succeeded', at: 0 });
  await bring('unended', 'waiting', 'order');
  // Its failed child can go only once it has gone.
  await bring('parent', 'failed', 'parent', 'broken');
  const prune = (...args) => pawl.json('prune', '--app', 'test', '--older-than', ...args);

  expect(await prune('30d', '--dry-run')).toEqual({ count: 1, dryRun: true });
  expect(await prune('0s', '--dry-run')).toEqual({ count: 3, dryRun: true });
  expect((await runtime.list()).runs).toHaveLength(4);
  expect(await pawl.refusal('prune', '--older-than', '30')).toContain('a duration with a unit');
  expect(await prune('0s')).toEqual({ count: 3, dryRun: false });
  expect((await runtime.list()).runs).toMatchObject([{ id: 'unended' }]);
  expect((await other.list()).runs).toHaveLength(1);
});

test('check finds nothing wrong beside a busy worker, nor after its death', async () => {
  const database = await freshDatabase();
  const worker = startProcess(WORKER, { database, load: 15 });
  await worker.heard('loaded');
  expect(await pawlOn(database).ok('check')).toBe('ok: no problems were found.\n');
  await worker.kill();
  expect(await pawlOn(database).json('check')).toEqual({ ok: true, problems: [] });
});

test('check names each invariant that was broken on purpose', async () => {
  const { pawl, bring, runtime, database } = await openShop();
  await bring('holder', 'running', 'train');
  await bring('waiter', 'waiting', 'train');
  for (const id of ['stepless', 'deleted', 'appless']) await bring(id, 'succeeded', 'echo');
  for (const id of ['ended', 'owned', 'unqueued', 'unwakeable', 'undefined', 'garbled']) {
    await bring(id, 'waiting', 'order');
  }
  await (await (await bring('failed', 'failed', 'broken')).retry()).cancel();
  const { waitingFor } = await (await bring('parent', 'waiting', 'parent', 'order')).inspect();
  await untilInfo(runtime.get(waitingFor.runId), ({ status }) => status === 'waiting');
  await pawl.ok('check');
  await runtime.close({ grace: 0 });

  const keyOf = (id) => `(SELECT key FROM pawl_run WHERE id = '${id}')`;
  const update = (id, change) => `UPDATE pawl_run SET ${change} WHERE id = '${id}'`;
  for (const damage of [
    `DELETE FROM pawl_step WHERE run = ${keyOf('stepless')}`,
    `DELETE FROM pawl_run WHERE id = 'deleted' OR id = '${waitingFor.runId}'`,
    update('appless', 'app = 999999'),
    update('ended', "status = 'failed', ended_at = 1, queue = NULL"),
    update('owned', 'owner = 12345, wake_at = NULL'),
    update('unqueued', 'queue = NULL'),
    `DELETE FROM pawl_call WHERE run = ${keyOf('unwakeable')}`,
    update('undefined', "shape = 'unknown'"),
    update('garbled', "input = '{oops'"),
    "INSERT INTO pawl_holder (app, name, ticket, slots) SELECT id, 'ghost', 999999, 1 FROM pawl_app",
    "INSERT INTO pawl_total (app, name, held) SELECT id, 'miscounted', 40 FROM pawl_app",
    `UPDATE pawl_ticket SET token = 999999, state = 'held', process = 12345 WHERE run = ${keyOf('waiter')}`,
    'DROP INDEX pawl_run_by_id',
    `DROP TRIGGER pawl_step_is_final${isPostgres ? ' ON pawl_step' : ''}`,
  ]) {
    await sql(database, damage);
  }

  const { code, stdout, stderr } = await pawl.run('check');
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('It changed nothing') });
  for (const finding of [
    /Succeeded runs have lost their steps \(1\)\n {2}run stepless of app test/,
    /Steps belong to a run that does not exist \(2\)/,
    /Durable calls belong to a run that does not exist \(1\)/,
    /Runs belong to an app that does not exist \(1\)\n {2}run appless/,
    /Ended runs have unended steps .*\n {2}step \w+ of run ended/,
    /an owner that does not exist.*\n {2}run owned/,
    /are in no queue.*\n {2}run unqueued/,
    /nothing that could wake them.*\n {2}run unwakeable/,
    /wait for a child that is gone.*\n {2}run parent/,
    /definition that is not stored.*\n( {2}.*\n)* {2}run undefined/,
    /cannot be decoded.*\n {2}input of run garbled/,
    /holder without a granted ticket.*\n {2}limit ghost/,
    /Granted tickets hold no slots/,
    /totals of limits differ.*\n {2}limit miscounted/,
    /belong to no live process and no unended run/,
    /Indexes are missing.*\n {2}pawl_run_by_id/,
    /Guard triggers are missing.*\n {2}pawl_step_is_final/,
  ]) {
    expect(stdout).toMatch(finding);
  }
});

test('check names a table that was dropped', async () => {
  const { pawl, runtime, database } = await openShop();
  await runtime.close();
  await sql(database, 'DROP TABLE pawl_serves');
  const { code, stdout } = await pawl.run('check', '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, problems: [{ check: 'schema', examples: ['pawl_serves'] }] });
});
