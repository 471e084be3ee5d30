import type { Encoded } from '../../../base/codec/format.js';
import { orphanError, VOID_CALL } from '../../../rules/cancel.js';
import type { CallRow, StepRow } from '../../rows.js';
import { command, query, type Work } from '../../sql.js';
import { runHeadsByKey, VOID_COLUMNS } from '../../tables.js';
import { cancelRuns, unendedChildren } from '../runs/cancel.js';
import { forgetUnreportable } from '../runs/stragglers.js';
import type { Apply, Transaction } from '../transaction.js';
import { firstItemAfter, type MapKey, OF_MAP } from './rows.js';

// A large map ends at once. The items that it leaves unended are cancelled here, a page in each commit, by any process.

type Sweep = MapKey & { after: number; endedAt: number; error: Encoded | null; force: number };
type Range = MapKey & { after: number; upTo: number };

const SWEEPS =
  'SELECT run, step, swept_to AS after, ended_at AS "endedAt", error, force FROM pawl_sweep WHERE app = {app}';
const firstSweep = query<Sweep>(`${SWEEPS} ORDER BY run, step LIMIT 1`);
const sweepOfMap = query<Sweep, MapKey>(`${SWEEPS} AND ${OF_MAP}`);

const IN_RANGE = `${OF_MAP} AND item > #after AND item <= #upTo`;

const cancelItems = query<Pick<StepRow, 'step' | 'item' | 'attempts'>, Range & { endedAt: number }>(`
  UPDATE pawl_step SET status = 'cancelled', ended_at = #endedAt WHERE ${IN_RANGE} AND ended_at IS NULL
  RETURNING step, item, attempts`);

const voidCalls = query<Pick<CallRow, 'child'>, Range & typeof VOID_CALL>(
  `UPDATE pawl_call SET ${VOID_COLUMNS} WHERE ${IN_RANGE} AND status = 'open' RETURNING child`,
);

const deleteWaits = command<Range>(`DELETE FROM pawl_item_wait WHERE ${IN_RANGE}`);
const advance = command<Range>(`UPDATE pawl_sweep SET swept_to = #upTo WHERE app = {app} AND ${OF_MAP}`);
const finish = command<MapKey>(`DELETE FROM pawl_sweep WHERE app = {app} AND ${OF_MAP}`);

/** Sweeps one page, of that map or else of any. False if there was none to sweep. */
export function* sweepPage(transaction: Transaction, map?: MapKey): Work<boolean> {
  const [sweep] = yield* map ? sweepOfMap([map]) : firstSweep();
  if (!sweep) return false;
  transaction.news.hasSweeps = true;
  // Fewer than a page, since each item may have children to cancel.
  const limit = Math.ceil(transaction.bounds.pageItems / 4);
  const cancelChildren = (calls: readonly Pick<CallRow, 'child'>[]): Work<unknown> => {
    const request = { error: sweep.error ?? orphanError(), force: sweep.force === 1 };
    return cancelRuns(
      transaction,
      calls.flatMap(({ child }) => (child === null ? [] : [{ id: child, ...request }])),
    );
  };
  const cleaningUp = sweep.force ? yield* unendedChildren([{ ...sweep, limit }]) : [];
  if (cleaningUp.length > 0) {
    yield* cancelChildren(cleaningUp);
    return true;
  }
  const [first] = yield* firstItemAfter([sweep]);
  if (!first) {
    yield* finish([sweep]);
    return true;
  }
  const range = { ...sweep, upTo: first.item + limit - 1 };
  const steps = yield* cancelItems([range]);
  const calls = yield* voidCalls([{ ...range, ...VOID_CALL }]);
  yield* deleteWaits([range]);
  yield* advance([range]);
  const [run] = steps.length > 0 ? yield* runHeadsByKey([{ key: sweep.run }]) : [];
  if (run) transaction.news.swept.push({ id: run.id, workflow: run.workflow, endedAt: sweep.endedAt, steps });
  yield* cancelChildren(calls);
  return true;
}

export const sweep: Apply<'sweep'> = function* (transaction) {
  yield* sweepPage(transaction);
  yield* forgetUnreportable(transaction);
};
