import { type AsyncContext, isolated } from '../base/async-context.js';
import type { Bounds } from '../base/bounds.js';
import { encode, toError } from '../base/codec/encode.js';
import type { Encoded } from '../base/codec/format.js';
import type { ValueTypes } from '../base/codec/value-types.js';
import type { Cancel, Env } from '../base/env.js';
import { invalid, PawlError, type Warn } from '../base/errors.js';
import { guardedController } from '../base/signals.js';
import type { Definition } from '../definition/definition.js';
import type { Callback, GraphNode } from '../definition/graph.js';
import { frozen } from '../definition/tags.js';
import type { Outbox } from '../payloads/outbox.js';
import type { Payloads } from '../payloads/payloads.js';
import type { BodySpec, Ending, Invocation, Sender } from '../run/index.js';
import { NO_ITEM } from '../store/rows.js';
import type { Entry, EntryOutcome, Observers } from './observers.js';
import type { OutputSizes } from './output-sizes.js';
import type { Turns } from './turns.js';

/** What executing user code needs from the rest of the runtime. */
export interface ExecutionHost {
  readonly env: Env;
  readonly leaseMs: number;
  readonly maxPayloadBytes: number;
  readonly types: ValueTypes;
  readonly observers: Observers;
  readonly bounds: Bounds;
  readonly payloads: Payloads;
  readonly outbox: Outbox;
  readonly outputSizes: OutputSizes;
  readonly turns: Turns;
  readonly warn: Warn;
  /** Invocations that hold slots although they were told to stop. */
  readonly stragglers: Set<Invocation>;
  /** Runs `enter` now, or as soon as this process is sure that it still owns its runs. */
  whenLeased(enter: () => void): void;
  bodyOf(definition: Definition, node: GraphNode, runId: string): Callback;
  /** Refuses a workflow that this worker was not given. */
  definitionOf(workflow: unknown): Definition;
}

/** What a body and a checkpoint's function have in common: a signal, a time-out, an outcome and a way to stop. */
export abstract class UserCode implements Invocation {
  readonly from: Sender;
  protected readonly host: ExecutionHost;
  protected readonly spec: BodySpec;
  protected isDetached = false;
  /** Between the call of the function and the end of its promise. */
  protected isInFlight = false;
  #controller: AbortController | undefined;
  #abortReason: Error | undefined;
  #cancelTimeout: Cancel | undefined;
  #onQuiet: (() => void)[] | undefined;
  #cancelPatience: Cancel | undefined;
  #tellObservers: ((outcome: EntryOutcome) => void) | undefined;
  #hasDroppedChunks = false;

  constructor(host: ExecutionHost, spec: BodySpec, from: Sender) {
    this.spec = spec;
    this.from = from;
    this.host = host;
  }

  abstract get isQuiet(): boolean;
  protected abstract get label(): string;
  /** `reason` is given when the function has not returned. */
  protected abstract end(ending: Ending, reason?: Error): void;
  protected abstract get entry(): Pick<Entry, 'kind' | 'name' | 'attempt'>;
  protected abstract takeChunk(chunk: Encoded, bytes: number): void;

  /** Made when first read, because most bodies never read it and a controller is costly. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = guardedController(this.host.warn);
      if (this.#abortReason) this.#controller.abort(this.#abortReason);
    }
    return this.#controller.signal;
  }

  detach(): void {
    this.isDetached = true;
    this.stopClock();
    this.report('aborted');
  }

  emit(value: unknown): void {
    const { maxPayloadBytes, types, warn } = this.host;
    if (this.isDetached) {
      if (!this.#hasDroppedChunks)
        warn(invalid(`The ${this.label} has emitted after it had ended or was given up. Those chunks are dropped.`));
      this.#hasDroppedChunks = true;
      return;
    }
    const chunk = encode(value, 'A chunk', maxPayloadBytes, types);
    const bytes = Buffer.byteLength(chunk) || 1;
    if (this.spec.stream.unstoredChunkBytes + bytes > maxPayloadBytes) {
      const problem = `The ${this.label} would leave its run with over ${maxPayloadBytes} bytes of chunks that are not yet stored.`;
      throw new PawlError('TOO_LARGE', `${problem} Emit less at once, or raise "maxPayloadBytes".`);
    }
    this.takeChunk(chunk, bytes);
  }

  abort(reason: Error): void {
    this.#abortReason ??= reason;
    this.#controller?.abort(reason);
  }

  whenQuiet(done: () => void): void {
    const { env, leaseMs, stragglers, warn } = this.host;
    this.#onQuiet ??= [];
    this.#onQuiet.push(done);
    stragglers.add(this);
    this.#cancelPatience ??= env.after(leaseMs, () => {
      const message = `The ${this.label} has ignored its signal for ${leaseMs} ms, so its slots were freed while it still executes.`;
      warn(new PawlError('LEASE_LOST', `${message} Pass the signal on to what it awaits.`));
      this.#letGo();
    });
  }

  /** It has ended, or made a call, after it was detached. */
  onIgnored(): void {}

  /** To be called whenever it may have become quiet. */
  checkQuiet(): void {
    if (this.#onQuiet && this.isQuiet) this.#letGo();
  }

  protected startClock(leftMs: number, limitMs: number): void {
    this.#cancelTimeout = this.host.env.after(leftMs, () => {
      const error = new PawlError('TIMEOUT', `The ${this.label} timed out after ${limitMs} ms.`);
      this.#finish({ thrown: error }, error);
    });
  }

  protected stopClock(): void {
    this.#cancelTimeout?.();
    this.#cancelTimeout = undefined;
  }

  /** For the observers, who hear only the first. */
  protected report(status: Exclude<EntryOutcome['status'], 'failed'>): void {
    this.#tellObservers?.({ status });
  }

  /** Calls `enter` inside the observers' `around`, unless this has been given up by then. */
  protected observe(enter: (caller: AsyncContext | undefined) => void, caller?: AsyncContext): void {
    const { observers, whenLeased } = this.host;
    if (!observers.wrapsEntries) {
      enter(caller);
      return;
    }
    const { runId, definition, provenance } = this.spec;
    const { step, item } = this.from;
    const entry: Entry = Object.freeze({
      ...{ runId, workflow: definition.name, version: definition.version, step },
      ...(item !== NO_ITEM && { index: item }),
      ...this.entry,
      tags: frozen(provenance.tags),
      carried: frozen(provenance.carried),
    });
    const outcome = new Promise<EntryOutcome>((resolve) => {
      this.#tellObservers = (ended) => resolve(Object.freeze(ended));
    });
    observers.wrap(
      entry,
      outcome,
      (context) => whenLeased(() => (this.isDetached ? undefined : enter(context))),
      caller,
    );
  }

  /** The one place where a body or a checkpoint's function is entered. `what` names its output in a refusal. */
  protected async execute(fn: Callback, context: unknown, what: string, caller?: AsyncContext): Promise<void> {
    this.isInFlight = true;
    let ending: Ending;
    try {
      // A lazy thenable, such as an ORM's query, does its work in `then`, which must be called in the same context.
      const output = await isolated((given) => Promise.resolve(fn(given)), context, caller);
      ending = { output: this.isDetached ? '' : encode(output, what, this.host.maxPayloadBytes, this.host.types) };
    } catch (thrown) {
      ending = { thrown };
    }
    this.isInFlight = false;
    if (this.isDetached) this.onIgnored();
    else if ('output' in ending) this.#return(ending.output);
    else this.#finish(ending);
    this.checkQuiet();
    this.onStopped();
  }

  /** Its function is over, whether or not that counted. */
  protected onStopped(): void {}

  /** It has returned an output of that size, which may have to wait for room in a commit. */
  protected onReturned(_bytes: number): void {
    this.stopClock();
  }

  #return(text: Encoded): void {
    this.onReturned(text.length);
    this.host.outbox.pass(text, (output) => (this.isDetached ? undefined : this.#finish({ output })));
  }

  #finish(ending: Ending, reason?: Error): void {
    this.#tellObservers?.(
      'output' in ending ? { status: 'succeeded' } : { status: 'failed', error: toError(ending.thrown) },
    );
    this.end(ending, reason);
  }

  #letGo(): void {
    const callbacks = this.#onQuiet ?? [];
    this.#onQuiet = undefined;
    this.#cancelPatience?.();
    this.#cancelPatience = undefined;
    this.host.stragglers.delete(this);
    for (const done of callbacks) done();
  }
}
