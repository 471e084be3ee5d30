import type { Change } from '../../contract.js';
import { READY } from '../../rows.js';
import { query, type Work } from '../../sql.js';
import { OWNER } from '../../tables.js';
import type { Transaction } from '../transaction.js';

// Gives back the runs whose owner has decided something that cannot be written.

export const putDown = query<{ key: number }, { key: number; epoch: number; wakeAt: number }>(
  `UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = #wakeAt
  WHERE key = #key AND epoch = #epoch AND ${OWNER} <> 0 RETURNING key`,
);

/** Followers are refused with their leader. A parent has then decided on an end that was not, so it is put down. */
export function* refuseFollowers(
  transaction: Transaction,
  changes: readonly Change[],
  refused: Set<Change>,
): Work<void> {
  const misled: Change[] = [];
  let isLeaderRefused = false;
  for (const change of changes) {
    if (!change.follows) isLeaderRefused = refused.has(change);
    else if (isLeaderRefused && !refused.has(change)) {
      refused.add(change);
      if (!change.create) misled.push(change);
    }
  }
  const { now } = transaction;
  const parents = yield* putDown(misled.map(({ key, epoch }) => ({ key, epoch, wakeAt: now })));
  if (parents.length > 0) transaction.needsWorkerAt(READY);
}
