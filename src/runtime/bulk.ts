import { setImmediate, setTimeout } from 'node:timers/promises';
import { invalid, PawlError } from '../base/errors.js';
import { isFinal, RUN_STATUSES, type RunStatus } from '../base/status.js';
import type { RetryRequest } from '../store/rows.js';
import { toRetryRequest, toStatuses } from './arguments.js';
import { lineageTest, matches } from './bulk-ancestors.js';
import { hasNothingToRedo, wasMadeBy } from './bulk-partial.js';
import { Spool } from './bulk-spool.js';
import type { RunSummary } from './info.js';
import type { ListOptions, Run, RunRetryOptions, Runtime } from './types.js';

// Cancels or retries all the runs that match a filter, for the command and the dashboard.

const PAGE = 1_000;
/** They share a commit, which live work has to wait for. */
const AT_ONCE = 100;
/** Writers do not queue for SQLite's lock, but try again, so it must often be free. */
const REST_PER_WRITE = 0.5;
const MAX_REST_MS = 100;
const MAX_REASONS = 5;
/** These are about one run. Any other error would meet the next run too. */
const REFUSALS: readonly string[] = ['CONFLICT', 'NOT_FOUND', 'INVALID_ARGUMENT'];

export type BulkFilter = Omit<ListOptions, 'limit' | 'cursor'>;

export type BulkAction =
  | { kind: 'cancel'; reason?: string | undefined; force?: boolean | undefined }
  | ({
      kind: 'retry';
      /** Also takes the runs that a retry with the same `from` and `failedItems` made. */
      again?: boolean | undefined;
    } & Omit<RunRetryOptions, 'id'>);

export interface BulkCounts {
  /** While it is `finding`, nothing has been changed and `matched` still grows. */
  phase: 'finding' | 'acting' | 'finished';
  /** Of the runs that the action applies to: unended ones for a cancel, failed and cancelled ones for a plain retry. */
  matched: number;
  /** Cancelled or retried by this call. In a dry run, those that it would ask. */
  done: number;
  /** Of those retried, how many are retries themselves. */
  again: number;
  /** Not retried, since an ancestor matches too. */
  skipped: number;
  /** Had a retry already, or would needlessly repeat work; or had ended or begun to, as with a cancelled parent. */
  unchanged: number;
  refused: number;
  /** Not reached yet. */
  left: number;
  /** The first few refusals. */
  reasons: { id: string; message: string }[];
}

const giveWay = (ms: number): Promise<void> => (ms > 0 ? setTimeout(ms) : setImmediate());

export interface BulkOptions {
  dryRun?: boolean | undefined;
  /** Narrows the filter, or stands for one, by a test that no index could answer. */
  where?: ((id: string) => boolean) | undefined;
  /** Stops it once the writes under way have settled. It then resolves, with a `phase` other than `finished`. */
  signal?: AbortSignal | undefined;
  onProgress?: ((counts: BulkCounts) => void) | undefined;
  /** Lets other work go on for that long, or for one turn. The simulator has its own. */
  giveWay?: typeof giveWay | undefined;
}

type Match = [id: string, parent: string | null, isRetried: boolean, isRetry: boolean];
type Verdict = 'done' | 'skipped' | 'unchanged';

const toMatch = (run: RunSummary): Match => [
  run.id,
  run.parent ?? null,
  run.retriedAs !== undefined,
  run.retryOf !== undefined,
];

export function isEmptyFilter({ tags = {}, ...others }: BulkFilter): boolean {
  return Object.keys(tags).length === 0 && Object.values(others).every((value) => value === undefined);
}

const requestOf = (action: BulkAction): RetryRequest | undefined =>
  action.kind === 'retry' ? toRetryRequest(action.from, action.failedItems) : undefined;

function appliesTo(action: BulkAction, status: RunStatus): boolean {
  if (action.kind === 'cancel') return !isFinal(status);
  return status === 'succeeded' ? requestOf(action) !== undefined : isFinal(status);
}

async function apply(action: BulkAction, run: Run): Promise<boolean> {
  if (action.kind === 'cancel') return run.cancel(action.reason, { force: action.force ?? false });
  const { kind, again, ...options } = action;
  return (await run.retry(options)).created;
}

class Bulk {
  readonly #runtime: Runtime;
  readonly #action: BulkAction;
  readonly #filter: BulkFilter & { status: RunStatus[] };
  readonly #options: BulkOptions;
  readonly #giveWay: typeof giveWay;
  readonly #hasMatchingLineage: (id: string) => Promise<boolean>;
  readonly #matches = new Spool<Match[]>();
  readonly #counts: Omit<BulkCounts, 'left'> = {
    phase: 'finding',
    matched: 0,
    done: 0,
    again: 0,
    skipped: 0,
    unchanged: 0,
    refused: 0,
    reasons: [],
  };
  /** Of the matches. An ancestor that has ended later was not among them. */
  #lastEndedAt = 0;

  constructor(runtime: Runtime, action: BulkAction, filter: BulkFilter, options: BulkOptions) {
    const status = toStatuses(filter.status, RUN_STATUSES).filter((each) => appliesTo(action, each));
    this.#runtime = runtime;
    this.#action = action;
    this.#filter = { ...filter, status };
    this.#options = options;
    this.#giveWay = options.giveWay ?? giveWay;
    this.#hasMatchingLineage = lineageTest(runtime, (run) => this.#wasFound(run));
  }

  async run(): Promise<BulkCounts> {
    try {
      if (await this.#find()) await this.#actOnMatches();
      return this.#snapshot();
    } finally {
      await this.#matches.close();
    }
  }

  #wasFound(run: RunSummary): boolean {
    const { id, endedAt = 0 } = run;
    return endedAt <= this.#lastEndedAt && matches(run, this.#filter) && (this.#options.where?.(id) ?? true);
  }

  #snapshot(): BulkCounts {
    const { matched, done, skipped, unchanged, refused, reasons } = this.#counts;
    return { ...this.#counts, left: matched - done - skipped - unchanged - refused, reasons: [...reasons] };
  }

  /** SQLite answers without a turn of the event loop, which signals and other work need. */
  async #mayGoOn(): Promise<boolean> {
    await this.#giveWay(0);
    return !this.#options.signal?.aborted;
  }

  /** All are found before any is changed, so that what the action causes is never a match. */
  async #find(): Promise<boolean> {
    let cursor: string | undefined;
    do {
      if (!(await this.#mayGoOn())) return false;
      const page = await this.#runtime.list({ ...this.#filter, limit: PAGE, cursor });
      const runs = page.runs.filter(({ id }) => this.#options.where?.(id) ?? true);
      if (runs.length > 0) await this.#matches.push(runs.map(toMatch));
      this.#lastEndedAt = Math.max(this.#lastEndedAt, ...runs.map(({ endedAt = 0 }) => endedAt));
      this.#counts.matched += runs.length;
      this.#options.onProgress?.(this.#snapshot());
      cursor = page.cursor;
    } while (cursor !== undefined);
    return true;
  }

  /** Oldest first: a parent whose child was cancelled before it would fail, and retries keep their order. */
  async #actOnMatches(): Promise<void> {
    this.#counts.phase = 'acting';
    for (let page = await this.#matches.pop(); page; page = await this.#matches.pop()) {
      while (page.length > 0) {
        if (!(await this.#mayGoOn())) return;
        await this.#actOn(page.splice(-AT_ONCE).reverse());
      }
    }
    this.#counts.phase = 'finished';
  }

  async #actOn(batch: readonly Match[]): Promise<void> {
    const asked: Match[] = [];
    for (const match of batch) {
      const verdict = await this.#withoutAsking(match);
      if (verdict) this.#count(match, verdict);
      else asked.push(match);
    }
    const began = performance.now();
    const outcomes = await Promise.allSettled(asked.map((match) => this.#ask(match)));
    this.#options.onProgress?.(this.#snapshot());
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    if (asked.length > 0) await this.#giveWay(Math.min((performance.now() - began) * REST_PER_WRITE, MAX_REST_MS));
  }

  #count([, , , isRetry]: Match, verdict: Verdict): void {
    this.#counts[verdict]++;
    if (verdict === 'done' && isRetry && this.#action.kind === 'retry') this.#counts.again++;
  }

  async #withoutAsking([id, parent, isRetried, isRetry]: Match): Promise<Verdict | undefined> {
    const [runtime, action] = [this.#runtime, this.#action];
    if (action.kind === 'retry') {
      if (parent !== null && (await this.#hasMatchingLineage(parent))) return 'skipped';
      if (isRetried) return 'unchanged';
      const request = requestOf(action);
      if (request && isRetry && !action.again && (await wasMadeBy(runtime, id, request))) return 'unchanged';
      if (request && (await hasNothingToRedo(runtime, id, request))) return 'unchanged';
    }
    return this.#options.dryRun ? 'done' : undefined;
  }

  async #ask(match: Match): Promise<void> {
    const [id] = match;
    const counts = this.#counts;
    try {
      const isDone = await apply(this.#action, this.#runtime.get(id));
      this.#count(match, isDone ? 'done' : 'unchanged');
    } catch (error) {
      if (!(error instanceof PawlError && REFUSALS.includes(error.code))) throw error;
      counts.refused++;
      if (counts.reasons.length < MAX_REASONS) counts.reasons.push({ id, message: error.message });
    }
  }
}

/** If the store fails, it rejects, and the last progress tells how far it came. A repeat gives no run a second successor. */
export async function actOnAll(
  runtime: Runtime,
  action: BulkAction,
  filter: BulkFilter,
  options: BulkOptions = {},
): Promise<BulkCounts> {
  if (isEmptyFilter(filter) && !options.where) throw invalid(`Give a filter, to say which runs to ${action.kind}.`);
  return new Bulk(runtime, action, filter, options).run();
}
