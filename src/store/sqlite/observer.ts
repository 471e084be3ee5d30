import type { Connection } from './connection.js';

/** The rows that the simulator's checkers watch, with the columns that they need. */
export interface ObservedRows {
  app: { id: number; name: string };
  process: { id: number; app: number; died_at: number | null };
  definition: { app: number; shape: string; nodes: string };
  run: {
    key: number;
    app: number;
    id: string;
    status: string;
    queue: string | null;
    shape: string | null;
    owner: number | null;
    marks: string | null;
    successor: string | null;
    birth: string | null;
    ending: string | null;
    singleton: string | null;
  };
  step: { run: number; step: string; item: number; status: string; attempts: number };
  call: {
    run: number;
    step: string;
    item: number;
    seq: number;
    name: string;
    kind: string;
    status: string;
    child: string | null;
    stream_source: string | null;
  };
  chunk: { run: number; last: number; reset: string | null; lines: string };
  item_wait: { run: number; step: string; item: number; name: string };
  sweep: { run: number; step: string; force: number };
  message: { run: number; name: string };
  limit: { app: number; name: string; declared: string | null; override: string | null };
  ticket: { seq: number; app: number; run: number; state: string; claims: string };
}

export type RowChange = {
  [Table in keyof ObservedRows]: { table: Table; isDeleted: boolean; row: ObservedRows[Table] };
}[keyof ObservedRows];

const COLUMNS: { [Table in keyof ObservedRows]: (keyof ObservedRows[Table])[] } = {
  app: ['id', 'name'],
  process: ['id', 'app', 'died_at'],
  definition: ['app', 'shape', 'nodes'],
  run: ['key', 'app', 'id', 'status', 'queue', 'shape', 'owner', 'marks', 'successor', 'birth', 'ending', 'singleton'],
  step: ['run', 'step', 'item', 'status', 'attempts'],
  call: ['run', 'step', 'item', 'seq', 'name', 'kind', 'status', 'child', 'stream_source'],
  chunk: ['run', 'last', 'reset', 'lines'],
  item_wait: ['run', 'step', 'item', 'name'],
  sweep: ['run', 'step', 'force'],
  message: ['run', 'name'],
  limit: ['app', 'name', 'declared', 'override'],
  ticket: ['seq', 'app', 'run', 'state', 'claims'],
};

/** Hears of every row that a connection writes, from SQLite's own triggers and not from the code that wrote it. */
export class RowObserver {
  readonly #wipe: () => void;
  /** Undefined during a wipe. */
  #changes: RowChange[] | undefined = [];

  constructor({ database }: Connection) {
    for (const [table, columns] of Object.entries(COLUMNS)) {
      const blank: Record<string, unknown> = Object.fromEntries(columns.map((column) => [column, null]));
      database.function(`pawl_observe_${table}`, { varargs: true }, (isDeleted, ...values) => {
        if (!this.#changes) return;
        const row = { ...blank };
        for (let at = 0; at < values.length; at++) row[columns[at] as string] = values[at];
        this.#changes.push({ table, isDeleted: isDeleted === 1, row } as RowChange);
      });
      for (const event of ['INSERT', 'UPDATE', 'DELETE']) {
        // Heartbeats are many, and tell nothing.
        const only = table === 'process' && event === 'UPDATE' ? 'OF died_at' : '';
        const values = columns.map((column) => `${event === 'DELETE' ? 'OLD' : 'NEW'}.${column}`).join(', ');
        database.exec(`CREATE TEMP TRIGGER observe_${table}_${event} AFTER ${event} ${only} ON pawl_${table}
          BEGIN SELECT pawl_observe_${table}(${Number(event === 'DELETE')}, ${values}); END`);
      }
    }
    const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all() as string[];
    const statements = tables
      .filter((name) => name !== 'pawl_migration')
      .map((name) =>
        database.prepare(name === 'pawl_counter' ? `UPDATE ${name} SET value = 0` : `DELETE FROM ${name}`),
      );
    this.#wipe = database.transaction(() => {
      for (const statement of statements) statement.run();
    });
  }

  /** The changes since the last call. */
  take(): RowChange[] {
    const changes = this.#changes ?? [];
    this.#changes = [];
    return changes;
  }

  /** Makes the database as new, which is far quicker than preparing every statement again. */
  wipe(): void {
    this.#changes = undefined;
    this.#wipe();
    this.#changes = [];
  }
}
