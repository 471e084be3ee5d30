import type { Hint } from './hint.js';

/**
 * Operations are generators of statements, so that each is written once for every database.
 *
 * A statement runs over a set of rows: `#name` is an integer field of each row and `$name` a text field. Its effect is
 * that of one statement for each row, though both databases take many at once. `{app}` is the id of the store's app, and
 * `{skipLocked}` passes over rows that another transaction is claiming. `{char}(n)` is the character with that code.
 */
export interface Statement {
  readonly text: string;
  /** One that gives nothing is not waited for: Postgres gets it with the next request that needs an answer. */
  readonly gives: 'rows' | 'count' | 'nothing';
  /** Why the transaction fails, unless the statement changes one row for each that it is given. */
  readonly complaint?: string;
}

export interface StatementRequest {
  readonly kind: 'statement';
  readonly statement: Statement;
  readonly rows: readonly object[];
  readonly onChange?: (() => void) | undefined;
}

/** By key, by id, and those of which a process has notices. */
export interface RunsToLock {
  readonly keys: readonly number[];
  readonly ids: readonly string[];
  readonly noticesOf: number | null;
}

/** `runs` is waited for, and answered with the keys that it found. One that is tried and missed throws `NotAlone`. */
export type Lock =
  | ({ readonly on: 'runs' } & RunsToLock)
  | { readonly on: 'owned runs'; readonly runs: readonly { key: number; owner: number | null }[] }
  | { readonly on: 'all names'; readonly isShared: boolean; readonly waits: boolean }
  | { readonly on: 'names'; readonly names: readonly string[]; readonly waits: boolean };

/** The transaction is rolled back, and is to begin again with exclusive access. */
export class NotAlone extends Error {
  static readonly MESSAGE = 'the transaction must be alone in its app';
  override readonly message = NotAlone.MESSAGE;
}

export type Request =
  | StatementRequest
  /** Only a database with several writers is asked. */
  | { readonly kind: 'lock'; readonly lock: Lock }
  /** Numbers that were never given out before, ascending. */
  | { readonly kind: 'numbers'; readonly count: number }
  /** The database's own time, where hosts share one. */
  | { readonly kind: 'clock' }
  /** Carried out in order, and answered with a list. */
  | { readonly kind: 'several'; readonly requests: readonly Request[] };

export type Work<T> = Generator<Request, T, unknown>;

export const PARAMETER = /([#$])([a-zA-Z]+)/g;

/** Locks and statements that belong to no app use this id. */
export const NO_APP = 0;

const ONCE: readonly object[] = [{}];

/** Most statements of most commits have no rows. A generator that has ended stands in for each, and costs nothing to make. */
const NO_WORK: Work<void> = (function* () {})();

function* send(request: StatementRequest): Work<void> {
  yield request;
}

export function query<Out, In extends object = object>(text: string): (rows?: readonly In[]) => Work<Out[]> {
  const statement: Statement = { text: text.trim(), gives: 'rows' };
  return function* (rows) {
    return rows?.length === 0 ? [] : ((yield { kind: 'statement', statement, rows: rows ?? ONCE }) as Out[]);
  };
}

/**
 * Costs no round trip. `onChange` is called if it changed a row, which may be known only once the commit is
 * acknowledged, and never if that is lost. So it is for news that a poll would bring too.
 */
export function command<In extends object = object>(
  text: string,
): (rows?: readonly In[], onChange?: () => void) => Work<void> {
  const statement: Statement = { text: text.trim(), gives: 'nothing' };
  return (rows: readonly object[] = ONCE, onChange?: () => void) =>
    rows.length === 0 ? NO_WORK : send({ kind: 'statement', statement, rows, onChange });
}

/** A command that must change one row for each that it is given. Otherwise the transaction is rejected. */
export function guarded<In extends object>(text: string, complaint: string): (rows: readonly In[]) => Work<void> {
  const statement: Statement = { text: text.trim(), gives: 'nothing', complaint };
  return (rows) => (rows.length === 0 ? NO_WORK : send({ kind: 'statement', statement, rows, onChange: undefined }));
}

/** A command that waits to give the number of rows that it changed. */
export function counted<In extends object = object>(text: string): (rows?: readonly In[]) => Work<number> {
  const statement: Statement = { text: text.trim(), gives: 'count' };
  return function* (rows) {
    return rows?.length === 0 ? 0 : ((yield { kind: 'statement', statement, rows: rows ?? ONCE }) as number);
  };
}

export function needsAnswer(request: Request): boolean {
  if (request.kind === 'several') return request.requests.some(needsAnswer);
  if (request.kind === 'lock') return request.lock.on === 'runs';
  return request.kind !== 'statement' || request.statement.gives !== 'nothing';
}

/**
 * Runs works in lockstep, with one round trip for each round. In a round each goes on, in the order given, until it
 * needs an answer. So a work may rely on the first round of those before it, and on nothing else of theirs.
 */
export function* together<Results extends readonly unknown[]>(
  ...works: { [At in keyof Results]: Work<Results[At]> }
): Work<Results> {
  const results = new Array<unknown>(works.length);
  let waiting = works.map((_, at) => ({ at, place: -1 }));
  let answers: unknown[] = [];
  while (waiting.length > 0) {
    const requests: Request[] = [];
    waiting = waiting.filter((waiter) => {
      const work = works[waiter.at] as Work<unknown>;
      let next = work.next(answers[waiter.place]);
      for (; !next.done; next = work.next([])) {
        waiter.place = requests.push(next.value) - 1;
        if (needsAnswer(next.value)) return true;
      }
      results[waiter.at] = next.value;
      return false;
    });
    if (requests.length > 0) answers = (yield { kind: 'several', requests }) as unknown[];
  }
  return results as unknown as Results;
}

export function* freshNumbers(count: number): Work<number[]> {
  return count === 0 ? [] : ((yield { kind: 'numbers', count }) as number[]);
}

export function* sharedClock(localNow: number): Work<number> {
  return ((yield { kind: 'clock' }) as number | undefined) ?? localNow;
}

/** The pieces of SQL for a list of fields such as `'#key $failedStep'`. */
export function fields(list: string): { select: string; names: string; values: string; assign: string } {
  const all = [...list.matchAll(PARAMETER)].map(([parameter, , field = '']) => {
    return { parameter, field, column: field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) };
  });
  return {
    select: all.map(({ field, column }) => (field === column ? column : `${column} AS "${field}"`)).join(', '),
    names: all.map(({ column }) => column).join(', '),
    values: all.map(({ parameter }) => parameter).join(', '),
    assign: all.map(({ column, parameter }) => `${column} = ${parameter}`).join(', '),
  };
}

/** Where `keyword` first stands outside all brackets, or the end of the text. */
export function topLevel(text: string, keyword: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(new RegExp(`[()]|\\b${keyword}\\b`, 'g'))) {
    if (token === keyword && depth === 0) return index;
    if (token !== keyword) depth += token === '(' ? 1 : -1;
  }
  return text.length;
}

/** The parts of an `INSERT … VALUES (…)`, around and between its brackets. */
export function splitInsert(text: string): { head: string; values: string; tail: string } | undefined {
  const [keyword, conflict] = [topLevel(text, 'VALUES'), topLevel(text, 'ON CONFLICT')];
  if (keyword === text.length) return undefined;
  const values = text.slice(text.indexOf('(', keyword) + 1, text.lastIndexOf(')', conflict));
  return { head: text.slice(0, keyword), values, tail: text.slice(conflict) };
}

/**
 * An `exclusive` write is alone in its app. The others go side by side: `own` ones touch only runs that this process
 * creates, owns or claims, and `reaching` ones also what they lock.
 */
export type Access = 'read' | 'own' | 'reaching' | 'exclusive';

/** One database, as operations need it. It rejects only with `StoreFailure` or `NotAlone`. */
export interface Driver {
  /** Otherwise every write is alone, whatever its access. */
  readonly hasManyWriters?: boolean;
  /** `announce` gives the hint for other processes, once the work is done. */
  transact<T>(app: number, access: Access, work: Work<T>, announce?: () => Hint): Promise<T>;
  watch(app: number, hint: (hint?: Hint) => void): () => void;
  close(): Promise<void>;
}
