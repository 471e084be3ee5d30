import type { Duration } from '../../base/duration.js';
import type { Workflow } from '../../definition/types.js';
import type { Runtime, RuntimeOptions } from '../../runtime/types.js';
import type { Mocks } from '../mocks.js';
import type { FaultKind } from './plan.js';

export interface SimStartOptions<W extends Workflow = Workflow>
  extends Partial<Omit<RuntimeOptions, 'workflows' | 'database'>> {
  workflows?: readonly W[];
  /** Default 2. */
  workers?: number;
  /** True makes the client execute runs too, as one more worker that faults spare. Default false. */
  worker?: boolean;
  mocks?: NoInfer<Mocks<W>>;
}

/** One simulated history, as its scenario sees it. */
export interface Sim {
  /** Boots workers, and gives a client of theirs that faults spare. Several calls share one store. */
  start<const W extends Workflow = Workflow>(options?: SimStartOptions<W>): Promise<Runtime>;
  /** Marks a point where other work, or a fault, may come between. */
  pause(): Promise<void>;
  /** Passes virtual time. */
  sleep(duration: Duration): Promise<void>;
  /** The true virtual time, in epoch milliseconds. Clock faults do not bend it. */
  now(): number;
  /** A number in [0, 1) that follows from the history's seed. */
  random(): number;
}

export type Scenario = (sim: Sim) => unknown;

export interface SimulateOptions {
  /** How many histories. Default 100. */
  runs?: number;
  /** Default: a random one. */
  seed?: number | undefined;
  /** Every kind is on unless it is set to false. */
  faults?: boolean | Partial<Record<FaultKind, boolean>>;
  /**
   * True lets faults cost time, so that they can make time-outs expire: a stall lasts as long as it would, clocks jump
   * by up to a day, and workers are also shut down. Default false.
   */
  harsh?: boolean;
}

export interface SimulationReport {
  runs: number;
  /** How many of each kind were injected. */
  faults: Record<FaultKind, number>;
}
