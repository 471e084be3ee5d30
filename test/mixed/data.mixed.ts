import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pawlOn } from '../cli/pawl.js';
import { problemsOf } from '../recovery/aftermath.js';
import { expectRunsToFinish } from '../released/first-runs.js';
import { VALUES } from '../released/workflows.mjs';
import { freshDatabase, isPostgres, sql } from '../support/database.js';
import { startProcess, witnessLog } from '../support/processes.js';
import { importRelease, startWorker, writtenByRelease } from './support.js';

const release = await importRelease('index.js');

const SCHEMA = isPostgres
  ? `SELECT relname AS name, relkind = 'r' AS "isTable", relnatts FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace ORDER BY 1`
  : `SELECT name, type = 'table' AS "isTable", sql FROM sqlite_master ORDER BY 1`;

/** The schema, and every row of every table. */
async function contentsOf(database: string) {
  const schema = await sql(database, SCHEMA);
  const rows = {};
  for (const { name } of schema.filter(({ isTable }) => isTable)) {
    rows[name] = (await sql(database, `SELECT * FROM ${name}`)).map((row) => JSON.stringify(row)).sort();
  }
  return { schema, rows };
}

async function expectReleaseToOpen(database: string) {
  const runtime = await release.createRuntime({ app: 'shop', database, worker: false });
  expect(
    await runtime
      .get('succeeded')
      .result()
      .finally(() => runtime.close()),
  ).toStrictEqual(VALUES);
}

test('the runs that the release has just left in every state open whole, and finish', async () => {
  const database = await writtenByRelease();
  await expectRunsToFinish(database);
  expect(await problemsOf(database)).toEqual([]);
});

test('a kill at any point of the migration leaves one version or the other, and loses nothing', async () => {
  const database = await writtenByRelease();
  async function dieAt(share: number | 'committed') {
    const { exited } = startProcess(new URL('dies-migrating.mjs', import.meta.url), { database, share });
    expect((await exited).signal).toBe('SIGKILL');
  }
  for (const share of [0.05, 0.3, 0.6, 0.9, 1]) {
    const before = await contentsOf(database);
    await dieAt(share);
    expect(await contentsOf(database), `after ${share} of it`).toEqual(before);
    await expectReleaseToOpen(database);
  }
  await dieAt('committed');
  await expect(expectReleaseToOpen(database)).rejects.toMatchObject({ code: 'SCHEMA_TOO_NEW' });
  expect(await problemsOf(database)).toEqual([]);
  await expectRunsToFinish(database);
});

test('the other commands refuse a database of the release, name the remedy, and change nothing', async () => {
  const database = await writtenByRelease();
  const before = await contentsOf(database);
  const pawl = pawlOn(database, { PAWL_APP: 'shop' });
  for (const command of ['ls', 'cancel running', 'check', 'ui --port 0']) {
    const message = await pawl.refusal(...command.split(' '));
    expect(message.replaceAll(/\s+/g, ' '), command).toMatch(/schema version 1.*version that your app uses/);
  }
  expect(await contentsOf(database)).toEqual(before);
});

// On Postgres a backup is pg_dump's.
test.skipIf(isPostgres)('a backup leaves the file as it was, and the release opens it and the copy', async () => {
  const [database, copy, restored] = [await writtenByRelease(), await freshDatabase(), await freshDatabase()];
  // The last connection to close folds in the WAL that the killed writer left, whichever program's it is.
  const before = await contentsOf(database);
  const bytes = readFileSync(database);
  await pawlOn(database).ok('backup', copy);
  expect(readFileSync(database).equals(bytes)).toBe(true);
  expect(await contentsOf(copy)).toEqual(before);
  copyFileSync(copy, restored);
  for (const each of [database, copy]) await expectReleaseToOpen(each);
  await expectRunsToFinish(restored);
});

test.skipIf(isPostgres)('a backup beside a live worker of the release has what is only in its WAL', async () => {
  const [database, copy] = [await freshDatabase(), await freshDatabase()];
  const log = witnessLog().path;
  const live = await startWorker('old', { database, log });
  await live.call('outcome', await live.call('start', 'marker', 'before'));
  await pawlOn(database).ok('backup', copy);
  expect(await live.call('outcome', await live.call('start', 'marker', 'after'))).toMatchObject({ output: live.pid });
  for (const each of [database, copy]) {
    const later = await startWorker('old', { database: each, log });
    expect(await later.call('outcome', 'before')).toMatchObject({ output: live.pid });
  }
  expect(live.warnings()).toEqual([]);
});
