/** Where the two databases spell the same schema differently. */
export interface SchemaDialect {
  readonly int: string;
  readonly text: string;
  /** Closes a table with large rows. */
  readonly table: string;
  /** Closes a table of small rows that are read by their primary key. */
  readonly smallTable: string;
  /** Creates the source of `freshNumbers`, and whatever else must precede the tables. */
  readonly prelude: string;
  /** A primary key that the database gives out by itself, each above those of the rows that are there. */
  readonly serial: string;
  readonly differs: (a: string, b: string) => string;
  /** A trigger that refuses an update of `table` for which `condition` holds. */
  readonly guard: (table: string, condition: string) => string;
  /** A trigger that runs `statement` for each row, after `event` (as `UPDATE OF a ON t`). Both may name OLD and NEW. */
  readonly trigger: (name: string, event: string, condition: string, statement: string) => string;
  /** Commits take turns anyway, so a row that all of them change holds none up. */
  readonly hasOneWriter: boolean;
  /** Keeps everyone else from `tables` until the commit. It takes them in the order given. */
  readonly takeTables: (tables: readonly string[]) => string;
  /** Statements that add columns, without a new check of the stored rows against their old constraints. */
  readonly unchecked: (statements: string) => string;
}
