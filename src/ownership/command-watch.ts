import type { Cancel, Env } from '../base/env.js';
import type { Committer } from '../commit/committer.js';
import type { Reader } from '../commit/reader.js';
import { Chore } from './chore.js';

const FIRST_LOOK_MS = 4;
/** Each pause is this share of the time since the last call, so a command is found that much after its commit. */
const BACK_OFF = 1 / 8;
/** From then on, the ordinary polls come about as often. */
const EXPECT_FOR_MS = 8000;

/** Has the commands applied that apps store in their own transactions. Any commit does that, so this only asks for one. */
export class CommandWatch {
  readonly #env: Env;
  readonly #reader: Reader;
  readonly #committer: Committer;
  readonly #chore: Chore;
  readonly #claim: () => void;
  #calledAt = 0;
  #look: { at: number; cancel: Cancel } | undefined;

  /** `claim` has the next commit take any runs that are ready by then. */
  constructor(env: Env, reader: Reader, committer: Committer, claim: () => void) {
    this.#env = env;
    this.#reader = reader;
    this.#committer = committer;
    this.#chore = new Chore(committer, 'applyCommands');
    this.#claim = claim;
  }

  /** A commit or a poll has found some. */
  poke(): void {
    if (this.#chore.poke()) this.#claim();
  }

  /** This process has handed a command to a transaction. Nothing tells when that commits, so it looks for a while. */
  expect(): void {
    this.#calledAt = this.#env.upkeep.elapsed();
    this.#lookIn(FIRST_LOOK_MS);
  }

  stop(): void {
    this.#chore.stop();
    this.#look?.cancel();
  }

  #lookIn(delayMs: number): void {
    const { upkeep } = this.#env;
    const at = upkeep.elapsed() + delayMs;
    if (this.#chore.isStopped || (this.#look && this.#look.at <= at)) return;
    this.#look?.cancel();
    this.#look = { at, cancel: upkeep.after(delayMs, () => void this.#lookNow()) };
  }

  async #lookNow(): Promise<void> {
    // Each commit looks for itself, and a read beside it would only slow it down.
    await this.#committer.idle();
    // A failed read needs no handling of its own: the next look or poll reads again.
    if (await this.#reader.read('hasCommands', undefined).catch(() => false)) this.poke();
    this.#look = undefined;
    const waitedMs = this.#env.upkeep.elapsed() - this.#calledAt;
    if (waitedMs < EXPECT_FOR_MS) this.#lookIn(Math.max(FIRST_LOOK_MS, waitedMs * BACK_OFF));
  }
}
