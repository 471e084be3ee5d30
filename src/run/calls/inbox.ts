import { Fifo } from '../../base/collections.js';
import { messageNamesOf } from '../../store/receive-terms.js';
import type { MessageRow } from '../../store/rows.js';
import type { Call } from './log.js';

/** A run's unread messages, and the calls that wait for one or for a child. */
export class Inbox {
  readonly children = new Map<string, Call>();
  readonly #unread = new Map<string, Fifo<MessageRow>>();
  readonly #receivers = new Map<string, Set<Call>>();

  add(message: MessageRow): void {
    const queue = this.#unread.get(message.name) ?? new Fifo();
    queue.push(message);
    this.#unread.set(message.name, queue);
  }

  /** The oldest message for this receive, unless its deadline has passed by both this clock and the sender's. */
  peekFor({ row }: Call, now: number): MessageRow | undefined {
    let found: MessageRow | undefined;
    for (const name of messageNamesOf(row)) {
      const oldest = this.#unread.get(name)?.peek();
      const isInTime = oldest && (row.wakeAt === null || Math.min(oldest.sentAt, now) <= row.wakeAt);
      if (isInTime && oldest.seq < (found?.seq ?? Infinity)) found = oldest;
    }
    return found;
  }

  takeFor(call: Call, now: number): MessageRow | undefined {
    const message = this.peekFor(call, now);
    if (!message) return undefined;
    const queue = this.#unread.get(message.name) as Fifo<MessageRow>;
    if (queue.size === 1) this.#unread.delete(message.name);
    return queue.shift();
  }

  unreadCount(name: string): number {
    return this.#unread.get(name)?.size ?? 0;
  }

  get hasReceivers(): boolean {
    return this.#receivers.size > 0;
  }

  await(call: Call): void {
    for (const name of messageNamesOf(call.row))
      this.#receivers.set(name, (this.#receivers.get(name) ?? new Set()).add(call));
  }

  /** Longest waiting first. */
  receivers(name: string): Iterable<Call> {
    return this.#receivers.get(name) ?? [];
  }

  forget(call: Call): void {
    if (call.child !== null) this.children.delete(call.child);
    if (this.#receivers.size === 0) return;
    for (const name of messageNamesOf(call.row)) {
      const receivers = this.#receivers.get(name);
      if (receivers?.delete(call) && receivers.size === 0) this.#receivers.delete(name);
    }
  }
}
