import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshDatabase, sql, tempFolder } from '../support/database.js';
import { pawlOn } from './pawl.js';
import { openShop } from './shop.js';

test('backup points to pg_dump, and writes nothing', async () => {
  const { pawl } = await openShop();
  const file = join(tempFolder(), 'copy.db');
  expect(await pawl.refusal('backup', file)).toContain('pg_dump');
  expect(existsSync(file)).toBe(false);
});

test('check names a guard trigger that was disabled', async () => {
  const { pawl, database } = await openShop();
  await sql(database, 'ALTER TABLE pawl_run DISABLE TRIGGER pawl_run_is_final');
  expect(await pawl.run('check')).toMatchObject({ code: 1, stdout: expect.stringContaining('pawl_run_is_final') });
});

test('no message holds the password, whatever is wrong with the URL', async () => {
  const changed = async (change) => Object.assign(new URL(await freshDatabase()), { password: 'hunter2' }, change).href;
  const urls = [
    await changed({}),
    await changed({ pathname: '/missing' }),
    await changed({ username: 'nobody' }),
    await changed({ search: '?options=-c%20search_path%3Dmissing&password=hunter2' }),
    (await changed({})).replace('hunter2', 'hun/ter2'),
  ];
  for (const url of urls) expect(await pawlOn(url).refusal('ls')).not.toContain('ter2');
});

test('a suggested command leaves out a URL that holds a password', async () => {
  const { pawl, bring, database } = await openShop();
  await bring('b', 'failed', 'broken');
  const url = new URL(database);
  url.password ||= 'hunter2';
  expect(await pawl.ok('show', 'b', '--db', url.href)).toMatch(/\$ pawl retry b\n$/);
});
