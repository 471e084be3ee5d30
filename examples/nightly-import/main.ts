import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRuntime } from 'pawl';
import { everyNight, nightlyImport } from './import.js';

const home = await mkdtemp(join(tmpdir(), 'nightly-import-'));
const folder = join(home, 'inbox');
await mkdir(folder);
const files = { 'east.txt': '1\n2\n', 'north.txt': '3\nfour\n', 'south.txt': '5\n', 'west.txt': '6\n7\n' };
for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);

const runtime = await createRuntime({
  app: 'warehouse',
  database: join(home, 'pawl.db'),
  workflows: [nightlyImport],
  schedules: [everyNight(folder)],
  retention: '30d',
});

// Left open, the runtime would start this by itself at 02:30.
const run = await runtime.start(nightlyImport, { folder });
await runtime.results([run.id]);
const { items } = await run.items('load', { status: 'failed' });
for (const { input, error } of items) console.log(`${input} failed: ${error?.message}`);

await writeFile(join(folder, 'north.txt'), '3\n4\n');
console.log('mended the file; retrying');
const retry = await run.retry();
console.log(`imported ${await retry.result()} rows`);

await runtime.close();
await rm(home, { recursive: true });
