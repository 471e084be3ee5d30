import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import pg from 'pg';

/** Runs one statement from outside Pawl, and gives its rows. */
export async function execute(database, text) {
  if (database.startsWith('postgres')) {
    const client = new pg.Client(database);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const connection = new Database(database);
  const statement = connection.prepare(text);
  const rows = statement.reader ? statement.all() : statement.run() && [];
  connection.close();
  return rows;
}

export async function until(run, holds) {
  while (!holds(await run.inspect())) await setTimeout(5);
  return run;
}

/** Commits what `call` does under `within`, once the app's last runtime has closed and so cannot apply it. */
export async function closeWithCommand(runtime, database, call) {
  const statements = [];
  call(runtime.within((statement) => statements.push(statement) && { changes: 1 }));
  await runtime.close();
  await execute(database, statements[0]);
}
