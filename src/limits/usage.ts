import { compact, compareText, groupBy } from '../base/collections.js';
import { type ClaimList, type LimitRule, ruleFor } from '../rules/claims.js';
import type { HolderRow, LimitsRead } from '../store/queries/limits.js';

export interface Holder {
  /** The limit that it holds. */
  readonly name: string;
  readonly slots: number;
  readonly token: number;
  /** Left out for `hold` and `acquire`. */
  readonly runId?: string;
  /** Left out where a whole run holds it. */
  readonly step?: string;
  readonly index?: number;
  readonly host?: string;
  readonly pid?: number;
}

export interface LimitInfo {
  readonly name: string;
  readonly max?: number;
  /** `per` is in milliseconds. */
  readonly rate?: { readonly count: number; readonly per: number };
  /** Slots held. */
  readonly used: number;
  readonly holders: Holder[];
  /** Claims that wait and name this limit. */
  readonly waiting: number;
}

export function toHolders(rows: readonly HolderRow[]): Holder[] {
  return rows
    .toSorted((a, b) => a.token - b.token)
    .map(({ name, slots, token, item, runId, step, host, pid }) => ({
      name,
      slots,
      token,
      ...compact({ runId, step, host, pid, index: item < 0 ? null : item }),
    }));
}

/** Every stored limit, and every name that matches a pattern and is in use, without the `gone` processes' claims. */
export function toLimitInfos({ rules, holders, waiting }: LimitsRead, gone: ReadonlySet<number>): LimitInfo[] {
  const stands = ({ process }: Pick<HolderRow, 'process'>): boolean => process === null || !gone.has(process);
  const stored = new Map(
    rules.map(({ name, declared, override }) => [name, JSON.parse(override ?? declared ?? '{}') as LimitRule]),
  );
  const held = groupBy(holders.filter(stands), (holder) => holder.name);
  const waiters = new Map<string, number>();
  for (const { claims, count } of waiting.filter(stands)) {
    for (const [name] of JSON.parse(claims) as ClaimList) waiters.set(name, (waiters.get(name) ?? 0) + count);
  }
  return [...new Set([...stored.keys(), ...held.keys(), ...waiters.keys()])].sort(compareText).map((name) => {
    const ofName = toHolders(held.get(name) ?? []);
    const used = ofName.reduce((sum, holder) => sum + holder.slots, 0);
    return { name, ...structuredClone(ruleFor(name, stored)), used, holders: ofName, waiting: waiters.get(name) ?? 0 };
  });
}
