import { type Arrival, type FanIn, type FanInState, restoreFanIn, snapshotOf } from '../../../machines/fan-in.js';
import { type EndSignal, type StepSignal, type StepState, statusOf, stepTable } from '../../../machines/step.js';
import type { Encoded } from '../../base/codec/format.js';
import { isFinal, type StepStatus } from '../../base/status.js';
import { type GraphNode, labelOf } from '../../definition/graph.js';
import type { Ticket } from '../../limits/ticket-client.js';
import type { Copy } from '../../store/contract.js';
import { detailOf, NO_ITEM, type StepDetail, type StepRow, type StretchEnd } from '../../store/rows.js';
import type { Value } from '../../store/values.js';
import type { Alarm } from '../alarms.js';
import type { CallLog } from '../calls/log.js';
import { type Journal, rowOrCopy, toColumn } from '../journal.js';
import type { MapItems, Standing } from '../maps/items.js';
import type { CallSite } from '../messages.js';
import type { Body } from '../ports.js';

const ONLY_SUSPENDED = JSON.stringify({ suspended: true } satisfies StepDetail);

/** How a task ended, beyond its status. */
export interface TaskResult {
  readonly output?: Value | null;
  readonly error?: Encoded | null;
  /** For `upstream-failed`: the step that failed. */
  readonly origin?: string;
}

export interface FreshStretch {
  readonly source: string;
  /** The call that ended it. */
  readonly call: Pick<CallSite, 'name' | 'turn'>;
  readonly endBefore: StretchEnd | undefined;
}

/** One node of a run, or one item of a map. Each method that changes its row also marks that for the next commit. */
export class Task {
  readonly node: GraphNode;
  readonly step: string;
  readonly item: number;
  /** For an item: its map. */
  readonly map: Task | undefined;

  /** Its consumers have been told of its end. */
  isAnnounced = false;
  /** `when` has already said yes. */
  isWanted = false;
  /** Consumers that may still read its output. */
  readers: number;
  items: MapItems<Task> | undefined;
  /** For a map: it is among the run's `touchedMaps`, or is being reviewed. */
  isTouched = false;
  /** For an item: how its map counts it. */
  countedAs: Standing = 'pending';
  log: CallLog | undefined;
  /** The stretches that its body has ended since it last waited. */
  freshStretches: FreshStretch[] | undefined;

  // What it holds. `giveBack` takes each away when the task leaves the states that hold it.
  body: Body | undefined;
  ticket: Ticket | undefined;
  alarm: Alarm | undefined;
  hasSlot = false;
  isQuarantined = false;
  /** It counts against its map's `concurrency`. */
  isPlaced = false;

  readonly #journal: Journal;
  #state: StepState = 'blocked';
  #attempts = 0;
  /** Follows from those two, and is read far more often than they change. */
  #status: StepStatus = 'pending';
  #startedAt: number | null = null;
  #endedAt: number | null = null;
  #input: Value | null = null;
  #output: Value | null = null;
  #error: Encoded | null = null;
  /** Most steps need none. */
  #detail: StepDetail | undefined;
  #fanIn: FanIn | undefined;
  #isChanged = false;
  #isStored = false;

  constructor(journal: Journal, node: GraphNode, map?: Task, item = NO_ITEM) {
    this.#journal = journal;
    this.node = node;
    this.step = node.name;
    this.map = map;
    this.item = item;
    this.readers = node.consumers.length;
  }

  get state(): StepState {
    return this.#state;
  }

  get status(): StepStatus {
    return this.#status;
  }

  get hasEnded(): boolean {
    return isFinal(this.#status);
  }

  get attempts(): number {
    return this.#attempts;
  }

  get endedAt(): number | null {
    return this.#endedAt;
  }

  get input(): Value | null {
    return this.#input;
  }

  get output(): Value | null {
    return this.#output;
  }

  get error(): Encoded | null {
    return this.#error;
  }

  get detail(): Readonly<StepDetail> | undefined {
    return this.#detail;
  }

  get label(): string {
    return labelOf(this.node, this.item);
  }

  /** A map's own row, which has no body. */
  get isMap(): boolean {
    return this.node.hasItems && !this.map;
  }

  /** Whether its needs have let it through, for a node that has a fan-in. */
  get isFanInOpen(): boolean {
    return (this.#fanIn?.getSnapshot().value ?? this.#detail?.fanIn?.[0]) === 'open';
  }

  /** The only way to another state. True if that changed its status. */
  send(signal: StepSignal): boolean {
    const from = this.#state;
    const status = this.#status;
    const to = stepTable[from][signal];
    if (!to) throw new Error(`${this.label} is ${from}, and cannot ${signal}`);
    this.#state = to;
    this.#status = statusOf(to, this.#attempts);
    const isNewStatus = this.status !== status;
    if (isNewStatus || from === 'suspended') this.#mark();
    return isNewStatus;
  }

  /** Entering a body again after a wait or a crash is the same attempt. */
  beginAttempt(now: number): void {
    this.#startedAt ??= now;
    if (this.#attempts > 0 && this.#detail?.retryAt === undefined) return;
    this.#status = statusOf(this.#state, ++this.#attempts);
    if (this.#detail) this.note({ retryAt: undefined, spentMs: undefined, lastError: undefined });
    this.#mark();
  }

  /** The store has written its first attempt with the grant of its limits, so this changes no row. */
  followStoredAttempt(startedAt: number): void {
    this.#attempts = 1;
    this.#startedAt = startedAt;
    this.#isStored = true;
    this.#state = stepTable[this.#state].ENTER ?? this.#state;
    this.#status = statusOf(this.#state, 1);
  }

  /** For a race, which has no attempts. */
  beginAt(now: number): void {
    this.#startedAt = now;
    this.#mark();
  }

  end(signal: EndSignal, { output = null, error = null, origin }: TaskResult, now: number): void {
    this.send(signal);
    this.#endedAt = now;
    this.#output = output && this.#journal.own(output, 'output', this);
    this.#error = error;
    this.#fanIn = undefined;
    if (!this.#detail && origin === undefined) return;
    const { progress, hadBegun, hasKept } = this.#detail ?? {};
    this.#detail = { origin, progress, hadBegun, hasKept };
  }

  note(detail: StepDetail): void {
    this.#detail = Object.assign(this.#detail ?? {}, detail);
    this.#mark();
  }

  /** Tells its fan-in actor how a need has ended. */
  arrive(arrival: Arrival, onError: (error: unknown) => void): FanInState {
    const { needs, required } = this.node;
    this.#fanIn ??= restoreFanIn({ expected: needs.length, required }, this.#detail?.fanIn, onError);
    this.#fanIn.send({ type: arrival });
    this.#mark();
    return this.#fanIn.getSnapshot().value;
  }

  /** For a map, whose row tells of its items. */
  store(): void {
    this.#mark();
  }

  storeInput(input: Value | null): void {
    this.#input = input && this.#journal.own(input, 'item', this);
    this.#mark();
  }

  /** Takes over an ended row of the run that this one retries. */
  adopt(row: StepRow): void {
    this.#read(row);
    this.#output &&= this.#journal.own(this.#output, 'output', this);
    this.storeInput(this.#input);
  }

  restore(row: StepRow): void {
    this.#read(row);
    this.#isStored = true;
  }

  /** An output that no one can read any more leaves memory, once it is on its way to the store. */
  forgetOutput(): void {
    if (this.#isChanged) return;
    this.#output = null;
    this.items = undefined;
  }

  flush(): StepRow | Copy {
    const input = this.#isStored ? null : this.#input;
    this.#isChanged = false;
    this.#isStored = true;
    const row: StepRow = {
      run: 0,
      step: this.step,
      item: this.item,
      status: this.status,
      attempts: this.#attempts,
      startedAt: this.#startedAt,
      endedAt: this.#endedAt,
      detail: this.#storedDetail(),
      error: this.#error,
      output: null,
      input: null,
    };
    const output = this.#output;
    if ((input === null || typeof input === 'string') && (output === null || typeof output === 'string')) {
      row.input = input;
      row.output = output;
      return row;
    }
    const columns: Record<string, Value> = {};
    row.input = toColumn(input, 'input', columns);
    row.output = toColumn(output, 'output', columns);
    return rowOrCopy(row, columns);
  }

  #mark(): void {
    if (!this.#isChanged) this.#journal.draft.steps.push(this);
    this.#isChanged = true;
  }

  #storedDetail(): string | null {
    const isSuspended = this.#state === 'suspended' && !this.isMap;
    // A join's snapshot is needed until the node has begun.
    const fanIn = this.status !== 'pending' ? undefined : this.#fanIn ? snapshotOf(this.#fanIn) : this.#detail?.fanIn;
    const window = this.items?.describeWindow();
    if (!this.#detail && !fanIn && !window) return isSuspended ? ONLY_SUSPENDED : null;
    const json = JSON.stringify({ ...this.#detail, suspended: isSuspended || undefined, fanIn, window });
    return json === '{}' ? null : json;
  }

  #read(row: StepRow): void {
    this.#attempts = row.attempts;
    this.#startedAt = row.startedAt;
    this.#endedAt = row.endedAt;
    this.#input = this.#journal.stored(row.input, 'item', row);
    this.#output = this.#journal.stored(row.output, 'output', row);
    this.#error = row.error;
    this.#detail = row.detail === null ? undefined : detailOf(row);
    const waiting = this.isMap || this.#detail?.suspended ? 'suspended' : 'back-off';
    const unended = row.status === 'running' ? 'executing' : row.status === 'waiting' ? waiting : 'blocked';
    this.#state = isFinal(row.status) ? (row.status as StepState) : unended;
    this.#status = statusOf(this.#state, row.attempts);
  }
}
