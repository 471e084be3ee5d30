import type { Bounds } from '../../base/bounds.js';
import { toMilliseconds } from '../../base/duration.js';
import type { QueryName } from '../../store/contract.js';
import type { AppTransaction } from '../shared-store.js';
import { drainReactions, rapidDrain, seededRandom } from '../world.js';
import { Faults } from './faults.js';
import type { FaultKind, Plan } from './plan.js';
import { type Bench, Stage } from './stage.js';
import { explainStuck, type Outstanding } from './stuck.js';
import type { Sim } from './types.js';

/** A history that is still busy after this many jobs is taken to be endless. */
const MAX_JOBS = 200_000;

/** What Pawl's own scenarios may know and do, beyond those of users. */
export interface Backstage {
  readonly bounds: Bounds;
  /** Those injected so far. */
  readonly faults: Readonly<Record<FaultKind, number>>;
  readonly reads: ReadonlySet<QueryName>;
  /** Call it before the app's runtimes are started. */
  openDatabase(app: string): AppTransaction;
}

export type OwnScenario = (sim: Sim, backstage: Backstage) => unknown;

/** One scenario under one plan. */
export class History extends Stage {
  readonly faults: Faults;
  readonly #random: () => number;
  #isScenarioOver = false;
  /** Schedules go on starting runs for ever, so with them only the runs up to this key must end. */
  #lastKey = Infinity;

  constructor(plan: Plan, bench: Bench, isHarsh: boolean) {
    super(plan, bench, isHarsh);
    bench.observer.wipe();
    this.faults = new Faults(plan, this);
    this.#random = seededRandom(plan.dice);
  }

  async play(scenario: OwnScenario): Promise<void> {
    const { fleet } = this.faults;
    const sim: Sim = {
      start: (options) => fleet.start(options),
      pause: () => {
        const { host, step } = this.scope;
        this.pacer.notePoll();
        return this.faults.pause(host, step);
      },
      sleep: async (duration) => {
        const { host } = this.scope;
        await this.pacer.sleep(host, toMilliseconds('The length of a sleep', duration), host !== this.director);
      },
      now: () => this.world.now,
      random: this.#random,
    };
    const backstage: Backstage = {
      bounds: this.bounds,
      faults: this.faults.counts,
      reads: fleet.store.reads,
      openDatabase: (app) => fleet.store.openTo(this.director, app),
    };
    const calm = (): void => {
      this.faults.isCalm = true;
      this.#isScenarioOver = true;
      if (fleet.hasSchedules) this.#lastKey = this.checkers.ledger.lastKey;
    };
    this.world.enter(this.director, () => void (async () => scenario(sim, backstage))().then(calm, this.fail));
    const ending = await this.#drive();
    if (ending === 'finished') return;
    this.faults.isCalm = true;
    this.fail(await this.#driveUntil(explainStuck(ending, this, fleet, this.#outstanding())));
  }

  #outstanding(): Outstanding {
    const matters = (key: number): boolean => key <= this.#lastKey;
    const { hasSchedules, loadedRuns } = this.faults.fleet;
    const leftovers = this.checkers.leftovers(matters);
    if (!hasSchedules && loadedRuns > 0) leftovers.push(`${loadedRuns} runs in a worker's memory`);
    return {
      unended: this.checkers.ledger.unended().filter(({ row }) => matters(row.key)),
      leftovers,
      isScenarioOver: this.#isScenarioOver,
    };
  }

  /** A zombie gets its chance to do harm, even if all else is over. */
  #isFinished(): boolean {
    if (!this.#isScenarioOver || this.faults.stalls > 0) return false;
    const { unended, leftovers } = this.#outstanding();
    return unended.length + leftovers.length === 0;
  }

  /** Time passes only when nothing else can happen. */
  async #drive(): Promise<'finished' | 'stuck' | 'endless'> {
    const drain = rapidDrain();
    let linesAtLastChance = -1;
    for (let isQuiet = false; this.jobs < MAX_JOBS; this.jobs++) {
      if (!isQuiet) await drain();
      if (this.failure) return 'finished';
      isQuiet = !this.world.runOne();
      if (!isQuiet) continue;
      if (this.#isFinished()) return 'finished';
      if (this.pacer.pass()) continue;
      if (linesAtLastChance === this.trace.length) return 'stuck';
      // Before a history is called stuck, leases get their time to free whatever a silent process holds.
      linesAtLastChance = this.trace.length;
      this.pacer.unsettle(2 * this.pacer.longestLeaseMs);
    }
    return 'endless';
  }

  async #driveUntil<T>(promise: Promise<T>): Promise<T> {
    let isSettled = false;
    void promise.finally(() => {
      isSettled = true;
    });
    while (!isSettled) {
      this.world.runOne();
      await drainReactions();
    }
    return promise;
  }
}
