import type { ClaimList } from '../rules/claims.js';
import type { Answer, Ask, Operation } from '../store/contract.js';
import type { TicketRow } from '../store/rows.js';

/** A place in line for limits, and then the hold on them. */
export interface Ticket {
  /** It also says whose the ticket is. */
  readonly ask: Ask;
  /** 0 until the store has answered. */
  seq: number;
  state: 'asked' | 'waiting' | 'offered' | 'held' | 'dropped';
  token: number | undefined;
  /** The store made it a hold as it answered. It stays set if the ticket was dropped meanwhile. */
  wasHeldAtOnce: boolean;
  /** A run's commit has made it a hold. */
  isTakeStored: boolean;
}

/** How tickets reach the store: with a run's changes, or by themselves. */
export interface TicketWrites {
  ask(ticket: Ticket): void;
  /** A ticket that is tied dies with this process; one that is not lives as long as its run. */
  take(ticket: Ticket, isTied: boolean): void;
  /** If its ask is in flight, it has its `seq` only after that commit. */
  drop(ticket: Ticket, wasHeld: boolean): void;
}

export function namesOf(ticket: Ticket | undefined): string[] {
  return ticket ? ticket.ask.claims.map(([name]) => name) : [];
}

export function releaseOf({ seq, ask }: Ticket): Operation<'release'> {
  return { kind: 'release', seq, claims: ask.claims };
}

/** This side of the store's tickets, for runs, steps, checkpoints and holds alike. */
export class TicketClient {
  readonly #writes: TicketWrites;
  /** Those that are waiting or offered. */
  readonly #inLine = new Map<number, Ticket>();

  constructor(writes: TicketWrites) {
    this.#writes = writes;
  }

  get isInLine(): boolean {
    return this.#inLine.size > 0;
  }

  get hasOffer(): boolean {
    for (const { state } of this.#inLine.values()) if (state === 'offered') return true;
    return false;
  }

  ask(ask: Ask): Ticket {
    const ticket: Ticket = { ask, seq: 0, state: 'asked', token: undefined, wasHeldAtOnce: false, isTakeStored: false };
    this.#writes.ask(ticket);
    return ticket;
  }

  restore({ seq, state, token, claims, step, item, call }: TicketRow): Ticket {
    const ask = { claims: JSON.parse(claims) as ClaimList, held: [], step, item, call };
    const ticket: Ticket = {
      ask,
      seq,
      state: state === 'dormant' ? 'waiting' : state,
      token: token ?? undefined,
      wasHeldAtOnce: false,
      isTakeStored: false,
    };
    if (ticket.state !== 'held') this.#inLine.set(seq, ticket);
    return ticket;
  }

  /** False if the ticket was dropped while its ask was in flight. */
  answer(ticket: Ticket, answer: Answer): boolean {
    if ('seq' in answer) {
      ticket.seq = answer.seq;
      ticket.wasHeldAtOnce = answer.isHeld === true;
    }
    if (ticket.state !== 'asked') return false;
    if ('refusal' in answer) ticket.state = 'dropped';
    else {
      ticket.state = answer.isHeld ? 'held' : answer.token === null ? 'waiting' : 'offered';
      ticket.token = answer.token ?? undefined;
      if (!answer.isHeld) this.#inLine.set(ticket.seq, ticket);
    }
    return true;
  }

  /** The ticket, if it was waiting for this. */
  offer(seq: number, token: number): Ticket | undefined {
    const ticket = this.#inLine.get(seq);
    if (ticket?.state !== 'waiting') return undefined;
    ticket.state = 'offered';
    ticket.token = token;
    return ticket;
  }

  take(ticket: Ticket, isTied: boolean): void {
    ticket.state = 'held';
    this.#inLine.delete(ticket.seq);
    this.#writes.take(ticket, isTied);
  }

  drop(ticket: Ticket): void {
    if (ticket.state === 'dropped') return;
    const wasHeld = ticket.state === 'held';
    this.forget(ticket);
    this.#writes.drop(ticket, wasHeld);
  }

  /** For a ticket that the store has dropped already. */
  forget(ticket: Ticket): void {
    ticket.state = 'dropped';
    this.#inLine.delete(ticket.seq);
  }
}
