import type { Encoded } from '../base/codec/format.js';
import { Fifo } from '../base/collections.js';
import type { Cancel } from '../base/env.js';
import type { Definition } from '../definition/definition.js';
import type { GraphNode } from '../definition/graph.js';
import { namesOf, type Ticket, TicketClient } from '../limits/ticket-client.js';
import { type CallRow, type LoadedRun, NO_ITEM, type RetryPlan, type RunRow, type StepRow } from '../store/rows.js';
import { type Alarm, Alarms } from './alarms.js';
import { Inbox } from './calls/inbox.js';
import { Holdups } from './clean-up/holdups.js';
import type { Unwinding } from './clean-up/unwinding.js';
import { type Draft, releaseAfterLeaving } from './draft.js';
import { Forecast } from './graph/failure.js';
import { Journal } from './journal.js';
import type { Place, Sender, Tell } from './messages.js';
import type { Host, Invocation } from './ports.js';
import { RunRecord } from './record.js';
import { Task } from './steps/task.js';

/** What a step or a checkpoint needs in order to execute. */
export interface Holdings {
  readonly ticket: Ticket | undefined;
  readonly hasSlot?: boolean;
  readonly isQuarantined?: boolean;
  /** The map against whose `concurrency` it counts. */
  readonly map?: Task | undefined;
}

/** Code that was told to stop and has not. It keeps what it held, so that nothing can overlap with it. */
export interface Straggler {
  readonly invocation: Invocation;
  readonly holdings: Holdings[];
}

/** A step whose first attempt the store writes with `draft`, if it grants `ticket` at once. */
export interface Entrant {
  readonly task: Task;
  readonly ticket: Ticket;
  readonly draft: Draft;
}

/** How far a retry has come in taking over the work of the run before it. */
export interface Adoption {
  /** Undefined if that run has been pruned. */
  readonly previous: LoadedRun['previous'];
  readonly rowsByStep: ReadonlyMap<string, readonly StepRow[]>;
  readonly callsByPlace: ReadonlyMap<string, readonly CallRow[]>;
  readonly plan: RetryPlan;
  /** The work that runs again from nothing, with new keys. */
  readonly renewed: ReadonlySet<string>;
  /** The index of the next node. */
  next: number;
}

/** The memory of one loaded run. The rules in the folders beside this file change it, one message at a time. */
export class RunState {
  readonly host: Host;
  readonly definition: Definition;
  /** For what happens later. A message that is sent during a decision waits for its end. */
  readonly tell: Tell;
  /** Takes the run out of the registry. */
  readonly unload: () => void;
  readonly journal: Journal = new Journal(this);
  readonly record: RunRecord;
  /** One for each node. */
  readonly tasks: readonly Task[];
  /** The time of the present decision. */
  now = 0;
  /** Ended, put down or evicted: it decides nothing more. */
  isGone = false;
  /** Nothing more that it has decided will be written. */
  isEvicted = false;

  /** Of its work: undos and `finally` do not count. */
  unendedNodes: number;
  /** Steps and items that are asking, ready or executing. */
  active = 0;
  executing = 0;
  readonly ready = new Fifo<Task>();
  /** Steps that have just asked for limits, and whose attempt could be stored with the grant. */
  askers: Entrant[] | undefined;
  /** Those that then got a worker slot, in the order of their drafts. */
  entrants: Entrant[] | undefined;
  /** A step's ticket that has only just joined a line. Its turn may come before the run is worth storing as waiting. */
  newInLine: Ticket | undefined;
  /** Nodes whose end their consumers have yet to hear of. */
  readonly unannounced = new Fifo<Task>();
  /** Maps whose items have moved in this decision. */
  touchedMaps: Fifo<Task> | undefined;
  /** Worker slots in hand. */
  spareSlots = 0;
  isAwaitingSlot = false;
  /** The claims of the whole run. */
  ticket: Ticket | undefined;
  stragglers: Map<number, Straggler> | undefined;
  /** The store knows of its stragglers here, and must hear when they stop. */
  areStragglersStored = false;
  /** When it was loaded, an earlier owner had some. */
  hadStragglers = false;
  /** How many reads of payloads, and pages of maps, it awaits from the store. */
  awaited = 0;
  /** Its output is being read. */
  isConcluding = false;
  adoption: Adoption | undefined;
  /** For `failFast`, once a task has ended without success. */
  forecast: Forecast | undefined;
  /** For the workflow's `timeout`. */
  deadlineAlarm: Alarm | undefined;
  /** Left out as long as it can have no child, nor code in another process. */
  holdups: Holdups | undefined;
  unwinding: Unwinding | undefined;
  /** While a cancel stops its work: what the run's children are cancelled with. */
  childError: Encoded | undefined;
  /** Value types that it needs, and this process lacks. */
  missingTypes: string[] | undefined;
  idleSince: number | undefined;
  cancelLinger: Cancel | undefined;

  // Made when first needed, so that a plain run pays for none of them.
  #tickets: TicketClient | undefined;
  #alarms: Alarms | undefined;
  #inbox: Inbox | undefined;
  #invocations = 0;
  #sources = 0;

  constructor(host: Host, definition: Definition, row: RunRow, tell: Tell, unload: () => void) {
    this.host = host;
    this.definition = definition;
    this.tell = tell;
    this.unload = unload;
    this.record = new RunRecord(row, this.journal, host.supervisor, this.onMachineError);
    this.tasks = definition.nodes.map((node) => new Task(this.journal, node));
    this.unendedNodes = definition.work.length;
  }

  readonly onMachineError = (error: unknown): void => this.tell({ type: 'broke', error });

  get row(): Readonly<RunRow> {
    return this.record.row;
  }

  /** It enters no more bodies, and is put down as soon as none executes. */
  get isLeaving(): boolean {
    return this.missingTypes !== undefined || this.host.isClosing();
  }

  get tickets(): TicketClient {
    this.#tickets ??= new TicketClient({
      ask: (ticket) => this.journal.draft.ask(ticket),
      take: (ticket, tied) => this.journal.draft.take(ticket, tied),
      // A run that is gone can write nothing under its fence, but what is tied to this process is still its own.
      drop: (ticket, wasHeld) => {
        if (!this.isGone) this.journal.draft.drop(ticket, wasHeld);
        else if (wasHeld) releaseAfterLeaving(this, ticket);
      },
    });
    return this.#tickets;
  }

  get alarms(): Alarms {
    this.#alarms ??= new Alarms(this.host, this.tell);
    return this.#alarms;
  }

  get inbox(): Inbox {
    this.#inbox ??= new Inbox();
    return this.#inbox;
  }

  /** What the idempotency keys of a node derive from. An undo's change with its step's, and a finally's with each retry. */
  seedOf(node: GraphNode): string {
    const { seed } = this.record.provenance;
    if (seed === undefined) return this.row.id;
    const salt = node.kind === 'finally' ? this.row.key : this.record.saltOf((node.undoes ?? node).name);
    return salt === undefined ? seed : `${seed} ${salt}`;
  }

  /** What the store knows of its children's clean-up, or of its code in other processes, may have changed. */
  doubtHoldups(): void {
    this.holdups ??= new Holdups();
    this.holdups.isStale = true;
  }

  taskOf(node: GraphNode): Task {
    return this.tasks[node.index] as Task;
  }

  taskAt({ step, item }: Place): Task | undefined {
    const task = this.taskOf(this.definition.nodesByName.get(step) as GraphNode);
    return item === NO_ITEM ? task : task.items?.loaded.get(item);
  }

  /** The task whose body sent a message, unless that body has been given up. */
  taskFrom(sender: Sender): Task | undefined {
    const task = this.taskAt(sender);
    return task?.body?.from.invocation === sender.invocation ? task : undefined;
  }

  *allTasks(): Iterable<Task> {
    for (const task of this.tasks) {
      yield task;
      if (task.items) yield* task.items.loaded.values();
    }
  }

  newSender({ step, item }: Place): Sender {
    return { step, item, invocation: ++this.#invocations };
  }

  /** A name for a source of chunks, which no other owner of the run can give. */
  newSource(): string {
    return `${this.row.epoch}.${++this.#sources}`;
  }

  tryTakeSlot(): boolean {
    if (this.spareSlots === 0) return this.host.pool.tryTake();
    this.spareSlots--;
    return true;
  }

  lackTypes(types: readonly string[]): void {
    this.missingTypes = [...(this.missingTypes ?? []), ...types];
  }

  touchMap(map: Task): void {
    if (map.isTouched) return;
    map.isTouched = true;
    this.touchedMaps ??= new Fifo();
    this.touchedMaps.push(map);
  }

  /** A task ended without success. */
  noteSetback(task: Task): void {
    if (this.forecast) this.forecast.note(task);
    else if (this.definition.failFast) this.forecast = new Forecast(this.definition, this.tasks);
  }

  /** The limits that this run and its ancestors hold from start to end. */
  heldNames(): string[] {
    return [...(this.record.provenance.held ?? []), ...namesOf(this.ticket)];
  }

  stopTimers(): void {
    this.cancelLinger?.();
    this.#alarms?.clearAll();
  }
}
