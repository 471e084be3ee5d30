import { callSync, checkInteger, checkName, checkOptions, isDictionary, mustBe } from '../base/checks.js';
import { compareText } from '../base/collections.js';
import { type Duration, toPositiveMilliseconds } from '../base/duration.js';
import { invalid, PawlError, quote } from '../base/errors.js';

/** A name, an array of names, or a record of name → slots. */
export type Claims = string | readonly string[] | Readonly<Record<string, number>>;

export interface Limit {
  /** Slots held at once. 0 pauses the limit. */
  max?: number;
  /** At most `count` slots granted in any window of `per`. */
  rate?: { count: number; per: Duration };
}

/** Checked claims, sorted by name. */
export type ClaimList = readonly (readonly [name: string, slots: number])[];

export interface LimitRule {
  readonly max?: number;
  readonly rate?: { readonly count: number; readonly per: number };
}

const MAX_NAMES = 100;
const MAX_SLOTS = 1e12;

export function toClaimList(what: string, claims: unknown): ClaimList {
  let entries: [unknown, unknown][];
  if (typeof claims === 'string') entries = [[claims, 1]];
  else if (Array.isArray(claims)) entries = [...new Set(claims)].map((name) => [name, 1]);
  else if (isDictionary(claims)) entries = Object.entries(claims);
  else throw mustBe(what, 'a name, an array of names, or a record of name → slots', claims);
  if (entries.length > MAX_NAMES) throw invalid(`${what} names ${entries.length} limits; at most ${MAX_NAMES} may be.`);
  const within = `in ${what.replace(/^The /, 'the ')}`;
  return entries
    .map(([name, slots]) => {
      const checked = checkName(`A name ${within}`, name);
      return [checked, checkInteger(`The slots for ${quote(checked)} ${within}`, slots, 1, MAX_SLOTS)] as const;
    })
    .sort(([a], [b]) => compareText(a, b));
}

/** The claims of a `limits` option, which may be a function of its owner's scope. */
export function claimsFrom(
  source: ClaimList | ((scope: unknown) => unknown),
  label: string,
  scope: () => unknown,
): ClaimList {
  if (typeof source !== 'function') return source;
  const what = `"limits" of ${label}`;
  return toClaimList(`The result of ${what}`, callSync(what, source, scope()));
}

export function toLimitRule(name: string, limit: unknown): LimitRule {
  const what = `limit ${quote(checkName('A limit name', name))}`;
  if (limit === undefined) throw mustBe(`The ${what}`, 'an object such as { max: 1 }', limit);
  const { max, rate } = checkOptions(`the ${what}`, limit, ['max', 'rate']);
  const { count, per } = checkOptions(`the rate of ${what}`, rate, ['count', 'per']);
  return {
    ...(max !== undefined && { max: checkInteger(`"max" of ${what}`, max, 0, MAX_SLOTS) }),
    ...(rate !== undefined && {
      rate: {
        count: checkInteger(`"rate.count" of ${what}`, count, 0, MAX_SLOTS),
        per: toPositiveMilliseconds(`"rate.per" of ${what}`, per),
      },
    }),
  };
}

/** An exact name wins, then the longest prefix. */
export function ruleFor(name: string, rules: ReadonlyMap<string, LimitRule>): LimitRule | undefined {
  let rule = rules.get(name);
  for (let length = name.length; rule === undefined && length >= 0; length--) {
    rule = rules.get(`${name.slice(0, length)}*`);
  }
  return rule;
}

/** Why a claim could never be granted, if so. `held` is what the claimant's step, run and ancestors hold. */
export function refusalOf(
  claims: ClaimList,
  held: readonly string[],
  ruleOf: (name: string) => LimitRule | undefined,
): PawlError | undefined {
  for (const [name, slots] of claims) {
    const rule = ruleOf(name);
    if (rule === undefined) {
      const remedy = "Declare it, or a pattern that matches it, in createRuntime's limits.";
      return new PawlError('UNKNOWN_LIMIT', `No limit is named ${quote(name)}. ${remedy}`);
    }
    const most = Math.min(rule.max || Infinity, rule.rate?.count || Infinity);
    if (slots > most) {
      const message = `The claim asks for ${slots} slots of limit ${quote(name)}, which never grants more than ${most}.`;
      return new PawlError('DEADLOCK', `${message} Ask for fewer, or raise the limit.`);
    }
    if (rule.max !== undefined && held.includes(name)) {
      const message = `Limit ${quote(name)} is already held by the step, run or ancestor that now waits for this claim.`;
      return new PawlError('DEADLOCK', `${message} Claim it at one level only.`);
    }
  }
  return undefined;
}
