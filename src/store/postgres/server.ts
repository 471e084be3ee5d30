import type pg from 'pg';
import { invalid, messageOf, PawlError, quote, type Warn } from '../../base/errors.js';
import { type FailureKind, StoreFailure } from '../store-failure.js';

/** For a connection to be made, and for its first answer. */
export const CONNECT_TIMEOUT_MS = 5000;
const BIGINT = 20;

export function isPostgresUrl(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

/** A statement, an idle transaction or a whole transaction took too long. */
const SLOW = /^(57014|25P03|25P04)/;
/** Lost connections, deadlocks, lock time-outs, a full house, and a server that is stopping or starting. */
const BUSY = /^(08|40|55P03|53300|57)/;
/** Bad data, broken constraints and guards, and sizes beyond Postgres's own limits. */
const REJECTED = /^(21|22|23|54)/;

function kindOfState(code: string): FailureKind {
  if (SLOW.test(code)) return 'slow';
  if (BUSY.test(code)) return 'busy';
  return REJECTED.test(code) ? 'rejected' : 'failing';
}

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
  /** The URL's `schema`, which is Prisma's own parameter. */
  readonly #prismaSchema: string | null;
  #warn: Warn | undefined;
  #hasWarnedOfFile = false;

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
    this.#prismaSchema = new URLSearchParams(/\?[^#]*/.exec(url)?.[0]).get('schema');
    const { host, port, database } = new library.Client(this.#config);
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

  /** `schema` is where the tables are. */
  warnTo(warn: Warn, schema: string): void {
    this.#warn = warn;
    const wanted = this.#prismaSchema;
    if (!wanted || wanted === schema) return;
    const problem = `Pawl does not read "schema" in the database's URL, and keeps its tables in ${quote(schema)}.`;
    const options = encodeURIComponent(`-c search_path=${/^[a-z_][a-z\d_]*$/.test(wanted) ? wanted : quote(wanted)}`);
    const remedy = `To stay there, leave "schema" out of Pawl's URL. To begin afresh in ${quote(wanted)}, without the runs stored so far, add options=${options}`;
    warn(invalid(`${problem} ${remedy}`));
  }

  /**
   * `pg` reads the URL's certificate files for each client that it makes, and a pool makes them where nothing can
   * catch. So this never throws: it gives a client that fails to connect.
   */
  client(): pg.Client {
    try {
      const client = new this.#pg.Client(this.#config);
      this.#hasWarnedOfFile = false;
      return client;
    } catch (error) {
      if (this.#warn && !this.#hasWarnedOfFile) {
        this.#hasWarnedOfFile = true;
        const problem = `Cannot connect to ${this.label}, because a file that its URL names cannot be read`;
        this.#warn(new PawlError('STORE', `${problem}: ${messageOf(error)}. Put it back; Pawl keeps trying.`));
      }
      const connect = (done?: (error: unknown) => void) => (done ? setImmediate(done, error) : Promise.reject(error));
      return Object.assign(new this.#pg.Client(), { connect });
    }
  }

  /** Its idle connections do not keep the process alive. */
  pool(max: number): pg.Pool {
    const Client = new Proxy(this.#pg.Client, { construct: () => this.client() });
    const pool = new this.#pg.Pool({ ...this.#config, Client, max, allowExitOnIdle: true, idleTimeoutMillis: 60_000 });
    // A lost connection fails its next query, which is where it is dealt with.
    return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  /**
   * For errors from `pg`. They are copied, because the pool hangs its client, password and all, on them.
   * `unanswered` is the kind of those that are not the server's own word.
   */
  failure(error: unknown, unanswered: FailureKind = 'busy'): StoreFailure {
    const { code, errors } = error as { code?: string; errors?: unknown[] };
    const message = messageOf(errors?.[0] ?? error);
    const kind = error instanceof this.#pg.DatabaseError ? kindOfState(String(code)) : unanswered;
    return new StoreFailure(kind, message, { cause: Object.assign(new Error(message), { code }) });
  }

  cannotOpen(reason: string, cause?: unknown): PawlError {
    const message = `Cannot open the Postgres database ${this.label}: ${reason}`;
    return new PawlError('STORE', message, cause === undefined ? {} : { cause });
  }
}
