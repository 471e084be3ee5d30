import type { NodeShape } from '../definition/graph.js';
import { SCHEMA_VERSION } from './migrations.js';
import type { CallRow, RunRow, StepRow, TicketRow } from './rows.js';
import { command, counted, fields, guarded, query, type Work } from './sql.js';

// Column lists, and the statements that more than one operation needs.

const RUN_HEAD = `#key $id $workflow #version $status #priority $queue $shape #owner #epoch #inbox #wakeAt #deadline
  #createdAt #startedAt #endedAt #parent #resumes $successor $failedStep $birth $marks $error`;
/** Null in most runs. */
const RARE = '$ending $singleton #behind';

// Added columns lie behind the payloads, which SQLite pages through to reach one that is set. So the head has only rare ones.
export const PLAIN_RUN = fields(`${RUN_HEAD} $output $input #fairness #ancestor`);
export const RUN = fields(`${RUN_HEAD} $output $input #fairness #ancestor ${RARE}`);
export const RUN_WITHOUT_PAYLOADS = fields(`${RUN_HEAD} ${RARE}`);
export const STEP = fields('#run $step #item $status #attempts #startedAt #endedAt $detail $error $output $input');
export const CALL = fields(
  '#run $step #item #seq $name #turn $kind $status #failures #wakeAt #position #passed $child $value $lastStatus $terms $streamSource',
);
export const MESSAGE = fields('#run #seq $name $id #sentAt $payload');
export const TICKET = fields('#seq $lane $state #run $step #item #call #process #token $claims');
const PROCESS_ROW = fields('#id #batch #worker #leaseMs $host #pid $sign #startedAt #seenAt');
/** A process is stored with the version of the schema that it knows, which tells others what it keeps up to date. */
export const PROCESS = {
  select: PROCESS_ROW.select,
  names: `${PROCESS_ROW.names}, schema_version`,
  values: `${PROCESS_ROW.values}, ${SCHEMA_VERSION}`,
};

/** A column, or a stub in its place if it is longer than `#inline` bytes. Neither database reads it to tell. */
export function stubbed(column: string): string {
  return `CASE WHEN octet_length(${column}) > #inline THEN '#' || octet_length(${column}) ELSE ${column} END AS ${column}`;
}

export const LIGHT_STEP = STEP.select.replace('output, input', `${stubbed('output')}, ${stubbed('input')}`);
export const LIGHT_CALL = CALL.select.replace('value', stubbed('value'));
/** Sets the columns of `VOID_CALL`. */
export const VOID_COLUMNS = fields('$status #failures #wakeAt #position $value').assign;

/**
 * Always true, and the condition of the indexes that lists walk. Without one, Postgres would use them to look up an id
 * by its app alone, whenever its statistics are out of date.
 */
export const LISTED = 'app = {app} AND key <> 0';

/** The owner, or 0. Written so, it keeps a look-up by key off the indexes of owned and of unowned runs. */
export const OWNER = 'coalesce(owner, 0)';

/** For a run that is made ready. One that already is, or is due, has been so since before `#now`. */
export const READY_SINCE = `ready_at = CASE WHEN wake_at = 0 THEN ready_at WHEN wake_at < #now THEN wake_at ELSE #now END`;

export type RunHead = Omit<RunRow, 'input' | 'output' | 'fairness' | 'ancestor'>;

export const runsById = query<RunRow, { id: string }>(
  `SELECT ${RUN.select} FROM pawl_run WHERE app = {app} AND id = $id`,
);

export const runHeadsById = query<RunHead, { id: string }>(
  `SELECT ${RUN_WITHOUT_PAYLOADS.select} FROM pawl_run WHERE app = {app} AND id = $id`,
);

export const runHeadsByKey = query<RunHead, { key: number }>(
  `SELECT ${RUN_WITHOUT_PAYLOADS.select} FROM pawl_run WHERE key = #key`,
);

export const stepsOfRuns = query<StepRow, { key: number }>(`SELECT ${STEP.select} FROM pawl_step WHERE run = #key`);

export const ticketsOfRuns = query<TicketRow, { key: number }>(
  `SELECT ${TICKET.select} FROM pawl_ticket WHERE run = #key AND app = {app}`,
);

/** Guarded twice: a trigger refuses to change a final row, and an older attempt cannot replace a newer one. */
export const writeSteps = guarded<StepRow>(
  `
  INSERT INTO pawl_step (${STEP.names}) VALUES (${STEP.values})
  ON CONFLICT (run, step, item) DO UPDATE SET
    status = excluded.status, attempts = excluded.attempts, started_at = excluded.started_at,
    ended_at = excluded.ended_at, detail = excluded.detail, error = excluded.error, output = excluded.output,
    input = coalesce(excluded.input, pawl_step.input)
  WHERE pawl_step.attempts <= excluded.attempts`,
  'A step was written from an attempt that is over',
);

export const writeCalls = command<CallRow>(`
  INSERT INTO pawl_call (${CALL.names}) VALUES (${CALL.values})
  ON CONFLICT (run, step, item, seq) DO UPDATE SET
    kind = excluded.kind, status = excluded.status, failures = excluded.failures, wake_at = excluded.wake_at,
    position = excluded.position, passed = excluded.passed, child = excluded.child, value = excluded.value,
    last_status = excluded.last_status, terms = excluded.terms, stream_source = excluded.stream_source`);

export const addSweeps = counted<{ run: number; step: string; endedAt: number; error: string | null; force: number }>(`
  INSERT INTO pawl_sweep (app, run, step, swept_to, ended_at, error, force)
  VALUES ({app}, #run, $step, -1, #endedAt, $error, #force)
  ON CONFLICT (app, run, step) DO UPDATE SET force = 1, error = excluded.error WHERE excluded.force = 1`);

const nodesOfShape = query<{ nodes: string }, { shape: string }>(
  'SELECT nodes FROM pawl_definition WHERE app = {app} AND shape = $shape',
);

export function* nodesOf({ shape }: Pick<RunRow, 'shape'>): Work<NodeShape[]> {
  const [definition] = shape === null ? [] : yield* nodesOfShape([{ shape }]);
  return JSON.parse(definition?.nodes ?? '[]') as NodeShape[];
}

/** SQL for the oldest command that an app's transaction has committed and no process has applied, or null. */
export const FIRST_COMMAND = '(SELECT seq FROM pawl_command WHERE app = {app} ORDER BY seq LIMIT 1)';
/** SQL for when the next kept message expires, or null. */
export const KEPT_UNTIL = '(SELECT expires_at FROM pawl_kept WHERE app = {app} ORDER BY expires_at LIMIT 1)';

/** The first waiter of each lane has a reservation. */
export const HAS_WAITERS = 'EXISTS (SELECT 1 FROM pawl_block WHERE app = {app})';

export const nextRateExpiry = query<{ at: number }>(`
  SELECT expires_at AS at FROM pawl_stamp
  WHERE app = {app} AND ${HAS_WAITERS} ORDER BY expires_at LIMIT 1`);

/** Whether a live worker takes runs from the queue that the SQL expression `queue` gives. */
export function isServed(queue: string): string {
  return `EXISTS (
    SELECT 1 FROM pawl_serves s JOIN pawl_process p ON p.id = s.process
    WHERE s.app = {app} AND s.queue = ${queue} AND p.died_at IS NULL AND p.worker = 1)`;
}

/** The runs without an owner in one queue. */
export interface QueueState {
  queue: string;
  /** The highest among those that are ready, if any is. */
  priority: number | null;
  wakeAt: number | null;
  served: number;
}

export const UNOWNED = 'app = {app} AND owner IS NULL AND queue IS NOT NULL';

/** Hops from queue to queue along the index, so its cost does not grow with the backlog. */
export const surveyQueues = query<QueueState>(`
  WITH RECURSIVE q (name) AS (
    SELECT (SELECT queue FROM pawl_run WHERE ${UNOWNED} ORDER BY queue LIMIT 1)
    UNION ALL
    SELECT (SELECT queue FROM pawl_run WHERE ${UNOWNED} AND queue > q.name ORDER BY queue LIMIT 1)
    FROM q WHERE q.name IS NOT NULL)
  SELECT q.name AS queue,
    (SELECT priority FROM pawl_run WHERE ${UNOWNED} AND queue = q.name AND wake_at = 0 ORDER BY priority DESC LIMIT 1)
      AS priority,
    (SELECT wake_at FROM pawl_run WHERE ${UNOWNED} AND queue = q.name AND wake_at > 0 ORDER BY wake_at LIMIT 1)
      AS "wakeAt",
    CASE WHEN ${isServed('q.name')} THEN 1 ELSE 0 END AS served
  FROM q WHERE q.name IS NOT NULL`);

/** Whether process `p` will say when its stragglers have stopped. The first release knows of none. */
const WILL_REPORT = 'p.died_at IS NULL AND p.schema_version > 1';

/** Stragglers that are presumed in a process of the first release, or whose process that release has declared dead. */
export const UNREPORTABLE = `(SELECT app FROM pawl_run WHERE key = pawl_straggler.run) = {app}
  AND NOT EXISTS (SELECT 1 FROM pawl_process p WHERE p.id = pawl_straggler.process AND ${WILL_REPORT})`;

/**
 * A process that still executes the code of this run, and so is to keep its limits. It is found by `origin`, since
 * stragglers move to a retry, whose ticket their process does not know and would never release.
 */
export const heirOf = (run: string): string => `(
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = {app} AND ${WILL_REPORT} AND s.process = p.id AND s.origin = ${run} LIMIT 1)`;
