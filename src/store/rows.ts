import type { FanInSnapshot } from '../../machines/fan-in.js';
import type { Encoded } from '../base/codec/format.js';
import type { RunStatus, StepStatus } from '../base/status.js';
import type { NodeKind } from '../definition/graph.js';
import type { Tags } from '../definition/tags.js';
import type { ReportMarks } from '../rules/reports.js';
import type { StoredWindow } from './window.js';

/** The `item` of a row that is a whole node. */
export const NO_ITEM = -1;
/** The `wakeAt` of a run that a worker may claim now. */
export const READY = 0;
/** The `fairness` of a run without a `fairnessKey`. */
export const NO_FAIRNESS_KEY = 0;

/** What an owner may change in a run's row. */
export interface OwnerColumns {
  status: RunStatus;
  /** Which definitions may take it; null once it has ended. */
  queue: string | null;
  /** Binding once it has started; before that, only what `inspect()` shows. */
  shape: string | null;
  owner: number | null;
  /** For a run with no owner: `READY`, a time, or null when only an event can wake it. */
  wakeAt: number | null;
  deadline: number | null;
  startedAt: number | null;
  endedAt: number | null;
  failedStep: string | null;
  error: Encoded | null;
  output: Encoded | null;
}

export interface RunRow extends OwnerColumns {
  /** Never reused, unlike `id`. */
  key: number;
  id: string;
  workflow: string;
  version: number;
  priority: number;
  /** Its `fairnessKey`, as a place in the round of turns. */
  fairness: number;
  /** Grows whenever the run changes hands, which fences off the last owner. */
  epoch: number;
  /** How many messages it was ever sent. */
  inbox: number;
  createdAt: number;
  /** The key of the run that awaits it as a child. */
  parent: number | null;
  /** The key of its oldest ancestor, unless that is its parent. */
  ancestor: number | null;
  /** The key of the run whose finished work it keeps. */
  resumes: number | null;
  /** The id of its retry. */
  successor: string | null;
  /** JSON: `Provenance`. */
  birth: string | null;
  /** JSON: `ReportMarks`. Set on runs that execute elsewhere, and only on those. */
  marks: string | null;
  /** JSON: `Decision`. Only a run that has clean-up, or has waited for a child's, stores it. */
  ending: string | null;
  /** A digest of its workflow and its singleton key. */
  singleton: string | null;
  /** Set while it is another run's turn at that key: the `wakeAt` that it gets with its own. */
  behind: number | null;
  input: Encoded | null;
}

/** How a run is to end, once it has cleaned up. */
export interface Decision {
  readonly status: 'succeeded' | 'failed' | 'cancelled';
  readonly error: Encoded | null;
  readonly failedStep: string | null;
  /** Left out as long as there has been nothing to undo. */
  readonly undoing?: 'begun' | 'done';
}

export function decisionOf(run: Pick<RunRow, 'ending'>): Decision | undefined {
  return run.ending === null ? undefined : (JSON.parse(run.ending) as Decision);
}

/** What a caller of `retry` may ask for. */
export interface RetryRequest {
  /** Sorted. */
  readonly from: readonly string[];
  readonly failedItems: boolean;
}

/** How a retry differs from one that keeps what succeeded, and runs the rest with the same keys. */
export interface RetryPlan {
  /** It only finishes undoing. */
  readonly finishes?: true;
  /** The run that it takes over had succeeded. */
  readonly keepsAll?: true;
  /** The nodes that run again from nothing, with new keys. For one that finishes: in the retry after it. */
  readonly renews?: readonly string[];
  /** The maps whose failed items run again. */
  readonly failedItems?: readonly string[];
  /** The nodes with a descendant that has undone something. They need new keys unless they keep their calls. */
  readonly undoneBelow?: readonly string[];
}

export interface Provenance {
  /** What idempotency keys derive from. Left out when the id was generated, and so is unique itself. */
  seed?: string;
  /** A digest of the input as given. Left out when that can be computed from the stored input. */
  fingerprint?: string;
  /** Started by name: the schema is still to be applied. */
  unparsed?: true;
  parentId?: string;
  depth?: number;
  /** Limits that its ancestors hold for the whole of their runs. */
  held?: readonly string[];
  retryOf?: string;
  /** For a child that was refused: the one that it was to retry. */
  standsFor?: string;
  /** The schedule and the tick that started it. */
  schedule?: { readonly id: string; readonly at: number };
  tags?: Tags | undefined;
  /** What the observers captured where it was started. */
  carried?: Readonly<Record<string, string>> | undefined;
  request?: RetryRequest;
  plan?: RetryPlan;
  /** The nodes that upgrades have dropped, and whose rows remain. */
  gone?: readonly (readonly [step: string, kind: NodeKind])[];
  /** For each node that a retry has given new keys: what they derive from, with the seed. */
  salts?: readonly (readonly [step: string, salt: string])[];
}

export function provenanceOf(run: Pick<RunRow, 'birth'>): Provenance {
  return run.birth === null ? {} : (JSON.parse(run.birth) as Provenance);
}

export type NewRun = Pick<RunRow, 'id' | 'workflow' | 'version' | 'queue' | 'shape' | 'createdAt' | 'input'> &
  Partial<Pick<RunRow, 'priority' | 'fairness' | 'wakeAt' | 'parent' | 'ancestor' | 'resumes' | 'singleton'>>;

export function newRunRow(run: NewRun, provenance?: Provenance): RunRow {
  return {
    key: 0,
    id: run.id,
    workflow: run.workflow,
    version: run.version,
    status: 'pending',
    priority: run.priority ?? 0,
    fairness: run.fairness ?? NO_FAIRNESS_KEY,
    queue: run.queue,
    shape: run.shape,
    owner: null,
    epoch: 0,
    inbox: 0,
    wakeAt: run.wakeAt === undefined ? READY : run.wakeAt,
    deadline: null,
    createdAt: run.createdAt,
    startedAt: null,
    endedAt: null,
    parent: run.parent ?? null,
    ancestor: run.ancestor ?? null,
    resumes: run.resumes ?? null,
    successor: null,
    failedStep: null,
    birth: provenance === undefined ? null : JSON.stringify(provenance),
    marks: null,
    ending: null,
    singleton: run.singleton ?? null,
    behind: null,
    error: null,
    output: null,
    input: run.input,
  };
}

export interface StepRow {
  run: number;
  step: string;
  item: number;
  status: StepStatus;
  attempts: number;
  startedAt: number | null;
  endedAt: number | null;
  /** JSON: `StepDetail`. Most steps need none. */
  detail: string | null;
  error: Encoded | null;
  output: Encoded | null;
  /** A map's item, or a reported input. Writing null keeps what is stored. */
  input: Encoded | null;
}

/** A key for one step or item of a run. */
export function placeOf({ step, item }: { step: string | null; item: number }): string {
  return `${item} ${step}`;
}

/** Of a map whose items were executing when its process was lost. */
export interface Suspicion {
  /** It lapses then, unless there is another crash. */
  readonly until: number;
  readonly crashes: number;
  /** How many of them there have been since an item last succeeded. */
  readonly streak: number;
  /** How many items may execute at once. */
  readonly width?: number;
  /** The last crash was an item's that executed alone, and failed for it. */
  readonly hasCulprit?: boolean;
}

/** Where a body stood when its last finished stretch with chunks ended. */
export interface StretchEnd {
  /** `provisional` is a wait behind a failure that a new attempt would repeat. It holds for its own attempt only. */
  readonly kind: 'call' | 'wait' | 'provisional';
  /** The call that it had last made, or been given the outcome of. */
  readonly place: string;
  /** How many it had made. */
  readonly calls: number;
  /** These may have no row, or lose it to a new attempt. Absent if they were many. */
  readonly unfinished?: readonly string[] | undefined;
  /** Digests of the latest chunks that it had emitted beside an unfinished call. */
  readonly floating?: readonly string[] | undefined;
  readonly reopened?: readonly Pick<CallRow, 'name' | 'turn'>[] | undefined; // Stored, but their stretches were reset.
  /** Ends of another path, which the body had left and may come back to. */
  readonly ahead?: readonly StretchEnd[] | undefined;
}

export interface StepDetail {
  crashes?: number;
  /** How many of the crashes were only silences. */
  silences?: number;
  /** Set in back-off, until the next attempt is entered. */
  retryAt?: number;
  /** Why the last attempt failed. */
  lastError?: Encoded;
  /** Every unfinished durable call is waiting. */
  suspended?: boolean;
  /** How much of its time-out this attempt has used. */
  spentMs?: number;
  /** Durable calls with a position below this were kept from an earlier attempt. */
  keptBelow?: number;
  /** For `upstream-failed`: the step that failed. */
  origin?: string;
  /** Its needs are met, and its `when` and `items` have yet to be given their payloads. */
  unopened?: boolean;
  /** An upgrade has added it or changed its needs, and it has yet to hear of those that had ended. */
  rewired?: boolean;
  /** Its calls are as the run before this retry left them. */
  inherits?: boolean;
  /** It had begun in a run before this retry, and was not undone. */
  hadBegun?: boolean;
  /** It was kept from a run that succeeded, and so is never undone. */
  isKept?: boolean;
  /** For a map: some of its items were. */
  hasKept?: boolean;
  /** For an undo or a `finally` with a time-out: since when it has waited for limits. */
  limitedSince?: number;
  /** The source of the body's chunks, while their stretch is unfinished. */
  stretch?: string | undefined;
  /** The sources of stretches before that one, which a failed attempt has taken back. */
  takenBack?: string[] | undefined;
  stretchEnd?: StretchEnd | undefined;
  /** The end of `stretch`, while nothing has been emitted behind it. */
  provisionalEnd?: StretchEnd | undefined;
  window?: StoredWindow;
  suspicion?: Suspicion;
  fanIn?: FanInSnapshot;
  progress?: Encoded;
  marks?: ReportMarks;
}

export function detailOf(step: Pick<StepRow, 'detail'>): StepDetail {
  return step.detail === null ? {} : (JSON.parse(step.detail) as StepDetail);
}

/** Whether a step or an item may have had effects that are still to be undone. */
export function isOwedUndo(attempts: number, detail: Readonly<StepDetail> | undefined): boolean {
  return (attempts > 0 || detail?.hadBegun === true) && !detail?.isKept;
}

export type CallKind = 'checkpoint' | 'sleep' | 'receive' | 'child';
/** `received` has a message still to be parsed. `expired` has timed out. `void` is made afresh by the next attempt. */
export type CallStatus = 'open' | 'received' | 'succeeded' | 'failed' | 'expired' | 'void';

export interface CallRow {
  run: number;
  step: string;
  item: number;
  seq: number;
  name: string;
  /** How many earlier calls had this name. */
  turn: number;
  kind: CallKind;
  status: CallStatus;
  /** A checkpoint's failed attempts. */
  failures: number;
  wakeAt: number | null;
  /** Its place in the order in which the body is given outcomes. */
  position: number | null;
  /** 1 once the body has made another call after this one went wrong. */
  passed: number;
  child: string | null;
  /** The output, or the error. */
  value: Encoded | null;
  /** What an undo is told of a void checkpoint. Set once its function has begun, in a step that has one. */
  lastStatus: 'cancelled' | 'failed' | null;
  /** JSON: `ReceiveTerms`. */
  terms: string | null;
  /** That of the chunks which a checkpoint's last execution has emitted. */
  streamSource: string | null;
}

export interface MessageRow {
  run: number;
  seq: number;
  /** The message's name, or the id of the child whose end it tells. */
  name: string;
  /** Null for a child's end. */
  id: string | null;
  sentAt: number;
  /** Null once read. For a child's end, JSON: `RunEnding`. */
  payload: string | null;
}

/** `step` and `item` say where the call is that awaits the child whose end it tells. */
export type UnreadMessage = MessageRow & { step: string | null; item: number | null };

export type RunEnding = Pick<RunRow, 'id' | 'status' | 'failedStep' | 'error' | 'output'>;
export type ResultRow = RunEnding & Pick<RunRow, 'key'>;

/**
 * `offered` reserves the slots; `held` follows in the commit that enters the body, and is what a rate counts.
 * `dormant` keeps a place in line for a run that no live worker can execute.
 */
export type TicketState = 'waiting' | 'dormant' | 'offered' | 'held';

/** The `run` of a ticket from `limits.hold` or `limits.acquire`. */
export const NO_RUN = 0;

export interface TicketRow {
  seq: number;
  lane: string;
  state: TicketState;
  run: number;
  /** Null for the claims of a whole run. */
  step: string | null;
  item: number;
  /** The `seq` of a checkpoint. */
  call: number | null;
  /** Set when the ticket lives and dies with a process and not with its run. */
  process: number | null;
  token: number | null;
  /** JSON: `ClaimList`. */
  claims: string;
}

export interface ProcessRow {
  id: number;
  /** The id of its last batch, which is also its heartbeat. */
  batch: number;
  worker: number;
  leaseMs: number;
  host: string;
  pid: number;
  /** What `Liveness` needs to tell that it has died. */
  sign: string | null;
  startedAt: number;
  seenAt: number;
}

export interface DefinitionRow {
  shape: string;
  queue: string;
  workflow: string;
  version: number;
  /** JSON: `NodeShape[]`. */
  nodes: string;
  /** JSON: `UpgradeOffer`. It is stored for each worker, since it is no part of the shape. */
  upgrade?: string | null;
}

/** Here a large payload is a stub (see `sizeOfStub`), and a large map has only the items in its window. */
export interface RunRows {
  readonly steps: readonly StepRow[];
  readonly calls: readonly CallRow[];
  /** Each large map, with the next deadline among its other items. */
  readonly large: ReadonlyMap<string, number | null>;
}

/** All that an actor is restored from. */
export interface LoadedRun extends RunRows {
  readonly run: RunRow;
  readonly messages: readonly UnreadMessage[];
  readonly tickets: readonly TicketRow[];
  /** For a retry that has not adopted all that it will: the run whose finished work it keeps. */
  readonly previous: (RunRows & { readonly key: number; readonly kinds: ReadonlyMap<string, string> }) | undefined;
  /** It has begun, and has yet to finish adopting. */
  readonly isAdopting: boolean;
  /** Its code may still execute in an earlier owner. */
  readonly hasStragglers: boolean;
  /** It has children that have clean-up ahead of them, or that have failed in it. */
  readonly hasChildCleanUp: boolean;
  /** Its last owner lost it by a lease, and is not known to have died. */
  readonly wasOwnerSilent: boolean;
}
