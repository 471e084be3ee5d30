import { groupBy } from '../../../base/collections.js';
import { command, query, type Work } from '../../sql.js';
import type { Locks } from '../locks.js';

// A rate's window has a stamp for each commit that granted it.

/** A clock that is set back by less is waited for. */
const CLOCK_SLACK_MS = 10_000;

export type Stamp = { name: string; at: number };
export type Spent = { name: string; slots: number };
type RateGrant = Stamp & Spent & { expiresAt: number };

// The latest first, so that no limit waits for what is left of another's window.
export const latestExpired = query<Stamp, { now: number; limit: number }>(
  'SELECT name, at FROM pawl_stamp WHERE app = {app} AND expires_at <= #now ORDER BY expires_at DESC LIMIT #limit',
);

export const oldestStamps = query<Stamp & { expiresAt: number }, { name: string }>(
  'SELECT name, at, expires_at AS "expiresAt" FROM pawl_stamp WHERE app = {app} AND name = $name ORDER BY at LIMIT 1',
);

export const deleteStamps = query<Spent, Stamp>(
  'DELETE FROM pawl_stamp WHERE app = {app} AND name = $name AND at = #at RETURNING name, slots',
);

export const deleteOldestStamps = query<Spent, { name: string; until: number; limit: number }>(`
  DELETE FROM pawl_stamp WHERE app = {app} AND name = $name AND at <= (
    SELECT max(oldest.at) FROM (
      SELECT s.at FROM pawl_stamp s WHERE s.app = {app} AND s.name = $name AND s.at <= #until ORDER BY s.at LIMIT #limit
    ) AS oldest)
  RETURNING name, slots`);

export const addStamps = command<RateGrant>(`
  INSERT INTO pawl_stamp (app, name, at, slots, expires_at) VALUES ({app}, $name, #at, #slots, #expiresAt)
  ON CONFLICT (app, name, at) DO UPDATE SET slots = pawl_stamp.slots + excluded.slots`);

const nextToExpire = query<{ at: number }>('SELECT at FROM pawl_stamp WHERE app = {app} ORDER BY expires_at LIMIT 1');

const deleteFuture = query<RateGrant, { now: number }>(
  'DELETE FROM pawl_stamp WHERE app = {app} AND at > #now RETURNING name, at, slots, expires_at AS "expiresAt"',
);

/** After the clock was set back, grants that seem to lie ahead count from now, or a rate would stall until then. */
export function* followClockBack(locks: Locks, now: number): Work<void> {
  const [next] = yield* nextToExpire();
  if (!next || next.at <= now + CLOCK_SLACK_MS) return;
  locks.requireAlone();
  const moved = [...groupBy(yield* deleteFuture([{ now }]), (grant) => grant.name).values()].map((grants) => {
    const { name, at, expiresAt } = grants[0] as RateGrant;
    return { name, at: now, slots: grants.reduce((sum, { slots }) => sum + slots, 0), expiresAt: now + expiresAt - at };
  });
  yield* addStamps(moved);
}
