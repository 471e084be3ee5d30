import { type AsyncContext, isolated, presentContext } from '../base/async-context.js';
import { checkSynchronous, isDictionary, mustBe } from '../base/checks.js';
import type { Cancel, Env } from '../base/env.js';
import { invalid, messageOf, PawlError, type Warn } from '../base/errors.js';
import type { Tags } from '../definition/tags.js';

const MAX_CARRIED_BYTES = 4096;
/** How long an entry waits for an `around` that neither calls `next` nor settles. */
const AROUND_PATIENCE_MS = 5000;

/** What the observers captured where a run was started. */
export type Carried = Readonly<Record<string, string>>;

/** One entry into a body, or one execution of a checkpoint's function. */
export interface Entry {
  readonly kind: 'body' | 'checkpoint';
  readonly runId: string;
  readonly workflow: string;
  readonly version: number;
  readonly step: string;
  /** Of a map's item. */
  readonly index?: number;
  /** Of a checkpoint. */
  readonly name?: string;
  /** Of the step, or of the checkpoint. */
  readonly attempt: number;
  readonly tags: Tags;
  readonly carried: Carried;
}

/** `suspended`: it was given up for a long wait. `aborted`: it was told to stop, or its run was taken away. */
export type EntryOutcome =
  | { readonly status: 'succeeded' | 'suspended' | 'aborted'; readonly error?: undefined }
  | { readonly status: 'failed'; readonly error: Error };

interface EntryHooks {
  capture?(): unknown;
  around?(entry: Entry, next: () => Promise<EntryOutcome>): unknown;
}

export function observerWarning(hook: string, error: unknown): PawlError {
  return new PawlError('INVALID_ARGUMENT', `An observer's "${hook}" failed: ${messageOf(error)}`, { cause: error });
}

function merge(carried: Carried | undefined, given: unknown): Carried | undefined {
  if (given === undefined || given === null) return carried;
  if (!isDictionary(given)) throw mustBe('Its result', 'a record of strings', given);
  const added = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [key, value] of added) if (typeof value !== 'string') throw mustBe(`Its "${key}"`, 'a string', value);
  const merged = { ...carried, ...Object.fromEntries(added) } as Carried;
  const bytes = Buffer.byteLength(Object.entries(merged).flat().join(''));
  if (bytes > MAX_CARRIED_BYTES)
    throw invalid(`With its record a run would carry ${bytes} bytes, and the limit is ${MAX_CARRIED_BYTES}.`);
  return added.length > 0 ? merged : carried;
}

/** Calls the observers' `capture` and `around`. Whatever they do wrong becomes a warning. */
export class Observers {
  readonly #capturing: readonly EntryHooks[];
  readonly #wrapping: readonly EntryHooks[];
  readonly #env: Env;
  readonly #warn: Warn;

  constructor(observers: readonly EntryHooks[], env: Env, warn: Warn) {
    this.#capturing = observers.filter(({ capture }) => capture);
    this.#wrapping = observers.filter(({ around }) => around);
    this.#env = env;
    this.#warn = warn;
  }

  get wrapsEntries(): boolean {
    return this.#wrapping.length > 0;
  }

  capture(): Carried | undefined {
    let carried: Carried | undefined;
    for (const observer of this.#capturing) {
      try {
        carried = merge(carried, checkSynchronous('"capture"', observer.capture?.()));
      } catch (error) {
        this.#warn(observerWarning('capture', error));
      }
    }
    return carried;
  }

  /** Calls `enter` once, with the async context that the observers have made of `caller`. */
  wrap(
    entry: Entry,
    outcome: Promise<EntryOutcome>,
    enter: (context: AsyncContext) => void,
    caller?: AsyncContext,
  ): void {
    /** Gives the outcome as the observer outside this one is to hear it. */
    const pass = (at: number): Promise<EntryOutcome> => {
      const context = presentContext();
      const observer = this.#wrapping[at];
      if (!observer) {
        enter(context);
        return outcome;
      }
      let passed: Promise<EntryOutcome> | undefined;
      let cancelPatience: Cancel | undefined;
      const next = (): Promise<EntryOutcome> => {
        if (passed) return passed;
        cancelPatience?.();
        // The code that it enters may call `next` again before `pass` has returned.
        passed = outcome;
        passed = pass(at + 1);
        return passed;
      };
      const goOn = (): void => void (passed ?? isolated(next, undefined, context));
      const settled = isolated(async () => observer.around?.(entry, next), undefined, context)
        .catch((error: unknown) => this.#warn(observerWarning('around', error)))
        .then(goOn);
      if (!passed) {
        cancelPatience = this.#env.after(AROUND_PATIENCE_MS, () => {
          const problem = `It has not called "next" for ${AROUND_PATIENCE_MS} ms, so Pawl goes on.`;
          this.#warn(observerWarning('around', invalid(problem)));
          goOn();
        });
        void outcome.then(() => cancelPatience?.());
      }
      return at === 0 ? outcome : this.#after(settled, outcome);
    };
    void isolated(pass, 0, caller);
  }

  /** An inner observer hears first, but has only that turn of the event loop, since `next()` must always settle. */
  async #after(inner: Promise<void>, outcome: Promise<EntryOutcome>): Promise<EntryOutcome> {
    const ended = await outcome;
    await Promise.race([inner, new Promise<void>((resolve) => this.#env.defer(resolve))]);
    return ended;
  }
}
