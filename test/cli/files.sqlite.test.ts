import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshDatabase, sql, tempFolder } from '../support/database.js';
import { startProcess } from '../support/processes.js';
import { openRuntime } from '../support/runtime.js';
import { pawlOn, run } from './pawl.js';
import { openShop } from './shop.js';

const WORKER = new URL('worker.mjs', import.meta.url);

test('a backup taken under load passes the check, and its unended runs resume and end well', async () => {
  const database = await freshDatabase();
  const copy = join(tempFolder(), 'copy.db');
  // The lease is long, so that the copy must know the original's worker for a stranger.
  const worker = startProcess(WORKER, { database, load: 15, lease: '1h' });
  await worker.heard('loaded');
  // Enough pages that the copy takes several turns, with commits between them.
  await (await openRuntime({ database, app: 'bulk', worker: false })).report({
    runId: 'bulk',
    workflow: 'bulk',
    status: 'succeeded',
    output: 'x'.repeat(12_000_000),
  });
  const { bytes } = await pawlOn(database).json('backup', copy);
  expect(statSync(copy).size).toBe(bytes);
  await pawlOn(copy).ok('check');

  const client = await openRuntime({ database: copy, worker: false });
  const { runs } = await client.list({ workflow: 'job', limit: 10_000 });
  expect(runs.filter(({ endedAt }) => endedAt === undefined)).not.toEqual([]);
  startProcess(WORKER, { database: copy, finish: true });
  const ids = runs.map(({ id }) => id);
  expect(await client.results(ids)).toEqual(ids.map((id) => ({ status: 'succeeded', output: 4 * id.slice(4) })));
  expect(worker.child.exitCode).toBeNull();
});

test('backup overwrites nothing, and makes no folder', async () => {
  const { pawl, database } = await openShop();
  const folder = tempFolder();
  writeFileSync(join(folder, 'taken'), 'precious');
  expect(await pawl.refusal('backup', join(folder, 'taken'))).toContain('never overwrites');
  expect(await pawl.refusal('backup', database)).toContain('never overwrites');
  expect(await pawl.refusal('backup', join(folder, 'no', 'copy.db'))).toContain('does not exist');
  expect(readdirSync(folder)).toEqual(['taken']);
  expect(readFileSync(join(folder, 'taken'), 'utf8')).toBe('precious');
});

test('check catches a file with an overwritten page, one cut short, and one without its header', async () => {
  const { runtime, database, bring } = await openShop();
  await bring('a', 'succeeded', 'echo');
  await runtime.close();
  const [{ rootpage }] = await sql(database, "SELECT rootpage FROM sqlite_master WHERE name = 'pawl_step'");
  const [{ page_size: size }] = await sql(database, 'PRAGMA page_size');
  const sound = readFileSync(database);
  const checked = (bytes) => {
    const path = join(tempFolder(), 'damaged.db');
    writeFileSync(path, bytes);
    return pawlOn(path).run('check');
  };

  expect((await checked(sound)).code).toBe(0);
  const overwritten = await checked(Buffer.from(sound).fill(0xa5, (rootpage - 1) * size, rootpage * size));
  expect([overwritten.code, overwritten.stdout]).toEqual([1, expect.stringContaining('integrity check found damage')]);
  const cut = await checked(sound.subarray(0, sound.length / 2));
  expect([cut.code, cut.stdout + cut.stderr]).toEqual([1, expect.stringContaining('damage')]);
  const headless = await checked(Buffer.from(sound).fill(0, 0, 16));
  expect([headless.code, headless.stderr]).toEqual([1, expect.stringContaining('its header is damaged')]);
});

test('a mistyped path is an error that creates nothing', async () => {
  const cwd = tempFolder();
  for (const command of ['ls', 'start echo', 'report', 'apps', 'check', 'backup copy.db', 'ui --port 0']) {
    const { code, stderr } = await run([...command.split(' '), '--db', 'pwal.db'], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining('There is no database at "pwal.db"')]);
  }
  expect((await run(['ls'], { cwd })).stderr).toContain('There is no database at "pawl.db"');
  expect(await pawlOn(cwd).refusal('ls')).toContain('is not a file');
  expect(readdirSync(cwd)).toEqual([]);
});

test("a file that is not Pawl's is an error, and stays as it was", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'empty.db'), '');
  writeFileSync(join(folder, 'notes.txt'), 'Not a database, though long enough to have a header.\n'.repeat(9));
  await sql(join(folder, 'users.db'), 'CREATE TABLE users (name TEXT)');
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]);
  const before = contents();
  for (const [name] of before) {
    expect(await pawlOn(join(folder, name)).refusal('ls', '--app', 'test')).toContain('is not a Pawl database');
  }
  expect(contents()).toEqual(before);
});

test('--db wins over PAWL_DATABASE, before or after the command, and suggestions repeat it', async () => {
  const { database, bring } = await openShop();
  await bring('b', 'failed', 'broken');
  const elsewhere = join(tempFolder(), 'other.db');
  expect(await pawlOn(elsewhere).ok('--db', database, 'show', 'b')).toContain(`$ pawl retry b --db ${database}\n`);
  await pawlOn(elsewhere).ok('limits', '--db', database, 'reset', 'gpu');
  expect(existsSync(elsewhere)).toBe(false);
});
