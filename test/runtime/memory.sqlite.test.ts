import { expect, test } from 'vitest';
import { freshDatabase } from '../support/database.js';
import { startProcess } from '../support/processes.js';

test('stats and the heap return to their baseline after runs of every ending, abandoned waits and idle polls', async () => {
  const churn = startProcess(new URL('churn.mjs', import.meta.url), { database: await freshDatabase() }, [
    '--expose-gc',
  ]);
  const { growth, stats } = await churn.heard(Boolean);
  expect(stats).toMatchObject({ loadedRuns: 0, waiters: 0, cachedResults: 0 });
  // Keeping the runs of just one route would hold 1 MB of input alone.
  expect(growth).toBeLessThan(1_000_000);
  expect(await churn.exited).toEqual({ code: 0, signal: null });
});
