import { groupBy, groupsBySize, indexBy } from '../../../base/collections.js';
import { PawlError, quote } from '../../../base/errors.js';
import { payloads } from '../../payloads.js';
import { type MessageRow, NO_RUN, type RunEnding, type UnreadMessage } from '../../rows.js';
import { command, query, together, type Work } from '../../sql.js';
import { MESSAGE, RUN_WITHOUT_PAYLOADS, type RunHead, runHeadsByKey, stubbed } from '../../tables.js';
import { addressOf, sizeOfStub } from '../../values.js';
import { NO_MESSAGES, type Transaction } from '../transaction.js';

const insertMessages = command<MessageRow>(`INSERT INTO pawl_message (${MESSAGE.names}) VALUES (${MESSAGE.values})`);
const updateInboxes = command<{ key: number; inbox: number }>('UPDATE pawl_run SET inbox = #inbox WHERE key = #key');

export const countUnread = query<{ key: number; unread: number }, { key: number }>(
  'SELECT #key AS key, count(*) AS unread FROM pawl_message WHERE run = #key AND payload IS NOT NULL AND id IS NOT NULL',
);

/** The row stays, so that its id is still known. */
export const consumeMessages = command<{ run: number; seq: number; reader: string | null }>(
  'UPDATE pawl_message SET payload = NULL, reader = $reader WHERE run = #run AND seq = #seq',
);

const selectUnread = query<UnreadMessage, { key: number; since: number; inline: number }>(`
  SELECT m.run, m.seq, m.name, m.id, m.sent_at AS "sentAt", ${stubbed('payload')}, c.step, c.item
  FROM pawl_message m LEFT JOIN pawl_call c
    ON m.id IS NULL AND c.child = m.name AND c.child IS NOT NULL AND c.run + 0 = m.run AND c.status = 'open'
  WHERE m.run = #key AND m.seq >= #since AND m.payload IS NOT NULL`);

/** Leaves those that another transaction is adding to, whose commit brings a hint. Waiting for it could deadlock. */
const lockNotices = query<{ key: number; since: number }, { process: number }>(
  'SELECT run AS key, since FROM pawl_notice WHERE process = #process {skipLocked}',
);

const deleteNotices = command<{ process: number; key: number }>(
  'DELETE FROM pawl_notice WHERE process = #process AND run = #key',
);

const NOTICED = 'SELECT run FROM pawl_notice WHERE process = #process';

const noticedRuns = query<RunHead, { process: number }>(
  `SELECT ${RUN_WITHOUT_PAYLOADS.select} FROM pawl_run WHERE key IN (${NOTICED})`,
);

const offersToNoticed = query<{ run: number; seq: number; token: number }, { process: number }>(`
  SELECT run, seq, token FROM pawl_ticket WHERE run IN (${NOTICED} AND run <> ${NO_RUN}) AND state = 'offered'`);

const offersToProcess = query<{ seq: number; token: number }, { process: number }>(
  `SELECT seq, token FROM pawl_ticket WHERE run = ${NO_RUN} AND process = #process AND state = 'offered'`,
);

export type Letter = Pick<MessageRow, 'name' | 'id' | 'payload'> & { to: RunHead; sentAt?: number | undefined };

export function* deliver(transaction: Transaction, letters: readonly Letter[]): Work<void> {
  const rows: MessageRow[] = [];
  const inboxes = [...groupBy(letters, (letter) => letter.to)].map(([{ key, owner, inbox, startedAt }, ofRun]) => {
    for (const [at, { name, id, payload, sentAt = transaction.now }] of ofRun.entries()) {
      rows.push({ run: key, seq: inbox + at + 1, name, id, sentAt, payload });
    }
    return { key, owner, startedAt, since: inbox + 1, inbox: inbox + ofRun.length };
  });
  transaction.locks.requireRuns(inboxes);
  yield* insertMessages(rows);
  yield* updateInboxes(inboxes);
  // A run that has not begun reads its inbox when it does. Waking it would cut its delay short.
  yield* transaction.alertLocked(inboxes.filter(({ owner, startedAt }) => owner !== null || startedAt !== null));
}

/** In the commit that ends a child, by whatever route, its outcome is copied to its parent. */
export function* tellParents(
  transaction: Transaction,
  children: readonly (RunEnding & { parent: number })[],
): Work<void> {
  if (children.length === 0) return;
  const keys = [...new Set(children.map((child) => child.parent))].map((key) => ({ key }));
  const parents = indexBy(yield* runHeadsByKey(keys), (run) => run.key);
  const letters = children.flatMap(({ parent, id, status, failedStep, error, output }) => {
    const to = parents.get(parent);
    const ending: RunEnding = { id, status, failedStep, error, output };
    return to?.endedAt === null ? [{ to, name: id, id: null, payload: JSON.stringify(ending) }] : [];
  });
  yield* deliver(transaction, letters);
}

/** Has those that are cleaning up look again at what holds them up. As a message, it cannot be lost to a run that is being put down. */
export function* nudge(transaction: Transaction, keys: readonly { key: number }[]): Work<void> {
  const runs = (yield* runHeadsByKey(keys)).filter(({ ending, endedAt }) => ending !== null && endedAt === null);
  yield* deliver(
    transaction,
    runs.map((to) => ({ to, name: '', id: null, payload: '{}' })),
  );
}

/** By run, oldest first. A large payload is a stub; in a child's end, only its output is. */
export function* readUnread(
  { bounds }: Transaction,
  runs: readonly { key: number; since: number }[],
): Work<Map<number, UnreadMessage[]>> {
  const unread = yield* selectUnread(runs.map(({ key, since }) => ({ key, since, inline: bounds.inlineBytes })));
  const stubSize = ({ payload }: UnreadMessage): number => sizeOfStub(payload as string) ?? 0;
  const largeEnds = unread.filter((message) => message.id === null && stubSize(message) > 0);
  for (const group of groupsBySize(largeEnds, stubSize, bounds.pageBytes)) {
    const texts = yield* payloads(
      group.map(({ run, seq }) => ({ run: { key: run }, address: addressOf('message', { seq }) })),
    );
    group.forEach((message, at) => {
      const ending = JSON.parse(texts[at] as string) as RunEnding;
      const bytes = ending.output?.length ?? 0;
      message.payload = JSON.stringify(bytes > bounds.inlineBytes ? { ...ending, output: `#${bytes}` } : ending);
    });
  }
  unread.sort((a, b) => a.seq - b.seq);
  return groupBy(unread, (message) => message.run);
}

export function executesElsewhere(id: string, consequence: string): PawlError {
  return new PawlError('CONFLICT', `Run ${quote(id)} executes elsewhere and is only reported here, so ${consequence}.`);
}

/** Turns this process's notices into news. */
export function* collectNotices(transaction: Transaction): Work<void> {
  const { process, news, locks } = transaction;
  locks.stopWaiting();
  const [notices, heads, offers] = yield* together(
    lockNotices([{ process }]),
    noticedRuns([{ process }]),
    offersToNoticed([{ process }]),
  );
  yield* deleteNotices(notices.map(({ key }) => ({ process, key })));
  const [messages, offersToHolds] = yield* together(
    readUnread(
      transaction,
      notices.filter((notice) => notice.since !== NO_MESSAGES),
    ),
    offersToProcess(notices.some((notice) => notice.key === NO_RUN) ? [{ process }] : []),
  );
  const runs = indexBy(heads, (run) => run.key);
  const offersByRun = groupBy(offers, (offer) => offer.run);
  for (const { key } of notices) {
    const run = runs.get(key);
    if (run) news.mail.push({ ...run, messages: messages.get(key) ?? [] });
    else if (key !== NO_RUN) news.vanished.push(key);
    for (const { seq, token } of offersByRun.get(key) ?? []) if (run) news.offers.push({ runId: run.id, seq, token });
  }
  for (const offer of offersToHolds) news.offers.push({ ...offer, runId: null });
}
