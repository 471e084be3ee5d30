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
  workflow: string;
  /** One status, or for `ofWorkflow` all that are wanted, between spaces. */
  status: string;
  minVersion: number;
  maxVersion: number;
  since: number;
  createdAt: number;
  key: number;
  limit: number;
}

/** A workflow with fewer runs than this is quick to read whole. */
const FEW_RUNS = 10_000;

const page = (condition: string) =>
  query<RunHead, Page>(`
    SELECT ${RUN_WITHOUT_PAYLOADS.select} FROM pawl_run
    WHERE ${LISTED} AND ${condition} AND version BETWEEN #minVersion AND #maxVersion
      AND created_at >= #since AND (created_at, key) < (#createdAt, #key)
    ORDER BY created_at DESC, key DESC LIMIT #limit`);

// The index by status also holds the workflow and the version, so a filter that matches little reads no rows in vain.
const ofStatus = page('status = $status');
// BETWEEN keeps the planner off the index by workflow, which must read each row to learn its status.
const ofStatusAndWorkflow = page('status = $status AND workflow BETWEEN $workflow AND $workflow');
const ofWorkflow = page("workflow = $workflow AND $status LIKE '% ' || status || ' %'");

const selectBeyondFew = query<object, { workflow: string }>(`
  SELECT 1 AS found FROM pawl_run WHERE ${LISTED} AND workflow = $workflow ORDER BY created_at LIMIT 1 OFFSET ${FEW_RUNS}`);

/** Reads along the index by workflow where that is sure to be quick; else a page for each status, and merges them. */
export function* list({ workflow, version, statuses, since, before, limit }: RunFilter): Work<RunHead[]> {
  const bounds = { minVersion: version ?? 0, maxVersion: version ?? Number.MAX_SAFE_INTEGER, since, ...before, limit };
  const pageOf = (status: string): Page => ({ workflow: workflow ?? '', status, ...bounds });
  const takesEveryRun = version === undefined && statuses.length === RUN_STATUSES.length;
  const isByWorkflow =
    workflow !== undefined && (takesEveryRun || (yield* selectBeyondFew([{ workflow }])).length === 0);
  const runs = isByWorkflow
    ? yield* ofWorkflow([pageOf(` ${statuses.join(' ')} `)])
    : yield* (workflow === undefined ? ofStatus : ofStatusAndWorkflow)(statuses.map(pageOf));
  return runs.sort((a, b) => b.createdAt - a.createdAt || b.key - a.key).slice(0, limit);
}
