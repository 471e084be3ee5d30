import type { Encoded } from '../base/codec/format.js';
import type { Copy } from '../store/contract.js';
import {
  type Address,
  addressOf,
  bytesOf,
  isAtHand,
  type Payload,
  type RunKey,
  sizeOfStub,
  textOf,
  type Value,
} from '../store/values.js';
import { type Author, Draft } from './draft.js';

/** What a row is written with for a value: its text, or else null, with `columns` telling the store where to find it. */
export function toColumn(value: Value | null, column: string, columns: Record<string, Value>): Encoded | null {
  if (value === null || isAtHand(value)) return value && textOf(value);
  columns[column] = value;
  return null;
}

export function rowOrCopy<Row extends Copy['row']>(row: Row, columns: Record<string, Value>): Row | Copy {
  return Object.keys(columns).length === 0 ? row : { row, columns };
}

/** A run goes on deciding while a commit is in flight, so it has up to two drafts. */
export class Journal {
  readonly key: RunKey = { key: 0 };
  unstoredChunkBytes = 0;
  readonly #run: Author;
  #latest: Draft | undefined;
  /** The draft before the latest, if it was in flight when the latest was begun. */
  #earlier: Draft | undefined;

  constructor(run: Author) {
    this.#run = run;
  }

  get hasChanges(): boolean {
    return this.#latest?.stage === 'open';
  }

  /** All that the run has decided is durable. */
  get isSettled(): boolean {
    return this.#latest === undefined || this.#latest.stage === 'over';
  }

  /** Reading it books a place in the next commit. */
  get draft(): Draft {
    if (this.#latest?.stage === 'open') return this.#latest;
    const draft = new Draft(this.#run);
    this.#earlier = this.isSettled ? undefined : this.#latest;
    this.#latest = draft;
    this.#run.host.committer.submit(draft);
    return draft;
  }

  /** Whether an ask for limits awaits the store's answer. */
  get isAsking(): boolean {
    return Boolean(this.#latest?.isAsking || this.#earlier?.isAsking);
  }

  get hasTwoDrafts(): boolean {
    return this.#earlier?.stage === 'in-flight';
  }

  /** For a value that this decision writes. A large one becomes a payload, which leaves memory once it is stored. */
  own(value: Value, kind: Address['kind'], place?: Partial<Omit<Address, 'kind'>>): Value {
    if (typeof value === 'string' && value.length <= this.#run.host.bounds.inlineBytes) return value;
    const text = isAtHand(value) ? textOf(value) : undefined;
    const source = text === undefined ? value : undefined;
    const payload = { run: this.key, address: addressOf(kind, place), bytes: bytesOf(text ?? value), text, source };
    this.draft.addPayload(payload);
    return payload;
  }

  /** For a column of a row that was loaded, which may be another run's. */
  stored(
    text: Encoded | null,
    kind: Address['kind'],
    row: Partial<Omit<Address, 'kind'>> & { readonly run: number },
  ): Value | null {
    const bytes = text === null ? undefined : sizeOfStub(text);
    if (bytes === undefined) return text;
    const run = row.run === this.key.key ? this.key : { key: row.run };
    return { run, address: addressOf(kind, row), bytes, text: undefined, source: undefined };
  }

  wholeMap(step: string, isSettled: boolean, bytes: number): Payload {
    const address = addressOf(isSettled ? 'outcomes' : 'items', { step });
    return { run: this.key, address, bytes, text: undefined, source: undefined };
  }

  /** Runs `effect` once all that is decided so far is durable, without asking for a commit of its own. */
  whenDurable(effect: () => void): void {
    if (this.isSettled) queueMicrotask(effect);
    else this.#latest?.effects.push(effect);
  }
}
