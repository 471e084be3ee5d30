import { Heap } from '../base/collections.js';
import type { ClaimList } from './claims.js';

/** A waiter's place in the order. `rank` is its arrival. */
interface Turn {
  readonly priority: number;
  readonly rank: number;
}

export function byTurn(a: Turn, b: Turn): number {
  return b.priority - a.priority || a.rank - b.rank;
}

const LAST_TURN: Turn = { priority: -Infinity, rank: 0 };

/** A limit's refusal of the first waiter in a lane. It reserves `slots` against all whose turn is later. */
export interface Reservation extends Turn {
  readonly name: string;
  /** 1 if the lane passes reservations. */
  readonly passes: number;
  readonly lane: string;
  readonly slots: number;
  /** How often this waiter was passed from one limit to another. */
  readonly moves: number;
}

export interface Waiter {
  readonly seq: number;
  /** No live worker could use a grant, so it must not be given one. */
  readonly absent: boolean;
}

/** The waiters with equal claims and priority, oldest first. Only the first can be granted or reserve anything. */
export interface Lane {
  readonly id: string;
  readonly claims: ClaimList;
  /** Holders and their descendants pass reservations, or they could wait for ever on those who wait for them. */
  readonly passes: boolean;
  readonly priority: number;
  readonly waiters: readonly Waiter[];
  readonly hasMore: boolean;
  readonly reservations: readonly Reservation[];
}

export interface Gauge {
  /** Slots that could be granted now. */
  readonly room: number;
  /** Slots that could ever be granted at once; 0 when paused. */
  readonly capacity: number;
  /** In turn. */
  readonly reservations: readonly Reservation[];
  /** Those who pass reservations and those who do not are read apart. These end the lists that were cut short. */
  readonly cuts: readonly Reservation[];
}

export interface GrantPlan {
  readonly granted: { lane: Lane; seq: number }[];
  readonly absent: number[];
  /** What blocks each of the given lanes afterwards. */
  readonly reservations: Map<string, Reservation[]>;
}

/** A waiter that limits keep passing between them starts to keep its reservations, so that it cannot starve. */
const MOVES_BEFORE_KEEPING = 2;

/** One limit during a pass, which visits waiters in turn. */
class Ledger {
  room: number;
  reserved = 0;
  readonly #gauge: Gauge;
  readonly #judged: ReadonlySet<string>;
  #next = 0;

  constructor(gauge: Gauge, judged: ReadonlySet<string>) {
    this.room = gauge.room;
    this.#gauge = gauge;
    this.#judged = judged;
  }

  get capacity(): number {
    return this.#gauge.capacity;
  }

  /** Counts the reservations ahead of `turn`. False when unread ones could change the answer. */
  advanceTo(turn: Turn): boolean {
    const { reservations, cuts } = this.#gauge;
    for (
      let reservation = reservations[this.#next];
      reservation && byTurn(reservation, turn) < 0;
      reservation = reservations[++this.#next]
    ) {
      if (!this.#judged.has(reservation.lane)) this.reserved += reservation.slots;
      // What is free only shrinks in a pass, so with nothing free here all the unread ones would be refused.
      if (cuts.includes(reservation) && this.free(reservation.passes === 1) > 0) return false;
    }
    return true;
  }

  free(passes: boolean): number {
    return passes ? this.room : this.room - this.reserved;
  }
}

function reservationsFor(
  lane: Lane,
  rank: number,
  refusing: ClaimList,
  ledger: (name: string) => Ledger,
): Reservation[] {
  const whose = { passes: Number(lane.passes), priority: lane.priority, rank, lane: lane.id };
  const closed = refusing.find(([name, slots]) => slots > ledger(name).capacity);
  if (closed) return [{ ...whose, name: closed[0], slots: 0, moves: 0 }];
  const current = lane.reservations.filter((reservation) => byTurn(reservation, whose) === 0 && reservation.slots > 0);
  if (current.some((reservation) => refusing.some(([name]) => name === reservation.name))) return current;
  const [name, slots] = refusing[0] as ClaimList[number];
  const moves = current.reduce((most, reservation) => Math.max(most, reservation.moves + 1), 0);
  return [...(moves >= MOVES_BEFORE_KEEPING ? current : []), { ...whose, name, slots, moves }];
}

/**
 * Decides who is granted, by priority and then oldest first, all of a claim or none.
 *
 * `lanes` are those that changed and those that the `freed` limits had blocked; `gauges` covers every name that they
 * claim. Lists may be cut short. The result is undefined when more of them must be read.
 */
export function planGrants(
  lanes: readonly Lane[],
  gauges: ReadonlyMap<string, Gauge>,
  freed: Iterable<string>,
): GrantPlan | undefined {
  const judged = new Set(lanes.map((lane) => lane.id));
  const ledgers = new Map([...gauges].map(([name, gauge]) => [name, new Ledger(gauge, judged)]));
  const ledger = (name: string): Ledger => ledgers.get(name) as Ledger;
  const plan: GrantPlan = { granted: [], absent: [], reservations: new Map(lanes.map((lane) => [lane.id, []])) };
  const heads = new Heap<Turn & { lane: Lane; at: number }>(byTurn);
  const enqueue = (lane: Lane, at: number): void => {
    const waiter = lane.waiters[at];
    if (waiter) heads.push({ lane, at, priority: lane.priority, rank: waiter.seq });
  };
  for (const lane of lanes) enqueue(lane, 0);

  for (let head = heads.pop(); head; head = heads.pop()) {
    const { lane, at, rank } = head;
    const turn: Turn = head;
    if (!lane.claims.every(([name]) => ledger(name).advanceTo(turn))) return undefined;
    const refusing = lane.claims.filter(([name, slots]) => slots > ledger(name).free(lane.passes));
    if (refusing.length > 0) {
      const reservations = reservationsFor(lane, rank, refusing, ledger);
      for (const reservation of reservations) ledger(reservation.name).reserved += reservation.slots;
      plan.reservations.set(lane.id, reservations);
      continue;
    }
    const { seq, absent } = lane.waiters[at] as Waiter;
    if (absent) plan.absent.push(seq);
    else {
      plan.granted.push({ lane, seq });
      for (const [name, slots] of lane.claims) ledger(name).room -= slots;
    }
    if (lane.hasMore && at + 1 === lane.waiters.length) return undefined;
    enqueue(lane, at + 1);
  }
  return [...freed].every((name) => ledger(name).advanceTo(LAST_TURN)) ? plan : undefined;
}
