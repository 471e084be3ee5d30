import { PARAMETER, type Statement, splitInsert, topLevel } from '../sql.js';

/** A statement as SQLite is given it. */
export interface Rendered {
  readonly text: string;
  /** What fills the parameters of each row, in order. */
  readonly fields: readonly string[];
  /** What fills those after the last row's, from any one row. */
  readonly shared: readonly string[];
}

function renderText(
  statement: Pick<Statement, 'text'>,
  app: number,
  columns: readonly string[] = [],
): Omit<Rendered, 'shared'> {
  const fields: string[] = [];
  const text = statement.text
    .replaceAll('{app}', String(app))
    .replace(/\{(skipLocked|for\w+|lock\w*)\}/g, '')
    .replaceAll('{char}', 'char')
    // SQLite prepares a statement again whenever a bare parameter in LIMIT is bound.
    .replace(/LIMIT (#\w+)/g, 'LIMIT $1 + 0')
    .replace(PARAMETER, (_, __, field: string) => {
      if (columns.includes(field)) return `given.column${columns.indexOf(field) + 1}`;
      fields.push(field);
      return '?';
    });
  return { text, fields };
}

/** For one row. */
export function render(statement: Statement, app: number): Rendered {
  return { ...renderText(statement, app), shared: [] };
}

/** Makes a statement about one row apply to each row of `given`, if it is an insert, an update by key or has no table. */
function overGiven(text: string): string | undefined {
  const has = (keyword: string): boolean => topLevel(text, keyword) < text.length;
  const insert = text.startsWith('INSERT') && splitInsert(text);
  if (insert) return `${insert.head} SELECT ${insert.values} FROM given WHERE true ${insert.tail}`;
  const where = topLevel(text, 'WHERE');
  const isByKey = text.startsWith('UPDATE') && /^WHERE (key|seq) = #\w+($|\s+AND)/.test(text.slice(where));
  if (!(isByKey || text.startsWith('SELECT')) || ['FROM', 'UNION', 'OR', 'LIMIT', 'RETURNING'].some(has))
    return undefined;
  return `${text.slice(0, where)} FROM given ${text.slice(where)}`;
}

/** How a statement takes many rows at once: as a list of values, as a union of itself, or not at all. */
export function setFormOf({ text }: Statement): 'list' | 'union' | undefined {
  if (overGiven(text)) return 'list';
  return text.startsWith('SELECT') ? 'union' : undefined;
}

/** For `count` rows that differ only in the fields `varying`. A list binds the others once. */
export function renderSet({ text }: Statement, app: number, count: number, varying: readonly string[]): Rendered {
  const listed = overGiven(text);
  if (listed === undefined) {
    const one = renderText({ text: `SELECT * FROM (${text})` }, app);
    return { text: Array(count).fill(one.text).join(' UNION ALL '), fields: one.fields, shared: [] };
  }
  const rest = renderText({ text: listed }, app, varying);
  const row = `(${varying.map(() => '?').join() || 'NULL'})`;
  return {
    text: `WITH given AS (VALUES ${Array(count).fill(row)}) ${rest.text}`,
    fields: varying,
    shared: rest.fields,
  };
}
