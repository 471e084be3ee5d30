import type Database from 'better-sqlite3';
import type { Statement } from '../sql.js';
import { type Rendered, render, renderSet, setFormOf } from './render.js';

/** Starting a statement costs about as much as a row does, so sets go this many rows at a time, and then their rest. */
const ROWS_AT_ONCE = [32, 6];
/** A statement has a variant for each combination of fields that differ between rows. Beyond so many, all count as differing. */
const MAX_VARIANTS = 64;

type Row = Record<string, unknown>;

interface Variant extends Rendered {
  readonly statement: Database.Statement<unknown[]>;
  readonly count: number;
}

function differsIn(rows: readonly Row[], first: number, count: number, field: string): boolean {
  const value = (rows[first] as Row)[field];
  for (let at = first + count - 1; at > first; at--) if ((rows[at] as Row)[field] !== value) return true;
  return false;
}

function valuesFor({ fields, shared, count }: Variant, rows: readonly Row[], first: number): unknown[] {
  const values = new Array<unknown>(count * fields.length + shared.length);
  let place = 0;
  for (let at = first; at < first + count; at++) for (const field of fields) values[place++] = (rows[at] as Row)[field];
  for (const field of shared) values[place++] = (rows[first] as Row)[field];
  return values;
}

/** One statement of one app, ready to run over sets of rows. */
export class Prepared {
  readonly #database: Database.Database;
  /** Undefined for a command. */
  readonly #columns: readonly string[] | undefined;
  readonly #blank: Row;
  readonly #source: Statement;
  readonly #app: number;
  #setForm: ReturnType<typeof setFormOf>;
  readonly #fields: readonly string[];
  readonly #single: Variant;
  /** By the number of rows, followed by a bit for each field that differs. */
  readonly #variants = new Map<number, Variant>();

  constructor(database: Database.Database, statement: Statement, app: number) {
    this.#database = database;
    this.#source = statement;
    this.#app = app;
    this.#setForm = setFormOf(statement);
    this.#single = this.#prepare(render(statement, app), 1);
    this.#fields = [...new Set(this.#single.fields)];
    this.#columns = statement.gives === 'rows' ? this.#single.statement.columns().map(({ name }) => name) : undefined;
    // Parsed, because an object that is given many keys one by one turns into a hash table too.
    this.#blank = JSON.parse(JSON.stringify(Object.fromEntries(this.#columns?.map((name) => [name, null]) ?? [])));
  }

  /** Gives the rows that it found, or how many it changed. */
  run(rows: readonly Row[]): unknown[] | number {
    const found: unknown[] = [];
    let changes = 0;
    for (let at = 0; at < rows.length; ) {
      const count = this.#setForm && ROWS_AT_ONCE.find((size) => at + size <= rows.length);
      const variant = count ? this.#variantFor(rows, at, count) : this.#single;
      const { statement } = variant;
      const values = valuesFor(variant, rows, at);
      at += variant.count;
      if (!this.#columns) changes += statement.run(...values).changes;
      else for (const cells of statement.all(...values)) found.push(this.#toRow(this.#columns, cells as unknown[]));
    }
    return this.#columns ? found : changes;
  }

  /** Binding a value costs several times as much as comparing it, and most columns are alike in neighbouring rows. */
  #variantFor(rows: readonly Row[], first: number, count: number): Variant {
    const fields = this.#fields;
    const all = (count + 1) * 2 ** fields.length - 1;
    let bits = count;
    for (const field of fields)
      bits = bits * 2 + Number(this.#setForm !== 'list' || differsIn(rows, first, count, field));
    if (this.#variants.size >= MAX_VARIANTS && !this.#variants.has(bits)) bits = all;
    let variant = this.#variants.get(bits);
    if (!variant) {
      const varying = bits === all ? fields : fields.filter((field) => differsIn(rows, first, count, field));
      variant = this.#prepare(renderSet(this.#source, this.#app, count, varying), count);
      this.#variants.set(bits, variant);
      if (this.#setForm === 'list' && !this.#source.text.startsWith('INSERT') && this.#scans(variant, rows, first))
        this.#setForm = undefined;
    }
    return this.#setForm ? variant : this.#single;
  }

  /** If an app gathered statistics when a table had a row or two, SQLite would read all of it to join it to a list. */
  #scans(variant: Variant, rows: readonly Row[], first: number): boolean {
    const plan = this.#database.prepare(`EXPLAIN QUERY PLAN ${variant.text}`).all(valuesFor(variant, rows, first));
    return (plan as { detail: string }[]).some(({ detail }) => /^SCAN pawl_|AUTOMATIC/.test(detail));
  }

  #prepare({ text, fields, shared }: Rendered, count: number): Variant {
    const statement = this.#database.prepare(text);
    return { text, fields, shared, count, statement: statement.reader ? statement.raw() : statement };
  }

  /** The library's own row objects are hash tables, slow to make and to read. Copies of one object share its layout. */
  #toRow(columns: readonly string[], cells: readonly unknown[]): Row {
    const row = { ...this.#blank };
    for (let at = 0; at < cells.length; at++) if (cells[at] !== null) row[columns[at] as string] = cells[at];
    return row;
  }
}
