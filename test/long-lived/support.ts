import { type Run, type RuntimeOptions, type StepContext, type StepOptions, workflow } from 'pawl';
import { openRuntime, untilInfo } from '../support/runtime.js';

/** A workflow of one step, `main`, whose output is the run's. */
export function single(body: (context: StepContext) => unknown, options: StepOptions = {}, name = 'single') {
  return workflow(name, (flow) => flow.step('main', options, body));
}

/** Opens a runtime, and starts the first of its workflows. */
export async function begin(workflows, options: Partial<RuntimeOptions> = {}, input?: unknown) {
  const all = [workflows].flat();
  const runtime = await openRuntime({ workflows: all, ...options });
  const run: Run = await runtime.start(all[0], input);
  /** Closes the latest runtime, and gives the run as a new one on the same database sees it. */
  let latest = runtime;
  async function restart(next = all) {
    await latest.close({ grace: 0 });
    latest = await openRuntime({ ...options, workflows: [next].flat(), database: runtime.database });
    return Object.assign(latest.get(run.id), { runtime: latest });
  }
  return { runtime, run, restart };
}

/** Resolves to `waitingFor`, once the run waits for that kind of thing, and under that name if one is given. */
export async function waitOf(run: Run, kind: string, name?: string) {
  const matches = ({ waitingFor }) => waitingFor?.kind === kind && (name === undefined || waitingFor.name === name);
  return (await untilInfo(run, matches)).waitingFor as Record<string, never>;
}

/** The error that a failed run's step threw. */
export async function causeOf(run: Run) {
  const error = await run.result().then(
    (output) => new Error(`The run succeeded with ${JSON.stringify(output)}`),
    (thrown) => thrown,
  );
  if (error.code !== 'RUN_FAILED') throw error;
  return error.cause;
}

export function fail(message: string): never {
  throw new Error(message);
}

/** Counts calls by name. `count` gives the number so far, this one included. */
export function counter() {
  const counts: Record<string, number> = {};
  const count = (name: string) => {
    counts[name] = (counts[name] ?? 0) + 1;
    return counts[name];
  };
  return { counts, count };
}

export const atOnce = (attempts: number) => ({ retry: { attempts, delay: 0 } });
