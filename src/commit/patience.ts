import type { Env } from '../base/env.js';
import { messageOf, PawlError } from '../base/errors.js';
import { type FailureKind, StoreFailure } from '../store/store-failure.js';

/** How long a caller is kept waiting before it is told `STORE`. */
const PATIENCE_MS: Readonly<Record<FailureKind, number>> = { busy: 30_000, slow: 30_000, failing: 2000, rejected: 0 };
const MAX_BACK_OFF_MS = 100;

export function kindOf(failure: unknown): FailureKind {
  return failure instanceof StoreFailure ? failure.kind : 'failing';
}

export function storeError(failure: unknown): PawlError {
  if (failure instanceof PawlError) return failure;
  const remedy = 'The outcome is unknown; repeating the call with the same id is safe.';
  const cause = failure instanceof StoreFailure ? (failure.cause ?? failure) : failure;
  return new PawlError('STORE', `The database failed: ${messageOf(failure)}. ${remedy}`, { cause });
}

export function hasRunOut(failure: unknown, waitedMs: number): boolean {
  return failure instanceof PawlError || waitedMs >= PATIENCE_MS[kindOf(failure)];
}

/** Jittered, so that processes that collided do not collide again. */
export function backOff(env: Env, failures: number): Promise<void> {
  const delayMs = Math.min(1.5 ** failures, MAX_BACK_OFF_MS) * (0.5 + env.random() / 2);
  const release = env.keepAlive();
  return new Promise<void>((resolve) => env.after(delayMs, resolve)).then(release);
}

/** Tries again while that is worth it, and then rejects with a PawlError. */
export async function patiently<T>(env: Env, attempt: () => T | Promise<T>): Promise<T> {
  const began = env.elapsed();
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (failure) {
      if (hasRunOut(failure, env.elapsed() - began)) throw storeError(failure);
      await backOff(env, failures);
    }
  }
}
