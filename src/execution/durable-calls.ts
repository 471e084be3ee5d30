import { presentContext } from '../base/async-context.js';
import { checkName } from '../base/checks.js';
import { decode, decodeError } from '../base/codec/decode.js';
import type { Encoded } from '../base/codec/format.js';
import { missingTypes } from '../base/codec/value-types.js';
import { toDeadline } from '../base/duration.js';
import type { Cancel } from '../base/env.js';
import { invalid, quote } from '../base/errors.js';
import type {
  Body,
  BodySpec,
  CallOutcome,
  CallRequest,
  CheckpointCall,
  CheckpointInvocation,
  Sender,
} from '../run/index.js';
import { receiveTermsOf } from '../store/receive-terms.js';
import { isAtHand, textOf, type Value } from '../store/values.js';
import { type PrepareChild, toCheckpoint, toChild, toReceive, type Wanted } from './call-arguments.js';
import { CheckpointAttempt, type CheckpointPlan } from './checkpoint.js';
import type { ExecutionHost } from './invoke.js';
import { checkPlace, warnOfMisuse } from './misuse.js';
import { parseReceived, toReceived } from './received.js';
import { Replay, type Unfinished } from './replay.js';
import type { CallProgress, Stretches } from './stretches.js';

/** How long stored outcomes wait for a call that the body made before them last time, and has not made now. */
const UNMADE_CALL_GRACE_MS = 2000;
/** Bounds the time for which one replay holds the event loop. */
const MAX_TURNS_AT_ONCE = 256;

/** Not a closure of the call, which would keep a child's input in memory until that child ends. */
const ignore = (): void => {};

interface Described {
  readonly name: string;
  readonly request: CallRequest | PrepareChild;
  readonly plan?: CheckpointPlan;
  readonly wanted?: Wanted;
}

/** An outcome that cannot be given yet. No other is given meanwhile. */
interface Delayed {
  readonly call: Unfinished;
  readonly outcome: CallOutcome;
  /** It is being read or parsed, or needs a type that this process lacks. */
  isBusy: boolean;
  /** Of a large one that has been read. */
  text?: Encoded;
}

interface Owner extends Body {
  readonly token: number | undefined;
  readonly label: string;
  readonly isActive: boolean;
  readonly isDismissed: boolean;
  readonly stretches: Stretches | undefined;
  /** Stops its clock, and forgives the time since that was started. */
  excuseReplay(): void;
  pauseClock(): void;
  resumeClock(): void;
  withPayloads(values: readonly Value[], extraBytes: number, use: () => void): void;
  waits(learnt: number): void;
  checkQuiet(): void;
  onIgnored(): void;
}

/**
 * The durable calls of one entry of a body.
 *
 * Outcomes are given one for each deferred task, live and in replay alike. So all that one outcome sets off has run
 * before the next is given, and `Promise.race` and its kin see the same order every time. While outcomes are in hand,
 * more and more of these turns are booked at once, and Node runs them in one pass of its event loop.
 */
export class DurableCalls implements CallProgress {
  made = 0;
  latest: CallProgress['latest'];
  readonly #host: ExecutionHost;
  readonly #spec: BodySpec;
  readonly #body: Owner;
  readonly #replay: Replay;
  #wentWrong: number[] = [];
  /** Checkpoint functions in flight. */
  #inFlight = 0;
  /** Children whose input is being parsed, or waits for room in a commit. */
  #preparing = 0;
  #delayed: Delayed | undefined;
  #turnsDue = 0;
  /** How many turns in a row have given an outcome. */
  #streak = 0;
  #isStalled = false;
  #cancelGrace: Cancel | undefined;

  constructor(host: ExecutionHost, spec: BodySpec, body: Owner) {
    this.#host = host;
    this.#spec = spec;
    this.#body = body;
    this.#replay = new Replay(spec.history);
  }

  get isExecuting(): boolean {
    return this.#inFlight > 0;
  }

  /** The body is held up by calls that will give it nothing for now. */
  get isWaiting(): boolean {
    return this.#isStalled && this.#hasUnanswered;
  }

  get expectsCalls(): boolean {
    return this.#replay.expectsCalls;
  }

  get unfinished(): ReadonlyMap<string, Unfinished> {
    return this.#replay.unfinished;
  }

  get hasSetback(): boolean {
    return this.#wentWrong.length > 0;
  }

  readonly checkpoint = (given: unknown, ...rest: unknown[]): Promise<unknown> =>
    this.#call('checkpoint', () => {
      const name = checkName('The name of a checkpoint', given);
      const label = `checkpoint ${quote(name)}`;
      const { fn, timeoutMs, request } = toCheckpoint(label, rest);
      return { name, request, plan: { fn, label, caller: presentContext(), timeoutMs } };
    });

  readonly sleep = (given: unknown, length: unknown): Promise<unknown> =>
    this.#call('sleep', () => {
      const name = checkName('The name of a sleep', given);
      const until = toDeadline(`The length of sleep ${quote(name)}`, length, this.#host.env.now());
      return { name, request: { kind: 'sleep', until } };
    });

  readonly receive = (messages: unknown, options?: unknown): Promise<unknown> =>
    this.#call('receive', () => toReceive(messages, options, this.#host.env.now()));

  readonly child = (name: unknown, ...rest: unknown[]): Promise<unknown> =>
    this.#call('child', () => toChild(this.#host, this.#spec, name, rest));

  attempt(from: Sender, call: CheckpointCall): CheckpointInvocation {
    const plan = this.#replay.unfinished.get(call.name)?.plan as CheckpointPlan;
    return new CheckpointAttempt(this.#host, from, this.#spec, call, plan, this);
  }

  learn(outcome: CallOutcome): void {
    this.#replay.learn(outcome);
    this.takeTurn();
  }

  learnOfParsed(isAccepted: boolean): void {
    const delayed = this.#delayed as Delayed;
    delayed.isBusy = false;
    if (!isAccepted) {
      this.#delayed = undefined;
      this.#replay.reopen(delayed.call);
    }
    this.takeTurn();
  }

  takeTurn(): void {
    if (this.#turnsDue > 0) return;
    this.#turnsDue = Math.max(1, Math.min(this.#streak, this.#replay.inHand, MAX_TURNS_AT_ONCE));
    this.#host.turns.book(this.#onTurn, this.#turnsDue);
  }

  readonly #onTurn = (): void => {
    this.#turnsDue--;
    if (this.#body.isActive) this.#turn();
    else if (this.#body.isDismissed) this.#windDown();
  };

  detach(): void {
    this.#cancelGrace?.();
    if (this.#hasUnanswered) this.takeTurn();
  }

  get #hasUnanswered(): boolean {
    return this.#replay.unfinished.size > 0 || this.#delayed !== undefined;
  }

  countFlight(change: number): void {
    this.#inFlight += change;
    this.#body.checkQuiet();
  }

  /**
   * The calls of a dismissed body are never answered, as after a crash: throwing into it would run its `catch` and
   * `finally` for a mere hand-back. So a body that awaits one can never go on, and counts as stopped.
   */
  #windDown(): void {
    this.#isStalled = true;
    this.#body.checkQuiet();
  }

  #call(kind: CallOutcome['kind'], describe: () => Described): Promise<unknown> {
    const promise = new Promise((resolve, reject) => {
      const described = this.#checked(kind, describe);
      const { name, wanted, plan } = described;
      const request = wanted && (described.request as CallRequest);
      const call = { name, turn: this.#replay.nextTurnOf(name), kind, wanted, request, plan, resolve, reject };
      if (this.#body.isDismissed) {
        this.#replay.unfinished.set(call.name, call);
        this.#body.onIgnored();
      } else this.#make(call, described.request);
      this.takeTurn();
    });
    // A call that the body never awaits, like a race's loser, must not become an unhandled rejection.
    promise.catch(ignore);
    return promise;
  }

  #checked(kind: CallOutcome['kind'], describe: () => Described): Described {
    try {
      const described = describe();
      const { name } = described;
      const isInUse = this.#replay.unfinished.has(name) || this.#delayed?.call.name === name;
      if (!this.#body.isDismissed) checkPlace(this, kind, name, isInUse);
      return described;
    } catch (error) {
      warnOfMisuse(this.#host.warn, this.#body.label, error);
      throw error;
    }
  }

  #make(call: Unfinished, request: Described['request']): void {
    const { name, turn } = call;
    this.#replay.add(call);
    this.made++;
    this.latest = { name, turn, isGiven: false };
    this.#isStalled = false;
    this.#endGrace();
    if (this.#replay.isReplaying && this.#replay.outcomeOf(name, turn)) this.#body.excuseReplay();
    // Booked before the commit that the call asks for, so that a wait and the suspension it causes share that commit.
    this.takeTurn();
    this.#body.stretches?.onCall(this.#replay.isStored(name, turn), this);
    const site = { name, turn, passed: this.#wentWrong };
    this.#wentWrong = [];
    const { tell, from } = this.#spec;
    const post = (ready: CallRequest): void => tell({ type: 'call-made', from, site, request: ready });
    if (typeof request !== 'function') post(request);
    else if (this.#replay.isStoredChild(name, turn)) post({ kind: 'child' });
    else this.#prepare(request, post);
  }

  #prepare(request: PrepareChild, post: (request: CallRequest) => void): void {
    const refuse = (thrown: unknown): CallRequest => ({ kind: 'child', start: { thrown } });
    let prepared: CallRequest | Promise<CallRequest>;
    try {
      prepared = request();
    } catch (thrown) {
      warnOfMisuse(this.#host.warn, this.#body.label, thrown);
      prepared = refuse(thrown);
    }
    this.#preparing++;
    if (prepared instanceof Promise) void prepared.catch(refuse).then((ready) => this.#postChild(ready, post));
    else this.#postChild(prepared, post);
  }

  #postChild(request: CallRequest, post: (request: CallRequest) => void): void {
    const finish = (ready: CallRequest): void => {
      this.#preparing--;
      post(ready);
      this.takeTurn();
    };
    const start = request.kind === 'child' ? request.start : undefined;
    if (!start || 'thrown' in start) finish(request);
    else {
      const { definition, tags, carried } = start;
      this.#host.outbox.pass(start.input, (input) =>
        finish({ kind: 'child', start: { definition, tags, carried, input } }),
      );
    }
  }

  #turn(): void {
    const next = this.#delayed ?? this.#replay.take();
    const text = next && 'call' in next ? this.#textOf(next) : '';
    if (text === undefined) return;
    const gives = next !== undefined && 'call' in next;
    this.#streak = gives ? this.#streak + 1 : 0;
    if (!gives || !this.#replay.isReplaying) this.#body.resumeClock();
    if (next && 'unmade' in next) this.#awaitUnmade(next.unmade);
    else if (next) this.#give(next.call, next.outcome, text);
    else if (this.#replay.unfinished.size > 0 && this.#preparing === 0) {
      this.#body.stretches?.onWait(this);
      this.#isStalled = true;
      this.#body.waits(this.#replay.learnt);
    }
  }

  /** The attempt's clock stops meanwhile, or a body from which a call was removed could never beat a short time-out. */
  #awaitUnmade(unmade: CallOutcome): void {
    const { env, warn } = this.#host;
    this.#body.suspend();
    this.#cancelGrace = env.after(UNMADE_CALL_GRACE_MS, () => {
      const problem = `The ${this.#body.label} was entered again, and has not made its ${unmade.kind} ${quote(unmade.name)}.`;
      const remedy = 'Unless that call was removed, move what is slow or may differ between entries into a checkpoint.';
      warn(invalid(`${problem} Later outcomes no longer wait for it. ${remedy}`));
      this.#replay.diverge();
      this.#endGrace();
    });
  }

  #endGrace(): void {
    if (!this.#cancelGrace) return;
    this.#cancelGrace();
    this.#cancelGrace = undefined;
    this.#body.proceed(this.#body.token);
  }

  /** Undefined while it is delayed. */
  #textOf(next: Pick<Delayed, 'call' | 'outcome'>): Encoded | undefined {
    const text = this.#delayed?.isBusy ? undefined : (this.#delayed?.text ?? this.#read(next));
    const isReady = text !== undefined && this.#isUsable(next, text);
    if (isReady) this.#delayed = undefined;
    else this.#body.pauseClock();
    return isReady ? text : undefined;
  }

  /** A large one is read together with those that a replay will want next. */
  #read({ call, outcome }: Pick<Delayed, 'call' | 'outcome'>): Encoded | undefined {
    const { value } = outcome;
    if (value === null || typeof value === 'string') return value ?? '';
    const delayed: Delayed = { call, outcome, isBusy: true };
    const values = isAtHand(value) ? [value] : [value, ...this.#replay.upcoming(this.#host.bounds.pageBytes)];
    this.#delayed = delayed;
    this.#body.withPayloads(values, 0, () => {
      delayed.text = textOf(value);
      delayed.isBusy = false;
      this.takeTurn();
    });
    return delayed.text;
  }

  /** False if the run must first be told of a type that is missing, or of what a message's schema says. */
  #isUsable({ call, outcome }: Pick<Delayed, 'call' | 'outcome'>, text: Encoded): boolean {
    const types = missingTypes(text, this.#host.types);
    if (!types && outcome.status !== 'received') return true;
    const { tell, from } = this.#spec;
    this.#delayed = { call, outcome, isBusy: true };
    if (types) tell({ type: 'types-missing', from, types });
    else {
      void parseReceived(this.#host, call.wanted as Wanted, outcome, text).then((ending) =>
        tell({ type: 'message-parsed', from, call: outcome.seq, ending }),
      );
    }
    return false;
  }

  #give(call: Unfinished, outcome: CallOutcome, text: Encoded): void {
    const { types } = this.#host;
    this.#body.stretches?.onOutcome(this);
    this.latest = { name: call.name, turn: call.turn, isGiven: true };
    this.#isStalled = false;
    if (call.request && receiveTermsOf(outcome).handedOn) {
      this.#make({ ...call, turn: this.#replay.nextTurnOf(call.name) }, call.request);
      return;
    }
    if (outcome.status !== 'succeeded') this.#wentWrong.push(outcome.seq);
    try {
      if (outcome.status === 'failed') throw decodeError(text, types);
      const value = decode(text, types);
      call.resolve(call.wanted && outcome.status === 'succeeded' ? toReceived(call.wanted, outcome, value) : value);
    } catch (error) {
      call.reject(error);
    }
    this.takeTurn();
  }
}
