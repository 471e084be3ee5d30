import type { Clock } from '../../base/env.js';
import type { Access } from '../sql.js';

/** How long a time-out stays raised or lifted after it has struck. */
const RAISED_MS = 600_000;
const MAX_SILENCE_MS = 600_000;

/** An expression that sets a parameter for one transaction. */
export const setLocal = (name: string, value: string | number): string => `set_config('${name}', '${value}', true)`;

/** These set aside the server's and the role's limits. The second is new in Postgres 17. */
const LIFTS = [
  setLocal('statement_timeout', 0),
  `CASE WHEN current_setting('transaction_timeout', true) IS NOT NULL THEN ${setLocal('transaction_timeout', 0)} END`,
];

export const LIFT_LIMITS = `SET LOCAL statement_timeout = 0; SELECT ${LIFTS[1]};`;

/** Overrides a `query_timeout` in the URL. `pg` takes 0 for "not given". */
export const NO_QUERY_TIMEOUT = { query_timeout: 2 ** 31 - 1 };

/** How long a transaction may take. Each time-out gives way when it strikes, so work that is only slow gets through. */
export class Timeouts {
  readonly #clock: Clock;
  readonly #isLinux: boolean;
  readonly #scans: boolean;
  readonly #silenceMs: number;
  readonly #leastPatienceMs: number;
  #raised = { patienceMs: 0, until: 0 };
  #liftedUntil = 0;
  /** How many transactions were cut short. Each doubles the silence that the next is allowed. */
  readonly #cuts = { reads: 0, writes: 0 };

  constructor(clock: Clock, { leaseMs, isLinux, scans }: { leaseMs: number; isLinux: boolean; scans: boolean }) {
    this.#clock = clock;
    this.#isLinux = isLinux;
    this.#scans = scans;
    // A frozen host must let go of the app's lock well before those who wait for it lose their leases.
    this.#silenceMs = Math.round(Math.min(Math.max(leaseMs / 6, 250), 5000));
    this.#leastPatienceMs = scans ? Infinity : Math.max(2 * this.#silenceMs, 2000);
  }

  /** How long an answer is awaited. */
  get patienceMs(): number {
    return this.#clock.elapsed() < this.#raised.until ? this.#raised.patienceMs : this.#leastPatienceMs;
  }

  /** Whether the limits that others have set are put aside. */
  get isLifted(): boolean {
    return this.#scans || this.#clock.elapsed() < this.#liftedUntil;
  }

  /** Set for each transaction and not for the session, which a pooler may share. */
  settingsFor(access: Access): string[] {
    const { isLifted } = this;
    const cuts = isLifted ? this.#cuts[access === 'read' ? 'reads' : 'writes'] : 0;
    const silenceMs = Math.min(this.#silenceMs * 2 ** cuts, MAX_SILENCE_MS);
    return [
      ...(isLifted ? LIFTS : []),
      setLocal('idle_in_transaction_session_timeout', silenceMs),
      setLocal('lock_timeout', this.#silenceMs),
      ...(this.#isLinux ? [setLocal('tcp_user_timeout', Math.max(silenceMs, 2000))] : []),
    ];
  }

  raisePatience(fromMs: number): void {
    this.#raised = { patienceMs: fromMs * 2, until: this.#clock.elapsed() + RAISED_MS };
  }

  cutShort(access: Access): void {
    if (!this.isLifted) this.#cuts.reads = 0;
    this.#cuts[access === 'read' ? 'reads' : 'writes']++;
    this.#liftedUntil = this.#clock.elapsed() + RAISED_MS;
  }

  /** A write holds the app's lock, so only the one that needed a longer silence has it. */
  wrote(): void {
    this.#cuts.writes = 0;
  }
}
