import { type Env, systemEnv } from '../base/env.js';
import { invalid } from '../base/errors.js';
import { patiently } from '../commit/patience.js';
import { type Liveness, leaseOnly } from '../store/contract.js';
import type { Driver } from '../store/sql.js';
import { SqlStore } from '../store/sql-store.js';
import { connect, MEMORY, SqliteDriver } from '../store/sqlite/driver.js';
import { LockFileLiveness } from '../store/sqlite/liveness.js';
import { PawlRuntime } from './runtime.js';
import { type Settings, toSettings } from './settings.js';
import type { Runtime, RuntimeOptions } from './types.js';

export interface OpenDatabase {
  readonly driver: Driver;
  readonly liveness: Liveness;
}

/** Opens and migrates the database that the settings name. */
export async function openDatabase(
  { database, durability }: Pick<Settings, 'database' | 'durability'>,
  env: Env,
): Promise<OpenDatabase> {
  const scheme = /^([a-z][a-z\d+.-]+):\/\//i.exec(database)?.[1];
  if (scheme !== undefined) {
    throw invalid(`"database" is a ${scheme}:// URL. It must be a SQLite path or ':memory:'.`);
  }
  const connection = await patiently(env, () => connect(database, durability));
  return {
    driver: new SqliteDriver(connection, env),
    liveness: database === MEMORY ? leaseOnly : new LockFileLiveness(database),
  };
}

/** Opens and migrates the store, and starts working. */
export async function createRuntime(options: RuntimeOptions): Promise<Runtime> {
  const settings = toSettings(options);
  const env = systemEnv();
  const { driver, liveness } = await openDatabase(settings, env);
  const store = await patiently(env, () => SqlStore.open(driver, settings.app)).catch(async (error) => {
    await driver.close();
    throw error;
  });
  return PawlRuntime.boot(settings, { env, store, liveness });
}
