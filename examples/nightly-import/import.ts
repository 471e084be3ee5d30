import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FatalError, type Flow, type Schedule, workflow } from 'pawl';

/** Stands for the real work: it checks a file of numbers, and counts them. */
async function load(path: string): Promise<number> {
  const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim() !== '');
  const bad = lines.find((line) => !Number.isFinite(Number(line)));
  // No further attempt could mend the file.
  if (bad !== undefined) throw new FatalError(`${JSON.stringify(bad)} is not a number`);
  return lines.length;
}

export const nightlyImport = workflow('import', (flow: Flow<{ folder: string }>) => {
  const files = flow.step('list', async ({ input }) => (await readdir(input.folder)).sort());
  const counts = flow.map(
    'load',
    { needs: files, items: ({ needs }) => needs, concurrency: 2, retry: { attempts: 3 } },
    ({ input, item }) => {
      console.log(`loading ${item}`);
      return load(join(input.folder, item));
    },
  );
  return flow.step('total', { needs: counts }, ({ needs }) => needs.reduce((sum, count) => sum + count, 0));
});

export function everyNight(folder: string): Schedule {
  return { id: 'nightly', workflow: nightlyImport, input: { folder }, cron: '30 2 * * *', timezone: 'Europe/Paris' };
}
