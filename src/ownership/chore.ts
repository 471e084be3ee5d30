import type { Committer } from '../commit/committer.js';

type ChoreKind = 'sweep' | 'applyCommands';

/** Work that the store does a page in each commit, for any process that asks. The next goes on where this one stops. */
export class Chore {
  readonly #committer: Committer;
  readonly #kind: ChoreKind;
  #isQueued = false;
  #isStopped = false;

  constructor(committer: Committer, kind: ChoreKind) {
    this.#committer = committer;
    this.#kind = kind;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** A commit or a poll has found such work. True if this call has asked for a page. */
  poke(): boolean {
    if (this.#isQueued || this.#isStopped) return false;
    this.#isQueued = true;
    const seal = () => {
      this.#isQueued = false;
      return { kind: this.#kind };
    };
    this.#committer.submit<ChoreKind>({ seal, done: () => {}, failed: () => {} });
    return true;
  }

  stop(): void {
    this.#isStopped = true;
  }
}
