import type { Encoded } from '../base/codec/format.js';
import type { Definition } from '../definition/definition.js';
import type { Tags } from '../definition/tags.js';
import type { Ticket } from '../limits/ticket-client.js';
import type { ClaimList } from '../rules/claims.js';
import type { RetryPolicy } from '../rules/retry.js';
import type { Answer, Holdup, Page } from '../store/contract.js';
import type { ReceiveTerms } from '../store/receive-terms.js';
import type { LoadedRun, Provenance, RunEnding, StretchEnd, UnreadMessage } from '../store/rows.js';

/** A node of the run, or an item of a map. */
export interface Place {
  readonly step: string;
  readonly item: number;
}

/** One invocation of users' code. What it sends is ignored once the run has given it up. */
export interface Sender extends Place {
  readonly invocation: number;
}

export type Ending = { readonly output: Encoded } | { readonly thrown: unknown };

export interface CallSite {
  readonly name: string;
  readonly turn: number;
  /** Calls that went wrong, by `seq`, and that the body has moved past by making this one. */
  readonly passed: readonly number[];
}

export interface CheckpointRequest {
  readonly kind: 'checkpoint';
  readonly limits: ClaimList;
  readonly retry: RetryPolicy | undefined;
}

export interface ChildStart extends Pick<Provenance, 'carried'> {
  readonly definition: Definition;
  readonly input: Encoded;
  readonly tags: Tags | undefined;
}

export type CallRequest =
  | CheckpointRequest
  | { readonly kind: 'sleep'; readonly until: number }
  | { readonly kind: 'receive'; readonly until: number | null; readonly terms: ReceiveTerms | undefined }
  /** `start` is left out for a child that is already stored. */
  | { readonly kind: 'child'; readonly start?: ChildStart | { thrown: unknown } };

/** The rule that a run has put off until some payloads are read. */
export type Reading =
  { readonly purpose: 'begin' | 'adopt' | 'conclude' } | { readonly purpose: 'open' | 'limits'; readonly place: Place };

/** All that can happen to a loaded run. */
export type Message = Readonly<
  /** It is new, and is stored together with its first decision. */
  | { type: 'created' }
  /** It was claimed from the store, perhaps with a worker slot. */
  | { type: 'loaded'; loaded: LoadedRun; hasSlot: boolean }
  /** Its schema has answered for an input that was given by name. */
  | { type: 'input-parsed'; ending: Ending }
  /** A caller in this process cancels it. `error` is `reason` as it is stored. */
  | { type: 'cancel'; reason: Error; error: Encoded }
  /** The store has messages for it, or the ends of its children. */
  | { type: 'mail'; messages: readonly UnreadMessage[] }
  /** The one child that it awaits ends in the commit that this decision joins. */
  | { type: 'child-ended'; ending: RunEnding }
  /** A body returned or threw. `reason` is given if it has not stopped, as on a time-out. */
  | { type: 'body-ended'; from: Sender; ending: Ending; reason: Error | undefined }
  /** A body shows its progress. */
  | { type: 'progress'; from: Sender; value: Encoded }
  /** A body, or the function of its checkpoint `call`, adds to the stream. */
  | { type: 'emitted'; from: Sender; call: number | undefined; chunk: Encoded; bytes: number }
  /** A stretch of a body that has emitted chunks is finished. */
  | { type: 'stretch-ended'; from: Sender; end: StretchEnd; call: Pick<CallSite, 'name' | 'turn'> | undefined }
  /** A message's schema has answered for the receive `call`. */
  | { type: 'message-parsed'; from: Sender; call: number; ending: Ending }
  /** A body needs a value of types that this process lacks. */
  | { type: 'types-missing'; from: Sender; types: readonly string[] }
  /** A body made a durable call. */
  | { type: 'call-made'; from: Sender; site: CallSite; request: CallRequest }
  /** A body has been given all `learnt` outcomes that it knows of, and awaits more. */
  | { type: 'body-waits'; from: Sender; learnt: number }
  /** A checkpoint's function ended, as a body does. */
  | { type: 'checkpoint-ended'; from: Sender; call: number; ending: Ending; reason: Error | undefined }
  /** Code that was told to stop has, or has had a lease's time to. */
  | { type: 'straggler-stopped'; invocation: number }
  /** The pool gives it the worker slot that it stood in line for. */
  | { type: 'slot-granted' }
  /** A step that has crashed before may execute. */
  | { type: 'quarantine-entered'; place: Place }
  /** The store has answered its asks for limits. */
  | { type: 'limits-answered'; tickets: readonly Ticket[]; answers: readonly Answer[] }
  /** A ticket that was waiting is granted. */
  | { type: 'limits-offered'; seq: number; token: number }
  /** A checkpoint has kept a grant for long, while its step waits for its own limits. */
  | { type: 'offer-expired'; ticket: Ticket }
  /** A ticket that joined a line is still in it as a batch is made. */
  | { type: 'wait-lasts'; ticket: Ticket }
  /** The payloads that a rule needs are in memory. */
  | { type: 'payloads-read'; reading: Reading }
  /** Others need the room that a waiting body's payloads take. */
  | { type: 'memory-wanted'; from: Sender }
  /** The store has done what a large map asked. */
  | { type: 'page-read'; step: string; page: Page }
  /** Items outside a map's window have reached their deadline. */
  | { type: 'items-due'; step: string }
  /** The store has told what holds up its clean-up. */
  | { type: 'holdups-read'; holdups: readonly Holdup[] }
  /** An undo or a `finally` has waited for limits until its time-out. */
  | { type: 'limits-overdue'; place: Place }
  /** A step's back-off is over. */
  | { type: 'back-off-ended'; place: Place }
  /** The deadline of a sleep, a receive or a checkpoint's back-off has come. */
  | { type: 'call-due'; place: Place; call: number }
  /** Waits that were found overdue together have been given every message that was sent in time. */
  | { type: 'waits-due'; place: Place }
  /** The workflow's `timeout` has passed. */
  | { type: 'timed-out' }
  /** It may have waited in memory for long enough. */
  | { type: 'linger-ended' }
  /** The runtime is closing: it is put down as soon as no body executes. */
  | { type: 'closing' }
  /** Its executing bodies must stop, to be entered again later. */
  | { type: 'interrupt'; reason: Error }
  /** It is no longer this process's to change. */
  | { type: 'lost'; reason: Error }
  /** A decision could not be made or written. */
  | { type: 'broke'; error: unknown }
>;

export type Tell = (message: Message) => void;
