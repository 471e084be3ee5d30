import { PawlError } from 'pawl';
import { expect } from 'vitest';

/** The PawlError that a promise rejects with, or that a function throws. Anything else fails the test. */
export async function refusal(attempt: Promise<unknown> | (() => unknown)) {
  const outcome = await (async () => (typeof attempt === 'function' ? attempt() : attempt))().then(
    () => 'no error',
    (error) => error,
  );
  expect(outcome).toBeInstanceOf(PawlError);
  return outcome;
}

export async function expectRefusal(attempt: Promise<unknown> | (() => unknown), code: string, text?: string | RegExp) {
  const error = await refusal(attempt);
  expect(error.code, error.message).toBe(code);
  if (text !== undefined) expect(error.message).toMatch(text);
  return error;
}

/** A body, or any callback, that throws. */
export function throwing(thrown: unknown = new Error('boom')) {
  return (): never => {
    throw thrown;
  };
}
