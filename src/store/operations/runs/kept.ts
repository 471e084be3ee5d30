import { groupBy } from '../../../base/collections.js';
import { digest } from '../../../base/digest.js';
import { PawlError, quote } from '../../../base/errors.js';
import type { Operation, OutcomeOf } from '../../contract.js';
import { command, counted, freshNumbers, query, type Work } from '../../sql.js';
import { KEPT_UNTIL } from '../../tables.js';
import type { Apply, Transaction } from '../transaction.js';

// Messages that wait for a run to be created: one with their id, or the retry of the one that has it.

const MAX_KEPT = 10_000;
const EXPIRED_AT_ONCE = 500;

interface Kept {
  seq: number;
  runId: string;
  id: string;
  /** Indexed in place of `id`: two names together can overflow an index row of Postgres. */
  idDigest: string;
  name: string;
  sentAt: number;
  expiresAt: number;
  payload: string;
}

const OF_RUN = 'app = {app} AND run_id = $runId';

const insertKept = command<Kept>(`
  INSERT INTO pawl_kept (seq, app, run_id, id, id_digest, name, sent_at, expires_at, payload)
  VALUES (#seq, {app}, $runId, $id, $idDigest, $name, #sentAt, #expiresAt, $payload)`);

const countKept = query<{ runId: string; count: number }, { runId: string }>(
  `SELECT $runId AS "runId", count(*) AS count FROM pawl_kept WHERE ${OF_RUN}`,
);

const selectKnown = query<Pick<Kept, 'runId' | 'id'>, Pick<Kept, 'runId' | 'idDigest'>>(
  `SELECT run_id AS "runId", id FROM pawl_kept WHERE ${OF_RUN} AND id_digest = $idDigest`,
);

const selectAwaited = query<{ runId: string }, { runId: string }>(
  `SELECT run_id AS "runId" FROM pawl_kept WHERE ${OF_RUN} LIMIT 1`,
);

type Delivery = { key: number; inbox: number; runId: string; now: number };

/** A start in an app's transaction counts from its call, however late it is applied. */
const IS_IN_TIME = '(expires_at > #now OR expires_at > (SELECT created_at FROM pawl_run WHERE key = #key))';

const copyToInbox = counted<Delivery>(`
  INSERT INTO pawl_message (run, seq, name, id, sent_at, payload)
  SELECT #key, #inbox + row_number() OVER (ORDER BY seq), name, id, sent_at, payload FROM pawl_kept k
  WHERE ${OF_RUN} AND ${IS_IN_TIME} AND NOT EXISTS (SELECT 1 FROM pawl_message m WHERE m.run = #key AND m.id = k.id)`);

const deleteDelivered = command<Delivery>(`DELETE FROM pawl_kept WHERE ${OF_RUN} AND ${IS_IN_TIME}`);
const updateInbox = command<{ key: number; inbox: number }>('UPDATE pawl_run SET inbox = #inbox WHERE key = #key');

type Expired = Pick<Kept, 'runId' | 'name'>;

const deleteExpired = query<Expired, { now: number }>(`
  DELETE FROM pawl_kept WHERE seq IN (
    SELECT seq FROM pawl_kept WHERE app = {app} AND expires_at <= #now ORDER BY expires_at LIMIT ${EXPIRED_AT_ONCE})
  RETURNING run_id AS "runId", name`);

const deleteExpiredOfRun = query<Expired, { runId: string; now: number }>(
  `DELETE FROM pawl_kept WHERE ${OF_RUN} AND expires_at <= #now RETURNING run_id AS "runId", name`,
);

const selectKeptUntil = query<{ at: number | null }>(`SELECT ${KEPT_UNTIL} AS at`);

function warnOfExpired(transaction: Transaction, expired: readonly Expired[]): void {
  for (const [runId, messages] of groupBy(expired, (message) => message.runId)) {
    const first = quote((messages[0] as Kept).name);
    const what =
      messages.length === 1 ? `Message ${first} was` : `Message ${first} and ${messages.length - 1} more were`;
    const message = `${what} kept for run ${quote(runId)}, and expired before that was started or retried.`;
    transaction.news.warnings.push(new PawlError('NOT_FOUND', message));
  }
}

/** `runId` is the id that each is kept for. */
export function* keep(transaction: Transaction, sends: readonly Operation<'send'>[]): Work<OutcomeOf<'send'>[]> {
  // A run that another transaction is creating can be neither seen nor locked, and would miss them.
  transaction.locks.requireAlone();
  const firsts = Array.from(
    groupBy(sends, (send) => send.runId),
    ([runId, [first]]) => ({
      runId,
      now: first?.sentAt ?? transaction.now,
    }),
  );
  // No timer may have removed them yet, and they would pass a resend off as seen.
  if (transaction.hasKept) warnOfExpired(transaction, yield* deleteExpiredOfRun(firsts));
  const pairOf = ({ runId, id }: Pick<Kept, 'runId' | 'id'>): string => JSON.stringify([runId, id]);
  const digested = sends.map((send) => ({ ...send, idDigest: digest(send.id) }));
  const known = new Set((yield* selectKnown(digested)).map(pairOf));
  const counted = yield* countKept(firsts);
  const counts = new Map(counted.map(({ runId, count }) => [runId, count]));
  const numbers = yield* freshNumbers(sends.length);
  const rows: Kept[] = [];
  const outcomes = digested.map((send, at) => {
    const { runId, sentAt = transaction.now, keepMs = 0 } = send;
    const count = counts.get(runId) ?? 0;
    if (known.has(pairOf(send))) return false;
    if (count >= MAX_KEPT) {
      const message = `${MAX_KEPT} messages are kept for run ${quote(runId)}, which is the limit.`;
      return { refusal: new PawlError('TOO_LARGE', `${message} Send again when it has been started or retried.`) };
    }
    known.add(pairOf(send));
    counts.set(runId, count + 1);
    rows.push({ ...send, seq: numbers[at] as number, sentAt, expiresAt: sentAt + keepMs });
    return true;
  });
  yield* insertKept(rows);
  for (const { expiresAt } of rows) transaction.keepsUntil(expiresAt);
  return outcomes;
}

/** In the commit that creates these runs. `ids` are those whose messages each gets. */
export function* deliverKept(
  { now }: Transaction,
  runs: readonly { key: number; inbox: number; ids: readonly string[] }[],
): Work<void> {
  const wanted = runs.flatMap(({ ids }) => ids.map((runId) => ({ runId })));
  const awaited = new Set((yield* selectAwaited(wanted)).map(({ runId }) => runId));
  for (const { key, inbox: before, ids } of runs) {
    let inbox = before;
    for (const runId of ids.filter((id) => awaited.has(id))) {
      const delivery = [{ key, inbox, runId, now }];
      inbox += yield* copyToInbox(delivery);
      yield* deleteDelivered(delivery);
    }
    if (inbox > before) yield* updateInbox([{ key, inbox }]);
  }
}

export function* expireKept(transaction: Transaction): Work<void> {
  // A command that still waits may be a start that came in time.
  if (!transaction.news.hasCommands) warnOfExpired(transaction, yield* deleteExpired([{ now: transaction.now }]));
  transaction.keepsUntil((yield* selectKeptUntil())[0]?.at ?? null);
}

export const expire: Apply<'expire'> = expireKept;
