import { inspect } from 'node:util';
import type { AsyncContext } from '../base/async-context.js';
import type { Encoded } from '../base/codec/format.js';
import { labelOf } from '../definition/graph.js';
import type { CheckpointContext } from '../definition/types.js';
import { idempotencyKey } from '../rules/keys.js';
import type { BodySpec, CheckpointCall, CheckpointInvocation, Ending, Sender } from '../run/index.js';
import { type ExecutionHost, UserCode } from './invoke.js';
import { runAsCheckpoint } from './nesting.js';
import type { Entry } from './observers.js';
import { spreadable } from './spreadable.js';

export interface CheckpointPlan {
  readonly fn: (context: CheckpointContext) => unknown;
  /** As in `checkpoint "name"`. */
  readonly label: string;
  /** That of the body, where it made the call. */
  readonly caller: AsyncContext;
  readonly timeoutMs: number | undefined;
}

/** The durable calls of the body that made it. */
interface Maker {
  /** Told when the function begins and when it is over. */
  countFlight(change: 1 | -1): void;
}

/** A function pays only for the parts that it reads. */
class Context implements CheckpointContext {
  readonly token: number | undefined;
  readonly #attempt: CheckpointAttempt;
  #emit: CheckpointContext['emit'] | undefined;

  constructor(attempt: CheckpointAttempt, token: number | undefined) {
    this.#attempt = attempt;
    this.token = token;
  }

  get key(): string {
    return this.#attempt.key();
  }

  get emit(): CheckpointContext['emit'] {
    this.#emit ??= (chunk) => this.#attempt.emit(chunk);
    return this.#emit;
  }

  get now(): CheckpointContext['now'] {
    return () => this.#attempt.now();
  }

  get signal(): AbortSignal {
    return this.#attempt.signal;
  }

  /** `console.log` looks past the proxy, but calls this on it. */
  [inspect.custom](): object {
    return { ...this };
  }
}

const SPREADABLE = spreadable<Context>(['key', 'emit', 'now', 'signal']);

/** One attempt of a checkpoint's function. */
export class CheckpointAttempt extends UserCode implements CheckpointInvocation {
  readonly #call: CheckpointCall;
  readonly #plan: CheckpointPlan;
  readonly #maker: Maker;

  constructor(
    host: ExecutionHost,
    from: Sender,
    body: BodySpec,
    call: CheckpointCall,
    plan: CheckpointPlan,
    maker: Maker,
  ) {
    super(host, body, from);
    this.#maker = maker;
    this.#call = call;
    this.#plan = plan;
  }

  get isQuiet(): boolean {
    return !this.isInFlight;
  }

  protected get label(): string {
    return `${this.#plan.label} in ${labelOf(this.spec.node, this.from.item)}`;
  }

  protected get entry(): Pick<Entry, 'kind' | 'name' | 'attempt'> {
    return { kind: 'checkpoint', name: this.#call.name, attempt: this.#call.failures + 1 };
  }

  key(): string {
    return idempotencyKey(this.spec.seed, this.from, this.#call);
  }

  now(): number {
    return this.host.env.now();
  }

  begin(token: number | undefined): void {
    this.host.whenLeased(() => {
      if (!this.isDetached) this.observe((caller) => this.#enter(token, caller), this.#plan.caller);
    });
  }

  #enter(token: number | undefined, caller: AsyncContext | undefined): void {
    const { fn, label, timeoutMs } = this.#plan;
    if (timeoutMs !== undefined) this.startClock(timeoutMs, timeoutMs);
    const context = new Proxy(new Context(this, token), SPREADABLE);
    const enclosed = (): unknown => runAsCheckpoint(this.#maker, label, this, () => fn(context));
    this.#maker.countFlight(1);
    void this.execute(enclosed, undefined, `The output of ${this.label}`, caller);
  }

  protected override onStopped(): void {
    this.#maker.countFlight(-1);
  }

  protected takeChunk(chunk: Encoded, bytes: number): void {
    this.spec.tell({ type: 'emitted', from: this.from, call: this.#call.seq, chunk, bytes });
  }

  protected end(ending: Ending, reason?: Error): void {
    this.spec.tell({ type: 'checkpoint-ended', from: this.from, call: this.#call.seq, ending, reason });
  }
}
