import { statSync } from 'node:fs';
import { systemEnv } from '../base/env.js';
import { PawlError, quote } from '../base/errors.js';
import type { Engine } from '../runtime/engine.js';
import { bootOn } from '../runtime/open.js';
import { PawlRuntime } from '../runtime/runtime.js';
import type { Runtime } from '../runtime/types.js';
import { allApps } from '../store/admin/apps.js';
import { openSqlite } from '../store/admin/sqlite.js';
import { NO_APP } from '../store/sql.js';
import type { Pulse } from './protocol.js';
import { failureOfStore } from './pulse.js';
import type { Dashboard } from './routes.js';

const engineOf = (runtime: Runtime): Engine => PawlRuntime.engineOf(runtime) as Engine;

/** A deleted file's inode number is soon given to another. Undefined where there is no file. */
function identify(path: string): { id: string; size: number } | undefined {
  try {
    const { ino, birthtimeMs, size } = statSync(path);
    return { id: `${ino} ${birthtimeMs}`, size };
  } catch {
    return undefined;
  }
}

const filesOf = (path: string) => ({ database: identify(path), wal: identify(`${path}-wal`) });

/** Creates and migrates nothing, and only serves the dashboard: it declares and prunes nothing either. */
async function openAgain({ settings }: Engine): Promise<Runtime> {
  const env = systemEnv();
  const { driver, liveness } = openSqlite(settings.database, quote(settings.database), env);
  try {
    const apps = await driver.transact(NO_APP, 'read', allApps());
    if (!apps.some(({ name }) => name === settings.app)) throw new PawlError('NOT_FOUND', 'It lacks the app.');
  } catch (error) {
    await driver.close();
    throw error;
  }
  return bootOn({ driver, liveness }, { ...settings, limits: [], observers: [], retentionMs: undefined }, env);
}

/**
 * A runtime stops for good when its SQLite file is replaced. One that is no worker has nothing to lose,
 * so for the dashboard this opens the new file in its place, once a request has been told of the cause.
 */
export class Reopener {
  readonly #given: Runtime;
  readonly #dashboardOf: (runtime: Runtime) => Dashboard;
  readonly #isAlone: boolean;
  #runtime: Runtime;
  #dashboard: Dashboard;
  #files: ReturnType<typeof filesOf>;
  #reopenedAt: number | undefined;
  #reopening: Promise<void> | undefined;

  /** `isAlone` if no app in this process may have a connection of its own to the file. */
  constructor(runtime: Runtime, dashboardOf: (runtime: Runtime) => Dashboard, isAlone: boolean) {
    this.#isAlone = isAlone;
    this.#dashboard = dashboardOf(runtime);
    this.#dashboardOf = dashboardOf;
    this.#given = runtime;
    this.#runtime = runtime;
    this.#files = filesOf(this.#path);
  }

  readonly dashboard: Dashboard = async (request) => {
    const response = await this.#dashboard(request);
    if (response.status === 503 && this.#files.database) {
      // While there is nothing fit to open, the page goes on showing the first cause.
      this.#reopening ??= this.#reopen()
        .catch(() => {})
        .finally(() => {
          this.#reopening = undefined;
        });
    }
    const reopenedAt = this.#reopenedAt;
    if (!(reopenedAt && response.ok && new URL(request.url).pathname.endsWith('/api/pulse'))) return response;
    return Response.json({ ...((await response.json()) as Pulse), reopenedAt } satisfies Pulse, {
      headers: response.headers,
    });
  };

  async close(): Promise<void> {
    await this.#reopening;
    if (this.#runtime !== this.#given) await this.#runtime.close();
  }

  get #path(): string {
    return engineOf(this.#given).settings.database;
  }

  get #isSafeToOpen(): boolean {
    const { database, wal } = filesOf(this.#path);
    // Connections to one file in one process share the WAL's index, so the app's would hand on a stale one.
    if (database?.id === this.#files.database?.id) return this.#isAlone;
    // SQLite would lay the old file's WAL over the new one.
    return wal?.id !== this.#files.wal?.id || !wal?.size;
  }

  async #reopen(): Promise<void> {
    const stale = this.#runtime;
    const engine = engineOf(stale);
    if (engine.settings.worker || engineOf(this.#given).state !== 'open' || !this.#isSafeToOpen) return;
    engineOf(this.#given).dependents.add(this);
    if (!((await failureOfStore(engine)) instanceof PawlError)) return;
    this.#runtime = await openAgain(engine);
    this.#dashboard = this.#dashboardOf(this.#runtime);
    this.#files = filesOf(this.#path);
    this.#reopenedAt = engine.env.now();
    if (stale !== this.#given) await stale.close();
  }
}
