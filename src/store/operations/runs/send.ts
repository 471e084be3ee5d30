import { indexBy } from '../../../base/collections.js';
import { PawlError, quote, runNotFound } from '../../../base/errors.js';
import type { Operation, OutcomeOf } from '../../contract.js';
import { NO_RUN } from '../../rows.js';
import { query, together, type Work } from '../../sql.js';
import { latest } from '../../successors.js';
import { type RunHead, runHeadsById } from '../../tables.js';
import type { Apply } from '../transaction.js';
import { keep } from './kept.js';
import { countUnread, deliver, executesElsewhere, type Letter } from './messages.js';

const MAX_UNREAD_MESSAGES = 10_000;

const seenIds = query<{ run: number; id: string }, { run: number; id: string }>(
  'SELECT run, id FROM pawl_message WHERE run = #run AND id = $id',
);

type Inbox = { key: number; name: string };

/** `quoted` is the name as it stands in the terms of a receive of several messages. */
const countReceivers = query<Inbox & { unserved: number }, Inbox & { quoted: string }>(`
  SELECT #key AS key, $name AS name,
    (SELECT count(*) FROM pawl_call WHERE run = #key AND kind = 'receive' AND status = 'open'
      AND (name = $name OR replace(terms, $quoted, '') <> terms)) -
    (SELECT count(*) FROM pawl_message WHERE run = #key AND name = $name AND payload IS NOT NULL) AS unserved`);

/** For inboxes that may be full: how many receives of each name wait, and have no message on its way. */
function* unservedReceivers(sends: readonly Inbox[]): Work<Map<string, number>> {
  const distinct = indexBy(sends, ({ key, name }) => `${key} ${name}`);
  const counts = yield* countReceivers(
    Array.from(distinct.values(), (send) => ({ ...send, quoted: JSON.stringify(send.name) })),
  );
  return new Map(counts.map(({ key, name, unserved }) => [`${key} ${name}`, unserved]));
}

const mayBeRetried = ({ status, marks }: RunHead): boolean =>
  (status === 'failed' || status === 'cancelled') && marks === null;

/** The run that each goes to, if there is one. A message that may be kept follows a run's retries. */
function* addresseesOf(sends: readonly Operation<'send'>[]): Work<(RunHead | undefined)[]> {
  const ids = [...new Set(sends.map((send) => send.runId))].map((id) => ({ id }));
  const runs = indexBy(yield* runHeadsById(ids), (run) => run.id);
  const heirs = new Map<string, RunHead>();
  for (const { runId, keepMs } of sends) {
    const run = runs.get(runId);
    if (keepMs === undefined || !run?.successor || !mayBeRetried(run) || heirs.has(runId)) continue;
    const heir = (yield* latest(runId)) as RunHead;
    // One object for each run, by which its letters are grouped.
    if (!runs.has(heir.id)) runs.set(heir.id, heir);
    heirs.set(runId, runs.get(heir.id) as RunHead);
  }
  return sends.map(({ runId, keepMs }) => (keepMs !== undefined && heirs.get(runId)) || runs.get(runId));
}

export const send: Apply<'send'> = function* (transaction, operations) {
  const addressees = yield* addresseesOf(operations);
  const sends = operations.map((operation, at) => ({ ...operation, run: addressees[at]?.key ?? NO_RUN }));
  const [counts, known] = yield* together(
    countUnread([...new Set(addressees.filter((to) => to !== undefined))]),
    seenIds(sends),
  );
  const unread = new Map(counts.map((row) => [row.key, row.unread]));
  const seen = new Set(known.map(({ run, id }) => `${run} ${id}`));
  const receivers = yield* unservedReceivers(
    sends
      .map(({ run, name }) => ({ key: run, name }))
      .filter(({ key }) => (unread.get(key) ?? 0) + operations.length > MAX_UNREAD_MESSAGES),
  );
  const letters: Letter[] = [];
  const toKeep: Operation<'send'>[] = [];
  const outcomes = operations.map((operation, at): OutcomeOf<'send'> | undefined => {
    const { runId, name, id, payload, sentAt, keepMs } = operation;
    const to = addressees[at];
    if (to && seen.has(`${to.key} ${id}`)) return false;
    if (keepMs !== undefined && (!to || mayBeRetried(to)))
      return void toKeep.push({ ...operation, runId: to?.id ?? runId });
    if (!to) return { refusal: runNotFound(runId) };
    if (to.endedAt !== null) return false;
    if (to.marks !== null) return { refusal: executesElsewhere(runId, 'nothing would receive the message') };
    const waiting = unread.get(to.key) ?? 0;
    const awaited = receivers.get(`${to.key} ${name}`) ?? 0;
    if (waiting >= MAX_UNREAD_MESSAGES && awaited <= 0) {
      const message = `Run ${quote(to.id)} has ${MAX_UNREAD_MESSAGES} unread messages, which is the limit.`;
      return { refusal: new PawlError('TOO_LARGE', `${message} Send again when it has received some.`) };
    }
    unread.set(to.key, waiting + 1);
    receivers.set(`${to.key} ${name}`, awaited - 1);
    seen.add(`${to.key} ${id}`);
    letters.push({ to, name, id, payload, sentAt });
    return true;
  });
  yield* deliver(transaction, letters);
  const kept = (toKeep.length > 0 ? yield* keep(transaction, toKeep) : []).values();
  return outcomes.map((outcome) => outcome ?? (kept.next().value as OutcomeOf<'send'>));
};
