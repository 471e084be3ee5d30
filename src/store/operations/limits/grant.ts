import { groupBy, indexBy } from '../../../base/collections.js';
import { type GrantPlan, planGrants, type Reservation } from '../../../rules/grants.js';
import type { Offer } from '../../contract.js';
import { NO_RUN, type StepRow, type TicketRow } from '../../rows.js';
import { command, freshNumbers, guarded, type Work } from '../../sql.js';
import { TICKET, writeSteps } from '../../tables.js';
import { NO_MESSAGES, type Transaction } from '../transaction.js';
import type { LimitBook } from './limit-book.js';
import { stampRates, tellWhenRatesAreDue } from './rates.js';
import { FIRST_PAGE, type Newcomer, type Occasion, readScene, type Scene, type StoredWaiter } from './waiters.js';

// The grant pass: it reads who waits, has the rules decide, and writes what they decided.

const insertTickets = command<TicketRow>(
  `INSERT INTO pawl_ticket (app, ${TICKET.names}) VALUES ({app}, ${TICKET.values})`,
);

const markOffered = guarded<{ seq: number; token: number }>(
  "UPDATE pawl_ticket SET state = 'offered', token = #token WHERE seq = #seq",
  'A ticket has vanished as it was granted',
);
const markDormant = command<{ seq: number }>("UPDATE pawl_ticket SET state = 'dormant' WHERE seq = #seq");

const insertHolders = command<{ name: string; slots: number; ticket: number }>(
  'INSERT INTO pawl_holder (app, name, ticket, slots) VALUES ({app}, $name, #ticket, #slots)',
);

const deleteReservations = command<Reservation>(
  'DELETE FROM pawl_block WHERE app = {app} AND name = $name AND passes = #passes AND rank = #rank',
);

const insertReservations = command<Reservation>(
  `INSERT INTO pawl_block (app, name, passes, priority, rank, lane, slots, moves)
  VALUES ({app}, $name, #passes, #priority, #rank, $lane, #slots, #moves)`,
);

interface Round extends Scene {
  readonly plan: GrantPlan;
}

function firstAttempt({ run, step, item, ask }: Newcomer): StepRow {
  const name = step as string;
  return {
    run,
    step: name,
    item,
    status: 'running',
    attempts: 1,
    startedAt: ask.startedAt as number,
    endedAt: null,
    detail: null,
    error: null,
    output: null,
    input: null,
  };
}

/**
 * One for each grant, in order. A token must be above all earlier ones of its limits, so it is drawn under their locks.
 * The newcomers' numbers were too, and using those where they suffice saves a round trip.
 */
function* drawTokens({ plan: { granted } }: Round, newcomers: readonly Newcomer[]): Work<number[]> {
  const lanes = new Set(newcomers.map(({ lane }) => lane));
  const areEnough = granted.length <= newcomers.length && granted.every(({ lane }) => lanes.has(lane.id));
  return areEnough ? newcomers.map(({ seq }) => seq) : yield* freshNumbers(granted.length);
}

/** None is made a hold behind an offer, or it would be entered a commit before its turn. */
function* writeNewcomers(
  { limits, process }: Transaction,
  { plan }: Round,
  tokens: readonly number[],
  newcomers: readonly Newcomer[],
): Work<void> {
  const bySeq = indexBy(newcomers, ({ seq }) => seq);
  const offeredNames = new Set<string>();
  const holds: Newcomer[] = [];
  plan.granted.forEach(({ lane, seq }, at) => {
    const newcomer = bySeq.get(seq);
    const isHeld = newcomer?.ask.startedAt !== undefined && !lane.claims.some(([name]) => offeredNames.has(name));
    if (!isHeld) for (const [name] of lane.claims) offeredNames.add(name);
    if (!newcomer) return;
    newcomer.state = isHeld ? 'held' : 'offered';
    newcomer.token = tokens[at] as number;
    newcomer.answer.token = newcomer.token;
    newcomer.answer.isHeld = isHeld;
    if (!isHeld) return;
    newcomer.process = process;
    holds.push(newcomer);
  });
  for (const { seq, token, answer } of newcomers) if (token === null) limits.answers.set(seq, answer);
  yield* insertTickets(newcomers);
  yield* writeSteps(holds.map(firstAttempt));
  yield* stampRates(
    limits,
    holds.map(({ ask }) => ask),
  );
}

function* writeHolders({ totals }: LimitBook, { plan }: Round): Work<void> {
  const holders: { name: string; slots: number; ticket: number }[] = [];
  for (const { lane, seq } of plan.granted) {
    totals.grant(lane.claims);
    for (const claim of lane.claims) holders.push({ name: claim[0], slots: claim[1], ticket: seq });
  }
  yield* insertHolders(holders);
}

function* writeOffers(transaction: Transaction, { plan, stored }: Round, tokens: readonly number[]): Work<void> {
  const { limits, process, news } = transaction;
  const offers: Offer[] = [];
  // A dormant ticket's run is made ready, so that the first worker able to take it puts it back in line.
  const absent = plan.absent.map((seq) => stored.get(seq) as StoredWaiter);
  const toAlert = [...absent];
  plan.granted.forEach(({ seq }, at) => {
    const waiter = stored.get(seq);
    if (!waiter) return;
    const offer = { runId: waiter.run === NO_RUN ? null : waiter.runId, seq, token: tokens[at] as number };
    offers.push(offer);
    const answer = limits.answers.get(seq);
    if (answer) answer.token = offer.token;
    if (waiter.owner !== process) toAlert.push(waiter);
    else if (!answer) news.offers.push(offer);
  });
  yield* markOffered(offers);
  yield* markDormant(absent);
  yield* transaction.alert(toAlert.map(({ run, owner }) => ({ key: run, owner, since: NO_MESSAGES })));
}

function* writeReservations(book: LimitBook, { plan, lanes }: Round, freed: readonly string[]): Work<void> {
  const gone = lanes.flatMap((lane) =>
    lane.reservations.filter((reservation) => !plan.reservations.get(lane.id)?.includes(reservation)),
  );
  const added = lanes.flatMap(
    (lane) => plan.reservations.get(lane.id)?.filter((reservation) => !lane.reservations.includes(reservation)) ?? [],
  );
  yield* deleteReservations(gone);
  yield* insertReservations(added);
  for (const { name } of added) book.totals.of(name).isReserved = true;
  // A reservation that was lifted may have been all that held someone else back.
  const judged = new Set(gone.length > 0 ? freed : []);
  for (const { name, slots } of gone) if (slots > 0 && !judged.has(name)) book.freed.add(name);
}

/** The limits that refuse an ask of this batch at the head of its lane. It may not be willing to wait for another. */
function refusingNewcomers(book: LimitBook, { plan }: Round, newcomers: readonly Newcomer[]): string[] {
  const ranks = new Set([...book.answers.keys(), ...newcomers.map(({ seq }) => seq)]);
  return [...plan.reservations.values()].flat().flatMap(({ name, rank }) => (ranks.has(rank) ? [name] : []));
}

function* decide(book: LimitBook, occasion: Occasion): Work<Round> {
  for (let page = FIRST_PAGE; ; page *= 4) {
    const scene = yield* readScene(book, occasion, page);
    const plan = planGrants(scene.lanes, scene.gauges, occasion.freed);
    if (plan) return { ...scene, plan };
  }
}

/** Holders are counted and inserted under their limits' locks, so no two processes can grant the same slot. */
export function* grantWaiters(transaction: Transaction, asking: readonly Newcomer[] = []): Work<void> {
  const book = transaction.limits;
  for (let newcomers = asking; newcomers.length > 0 || book.freed.size > 0 || book.lanes.size > 0; ) {
    const freed = [...book.freed];
    const touched = new Map(book.lanes);
    book.freed.clear();
    book.lanes.clear();
    const round = yield* decide(book, { freed, touched, newcomers: groupBy(newcomers, ({ lane }) => lane) });
    if (book.behind.size > 0) yield* book.catchUp(refusingNewcomers(book, round, newcomers));
    // Grants have expired on the way, and the room that this makes is due to those who waited before.
    if (book.freed.size > 0) {
      for (const name of freed) book.freed.add(name);
      for (const [lane, claims] of touched) book.lanes.set(lane, claims);
      continue;
    }
    const tokens = yield* drawTokens(round, newcomers);
    yield* writeHolders(book, round);
    yield* writeNewcomers(transaction, round, tokens, newcomers);
    if (round.stored.size > 0) yield* writeOffers(transaction, round, tokens);
    yield* writeReservations(book, round, freed);
    newcomers = [];
  }
}

/** Ends a batch's work on limits. */
export function* settleLimits(transaction: Transaction): Work<void> {
  yield* grantWaiters(transaction);
  yield* transaction.limits.totals.write();
  yield* tellWhenRatesAreDue(transaction);
}
