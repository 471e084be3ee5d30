import type { Encoded } from '../base/codec/format.js';
import { digest } from '../base/digest.js';

/** These two bound a step's row. */
const MAX_REMEMBERED = 64;
const DIGITS = 10;

export type Chunk = [chunk: Encoded, bytes: number];

const digestOf = (chunk: Encoded): string => digest(chunk).slice(0, DIGITS);

/**
 * A chunk that a body emits beside an unfinished call may come from a branch that awaited a timer or I/O. A replay is
 * given its outcomes at once, so there that chunk may come after the call which ended its stretch. Only its content then
 * tells it from a new one.
 */
export class FloatingChunks {
  /** Of those that are stored, and that this entry has emitted too. */
  readonly #emitted: string[] = [];
  /** Of those that are stored, and that this entry has yet to emit. */
  #owed: string[];
  /** They are replays if all that is owed follows. Until then, a new text may only begin as the old one did. */
  #suspects: Chunk[] = [];
  #suspected: string[] = [];

  constructor(stored: readonly string[] = []) {
    this.#owed = [...stored];
  }

  get digests(): string[] | undefined {
    const all = [...this.#owed, ...this.#suspected, ...this.#emitted];
    return all.length > 0 ? all.slice(-MAX_REMEMBERED) : undefined;
  }

  get isOwed(): boolean {
    return this.#owed.length > 0;
  }

  remember(chunk: Encoded): void {
    if (this.#emitted.push(digestOf(chunk)) > MAX_REMEMBERED) this.#emitted.shift();
  }

  /** For a chunk whose place tells whether it is a replay. */
  tickOff(chunk: Encoded): void {
    const paid = this.#pay(chunk);
    if (paid) this.#emitted.push(paid);
  }

  /** For one beyond all stored places. Gives those that have turned out to be new. */
  sift(next: Chunk, isBesideWait: boolean): Chunk[] {
    // One chunk over and over is a heartbeat, which no replay emits again.
    const isHeartbeat = this.#suspects.length === 0 && this.#owed.length > 1 && new Set(this.#owed).size === 1;
    const paid = isHeartbeat ? undefined : this.#pay(next[0]);
    if (!paid) return isBesideWait || this.#suspects.length > 0 ? [...this.giveUp(), next] : [next];
    this.#suspects.push(next);
    this.#suspected.push(paid);
    if (this.isOwed) return [];
    this.#emitted.push(...this.#suspected);
    this.giveUp();
    return [];
  }

  /** Nothing more is awaited. Gives the chunks that were held back. */
  giveUp(): Chunk[] {
    const suspects = this.#suspects;
    this.#owed = [];
    this.#suspects = [];
    this.#suspected = [];
    return suspects;
  }

  #pay(chunk: Encoded): string | undefined {
    const at = this.#owed.indexOf(digestOf(chunk));
    return at < 0 ? undefined : this.#owed.splice(at, 1)[0];
  }
}
