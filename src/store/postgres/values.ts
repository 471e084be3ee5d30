import type { Rendered } from './render.js';

/** A set of rows is sent in pieces, so that neither side is silent for long while it works on one. */
const MAX_TEXT_AT_ONCE = 4 * 1024 * 1024;
const MAX_ROWS_AT_ONCE = 5000;

const TEXT_TYPE = 25;
const NULL_LENGTH = -1;

export type Rows = readonly Record<string, unknown>[];

export type Value = string | Buffer | null;

/** `share` is how much it takes of what may be sent at once, which is 1. */
export function* piecesOf(rows: Rows): Generator<{ rows: Rows; share: number }> {
  let [from, size] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    for (const value of Object.values(rows[at] as object)) if (typeof value === 'string') size += value.length;
    const share = Math.max(size / MAX_TEXT_AT_ONCE, (at + 1 - from) / MAX_ROWS_AT_ONCE);
    if (share < 1 && at + 1 < rows.length) continue;
    yield { rows: rows.slice(from, at + 1), share };
    [from, size] = [at + 1, 0];
  }
}

/**
 * A `text[]` in Postgres's binary form, which is how `pg` sends a Buffer. Given an array, it would escape every quote
 * of every JSON value, for long enough that the server ends the transaction as idle.
 */
export function textArray(texts: readonly (string | null | undefined)[]): Buffer {
  // Dimensions, whether there may be nulls, the elements' type, their number, and the first index.
  const header = [1, 1, TEXT_TYPE, texts.length, 1];
  let size = 4 * (header.length + texts.length);
  for (const text of texts) if (text) size += Buffer.byteLength(text);
  const buffer = Buffer.allocUnsafe(size);
  let end = 0;
  for (const word of header) end = buffer.writeInt32BE(word, end);
  for (const text of texts) {
    const length = text ? buffer.write(text, end + 4) : 0;
    end = buffer.writeInt32BE(typeof text === 'string' ? length : NULL_LENGTH, end) + length;
  }
  return buffer;
}

export const numberArray = (numbers: readonly unknown[]): string => `{${numbers.map((each) => each ?? 'NULL')}}`;

/** The parameters of a statement: one row's fields, or for a set an array of each field. */
export function valuesOf({ fields, textFields }: Rendered, rows: Rows): Value[] {
  if (rows.length === 1) return fields.map((field) => rows[0]?.[field]?.toString() ?? null);
  return fields.map((field) => {
    const column = rows.map((row) => row[field]);
    return textFields.has(field) ? textArray(column as (string | null)[]) : numberArray(column);
  });
}
