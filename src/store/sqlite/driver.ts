import { accessSync, constants, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Cancel, Clock } from '../../base/env.js';
import { messageOf, PawlError, quote } from '../../base/errors.js';
import type { Durability } from '../contract.js';
import type { Access, Driver, Work } from '../sql.js';
import { requireBinary } from './binary.js';
import { Connection, toFailure } from './connection.js';
import { GuardedDatabase } from './files.js';
import { MEMORY } from './location.js';
import { CommitWatch } from './watch.js';

export { MEMORY };

/** The WAL is cut back to this size whenever it restarts. */
const WAL_LIMIT_BYTES = 16 * 1024 * 1024;

function cannotOpen(path: string, reason: string, cause?: unknown): PawlError {
  return new PawlError('STORE', `Cannot open the database ${quote(path)}: ${reason}`, cause ? { cause } : {});
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** SQLite follows links, even to a file that is yet to be made, and keeps the WAL beside the file itself. */
function targetOf(path: string): string {
  if (!isFolder(dirname(path)) || !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return resolve(path);
  // Links that form a loop make this throw.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

function checkPath(path: string): void {
  const folder = dirname(targetOf(path));
  if (!isFolder(folder)) {
    throw cannotOpen(path, `its folder ${quote(folder)} does not exist. Create the folder, or correct the path.`);
  }
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) throw cannotOpen(path, 'it is a directory. Name a file inside it.');
  // SQLite would take a one-byte file for an empty database, and overwrite it.
  if (file?.size === 1) throw cannotOpen(path, 'the file is not a database.');
  for (const place of file ? [folder, path] : [folder]) {
    try {
      accessSync(place, constants.W_OK);
    } catch (error) {
      throw cannotOpen(path, `${quote(place)} is not writable (${messageOf(error)}).`, error);
    }
  }
}

/** Settings of the connection alone: they change nothing in the file. */
export function configure(database: GuardedDatabase, durability: Durability): void {
  database.pragma(`synchronous = ${durability === 'power' ? 'FULL' : 'NORMAL'}`);
  // On macOS a plain fsync stops at the drive's cache.
  database.pragma(`fullfsync = ${durability === 'power' ? 'ON' : 'OFF'}`);
  database.pragma(`journal_size_limit = ${WAL_LIMIT_BYTES}`);
  database.pragma('temp_store = MEMORY');
}

/** Opens and migrates. Throws a `busy` StoreFailure where another try may succeed, and otherwise a PawlError. */
export function connect(path: string, durability: Durability): Connection {
  requireBinary();
  let database: GuardedDatabase | undefined;
  try {
    if (path !== MEMORY) checkPath(path);
    // A busy time-out would block the event loop, so callers retry asynchronously.
    database = new GuardedDatabase(path, { timeout: 0 });
    database.pragma('journal_mode = WAL');
    configure(database, durability);
    database.assertInPlace();
    const connection = new Connection(database);
    connection.migrate();
    return connection;
  } catch (error) {
    database?.close();
    if (error instanceof PawlError) throw error;
    const failure = toFailure(error);
    throw failure.kind === 'busy' ? failure : cannotOpen(path, `${failure.message}.`, error);
  }
}

export class SqliteDriver implements Driver {
  readonly #connection: Connection;
  readonly #clock: Clock;
  #watch: CommitWatch | undefined;

  constructor(connection: Connection, clock: Clock) {
    this.#connection = connection;
    this.#clock = clock;
  }

  async transact<T>(app: number, access: Access, work: Work<T>): Promise<T> {
    if (access === 'reaching' || access === 'exclusive') this.#watch?.expectAnswer();
    return this.#connection.transact(app, access, work);
  }

  watch(_app: number, hint: () => void): Cancel {
    if (this.#connection.database.memory) return () => {};
    const watch = new CommitWatch(this.#connection, this.#clock, hint);
    this.#watch = watch;
    return () => watch.close();
  }

  /** `listener` is called once the files are no longer those at their paths. */
  onStale(listener: (error: PawlError) => void): void {
    this.#connection.database.onStale(listener);
  }

  async close(): Promise<void> {
    this.#connection.database.close();
  }
}
