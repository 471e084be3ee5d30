import type { Env } from '../base/env.js';

/**
 * Defers the turns of many bodies as one task. Each still comes after the promise reactions that were pending when it was
 * booked. The checkpoints that they set off are then entered together, and share the cost of tracking async context.
 */
export class Turns {
  readonly #env: Env;
  #booked: (() => void)[] = [];

  constructor(env: Env) {
    this.#env = env;
  }

  /** For a body that has no turn booked. Its later turns are tasks of their own. */
  book(turn: () => void, count: number): void {
    if (this.#booked.push(turn) === 1) this.#env.defer(this.#take);
    for (let more = 1; more < count; more++) this.#env.defer(turn);
  }

  readonly #take = (): void => {
    const turns = this.#booked;
    this.#booked = [];
    for (const turn of turns) turn();
  };
}
