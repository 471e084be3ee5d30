import PQueue from 'p-queue';
import type { Release, SlotPool } from '../actors/ports.js';

/** The worker slots. A slot is a task of the queue, which ends when it is released while someone waits for one. */
export class Pool implements SlotPool {
  readonly #queue: PQueue;
  /** Slots that no one waited for. Using one again costs far less than a new task. */
  readonly #idle: Release[] = [];

  constructor(concurrency: number) {
    this.#queue = new PQueue({ concurrency });
  }

  get free(): number {
    return this.#idle.length + Math.max(0, this.#queue.concurrency - this.#queue.pending - this.#queue.size);
  }

  get waiting(): number {
    return this.#queue.size;
  }

  tryTake(): Release | undefined {
    // With room to spare, p-queue starts the task before `add` returns.
    if (this.#idle.length === 0 && this.free > 0)
      void this.#queue.add(() => new Promise<void>((end) => this.#idle.push(end)));
    const end = this.#idle.pop();
    return end && this.#lend(end);
  }

  whenFree(take: (slot: Release) => void): void {
    void this.#queue.add(() => new Promise<void>((end) => queueMicrotask(() => take(this.#lend(end)))));
    if (this.waiting > 0) this.#idle.pop()?.();
  }

  #lend(end: Release): Release {
    let isOut = true;
    return () => {
      if (!isOut) return;
      isOut = false;
      if (this.waiting > 0) end();
      else this.#idle.push(end);
    };
  }
}
