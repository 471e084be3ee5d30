import { PARAMETER, type Statement, splitInsert, topLevel } from '../sql.js';

/** A statement as Postgres is sent it. `fields` fill its parameters, in order. */
export interface Rendered {
  readonly text: string;
  readonly fields: readonly string[];
  readonly textFields: ReadonlySet<string>;
}

/** How a guarded statement fails. The server checks it, since COMMIT may be on its way already. */
export const DIVISION_BY_ZERO = '22012';

/**
 * Makes a statement about one row apply to each row of `given`. `OFFSET 0` keeps the planner from turning the join
 * around, and reading a whole table that its statistics call small.
 */
function overSet(text: string, given: string): string {
  const [, verb, table] = /^(INSERT|UPDATE|DELETE) (?:INTO |FROM )?(\w+)/.exec(text) ?? [];
  if (verb === undefined)
    return `SELECT found.* FROM ${given}, LATERAL (SELECT * FROM (${text}) AS one OFFSET 0) AS found`;
  if (verb === 'INSERT') {
    const insert = splitInsert(text);
    if (!insert) throw new Error(`An insert into ${table} without VALUES takes one row at a time`);
    return `${insert.head} SELECT ${insert.values} FROM ${given} ${insert.tail}`;
  }
  // A row that another transaction changes meanwhile would be missed, so each is this one's own or locked (see `Locks`).
  const [where, returning] = [topLevel(text, 'WHERE'), topLevel(text, 'RETURNING')];
  const found = `LATERAL (SELECT ctid AS address FROM ${table} ${text.slice(where, returning)} OFFSET 0) AS found`;
  const join = `${verb === 'UPDATE' ? 'FROM' : 'USING'} ${given}, ${found} WHERE ${table}.ctid = found.address`;
  return `${text.slice(0, where)} ${join} ${text.slice(returning)}`;
}

/** For a set of rows, each parameter is an array with one element for each row. */
export function render(statement: Statement, app: number, isSet: boolean): Rendered {
  const fields: string[] = [];
  const casts: string[] = [];
  let text = statement.text
    .replaceAll('{app}', String(app))
    .replaceAll('{skipLocked}', 'FOR UPDATE SKIP LOCKED')
    .replaceAll('{char}', 'chr')
    .replace(PARAMETER, (_, sigil: string, field: string) => {
      if (!fields.includes(field)) casts.push(`$${fields.push(field)}::${sigil === '#' ? 'bigint' : 'text'}`);
      const at = fields.indexOf(field);
      return isSet ? `given.p${at}` : (casts[at] as string);
    });
  if (isSet) {
    const arrays = casts.map((cast) => `${cast}[]`).join(', ');
    text = overSet(text, `unnest(${arrays}) AS given (${fields.map((_, at) => `p${at}`).join(', ')})`);
  }
  if (statement.complaint !== undefined) {
    const given = isSet ? `cardinality(${casts[0]}[])` : 1;
    text = `WITH written AS (${text} RETURNING 1) SELECT 1 / (count(*) = ${given})::int FROM written`;
  }
  return { text, fields, textFields: new Set(fields.filter((_, at) => casts[at]?.endsWith('text'))) };
}
