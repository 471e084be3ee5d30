import { digest } from '../../../base/digest.js';
import { type LimitRule, refusalOf } from '../../../rules/claims.js';
import type { Answer, Ask } from '../../contract.js';
import { NO_RUN, type TicketRow } from '../../rows.js';
import { command, counted, freshNumbers, query, type Work } from '../../sql.js';
import { TICKET } from '../../tables.js';
import type { Apply, Transaction } from '../transaction.js';
import { addRateGrants, oldestRateGrants } from './limit-book.js';

/** Marks the lanes of those who already hold a limit, and of their descendants. */
export const PASSING_LANE = '!';
const MAX_LANE_LENGTH = 64;

type Seq = { seq: number };
type Stub = Pick<TicketRow, 'seq' | 'lane' | 'token' | 'claims'>;

const insertTickets = command<TicketRow>(
  `INSERT INTO pawl_ticket (app, ${TICKET.names}) VALUES ({app}, ${TICKET.values})`,
);
const selectStubs = query<Stub, Seq>('SELECT seq, lane, token, claims FROM pawl_ticket WHERE seq = #seq');
const deleteTickets = command<Seq>('DELETE FROM pawl_ticket WHERE seq = #seq');

const deleteHolders = command<{ name: string; ticket: number }>(
  'DELETE FROM pawl_holder WHERE app = {app} AND name = $name AND ticket = #ticket',
);

const selectOffered = query<Stub, Seq>(
  "SELECT seq, lane, token, claims FROM pawl_ticket WHERE seq = #seq AND state = 'offered'",
);

const markHeld = command<Seq & { process: number | null }>(
  "UPDATE pawl_ticket SET state = 'held', process = #process WHERE seq = #seq AND token IS NOT NULL",
);

export const tieTickets = command<Seq & { process: number }>(
  'UPDATE pawl_ticket SET process = #process WHERE seq = #seq',
);

const selectTied = query<Stub & { heir: number | null }, Seq & { process: number }>(`
  SELECT seq, lane, token, claims,
    CASE WHEN step IS NULL THEN (SELECT s.process FROM pawl_straggler s WHERE s.run = t.run LIMIT 1) END AS heir
  FROM pawl_ticket t WHERE seq = #seq AND process = #process`);

const GRANTED = 'seq IN (SELECT ticket FROM pawl_holder WHERE app = {app})';

const selectOfProcess = query<Stub, { process: number }>(`
  SELECT seq, lane, token, claims FROM pawl_ticket WHERE run = ${NO_RUN} AND process = #process
  UNION SELECT seq, lane, token, claims FROM pawl_ticket WHERE ${GRANTED} AND process = #process`);

const selectIdleOffers = query<Stub>(`
  SELECT seq, lane, token, claims FROM pawl_ticket t WHERE ${GRANTED} AND state = 'offered'
    AND EXISTS (SELECT 1 FROM pawl_run WHERE key = t.run AND owner IS NULL)`);

const selectDormant = query<Stub, { key: number }>(
  "SELECT seq, lane, token, claims FROM pawl_ticket WHERE run = #key AND state = 'dormant'",
);

const markWaiting = command<Seq>("UPDATE pawl_ticket SET state = 'waiting', token = NULL WHERE seq = #seq");

const storeRule = (column: string) =>
  counted<{ name: string; pattern: number; rule: string | null }>(`
    INSERT INTO pawl_limit (app, name, pattern, ${column}) VALUES ({app}, $name, #pattern, $rule)
    ON CONFLICT (app, pattern, name) DO UPDATE SET ${column} = excluded.${column}
    WHERE coalesce(pawl_limit.${column}, '') <> coalesce(excluded.${column}, '')`);
const ruleWriters = { declared: storeRule('declared'), override: storeRule('override') };

const deleteEmptyRules = command('DELETE FROM pawl_limit WHERE app = {app} AND declared IS NULL AND override IS NULL');
const reservedNames = query<{ name: string }>('SELECT DISTINCT name FROM pawl_block WHERE app = {app}');
const ratedNames = query<{ name: string }>('SELECT name FROM pawl_total WHERE app = {app} AND rated > 0');

const moveExpiries = command<{ name: string; per: number }>(
  'UPDATE pawl_stamp SET expires_at = at + #per WHERE app = {app} AND name = $name',
);

function laneOf(claims: string, ask: Ask): string {
  const prefix = (ask.held.length > 0 ? PASSING_LANE : '') + (ask.priority ? `${ask.priority}^` : '');
  return prefix + (claims.length <= MAX_LANE_LENGTH ? claims : digest(claims));
}

/** Each priority has lanes of its own, so that a lane is in arrival order. */
export function priorityOfLane(lane: string): number {
  return Number(/^!?(-?\d+)\^/.exec(lane)?.[1] ?? 0);
}

/** Puts each ask at the end of its lane, unless it could never be granted. */
export function* addTickets(
  { limits, process }: Transaction,
  asks: readonly { ask: Ask; run: number }[],
): Work<Answer[]> {
  yield* limits.loadRules(asks.flatMap(({ ask }) => ask.claims.map(([name]) => name)));
  const numbers = yield* freshNumbers(asks.length);
  const rows: TicketRow[] = [];
  const answers = asks.map(({ ask, run }, at): Answer => {
    const refusal = refusalOf(ask.claims, ask.held, limits.ruleOf);
    if (refusal) return { refusal };
    const answer = { seq: numbers[at] as number, token: null };
    const claims = JSON.stringify(ask.claims);
    const lane = laneOf(claims, ask);
    const { step, item, call } = ask;
    const tiedTo = run === NO_RUN ? process : null;
    rows.push({ seq: answer.seq, lane, state: 'waiting', run, step, item, call, process: tiedTo, token: null, claims });
    limits.lanes.set(lane, ask.claims);
    limits.answers.set(answer.seq, answer);
    return answer;
  });
  yield* insertTickets(rows);
  return answers;
}

/** Turns offers into holds. A rate counts from here, because this is the commit after which the body is entered. */
export function* takeTickets(
  { limits, process }: Transaction,
  takes: readonly { seq: number; tied: boolean }[],
): Work<void> {
  if (takes.length === 0) return;
  const slotsByName = new Map<string, number>();
  for (const { claims } of yield* selectOffered(takes)) {
    for (const [name, slots] of limits.claimsOf(claims)) slotsByName.set(name, (slotsByName.get(name) ?? 0) + slots);
  }
  yield* markHeld(takes.map(({ seq, tied }) => ({ seq, process: tied ? process : null })));
  yield* limits.loadRules(slotsByName.keys());
  const rated = [...slotsByName].filter(([name]) => limits.ruleOf(name)?.rate);
  if (rated.length === 0) return;
  yield* limits.expireRateGrants(rated.length);
  const at = yield* limits.now();
  yield* addRateGrants(
    rated.map(([name, slots]) => ({ name, at, slots, expiresAt: at + (limits.ruleOf(name)?.rate?.per ?? 0) })),
  );
}

function* giveUpSlots({ limits }: Transaction, tickets: readonly Stub[]): Work<void> {
  const holders: { name: string; ticket: number }[] = [];
  for (const { seq, lane, token, claims } of tickets) {
    if (token === null) limits.lanes.set(lane, limits.claimsOf(claims));
    else for (const [name] of limits.claimsOf(claims)) holders.push({ name, ticket: seq });
  }
  for (const { name } of holders) limits.freed.add(name);
  yield* deleteHolders(holders);
}

function* remove(transaction: Transaction, tickets: readonly Stub[]): Work<void> {
  yield* giveUpSlots(transaction, tickets);
  yield* deleteTickets(tickets);
}

function* putBackInLine(transaction: Transaction, tickets: readonly Stub[]): Work<void> {
  const { limits } = transaction;
  yield* giveUpSlots(transaction, tickets);
  yield* markWaiting(tickets);
  for (const { lane, claims } of tickets) limits.lanes.set(lane, limits.claimsOf(claims));
}

export function* dropTickets(transaction: Transaction, seqs: readonly number[]): Work<void> {
  yield* remove(transaction, yield* selectStubs(seqs.map((seq) => ({ seq }))));
}

export function* dropTicketsOfProcess(transaction: Transaction, process: number): Work<void> {
  yield* remove(transaction, yield* selectOfProcess([{ process }]));
}

/** Offers to runs that no one has picked up are decided again, when the workers or the rules have changed. */
export function* withdrawIdleOffers(transaction: Transaction): Work<void> {
  yield* putBackInLine(transaction, yield* selectIdleOffers());
}

export function* storeRules(
  transaction: Transaction,
  column: keyof typeof ruleWriters,
  rules: readonly (readonly [string, LimitRule | null])[],
): Work<void> {
  const rows = rules.map(([name, rule]) => ({
    name,
    pattern: name.endsWith('*') ? 1 : 0,
    rule: rule && JSON.stringify(rule),
  }));
  if ((yield* ruleWriters[column](rows)) === 0) return;
  yield* deleteEmptyRules();
  const { limits } = transaction;
  limits.forgetRules();
  // All of a limit's grants last equally long, so one tells whether its window has changed.
  const samples = yield* oldestRateGrants((yield* ratedNames()).map(({ name }) => ({ name, limit: 1 })));
  yield* limits.loadRules(samples.map(({ name }) => name));
  // A name that has no rate for now keeps its recent grants, so that a pause and a reset give no extra allowance.
  const windows = samples.flatMap(({ name, at, expiresAt }) => {
    const per = limits.ruleOf(name)?.rate?.per;
    return per === undefined || per === expiresAt - at ? [] : [{ name, per }];
  });
  yield* moveExpiries(windows);
  yield* withdrawIdleOffers(transaction);
  for (const { name } of yield* reservedNames()) limits.freed.add(name);
}

export const override: Apply<'override'> = function* (transaction, operations) {
  for (const { name, rule } of operations) yield* storeRules(transaction, 'override', [[name, rule]]);
};

export const ask: Apply<'ask'> = (transaction, operations) =>
  addTickets(
    transaction,
    operations.map((each) => ({ ask: each, run: NO_RUN })),
  );

export const take: Apply<'take'> = (transaction, operations) =>
  takeTickets(
    transaction,
    operations.map(({ seq }) => ({ seq, tied: true })),
  );

export const rejoin: Apply<'rejoin'> = function* (transaction, operations) {
  yield* putBackInLine(transaction, yield* selectDormant(operations));
};

export const release: Apply<'release'> = function* (transaction, operations) {
  const tickets = yield* selectTied(operations.map(({ seq }) => ({ seq, process: transaction.process })));
  yield* tieTickets(tickets.flatMap(({ seq, heir }) => (heir === null ? [] : [{ seq, process: heir }])));
  yield* remove(
    transaction,
    tickets.filter(({ heir }) => heir === null),
  );
};
