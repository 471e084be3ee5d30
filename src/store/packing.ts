// A page of a map's items is read as one text, since a driver takes longer to make a row than the database to find it.
// Stored values are JSON, which has no bare control characters, so one of those can part them.

const BETWEEN_CELLS = '\u001f';

/** SQL for the column `packed`: these columns of all rows, in the order of `item`. A null becomes empty text. */
export function pack(columns: readonly string[]): string {
  const cells = columns.map((column) => `coalesce(CAST(${column} AS text), '')`).join(' || {char}(31) || ');
  return `string_agg(${cells}, {char}(31) ORDER BY item) AS packed`;
}

/** The cells of all rows, in one list. */
export function unpack(packed: string | null): string[] {
  return packed === null ? [] : packed.split(BETWEEN_CELLS);
}
