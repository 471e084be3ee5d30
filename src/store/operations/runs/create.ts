import { compareText, indexBy } from '../../../base/collections.js';
import { isPagedQueue } from '../../../definition/queues.js';
import { provenanceOf, READY, type RunRow } from '../../rows.js';
import { counted, freshNumbers, type Work } from '../../sql.js';
import { PLAIN_RUN, RUN, runsById } from '../../tables.js';
import { indexTags, mayHaveTags } from '../../tags.js';
import type { Transaction } from '../transaction.js';
import { deliverKept } from './kept.js';

const UNLESS_TAKEN = 'ON CONFLICT (app, id) DO NOTHING';

const insertPlainRuns = counted<RunRow>(
  `INSERT INTO pawl_run (app, ${PLAIN_RUN.names}) VALUES ({app}, ${PLAIN_RUN.values}) ${UNLESS_TAKEN}`,
);

const insertAnyRuns = counted<RunRow>(`
  INSERT INTO pawl_run (app, ${RUN.names}, paged) VALUES ({app}, ${RUN.values}, CASE WHEN $queue LIKE '+%' THEN 1 END)
  ${UNLESS_TAKEN}`);

/** Gives each run its key and stores it. Returns, for those whose id was taken, the run that has it. */
export function* createRuns(
  transaction: Transaction,
  runs: readonly RunRow[],
  numbers?: readonly number[],
): Work<Map<RunRow, RunRow>> {
  const keys = numbers ?? (yield* freshNumbers(runs.length));
  runs.forEach((run, at) => {
    run.key = keys[at] as number;
  });
  transaction.locks.addRuns(keys);
  const taken = new Map<RunRow, RunRow>();
  // Only a paged run has any of the rare columns.
  const insertRuns = runs.some(({ queue }) => isPagedQueue(queue)) ? insertAnyRuns : insertPlainRuns;
  // In one order, so that two processes that start the same ids cannot deadlock.
  if ((yield* insertRuns(runs.toSorted((a, b) => compareText(a.id, b.id)))) < runs.length) {
    const stored = indexBy(yield* runsById(runs), (run) => run.id);
    for (const run of runs) {
      const holder = stored.get(run.id) as RunRow;
      if (holder.key !== run.key) taken.set(run, holder);
    }
  }
  if (runs.some(mayHaveTags)) yield* indexTags(runs.filter((run) => !taken.has(run)));
  const { news } = transaction;
  for (const run of runs) {
    if (taken.has(run)) continue;
    if (run.wakeAt === READY) news.createdPriority = Math.max(run.priority, news.createdPriority ?? run.priority);
    else if (run.wakeAt !== null) transaction.needsWorkerAt(run.wakeAt);
  }
  if (transaction.hasKept) {
    // A retry gets them after the messages of the run before it.
    const fresh = runs.filter(
      (run) => !taken.has(run) && run.epoch === 0 && run.marks === null && !provenanceOf(run).retryOf,
    );
    yield* deliverKept(
      transaction,
      fresh.map(({ key, id, inbox }) => ({ key, inbox, ids: [id] })),
    );
  }
  return taken;
}
