import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { freshDatabase, isPostgres, sql } from '../support/database.js';

const here = (name: string) => new URL(name, import.meta.url);

export const FIXTURES = readdirSync(here('.')).filter((name) => name.endsWith(isPostgres ? '.sql' : '.sqlite'));
/** Those with the features that version 2 brought. */
export const LATER_FIXTURES = FIXTURES.filter((name) => !name.startsWith('v1.'));

/** Gives a fresh database that holds it. */
export async function loadFixture(fixture: string) {
  const database = await freshDatabase();
  if (isPostgres) await sql(database, readFileSync(here(fixture), 'utf8'));
  else copyFileSync(here(fixture), database);
  return database;
}
