import Database from 'better-sqlite3';
import { PawlError } from '../../base/errors.js';
import { SCHEMA_VERSION } from '../migrations.js';
import { Connection } from '../sqlite/connection.js';
import { MAX_EXAMPLES, type Problem } from './contract.js';

export interface SchemaObject {
  readonly type: 'table' | 'index' | 'trigger';
  readonly name: string;
  readonly sql: string;
}

export const LIST_SCHEMA = 'SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL';

/** What the migrations create, found by running them. Both databases use the same names. */
export function expectedSchema(): SchemaObject[] {
  const scratch = new Database(':memory:');
  try {
    new Connection(scratch).migrate();
    return scratch.prepare<[], SchemaObject>(LIST_SCHEMA).all();
  } finally {
    scratch.close();
  }
}

export function schemaProblems(lacking: readonly SchemaObject[]): Problem[] {
  return Object.entries({ table: 'Tables', index: 'Indexes', trigger: 'Guard triggers' }).flatMap(([type, what]) => {
    const names = lacking.filter((object) => object.type === type).map(({ name }) => name);
    const message = `${what} are missing or were changed`;
    return names[0] ? [{ check: 'schema', message, count: names.length, examples: names.slice(0, MAX_EXAMPLES) }] : [];
  });
}

/** The command never migrates: a look from a newer package must not lock the running workers out. */
export function requirePresentVersion(version: number, database: string): void {
  if (version === 0) {
    throw new PawlError('NOT_FOUND', `${database} is not a Pawl database: it has none of Pawl's tables.`);
  }
  const versions = `${database} has schema version ${version}, and this Pawl uses ${SCHEMA_VERSION}.`;
  if (version > SCHEMA_VERSION) throw new PawlError('SCHEMA_TOO_NEW', `${versions} Upgrade the pawl package.`);
  if (version < SCHEMA_VERSION) throw new PawlError('CONFLICT', `${versions} Use the version that your app uses.`);
}
