import { hostname } from 'node:os';
import { Supervisor } from '../../machines/supervisor.js';
import { BOUNDS, type Bounds } from '../base/bounds.js';
import type { Env } from '../base/env.js';
import { closed, PawlError, type Warn } from '../base/errors.js';
import { runEvent, stepEvent, type WorkflowEvent } from '../base/events.js';
import { AbortWatch } from '../base/signals.js';
import { isFinal } from '../base/status.js';
import { Committer } from '../commit/committer.js';
import { Reader } from '../commit/reader.js';
import type { Definition } from '../definition/definition.js';
import type { Callback } from '../definition/graph.js';
import { StepBody } from '../execution/body.js';
import type { ExecutionHost } from '../execution/invoke.js';
import { Observers } from '../execution/observers.js';
import { OutputSizes } from '../execution/output-sizes.js';
import { Pool } from '../execution/pool.js';
import { Quarantine } from '../execution/quarantine.js';
import { Turns } from '../execution/turns.js';
import { Holds } from '../limits/holds.js';
import { Emitter } from '../observe/emitter.js';
import { Results } from '../observe/results.js';
import { Streams } from '../observe/streams.js';
import { Watchers } from '../observe/watchers.js';
import { Chore } from '../ownership/chore.js';
import { Claimer } from '../ownership/claimer.js';
import { CommandWatch } from '../ownership/command-watch.js';
import { Lease } from '../ownership/lease.js';
import { Poller } from '../ownership/poller.js';
import { Reaper } from '../ownership/reaper.js';
import { Outbox } from '../payloads/outbox.js';
import { Payloads } from '../payloads/payloads.js';
import { PayloadReader } from '../payloads/reading.js';
import { leaseLost } from '../rules/endings.js';
import { type Host, type Invocation, Registry } from '../run/index.js';
import type { Command } from '../store/commands.js';
import type { Batch, News, Operation, Store } from '../store/contract.js';
import { type LoadedRun, type ProcessRow, READY, type ResultRow, type RunRow } from '../store/rows.js';
import type { Liveness } from '../store/vitals.js';
import { Vitals } from '../store/vitals.js';
import { Deadlines } from '../timers/deadlines.js';
import { KeptExpiry } from '../timers/kept.js';
import type { Retention } from '../timers/retention.js';
import type { Scheduler } from '../timers/schedules.js';
import { Commands } from './commands.js';
import type { Settings } from './settings.js';

/** What a runtime is run on. Tests and the simulator bring their own. */
export interface Platform {
  readonly env: Env;
  readonly store: Store;
  readonly liveness: Liveness;
  /** Those with which its store was opened. */
  readonly bounds?: Bounds;
  /** How often to look for dead processes. */
  readonly tickMs?: number;
  /** Tells the database's side where its warnings go. */
  readonly warnTo?: (warn: Warn) => void;
  /** The statement that stores a command, where an app can open the database too. */
  readonly statementOf?: ((command: Command) => string) | undefined;
  readonly bodyOf?: ExecutionHost['bodyOf'] | undefined;
}

export function declaration(definitions: readonly Definition[], serves: boolean): Operation<'declare'> {
  const rows = definitions.map((definition) => {
    const { shape, queue, name: workflow, version } = definition;
    const nodes = JSON.stringify(definition.describeNodes());
    return { shape, queue, workflow, version, nodes, upgrade: definition.describeUpgrade() };
  });
  return { kind: 'declare', definitions: rows, serves, limits: [] };
}

/** The parts of one runtime, wired together. */
export class Engine {
  readonly settings: Settings;
  readonly platform: Platform;
  readonly env: Env;
  /** Fresh at each boot. */
  readonly process: number;
  readonly emitter = new Emitter();
  readonly commands = new Commands();
  readonly stragglers = new Set<Invocation>();
  /** The functions of `limits.hold` that are executing. */
  readonly holding = new Set<Promise<unknown>>();
  readonly reader: Reader;
  readonly committer: Committer;
  readonly deadlines: Deadlines;
  readonly lease: Lease;
  readonly registry: Registry;
  readonly claimer: Claimer | undefined;
  readonly reaper: Reaper;
  readonly poller: Poller;
  /** Cancels the items that ended maps have left. */
  readonly sweeper: Chore;
  readonly commandWatch: CommandWatch;
  readonly keptExpiry: KeptExpiry;
  readonly payloads: Payloads;
  readonly holds: Holds;
  readonly results: Results;
  readonly watchers: Watchers;
  readonly streams: Streams;
  readonly observers: Observers;
  /** What entry points have opened for this runtime, and is to be closed with it. */
  readonly dependents = new Set<{ close(): Promise<void> }>();
  retention: Retention | undefined;
  scheduler: Scheduler | undefined;
  /** `draining` is the grace of a close, and `closing` what follows it. */
  state: 'open' | 'draining' | 'closing' | 'closed' = 'open';
  #identity: Batch['process'] | undefined;

  constructor(settings: Settings, platform: Platform) {
    const { env, store, liveness } = platform;
    const { warn } = this.emitter;
    const { catalog } = settings;
    const { queues } = catalog;
    const process = 1 + Math.floor(env.random() * 2 ** 48);
    this.settings = settings;
    this.platform = platform;
    this.env = env;
    this.process = process;
    this.observers = new Observers(settings.observers, env, warn);

    const listener = {
      losses: (news: News) => this.#takeLosses(news),
      gains: (news: News, now: number) => this.#takeGains(news, now),
    };
    const isAlive = (other: ProcessRow): boolean => this.vitals.isAlive(other);
    const committer = new Committer(store, env, () => ({ process: this.#identify(), isAlive }), listener, warn);
    const reader = new Reader(store, env, (ids) => committer.request({ kind: 'applyCommands', ids }));
    const pool = new Pool(settings.concurrency);
    const aborts = new AbortWatch();
    const isLoaded = (id: string): boolean => this.registry.has(id);
    const whenLeased = (enter: () => void): void => this.lease.whenSure(enter);
    const alarm = (at: number, fire: () => void) => this.deadlines.at(at, fire);
    const load = (run: LoadedRun, hasSlot: boolean): void => this.#load(run, hasSlot);
    this.committer = committer;
    this.reader = reader;
    this.sweeper = new Chore(committer, 'sweep');
    this.payloads = new Payloads(this.#bounds, new PayloadReader(reader, env, this.#bounds), env.upkeep);
    this.deadlines = new Deadlines(env);
    this.commandWatch = new CommandWatch(env, reader, committer, () => this.claimer?.expect(READY));
    this.keptExpiry = new KeptExpiry(this.deadlines, committer);
    this.lease = new Lease(env.upkeep, committer, settings.leaseMs, () => this.#onLapse());
    this.registry = new Registry(this.#host(pool, alarm, whenLeased));
    this.claimer = settings.worker ? new Claimer({ committer, pool, queues, alarm, load }) : undefined;
    pool.backlog = this.claimer;
    const reaper = new Reaper(process, env.upkeep, committer, liveness);
    this.reaper = reaper;
    this.poller = new Poller({
      env,
      process,
      reader,
      committer,
      reaper,
      sweeper: this.sweeper,
      commandWatch: this.commandWatch,
      keptExpiry: this.keptExpiry,
      reviewSchedules: ({ dueAt, furthestCursor }) => this.scheduler?.review(dueAt, furthestCursor),
      claimer: this.claimer,
      catalog,
      types: settings.types,
      emit: (event) => this.emitter.emit(event),
      warn,
    });
    this.holds = new Holds({ env, committer, aborts, warn, whenLeased });
    this.results = new Results({ env, reader, aborts, isLoaded, pageBytes: this.#bounds.pageBytes });
    this.watchers = new Watchers({ env, reader, aborts, isLoaded });
    this.streams = new Streams({ env, reader, aborts, isLoaded, types: settings.types });
  }

  /** Judges processes by one look at their rows. */
  get vitals(): Vitals {
    return new Vitals(this.env.now(), this.platform.liveness);
  }

  assertOpen(): void {
    if (this.state !== 'open') throw closed();
  }

  /** For writes. They go on while code that may need them is finishing, and what they store is for the next worker. */
  assertWritable(): void {
    if (this.state !== 'draining' || !(this.holding.size > 0 || this.registry.isExecuting)) this.assertOpen();
  }

  /** For reads and waits, which go on while executing bodies finish. */
  assertReadable(): void {
    if (this.state === 'closed') throw closed();
  }

  readonly announce = (event: WorkflowEvent): void => {
    this.watchers.announce(event);
    this.emitter.emit(event);
  };

  /** A commit stored a run. */
  announceCreated(run: RunRow): void {
    this.results.created(run.id);
    this.announce(runEvent(run, 'pending', run.createdAt));
  }

  announceEnded(result: ResultRow): void {
    this.results.ended(result);
    this.streams.heads.refresh(result.id);
    this.retention?.poke();
  }

  get #bounds(): Bounds {
    return this.platform.bounds ?? BOUNDS;
  }

  /** Made at the first commit, so that a process that only reads leaves no trace. */
  #identify(): Batch['process'] {
    this.#identity ??= {
      id: this.process,
      worker: Number(this.settings.worker),
      leaseMs: this.settings.leaseMs,
      host: hostname(),
      pid: globalThis.process.pid,
      sign: this.platform.liveness.show(this.process),
      startedAt: this.env.now(),
    };
    return this.#identity;
  }

  #host(pool: Pool, alarm: Host['alarm'], whenLeased: ExecutionHost['whenLeased']): Host {
    const { env, process, committer, announce, stragglers, payloads, observers } = this;
    const bounds = this.#bounds;
    const { leaseMs, maxCrashes, maxPayloadBytes, types, catalog } = this.settings;
    const { warn } = this.emitter;
    const execution: ExecutionHost = {
      ...{ env, leaseMs, maxPayloadBytes, types, observers, bounds, payloads, warn, stragglers, whenLeased },
      outbox: new Outbox(bounds, committer),
      outputSizes: new OutputSizes(bounds.heavyBytes),
      turns: new Turns(env),
      bodyOf: this.platform.bodyOf ?? ((_, node) => node.body as Callback),
      definitionOf: (workflow) => catalog.require('The workflow of a child', workflow, warn),
    };
    return {
      ...{ env, process, maxCrashes, maxPayloadBytes, types, bounds, committer, payloads, pool, warn, alarm, announce },
      quarantine: new Quarantine(),
      supervisor: new Supervisor(),
      lingering: { count: 0 },
      inHand: { bytes: 0 },
      isClosing: () => this.state !== 'open',
      afterLaterClaims: (row, done) => this.registry.afterLaterClaims(row, done),
      admit: ({ queue, priority }) =>
        this.claimer?.hasRoomForChild(priority) ? catalog.forQueue(queue as string) : undefined,
      followersOf: (change) => this.registry.followersOf(change),
      createBody: (spec) => new StepBody(execution, spec),
      ended: (result) => this.announceEnded(result),
      streamed: (id) => this.streams.heads.refresh(id),
      leftItems: (id) => this.watchers.refresh(id),
      evicted: (id) => {
        this.results.evicted(id);
        this.streams.heads.refresh(id);
        this.watchers.refresh(id);
      },
    };
  }

  #load(loaded: LoadedRun, hasSlot: boolean): void {
    const { id, queue, epoch } = loaded.run;
    // Its last owner may have done things that no hint has told of yet.
    if (epoch > 1) {
      this.watchers.refresh(id);
      this.streams.heads.refresh(id);
    }
    this.registry.load(this.settings.catalog.forQueue(queue as string) as Definition, loaded, hasSlot);
  }

  #onLapse(): void {
    this.registry.tellAll({ type: 'interrupt', reason: leaseLost() });
    this.holds.doubt(leaseLost());
  }

  #takeLosses({ expelled, mail, vanished, created }: News): void {
    // Before the same commit's claim can load them, so that their events keep their order.
    for (const run of created) this.announceCreated(run);
    if (vanished.length > 0) this.registry.dropVanished(new Set(vanished));
    for (const each of mail) this.registry.dropIfLost(each);
    if (!expelled) return;
    if (this.registry.size + this.holds.size > 0) {
      const message = 'This process was silent for longer than its lease, and others took over its runs and limits.';
      this.emitter.warn(
        new PawlError('LEASE_LOST', `${message} If its event loop blocks for that long, raise "lease".`),
      );
    }
    const { catalog } = this.settings;
    this.registry.dropStored(leaseLost());
    this.holds.loseAll(leaseLost());
    if (this.state === 'open') this.scheduler?.declareAgain();
    if (this.settings.worker && this.state === 'open')
      this.committer.send({ ...declaration(catalog.all, true), typedQueues: catalog.typedQueues });
  }

  #takeGains(news: News, now: number): void {
    const { mail, offers, cancelled, swept, warnings, hasSweeps, createdPriority, wakeAt, rateDueMs } = news;
    if (news.hasCommands) this.commandWatch.poke();
    this.keptExpiry.expect(news.keptUntil);
    for (const each of mail) this.registry.deliver(each);
    for (const offer of offers) (offer.runId === null ? this.holds : this.registry).offer(offer);
    for (const run of swept)
      for (const step of run.steps) this.emitter.emit(stepEvent(run, step, 'cancelled', run.endedAt));
    for (const warning of warnings) this.emitter.warn(warning);
    if (hasSweeps) this.sweeper.poke();
    for (const run of cancelled) {
      // What its owner did last is known only to the store.
      this.watchers.refresh(run.id);
      for (const step of run.steps) this.announce(stepEvent(run, step, 'cancelled', now));
      if (run.isNewStatus) this.announce(runEvent(run, run.status, now));
      if (isFinal(run.status)) this.announceEnded(run);
    }
    this.claimer?.expectReady(createdPriority ?? null);
    this.claimer?.expect(wakeAt);
    this.poller.expectRate(rateDueMs);
  }
}
