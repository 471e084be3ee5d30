import type { Encoded } from '../base/codec/format.js';
import { PawlError, quote } from '../base/errors.js';
import type { BodySpec } from '../run/index.js';
import type { StretchEnd } from '../store/rows.js';
import { type Chunk, FloatingChunks } from './floating-chunks.js';
import type { ExecutionHost } from './invoke.js';
import { keyOf } from './replay.js';

/** Bounds a step's row. Beyond it, a replay knows its calls by their count. */
const MAX_LISTED_CALLS = 32;
const MAX_ENDS_AHEAD = 3;

interface CallName {
  readonly name: string;
  readonly turn: number;
}

/** How far an entry of a body has come in its durable calls. */
export interface CallProgress {
  readonly made: number;
  /** The call that it last made, or was given the outcome of. */
  readonly latest: (CallName & { readonly isGiven: boolean }) | undefined;
  readonly unfinished: ReadonlyMap<string, CallName>;
  /** Some stored calls have yet to be made again. */
  readonly expectsCalls: boolean;
  /** It has been given all that there is, and has unfinished calls. */
  readonly isWaiting: boolean;
  /** Since its last call it has been given a failure or a time-out, which a new attempt would not be given. */
  readonly hasSetback: boolean;
}

const keyOfCall = ({ name, turn }: CallName): string => keyOf(name, turn);

function placeOf({ latest }: CallProgress): string | undefined {
  return latest && `${latest.isGiven ? 'given' : 'made'} ${keyOfCall(latest)}`;
}

/**
 * The chunks of one entry of a body. A stretch ends where the body makes a call, or waits for one.
 *
 * Whether a stretch is a replay shows only at its end, since a new attempt or new code may take another path. So its
 * chunks are held back for as long as it may be one.
 */
export class Stretches {
  readonly #host: ExecutionHost;
  readonly #spec: BodySpec;
  /** The stored ends that this entry has not passed, the newest first. */
  #marks: StretchEnd[];
  readonly #floating: FloatingChunks;
  /** Stored calls whose stretches were taken back, and that this entry has yet to make. */
  readonly #reopened: Map<string, CallName> | undefined;
  #held: Chunk[] = [];
  #heldBytes = 0;
  /** What the run has of the present stretch: no chunks, some, or some with a provisional end behind them. */
  #stretch: 'empty' | 'open' | 'provisional' = 'empty';
  /** It emitted while it seemed to wait, so that a replay could not tell which chunks came before a wait. */
  #isLoose = false;
  /** No earlier entry had made its last call. */
  #isOnNewPath = false;
  /** How many calls of earlier entries it has made again. */
  #remade = 0;

  constructor(host: ExecutionHost, spec: BodySpec) {
    this.#host = host;
    this.#spec = spec;
    const end = spec.stretchEnd;
    this.#marks = end?.calls ? [end, ...(end.ahead ?? [])] : [];
    this.#reopened = end?.reopened && new Map(end.reopened.map((call) => [keyOfCall(call), call]));
    this.#floating = new FloatingChunks(end?.floating);
  }

  add(chunk: Encoded, bytes: number, calls: CallProgress): void {
    this.#isLoose ||= calls.isWaiting;
    if (this.#stretch === 'open' || !(this.#marks.length > 0 || calls.expectsCalls || this.#heldBytes > 0)) {
      if (!this.#floating.isOwed) this.#sendNew(chunk, bytes, calls);
      else for (const each of this.#floating.sift([chunk, bytes], calls.isWaiting)) this.#sendNew(...each, calls);
      return;
    }
    if (this.#floating.isOwed) this.#floating.tickOff(chunk);
    this.#heldBytes += bytes;
    if (this.#heldBytes <= this.#host.maxPayloadBytes) this.#held.push([chunk, bytes]);
  }

  /** The body has made a call, which is now its `latest`. */
  onCall(isStored: boolean, calls: CallProgress): void {
    const key = keyOfCall(calls.latest as CallName);
    const isBeforeMark = this.#marks.some((mark) => mark.unfinished?.includes(key) ?? calls.made <= mark.calls);
    const isReopened = this.#reopened?.delete(key) ?? false;
    this.#isOnNewPath = isReopened || (!isStored && !isBeforeMark);
    if (this.#isOnNewPath) this.#flush();
    else {
      this.#drop();
      this.#remade++;
    }
    this.#pass((mark) => this.#isBeyond(mark, calls));
    this.#isLoose = false;
    if (this.#stretch !== 'empty') this.#end('call', calls);
  }

  /** The body is about to be given an outcome. In a replay, that is where it had waited. */
  onOutcome(calls: CallProgress): void {
    if (this.#pass(({ place }) => place === placeOf(calls))) this.#drop();
  }

  onWait(calls: CallProgress): void {
    this.onOutcome(calls);
    // It may be on its way to a call behind something that is not durable.
    const isAhead = (mark: StretchEnd): boolean =>
      calls.expectsCalls || (mark.kind === 'call' && this.#remade < mark.calls);
    if (!this.#isOnNewPath && this.#marks.some(isAhead)) return;
    this.#flush();
    if (this.#stretch === 'open' && !this.#isLoose) this.#end(calls.hasSetback ? 'provisional' : 'wait', calls);
  }

  onReturn(): void {
    for (const each of this.#floating.giveUp()) this.#send(...each);
    this.#flush();
  }

  /** What was held back is no replay. */
  #flush(): void {
    if (this.#heldBytes > this.#host.maxPayloadBytes) {
      const problem = `Step ${quote(this.#spec.node.name)} took a new path while it seemed to replay`;
      this.#host.warn(new PawlError('TOO_LARGE', `${problem}. Its chunks beyond "maxPayloadBytes" are dropped.`));
    }
    for (const [chunk, bytes] of this.#held) this.#send(chunk, bytes);
    this.#drop();
  }

  #drop(): void {
    if (this.#heldBytes > 0) this.#held = [];
    this.#heldBytes = 0;
  }

  #isBeyond(mark: StretchEnd, calls: CallProgress): boolean {
    if (mark.kind === 'call' && mark.place === placeOf(calls)) return true;
    // A provisional end is behind every call of its attempt.
    return this.#remade > mark.calls || (mark.kind === 'provisional' && this.#isOnNewPath);
  }

  /** True if it has reached any. */
  #pass(isReached: (mark: StretchEnd) => boolean): boolean {
    const passed = this.#marks.find(isReached);
    if (!passed) return false;
    if (passed.kind === 'provisional' && this.#stretch === 'empty') this.#stretch = 'provisional';
    this.#marks = this.#marks.filter((mark) => !isReached(mark));
    return true;
  }

  #sendNew(chunk: Encoded, bytes: number, calls: CallProgress): void {
    if (calls.unfinished.size > 0) this.#floating.remember(chunk);
    this.#send(chunk, bytes);
  }

  #send(chunk: Encoded, bytes: number): void {
    this.#stretch = 'open';
    this.#spec.tell({ type: 'emitted', from: this.#spec.from, call: undefined, chunk, bytes });
  }

  #end(kind: StretchEnd['kind'], calls: CallProgress): void {
    const unfinished =
      calls.unfinished.size > MAX_LISTED_CALLS ? undefined : Array.from(calls.unfinished.values(), keyOfCall);
    const ahead = this.#marks.slice(-MAX_ENDS_AHEAD).map((mark) => ({
      ...mark,
      calls: mark.calls + calls.made - this.#remade,
      ahead: undefined,
      floating: undefined,
      reopened: undefined,
    }));
    const place = placeOf(calls) as string;
    const floating = this.#floating.digests;
    const reopened = this.#reopened?.size ? [...this.#reopened.values()] : undefined;
    const end = {
      kind,
      place,
      calls: calls.made,
      unfinished,
      floating,
      reopened,
      ahead: ahead.length > 0 ? ahead : undefined,
    };
    this.#stretch = kind === 'provisional' ? kind : 'empty';
    this.#spec.tell({
      type: 'stretch-ended',
      from: this.#spec.from,
      end,
      call: kind === 'call' ? calls.latest : undefined,
    });
  }
}
