// What the routes answer. It imports nothing, so that the front end can share it without Node's types.

type RunStatus = 'pending' | 'running' | 'waiting' | 'succeeded' | 'failed' | 'cancelled';
export type Status = RunStatus | 'skipped' | 'upstream-failed';
export type Counts = Partial<Record<Status, number>>;

export type Tags = Readonly<Record<string, string>>;

/** On SQLite a count blocks the event loop, for a few milliseconds at this size. */
export const COUNT_LIMIT = 100_000;
/** Of workflows and of workers. */
export const MAX_ROWS = 500;
/** A search looks at so many runs for one page. */
export const SEARCH_LIMIT = 25_000;
export const MAX_PROBLEM_LENGTH = 300;
/** Of a run's ancestors, and of its retries in each direction. */
export const MAX_RELATIVES = 20;
/** So many of a stream's latest events are given. */
export const STREAM_WINDOW = 5000;

export interface Overview {
  app: string;
  readOnly: boolean;
  counts: Counts;
  /** Counting stops here: a count this large means "at least". */
  countLimit: number;
  workflows: string[];
  workers: number;
  /** Runs that no live worker has a definition for. */
  unserved: number;
}

export interface Pulse {
  now: number;
  /** When `pawl ui` last opened a database file that had taken the place of its own. */
  reopenedAt?: number;
}

export interface HealthReport {
  workers: number;
  backlog: number;
  backlogAgeMs: number;
  unserved: number;
  /** Those of `workers` whose process lives, but whose heartbeat has stopped. */
  silent: number;
  /** Unended runs that no live worker has or can take. */
  stranded: number;
}

export interface Endings {
  since: number;
  bucketMs: number;
  buckets: Counts[];
  /** Counting stopped here: runs that ended earlier are left out. */
  countedFrom?: number;
}

/** Who holds a limit, or waits for it. */
export interface Claimant {
  slots: number;
  runId?: string;
  step?: string;
  index?: number;
  host?: string;
  pid?: number;
}

/** `more` is how many needs or holders are left out. */
export type Wait =
  | { kind: 'needs'; needs: string[]; more?: number }
  | { kind: 'worker' }
  | { kind: 'limit'; limits: string[]; holders: Claimant[]; more?: number; states?: LimitLine[] }
  | { kind: 'timer'; until: number; name?: string }
  | { kind: 'message'; name: string; names?: string[]; until?: number }
  | { kind: 'child'; name: string; runId: string }
  | { kind: 'run'; runId: string }
  | { kind: 'definition'; workflow: string; version: number; differs?: string[]; types?: string[] };

export interface RunLine {
  id: string;
  workflow: string;
  version: number;
  status: RunStatus;
  /** The beginning of its error's message. */
  problem?: string;
  /** Its ending is decided, and it has not ended yet. */
  cleaningUp?: true;
  tags?: Tags;
  parent?: string;
  retryOf?: string;
  retriedAs?: string;
  createdAt: number;
  startedAt?: number;
  endedAt?: number;
}

export interface RunPage {
  runs: RunLine[];
  cursor?: string;
  /** A search gave up before it had filled the page, and `cursor` goes on with it. */
  isCut?: boolean;
  /** Runs that were created before this have not been searched. */
  searchedTo?: number;
}

export interface RunCounts {
  counts: Counts;
  /** The statuses whose counting stopped early. */
  atLeast: RunStatus[];
}

export type Relative = Pick<RunLine, 'id' | 'workflow' | 'status'>;

/** One line of the answer to an action on many runs. */
export interface BulkProgress {
  phase: 'finding' | 'acting' | 'finished';
  /** Later runs are left alone. */
  asOf: number;
  matched: number;
  done: number;
  /** Of those retried, how many are retries themselves. */
  again: number;
  skipped: number;
  unchanged: number;
  refused: number;
  left: number;
  reasons: { id: string; message: string }[];
}

export interface StepLine {
  name: string;
  kind: 'step' | 'map' | 'any' | 'quorum' | 'undo' | 'finally';
  needs: string[];
  /** For an undo: its step or map. */
  undoes?: string;
  index?: number;
  status: Status;
  attempts: number;
  items?: Counts;
  startedAt?: number;
  endedAt?: number;
  waitingFor?: Wait;
  /** The beginning of its error's message. */
  problem?: string;
}

/** A user's values as JSON. One that is too large is a `Clipped`. */
export interface Values {
  input?: unknown;
  output?: unknown;
  error?: unknown;
  meta?: unknown;
  progress?: unknown;
}

export interface Clipped {
  $clipped: number;
  beginning: string;
}

export interface RunDetail extends RunLine, Values {
  /** It executes elsewhere, so it cannot be cancelled, retried or sent to. */
  reported: boolean;
  failedStep?: string;
  /** What was decided, for a run that has clean-up. `problem` is the beginning of its error's message. */
  ending?: { status: 'succeeded' | 'failed' | 'cancelled'; problem?: string };
  /** It is a retry that only finishes the undoing of an earlier run. */
  onlyFinishesUndoing?: true;
  /** It has ended, and a retry would only finish its undoing. */
  undoingUnfinished?: true;
  waitingFor?: Wait;
  /** When it times out. */
  deadline?: number;
  hasStream?: true;
  /** Outermost first. */
  ancestors?: Relative[];
  /** Oldest first, with the run itself among them. */
  retries?: Relative[];
  steps: StepLine[];
  stepCount: number;
  children: Relative[];
  hasMoreChildren: boolean;
}

export interface Call {
  name: string;
  kind: 'checkpoint' | 'sleep' | 'receive' | 'child';
  status: 'open' | 'succeeded' | 'failed' | 'expired';
  failures: number;
  wakeAt?: number;
  child?: string;
  /** Its output, or its error. */
  value?: unknown;
}

export interface Failure {
  attempt: number;
  at: number;
  error: unknown;
}

export interface StepDetail extends StepLine, Values {
  failures?: Failure[];
  calls: Call[];
  hasEarlierCalls: boolean;
}

/** The cursors of the next page, the one before and the last, where there are such. */
export interface Cursors {
  cursor?: string;
  previous?: string;
  last?: string;
}

export interface CallLine extends Pick<Values, 'output' | 'error'> {
  /** The cursor of a page that begins with it is one less. */
  seq: number;
  name: string;
  turn: number;
  kind: Call['kind'];
  status: 'running' | 'waiting' | 'succeeded' | 'failed' | 'expired' | 'cancelled';
  failures?: Failure[];
  wakeAt?: number;
  runId?: string;
}

export interface CallPage extends Cursors {
  calls: CallLine[];
}

export interface MessageLine {
  id: string;
  name: string;
  sentAt: number;
  /** A `kept` one waits for the run's retry. */
  status: 'read' | 'unread' | 'kept';
  /** Once it has been read, only the call that received it has this. */
  payload?: unknown;
  reader?: string;
  expiresAt?: number;
}

export interface MessagePage {
  messages: MessageLine[];
  cursor?: string;
  hasMoreKept?: boolean;
}

/** A receive that waits. */
export interface Receiver {
  step: string;
  index?: number;
  names: string[];
}

export interface Receivers {
  receivers: Receiver[];
  hasMore: boolean;
}

export type StreamLine =
  | { type: 'chunk'; offset: number; source: string; step: string; index?: number; chunk: unknown }
  | { type: 'reset'; offset: number; source: string };

export interface StreamTail {
  /** The events are those behind this offset, which is later than was asked for if some are left out. */
  after: number;
  upTo: number;
  events: StreamLine[];
  hasMore: boolean;
  hasEnded: boolean;
}

export interface ItemPage {
  items: StepLine[];
  cursor?: string;
}

export interface Rule {
  max?: number;
  rate?: { count: number; per: number };
}

/** The names that follow a pattern, and are held or waited for. */
export interface PatternUse {
  inUse: number;
  full: number;
  waiting: number;
  busiest: Pick<LimitLine, 'name' | 'used' | 'waiting'>[];
}

export interface LimitLine extends Rule {
  name: string;
  used: number;
  waiting: number;
  /** The pattern whose rule it has. */
  follows?: string;
  names?: PatternUse;
  /** Its rule was set by hand, in place of this declared one. */
  overrides?: Rule | 'nothing';
}

export interface LimitList {
  limits: LimitLine[];
  total: number;
}

export interface LimitDetail extends LimitLine, Cursors {
  holders: Claimant[];
  holderCount: number;
  waiters: Claimant[];
}

export interface WorkerLine {
  id: number;
  host: string;
  pid: number;
  startedAt: number;
  seenAt: number;
  /** Its last heartbeat is older than its lease. */
  silent: boolean;
  runs: number;
  workflows: { workflow: string; version: number }[];
}

/** Counting one queue stops here, and the count then means "at least". */
export const UNSERVED_COUNT_LIMIT = 10_000;

interface UnservedLine {
  workflow: string;
  version: number;
  /** These runs have executed, so they need the very steps that they began with. */
  started: boolean;
  count: number;
  /** One of them. */
  runId: string;
}

/** Runs that a dead or silent worker still has, or that wait in a queue which no live worker serves. */
export type StrandedGroup = { count: number; runIds: string[] } & (
  | { kind: 'held' }
  | ({ kind: 'unserved'; types: string[] } & Pick<UnservedLine, 'workflow' | 'version' | 'started'>)
);

export interface Fleet {
  workers: WorkerLine[];
  unserved: UnservedLine[];
  stranded?: StrandedGroup[];
}

export interface ScheduleLine {
  id: string;
  workflow: string;
  cron: string;
  timezone: string;
  /** The first tick that has not fired. It is in the past while no worker runs the schedule. */
  nextAt?: number;
  paused?: boolean;
  lastRun?: string;
  /** It was set at run time, and not declared in code. */
  stored?: boolean;
  trouble?: 'undeclared' | 'no-worker' | 'unknown-workflow' | 'catching-up' | 'overdue';
  /** It fires nothing until its last run has ended. */
  isBlocked?: boolean;
}

/** Schedules are counted no further. */
export const SCHEDULE_COUNT_LIMIT = 100_000;

export interface ScheduleList {
  schedules: ScheduleLine[];
  total: number;
  /** More begin with the prefix, and were not counted. */
  hasMore?: boolean;
}

export interface Problem {
  error: { code: string; message: string };
}
