import { RUN_STATUSES, type RunStatus } from '../../base/status.js';
import { query, type Work } from '../sql.js';
import { LISTED, RUN_WITHOUT_PAYLOADS, type RunHead } from '../tables.js';

export interface RunFilter {
  readonly workflow: string | undefined;
  readonly version: number | undefined;
  readonly statuses: readonly RunStatus[];
  readonly since: number;
  /** Only runs older than this place in the order. */
  readonly before: { readonly createdAt: number; readonly key: number };
  readonly limit: number;
}

interface Page {
  workflow: string | null;
  version: number;
  status: string;
  since: number;
  createdAt: number;
  key: number;
  limit: number;
}

const page = (condition: string) =>
  query<RunHead, Page>(`
    SELECT ${RUN_WITHOUT_PAYLOADS.select} FROM pawl_run
    WHERE ${LISTED} AND ${condition} AND (#version = 0 OR version = #version)
      AND created_at >= #since AND (created_at, key) < (#createdAt, #key)
    ORDER BY created_at DESC, key DESC LIMIT #limit`);

const ofWorkflow = page('workflow = $workflow');
// Concatenation keeps the planner off an index: success is common, and every other status is the better filter.
const succeededOfWorkflow = page("workflow = $workflow AND status || '' = $status");
const ofStatus = page("status = $status AND ($workflow IS NULL OR workflow || '' = $workflow)");

/** Reads a page for each status along its own index, and merges them. */
export function* list({ workflow, version = 0, statuses, since, before, limit }: RunFilter): Work<RunHead[]> {
  const pageOf = (status: string): Page => ({ workflow: workflow ?? null, version, status, since, ...before, limit });
  let runs: RunHead[];
  if (workflow === undefined) runs = yield* ofStatus(statuses.map(pageOf));
  else if (statuses.length === RUN_STATUSES.length) runs = yield* ofWorkflow([pageOf('')]);
  else {
    runs = [
      ...(yield* succeededOfWorkflow(statuses.filter((status) => status === 'succeeded').map(pageOf))),
      ...(yield* ofStatus(statuses.filter((status) => status !== 'succeeded').map(pageOf))),
    ];
  }
  return runs.sort((a, b) => b.createdAt - a.createdAt || b.key - a.key).slice(0, limit);
}
