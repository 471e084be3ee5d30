import { isFinal, STEP_STATUSES, type StepStatus } from '../../base/status.js';
import { hasItems, type NodeShape } from '../../definition/graph.js';
import type { ClaimList } from '../../rules/claims.js';
import type { Target, Verdict } from '../../rules/upgrade.js';
import { type ChildRow, firstChildOfSteps } from '../child-clean-up.js';
import { type FailureRow, failuresOf, NO_CALL } from '../failures.js';
import {
  type CallRow,
  detailOf,
  NO_ITEM,
  placeOf,
  provenanceOf,
  type RunRow,
  type StepRow,
  type TicketRow,
} from '../rows.js';
import { stragglingWithKey, unendedWithKey } from '../singletons.js';
import { query, type Work } from '../sql.js';
import { CALL, isServed, nodesOf, type RunHead, runHeadsById, runsById, STEP, stepsOfRuns, TICKET } from '../tables.js';
import { judgeRuns, liveDefinitions } from '../upgrades.js';
import { type HolderRow, holdersOfNames } from './limits.js';

type Place = Pick<StepRow, 'run' | 'step' | 'item'>;

const countItems = query<ItemCount & { first: number }, Place>(`
  SELECT $step AS step, status, count(*) AS count, min(item) AS first FROM pawl_step
  WHERE run = #run AND step = $step AND item > #item GROUP BY status`);

const firstOutsideWindow = query<Place, Omit<Place, 'item'>>(
  'SELECT run, step, item FROM pawl_item_wait WHERE run = #run AND step = $step ORDER BY item LIMIT 1',
);

const selectAt = query<StepRow, Place>(
  `SELECT ${STEP.select} FROM pawl_step WHERE run = #run AND step = $step AND item = #item`,
);

const selectItems = query<StepRow, Place & { statuses: string; limit: number }>(`
  SELECT ${STEP.select} FROM pawl_step
  WHERE run = #run AND step = $step AND item > #item AND $statuses LIKE '% ' || status || ' %'
  ORDER BY item LIMIT #limit`);

const selectOpenCalls = query<CallRow, Place>(
  `SELECT ${CALL.select} FROM pawl_call WHERE run = #run AND step = $step AND item = #item AND status = 'open'`,
);

const selectWaitingTickets = query<TicketRow, { key: number }>(
  `SELECT ${TICKET.select} FROM pawl_ticket WHERE run = #key AND token IS NULL`,
);

const selectService = query<Service, { queue: string; shape: string | null }>(`
  SELECT CASE WHEN ${isServed('$queue')} THEN 1 ELSE 0 END AS served,
    (SELECT count(*) FROM pawl_process WHERE app = {app} AND died_at IS NULL AND worker = 1) AS workers,
    (SELECT count(registered_at) FROM pawl_definition WHERE app = {app} AND shape = $shape) AS registered`);

const describeChild = query<AwaitedChild, ChildRow>(`
  SELECT $step AS step, r.id, (SELECT name FROM pawl_call WHERE child = r.id AND child IS NOT NULL LIMIT 1) AS name
  FROM pawl_run r WHERE key = #child`);

/** `name` is that of its call. A retry that finishes a child's undoing has none. */
export interface AwaitedChild {
  step: string;
  id: string;
  name: string | null;
}

export interface ItemCount {
  step: string;
  status: StepStatus;
  count: number;
}

/** Who could execute a run. */
interface Service {
  served: number;
  workers: number;
  registered: number;
}

/** What explains why a run's steps are not moving. */
export interface Waits {
  readonly calls: CallRow[];
  readonly tickets: TicketRow[];
  readonly holders: HolderRow[];
  readonly service: Service | undefined;
  /** The id of the run whose turn it is at its singleton key. */
  readonly ahead?: string | undefined;
  /** For a run that no live worker can execute: whether it is about to move, or else what differs. */
  readonly upgrade?: Verdict<Target> | undefined;
}

export interface RunRead extends Waits {
  readonly run: RunRow;
  readonly nodes: NodeShape[];
  /** Nodes, and of each map a few unended items. A reported run has all its rows. */
  readonly steps: StepRow[];
  readonly failures: FailureRow[];
  readonly itemCounts: ItemCount[];
  /** While it cleans up: for each step, one child whose own clean-up it waits for. */
  readonly awaitedChildren: AwaitedChild[];
}

function* runAhead(singleton: string): Work<string | undefined> {
  const holder = (yield* unendedWithKey([{ singleton }])).find(({ behind }) => behind === null);
  return (holder ?? (yield* stragglingWithKey([{ singleton }]))[0])?.id ?? undefined;
}

function* waitsOf(run: RunHead, steps: readonly StepRow[]): Work<Waits> {
  if (run.queue === null) return { calls: [], tickets: [], holders: [], service: undefined };
  const shown = new Set(steps.map(placeOf));
  const waiting = yield* selectWaitingTickets([run]);
  // A step that has never been entered has a ticket, but may have no row yet.
  const tickets = waiting.filter((ticket) => ticket.item === NO_ITEM || shown.has(placeOf(ticket)));
  const names = new Set(tickets.flatMap((ticket) => (JSON.parse(ticket.claims) as ClaimList).map(([name]) => name)));
  const [service] = yield* selectService([{ queue: run.queue, shape: run.shape }]);
  const isStranded = run.owner === null && service?.served === 0 && service.workers > 0;
  return {
    calls: yield* selectOpenCalls(steps.filter((step) => step.status === 'waiting')),
    tickets,
    holders: yield* holdersOfNames([...names].map((name) => ({ name }))),
    ahead: run.behind === null ? undefined : yield* runAhead(run.singleton as string),
    service,
    upgrade: isStranded ? (yield* judgeRuns([run], yield* liveDefinitions(run.workflow)))[0]?.verdict : undefined,
  };
}

function failuresOfSteps(steps: readonly StepRow[]): Work<FailureRow[]> {
  const mayHaveFailed = ({ attempts, status }: StepRow): boolean => attempts > (status === 'succeeded' ? 1 : 0);
  return failuresOf(steps.filter(mayHaveFailed).map(({ run, step, item }) => ({ run, step, item, call: NO_CALL })));
}

/** Each map's counts, and the items that can say what it waits for. A window has both at hand, whatever the map's size. */
function* itemsOf(maps: readonly StepRow[]): Work<{ counts: ItemCount[]; samples: Place[] }> {
  const windows = maps.map((map) => ({ map, window: detailOf(map).window }));
  const isCounted = ({ window }: (typeof windows)[number]): boolean =>
    window !== undefined && window.stage !== 'surveying' && window.stage !== 'discarding';
  const scanned = yield* countItems(
    windows.flatMap((each) => {
      if (!isCounted(each)) return [each.map];
      // A page that a retry has copied is counted only in the next commit.
      return each.window?.stage === 'copying' || each.window?.stage === 'listing'
        ? [{ ...each.map, item: each.window.last }]
        : [];
    }),
  );
  const run = maps[0]?.run ?? 0;
  const unended = scanned.filter(({ status }) => status === 'pending' || status === 'waiting');
  const counts: ItemCount[] = [...scanned];
  const samples = unended.map(({ step, first }) => ({ run, step, item: first }));
  for (const { map, window } of windows.filter(isCounted)) {
    const { step } = map;
    for (const [status, count] of Object.entries(window?.counts ?? {}))
      counts.push({ step, status: status as StepStatus, count });
    if (map.status !== 'waiting') continue;
    for (const item of new Set(window?.loaded.slice(0, 2).flat())) samples.push({ run, step, item });
    samples.push(...(yield* firstOutsideWindow([map])));
  }
  return { counts, samples };
}

export function* run(id: string): Work<RunRead | undefined> {
  const [row] = yield* runsById([{ id }]);
  if (!row) return undefined;
  const nodes = yield* nodesOf(row);
  const maps = new Set(nodes.filter(hasItems).map(({ name }) => name));
  const own =
    maps.size === 0 && !provenanceOf(row).gone
      ? yield* stepsOfRuns([row])
      : yield* selectAt(nodes.map(({ name }) => ({ run: row.key, step: name, item: NO_ITEM })));
  const { counts, samples } = yield* itemsOf(own.filter(({ step }) => maps.has(step)));
  const steps = [...own, ...(yield* selectAt(samples))];
  const isCleaningUp = row.ending !== null && row.endedAt === null;
  const awaitedChildren = isCleaningUp
    ? yield* describeChild(yield* firstChildOfSteps([{ run: row.key, state: 'open' }]))
    : [];
  const failures = yield* failuresOfSteps(own);
  return { run: row, nodes, steps, failures, awaitedChildren, itemCounts: counts, ...(yield* waitsOf(row, steps)) };
}

export interface ItemsQuery {
  readonly id: string;
  readonly step: string;
  readonly statuses: readonly StepStatus[];
  readonly after: number;
  readonly limit: number;
}

export interface ItemsRead extends Waits {
  readonly run: RunHead;
  readonly nodes: NodeShape[];
  readonly steps: StepRow[];
  readonly failures: FailureRow[];
}

export function* items({ id, step, statuses, after, limit }: ItemsQuery): Work<ItemsRead | undefined> {
  const [row] = yield* runHeadsById([{ id }]);
  if (!row) return undefined;
  // The items that an ended map has left are cancelled, though a sweep may have yet to write that.
  const [map] = row.marks === null ? yield* selectAt([{ run: row.key, step, item: NO_ITEM }]) : [];
  const endedAt = map?.endedAt ?? null;
  const isLeft = (status: StepStatus): boolean => endedAt !== null && !isFinal(status);
  const stored = STEP_STATUSES.filter((status) => statuses.includes(isLeft(status) ? 'cancelled' : status));
  const found = yield* selectItems([{ run: row.key, step, item: after, statuses: ` ${stored.join(' ')} `, limit }]);
  const steps = found.map((item) => (isLeft(item.status) ? { ...item, status: 'cancelled' as const, endedAt } : item));
  const failures = yield* failuresOfSteps(steps);
  return { run: row, nodes: yield* nodesOf(row), steps, failures, ...(yield* waitsOf(row, steps)) };
}
