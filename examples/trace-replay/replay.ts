import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Presets, SingleBar } from 'cli-progress';
import { createRuntime, type Run, type Step, workflow } from 'pawl';
import type { Task } from './trace.js';
import { audit, readLog, record } from './witness.js';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ReplayOptions {
  readonly scale: number;
  readonly concurrency: number;
  readonly data: string;
}

/** One step for each task. The workflow is named after the graph, so that a changed file never resumes an old run. */
function defineReplay(tasks: readonly Task[], scale: number, logOf: (runId: string) => string) {
  const launch = randomUUID();
  const graph = JSON.stringify(tasks.map(({ id, parents }) => [id, parents]));
  return workflow(`trace-${createHash('sha256').update(graph).digest('hex').slice(0, 12)}`, (flow) => {
    const steps = new Map<string, Step<string>>();
    for (const { id, parents, seconds } of tasks) {
      const needs = parents.map((parent) => steps.get(parent) as Step<string>);
      const step = flow.step(id, { needs }, async ({ runId, signal }) => {
        record(logOf(runId), { task: id, event: 'start', launch });
        await setTimeout(Math.min(seconds * 1000 * scale, LONGEST_TIMER_MS), undefined, { signal });
        record(logOf(runId), { task: id, event: 'end', launch });
        return launch;
      });
      steps.set(id, step);
    }
    return Object.fromEntries(steps);
  });
}

/** `watch` begins with the present state, so a resumed run's bar starts where it stopped. */
async function showProgress(run: Run, total: number): Promise<void> {
  const format = '{bar} {value}/{total} tasks, {duration_formatted}';
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 1000 }, Presets.rect);
  bar.start(total, 0);
  try {
    for await (const { type, status } of run.watch()) if (type === 'step' && status === 'succeeded') bar.increment();
  } finally {
    bar.stop();
  }
}

export async function replay(tasks: readonly Task[], { scale, concurrency, data }: ReplayOptions): Promise<void> {
  mkdirSync(data, { recursive: true });
  const logOf = (runId: string): string => join(data, `${runId}.jsonl`);
  const trace = defineReplay(tasks, scale, logOf);
  await using runtime = await createRuntime({ app: 'trace-replay', database: join(data, 'traces.db'), concurrency });
  process.once('SIGINT', () => runtime.close({ grace: 0 }));

  // Looked up before the workflow is registered, because from then on an unfinished run moves by itself.
  const [unfinished] = (await runtime.list({ workflow: trace.name, status: ['pending', 'running', 'waiting'] })).runs;
  await runtime.register(trace);
  const run = unfinished ? runtime.get(unfinished.id, trace) : await runtime.start(trace);
  const edges = tasks.reduce((sum, { parents }) => sum + parents.length, 0);
  const work = tasks.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(1);
  console.log(`${unfinished ? 'Resuming' : 'Replaying'} ${tasks.length} tasks, ${edges} edges, ${work} s of work.`);
  await showProgress(run, tasks.length);

  const stored = await run.result();
  const { faults, restarted } = audit(tasks, readLog(logOf(run.id)), stored);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  const exception = restarted > 0 ? `, except ${restarted} that a stop cut short and that ran again` : '';
  console.log(`All ${tasks.length} tasks ran after their parents. Each ran once${exception}.`);
}
