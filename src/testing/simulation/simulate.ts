import { AsyncLocalStorage } from 'node:async_hooks';
import type fastCheck from 'fast-check';
import { checkBoolean, checkFunction, checkInteger, checkOptions } from '../../base/checks.js';
import { systemEnv } from '../../base/env.js';
import { messageOf, PawlError } from '../../base/errors.js';
import { connect, MEMORY } from '../../store/sqlite/driver.js';
import { RowObserver } from '../../store/sqlite/observer.js';
import { seededRandom } from '../world.js';
import { type Bench, History } from './history.js';
import { FAULT_KINDS, type FaultKind, type Plan, planArbitrary } from './plan.js';
import type { Scenario, SimulateOptions, SimulationReport } from './types.js';

const MAX_SHRINK_TRIES = 300;
/** Shrinking also stops after this many jobs in all, so that a long history fails in reasonable time. */
const MAX_SHRINK_JOBS = 400_000;
const MAX_LINES_IN_MESSAGE = 60;

/** A history in which the scenario threw, a run could not finish, or one of Pawl's own promises was broken. */
export class SimulationFailure extends Error {
  /** Passing it to `simulate` replays this history first. */
  readonly seed: number;
  /** The shrunk history, in plain words. */
  readonly trace: string[];

  constructor(seed: number, trace: string[], cause: unknown, replay: string) {
    const hidden = trace.length - MAX_LINES_IN_MESSAGE;
    const shown = hidden > 0 ? [`(${hidden} earlier lines are in this error's trace)`, ...trace.slice(hidden)] : trace;
    super(
      [
        `A simulated history failed: ${messageOf(cause)}`,
        ...shown.map((line) => `  ${line}`),
        `Replay it: ${replay}`,
      ].join('\n'),
      { cause },
    );
    this.seed = seed;
    this.trace = trace;
  }
}
SimulationFailure.prototype.name = 'SimulationFailure';

async function loadFastCheck(): Promise<typeof fastCheck> {
  try {
    return (await import('fast-check')).default;
  } catch (cause) {
    const message =
      'simulate needs the package fast-check, which could not be loaded. Run: npm install --save-dev fast-check@4';
    throw new PawlError('NOT_FOUND', message, { cause });
  }
}

function toFaultKinds(faults: unknown = true): Set<FaultKind> {
  if (typeof faults === 'boolean') return new Set(faults ? FAULT_KINDS : []);
  const given = checkOptions('"faults"', faults, FAULT_KINDS);
  return new Set(FAULT_KINDS.filter((kind) => checkBoolean(`"faults.${kind}"`, given[kind] ?? true)));
}

/** Plays the history that a seed stands for. If it fails, gives the simplest failing one that shrinking finds. */
async function explore(
  fc: typeof fastCheck,
  plans: fastCheck.Arbitrary<Plan>,
  seed: number,
  play: (plan: Plan) => Promise<History>,
): Promise<History> {
  let kept: History | undefined;
  let [tries, jobs] = [0, 0];
  const property = fc.asyncProperty(plans, async (plan) => {
    if (tries++ > MAX_SHRINK_TRIES || jobs > MAX_SHRINK_JOBS) return true;
    const history = await play(plan);
    jobs += history.jobs;
    if (!kept || history.failure) kept = history;
    return !history.failure;
  });
  const { errorInstance } = await fc.check(property, {
    seed,
    numRuns: 1,
    unbiased: true,
    examples: [],
    endOnFailure: false,
  });
  if (!kept) throw errorInstance;
  return kept;
}

/** Plays many histories of a scenario, each with its own order of events and its own faults. */
export async function simulate(scenario: Scenario, options?: SimulateOptions): Promise<SimulationReport> {
  checkFunction('The scenario', scenario);
  const given = checkOptions("simulate's options", options, ['runs', 'seed', 'faults']);
  const runs = checkInteger('"runs"', given.runs ?? 100, 1);
  let seed = checkInteger('"seed"', given.seed ?? Math.floor(systemEnv().random() * 2 ** 31), Number.MIN_SAFE_INTEGER);
  const kinds = toFaultKinds(given.faults);
  const fc = await loadFastCheck();
  const plans = planArbitrary(fc, kinds);
  const connection = connect(MEMORY, 'process');
  const bench: Bench = { connection, observer: new RowObserver(connection), scopes: new AsyncLocalStorage() };
  const play = async (plan: Plan): Promise<History> => {
    const history = new History(plan, bench);
    await history.play(scenario);
    return history;
  };
  const faults = { crash: 0, stall: 0, store: 0, clock: 0 };
  try {
    // Each history has a seed of its own, so that a failure replays at once and not after all that came before it.
    for (let run = 0; run < runs; run++, seed = Math.floor(seededRandom(seed + run)() * 2 ** 31)) {
      const history = await explore(fc, plans, seed, play);
      if (history.failure) {
        const off = FAULT_KINDS.filter((kind) => !kinds.has(kind)).map((kind) => `${kind}: false`);
        const replay = `simulate(scenario, { seed: ${seed}, runs: 1${off.length > 0 ? `, faults: { ${off.join(', ')} }` : ''} })`;
        throw new SimulationFailure(seed, history.trace.lines, history.failure.cause, replay);
      }
      for (const kind of FAULT_KINDS) faults[kind] += history.faults.counts[kind];
    }
  } finally {
    bench.scopes.disable();
    connection.database.close();
  }
  return { runs, faults };
}
