import { groupBy } from '../../../base/collections.js';
import type { ClaimList } from '../../../rules/claims.js';
import { byTurn, type Gauge, type Lane, type Reservation, type Waiter } from '../../../rules/grants.js';
import type { Answer, Ask } from '../../contract.js';
import type { TicketRow } from '../../rows.js';
import { query, together, type Work } from '../../sql.js';
import { isServed } from '../../tables.js';
import { termsOfLane } from './lanes.js';
import type { LimitBook } from './limit-book.js';

// Reads one page of all that a change can affect, for the rules in `rules/grants.ts`.

export const FIRST_PAGE = 8;
const RESERVATIONS_PER_PAGE_UNIT = 16;
const WAITERS_PER_PAGE_UNIT = 64;

/** An ask of this batch. Its row is written once, as the grant pass leaves it. */
export interface Newcomer extends TicketRow {
  readonly ask: Ask;
  readonly answer: Extract<Answer, { seq: number }>;
}

export interface StoredWaiter {
  seq: number;
  lane: string;
  run: number;
  runId: string | null;
  /** The process to tell of a grant. */
  owner: number | null;
  absent: number;
}

/** What has changed. */
export interface Occasion {
  readonly freed: readonly string[];
  readonly touched: ReadonlyMap<string, ClaimList>;
  /** By lane. */
  readonly newcomers: ReadonlyMap<string, readonly Newcomer[]>;
}

export interface Scene {
  readonly lanes: readonly Lane[];
  readonly gauges: ReadonlyMap<string, Gauge>;
  readonly stored: ReadonlyMap<number, StoredWaiter>;
}

// The lane is given as a range, so that no index but its own has the right order.
const WAITING = `t.app = {app} AND t.lane BETWEEN $lane AND $lane AND t.token IS NULL AND t.state = 'waiting'
  ORDER BY t.lane, t.seq`;
const RESERVATIONS = 'SELECT name, passes, priority, rank, lane, slots, moves FROM pawl_block WHERE app = {app}';

const reservationsOfNames = query<Reservation, { name: string; passes: number; limit: number }>(
  `${RESERVATIONS} AND name = $name AND passes = #passes ORDER BY priority DESC, rank LIMIT #limit`,
);
const reservationsOfLanes = query<Reservation, { lane: string }>(`${RESERVATIONS} AND lane = $lane`);

const claimsOfLanes = query<{ lane: string; claims: string }, { lane: string }>(
  `SELECT t.lane, t.claims FROM pawl_ticket t WHERE ${WAITING} LIMIT 1`,
);

const waitersOfLanes = query<StoredWaiter, { lane: string; limit: number }>(`
  SELECT t.seq, t.lane, t.run, r.id AS "runId", coalesce(t.process, r.owner) AS owner,
    CASE WHEN t.process IS NOT NULL OR r.owner IS NOT NULL OR ${isServed('r.queue')} THEN 0 ELSE 1 END AS absent
  FROM pawl_ticket t LEFT JOIN pawl_run r ON r.key = t.run
  WHERE ${WAITING} LIMIT #limit`);

function countToFill(reservations: readonly Reservation[], room: number): number {
  let count = 0;
  for (let left = room; left > 0 && count < reservations.length; count++)
    left -= (reservations[count] as Reservation).slots;
  return count;
}

function sizeOf(book: LimitBook, name: string): Pick<Gauge, 'room' | 'capacity'> {
  // A limit that was removed while claims waited for it no longer holds them up.
  const { max = Infinity, rate } = book.ruleOf(name) ?? {};
  const count = rate?.count ?? Infinity;
  const { held, rated } = book.totals.of(name);
  return { room: Math.min(max - held, count - (rated ?? 0)), capacity: Math.min(max, count) };
}

const NO_RESERVATIONS: readonly Reservation[] = [];

/** Adds a gauge for each of these open limits that has none yet. */
function* readGauges(book: LimitBook, gauges: Map<string, Gauge>, names: Iterable<string>, page: number): Work<void> {
  const reserved: { name: string; limit: number }[] = [];
  for (const name of names) {
    if (gauges.has(name)) continue;
    const { room, capacity } = sizeOf(book, name);
    gauges.set(name, { room, capacity, reservations: NO_RESERVATIONS, cuts: NO_RESERVATIONS });
    const limit = room <= 0 ? 1 : Math.min(room, page * RESERVATIONS_PER_PAGE_UNIT) + page;
    if (book.totals.of(name).isReserved) reserved.push({ name, limit });
  }
  const lists = reserved.flatMap(({ name, limit }) => [0, 1].map((passes) => ({ name, passes, limit })));
  const reservationsByName = groupBy(yield* reservationsOfNames(lists), (reservation) => reservation.name);
  for (const { name, limit } of reserved) {
    const { room, capacity } = gauges.get(name) as Gauge;
    const read = reservationsByName.get(name)?.sort(byTurn) ?? [];
    const pages = [0, 1].map((passes) => {
      const list = read.filter((reservation) => reservation.passes === passes);
      // A page more than fills the room, for those whom another limit refuses.
      const size = Math.min(countToFill(list, room) + page, limit);
      return { reservations: list.slice(0, size), cut: list.slice(size - 1, size) };
    });
    const reservations = pages.flatMap((each) => each.reservations).sort(byTurn);
    gauges.set(name, { room, capacity, reservations, cuts: pages.flatMap((each) => each.cut) });
  }
}

/** The first waiter in a lane always has a reservation, unless this transaction has put it there. */
function* readLanes(
  book: LimitBook,
  claimsByLane: ReadonlyMap<string, ClaimList>,
  { touched, newcomers }: Occasion,
  page: number,
): Work<[Lane[], StoredWaiter[]]> {
  const limits = new Map<string, number>();
  for (const [lane, claims] of claimsByLane) {
    if (!touched.has(lane) && !claims.some(([name]) => book.totals.of(name).isReserved)) continue;
    const grantable = Math.min(
      ...claims.map(([name, slots]) => Math.floor(Math.max(0, sizeOf(book, name).room) / slots)),
    );
    // Absent waiters use no room, so a later page must be able to reach past them.
    limits.set(lane, Math.min(page === FIRST_PAGE ? grantable + 1 : Infinity, page * WAITERS_PER_PAGE_UNIT));
  }
  const pages = Array.from(limits, ([lane, limit]) => ({ lane, limit }));
  const [rows, reservations] = yield* together(waitersOfLanes(pages), reservationsOfLanes(pages));
  const rowsByLane = groupBy(
    rows.sort((a, b) => a.seq - b.seq),
    (row) => row.lane,
  );
  const reservationsByLane = groupBy(reservations, (reservation) => reservation.lane);
  const lanes = Array.from(claimsByLane, ([id, claims]): Lane => {
    const waiters: Waiter[] = rowsByLane.get(id)?.map(({ seq, absent }) => ({ seq, absent: absent === 1 })) ?? [];
    const hasMore = waiters.length === limits.get(id);
    if (!hasMore) for (const { seq } of newcomers.get(id) ?? []) waiters.push({ seq, absent: false });
    const { passes, priority } = termsOfLane(id);
    return {
      id,
      claims,
      passes,
      priority,
      waiters,
      hasMore,
      reservations: reservationsByLane.get(id) ?? NO_RESERVATIONS,
    };
  });
  return [lanes, rows];
}

/** The other lanes that wait for a limit which now has room, with their claims. */
function* readUnblocked(
  book: LimitBook,
  freed: readonly Gauge[],
  known: ReadonlyMap<string, ClaimList>,
): Work<Map<string, ClaimList>> {
  const unblocked = new Set<string>();
  for (const { room, reservations } of freed) {
    if (room > 0) for (const { lane } of reservations) if (!known.has(lane)) unblocked.add(lane);
  }
  const found = yield* claimsOfLanes(Array.from(unblocked, (lane) => ({ lane })));
  return new Map(found.map(({ lane, claims }) => [lane, book.claimsOf(claims)]));
}

export function* readScene(book: LimitBook, occasion: Occasion, page: number): Work<Scene> {
  const { freed, touched, newcomers } = occasion;
  const gauges = new Map<string, Gauge>();
  const lanes: Lane[] = [];
  const stored = new Map<number, StoredWaiter>();
  function* addLanes(claimsByLane: ReadonlyMap<string, ClaimList>, names = new Set<string>()): Work<void> {
    for (const claims of claimsByLane.values()) for (const [name] of claims) names.add(name);
    yield* book.open(names);
    const [, [read, waiters]] = yield* together(
      readGauges(book, gauges, names, page),
      readLanes(book, claimsByLane, occasion, page),
    );
    for (const lane of read) lanes.push(lane);
    for (const waiter of waiters) stored.set(waiter.seq, waiter);
  }

  const changed = new Map(touched);
  for (const [lane, [first]] of newcomers) changed.set(lane, (first as Newcomer).ask.claims);
  yield* addLanes(changed, new Set(freed));
  const freedGauges = freed.map((name) => gauges.get(name) as Gauge);
  const unblocked = yield* readUnblocked(book, freedGauges, changed);
  if (unblocked.size > 0) yield* addLanes(unblocked);
  return { lanes, gauges, stored };
}
