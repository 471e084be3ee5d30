import type pg from 'pg';
import { digest } from '../../base/digest.js';
import { PawlError } from '../../base/errors.js';
import { migrationFrom, READ_VERSION } from '../migrations.js';
import type { SchemaDialect } from '../schema/dialect.js';
import { NO_APP } from '../sql.js';
import { StoreFailure } from '../store-failure.js';
import { CONNECT_TIMEOUT_MS, type Server } from './server.js';
import { LIFT_LIMITS, NO_QUERY_TIMEOUT } from './timeouts.js';

const triggerFunction = (name: string, statement: string): string =>
  `CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${statement}; RETURN NULL; END $$`;

export const DIALECT: SchemaDialect = {
  int: 'bigint',
  // Byte order, as in SQLite, and no index that an upgrade of the system's locales could corrupt.
  text: 'text COLLATE "C"',
  table: '',
  smallTable: '',
  prelude: `CREATE SEQUENCE pawl_counter;
    CREATE FUNCTION pawl_refuse() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE check_violation USING MESSAGE = ''a final status never changes''; END'`,
  serial: 'bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY',
  differs: (a, b) => `${a} IS DISTINCT FROM ${b}`,
  guard: (table, condition) => `CREATE TRIGGER ${table}_is_final BEFORE UPDATE ON ${table}
    FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION pawl_refuse()`,
  trigger: (name, event, condition, statement) => `${triggerFunction(name, statement)};
    CREATE TRIGGER ${name} AFTER ${event} FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION ${name}()`,
  hasOneWriter: false,
  takeTables: (tables) => `LOCK TABLE ${tables.join(', ')};`,
  unchecked: (statements) => statements,
};

export const LOCK_TIMEOUT = '55P03';
/**
 * All who use a table queue behind a migration that waits for it, so that gives way and is tried again. It waits past
 * the default `deadlock_timeout`, which is when an autovacuum gives way to it.
 */
const MIGRATION_LOCK_MS = 1500;
const TABLES_IN_USE =
  "the upgrade of Pawl's tables needs them to itself for a moment, and a long transaction, such as pg_dump's, is using them. Boot again once that has ended";

/** A server that is starting up or has no connection to spare, a deadlock, and time-outs. */
const PASSING = /^(57P03|53300|40P01|55P03|57014|25P03|25P04)$/;
const UNTRUSTED = /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT/;

/** Which server answers. Its start tells it from any other behind the same address. */
export const WHO_ANSWERS = `pg_is_in_recovery() AS "isStandby",
  (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt"`;

export interface Answerer {
  readonly isStandby: boolean;
  readonly startedAt: number;
}

function remedyFor(code: string | undefined, message: string): string {
  if (code === '42501') return "Grant the role CREATE on the schema, or the use of Pawl's tables if they exist.";
  if (code === '25006') return 'Connect to the primary server, with a role that may write.';
  if (UNTRUSTED.test(String(code))) {
    return `Unlike psql, "pg" verifies the certificate even with sslmode=require. Download your provider's CA certificate, and put sslmode=verify-full&sslrootcert=/path/to/ca.pem in the URL. Or use sslmode=no-verify, which encrypts but trusts any server.`;
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Connect by a host name that the certificate lists.';
  if (/startup parameter/.test(message)) return 'Behind a pooler, leave it out of the URL and use ALTER ROLE … SET.';
  return 'Check the URL, and that the server is up.';
}

// A query, and not `to_regclass`, whose cache may not have heard of a migration that was waited for.
const SURVEY = `
  SELECT (
      SELECT n.nspname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relname = 'pawl_migration' AND n.nspname = ANY (current_schemas(false))
      ORDER BY array_position(current_schemas(false), n.nspname) LIMIT 1
    ) AS installed,
    current_schema() AS schema, current_setting('server_encoding') AS encoding,
    current_setting('synchronous_commit') = 'off' AS "skipsSync", version() LIKE '%linux%' AS "isLinux",
    current_setting('client_connection_check_interval', true) IS NOT NULL AS "checksClients", ${WHO_ANSWERS}`;

/** What was found in a database on opening it. */
export interface Site extends Answerer {
  /** The Postgres schema that holds Pawl's tables. */
  readonly schema: string;
  /** Of Pawl's tables; 0 where there are none. */
  readonly version: number;
  /** The server's own default is not to sync commits. */
  readonly skipsSync: boolean;
  readonly isLinux: boolean;
  /** From Postgres 14, a statement can notice that its client has gone. */
  readonly checksClients: boolean;
}

/** Advisory locks and channels belong to a whole database, so their names include the schema. */
export function scopeOf({ schema }: Site, app: number): string {
  return digest(`pawl ${app} ${schema}`).slice(0, 15);
}

const lockOf = (site: Site, app: number): bigint => BigInt(`0x${scopeOf(site, app)}`);

export function lockStatement(site: Site, app: number, isShared: boolean): string {
  return `SELECT pg_advisory_xact_lock${isShared ? '_shared' : ''}(${lockOf(site, app)})`;
}

/** Ends the sessions that hold the app's lock, and whose statement waits for its client after `silenceMs`. */
export function cutOffStatement(site: Site, app: number, silenceMs: number): string {
  return `
    SELECT pg_terminate_backend(a.pid) FROM pg_locks l JOIN pg_stat_activity a ON a.pid = l.pid
    WHERE l.locktype = 'advisory' AND l.granted AND l.objsubid = 1 AND a.datname = current_database()
      AND ((l.classid::bigint << 32) | l.objid::bigint) = ${lockOf(site, app)}
      AND a.state = 'active' AND a.wait_event IN ('ClientRead', 'ClientWrite')
      AND extract(epoch FROM clock_timestamp() - a.query_start) * 1000 > '${silenceMs}'::float8`;
}

/** `pg` answers a text of several statements with a result for each. */
export function lastRow<Row = pg.QueryResultRow>(results: pg.QueryResult): Row {
  return [results].flat().at(-1)?.rows[0];
}

/** A pooler lets a client in even when the server behind it is down. */
async function firstRow(client: pg.Client, text: string): Promise<pg.QueryResultRow> {
  const query = { text: `${LIFT_LIMITS} ${text}`, query_timeout: CONNECT_TIMEOUT_MS };
  return lastRow(await client.query(query));
}

async function survey(server: Server, client: pg.Client): Promise<Site> {
  const { installed, schema, encoding, ...traits } = await firstRow(client, SURVEY);
  if (schema === null)
    throw server.cannotOpen(
      'its search_path has no schema that the role may use. Create the schema, or grant USAGE on it.',
    );
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw server.cannotOpen(`its encoding is ${encoding}, which cannot hold all text. Use a UTF8 database.`);
  }
  const version = installed === null ? 0 : (await firstRow(client, READ_VERSION)).version;
  return { ...(traits as Site), schema: installed ?? schema, version };
}

/** The version is read again under the lock, because another process may be migrating too. */
async function migrate(server: Server, client: pg.Client, found: Site): Promise<Site> {
  if (migrationFrom(found.version, DIALECT) === '') return found;
  const run = (text: string) => client.query({ text, ...NO_QUERY_TIMEOUT });
  await run(`BEGIN ISOLATION LEVEL READ COMMITTED; ${LIFT_LIMITS}
    SET LOCAL idle_in_transaction_session_timeout = '10s'; ${lockStatement(found, NO_APP, false)}`);
  const migration = migrationFrom((await survey(server, client)).version, DIALECT);
  await run(`SET LOCAL lock_timeout = ${MIGRATION_LOCK_MS}; ${migration} COMMIT`).catch((error) => {
    throw error.code === LOCK_TIMEOUT ? new StoreFailure('busy', TABLES_IN_USE) : error;
  });
  return survey(server, client);
}

/**
 * Connects once, and migrates if `mayMigrate`. Throws a StoreFailure for what passes by itself, and
 * otherwise a PawlError: at boot, a wrong address is likelier than an outage.
 */
export async function openSite(server: Server, mayMigrate: boolean): Promise<Site> {
  const client = server.client().on('error', () => {});
  try {
    await client.connect();
    const found = await survey(server, client);
    return mayMigrate ? await migrate(server, client, found) : found;
  } catch (error) {
    if (error instanceof PawlError || error instanceof StoreFailure) throw error;
    const failure = server.failure(error);
    const { code } = error as { code?: string };
    if (PASSING.test(String(code))) throw failure;
    throw server.cannotOpen(`${failure.message}. ${remedyFor(code, failure.message)}`, failure.cause);
  } finally {
    client.end().catch(() => {});
  }
}
