import type { Batch } from '../../contract.js';
import { type ProcessRow, READY } from '../../rows.js';
import { type Access, command, counted, NotAlone, query, together, type Work } from '../../sql.js';
import { FIRST_COMMAND, KEPT_UNTIL, PROCESS } from '../../tables.js';
import { dropTicketsOfProcess, withdrawIdleOffers } from '../limits/tickets.js';
import { forgetStragglers } from '../runs/stragglers.js';
import type { Admission, Apply, Transaction } from '../transaction.js';

/** A dead process's row stays for a while: if it was only frozen, it must learn whether its last batch committed. */
const TOMBSTONES_KEPT = 1000;

const FINDINGS = `${FIRST_COMMAND} AS command, ${KEPT_UNTIL} AS "keptUntil"`;
type Findings = Omit<Admission, 'expelled'>;

const BEAT = `UPDATE pawl_process SET batch = #batch, seen_at = #now
  WHERE id = #id AND batch >= #acknowledged AND batch < #batch AND died_at IS NULL`;
type Beat = { id: number; batch: number; acknowledged: number; now: number };

const beat = query<Findings, Beat>(`${BEAT} RETURNING ${FINDINGS}`);
// The usual case, without the temporary table that SQLite makes for each RETURNING.
const beatIfNothingIsFound = counted<Beat>(`${BEAT} AND coalesce(${FIRST_COMMAND}, ${KEPT_UNTIL}) IS NULL`);
const NOTHING_FOUND: Admission = { command: null, keptUntil: null, expelled: false };

const selectOldProcess = query<{ id: number }>(
  'SELECT id FROM pawl_process WHERE app = {app} AND died_at IS NULL AND schema_version = 1 LIMIT 1',
);

const lastBatch = query<Findings & { batch: number | null; diedAt: number | null }, { id: number }>(`
  SELECT batch, died_at AS "diedAt", ${FINDINGS} FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_process ON id = #id`);

const join = counted<ProcessRow>(`
  INSERT INTO pawl_process (app, ${PROCESS.names}) VALUES ({app}, ${PROCESS.values})
  ON CONFLICT (id) DO UPDATE SET batch = excluded.batch, seen_at = excluded.seen_at, died_at = NULL
  WHERE pawl_process.batch < excluded.batch`);

const markDead = counted<{ process: number; batch: number; now: number }>(
  'UPDATE pawl_process SET died_at = #now WHERE id = #process AND app = {app} AND batch = #batch AND died_at IS NULL',
);

const freeRuns = command<{ process: number; now: number }>(
  'UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = 0, ready_at = #now WHERE owner = #process',
);

const markSilenced = command<{ process: number }>('UPDATE pawl_run SET silent_epoch = epoch WHERE owner = #process');

const deleteNotices = command<{ process: number }>('DELETE FROM pawl_notice WHERE process = #process');
const deleteServes = command<{ process: number }>('DELETE FROM pawl_serves WHERE app = {app} AND process = #process');
const deleteProcess = command<{ process: number }>('DELETE FROM pawl_process WHERE id = #process');

const deleteOldTombstones = command(`
  DELETE FROM pawl_process WHERE app = {app} AND died_at < (
    SELECT died_at FROM pawl_process WHERE app = {app} AND died_at IS NOT NULL
    ORDER BY died_at DESC LIMIT 1 OFFSET ${TOMBSTONES_KEPT})`);

const retire = command<{ process: number }>('UPDATE pawl_process SET worker = 0 WHERE id = #process');

/** The store has forgotten batches that it had acknowledged. */
export interface Rewound {
  readonly rewoundTo: number;
}

/** Records the batch's id, which is both the heartbeat and the proof that the batch was applied. */
export function* admitBatch({ id, process, now }: Batch, acknowledged: number): Work<Admission | 'repeat' | Rewound> {
  const beats = [{ id: process.id, batch: id, acknowledged, now }];
  if ((yield* beatIfNothingIsFound(beats)) > 0) return NOTHING_FOUND;
  const [found] = yield* beat(beats);
  if (found) return { command: found.command, keptUntil: found.keptUntil, expelled: false };
  const [known] = yield* lastBatch([process]);
  const { batch, diedAt, command, keptUntil } = known as NonNullable<typeof known>;
  if (batch !== null && diedAt === null && batch < acknowledged) return { rewoundTo: batch };
  if ((yield* join([{ ...process, batch: id, seenAt: now }])) === 0) return 'repeat';
  return { command, keptUntil, expelled: batch === null ? acknowledged > 0 : diedAt !== null };
}

export function* hasOldProcess(): Work<boolean> {
  return (yield* selectOldProcess()).length > 0;
}

/** Admits only the next batch of a live process, with no commands to apply first. It takes one round. */
export function* admitBesideOthers(
  transaction: Transaction,
  { id, process, now }: Batch,
  acknowledged: number,
  access: Access,
): Work<void> {
  const [[found], old] = yield* together(
    beat([{ id: process.id, batch: id, acknowledged, now }]),
    selectOldProcess(access === 'reaching' ? undefined : []),
  );
  if (found?.command !== null || old.length > 0) throw new NotAlone();
  transaction.admit({ ...found, expelled: false });
}

/** Its runs go back to the backlog as they are: whoever claims them sorts out what was in flight. */
function* handBack(transaction: Transaction, process: number): Work<void> {
  yield* freeRuns([{ process, now: transaction.now }], () => transaction.needsWorkerAt(READY));
  yield* deleteNotices([{ process }]);
  yield* deleteServes([{ process }]);
  yield* withdrawIdleOffers(transaction);
}

export const reap: Apply<'reap'> = function* (transaction, operations) {
  const outcomes: boolean[] = [];
  for (const { process, batch, isSilent } of operations) {
    const isDead = (yield* markDead([{ process, batch, now: transaction.now }])) === 1;
    outcomes.push(isDead);
    if (!isDead) continue;
    if (isSilent) yield* markSilenced([{ process }]);
    yield* forgetStragglers(transaction, process);
    yield* dropTicketsOfProcess(transaction, process);
    yield* handBack(transaction, process);
  }
  yield* deleteOldTombstones();
  return outcomes;
};

export const leave: Apply<'leave'> = function* (transaction, operations) {
  const { process } = transaction;
  if (operations.some((operation) => operation.lingers)) yield* retire([{ process }]);
  else {
    yield* forgetStragglers(transaction, process);
    yield* dropTicketsOfProcess(transaction, process);
    yield* deleteProcess([{ process }]);
  }
  yield* handBack(transaction, process);
};
