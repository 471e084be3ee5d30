-- The migrations of src/store/schema. Written by "npm run sql".

CREATE TABLE IF NOT EXISTS pawl_migration (version INTEGER PRIMARY KEY) STRICT;
CREATE TABLE pawl_counter (value INTEGER NOT NULL) STRICT;
INSERT INTO pawl_counter VALUES (0);

CREATE TABLE pawl_app (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;

CREATE TABLE pawl_process (
  id INTEGER PRIMARY KEY, app INTEGER NOT NULL, batch INTEGER NOT NULL, worker INTEGER NOT NULL,
    lease_ms INTEGER NOT NULL,
  host TEXT NOT NULL, pid INTEGER NOT NULL, sign TEXT, started_at INTEGER NOT NULL, seen_at INTEGER NOT NULL,
  died_at INTEGER
) STRICT;
CREATE INDEX pawl_process_by_app ON pawl_process (app, died_at);

CREATE TABLE pawl_definition (
  app INTEGER NOT NULL, shape TEXT NOT NULL, queue TEXT NOT NULL, workflow TEXT NOT NULL,
  version INTEGER NOT NULL, registered_at INTEGER, nodes TEXT NOT NULL,
  PRIMARY KEY (app, shape)
) STRICT;
CREATE INDEX pawl_definition_by_name ON pawl_definition (app, workflow, version);

CREATE TABLE pawl_serves (
  app INTEGER NOT NULL, queue TEXT NOT NULL, process INTEGER NOT NULL, PRIMARY KEY (app, queue, process)
) STRICT, WITHOUT ROWID;

CREATE TABLE pawl_run (
  key INTEGER PRIMARY KEY, app INTEGER NOT NULL, id TEXT NOT NULL, workflow TEXT NOT NULL, version INTEGER NOT NULL,
  status TEXT NOT NULL, priority INTEGER NOT NULL, queue TEXT, shape TEXT,
  owner INTEGER, epoch INTEGER NOT NULL, inbox INTEGER NOT NULL, wake_at INTEGER, deadline INTEGER,
  created_at INTEGER NOT NULL, started_at INTEGER, ended_at INTEGER,
  parent INTEGER, resumes INTEGER, successor TEXT, failed_step TEXT, birth TEXT, marks TEXT,
  error TEXT, output TEXT, input TEXT,
  CHECK (CASE WHEN ended_at IS NULL THEN (status = 'running' OR status = 'pending' OR status = 'waiting')
    ELSE (status = 'succeeded' OR status = 'failed' OR status = 'cancelled') END),
  CHECK (ended_at IS NULL OR (owner IS NULL AND queue IS NULL)),
  CHECK (owner IS NULL OR wake_at IS NULL)
) STRICT;
CREATE UNIQUE INDEX pawl_run_by_id ON pawl_run (app, id);
CREATE INDEX pawl_run_by_status ON pawl_run (app, status, created_at, key, workflow, version) WHERE key <> 0;
CREATE INDEX pawl_run_by_workflow ON pawl_run (app, workflow, created_at, key) WHERE key <> 0;
CREATE INDEX pawl_run_unowned ON pawl_run (app, queue, wake_at, priority DESC, key)
  WHERE owner IS NULL AND queue IS NOT NULL;
CREATE INDEX pawl_run_owned ON pawl_run (owner) WHERE owner IS NOT NULL;
CREATE INDEX pawl_run_ended ON pawl_run (app, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX pawl_run_resuming ON pawl_run (resumes) WHERE resumes IS NOT NULL;
CREATE TRIGGER pawl_run_is_final BEFORE UPDATE ON pawl_run WHEN OLD.ended_at IS NOT NULL AND (NEW.status <> OLD.status
    OR (OLD.output IS NOT NULL AND NEW.output IS NOT OLD.output)
    OR (OLD.error IS NOT NULL AND NEW.error IS NOT OLD.error))
    BEGIN SELECT RAISE(ABORT, 'a final status never changes'); END;

CREATE TABLE pawl_step (
  run INTEGER NOT NULL, step TEXT NOT NULL, item INTEGER NOT NULL, status TEXT NOT NULL, attempts INTEGER NOT NULL,
  started_at INTEGER, ended_at INTEGER, detail TEXT, error TEXT, output TEXT, input TEXT,
  PRIMARY KEY (run, step, item),
  CHECK (CASE WHEN ended_at IS NULL THEN (status = 'running' OR status = 'pending' OR status = 'waiting')
    ELSE (status = 'succeeded' OR status = 'failed' OR status = 'cancelled' OR status = 'skipped'
    OR status = 'upstream-failed') END)
) STRICT;
CREATE TRIGGER pawl_step_is_final BEFORE UPDATE ON pawl_step WHEN OLD.ended_at IS NOT NULL AND (NEW.status <> OLD.status
    OR (OLD.output IS NOT NULL AND NEW.output IS NOT OLD.output)
    OR (OLD.error IS NOT NULL AND NEW.error IS NOT OLD.error))
    BEGIN SELECT RAISE(ABORT, 'a final status never changes'); END;

CREATE TABLE pawl_call (
  run INTEGER NOT NULL, step TEXT NOT NULL, item INTEGER NOT NULL, seq INTEGER NOT NULL,
  name TEXT NOT NULL, turn INTEGER NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL,
  failures INTEGER NOT NULL, wake_at INTEGER, position INTEGER, passed INTEGER NOT NULL, child TEXT, value TEXT,
  PRIMARY KEY (run, step, item, seq),
  CHECK ((position IS NULL) = (status = 'open' OR status = 'void'))
) STRICT;
CREATE INDEX pawl_call_by_child ON pawl_call (child) WHERE child IS NOT NULL;
CREATE TRIGGER pawl_call_is_final BEFORE UPDATE ON pawl_call WHEN OLD.status = 'succeeded'
  AND (NEW.status <> OLD.status OR NEW.value IS NOT OLD.value)
    BEGIN SELECT RAISE(ABORT, 'a final status never changes'); END;

CREATE TABLE pawl_message (
  run INTEGER NOT NULL, seq INTEGER NOT NULL, name TEXT NOT NULL, id TEXT, sent_at INTEGER NOT NULL, payload TEXT,
  PRIMARY KEY (run, seq)
) STRICT;
CREATE UNIQUE INDEX pawl_message_by_id ON pawl_message (run, id) WHERE id IS NOT NULL;
CREATE INDEX pawl_message_unread ON pawl_message (run, seq) WHERE payload IS NOT NULL;

CREATE TABLE pawl_notice (
  process INTEGER NOT NULL, run INTEGER NOT NULL, since INTEGER NOT NULL, PRIMARY KEY (process, run)
) STRICT, WITHOUT ROWID;

CREATE TABLE pawl_limit (
  app INTEGER NOT NULL, name TEXT NOT NULL, pattern INTEGER NOT NULL, declared TEXT, override TEXT,
  PRIMARY KEY (app, pattern, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE pawl_ticket (
  seq INTEGER PRIMARY KEY, app INTEGER NOT NULL, lane TEXT NOT NULL, state TEXT NOT NULL,
  run INTEGER NOT NULL, step TEXT, item INTEGER NOT NULL, call INTEGER, process INTEGER, token INTEGER,
  claims TEXT NOT NULL,
  CHECK (CASE WHEN token IS NULL THEN (state = 'waiting' OR state = 'dormant') ELSE (state = 'offered'
    OR state = 'held') END)
) STRICT;
CREATE INDEX pawl_ticket_by_run ON pawl_ticket (run);
CREATE INDEX pawl_ticket_waiting ON pawl_ticket (app, lane, seq) WHERE token IS NULL AND state = 'waiting';

CREATE TABLE pawl_holder (
  app INTEGER NOT NULL, name TEXT NOT NULL, ticket INTEGER NOT NULL, slots INTEGER NOT NULL CHECK (slots > 0),
  PRIMARY KEY (app, name, ticket)
) STRICT, WITHOUT ROWID;

CREATE TABLE pawl_block (
  app INTEGER NOT NULL, name TEXT NOT NULL, passes INTEGER NOT NULL, rank INTEGER NOT NULL, lane TEXT NOT NULL,
  slots INTEGER NOT NULL, moves INTEGER NOT NULL,
  PRIMARY KEY (app, name, passes, rank)
) STRICT, WITHOUT ROWID;
CREATE INDEX pawl_block_by_lane ON pawl_block (app, lane, slots, moves);

CREATE TABLE pawl_stamp (
  app INTEGER NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL, slots INTEGER NOT NULL, expires_at INTEGER NOT NULL,
  PRIMARY KEY (app, name, at)
) STRICT, WITHOUT ROWID;
CREATE INDEX pawl_stamp_by_expiry ON pawl_stamp (app, expires_at);

CREATE TABLE pawl_schedule (
  app INTEGER NOT NULL, id TEXT NOT NULL, workflow TEXT NOT NULL, cron TEXT NOT NULL, timezone TEXT NOT NULL,
  fired_until INTEGER NOT NULL, last_run TEXT,
  PRIMARY KEY (app, id)
) STRICT;

CREATE TABLE pawl_trash (app INTEGER NOT NULL, run INTEGER NOT NULL, PRIMARY KEY (app, run)) STRICT, WITHOUT ROWID;
INSERT INTO pawl_migration VALUES (1);
CREATE TABLE IF NOT EXISTS pawl_migration (version INTEGER PRIMARY KEY) STRICT;

DROP INDEX pawl_run_ended;
DROP INDEX pawl_block_by_lane;
PRAGMA ignore_check_constraints = ON;
ALTER TABLE pawl_run ADD COLUMN silent_epoch INTEGER;
ALTER TABLE pawl_run ADD COLUMN paged INTEGER;
ALTER TABLE pawl_run ADD COLUMN adopting INTEGER;
ALTER TABLE pawl_run ADD COLUMN ending TEXT;
ALTER TABLE pawl_run ADD COLUMN singleton TEXT;
ALTER TABLE pawl_run ADD COLUMN behind INTEGER;
ALTER TABLE pawl_run ADD COLUMN fairness INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pawl_run ADD COLUMN ancestor INTEGER;
ALTER TABLE pawl_run ADD COLUMN ready_at INTEGER;
ALTER TABLE pawl_call ADD COLUMN last_status TEXT;
ALTER TABLE pawl_call ADD COLUMN terms TEXT;
ALTER TABLE pawl_call ADD COLUMN stream_source TEXT;
ALTER TABLE pawl_message ADD COLUMN reader TEXT;
ALTER TABLE pawl_schedule ADD COLUMN overlap TEXT;
ALTER TABLE pawl_schedule ADD COLUMN catch_up INTEGER;
ALTER TABLE pawl_schedule ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pawl_schedule ADD COLUMN revision INTEGER;
ALTER TABLE pawl_schedule ADD COLUMN blocker TEXT;
ALTER TABLE pawl_schedule ADD COLUMN tags TEXT;
ALTER TABLE pawl_schedule ADD COLUMN input TEXT;
ALTER TABLE pawl_block ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pawl_process ADD COLUMN schema_version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE pawl_serves ADD COLUMN upgrade TEXT;
ALTER TABLE pawl_definition ADD COLUMN first_registered_at INTEGER;
PRAGMA ignore_check_constraints = OFF;
UPDATE pawl_definition SET first_registered_at = registered_at;

CREATE INDEX pawl_run_ready ON pawl_run
  (app, queue, priority DESC, fairness DESC, coalesce(ancestor, parent, key), key)
  WHERE coalesce(wake_at, 1) = 0;
CREATE INDEX pawl_run_ready_since ON pawl_run (app, coalesce(ready_at, created_at)) WHERE abs(wake_at) = 0;
CREATE TABLE pawl_backlog (
  app INTEGER NOT NULL, queue TEXT NOT NULL, ready INTEGER NOT NULL, runs INTEGER NOT NULL, PRIMARY KEY (app, queue,
    ready)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER pawl_backlog_created AFTER INSERT ON pawl_run WHEN NEW.owner IS NULL
  AND NEW.queue IS NOT NULL BEGIN INSERT INTO pawl_backlog VALUES (NEW.app, NEW.queue, NEW.wake_at IS 0, 1)
    ON CONFLICT DO UPDATE SET runs = runs + excluded.runs; END;
CREATE TRIGGER pawl_backlog_entered AFTER UPDATE OF owner, queue, wake_at ON pawl_run WHEN NEW.owner IS NULL
  AND NEW.queue IS NOT NULL BEGIN INSERT INTO pawl_backlog VALUES (NEW.app, NEW.queue, NEW.wake_at IS 0, 1)
    ON CONFLICT DO UPDATE SET runs = runs + excluded.runs; END;
CREATE TRIGGER pawl_backlog_left AFTER UPDATE OF owner, queue, wake_at ON pawl_run WHEN OLD.owner IS NULL
  AND OLD.queue IS NOT NULL BEGIN INSERT INTO pawl_backlog VALUES (OLD.app, OLD.queue, OLD.wake_at IS 0, -1)
    ON CONFLICT DO UPDATE SET runs = runs + excluded.runs; END;
CREATE TRIGGER pawl_backlog_deleted AFTER DELETE ON pawl_run WHEN OLD.owner IS NULL
  AND OLD.queue IS NOT NULL BEGIN INSERT INTO pawl_backlog VALUES (OLD.app, OLD.queue, OLD.wake_at IS 0, -1)
    ON CONFLICT DO UPDATE SET runs = runs + excluded.runs; END;
INSERT INTO pawl_backlog SELECT app, queue, ready, sum(runs) FROM (
  SELECT app, queue, 1 AS ready, 1 AS runs FROM pawl_run WHERE owner IS NULL AND queue IS NOT NULL AND wake_at = 0
  UNION ALL SELECT app, queue, 0 AS ready, 1 AS runs FROM pawl_run
    WHERE owner IS NULL AND queue IS NOT NULL AND coalesce(wake_at, 1) <> 0) GROUP BY app, queue, ready;

CREATE INDEX pawl_block_in_order ON pawl_block (app, name, passes, priority DESC, rank);
CREATE INDEX pawl_block_by_lane ON pawl_block (app, lane, slots, moves, priority);
CREATE TABLE pawl_total (
  app INTEGER NOT NULL, name TEXT NOT NULL, held INTEGER NOT NULL, rated INTEGER, PRIMARY KEY (app, name)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER pawl_first_version_joins AFTER INSERT ON pawl_process WHEN NEW.schema_version = 1 BEGIN DELETE
  FROM pawl_total WHERE app = NEW.app; END;
CREATE TRIGGER pawl_first_version_commits AFTER UPDATE OF batch ON pawl_process WHEN NEW.schema_version = 1 BEGIN DELETE
  FROM pawl_total WHERE app = NEW.app; END;

CREATE TABLE pawl_item_wait (
  run INTEGER NOT NULL, step TEXT NOT NULL, item INTEGER NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL,
  PRIMARY KEY (run, step, item, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX pawl_item_wait_in_order ON pawl_item_wait (run, step, name, at, item);
CREATE TABLE pawl_sweep (
  app INTEGER NOT NULL, run INTEGER NOT NULL, step TEXT NOT NULL, swept_to INTEGER NOT NULL, ended_at INTEGER NOT NULL,
  error TEXT, force INTEGER NOT NULL,
  PRIMARY KEY (app, run, step)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER pawl_retry_is_paged AFTER UPDATE OF successor ON pawl_run WHEN NEW.paged IS NOT NULL BEGIN UPDATE pawl_run SET paged = 1,
  queue = '+' || queue
  WHERE app = NEW.app AND id = NEW.successor AND paged IS NULL; END;

CREATE TABLE pawl_straggler (
  run INTEGER NOT NULL, step TEXT NOT NULL, origin INTEGER NOT NULL, epoch INTEGER NOT NULL, process INTEGER NOT NULL,
  PRIMARY KEY (run, step, origin, epoch)
) STRICT, WITHOUT ROWID;
CREATE INDEX pawl_straggler_by_process ON pawl_straggler (process, origin, epoch);
CREATE TABLE pawl_child_clean_up (
  run INTEGER NOT NULL, state TEXT NOT NULL, step TEXT NOT NULL, child INTEGER NOT NULL,
  PRIMARY KEY (run, state, step, child)
) STRICT, WITHOUT ROWID;
CREATE INDEX pawl_child_clean_up_by_child ON pawl_child_clean_up (child);

CREATE TABLE pawl_command (seq INTEGER PRIMARY KEY, app INTEGER NOT NULL, subject TEXT NOT NULL,
  body TEXT NOT NULL) STRICT;
CREATE INDEX pawl_command_in_order ON pawl_command (app, seq);
CREATE INDEX pawl_command_by_subject ON pawl_command (app, subject);
CREATE TABLE pawl_kept (
  seq INTEGER PRIMARY KEY, app INTEGER NOT NULL, run_id TEXT NOT NULL, id TEXT NOT NULL, id_digest TEXT NOT NULL,
  name TEXT NOT NULL, sent_at INTEGER NOT NULL, expires_at INTEGER NOT NULL, payload TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX pawl_kept_by_id ON pawl_kept (app, run_id, id_digest);
CREATE INDEX pawl_kept_by_expiry ON pawl_kept (app, expires_at);
CREATE INDEX pawl_run_by_singleton ON pawl_run (singleton, app) WHERE singleton IS NOT NULL AND ended_at IS NULL;
CREATE UNIQUE INDEX pawl_run_has_turn ON pawl_run (singleton, app)
  WHERE singleton IS NOT NULL AND ended_at IS NULL AND behind IS NULL;

CREATE INDEX pawl_schedule_by_cursor ON pawl_schedule (app, fired_until) WHERE fired_until > 0;
CREATE TABLE pawl_due (
  app INTEGER NOT NULL, schedule TEXT NOT NULL, process INTEGER NOT NULL, due_at INTEGER NOT NULL, last_missed INTEGER,
  PRIMARY KEY (schedule, app, process)
) STRICT, WITHOUT ROWID;
CREATE INDEX pawl_due_in_order ON pawl_due (app, process, due_at) WHERE due_at >= 0;
CREATE TRIGGER pawl_declarer_died AFTER UPDATE OF died_at ON pawl_process WHEN NEW.died_at IS NOT NULL BEGIN DELETE
  FROM pawl_due WHERE app = OLD.app AND process = OLD.id AND due_at >= 0; END;
CREATE TRIGGER pawl_declarer_left AFTER DELETE ON pawl_process WHEN OLD.died_at IS NULL BEGIN DELETE FROM pawl_due
  WHERE app = OLD.app AND process = OLD.id AND due_at >= 0; END;

CREATE TABLE pawl_chunk (
  run INTEGER NOT NULL, last INTEGER NOT NULL, last_reset INTEGER NOT NULL, reset TEXT, lines TEXT NOT NULL,
  PRIMARY KEY (run, last)
) STRICT;
CREATE INDEX pawl_chunk_resets ON pawl_chunk (run, reset) WHERE reset IS NOT NULL;
CREATE TABLE pawl_failure (
  run INTEGER NOT NULL, step TEXT NOT NULL, item INTEGER NOT NULL, call INTEGER NOT NULL, seq INTEGER NOT NULL,
  attempt INTEGER NOT NULL, at INTEGER NOT NULL, error TEXT NOT NULL,
  PRIMARY KEY (run, step, item, call, seq)
) STRICT;
CREATE TABLE pawl_tag (
  run INTEGER NOT NULL, tag TEXT NOT NULL, app INTEGER NOT NULL, created_at INTEGER NOT NULL, PRIMARY KEY (run, tag)
) STRICT, WITHOUT ROWID;
CREATE INDEX pawl_tag_in_order ON pawl_tag (app, tag, created_at, run) WHERE run <> 0;
CREATE INDEX pawl_run_by_parent ON pawl_run (parent, created_at, key) WHERE parent > 0;
CREATE INDEX pawl_run_ended ON pawl_run (app, ended_at, key, created_at, status) WHERE ended_at IS NOT NULL;
CREATE INDEX pawl_run_backdated ON pawl_run (app, created_at, key, ended_at) WHERE ended_at < created_at;

CREATE TABLE pawl_leftover (app INTEGER NOT NULL, run INTEGER NOT NULL, PRIMARY KEY (app, run)) STRICT, WITHOUT ROWID;
CREATE TRIGGER pawl_trash_has_leftovers AFTER DELETE ON pawl_trash WHEN OLD.run <> 0 BEGIN INSERT INTO pawl_leftover (app,
  run) SELECT OLD.app, OLD.run WHERE EXISTS (SELECT 1 FROM pawl_item_wait WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_child_clean_up WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_chunk WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_failure WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_tag WHERE run = OLD.run); END;
INSERT INTO pawl_migration VALUES (2);
