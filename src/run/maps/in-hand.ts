import type { Encoded } from '../../base/codec/format.js';
import type { Value } from '../../store/values.js';
import type { Host } from '../ports.js';

/** What a string and its place in a list take, beyond its characters. */
const VALUE_BYTES = 32;

/**
 * A copy of each item's input, and later of its output, so that a large map of short values need not read them back.
 * A runtime's maps share one small allowance. A map that outgrows it, or is reloaded, goes by the store.
 */
export class InHand {
  /** By index. Undefined once it has been given up. */
  #values: Encoded[] | undefined = [];
  #bytes = 0;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  get values(): readonly Encoded[] | undefined {
    return this.#values;
  }

  addInputs(inputs: readonly Encoded[]): void {
    for (const input of inputs) {
      if (!this.#values) return;
      this.#set(this.#values.length, input, VALUE_BYTES);
    }
  }

  /** `output` is undefined for an item whose result is anything else. */
  end(item: number, output: Value | undefined): void {
    const input = this.#values?.[item];
    if (input !== undefined) this.#set(item, output, -input.length);
  }

  giveUp(): void {
    this.#host.inHand.bytes -= this.#bytes;
    this.#bytes = 0;
    this.#values = undefined;
  }

  #set(item: number, value: Value | undefined, otherBytes: number): void {
    const { bounds, inHand } = this.#host;
    const isShort = typeof value === 'string' && value.length <= bounds.inlineBytes;
    if (!isShort || inHand.bytes + value.length + otherBytes > bounds.inHandBytes) {
      this.giveUp();
      return;
    }
    (this.#values as Encoded[])[item] = value;
    this.#bytes += value.length + otherBytes;
    inHand.bytes += value.length + otherBytes;
  }
}
