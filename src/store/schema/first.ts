import type { SchemaDialect } from './dialect.js';

// Comparisons are chained because SQLite builds a temporary table for an IN list at every write.
const oneOf = (column: string, values: string): string =>
  `(${values
    .split(' ')
    .map((value) => `${column} = '${value}'`)
    .join(' OR ')})`;

function statusCheck(finals: string): string {
  return `CHECK (CASE WHEN ended_at IS NULL THEN ${oneOf('status', 'running pending waiting')} ELSE ${oneOf('status', finals)} END)`;
}

/** As released: not a byte of its SQL may change. */
export function firstSchema({ int, text, table, smallTable, prelude, differs, guard }: SchemaDialect): string {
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
