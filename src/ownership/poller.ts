import type { ValueTypes } from '../base/codec/value-types.js';
import { groupBy } from '../base/collections.js';
import type { Cancel, Env } from '../base/env.js';
import { PawlError, quote, type Warn } from '../base/errors.js';
import type { Committer } from '../commit/committer.js';
import type { Reader } from '../commit/reader.js';
import type { Catalog } from '../definition/catalog.js';
import { describeDifference, differingNodes } from '../definition/graph.js';
import { splitQueue } from '../definition/queues.js';
import type { Poll, Stranded } from '../store/queries/upkeep.js';
import type { Chore } from './chore.js';
import type { Claimer } from './claimer.js';
import type { CommandWatch } from './command-watch.js';
import type { Reaper } from './reaper.js';
import { Upgrader, type UpgraderPorts } from './upgrader.js';

export interface PollerPorts extends UpgraderPorts {
  readonly env: Env;
  readonly process: number;
  readonly reader: Reader;
  readonly committer: Committer;
  readonly reaper: Reaper;
  readonly sweeper: Chore;
  readonly commandWatch: CommandWatch;
  readonly keptExpiry: { expect(at: number | null): void };
  reviewSchedules(found: Poll['schedules']): void;
  /** Left out by a process that is not a worker. */
  readonly claimer: Claimer | undefined;
  readonly catalog: Catalog;
  readonly types: ValueTypes;
  readonly warn: Warn;
}

function strandedWarning({ id, workflow, version, startedAt }: Stranded, difference: string | undefined): PawlError {
  const shape = startedAt === null ? '' : ' with the steps and edges that the run began with';
  const problem = `Run ${quote(id)} waits for a definition: no live worker has workflow ${quote(workflow)}, version ${version}${shape}.`;
  const remedy =
    'Start a worker with that definition (give changed ones a new version), or cancel the run and retry it on the newest.';
  return new PawlError(
    'NOT_FOUND',
    [problem, difference, remedy, 'Other runs like it wait too.'].filter(Boolean).join(' '),
  );
}

function typesWarning({ id, workflow }: Stranded, types: readonly string[]): PawlError {
  const problem = `Run ${quote(id)} of workflow ${quote(workflow)} waits for a definition: it holds values of type ${types.map(quote).join(' and ')}.`;
  return new PawlError('NOT_FOUND', `${problem} Add that to this worker's "types". Other runs like it wait too.`);
}

/** Looks at what other processes have done, and sets off whatever this one must do about it. */
export class Poller {
  readonly #ports: PollerPorts;
  readonly #upgrader: Upgrader;
  #reading: Promise<void> | undefined;
  #tryingSince: number | undefined;
  #isDueAgain = false;
  #isAttending = false;
  #isStopped = false;
  #warnedQueues = new Set<string>();
  #rateTimer: { at: number; cancel: Cancel } | undefined;

  constructor(ports: PollerPorts) {
    this.#ports = ports;
    this.#upgrader = new Upgrader(ports);
  }

  poll(): Promise<void> {
    this.#isDueAgain = true;
    this.#reading ??= this.#read();
    return this.#reading;
  }

  /** A process that a hint says has notices collects them without asking first. */
  hear(notified: readonly number[]): void {
    if (!this.#isStopped && notified.includes(this.#ports.process)) this.#attend();
  }

  /** Waiters for a rate do not poll: one timer for the whole process runs the next grant. */
  expectRate(dueMs: number | null): void {
    if (dueMs === null || this.#isStopped) return;
    const { env } = this.#ports;
    const at = env.elapsed() + dueMs;
    if (this.#rateTimer && this.#rateTimer.at <= at) return;
    this.#rateTimer?.cancel();
    const cancel = env.after(dueMs, () => {
      this.#rateTimer = undefined;
      this.#ports.committer.send({ kind: 'replenish' });
    });
    this.#rateTimer = { at, cancel };
  }

  stop(): void {
    this.#isStopped = true;
    this.#upgrader.stop();
    this.#rateTimer?.cancel();
  }

  async #read(): Promise<void> {
    const { env, reader, process } = this.#ports;
    do {
      this.#isDueAgain = false;
      this.#tryingSince ??= env.upkeep.elapsed();
      // A failed read needs no handling of its own: the next tick reads again.
      const poll = await reader.read('poll', { process, now: env.now() }).catch(() => undefined);
      if (!poll || this.#isStopped) continue;
      this.#act(poll, this.#tryingSince);
      this.#tryingSince = undefined;
    } while (this.#isDueAgain && !this.#isStopped);
    this.#reading = undefined;
  }

  #act(
    { processes, hasNotices, hasSweeps, hasCommands, keptUntil, schedules, queues, stranded, rateDueMs }: Poll,
    readAt: number,
  ): void {
    const { reaper, claimer, catalog } = this.#ports;
    const mine = catalog.queues;
    reaper.review(processes, readAt);
    if (hasNotices) this.#attend();
    this.expectRate(rateDueMs);
    if (hasCommands) this.#ports.commandWatch.poke();
    if (!claimer) return;
    this.#ports.keptExpiry.expect(keptUntil);
    this.#ports.reviewSchedules(schedules);
    if (hasSweeps) this.#ports.sweeper.poke();
    this.#serveTyped(queues);
    claimer.survey(queues.filter(({ queue }) => mine.has(queue)));
    const foreign = groupBy(
      stranded.filter(({ queue }) => !mine.has(queue)),
      ({ queue }) => mine.has(splitQueue(queue).base),
    );
    // Those that lack only a value type are not for an upgrade to move.
    const unserved = [...(foreign.get(true) ?? []), ...this.#upgrader.review(foreign.get(false) ?? [])];
    for (const run of unserved) if (!this.#warnedQueues.has(run.queue)) void this.#warnOf(run);
    this.#warnedQueues = new Set(unserved.map(({ queue }) => queue));
  }

  /** Runs in which another worker has met a value type that it lacks. */
  #serveTyped(queues: Poll['queues']): void {
    const { catalog, types, committer } = this.#ports;
    if (types.length === 0) return;
    const typedQueues = queues.flatMap(({ queue }) =>
      !catalog.queues.has(queue) && catalog.addTyped(queue, types) ? [queue] : [],
    );
    if (typedQueues.length > 0)
      committer.send({ kind: 'declare', definitions: [], serves: false, limits: [], typedQueues });
  }

  /** Compares the run's shape with this worker's definition of its version, or else with the newest. */
  async #warnOf(run: Stranded): Promise<void> {
    const { reader, catalog, types, warn } = this.#ports;
    const { base, types: needed } = splitQueue(run.queue);
    if (catalog.queues.has(base))
      return warn(
        typesWarning(
          run,
          needed.filter((name) => types.every((type) => type.name !== name)),
        ),
      );
    const versions = catalog.named(run.workflow).sort((a, b) => b.version - a.version);
    const mine = versions.find(({ version }) => version === run.version) ?? versions[0];
    const nodes = mine && (await reader.read('nodes', run.shape).catch(() => undefined));
    const isWorthSaying =
      mine && nodes && (mine.version === run.version || differingNodes(nodes, mine.describeNodes()).length > 0);
    const difference = isWorthSaying
      ? `This worker has version ${mine.version}. ${describeDifference(nodes, mine.describeNodes())}`
      : undefined;
    warn(strandedWarning(run, difference));
  }

  #attend(): void {
    if (this.#isAttending) return;
    this.#isAttending = true;
    const seal = () => {
      this.#isAttending = false;
      return { kind: 'attend' } as const;
    };
    this.#ports.committer.submit<'attend'>({ seal, done: () => {}, failed: () => {} });
  }
}
