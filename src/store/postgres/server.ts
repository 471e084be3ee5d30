import type pg from 'pg';
import { invalid, messageOf, PawlError } from '../../base/errors.js';
import { type FailureKind, StoreFailure } from '../contract.js';

/** For a connection to be made, and for its first answer. */
export const CONNECT_TIMEOUT_MS = 5000;
const BIGINT = 20;

export function isPostgresUrl(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

/** Lost connections, deadlocks, lock time-outs, a full house, and a server that is stopping or starting. */
const BUSY = /^(08|40|55P03|53300|57|25P03|25P04)/;
/** Bad data, broken constraints and guards, and sizes beyond Postgres's own limits. */
const REJECTED = /^(21|22|23|54)/;

async function loadPg(): Promise<typeof pg> {
  try {
    return (await import('pg')).default;
  } catch (cause) {
    const message = 'A postgres:// database needs the package "pg", which could not be loaded. Run: npm install pg';
    throw new PawlError('STORE', message, { cause });
  }
}

/** One Postgres database: how to connect to it, and how to speak of it and its errors without the password. */
export class Server {
  /** The host, port and database. */
  readonly label: string;
  readonly #pg: typeof pg;
  readonly #config: pg.ClientConfig;

  private constructor(library: typeof pg, url: string) {
    const getTypeParser = (oid: number) => (oid === BIGINT ? Number : library.types.getTypeParser(oid));
    this.#pg = library;
    this.#config = {
      connectionString: url.replace(/^\w+/, (scheme) => scheme.toLowerCase()),
      fallback_application_name: 'pawl',
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      types: { getTypeParser } as pg.CustomTypesConfig,
    };
    const { host, port, database } = this.client();
    this.label = `${host}:${port}/${database}`;
  }

  static async at(url: string): Promise<Server> {
    const library = await loadPg();
    const remedy = 'Write postgres://user:password@host:port/database, with / ? # @ in a password percent-encoded.';
    // An unescaped character ends the host early, and the rest of the password would be shown as the database.
    if (/^\w+:\/\/[^/?#]*:[^/?#]*(\/[^?]*|(\/[^?]*)?\?[^=]*|#.*)@/.test(url))
      throw invalid(`"database" is not a valid URL. ${remedy}`);
    try {
      return new Server(library, url);
    } catch (error) {
      // The error itself is not passed on, since it may quote the URL.
      const file = (error as NodeJS.ErrnoException).path;
      throw invalid(
        file ? `"database" names the file ${file}, which cannot be read.` : `"database" is not a valid URL. ${remedy}`,
      );
    }
  }

  client(): pg.Client {
    return new this.#pg.Client(this.#config);
  }

  /** Its idle connections do not keep the process alive. */
  pool(max: number): pg.Pool {
    const pool = new this.#pg.Pool({ ...this.#config, max, allowExitOnIdle: true, idleTimeoutMillis: 60_000 });
    // A lost connection fails its next query, which is where it is dealt with.
    return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  /** For errors from `pg`. They are copied, because the pool hangs its client, password and all, on them. */
  failure(error: unknown): StoreFailure {
    const { code, errors } = error as { code?: string; errors?: unknown[] };
    const message = messageOf(errors?.[0] ?? error);
    let kind: FailureKind = 'busy';
    if (error instanceof this.#pg.DatabaseError && !BUSY.test(String(code))) {
      kind = REJECTED.test(String(code)) ? 'rejected' : 'failing';
    }
    return new StoreFailure(kind, message, { cause: Object.assign(new Error(message), { code }) });
  }

  cannotOpen(reason: string, cause?: unknown): PawlError {
    const message = `Cannot open the Postgres database ${this.label}: ${reason}`;
    return new PawlError('STORE', message, cause === undefined ? {} : { cause });
  }
}
