import { type Cancel, type Env, within } from '../base/env.js';
import { closed, PawlError, quote, type Warn } from '../base/errors.js';
import { type AbortWatch, guardedController } from '../base/signals.js';
import type { Committer } from '../commit/committer.js';
import type { ClaimList } from '../rules/claims.js';
import type { Answer, Offer } from '../store/contract.js';
import { NO_ITEM } from '../store/rows.js';
import { releaseOf, type Ticket, TicketClient } from './ticket-client.js';

/** How long a wait that is over still waits for the store's word. */
const STORE_GRACE_MS = 250;

export interface Grant {
  /** Fires, with `LEASE_LOST` or `CLOSED`, when the slots can no longer be counted on, and with the caller's own. */
  readonly signal: AbortSignal;
  /** Grows with every grant. */
  readonly token: number;
}

export interface Acquired extends Grant, AsyncDisposable {
  /** Resolves once the slots are free. Safe to call twice. */
  release(): Promise<void>;
}

export interface HoldPorts {
  readonly env: Env;
  readonly committer: Committer;
  readonly aborts: AbortWatch;
  readonly warn: Warn;
  whenLeased(enter: () => void): void;
}

interface Hold {
  readonly claims: ClaimList;
  readonly signal: AbortSignal | undefined;
  readonly resolve: (acquired: Acquired) => void;
  readonly reject: (error: unknown) => void;
  ticket?: Ticket;
  /** Its time ran out before the store's first answer, which it still gets. */
  isOverdue: boolean;
  readonly cleanups: Cancel[];
  /** Set once the caller has been handed the grant. */
  controller?: AbortController;
  /** Set once it is over, and resolved when the store knows. */
  released?: Promise<void>;
}

/** Limits held outside any workflow. Their tickets are tied to this process. */
export class Holds {
  readonly #ports: HoldPorts;
  readonly #all = new Map<Ticket, Hold>();
  readonly #tickets = new TicketClient({
    ask: (ticket) => this.#writeAsk(ticket),
    take: (ticket) => this.#writeTake(ticket),
    drop: (ticket) => this.#writeRelease(ticket),
  });

  constructor(ports: HoldPorts) {
    this.#ports = ports;
  }

  get size(): number {
    return this.#all.size;
  }

  acquire(claims: ClaimList, timeoutMs: number | undefined, signal: AbortSignal | undefined): Promise<Acquired> {
    const { env, aborts, committer } = this.#ports;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      committer.assertRoom();
      const hold: Hold = {
        claims,
        signal,
        resolve,
        reject,
        isOverdue: false,
        cleanups: [env.keepAlive()],
      };
      if (signal) hold.cleanups.push(aborts.add(signal, () => this.#giveUp(hold, signal.reason)));
      if (timeoutMs !== undefined) hold.cleanups.push(env.after(timeoutMs, () => this.#timeOut(hold)));
      this.#ask(hold);
    });
  }

  offer({ seq, token }: Pick<Offer, 'seq' | 'token'>): void {
    const ticket = this.#tickets.offer(seq, token);
    if (ticket) this.#tickets.take(ticket, true);
  }

  /** The holders are told, and keep their tickets until they let go. */
  doubt(reason: PawlError): void {
    for (const hold of this.#all.values()) hold.controller?.abort(reason);
  }

  /** The store has dropped every ticket of this process. Those who were waiting ask again. */
  loseAll(reason: PawlError): void {
    for (const [ticket, hold] of [...this.#all].filter(([{ seq }]) => seq !== 0)) {
      this.#tickets.forget(ticket);
      if (hold.controller) hold.controller.abort(reason);
      else this.#ask(hold);
    }
  }

  releaseAll(): void {
    for (const hold of this.#all.values()) void this.#finish(hold);
  }

  rejectWaiters(): void {
    for (const hold of this.#all.values()) this.#giveUp(hold, closed());
  }

  #ask(hold: Hold): void {
    if (hold.ticket) this.#all.delete(hold.ticket);
    hold.ticket = this.#tickets.ask({ claims: hold.claims, held: [], step: null, item: NO_ITEM, call: null });
    this.#all.set(hold.ticket, hold);
  }

  #writeAsk(ticket: Ticket): void {
    // Later, because a store that is gone refuses the write before its hold is listed.
    const failed = (error: PawlError): void => queueMicrotask(() => this.#giveUp(this.#all.get(ticket), error));
    this.#ports.committer.submit<'ask'>({
      seal: () => (ticket.state === 'asked' ? { kind: 'ask', ...ticket.ask } : undefined),
      done: (answer) => this.#answer(ticket, answer),
      failed,
      stalled: failed,
    });
  }

  #answer(ticket: Ticket, answer: Answer): void {
    if (!this.#tickets.answer(ticket, answer)) return;
    const hold = this.#all.get(ticket) as Hold;
    if ('refusal' in answer) this.#giveUp(hold, answer.refusal);
    else if (ticket.state === 'offered') this.#tickets.take(ticket, true);
    else if (hold.isOverdue) this.#timeOut(hold);
  }

  #writeTake(ticket: Ticket): void {
    const hand = (): void => void (ticket.state === 'held' && this.#hand(this.#all.get(ticket) as Hold, ticket));
    this.#ports.committer.send({ kind: 'take', seq: ticket.seq, claims: ticket.ask.claims }, () =>
      this.#ports.whenLeased(hand),
    );
  }

  /** A release cannot fail for its caller: it stays in line, and the ticket goes with this process at the latest. */
  #writeRelease(ticket: Ticket): void {
    (this.#all.get(ticket) as Hold).released = new Promise((resolve) => {
      const over = (): void => resolve();
      const seal = () => (ticket.seq === 0 ? void over() : releaseOf(ticket));
      this.#ports.committer.submit<'release'>({ seal, done: over, failed: over, stalled: over });
    });
  }

  /** A claim that is free is granted however short its time-out, so `timeout: 0` means "only if free". */
  #timeOut(hold: Hold): void {
    const isFirstLook = !hold.isOverdue && hold.ticket?.state !== 'waiting';
    hold.isOverdue = true;
    if (isFirstLook) {
      hold.cleanups.push(this.#ports.env.after(STORE_GRACE_MS, () => this.#timeOut(hold)));
      return;
    }
    const names = hold.claims.map(([name]) => quote(name)).join(', ');
    this.#giveUp(
      hold,
      new PawlError('TIMEOUT', `The wait for ${names} timed out. limits.list() shows who holds them.`),
    );
  }

  #giveUp(hold: Hold | undefined, reason: unknown): void {
    if (!hold || hold.controller || hold.released) return;
    const isInLine = hold.ticket?.seq !== 0 && !(reason instanceof PawlError && reason.code === 'STORE');
    const released = this.#finish(hold);
    // Told once its place is given up, so that a look at the limit straight afterwards does not show it.
    if (isInLine) void within(this.#ports.env, STORE_GRACE_MS, released).then(() => hold.reject(reason));
    else hold.reject(reason);
  }

  #hand(hold: Hold, { token }: Ticket): void {
    for (const cleanup of hold.cleanups.splice(0)) cleanup();
    const { signal } = hold;
    const controller = guardedController(this.#ports.warn);
    hold.controller = controller;
    if (signal) hold.cleanups.push(this.#ports.aborts.add(signal, () => controller.abort(signal.reason)));
    const release = (): Promise<void> => this.#finish(hold);
    hold.resolve({ signal: controller.signal, token: token as number, release, [Symbol.asyncDispose]: release });
  }

  #finish(hold: Hold): Promise<void> {
    const ticket = hold.ticket as Ticket;
    for (const cleanup of hold.cleanups.splice(0)) cleanup();
    this.#tickets.drop(ticket);
    this.#all.delete(ticket);
    hold.released ??= Promise.resolve();
    return hold.released;
  }
}
