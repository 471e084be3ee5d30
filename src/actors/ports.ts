import type { Encoded } from '../base/codec/format.js';
import type { Cancel, Env } from '../base/env.js';
import type { Warn } from '../base/errors.js';
import type { WorkflowEvent } from '../base/events.js';
import type { Committer } from '../commit/committer.js';
import type { Definition } from '../definition/definition.js';
import type { ClaimList } from '../rules/claims.js';
import type { RetryPolicy } from '../rules/retry.js';
import type { ResultRow } from '../store/rows.js';
import type { Call } from './call-log.js';
import type { Mailboxes } from './mailbox.js';
import type { RunActor } from './run-actor.js';
import type { Task } from './task.js';

// What actors need from the layers below them.

/** Gives back a worker slot, or a place in quarantine. */
export type Release = () => void;

export interface SlotPool {
  /** How many wait for a slot. */
  readonly waiting: number;
  tryTake(): Release | undefined;
  /** Never calls back before it returns. */
  whenFree(take: (slot: Release) => void): void;
}

/** A piece of user code in flight. It may go on after Pawl has stopped listening to it. */
export interface Stint {
  /** True when none of its code is executing. */
  readonly isQuiet: boolean;
  /** Calls back when it is quiet, or has had a lease's time to become so. */
  whenQuiet(done: () => void): void;
  /** Nothing that it does counts from now on, and if it has not begun it never will. */
  detach(): void;
  abort(reason: Error): void;
}

export interface CheckpointStint extends Stint {
  begin(token: number | undefined): void;
}

/** One entry into a step's body. */
export interface Body extends Stint {
  /** Enters it, or lets it go on after a wait. */
  proceed(token: number | undefined): void;
  /** Stops its clock and its deliveries, and gives the time that the attempt has used. */
  suspend(): number;
  /** Hands it a call's stored outcome. */
  learn(call: Call): void;
  /** Has it look again at whether it is only waiting. */
  review(): void;
  /** Detaches it, because its run is unloaded while it waits. */
  park(): void;
}

export type Ending = { readonly output: Encoded } | { readonly thrown: unknown };

export interface CheckpointRequest {
  readonly kind: 'checkpoint';
  readonly limits: ClaimList;
  readonly retry: RetryPolicy | undefined;
  readonly prepare: (call: Call) => CheckpointStint;
}

export type CallRequest =
  | CheckpointRequest
  | { readonly kind: 'sleep'; readonly until: number }
  | { readonly kind: 'receive'; readonly until: number | null }
  /** `start` is left out for a child that is already stored. */
  | { readonly kind: 'child'; readonly start?: { definition: Definition; input: Encoded } | { thrown: unknown } };

export interface Host {
  readonly env: Env;
  readonly process: number;
  readonly maxCrashes: number;
  readonly maxPayloadBytes: number;
  readonly committer: Committer;
  readonly mailboxes: Mailboxes;
  readonly pool: SlotPool;
  /** Runs that are loaded although they only wait. */
  readonly lingering: Set<RunActor>;
  readonly warn: Warn;
  isClosing(): boolean;
  alarm(at: number, fire: () => void): Cancel;
  /** Admits a step that has crashed before. Never calls back before it returns. */
  quarantine(isLastLife: boolean, admit: (leave: Release) => void): void;
  createBody(run: RunActor, task: Task): Body;
  announce(event: WorkflowEvent): void;
  /** The actor is gone from memory. `result` is set when its run's end is durable. */
  unload(run: RunActor, result: ResultRow | undefined): void;
}
