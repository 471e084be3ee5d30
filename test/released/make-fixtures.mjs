// `node test/released/make-fixtures.mjs`, once for each schema version that is released. Old fixtures are never remade.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import { SCHEMA_VERSION } from '../../dist/src/store/migrations.js';
import { postgresProgram, startPostgres } from '../support/postgres-server.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

function write(database) {
  const { signal } = spawnSync(process.execPath, [here('writer.mjs'), database], { stdio: 'inherit' });
  assert.equal(signal, 'SIGKILL');
}

const folder = mkdtempSync(join(tmpdir(), 'pawl-fixture-'));
const server = await startPostgres();
try {
  write(join(folder, 'pawl.db'));
  new Database(join(folder, 'pawl.db')).prepare('VACUUM INTO ?').run(here(`v${SCHEMA_VERSION}.sqlite`));

  write(server.url);
  const dump = execFileSync(postgresProgram('pg_dump'), ['--inserts', '--no-owner', server.url], { encoding: 'utf8' });
  // Without comments, psql's own commands and the schema's name, it loads through any client into any schema.
  const lines = dump.split('\n').filter((line) => !/^(--|\\|SET |SELECT pg_catalog.set_config|$)/.test(line));
  writeFileSync(here(`v${SCHEMA_VERSION}.sql`), `${lines.join('\n').replaceAll('public.', '')}\n`, { flag: 'wx' });
} finally {
  await server.remove();
  rmSync(folder, { recursive: true });
}
