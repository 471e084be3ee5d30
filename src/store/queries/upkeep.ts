import { earliest } from '../../base/collections.js';
import type { NodeShape } from '../../definition/graph.js';
import { PRUNABLE } from '../prunable.js';
import type { ProcessRow, ResultRow, RunRow } from '../rows.js';
import { ANY_WORKER, BY_CURSOR, dueFor } from '../schedules.js';
import { query, sharedClock, together, type Work } from '../sql.js';
import {
  FIRST_COMMAND,
  KEPT_UNTIL,
  nextRateExpiry,
  nodesOf,
  PROCESS,
  type QueueState,
  surveyQueues,
  UNOWNED,
  UNREPORTABLE,
} from '../tables.js';

const selectResults = query<ResultRow, { id: string }>(
  'SELECT key, id, status, failed_step AS "failedStep", error, output FROM pawl_run WHERE app = {app} AND id = $id',
);

export const liveProcesses = query<ProcessRow>(
  `SELECT ${PROCESS.select} FROM pawl_process WHERE app = {app} AND died_at IS NULL ORDER BY started_at, id`,
);

type Chore = 'notice' | 'sweep' | 'command' | 'keptUntil' | 'storedAt' | 'declaredAt' | 'furthestCursor';

const selectChores = query<Record<Chore, number | null>, { process: number }>(`
  SELECT (SELECT run FROM pawl_notice WHERE process = #process LIMIT 1) AS notice,
    coalesce((SELECT run FROM pawl_sweep WHERE app = {app} LIMIT 1),
      (SELECT run FROM pawl_straggler WHERE ${UNREPORTABLE} LIMIT 1)) AS sweep,
    ${FIRST_COMMAND} AS command, ${KEPT_UNTIL} AS "keptUntil",
    (SELECT due_at FROM pawl_due WHERE ${dueFor(ANY_WORKER)} ORDER BY due_at LIMIT 1) AS "storedAt",
    (SELECT due_at FROM pawl_due WHERE ${dueFor('#process')} ORDER BY due_at LIMIT 1) AS "declaredAt",
    (SELECT fired_until FROM pawl_schedule WHERE ${BY_CURSOR} ORDER BY fired_until DESC LIMIT 1) AS "furthestCursor"`);

const selectFirstCommand = query<{ seq: number | null }>(`SELECT ${FIRST_COMMAND} AS seq`);

/** A run that no live worker can take; it stands for all in its queue. */
export type Stranded = Pick<RunRow, 'id' | 'workflow' | 'version' | 'startedAt' | 'shape'> & { queue: string };

const firstInQueue = query<Stranded, { queue: string }>(
  `SELECT id, workflow, version, started_at AS "startedAt", shape, queue FROM pawl_run WHERE ${UNOWNED} AND queue = $queue LIMIT 1`,
);

const oldestPrunable = query<{ endedAt: number }, { endedBy: number }>(
  `SELECT r.ended_at AS "endedAt" FROM pawl_run r WHERE ${PRUNABLE} ORDER BY r.ended_at LIMIT 1`,
);

export interface Poll {
  readonly processes: ProcessRow[];
  readonly hasNotices: boolean;
  readonly hasSweeps: boolean;
  readonly hasCommands: boolean;
  readonly keptUntil: number | null;
  readonly schedules: { dueAt: number | null; furthestCursor: number | null };
  readonly queues: QueueState[];
  readonly stranded: Stranded[];
  readonly rateDueMs: number | null;
}

/** All that a process must know of what others have done. */
export function* poll({ process, now }: { process: number; now: number }): Work<Poll> {
  const [queues, [expiry], [chores], processes] = yield* together(
    surveyQueues(),
    nextRateExpiry(),
    selectChores([{ process }]),
    liveProcesses(),
  );
  return {
    processes,
    hasNotices: chores?.notice !== null,
    hasSweeps: chores?.sweep !== null,
    hasCommands: chores?.command !== null,
    keptUntil: chores?.keptUntil ?? null,
    schedules: {
      dueAt: earliest(chores?.storedAt, chores?.declaredAt),
      furthestCursor: chores?.furthestCursor ?? null,
    },
    queues,
    stranded: yield* firstInQueue(queues.filter((queue) => !queue.served)),
    rateDueMs: expiry ? expiry.at - (yield* sharedClock(now)) : null,
  };
}

export function* hasCommands(_: undefined): Work<boolean> {
  return (yield* selectFirstCommand())[0]?.seq !== null;
}

/** Unended runs are included, which tells them from unknown ones. */
export function results(ids: readonly string[]): Work<ResultRow[]> {
  return selectResults(ids.map((id) => ({ id })));
}

export function nodes(shape: string | null): Work<NodeShape[]> {
  return nodesOf({ shape });
}

/** When the oldest run that could be pruned ended. */
export function* nextExpiry(_: undefined): Work<number | undefined> {
  return (yield* oldestPrunable([{ endedBy: Number.MAX_SAFE_INTEGER }]))[0]?.endedAt;
}
