import type { Clock } from '../base/env.js';
import type { Committer } from '../commit/committer.js';
import type { Liveness } from '../store/contract.js';
import type { ProcessRow } from '../store/rows.js';

interface Sighting {
  readonly batch: number;
  since: number;
  isBeingReaped: boolean;
}

/**
 * Declares other processes dead. Silence is measured on this process's monotonic clock, between two reads that showed
 * the same heartbeat, so no wall clock has a say.
 */
export class Reaper {
  readonly #self: number;
  readonly #clock: Clock;
  readonly #committer: Committer;
  readonly #liveness: Liveness;
  #sightings = new Map<number, Sighting>();

  constructor(self: number, clock: Clock, committer: Committer, liveness: Liveness) {
    this.#self = self;
    this.#clock = clock;
    this.#committer = committer;
    this.#liveness = liveness;
  }

  /** `readAt` is when this process began trying to read `processes`. */
  review(processes: readonly ProcessRow[], readAt: number): void {
    const sightings = new Map<number, Sighting>();
    const readMs = this.#clock.elapsed() - readAt;
    for (const process of processes.filter(({ id }) => id !== this.#self)) {
      const { id, batch } = process;
      const known = this.#sightings.get(id);
      const sighting = known?.batch === batch ? known : { batch, since: this.#clock.elapsed(), isBeingReaped: false };
      sightings.set(id, sighting);
      // A heartbeat that has just changed is proof enough of life.
      if (sighting.isBeingReaped || (known && known !== sighting)) continue;
      // While the database did not answer this process, it took no heartbeat from the other either.
      if (known && readMs > process.leaseMs / 4) sighting.since += readMs;
      const isDead = this.#liveness.isDead(process);
      if (!isDead && readAt - sighting.since < process.leaseMs) continue;
      sighting.isBeingReaped = true;
      this.#committer.send({ kind: 'reap', process: id, batch }, () => isDead && this.#liveness.forget(id));
    }
    this.#sightings = sightings;
  }
}
