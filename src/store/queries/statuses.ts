import { indexBy } from '../../base/collections.js';
import { hasItems, type NodeShape } from '../../definition/graph.js';
import { NO_ITEM, type RunRow, type StepRow } from '../rows.js';
import { fields, query, type Work } from '../sql.js';
import { nodesOf } from '../tables.js';
import { MAX_SMALL_MAP, type Probe, type Sign, signOfItems, signs } from './signs.js';

/** A run with more rows than this is read in pages. */
export const STATUSES_AT_ONCE = 5000;

export type StepStatusRow = Pick<StepRow, 'step' | 'item' | 'status' | 'attempts' | 'startedAt' | 'endedAt'>;

interface RunStatusRow
  extends Pick<RunRow, 'key' | 'id' | 'workflow' | 'status' | 'shape' | 'owner' | 'epoch'>,
    Pick<RunRow, 'createdAt' | 'startedAt' | 'endedAt'> {
  isReported: number;
  /** Its owner is of the first version, which pages no map. */
  hasOldOwner: number;
}

type Place = { key: number; step: string; item: number };

const RUN = fields('#key $id $workflow $status $shape #owner #epoch #createdAt #startedAt #endedAt');
const STATUSES = `SELECT ${fields('$step #item $status #attempts #startedAt #endedAt').select} FROM pawl_step WHERE run = #key`;

const selectRun = query<RunStatusRow, { id: string }>(`
  SELECT ${RUN.select}, CASE WHEN marks IS NULL THEN 0 ELSE 1 END AS "isReported",
    (SELECT count(*) FROM pawl_process p WHERE p.id = r.owner AND p.schema_version = 1) AS "hasOldOwner"
  FROM pawl_run r WHERE app = {app} AND id = $id`);

const selectKey = query<object, { key: number }>('SELECT key FROM pawl_run WHERE key = #key');

const rowBeyondPage = query<object, { key: number }>(
  `SELECT item FROM pawl_step WHERE run = #key ORDER BY step, item LIMIT 1 OFFSET ${STATUSES_AT_ONCE}`,
);

const selectAll = query<StepStatusRow, { key: number }>(STATUSES);
const selectAt = query<StepStatusRow, Place>(`${STATUSES} AND step = $step AND item = #item`);

const itemsAfter = query<StepStatusRow, Place>(
  `${STATUSES} AND step = $step AND item > #item ORDER BY item LIMIT ${STATUSES_AT_ONCE}`,
);
const rowsAfter = query<StepStatusRow, Place>(
  `${STATUSES} AND (step, item) > ($step, #item) ORDER BY step, item LIMIT ${STATUSES_AT_ONCE}`,
);

const selectLargeMaps = query<Pick<StepRow, 'step' | 'detail'>, Place>(`
  SELECT step, detail FROM pawl_step WHERE run = #key AND step = $step AND item = #item
    AND (SELECT item FROM pawl_step WHERE run = #key AND step = $step AND item = ${MAX_SMALL_MAP}) IS NOT NULL`);

export interface StatusesRead {
  readonly run: RunStatusRow;
  readonly nodes: NodeShape[];
  /** If `isWhole`, all its rows. Otherwise those of its nodes, which a reported run does not have. */
  readonly steps: StepStatusRow[];
  readonly isWhole: boolean;
  /** The maps whose items are still to be read. A text that is the same as before says that they are too. */
  readonly maps: ReadonlyMap<string, string | undefined>;
  readonly probe: Probe;
  /** Undefined if the probe can miss a change. */
  readonly sign: string | undefined;
}

/** A node that has no row gets one only when a need ends, or else with a change to some other node. */
function nodesInPlay(nodes: readonly NodeShape[], rows: ReadonlyMap<string, StepStatusRow>): NodeShape[] {
  const hasEnded = (name: string): boolean => typeof rows.get(name)?.endedAt === 'number';
  return nodes.filter(({ name, needs }) =>
    rows.has(name) ? !hasEnded(name) : needs.length === 0 || needs.some(hasEnded),
  );
}

export function* statuses(id: string): Work<StatusesRead | undefined> {
  const [run] = yield* selectRun([{ id }]);
  if (!run) return undefined;
  const { key } = run;
  const placeOf = ({ name }: NodeShape): Place => ({ key, step: name, item: NO_ITEM });
  const nodes = yield* nodesOf(run);
  const isWhole = (yield* rowBeyondPage([run])).length === 0;
  const stored = yield* isWhole ? selectAll([run]) : selectAt(nodes.map(placeOf));
  // The nodes that an upgrade has dropped keep their rows.
  const names = new Set(nodes.map(({ name }) => name));
  const steps = run.isReported ? stored : stored.filter(({ step }) => names.has(step));
  const nodeRows = indexBy(
    steps.filter((row) => row.item === NO_ITEM),
    (row) => row.step,
  );

  // Without an owner, a run that Pawl executes changes only with its own row.
  const inPlay = run.owner === null ? [] : nodesInPlay(nodes, nodeRows);
  const large = yield* selectLargeMaps(inPlay.filter(hasItems).map(placeOf));
  const paged = new Map(large.flatMap((map) => (map.detail && !run.hasOldOwner ? [[map.step, signOfItems(map)]] : [])));
  const probe: Probe = {
    key,
    nodes: inPlay.map(({ name }) => ({ step: name, isPaged: paged.has(name) })),
    rows: run.isReported && isWhole ? STATUSES_AT_ONCE + 1 : 0,
  };
  const isSure = run.isReported ? isWhole : paged.size === large.length;
  const [sign] = (isSure && run.endedAt === null ? yield* signs([probe]) : []) as (Sign | undefined)[];

  const markOf = ({ step, endedAt }: StepStatusRow): string | undefined => {
    if (endedAt !== null) return 'ended';
    return run.owner === null || paged.has(step) ? [run.epoch, run.owner, paged.get(step)].join() : undefined;
  };
  const mapRows = isWhole ? [] : nodes.filter(hasItems).flatMap(({ name }) => nodeRows.get(name) ?? []);
  const maps = new Map(mapRows.map((row) => [row.step, markOf(row)]));
  return { run, nodes, steps, isWhole, maps, probe, sign: sign?.text };
}

export interface StatusPageQuery extends Place {
  /** Whether the page may go on into later steps. */
  readonly spansSteps: boolean;
}

/** The rows that follow a place. Undefined if the run was pruned, since its rows may then be partly gone. */
export function* statusPage(after: StatusPageQuery): Work<StepStatusRow[] | undefined> {
  if ((yield* selectKey([after])).length === 0) return undefined;
  return yield* (after.spansSteps ? rowsAfter : itemsAfter)([after]);
}
