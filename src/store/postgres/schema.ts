import type pg from 'pg';
import { digest } from '../../base/digest.js';
import { PawlError } from '../../base/errors.js';
import { migrationFrom, READ_VERSION, type SchemaDialect } from '../migrations.js';
import { NO_APP } from '../sql.js';
import type { Server } from './server.js';

const DIALECT: SchemaDialect = {
  int: 'bigint',
  // Byte order, as in SQLite, and no index that an upgrade of the system's locales could corrupt.
  text: 'text COLLATE "C"',
  table: '',
  smallTable: '',
  prelude: `CREATE SEQUENCE pawl_counter;
    CREATE FUNCTION pawl_refuse() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE check_violation USING MESSAGE = ''a final status never changes''; END'`,
  differs: (a, b) => `${a} IS DISTINCT FROM ${b}`,
  guard: (table, condition) => `CREATE TRIGGER ${table}_is_final BEFORE UPDATE ON ${table}
    FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION pawl_refuse()`,
};

const CANNOT_CONNECT_YET = '57P03';

// A query, and not `to_regclass`, whose cache may not have heard of a migration that was waited for.
const SURVEY = `
  SELECT (
      SELECT n.nspname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relname = 'pawl_migration' AND n.nspname = ANY (current_schemas(false))
      ORDER BY array_position(current_schemas(false), n.nspname) LIMIT 1
    ) AS installed,
    current_schema() AS schema, current_setting('server_encoding') AS encoding,
    current_setting('synchronous_commit') = 'off' AS "skipsSync", version() LIKE '%linux%' AS "isLinux"`;

/** What was found in a database on opening it. */
export interface Site {
  /** The Postgres schema that holds Pawl's tables. */
  readonly schema: string;
  /** Of Pawl's tables; 0 where there are none. */
  readonly version: number;
  /** The server's own default is not to sync commits. */
  readonly skipsSync: boolean;
  readonly isLinux: boolean;
}

/** Advisory locks and channels belong to a whole database, so their names include the schema. */
export function scopeOf({ schema }: Site, app: number): string {
  return digest(`pawl ${app} ${schema}`).slice(0, 15);
}

export function lockStatement(site: Site, app: number, isShared: boolean): string {
  return `SELECT pg_advisory_xact_lock${isShared ? '_shared' : ''}(${BigInt(`0x${scopeOf(site, app)}`)})`;
}

async function survey(server: Server, client: pg.Client): Promise<Site> {
  const [{ installed, schema, encoding, skipsSync, isLinux }] = (await client.query(SURVEY)).rows;
  if (schema === null) throw server.cannotOpen('no schema of its search_path exists. Create the schema first.');
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw server.cannotOpen(`its encoding is ${encoding}, which cannot hold all text. Use a UTF8 database.`);
  }
  const version = installed === null ? 0 : (await client.query(READ_VERSION)).rows[0].version;
  return { schema: installed ?? schema, version, skipsSync, isLinux };
}

/** The version is read again under the lock, because another process may be migrating too. */
async function migrate(server: Server, client: pg.Client, found: Site): Promise<Site> {
  if (migrationFrom(found.version, DIALECT) === '') return found;
  await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = '10s'; ${lockStatement(found, NO_APP, false)}`);
  await client.query(`${migrationFrom((await survey(server, client)).version, DIALECT)} COMMIT`);
  return survey(server, client);
}

/**
 * Connects once, and migrates if `mayMigrate`. Throws a `busy` StoreFailure while the server is starting up, and
 * otherwise a PawlError: at boot, a wrong address is likelier than an outage.
 */
export async function openSite(server: Server, mayMigrate: boolean): Promise<Site> {
  const client = server.client().on('error', () => {});
  try {
    await client.connect();
    const found = await survey(server, client);
    return mayMigrate ? await migrate(server, client, found) : found;
  } catch (error) {
    if (error instanceof PawlError) throw error;
    const failure = server.failure(error);
    if ((error as { code?: string }).code === CANNOT_CONNECT_YET) throw failure;
    throw server.cannotOpen(`${failure.message}. Check the URL, and that the server is up.`, failure.cause);
  } finally {
    client.end().catch(() => {});
  }
}
