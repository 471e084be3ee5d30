import type { Ticket } from '../../limits/ticket-client.js';
import { VOID_CALL } from '../../rules/cancel.js';
import type { Copy } from '../../store/contract.js';
import type { CallKind, CallRow, UnreadMessage } from '../../store/rows.js';
import type { Value } from '../../store/values.js';
import type { Alarm } from '../alarms.js';
import { type Journal, rowOrCopy, toColumn } from '../journal.js';
import type { CheckpointRequest, Place } from '../messages.js';
import type { CallHistory, CheckpointInvocation } from '../ports.js';

export type FinishedStatus = 'received' | 'succeeded' | 'failed' | 'expired';

type CallColumns = Omit<CallRow, 'value'> & { value: Value | null };

/** One durable call. Its row changes only through `change`, which marks it for the next commit. */
export class Call {
  /** Set once the present entry of the body has made this checkpoint. */
  request: CheckpointRequest | undefined;
  invocation: CheckpointInvocation | undefined;
  ticket: Ticket | undefined;
  alarm: Alarm | undefined;
  /** A restored wait that is to finish in order with the others of its step, with the end of its child if that has come. */
  held: { childEnd?: UnreadMessage } | undefined;
  /** Of a receive that has taken a message with no schema since the run was loaded: the deadline that it had. */
  unchecked: Pick<CallRow, 'wakeAt'> | undefined;

  readonly #journal: Journal;
  readonly #row: CallColumns;
  #isChanged = false;

  constructor(journal: Journal, row: CallColumns) {
    this.#journal = journal;
    this.#row = row;
  }

  get row(): Readonly<CallColumns> {
    return this.#row;
  }

  get child(): string | null {
    return this.#row.child;
  }

  get wentWrong(): boolean {
    return this.#row.status === 'failed' || this.#row.status === 'expired';
  }

  /** Such a receive may still be given a message that was sent in time. */
  isOverdueReceive(now: number): boolean {
    const { kind, wakeAt } = this.#row;
    return kind === 'receive' && wakeAt !== null && wakeAt <= now;
  }

  change(columns: Partial<CallColumns>): void {
    Object.assign(this.#row, columns);
    if (!this.#isChanged) this.#journal.draft.addCall(this);
    this.#isChanged = true;
  }

  /** An open checkpoint that has nothing to remember is as good as none, so it is not written for this alone. */
  openAsCheckpoint(): void {
    this.#row.kind = 'checkpoint';
    this.#row.status = 'open';
    this.#row.child = null;
  }

  /** Makes a call of the run before this retry one of its own. */
  adopt(): void {
    const { value } = this.#row;
    this.change({ value: value && this.#journal.own(value, 'call', this.#row), streamSource: null });
  }

  flush(): CallRow | Copy {
    this.#isChanged = false;
    const { value } = this.#row;
    if (value === null || typeof value === 'string') return { ...this.#row } as CallRow;
    const columns: Record<string, Value> = {};
    return rowOrCopy({ ...this.#row, value: toColumn(value, 'value', columns) }, columns);
  }
}

/** The durable calls of one step or item. */
export class CallLog {
  /** In the order in which the body is given them. */
  finished: Call[] = [];
  readonly open = new Set<Call>();
  readonly openCheckpoints = new Set<Call>();
  /** The limits that the step holds whenever it executes. */
  stepHolds: readonly string[] = [];
  /** The receive whose message is to be parsed before any more of the held waits finish. */
  heldBehind: Call | undefined;
  #nextPosition: number;
  #nextSeq = 0;
  readonly #journal: Journal;
  readonly #place: Place;
  readonly #byName = new Map<string, Call[]>();
  readonly #bySeq = new Map<number, Call>();

  constructor(journal: Journal, { step, item }: Place, rows: readonly CallRow[] = [], keptBelow = 0) {
    this.#journal = journal;
    this.#place = { step, item };
    for (const row of rows) {
      const call = this.#add({ ...row, value: journal.stored(row.value, 'call', row) });
      if (row.status === 'open') this.#noteOpen(call);
      else if (row.position !== null) this.finished.push(call);
    }
    this.finished.sort((a, b) => (a.row.position as number) - (b.row.position as number));
    this.#nextPosition = Math.max((this.finished.at(-1)?.row.position ?? -1) + 1, keptBelow);
  }

  get size(): number {
    return this.#bySeq.size;
  }

  get nextPosition(): number {
    return this.#nextPosition;
  }

  all(): Iterable<Call> {
    return this.#bySeq.values();
  }

  find(name: string, turn: number): Call | undefined {
    return this.#byName.get(name)?.[turn];
  }

  bySeq(seq: number): Call | undefined {
    return this.#bySeq.get(seq);
  }

  history(keptBelow: number): CallHistory {
    return { outcomes: this.finished.map(({ row }) => row), keptBelow, open: Array.from(this.open, ({ row }) => row) };
  }

  create(name: string, turn: number, kind: CallKind): Call {
    const { step, item } = this.#place;
    return this.#add({
      run: 0,
      step,
      item,
      seq: this.#nextSeq,
      name,
      turn,
      kind,
      passed: 0,
      child: null,
      lastStatus: null,
      terms: null,
      streamSource: null,
      status: 'void',
      failures: 0,
      wakeAt: null,
      position: null,
      value: null,
    });
  }

  /** A child that is made again keeps the id of the last, whose finished work the new one takes over. */
  markOpen(call: Call, kind: CallKind): void {
    if (kind === 'checkpoint') call.openAsCheckpoint();
    else call.change({ kind, status: 'open', child: kind === 'child' ? call.child : null });
    this.#noteOpen(call);
  }

  /** Gives the outcome its place in the order. */
  markFinished(call: Call, status: FinishedStatus, outcome: Value | null): void {
    this.#noteClosed(call);
    const value = outcome && this.#journal.own(outcome, 'call', call.row);
    // A message that its schema refuses leaves the receive with its deadline.
    const wakeAt = status === 'received' ? call.row.wakeAt : null;
    call.change({ status, value, wakeAt, position: this.#nextPosition++ });
    this.finished.push(call);
  }

  /** A received message has been parsed. It keeps its place in the order. */
  markParsed(call: Call, parsed: Value): void {
    call.change({ status: 'succeeded', value: this.#journal.own(parsed, 'call', call.row), wakeAt: null });
  }

  markRefused(call: Call): void {
    this.finished.splice(this.finished.lastIndexOf(call), 1);
    call.change({ status: 'open', value: null, position: null });
    this.#noteOpen(call);
  }

  markVoid(call: Call): void {
    this.#noteClosed(call);
    call.change(VOID_CALL);
  }

  #noteOpen(call: Call): void {
    this.open.add(call);
    if (call.row.kind === 'checkpoint') this.openCheckpoints.add(call);
  }

  #noteClosed(call: Call): void {
    this.open.delete(call);
    this.openCheckpoints.delete(call);
    call.request = undefined;
  }

  #add(row: CallColumns): Call {
    const call = new Call(this.#journal, row);
    // An empty list would take room for 17 at its first call.
    const turns = this.#byName.get(row.name) ?? new Array<Call>(1);
    turns[row.turn] = call;
    this.#byName.set(row.name, turns);
    this.#bySeq.set(row.seq, call);
    this.#nextSeq = Math.max(this.#nextSeq, row.seq + 1);
    return call;
  }
}
