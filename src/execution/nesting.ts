import { AsyncLocalStorage } from 'node:async_hooks';

export interface EnclosingCheckpoint {
  readonly label: string;
  readonly attempt: { emit(chunk: unknown): void };
}

interface Scope extends EnclosingCheckpoint {
  /** Cleared at the end, since timers and sockets that the function made keep their scope. */
  owner: object | undefined;
}

// One for the process, and on only while it is needed: before Node 24, each one that is on slows every promise.
const scopes = new AsyncLocalStorage<Scope>();
let openScopes = 0;

/** Calls a checkpoint's function, so that `enclosingCheckpoint` knows its code on both sides of an `await`. */
export async function runAsCheckpoint(
  owner: object,
  label: string,
  attempt: EnclosingCheckpoint['attempt'],
  fn: () => unknown,
): Promise<unknown> {
  const scope: Scope = { owner, label, attempt };
  openScopes++;
  try {
    return await scopes.run(scope, fn);
  } finally {
    scope.owner = undefined;
    if (--openScopes === 0) scopes.disable();
  }
}

/** The checkpoint of `owner` whose function the caller is part of. */
export function enclosingCheckpoint(owner: object): EnclosingCheckpoint | undefined {
  const scope = scopes.getStore();
  return scope?.owner === owner ? scope : undefined;
}
