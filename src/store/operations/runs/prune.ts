import { PRUNABLE } from '../../prunable.js';
import { command, counted, query, type Work } from '../../sql.js';
import { sweepPage } from '../maps/sweep.js';
import type { Apply, Transaction } from '../transaction.js';
import { expireKept } from './kept.js';

const RUNS_AT_ONCE = 200;
const ROWS_AT_ONCE = 4000;
/** Each may hold 64 KiB of a stream. */
const CHUNK_ROWS_AT_ONCE = 500;

const selectPrunable = query<{ key: number }, { endedBy: number }>(
  `SELECT r.key FROM pawl_run r WHERE ${PRUNABLE} ORDER BY r.ended_at LIMIT ${RUNS_AT_ONCE}`,
);

const deleteRuns = command<{ key: number }>('DELETE FROM pawl_run WHERE key = #key');
const insertTrash = counted<{ key: number }>('INSERT INTO pawl_trash (app, run) VALUES ({app}, #key)');
const clearTrash = command('DELETE FROM pawl_trash WHERE app = {app}');

/** The runs whose rows in newer tables a process of format version 1 has left behind. */
const takeLeftovers = query<{ key: number }>(`
  DELETE FROM pawl_leftover WHERE app = {app} AND run IN (SELECT run FROM pawl_leftover WHERE app = {app} LIMIT ${RUNS_AT_ONCE})
  RETURNING run AS key`);

const emptiers = Object.entries({
  pawl_step: 'run, step, item',
  pawl_call: 'run, step, item, seq',
  pawl_message: 'run, seq',
  pawl_item_wait: 'run, step, item, name',
  pawl_child_clean_up: 'run, state, step, child',
  pawl_chunk: 'run, last',
  pawl_failure: 'run, step, item, call, seq',
  pawl_tag: 'run, tag',
}).map(([table, key]) => {
  const limit = table === 'pawl_chunk' ? CHUNK_ROWS_AT_ONCE : ROWS_AT_ONCE;
  const empty = counted(`
    DELETE FROM ${table} WHERE (${key}) IN (
      SELECT ${key} FROM ${table} WHERE run IN (SELECT run FROM pawl_trash WHERE app = {app}) LIMIT ${limit})`);
  return { empty, limit };
});

/** A run vanishes at once, and its rows go in bounded batches. True when none are left. */
function* emptyTrash(): Work<boolean> {
  for (const { empty, limit } of emptiers) if ((yield* empty()) === limit) return false;
  yield* clearTrash();
  return true;
}

function* pruneSome(transaction: Transaction, endedBy: number): Work<{ removed: number; hasMore: boolean }> {
  // A run's rows must outlast their sweep, which finds its children by them.
  if ((yield* sweepPage(transaction)) || !(yield* emptyTrash())) return { removed: 0, hasMore: true };
  const runs = yield* selectPrunable([{ endedBy }]);
  yield* deleteRuns(runs);
  const trashed = yield* insertTrash(runs.length > 0 ? runs : yield* takeLeftovers());
  return { removed: runs.length, hasMore: trashed > 0 };
}

export const prune: Apply<'prune'> = function* (transaction, operations) {
  if (transaction.hasKept) yield* expireKept(transaction);
  const outcomes: { removed: number; hasMore: boolean }[] = [];
  for (const { endedBy } of operations) outcomes.push(yield* pruneSome(transaction, endedBy));
  return outcomes;
};
