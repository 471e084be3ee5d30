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
    .replaceAll('{skipLocked}', '')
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

const BY_KEY = /^WHERE (key|seq|run) = #\w+($|\s+AND)/;
/** With any of these, a statement over a list would not do what it does for each row. */
const SPANS_ROWS = ['UNION', 'OR', 'GROUP', 'ORDER', 'LIMIT', 'DISTINCT', 'RETURNING'];
const AGGREGATE_OR_STAR = /\*|\b(count|min|max|sum|avg|\w+_agg|OVER)\s*\(/i;

const PLAIN_DELETE = /^(DELETE FROM \w+ WHERE (?:app = \{app\} AND )?)(\w+ = [#$]\w+(?: AND \w+ = [#$]\w+)*)$/;

function deleteGiven(text: string): string | undefined {
  const [, head, condition] = PLAIN_DELETE.exec(text) ?? [];
  const terms = condition?.split(' AND ').map((term) => term.split(' = '));
  return (
    terms && `${head}(${terms.map(([column]) => column)}) IN (SELECT ${terms.map(([, field]) => field)} FROM given)`
  );
}

/** Makes a statement about one row apply to each row of `given`, if it is an insert, goes by a key or has no table. */
function overGiven(text: string): string | undefined {
  if (text.startsWith('DELETE')) return deleteGiven(text);
  const insert = text.startsWith('INSERT') && splitInsert(text);
  if (insert) return `${insert.head} SELECT ${insert.values} FROM given WHERE true ${insert.tail}`;
  if (SPANS_ROWS.some((word) => topLevel(text, word) < text.length)) return undefined;
  const where = topLevel(text, 'WHERE');
  const from = Math.min(topLevel(text, 'FROM'), where);
  const [head, table, condition] = [text.slice(0, from), text.slice(from, where), text.slice(where)];
  const isSelect = text.startsWith('SELECT') && !AGGREGATE_OR_STAR.test(head);
  const isByKey = BY_KEY.test(condition);
  if (table === '')
    return isSelect || (isByKey && text.startsWith('UPDATE')) ? `${head} FROM given ${condition}` : undefined;
  const name = /^FROM (\w+)\s+$/.exec(table)?.[1];
  // CROSS keeps the list's order.
  return isSelect && isByKey && name ? `${head} FROM given CROSS JOIN ${name} ${condition}` : undefined;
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
