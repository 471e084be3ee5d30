import { type FanIn, type FanInSnapshot, snapshotOf } from '../../machines/fan-in.js';
import type { Encoded } from '../base/codec/format.js';
import { Fifo } from '../base/collections.js';
import type { StepStatus } from '../base/status.js';
import type { GraphNode } from '../definition/graph.js';
import { detailOf, NO_ITEM, type StepDetail, type StepRow } from '../store/rows.js';
import type { Alarm } from './alarms.js';
import type { CallLog } from './call-log.js';
import type { Body, Release } from './ports.js';
import type { Ticket } from './tickets.js';

/**
 * Where a task is on its way to a body, in memory only:
 * `blocked` on its needs, `queued` behind its map's concurrency, `asking` for limits, `limited` by them, `ready` for a
 * slot, `executing`, in `back-off`, `suspended` in durable calls, or `ended`.
 */
export type Phase =
  'blocked' | 'queued' | 'asking' | 'limited' | 'ready' | 'executing' | 'back-off' | 'suspended' | 'ended';

/** A map's items. */
export class Spread {
  readonly items: Task[] = [];
  readonly queue = new Fifo<Task>();
  unended = 0;
  /** Items that are executing or about to. */
  active = 0;
  /** Items that count against `concurrency`. */
  placed = 0;
  /** The one frozen copy that the items share. */
  shared: { readonly input: unknown; readonly needs: unknown } | undefined;
  /** The items' results, joined once for all who read them. */
  output: Encoded | undefined;
}

/** One node of a run, or one item of a map: its row, and what it holds. */
export class Task {
  readonly node: GraphNode;
  readonly step: string;
  readonly item: number;
  /** For an item: its map. */
  readonly map: Task | undefined;

  status: StepStatus = 'pending';
  attempts = 0;
  startedAt: number | null = null;
  endedAt: number | null = null;
  input: Encoded | null = null;
  output: Encoded | null = null;
  error: Encoded | null = null;
  /** Created when first needed. */
  detail: StepDetail | undefined;

  phase: Phase = 'blocked';
  isDirty = false;
  isStored = false;
  /** Its consumers have been told of its end. */
  isAnnounced = false;
  /** `when` has already said yes. */
  isCleared = false;
  isPlaced = false;
  /** Consumers that may still read its output. */
  readers: number;
  fanIn: FanIn | undefined;
  spread: Spread | undefined;
  log: CallLog | undefined;
  body: Body | undefined;
  slot: Release | undefined;
  leaveQuarantine: Release | undefined;
  ticket: Ticket | undefined;
  alarm: Alarm | undefined;

  constructor(node: GraphNode, map?: Task, item = NO_ITEM) {
    this.node = node;
    this.step = node.name;
    this.map = map;
    this.item = item;
    this.readers = node.consumers.length;
  }

  get label(): string {
    return this.map ? `item ${this.item} of ${this.node.label}` : this.node.label;
  }

  get fanInSnapshot(): FanInSnapshot | undefined {
    return this.fanIn ? snapshotOf(this.fanIn) : this.detail?.fanIn;
  }

  note(detail: StepDetail): void {
    this.detail = Object.assign(this.detail ?? {}, detail);
  }

  restore(row: StepRow): void {
    this.status = row.status;
    this.attempts = row.attempts;
    this.startedAt = row.startedAt;
    this.endedAt = row.endedAt;
    this.input = row.input;
    this.output = row.output;
    this.error = row.error;
    this.detail = row.detail === null ? undefined : detailOf(row);
  }

  toRow(): StepRow {
    // A join's snapshot is needed until the node has begun.
    if (this.fanIn || this.detail?.fanIn) {
      if (this.status === 'pending') this.note({ fanIn: this.fanInSnapshot });
      else if (this.detail) this.detail.fanIn = undefined;
    }
    const detail = this.detail === undefined ? '{}' : JSON.stringify(this.detail);
    return {
      run: 0,
      step: this.step,
      item: this.item,
      status: this.status,
      attempts: this.attempts,
      startedAt: this.startedAt,
      endedAt: this.endedAt,
      detail: detail === '{}' ? null : detail,
      error: this.error,
      output: this.output,
      input: this.isStored ? null : this.input,
    };
  }
}
