import type { Cancel, Env } from '../base/env.js';

/** The wall clock and the monotonic one may drift this far apart before timers are set again. */
const JUMP_MS = 500;

interface Entry {
  readonly at: number;
  readonly fire: () => void;
  readonly onClockSet: (() => void) | undefined;
  cancel: Cancel;
}

/** Timers for times on the wall clock. They are only hints: the deadlines themselves are rows. */
export class Deadlines {
  readonly #env: Env;
  readonly #entries = new Set<Entry>();
  #offsetMs: number;

  constructor(env: Env) {
    this.#env = env;
    this.#offsetMs = env.now() - env.elapsed();
  }

  /** Never fires early, nor before it returns. */
  at(at: number, fire: () => void, onClockSet?: () => void): Cancel {
    const entry: Entry = { at, fire, onClockSet, cancel: () => {} };
    this.#entries.add(entry);
    this.#arm(entry);
    return () => {
      if (this.#entries.delete(entry)) entry.cancel();
    };
  }

  /** Native timers do not notice when the wall clock is set, or the machine wakes from sleep. */
  followClock(): void {
    const offsetMs = this.#env.now() - this.#env.elapsed();
    if (Math.abs(offsetMs - this.#offsetMs) < JUMP_MS) return;
    this.#offsetMs = offsetMs;
    for (const entry of this.#entries) {
      entry.cancel();
      this.#arm(entry);
      entry.onClockSet?.();
    }
  }

  close(): void {
    for (const entry of this.#entries) entry.cancel();
    this.#entries.clear();
  }

  #arm(entry: Entry): void {
    entry.cancel = this.#env.after(entry.at - this.#env.now(), () => {
      if (this.#env.now() < entry.at) this.#arm(entry);
      else if (this.#entries.delete(entry)) entry.fire();
    });
  }
}
