import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { startProxy } from '../postgres/proxy.js';

export type Log = (type: string, fields: object) => void;
type Proxy = Awaited<ReturnType<typeof startProxy>>;

export const APP = 'chaos';
export const LEASE_MS = 3000;
/** The code of a call whose process died before it answered. */
export const KILLED = 'KILLED';

/** A place in the fleet: a proxy to the database, and one process after another behind it. */
export class Host {
  #lives = 0;
  #calls = 0;
  #answers = new Map<number, (answer: { value?: unknown; error?: object }) => void>();
  #child: ReturnType<typeof fork>;
  #exited: Promise<unknown>;
  isReady = false;

  constructor(
    readonly name: string,
    readonly proxy: Proxy,
    readonly settings: { worker: boolean; logPath: string; log: Log },
  ) {}

  get #process() {
    return `${this.name}-${this.#lives}`;
  }

  get pid() {
    return this.#child.pid;
  }

  async boot() {
    this.#lives++;
    const { log, ...settings } = this.settings;
    const options = { ...settings, name: this.#process, app: APP, database: this.proxy.url, lease: LEASE_MS };
    this.#child = fork(new URL('process.mjs', import.meta.url), [JSON.stringify(options)], { execArgv: [] });
    this.#child.on('message', (answer: { call: number }) => this.#answers.get(answer.call)?.(answer));
    this.#exited = once(this.#child, 'exit').then(([code, signal]) => {
      this.isReady = false;
      if (signal !== 'SIGKILL') log('trouble', { process: this.#process, message: `exited with ${signal ?? code}` });
      for (const answer of this.#answers.values()) answer({ error: { code: KILLED } });
    });
    const said = await Promise.race([once(this.#child, 'message'), this.#exited]);
    if (!said) throw new Error(`${this.#process} did not boot.`);
    this.isReady = true;
  }

  /** One of app.mjs's actions. */
  call(action: string, args: unknown[]) {
    const call = ++this.#calls;
    // A process that has gone is answered for by its exit.
    this.#child.send({ call, action, args }, () => {});
    return new Promise((resolve, reject) => {
      this.#answers.set(call, ({ value, error }) => (error ? reject(error) : resolve(value)));
    }).finally(() => this.#answers.delete(call));
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT') {
    this.#child.kill(signal);
  }

  async kill() {
    this.isReady = false;
    this.settings.log('killed', { process: this.#process });
    this.#child?.kill('SIGKILL');
    await this.#exited;
  }
}
