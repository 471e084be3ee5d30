import { Fifo } from '../base/collections.js';
import type { Env } from '../base/env.js';
import { closed, messageOf, PawlError, type Warn } from '../base/errors.js';
import type { Batch, News, Operation, OperationKind, OutcomeOf, Receipt, Store } from '../store/contract.js';
import { backOff, hasRunOut, kindOf, storeError } from './patience.js';
import { MAX_BATCH_WEIGHT, weightOf } from './weight.js';

const MAX_QUEUED_WRITES = 1_000_000;
/** While batches have this many writes, what can wait is put off, for so many commits. */
const RUSH = { writes: 64, commits: 4 };

/** Something that waits for the next commit. */
export interface Write<Kind extends OperationKind = OperationKind> {
  /** Called once, as its batch is made. Undefined withdraws it. */
  seal(): Operation<Kind> | undefined;
  /** It rests on the outcome of a write in the batch that is being made, so that batch ends before it. */
  readonly isEarly?: boolean;
  /** Changes that were sealed with it. They come straight behind it, and no batch is cut between them. */
  readonly followers?: readonly Sealed[] | undefined;
  done(outcome: OutcomeOf<Kind>, now: number): void;
  /** It will never be written. */
  failed(error: PawlError): void;
  /** The store has been failing for long. The write stays in line, but a caller should not wait on. */
  stalled?(error: PawlError): void;
}

export interface CommitListener {
  /** Runs before any write hears of its outcome, so that a body is not entered for a run that the same commit lost. */
  losses(news: News): void;
  gains(news: News, now: number): void;
}

export interface Sealed {
  readonly write: Write;
  readonly operation: Operation;
}

/** Where a batch can be cut in two, or 0 if nowhere. */
function middleOf(sealed: readonly Sealed[]): number {
  const cuts = sealed.flatMap(({ operation }, at) => (operation.kind === 'change' && operation.follows ? [] : [at]));
  return cuts[cuts.length >> 1] as number;
}

/** Group commit: all that is ready goes into one transaction, and the next begins when that one is durable. */
export class Committer {
  commits = 0;
  /** When, on the upkeep clock, the last batch that went through was first tried. */
  renewedAt = Number.NEGATIVE_INFINITY;
  /** When, on the upkeep clock, the writes that are being retried were first tried. */
  failingSince: number | undefined;
  readonly #store: Store;
  readonly #env: Env;
  readonly #process: () => Pick<Batch, 'process' | 'isAlive'>;
  readonly #listener: CommitListener;
  readonly #warn: Warn;
  readonly #queue = new Fifo<Write>();
  readonly #putOff = new Fifo<{ readonly until: number; readonly decide: () => void }>();
  /** Sealed, and not yet told of an outcome. */
  #inFlight: readonly Sealed[] = [];
  #batches = 0;
  #isBusy = false;
  #isClosed = false;
  #awaitsDeferred = false;
  #stall: PawlError | undefined;
  #fatal: PawlError | undefined;
  #onIdle: (() => void)[] = [];

  constructor(
    store: Store,
    env: Env,
    process: () => Pick<Batch, 'process' | 'isAlive'>,
    listener: CommitListener,
    warn: Warn,
  ) {
    this.#store = store;
    this.#env = env;
    this.#process = process;
    this.#listener = listener;
    this.#warn = warn;
  }

  submit<Kind extends OperationKind>(write: Write<Kind>): void {
    if (this.#isClosed) {
      write.failed(this.#fatal ?? closed());
      return;
    }
    this.#queue.push(write as unknown as Write);
    this.#wake();
  }

  /** For a decision that a later one may make needless. It is in time for the next batch, unless that is a large one. */
  putOff(decide: () => void): void {
    this.#putOff.push({ until: this.commits + RUSH.commits, decide });
    this.#wake();
  }

  /** The next batch first lets the tasks that are deferred by now run, so that what they decide is in it. */
  awaitDeferred(): void {
    this.#awaitsDeferred = true;
  }

  /** Callers' writes are refused at once while they could only pile up. */
  assertRoom(): void {
    if (this.#stall) throw this.#stall;
    if (this.#queue.size >= MAX_QUEUED_WRITES) {
      throw new PawlError('TOO_LARGE', `${MAX_QUEUED_WRITES} writes await a commit. Await some before making more.`);
    }
  }

  /** For a caller who waits. */
  request<Kind extends OperationKind>(operation: Operation<Kind> & { kind: Kind }): Promise<OutcomeOf<Kind>> {
    return new Promise((resolve, reject) => {
      this.assertRoom();
      this.submit<Kind>({ seal: () => operation, done: resolve, failed: reject, stalled: reject });
    });
  }

  /** For bookkeeping, which outlasts any failure of the store. */
  send<Kind extends OperationKind>(
    operation: Operation<Kind> & { kind: Kind },
    done: (outcome: OutcomeOf<Kind>) => void = () => {},
  ): void {
    this.sendIfStill(() => operation, done);
  }

  /** `seal` is called when all earlier batches have had their outcomes, and may find nothing left to do. */
  sendIfStill<Kind extends OperationKind>(
    seal: Write<Kind>['seal'],
    done: (outcome: OutcomeOf<Kind>) => void = () => {},
  ): void {
    const failed = (error: PawlError): void => {
      if (error.code !== 'CLOSED' && error !== this.#fatal) this.#warn(error);
    };
    this.submit<Kind>({ seal, done, failed });
  }

  /** Calls back once all that is submitted so far has been put in a batch, or given up. So it waits for a slow store. */
  whenSealed(callback: () => void): void {
    // Never inside the making of the batch, which would then take in what the callback submits.
    const later = (): undefined => void queueMicrotask(callback);
    this.submit({ seal: later, done: later, failed: later });
  }

  idle(): Promise<void> {
    return this.#isBusy ? new Promise((resolve) => this.#onIdle.push(resolve)) : Promise.resolve();
  }

  /** Gives up on whatever is not yet written. */
  close(): void {
    this.#isClosed = true;
    const writes = this.#inFlight.map(({ write }) => write);
    this.#inFlight = [];
    for (let write = this.#queue.shift(); write; write = this.#queue.shift()) writes.push(write);
    for (const write of writes) write.failed(this.#fatal ?? closed());
  }

  /** The store is gone for good, so every write fails with `reason`, now and later. */
  fail(reason: PawlError): void {
    this.#fatal = reason;
    this.#stall = reason;
    this.close();
  }

  #wake(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#env.defer(this.#begin);
  }

  #catchUp(): void {
    const upTo = this.#queue.size < RUSH.writes ? Infinity : this.commits;
    while (this.#putOff.size > 0 && (this.#putOff.peek()?.until ?? 0) <= upTo) this.#putOff.shift()?.decide();
  }

  readonly #begin = (): unknown => (this.#awaitsDeferred ? this.#env.defer(this.#flush) : this.#flush());

  readonly #flush = async (): Promise<void> => {
    this.#awaitsDeferred = false;
    if (this.#putOff.size > 0) this.#catchUp();
    const sealed: Sealed[] = [];
    for (let weight = 0; weight < MAX_BATCH_WEIGHT && this.#queue.size > 0; ) {
      if (this.#queue.peek()?.isEarly) break;
      const write = this.#queue.shift() as Write;
      const operation = write.seal();
      if (!operation) continue;
      sealed.push({ write, operation });
      weight += weightOf(operation);
      if (!write.followers) continue;
      for (const follower of write.followers) {
        sealed.push(follower);
        weight += weightOf(follower.operation);
      }
    }
    this.#inFlight = sealed;
    if (sealed.length > 0) await this.#commit(sealed);
    this.#isBusy = this.#queue.size + this.#putOff.size > 0;
    if (this.#isBusy) this.#env.defer(this.#begin);
    else for (const resolve of this.#onIdle.splice(0)) resolve();
  };

  async #commit(sealed: readonly Sealed[], began = this.#env.elapsed()): Promise<void> {
    const id = ++this.#batches;
    const operations = sealed.map(({ operation }) => operation);
    const firstTry = this.#env.upkeep.elapsed();
    for (let failures = 0; !this.#isClosed; failures++) {
      let receipt: Receipt;
      try {
        const clock = (): number => this.#env.now();
        receipt = await this.#store.commit({ id, ...this.#process(), now: clock(), clock, operations });
      } catch (failure) {
        const kind = kindOf(failure);
        const canHalve = middleOf(sealed) > 0;
        if (kind === 'rejected') return canHalve ? this.#halve(sealed, began) : this.#refuse(sealed, failure);
        this.failingSince ??= firstTry;
        if (!this.#stall && hasRunOut(failure, this.#env.elapsed() - began)) this.#reportStall(failure);
        // An earlier try may have been committed, which only the same batch under the same id can find out.
        if (kind === 'slow' && failures === 0 && canHalve) return this.#halve(sealed, began);
        await backOff(this.#env, failures);
        continue;
      }
      this.commits++;
      this.renewedAt = firstTry;
      this.#stall = undefined;
      this.#settle(sealed);
      if (!this.#isClosed) this.#act(sealed, receipt);
      return;
    }
  }

  /** For a batch that wrote nothing. In the end a bad or a slow write is alone, and holds up no neighbour. */
  async #halve(sealed: readonly Sealed[], began: number): Promise<void> {
    const middle = middleOf(sealed);
    await this.#commit(sealed.slice(0, middle), began);
    await this.#commit(sealed.slice(middle));
  }

  #refuse(sealed: readonly Sealed[], failure: unknown): void {
    this.#settle(sealed);
    for (const { write } of sealed) write.failed(storeError(failure));
  }

  /** Halves are committed in order, so these are the first in flight. */
  #settle(sealed: readonly Sealed[]): void {
    this.#inFlight = this.#inFlight.slice(sealed.length);
    this.failingSince = undefined;
  }

  #reportStall(failure: unknown): void {
    const error = storeError(failure);
    this.#stall = error;
    const message = `Commits are failing, and are retried until they succeed: ${messageOf(failure)}.`;
    this.#warn(new PawlError('STORE', message, { cause: error.cause }));
    for (const { write } of this.#inFlight) write.stalled?.(error);
    for (const write of this.#queue) write.stalled?.(error);
  }

  #act(sealed: readonly Sealed[], { outcomes, news, now }: Receipt): void {
    this.#listener.losses(news);
    for (let at = 0; at < sealed.length; at++) sealed[at]?.write.done(outcomes[at] as OutcomeOf<OperationKind>, now);
    this.#listener.gains(news, now);
  }
}
