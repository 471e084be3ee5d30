import { LRUCache } from 'lru-cache';
import type { Cancel } from '../base/env.js';
import type { Committer, Write } from '../commit/committer.js';
import type { Operation, OutcomeOf } from '../store/contract.js';
import { type LoadedRun, READY } from '../store/rows.js';
import type { QueueState } from '../store/tables.js';

const MAX_RUNS_PER_CLAIM = 500;
/** With this many loaded runs of its own priority in line for a slot, the backlog stays on disk. */
const MAX_EQUALS_IN_LINE = 100;
/** With this many more in line than there are slots, it does so at any priority: each new run might outrank the last. */
const MAX_RUNS_IN_LINE = 1000;
const PRIORITIES_REMEMBERED = 1000;
/** The priority of an empty backlog. */
const NONE = Number.NEGATIVE_INFINITY;

export interface ClaimerPorts {
  readonly committer: Committer;
  readonly pool: {
    readonly size: number;
    readonly free: number;
    readonly firstPriority: number | undefined;
    inLine(priority?: number): number;
    nextArrival(): number;
    release(): void;
  };
  readonly queues: ReadonlySet<string>;
  alarm(at: number, fire: () => void): Cancel;
  load(run: LoadedRun, hasSlot: boolean): void;
}

/** What is known of the ready runs in the store. */
interface Knowledge {
  /** The highest among them. */
  priority: number;
  /** Some have woken, and only a claim can tell their priority. */
  hasWoken: boolean;
}

/**
 * Takes runs from the store, as many as it has slots for. The pool offers it each slot that is freed, so the backlog
 * stands in line like one loaded run, with the priority of its first.
 */
export class Claimer implements Write<'claim'> {
  readonly #ports: ClaimerPorts;
  readonly #lastTurns = new LRUCache<number, number>({ max: PRIORITIES_REMEMBERED });
  /** Since the last claim was sealed. */
  #known: Knowledge = { priority: NONE, hasWoken: false };
  /** What the claim in flight was sealed for, and the slots that are held for it. */
  #inFlight: (Knowledge & { slots: number }) | undefined;
  #isQueued = false;
  #hasSeenStore = false;
  /** The last claim left ready runs behind. */
  #isBehind = false;
  #isReleasing = false;
  #isStopped = false;
  #highestMet = NONE;
  /** Its place in line among loaded runs of its own priority. */
  #arrival: number | undefined;
  /** It holds a slot that it got in its turn. */
  #hasTurn = false;
  /** Slots that it holds for runs which outrank the line. */
  #urgentSlots = 0;
  #timer: { at: number; cancel: Cancel } | undefined;

  constructor(ports: ClaimerPorts) {
    this.#ports = ports;
  }

  /** Whether a new run may skip the store's queue without passing anyone. */
  get hasRoomNow(): boolean {
    const isEmpty = this.#hasSeenStore && this.#known.priority === NONE && !this.#known.hasWoken;
    return isEmpty && !this.#inFlight && !this.#isStopped && this.#ports.pool.free > 0;
  }

  /**
   * A child is as old as its family, so it need not wait for a claim to fetch equals that have just arrived. Once a claim
   * has left some behind, only the store can tell whose turn it is.
   */
  hasRoomForChild(priority: number): boolean {
    const isKeepingUp = this.#hasSeenStore && !this.#isBehind && !this.#isStopped;
    return isKeepingUp && this.#urgency <= priority && this.#ports.pool.free > 0;
  }

  /** How its queues stood at boot, when it takes nothing yet. If none has a run to pass, the first start need not wait. */
  glance(queues: readonly QueueState[], now: number): void {
    const mine = queues.filter(({ queue }) => this.#ports.queues.has(queue));
    this.#hasSeenStore = mine.every(({ priority, wakeAt }) => priority === null && (wakeAt ?? Infinity) > now);
  }

  /** How this worker's queues stood at a poll. */
  survey(queues: readonly QueueState[]): void {
    this.#hasSeenStore = true;
    for (const { priority, wakeAt } of queues) {
      this.expectReady(priority);
      this.expect(wakeAt);
    }
  }

  /** A run of that priority has passed through this worker, and may wake later. */
  meet(priority: number): void {
    this.#highestMet = Math.max(this.#highestMet, priority);
  }

  /** A run of that priority is ready. */
  expectReady(priority: number | null): void {
    if (priority === null || this.#isStopped) return;
    this.meet(priority);
    this.#known.priority = Math.max(this.#known.priority, priority);
    this.#arrival ??= this.#ports.pool.nextArrival();
    this.#enqueue();
  }

  /** A run without an owner, of any priority, needs one at that time. */
  expect(wakeAt: number | null): void {
    if (wakeAt === null || this.#isStopped) return;
    if (wakeAt === READY) this.#onWoken();
    else if (!this.#timer || wakeAt < this.#timer.at) {
      this.#timer?.cancel();
      this.#timer = { at: wakeAt, cancel: this.#ports.alarm(wakeAt, () => this.#onTimer()) };
    }
  }

  stop(): void {
    this.#isStopped = true;
    this.#timer?.cancel();
    this.#releaseAll();
  }

  waitsAt(priority: number): boolean {
    return !this.#hasTurn && this.#known.priority === priority;
  }

  takesBefore(first: { priority: number; arrival: number } | undefined): boolean {
    if (this.#isStopped) return false;
    if (first && this.takesFrom(first.priority)) return true;
    if (!this.#isItsTurn(first)) return false;
    this.#hasTurn = true;
    this.#arrival = undefined;
    this.#enqueue();
    return true;
  }

  takesFrom(priority: number): boolean {
    if (this.#urgency <= priority || this.#isStopped || this.#isFull) return false;
    this.#urgentSlots++;
    if (!this.#inFlight) this.#enqueue();
    return true;
  }

  seal(): Operation<'claim'> | undefined {
    this.#isQueued = false;
    if (this.#isStopped) return undefined;
    const { pool, queues } = this.#ports;
    const above = pool.firstPriority;
    const all = Math.min(pool.free + Number(this.#hasTurn) + this.#urgentSlots, MAX_RUNS_PER_CLAIM);
    if (all === 0 && !this.#known.hasWoken) return undefined;
    const room = above === undefined ? all : Number(this.#hasTurn);
    const urgent = above === undefined ? undefined : { room: all - room, above };
    this.#inFlight = { ...this.#known, slots: this.#dropSlots() };
    this.#known = { priority: NONE, hasWoken: false };
    return { kind: 'claim', queues, room, urgent, lastTurns: this.#lastTurns };
  }

  done({ runs, lastTurns, priorityLeft, wakeAt }: OutcomeOf<'claim'>): void {
    const slots = this.#inFlight?.slots ?? 0;
    this.#inFlight = undefined;
    // A closing process hands these back with all the rest.
    if (this.#isStopped) return;
    this.#hasSeenStore = true;
    this.#isBehind = priorityLeft !== null;
    for (const [priority, fairness] of lastTurns) this.#lastTurns.set(priority, fairness);
    runs.forEach((loaded, at) => {
      this.meet(loaded.run.priority);
      this.#ports.load(loaded, at < slots);
    });
    if (priorityLeft === null && this.#known.priority === NONE) this.#arrival = undefined;
    this.expectReady(priorityLeft);
    this.expect(wakeAt);
    const spare = Math.max(slots - runs.length, 0) + this.#urgentSlots;
    this.#urgentSlots = 0;
    this.#releaseSlots(spare);
  }

  /** The next poll tells of the backlog again. */
  failed(): void {
    this.#known = { priority: NONE, hasWoken: false };
    this.#hasSeenStore = false;
    this.#releaseAll();
  }

  /** Until a claim has told, a woken run is taken to be as urgent as any that this worker has met. */
  get #urgency(): number {
    const hasWoken = !this.#isReleasing && (this.#known.hasWoken || this.#inFlight?.hasWoken);
    return hasWoken ? this.#highestMet : Math.max(this.#known.priority, this.#inFlight?.priority ?? NONE);
  }

  get #isFull(): boolean {
    const { pool } = this.#ports;
    return pool.inLine() >= pool.size + MAX_RUNS_IN_LINE;
  }

  /** The backlog takes turns with loaded runs of its priority, so a long map cannot shut it out. */
  #isItsTurn(first: { priority: number; arrival: number } | undefined): boolean {
    const { priority } = this.#known;
    if (this.#hasTurn || priority === NONE) return false;
    if (!first) return true;
    if (priority !== first.priority || first.arrival < (this.#arrival ?? first.arrival + 1)) return false;
    return this.#ports.pool.inLine(priority) < MAX_EQUALS_IN_LINE && !this.#isFull;
  }

  /** Gives the number that it held. */
  #dropSlots(): number {
    const count = Number(this.#hasTurn) + this.#urgentSlots;
    this.#hasTurn = false;
    this.#urgentSlots = 0;
    return count;
  }

  /** These are not taken again for a mere guess, or a stream of wake-ups could keep them from the line for ever. */
  #releaseSlots(count: number): void {
    this.#isReleasing = true;
    for (let left = count; left > 0; left--) this.#ports.pool.release();
    this.#isReleasing = false;
  }

  #releaseAll(): void {
    const count = this.#dropSlots() + (this.#inFlight?.slots ?? 0);
    this.#inFlight = undefined;
    this.#releaseSlots(count);
  }

  #enqueue(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#ports.committer.submit<'claim'>(this);
  }

  #onWoken(): void {
    this.#known.hasWoken = true;
    this.#enqueue();
  }

  #onTimer(): void {
    this.#timer = undefined;
    this.#onWoken();
  }
}
