import PQueue from 'p-queue';
import type { Release, SlotPool } from '../actors/ports.js';

/** The worker slots. A slot is a task of the queue that ends when it is released. */
export class Pool implements SlotPool {
  readonly #queue: PQueue;

  constructor(concurrency: number) {
    this.#queue = new PQueue({ concurrency });
  }

  get free(): number {
    return Math.max(0, this.#queue.concurrency - this.#queue.pending - this.#queue.size);
  }

  get waiting(): number {
    return this.#queue.size;
  }

  get isContended(): boolean {
    return this.#queue.size > 0;
  }

  tryTake(): Release | undefined {
    if (this.free === 0) return undefined;
    let slot: Release | undefined;
    // With room to spare, p-queue starts the task before `add` returns.
    void this.#queue.add(
      () =>
        new Promise<void>((release) => {
          slot = release;
        }),
    );
    return slot;
  }

  whenFree(take: (slot: Release) => void): void {
    void this.#queue.add(() => new Promise<void>((release) => queueMicrotask(() => take(release))));
  }
}
