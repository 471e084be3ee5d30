import { PawlError } from '../base/errors.js';

/** Where the two databases spell the same schema differently. */
export interface SchemaDialect {
  readonly int: string;
  readonly text: string;
  /** Closes a table with large rows. */
  readonly table: string;
  /** Closes a table of small rows that are read by their primary key. */
  readonly smallTable: string;
  /** Creates the source of `freshNumbers`, and whatever else must precede the tables. */
  readonly prelude: string;
  /** A primary key that the database gives out by itself, each above those of the rows that are there. */
  readonly serial: string;
  readonly differs: (a: string, b: string) => string;
  /** A trigger that refuses an update of `table` for which `condition` holds. */
  readonly guard: (table: string, condition: string) => string;
  /** A trigger that runs `statement` for each row, after `event` (as `UPDATE OF a ON t`). Both may name OLD and NEW. */
  readonly trigger: (name: string, event: string, condition: string, statement: string) => string;
  /** Commits take turns anyway, so a row that all of them change holds none up. */
  readonly hasOneWriter: boolean;
}

// Comparisons are chained because SQLite builds a temporary table for an IN list at every write.
const oneOf = (column: string, values: string): string =>
  `(${values
    .split(' ')
    .map((value) => `${column} = '${value}'`)
    .join(' OR ')})`;

function statusCheck(finals: string): string {
  return `CHECK (CASE WHEN ended_at IS NULL THEN ${oneOf('status', 'running pending waiting')} ELSE ${oneOf('status', finals)} END)`;
}

function firstSchema({ int, text, table, smallTable, prelude, differs, guard }: SchemaDialect): string {
  // A late report may fill in an output or an error, but nothing may replace one.
  const changesEnding = `OLD.ended_at IS NOT NULL AND (NEW.status <> OLD.status
    OR (OLD.output IS NOT NULL AND ${differs('NEW.output', 'OLD.output')})
    OR (OLD.error IS NOT NULL AND ${differs('NEW.error', 'OLD.error')}))`;
  return `
${prelude};

CREATE TABLE pawl_app (id ${int} PRIMARY KEY, name ${text} NOT NULL UNIQUE) ${table};

CREATE TABLE pawl_process (
  id ${int} PRIMARY KEY, app ${int} NOT NULL, batch ${int} NOT NULL, worker ${int} NOT NULL, lease_ms ${int} NOT NULL,
  host ${text} NOT NULL, pid ${int} NOT NULL, sign ${text}, started_at ${int} NOT NULL, seen_at ${int} NOT NULL,
  died_at ${int}
) ${table};
CREATE INDEX pawl_process_by_app ON pawl_process (app, died_at);

CREATE TABLE pawl_definition (
  app ${int} NOT NULL, shape ${text} NOT NULL, queue ${text} NOT NULL, workflow ${text} NOT NULL,
  version ${int} NOT NULL, registered_at ${int}, nodes ${text} NOT NULL,
  PRIMARY KEY (app, shape)
) ${table};
CREATE INDEX pawl_definition_by_name ON pawl_definition (app, workflow, version);

CREATE TABLE pawl_serves (
  app ${int} NOT NULL, queue ${text} NOT NULL, process ${int} NOT NULL, PRIMARY KEY (app, queue, process)
) ${smallTable};

CREATE TABLE pawl_run (
  key ${int} PRIMARY KEY, app ${int} NOT NULL, id ${text} NOT NULL, workflow ${text} NOT NULL, version ${int} NOT NULL,
  status ${text} NOT NULL, priority ${int} NOT NULL, queue ${text}, shape ${text},
  owner ${int}, epoch ${int} NOT NULL, inbox ${int} NOT NULL, wake_at ${int}, deadline ${int},
  created_at ${int} NOT NULL, started_at ${int}, ended_at ${int},
  parent ${int}, resumes ${int}, successor ${text}, failed_step ${text}, birth ${text}, marks ${text},
  error ${text}, output ${text}, input ${text},
  ${statusCheck('succeeded failed cancelled')},
  CHECK (ended_at IS NULL OR (owner IS NULL AND queue IS NULL)),
  CHECK (owner IS NULL OR wake_at IS NULL)
) ${table};
CREATE UNIQUE INDEX pawl_run_by_id ON pawl_run (app, id);
CREATE INDEX pawl_run_by_status ON pawl_run (app, status, created_at, key, workflow, version) WHERE key <> 0;
CREATE INDEX pawl_run_by_workflow ON pawl_run (app, workflow, created_at, key) WHERE key <> 0;
CREATE INDEX pawl_run_unowned ON pawl_run (app, queue, wake_at, priority DESC, key)
  WHERE owner IS NULL AND queue IS NOT NULL;
CREATE INDEX pawl_run_owned ON pawl_run (owner) WHERE owner IS NOT NULL;
CREATE INDEX pawl_run_ended ON pawl_run (app, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX pawl_run_resuming ON pawl_run (resumes) WHERE resumes IS NOT NULL;
${guard('pawl_run', changesEnding)};

CREATE TABLE pawl_step (
  run ${int} NOT NULL, step ${text} NOT NULL, item ${int} NOT NULL, status ${text} NOT NULL, attempts ${int} NOT NULL,
  started_at ${int}, ended_at ${int}, detail ${text}, error ${text}, output ${text}, input ${text},
  PRIMARY KEY (run, step, item),
  ${statusCheck('succeeded failed cancelled skipped upstream-failed')}
) ${table};
${guard('pawl_step', changesEnding)};

CREATE TABLE pawl_call (
  run ${int} NOT NULL, step ${text} NOT NULL, item ${int} NOT NULL, seq ${int} NOT NULL,
  name ${text} NOT NULL, turn ${int} NOT NULL, kind ${text} NOT NULL, status ${text} NOT NULL,
  failures ${int} NOT NULL, wake_at ${int}, position ${int}, passed ${int} NOT NULL, child ${text}, value ${text},
  PRIMARY KEY (run, step, item, seq),
  CHECK ((position IS NULL) = ${oneOf('status', 'open void')})
) ${table};
CREATE INDEX pawl_call_by_child ON pawl_call (child) WHERE child IS NOT NULL;
${guard('pawl_call', `OLD.status = 'succeeded' AND (NEW.status <> OLD.status OR ${differs('NEW.value', 'OLD.value')})`)};

CREATE TABLE pawl_message (
  run ${int} NOT NULL, seq ${int} NOT NULL, name ${text} NOT NULL, id ${text}, sent_at ${int} NOT NULL, payload ${text},
  PRIMARY KEY (run, seq)
) ${table};
CREATE UNIQUE INDEX pawl_message_by_id ON pawl_message (run, id) WHERE id IS NOT NULL;
CREATE INDEX pawl_message_unread ON pawl_message (run, seq) WHERE payload IS NOT NULL;

CREATE TABLE pawl_notice (
  process ${int} NOT NULL, run ${int} NOT NULL, since ${int} NOT NULL, PRIMARY KEY (process, run)
) ${smallTable};

CREATE TABLE pawl_limit (
  app ${int} NOT NULL, name ${text} NOT NULL, pattern ${int} NOT NULL, declared ${text}, override ${text},
  PRIMARY KEY (app, pattern, name)
) ${smallTable};

CREATE TABLE pawl_ticket (
  seq ${int} PRIMARY KEY, app ${int} NOT NULL, lane ${text} NOT NULL, state ${text} NOT NULL,
  run ${int} NOT NULL, step ${text}, item ${int} NOT NULL, call ${int}, process ${int}, token ${int},
  claims ${text} NOT NULL,
  CHECK (CASE WHEN token IS NULL THEN ${oneOf('state', 'waiting dormant')} ELSE ${oneOf('state', 'offered held')} END)
) ${table};
CREATE INDEX pawl_ticket_by_run ON pawl_ticket (run);
CREATE INDEX pawl_ticket_waiting ON pawl_ticket (app, lane, seq) WHERE token IS NULL AND state = 'waiting';

CREATE TABLE pawl_holder (
  app ${int} NOT NULL, name ${text} NOT NULL, ticket ${int} NOT NULL, slots ${int} NOT NULL CHECK (slots > 0),
  PRIMARY KEY (app, name, ticket)
) ${smallTable};

CREATE TABLE pawl_block (
  app ${int} NOT NULL, name ${text} NOT NULL, passes ${int} NOT NULL, rank ${int} NOT NULL, lane ${text} NOT NULL,
  slots ${int} NOT NULL, moves ${int} NOT NULL,
  PRIMARY KEY (app, name, passes, rank)
) ${smallTable};
CREATE INDEX pawl_block_by_lane ON pawl_block (app, lane, slots, moves);

CREATE TABLE pawl_stamp (
  app ${int} NOT NULL, name ${text} NOT NULL, at ${int} NOT NULL, slots ${int} NOT NULL, expires_at ${int} NOT NULL,
  PRIMARY KEY (app, name, at)
) ${smallTable};
CREATE INDEX pawl_stamp_by_expiry ON pawl_stamp (app, expires_at);

CREATE TABLE pawl_schedule (
  app ${int} NOT NULL, id ${text} NOT NULL, workflow ${text} NOT NULL, cron ${text} NOT NULL, timezone ${text} NOT NULL,
  fired_until ${int} NOT NULL, last_run ${text},
  PRIMARY KEY (app, id)
) ${table};

CREATE TABLE pawl_trash (app ${int} NOT NULL, run ${int} NOT NULL, PRIMARY KEY (app, run)) ${smallTable};
`;
}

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

// A trigger, so that it also holds for a retry that a process of the first version makes.
const PAGE_THE_RETRY = `UPDATE pawl_run SET paged = 1, queue = '+' || queue
  WHERE app = NEW.app AND id = NEW.successor AND paged IS NULL`;

// Likewise, since such a process may be the one that finds a worker dead.
const FORGET_DECLARER = 'DELETE FROM pawl_due WHERE app = OLD.app AND process = OLD.id AND due_at >= 0';

// Likewise: such a process prunes a run's rows from the tables that it knows, and then forgets the run.
const HAS_LEFTOVERS = ['item_wait', 'child_clean_up', 'chunk', 'failure', 'tag']
  .map((table) => `EXISTS (SELECT 1 FROM pawl_${table} WHERE run = OLD.run)`)
  .join('\n    OR ');
const KEEP_LEFTOVERS = `INSERT INTO pawl_leftover (app, run) SELECT OLD.app, OLD.run WHERE ${HAS_LEFTOVERS}`;

/** It takes no table or column away, so that processes of the first version go on working beside those that have migrated. */
function secondSchema(dialect: SchemaDialect): string {
  const { int, text, table, smallTable, serial, trigger } = dialect;
  return `
ALTER TABLE pawl_run ADD COLUMN silent_epoch ${int};

ALTER TABLE pawl_run ADD COLUMN paged ${int};
ALTER TABLE pawl_run ADD COLUMN adopting ${int};
${trigger('pawl_retry_is_paged', 'UPDATE OF successor ON pawl_run', 'NEW.paged IS NOT NULL', PAGE_THE_RETRY)};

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

CREATE TABLE pawl_straggler (
  run ${int} NOT NULL, step ${text} NOT NULL, origin ${int} NOT NULL, epoch ${int} NOT NULL, process ${int} NOT NULL,
  PRIMARY KEY (run, step, origin, epoch)
) ${smallTable};
CREATE INDEX pawl_straggler_by_process ON pawl_straggler (process, origin, epoch);

ALTER TABLE pawl_run ADD COLUMN ending ${text};
ALTER TABLE pawl_call ADD COLUMN last_status ${text};
ALTER TABLE pawl_message ADD COLUMN reader ${text};
CREATE TABLE pawl_child_clean_up (
  run ${int} NOT NULL, state ${text} NOT NULL, step ${text} NOT NULL, child ${int} NOT NULL,
  PRIMARY KEY (run, state, step, child)
) ${smallTable};
CREATE INDEX pawl_child_clean_up_by_child ON pawl_child_clean_up (child);

CREATE TABLE pawl_command (seq ${serial}, app ${int} NOT NULL, subject ${text} NOT NULL, body ${text} NOT NULL) ${table};
CREATE INDEX pawl_command_in_order ON pawl_command (app, seq);
CREATE INDEX pawl_command_by_subject ON pawl_command (app, subject);

CREATE TABLE pawl_kept (
  seq ${int} PRIMARY KEY, app ${int} NOT NULL, run_id ${text} NOT NULL, id ${text} NOT NULL, id_digest ${text} NOT NULL,
  name ${text} NOT NULL, sent_at ${int} NOT NULL, expires_at ${int} NOT NULL, payload ${text} NOT NULL
) ${table};
CREATE UNIQUE INDEX pawl_kept_by_id ON pawl_kept (app, run_id, id_digest);
CREATE INDEX pawl_kept_by_expiry ON pawl_kept (app, expires_at);

ALTER TABLE pawl_run ADD COLUMN singleton ${text};
ALTER TABLE pawl_run ADD COLUMN behind ${int};
CREATE INDEX pawl_run_by_singleton ON pawl_run (singleton, app) WHERE singleton IS NOT NULL AND ended_at IS NULL;
CREATE UNIQUE INDEX pawl_run_has_turn ON pawl_run (singleton, app)
  WHERE singleton IS NOT NULL AND ended_at IS NULL AND behind IS NULL;

ALTER TABLE pawl_schedule ADD COLUMN overlap ${text};
ALTER TABLE pawl_schedule ADD COLUMN catch_up ${int};
ALTER TABLE pawl_schedule ADD COLUMN paused ${int} NOT NULL DEFAULT 0;
ALTER TABLE pawl_schedule ADD COLUMN revision ${int};
ALTER TABLE pawl_schedule ADD COLUMN blocker ${text};
ALTER TABLE pawl_schedule ADD COLUMN tags ${text};
ALTER TABLE pawl_schedule ADD COLUMN input ${text};
CREATE INDEX pawl_schedule_by_cursor ON pawl_schedule (app, fired_until) WHERE fired_until > 0;
CREATE TABLE pawl_due (
  app ${int} NOT NULL, schedule ${text} NOT NULL, process ${int} NOT NULL, due_at ${int} NOT NULL, last_missed ${int},
  PRIMARY KEY (schedule, app, process)
) ${smallTable};
CREATE INDEX pawl_due_in_order ON pawl_due (app, process, due_at) WHERE due_at >= 0;
${trigger('pawl_declarer_died', 'UPDATE OF died_at ON pawl_process', 'NEW.died_at IS NOT NULL', FORGET_DECLARER)};
${trigger('pawl_declarer_left', 'DELETE ON pawl_process', 'OLD.died_at IS NULL', FORGET_DECLARER)};

ALTER TABLE pawl_run ADD COLUMN fairness ${int} NOT NULL DEFAULT 0;
ALTER TABLE pawl_run ADD COLUMN ancestor ${int};
ALTER TABLE pawl_run ADD COLUMN ready_at ${int};
CREATE INDEX pawl_run_ready ON pawl_run
  (app, queue, priority DESC, fairness DESC, coalesce(ancestor, parent, key), key)
  WHERE coalesce(wake_at, 1) = 0;
CREATE INDEX pawl_run_ready_since ON pawl_run (app, coalesce(ready_at, created_at)) WHERE abs(wake_at) = 0;
${backlogCounts(dialect)};

ALTER TABLE pawl_call ADD COLUMN terms ${text};
ALTER TABLE pawl_call ADD COLUMN stream_source ${text};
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
DROP INDEX pawl_run_ended;
CREATE INDEX pawl_run_ended ON pawl_run (app, ended_at, key, created_at, status) WHERE ended_at IS NOT NULL;
CREATE INDEX pawl_run_backdated ON pawl_run (app, created_at, key, ended_at) WHERE ended_at < created_at;

CREATE TABLE pawl_leftover (app ${int} NOT NULL, run ${int} NOT NULL, PRIMARY KEY (app, run)) ${smallTable};
${trigger('pawl_trash_has_leftovers', 'DELETE ON pawl_trash', 'OLD.run <> 0', KEEP_LEFTOVERS)};

ALTER TABLE pawl_serves ADD COLUMN upgrade ${text};
ALTER TABLE pawl_definition ADD COLUMN first_registered_at ${int};
UPDATE pawl_definition SET first_registered_at = registered_at;

ALTER TABLE pawl_process ADD COLUMN schema_version ${int} NOT NULL DEFAULT 1;
${limitTotals(dialect)};

ALTER TABLE pawl_block ADD COLUMN priority ${int} NOT NULL DEFAULT 0;
CREATE INDEX pawl_block_in_order ON pawl_block (app, name, passes, priority DESC, rank);
DROP INDEX pawl_block_by_lane;
CREATE INDEX pawl_block_by_lane ON pawl_block (app, lane, slots, moves, priority);
`;
}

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
