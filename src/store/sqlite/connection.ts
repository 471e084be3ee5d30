import type Database from 'better-sqlite3';
import { messageOf, PawlError } from '../../base/errors.js';
import { migrationFrom, READ_VERSION } from '../migrations.js';
import type { SchemaDialect } from '../schema/dialect.js';
import type { Access, Request, Statement, Work } from '../sql.js';
import { StoreFailure } from '../store-failure.js';
import type { GuardedDatabase } from './files.js';
import { Prepared } from './prepared.js';

export const DIALECT: SchemaDialect = {
  int: 'INTEGER',
  text: 'TEXT',
  table: 'STRICT',
  smallTable: 'STRICT, WITHOUT ROWID',
  prelude: 'CREATE TABLE pawl_counter (value INTEGER NOT NULL) STRICT; INSERT INTO pawl_counter VALUES (0)',
  serial: 'INTEGER PRIMARY KEY',
  differs: (a, b) => `${a} IS NOT ${b}`,
  guard: (table, condition) => `CREATE TRIGGER ${table}_is_final BEFORE UPDATE ON ${table} WHEN ${condition}
    BEGIN SELECT RAISE(ABORT, 'a final status never changes'); END`,
  trigger: (name, event, condition, statement) =>
    `CREATE TRIGGER ${name} AFTER ${event} WHEN ${condition} BEGIN ${statement}; END`,
  hasOneWriter: true,
  takeTables: () => '',
  unchecked: (statements) =>
    `PRAGMA ignore_check_constraints = ON;\n${statements}\nPRAGMA ignore_check_constraints = OFF;`,
};

export function toFailure(error: unknown): StoreFailure {
  const code = String((error as { code?: unknown }).code);
  const isBusy = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code);
  const isBatchAtFault = !code.startsWith('SQLITE_') || /^SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)/.test(code);
  return new StoreFailure(isBusy ? 'busy' : isBatchAtFault ? 'rejected' : 'failing', messageOf(error), {
    cause: error,
  });
}

/** Runs operations on one SQLite connection, each to its end before the next begins. */
export class Connection {
  readonly database: GuardedDatabase;
  readonly #byApp = new Map<number, Map<Statement, Prepared>>();
  readonly #plain = new Map<string, Database.Statement<unknown[]>>();

  constructor(database: GuardedDatabase) {
    this.database = database;
  }

  /** The version is read again under the write lock, because another process may be migrating too. */
  migrate(): void {
    const pending = (): string => {
      const hasLedger = this.#prepare("SELECT 1 FROM sqlite_master WHERE name = 'pawl_migration'").get();
      return migrationFrom(hasLedger ? (this.#prepare(READ_VERSION).pluck().get() as number) : 0, DIALECT);
    };
    if (pending() !== '') this.database.transaction(() => this.database.exec(pending())).immediate();
  }

  /** Changes when another connection commits. */
  dataVersion(): number {
    this.database.assertInPlace();
    return this.#prepare('PRAGMA data_version').pluck().get() as number;
  }

  transact<T>(app: number, access: Access, work: Work<T>): T {
    try {
      // First, since a commit into stale files may set off a checkpoint.
      this.database.assertInPlace();
      this.#prepare(access === 'read' ? 'BEGIN' : 'BEGIN IMMEDIATE').run();
      let next = work.next();
      while (!next.done) next = work.next(this.#answer(app, next.value));
      this.#prepare('COMMIT').run();
      if (access !== 'read') this.database.assertInPlace();
      return next.value;
    } catch (error) {
      // Some errors, a full disk among them, have already rolled the transaction back.
      if (this.database.open && this.database.inTransaction) this.database.exec('ROLLBACK');
      throw error instanceof PawlError ? error : toFailure(error);
    }
  }

  #prepare(text: string): Database.Statement<unknown[]> {
    let statement = this.#plain.get(text);
    if (!statement) {
      statement = this.database.prepare(text);
      this.#plain.set(text, statement);
    }
    return statement;
  }

  #compile(app: number, source: Statement): Prepared {
    let compiled = this.#byApp.get(app);
    if (!compiled) {
      compiled = new Map();
      this.#byApp.set(app, compiled);
    }
    let prepared = compiled.get(source);
    if (!prepared) {
      prepared = new Prepared(this.database, source, app);
      compiled.set(source, prepared);
    }
    return prepared;
  }

  #answer(app: number, request: Request): unknown {
    if (request.kind === 'clock' || request.kind === 'lock') return undefined;
    if (request.kind === 'numbers') {
      const { count } = request;
      this.#prepare('UPDATE pawl_counter SET value = value + ?').run(count);
      const last = this.#prepare('SELECT value FROM pawl_counter').pluck().get() as number;
      return Array.from({ length: count }, (_, at) => last - count + at + 1);
    }
    if (request.kind === 'several') return request.requests.map((each) => this.#answer(app, each));
    const { statement, rows, onChange } = request;
    const answer = this.#compile(app, statement).run(rows as readonly Record<string, unknown>[]);
    if (statement.complaint !== undefined && answer !== rows.length) throw new Error(statement.complaint);
    if (answer !== 0) onChange?.();
    return answer;
  }
}
