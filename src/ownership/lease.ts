import type { Cancel, Clock } from '../base/env.js';
import type { Committer } from '../commit/committer.js';

/**
 * Every commit renews this process's lease, and a heartbeat is committed when there is nothing else to.
 * Others wait a whole lease before they take over. This process gives up after half of one, so the two never overlap.
 */
export class Lease {
  readonly #clock: Clock;
  readonly #committer: Committer;
  readonly #leaseMs: number;
  readonly #onLapse: () => void;
  #held: (() => void)[] = [];
  #cancelWatchdog: Cancel | undefined;

  constructor(clock: Clock, committer: Committer, leaseMs: number, onLapse: () => void) {
    this.#clock = clock;
    this.#committer = committer;
    this.#leaseMs = leaseMs;
    this.#onLapse = onLapse;
  }

  get #ageMs(): number {
    return this.#clock.elapsed() - this.#committer.renewedAt;
  }

  /** A process that was frozen between a commit and its effects must not enter a body on the strength of it. */
  whenSure(enter: () => void): void {
    if (this.#ageMs < this.#leaseMs / 2) {
      enter();
      return;
    }
    this.#held.push(enter);
    this.#renew();
  }

  tick(): void {
    if (this.#ageMs >= this.#leaseMs / 4) this.#renew();
  }

  stop(): void {
    this.#cancelWatchdog?.();
  }

  #renew(): void {
    if (this.#cancelWatchdog) return;
    // After a long synchronous body, one try is owed before giving up: the commit may well find nothing changed.
    const leftMs = Math.max(this.#leaseMs / 2 - this.#ageMs, this.#leaseMs / 16);
    this.#cancelWatchdog = this.#clock.after(leftMs, () => this.#watch());
    this.#committer.send({ kind: 'beat' }, () => {
      this.#cancelWatchdog?.();
      this.#cancelWatchdog = undefined;
      for (const enter of this.#held.splice(0)) this.whenSure(enter);
    });
  }

  #watch(): void {
    const leftMs = this.#leaseMs / 2 - this.#ageMs;
    if (leftMs <= 0) this.#onLapse();
    else this.#cancelWatchdog = this.#clock.after(leftMs, () => this.#watch());
  }
}
