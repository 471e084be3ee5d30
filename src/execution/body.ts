import type { AsyncContext } from '../base/async-context.js';
import { decode } from '../base/codec/decode.js';
import type { Encoded } from '../base/codec/format.js';
import { invalid, quote } from '../base/errors.js';
import { labelOf } from '../definition/graph.js';
import type { Hold } from '../payloads/payloads.js';
import { idempotencyKey } from '../rules/keys.js';
import type {
  Body,
  BodySpec,
  CallOutcome,
  CheckpointCall,
  CheckpointInvocation,
  Ending,
  Sender,
} from '../run/index.js';
import { bytesOf, missingTypesIn, textOf, type Value } from '../store/values.js';
import { type ContextSource, createContext } from './context.js';
import { DurableCalls } from './durable-calls.js';
import { type ExecutionHost, UserCode } from './invoke.js';
import { enclosingCheckpoint } from './nesting.js';
import type { Entry } from './observers.js';
import { Progress } from './progress.js';
import { Stretches } from './stretches.js';

/** One entry into a step's body, from its top. */
export class StepBody extends UserCode implements Body, ContextSource {
  token: number | undefined;
  /** Made when it emits, or if it has before. */
  stretches: Stretches | undefined;
  #calls: DurableCalls | undefined;
  #progress: Progress | undefined;
  /** On the large payloads that its code may still be using. */
  #holds: Hold[] | undefined;
  #spentMs: number;
  #runningSince: number | undefined;
  #isEntered = false;
  #isActive = false;
  #isParked = false;
  #hasReturned = false;

  constructor(host: ExecutionHost, spec: BodySpec) {
    super(host, spec, spec.from);
    if (spec.stretchEnd) this.stretches = new Stretches(host, spec);
    this.#spentMs = spec.spentMs;
  }

  get calls(): DurableCalls {
    this.#calls ??= new DurableCalls(this.host, this.spec, this);
    return this.#calls;
  }

  /** Whether it may be given outcomes: it holds a slot, and has not been told to stop. */
  get isActive(): boolean {
    return this.#isActive;
  }

  get isDismissed(): boolean {
    return this.isDetached;
  }

  get isQuiet(): boolean {
    if (!this.#calls) return !this.isInFlight;
    return !this.#calls.isExecuting && (!this.isInFlight || this.#calls.isWaiting);
  }

  get label(): string {
    return `${labelOf(this.spec.node, this.from.item)} of run ${quote(this.spec.runId)}`;
  }

  key(): string {
    return idempotencyKey(this.spec.seed, this.from);
  }

  proceed(token: number | undefined, waitedMs = 0): void {
    this.#spentMs += waitedMs;
    this.token = token;
    if (this.#isEntered) this.host.whenLeased(() => this.#goOn());
    else this.host.outputSizes.expect(this.spec.node, (bytes) => this.#load(bytes));
  }

  suspend(): number {
    this.#isActive = false;
    this.pauseClock();
    for (const hold of this.#holds ?? []) hold.rest(() => this.spec.tell({ type: 'memory-wanted', from: this.from }));
    return Math.floor(this.#spentMs);
  }

  /**
   * Calls `use` while the values are in memory. A body keeps room for the largest that it has been given, for as long as
   * it lives. It gives that up to wait for more, or bodies could wait for each other.
   */
  withPayloads(values: readonly Value[], extraBytes: number, use: () => void): void {
    const room = this.#holds?.find(({ isHeavy }) => isHeavy);
    const isUrgent = room !== undefined && bytesOf({ keys: undefined, parts: values }) + extraBytes <= room.bytes;
    const { priority } = this.spec;
    const hold = this.host.payloads.hold({ values, extraBytes, priority, isUrgent, isAhead: room !== undefined });
    this.#holds = [...(this.#holds ?? []), hold];
    if (room && !isUrgent && hold.isHeavy) this.#release(room);
    const ready = (): void => {
      use();
      if (!hold.isHeavy || isUrgent) this.#release(hold);
    };
    hold.whenReady(ready, (error) => this.spec.tell({ type: 'broke', error }));
  }

  pauseClock(): void {
    if (this.#runningSince !== undefined) this.#spentMs += this.host.env.elapsed() - this.#runningSince;
    this.excuseReplay();
  }

  excuseReplay(): void {
    this.stopClock();
    this.#runningSince = undefined;
  }

  resumeClock(): void {
    const { timeoutMs } = this.spec.node;
    if (timeoutMs === undefined || this.#runningSince !== undefined) return;
    this.#runningSince = this.host.env.elapsed();
    this.startClock(timeoutMs - this.#spentMs, timeoutMs);
  }

  learn(outcome: CallOutcome): void {
    this.calls.learn(outcome);
  }

  learnOfParsed(isAccepted: boolean): void {
    this.calls.learnOfParsed(isAccepted);
  }

  review(): void {
    this.#calls?.takeTurn();
  }

  checkpoint(from: Sender, call: CheckpointCall): CheckpointInvocation {
    return this.calls.attempt(from, call);
  }

  override detach(): void {
    super.detach();
    this.#isActive = false;
    this.#progress?.stop();
    this.#calls?.detach();
    if (this.#holds) for (const hold of this.#holds.splice(0)) hold.release();
  }

  park(): void {
    this.#isParked = true;
    this.report('suspended');
    this.detach();
  }

  override abort(reason: Error): void {
    this.#isParked = false;
    super.abort(reason);
  }

  /** A parked body is given no outcomes, so it can only have been moved by something that is not a durable call. */
  override onIgnored(): void {
    if (!this.#isParked) return;
    this.#isParked = false;
    const problem = `The ${this.label} went on after its run was unloaded to wait for a durable call.`;
    const effect = 'That is ignored, and the body is entered again when the call ends.';
    const remedy = 'Await only durable calls meanwhile: put other work in a checkpoint, or in another step.';
    this.host.warn(invalid(`${problem} ${effect} ${remedy}`));
  }

  progress(value: unknown): void {
    if (this.isDetached) return;
    const { tell, from } = this.spec;
    this.#progress ??= new Progress(this.host, this.label, (text) => tell({ type: 'progress', from, value: text }));
    this.#progress.set(value);
  }

  /** Inside a checkpoint it is that checkpoint's, or a crash would reset chunks that no replay emits again. */
  override emit(value: unknown): void {
    const checkpoint = this.#calls && enclosingCheckpoint(this.#calls);
    if (checkpoint) checkpoint.attempt.emit(value);
    else super.emit(value);
  }

  takeProgress(): Encoded | undefined {
    return this.#progress?.take();
  }

  waits(learnt: number): void {
    this.#progress?.flush();
    this.spec.tell({ type: 'body-waits', from: this.from, learnt });
  }

  protected get entry(): Pick<Entry, 'kind' | 'attempt'> {
    return { kind: 'body', attempt: this.spec.attempt };
  }

  protected takeChunk(chunk: Encoded, bytes: number): void {
    this.stretches ??= new Stretches(this.host, this.spec);
    this.stretches.add(chunk, bytes, this.calls);
  }

  protected end(ending: Ending, reason?: Error): void {
    this.#progress?.flush();
    this.spec.tell({ type: 'body-ended', from: this.from, ending, reason });
  }

  protected override onReturned(bytes: number): void {
    super.onReturned(bytes);
    this.stretches?.onReturn();
    this.#hasReturned = true;
    this.#isActive = false;
    this.host.outputSizes.note(this.spec.node, bytes);
  }

  #release(hold: Hold): void {
    hold.release();
    this.#holds = this.#holds?.filter((each) => each !== hold);
  }

  #goOn(): void {
    if (this.isDetached || this.#hasReturned) return;
    for (const hold of this.#holds ?? []) hold.rest(undefined);
    this.#isActive = true;
    this.resumeClock();
    this.#calls?.takeTurn();
  }

  /** It keeps its slot while it waits for its payloads, so that the worker takes no more runs than it has room for. */
  #load(outputBytes: number): void {
    if (this.isDetached) return;
    const { scope, cleanUp } = this.spec;
    const values =
      'shared' in scope
        ? [scope.shared.input.source, scope.shared.needs.source, scope.item]
        : [scope.input, scope.needs];
    if (cleanUp) values.push(cleanUp.value);
    const enter = (): void => {
      const types =
        'shared' in scope ? scope.shared.missingTypes(values.slice(2)) : missingTypesIn(values, this.host.types);
      if (types) {
        this.spec.tell({ type: 'types-missing', from: this.from, types });
        return;
      }
      let context: object;
      try {
        context = this.#createContext();
      } catch (thrown) {
        this.end({ thrown });
        return;
      }
      this.host.whenLeased(() => {
        if (!this.isDetached) this.observe((caller) => this.#enter(context, caller));
      });
    };
    if (outputBytes === 0 && values.every((value) => typeof value === 'string')) enter();
    else this.withPayloads(values, outputBytes, enter);
  }

  #createContext(): object {
    const { scope, cleanUp } = this.spec;
    const { types } = this.host;
    const extra = cleanUp && { [cleanUp.name]: decode(textOf(cleanUp.value), types) };
    if (!('shared' in scope)) {
      return createContext(
        { source: this, types, input: textOf(scope.input), needs: textOf(scope.needs) },
        this.spec,
        extra,
      );
    }
    const state = { source: this, types, input: scope.shared.input.open(), needs: scope.shared.needs.open() };
    return createContext(state, this.spec, {
      item: decode(textOf(scope.item), types),
      index: this.from.item,
      ...extra,
    });
  }

  #enter(context: object, caller: AsyncContext | undefined): void {
    const { definition, node, runId } = this.spec;
    this.#isEntered = true;
    this.#isActive = true;
    this.resumeClock();
    void this.execute(this.host.bodyOf(definition, node, runId), context, node.outputLabel, caller);
  }
}
