import type pg from 'pg';
import type { Cancel, Env } from '../../base/env.js';
import { messageOf } from '../../base/errors.js';
import { type Durability, StoreFailure } from '../contract.js';
import { type Access, type Driver, NO_APP, type Request, type Statement, type Work } from '../sql.js';
import { Hints } from './hints.js';
import { type Rendered, render } from './render.js';
import { cutOffStatement, lockStatement, type Site, scopeOf } from './schema.js';
import type { Server } from './server.js';

const READERS = 3;
/** A set of rows is sent in pieces of about this much text, far below the sizes at which V8 and Postgres give up. */
const MAX_TEXT_PER_STATEMENT = 32 * 1024 * 1024;
/** How long the patience for answers stays raised after it has run out. */
const RAISED_PATIENCE_MS = 600_000;

const LOCK_TIMEOUT = '55P03';

const NUMBERS = "SELECT nextval('pawl_counter') AS value FROM generate_series(1, $1::int) ORDER BY 1";
const CLOCK = 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS value';

/**
 * Every statement is a walk along an index, whatever the statistics say of tables that fill and empty within seconds.
 * None is prepared: a plan that was made while a table was small would read all of it, and poolers would object.
 */
export const PLANNER = [
  'jit = off',
  'max_parallel_workers_per_gather = 0',
  ...['seqscan', 'bitmapscan', 'hashjoin', 'mergejoin', 'sort'].map((method) => `enable_${method} = off`),
];

export interface PostgresSettings {
  readonly durability: Durability;
  readonly leaseMs: number;
  /** For work that reads whole tables: the planner is left alone, and answers may take as long as they need. */
  readonly scans?: boolean;
}

type Rows = readonly Record<string, unknown>[];

function* piecesOf(rows: Rows): Generator<Rows> {
  let [from, size] = [0, 0];
  for (let at = 0; at < rows.length - 1; at++) {
    for (const value of Object.values(rows[at] as object)) if (typeof value === 'string') size += value.length;
    if (size < MAX_TEXT_PER_STATEMENT) continue;
    yield rows.slice(from, at + 1);
    [from, size] = [at + 1, 0];
  }
  yield rows.slice(from);
}

/** Runs operations on Postgres. Writes have a connection to themselves, so that no read can hold up a heartbeat. */
export class PostgresDriver implements Driver {
  readonly #server: Server;
  readonly #site: Site;
  readonly #env: Env;
  readonly #writers: pg.Pool;
  readonly #readers: pg.Pool;
  readonly #settings: string;
  readonly #rendered = new Map<Statement, Map<string, Rendered>>();
  readonly #hints = new Map<number, Hints>();
  /** Ends each wait for a connection or an answer. */
  readonly #pending = new Set<() => void>();
  readonly #leastPatienceMs: number;
  #raised = { patienceMs: 0, until: 0 };
  #closing: Promise<void> | undefined;

  constructor(server: Server, site: Site, env: Env, { durability, leaseMs, scans }: PostgresSettings) {
    this.#server = server;
    this.#site = site;
    this.#env = env;
    this.#writers = server.pool(1);
    this.#readers = server.pool(READERS);
    // A frozen host must let go of the app's lock well before those who wait for it lose their leases.
    const silenceMs = Math.round(Math.min(Math.max(leaseMs / 6, 250), 5000));
    this.#leastPatienceMs = scans ? Infinity : Math.max(2 * silenceMs, 2000);
    // Set for each transaction and not for the session, which a pooler may share.
    this.#settings = [
      `idle_in_transaction_session_timeout = ${silenceMs}`,
      `lock_timeout = ${silenceMs}`,
      ...(site.isLinux ? [`tcp_user_timeout = ${Math.max(silenceMs, 2000)}`] : []),
      ...(durability === 'process' ? ['synchronous_commit = off'] : site.skipsSync ? ['synchronous_commit = on'] : []),
      ...(scans ? [] : PLANNER),
    ]
      .map((setting) => `SET LOCAL ${setting};`)
      .join('');
  }

  async transact<T>(app: number, access: Access, work: Work<T>, announce = false): Promise<T> {
    const client = await this.#connect(access === 'read' ? this.#readers : this.#writers);
    try {
      await this.#send(client, { text: this.#begin(app, access) });
      let next = work.next();
      while (!next.done) next = work.next(await this.#answer(client, app, next.value));
      await this.#send(client, { text: 'COMMIT' });
      client.release();
      if (announce) this.#hints.get(app)?.announce();
      return next.value;
    } catch (error) {
      if ((error as { cause?: { code?: string } }).cause?.code === LOCK_TIMEOUT) await this.#cutOffStalled(client, app);
      // Closing the connection rolls back, whatever state it is in, and the next one may reach a new primary.
      client.release(true);
      throw error instanceof StoreFailure ? error : new StoreFailure('rejected', messageOf(error), { cause: error });
    }
  }

  watch(app: number, hint: () => void): Cancel {
    const hints = new Hints(this.#server, this.#env, scopeOf(this.#site, app), hint);
    this.#hints.set(app, hints);
    return () => void hints.close();
  }

  close(): Promise<void> {
    for (const giveUp of this.#pending) giveUp();
    const hints = [...this.#hints.values()];
    this.#closing ??= Promise.all([
      this.#writers.end(),
      this.#readers.end(),
      ...hints.map((each) => each.close()),
    ]).then(() => {});
    return this.#closing;
  }

  /** A pool that is ending leaves its queue unanswered, so `close` ends these waits itself. */
  #connect(pool: pg.Pool): Promise<pg.PoolClient> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.#pending.delete(giveUp);
        reject(new StoreFailure('busy', 'the connection was closed'));
      };
      this.#pending.add(giveUp);
      pool.connect().then(
        (client) => (this.#pending.delete(giveUp) ? resolve(client) : client.release(true)),
        (error) => {
          this.#pending.delete(giveUp);
          reject(this.#server.failure(error));
        },
      );
    });
  }

  /** The server has no time-out for a host that fell silent halfway through a statement, so those who wait end it. */
  async #cutOffStalled(client: pg.PoolClient, app: number): Promise<void> {
    const patienceMs = this.#patienceMs();
    const isCut = await this.#send(client, { text: 'ROLLBACK' })
      .then(() => this.#send(client, { text: cutOffStatement(this.#site, app, patienceMs / 2) }))
      .then(
        ({ rows }) => rows.length > 0,
        () => false,
      );
    if (isCut) this.#raisePatience(patienceMs);
  }

  #patienceMs(): number {
    return this.#env.elapsed() < this.#raised.until ? this.#raised.patienceMs : this.#leastPatienceMs;
  }

  #raisePatience(fromMs: number): void {
    this.#raised = { patienceMs: fromMs * 2, until: this.#env.elapsed() + RAISED_PATIENCE_MS };
  }

  /** The lock comes first, so every later statement sees all that earlier holders committed. */
  #begin(app: number, access: Access): string {
    if (access === 'read') return `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${this.#settings}`;
    // A process keeps its app's id for life, so the server must never forget having given it out.
    const sync = app === NO_APP ? 'SET LOCAL synchronous_commit = on;' : '';
    const lock = lockStatement(this.#site, app, access === 'shared');
    return `BEGIN ISOLATION LEVEL READ COMMITTED; ${this.#settings} ${sync} ${lock}`;
  }

  async #answer(client: pg.PoolClient, app: number, request: Request): Promise<unknown> {
    if (request.kind === 'clock') return (await this.#send(client, { text: CLOCK })).rows[0].value;
    if (request.kind === 'numbers') {
      const { rows } = await this.#send(client, { text: NUMBERS, values: [request.count] });
      return rows.map(({ value }) => value);
    }
    let found: unknown[] = [];
    let changes = 0;
    for (const rows of piecesOf(request.rows as Rows)) {
      const isSet = rows.length > 1;
      const { text, fields } = this.#render(request.statement, app, isSet);
      const values = fields.map((field) => (isSet ? rows.map((row) => row[field]) : rows[0]?.[field]));
      const result = await this.#send(client, { text, values });
      found = found.concat(result.rows);
      changes += result.rowCount ?? 0;
    }
    return request.statement.returnsRows ? found : changes;
  }

  #render(statement: Statement, app: number, isSet: boolean): Rendered {
    const forms = this.#rendered.get(statement) ?? new Map<string, Rendered>();
    const form = `${app} ${isSet}`;
    if (!forms.has(form)) this.#rendered.set(statement, forms.set(form, render(statement, app, isSet)));
    return forms.get(form) as Rendered;
  }

  /**
   * A connection can die without a word, so an answer is awaited only so long. Each time that runs out the patience
   * doubles, which lets a statement that is merely slow get through in the end.
   */
  #send(client: pg.PoolClient, query: pg.QueryConfig): Promise<pg.QueryResult> {
    const env = this.#env;
    const patienceMs = this.#patienceMs();
    return new Promise<pg.QueryResult>((resolve, reject) => {
      const giveUp = (): void => {
        if (!this.#pending.delete(giveUp)) return;
        this.#raisePatience(patienceMs);
        reject(new StoreFailure('busy', 'the server did not answer'));
      };
      this.#pending.add(giveUp);
      // Deferred, since after a blocked event loop the timer fires before an answer that has come is read.
      const cancel = env.after(patienceMs, () => env.defer(giveUp));
      client
        .query(query)
        .then(resolve, (error) => reject(this.#server.failure(error)))
        .finally(() => {
          cancel();
          this.#pending.delete(giveUp);
        });
    });
  }
}
