// Boots this build, and is killed once the database has executed a share of the migration, or has committed it.
import Database from 'better-sqlite3';
import { createRuntime } from 'pawl';
import pg from 'pg';

const { database, share } = JSON.parse(process.argv[2]);
const die = () => process.kill(process.pid, 'SIGKILL');
const isMigration = (text) => text?.includes('INSERT INTO pawl_migration');

function beginningOf(text) {
  const ends = [...text.matchAll(/^(?:CREATE|ALTER|DROP) /gm)].map(({ index }) => index).concat(text.length);
  return text.slice(0, ends[Math.round(share * (ends.length - 1))]).replace(/COMMIT$/, '');
}

const { exec } = Database.prototype;
Database.prototype.exec = function (text) {
  if (!isMigration(text)) return exec.call(this, text);
  if (share === 'committed') exec.call(this, `${text} COMMIT`);
  // With so small a cache, the pages that are not committed reach the WAL.
  else exec.call(this, `PRAGMA cache_size = 1; ${beginningOf(text)}`);
  die();
};

const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (request, ...rest) {
  if (!isMigration(request.text)) return query.call(this, request, ...rest);
  return query.call(this, share === 'committed' ? request.text : beginningOf(request.text)).then(die);
};

await createRuntime({ app: 'shop', database });
process.exit(1);
