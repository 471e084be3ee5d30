import { groupBy } from '../../../base/collections.js';
import { type ClaimList, type LimitRule, ruleFor } from '../../../rules/claims.js';
import type { Answer } from '../../contract.js';
import { query, sharedClock, together, type Work } from '../../sql.js';
import type { Locks } from '../locks.js';
import { deleteOldestStamps, followClockBack, type Spent } from './stamps.js';
import { Totals } from './totals.js';

type RuleRow = { name: string; rule: string };

const RULES = 'SELECT name, coalesce(override, declared) AS rule FROM pawl_limit WHERE app = {app}';
const selectPatterns = query<RuleRow>(`${RULES} AND pattern = 1`);
const selectExact = query<RuleRow, { name: string }>(`${RULES} AND pattern = 0 AND name = $name`);

/** A window that has passed may be huge, so a commit deletes only about this much of it unless it needs the room. */
export const EXPIRIES_AT_ONCE = 500;

export function namesIn(tickets: Iterable<{ readonly claims: ClaimList }>, names = new Set<string>()): Set<string> {
  for (const { claims } of tickets) for (const claim of claims) names.add(claim[0]);
  return names;
}

/** What one transaction knows of limits, and what it has done that the grant pass must look at. */
export class LimitBook {
  /** Limits that may have more room than before. */
  readonly freed = new Set<string>();
  /** Lanes that gained or lost a stored waiter, with their claims. */
  readonly lanes = new Map<string, ClaimList>();
  /** The answers to this batch's asks, so that a grant in the same commit can complete them. */
  readonly answers = new Map<number, Extract<Answer, { seq: number }>>();
  readonly totals = new Totals();
  /** Rates that may still count grants that have expired. */
  readonly behind = new Set<string>();
  usesRates = false;
  readonly #locks: Locks;
  readonly #localNow: number;
  readonly #claims = new Map<string, ClaimList>();
  #stored: Map<string, LimitRule> | undefined;
  readonly #resolved = new Map<string, LimitRule | undefined>();
  #now: number | undefined;
  #catchUpRows = EXPIRIES_AT_ONCE;

  constructor(localNow: number, locks: Locks) {
    this.#localNow = localNow;
    this.#locks = locks;
  }

  /** Rates are measured on one clock for all hosts. */
  *now(): Work<number> {
    this.#now ??= yield* sharedClock(this.#localNow);
    return this.#now;
  }

  claimsOf(json: string): ClaimList {
    let claims = this.#claims.get(json);
    if (!claims) {
      claims = JSON.parse(json) as ClaimList;
      this.#claims.set(json, claims);
    }
    return claims;
  }

  /** Locks these limits, and reads their rules and totals. It comes before any change to their rows. */
  *open(wanted: Iterable<string>): Work<void> {
    const names = [...new Set(wanted)].filter((name) => !this.totals.has(name));
    if (names.length === 0) return;
    yield* together(this.#locks.lockNames(names), this.loadRules(names), this.totals.read(names), this.now());
    const rated = names.filter(this.hasRate);
    if (rated.length === 0) return;
    this.usesRates = true;
    // More than the one stamp that a commit adds, so that deleting keeps ahead.
    const limit = Math.ceil(EXPIRIES_AT_ONCE / rated.length) + 1;
    const now = yield* this.now();
    yield* together(this.totals.readRated(rated), this.#expire(rated, limit), followClockBack(this.#locks, now));
  }

  /** Deletes more of these limits' expired grants, twice as many at each call. */
  *catchUp(names: readonly string[]): Work<void> {
    const behind = [...new Set(names)].filter((name) => this.behind.delete(name));
    this.#catchUpRows *= 2;
    yield* this.#expire(behind, this.#catchUpRows);
  }

  /** For stamps that were deleted. */
  forget(expired: readonly Spent[]): void {
    for (const { name, slots } of expired) {
      this.totals.addRated(name, -slots);
      this.freed.add(name);
    }
  }

  /** Makes `ruleOf` answer for these names. Only a transaction that is alone changes rules. */
  *loadRules(names: Iterable<string>): Work<void> {
    const missing = [...new Set(names)].filter((name) => !this.#resolved.has(name));
    if (missing.length === 0) return;
    const rows = yield* together(
      selectExact(missing.map((name) => ({ name }))),
      selectPatterns(this.#stored ? [] : undefined),
    );
    this.#stored ??= new Map();
    for (const { name, rule } of rows.flat()) this.#stored.set(name, JSON.parse(rule) as LimitRule);
    for (const name of missing) this.#resolved.set(name, ruleFor(name, this.#stored));
  }

  readonly ruleOf = (name: string): LimitRule | undefined => this.#resolved.get(name);

  readonly hasRate = (name: string): boolean => this.ruleOf(name)?.rate !== undefined;

  windowOf(name: string): number {
    return this.ruleOf(name)?.rate?.per ?? 0;
  }

  *forgetRules(): Work<void> {
    this.#stored = undefined;
    this.#resolved.clear();
    this.behind.clear();
    yield* this.totals.forgetAll();
  }

  *#expire(names: readonly string[], limit: number): Work<void> {
    const now = yield* this.now();
    const expired = yield* deleteOldestStamps(names.map((name) => ({ name, until: now - this.windowOf(name), limit })));
    this.forget(expired);
    for (const [name, { length }] of groupBy(expired, ({ name }) => name)) if (length === limit) this.behind.add(name);
  }
}
