import type { ClaimList } from '../../../rules/claims.js';
import { query, type Work } from '../../sql.js';
import { HAS_WAITERS } from '../../tables.js';
import type { Apply, Transaction } from '../transaction.js';
import { EXPIRIES_AT_ONCE, type LimitBook } from './limit-book.js';
import { addStamps, deleteStamps, followClockBack, latestExpired } from './stamps.js';

/** A limit that is in use deletes its own stamps. Those of the others go once the oldest is this far past its end. */
const IDLE_STAMPS_STAY_MS = 10_000;

const nextExpiry = query<{ at: number; hasWaiters: number }>(`
  SELECT expires_at AS at, CASE WHEN ${HAS_WAITERS} THEN 1 ELSE 0 END AS "hasWaiters"
  FROM pawl_stamp WHERE app = {app} ORDER BY expires_at LIMIT 1`);

/** For grants that become holds, whose limits are open. The totals have counted them since they were granted. */
export function* stampRates(book: LimitBook, taken: readonly { readonly claims: ClaimList }[]): Work<void> {
  if (!book.usesRates) return;
  const slotsByName = new Map<string, number>();
  for (const { claims } of taken) {
    for (const [name, slots] of claims)
      if (book.hasRate(name)) slotsByName.set(name, (slotsByName.get(name) ?? 0) + slots);
  }
  const at = yield* book.now();
  yield* addStamps(
    Array.from(slotsByName, ([name, slots]) => ({ name, at, slots, expiresAt: at + book.windowOf(name) })),
  );
}

export function* tellWhenRatesAreDue({ limits, news }: Transaction): Work<void> {
  const [next] = limits.usesRates ? yield* nextExpiry() : [];
  if (!next) return;
  const dueMs = next.at - (yield* limits.now());
  if (next.hasWaiters || dueMs < -IDLE_STAMPS_STAY_MS) news.rateDueMs = dueMs;
}

export const replenish: Apply<'replenish'> = function* ({ limits, locks }) {
  const now = yield* limits.now();
  const expired = yield* latestExpired([{ now, limit: EXPIRIES_AT_ONCE }]);
  limits.usesRates = true;
  yield* limits.open(expired.map(({ name }) => name));
  limits.forget(yield* deleteStamps(expired));
  yield* followClockBack(locks, now);
};
