import type { Cancel, Env } from '../base/env.js';
import type { Committer } from '../commit/committer.js';
import type { Reader } from '../commit/reader.js';
import type { Deadlines } from './deadlines.js';

/** Sweeps are at least this far apart, so that each has something worth a commit. */
const MIN_GAP_MS = 250;
/** How soon after a run's end the store is asked again what is due. */
const RECHECK_MS = 60_000;

export interface RetentionPorts {
  readonly env: Env;
  readonly deadlines: Deadlines;
  readonly committer: Committer;
  readonly reader: Reader;
  onPruned(): void;
}

/** Deletes ended runs in bounded batches, which share their commits with live traffic. */
export async function prune({ committer, onPruned }: RetentionPorts, endedBy: number): Promise<number> {
  let total = 0;
  for (let hasMore = true; hasMore; ) {
    const batch = await committer.request({ kind: 'prune', endedBy });
    if (batch.removed > 0) onPruned();
    total += batch.removed;
    hasMore = batch.hasMore;
  }
  return total;
}

/** Sleeps until the oldest ended run is due, so an idle app does no work for it. */
export class Retention {
  readonly #keepMs: number;
  readonly #ports: RetentionPorts;
  #cancel: Cancel | undefined;
  #armedFor = 0;
  #state: 'idle' | 'sweeping' | 'stale' | 'armed' | 'stopped' = 'idle';

  constructor(keepMs: number, ports: RetentionPorts) {
    this.#keepMs = keepMs;
    this.#ports = ports;
    void this.#sweep();
  }

  /** A run may have ended. It may be older than the one awaited, if reported, or have kept an older one from going. */
  poke(): void {
    const recheckAt = this.#ports.env.now() + RECHECK_MS;
    if (this.#state === 'sweeping') this.#state = 'stale';
    else if (this.#state === 'idle') this.#arm(0);
    else if (this.#state === 'armed' && this.#armedFor > recheckAt) this.#arm(recheckAt);
  }

  stop(): void {
    this.#state = 'stopped';
    this.#cancel?.();
  }

  #arm(at: number): void {
    const { deadlines, env } = this.#ports;
    this.#state = 'armed';
    this.#armedFor = Math.max(at, env.now() + MIN_GAP_MS);
    this.#cancel?.();
    this.#cancel = deadlines.at(this.#armedFor, () => void this.#sweep());
  }

  async #sweep(): Promise<void> {
    const { env, reader } = this.#ports;
    this.#state = 'sweeping';
    let oldest: number | undefined;
    try {
      oldest = await reader.read('nextExpiry', undefined);
      if (oldest !== undefined && oldest + this.#keepMs <= env.now()) {
        await prune(this.#ports, env.now() - this.#keepMs);
        oldest = await reader.read('nextExpiry', undefined);
      }
    } catch {
      oldest = env.now() - this.#keepMs + MIN_GAP_MS; // The store is failing, or closed. Nothing is lost by waiting.
    }
    this.#rest(oldest);
  }

  #rest(oldest: number | undefined): void {
    if (this.#state === 'stopped') return;
    const isStale = this.#state === 'stale';
    if (oldest === undefined) this.#state = 'idle';
    else this.#arm(oldest + this.#keepMs);
    if (isStale) this.poke();
  }
}
