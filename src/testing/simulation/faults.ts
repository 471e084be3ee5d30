import { type Batch, type Receipt, StoreFailure } from '../../store/contract.js';
import type { Interference } from '../shared-store.js';
import type { VirtualHost, World } from '../world.js';
import { type FaultKind, FaultTrigger, type Plan } from './plan.js';
import { duration, type Trace } from './trace.js';

/** A lost hint is made up for by polling, this much later. */
const POLL_MS = 1000;
const SKEWS_MS = [40, 900, 5000, 90_000];
const JUMPS_MS = [2000, 3_600_000, 86_400_000];

/** What faults need from the history that they strike. */
export interface Stage {
  readonly world: World;
  readonly trace: Trace;
  /** A host that no fault touches, for the timers that end faults. */
  readonly director: VirtualHost;
  /** Undefined for a host that faults spare. */
  leaseOf(host: VirtualHost): number | undefined;
  workers(): VirtualHost[];
  replace(host: VirtualHost): void;
  /** Lets heartbeats and leases run for that long. */
  unsettle(ms: number): void;
  onClockFault(): void;
  /** Makes the commit, and has it checked. */
  checked(batch: Batch, commit: () => Promise<Receipt>): Promise<Receipt>;
}

const pick = <T>(from: readonly T[], variant: number): T => from[variant % from.length] as T;

/** Injects the faults that a plan asks for. Each moment between two actions of a worker is a chance for one. */
export class Faults implements Interference {
  readonly counts: Record<FaultKind, number> = { crash: 0, stall: 0, store: 0, clock: 0 };
  /** No fault begins in the calm phase. */
  isCalm = false;
  readonly #stage: Stage;
  readonly #triggers: Record<FaultKind, FaultTrigger>;
  readonly #unseenDeaths = new Set<VirtualHost>();
  /** Until when, on the world's timeline, the store is out of a host's reach. */
  readonly #outages = new Map<VirtualHost, number>();

  constructor(plan: Plan, stage: Stage) {
    this.#stage = stage;
    this.#triggers = {
      crash: new FaultTrigger(plan.crash),
      stall: new FaultTrigger(plan.stall),
      store: new FaultTrigger(plan.store),
      clock: new FaultTrigger(plan.clock),
    };
  }

  /** Resolves when the host may go on: later if it is frozen now, and never if it is killed. */
  chance(host: VirtualHost, moment: () => string): Promise<void> {
    this.#strike('clock', host, (variant) => this.#bendClock(host, variant));
    this.#strike('crash', host, (variant) => this.#crash(host, variant, moment()));
    this.#strike('stall', host, (variant) => this.#stall(host, variant, moment()));
    return host.turn();
  }

  async commit(host: VirtualHost, batch: Batch, commit: () => Promise<Receipt>): Promise<Receipt> {
    const { trace } = this.#stage;
    // Heartbeats are many and alike, and would use up the chances that other commits deserve.
    const isTelling = batch.operations.some(({ kind }) => kind !== 'beat') && this.#stage.leaseOf(host) !== undefined;
    this.#refuseInOutage(host);
    if (!isTelling) return this.#stage.checked(batch, commit);
    await this.chance(host, () => trace.moment(batch, 'before'));
    let losesReply = false;
    this.#strike('store', host, (variant) => {
      const form = pick(['committed but reported a failure', 'was busy', 'failed before the commit'], variant);
      trace.add(`the store ${form} for ${host.name}, ${trace.moment(batch, 'before')}`);
      losesReply = variant % 3 === 0;
      if (!losesReply) throw new StoreFailure(variant % 3 === 1 ? 'busy' : 'failing', 'a simulated fault');
    });
    const receipt = await this.#stage.checked(batch, commit);
    await this.chance(host, () => trace.moment(batch, 'after'));
    if (losesReply) throw new StoreFailure('busy', 'a simulated fault');
    return receipt;
  }

  beforeRead(host: VirtualHost): void {
    this.#refuseInOutage(host);
  }

  hint(host: VirtualHost, deliver: () => void): void {
    const isLost = this.#strike('store', host, () => {
      this.#stage.trace.add(`${host.name} missed a wake-up hint`);
      host.env.after(POLL_MS, deliver);
    });
    if (!isLost) host.env.defer(deliver);
  }

  isDeathSeen(host: VirtualHost): boolean {
    return !this.#unseenDeaths.has(host);
  }

  #strike(kind: FaultKind, host: VirtualHost, inject: (variant: number) => void): boolean {
    if (this.isCalm || host.state !== 'live' || this.#stage.leaseOf(host) === undefined) return false;
    const variant = this.#triggers[kind].pull();
    if (variant === undefined) return false;
    this.counts[kind]++;
    inject(variant);
    return true;
  }

  #refuseInOutage(host: VirtualHost): void {
    if (this.#stage.world.timeline.time < (this.#outages.get(host) ?? 0))
      throw new StoreFailure('busy', 'a simulated outage');
  }

  #crash(host: VirtualHost, variant: number, moment: string): void {
    const stage = this.#stage;
    stage.trace.add(`${host.name} crashed ${moment}`);
    host.state = 'dead';
    // As on Postgres, where only the lease tells of a death.
    if (variant % 4 === 3) this.#unseenDeaths.add(host);
    stage.unsettle((stage.leaseOf(host) as number) * (variant % 4 === 3 ? 2 : 0.25));
    stage.replace(host);
  }

  #stall(host: VirtualHost, variant: number, moment: string): void {
    const { world, trace, director } = this.#stage;
    const leaseMs = this.#stage.leaseOf(host) as number;
    const lengthMs = leaseMs * pick([1.5, 2, 1.15], variant);
    this.#stage.unsettle(lengthMs + leaseMs / 2);
    if (variant % 16 === 15) {
      trace.add(`${host.name} lost touch with the store for ${duration(lengthMs)} ${moment}`);
      this.#outages.set(host, world.timeline.time + lengthMs);
      return;
    }
    trace.add(`${host.name} froze ${moment}`);
    host.state = 'frozen';
    director.env.after(lengthMs, () => {
      trace.add(`${host.name} thawed, past its lease`);
      world.thaw(host);
    });
  }

  #bendClock(host: VirtualHost, variant: number): void {
    const stage = this.#stage;
    const isJump = variant % 2 === 1;
    const ms = pick(isJump ? JUMPS_MS : SKEWS_MS, variant >> 2) * (variant % 4 < 2 ? 1 : -1);
    const change = `${duration(ms)} ${ms > 0 ? 'ahead' : 'back'}`;
    stage.trace.add(isJump ? `every worker's clock jumped ${change}` : `${host.name}'s clock was set ${change}`);
    for (const each of isJump ? stage.workers() : [host]) each.clockOffsetMs += ms;
    stage.onClockFault();
    stage.unsettle((stage.leaseOf(host) as number) / 4);
  }
}
