import type pg from 'pg';
import { type Cancel, type Env, within } from '../../base/env.js';
import { ANY_NEWS, type Hint, mergeHints } from '../hint.js';
import type { Server } from './server.js';

/** Notifications can be lost with a connection, so a hint also comes this often. */
const POLL_MS = 1000;
const POOLED_POLL_MS = 200;
const LAST_NOTIFY_MS = 500;
const RECONNECT_MS = 200;
/** A busy process notifies no more often than this, unless it has left a notice. */
const NOTIFY_GAP_MS = 10;

/** Every client has these, though its types leave them out. */
type Client = pg.Client & { unref(): void; processID: number };

/** A payload is its sender, `poll` or `none`, and the notified. Schema version 1 gives only its sender. */
function parseHint(words: readonly string[]): Hint {
  return { needsPoll: words[0] !== 'none', notified: words.slice(1).map(Number) };
}

/**
 * Tells the processes of one app of each other's commits, and listens on a connection of its own. NOTIFY is sent after
 * the commit and not in it, where it would make all commits of the server take turns.
 */
export class Hints {
  readonly #server: Server;
  readonly #env: Env;
  readonly #channel: string;
  readonly #hint: (hint?: Hint) => void;
  readonly #self: string;
  #client: Client | undefined;
  #isConnected = false;
  #isPooled = false;
  #isNotifying = false;
  #owed: Hint | undefined;
  #isClosed = false;
  #cancelPoll: Cancel;
  #cancelReconnect: Cancel | undefined;

  constructor(server: Server, env: Env, scope: string, hint: (hint?: Hint) => void) {
    this.#server = server;
    this.#env = env;
    this.#channel = `pawl_${scope}`;
    this.#hint = hint;
    this.#self = env.uuid();
    this.#cancelPoll = env.after(POOLED_POLL_MS, this.#poll);
    void this.#listen();
  }

  announce(hint: Hint): void {
    this.#owed = mergeHints(hint, this.#owed);
    if (this.#isNotifying || !this.#isConnected) return;
    this.#isNotifying = true;
    void this.#notify().then(() => this.#rest());
  }

  /** A statement to send right behind a COMMIT, which saves a round trip. If it is too soon for one, `announce` later. */
  announcement(hint: Hint): string | undefined {
    if (this.#isNotifying && hint.notified.length === 0) return undefined;
    if (!this.#isNotifying) this.#rest();
    this.#isNotifying = true;
    return this.#statementOf(mergeHints(hint, undefined));
  }

  reconnect(): void {
    this.#drop(this.#client);
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#isClosed = true;
    this.#cancelPoll();
    this.#cancelReconnect?.();
    if (this.#owed && this.#isConnected) await within(this.#env, LAST_NOTIFY_MS, this.#notify());
    this.#drop(client);
  }

  readonly #poll = (): void => {
    this.#cancelPoll = this.#env.after(this.#isPooled ? POOLED_POLL_MS : POLL_MS, this.#poll);
    this.#hint();
  };

  #statementOf({ needsPoll, notified }: Hint): string {
    return `NOTIFY ${this.#channel}, '${[this.#self, needsPoll ? 'poll' : 'none', ...notified].join(' ')}'`;
  }

  #rest(): void {
    this.#env.after(NOTIFY_GAP_MS, () => {
      this.#isNotifying = false;
      if (this.#owed) this.announce(this.#owed);
    });
  }

  async #notify(): Promise<void> {
    const client = this.#client;
    const statement = this.#statementOf(this.#owed ?? ANY_NEWS);
    this.#owed = undefined;
    await client?.query(statement).catch(() => this.#drop(client));
  }

  async #listen(): Promise<void> {
    const client = this.#server.client() as Client;
    this.#client = client;
    client.on('error', () => this.#drop(client));
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...words] = payload.split(' ');
      if (sender !== this.#self && !this.#isClosed) this.#hint(parseHint(words));
    });
    try {
      const connected = client.connect();
      client.unref();
      await connected;
      // A pooler makes up the process id. There LISTEN would stay on a shared session, which each NOTIFY then breaks.
      this.#isPooled = (await client.query('SELECT pg_backend_pid() AS pid')).rows[0].pid !== client.processID;
      if (!this.#isPooled) await client.query(`LISTEN ${this.#channel}`);
    } catch {
      return this.#drop(client);
    }
    if (this.#client !== client) return;
    this.#isConnected = true;
    // Either side may have committed while no one was listening.
    if (this.#owed) this.announce(this.#owed);
    this.#hint();
  }

  #drop(client: Client | undefined): void {
    if (!client || this.#client !== client) return;
    this.#client = undefined;
    this.#isConnected = false;
    client.end().catch(() => {});
    if (!this.#isClosed) this.#cancelReconnect = this.#env.after(RECONNECT_MS, () => void this.#listen());
  }
}
