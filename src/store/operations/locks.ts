import { NotAlone, type RunsToLock, type Work } from '../sql.js';
import type { WriteAccess } from './access.js';

/** All of a server's sessions share one table of such locks, which by default has room for 64 for each. */
const MAX_NAMES = 256;

/**
 * What keeps transactions apart that share their app's lock. One waits for locks in one order only: the app, the runs
 * that its batch names, and then one set of names. Any other lock it only tries. If that is taken, it rolls back and
 * begins again alone. So none can wait for another that waits for it.
 */
export class Locks {
  /** No other transaction of the app is open, so nothing needs a lock. */
  readonly isAlone: boolean;
  readonly #mayReach: boolean;
  readonly #runs = new Set<number>();
  readonly #names = new Set<string>();
  #hasAllNames = false;
  #mayWait = true;

  constructor(access: WriteAccess) {
    this.isAlone = access === 'exclusive';
    this.#mayReach = access !== 'own';
  }

  /** For what no lock here makes safe. */
  requireAlone(): void {
    if (!this.isAlone) throw new NotAlone();
  }

  /** First of all. Every later statement sees what the earlier holders of these runs committed. */
  *waitForRuns(runs: RunsToLock): Work<void> {
    if (runs.keys.length === 0 && runs.ids.length === 0 && runs.noticesOf === null) return;
    this.addRuns((yield { kind: 'lock', lock: { on: 'runs', ...runs } }) as number[]);
  }

  /** For runs that are locked, or that no one else can see yet. */
  addRuns(keys: readonly number[]): void {
    if (!this.isAlone) for (const key of keys) this.#runs.add(key);
  }

  /** For a write that rests on what was read of these runs: they must have been locked before that. */
  requireRuns(runs: readonly { key: number }[]): void {
    if (runs.some(({ key }) => !this.#mayReach || !this.#runs.has(key))) this.requireAlone();
  }

  /** Locks runs that were read without a lock, if they still have those owners. It costs no round trip. */
  *tryRuns(runs: readonly { key: number; owner: number | null }[]): Work<void> {
    if (this.isAlone || runs.length === 0) return;
    if (!this.#mayReach) throw new NotAlone();
    yield { kind: 'lock', lock: { on: 'owned runs', runs } };
  }

  /** Waits if it is the first such call, and otherwise tries. It costs no round trip. */
  *lockNames(wanted: Iterable<string>): Work<void> {
    if (this.isAlone || this.#hasAllNames) return;
    const names = [...new Set(wanted)].filter((name) => !this.#names.has(name));
    if (names.length === 0) return;
    if (!this.#mayReach) throw new NotAlone();
    const isFirst = this.#names.size === 0;
    for (const name of names) this.#names.add(name);
    const waits = this.#mayWait;
    this.stopWaiting();
    // One lock stands for all names, and whoever locks only some of them shares it.
    const isShared = this.#names.size <= MAX_NAMES;
    this.#hasAllNames = !isShared;
    if (isFirst || !isShared) yield { kind: 'lock', lock: { on: 'all names', isShared, waits } };
    if (isShared) yield { kind: 'lock', lock: { on: 'names', names, waits } };
  }

  /** Before a write for which a holder of names may have to wait. */
  stopWaiting(): void {
    this.#mayWait = false;
  }
}
