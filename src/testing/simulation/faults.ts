import { messageOf } from '../../base/errors.js';
import type { Batch, Receipt } from '../../store/contract.js';
import { StoreFailure } from '../../store/store-failure.js';
import type { Interference } from '../shared-store.js';
import type { VirtualHost } from '../world.js';
import { Fleet } from './fleet.js';
import { stepKey, Violation } from './ledger.js';
import { type FaultKind, FaultTrigger, type Plan } from './plan.js';
import type { Stage } from './stage.js';
import { duration } from './trace.js';

/** A lost hint is made up for by polling, this much later. */
const POLL_MS = 1000;
const SHIFTS_MS = {
  mild: { skews: [5, 40, 200], jumps: [100, 600] },
  harsh: { skews: [40, 900, 5000, 90_000], jumps: [2000, 3_600_000, 86_400_000] },
};
/** A mild shift of a clock takes at most this share of a run's time-out. */
const SHARE_OF_TIMEOUT = 1 / 32;
const STORE_FAULTS = ['committed but reported a failure', 'was busy', 'failed before the commit'] as const;

const pick = <T>(from: readonly T[], variant: number): T => from[variant % from.length] as T;

/** Injects the faults that a plan asks for. Each moment between two actions of a worker is a chance for one. */
export class Faults implements Interference {
  readonly counts: Record<FaultKind, number> = { crash: 0, stall: 0, store: 0, clock: 0 };
  readonly fleet: Fleet;
  /** No fault begins in the calm phase. */
  isCalm = false;
  /** How many are going on. */
  stalls = 0;
  readonly #stage: Stage;
  readonly #triggers: Record<FaultKind, FaultTrigger>;
  readonly #unseenDeaths = new Set<VirtualHost>();
  /** Hosts that cannot reach the store. */
  readonly #cutOff = new Set<VirtualHost>();
  /** Steps that have paused, and so stand for I/O. */
  readonly #withEffects = new Set<string>();

  constructor(plan: Plan, stage: Stage) {
    this.#stage = stage;
    this.fleet = new Fleet(stage, this);
    this.#triggers = {
      crash: new FaultTrigger(plan.crash),
      stall: new FaultTrigger(plan.stall),
      store: new FaultTrigger(plan.store),
      clock: new FaultTrigger(plan.clock),
    };
  }

  pause(host: VirtualHost, step: string | undefined): Promise<void> {
    // A harsh simulation hunts for bugs that may lie anywhere, so it spreads its faults evenly.
    if (step && !this.#stage.isHarsh) this.#withEffects.add(step);
    return this.#chance(host, () => (step ? `at a pause in ${step}` : 'at a pause'));
  }

  /** Resolves when the host may go on: later if it is frozen now, and never if it is killed. */
  #chance(host: VirtualHost, moment: () => string, followsEffect = false): Promise<void> {
    this.#strike('clock', host, (variant, leaseMs) => this.#bendClock(host, variant, leaseMs));
    this.#strike('crash', host, (variant, leaseMs) => this.#crash(host, variant, leaseMs, moment()), followsEffect);
    this.#strike('stall', host, (variant, leaseMs) => this.#stall(host, variant, leaseMs, moment()), followsEffect);
    return host.turn();
  }

  async commit(host: VirtualHost, batch: Batch, commit: () => Promise<Receipt>): Promise<Receipt> {
    const { trace, pacer } = this.#stage;
    pacer.retrying.delete(host);
    this.#stage.processOf.set(host, batch.process.id);
    if (this.#cutOff.has(host)) return this.#timeOut(host).finally(() => pacer.retrying.add(host));
    // Heartbeats are many and alike, and would use up the chances that other commits deserve.
    if (batch.operations.every(({ kind }) => kind === 'beat')) return this.#checked(batch, commit);
    pacer.noteProgress();
    if (this.fleet.leaseOf(host) === undefined) return this.#checked(batch, commit);
    await this.#chance(host, () => trace.moment(batch, 'before'), this.#storesEffect(batch));
    let fault: (typeof STORE_FAULTS)[number] | undefined;
    this.#strike('store', host, (variant) => {
      fault = pick(STORE_FAULTS, variant);
      trace.add(`the store ${fault} for ${host.name}, ${trace.moment(batch, 'before')}`);
    });
    if (fault === undefined || fault === 'committed but reported a failure') {
      const receipt = await this.#checked(batch, commit);
      await this.#chance(host, () => trace.moment(batch, 'after'));
      if (fault === undefined) return receipt;
    }
    pacer.retrying.add(host);
    throw new StoreFailure(fault === 'was busy' ? 'busy' : 'failing', 'a simulated fault');
  }

  beforeRead(host: VirtualHost): Promise<never> | undefined {
    if (this.fleet.leaseOf(host) === undefined) this.#stage.pacer.notePoll();
    return this.#cutOff.has(host) ? this.#timeOut(host) : undefined;
  }

  hint(host: VirtualHost, deliver: () => void): void {
    const isLost = this.#strike('store', host, () => {
      this.#stage.trace.add(`${host.name} missed a wake-up hint`);
      this.#stage.pacer.unsettle(POLL_MS);
      host.env.upkeep.after(POLL_MS, deliver);
    });
    if (!isLost) host.env.defer(deliver);
  }

  isDeathSeen(host: VirtualHost): boolean {
    return !this.#unseenDeaths.has(host);
  }

  #storesEffect({ operations }: Batch): boolean {
    return operations
      .flatMap((operation) => (operation.kind === 'change' ? [...operation.steps, ...operation.calls] : []))
      .some(({ step, item, status }) => status === 'succeeded' && this.#withEffects.has(`\`${stepKey(step, item)}\``));
  }

  async #checked(batch: Batch, commit: () => Promise<Receipt>): Promise<Receipt> {
    const stage = this.#stage;
    try {
      const receipt = await commit();
      const prunes = batch.operations.some(({ kind }) => kind === 'prune');
      const forces = batch.operations.some((operation) => operation.kind === 'cancel' && operation.force);
      const by = { process: batch.process.id, now: batch.clock?.() ?? batch.now, prunes, forces };
      stage.verify((checkers) => checkers.commit(stage.bench.observer.take(), by));
      return receipt;
    } catch (error) {
      // Injected faults never get this far, so the database itself has refused what the runtime wrote.
      stage.fail(new Violation(`The store refused a commit: ${messageOf(error)}`, { cause: error }));
      throw error;
    }
  }

  #strike(
    kind: FaultKind,
    host: VirtualHost,
    inject: (variant: number, leaseMs: number) => void,
    followsEffect = false,
  ): boolean {
    const leaseMs = this.fleet.leaseOf(host);
    if (this.isCalm || host.state !== 'live' || leaseMs === undefined) return false;
    const variant = this.#triggers[kind].pull(followsEffect);
    if (variant === undefined) return false;
    this.counts[kind]++;
    inject(variant, leaseMs);
    return true;
  }

  async #timeOut(host: VirtualHost): Promise<never> {
    const waitMs = (this.fleet.leaseOf(host) ?? 0) / 4;
    this.#stage.pacer.unsettle(waitMs);
    await new Promise<void>((resolve) => host.env.upkeep.after(waitMs, resolve));
    throw new StoreFailure('busy', 'a simulated outage');
  }

  /** A fault may strike the worker that was timing a silent death, and its successor must time it afresh. */
  #recoveryMs(leaseMs: number): number {
    return leaseMs * (this.#unseenDeaths.size > 0 ? 1.5 : 0.25);
  }

  #crash(host: VirtualHost, variant: number, leaseMs: number, moment: string): void {
    const { trace, pacer, isHarsh } = this.#stage;
    if (isHarsh && variant % 3 === 2) {
      const graceMs = pick([0, 10_000], variant);
      trace.add(`${host.name} began to shut down, with ${duration(graceMs)} of grace, ${moment}`);
      host.onDeath.add(() => pacer.unsettle(this.#recoveryMs(leaseMs)));
      this.fleet.shutDown(host, graceMs).catch(this.#stage.fail);
      return;
    }
    trace.add(`${host.name} crashed ${moment}`);
    // As on Postgres, where only the lease tells of a death.
    if (variant % 4 === 3) this.#unseenDeaths.add(host);
    pacer.unsettle(this.#recoveryMs(leaseMs));
    this.fleet.replace(host);
    host.kill();
  }

  #stall(host: VirtualHost, variant: number, leaseMs: number, moment: string): void {
    const { world, trace, director, pacer } = this.#stage;
    const lengthMs = Math.ceil(leaseMs * pick([1.5, 1.75, 1.25], variant));
    const isOutage = variant % 8 === 7;
    trace.add(`${host.name} ${isOutage ? 'lost touch with the store' : 'froze'} ${moment}`);
    if (isOutage) this.#cutOff.add(host);
    else host.state = 'frozen';
    this.stalls++;
    pacer.unsettle(lengthMs + this.#recoveryMs(leaseMs));
    director.env.upkeep.after(lengthMs, () => {
      this.stalls--;
      if (host.state === 'dead') return;
      trace.add(`${host.name} ${isOutage ? 'reached the store again' : 'thawed'}, past its lease`);
      this.#cutOff.delete(host);
      if (!isOutage) world.thaw(host);
    });
  }

  #bendClock(host: VirtualHost, variant: number, leaseMs: number): void {
    const { trace, checkers, pacer, isHarsh } = this.#stage;
    const isJump = variant % 2 === 1;
    const size = pick(SHIFTS_MS[isHarsh ? 'harsh' : 'mild'][isJump ? 'jumps' : 'skews'], variant >> 2);
    const most = isHarsh ? Infinity : Math.ceil(pacer.runTimeoutMs * SHARE_OF_TIMEOUT);
    const ms = Math.min(size, most) * (variant % 4 < 2 ? 1 : -1);
    const change = `${duration(ms)} ${ms > 0 ? 'ahead' : 'back'}`;
    trace.add(isJump ? `every worker's clock jumped ${change}` : `${host.name}'s clock was set ${change}`);
    if (isJump) this.fleet.jumpClocks(ms);
    else host.clockOffsetMs += ms;
    checkers.areRatesComparable = false;
    pacer.unsettle(leaseMs / 4);
  }
}
