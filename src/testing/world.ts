import { setImmediate } from 'node:timers';
import { Fifo, Heap } from '../base/collections.js';
import type { Cancel, Clock, Env } from '../base/env.js';

// Kept from load time, so that a test runner's fake timers cannot stop the world.
const realImmediate = setImmediate;

/** Resolves once every pending promise reaction has run. */
export function drainReactions(): Promise<void> {
  return new Promise((resolve) => void realImmediate(resolve));
}

const DRAINS_PER_TURN = 32;

/** Gives a `drainReactions` for one loop. Node runs all reactions between two immediates, so many share a turn of its event loop. */
export function rapidDrain(): () => Promise<void> {
  let waiting: (() => void) | undefined;
  let queued = 0;
  const wake = (): void => {
    queued--;
    waiting?.();
  };
  const wait = (resolve: () => void): void => {
    waiting = resolve;
    if (queued === 0) for (; queued < DRAINS_PER_TURN; queued++) realImmediate(wake);
  };
  return () => new Promise(wait);
}

/** How many of the oldest jobs compete to go next. */
const WINDOW = 8;

interface Job {
  readonly host: VirtualHost;
  /** Undefined once cancelled. */
  run: (() => void) | undefined;
}

interface Timer extends Job {
  readonly at: number;
  readonly seq: number;
}

/** Sets the job of a frozen host aside. */
function isRunnable(job: Job): boolean {
  if (job.run && job.host.state === 'frozen') job.host.held.push(job);
  return job.run !== undefined && job.host.state === 'live';
}

/** Numbers in [0, 1) from a seed (the mulberry32 mix). */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const a = Math.imul(state ^ (state >>> 15), state | 1);
    const b = a ^ (a + Math.imul(a ^ (a >>> 7), a | 61));
    return ((b ^ (b >>> 14)) >>> 0) / 2 ** 32;
  };
}

class Timeline {
  time = 0;
  readonly #timers = new Heap<Timer>((a, b) => a.at - b.at || a.seq - b.seq);
  readonly #enqueue: (job: Job) => void;
  #seq = 0;

  constructor(enqueue: (job: Job) => void) {
    this.#enqueue = enqueue;
  }

  clockFor(host: VirtualHost): Clock {
    const after = (delayMs: number, run: () => void): Cancel => {
      const timer: Timer = { host, run, at: this.time + Math.ceil(delayMs), seq: this.#seq++ };
      if (delayMs > 0) this.#timers.push(timer);
      else this.#enqueue(timer);
      return () => {
        timer.run = undefined;
      };
    };
    return { elapsed: () => this.time, after };
  }

  /** Infinity when no timer is set. */
  get untilNextMs(): number {
    for (let timer = this.#timers.peek(); timer; timer = this.#timers.peek()) {
      if (timer.run && timer.host.state !== 'dead') return timer.at - this.time;
      this.#timers.pop();
    }
    return Infinity;
  }

  pass(ms: number): void {
    this.time += ms;
    while (this.untilNextMs <= 0) this.#enqueue(this.#timers.pop() as Timer);
  }
}

/** One process in a virtual world. */
export class VirtualHost {
  readonly name: string;
  readonly env: Env;
  state: 'live' | 'frozen' | 'dead' = 'live';
  /** How far its wall clock is from the world's. */
  clockOffsetMs = 0;
  /** Jobs that fell due while it was frozen. */
  readonly held: Job[] = [];
  /** What others must clean up if it dies. */
  readonly onDeath = new Set<() => void>();

  constructor(world: World, name: string) {
    this.name = name;
    this.env = {
      ...world.timeline.clockFor(this),
      upkeep: world.upkeep.clockFor(this),
      now: () => world.now + this.clockOffsetMs,
      random: world.random,
      uuid: () => world.nextUuid(),
      defer: (run) => world.enqueue({ host: this, run }),
      keepAlive: () => () => {},
    };
  }

  kill(): void {
    this.state = 'dead';
    for (const cleanUp of this.onDeath) cleanUp();
  }

  /** Resolves when it is this host's turn again, and never if it dies first. */
  turn(): Promise<void> {
    return new Promise((resolve) => this.env.defer(resolve));
  }
}

/** Virtual time, and the one queue of all that is ready to happen. It moves only when it is driven. */
export class World {
  readonly timeline: Timeline = new Timeline((job) => this.enqueue(job));
  /** Heartbeats and leases. It is moved only while there is trouble for them to find. */
  readonly upkeep: Timeline = new Timeline((job) => this.enqueue(job));
  readonly random: () => number;
  /** Picks which of `count` jobs goes next; 0 is the oldest. */
  choose: (count: number) => number = () => 0;
  /** How many other jobs the chosen one lets go first. Races that need one side to be slow come from this. */
  lag: () => number = () => 0;
  /** Runs a job on behalf of its host. */
  enter: (host: VirtualHost, run: () => void) => void = (_, run) => run();
  onWork: () => void = () => {};
  readonly #epoch: number;
  readonly #queue = new Fifo<Job>();
  readonly #window: Job[] = [];
  readonly #lagging = new Heap<{ job: Job; turn: number }>((a, b) => a.turn - b.turn);
  #turns = 0;
  #uuids = 0;

  constructor(epoch: number, seed: number) {
    this.#epoch = epoch;
    this.random = seededRandom(seed);
  }

  get now(): number {
    return this.#epoch + this.timeline.time;
  }

  get readyJobs(): number {
    return this.#queue.size + this.#window.length + this.#lagging.size;
  }

  spawn(name: string): VirtualHost {
    return new VirtualHost(this, name);
  }

  nextUuid(): string {
    const noise = Math.floor(this.random() * 2 ** 48).toString(16);
    return `${(++this.#uuids).toString(16).padStart(8, '0')}-0000-7000-8000-${noise.padStart(12, '0')}`;
  }

  enqueue(job: Job): void {
    this.#queue.push(job);
    this.onWork();
  }

  thaw(host: VirtualHost): void {
    if (host.state !== 'frozen') return;
    host.state = 'live';
    for (const job of host.held.splice(0)) this.enqueue(job);
  }

  /** False when nothing can happen without time passing. */
  runOne(): boolean {
    for (let job = this.#next(); job; job = this.#next()) {
      if (!isRunnable(job)) continue;
      this.#turns++;
      this.enter(job.host, job.run as () => void);
      return true;
    }
    return false;
  }

  #next(): Job | undefined {
    const window = this.#window;
    while ((this.#lagging.peek()?.turn ?? Infinity) > this.#turns) {
      while (window.length < WINDOW && this.#queue.size > 0) window.push(this.#queue.shift() as Job);
      const [job] = window.splice(window.length > 1 ? this.choose(window.length) : 0, 1);
      if (!job) break;
      const lag = this.lag();
      if (lag === 0) return job;
      this.#lagging.push({ job, turn: this.#turns + lag });
    }
    return this.#lagging.pop()?.job;
  }
}
