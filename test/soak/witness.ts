import assert from 'node:assert/strict';
import type { Sim } from 'pawl/testing';
import type { Saw } from './features.js';
import { LEASE_MS } from './program.js';

const MUTEXES = ['one', 'tenant:a', 'lane'];

/** One entry into a body. */
export interface Entry {
  runId: string;
  step: string;
  index: number | undefined;
  attempt: number;
  key: string;
  needs: unknown;
  /** What an undo was told of its work, or a `finally` of its run. */
  outcome: unknown;
  output?: string;
}

/** What one app's bodies saw, kept outside Pawl. */
export class Witness {
  readonly entries: Entry[] = [];
  /** A throw inside a body would only fail its step, so what is wrong is kept for the scenario to throw. */
  readonly faults: unknown[] = [];
  /** The keys of the checkpoints whose functions were entered, by the key of their step or item. */
  readonly checkpoints = new Map<string, Set<string>>();
  readonly saw: Saw;
  readonly #sim: Sim;
  readonly #facts = new Map<string, unknown>();
  readonly #holders = new Map<string, string>();
  #count = 0;

  constructor(sim: Sim, saw: Saw) {
    this.saw = saw;
    this.#sim = sim;
  }

  /** A value that no other execution gives, so that it shows which one was stored. */
  unique(label: string) {
    return `${label}#${++this.#count}`;
  }

  check(assertion: () => void) {
    try {
      assertion();
    } catch (error) {
      this.faults.push(error);
    }
  }

  /** Gives the first value that was offered for `what`. */
  first<T>(what: string, value: T) {
    if (!this.#facts.has(what)) this.#facts.set(what, value);
    return this.#facts.get(what) as T;
  }

  knows(what: string) {
    return this.#facts.has(what);
  }

  alwaysSame(what: string, value: unknown) {
    const first = this.first(what, value);
    this.check(() =>
      assert.deepEqual(value, first, `${what} was ${JSON.stringify(first)}, then ${JSON.stringify(value)}`),
    );
  }

  /** No one else may begin under a limit of one meanwhile, unless the work was frozen for much of a lease. */
  async alone(holders: Record<string, string>, work: () => Promise<void>) {
    const held = Object.entries(holders).filter(([name]) => MUTEXES.includes(name));
    const began = this.#sim.now();
    for (const [name, holder] of held) this.#holders.set(name, holder);
    await work();
    if (this.#sim.now() - began >= LEASE_MS / 2) return;
    for (const [name, holder] of held) {
      const other = this.#holders.get(name);
      this.check(() => assert.equal(other, holder, `${other} began under the limit ${name} while ${holder} held it`));
    }
  }
}
