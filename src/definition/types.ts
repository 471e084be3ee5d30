import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Duration } from '../base/duration.js';
import type { Outcome } from '../base/status.js';
import type { Claims } from '../rules/claims.js';
import type { RetryOptions } from '../rules/retry.js';
import type { Tags } from './tags.js';

/** A workflow's definition. `Input` is what `start` takes; `Parsed` is what its steps see. */
export interface Workflow<Input = never, Output = unknown, Name extends string = string, Parsed = unknown> {
  readonly name: Name;
  readonly version: number;
  /** For type inference only; it has no value. */
  readonly '~types'?: { readonly input: (input: Input) => void; readonly output: Output; readonly parsed: Parsed };
}

export type InputOf<W> = W extends Workflow<infer Input, unknown> ? Input : never;
export type OutputOf<W> = W extends Workflow<never, infer Output> ? Output : never;

/** Something that a node can wait for, and that gives it a `T`. */
export interface Need<T> {
  /** For type inference only; it has no value. */
  readonly '~output': T;
}

export interface Step<T = unknown> extends Need<T> {
  readonly name: string;
  /** Gives `undefined` when the step was skipped or cancelled. */
  readonly optional: Need<T | undefined>;
  /** Gives the step's outcome, however it ended. */
  readonly settled: Need<Outcome<T>>;
}

/**
 * A map's handle, which also knows its items and what each gives. That is in its type arguments alone, so it is the same
 * type as a `Step` with that output to all that compares members. Leave the last argument out.
 */
export interface MapStep<T = unknown, _Item = unknown, _ItemOutput = unknown, _IsMap = true> extends Step<T> {}

export type Needs = Need<unknown> | readonly Need<unknown>[] | { readonly [name: string]: Need<unknown> };

/** The same shape as `N`, with outputs in the place of handles. */
export type Resolved<N> =
  N extends Need<infer T>
    ? T
    : N extends object
      ? { -readonly [Key in keyof N]: N[Key] extends Need<infer T> ? T : never }
      : undefined;

export interface CheckpointOptions {
  limits?: Claims;
  retry?: RetryOptions;
  timeout?: Duration;
}

export interface CheckpointContext {
  /** An idempotency key of this call's own. */
  readonly key: string;
  readonly token: number | undefined;
  readonly signal: AbortSignal;
  /** Adds to the run's stream. If this execution is repeated, its chunks are reset. */
  readonly emit: (chunk: unknown) => void;
  /** The runtime's clock, in epoch milliseconds. It is virtual in tests. */
  readonly now: () => number;
}

export interface Checkpoint {
  <T>(name: string, fn: (context: CheckpointContext) => T): Promise<Awaited<T>>;
  <T>(name: string, options: CheckpointOptions, fn: (context: CheckpointContext) => T): Promise<Awaited<T>>;
}

/** A message's name, with the types of its payload: `Given` is what `send` takes, and `Payload` what `receive` gives. */
export interface Message<Payload = unknown, Given = Payload> {
  readonly name: string;
  /** For type inference only; it has no value. */
  readonly '~message': { readonly payload: Payload; readonly given: Given };
}

export interface DefineMessage {
  <Payload = unknown>(name: string): Message<Payload>;
  <Given, Payload>(name: string, schema: StandardSchemaV1<Given, Payload>): Message<Payload, Given>;
}

export type PayloadOf<M> = M extends Message<infer Payload, unknown> ? Payload : unknown;

/** The payload may be left out where the message takes none. It is then null. */
export type PayloadArgument<Given, Rest extends unknown[] = []> = null extends Given
  ? [payload?: Given, ...Rest]
  : InputArgument<Given, Rest>;

export type MessageRecord = Readonly<Record<string, Message | string>>;

/** Also takes an interface, which has no index signature. The symbol keeps out functions, which have no keys. */
export type MessageRecordLike<R> =
  MessageRecord | (Record<keyof R, Message | string> & object & { [Symbol.hasInstance]?: never });

/** What `receive` gives for a record. `name` is the record's key. */
export type Received<R extends MessageRecordLike<R>> = {
  [Key in keyof R]: { name: Key extends number ? `${Key}` : Key; payload: PayloadOf<R[Key]> };
}[keyof R];

export interface ReceiveOptions {
  timeout?: Duration | Date;
}

export interface Receive {
  // Names come first, or `receive<any>(name)` would be taken for a handle.
  <T = unknown>(name: string, options?: { timeout?: undefined }): Promise<T>;
  <T = unknown>(name: string, options: ReceiveOptions): Promise<T | undefined>;
  <M extends Message | string>(message: M, options?: { timeout?: undefined }): Promise<PayloadOf<M>>;
  <M extends Message | string>(message: M, options: ReceiveOptions): Promise<PayloadOf<M> | undefined>;
  <const R extends MessageRecordLike<R>>(messages: R, options?: { timeout?: undefined }): Promise<Received<R>>;
  <const R extends MessageRecordLike<R>>(messages: R, options: ReceiveOptions): Promise<Received<R> | undefined>;
}

export interface ChildOptions {
  /** Added to the parent's. */
  tags?: Tags;
}

/** The input may be left out where the workflow takes none. */
export type InputArgument<Input, Rest extends unknown[] = []> = undefined extends Input
  ? [input?: Input, ...Rest]
  : [input: Input, ...Rest];

export type Child = <Input, Output>(
  name: string,
  workflow: Workflow<Input, Output>,
  ...rest: InputArgument<NoInfer<Input>, [options?: ChildOptions]>
) => Promise<Output>;

export interface NodeScope<Input, Outputs> {
  readonly input: Input;
  readonly needs: Outputs;
}

export interface StepContext<Input = unknown, Outputs = unknown> extends NodeScope<Input, Outputs> {
  readonly runId: string;
  readonly workflow: string;
  readonly tags: Tags;
  /** The id of the run that started this one as a child. */
  readonly parent?: string;
  /** The schedule that started this run, and the time of that tick. */
  readonly schedule?: { readonly id: string; readonly at: number };
  readonly step: string;
  /** Counts from 1. A crash or a hand-back does not advance it. */
  readonly attempt: number;
  /** An idempotency key: the same across attempts, crashes and `retry()`, and different for every other run. */
  readonly key: string;
  /** The latest grant's, where the step or its run holds limits. */
  readonly token: number | undefined;
  /** Fires on time-out, cancel, shutdown and loss of ownership. */
  readonly signal: AbortSignal;
  /** Shows a small value in `inspect()`. Best-effort. */
  readonly progress: (value: unknown) => void;
  /** Adds to the run's stream, and never waits. A replay emits nothing. */
  readonly emit: (chunk: unknown) => void;
  /** Runs `fn` and stores its outcome before returning it. */
  readonly checkpoint: Checkpoint;
  readonly sleep: (name: string, until: Duration | Date) => Promise<void>;
  /** The oldest unread message sent to this run under that name, or under any in a record. */
  readonly receive: Receive;
  /** Starts a child run once, and gives its output. */
  readonly child: Child;
}

export interface ItemContext<Input = unknown, Outputs = unknown, Item = unknown> extends StepContext<Input, Outputs> {
  readonly item: Item;
  readonly index: number;
}

/** A checkpoint or a child that a step had begun. One that was cut off is `cancelled`, and may have taken effect. */
export interface UndoneCall {
  readonly name: string;
  readonly kind: 'checkpoint' | 'child';
  /** A checkpoint's idempotency key, or what a child's keys derive from. */
  readonly key: string;
  readonly status: 'succeeded' | 'failed' | 'cancelled';
  readonly output?: unknown;
}

/** The step or item that an undo is for. */
export interface Undone<T = unknown> {
  readonly key: string;
  readonly outcome: Outcome<T>;
  /** In the order in which they were first made. */
  readonly calls: readonly UndoneCall[];
}

export interface UndoContext<Input = unknown, Outputs = unknown, T = unknown> extends StepContext<Input, Outputs> {
  readonly undoes: Undone<T>;
}

export interface ItemUndoContext<Input = unknown, Outputs = unknown, Item = unknown, T = unknown>
  extends ItemContext<Input, Outputs, Item> {
  readonly undoes: Undone<T>;
}

/** What the undo of `S` gives to its body, and to its `limits` function. */
export type UndoTypes<S extends Step, Input, Outputs> =
  S extends MapStep<unknown, infer Item, infer T, infer IsMap>
    ? IsMap extends true
      ? {
          context: ItemUndoContext<Input, Outputs, Item, T>;
          scope: NodeScope<Input, Outputs> & { readonly item: Item; readonly index: number };
        }
      : { context: UndoContext<Input, Outputs, S['~output']>; scope: NodeScope<Input, Outputs> }
    : never;

export interface FinallyContext<Input = unknown> extends StepContext<Input, undefined> {
  /** The run's, as it is about to end. */
  readonly outcome: Outcome<unknown>;
}

export interface CleanUpOptions<Scope = NodeScope<unknown, undefined>> {
  /** 5 attempts by default. */
  retry?: RetryOptions;
  /** For one attempt, counting its wait for limits but no other. */
  timeout?: Duration;
  limits?: Claims | ((scope: Scope) => Claims);
}

export interface UndoOptions<Scope = NodeScope<unknown, undefined>, N = undefined> extends CleanUpOptions<Scope> {
  /** Some of its step's own. */
  needs?: N;
}

export interface NodeOptions<Input, N> {
  needs?: N;
  /** False skips the node. The verdict is stored. */
  when?: (scope: NodeScope<Input, Resolved<N>>) => boolean;
  retry?: RetryOptions;
  /** For one attempt, not counting the time that it waits. */
  timeout?: Duration;
}

export interface StepOptions<Input = unknown, N = undefined> extends NodeOptions<Input, N> {
  limits?: Claims | ((scope: NodeScope<Input, Resolved<N>>) => Claims);
}

export interface MapOptions<Input = unknown, N = undefined, Item = unknown> extends NodeOptions<Input, N> {
  /** Called once; the items are stored. */
  items: (scope: NodeScope<Input, Resolved<N>>) => readonly Item[];
  /** Caps the items that execute at once. */
  concurrency?: number;
  /** Caps the items that have begun and not ended, through every wait. */
  maxInFlight?: number;
  limits?:
    | Claims
    | ((scope: NodeScope<Input, Resolved<N>> & { readonly item: Item; readonly index: number }) => Claims);
}

export interface RaceOptions {
  /** Cancels the losers that nothing else needs. */
  cancelRest?: boolean;
}

export interface Flow<Input = unknown> {
  step<T>(name: string, body: (context: StepContext<Input, undefined>) => T): Step<Awaited<T>>;
  step<T, const N extends Needs | undefined = undefined>(
    name: string,
    options: StepOptions<Input, N>,
    body: (context: StepContext<Input, Resolved<N>>) => T,
  ): Step<Awaited<T>>;
  map<Item, T, const N extends Needs | undefined = undefined, const Settle extends boolean = false>(
    name: string,
    options: MapOptions<Input, N, Item> & { settle?: Settle },
    body: (context: ItemContext<Input, Resolved<N>, Item>) => T,
  ): MapStep<Settle extends true ? Outcome<Awaited<T>>[] : Awaited<T>[], Item, Awaited<T>>;
  any<const S extends readonly Step[]>(name: string, steps: S, options?: RaceOptions): Step<Resolved<S[number]>>;
  quorum<const S extends readonly Step[]>(
    name: string,
    count: number,
    steps: S,
    options?: RaceOptions,
  ): Step<Resolved<S[number]>[]>;
  /** Runs when the run fails, times out or is cancelled: for the step, or each item, that had begun, however it ended. */
  undo<S extends Step>(step: S, body: (context: UndoTypes<S, Input, undefined>['context']) => unknown): void;
  undo<S extends Step, const N extends Needs | undefined = undefined>(
    step: S,
    options: UndoOptions<UndoTypes<S, Input, Resolved<N>>['scope'], N>,
    body: (context: UndoTypes<S, Input, Resolved<N>>['context']) => unknown,
  ): void;
  /** Runs last, on every ending. */
  finally(name: string, body: (context: FinallyContext<Input>) => unknown): void;
  finally(
    name: string,
    options: CleanUpOptions<NodeScope<Input, undefined>>,
    body: (context: FinallyContext<Input>) => unknown,
  ): void;
}

export interface WorkflowOptions<Input = unknown> {
  /** Default 1. */
  version?: number;
  /** Versions, its own allowed, whose unended runs move to this definition when no live worker can execute them. */
  upgradeFrom?: readonly number[];
  /** For the whole run, from its first step. */
  timeout?: Duration;
  /** Held from the run's first step until it ends. */
  limits?: Claims | ((scope: { readonly input: Input }) => Claims);
  /** Cancels all other steps as soon as the run is sure to fail. */
  failFast?: boolean;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a build function may return nothing
export type BuildResult = Needs | undefined | void;

export interface DefineWorkflow {
  <Name extends string, Input = unknown, const R extends BuildResult = undefined>(
    name: Name,
    build: (flow: Flow<Input>) => R,
  ): Workflow<Input, Resolved<R>, Name, Input>;
  <Name extends string, Given, Parsed, const R extends BuildResult = undefined>(
    name: Name,
    options: WorkflowOptions<Parsed> & { input: StandardSchemaV1<Given, Parsed> },
    build: (flow: Flow<Parsed>) => R,
  ): Workflow<Given, Resolved<R>, Name, Parsed>;
  <Name extends string, Input = unknown, const R extends BuildResult = undefined>(
    name: Name,
    options: WorkflowOptions<Input> & { input?: undefined },
    build: (flow: Flow<Input>) => R,
  ): Workflow<Input, Resolved<R>, Name, Input>;
}
