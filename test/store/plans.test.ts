import Database from 'better-sqlite3';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PLANNER } from '../../src/store/postgres/driver.js';
import { render } from '../../src/store/postgres/render.js';
import { PARAMETER } from '../../src/store/sql.js';
import { renderSet, setFormOf } from '../../src/store/sqlite/render.js';
import { isPostgres } from '../support/database.js';
import { historySql } from '../support/history.mjs';
import { openStore } from './support.js';

/** `PAWL_TEST_HISTORY=1000000` checks the plans at full size. */
const HISTORY = Number(process.env.PAWL_TEST_HISTORY ?? 5000);
const LARGE_TABLE = /^pawl_(run|step|call|message|ticket|holder|block|stamp|tag|failure|chunk)/;

// Every statement that the store defines is noted as its module loads.
const statements = vi.hoisted(() => new Set<string>());
vi.mock('../../src/store/sql.js', async (original) => {
  const real = await original();
  const noting = (define) => (text, complaint) => statements.add(text.trim()) && define(text, complaint);
  const kinds = ['query', 'command', 'counted', 'guarded'];
  return { ...real, ...Object.fromEntries(kinds.map((kind) => [kind, noting(real[kind])])) };
});

/** Statements that may read an index without narrowing it. */
const MAY_WALK = [
  // These take its first entry.
  [/^WITH RECURSIVE/, /^pawl_(run_unowned|run_by_workflow|stamp)/],
  [/ORDER BY coalesce\(ready_at, created_at\) LIMIT 1$/, /^pawl_run_ready_since/],
  [/ORDER BY expires_at LIMIT 1$/, /^pawl_(stamp_by_expiry|block)/],
  // These list all waiters or holders.
  [/app = \{app\} AND (t\.)?token IS NULL/, /^pawl_ticket/],
  [/WHERE h\.app = \{app\}$/, /^pawl_holder/],
  // These follow a change of rules, a process's end, or a clock that was set back.
  [/^SELECT DISTINCT name/, /^pawl_block/],
  [/seq IN \(SELECT ticket FROM pawl_holder/, /^pawl_(holder|ticket)/],
  [/^DELETE FROM pawl_stamp WHERE app = \{app\} AND at >/, /^pawl_stamp/],
];

const SORT = { index: 'a sort', columns: [] };

/** How a live worker of the first schema version finds its runs. */
const RELEASED_CLAIM = `SELECT key, priority, deadline FROM pawl_run
  WHERE app = {app} AND owner IS NULL AND queue IS NOT NULL AND queue = $queue AND wake_at = 0
  ORDER BY priority DESC, key LIMIT #limit {skipLocked}`;

/** The statements behind `list` and `health`, and all that each reads apart from rows by their keys. */
const WAYS: [RegExp, ...string[]][] = [
  [/walked WHERE app = \{app\} AND tag =/, 'pawl_tag_in_order'],
  [/walked WHERE parent =/, 'pawl_run_by_parent'],
  [/walked WHERE .* AND workflow =/, 'pawl_run_by_workflow'],
  [/walked WHERE .* AND status =/, 'pawl_run_by_status'],
  [/walked WHERE .* AND ended_at < created_at/, 'pawl_run_backdated'],
  [/walked WHERE .* AND ended_at BETWEEN .* AND \(#hasStatus/, 'a sort', 'pawl_run_ended'],
  [/walked WHERE .* AND ended_at BETWEEN .* LIMIT/, 'pawl_run_ended'],
  [/abs\(wake_at\) = 0/, 'pawl_run_ready_since'],
  [/min\(wake_at\) AS since/, 'pawl_run_unowned'],
  [/FROM pawl_backlog WHERE/, isPostgres ? 'pawl_run_unowned' : 'pawl_backlog'],
];
const BY_KEY = /^pawl_(run|tag)(_pkey)?$|^pawl_command/;

/** Unended runs, each with a call, a message, a ticket, rows of limits, a tag, a failure and a stream. */
const BACKLOG = [
  `pawl_run (key, app, id, workflow, version, status, priority, epoch, inbox, created_at, queue, wake_at, owner) SELECT
    n, 1, 'r' || n, 'w', 1, 'pending', 0, 0, 0, n, 'x', CASE WHEN n % 2 = 0 THEN 0 END, CASE WHEN n % 2 = 1 THEN 1 END`,
  "pawl_call (run, step, item, seq, name, turn, kind, status, failures, passed, child) SELECT n, 's', -1, 1, 'c', 0, 'child', 'open', 0, 0, 'c' || n",
  "pawl_message (run, seq, name, id, sent_at, payload) SELECT n, 1, 'm', 'm', 1, '1'",
  "pawl_ticket (seq, app, lane, state, run, item, claims) SELECT n, 1, 'x', 'waiting', n, -1, '[]'",
  "pawl_holder (app, name, ticket, slots) SELECT 1, 'n' || n, n, 1",
  "pawl_block (app, name, passes, rank, lane, slots, moves) SELECT 1, 'x', 0, n, 'l' || n, 1, 0",
  "pawl_stamp (app, name, at, slots, expires_at) SELECT 1, 'n' || n, n, 1, n",
  "pawl_tag (run, tag, app, created_at) SELECT n, 'x', 1, n",
  "pawl_failure (run, step, item, call, seq, attempt, at, error) SELECT n, 's', -1, -1, n, 1, 1, '1'",
  "pawl_chunk (run, last, last_reset, lines) SELECT n, 1, 0, ''",
].map(
  (insert) =>
    `WITH RECURSIVE ns (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ns WHERE n < 5000) INSERT INTO ${insert} FROM ns`,
);

/** Each gives, for a statement, the indexes that it reads and the columns by which it narrows each. */
function sqlitePlanner(database: string) {
  const connection = new Database(database);
  onTestFinished(() => void connection.close());
  const scansOf = (text: string) => {
    const plain = text
      .replace('{skipLocked}', '')
      .replaceAll('{char}', 'char')
      .replace(/\{app\}|[#$]\w+/g, '(0 + 1)');
    const statement = { text, gives: 'rows' } as const;
    const fields = [...new Set(Array.from(text.matchAll(PARAMETER), ([, , field]) => field))];
    const sets = setFormOf(statement) === 'list' ? [renderSet(statement, 1, 32, fields).text] : [];
    return [plain, ...sets.map((set) => set.replaceAll('?', '(0 + 1)'))]
      .flatMap((each) => connection.prepare(`EXPLAIN QUERY PLAN ${each}`).all())
      .flatMap(({ detail }) => {
        const [, alias, index, terms = ''] =
          /^(?:SCAN|SEARCH) (\w+)(?:.*INDEX (pawl_\w+))?[^(]*(\(.*)?/.exec(detail) ?? [];
        const table = new RegExp(`(pawl_\\w+) ${alias}\\b`).exec(text)?.[1] ?? alias;
        const columns = /AUTOMATIC/.test(detail) ? [] : (terms.match(/\w+(?=[=<>])/g) ?? []);
        if (/TEMP B-TREE FOR .*ORDER BY/.test(detail)) return [SORT];
        return alias ? [{ index: index ?? table, columns }] : [];
      });
  };
  return { run: (text: string) => connection.exec(text), scansOf };
}

async function postgresPlanner(database: string) {
  const client = new pg.Client(database);
  await client.connect();
  onTestFinished(() => client.end());
  const indexes = await client.query(`
    SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid, 1, true) AS first FROM pg_index
    WHERE pg_table_is_visible(indrelid)`);
  function* scansIn(node) {
    if (node['Relation Name'] && /(Index|Only|Seq|Heap) Scan/.test(node['Node Type'])) {
      const index = node['Index Name'] ?? node['Relation Name'];
      const columns: string[] = node['Index Cond']?.match(/(?<=\()\w+(?= [=<>])|(?<=\(ROW\()\w+/g) ?? [];
      yield { index, columns: columns.includes(indexes.rows.find(({ name }) => name === index)?.first) ? columns : [] };
    }
    if (/Sort$/.test(node['Node Type'])) yield SORT;
    for (const child of node.Plans ?? []) yield* scansIn(child);
  }
  const scansOf = async (text: string) => {
    const scans = [];
    await client.query(`BEGIN; ${PLANNER.map((setting) => `SET LOCAL ${setting};`).join('')}`);
    for (const isSet of /[#$]\w/.test(text) && !/^INSERT.*SELECT/s.test(text) ? [false, true] : [false]) {
      const { text: rendered, fields } = render({ text, gives: 'rows' }, 1, isSet);
      const samples = fields.map((field) => (text.includes(`#${field}`) ? 1 : 'x'));
      const values = samples.map((sample) => (isSet ? [sample, sample] : sample));
      const { rows } = await client.query(`EXPLAIN (FORMAT JSON) ${rendered}`, values);
      scans.push(...scansIn(rows[0]['QUERY PLAN'][0].Plan));
    }
    await client.query('COMMIT');
    return scans;
  };
  return { run: (text: string) => client.query(text), scansOf };
}

const history = historySql(HISTORY, 2);
test.each([
  ['no statistics', [...history, ...BACKLOG]],
  ['statistics of an empty database', ['ANALYZE', ...history, ...BACKLOG]],
  ['statistics from before the backlog came', [...history, 'ANALYZE', ...BACKLOG]],
  ['fresh statistics', [...history, ...BACKLOG, 'ANALYZE']],
])(
  'with a long history, a backlog and %s, every statement narrows an index',
  async (_, setup) => {
    const { database } = await openStore();
    const planner = await (isPostgres ? postgresPlanner : sqlitePlanner)(database);
    const ownTables =
      'ANALYZE pawl_run, pawl_step, pawl_call, pawl_message, pawl_ticket, pawl_holder, pawl_block, pawl_stamp, pawl_trash, pawl_tag, pawl_failure, pawl_chunk';
    for (const text of setup) await planner.run(isPostgres && text === 'ANALYZE' ? ownTables : text);
    const walks = new Set<string>();
    for (const text of statements) {
      for (const { index, columns } of await planner.scansOf(text)) {
        if (!LARGE_TABLE.test(index) || columns.some((column) => column !== 'app')) continue;
        if (MAY_WALK.some(([statement, allowed]) => statement.test(text) && allowed.test(index))) continue;
        walks.add(`${index}: ${text.replace(/\s+/g, ' ').slice(-200)}`);
      }
    }
    expect([...walks]).toEqual([]);

    // A claim that sorted would read the whole backlog, however well it narrowed its index.
    const sourcesOf = async (text: string) =>
      new Set((await planner.scansOf(text)).map(({ index }) => index).filter((index) => /^(pawl_|a sort)/.test(index)));
    const claims = [...statements].filter((text) => text.includes('coalesce(wake_at, 1) = 0'));
    expect(claims).toHaveLength(3);
    for (const text of claims) expect(await sourcesOf(text)).toEqual(new Set(['pawl_run_ready']));
    expect(await sourcesOf(RELEASED_CLAIM)).toEqual(new Set(['pawl_run_unowned']));

    // Each of list's filters walks its own index in the list's order. Only a window of end times is sorted.
    for (const [condition, ...sources] of WAYS) {
      const texts = [...statements].filter((text) => condition.test(text));
      expect(texts.length, String(condition)).toBeGreaterThan(0);
      for (const text of texts) {
        const walked = [...(await sourcesOf(text))].filter((index) => !BY_KEY.test(index));
        expect(walked.sort(), text).toEqual(sources);
      }
    }
    expect(statements.size).toBeGreaterThan(100);
  },
  600_000,
);
