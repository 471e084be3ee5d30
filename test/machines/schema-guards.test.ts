import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { sql } from '../support/database.js';
import { startAlone } from '../support/runs.js';

const one = workflow('one', (flow) => flow.step('only', () => 1));

test.each(['pawl_run', 'pawl_step'])('direct SQL cannot change an ending in %s', async (table) => {
  const { runtime, run } = await startAlone(one);
  await run.result();
  for (const change of ["status = 'failed'", "status = 'running', ended_at = NULL", "output = '2'"]) {
    await expect(sql(runtime.database, `UPDATE ${table} SET ${change}`)).rejects.toThrow(/final status/);
  }
  await expect(sql(runtime.database, `UPDATE ${table} SET ended_at = NULL`)).rejects.toThrow(/check/i);
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: 1, steps: [{ status: 'succeeded' }] });
});
