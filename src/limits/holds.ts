import { type Cancel, type Env, within } from '../base/env.js';
import { closed, PawlError, quote, type Warn } from '../base/errors.js';
import { type AbortWatch, guardedController } from '../base/signals.js';
import type { Committer } from '../commit/committer.js';
import type { ClaimList } from '../rules/claims.js';
import type { Answer, Offer } from '../store/contract.js';
import { NO_ITEM } from '../store/rows.js';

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
  state: 'asked' | 'waiting' | 'taking' | 'held' | 'over';
  seq: number;
  /** Its time ran out before the store's first answer, which it still gets. */
  isOverdue: boolean;
  readonly cleanups: Cancel[];
  controller?: AbortController;
}

/** Limits held outside any workflow. Their tickets are tied to this process. */
export class Holds {
  readonly #ports: HoldPorts;
  readonly #all = new Set<Hold>();
  readonly #bySeq = new Map<number, Hold>();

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
        state: 'asked',
        seq: 0,
        isOverdue: false,
        cleanups: [env.keepAlive()],
      };
      if (signal) hold.cleanups.push(aborts.add(signal, () => this.#giveUp(hold, signal.reason)));
      if (timeoutMs !== undefined) hold.cleanups.push(env.after(timeoutMs, () => this.#timeOut(hold)));
      this.#all.add(hold);
      this.#ask(hold);
    });
  }

  offer({ seq, token }: Pick<Offer, 'seq' | 'token'>): void {
    const hold = this.#bySeq.get(seq);
    if (hold?.state !== 'waiting') return;
    hold.state = 'taking';
    const hand = (): void => void (hold.state === 'taking' && hold.seq === seq && this.#hand(hold, token));
    this.#ports.committer.send({ kind: 'take', seq }, () => this.#ports.whenLeased(hand));
  }

  /** The holders are told, and keep their tickets until they let go. */
  doubt(reason: PawlError): void {
    for (const hold of this.#all) hold.controller?.abort(reason);
  }

  /** The store has dropped every ticket of this process. Those who were waiting ask again. */
  loseAll(reason: PawlError): void {
    const lost = [...this.#bySeq.values()];
    this.#bySeq.clear();
    for (const hold of lost) {
      hold.seq = 0;
      if (hold.state === 'held') hold.controller?.abort(reason);
      else this.#ask(hold);
    }
  }

  releaseAll(): void {
    for (const hold of this.#all) void this.#finish(hold);
  }

  rejectWaiters(): void {
    for (const hold of this.#all) this.#giveUp(hold, closed());
  }

  #ask(hold: Hold): void {
    hold.state = 'asked';
    const failed = (error: PawlError): void => this.#giveUp(hold, error);
    this.#ports.committer.submit<'ask'>({
      seal: () =>
        hold.state === 'asked'
          ? { kind: 'ask', claims: hold.claims, held: [], step: null, item: NO_ITEM, call: null }
          : undefined,
      done: (answer) => this.#answer(hold, answer),
      failed,
      stalled: failed,
    });
  }

  #answer(hold: Hold, answer: Answer): void {
    if ('refusal' in answer) {
      this.#giveUp(hold, answer.refusal);
      return;
    }
    const { seq, token } = answer;
    if (hold.state === 'over') {
      this.#ports.committer.send({ kind: 'release', seq });
      return;
    }
    hold.state = 'waiting';
    hold.seq = seq;
    this.#bySeq.set(seq, hold);
    if (token !== null) this.offer({ seq, token });
    else if (hold.isOverdue) this.#timeOut(hold);
  }

  /** A claim that is free is granted however short its time-out, so `timeout: 0` means "only if free". */
  #timeOut(hold: Hold): void {
    const isFirstLook = !hold.isOverdue && hold.state !== 'waiting';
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

  #giveUp(hold: Hold, reason: unknown): void {
    if (hold.state === 'held' || hold.state === 'over') return;
    // Told once its place is given up, so that a look at the limit straight afterwards does not show it.
    const released = this.#finish(hold);
    if (reason instanceof PawlError && reason.code === 'STORE') hold.reject(reason);
    else void within(this.#ports.env, STORE_GRACE_MS, released).then(() => hold.reject(reason));
  }

  #hand(hold: Hold, token: number): void {
    for (const cleanup of hold.cleanups.splice(0)) cleanup();
    hold.state = 'held';
    const { signal } = hold;
    const controller = guardedController(this.#ports.warn);
    hold.controller = controller;
    if (signal) hold.cleanups.push(this.#ports.aborts.add(signal, () => controller.abort(signal.reason)));
    let released: Promise<void> | undefined;
    const release = (): Promise<void> => {
      released ??= this.#finish(hold);
      return released;
    };
    hold.resolve({ signal: controller.signal, token, release, [Symbol.asyncDispose]: release });
  }

  #finish(hold: Hold): Promise<void> {
    const { seq } = hold;
    hold.state = 'over';
    for (const cleanup of hold.cleanups.splice(0)) cleanup();
    this.#all.delete(hold);
    this.#bySeq.delete(seq);
    if (seq === 0) return Promise.resolve();
    // A release cannot fail for its caller: it stays in line, and the ticket goes with this process at the latest.
    return new Promise((done) => {
      const over = (): void => done();
      this.#ports.committer.submit<'release'>({
        seal: () => ({ kind: 'release', seq }),
        done: over,
        failed: over,
        stalled: over,
      });
    });
  }
}
