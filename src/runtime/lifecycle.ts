import { type Cancel, within } from '../base/env.js';
import { closed, type Warn } from '../base/errors.js';
import { ANY_NEWS } from '../store/hint.js';
import { Retention, type RetentionPorts } from '../timers/retention.js';
import { Scheduler, scheduleDeclarations } from '../timers/schedules.js';
import { declaration, type Engine } from './engine.js';
import { setUpObservers } from './observers.js';
import type { Starter } from './starter.js';
import type { Runtime } from './types.js';

const TICK_MS = 250;
/** How long `close` gives aborted code to return. */
const ABORT_GRACE_MS = 200;
/** How long `close` waits for each of its last commits. */
const LAST_COMMIT_MS = 1500;
/** How long `close` waits for what the observers' `setup` returned. */
const TEAR_DOWN_MS = 3000;

export function retentionPorts({
  env,
  deadlines,
  committer,
  reader,
  results,
  watchers,
  streams,
}: Engine): RetentionPorts {
  const onPruned = (): void => {
    results.pruned();
    watchers.poll();
    streams.heads.poll();
  };
  return { env, deadlines, committer, reader, onPruned };
}

/** Boot, upkeep and shutdown. */
export class Lifecycle {
  readonly #engine: Engine;
  readonly #starter: Starter;
  readonly #stops: Cancel[] = [];
  #cancelTick: Cancel | undefined;
  #closing: Promise<void> | undefined;
  #tearDownObservers: (() => Promise<unknown>) | undefined;

  constructor(engine: Engine, starter: Starter) {
    this.#engine = engine;
    this.#starter = starter;
  }

  /** There is no recovery here: the first poll finds dead processes and waiting runs, as every later one does. */
  async boot(runtime: Runtime): Promise<void> {
    const engine = this.#engine;
    const { settings, env, committer, platform } = engine;
    const { worker, limits, catalog, retentionMs, observers } = settings;
    const timetables = worker ? settings.timetables : [];
    await this.#starter.checkSchedules(settings.timetables);
    const [queues, ...taken] = await Promise.all([
      (worker || limits.length > 0) && committer.request({ ...declaration(worker ? catalog.all : [], worker), limits }),
      ...scheduleDeclarations(timetables, env.now()).map((page) => committer.request(page)),
    ]);
    if (queues) engine.claimer?.glance(queues, env.now());
    this.#stops.push(platform.store.watch((hint) => this.#onHint(hint)));
    this.#tickLater();
    if (worker) this.#stops.push(env.keepAlive());
    // No one can be listening yet.
    const warn: Warn = (warning) => env.defer(() => engine.emitter.warn(warning));
    if (observers.length > 0) this.#tearDownObservers = setUpObservers(observers, runtime, warn);
    // Deferred, so that the caller can add its listeners before any stored run moves or is warned of.
    env.defer(() => {
      if (engine.state !== 'open') return;
      platform.warnTo?.(engine.emitter.warn);
      if (worker) void engine.poller.poll();
      if (retentionMs !== undefined) engine.retention = new Retention(retentionMs, retentionPorts(engine));
      if (worker) engine.scheduler = new Scheduler(timetables, this.#starter.schedulePorts);
      engine.scheduler?.onDeclared(taken.flat());
    });
  }

  close(graceMs: number): Promise<void> {
    this.#closing ??= this.#close(graceMs);
    return this.#closing;
  }

  #poll(): void {
    const { settings, holds, poller } = this.#engine;
    if (settings.worker || holds.size > 0) void poller.poll();
  }

  #onHint({ needsPoll, notified } = ANY_NEWS): void {
    const { results, watchers, streams, retention, poller } = this.#engine;
    results.poll();
    watchers.poll();
    streams.heads.poll();
    retention?.poke();
    poller.hear(notified);
    if (needsPoll) this.#poll();
  }

  #tickLater(): void {
    const { env, settings, platform, committer, lease, deadlines } = this.#engine;
    this.#cancelTick = env.upkeep.after(Math.min(platform.tickMs ?? TICK_MS, settings.leaseMs / 8), () => {
      this.#tickLater();
      if (committer.commits > 0) lease.tick();
      deadlines.followClock();
      this.#poll();
    });
  }

  /** A body that is finishing may be among those who wait for a limit, so they are turned away only after the bodies. */
  async #drain(): Promise<void> {
    const { registry, holds, holding } = this.#engine;
    if (!registry.isExecuting) holds.rejectWaiters();
    await registry.drain();
    holds.rejectWaiters();
    while (holding.size > 0) await Promise.allSettled(holding);
  }

  async #close(graceMs: number): Promise<void> {
    const engine = this.#engine;
    const { env, registry, holds, holding, committer } = engine;
    this.#stops.push(env.keepAlive());
    engine.state = 'draining';
    engine.claimer?.stop();
    engine.retention?.stop();
    engine.sweeper.stop();
    engine.scheduler?.stop();
    await within(env, graceMs, this.#drain());

    engine.state = 'closing';
    holds.rejectWaiters();
    registry.tellAll({ type: 'interrupt', reason: closed() });
    holds.doubt(closed());
    const quiet = [...engine.stragglers].map((straggler) => new Promise<void>((done) => straggler.whenQuiet(done)));
    if (quiet.length + holding.size > 0) await within(env, ABORT_GRACE_MS, Promise.allSettled([...quiet, ...holding]));
    if (holding.size === 0) holds.releaseAll();
    engine.poller.stop();
    engine.commandWatch.stop();
    engine.lease.stop();
    this.#cancelTick?.();
    await within(env, LAST_COMMIT_MS, committer.idle());
    if (committer.commits > 0) {
      committer.send({ kind: 'leave', lingers: engine.stragglers.size + holding.size > 0 });
      await within(env, LAST_COMMIT_MS, committer.idle());
    }
    // After the last commits, so that observers hear of those, and a slow one keeps no run from the next worker.
    if (this.#tearDownObservers) await within(env, TEAR_DOWN_MS, this.#tearDownObservers());
    await this.#release();
    await Promise.all(Array.from(engine.dependents, (each) => each.close()));
  }

  async #release(): Promise<void> {
    const engine = this.#engine;
    const { env, platform } = engine;
    engine.state = 'closed';
    engine.committer.close();
    engine.registry.tellAll({ type: 'lost', reason: closed() });
    engine.results.close();
    engine.watchers.close();
    engine.streams.close();
    engine.deadlines.close();
    engine.reader.close();
    await within(env, LAST_COMMIT_MS, platform.store.close());
    platform.liveness.close();
    for (const stop of this.#stops) stop();
  }
}
