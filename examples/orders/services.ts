import { appendFileSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

export const CENTS_PER_SKU = 1250;

export interface Payment {
  order: string;
  cents: number;
  key: string;
}

/** Stand-ins for the outside world. The payment provider keeps its ledger in a file, so it outlives the worker. */
export class Services {
  readonly #ledger: string;

  constructor(ledger: string) {
    this.#ledger = ledger;
  }

  payments(): Payment[] {
    const lines = readFileSync(this.#ledger, 'utf8').split('\n');
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  quote(skus: string[]): Promise<number> {
    return setTimeout(30, skus.length * CENTS_PER_SKU);
  }

  async reserve(skus: string[], attempt: number): Promise<string[]> {
    await setTimeout(40);
    if (attempt < skus.length) throw new Error('The warehouse is busy.');
    return skus.map((sku) => `parcel of ${sku}`);
  }

  /** The money moves well before the answer comes: a kill in between is what idempotency keys are for. */
  pay(payment: Payment): Promise<number> {
    const isNew = this.payments().every(({ key }) => key !== payment.key);
    if (isNew) appendFileSync(this.#ledger, `${JSON.stringify(payment)}\n`);
    return setTimeout(150, payment.cents);
  }

  printLabel(parcel: string): Promise<string> {
    return setTimeout(30, `label for ${parcel}`);
  }

  ship(carrier: string): Promise<string> {
    return setTimeout(30, carrier);
  }
}
