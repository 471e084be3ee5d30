import { distance } from 'fastest-levenshtein';
import { isolated } from './async-context.js';
import { describe, invalid, type PawlError, quote } from './errors.js';

export const MAX_NAME_LENGTH = 512;

const MAX_NAMES_LISTED = 20;
const LONE_SURROGATE = /\p{Surrogate}/u;

export function mustBe(what: string, expected: string, received: unknown): PawlError {
  return invalid(`${what} must be ${expected}; received ${describe(received)}.`);
}

/** In characters, of which each may take two code units. */
export function isShortAsName(text: string): boolean {
  return text.length <= MAX_NAME_LENGTH || (text.length <= MAX_NAME_LENGTH * 2 && [...text].length <= MAX_NAME_LENGTH);
}

export function isName(name: unknown): name is string {
  return (
    typeof name === 'string' &&
    name.length > 0 &&
    isShortAsName(name) &&
    !name.includes('\0') &&
    !LONE_SURROGATE.test(name)
  );
}

export function checkName(what: string, name: unknown): string {
  if (!isName(name)) throw mustBe(what, `well-formed text of 1 to ${MAX_NAME_LENGTH} characters with no NUL`, name);
  return name;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record whose keys are data. A Map, a Set or `Headers` would pass for an empty one. */
export function isDictionary(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !(Symbol.iterator in value);
}

/** The edits between two names, whatever their letter case and separators; Infinity where that is more than a slip. */
function slipsBetween(given: string, known: string): number {
  // `retries` is three edits from `retry`.
  const fold = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '').replace(/ies$/, 'y');
  const [a, b] = [fold(given.slice(0, MAX_NAME_LENGTH)), fold(known)];
  const edits = distance(a, b);
  const isSwap = edits === 2 && [...a].sort().join('') === [...b].sort().join('');
  return isSwap || edits <= Math.min(3, Math.max(a.length, b.length) / 3) ? edits : Infinity;
}

export const isSlipOf = (given: string, known: string): boolean => slipsBetween(given, known) < Infinity;

/** A sentence that offers the known name that is near, or else lists them. */
export function didYouMean(name: string, known: readonly string[]): string {
  const names = [...new Set(known)];
  const slips = names.map((each) => slipsBetween(name, each));
  const fewest = slips.reduce((a, b) => Math.min(a, b), Infinity);
  if (fewest < Infinity) return ` Did you mean ${quote(names[slips.indexOf(fewest)] as string)}?`;
  if (names.length <= 1) return names.length === 0 ? '' : ` The only known one is ${describe(names[0])}.`;
  const rest = names.length > MAX_NAMES_LISTED ? ` and ${names.length - MAX_NAMES_LISTED} more` : '';
  return ` The known ones are ${names.slice(0, MAX_NAMES_LISTED).map(describe).join(', ')}${rest}.`;
}

/** Refuses anything but an object (or nothing) whose keys are all known. */
export function checkOptions(what: string, options: unknown, known: readonly string[]): Record<string, unknown> {
  if (options === undefined) return {};
  if (!isRecord(options)) throw mustBe(what, 'an object', options);
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) throw invalid(`Unknown key ${describe(key)} in ${what}.${didYouMean(key, known)}`);
  }
  return options;
}

export function checkInteger(what: string, value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  if (min === Number.MIN_SAFE_INTEGER) throw mustBe(what, 'an integer', value);
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw mustBe(what, `an integer ${range}`, value);
}

export function checkBoolean(what: string, value: unknown): boolean {
  if (typeof value !== 'boolean') throw mustBe(what, 'true or false', value);
  return value;
}

export function checkFunction<F = (argument: unknown) => unknown>(what: string, value: unknown): F {
  if (typeof value !== 'function') throw mustBe(what, 'a function', value);
  return value as F;
}

/** Reads one of a few words, in any letter case. */
export function checkChoice<const Choice extends string>(
  what: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const word = typeof value === 'string' ? value.trim().toLowerCase() : undefined;
  const choice = choices.find((candidate) => candidate === word);
  if (choice === undefined) throw mustBe(what, `one of ${choices.join(', ')}`, value);
  return choice;
}

export function checkSignal(what: string, value: unknown): AbortSignal | undefined {
  if (value === undefined) return undefined;
  if (!isRecord(value) || typeof value.addEventListener !== 'function') throw mustBe(what, 'an AbortSignal', value);
  return value as unknown as AbortSignal;
}

/** Calls a user's function that must answer at once, in no caller's async context. */
export function callSync<Argument>(what: string, fn: (argument: Argument) => unknown, argument: Argument): unknown {
  return checkSynchronous(what, isolated(fn, argument));
}

/** A promise would otherwise pass for an answer. */
export function checkSynchronous(what: string, result: unknown): unknown {
  if (typeof (result as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function') {
    // Other thenables, such as a query builder's, do nothing until they are awaited.
    if (result instanceof Promise) result.catch(() => {});
    throw invalid(`${what} returned a promise, but it must be synchronous. Do asynchronous work in a step.`);
  }
  return result;
}
