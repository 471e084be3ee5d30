import type { Release } from '../actors/ports.js';
import { Fifo } from '../base/collections.js';

/**
 * Steps that have crashed may execute together, but one on its last life executes beside none of them. So when the
 * process dies again, the step that pays with `CRASH_LOOP` is the one to blame.
 */
export class Quarantine {
  readonly #waiting = new Fifo<{ isLastLife: boolean; admit: (leave: Release) => void }>();
  #inside = 0;
  #isExclusive = false;

  enter(isLastLife: boolean, admit: (leave: Release) => void): void {
    this.#waiting.push({ isLastLife, admit });
    this.#admit();
  }

  #admit(): void {
    for (let next = this.#waiting.peek(); next; next = this.#waiting.peek()) {
      const { isLastLife, admit } = next;
      if (this.#inside > 0 && (this.#isExclusive || isLastLife)) return;
      this.#waiting.shift();
      this.#inside++;
      this.#isExclusive = isLastLife;
      let hasLeft = false;
      const leave = (): void => {
        if (hasLeft) return;
        hasLeft = true;
        this.#inside--;
        this.#admit();
      };
      queueMicrotask(() => admit(leave));
    }
  }
}
