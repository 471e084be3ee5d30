import type { Bounds } from '../../base/bounds.js';
import { earliest } from '../../base/collections.js';
import type { Batch, News, Operation, OperationKind, OutcomeOf } from '../contract.js';
import type { Hint } from '../hint.js';
import { NO_RUN, type ProcessRow, READY } from '../rows.js';
import { command, type Work } from '../sql.js';
import { OWNER, READY_SINCE } from '../tables.js';
import type { WriteAccess } from './access.js';
import { LimitBook } from './limits/limit-book.js';
import { Locks } from './locks.js';

/** Applies all of a batch's operations of one kind, and gives an outcome for each (or none, if they have none). */
export type Apply<Kind extends OperationKind> = (
  transaction: Transaction,
  operations: readonly Operation<Kind>[],
) => Work<OutcomeOf<Kind> extends undefined ? void : OutcomeOf<Kind>[]>;

/** A notice's `since` when there is no new message to read. */
export const NO_MESSAGES = Number.MAX_SAFE_INTEGER;

const upsertNotices = command<{ process: number; run: number; since: number }>(`
  INSERT INTO pawl_notice (process, run, since) VALUES (#process, #run, #since)
  ON CONFLICT (process, run) DO UPDATE SET since = excluded.since WHERE excluded.since < pawl_notice.since`);

const markReady = command<{ key: number; now: number }>(
  `UPDATE pawl_run SET wake_at = 0, ${READY_SINCE} WHERE key = #key AND ${OWNER} = 0 AND queue IS NOT NULL`,
);

/** What the statement that records a batch has found out on its way. */
export interface Admission {
  /** Another process had taken this one for dead. */
  readonly expelled: boolean;
  /** Null if no command waits. */
  readonly command: number | null;
  readonly keptUntil: number | null;
}

export interface Addressee {
  readonly key: number;
  readonly owner: number | null;
  readonly since: number;
}

/** What the operations of one batch share. */
export class Transaction {
  readonly process: number;
  readonly now: number;
  readonly bounds: Bounds;
  readonly isAlive: (process: ProcessRow) => boolean;
  readonly news: News;
  readonly locks: Locks;
  /** Whether this process may have notices to collect. */
  hasNotices = false;

  /** Whether the app may have kept messages. */
  hasKept = false;
  /** Whether there are commands to apply first. */
  hasCommands = false;
  /** The other processes that it has left notices. */
  readonly #notified: number[] = [];
  #leavesUnowned = false;
  readonly #localNow: number;
  #limits: LimitBook | undefined;

  constructor(batch: Batch, access: WriteAccess, bounds: Bounds) {
    this.locks = new Locks(access);
    this.isAlive = batch.isAlive ?? (() => true);
    this.bounds = bounds;
    this.process = batch.process.id;
    this.now = batch.now;
    this.news = {
      expelled: false,
      mail: [],
      vanished: [],
      offers: [],
      cancelled: [],
      swept: [],
      warnings: [],
      created: [],
      hasCommands: false,
      keptUntil: null,
      hasSweeps: false,
      wakeAt: null,
      rateDueMs: null,
    };
    this.#localNow = batch.clock?.() ?? batch.now;
  }

  get limits(): LimitBook {
    this.#limits ??= new LimitBook(this.#localNow, this.locks);
    return this.#limits;
  }

  get mayHaveUsedLimits(): boolean {
    return this.#limits !== undefined;
  }

  admit({ expelled, command, keptUntil }: Admission): void {
    this.news.expelled = expelled;
    this.hasCommands = command !== null;
    this.hasKept = keptUntil !== null;
  }

  /** For a transaction beside others, once it is applied. */
  hint({ operations }: Batch): Hint {
    const { createdPriority, hasSweeps, rateDueMs, mail } = this.news;
    // Another worker's claim has passed over any ready run that was locked here.
    const mayHaveHidden =
      operations.some(({ kind }) => kind === 'claim' || kind === 'send') ||
      mail.some(({ owner }) => owner !== this.process);
    const hasWork = this.#leavesUnowned || createdPriority !== undefined || hasSweeps || rateDueMs !== null;
    return { needsPoll: hasWork || mayHaveHidden, notified: this.#notified };
  }

  needsWorkerAt(wakeAt: number | null): void {
    this.#leavesUnowned = true;
    this.news.wakeAt = earliest(this.news.wakeAt, wakeAt);
  }

  keepsUntil(at: number | null): void {
    this.hasKept ||= at !== null;
    this.news.keptUntil = earliest(this.news.keptUntil, at);
  }

  /** Gets each run some attention: a notice to its owner, or else a place in the backlog. */
  *alert(addressees: readonly Addressee[]): Work<void> {
    if (!this.locks.isAlone) {
      yield* this.locks.tryRuns(addressees.filter(({ key }) => key !== NO_RUN));
      // A notice about a process's own holds has no run whose lock would keep two writers apart.
      const holders = addressees.flatMap(({ key, owner }) => (key === NO_RUN ? [`\0notice ${owner}`] : []));
      if (holders.length > 0) this.locks.stopWaiting();
      yield* this.locks.lockNames(holders);
    }
    yield* this.alertLocked(addressees);
  }

  /** For runs whose owners were read under their locks. */
  *alertLocked(addressees: readonly Addressee[]): Work<void> {
    const notices = new Map<string, { process: number; run: number; since: number }>();
    const unowned = new Set<number>();
    for (const { key, owner, since } of addressees) {
      if (owner === null) unowned.add(key);
      else if (!notices.has(`${owner} ${key}`)) notices.set(`${owner} ${key}`, { process: owner, run: key, since });
      if (owner === this.process) this.hasNotices = true;
    }
    for (const { process } of notices.values()) if (process !== this.process) this.#notified.push(process);
    this.#leavesUnowned ||= unowned.size > 0;
    yield* upsertNotices([...notices.values()]);
    yield* markReady(
      [...unowned].map((key) => ({ key, now: this.now })),
      () => this.needsWorkerAt(READY),
    );
  }
}
