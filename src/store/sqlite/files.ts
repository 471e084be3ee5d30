import { resolve } from 'node:path';
import Database from 'better-sqlite3';
import { PawlError, quote } from '../../base/errors.js';
import { Places } from './places.js';

function staleError(path: string): PawlError {
  const problem = `${quote(path)} is no longer the file that this process opened, so Pawl has stopped using the database.`;
  const causes =
    'Either it was deleted, moved or replaced, or this process lost its locks: it copied or read the files, or opened them with a second copy of SQLite.';
  const remedy = 'Remove the cause, and restart each app that has it open. `pawl ui` needs no restart.';
  return new PawlError('STORE', `${problem} ${causes} ${remedy}`);
}

/** Held here until they are closed, since the collector and Node's exit would close them without a look. */
const unclosed = new Set<GuardedDatabase>();

function closeAll(): void {
  for (const database of unclosed) database.close();
}

/**
 * A connection that knows whether its files are still those at their paths. SQLite does not: it commits into a deleted
 * WAL, and on closing it checkpoints that over newer pages, and deletes whatever WAL has taken its place.
 */
export class GuardedDatabase extends Database {
  readonly #onStale: ((error: PawlError) => void)[] = [];
  readonly #given: string;
  #real = '';
  #places: Places | undefined;
  /** Only the last connection to close checkpoints, and a read-only one cannot. So if stale, this one closes last. */
  #keeper: Database.Database | undefined;
  #stale: PawlError | undefined;

  constructor(path: string, options: Database.Options) {
    // Connections in one process share the WAL's index, so a stale one would hand its own to this one.
    for (const other of unclosed) other.#closeIfStale();
    super(path, options);
    this.#given = resolve(path);
    if (this.memory) return;
    if (unclosed.size === 0) process.on('exit', closeAll);
    unclosed.add(this);
  }

  /** The file itself, with every link resolved. */
  get realPath(): string {
    this.#real ||= (this.pragma('database_list') as { file: string }[])[0]?.file ?? '';
    return this.#real;
  }

  onStale(listener: (error: PawlError) => void): void {
    if (this.#stale) listener(this.#stale);
    else this.#onStale.push(listener);
  }

  /** Once it has thrown `STORE`, the connection is closed, and it always will. */
  assertInPlace(): void {
    if (this.memory) return;
    this.#closeIfStale();
    if (this.#stale) throw this.#stale;
    if (!this.#keeper && this.open) this.#noteFiles();
  }

  override close(): this {
    if (!this.#stale && this.#places?.moved() === undefined) this.#keeper?.close();
    super.close();
    this.#keeper?.close();
    if (unclosed.delete(this) && unclosed.size === 0) process.off('exit', closeAll);
    return this;
  }

  /** A backup has no WAL until a runtime opens it. */
  #noteFiles(): void {
    this.#places ??= new Places(this.#given, this.realPath);
    // Reading opens the WAL, if there is to be one.
    this.pragma('schema_version');
    if (this.pragma('journal_mode', { simple: true }) !== 'wal') return;
    this.#places.note('-wal');
    this.#places.note('-shm');
    const keeper = new Database(this.realPath, { timeout: 0, readonly: true });
    try {
      // It holds its shared lock from the first read on.
      keeper.pragma('schema_version');
    } catch (error) {
      keeper.close();
      throw error;
    }
    this.#keeper = keeper;
  }

  /** At once, since its locks would make other processes trust an index of a WAL that is gone. */
  #closeIfStale(): void {
    const path = this.open ? this.#places?.moved() : undefined;
    if (path === undefined) return;
    this.#stale = staleError(path);
    this.close();
    for (const listener of this.#onStale) listener(this.#stale);
  }
}
