import type { Encoded } from '../base/codec/format.js';
import type { PawlError } from '../base/errors.js';
import type { WorkflowEvent } from '../base/events.js';
import type { Sealed, Write } from '../commit/committer.js';
import { releaseOf, type Ticket } from '../limits/ticket-client.js';
import type { Hold } from '../payloads/payloads.js';
import { lossOf } from '../rules/endings.js';
import type {
  Change,
  ChangeOutcome,
  CleanUp,
  Copy,
  Operation,
  Outbound,
  Paging,
  UndoneRows,
} from '../store/contract.js';
import type { FailedAttempt } from '../store/failures.js';
import type { CallRow, StepRow } from '../store/rows.js';
import type { StreamPart } from '../store/streams.js';
import type { Payload, RunKey } from '../store/values.js';
import type { MapChange } from '../store/window.js';
import type { Place, Tell } from './messages.js';
import type { Host } from './ports.js';

/** Someone who waits for a decision to be durable. */
export interface Acknowledgement {
  /** The decision was dropped unless it is `applied`. */
  settled(outcome: ChangeOutcome): void;
  /** The caller should not wait on. It may still be settled later. */
  failed(error: PawlError): void;
}

/** A row that has changed. It puts itself in the draft, and is read when that is sealed. */
interface Changed<Row> {
  flush(): Row;
}

export type RunChange = Pick<Change, 'id' | 'key' | 'epoch' | 'parent' | 'create' | 'update'>;

/** The run, as its drafts see it. */
export interface Author {
  readonly host: Host;
  readonly tell: Tell;
  readonly isGone: boolean;
  readonly isEvicted: boolean;
  readonly journal: { readonly key: RunKey; readonly hasTwoDrafts: boolean; unstoredChunkBytes: number };
  readonly record: Changed<RunChange> & { readonly row: { readonly id: string }; stored(key: number): void };
}

const NONE: readonly never[] = [];
export const DROPPED: ChangeOutcome = { applied: false, current: undefined };

/**
 * If the take of an evicted run was not stored, its ticket is still an offer. This process may claim the run again and
 * take that, and the release would then free a hold that is in use.
 */
export function releaseAfterLeaving(run: Author, ticket: Ticket): void {
  const isNeeded = (): boolean => !run.isEvicted || ticket.wasHeldAtOnce || ticket.isTakeStored;
  run.host.committer.sendIfStill(() => (isNeeded() ? releaseOf(ticket) : undefined));
}

/** The decisions that will share a commit, and what is to happen after it. */
export class Draft implements Write<'change'> {
  readonly steps: Changed<StepRow | Copy>[] = [];
  readonly events: WorkflowEvent[] = [];
  readonly effects: (() => void)[] = [];
  stage: 'open' | 'in-flight' | 'over' = 'open';
  /** It was to end the run, which must first wait for its children's clean-up. */
  isReprieved = false;
  followers: readonly Sealed[] | undefined;
  readonly #run: Author;
  #calls: Changed<CallRow | Copy>[] | undefined;
  #maps: Changed<MapChange>[] | undefined;
  #paging: Paging | undefined;
  /** Large values stay in memory until they are stored. */
  #payloads: [Payload, Hold][] | undefined;
  #outbound: Outbound | undefined;
  #cleanUp: CleanUp | undefined;
  #stream: StreamPart[] | undefined;
  #failures: FailedAttempt[] | undefined;
  #onUndone: ((rows: UndoneRows) => void)[] | undefined;
  #asks: Ticket[] | undefined;
  #drops: [Ticket, wasHeld: boolean][] | undefined;
  #acknowledgements: Acknowledgement[] | undefined;

  constructor(run: Author) {
    this.#run = run;
  }

  get isAsking(): boolean {
    return this.#asks !== undefined && this.stage !== 'over';
  }

  /** A follower's `when` runs while a batch is being made, and may cancel a run that is already in it. */
  get isEarly(): boolean {
    return this.#run.journal.hasTwoDrafts;
  }

  get outbound(): Outbound {
    this.#outbound ??= { consumed: [], asks: [], takes: [], drops: [], children: [], orphans: [] };
    return this.#outbound;
  }

  get paging(): Paging {
    this.#paging ??= { copies: [], maps: [] };
    return this.#paging;
  }

  get cleanUp(): CleanUp {
    this.#cleanUp ??= { lookUps: [] };
    return this.#cleanUp;
  }

  /** `answer` is called before the effects. */
  lookUp(place: Place, answer: (rows: UndoneRows) => void): void {
    this.cleanUp.lookUps.push(place);
    this.#onUndone ??= [];
    this.#onUndone.push(answer);
  }

  addMap(map: Changed<MapChange>): void {
    this.#maps ??= [];
    this.#maps.push(map);
  }

  addPayload(payload: Payload): void {
    this.#payloads ??= [];
    this.#payloads.push([payload, this.#run.host.payloads.keep(payload)]);
  }

  addCall(call: Changed<CallRow | Copy>): void {
    this.#calls ??= [];
    this.#calls.push(call);
  }

  addChunk(source: string, { step, item }: Place, chunk: Encoded, bytes: number): void {
    this.#run.journal.unstoredChunkBytes += bytes;
    this.#stream ??= [];
    const last = this.#stream.at(-1);
    if (last?.source === source) {
      last.chunks.push(chunk);
      last.bytes += bytes;
    } else this.#stream.push({ source, step, item, chunks: [chunk], bytes });
  }

  addReset(source: string, { step, item }: Place): void {
    this.#stream ??= [];
    this.#stream.push({ source, step, item, chunks: [], bytes: 0 });
  }

  addFailure(failure: FailedAttempt): void {
    this.#failures ??= [];
    this.#failures.push(failure);
  }

  ask(ticket: Ticket): void {
    this.#asks ??= [];
    this.#asks.push(ticket);
  }

  take(ticket: Ticket, tied: boolean): void {
    this.outbound.takes.push({ seq: ticket.seq, claims: ticket.ask.claims, tied });
    this.effects.push(() => {
      ticket.isTakeStored = true;
    });
  }

  drop(ticket: Ticket, wasHeld: boolean): void {
    this.#drops ??= [];
    this.#drops.push([ticket, wasHeld]);
  }

  acknowledge(acknowledgement: Acknowledgement): void {
    this.#acknowledgements ??= [];
    this.#acknowledgements.push(acknowledgement);
  }

  seal(): Operation<'change'> | undefined {
    // As a follower, it has gone ahead of its place in line.
    if (this.stage !== 'open') return undefined;
    const change = this.#toChange(false);
    if (change && (change.outbound || change.parent !== null)) this.followers = this.#run.host.followersOf(change);
    return change;
  }

  sealAsFollower(): Sealed | undefined {
    const operation = this.#toChange(true);
    return operation && { write: this as Write, operation };
  }

  #toChange(follows: boolean): Operation<'change'> | undefined {
    if (this.#run.isEvicted) return void this.#drop(DROPPED);
    this.stage = 'in-flight';
    this.#asks = this.#asks?.filter(({ state }) => state === 'asked');
    for (const { ask } of this.#asks ?? NONE) this.outbound.asks.push(ask);
    // A ticket that was dropped while its ask was in flight has its number by now.
    for (const [{ seq, ask }, wasHeld] of this.#drops ?? NONE) {
      if (seq !== 0) this.outbound.drops.push({ seq, claims: ask.claims, isTied: wasHeld && ask.step !== null });
    }
    const { id, key, epoch, parent, create, update } = this.#run.record.flush();
    const steps = this.#flush(this.steps);
    const calls = this.#calls ? this.#flush(this.#calls) : NONE;
    for (const map of this.#maps ?? NONE) this.paging.maps.push(map.flush());
    const outbound = this.#outbound;
    const paging = this.#paging;
    const cleanUp = this.#cleanUp;
    const stream = this.#stream;
    const failures = this.#failures;
    return {
      kind: 'change',
      id,
      key,
      epoch,
      parent,
      follows,
      create,
      update,
      steps,
      calls,
      outbound,
      paging,
      cleanUp,
      stream,
      failures,
    };
  }

  done(outcome: ChangeOutcome): void {
    const { record, host, tell } = this.#run;
    if (!outcome.applied) {
      tell({ type: 'lost', reason: lossOf(outcome.current, host.types) });
      this.#drop(outcome);
      return;
    }
    this.stage = 'over';
    record.stored(outcome.key);
    for (const [payload] of this.#payloads ?? NONE) payload.source = undefined;
    if (this.#asks) tell({ type: 'limits-answered', tickets: this.#asks, answers: outcome.answers });
    for (const acknowledgement of this.#acknowledgements ?? NONE) acknowledgement.settled(outcome);
    const maps = this.#paging?.maps ?? NONE;
    if (maps.some(({ sweep }) => sweep)) host.leftItems(record.row.id);
    this.isReprieved = outcome.isReprieved === true;
    // The run's end is its last event.
    if (this.isReprieved) this.events.pop();
    for (const event of this.events) host.announce(event);
    for (const [at, rows] of outcome.undone?.entries() ?? NONE) this.#onUndone?.[at]?.(rows);
    if (outcome.holdups) tell({ type: 'holdups-read', holdups: outcome.holdups });
    for (const [at, page] of outcome.pages?.entries() ?? NONE) {
      if (page) tell({ type: 'page-read', step: (maps[at] as MapChange).step, page });
    }
    if (this.#stream) host.streamed(record.row.id);
    // Before the effects, which may enter code that emits.
    this.#forgetChunks();
    for (const effect of this.effects) effect();
    this.#letGo();
  }

  failed(error: PawlError): void {
    this.#run.tell({ type: 'broke', error });
    this.stalled(error);
    this.#drop(DROPPED);
  }

  stalled(error: PawlError): void {
    for (const acknowledgement of this.#acknowledgements ?? NONE) acknowledgement.failed(error);
  }

  #flush<Row extends object>(changed: readonly Changed<Row | Copy>[]): Row[] {
    const rows: Row[] = [];
    for (const each of changed) {
      const row = each.flush();
      if ('columns' in row) this.paging.copies.push(row);
      else rows.push(row);
    }
    return rows;
  }

  #forgetChunks(): void {
    for (const { bytes } of this.#stream ?? NONE) this.#run.journal.unstoredChunkBytes -= bytes;
    this.#stream = undefined;
  }

  /** After the effects, so that the bodies that they enter find their payloads still in memory. */
  #letGo(): void {
    for (const [, hold] of this.#payloads ?? NONE) hold.release();
    this.#forgetChunks();
    this.#payloads = undefined;
    this.#paging = undefined;
    this.#outbound = undefined;
    this.followers = undefined;
    if (this.#run.isGone) this.#run.host.payloads.forget(this.#run.journal.key);
  }

  #drop(outcome: ChangeOutcome): void {
    this.stage = 'over';
    this.#letGo();
    for (const [dropped] of this.#drops ?? NONE) releaseAfterLeaving(this.#run, dropped);
    for (const acknowledgement of this.#acknowledgements ?? NONE) acknowledgement.settled(outcome);
  }
}
