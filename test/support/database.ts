import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';

export const isPostgres = process.env.PAWL_TEST_STORE === 'postgres';

/** A folder that is removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pawl-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs one statement from outside Pawl, and gives its rows. */
export async function sql(database: string, text: string) {
  if (database.startsWith('postgres')) {
    const { default: pg } = await import('pg');
    const getTypeParser = (oid) => (oid === 20 || oid === 1700 ? Number : pg.types.getTypeParser(oid));
    const client = new pg.Client({ connectionString: database, types: { getTypeParser } });
    await client.connect();
    try {
      return [await client.query(text)].flat().at(-1).rows;
    } finally {
      await client.end();
    }
  }
  const connection = new Database(database);
  try {
    const statement = connection.prepare(text);
    if (statement.reader) return statement.all();
    statement.run();
    return [];
  } finally {
    connection.close();
  }
}

/** An empty database of the store under test: a SQLite file, or a Postgres schema of its own. */
export async function freshDatabase() {
  if (!isPostgres) return join(tempFolder(), 'pawl.db');
  const server = process.env.PAWL_TEST_POSTGRES_URL as string;
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  await sql(server, `CREATE SCHEMA ${schema}`);
  onTestFinished(async () => void (await sql(server, `DROP SCHEMA ${schema} CASCADE`)));
  const url = new URL(server);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}
