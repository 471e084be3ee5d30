import type pg from 'pg';
import type { Cancel, Env } from '../../base/env.js';
import { messageOf } from '../../base/errors.js';
import type { Durability } from '../contract.js';
import type { Hint } from '../hint.js';
import { type Access, type Driver, NO_APP, NotAlone, type Work } from '../sql.js';
import { type FailureKind, StoreFailure } from '../store-failure.js';
import { Conversation } from './conversation.js';
import { Hints } from './hints.js';
import { Pipeline, type Sent } from './pipeline.js';
import {
  type Answerer,
  cutOffStatement,
  LOCK_TIMEOUT,
  lockStatement,
  type Site,
  scopeOf,
  WHO_ANSWERS,
} from './schema.js';
import type { Server } from './server.js';
import { NO_QUERY_TIMEOUT, setLocal, Timeouts } from './timeouts.js';

const READERS = 3;

/** What `pg` says when a `query_timeout` in the URL strikes. */
const QUERY_TIMEOUT = 'Query read timeout';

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

const demoted = (): StoreFailure => new StoreFailure('busy', 'the server is now a standby');

/** Runs operations on Postgres. Writes have a connection to themselves, so that no read can hold up a heartbeat. */
export class PostgresDriver implements Driver {
  readonly hasManyWriters = true;
  readonly #server: Server;
  readonly #site: Site;
  readonly #env: Env;
  readonly #writers: pg.Pool;
  readonly #readers: pg.Pool;
  readonly #settings: readonly string[];
  readonly #hints = new Map<number, Hints>();
  /** Ends each wait for a connection or an answer. */
  readonly #pending = new Set<() => void>();
  readonly #timeouts: Timeouts;
  /** The start of the server that takes this process's writes. Undefined while it has only ever seen a standby. */
  #primary: number | undefined;
  /** What `#primary` was when each reading connection was first used. */
  readonly #primaryOf = new WeakMap<pg.PoolClient, number | undefined>();
  #closing: Promise<void> | undefined;

  constructor(server: Server, site: Site, env: Env, { durability, leaseMs, scans = false }: PostgresSettings) {
    this.#server = server;
    this.#site = site;
    this.#env = env;
    this.#writers = server.pool(1);
    this.#readers = server.pool(READERS);
    this.#primary = site.isStandby ? undefined : site.startedAt;
    this.#timeouts = new Timeouts(env, { leaseMs, isLinux: site.isLinux, scans });
    this.#settings = [
      // Or a statement that was given up on would run to its end, holding the app's lock.
      ...(site.isLinux && site.checksClients ? ['client_connection_check_interval = 250'] : []),
      ...(durability === 'process' ? ['synchronous_commit = off'] : site.skipsSync ? ['synchronous_commit = on'] : []),
      ...(scans ? [] : PLANNER),
    ].map((setting) => setLocal(...(setting.split(' = ') as [string, string])));
  }

  async transact<T>(app: number, access: Access, work: Work<T>, announce?: () => Hint): Promise<T> {
    const client = await (access === 'read' ? this.#connectReader() : this.#connect(this.#writers));
    let answerer: Answerer | undefined;
    const isDemoted = (): boolean => answerer?.isStandby === true && this.#primary !== undefined;
    const conversation = new Conversation(app, scopeOf(this.#site, app), async (pipeline) => {
      // A connection that died while it was idle is found out by the first round trip, and that is no time-out.
      await this.#send(client, pipeline, answerer ? 'slow' : 'busy');
      if (isDemoted()) throw demoted();
    });
    conversation.hold(...this.#opening(app, access, (found) => (answerer = found)));
    try {
      let next = work.next();
      while (!next.done) next = work.next(await conversation.answer(next.value));
      if (access === 'read') {
        this.#end(client, conversation);
        return next.value;
      }
      const [hints, hint] = [this.#hints.get(app), announce?.()];
      const announcement = hint && hints?.announcement(hint);
      const isSound = await conversation.commit(announcement);
      client.release(!isSound);
      this.#wroteTo(answerer as Answerer);
      if (hint && !(isSound && announcement)) hints?.announce(hint);
      return next.value;
    } catch (error) {
      if (messageOf(error) === NotAlone.MESSAGE) {
        this.#end(client, conversation);
        throw new NotAlone();
      }
      if ((error as { cause?: { code?: string } }).cause?.code === LOCK_TIMEOUT) await this.#cutOffStalled(client, app);
      // Closing the connection rolls back, whatever state it is in, and the next one may reach a new primary.
      client.release(true);
      if (isDemoted()) throw demoted();
      if (!(error instanceof StoreFailure)) throw new StoreFailure('rejected', messageOf(error), { cause: error });
      if (error.kind !== 'slow') throw error;
      this.#timeouts.cutShort(access);
      throw conversation.mayHaveCommitted ? new StoreFailure('busy', error.message, { cause: error.cause }) : error;
    }
  }

  watch(app: number, hint: (hint?: Hint) => void): Cancel {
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

  /** After a failover, reads and hints follow the writes, even if the old primary is still up. */
  #wroteTo({ startedAt }: Answerer): void {
    this.#timeouts.wrote();
    if (startedAt === this.#primary) return;
    this.#primary = startedAt;
    for (const hints of this.#hints.values()) hints.reconnect();
  }

  async #connectReader(): Promise<pg.PoolClient> {
    const client = await this.#connect(this.#readers);
    if (!this.#primaryOf.has(client)) this.#primaryOf.set(client, this.#primary);
    if (this.#primaryOf.get(client) === this.#primary) return client;
    client.release(true);
    return this.#connectReader();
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
    const { patienceMs } = this.#timeouts;
    const onResult: Sent['onResult'] = (rows) => {
      if (rows.length > 0) this.#timeouts.raisePatience(patienceMs);
    };
    const cutOff = { text: cutOffStatement(this.#site, app, patienceMs / 2), givesRows: true, onResult };
    await this.#send(client, new Pipeline([{ text: 'ROLLBACK' }, cutOff])).catch(() => {});
  }

  /** Ends a transaction that leaves nothing behind, which no one need wait for. */
  #end(client: pg.PoolClient, conversation: Conversation): void {
    conversation.rollBack().then(
      () => client.release(),
      () => client.release(true),
    );
  }

  /** The lock comes first, so every later statement sees all that earlier holders committed. */
  #opening(app: number, access: Access, onAnswerer: (answerer: Answerer) => void): Sent[] {
    const settings = [...this.#timeouts.settingsFor(access), ...this.#settings];
    // A process keeps its app's id for life, so the server must never forget having given it out.
    if (app === NO_APP && access !== 'read') settings.push(setLocal('synchronous_commit', 'on'));
    const setUp: Sent = {
      text: `SELECT ${WHO_ANSWERS}, concat(${settings.join(', ')}) IS NULL`,
      givesRows: true,
      onResult: ([answerer]) => onAnswerer(answerer as Answerer),
    };
    if (access === 'read') return [{ text: 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY' }, setUp];
    const lock = lockStatement(this.#site, app, access !== 'exclusive');
    return [{ text: 'BEGIN ISOLATION LEVEL READ COMMITTED' }, setUp, { text: lock }];
  }

  /**
   * A connection can die without a word, so an answer is awaited only so long. Each time that runs out the patience
   * doubles, which lets a statement that is merely slow get through in the end.
   *
   * A connection that is lost inside a transaction counts as a time-out: the server closes it when one strikes, and
   * its reason is often lost with it.
   */
  #send(client: pg.PoolClient, pipeline: Pipeline, unanswered: FailureKind = 'slow'): Promise<void> {
    const env = this.#env;
    const { patienceMs, isLifted } = this.#timeouts;
    return new Promise<void>((resolve, reject) => {
      const giveUp = (): void => {
        if (!this.#pending.delete(giveUp)) return;
        this.#timeouts.raisePatience(patienceMs);
        reject(new StoreFailure(unanswered, 'the server did not answer'));
      };
      this.#pending.add(giveUp);
      // Deferred, since after a blocked event loop the timer fires before an answer that has come is read.
      const cancel = env.after(patienceMs, () => env.defer(giveUp));
      if (isLifted) Object.assign(pipeline, NO_QUERY_TIMEOUT);
      pipeline
        .sendOn(client)
        .then(resolve, (error) =>
          reject(this.#server.failure(error, error.message === QUERY_TIMEOUT ? 'slow' : unanswered)),
        )
        .finally(() => {
          cancel();
          this.#pending.delete(giveUp);
        });
    });
  }
}
