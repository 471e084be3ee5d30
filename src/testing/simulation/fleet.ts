import { checkInteger, checkOptions } from '../../base/checks.js';
import { invalid, messageOf, type PawlError } from '../../base/errors.js';
import type { WorkflowEvent } from '../../base/events.js';
import type { ItemUndoContext, Workflow } from '../../definition/types.js';
import type { PawlRuntime } from '../../runtime/runtime.js';
import { RUNTIME_OPTIONS, type Settings, toSettings } from '../../runtime/settings.js';
import type { Runtime } from '../../runtime/types.js';
import { MEMORY } from '../../store/sqlite/driver.js';
import { type BodyOf, mockedBodies } from '../mocks.js';
import { type Interference, SharedStore } from '../shared-store.js';
import type { VirtualHost } from '../world.js';
import { witnessClient } from './client.js';
import { Code } from './code.js';
import { Emissions } from './emissions.js';
import { isOver, stepKey, Violation } from './ledger.js';
import type { Stage } from './stage.js';

const MAX_WORKERS = 32;
const START_OPTIONS = [...RUNTIME_OPTIONS, 'workers', 'mocks'];

interface Worker {
  readonly settings: Settings;
  readonly bodyOf: BodyOf;
  /** Undefined while it boots. */
  runtime?: PawlRuntime;
  /** The boot of the worker that takes its place. */
  successor?: Promise<void>;
}

/** The workers and clients of one history. */
export class Fleet {
  hasSchedules = false;
  readonly store: SharedStore;
  readonly #stage: Stage;
  readonly #workers = new Map<VirtualHost, Worker>();
  #jumpedMs = 0;

  constructor(stage: Stage, interference: Interference) {
    this.#stage = stage;
    this.store = new SharedStore(stage.bench.connection, interference, stage.bounds);
  }

  jumpClocks(ms: number): void {
    this.#jumpedMs += ms;
    for (const host of this.#workers.keys()) host.clockOffsetMs += ms;
  }

  get loadedRuns(): number {
    let count = 0;
    for (const [host, { runtime }] of this.#workers)
      if (runtime && host.state !== 'dead') count += runtime.stats().loadedRuns;
    return count;
  }

  /** Undefined for a host that faults spare: a client, or a worker that has yet to boot. */
  leaseOf(host: VirtualHost): number | undefined {
    const worker = this.#workers.get(host);
    return worker?.runtime && worker.settings.leaseMs;
  }

  async start(given: unknown): Promise<Runtime> {
    const { workers = 2, mocks, ...options } = checkOptions("sim.start's options", given, START_OPTIONS);
    if ((options.database ?? MEMORY) !== MEMORY) {
      throw invalid('A simulation has a store of its own. Leave "database" out.');
    }
    const count = checkInteger('"workers"', workers, 0, MAX_WORKERS);
    const own = toSettings({ ...options, app: options.app ?? 'sim', worker: options.worker ?? false });
    const settings = { ...own, worker: true };
    const bodyOf = mockedBodies(own.catalog.all, mocks);
    this.hasSchedules ||= own.timetables.length > 0;
    this.#stage.pacer.noteSettings(own);
    for (let at = 0; at < count; at++) await this.#bootWorker({ settings, bodyOf }, this.#jumpedMs);
    const client = await this.#boot(this.#stage.world.spawn('the client'), own, bodyOf);
    witnessClient(client, own.app, this.#stage);
    const setSchedule = client.schedules.set;
    client.schedules.set = (schedule) => {
      this.hasSchedules = true;
      return setSchedule(schedule);
    };
    const register = client.register.bind(client);
    client.register = async (workflow: Workflow) => {
      await register(workflow);
      this.#stage.pacer.noteSettings(own);
      const theirs = [...this.#workers].filter(([, worker]) => worker.settings === settings);
      await Promise.all(theirs.map(([host, worker]) => this.#register(host, worker, workflow)));
    };
    return client;
  }

  /** A fresh client to look at an app's runs with, since the scenario may have closed its own. */
  inspector(app: string): Promise<Runtime> {
    const settings = toSettings({ app, database: MEMORY, worker: false });
    return this.store.boot(this.#stage.world.spawn('the inspector'), settings);
  }

  /** Boots a worker in the place of one that is going. */
  replace(host: VirtualHost): void {
    const worker = this.#workers.get(host) as Worker;
    const { settings, bodyOf } = worker;
    worker.successor ??= this.#bootWorker({ settings, bodyOf }, host.clockOffsetMs).catch(this.#stage.fail);
  }

  /** As a deployment would. */
  async shutDown(host: VirtualHost, graceMs: number): Promise<void> {
    this.replace(host);
    await this.#workers.get(host)?.runtime?.close({ grace: graceMs });
    host.kill();
  }

  /** A worker that dies first passes the definition on, because all who share a client share one catalog. */
  #register(host: VirtualHost, worker: Worker, workflow: Workflow): Promise<unknown> {
    return new Promise((resolve) => {
      const passOn = (): void => resolve(worker.successor);
      if (host.state === 'dead' || !worker.runtime) return passOn();
      host.onDeath.add(passOn);
      worker.runtime.register(workflow).then(resolve, passOn);
    });
  }

  async #bootWorker(worker: Worker, clockOffsetMs: number): Promise<void> {
    const host = this.#stage.world.spawn(`worker ${this.#workers.size + 1}`);
    host.clockOffsetMs = clockOffsetMs;
    this.#workers.set(host, worker);
    worker.runtime = await this.#boot(host, worker.settings, worker.bodyOf);
  }

  async #boot(host: VirtualHost, settings: Settings, bodyOf: BodyOf): Promise<PawlRuntime> {
    const stage = this.#stage;
    const witnessed = this.#witnessBodies(host, settings, bodyOf);
    const runtime = await stage.bench.scopes.run({ host }, () => this.store.boot(host, settings, witnessed));
    const hear = (event: WorkflowEvent): void => {
      stage.verify((checkers) => checkers.announced(settings.app, event));
      const { type, status, runId, workflow } = event;
      if (type !== 'run' || (status !== 'pending' && !isOver(status))) return;
      const news = status === 'pending' ? `of \`${workflow}\` was started` : status.replace('cancelled', 'was $&');
      stage.trace.add(`${stage.trace.run(runId)} ${news}`);
    };
    const heed = (warning: PawlError): void => {
      // With no fault behind it, this can only be a decision that threw.
      if (warning.code === 'STORE' && !warning.message.includes('simulated')) {
        stage.fail(new Violation(warning.message, { cause: warning }));
      }
    };
    return runtime.on('run', hear).on('step', hear).on('warning', heed);
  }

  /** Code is waited for until its process is dead, or taken for dead, or until it has had a lease in which to stop. */
  #isAwaited(host: VirtualHost, leaseMs: number, code: Code): () => boolean {
    const { world, processOf, checkers } = this.#stage;
    const [process, since] = [processOf.get(host) as number, world.now];
    const deaths = checkers.ledger.deaths.get(process);
    return () =>
      code.isExecuting &&
      host.state !== 'dead' &&
      checkers.ledger.deaths.get(process) === deaths &&
      world.now - since < leaseMs;
  }

  #witnessBodies(host: VirtualHost, { app, leaseMs, types }: Settings, bodyOf: BodyOf): BodyOf {
    const stage = this.#stage;
    return (definition, node, runId) => async (given) => {
      const context = given as ItemUndoContext;
      const { index, attempt } = context;
      const [step, enteredIn] = [`\`${stepKey(node.name, index)}\``, stage.jobs];
      const [body, code] = [bodyOf(definition, node, runId), new Code()];
      const entry = { node, context, isAwaited: this.#isAwaited(host, leaseMs, code) };
      const emissions = new Emissions(stage, types);
      stage.verify((checkers) => checkers.bodyEntered(app, runId, entry, emissions.story));
      const returned = stage.trace.body(host.name, step, runId, attempt);
      const isSingleton = stage.checkers.ledger.runsNamed(app, runId).some(({ row }) => row.singleton !== null);
      const watched = emissions.watch(context);
      const enter = (): unknown => (node.undo || isSingleton ? code.run(body, watched) : body(watched));
      try {
        const output = await stage.bench.scopes.run({ host, step }, enter);
        emissions.returned();
        returned(stage.jobs === enteredIn);
        return output;
      } catch (error) {
        stage.trace.add(`${step} threw on ${host.name}: ${messageOf(error).split('\n', 1)[0]}`);
        throw error;
      }
    };
  }
}
