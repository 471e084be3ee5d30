import type { AsyncLocalStorage } from 'node:async_hooks';
import { checkInteger, checkOptions } from '../../base/checks.js';
import { toMilliseconds } from '../../base/duration.js';
import { invalid, messageOf, type PawlError } from '../../base/errors.js';
import type { WorkflowEvent } from '../../base/events.js';
import type { ItemContext } from '../../definition/types.js';
import type { PawlRuntime } from '../../runtime/runtime.js';
import { RUNTIME_OPTIONS, type Settings, toSettings } from '../../runtime/settings.js';
import type { Runtime } from '../../runtime/types.js';
import { type Batch, type Receipt, StoreFailure } from '../../store/contract.js';
import type { Connection } from '../../store/sqlite/connection.js';
import { MEMORY } from '../../store/sqlite/driver.js';
import type { RowObserver } from '../../store/sqlite/observer.js';
import { type BodyOf, mockedBodies } from '../mocks.js';
import { SharedStore } from '../shared-store.js';
import { drainReactions, type VirtualHost, World } from '../world.js';
import { Checkers } from './checkers.js';
import { witnessClient } from './client.js';
import { Faults, type Stage } from './faults.js';
import { isOver, stepKey, Violation } from './ledger.js';
import { chooser, type Plan } from './plan.js';
import { explainStuck } from './stuck.js';
import { Trace } from './trace.js';
import type { Scenario, Sim } from './types.js';

const EPOCH = Date.UTC(2030, 0, 1);
const MAX_WORKERS = 32;
/** A history that is still busy after this many jobs is taken to be endless. */
const MAX_JOBS = 500_000;
const START_OPTIONS = [...RUNTIME_OPTIONS.filter((option) => option !== 'worker'), 'workers', 'mocks'];

/** Whose code is running: it follows promises, so that `sim.pause()` knows which worker it pauses. */
export interface Scope {
  readonly host: VirtualHost;
  readonly step?: string;
}

/** What histories share, to be quick. */
export interface Bench {
  readonly connection: Connection;
  readonly observer: RowObserver;
  readonly scopes: AsyncLocalStorage<Scope>;
}

interface Worker {
  readonly settings: Settings;
  readonly bodyOf: BodyOf;
  runtime?: PawlRuntime;
}

/** One scenario under one plan. */
export class History implements Stage {
  readonly world: World;
  readonly trace: Trace;
  readonly director: VirtualHost;
  readonly checkers = new Checkers();
  readonly faults: Faults;
  failure: { cause: unknown } | undefined;
  jobs = 0;
  readonly #bench: Bench;
  readonly #store: SharedStore;
  readonly #workers = new Map<VirtualHost, Worker>();
  /** Workers that have not finished their first boot, which faults spare. */
  readonly #unborn = new Set<VirtualHost>();
  readonly #clients = new Map<string, Runtime>();
  #unsettledUntil = 0;
  #isScenarioOver = false;

  constructor(plan: Plan, bench: Bench) {
    bench.observer.wipe();
    this.#bench = bench;
    this.world = new World(EPOCH, plan.jitter);
    this.world.choose = chooser(plan);
    this.world.enter = (host, run) => bench.scopes.run({ host }, run);
    this.trace = new Trace(() => this.world.timeline.time);
    this.director = this.world.spawn('the scenario');
    this.faults = new Faults(plan, this);
    this.#store = new SharedStore(bench.connection, this.faults);
  }

  async play(scenario: Scenario): Promise<void> {
    const sim: Sim = {
      start: (options) => this.#start(options),
      pause: () => this.#pause(),
      sleep: async (duration) => {
        const ms = toMilliseconds('The length of a sleep', duration);
        await new Promise<void>((resolve) => this.#scope.host.env.after(ms, resolve));
      },
    };
    const calm = (): void => {
      this.faults.isCalm = true;
      this.#isScenarioOver = true;
    };
    this.world.enter(this.director, () => void (async () => scenario(sim))().then(calm, (cause) => this.#fail(cause)));
    const ending = await this.#drive();
    if (ending === 'finished' || this.failure) return;
    this.faults.isCalm = true;
    const explanation = explainStuck(ending, this, this.#clients, this.#isScenarioOver);
    await this.#driveUntil(explanation);
    this.#fail(await explanation);
  }

  readonly verify = (check: () => void): void => {
    try {
      check();
    } catch (violation) {
      this.#fail(violation);
    }
  };

  leaseOf(host: VirtualHost): number | undefined {
    return this.#unborn.has(host) ? undefined : this.#workers.get(host)?.settings.leaseMs;
  }

  workers(): VirtualHost[] {
    return [...this.#workers.keys()];
  }

  replace(host: VirtualHost): void {
    const { settings, bodyOf } = this.#workers.get(host) as Worker;
    void this.#bootWorker({ settings, bodyOf }, host).catch((cause) => this.#fail(cause));
  }

  unsettle(ms: number): void {
    this.#unsettledUntil = Math.max(this.#unsettledUntil, this.world.upkeep.time + ms);
  }

  onClockFault(): void {
    this.checkers.areRatesComparable = false;
  }

  async checked(batch: Batch, commit: () => Promise<Receipt>): Promise<Receipt> {
    const prunes = batch.operations.some(({ kind }) => kind === 'prune');
    try {
      const receipt = await commit();
      this.verify(() =>
        this.checkers.commit(this.#bench.observer.take(), { process: batch.process.id, now: batch.now, prunes }),
      );
      return receipt;
    } catch (error) {
      // Injected faults never get this far, so the database itself has refused what the runtime wrote.
      this.#fail(new Violation(`The store refused a commit: ${messageOf(error)}`, { cause: error }));
      throw error instanceof StoreFailure ? error : new StoreFailure('rejected', messageOf(error));
    }
  }

  get #scope(): Scope {
    return this.#bench.scopes.getStore() ?? { host: this.director };
  }

  #fail(cause: unknown): void {
    this.failure ??= { cause };
  }

  async #pause(): Promise<void> {
    const { host, step } = this.#scope;
    await this.faults.chance(host, () => (step ? `at a pause in ${step}` : 'at a pause'));
  }

  async #start(given: unknown): Promise<Runtime> {
    const { workers = 2, mocks, ...options } = checkOptions("sim.start's options", given, START_OPTIONS);
    if ((options.database ?? MEMORY) !== MEMORY)
      throw invalid('A simulation has a store of its own. Leave "database" out.');
    const count = checkInteger('"workers"', workers, 0, MAX_WORKERS);
    const settings = toSettings({ ...options, app: options.app ?? 'sim' });
    const bodyOf = this.#witnessBodies(settings.app, mockedBodies(settings.catalog.all, mocks));
    for (let at = 0; at < count; at++) await this.#bootWorker({ settings, bodyOf }, undefined);
    const client = await this.#store.boot(this.world.spawn('the client'), { ...settings, worker: false });
    this.#listen(client, settings.app);
    witnessClient(client, settings.app, this);
    // The client shares its workers' catalog, so what it registers is theirs to execute.
    const register = client.register.bind(client);
    client.register = async (workflow) => {
      await register(workflow);
      for (const [host, { runtime, settings: its }] of this.#workers) {
        if (its === settings && host.state !== 'dead') void runtime?.register(workflow).catch(() => {});
      }
    };
    this.#clients.set(settings.app, client);
    return client;
  }

  async #bootWorker(worker: Worker, predecessor: VirtualHost | undefined): Promise<void> {
    const host = this.world.spawn(`worker ${this.#workers.size + 1}`);
    this.#workers.set(host, worker);
    if (predecessor) host.clockOffsetMs = predecessor.clockOffsetMs;
    this.#unborn.add(host);
    worker.runtime = await this.#bench.scopes.run({ host }, () =>
      this.#store.boot(host, worker.settings, worker.bodyOf),
    );
    this.#unborn.delete(host);
    this.#listen(worker.runtime, worker.settings.app);
  }

  #listen(runtime: PawlRuntime, app: string): void {
    const { trace } = this;
    const hear = (event: WorkflowEvent): void => {
      this.verify(() => this.checkers.announced(app, event));
      if (event.type !== 'run') return;
      if (event.status === 'pending') trace.add(`${trace.run(event.runId)} of \`${event.workflow}\` was started`);
      else if (isOver(event.status))
        trace.add(`${trace.run(event.runId)} ${event.status === 'cancelled' ? 'was ' : ''}${event.status}`);
    };
    runtime.on('run', hear).on('step', hear);
    runtime.on('warning', (warning: PawlError) => {
      // With no fault behind it, this can only be a decision that threw.
      if (warning.code === 'STORE' && !/simulated/.test(warning.message))
        this.#fail(new Violation(warning.message, { cause: warning }));
    });
  }

  #witnessBodies(app: string, bodyOf: BodyOf): BodyOf {
    const { trace } = this;
    return (definition, node, runId) => async (given) => {
      const { index, attempt } = given as ItemContext;
      const { host } = this.#scope;
      const step = `\`${stepKey(node.name, index)}\``;
      this.verify(() => this.checkers.bodyEntered(app, runId, node.name, index));
      trace.add(`${host.name} entered ${step} of ${trace.run(runId)}${attempt > 1 ? `, attempt ${attempt}` : ''}`);
      try {
        const output = await this.#bench.scopes.run({ host, step }, bodyOf(definition, node, runId), given);
        trace.add(`${step} returned on ${host.name}`);
        return output;
      } catch (error) {
        trace.add(`${step} threw on ${host.name}: ${messageOf(error).split('\n', 1)[0]}`);
        throw error;
      }
    };
  }

  get #isFinished(): boolean {
    return this.#isScenarioOver && this.checkers.ledger.unended().length + this.checkers.ticketsOfRuns().length === 0;
  }

  /** Time passes only when nothing else can happen. False when no timer is left to pass it to. */
  #passTime(): boolean {
    const { timeline, upkeep } = this.world;
    const unsettledMs = this.#unsettledUntil - upkeep.time;
    const ms = Math.min(timeline.untilNextMs, ...(unsettledMs > 0 ? [upkeep.untilNextMs, unsettledMs] : []));
    if (ms === Infinity) return false;
    timeline.pass(ms);
    if (unsettledMs > 0) upkeep.pass(ms);
    return true;
  }

  async #drive(): Promise<'finished' | 'stuck' | 'endless'> {
    let linesAtLastChance = -1;
    for (; this.jobs < MAX_JOBS; this.jobs++) {
      await drainReactions();
      if (this.failure) return 'finished';
      if (this.world.runOne()) continue;
      if (this.#isFinished) return 'finished';
      if (this.#passTime()) continue;
      if (linesAtLastChance === this.trace.lines.length) return 'stuck';
      // Before a history is called stuck, leases get their time to free whatever a silent process holds.
      linesAtLastChance = this.trace.lines.length;
      this.unsettle(2 * Math.max(0, ...[...this.#workers.values()].map(({ settings }) => settings.leaseMs)));
    }
    return 'endless';
  }

  async #driveUntil(promise: Promise<unknown>): Promise<void> {
    let isSettled = false;
    void promise.finally(() => {
      isSettled = true;
    });
    while (!isSettled) {
      this.world.runOne();
      await drainReactions();
    }
  }
}
