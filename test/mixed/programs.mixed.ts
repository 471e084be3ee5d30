import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot, runCommand } from '../support/commands.js';
import { freshDatabase, isPostgres, sql, tempFolder } from '../support/database.js';
import { fromRelease } from './support.js';

/** The release's checkout, with this build in place of its own. */
function releaseOnThisBuild() {
  const folder = tempFolder();
  for (const name of ['README.md', 'docs', 'examples', 'test', 'tsconfig.json', 'vitest.config.ts']) {
    cpSync(fromRelease(name), join(folder, name), { recursive: true });
  }
  for (const name of ['src', 'dist', 'node_modules']) symlinkSync(fromRoot(name), join(folder, name));
  // The one helper of these tests that reaches behind the public API.
  for (const name of ['package.json', 'test/long-lived/virtual.ts']) cpSync(fromRoot(name), join(folder, name));
  return folder;
}

async function expectToPass(files: string[], atLeast: number) {
  const cwd = releaseOnThisBuild();
  const vitest = [fromRoot('node_modules/vitest/vitest.mjs'), 'run', '--maxWorkers=1', ...files];
  const { code, output } = await runCommand(process.execPath, vitest, { cwd, timeout: 280_000 });
  expect(code, output).toBe(0);
  expect(Number(/Tests +(\d+) passed/.exec(output)[1]), output).toBeGreaterThanOrEqual(atLeast);
}

// These name SQLite files of their own, whichever store is under test.
test.skipIf(isPostgres).each([
  ['type tests compile', 'test/types', 1],
  ['README and docs have samples that compile and run', 'test/docs', 22],
  ['examples run', 'test/examples', 25],
])("the release's %s", (_, files, atLeast) => expectToPass([files], atLeast));

test.runIf(isPostgres)("the sample in the release's page on Postgres runs", async () => {
  const cwd = releaseOnThisBuild();
  const [, sample] = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(cwd, 'docs/postgres.md'), 'utf8'));
  expect(sample).toContain('process.env.DATABASE_URL');
  writeFileSync(join(cwd, 'sample.ts'), sample);
  const env = { DATABASE_URL: await freshDatabase() };
  const { code, output } = await runCommand(process.execPath, ['--import', 'tsx', 'sample.ts'], { cwd, env });
  expect(code, output).toBe(0);
});

test.runIf(isPostgres).each([
  ['tenant-jobs', '20 jobs finished, and no tenant had two at once.'],
  ['execution-log', '192 deliveries in random order left 12 whole runs.'],
  ['nightly-import', 'retrying\nloading north.txt\nimported 7 rows'],
])("the release's example %s runs with a Postgres URL in place of its file", async (example, lastWords) => {
  const [cwd, database] = [releaseOnThisBuild(), await freshDatabase()];
  const main = join(cwd, 'examples', example, 'main.ts');
  writeFileSync(main, readFileSync(main, 'utf8').replace(/join\(\w+, '\w+\.db'\)/, JSON.stringify(database)));
  const { code, output } = await runCommand(process.execPath, ['--import', 'tsx', main], { cwd });
  expect(code, output).toBe(0);
  expect(output).toContain(lastWords);
  expect(await sql(database, "SELECT 1 FROM pawl_run WHERE status = 'succeeded'")).not.toEqual([]);
});

test.runIf(isPostgres)("the release's tests of workflows with limits pass on Postgres", () =>
  expectToPass(['test/limits/workflows'], 17),
);
