import { digest } from '../../base/digest.js';
import { type Lock, NotAlone } from '../sql.js';
import type { Sent } from './pipeline.js';
import { numberArray, textArray } from './values.js';

/** The loop takes the keys one by one, so the rows are locked in their order. */
const waitForRuns = (app: number): string => `SELECT found.key AS value FROM (
    SELECT key FROM unnest($1::bigint[]) AS given (key)
    UNION SELECT (SELECT key FROM pawl_run WHERE app = ${app} AND id = given.id) FROM unnest($2::text[]) AS given (id)
    UNION SELECT run FROM pawl_notice WHERE process = $3::bigint
    ORDER BY key OFFSET 0) AS wanted,
  LATERAL (SELECT key FROM pawl_run WHERE key = wanted.key FOR UPDATE) AS found`;

const WAIT_FOR_NAMES = 'SELECT pg_advisory_xact_lock(name) FROM unnest($1::bigint[]) AS name';

/** A try fails on the server, so that no one need wait for its answer. The remark is for those who read its log. */
const orFail = (condition: string): string => `SELECT /* If this fails, Pawl begins again. */ 1 / (${condition})::int`;

const TRY_RUNS = `${orFail('count(*) = cardinality($1::bigint[])')}
  FROM unnest($1::bigint[], $2::bigint[]) AS given (key, owner), LATERAL (
    SELECT 1 FROM pawl_run r WHERE r.key = given.key AND coalesce(r.owner, 0) = given.owner FOR UPDATE SKIP LOCKED) AS found`;

const TRY_NAMES = `${orFail('bool_and(pg_try_advisory_xact_lock(name))')} FROM unnest($1::bigint[]) AS name`;

const idOf = (text: string): string => digest(text).slice(0, 15);

/** `scope` tells the app's names from all others in the database. */
export function statementFor(lock: Lock, app: number, scope: string): Sent {
  const complaint = NotAlone.MESSAGE;
  if (lock.on === 'runs') {
    const values = [numberArray(lock.keys), textArray(lock.ids), lock.noticesOf?.toString() ?? null];
    return { text: waitForRuns(app), values };
  }
  if (lock.on === 'owned runs') {
    const values = [lock.runs.map(({ key }) => key), lock.runs.map(({ owner }) => owner ?? 0)].map(numberArray);
    return { text: TRY_RUNS, values, complaint };
  }
  if (lock.on === 'all names') {
    const call = `advisory_xact_lock${lock.isShared ? '_shared' : ''}(${BigInt(`0x${idOf(`${scope}*`)}`)})`;
    return lock.waits ? { text: `SELECT pg_${call}` } : { text: orFail(`pg_try_${call}`), complaint };
  }
  const ids = lock.names.map((name) => idOf(`${scope} ${name}`)).sort();
  const values = [numberArray(ids.map((id) => BigInt(`0x${id}`)))];
  return lock.waits ? { text: WAIT_FOR_NAMES, values } : { text: TRY_NAMES, values, complaint };
}
