import { AsyncLocalStorage } from 'node:async_hooks';
import type fastCheck from 'fast-check';
import { BOUNDS, type Bounds } from '../../base/bounds.js';
import { brand } from '../../base/brand.js';
import { checkBoolean, checkFunction, checkInteger, checkOptions } from '../../base/checks.js';
import { systemEnv } from '../../base/env.js';
import { messageOf, PawlError } from '../../base/errors.js';
import { connect, MEMORY } from '../../store/sqlite/driver.js';
import { RowObserver } from '../../store/sqlite/observer.js';
import { seededRandom } from '../world.js';
import { History, type OwnScenario } from './history.js';
import { FAULT_KINDS, type FaultKind, type Plan, planArbitrary, withOneFault } from './plan.js';
import type { Bench } from './stage.js';
import type { Scenario, SimulateOptions, SimulationReport } from './types.js';

const MAX_SHRINK_TRIES = 150;
/** Shrinking also stops after this many jobs in all, so that a long history fails in reasonable time. */
const MAX_SHRINK_JOBS = 100_000;
const MAX_LINES_IN_MESSAGE = 60;
/** Spelt out, so that a project's global settings for fast-check do not apply. */
const ONE_PLAN = { numRuns: 1, unbiased: true, examples: [], endOnFailure: false };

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
brand(SimulationFailure, 'SimulationFailure');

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

function replayLine(seed: number, kinds: ReadonlySet<FaultKind>, isHarsh: boolean): string {
  const off = FAULT_KINDS.filter((kind) => !kinds.has(kind)).map((kind) => `${kind}: false`);
  const options = [`seed: ${seed}`, 'runs: 1'];
  if (off.length > 0) options.push(`faults: { ${off.join(', ')} }`);
  if (isHarsh) options.push('harsh: true');
  return `simulate(scenario, { ${options.join(', ')} })`;
}

/** Plays the history that a seed stands for. If it fails, gives the simplest failing one that shrinking finds. */
async function explore(
  fc: typeof fastCheck,
  plans: fastCheck.Arbitrary<Plan>,
  seed: number,
  play: (plan: Plan) => Promise<History>,
): Promise<History> {
  let kept: History | undefined;
  let jobs = 0;
  const passes = async (plan: Plan): Promise<boolean> => {
    if (jobs > MAX_SHRINK_JOBS) return true;
    const history = await play(plan);
    jobs += history.jobs;
    if (!kept || history.failure) kept = history;
    return !history.failure;
  };
  let tries = 0;
  const property = fc.asyncProperty(plans, async (plan) => tries++ > MAX_SHRINK_TRIES || passes(plan));
  const { errorInstance, counterexample } = await fc.check(property, { ...ONE_PLAN, seed });
  if (!kept) throw errorInstance;
  for (const plan of counterexample ? withOneFault(counterexample[0]) : []) if (!(await passes(plan))) break;
  return kept;
}

/** Plays many histories of a scenario, each with its own order of events and its own faults. */
export async function simulate(scenario: Scenario, options?: SimulateOptions): Promise<SimulationReport> {
  checkFunction('The scenario', scenario);
  return simulateWithin([BOUNDS], (sim) => scenario(sim), options);
}

/**
 * Each history has one of `bounds`, and shrinks towards the first. This is for Pawl's own soak: small bounds make bodies
 * take turns for memory, so a user's scenario could fail in a way that it never would in production.
 */
export async function simulateWithin(
  bounds: readonly Bounds[],
  scenario: OwnScenario,
  options?: SimulateOptions,
): Promise<SimulationReport> {
  const given = checkOptions("simulate's options", options, ['runs', 'seed', 'faults', 'harsh']);
  const isHarsh = checkBoolean('"harsh"', given.harsh ?? false);
  const runs = checkInteger('"runs"', given.runs ?? 100, 1);
  let seed = checkInteger('"seed"', given.seed ?? Math.floor(systemEnv().random() * 2 ** 31), Number.MIN_SAFE_INTEGER);
  const kinds = toFaultKinds(given.faults);
  const fc = await loadFastCheck();
  const plans = planArbitrary(fc, kinds, bounds);
  const connection = connect(MEMORY, 'process');
  const bench: Bench = { connection, observer: new RowObserver(connection), scopes: new AsyncLocalStorage() };
  const play = async (plan: Plan): Promise<History> => {
    const history = new History(plan, bench, isHarsh);
    await history.play(scenario);
    return history;
  };
  const faults = { crash: 0, stall: 0, store: 0, clock: 0 };
  try {
    // Each history has a seed of its own, so that a failure replays at once and not after all that came before it.
    for (let run = 0; run < runs; run++, seed = Math.floor(seededRandom(seed + run)() * 2 ** 31)) {
      const history = await explore(fc, plans, seed, play);
      if (history.failure) {
        const replay = replayLine(seed, kinds, isHarsh);
        if (history.trace.length === 0)
          history.trace.add('the scenario failed with no run started and no fault injected');
        throw new SimulationFailure(seed, history.trace.lines(), history.failure.cause, replay);
      }
      for (const kind of FAULT_KINDS) faults[kind] += history.faults.counts[kind];
    }
  } finally {
    bench.scopes.disable();
    connection.database.close();
  }
  return { runs, faults };
}
