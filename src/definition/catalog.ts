import { invalid, PawlError } from '../base/errors.js';
import { type Definition, toDefinition } from './definition.js';

/** The definitions that one process was given. */
export class Catalog {
  /** The queues that it can take runs from. */
  readonly queues = new Set<string>();
  readonly #byQueue = new Map<string, Definition>();

  get all(): Definition[] {
    return [...new Set(this.#byQueue.values())];
  }

  /** False if it was there already. */
  add(definition: Definition, code: 'INVALID_ARGUMENT' | 'CONFLICT'): boolean {
    const known = this.#byQueue.get(definition.queue);
    if (known === definition) return false;
    if (known) {
      throw new PawlError(
        code,
        `Duplicate ${definition.label}, version ${definition.version}. Give one a new version.`,
      );
    }
    for (const queue of [definition.queue, definition.shape]) {
      this.#byQueue.set(queue, definition);
      this.queues.add(queue);
    }
    return true;
  }

  forQueue(queue: string): Definition | undefined {
    return this.#byQueue.get(queue);
  }

  require(what: string, workflow: unknown): Definition {
    const definition = toDefinition(what, workflow);
    if (this.#byQueue.get(definition.queue) === definition) return definition;
    const remedy = "Add this same object to createRuntime's workflows, or register() it.";
    throw invalid(`This worker was not given ${definition.label}, version ${definition.version}. ${remedy}`);
  }
}
