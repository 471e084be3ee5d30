import { groupBy, indexBy } from '../../../base/collections.js';
import { isFinal } from '../../../base/status.js';
import {
  type CallRow,
  detailOf,
  type LoadedRun,
  NO_ITEM,
  provenanceOf,
  type RunRow,
  type RunRows,
  type StepRow,
  type TicketRow,
} from '../../rows.js';
import { query, together, type Work } from '../../sql.js';
import { LIGHT_CALL, LIGHT_STEP, OWNER, RUN_WITHOUT_PAYLOADS, stubbed, TICKET, ticketsOfRuns } from '../../tables.js';
import { fromRanges } from '../../window.js';
import { type Layout, layoutsOf } from '../maps/large.js';
import { callsAt, type MapKey, nextDeadline, OF_MAP, stepsAt } from '../maps/rows.js';
import type { Transaction } from '../transaction.js';
import { readUnread } from './messages.js';
import { sourcesOf } from './sources.js';

// Reads what an owner needs of a run: no large payload, and of a large map only its window.

/** `silentEpoch` is the last under which an owner outstayed its lease. */
type ClaimedRow = RunRow & {
  silentEpoch: number | null;
  adopting: number | null;
  straggler: number | null;
  cleanUpChild: number | null;
};
type Light<Key> = Key & { inline: number };

// The app is checked again here, so that no mistake in a claim could hand over another app's run.
const selectOwned = query<ClaimedRow, Light<{ key: number; process: number }>>(`
  SELECT ${RUN_WITHOUT_PAYLOADS.select}, output, ${stubbed('input')}, fairness, ancestor,
    silent_epoch AS "silentEpoch", adopting,
    (SELECT process FROM pawl_straggler WHERE run = #key LIMIT 1) AS straggler,
    (SELECT child FROM pawl_child_clean_up WHERE run = #key LIMIT 1) AS "cleanUpChild"
  FROM pawl_run WHERE key = #key AND app = {app} AND ${OWNER} = #process`);

const allSteps = query<StepRow, Light<{ key: number }>>(`SELECT ${LIGHT_STEP} FROM pawl_step WHERE run = #key`);
const stepsOfNodes = query<StepRow, Light<MapKey>>(`SELECT ${LIGHT_STEP} FROM pawl_step WHERE ${OF_MAP}`);

/** Leaves out the calls of succeeded steps, which nothing replays, unless an undo may want them. */
const allCalls = query<CallRow, Light<{ key: number; withSucceeded: number }>>(`
  SELECT ${LIGHT_CALL} FROM pawl_call WHERE (run, step, item) IN (
    SELECT run, step, item FROM pawl_step WHERE run = #key AND (status <> 'succeeded' OR #withSucceeded = 1))`);

/** An owner reads the items in its maps' windows. A retry reads all calls, if it or the run before has an undo. */
interface Reading {
  readonly inline: number;
  readonly withWindows: boolean;
  readonly withAllCalls?: ReadonlySet<number>;
  readonly withGoneNodes: ReadonlySet<number>;
}

function withGoneNodesAmong(runs: readonly Pick<RunRow, 'key' | 'birth'>[]): Set<number> {
  return new Set(runs.flatMap((run) => (provenanceOf(run).gone ? [run.key] : [])));
}

const ticketsBesideMaps = query<TicketRow, { key: number; maps: string }>(`
  SELECT ${TICKET.select} FROM pawl_ticket
  WHERE run = #key AND app = {app} AND (step IS NULL OR replace($maps, '"' || step || '"', '') = $maps)`);

/** Node by node, so that a large map's items are passed over, and the nodes that an upgrade has dropped. */
function* rowsAroundLargeMaps(
  run: number,
  { nodes, large }: Layout,
  { inline, withWindows, withAllCalls }: Reading,
): Work<RunRows> {
  const maps = yield* stepsAt([...large].map((step) => ({ run, step, item: NO_ITEM, inline })));
  const open = withWindows ? maps.filter(({ status }) => !isFinal(status)) : [];
  const inWindows = open.flatMap((map) =>
    fromRanges(detailOf(map).window?.loaded ?? []).map((item) => ({ run, step: map.step, item, inline })),
  );
  const steps = [
    ...(yield* stepsOfNodes(nodes.flatMap(({ name }) => (large.has(name) ? [] : [{ run, step: name, inline }])))),
    ...(yield* stepsAt(inWindows)),
  ];
  const callers = steps.filter(({ status }) => status !== 'succeeded' || withAllCalls?.has(run));
  const calls = yield* callsAt(callers.map(({ step, item }) => ({ run, step, item, inline })));
  const deadlines = yield* nextDeadline(open.map(({ step }) => ({ run, step, skip: 0 })));
  const deadlineOf = (step: string): number | null => deadlines.find((each) => each.step === step)?.at ?? null;
  return { steps: [...maps, ...steps], calls, large: new Map([...large].map((step) => [step, deadlineOf(step)])) };
}

const NO_ROWS: RunRows = { steps: [], calls: [], large: new Map() };

function* rowsOf(layouts: ReadonlyMap<number, Layout>, reading: Reading): Work<Map<number, RunRows>> {
  const { inline, withAllCalls, withGoneNodes } = reading;
  const isWhole = (key: number): boolean => layouts.get(key)?.large.size === 0 && !withGoneNodes.has(key);
  const small = [...layouts.keys()].flatMap((key) =>
    isWhole(key) ? [{ key, inline, withSucceeded: withAllCalls?.has(key) ? 1 : 0 }] : [],
  );
  const [stepRows, callRows] = yield* together(allSteps(small), allCalls(small));
  const steps = groupBy(stepRows, (row) => row.run);
  const calls = groupBy(callRows, (row) => row.run);
  const rows = new Map<number, RunRows>();
  for (const [key, layout] of layouts) {
    if (!isWhole(key)) rows.set(key, yield* rowsAroundLargeMaps(key, layout, reading));
    else rows.set(key, { ...NO_ROWS, steps: steps.get(key) ?? [], calls: calls.get(key) ?? [] });
  }
  return rows;
}

/** By the key of each retry. */
function* previousOf(
  transaction: Transaction,
  retries: readonly ClaimedRow[],
): Work<Map<number, LoadedRun['previous']>> {
  const sources = yield* sourcesOf(retries.map(({ key, resumes }) => ({ retry: key, key: resumes })));
  const layouts = yield* layoutsOf(transaction, [...sources.values(), ...retries]);
  const hasUndo = (key: number): boolean => layouts.get(key)?.nodes.some(({ kind }) => kind === 'undo') ?? false;
  const withAllCalls = new Set(
    [...sources].flatMap(([retry, { key }]) => (hasUndo(retry) || hasUndo(key) ? [key] : [])),
  );
  const ofSources = new Map(Array.from(sources.values(), ({ key }) => [key, layouts.get(key) as Layout]));
  const rows = yield* rowsOf(ofSources, {
    inline: transaction.bounds.inlineBytes,
    withWindows: false,
    withAllCalls,
    withGoneNodes: withGoneNodesAmong([...sources.values()]),
  });
  return new Map(
    Array.from(sources, ([retry, { key }]) => {
      const kinds = new Map(layouts.get(key)?.nodes.map(({ name, kind }) => [name, kind]));
      return [retry, { ...(rows.get(key) as RunRows), key, kinds }];
    }),
  );
}

/** The items of a large map that has no window yet may each have a ticket, which its survey drops. */
function* ticketsOf(runs: readonly ClaimedRow[], rows: ReadonlyMap<number, RunRows>): Work<TicketRow[]> {
  const unsurveyed = (key: number): string[] => {
    const { steps, large } = rows.get(key) ?? NO_ROWS;
    return steps
      .filter((row) => row.item === NO_ITEM && large.has(row.step) && detailOf(row).window?.stage !== 'open')
      .map(({ step }) => `"${step}"`);
  };
  const all = runs.map(({ key }) => ({ key, maps: unsurveyed(key).join() }));
  return [
    ...(yield* ticketsOfRuns(all.filter(({ maps }) => maps === ''))),
    ...(yield* ticketsBesideMaps(all.filter(({ maps }) => maps !== ''))),
  ];
}

/** The runs that a process has just claimed, in the order given. */
export function* load(
  transaction: Transaction,
  claimed: readonly { key: number; process: number }[],
): Work<LoadedRun[]> {
  const inline = transaction.bounds.inlineBytes;
  const owned = indexBy(
    yield* selectOwned(claimed.map(({ key, process }) => ({ key, process, inline }))),
    (run) => run.key,
  );
  const runs = claimed.flatMap(({ key }) => owned.get(key) ?? []);
  const begun = runs.filter((run) => run.startedAt !== null);
  const retries = runs.filter(
    ({ startedAt, resumes, adopting }) => resumes !== null && (startedAt === null || adopting),
  );
  const [layouts, previous, messages] = yield* together(
    layoutsOf(transaction, begun),
    previousOf(transaction, retries),
    readUnread(
      transaction,
      runs.flatMap(({ key, inbox }) => (inbox > 0 ? [{ key, since: 0 }] : [])),
    ),
  );
  // The first claim makes the epoch 1, and a run that was never owned has asked for nothing.
  const asked = groupBy(
    runs.filter((run) => run.epoch > 1),
    ({ key }) => Boolean(layouts.get(key)?.large.size),
  );
  const [rows, ofSmall] = yield* together(
    rowsOf(layouts, { inline, withWindows: true, withGoneNodes: withGoneNodesAmong(begun) }),
    ticketsOfRuns(asked.get(false) ?? []),
  );
  const tickets = groupBy([...ofSmall, ...(yield* ticketsOf(asked.get(true) ?? [], rows))], (ticket) => ticket.run);
  return runs.map((run) => {
    const { steps, calls, large } = rows.get(run.key) ?? NO_ROWS;
    return {
      run,
      steps,
      calls,
      large,
      messages: messages.get(run.key) ?? [],
      tickets: tickets.get(run.key) ?? [],
      previous: previous.get(run.key),
      isAdopting: Boolean(run.adopting),
      hasChildCleanUp: run.cleanUpChild !== null,
      hasStragglers: run.straggler !== null,
      // The take-over raised the epoch, and so did this claim.
      wasOwnerSilent: run.silentEpoch === run.epoch - 2,
    };
  });
}
