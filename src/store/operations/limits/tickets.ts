import type { TicketRef } from '../../contract.js';
import { NO_RUN, type TicketRow } from '../../rows.js';
import { command, guarded, query, together, type Work } from '../../sql.js';
import { heirOf } from '../../tables.js';
import type { Apply, Transaction } from '../transaction.js';
import { namesIn } from './limit-book.js';
import { stampRates } from './rates.js';

// What happens to a ticket that is stored: it is taken, dropped, or put back in line.

type Seq = { seq: number };
type Stub = Pick<TicketRow, 'seq' | 'lane' | 'state' | 'claims'>;

const STUB = 'seq, lane, state, claims';

const selectStubs = query<Stub, Seq>(`SELECT ${STUB} FROM pawl_ticket WHERE seq = #seq`);
const deleteTickets = guarded<Seq>('DELETE FROM pawl_ticket WHERE seq = #seq', 'A ticket for limits has vanished');

const deleteHolders = command<{ name: string; ticket: number }>(
  'DELETE FROM pawl_holder WHERE app = {app} AND name = $name AND ticket = #ticket',
);

const markHeld = command<Seq & { process: number | null }>(
  "UPDATE pawl_ticket SET state = 'held', process = #process WHERE seq = #seq AND token IS NOT NULL",
);

export const tieTickets = command<Seq & { process: number }>(
  'UPDATE pawl_ticket SET process = #process WHERE seq = #seq',
);

type Tied = Stub & { heir: number | null };

const TIED = `${STUB}, CASE WHEN step IS NULL AND run <> ${NO_RUN} THEN ${heirOf('t.run')} END AS heir`;

const selectTied = query<Tied, Seq & { process: number }>(
  `SELECT ${TIED} FROM pawl_ticket t WHERE seq = #seq AND process = #process`,
);

const GRANTED = 'seq IN (SELECT ticket FROM pawl_holder WHERE app = {app})';

const selectOfProcess = query<Tied, { process: number }>(`
  SELECT ${STUB}, NULL AS heir FROM pawl_ticket WHERE run = ${NO_RUN} AND process = #process
  UNION SELECT ${TIED} FROM pawl_ticket t WHERE ${GRANTED} AND process = #process`);

const selectIdleOffers = query<Stub>(`
  SELECT ${STUB} FROM pawl_ticket t WHERE ${GRANTED} AND state = 'offered'
    AND EXISTS (SELECT 1 FROM pawl_run WHERE key = t.run AND owner IS NULL)`);

const selectDormant = query<Stub, { key: number }>(
  `SELECT ${STUB} FROM pawl_ticket WHERE run = #key AND state = 'dormant'`,
);

const markWaiting = command<Seq>("UPDATE pawl_ticket SET state = 'waiting', token = NULL WHERE seq = #seq");

/** Turns offers into holds. A rate counts from here, because this is the commit after which the body is entered. */
export function* takeTickets(
  { limits, process }: Transaction,
  takes: readonly (TicketRef & { readonly tied: boolean })[],
): Work<void> {
  if (takes.length === 0) return;
  yield* limits.loadRules(namesIn(takes));
  const rated = takes.filter(({ claims }) => claims.some(([name]) => limits.hasRate(name)));
  const [, stubs] = yield* together(limits.open(namesIn(rated)), selectStubs(rated));
  yield* markHeld(takes.map(({ seq, tied }) => ({ seq, process: tied ? process : null })));
  const offered = stubs.filter(({ state }) => state === 'offered');
  yield* stampRates(
    limits,
    offered.map(({ claims }) => ({ claims: limits.claimsOf(claims) })),
  );
}

function* freeSlots({ limits }: Transaction, tickets: readonly TicketRef[], wereTaken: boolean): Work<void> {
  const holders: { name: string; ticket: number }[] = [];
  for (const { seq, claims } of tickets) {
    limits.totals.free(claims, wereTaken);
    for (const claim of claims) holders.push({ name: claim[0], ticket: seq });
  }
  namesIn(tickets, limits.freed);
  yield* deleteHolders(holders);
}

function* giveUpSlots(transaction: Transaction, stubs: readonly Stub[]): Work<void> {
  const { limits, locks } = transaction;
  const tickets = stubs.map((stub) => ({ ...stub, claims: limits.claimsOf(stub.claims) }));
  // Others may grant a ticket whose limits were not locked when it was read.
  const inLine = namesIn(tickets.filter(({ state }) => state !== 'held'));
  if ([...inLine].some((name) => !limits.totals.has(name))) locks.requireAlone();
  yield* limits.open(namesIn(tickets));
  const thatAre = (wanted: Stub['state']) => tickets.filter(({ state }) => state === wanted);
  for (const { lane, claims } of thatAre('waiting')) limits.lanes.set(lane, claims);
  yield* freeSlots(transaction, thatAre('offered'), false);
  yield* freeSlots(transaction, thatAre('held'), true);
}

function* remove(transaction: Transaction, tickets: readonly Stub[]): Work<void> {
  if (tickets.length === 0) return;
  yield* giveUpSlots(transaction, tickets);
  yield* deleteTickets(tickets);
}

function* passOnOrRemove(transaction: Transaction, tickets: readonly Tied[]): Work<void> {
  yield* tieTickets(tickets.flatMap(({ seq, heir }) => (heir === null ? [] : [{ seq, process: heir }])));
  yield* remove(
    transaction,
    tickets.filter(({ heir }) => heir === null),
  );
}

function* putBackInLine(transaction: Transaction, tickets: readonly Stub[]): Work<void> {
  const { limits } = transaction;
  yield* giveUpSlots(transaction, tickets);
  yield* markWaiting(tickets);
  for (const { lane, claims } of tickets) limits.lanes.set(lane, limits.claimsOf(claims));
}

export function* dropTickets(transaction: Transaction, seqs: readonly number[]): Work<void> {
  yield* remove(transaction, yield* selectStubs(Array.from(new Set(seqs), (seq) => ({ seq }))));
}

/** For holds that are known to be there, and whose limits are open. */
export function* dropHolds(transaction: Transaction, tickets: readonly TicketRef[]): Work<void> {
  yield* freeSlots(transaction, tickets, true);
  yield* deleteTickets(tickets);
}

/** Its stragglers must be forgotten first, or it would be its own heir. */
export function* dropTicketsOfProcess(transaction: Transaction, process: number): Work<void> {
  yield* passOnOrRemove(transaction, yield* selectOfProcess([{ process }]));
}

/** Offers to runs that no one has picked up are decided again, when the workers or the rules have changed. */
export function* withdrawIdleOffers(transaction: Transaction): Work<void> {
  yield* putBackInLine(transaction, yield* selectIdleOffers());
}

export const take: Apply<'take'> = (transaction, operations) =>
  takeTickets(
    transaction,
    operations.map(({ seq, claims }) => ({ seq, claims, tied: true })),
  );

export const rejoin: Apply<'rejoin'> = function* (transaction, operations) {
  yield* putBackInLine(transaction, yield* selectDormant(operations));
};

export const release: Apply<'release'> = function* (transaction, operations) {
  const { limits, process } = transaction;
  const [, tickets] = yield* together(
    limits.open(namesIn(operations)),
    selectTied(Array.from(new Set(operations.map(({ seq }) => seq)), (seq) => ({ seq, process }))),
  );
  yield* passOnOrRemove(transaction, tickets);
};
