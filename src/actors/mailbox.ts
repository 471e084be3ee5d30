import PQueue from 'p-queue';

/** A handler that returns a promise holds its key until that settles. It must not throw or reject. */
export type Handler = () => unknown;

/** Hands each key one message at a time, in order. */
export class Mailboxes {
  /** Only for keys with a message that had to wait; dropped when idle. */
  readonly #queues = new Map<string, PQueue>();
  /** The keys whose handlers are on the stack now. */
  readonly #handling: string[] = [];

  post(key: string, handler: Handler): void {
    const queue = this.#queues.size === 0 ? undefined : this.#queues.get(key);
    if (queue) void queue.add(handler);
    else if (this.#handling.includes(key)) void this.#open(key, Promise.resolve()).add(handler);
    else this.#handle(key, handler);
  }

  #handle(key: string, handler: Handler): void {
    this.#handling.push(key);
    try {
      const pending = handler();
      if (!(pending instanceof Promise)) return;
      const queue = this.#queues.get(key);
      if (queue) void queue.add(() => pending, { priority: 1 });
      else this.#open(key, pending);
    } finally {
      this.#handling.pop();
    }
  }

  #open(key: string, busy: Promise<unknown>): PQueue {
    const queue = new PQueue({ concurrency: 1 });
    queue.on('idle', () => this.#queues.delete(key));
    this.#queues.set(key, queue);
    void queue.add(() => busy);
    return queue;
  }
}
