import type { CallHistory, CallOutcome, CallRequest } from '../run/index.js';
import { bytesOf, type Value } from '../store/values.js';
import type { Wanted } from './call-arguments.js';
import type { CheckpointPlan } from './checkpoint.js';

/** A call that this entry of the body has made, and has not yet been given the outcome of. */
export interface Unfinished {
  readonly name: string;
  readonly turn: number;
  readonly kind: CallOutcome['kind'];
  /** These two are for a receive. */
  readonly wanted?: Wanted | undefined;
  readonly request?: CallRequest | undefined;
  /** For a checkpoint. */
  readonly plan?: CheckpointPlan | undefined;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

const MAX_READ_AHEAD = 1000;

export const keyOf = (name: string, turn: number): string => `${turn} ${name}`;

/** Matches stored outcomes to a body's calls, in the stored order. */
export class Replay {
  /** By name: only one call of a name can be unfinished. */
  readonly unfinished = new Map<string, Unfinished>();
  readonly #outcomes: CallOutcome[];
  /** Outcomes that were passed over because the body had not made their calls. */
  readonly #skipped = new Set<CallOutcome>();
  /** Passed-over outcomes whose calls have been made since; the earliest last. */
  readonly #late: CallOutcome[] = [];
  #isLateSorted = true;
  /** Unfinished calls whose outcomes are from an earlier attempt. */
  readonly #awaitingKept = new Set<string>();
  readonly #ungiven = new Map<string, CallOutcome>();
  /** As they were when this entry began. */
  readonly #open = new Map<string, Pick<CallOutcome, 'seq' | 'kind'>>();
  /** Stored calls that the body is still expected to make. */
  readonly #unmade: Set<string>;
  readonly #turns = new Map<string, number>();
  readonly #keptBelow: number;
  /** How many outcomes were stored before this entry. */
  readonly #storedCount: number;
  #next = 0;
  #refused = 0;
  #hasDiverged = false;

  constructor(history: CallHistory | undefined) {
    this.#outcomes = history?.outcomes ?? [];
    this.#storedCount = this.#outcomes.length;
    this.#keptBelow = history?.keptBelow ?? 0;
    for (const outcome of this.#outcomes) this.#ungiven.set(keyOf(outcome.name, outcome.turn), outcome);
    for (const { name, turn, seq, kind } of history?.open ?? []) this.#open.set(keyOf(name, turn), { seq, kind });
    this.#unmade = new Set([...this.#ungiven.keys(), ...this.#open.keys()]);
  }

  get learnt(): number {
    return this.#outcomes.length - this.#refused;
  }

  get expectsCalls(): boolean {
    return this.#unmade.size > 0;
  }

  /** Outcomes that are known, and still to be given. */
  get inHand(): number {
    return this.#outcomes.length - this.#next + this.#late.length;
  }

  get isReplaying(): boolean {
    return this.#next < this.#storedCount || this.#late.length > 0;
  }

  /** The values of the outcomes that come next, up to so many bytes. */
  upcoming(bytes: number): Value[] {
    const values = this.#outcomes.slice(this.#next, this.#next + MAX_READ_AHEAD).map(({ value }) => value ?? '');
    let left = bytes;
    return values.filter((value) => {
      left -= bytesOf(value);
      return left >= 0;
    });
  }

  learn(outcome: CallOutcome): void {
    this.#outcomes.push(outcome);
    // Nothing looks up a checkpoint that has been made.
    if (outcome.kind === 'checkpoint' && this.unfinished.get(outcome.name)?.turn === outcome.turn) return;
    this.#ungiven.set(keyOf(outcome.name, outcome.turn), outcome);
  }

  /** For a call that the body has not yet been given the outcome of. */
  outcomeOf(name: string, turn: number): CallOutcome | undefined {
    return this.#ungiven.size === 0 ? undefined : this.#ungiven.get(keyOf(name, turn));
  }

  isStored(name: string, turn: number): boolean {
    return this.#storedAs(name, turn) !== undefined;
  }

  isStoredChild(name: string, turn: number): boolean {
    return this.outcomeOf(name, turn) !== undefined || this.#storedAs(name, turn)?.kind === 'child';
  }

  /** Takes back the outcome of a receive whose message was set aside. */
  reopen(call: Unfinished): void {
    this.#refused++;
    this.unfinished.set(call.name, call);
  }

  nextTurnOf(name: string): number {
    return this.#turns.get(name) ?? 0;
  }

  /** For a call that the body makes. */
  add(call: Unfinished): void {
    const { name, turn } = call;
    this.#turns.set(name, turn + 1);
    this.unfinished.set(name, call);
    if (this.#unmade.size > 0) this.#unmade.delete(keyOf(name, turn));
    const stored = this.outcomeOf(name, turn);
    if (stored && this.#isKept(stored)) this.#awaitingKept.add(name);
    if (stored && this.#skipped.delete(stored)) {
      this.#late.push(stored);
      this.#isLateSorted = false;
    }
  }

  /** From now on, an outcome whose call has not been made holds up no other. */
  diverge(): void {
    this.#hasDiverged = true;
    this.#unmade.clear();
  }

  /** The next outcome to give; `unmade` if the body has yet to make the call that must come first. */
  take(): { readonly call: Unfinished; readonly outcome: CallOutcome } | { readonly unmade: CallOutcome } | undefined {
    if (this.unfinished.size === 0) return undefined;
    if (!this.#isLateSorted) this.#late.sort((a, b) => (b.position as number) - (a.position as number));
    this.#isLateSorted = true;
    const late = this.#late.pop();
    if (late) return this.#finish(late);
    for (let outcome = this.#outcomes[this.#next]; outcome; outcome = this.#outcomes[this.#next]) {
      const isMade = this.unfinished.get(outcome.name)?.turn === outcome.turn;
      if (!isMade && !this.#mayPass(outcome)) return { unmade: outcome };
      this.#next++;
      if (isMade) return this.#finish(outcome);
      this.#skipped.add(outcome);
      this.#unmade.delete(keyOf(outcome.name, outcome.turn));
    }
    return undefined;
  }

  #isKept({ position }: CallOutcome): boolean {
    return position !== null && position < this.#keptBelow;
  }

  #storedAs(name: string, turn: number): Pick<CallOutcome, 'seq' | 'kind'> | undefined {
    return this.outcomeOf(name, turn) ?? (this.#open.size === 0 ? undefined : this.#open.get(keyOf(name, turn)));
  }

  /** The body only sleeps or receives, in a call that is new or came after this one. So this one has been removed. */
  #waitsBeyond({ seq }: CallOutcome): boolean {
    const [only, other] = this.unfinished.values();
    if (!only || other || (only.kind !== 'sleep' && only.kind !== 'receive')) return false;
    return (this.#storedAs(only.name, only.turn)?.seq ?? Infinity) > seq;
  }

  #mayPass(outcome: CallOutcome): boolean {
    if (this.#hasDiverged || this.#waitsBeyond(outcome)) return true;
    // A new attempt may take another path, so its own calls do not queue behind those of the last.
    return this.#isKept(outcome) && this.#awaitingKept.size === 0;
  }

  #finish(outcome: CallOutcome): { call: Unfinished; outcome: CallOutcome } {
    const call = this.unfinished.get(outcome.name) as Unfinished;
    this.unfinished.delete(outcome.name);
    if (this.#awaitingKept.size > 0) this.#awaitingKept.delete(outcome.name);
    if (this.#ungiven.size > 0) this.#ungiven.delete(keyOf(outcome.name, outcome.turn));
    return { call, outcome };
  }
}
