import type { Encoded } from '../base/codec/format.js';
import { compareText, earliest } from '../base/collections.js';
import { isFinal, type StepStatus } from '../base/status.js';

/** One checked record. */
export interface Report {
  readonly runId: string;
  readonly workflow: string;
  readonly step: string | null;
  /** -1 without an index. */
  readonly item: number;
  readonly status: StepStatus;
  readonly at: number;
  /** False when `at` is only the time of arrival. Such a record wins a tie, because it came later. */
  readonly isTimed: boolean;
  readonly input: Encoded | null;
  readonly output: Encoded | null;
  readonly error: Encoded | null;
  readonly meta: readonly (readonly [key: string, value: Encoded])[];
}

/** What merging must remember besides the visible fields. */
export interface ReportMarks {
  /** When the present unended status was sent; null when it is only implied by a step. */
  readonly at: number | null;
  /** Sorted by key. */
  readonly meta: readonly (readonly [key: string, value: Encoded, at: number])[];
}

type Meta = ReportMarks['meta'];

export const MAX_META_KEYS = 10_000;
export const MAX_META_MIB = 16;

/** A reported run or step. */
export interface Reported {
  readonly status: StepStatus;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly input: Encoded | null;
  readonly output: Encoded | null;
  readonly error: Encoded | null;
  readonly marks: ReportMarks;
}

export interface Merged {
  readonly state: Reported;
  /** Whether this record set the status. */
  readonly applied: boolean;
}

/** Other languages send null for an input that they leave out, so it gives way to any other. */
const NULL: Encoded = 'null';

const NOTHING: Reported = {
  status: 'pending',
  startedAt: null,
  endedAt: null,
  input: null,
  output: null,
  error: null,
  marks: { at: null, meta: [] },
};

/** Where `key` is, or belongs. */
function positionOf(meta: Meta, key: string): number {
  let [low, high] = [0, meta.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compareText((meta[middle] as Meta[number])[0], key) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function mergeMeta(stored: Meta, report: Report): Meta {
  if (report.meta.length === 0) return stored;
  const merged = stored.slice();
  for (const [key, value] of report.meta) {
    const position = positionOf(merged, key);
    const old = merged[position]?.[0] === key ? merged[position] : undefined;
    const [, oldValue = '', oldAt = -Infinity] = old ?? [];
    const winsTie = !report.isTimed || value > oldValue;
    if (report.at > oldAt || (report.at === oldAt && winsTie))
      merged.splice(position, old ? 1 : 0, [key, value, report.at]);
  }
  return merged;
}

/** Whether these records, all about one run or step, would take its `meta` beyond what one may gather. */
export function overfillsMeta(stored: Reported | undefined, reports: readonly Report[]): boolean {
  let { meta } = (stored ?? NOTHING).marks;
  for (const report of reports) {
    meta = mergeMeta(meta, report);
    if (meta.length > MAX_META_KEYS) return true;
  }
  return meta.reduce((sum, [key, value]) => sum + Buffer.byteLength(key + value), 0) > MAX_META_MIB * 1024 * 1024;
}

function supersedes(report: Report, stored: Reported): boolean {
  if (isFinal(stored.status)) return false;
  if (report.status === 'pending') return stored.status === 'pending';
  if (isFinal(report.status) || stored.status === 'pending' || stored.marks.at === null) return true;
  // On a tie, waiting wins: work that starts and waits within one millisecond ends up waiting.
  const winsTie = !report.isTimed || report.status === 'waiting';
  return report.at > stored.marks.at || (report.at === stored.marks.at && winsTie);
}

/** Commutative and idempotent, for timed records that do not contradict each other. */
export function mergeReport(known: Reported | undefined, report: Report): Merged {
  const stored = known ?? NOTHING;
  const wins = supersedes(report, stored);
  const status = wins ? report.status : stored.status;
  const isActive = report.status === 'running' || report.status === 'waiting';
  const isTheEnd = isFinal(status) && report.status === status;
  const statusAt = !wins ? stored.marks.at : isActive ? report.at : null;
  const wasImplied = isActive && stored.marks.at === null;
  return {
    applied: wins && (known === undefined || status !== stored.status || wasImplied),
    state: {
      status,
      startedAt: isActive ? earliest(stored.startedAt, report.at) : stored.startedAt,
      endedAt: isTheEnd ? earliest(stored.endedAt, report.at) : stored.endedAt,
      input: stored.input === null || stored.input === NULL ? (report.input ?? stored.input) : stored.input,
      output: isTheEnd ? (stored.output ?? report.output) : stored.output,
      error: isTheEnd ? (stored.error ?? report.error) : stored.error,
      marks: { at: statusAt, meta: mergeMeta(stored.marks.meta, report) },
    },
  };
}

/** What a step's record says of its run: that it exists, and that it has begun if the step has. */
export function impliedByStep(run: Reported | undefined, report: Report): Reported {
  const stored = run ?? NOTHING;
  return stored.status === 'pending' && report.status !== 'pending' ? { ...stored, status: 'running' } : stored;
}
