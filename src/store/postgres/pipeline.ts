import type pg from 'pg';
import { DIVISION_BY_ZERO } from './render.js';
import type { Value } from './values.js';

/** One statement of a pipeline. */
export interface Sent {
  readonly text: string;
  readonly values?: Value[];
  readonly givesRows?: boolean;
  /** `count` is the number of rows that it changed. */
  readonly onResult?: (rows: object[], count: number) => void;
  /** The message for a guarded statement's failure. */
  readonly complaint?: string | undefined;
}

type Column = { readonly name: string; readonly parse: (text: string) => unknown };

/**
 * Statements that share one round trip. It is what `pg` calls a Submittable, and the `handle` methods are called by
 * that. The server carries them out in order, and skips all that follow one that fails.
 */
export class Pipeline implements pg.Submittable {
  /** `pg` wraps this to keep a `query_timeout`. */
  callback: (error?: Error) => void = () => {};
  readonly #statements: readonly Sent[];
  #client: pg.ClientBase | undefined;
  #isSubmitted = false;
  #isRefused = false;
  #completed = 0;
  #columns: readonly Column[] = [];
  #rows: object[] = [];

  constructor(statements: readonly Sent[]) {
    this.#statements = statements;
  }

  sendOn(client: pg.ClientBase): Promise<void> {
    this.#client = client;
    return new Promise((resolve, reject) => {
      this.callback = (error) => (error ? reject(error) : resolve());
      client.query(this);
    });
  }

  /** False only if it is certain that the server never began the statement. */
  mayHaveReached(statement: Sent): boolean {
    return this.#isSubmitted && (!this.#isRefused || this.#completed >= this.#statements.indexOf(statement));
  }

  submit(connection: pg.Connection): void {
    this.#isSubmitted = true;
    connection.stream.cork();
    for (const { text, values = [], givesRows } of this.#statements) {
      connection.parse({ name: '', text, types: [] }, true);
      connection.bind({ values }, true);
      if (givesRows) connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: readonly pg.FieldDef[] }): void {
    const client = this.#client as pg.ClientBase;
    this.#columns = fields.map(({ name, dataTypeID }) => ({ name, parse: client.getTypeParser(dataTypeID) }));
  }

  handleDataRow({ fields }: { fields: readonly (string | null)[] }): void {
    if (!this.#statements[this.#completed]?.givesRows) return;
    const row: Record<string, unknown> = {};
    this.#columns.forEach(({ name, parse }, at) => {
      const text = fields[at] as string | null;
      row[name] = text === null ? null : parse(text);
    });
    this.#rows.push(row);
  }

  /** `text` is such as `INSERT 0 3`. */
  handleCommandComplete({ text }: { text: string }): void {
    const rows = this.#rows;
    this.#rows = [];
    this.#statements[this.#completed++]?.onResult?.(rows, Number(text.slice(text.lastIndexOf(' ') + 1)));
  }

  handleError(error: Error & { code?: string; severity?: string }): void {
    // The server's own error comes after the results of all that it completed.
    this.#isRefused = error.severity !== undefined;
    if (error.code === DIVISION_BY_ZERO) error.message = this.#statements[this.#completed]?.complaint ?? error.message;
    this.callback(error);
  }

  handleReadyForQuery(): void {
    this.callback();
  }
}
