import type { Call } from '../actors/call-log.js';

/** A call that this entry of the body has made, and has not yet been given the outcome of. */
export interface Unfinished {
  readonly name: string;
  readonly turn: number;
  readonly kind: Call['kind'];
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

const idOf = ({ name, turn }: { name: string; turn: number }): string => `${turn} ${name}`;

/** Matches stored outcomes to a body's calls, in the stored order. */
export class Replay {
  /** By name: only one call of a name can be unfinished. */
  readonly unfinished = new Map<string, Unfinished>();
  readonly #outcomes: Call[];
  /** Outcomes that were passed over because the body had not made their calls. */
  readonly #skipped = new Map<string, Call>();
  readonly #turns = new Map<string, number>();
  readonly #keptBelow: number;
  #next = 0;
  #hasDiverged = false;

  constructor(stored: Call[], keptBelow: number) {
    this.#outcomes = stored;
    this.#keptBelow = keptBelow;
  }

  get learnt(): number {
    return this.#outcomes.length;
  }

  learn(call: Call): void {
    this.#outcomes.push(call);
  }

  nextTurn(name: string): number {
    const turn = this.#turns.get(name) ?? 0;
    this.#turns.set(name, turn + 1);
    return turn;
  }

  /** From now on, an outcome whose call has not been made holds up no other. */
  diverge(): void {
    this.#hasDiverged = true;
  }

  /** The next outcome to give; `'unmade'` if the body has yet to make the call that must come first. */
  take(): readonly [Unfinished, Call] | 'unmade' | undefined {
    if (this.unfinished.size === 0) return undefined;
    for (const call of this.#skipped.size === 0 ? [] : this.unfinished.values()) {
      const outcome = this.#skipped.get(idOf(call));
      if (outcome && this.#skipped.delete(idOf(call))) return this.#finish(call, outcome);
    }
    for (let outcome = this.#outcomes[this.#next]; outcome; outcome = this.#outcomes[this.#next]) {
      const call = this.unfinished.get(outcome.name);
      if (call?.turn !== outcome.turn && !this.#mayPass(outcome)) return 'unmade';
      this.#next++;
      if (call?.turn === outcome.turn) return this.#finish(call, outcome);
      this.#skipped.set(idOf(outcome), outcome);
    }
    return undefined;
  }

  /** A new attempt may take another path, so its own calls do not queue behind those of the last. */
  #mayPass(outcome: Call): boolean {
    if (this.#hasDiverged) return true;
    const isKept = (call: Call | undefined): boolean => (call?.position ?? Infinity) < this.#keptBelow;
    if (!isKept(outcome)) return false;
    return ![...this.unfinished.values()].some(({ name, turn }) => isKept(outcome.task.log?.find(name, turn)));
  }

  #finish(call: Unfinished, outcome: Call): readonly [Unfinished, Call] {
    this.unfinished.delete(call.name);
    return [call, outcome];
  }
}
