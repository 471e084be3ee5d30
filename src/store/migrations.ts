import { PawlError } from '../base/errors.js';
import type { SchemaDialect } from './schema/dialect.js';
import { firstSchema } from './schema/first.js';
import { secondSchema } from './schema/second.js';

/** Append only: a released migration never changes. */
const MIGRATIONS: readonly ((dialect: SchemaDialect) => string)[] = [firstSchema, secondSchema];

export const SCHEMA_VERSION = MIGRATIONS.length;
export const READ_VERSION = 'SELECT coalesce(max(version), 0) AS version FROM pawl_migration';

/** The SQL that brings a database from `version` to the present one; empty when it is there. */
export function migrationFrom(version: number, dialect: SchemaDialect): string {
  if (version > SCHEMA_VERSION) {
    throw new PawlError(
      'SCHEMA_TOO_NEW',
      `The database has schema version ${version}, and this Pawl knows only ${SCHEMA_VERSION}. Upgrade the pawl package.`,
    );
  }
  const ledger = `CREATE TABLE IF NOT EXISTS pawl_migration (version ${dialect.int} PRIMARY KEY) ${dialect.table};`;
  return MIGRATIONS.map(
    (migration, at) => `${ledger}${migration(dialect)}INSERT INTO pawl_migration VALUES (${at + 1});`,
  )
    .slice(version)
    .join('\n');
}
