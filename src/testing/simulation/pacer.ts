import type { Settings } from '../../runtime/settings.js';
import type { VirtualHost, World } from '../world.js';

/** For each job that is ready, this many polls with no progress mean that the pollers wait for time to pass. */
const POLLS_PER_READY_JOB = 100;

/**
 * Decides how time passes. Heartbeats and leases run on the world's upkeep timeline, and only while a fault needs them.
 * Unless the simulation is harsh, the workflows' own timeline stands still meanwhile, so a fault uses up no time-out.
 */
export class Pacer {
  /** The shortest `timeout` of any whole run. */
  runTimeoutMs = Infinity;
  longestLeaseMs = 0;
  /** Hosts that will try a commit again after a back-off. Their leases must not run out for want of that moment. */
  readonly retrying = new Set<VirtualHost>();
  readonly #world: World;
  readonly #isHarsh: boolean;
  readonly #sleepers = new Set<{ host: VirtualHost }>();
  #hasTimeouts = false;
  /** Upkeep moves a heartbeat at a time. The ticks between would only slow every history down. */
  #strideMs = Infinity;
  #unsettledUntil = 0;
  #polls = 0;
  #nudges = 0;

  constructor(world: World, isHarsh: boolean) {
    this.#world = world;
    this.#isHarsh = isHarsh;
  }

  noteSettings({ catalog, leaseMs }: Settings): void {
    this.longestLeaseMs = Math.max(this.longestLeaseMs, leaseMs);
    this.#strideMs = Math.min(this.#strideMs, Math.ceil(leaseMs / 4));
    for (const { timeoutMs = Infinity, nodes } of catalog.all) {
      this.runTimeoutMs = Math.min(this.runTimeoutMs, timeoutMs);
      this.#hasTimeouts ||= timeoutMs < Infinity || nodes.some((node) => node.timeoutMs !== undefined);
    }
  }

  /** Lets heartbeats and leases run for that long. */
  unsettle(ms: number): void {
    this.#unsettledUntil = Math.max(this.#unsettledUntil, this.#world.upkeep.time + ms);
  }

  /** Where no time-out is at stake, a body sleeps on during a stall, so that it can end before the zombie wakes. */
  async sleep(host: VirtualHost, ms: number, isBody: boolean): Promise<void> {
    const sleeper = { host };
    if (isBody) this.#sleepers.add(sleeper);
    await new Promise<void>((resolve) => host.env.after(ms, resolve));
    this.#sleepers.delete(sleeper);
  }

  /** A loop that polls never leaves the world idle, so time is nudged on under it, in growing steps. */
  notePoll(): void {
    if (++this.#polls < POLLS_PER_READY_JOB * (this.#world.readyJobs + 1)) return;
    this.#polls = 0;
    this.pass(2 ** this.#nudges);
    if (this.#unsettledUntil <= this.#world.upkeep.time) this.#nudges++;
  }

  noteProgress(): void {
    this.#polls = 0;
    this.#nudges = 0;
  }

  /** Passes time to the next timer. False if there is none. */
  pass(atMostMs = Infinity): boolean {
    const { timeline, upkeep } = this.#world;
    const unsettledMs = this.#unsettledUntil - upkeep.time;
    const isSettled = unsettledMs <= 0;
    const movesWorkflows = isSettled || this.#movesWithUpkeep();
    const ms = Math.min(
      movesWorkflows ? timeline.untilNextMs : Infinity,
      isSettled ? Infinity : Math.min(this.#untilStrideMs(), unsettledMs),
    );
    if (ms === Infinity) return false;
    if (movesWorkflows) timeline.pass(isSettled ? Math.min(ms, atMostMs) : ms);
    if (!isSettled) upkeep.pass(ms);
    return true;
  }

  #untilStrideMs(): number {
    return this.#strideMs - (this.#world.upkeep.time % this.#strideMs);
  }

  #movesWithUpkeep(): boolean {
    if (this.#isHarsh || [...this.retrying].some((host) => host.state === 'live')) return true;
    return !this.#hasTimeouts && [...this.#sleepers].some(({ host }) => host.state === 'live');
  }
}
