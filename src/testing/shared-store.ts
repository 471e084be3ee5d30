import { BOUNDS, type Bounds } from '../base/bounds.js';
import { closed } from '../base/errors.js';
import type { Engine } from '../runtime/engine.js';
import { halt } from '../runtime/halt.js';
import { PawlRuntime } from '../runtime/runtime.js';
import type { Settings } from '../runtime/settings.js';
import type { Command } from '../store/commands.js';
import type { Batch, QueryName, Receipt, Store } from '../store/contract.js';
import type { Driver } from '../store/sql.js';
import { SqlStore } from '../store/sql-store.js';
import type { Connection } from '../store/sqlite/connection.js';
import type { Liveness } from '../store/vitals.js';
import type { BodyOf } from './mocks.js';
import type { VirtualHost } from './world.js';

/** Where a simulation steps in between a process and the store. */
export interface Interference {
  commit(host: VirtualHost, batch: Batch, commit: () => Promise<Receipt>): Promise<Receipt>;
  /** Gives a promise only if the read is to fail. */
  beforeRead(host: VirtualHost): Promise<never> | undefined;
  hint(host: VirtualHost, deliver: () => void): void;
  /** Whether the kernel tells of this host's death, as it does on SQLite. */
  isDeathSeen(host: VirtualHost): boolean;
}

export const NO_INTERFERENCE: Interference = {
  commit: (_, __, commit) => commit(),
  beforeRead: () => undefined,
  hint: (host, deliver) => host.env.defer(deliver),
  isDeathSeen: () => true,
};

interface Listener {
  readonly host: VirtualHost;
  readonly app: string;
  readonly hint: () => void;
  isDue: boolean;
}

/** Runs `work` as a transaction of the app's own, which a throw rolls back. */
export type AppTransaction = (work: (execute: (sql: string) => unknown) => void) => void;

/** The real SQLite store, shared by the processes of a virtual world. Each call takes its turn in that world. */
export class SharedStore {
  /** The kinds of read that have been made. */
  readonly reads = new Set<QueryName>();
  readonly #connection: Connection;
  readonly #driver: Driver;
  readonly #interference: Interference;
  readonly #bounds: Bounds;
  readonly #listeners = new Set<Listener>();
  readonly #hosts = new Map<number, VirtualHost>();
  #isOpenToApps: boolean;

  constructor(connection: Connection, interference = NO_INTERFERENCE, bounds = BOUNDS) {
    this.#bounds = bounds;
    this.#connection = connection;
    this.#isOpenToApps = !connection.database.memory;
    this.#interference = interference;
    this.#driver = {
      transact: async (app, access, work) => connection.transact(app, access, work),
      watch: () => () => {},
      close: async () => {},
    };
  }

  /** The real runtime, as a process on `host`. */
  async boot(host: VirtualHost, settings: Settings, bodyOf?: BodyOf): Promise<PawlRuntime> {
    const bounds = this.#bounds;
    const real = await SqlStore.open(this.#driver, settings.app, bounds);
    const store = this.#attach(host, settings.app, real);
    const { database } = this.#connection;
    const statementOf = this.#isOpenToApps ? (command: Command) => real.statementOf(command, undefined) : undefined;
    const platform = {
      env: host.env,
      store,
      liveness: this.#liveness(host),
      tickMs: Infinity,
      bodyOf,
      bounds,
      statementOf,
    };
    const runtime = await PawlRuntime.boot(settings, platform);
    const engine = PawlRuntime.engineOf(runtime) as Engine;
    if (!database.memory)
      database.onStale((error) => queueMicrotask(() => host.state === 'dead' || halt(engine, error)));
    return runtime;
  }

  /** Lets the runtimes that boot from now on use `within`, on Pawl's own connection. */
  openTo(host: VirtualHost, app: string): AppTransaction {
    const { database } = this.#connection;
    this.#isOpenToApps = true;
    return (work) => {
      database.transaction(work)((sql) => database.prepare(sql).run());
      this.#hintOthers(host, app);
    };
  }

  #liveness(host: VirtualHost): Liveness {
    return {
      show: (process) => {
        this.#hosts.set(process, host);
        // Its heartbeats stand still while virtual time passes, so only a sign shows that it lives.
        return 'virtual';
      },
      isDead: ({ id }) => {
        const other = this.#hosts.get(id);
        return other === undefined || (other.state === 'dead' && this.#interference.isDeathSeen(other));
      },
      forget: () => {},
      close: () => {},
    };
  }

  #attach(host: VirtualHost, app: string, store: Store): Store {
    let isClosed = false;
    return {
      commit: async (batch) => {
        await host.turn();
        return this.#interference.commit(host, batch, async () => {
          const receipt = await store.commit(batch);
          if (batch.operations.some(({ kind }) => kind !== 'beat')) this.#hintOthers(host, app);
          return receipt;
        });
      },
      read: async (name, argument) => {
        await host.turn();
        if (isClosed) throw closed();
        this.reads.add(name);
        const result = await (this.#interference.beforeRead(host) ?? store.read(name, argument));
        // Others may commit before the answer arrives.
        await host.turn();
        return result;
      },
      watch: (hint) => {
        const listener = { host, app, hint, isDue: false };
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
      close: async () => {
        isClosed = true;
      },
    };
  }

  #hintOthers(source: VirtualHost, app: string): void {
    for (const listener of this.#listeners) {
      if (listener.host === source || listener.app !== app || listener.isDue || listener.host.state === 'dead')
        continue;
      listener.isDue = true;
      this.#interference.hint(listener.host, () => {
        listener.isDue = false;
        listener.hint();
      });
    }
  }
}
