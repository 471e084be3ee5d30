import { groupBy } from '../../base/collections.js';
import { PRUNABLE } from '../operations/prune.js';
import { query, type Work } from '../sql.js';

type Bound = { endedBy: number };

const countNow = query<{ count: number }, Bound>(`SELECT count(*) AS count FROM pawl_run r WHERE ${PRUNABLE}`);

const keptForParent = query<{ key: number; parent: number }, Bound>(`
  SELECT r.key, r.parent FROM pawl_run r
  WHERE r.app = {app} AND r.ended_at <= #endedBy AND r.parent IS NOT NULL AND NOT (${PRUNABLE})
    AND NOT EXISTS (SELECT 1 FROM pawl_run s WHERE s.resumes = r.key AND s.ended_at IS NULL)`);

const prunableAmong = query<{ key: number }, Bound & { key: number }>(
  `SELECT r.key FROM pawl_run r WHERE r.key = #key AND ${PRUNABLE}`,
);

/** A prune goes on until nothing is prunable, so it also takes the children that only a pruned parent was keeping. */
export function* countPrunable(endedBy: number): Work<number> {
  const [first] = yield* countNow([{ endedBy }]);
  const children = groupBy(yield* keptForParent([{ endedBy }]), (run) => run.parent);
  let total = first?.count ?? 0;
  let gone = yield* prunableAmong([...children.keys()].map((key) => ({ key, endedBy })));
  while (gone.length > 0) {
    gone = gone.flatMap(({ key }) => children.get(key) ?? []);
    total += gone.length;
  }
  return total;
}
