import assert from 'node:assert/strict';
import { type Flow, workflow } from '../../src/index.js';
import type { Play } from './play.js';

// A stored backlog and one worker with one slot, so that runs are first entered in the order of their claims.

/**
 * A history has at most two crashes and two stalls. Each may hold back the run that its worker had claimed and the
 * child that it was starting. It may also upset the round three times: that run misses its turn, takes one later, and
 * the next worker enters the round elsewhere.
 */
const MOST_FAULTS = 4;
const MOST_LATE = 2 * MOST_FAULTS;
const MOST_UPSETS = 3 * MOST_FAULTS;

/** Parents have a priority to themselves, since one that wakes may use its key's turn unseen. */
const PARENTS = { count: 16, priority: 1, keys: ['a', 'b'] };
const PLAIN = { count: 45, priority: 0, keys: ['a', 'b', undefined] };
const LAST = { count: 10, priority: -1, keys: ['c'] };

interface Job {
  name: string;
  priority: number;
  key: string | undefined;
  age: number;
  hasChild: boolean;
}

const childOf = (job: Job): Job => ({ ...job, name: `the child of ${job.name}`, hasChild: false });

function judge(stored: readonly Job[], entries: readonly Job[]) {
  let waiting = [...stored];
  const late: string[] = [];
  const upsets: string[] = [];
  let round: Job['key'][] = [];
  for (const job of entries) {
    const isDue = waiting.some(({ name }) => name === job.name);
    const passed = waiting.filter(
      ({ priority, key, age }) =>
        priority > job.priority || (priority === job.priority && key === job.key && age < job.age),
    );
    late.push(...passed.map(({ name }) => `${job.name} went before ${name}`));
    waiting = waiting.filter((each) => each.name !== job.name && !passed.includes(each));
    if (job.hasChild) waiting.push(childOf(job));
    if (!isDue || job.priority !== PLAIN.priority) continue;
    const since = round.includes(job.key) ? round.slice(round.lastIndexOf(job.key)) : undefined;
    const skipped = since && waiting.find(({ priority, key }) => priority === job.priority && !since.includes(key));
    if (skipped) upsets.push(`${job.name} took the turn of ${skipped.name}`);
    round = skipped ? [job.key] : [...round, job.key];
  }
  assert.ok(late.length <= MOST_LATE, `runs go by priority and age, but ${late.join(', ')}`);
  assert.ok(upsets.length <= MOST_UPSETS, `fairness keys take turns, but ${upsets.join(', ')}`);
}

export async function playBacklog({ sim, dice: { pick, shuffle, times }, saw }: Play) {
  const entries = new Map<string, Job>();
  const workflows = ['left', 'right'].map((name, at) =>
    workflow(name, (flow: Flow<Job>) =>
      flow.step('only', async ({ input, child }): Promise<void> => {
        if (!entries.has(input.name)) entries.set(input.name, input);
        await sim.pause();
        if (input.hasChild) await child('child', workflows[1 - at], childOf(input));
      }),
    ),
  );
  const stored = shuffle(
    [PARENTS, PLAIN, LAST].flatMap(({ count, priority, keys }) =>
      times(count, (at) => ({ priority, key: keys[at % keys.length], hasChild: priority === PARENTS.priority })),
    ),
  ).map((job, age) => ({ ...job, age, name: `run ${age}` }));
  const client = await sim.start({ workflows, workers: 0 });
  const runs = await Promise.all(
    stored.map((job) => client.start(pick(...workflows), job, { priority: job.priority, fairnessKey: job.key })),
  );
  const { workers, backlog } = await client.health();
  assert.deepEqual({ workers, backlog }, { workers: 0, backlog: stored.length }, 'health() counts the backlog');
  saw('health');
  await sim.start({ workflows, workers: 1, concurrency: 1 });
  await Promise.all(runs.map((run) => run.result()));
  judge(stored, [...entries.values()]);
  saw('fairness and priority');
}
