import type { SchemaDialect } from './dialect.js';

// Migration 2 takes no table or column away, so processes of version 1 go on working beside those that have migrated.
// What must also hold for their writes is a trigger.

/** Each column is empty, or has its default, in the rows that version 1 writes. */
const newColumns = ({ int, text }: SchemaDialect): Record<string, Record<string, string>> => ({
  pawl_run: {
    // The last epoch under which an owner outstayed its lease.
    silent_epoch: int,
    // Set once version 1 must not take it; and while a retry copies a large map.
    paged: int,
    adopting: int,
    // The decided ending of a run that cleans up.
    ending: text,
    // Its singleton key; and, while it is another run's turn, the wake time that it gets with its own.
    singleton: text,
    behind: int,
    // Its place in the backlog, and since when it has been there.
    fairness: `${int} NOT NULL DEFAULT 0`,
    ancestor: int,
    ready_at: int,
  },
  pawl_call: { last_status: text, terms: text, stream_source: text },
  pawl_message: { reader: text },
  pawl_schedule: {
    overlap: text,
    catch_up: int,
    paused: `${int} NOT NULL DEFAULT 0`,
    revision: int,
    blocker: text,
    tags: text,
    input: text,
  },
  pawl_block: { priority: `${int} NOT NULL DEFAULT 0` },
  pawl_process: { schema_version: `${int} NOT NULL DEFAULT 1` },
  pawl_serves: { upgrade: text },
  pawl_definition: { first_registered_at: int },
});

/**
 * All that it alters. They are taken before any work, so that a deadlock with a live worker throws none away; and
 * `pawl_process` first, as each commit does, so that commits simply wait.
 */
const ALTERED = ['process', 'run', 'call', 'message', 'block', 'serves', 'definition', 'schedule', 'trash'];

function existingTables(dialect: SchemaDialect): string {
  const additions = Object.entries(newColumns(dialect)).flatMap(([table, columns]) =>
    Object.entries(columns).map(([column, type]) => `ALTER TABLE ${table} ADD COLUMN ${column} ${type};`),
  );
  // The two indexes come back wider. They go first, since SQLite walks a table's indexes for each new column.
  return `${dialect.takeTables(ALTERED.map((name) => `pawl_${name}`))}
DROP INDEX pawl_run_ended;
DROP INDEX pawl_block_by_lane;
${dialect.unchecked(additions.join('\n'))}
UPDATE pawl_definition SET first_registered_at = registered_at;`;
}

/** The order in which ready runs are taken. Each condition is spelled so that only its own statements meet it. */
const backlog = (dialect: SchemaDialect): string => `
CREATE INDEX pawl_run_ready ON pawl_run
  (app, queue, priority DESC, fairness DESC, coalesce(ancestor, parent, key), key)
  WHERE coalesce(wake_at, 1) = 0;
CREATE INDEX pawl_run_ready_since ON pawl_run (app, coalesce(ready_at, created_at)) WHERE abs(wake_at) = 0;
${backlogCounts(dialect)};`;

/** The runs that have no owner, by queue and by whether they are ready: as kept totals, or else one by one. */
function backlogCounts({ int, text, smallTable, trigger, hasOneWriter }: SchemaDialect): string {
  const unowned = (row = ''): string => `${row}owner IS NULL AND ${row}queue IS NOT NULL`;
  const select = (ready: number, condition: string): string =>
    `SELECT app, queue, ${ready} AS ready, 1 AS runs FROM pawl_run WHERE ${unowned()} AND ${condition}`;
  const rows = `${select(1, 'wake_at = 0')}\n  UNION ALL ${select(0, 'coalesce(wake_at, 1) <> 0')}`;
  if (!hasOneWriter) return `CREATE VIEW pawl_backlog AS\n  ${rows}`;
  const keep = (name: string, event: string, row: string, runs: number): string => {
    const add = `INSERT INTO pawl_backlog VALUES (${row}app, ${row}queue, ${row}wake_at IS 0, ${runs})
    ON CONFLICT DO UPDATE SET runs = runs + excluded.runs`;
    return trigger(`pawl_backlog_${name}`, `${event} ON pawl_run`, unowned(row), add);
  };
  return `CREATE TABLE pawl_backlog (
  app ${int} NOT NULL, queue ${text} NOT NULL, ready ${int} NOT NULL, runs ${int} NOT NULL, PRIMARY KEY (app, queue, ready)
) ${smallTable};
${keep('created', 'INSERT', 'NEW.', 1)};
${keep('entered', 'UPDATE OF owner, queue, wake_at', 'NEW.', 1)};
${keep('left', 'UPDATE OF owner, queue, wake_at', 'OLD.', -1)};
${keep('deleted', 'DELETE', 'OLD.', -1)};
INSERT INTO pawl_backlog SELECT app, queue, ready, sum(runs) FROM (\n  ${rows}) GROUP BY app, queue, ready`;
}

/** Waiters go by priority. */
const limits = (dialect: SchemaDialect): string => `
CREATE INDEX pawl_block_in_order ON pawl_block (app, name, passes, priority DESC, rank);
CREATE INDEX pawl_block_by_lane ON pawl_block (app, lane, slots, moves, priority);
${limitTotals(dialect)};`;

/** A cache of large sums of each limit's slots. Processes of the first version do not keep it, so their commits empty it. */
function limitTotals({ int, text, smallTable, trigger }: SchemaDialect): string {
  const forget = (name: string, event: string): string =>
    trigger(name, `${event} ON pawl_process`, 'NEW.schema_version = 1', 'DELETE FROM pawl_total WHERE app = NEW.app');
  return `CREATE TABLE pawl_total (
  app ${int} NOT NULL, name ${text} NOT NULL, held ${int} NOT NULL, rated ${int}, PRIMARY KEY (app, name)
) ${smallTable};
${forget('pawl_first_version_joins', 'INSERT')};
${forget('pawl_first_version_commits', 'UPDATE OF batch')}`;
}

const PAGE_THE_RETRY = `UPDATE pawl_run SET paged = 1, queue = '+' || queue
  WHERE app = NEW.app AND id = NEW.successor AND paged IS NULL`;

/** What lies outside a map's window. The retry of a run with such a map is kept from version 1, as the run is. */
const largeMaps = ({ int, text, smallTable, trigger }: SchemaDialect): string => `
CREATE TABLE pawl_item_wait (
  run ${int} NOT NULL, step ${text} NOT NULL, item ${int} NOT NULL, name ${text} NOT NULL, at ${int} NOT NULL,
  PRIMARY KEY (run, step, item, name)
) ${smallTable};
CREATE INDEX pawl_item_wait_in_order ON pawl_item_wait (run, step, name, at, item);
CREATE TABLE pawl_sweep (
  app ${int} NOT NULL, run ${int} NOT NULL, step ${text} NOT NULL, swept_to ${int} NOT NULL, ended_at ${int} NOT NULL,
  error ${text}, force ${int} NOT NULL,
  PRIMARY KEY (app, run, step)
) ${smallTable};
${trigger('pawl_retry_is_paged', 'UPDATE OF successor ON pawl_run', 'NEW.paged IS NOT NULL', PAGE_THE_RETRY)};`;

/** What may hold up an undo: code that still executes elsewhere, and descendants that clean up. */
const cleanUp = ({ int, text, smallTable }: SchemaDialect): string => `
CREATE TABLE pawl_straggler (
  run ${int} NOT NULL, step ${text} NOT NULL, origin ${int} NOT NULL, epoch ${int} NOT NULL, process ${int} NOT NULL,
  PRIMARY KEY (run, step, origin, epoch)
) ${smallTable};
CREATE INDEX pawl_straggler_by_process ON pawl_straggler (process, origin, epoch);
CREATE TABLE pawl_child_clean_up (
  run ${int} NOT NULL, state ${text} NOT NULL, step ${text} NOT NULL, child ${int} NOT NULL,
  PRIMARY KEY (run, state, step, child)
) ${smallTable};
CREATE INDEX pawl_child_clean_up_by_child ON pawl_child_clean_up (child);`;

/** Calls from apps' transactions, messages that wait for a run, and the turns of singletons. */
const starts = ({ int, text, table, serial }: SchemaDialect): string => `
CREATE TABLE pawl_command (seq ${serial}, app ${int} NOT NULL, subject ${text} NOT NULL, body ${text} NOT NULL) ${table};
CREATE INDEX pawl_command_in_order ON pawl_command (app, seq);
CREATE INDEX pawl_command_by_subject ON pawl_command (app, subject);
CREATE TABLE pawl_kept (
  seq ${int} PRIMARY KEY, app ${int} NOT NULL, run_id ${text} NOT NULL, id ${text} NOT NULL, id_digest ${text} NOT NULL,
  name ${text} NOT NULL, sent_at ${int} NOT NULL, expires_at ${int} NOT NULL, payload ${text} NOT NULL
) ${table};
CREATE UNIQUE INDEX pawl_kept_by_id ON pawl_kept (app, run_id, id_digest);
CREATE INDEX pawl_kept_by_expiry ON pawl_kept (app, expires_at);
CREATE INDEX pawl_run_by_singleton ON pawl_run (singleton, app) WHERE singleton IS NOT NULL AND ended_at IS NULL;
CREATE UNIQUE INDEX pawl_run_has_turn ON pawl_run (singleton, app)
  WHERE singleton IS NOT NULL AND ended_at IS NULL AND behind IS NULL;`;

const FORGET_DECLARER = 'DELETE FROM pawl_due WHERE app = OLD.app AND process = OLD.id AND due_at >= 0';

/** When to look at each schedule next. A declared one is due only while its worker lives. */
const schedules = ({ int, text, smallTable, trigger }: SchemaDialect): string => `
CREATE INDEX pawl_schedule_by_cursor ON pawl_schedule (app, fired_until) WHERE fired_until > 0;
CREATE TABLE pawl_due (
  app ${int} NOT NULL, schedule ${text} NOT NULL, process ${int} NOT NULL, due_at ${int} NOT NULL, last_missed ${int},
  PRIMARY KEY (schedule, app, process)
) ${smallTable};
CREATE INDEX pawl_due_in_order ON pawl_due (app, process, due_at) WHERE due_at >= 0;
${trigger('pawl_declarer_died', 'UPDATE OF died_at ON pawl_process', 'NEW.died_at IS NOT NULL', FORGET_DECLARER)};
${trigger('pawl_declarer_left', 'DELETE ON pawl_process', 'OLD.died_at IS NULL', FORGET_DECLARER)};`;

/** Streams, failed attempts, and the ways to find a run. */
const history = ({ int, text, table, smallTable }: SchemaDialect): string => `
CREATE TABLE pawl_chunk (
  run ${int} NOT NULL, last ${int} NOT NULL, last_reset ${int} NOT NULL, reset ${text}, lines ${text} NOT NULL,
  PRIMARY KEY (run, last)
) ${table};
CREATE INDEX pawl_chunk_resets ON pawl_chunk (run, reset) WHERE reset IS NOT NULL;
CREATE TABLE pawl_failure (
  run ${int} NOT NULL, step ${text} NOT NULL, item ${int} NOT NULL, call ${int} NOT NULL, seq ${int} NOT NULL,
  attempt ${int} NOT NULL, at ${int} NOT NULL, error ${text} NOT NULL,
  PRIMARY KEY (run, step, item, call, seq)
) ${table};
CREATE TABLE pawl_tag (
  run ${int} NOT NULL, tag ${text} NOT NULL, app ${int} NOT NULL, created_at ${int} NOT NULL, PRIMARY KEY (run, tag)
) ${smallTable};
CREATE INDEX pawl_tag_in_order ON pawl_tag (app, tag, created_at, run) WHERE run <> 0;
CREATE INDEX pawl_run_by_parent ON pawl_run (parent, created_at, key) WHERE parent > 0;
CREATE INDEX pawl_run_ended ON pawl_run (app, ended_at, key, created_at, status) WHERE ended_at IS NOT NULL;
CREATE INDEX pawl_run_backdated ON pawl_run (app, created_at, key, ended_at) WHERE ended_at < created_at;`;

const HAS_LEFTOVERS = ['item_wait', 'child_clean_up', 'chunk', 'failure', 'tag']
  .map((table) => `EXISTS (SELECT 1 FROM pawl_${table} WHERE run = OLD.run)`)
  .join('\n    OR ');
const KEEP_LEFTOVERS = `INSERT INTO pawl_leftover (app, run) SELECT OLD.app, OLD.run WHERE ${HAS_LEFTOVERS}`;

/** Version 1 prunes a run's rows from the tables that it knows, and then forgets the run. This remembers it. */
const leftovers = ({ int, smallTable, trigger }: SchemaDialect): string => `
CREATE TABLE pawl_leftover (app ${int} NOT NULL, run ${int} NOT NULL, PRIMARY KEY (app, run)) ${smallTable};
${trigger('pawl_trash_has_leftovers', 'DELETE ON pawl_trash', 'OLD.run <> 0', KEEP_LEFTOVERS)};`;

export function secondSchema(dialect: SchemaDialect): string {
  const parts = [existingTables, backlog, limits, largeMaps, cleanUp, starts, schedules, history, leftovers];
  return `\n${parts.map((part) => part(dialect)).join('\n')}\n`;
}
