import { command, query, type Work } from '../sql.js';
import type { Apply } from './transaction.js';

const RUNS_AT_ONCE = 200;
const ROWS_AT_ONCE = 4000;

/** A retry adopts the work of `r` when it begins. One that ended before it began passes that on to its own retry. */
const ADOPTERS = 'pawl_run k WHERE k.resumes = r.key AND k.started_at IS NULL';

/** A new attempt or a retry of some run may make the call for child `r` again. A success on its way needs nothing. */
const CALLERS = `pawl_call c JOIN pawl_run k ON k.key = c.run
  WHERE c.child = r.id AND c.child IS NOT NULL AND c.status <> 'succeeded' AND c.passed = 0 AND k.status <> 'succeeded'
    AND NOT (c.status = 'open' AND k.ended_at IS NULL AND r.status = 'succeeded')`;

/** Each is the FROM and WHERE of the runs `k` for whose sake `r` is kept. */
export const KEEPERS = [ADOPTERS, `${CALLERS} AND r.parent IS NOT NULL`];

export const PRUNABLE = `r.app = {app} AND r.ended_at IS NOT NULL AND r.ended_at <= #endedBy
  AND (SELECT 1 FROM ${ADOPTERS} LIMIT 1) IS NULL AND (r.parent IS NULL OR NOT EXISTS (SELECT 1 FROM ${CALLERS}))`;

const selectPrunable = query<{ key: number }, { endedBy: number }>(
  `SELECT r.key FROM pawl_run r WHERE ${PRUNABLE} ORDER BY r.ended_at LIMIT ${RUNS_AT_ONCE}`,
);

const deleteRuns = command<{ key: number }>('DELETE FROM pawl_run WHERE key = #key');
const insertTrash = command<{ key: number }>('INSERT INTO pawl_trash (app, run) VALUES ({app}, #key)');
const clearTrash = command('DELETE FROM pawl_trash WHERE app = {app}');

const sweepers = Object.entries({
  pawl_step: 'run, step, item',
  pawl_call: 'run, step, item, seq',
  pawl_message: 'run, seq',
}).map(([table, key]) =>
  command(`
    DELETE FROM ${table} WHERE (${key}) IN (
      SELECT ${key} FROM ${table} WHERE run IN (SELECT run FROM pawl_trash WHERE app = {app}) LIMIT ${ROWS_AT_ONCE})`),
);

/** A run vanishes at once, and its rows go in bounded batches. True when none are left. */
function* emptyTrash(): Work<boolean> {
  for (const sweep of sweepers) if ((yield* sweep()) === ROWS_AT_ONCE) return false;
  yield* clearTrash();
  return true;
}

function* pruneSome(endedBy: number): Work<{ removed: number; hasMore: boolean }> {
  if (!(yield* emptyTrash())) return { removed: 0, hasMore: true };
  const runs = yield* selectPrunable([{ endedBy }]);
  yield* deleteRuns(runs);
  yield* insertTrash(runs);
  return { removed: runs.length, hasMore: runs.length > 0 };
}

export const prune: Apply<'prune'> = function* (_, operations) {
  const outcomes: { removed: number; hasMore: boolean }[] = [];
  for (const { endedBy } of operations) outcomes.push(yield* pruneSome(endedBy));
  return outcomes;
};
