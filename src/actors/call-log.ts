import type { Encoded } from '../base/codec/format.js';
import type { CallKind, CallRow, CallStatus } from '../store/rows.js';
import type { Alarm } from './alarms.js';
import type { CheckpointRequest, CheckpointStint } from './ports.js';
import type { Task } from './task.js';
import type { Ticket } from './tickets.js';

/** One durable call: its row, and what it holds. */
export class Call {
  readonly task: Task;
  readonly seq: number;
  readonly name: string;
  readonly turn: number;
  kind: CallKind;
  status: CallStatus = 'void';
  failures = 0;
  wakeAt: number | null = null;
  position: number | null = null;
  passed = 0;
  child: string | null = null;
  value: Encoded | null = null;

  isDirty = false;
  /** Set once the present entry of the body has made this checkpoint. */
  request: CheckpointRequest | undefined;
  stint: CheckpointStint | undefined;
  ticket: Ticket | undefined;
  alarm: Alarm | undefined;

  constructor(task: Task, seq: number, name: string, turn: number, kind: CallKind) {
    this.task = task;
    this.seq = seq;
    this.name = name;
    this.turn = turn;
    this.kind = kind;
  }

  get wentWrong(): boolean {
    return this.status === 'failed' || this.status === 'expired';
  }

  toRow(): CallRow {
    const { seq, name, turn, kind, status, failures, wakeAt, position, passed, child, value } = this;
    const { step, item } = this.task;
    return { run: 0, step, item, seq, name, turn, kind, status, failures, wakeAt, position, passed, child, value };
  }
}

/** The durable calls of one step or item. */
export class CallLog {
  /** In the order in which the body is given them. */
  finished: Call[] = [];
  readonly open = new Set<Call>();
  readonly openCheckpoints = new Set<Call>();
  nextPosition = 0;
  /** The limits that the step holds whenever it executes. */
  stepHolds: readonly string[] = [];
  readonly #task: Task;
  readonly #byName = new Map<string, Call[]>();
  readonly #bySeq = new Map<number, Call>();
  #nextSeq = 0;

  constructor(task: Task, rows: readonly CallRow[] = []) {
    this.#task = task;
    for (const { run, step, item, ...row } of rows) {
      const call = Object.assign(this.#add(row.seq, row.name, row.turn, row.kind), row);
      if (call.status === 'open') this.markOpen(call);
      else if (call.position !== null) this.finished.push(call);
    }
    this.finished.sort((a, b) => (a.position as number) - (b.position as number));
    this.nextPosition = Math.max((this.finished.at(-1)?.position ?? -1) + 1, task.detail?.keptBelow ?? 0);
  }

  get size(): number {
    return this.#bySeq.size;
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

  create(name: string, turn: number, kind: CallKind): Call {
    return this.#add(this.#nextSeq, name, turn, kind);
  }

  markOpen(call: Call): void {
    call.status = 'open';
    this.open.add(call);
    if (call.kind === 'checkpoint') this.openCheckpoints.add(call);
  }

  markClosed(call: Call, status: Exclude<CallStatus, 'open'>, value: Encoded | null): void {
    this.open.delete(call);
    this.openCheckpoints.delete(call);
    call.status = status;
    call.value = value;
    call.wakeAt = null;
    call.request = undefined;
    call.position = status === 'void' ? null : this.nextPosition++;
    if (status === 'void') call.failures = 0;
    else this.finished.push(call);
  }

  #add(seq: number, name: string, turn: number, kind: CallKind): Call {
    const call = new Call(this.#task, seq, name, turn, kind);
    const turns = this.#byName.get(name) ?? [];
    turns[turn] = call;
    this.#byName.set(name, turns);
    this.#bySeq.set(seq, call);
    this.#nextSeq = Math.max(this.#nextSeq, seq + 1);
    return call;
  }
}
