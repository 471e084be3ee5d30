import type { Supervisor } from '../../machines/supervisor.js';
import type { Bounds } from '../base/bounds.js';
import type { Encoded } from '../base/codec/format.js';
import type { ValueTypes } from '../base/codec/value-types.js';
import type { Cancel, Env } from '../base/env.js';
import type { Warn } from '../base/errors.js';
import type { WorkflowEvent } from '../base/events.js';
import type { Committer, Sealed } from '../commit/committer.js';
import type { Definition } from '../definition/definition.js';
import type { GraphNode } from '../definition/graph.js';
import type { Payloads } from '../payloads/payloads.js';
import type { Change } from '../store/contract.js';
import type { CallRow, Provenance, ResultRow, RunRow, StretchEnd } from '../store/rows.js';
import type { Value } from '../store/values.js';
import type { SharedScope } from './maps/shared-scope.js';
import type { Sender, Tell } from './messages.js';

// What a run needs from the rest of the runtime.

/** One execution of a body or of a checkpoint's function. It may go on after the run has stopped listening to it. */
export interface Invocation {
  readonly from: Sender;
  /** True when none of its code is executing. */
  readonly isQuiet: boolean;
  /** Calls back when it is quiet, or has had a lease's time to become so. */
  whenQuiet(done: () => void): void;
  /** Nothing that it does counts from now on, and if it has not begun it never will. */
  detach(): void;
  abort(reason: Error): void;
}

export interface CheckpointInvocation extends Invocation {
  begin(token: number | undefined): void;
}

export type CallOutcome = Readonly<
  Pick<CallRow, 'seq' | 'name' | 'turn' | 'kind' | 'status' | 'position' | 'terms'> & { value: Value | null }
>;

export type CheckpointCall = Readonly<Pick<CallRow, 'seq' | 'name' | 'turn' | 'failures'>>;

/** One entry into a step's body, from its top. */
export interface Body extends Invocation {
  /** Enters it, or lets it go on after a wait. `waitedMs` counts against its time-out. */
  proceed(token: number | undefined, waitedMs?: number): void;
  /** Stops its clock and its deliveries, and gives the time that the attempt has used. */
  suspend(): number;
  /** Hands it a call's stored outcome. */
  learn(outcome: CallOutcome): void;
  /** What became of the message that it had parsed is durable. If it was refused, the receive is open again. */
  learnOfParsed(isAccepted: boolean): void;
  /** The last progress that it has set, if it has yet to show that. */
  takeProgress(): Encoded | undefined;
  /** Has it look again at whether it is only waiting. */
  review(): void;
  /** An attempt of the function of a checkpoint that it has made. */
  checkpoint(from: Sender, call: CheckpointCall): CheckpointInvocation;
  /** Detaches it, because its run is unloaded while it waits. */
  park(): void;
}

/** A step's durable calls as they stood when its body was entered. */
export interface CallHistory {
  /** In the order in which the body is given them. */
  readonly outcomes: CallOutcome[];
  /** Those with a position below this were kept from an earlier attempt. */
  readonly keptBelow: number;
  readonly open: readonly Pick<CallOutcome, 'seq' | 'name' | 'turn' | 'kind'>[];
}

/** All that a body is entered with. */
export interface BodySpec {
  readonly from: Sender;
  readonly tell: Tell;
  readonly runId: string;
  readonly provenance: Pick<Provenance, 'parentId' | 'schedule' | 'tags' | 'carried'>;
  readonly priority: number;
  readonly definition: Definition;
  readonly node: GraphNode;
  readonly attempt: number;
  /** What its idempotency keys derive from. */
  readonly seed: string;
  readonly scope:
    | { readonly input: Value; readonly needs: Value }
    | { readonly shared: SharedScope; readonly item: Value };
  /** For an undo or a `finally`: the member that its context gains. Its value is there by the time it may proceed. */
  readonly cleanUp: { readonly name: 'undoes' | 'outcome'; readonly value: Value } | undefined;
  /** How much of its time-out this attempt has used. */
  readonly spentMs: number;
  readonly history: CallHistory | undefined;
  /** The chunks up to here are in the stream already. */
  readonly stretchEnd: StretchEnd | undefined;
  readonly stream: { readonly unstoredChunkBytes: number };
}

/** The worker slots. */
export interface SlotPool {
  readonly size: number;
  /** How many of that priority wait for a slot. */
  waitingAt(priority: number): number;
  tryTake(): boolean;
  /** Calls back with a slot taken, and never before it returns. */
  whenFree(priority: number, taken: () => void): void;
  /** Releases a slot only if a waiter of a higher priority wants it, and says whether one did. */
  cede(priority: number): boolean;
  release(): void;
}

/** Admits steps that have crashed before. */
export interface Quarantine {
  /** Never calls back before it returns. */
  enter(isLastLife: boolean, admitted: () => void): void;
  leave(): void;
}

export interface Host {
  readonly env: Env;
  readonly process: number;
  readonly maxCrashes: number;
  readonly maxPayloadBytes: number;
  readonly types: ValueTypes;
  readonly bounds: Bounds;
  readonly committer: Committer;
  readonly payloads: Payloads;
  readonly pool: SlotPool;
  readonly quarantine: Quarantine;
  readonly supervisor: Supervisor;
  /** How many runs are loaded although they only wait. */
  readonly lingering: { count: number };
  /** How much of `Bounds.inHandBytes` is taken. */
  readonly inHand: { bytes: number };
  readonly warn: Warn;
  isClosing(): boolean;
  /** Calls back once this process does not have the run loaded under a later claim: most often at once. */
  afterLaterClaims(row: RunRow, done: () => void): void;
  /** The definition for a new child, if it may skip the backlog. */
  admit(child: RunRow): Definition | undefined;
  /** What other runs decide at once about a change that is being sealed, for the same commit. */
  followersOf(change: Change): readonly Sealed[] | undefined;
  alarm(at: number, fire: () => void): Cancel;
  createBody(spec: BodySpec): Body;
  announce(event: WorkflowEvent): void;
  /** A run's end is durable. */
  ended(result: ResultRow): void;
  /** More of a run's stream is durable. */
  streamed(id: string): void;
  /** A map has ended with items outside its window, whose ends have no events yet. */
  leftItems(id: string): void;
  /** A run was dropped with its last decisions, so only the store knows how it stands. */
  evicted(id: string): void;
}
