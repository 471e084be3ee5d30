// What each driver sends of its own accord, found by listening to it.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { vi } from 'vitest';
import { systemEnv } from '../../src/base/env.js';
import { ANY_NEWS } from '../../src/store/hint.js';
import { PostgresDriver } from '../../src/store/postgres/driver.js';
import { cutOffStatement, openSite } from '../../src/store/postgres/schema.js';
import { type Access, type Driver, freshNumbers, NO_APP, sharedClock } from '../../src/store/sql.js';
import { connect, SqliteDriver } from '../../src/store/sqlite/driver.js';
import { tempFolder } from '../support/database.js';

/** Unlike 0 or 1, it stands out among a statement's constants. */
export const APP = 42;

const env = { ...systemEnv(), uuid: () => 'this-process' };

/** The statements that were sent, under the heading of what was being done. */
class Transcript {
  readonly scenes = new Map<string, string[]>();
  #sent: string[] = [];

  hear(text: string) {
    this.#sent.push(text);
  }

  async scene<T>(heading: string, act: () => T) {
    this.#sent = [];
    const result = await act();
    this.scenes.set(heading, this.#sent.splice(0));
    return result;
  }
}

function* numbersAndClock() {
  yield* freshNumbers(1);
  yield* sharedClock(0);
}

const emptyTransaction = (driver: Driver, access: Access, app = APP) => driver.transact(app, access, freshNumbers(0));

export async function listenToSqlite() {
  const transcript = new Transcript();
  let depth = 0;
  // Only the outermost call is heard, since the library may make one of these out of another.
  const listen = (owner, method, textOf) => {
    const real = owner[method];
    return vi.spyOn(owner, method).mockImplementation(function (...args) {
      if (depth++ === 0) transcript.hear(textOf(args[0], this));
      try {
        return real.apply(this, args);
      } finally {
        depth--;
      }
    });
  };
  const statement = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));
  const spies = [
    listen(Database.prototype, 'exec', (text) => text),
    listen(Database.prototype, 'pragma', (text) => `PRAGMA ${text}`),
    ...['run', 'get', 'all'].map((method) => listen(statement, method, (_, { source }) => source)),
  ];
  const path = join(tempFolder(), 'pawl.db');
  const connection = await transcript.scene('Opening an empty database', () => connect(path, 'power'));
  const driver = new SqliteDriver(connection, env);
  await transcript.scene('A read', () => emptyTransaction(driver, 'read'));
  await transcript.scene('A write that draws fresh numbers', () => driver.transact(APP, 'own', numbersAndClock()));
  await transcript.scene('Looking for commits of other processes', () => connection.dataVersion());
  const hasty = await transcript.scene("Opening it again, with durability: 'process'", () => connect(path, 'process'));
  hasty.database.close();
  await driver.close();
  for (const spy of spies) spy.mockRestore();
  return transcript.scenes;
}

/** The one answer of a stand-in for Postgres: an empty database, on a primary server under Linux. */
const ANSWER = { installed: null, schema: 'public', encoding: 'UTF8', isLinux: true, checksClients: true, pid: 1 };

export async function listenToPostgres() {
  const transcript = new Transcript();
  const answerPipeline = (pipeline) => {
    const parse = ({ text }) => {
      transcript.hear(text);
      pipeline.handleDataRow({ fields: [] });
      pipeline.handleCommandComplete({ text: '' });
    };
    const ignore = () => {};
    const stream = { cork: ignore, uncork: ignore };
    pipeline.submit({ stream, parse, bind: ignore, describe: ignore, execute: ignore, sync: ignore });
    pipeline.handleReadyForQuery();
  };
  const client = {
    processID: ANSWER.pid,
    on: () => client,
    connect: async () => client,
    end: async () => {},
    release() {},
    unref() {},
    async query(query) {
      if (query.submit) return answerPipeline(query);
      transcript.hear(query.text ?? query);
      return { rows: [ANSWER] };
    },
  };
  const server = { client: () => client, pool: () => client } as never;
  const site = await transcript.scene('Opening an empty database', () => openSite(server, true));
  const driverWith = (settings) => new PostgresDriver(server, site, env, { leaseMs: 30_000, ...settings });
  const driver = driverWith({ durability: 'power' });
  await transcript.scene('A read', () => driver.transact(APP, 'read', sharedClock(0)));
  await transcript.scene('A write that touches only its own runs, and draws fresh numbers and the time', () =>
    driver.transact(APP, 'own', numbersAndClock()),
  );
  await transcript.scene('Any other write', () => emptyTransaction(driver, 'exclusive'));
  await transcript.scene('A write that belongs to no app', () => emptyTransaction(driver, 'exclusive', NO_APP));
  await transcript.scene("A write with durability: 'process'", () =>
    emptyTransaction(driverWith({ durability: 'process' }), 'own'),
  );
  await transcript.scene('A read by the pawl command, which may scan tables', () =>
    driverWith({ durability: 'power', scans: true }).transact(APP, 'read', sharedClock(0)),
  );
  await transcript.scene(
    'Listening for commits of other processes',
    () => new Promise<void>((hint) => driver.watch(APP, hint)),
  );
  await transcript.scene('A write that they are told of', () =>
    driver.transact(APP, 'own', freshNumbers(0), () => ANY_NEWS),
  );
  await transcript.scene("After a time-out on the app's lock", () => transcript.hear(cutOffStatement(site, APP, 5000)));
  await driver.close();
  return transcript.scenes;
}
