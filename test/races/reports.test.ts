import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openCluster } from '../processes/cluster.js';
import { sql } from '../support/database.js';

const RUNS = 40;
const STEPS = ['fetch', 'think', 'answer'];

const endingOf = (run: number) => (run % 4 === 0 ? 'failed' : 'succeeded');

function recordsOf(run: number) {
  const ending = endingOf(run) === 'failed' ? { error: `no ${run}` } : { output: run };
  return [undefined, ...STEPS].flatMap((step) => {
    const key = { runId: `run-${run}`, workflow: 'chat', step };
    return [
      { ...key, status: 'running', at: 1000, input: { run } },
      { ...key, status: endingOf(run), at: 2000, ...ending },
    ];
  });
}

test('four processes that deliver the same records, shuffled and twice, leave one row per key and every final status', async () => {
  const { boot, client, database, seen } = await openCluster({ worker: false });
  const senders = await Promise.all(['a', 'b', 'c', 'd'].map((who) => boot(who)));
  const runs = Array.from({ length: RUNS }, (_, run) => run);
  const records = runs.flatMap((run) => [...recordsOf(run), ...recordsOf(run)]);
  const orders = fc.sample(fc.shuffledSubarray(records, { minLength: records.length }), { seed: 3, numRuns: 4 });

  const results = await Promise.all(senders.map((sender, at) => sender.call('report', orders[at])));

  const endingsApplied = results.flat().filter(({ status, applied }) => applied && status !== 'running');
  expect(endingsApplied).toHaveLength(RUNS * (1 + STEPS.length));
  expect(seen({ event: 'warning' })).toEqual([]);
  expect(
    await sql(database, 'SELECT (SELECT count(*) FROM pawl_run) AS runs, (SELECT count(*) FROM pawl_step) AS steps'),
  ).toEqual([{ runs: RUNS, steps: RUNS * STEPS.length }]);
  const reader = await client();
  for (const run of runs) {
    const ending = endingOf(run) === 'failed' ? { error: { message: `no ${run}` } } : { output: run };
    const whole = { status: endingOf(run), input: { run }, startedAt: 1000, endedAt: 2000, ...ending };
    expect(await reader.get(`run-${run}`).inspect()).toMatchObject({ ...whole, steps: STEPS.map(() => whole) });
  }
});
