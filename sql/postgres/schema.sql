-- The migrations of src/store/schema. Written by "npm run sql".

SET LOCAL lock_timeout = 1500;
CREATE TABLE IF NOT EXISTS pawl_migration (version bigint PRIMARY KEY);
CREATE SEQUENCE pawl_counter;
CREATE FUNCTION pawl_refuse() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE check_violation USING MESSAGE = ''a final status never changes''; END';

CREATE TABLE pawl_app (id bigint PRIMARY KEY, name text COLLATE "C" NOT NULL UNIQUE);

CREATE TABLE pawl_process (
  id bigint PRIMARY KEY, app bigint NOT NULL, batch bigint NOT NULL, worker bigint NOT NULL, lease_ms bigint NOT NULL,
  host text COLLATE "C" NOT NULL, pid bigint NOT NULL, sign text COLLATE "C", started_at bigint NOT NULL,
    seen_at bigint NOT NULL,
  died_at bigint
);
CREATE INDEX pawl_process_by_app ON pawl_process (app, died_at);

CREATE TABLE pawl_definition (
  app bigint NOT NULL, shape text COLLATE "C" NOT NULL, queue text COLLATE "C" NOT NULL,
    workflow text COLLATE "C" NOT NULL,
  version bigint NOT NULL, registered_at bigint, nodes text COLLATE "C" NOT NULL,
  PRIMARY KEY (app, shape)
);
CREATE INDEX pawl_definition_by_name ON pawl_definition (app, workflow, version);

CREATE TABLE pawl_serves (
  app bigint NOT NULL, queue text COLLATE "C" NOT NULL, process bigint NOT NULL, PRIMARY KEY (app, queue, process)
);

CREATE TABLE pawl_run (
  key bigint PRIMARY KEY, app bigint NOT NULL, id text COLLATE "C" NOT NULL, workflow text COLLATE "C" NOT NULL,
    version bigint NOT NULL,
  status text COLLATE "C" NOT NULL, priority bigint NOT NULL, queue text COLLATE "C", shape text COLLATE "C",
  owner bigint, epoch bigint NOT NULL, inbox bigint NOT NULL, wake_at bigint, deadline bigint,
  created_at bigint NOT NULL, started_at bigint, ended_at bigint,
  parent bigint, resumes bigint, successor text COLLATE "C", failed_step text COLLATE "C", birth text COLLATE "C",
    marks text COLLATE "C",
  error text COLLATE "C", output text COLLATE "C", input text COLLATE "C",
  CHECK (CASE WHEN ended_at IS NULL THEN (status = 'running' OR status = 'pending' OR status = 'waiting')
    ELSE (status = 'succeeded' OR status = 'failed' OR status = 'cancelled') END),
  CHECK (ended_at IS NULL OR (owner IS NULL AND queue IS NULL)),
  CHECK (owner IS NULL OR wake_at IS NULL)
);
CREATE UNIQUE INDEX pawl_run_by_id ON pawl_run (app, id);
CREATE INDEX pawl_run_by_status ON pawl_run (app, status, created_at, key, workflow, version) WHERE key <> 0;
CREATE INDEX pawl_run_by_workflow ON pawl_run (app, workflow, created_at, key) WHERE key <> 0;
CREATE INDEX pawl_run_unowned ON pawl_run (app, queue, wake_at, priority DESC, key)
  WHERE owner IS NULL AND queue IS NOT NULL;
CREATE INDEX pawl_run_owned ON pawl_run (owner) WHERE owner IS NOT NULL;
CREATE INDEX pawl_run_ended ON pawl_run (app, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX pawl_run_resuming ON pawl_run (resumes) WHERE resumes IS NOT NULL;
CREATE TRIGGER pawl_run_is_final BEFORE UPDATE ON pawl_run
    FOR EACH ROW WHEN (OLD.ended_at IS NOT NULL AND (NEW.status <> OLD.status
    OR (OLD.output IS NOT NULL AND NEW.output IS DISTINCT FROM OLD.output)
    OR (OLD.error IS NOT NULL AND NEW.error IS DISTINCT FROM OLD.error))) EXECUTE FUNCTION pawl_refuse();

CREATE TABLE pawl_step (
  run bigint NOT NULL, step text COLLATE "C" NOT NULL, item bigint NOT NULL, status text COLLATE "C" NOT NULL,
    attempts bigint NOT NULL,
  started_at bigint, ended_at bigint, detail text COLLATE "C", error text COLLATE "C", output text COLLATE "C",
    input text COLLATE "C",
  PRIMARY KEY (run, step, item),
  CHECK (CASE WHEN ended_at IS NULL THEN (status = 'running' OR status = 'pending' OR status = 'waiting')
    ELSE (status = 'succeeded' OR status = 'failed' OR status = 'cancelled' OR status = 'skipped'
    OR status = 'upstream-failed') END)
);
CREATE TRIGGER pawl_step_is_final BEFORE UPDATE ON pawl_step
    FOR EACH ROW WHEN (OLD.ended_at IS NOT NULL AND (NEW.status <> OLD.status
    OR (OLD.output IS NOT NULL AND NEW.output IS DISTINCT FROM OLD.output)
    OR (OLD.error IS NOT NULL AND NEW.error IS DISTINCT FROM OLD.error))) EXECUTE FUNCTION pawl_refuse();

CREATE TABLE pawl_call (
  run bigint NOT NULL, step text COLLATE "C" NOT NULL, item bigint NOT NULL, seq bigint NOT NULL,
  name text COLLATE "C" NOT NULL, turn bigint NOT NULL, kind text COLLATE "C" NOT NULL,
    status text COLLATE "C" NOT NULL,
  failures bigint NOT NULL, wake_at bigint, position bigint, passed bigint NOT NULL, child text COLLATE "C",
    value text COLLATE "C",
  PRIMARY KEY (run, step, item, seq),
  CHECK ((position IS NULL) = (status = 'open' OR status = 'void'))
);
CREATE INDEX pawl_call_by_child ON pawl_call (child) WHERE child IS NOT NULL;
CREATE TRIGGER pawl_call_is_final BEFORE UPDATE ON pawl_call
    FOR EACH ROW WHEN (OLD.status = 'succeeded' AND (NEW.status <> OLD.status OR NEW.value IS DISTINCT
      FROM OLD.value)) EXECUTE FUNCTION pawl_refuse();

CREATE TABLE pawl_message (
  run bigint NOT NULL, seq bigint NOT NULL, name text COLLATE "C" NOT NULL, id text COLLATE "C",
    sent_at bigint NOT NULL, payload text COLLATE "C",
  PRIMARY KEY (run, seq)
);
CREATE UNIQUE INDEX pawl_message_by_id ON pawl_message (run, id) WHERE id IS NOT NULL;
CREATE INDEX pawl_message_unread ON pawl_message (run, seq) WHERE payload IS NOT NULL;

CREATE TABLE pawl_notice (
  process bigint NOT NULL, run bigint NOT NULL, since bigint NOT NULL, PRIMARY KEY (process, run)
);

CREATE TABLE pawl_limit (
  app bigint NOT NULL, name text COLLATE "C" NOT NULL, pattern bigint NOT NULL, declared text COLLATE "C",
    override text COLLATE "C",
  PRIMARY KEY (app, pattern, name)
);

CREATE TABLE pawl_ticket (
  seq bigint PRIMARY KEY, app bigint NOT NULL, lane text COLLATE "C" NOT NULL, state text COLLATE "C" NOT NULL,
  run bigint NOT NULL, step text COLLATE "C", item bigint NOT NULL, call bigint, process bigint, token bigint,
  claims text COLLATE "C" NOT NULL,
  CHECK (CASE WHEN token IS NULL THEN (state = 'waiting' OR state = 'dormant') ELSE (state = 'offered'
    OR state = 'held') END)
);
CREATE INDEX pawl_ticket_by_run ON pawl_ticket (run);
CREATE INDEX pawl_ticket_waiting ON pawl_ticket (app, lane, seq) WHERE token IS NULL AND state = 'waiting';

CREATE TABLE pawl_holder (
  app bigint NOT NULL, name text COLLATE "C" NOT NULL, ticket bigint NOT NULL, slots bigint NOT NULL CHECK (slots > 0),
  PRIMARY KEY (app, name, ticket)
);

CREATE TABLE pawl_block (
  app bigint NOT NULL, name text COLLATE "C" NOT NULL, passes bigint NOT NULL, rank bigint NOT NULL,
    lane text COLLATE "C" NOT NULL,
  slots bigint NOT NULL, moves bigint NOT NULL,
  PRIMARY KEY (app, name, passes, rank)
);
CREATE INDEX pawl_block_by_lane ON pawl_block (app, lane, slots, moves);

CREATE TABLE pawl_stamp (
  app bigint NOT NULL, name text COLLATE "C" NOT NULL, at bigint NOT NULL, slots bigint NOT NULL,
    expires_at bigint NOT NULL,
  PRIMARY KEY (app, name, at)
);
CREATE INDEX pawl_stamp_by_expiry ON pawl_stamp (app, expires_at);

CREATE TABLE pawl_schedule (
  app bigint NOT NULL, id text COLLATE "C" NOT NULL, workflow text COLLATE "C" NOT NULL,
    cron text COLLATE "C" NOT NULL, timezone text COLLATE "C" NOT NULL,
  fired_until bigint NOT NULL, last_run text COLLATE "C",
  PRIMARY KEY (app, id)
);

CREATE TABLE pawl_trash (app bigint NOT NULL, run bigint NOT NULL, PRIMARY KEY (app, run));
INSERT INTO pawl_migration VALUES (1);
CREATE TABLE IF NOT EXISTS pawl_migration (version bigint PRIMARY KEY);
LOCK TABLE pawl_process, pawl_run, pawl_call, pawl_message, pawl_block, pawl_serves, pawl_definition, pawl_schedule,
  pawl_trash;
DROP INDEX pawl_run_ended;
DROP INDEX pawl_block_by_lane;
ALTER TABLE pawl_run ADD COLUMN silent_epoch bigint;
ALTER TABLE pawl_run ADD COLUMN paged bigint;
ALTER TABLE pawl_run ADD COLUMN adopting bigint;
ALTER TABLE pawl_run ADD COLUMN ending text COLLATE "C";
ALTER TABLE pawl_run ADD COLUMN singleton text COLLATE "C";
ALTER TABLE pawl_run ADD COLUMN behind bigint;
ALTER TABLE pawl_run ADD COLUMN fairness bigint NOT NULL DEFAULT 0;
ALTER TABLE pawl_run ADD COLUMN ancestor bigint;
ALTER TABLE pawl_run ADD COLUMN ready_at bigint;
ALTER TABLE pawl_call ADD COLUMN last_status text COLLATE "C";
ALTER TABLE pawl_call ADD COLUMN terms text COLLATE "C";
ALTER TABLE pawl_call ADD COLUMN stream_source text COLLATE "C";
ALTER TABLE pawl_message ADD COLUMN reader text COLLATE "C";
ALTER TABLE pawl_schedule ADD COLUMN overlap text COLLATE "C";
ALTER TABLE pawl_schedule ADD COLUMN catch_up bigint;
ALTER TABLE pawl_schedule ADD COLUMN paused bigint NOT NULL DEFAULT 0;
ALTER TABLE pawl_schedule ADD COLUMN revision bigint;
ALTER TABLE pawl_schedule ADD COLUMN blocker text COLLATE "C";
ALTER TABLE pawl_schedule ADD COLUMN tags text COLLATE "C";
ALTER TABLE pawl_schedule ADD COLUMN input text COLLATE "C";
ALTER TABLE pawl_block ADD COLUMN priority bigint NOT NULL DEFAULT 0;
ALTER TABLE pawl_process ADD COLUMN schema_version bigint NOT NULL DEFAULT 1;
ALTER TABLE pawl_serves ADD COLUMN upgrade text COLLATE "C";
ALTER TABLE pawl_definition ADD COLUMN first_registered_at bigint;
UPDATE pawl_definition SET first_registered_at = registered_at;

CREATE INDEX pawl_run_ready ON pawl_run
  (app, queue, priority DESC, fairness DESC, coalesce(ancestor, parent, key), key)
  WHERE coalesce(wake_at, 1) = 0;
CREATE INDEX pawl_run_ready_since ON pawl_run (app, coalesce(ready_at, created_at)) WHERE abs(wake_at) = 0;
CREATE VIEW pawl_backlog AS
  SELECT app, queue, 1 AS ready, 1 AS runs FROM pawl_run WHERE owner IS NULL AND queue IS NOT NULL AND wake_at = 0
  UNION ALL SELECT app, queue, 0 AS ready, 1 AS runs FROM pawl_run
    WHERE owner IS NULL AND queue IS NOT NULL AND coalesce(wake_at, 1) <> 0;

CREATE INDEX pawl_block_in_order ON pawl_block (app, name, passes, priority DESC, rank);
CREATE INDEX pawl_block_by_lane ON pawl_block (app, lane, slots, moves, priority);
CREATE TABLE pawl_total (
  app bigint NOT NULL, name text COLLATE "C" NOT NULL, held bigint NOT NULL, rated bigint, PRIMARY KEY (app, name)
);
CREATE FUNCTION pawl_first_version_joins() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN DELETE FROM pawl_total
  WHERE app = NEW.app;
RETURN NULL; END $$;
CREATE TRIGGER pawl_first_version_joins AFTER INSERT ON pawl_process FOR EACH ROW WHEN (NEW.schema_version = 1) EXECUTE FUNCTION pawl_first_version_joins();
CREATE FUNCTION pawl_first_version_commits() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN DELETE FROM pawl_total
  WHERE app = NEW.app;
RETURN NULL; END $$;
CREATE TRIGGER pawl_first_version_commits AFTER UPDATE OF batch ON pawl_process FOR EACH ROW WHEN (NEW.schema_version = 1) EXECUTE FUNCTION pawl_first_version_commits();

CREATE TABLE pawl_item_wait (
  run bigint NOT NULL, step text COLLATE "C" NOT NULL, item bigint NOT NULL, name text COLLATE "C" NOT NULL,
    at bigint NOT NULL,
  PRIMARY KEY (run, step, item, name)
);
CREATE INDEX pawl_item_wait_in_order ON pawl_item_wait (run, step, name, at, item);
CREATE TABLE pawl_sweep (
  app bigint NOT NULL, run bigint NOT NULL, step text COLLATE "C" NOT NULL, swept_to bigint NOT NULL,
    ended_at bigint NOT NULL,
  error text COLLATE "C", force bigint NOT NULL,
  PRIMARY KEY (app, run, step)
);
CREATE FUNCTION pawl_retry_is_paged() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN UPDATE pawl_run SET paged = 1,
  queue = '+' || queue
  WHERE app = NEW.app AND id = NEW.successor AND paged IS NULL;
RETURN NULL; END $$;
CREATE TRIGGER pawl_retry_is_paged AFTER UPDATE OF successor ON pawl_run FOR EACH ROW WHEN (NEW.paged IS NOT NULL) EXECUTE FUNCTION pawl_retry_is_paged();

CREATE TABLE pawl_straggler (
  run bigint NOT NULL, step text COLLATE "C" NOT NULL, origin bigint NOT NULL, epoch bigint NOT NULL,
    process bigint NOT NULL,
  PRIMARY KEY (run, step, origin, epoch)
);
CREATE INDEX pawl_straggler_by_process ON pawl_straggler (process, origin, epoch);
CREATE TABLE pawl_child_clean_up (
  run bigint NOT NULL, state text COLLATE "C" NOT NULL, step text COLLATE "C" NOT NULL, child bigint NOT NULL,
  PRIMARY KEY (run, state, step, child)
);
CREATE INDEX pawl_child_clean_up_by_child ON pawl_child_clean_up (child);

CREATE TABLE pawl_command (seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, app bigint NOT NULL,
  subject text COLLATE "C" NOT NULL, body text COLLATE "C" NOT NULL);
CREATE INDEX pawl_command_in_order ON pawl_command (app, seq);
CREATE INDEX pawl_command_by_subject ON pawl_command (app, subject);
CREATE TABLE pawl_kept (
  seq bigint PRIMARY KEY, app bigint NOT NULL, run_id text COLLATE "C" NOT NULL, id text COLLATE "C" NOT NULL,
    id_digest text COLLATE "C" NOT NULL,
  name text COLLATE "C" NOT NULL, sent_at bigint NOT NULL, expires_at bigint NOT NULL, payload text COLLATE "C" NOT NULL
);
CREATE UNIQUE INDEX pawl_kept_by_id ON pawl_kept (app, run_id, id_digest);
CREATE INDEX pawl_kept_by_expiry ON pawl_kept (app, expires_at);
CREATE INDEX pawl_run_by_singleton ON pawl_run (singleton, app) WHERE singleton IS NOT NULL AND ended_at IS NULL;
CREATE UNIQUE INDEX pawl_run_has_turn ON pawl_run (singleton, app)
  WHERE singleton IS NOT NULL AND ended_at IS NULL AND behind IS NULL;

CREATE INDEX pawl_schedule_by_cursor ON pawl_schedule (app, fired_until) WHERE fired_until > 0;
CREATE TABLE pawl_due (
  app bigint NOT NULL, schedule text COLLATE "C" NOT NULL, process bigint NOT NULL, due_at bigint NOT NULL,
    last_missed bigint,
  PRIMARY KEY (schedule, app, process)
);
CREATE INDEX pawl_due_in_order ON pawl_due (app, process, due_at) WHERE due_at >= 0;
CREATE FUNCTION pawl_declarer_died() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN DELETE FROM pawl_due
  WHERE app = OLD.app AND process = OLD.id AND due_at >= 0;
RETURN NULL; END $$;
CREATE TRIGGER pawl_declarer_died AFTER UPDATE OF died_at ON pawl_process FOR EACH ROW WHEN (NEW.died_at IS NOT NULL) EXECUTE FUNCTION pawl_declarer_died();
CREATE FUNCTION pawl_declarer_left() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN DELETE FROM pawl_due
  WHERE app = OLD.app AND process = OLD.id AND due_at >= 0;
RETURN NULL; END $$;
CREATE TRIGGER pawl_declarer_left AFTER DELETE ON pawl_process FOR EACH ROW WHEN (OLD.died_at IS NULL) EXECUTE FUNCTION pawl_declarer_left();

CREATE TABLE pawl_chunk (
  run bigint NOT NULL, last bigint NOT NULL, last_reset bigint NOT NULL, reset text COLLATE "C",
    lines text COLLATE "C" NOT NULL,
  PRIMARY KEY (run, last)
);
CREATE INDEX pawl_chunk_resets ON pawl_chunk (run, reset) WHERE reset IS NOT NULL;
CREATE TABLE pawl_failure (
  run bigint NOT NULL, step text COLLATE "C" NOT NULL, item bigint NOT NULL, call bigint NOT NULL, seq bigint NOT NULL,
  attempt bigint NOT NULL, at bigint NOT NULL, error text COLLATE "C" NOT NULL,
  PRIMARY KEY (run, step, item, call, seq)
);
CREATE TABLE pawl_tag (
  run bigint NOT NULL, tag text COLLATE "C" NOT NULL, app bigint NOT NULL, created_at bigint NOT NULL,
    PRIMARY KEY (run, tag)
);
CREATE INDEX pawl_tag_in_order ON pawl_tag (app, tag, created_at, run) WHERE run <> 0;
CREATE INDEX pawl_run_by_parent ON pawl_run (parent, created_at, key) WHERE parent > 0;
CREATE INDEX pawl_run_ended ON pawl_run (app, ended_at, key, created_at, status) WHERE ended_at IS NOT NULL;
CREATE INDEX pawl_run_backdated ON pawl_run (app, created_at, key, ended_at) WHERE ended_at < created_at;

CREATE TABLE pawl_leftover (app bigint NOT NULL, run bigint NOT NULL, PRIMARY KEY (app, run));
CREATE FUNCTION pawl_trash_has_leftovers() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN INSERT INTO pawl_leftover (app,
  run) SELECT OLD.app, OLD.run WHERE EXISTS (SELECT 1 FROM pawl_item_wait WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_child_clean_up WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_chunk WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_failure WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_tag WHERE run = OLD.run);
RETURN NULL; END $$;
CREATE TRIGGER pawl_trash_has_leftovers AFTER DELETE ON pawl_trash FOR EACH ROW WHEN (OLD.run <> 0) EXECUTE FUNCTION pawl_trash_has_leftovers();
INSERT INTO pawl_migration VALUES (2);
COMMIT;
