import type { Encoded } from '../base/codec/format.js';
import type { Cancel } from '../base/env.js';
import type { PawlError } from '../base/errors.js';
import type { WorkflowEvent } from '../base/events.js';
import type { RunStatus, StepStatus } from '../base/status.js';
import type { ClaimList, LimitRule } from '../rules/claims.js';
import type { Report } from '../rules/reports.js';
import type { FailedAttempt } from './failures.js';
import type { Hint } from './hint.js';
import type { Queries } from './queries/index.js';
import type {
  CallRow,
  DefinitionRow,
  LoadedRun,
  OwnerColumns,
  ProcessRow,
  ResultRow,
  RetryRequest,
  RunRow,
  StepRow,
  UnreadMessage,
} from './rows.js';
import type { ScheduleOperations } from './schedules.js';
import type { Work } from './sql.js';
import type { StreamPart } from './streams.js';
import type { QueueState } from './tables.js';
import type { Value } from './values.js';
import type { MapChange, Tally } from './window.js';

export type Durability = 'power' | 'process';

/** A request for limits. */
export interface Ask {
  readonly claims: ClaimList;
  /** What the claimant's step, run and ancestors already hold. */
  readonly held: readonly string[];
  /** That of its run. Default 0. */
  readonly priority?: number;
  readonly step: string | null;
  readonly item: number;
  readonly call: number | null;
  /** Set by a step that has a worker slot. If its limits have room, the store writes its first attempt as begun then. */
  startedAt?: number;
}

/** `token` is set when the slots were granted in the same commit: as an offer, or with that attempt as a hold. */
export type Answer = { seq: number; token: number | null; isHeld?: boolean } | { refusal: PawlError };

/** With its claims, which spare the store a look. */
export interface TicketRef {
  readonly seq: number;
  readonly claims: ClaimList;
}

export interface RunUpdate extends OwnerColumns {
  key: number;
  /** Nothing else has changed since the last update. */
  isStatusOnly: boolean;
  /** The last message that the owner saw. A run that is put down with later ones is made ready again. */
  seen: number;
  /** Set together, once a run started by name has had its input parsed. */
  input: Encoded | null;
  birth: string | null;
}

/** What one run does to other runs and to limits. A change without any needs no lock. */
export interface Outbound {
  /** Messages, with the step that received each. */
  readonly consumed: { seq: number; reader: string | null }[];
  readonly asks: Ask[];
  /** Offers that become holds, tied to this process or (for a whole run's claims) not. */
  readonly takes: (TicketRef & { tied: boolean })[];
  /** One that `isTied` is a hold of this process, so it is there for as long as the run's fence holds. */
  readonly drops: (TicketRef & { isTied: boolean })[];
  /** `replaces` is an earlier child of the same call, whose finished work the new one keeps. */
  readonly children: { run: RunRow; replaces: string | null; hasCleanUp: boolean }[];
  /** Children to cancel, with their parent's reason if that was cancelled. */
  readonly orphans: { id: string; error: Encoded | undefined }[];
  /** For a run that leaves this process: the steps whose code was told to stop, and has not. */
  stragglers?: readonly string[];
}

/** The steps whose code still executes in this process, of a run that it owned under `epoch`. */
export interface Stragglers {
  readonly key: number;
  readonly epoch: number;
  readonly steps: readonly string[];
}

/** A row with columns that the store is to fill from values that it has. */
export interface Copy {
  readonly row: StepRow | CallRow;
  readonly columns: Readonly<Record<string, Value>>;
}

/** The part of a change that only a run with large data has. */
export interface Paging {
  readonly copies: Copy[];
  readonly maps: MapChange[];
  /** Set when the run becomes paged, or begins or ends adopting. */
  flags?: { readonly adopting: 1 | null };
}

/** The answer to a `PageRequest`. */
export type Page =
  | {
      readonly kind: 'fetch';
      readonly fresh: readonly StepRow[];
      readonly woken: readonly StepRow[];
      readonly calls: readonly CallRow[];
      /** If it asked for items that are due: the next deadline after theirs. */
      readonly deadline: number | null;
    }
  | { readonly kind: 'work'; readonly isDone: boolean; readonly tally?: Tally; readonly isSourceGone?: boolean };

/** What a run that has just ended is stored as, if it turns out that it must first wait for its children's clean-up. */
export interface Reprieve {
  readonly status: RunStatus;
  readonly queue: string;
  readonly ending: string;
  /** The run's own, which it then keeps. Otherwise it is dropped, or tied to this process for code that goes on. */
  readonly ticket: { readonly seq: number; readonly isTied: boolean } | undefined;
}

/** The part of a change that only a run with clean-up or children has, or a retry that gives new keys. */
export interface CleanUp {
  /** Set together, when either has changed. */
  columns?: Pick<RunRow, 'ending' | 'birth'>;
  /** The steps and items whose undos are about to be entered. */
  readonly lookUps: { readonly step: string; readonly item: number }[];
  /** Asks what holds up the clean-up, and starts some of the children that must finish theirs. */
  reviews?: boolean;
  /** What its ancestors know of its clean-up may be out of date. */
  tellsAncestors?: boolean;
  reprieve?: Reprieve;
  /** It ends, and the next run with this key may begin. */
  singleton?: string;
}

/** Something in the store that a step's undo, and those upstream, must wait for or cannot get past. */
export interface Holdup {
  /** Empty if an earlier owner has yet to say which steps' code it still executes. */
  readonly step: string;
  /** `due`: there are children whose undoing is yet to be taken up again. */
  readonly kind: 'code' | 'child' | 'due' | 'failed';
  /** For `failed`: the child's. */
  readonly error?: Encoded | null;
}

/** A step or an item, as its undo is told of it. Here a large payload is a stub. */
export interface UndoneRows {
  readonly step: StepRow;
  readonly calls: readonly CallRow[];
  /** By id: those of its children whose calls have no output. */
  readonly children: ReadonlyMap<string, Pick<RunRow, 'key' | 'status' | 'output'>>;
}

/** All that one run's actor decided since its last commit. It is applied whole, or refused whole. */
export interface Change {
  readonly id: string;
  readonly key: number;
  readonly epoch: number;
  readonly parent: number | null;
  /** A new child, or a parent that hears of its child's end: it counts only if the last change without this does. */
  readonly follows?: boolean;
  readonly create: RunRow | undefined;
  readonly update: RunUpdate | undefined;
  readonly steps: readonly StepRow[];
  readonly calls: readonly CallRow[];
  readonly outbound: Outbound | undefined;
  readonly paging?: Paging | undefined;
  readonly cleanUp?: CleanUp | undefined;
  readonly stream?: readonly StreamPart[] | undefined;
  readonly failures?: readonly FailedAttempt[] | undefined;
}

export interface AppliedChange {
  readonly applied: true;
  readonly key: number;
  readonly answers: Answer[];
  /** An entry for each of the change's maps. */
  pages?: (Page | undefined)[];
  /** An entry for each look-up. */
  undone?: UndoneRows[];
  holdups?: Holdup[];
  /** The run has not ended after all, and was given back to the store. */
  isReprieved?: boolean;
}

export type ChangeOutcome =
  | AppliedChange
  /** `current` is the run that has the id now. */
  | { readonly applied: false; readonly current: RunRow | undefined };

export interface ReportOutcome {
  readonly status: StepStatus;
  readonly applied: boolean;
  /** The status that this record gave the run, if it changed it. */
  readonly runStatus: RunStatus | undefined;
  /** The run as the whole batch left it. */
  readonly run: ResultRow;
}

export interface SingletonRule {
  readonly ifBusy: 'join' | 'after' | 'replace';
  readonly debounceMs?: number | undefined;
  readonly maxDelayMs?: number | undefined;
}

export interface CancelRequest {
  readonly id: string;
  readonly error: Encoded;
  readonly force?: boolean;
}

/** Each operation's fields and outcome, in the order in which a batch applies them. */
export interface Operations extends ScheduleOperations {
  declare: [
    {
      /** `serves` marks those that this process executes. */
      definitions: readonly DefinitionRow[];
      serves: boolean;
      /** Those of runs that need value types, which it has. */
      typedQueues?: readonly string[];
      limits: readonly (readonly [string, LimitRule])[];
    },
    QueueState[],
  ];
  override: [{ name: string; rule: LimitRule | null }, undefined];
  /** Frees all that a dead process held, unless it has committed since `batch`. `isSilent`: only its lease told. */
  reap: [{ process: number; batch: number; isSilent?: boolean }, boolean];
  change: [Change, ChangeOutcome];
  /** Puts down a run whose change could not be written. */
  abandon: [{ key: number; epoch: number; wakeAt: number }, { wasOwned: boolean }];
  retry: [
    { id: string; successor: string; request?: RetryRequest | undefined },
    { refusal: PawlError } | { id: string; created: RunRow | undefined },
  ];
  /** `keepMs` is how long it may wait for a run that is yet to be started or retried. */
  send: [
    { runId: string; name: string; id: string; payload: Encoded; sentAt?: number; keepMs?: number | undefined },
    boolean | { refusal: PawlError },
  ];
  report: [{ reports: readonly Report[] }, ReportOutcome[] | { refusal: PawlError }];
  /** Undefined when there is no such run. */
  cancel: [CancelRequest, boolean | undefined];
  /** `run` is stored only if no other run with its singleton key takes the start. */
  startSingleton: [{ run: RunRow; rule: SingletonRule }, { id: string; created: boolean }];
  /** Moves those of these runs that can move, and tells of the nodes that this has ended. */
  upgrade: [{ workflow: string; keys: readonly number[] }, WorkflowEvent[]];
  ask: [Ask, Answer];
  take: [TicketRef, undefined];
  /** Puts the dormant tickets of a run that this process has claimed back in line. */
  rejoin: [{ key: number }, undefined];
  straggle: [Stragglers, undefined];
  /** Drops a ticket if it is tied to this process. A whole run's passes to another process that has its stragglers. */
  release: [TicketRef, undefined];
  /** Hands back everything. `lingers` keeps the process's holds, for bodies that ignored their signal. */
  leave: [{ lingers: boolean }, undefined];
  /** Cancels some of the items that ended maps have left, and forgets stragglers that no one will report. */
  sweep: [object, undefined];
  /** Drops some of the kept messages whose time is over. */
  expire: [object, undefined];
  prune: [{ endedBy: number }, { removed: number; hasMore: boolean }];
  claim: [
    {
      queues: ReadonlySet<string>;
      room: number;
      /** More room, for runs of a priority above that one. */
      urgent?: { room: number; above: number } | undefined;
      /** The `fairness` that had the last turn at a priority. */
      lastTurns?: { get(priority: number): number | undefined };
    },
    {
      runs: LoadedRun[];
      lastTurns: ReadonlyMap<number, number>;
      /** The highest among the ready runs that it left, if it left any. */
      priorityLeft: number | null;
      wakeAt: number | null;
    },
  ];
  /** Collects this process's notices. Commands about `ids` are applied first. */
  attend: [{ ids?: readonly string[] }, undefined];
  /** Grants what the rates now allow. */
  replenish: [object, undefined];
  /** Every batch applies a page of the commands that apps have stored. This also applies all about `ids`. */
  applyCommands: [{ ids?: readonly string[] }, undefined];
  /** Nothing but the heartbeat that every batch is. */
  beat: [object, undefined];
}

export type OperationKind = keyof Operations;
export type Operation<Kind extends OperationKind = OperationKind> = {
  [K in Kind]: { readonly kind: K } & Readonly<Operations[K][0]>;
}[Kind];
export type OutcomeOf<Kind extends OperationKind> = Operations[Kind][1];

export interface Batch {
  /** Grows with each batch of a process, so that a repeat of one that did commit is recognised. */
  readonly id: number;
  readonly process: Omit<ProcessRow, 'batch' | 'seenAt'>;
  readonly now: number;
  /** For rates, which are read under the lock: a batch may be held up for any time after `now`. */
  readonly clock?: () => number;
  /** For choosing the newest definition of a workflow. By default, a process lives until it is declared dead. */
  readonly isAlive?: (process: ProcessRow) => boolean;
  readonly operations: readonly Operation[];
}

export interface Mail {
  readonly key: number;
  readonly id: string;
  readonly owner: number | null;
  readonly epoch: number;
  readonly status: RunStatus;
  readonly error: Encoded | null;
  readonly ending: string | null;
  readonly messages: readonly UnreadMessage[];
}

export interface Offer {
  readonly runId: string | null;
  readonly seq: number;
  readonly token: number;
}

/** It has not ended if it has clean-up to do. */
export interface CancelledRun extends ResultRow {
  readonly isNewStatus: boolean;
  readonly workflow: string;
  readonly steps: readonly Pick<StepRow, 'step' | 'item' | 'attempts'>[];
}

export interface SweptItems extends Pick<CancelledRun, 'id' | 'workflow' | 'steps'> {
  readonly endedAt: number;
}

/** What a commit found out or set off, beyond its operations' own outcomes. */
export interface News {
  /** Another process had taken this one for dead: all that it owned and held before is gone. */
  expelled: boolean;
  /** About runs that this process owns, or owned until now. */
  readonly mail: Mail[];
  /** The keys of runs that were taken from this process, and pruned before it heard. */
  readonly vanished: number[];
  readonly offers: Offer[];
  /** Runs that this commit cancelled by taking them over, and children that it refused. */
  readonly cancelled: CancelledRun[];
  readonly swept: SweptItems[];
  readonly warnings: PawlError[];
  /** Runs that commands have started. */
  readonly created: RunRow[];
  /** More commands wait than this commit has applied. */
  hasCommands: boolean;
  /** When a kept message expires. */
  keptUntil: number | null;
  /** Ended maps may have items left to cancel. */
  hasSweeps: boolean;
  /** The highest priority among the runs that were created ready. */
  createdPriority?: number | undefined;
  /** The soonest that any other run without an owner, written here, needs one. */
  wakeAt: number | null;
  /** When a rate may next allow a waiter through. */
  rateDueMs: number | null;
}

export interface Receipt {
  readonly now: number;
  /** One for each operation. */
  readonly outcomes: readonly unknown[];
  readonly news: News;
}

export type QueryName = keyof Queries;
export type QueryArgument<Name extends QueryName> = Parameters<Queries[Name]>[0];
export type QueryResult<Name extends QueryName> = ReturnType<Queries[Name]> extends Work<infer T> ? T : never;

/** One app's view of a database. Its methods reject only with `StoreFailure`. */
export interface Store {
  /** All or nothing. After a failure the same batch may be given again, and is applied at most once. */
  commit(batch: Batch): Promise<Receipt>;
  /** Sees one committed state. */
  read<Name extends QueryName>(name: Name, argument: QueryArgument<Name>): Promise<QueryResult<Name>>;
  /** Hints that another process may have committed. Hints can be late, merged or needless, but one always comes. */
  watch(hint: (hint?: Hint) => void): Cancel;
  close(): Promise<void>;
}
