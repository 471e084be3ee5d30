import type Database from 'better-sqlite3';
import type { Statement } from '../sql.js';
import { type Rendered, render } from './render.js';

/** Starting a statement costs about as much as a row does, so sets go this many rows at a time. */
const ROWS_AT_ONCE = 32;

type Row = Record<string, unknown>;

/** One statement of one app, ready to run over sets of rows. */
export class Prepared {
  readonly #database: Database.Database;
  /** Undefined for a command. */
  readonly #columns: readonly string[] | undefined;
  readonly #blank: Row;
  readonly #rendered: Rendered;
  readonly #single: Database.Statement<unknown[]>;
  #many: Database.Statement<unknown[]> | undefined;

  constructor(database: Database.Database, statement: Statement, app: number) {
    this.#database = database;
    this.#rendered = render(statement, app);
    this.#single = this.#prepare(this.#rendered.text);
    this.#columns = statement.gives === 'rows' ? this.#single.columns().map(({ name }) => name) : undefined;
    // Parsed, because an object that is given many keys one by one turns into a hash table too.
    this.#blank = JSON.parse(JSON.stringify(Object.fromEntries(this.#columns?.map((name) => [name, null]) ?? [])));
  }

  /** Gives the rows that it found, or how many it changed. */
  run(rows: readonly Row[]): unknown[] | number {
    const { fields, repeat } = this.#rendered;
    const found: unknown[] = [];
    let changes = 0;
    let values: unknown[] = [];
    for (let at = 0; at < rows.length; ) {
      const count = repeat && rows.length - at >= ROWS_AT_ONCE ? ROWS_AT_ONCE : 1;
      if (repeat && count > 1) this.#many ??= this.#prepare(repeat(count));
      const statement = count > 1 ? (this.#many as Database.Statement<unknown[]>) : this.#single;
      if (values.length !== count * fields.length) values = new Array(count * fields.length);
      for (let place = 0, end = at + count; at < end; at++) {
        const row = rows[at] as Row;
        for (const field of fields) values[place++] = row[field];
      }
      if (!this.#columns) changes += statement.run(...values).changes;
      else for (const cells of statement.all(...values)) found.push(this.#toRow(this.#columns, cells as unknown[]));
    }
    return this.#columns ? found : changes;
  }

  #prepare(text: string): Database.Statement<unknown[]> {
    const statement = this.#database.prepare(text);
    return statement.reader ? statement.raw() : statement;
  }

  /** The library's own row objects are hash tables, slow to make and to read. Copies of one object share its layout. */
  #toRow(columns: readonly string[], cells: readonly unknown[]): Row {
    const row = { ...this.#blank };
    for (let at = 0; at < cells.length; at++) if (cells[at] !== null) row[columns[at] as string] = cells[at];
    return row;
  }
}
