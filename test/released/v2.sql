CREATE FUNCTION pawl_declarer_died() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM pawl_due WHERE app = OLD.app AND process = OLD.id AND due_at >= 0; RETURN NULL; END $$;
CREATE FUNCTION pawl_declarer_left() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM pawl_due WHERE app = OLD.app AND process = OLD.id AND due_at >= 0; RETURN NULL; END $$;
CREATE FUNCTION pawl_refuse() RETURNS trigger
    LANGUAGE plpgsql
    AS $$BEGIN RAISE check_violation USING MESSAGE = 'a final status never changes'; END$$;
CREATE FUNCTION pawl_retry_is_paged() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN UPDATE pawl_run SET paged = 1, queue = '+' || queue
  WHERE app = NEW.app AND id = NEW.successor AND paged IS NULL; RETURN NULL; END $$;
CREATE FUNCTION pawl_stamp_delete_counts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO pawl_total (app, name, held, rated)
    SELECT app, name, sum(held), sum(rated) FROM (SELECT r.app, r.name, 0 AS held, -r.slots AS rated FROM OLD_rows r) shares GROUP BY app, name
    ON CONFLICT (app, name) DO UPDATE SET held = pawl_total.held + excluded.held, rated = pawl_total.rated + excluded.rated; RETURN NULL; END $$;
CREATE FUNCTION pawl_stamp_insert_counts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO pawl_total (app, name, held, rated)
    SELECT app, name, sum(held), sum(rated) FROM (SELECT r.app, r.name, 0 AS held, r.slots AS rated FROM NEW_rows r) shares GROUP BY app, name
    ON CONFLICT (app, name) DO UPDATE SET held = pawl_total.held + excluded.held, rated = pawl_total.rated + excluded.rated; RETURN NULL; END $$;
CREATE FUNCTION pawl_stamp_update_counts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO pawl_total (app, name, held, rated)
    SELECT app, name, sum(held), sum(rated) FROM (SELECT r.app, r.name, 0 AS held, r.slots AS rated FROM NEW_rows r
    UNION ALL SELECT r.app, r.name, 0 AS held, -r.slots AS rated FROM OLD_rows r) shares GROUP BY app, name
    ON CONFLICT (app, name) DO UPDATE SET held = pawl_total.held + excluded.held, rated = pawl_total.rated + excluded.rated; RETURN NULL; END $$;
CREATE FUNCTION pawl_ticket_delete_counts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO pawl_total (app, name, held, rated)
    SELECT app, name, sum(held), sum(rated) FROM (SELECT r.app, (c.value ->> 0) AS name, -CAST((c.value ->> 1) AS bigint) AS held,
      CASE WHEN r.state = 'offered' THEN -CAST((c.value ->> 1) AS bigint) ELSE 0 END AS rated
    FROM OLD_rows r, json_array_elements(r.claims::json) c WHERE r.token IS NOT NULL) shares GROUP BY app, name
    ON CONFLICT (app, name) DO UPDATE SET held = pawl_total.held + excluded.held, rated = pawl_total.rated + excluded.rated; RETURN NULL; END $$;
CREATE FUNCTION pawl_ticket_update_counts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO pawl_total (app, name, held, rated)
    SELECT app, name, sum(held), sum(rated) FROM (SELECT r.app, (c.value ->> 0) AS name, CAST((c.value ->> 1) AS bigint) AS held,
      CASE WHEN r.state = 'offered' THEN CAST((c.value ->> 1) AS bigint) ELSE 0 END AS rated
    FROM NEW_rows r, json_array_elements(r.claims::json) c WHERE r.token IS NOT NULL
    UNION ALL SELECT r.app, (c.value ->> 0) AS name, -CAST((c.value ->> 1) AS bigint) AS held,
      CASE WHEN r.state = 'offered' THEN -CAST((c.value ->> 1) AS bigint) ELSE 0 END AS rated
    FROM OLD_rows r, json_array_elements(r.claims::json) c WHERE r.token IS NOT NULL) shares GROUP BY app, name
    ON CONFLICT (app, name) DO UPDATE SET held = pawl_total.held + excluded.held, rated = pawl_total.rated + excluded.rated; RETURN NULL; END $$;
CREATE FUNCTION pawl_total_is_empty() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM pawl_total WHERE app = NEW.app AND name = NEW.name; RETURN NULL; END $$;
CREATE FUNCTION pawl_trash_has_leftovers() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO pawl_leftover (app, run) SELECT OLD.app, OLD.run WHERE EXISTS (SELECT 1 FROM pawl_item_wait WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_child_clean_up WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_chunk WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_failure WHERE run = OLD.run)
    OR EXISTS (SELECT 1 FROM pawl_tag WHERE run = OLD.run); RETURN NULL; END $$;
CREATE TABLE pawl_app (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE pawl_run (
    key bigint NOT NULL,
    app bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    priority bigint NOT NULL,
    queue text COLLATE pg_catalog."C",
    shape text COLLATE pg_catalog."C",
    owner bigint,
    epoch bigint NOT NULL,
    inbox bigint NOT NULL,
    wake_at bigint,
    deadline bigint,
    created_at bigint NOT NULL,
    started_at bigint,
    ended_at bigint,
    parent bigint,
    resumes bigint,
    successor text COLLATE pg_catalog."C",
    failed_step text COLLATE pg_catalog."C",
    birth text COLLATE pg_catalog."C",
    marks text COLLATE pg_catalog."C",
    error text COLLATE pg_catalog."C",
    output text COLLATE pg_catalog."C",
    input text COLLATE pg_catalog."C",
    silent_epoch bigint,
    paged bigint,
    adopting bigint,
    ending text COLLATE pg_catalog."C",
    singleton text COLLATE pg_catalog."C",
    behind bigint,
    fairness bigint DEFAULT 0 NOT NULL,
    ancestor bigint,
    ready_at bigint,
    CONSTRAINT pawl_run_check CHECK (
CASE
    WHEN (ended_at IS NULL) THEN ((status = 'running'::text) OR (status = 'pending'::text) OR (status = 'waiting'::text))
    ELSE ((status = 'succeeded'::text) OR (status = 'failed'::text) OR (status = 'cancelled'::text))
END),
    CONSTRAINT pawl_run_check1 CHECK (((ended_at IS NULL) OR ((owner IS NULL) AND (queue IS NULL)))),
    CONSTRAINT pawl_run_check2 CHECK (((owner IS NULL) OR (wake_at IS NULL)))
);
CREATE VIEW pawl_backlog AS
 SELECT pawl_run.app,
    pawl_run.queue,
    1 AS ready,
    1 AS runs
   FROM pawl_run
  WHERE ((pawl_run.owner IS NULL) AND (pawl_run.queue IS NOT NULL) AND (pawl_run.wake_at = 0))
UNION ALL
 SELECT pawl_run.app,
    pawl_run.queue,
    0 AS ready,
    1 AS runs
   FROM pawl_run
  WHERE ((pawl_run.owner IS NULL) AND (pawl_run.queue IS NOT NULL) AND (COALESCE(pawl_run.wake_at, (1)::bigint) <> 0));
CREATE TABLE pawl_block (
    app bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    passes bigint NOT NULL,
    rank bigint NOT NULL,
    lane text NOT NULL COLLATE pg_catalog."C",
    slots bigint NOT NULL,
    moves bigint NOT NULL,
    priority bigint DEFAULT 0 NOT NULL
);
CREATE TABLE pawl_call (
    run bigint NOT NULL,
    step text NOT NULL COLLATE pg_catalog."C",
    item bigint NOT NULL,
    seq bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    turn bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    failures bigint NOT NULL,
    wake_at bigint,
    "position" bigint,
    passed bigint NOT NULL,
    child text COLLATE pg_catalog."C",
    value text COLLATE pg_catalog."C",
    last_status text COLLATE pg_catalog."C",
    terms text COLLATE pg_catalog."C",
    stream_source text COLLATE pg_catalog."C",
    CONSTRAINT pawl_call_check CHECK ((("position" IS NULL) = ((status = 'open'::text) OR (status = 'void'::text))))
);
CREATE TABLE pawl_child_clean_up (
    run bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    step text NOT NULL COLLATE pg_catalog."C",
    child bigint NOT NULL
);
CREATE TABLE pawl_chunk (
    run bigint NOT NULL,
    last bigint NOT NULL,
    last_reset bigint NOT NULL,
    reset text COLLATE pg_catalog."C",
    lines text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE pawl_command (
    seq bigint NOT NULL,
    app bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE pawl_command ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME pawl_command_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE SEQUENCE pawl_counter
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE pawl_definition (
    app bigint NOT NULL,
    shape text NOT NULL COLLATE pg_catalog."C",
    queue text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    registered_at bigint,
    nodes text NOT NULL COLLATE pg_catalog."C",
    first_registered_at bigint
);
CREATE TABLE pawl_due (
    app bigint NOT NULL,
    schedule text NOT NULL COLLATE pg_catalog."C",
    process bigint NOT NULL,
    due_at bigint NOT NULL,
    last_missed bigint
);
CREATE TABLE pawl_failure (
    run bigint NOT NULL,
    step text NOT NULL COLLATE pg_catalog."C",
    item bigint NOT NULL,
    call bigint NOT NULL,
    seq bigint NOT NULL,
    attempt bigint NOT NULL,
    at bigint NOT NULL,
    error text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE pawl_holder (
    app bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    ticket bigint NOT NULL,
    slots bigint NOT NULL,
    CONSTRAINT pawl_holder_slots_check CHECK ((slots > 0))
);
CREATE TABLE pawl_item_wait (
    run bigint NOT NULL,
    step text NOT NULL COLLATE pg_catalog."C",
    item bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL
);
CREATE TABLE pawl_kept (
    seq bigint NOT NULL,
    app bigint NOT NULL,
    run_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    id_digest text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    sent_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    payload text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE pawl_leftover (
    app bigint NOT NULL,
    run bigint NOT NULL
);
CREATE TABLE pawl_limit (
    app bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    pattern bigint NOT NULL,
    declared text COLLATE pg_catalog."C",
    override text COLLATE pg_catalog."C"
);
CREATE TABLE pawl_message (
    run bigint NOT NULL,
    seq bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    id text COLLATE pg_catalog."C",
    sent_at bigint NOT NULL,
    payload text COLLATE pg_catalog."C",
    reader text COLLATE pg_catalog."C"
);
CREATE TABLE pawl_migration (
    version bigint NOT NULL
);
CREATE TABLE pawl_notice (
    process bigint NOT NULL,
    run bigint NOT NULL,
    since bigint NOT NULL
);
CREATE TABLE pawl_process (
    id bigint NOT NULL,
    app bigint NOT NULL,
    batch bigint NOT NULL,
    worker bigint NOT NULL,
    lease_ms bigint NOT NULL,
    host text NOT NULL COLLATE pg_catalog."C",
    pid bigint NOT NULL,
    sign text COLLATE pg_catalog."C",
    started_at bigint NOT NULL,
    seen_at bigint NOT NULL,
    died_at bigint,
    schema_version bigint DEFAULT 1 NOT NULL
);
CREATE TABLE pawl_schedule (
    app bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    cron text NOT NULL COLLATE pg_catalog."C",
    timezone text NOT NULL COLLATE pg_catalog."C",
    fired_until bigint NOT NULL,
    last_run text COLLATE pg_catalog."C",
    overlap text COLLATE pg_catalog."C",
    catch_up bigint,
    paused bigint DEFAULT 0 NOT NULL,
    revision bigint,
    blocker text COLLATE pg_catalog."C",
    tags text COLLATE pg_catalog."C",
    input text COLLATE pg_catalog."C"
);
CREATE TABLE pawl_serves (
    app bigint NOT NULL,
    queue text NOT NULL COLLATE pg_catalog."C",
    process bigint NOT NULL,
    upgrade text COLLATE pg_catalog."C"
);
CREATE TABLE pawl_stamp (
    app bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    slots bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE pawl_step (
    run bigint NOT NULL,
    step text NOT NULL COLLATE pg_catalog."C",
    item bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    attempts bigint NOT NULL,
    started_at bigint,
    ended_at bigint,
    detail text COLLATE pg_catalog."C",
    error text COLLATE pg_catalog."C",
    output text COLLATE pg_catalog."C",
    input text COLLATE pg_catalog."C",
    CONSTRAINT pawl_step_check CHECK (
CASE
    WHEN (ended_at IS NULL) THEN ((status = 'running'::text) OR (status = 'pending'::text) OR (status = 'waiting'::text))
    ELSE ((status = 'succeeded'::text) OR (status = 'failed'::text) OR (status = 'cancelled'::text) OR (status = 'skipped'::text) OR (status = 'upstream-failed'::text))
END)
);
CREATE TABLE pawl_straggler (
    run bigint NOT NULL,
    step text NOT NULL COLLATE pg_catalog."C",
    origin bigint NOT NULL,
    epoch bigint NOT NULL,
    process bigint NOT NULL
);
CREATE TABLE pawl_sweep (
    app bigint NOT NULL,
    run bigint NOT NULL,
    step text NOT NULL COLLATE pg_catalog."C",
    swept_to bigint NOT NULL,
    ended_at bigint NOT NULL,
    error text COLLATE pg_catalog."C",
    force bigint NOT NULL
);
CREATE TABLE pawl_tag (
    run bigint NOT NULL,
    tag text NOT NULL COLLATE pg_catalog."C",
    app bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE pawl_ticket (
    seq bigint NOT NULL,
    app bigint NOT NULL,
    lane text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    step text COLLATE pg_catalog."C",
    item bigint NOT NULL,
    call bigint,
    process bigint,
    token bigint,
    claims text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT pawl_ticket_check CHECK (
CASE
    WHEN (token IS NULL) THEN ((state = 'waiting'::text) OR (state = 'dormant'::text))
    ELSE ((state = 'offered'::text) OR (state = 'held'::text))
END)
);
CREATE TABLE pawl_total (
    app bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    held bigint NOT NULL,
    rated bigint NOT NULL
);
CREATE TABLE pawl_trash (
    app bigint NOT NULL,
    run bigint NOT NULL
);
INSERT INTO pawl_app VALUES (1, 'map-storing');
INSERT INTO pawl_app VALUES (3, 'map-discarding');
INSERT INTO pawl_app VALUES (5, 'map-open');
INSERT INTO pawl_app VALUES (7, 'map-sweeping');
INSERT INTO pawl_app VALUES (9, 'map-copying');
INSERT INTO pawl_app VALUES (12, 'works');
INSERT INTO pawl_app VALUES (36, 'ticks');
INSERT INTO pawl_app VALUES (39, 'deploys');
INSERT INTO pawl_app VALUES (41, 'chat');
INSERT INTO pawl_app VALUES (53, 'shop');
INSERT INTO pawl_app VALUES (76, 'other');
INSERT INTO pawl_app VALUES (78, 'travel');
INSERT INTO pawl_block VALUES (12, 'door', 0, 20, '5^[["door",1]]', 1, 0, 5);
INSERT INTO pawl_block VALUES (53, 'tenant:a', 0, 65, '[["tenant:a",1]]', 1, 0, 0);
INSERT INTO pawl_block VALUES (53, 'gpu', 0, 67, '[["gpu",1]]', 1, 0, 0);
INSERT INTO pawl_call VALUES (6, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402707, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402709, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402709, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402709, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403109, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403109, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403109, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403110, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403565, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403565, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 1, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 3, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (13, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-a389-7a47-8fb8-a17fa4c0038f', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (14, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-a391-7725-9bb1-d3a3a7e82c6d', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (15, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (16, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (19, 'only', -1, 0, 'knock', 0, 'checkpoint', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (21, 'only', -1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286404142, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (21, 'only', -1, 1, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (22, 'm', 0, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (26, 'script', -1, 0, 'begin', 0, 'receive', 'succeeded', 0, NULL, 0, 0, NULL, 'null', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (26, 'script', -1, 1, 'done', 0, 'checkpoint', 'succeeded', 0, NULL, 1, 0, NULL, '"then"', 'cancelled', NULL, NULL);
INSERT INTO pawl_call VALUES (26, 'script', -1, 2, 'cut', 0, 'checkpoint', 'void', 0, NULL, NULL, 0, NULL, NULL, 'cancelled', NULL, NULL);
INSERT INTO pawl_call VALUES (26, 'undo:script', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (28, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (30, 'only', -1, 0, 'go', 0, 'receive', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (38, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (40, 'wait', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (42, 'only', -1, 0, 'model', 0, 'checkpoint', 'open', 1, 1717200006897, NULL, 0, NULL, NULL, NULL, NULL, '1.3');
INSERT INTO pawl_call VALUES (44, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (45, 'only', -1, 0, 'fee', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '!{"$":"Type","name":"Money","v":5}', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (45, 'only', -1, 1, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (49, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (70, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"365c7cab82827de5c74023f856dbc950"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (70, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286407807, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (71, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-b2a1-7a98-b58d-5b0a09903b55', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (72, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"9b9e420ade01848403370817ab35d4d9"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (72, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286407857, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (73, 'only', -1, 0, 'late', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (83, 'undo:charge', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (92, 'book', -1, 0, 'booking', 0, 'child', 'void', 0, NULL, NULL, 0, '018fd118-b6bc-78eb-b29c-eeef69fe034a', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (93, 'charge', -1, 0, 'go', 0, 'receive', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_child_clean_up VALUES (92, 'open', 'book', 93);
INSERT INTO pawl_chunk VALUES (42, 1, 0, NULL, '@["1.1","only",-1]
"begun"');
INSERT INTO pawl_chunk VALUES (42, 2, 0, NULL, '@["1.2","only",-1]
"draft 1"');
INSERT INTO pawl_chunk VALUES (42, 3, 3, '1.2', '');
INSERT INTO pawl_chunk VALUES (42, 4, 3, NULL, '@["1.3","only",-1]
"draft 2"');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (1, 12, 'e77b141e2388d56c0cb9cb1aef69f74d', 'eyJraW5kIjoic2VuZCIsInJ1bklkIjoiaG9sZGluZyIsIm5hbWUiOiJnbyIsImlkIjoiMDE4ZmQxMTgtYWMyYy03YThkLThkNTQtN2UwMDY3MTk5MWQwIiwicGF5bG9hZCI6IlwiY29tbWFuZGVkXCIiLCJrZWVwTXMiOjYwNDgwMDAwMCwic2VudEF0IjoxNzE3MjAwMDA2MTg4fQ==');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (2, 41, '32f88b4465037de8caec5d341f69bf59', 'eyJraW5kIjoic3RhcnQiLCJpZCI6ImNvbW1hbmRlZCIsIndvcmtmbG93IjoiZWNobyIsInByaW9yaXR5IjowLCJmYWlybmVzcyI6MCwiY3JlYXRlZEF0IjoxNzE3MjAwMDA3MjEzLCJzaW5nbGV0b24iOm51bGwsIndha2VBdCI6MCwiZGVmaW5pdGlvbiI6eyJ2ZXJzaW9uIjoxLCJxdWV1ZSI6ImJjMDNhYTRiYjRlNTMwYTIiLCJzaGFwZSI6IjI5MzAxOGIyZjgxMjFhOGIifSwiaW5wdXQiOiIhe1wiJFwiOlwiVHlwZVwiLFwibmFtZVwiOlwiTW9uZXlcIixcInZcIjozfSIsInByb3ZlbmFuY2UiOnsidGFncyI6eyJjdXN0b21lciI6ImFjbWUiLCJvZGQiOiLDqVwiXHUwMDAwIn0sInNlZWQiOiIwMThmZDExOC1iMDJkLTczY2EtYTNmOS1iYzI0M2IwZDY4NzkifX0=');
INSERT INTO pawl_definition VALUES (1, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200000684, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200000684);
INSERT INTO pawl_definition VALUES (3, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200001006, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200000829);
INSERT INTO pawl_definition VALUES (5, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200002419, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200002419);
INSERT INTO pawl_definition VALUES (7, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200002820, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200002820);
INSERT INTO pawl_definition VALUES (9, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200003264, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200003264);
INSERT INTO pawl_definition VALUES (12, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200003866, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003866);
INSERT INTO pawl_definition VALUES (12, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200003866, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003866);
INSERT INTO pawl_definition VALUES (12, 'b7ae7cd4bd91c1ee', '99522f22c0d3cea3', 'holder', 1, 1717200003866, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003866);
INSERT INTO pawl_definition VALUES (12, 'c834146a2b0783f6', '84a57a9b09bedb92', 'knocker', 1, 1717200003866, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003866);
INSERT INTO pawl_definition VALUES (12, '689ef1c0d5797846', 'fe5abb84db33d2bc', 'both', 1, 1717200003866, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003866);
INSERT INTO pawl_definition VALUES (12, '51a206c1704e8a7d', '1104d4f800c7cd7f', 'capped', 1, 1717200003866, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200003866);
INSERT INTO pawl_definition VALUES (12, '48e2ad8c6e2d9215', '3b166b9e5f6a5c13', 'batch', 1, 1717200003866, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":["first"],"modes":["plain"],"required":1},{"name":"last","kind":"step","needs":["first","each"],"modes":["plain","plain"],"required":2}]', 1717200003866);
INSERT INTO pawl_definition VALUES (12, '0e12629a65b484fd', '5b286655bc57b519', 'scripted', 1, 1717200003866, '[{"name":"script","kind":"step","needs":[],"modes":[],"required":0},{"name":"undo:script","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"script","hasItems":false}]', 1717200003866);
INSERT INTO pawl_definition VALUES (36, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200006335, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006335);
INSERT INTO pawl_definition VALUES (39, '60fb78985e2f6bc3', '7b3c5bcbf01b7156', 'evolving', 1, 1717200006517, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006517);
INSERT INTO pawl_definition VALUES (39, '54f1300578a7bc07', 'ed8a7daa29b19c96', 'evolving', 2, 1717200006618, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0},{"name":"added2","kind":"step","needs":["wait"],"modes":["plain"],"required":1}]', 1717200006618);
INSERT INTO pawl_definition VALUES (41, '85ae14a246404432', '775f37df777e646d', 'talker', 1, 1717200006830, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006830);
INSERT INTO pawl_definition VALUES (41, '7ff8c72a2240a964', 'd45c1fdfcb702ce3', 'chooser', 1, 1717200006830, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006830);
INSERT INTO pawl_definition VALUES (41, 'b02d4f894d49a3e0', 'd7d9c42b1be3c675', 'payer', 1, 1717200006830, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006830);
INSERT INTO pawl_definition VALUES (41, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200006830, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006830);
INSERT INTO pawl_definition VALUES (41, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200006830, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006830);
INSERT INTO pawl_definition VALUES (53, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200007353, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, '376456318bfaad26', '974c80a79291bf73', 'sleeper', 1, 1717200007353, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, 'bc19638c3eed6981', '4fa17f26517acda3', 'parsed', 2, 1717200007353, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, 'ceef1af05d5cb401', '1bb4b700d2520ed3', 'graph', 1, 1717200007353, '[{"name":"done","kind":"step","needs":[],"modes":[],"required":0},{"name":"skipped","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":[],"modes":[],"required":0},{"name":"either","kind":"any","needs":["skipped","done"],"modes":["plain","plain"],"required":1},{"name":"join","kind":"step","needs":["either","each","skipped"],"modes":["plain","plain","optional"],"required":3}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, '0790b70db5c90a9f', 'f8d1dd024f1b7e56', 'limited', 1, 1717200007353, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200007353, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, '67345028caebfdbe', 'edb4d765ab4f8ad6', 'listener', 1, 1717200007353, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, '4a24336e439cad91', '9bb2f9943208e48b', 'parent', 1, 1717200007353, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, '5432bcb32de4d6f0', 'd65ff114fe013e66', 'declined', 1, 1717200007353, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200007353);
INSERT INTO pawl_definition VALUES (53, '5734065f4137c9c3', 'ea718c2251d12f39', 'endless', 1, 1717200007353, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200007353);
INSERT INTO pawl_definition VALUES (76, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, NULL, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', NULL);
INSERT INTO pawl_definition VALUES (78, 'f13b5f1d933522d9', 'dc85be3b046c8060', 'booking', 1, 1717200008097, '[{"name":"reserve","kind":"step","needs":[],"modes":[],"required":0},{"name":"seats","kind":"map","needs":["reserve"],"modes":["plain"],"required":1},{"name":"charge","kind":"step","needs":["seats"],"modes":["plain"],"required":1},{"name":"undo:reserve","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"reserve","hasItems":false},{"name":"undo:seats","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"seats","hasItems":true},{"name":"undo:charge","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"charge","hasItems":false},{"name":"tell","kind":"finally","needs":[],"modes":[],"required":0}]', 1717200008097);
INSERT INTO pawl_definition VALUES (78, '3c80b8c914895b51', '4b1c850ea01acd42', 'agent', 1, 1717200008097, '[{"name":"book","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008097);
INSERT INTO pawl_due VALUES (36, 'yearly', 0, 1717200007411, 1704067200000);
INSERT INTO pawl_due VALUES (41, 'stored', 0, 1735689600000, NULL);
INSERT INTO pawl_due VALUES (53, 'yearly', 178163205873053, 1735689600000, NULL);
INSERT INTO pawl_failure VALUES (42, 'only', -1, 0, 43, 1, 1717200006897, '!{"$":"Error","v":[["Error","Error","overloaded","Error: overloaded"],[]]}');
INSERT INTO pawl_failure VALUES (46, 'only', -1, -1, 47, 1, 1717200007048, '!{"$":"Error","v":[["Error","Error","attempt 1","Error: attempt 1"],[]]}');
INSERT INTO pawl_failure VALUES (46, 'only', -1, -1, 48, 2, 1717200007052, '!{"$":"Error","v":[["Error","Error","attempt 2","Error: attempt 2"],[]]}');
INSERT INTO pawl_failure VALUES (68, 'only', -1, -1, 69, 1, 1717200007776, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}');
INSERT INTO pawl_failure VALUES (81, 'undo:reserve', -1, -1, 82, 1, 1717200008344, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (86, 'undo:reserve', -1, -1, 87, 1, 1717200008668, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (88, 'undo:reserve', -1, -1, 89, 1, 1717200008734, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_holder VALUES (12, 'api', 17, 1);
INSERT INTO pawl_holder VALUES (12, 'door', 17, 1);
INSERT INTO pawl_holder VALUES (53, 'tenant:a', 58, 1);
INSERT INTO pawl_holder VALUES (53, 'gpu', 62, 1);
INSERT INTO pawl_item_wait VALUES (6, 'm', 1, '', 1717286402707);
INSERT INTO pawl_item_wait VALUES (6, 'm', 3, '', 1717286402709);
INSERT INTO pawl_item_wait VALUES (6, 'm', 5, '', 1717286402709);
INSERT INTO pawl_item_wait VALUES (6, 'm', 7, '', 1717286402709);
INSERT INTO pawl_item_wait VALUES (8, 'm', 1, '', 1717286403109);
INSERT INTO pawl_item_wait VALUES (8, 'm', 3, '', 1717286403109);
INSERT INTO pawl_item_wait VALUES (8, 'm', 5, '', 1717286403109);
INSERT INTO pawl_item_wait VALUES (8, 'm', 7, '', 1717286403110);
INSERT INTO pawl_item_wait VALUES (10, 'm', 5, '', 1717286403565);
INSERT INTO pawl_item_wait VALUES (10, 'm', 7, '', 1717286403565);
INSERT INTO pawl_kept VALUES (31, 12, 'abandoned', '018fd118-abc8-7582-ad7a-491583c6272f', 'ed8ace4ff5658828b7b8066c0d5de24d', 'go', 1717200006088, 17496000006088, '"kept"');
INSERT INTO pawl_kept VALUES (51, 41, 'not-yet', '018fd118-afd8-763a-a2e2-014036f4a6ab', 'c749d864505a13dc280649907de98fed', 'approve', 1717200007130, 17496000007130, '{"by":" early "}');
INSERT INTO pawl_limit VALUES (12, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (12, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (36, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (36, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (39, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (39, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (53, 'tenant:*', 1, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (53, 'gpu', 0, '{"max":5}', '{"max":1}');
INSERT INTO pawl_message VALUES (26, 1, 'begin', 'begin-1', 1717200004375, NULL, 'script');
INSERT INTO pawl_message VALUES (73, 1, 'early', 'message-1', 1717200007913, '"kept"', NULL);
INSERT INTO pawl_message VALUES (94, 1, '', NULL, 1717200009155, '{}', NULL);
INSERT INTO pawl_migration VALUES (1);
INSERT INTO pawl_migration VALUES (2);
INSERT INTO pawl_process VALUES (279519385600830, 1, 3, 1, 1000, 'fixture', 27419, NULL, 1717200000684, 1717200000761, NULL, 2);
INSERT INTO pawl_process VALUES (157096904473604, 3, 5, 1, 1000, 'fixture', 27419, NULL, 1717200000829, 1717200000955, 1717200002174, 2);
INSERT INTO pawl_process VALUES (242542697815656, 3, 8, 1, 1000, 'fixture', 27419, NULL, 1717200001006, 1717200002320, NULL, 2);
INSERT INTO pawl_process VALUES (121999761933711, 5, 8, 1, 1000, 'fixture', 27419, NULL, 1717200002419, 1717200002712, NULL, 2);
INSERT INTO pawl_process VALUES (29207141934143, 7, 9, 1, 1000, 'fixture', 27419, NULL, 1717200002820, 1717200003155, NULL, 2);
INSERT INTO pawl_process VALUES (98424382538283, 9, 12, 1, 1000, 'fixture', 27419, NULL, 1717200003264, 1717200003751, NULL, 2);
INSERT INTO pawl_process VALUES (178163205873053, 53, 49, 1, 1000, 'fixture', 27419, NULL, 1717200007353, 1717200009129, NULL, 2);
INSERT INTO pawl_process VALUES (217547304536616, 78, 88, 1, 1000, 'fixture', 27419, NULL, 1717200008097, 1717200009155, NULL, 2);
INSERT INTO pawl_process VALUES (3473023704773, 39, 11, 1, 1000, 'fixture', 27419, NULL, 1717200006618, 1717200009160, NULL, 2);
INSERT INTO pawl_run VALUES (8, 7, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200002877, 1717200002923, 1717200003155, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9f3d-7234-ade9-798d42d11de1"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (2, 1, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 279519385600830, 1, 0, NULL, NULL, 1717200000723, 1717200000759, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-96d3-700b-9410-babe516490bc"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (4, 3, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 242542697815656, 3, 0, NULL, NULL, 1717200000866, 1717200000908, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9762-733b-8091-1b976ae5cf08"}', NULL, NULL, NULL, 'null', 1, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200002174);
INSERT INTO pawl_run VALUES (6, 5, 'wide', 'wide', 1, 'waiting', 0, '+2e743d648efc6f53', '2e743d648efc6f53', NULL, 1, 0, 1717286402707, NULL, 1717200002467, 1717200002525, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9da3-7fc3-8d83-60044e4179f2"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (10, 9, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200003327, 1717200003359, 1717200003616, NULL, NULL, 'again', NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-a0ff-79a5-bed3-97d12e174f02"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (11, 9, 'again', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 98424382538283, 1, 0, NULL, NULL, 1717200003648, 1717200003750, NULL, NULL, 10, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-a0ff-79a5-bed3-97d12e174f02","retryOf":"wide"}', NULL, NULL, NULL, 'null', NULL, 1, 1, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (15, 12, '018fd118-a391-7725-9bb1-d3a3a7e82c6d', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200003985, 1717200003985, NULL, 14, NULL, NULL, NULL, '{"seed":"5ec009482d8b02a6402728caa7405e47","fingerprint":"5feceb66ffc86f38d952786c6d696c79","parentId":"018fd118-a389-7a47-8fb8-a17fa4c0038f","depth":2,"held":[]}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, 13, NULL);
INSERT INTO pawl_run VALUES (16, 12, 'holding', 'holder', 1, 'waiting', 0, 'b7ae7cd4bd91c1ee', 'b7ae7cd4bd91c1ee', NULL, 1, 0, NULL, NULL, 1717200004016, 1717200004043, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a3b0-7eed-ae51-868e36a81a9c"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (21, 12, 'both', 'both', 1, 'waiting', 0, '689ef1c0d5797846', '689ef1c0d5797846', NULL, 1, 0, 1717286404142, NULL, 1717200004130, 1717200004138, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a422-7ebc-8f5b-a54b66371546"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (22, 12, 'capped', 'capped', 1, 'waiting', 0, '51a206c1704e8a7d', '51a206c1704e8a7d', NULL, 1, 0, NULL, NULL, 1717200004162, 1717200004171, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a442-74b3-bec2-584856b02bd9"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (25, 12, 'lacks-type', 'echo', 1, 'running', 0, '+293018b2f8121a8b["Money"]', '293018b2f8121a8b', NULL, 1, 0, 0, NULL, 1717200004276, 1717200004303, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-a4b4-7336-9cf2-0b495f1acc55"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":9}', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200004309);
INSERT INTO pawl_run VALUES (13, 12, 'family', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200003958, 1717200003969, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"d4735e3a265e16eee03f59718b9b5d03","seed":"018fd118-a376-7fab-8b64-34a67207ff2f"}', NULL, NULL, NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (26, 12, 'scripted', 'scripted', 1, 'waiting', 0, '+0e12629a65b484fd', '0e12629a65b484fd', NULL, 2, 1, NULL, NULL, 1717200004330, 1717200004343, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a4ea-7229-a61c-3934c95eb5de"}', NULL, NULL, NULL, '0', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"The run was cancelled.\",\"PawlError: The run was cancelled.\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200004375);
INSERT INTO pawl_run VALUES (14, 12, '018fd118-a389-7a47-8fb8-a17fa4c0038f', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200003977, 1717200003978, NULL, 13, NULL, NULL, NULL, '{"seed":"4794d1516fe7f2f8d1e0f80f817f1fb6","fingerprint":"6b86b273ff34fce19d6b804eff5a3f57","parentId":"family","depth":1,"held":[]}', NULL, NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (28, 12, 'paused@2024-06-01T00:00:05.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200005010, 1717200005030, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a792-7113-a7ae-765de43d183e","schedule":{"id":"paused","at":1717200005000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (19, 12, 'urgent', 'knocker', 1, 'waiting', 5, 'c834146a2b0783f6', 'c834146a2b0783f6', NULL, 1, 0, NULL, NULL, 1717200004068, 1717200004073, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a3e4-76c7-89b2-eb2c4d5f3f34"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (23, 12, 'from', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200004196, 1717200004202, 1717200004222, NULL, NULL, 'from-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a464-7306-8cf7-6f7617d72828"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (30, 12, 'abandoned', 'family', 1, 'cancelled', 0, NULL, '32c3c94c84f8f3d9', NULL, 2, 0, NULL, NULL, 1717200006024, 1717200006036, 1717200006068, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-ab88-7540-8380-0de68a0f3773"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (32, 12, 'from-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200006113, NULL, NULL, NULL, 23, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a464-7306-8cf7-6f7617d72828","request":{"from":["each"],"failedItems":false},"retryOf":"from","plan":{"keepsAll":true,"renews":["each","last"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (33, 12, 'failed-items-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200006144, NULL, NULL, NULL, 24, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a489-7b29-8477-6029d7aed826","request":{"from":[],"failedItems":true},"retryOf":"failed-items","plan":{"keepsAll":true,"renews":["last"],"failedItems":["each"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (24, 12, 'failed-items', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200004233, 1717200004246, 1717200004263, NULL, NULL, 'failed-items-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a489-7b29-8477-6029d7aed826"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (34, 12, 'ready', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200006157, NULL, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-ac0d-78a4-b299-018b4d88cb56"}', NULL, NULL, NULL, '"large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large "', NULL, NULL, NULL, NULL, NULL, NULL, 14643427219821, NULL, NULL);
INSERT INTO pawl_run VALUES (35, 12, '018fd118-ac15-7650-a884-8e9074af846c', 'echo', 1, 'pending', 0, '+bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 1717286406177, NULL, 1717200006165, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"is":"debounced"},"carried":{"trace":"stored"}}', NULL, NULL, NULL, '"latest"', NULL, 1, NULL, NULL, 'c584faad3d63ce9c1a0dff120d42ddee', NULL, 0, NULL, 1717200006177);
INSERT INTO pawl_run VALUES (38, 36, 'yearly@2023-01-01T00:00:00.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200006397, 1717200006414, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-acfd-736a-b4b6-e99b76873456","schedule":{"id":"yearly","at":1672531200000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (40, 39, 'moved', 'evolving', 2, 'waiting', 0, '+54f1300578a7bc07', '54f1300578a7bc07', NULL, 2, 0, NULL, NULL, 1717200006535, 1717200006542, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-ad87-710b-96e2-4e292b7c719c"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200006743);
INSERT INTO pawl_run VALUES (44, 41, 'choosing', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200006923, 1717200006939, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-af0b-7195-ba68-2937e5265e4a"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (45, 41, 'paying', 'payer', 1, 'waiting', 0, 'b02d4f894d49a3e0', 'b02d4f894d49a3e0', NULL, 1, 0, NULL, NULL, 1717200006979, 1717200006996, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-af43-7ed0-9b52-4ef9727b5fcb"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":100}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (46, 41, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717286407052, NULL, 1717200007033, 1717200007042, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-af79-703a-b9cf-fcdfba107e8d"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (49, 41, '018fd118-afa2-7d0d-bb7f-a72e4e6fe7e4', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200007074, 1717200007093, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"first"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', NULL, 0, NULL, 1717200007074);
INSERT INTO pawl_run VALUES (50, 41, '018fd118-afcb-7b96-8fa0-8ecacf9d8d49', 'chooser', 1, 'pending', 0, '+d45c1fdfcb702ce3', '7ff8c72a2240a964', NULL, 0, 0, NULL, NULL, 1717200007115, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"second"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', 0, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (42, 41, 'talking', 'talker', 1, 'running', 0, '85ae14a246404432', '85ae14a246404432', NULL, 1, 0, 0, NULL, 1717200006845, 1717200006872, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-aebd-7485-bb1a-b7457fe8ca5f"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200007155);
INSERT INTO pawl_run VALUES (54, 53, 'succeeded', 'echo', 1, 'succeeded', 0, NULL, '293018b2f8121a8b', NULL, 1, 0, NULL, NULL, 1717200007395, 1717200007416, 1717200007427, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b0e3-7957-a63f-5a486131d88e"}', NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (55, 53, 'failed', 'declined', 1, 'failed', 0, NULL, '5432bcb32de4d6f0', NULL, 1, 0, NULL, NULL, 1717200007442, 1717200007455, 1717200007491, NULL, NULL, NULL, 'second', '{"seed":"018fd118-b112-7104-91ed-a411707de92d"}', NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (56, 53, 'cancelled', 'endless', 1, 'cancelled', 0, NULL, '5734065f4137c9c3', NULL, 1, 0, NULL, NULL, 1717200007521, 1717200007541, 1717200007577, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b161-7f6e-a1a6-530cb430fd36"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","not wanted","PawlError: not wanted"],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (57, 53, 'running', 'graph', 1, 'running', 0, 'ceef1af05d5cb401', 'ceef1af05d5cb401', 178163205873053, 1, 0, NULL, NULL, 1717200007584, 1717200007615, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b1a0-790d-b87d-03640adbf217"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (68, 53, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717200215910, NULL, 1717200007762, 1717200007772, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b252-7ecf-a7fe-3bacd8dc4dc1"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (70, 53, 'sleeping', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286407807, NULL, 1717200007792, 1717200007799, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b270-75ce-a10d-b444d517af75"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (72, 53, '018fd118-b2a1-7a98-b58d-5b0a09903b55', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286407857, NULL, 1717200007841, 1717200007841, NULL, 71, NULL, NULL, NULL, '{"seed":"85b1067a3ad73f46daaebfa83f88a933","fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (64, 53, 'behind-run-limit', 'graph', 1, 'pending', 0, '1bb4b700d2520ed3', 'ceef1af05d5cb401', NULL, 1, 0, NULL, NULL, 1717200007682, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b202-7543-a5dd-9454f62b3b56"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (66, 53, 'behind-step-limit', 'limited', 1, 'waiting', 0, '0790b70db5c90a9f', '0790b70db5c90a9f', NULL, 1, 0, NULL, NULL, 1717200007717, 1717200007729, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b225-7c2e-a842-2ea5a0c366f9"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (74, 53, 'delayed', 'parsed', 2, 'pending', 3, '4fa17f26517acda3', 'bc19638c3eed6981', NULL, 0, 0, 1717286407920, NULL, 1717200007922, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"266aa5886067fbbc1a3a39fe432fc5bb","seed":"018fd118-b2f2-7576-bd0e-945f194ed092"}', NULL, NULL, NULL, '"7"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (73, 53, 'receiving', 'listener', 1, 'waiting', 0, '67345028caebfdbe', '67345028caebfdbe', NULL, 2, 1, NULL, NULL, 1717200007859, 1717200007882, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b2b3-79bb-a291-61a5a5714985"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200007913);
INSERT INTO pawl_run VALUES (75, 53, 'reported', 'elsewhere', 1, 'running', 0, NULL, NULL, NULL, 0, 0, NULL, NULL, 1717200007944, 1000, NULL, NULL, NULL, NULL, NULL, NULL, '{"at":1000,"meta":[["host","\"a\"",1000]]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (77, 76, 'succeeded', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200008017, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b351-79a3-90ee-3836fbb607af"}', NULL, NULL, NULL, '"theirs"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (80, 78, 'undoing', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 217547304536616, 1, 0, NULL, NULL, 1717200008240, 1717200008255, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9e7385c04a40c04e8f596b033fcc28a0","seed":"018fd118-b430-719e-abe6-a2d07f0f31cf"}', NULL, NULL, NULL, '{"charge":"fail","undo:seats1":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (79, 78, 'undone', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200008111, 1717200008132, 1717200008215, NULL, NULL, NULL, 'charge', '{"fingerprint":"7b986955d05d9c18de00a8887f7fee9b","seed":"018fd118-b3af-7728-b811-54304d229c36"}', NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, '{"charge":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"done"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (81, 78, 'undo-backing-off', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717269078274, NULL, 1717200008292, 1717200008300, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-b464-761d-a9ad-78814e0c8e3a"}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (83, 78, 'undo-receiving', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200008374, 1717200008388, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9d84b4f74b853763c3b6d867372143fb","seed":"018fd118-b4b6-77bc-a92f-3fc196958872"}', NULL, NULL, NULL, '{"charge":"fail","undo:charge":"receive"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (84, 78, 'undo-failed', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200008435, 1717200008445, 1717200008497, NULL, NULL, NULL, 'undo:seats', '{"fingerprint":"a9c5836f4a128fbf7b31ccfde2ad6bd5","seed":"018fd118-b4f3-7f9f-b773-d3c7a0f9c0bd"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The clean-up failed at undo \"undo:seats\": undo:seats is down","PawlError: The clean-up failed at undo \"undo:seats\": undo:seats is down"],[["cause",{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]},false],["code","CLEANUP_FAILED",true],["step","undo:seats",true]]]}', NULL, '{"charge":"fail","undo:seats1":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (85, 78, 'forced', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200008513, 1717200008524, 1717200008570, NULL, NULL, NULL, NULL, '{"fingerprint":"8ffc0e0ae5e86f07aa16f22c69b485bf","seed":"018fd118-b541-70f5-a902-657e1c38e112"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (86, 78, 'finished', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200008589, 1717200008603, 1717200008680, NULL, NULL, 'finishing', NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-b58d-77bb-b1f8-da53bc49922a"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (88, 78, 'finishing', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717246375258, NULL, 1717200008691, 1717200008723, NULL, NULL, 86, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-b58d-77bb-b1f8-da53bc49922a","retryOf":"finished","plan":{"finishes":true,"renews":["reserve","seats","charge"]}}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (90, 78, 'finally-failed', 'booking', 1, 'succeeded', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200008762, 1717200008779, 1717200008808, NULL, NULL, NULL, NULL, '{"fingerprint":"19978194da9c8fa2ec6f93aed4967db7","seed":"018fd118-b63a-77a7-a78b-11b680f4dcef"}', NULL, NULL, '"1f29e5cc089eb9d8280a079e5599ad82"', '{"tell":"fail"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (71, 53, 'awaiting-child', 'parent', 1, 'waiting', 0, '4a24336e439cad91', '4a24336e439cad91', NULL, 1, 0, NULL, NULL, 1717200007819, 1717200007827, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b28b-725c-943d-af34760caa47"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (91, 78, 'in-finally', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 217547304536616, 1, 0, NULL, NULL, 1717200008824, 1717200008834, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-b678-7b0e-a0d8-8010dd5c41fd"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (93, 78, '018fd118-b6bc-78eb-b29c-eeef69fe034a', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 217547304536616, 3, 0, NULL, NULL, 1717200008892, 1717200008913, NULL, 92, NULL, NULL, NULL, '{"seed":"0b00319d157267ff5bccc45de345f37a","fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200008947);
INSERT INTO pawl_run VALUES (92, 78, 'awaiting-child', 'agent', 1, 'waiting', 0, '+3c80b8c914895b51', '3c80b8c914895b51', NULL, 2, 0, NULL, NULL, 1717200008878, 1717200008886, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","seed":"018fd118-b6ae-74df-b8bc-8b46e389f993"}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200008947);
INSERT INTO pawl_run VALUES (94, 78, 'straggling', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 217547304536616, 3, 1, NULL, NULL, 1717200009040, 1717200009046, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"8f191659eb8aa66743c2a6c3dc1ac68f","seed":"018fd118-b750-753d-883f-55f0e6730c8d"}', NULL, NULL, NULL, '{"charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200009071);
INSERT INTO pawl_run VALUES (95, 78, 'never-began', 'booking', 1, 'waiting', 0, '+dc85be3b046c8060', 'f13b5f1d933522d9', 217547304536616, 2, 0, NULL, NULL, 1717200009121, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-b7a1-7794-a747-2c3b1b624d81"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200009129);
INSERT INTO pawl_schedule VALUES (12, 'paused', 'family', '* * * * * *', 'UTC', 1717200006000, 'paused@2024-06-01T00:00:05.000Z', 'skip', 1, 1, 29, 'paused@2024-06-01T00:00:05.000Z', NULL, '0');
INSERT INTO pawl_schedule VALUES (36, 'yearly', 'family', '0 0 1 1 *', 'UTC', 1672531200000, 'yearly@2023-01-01T00:00:00.000Z', 'skip', 2, 0, 37, NULL, NULL, '0');
INSERT INTO pawl_schedule VALUES (41, 'stored', 'echo', '0 0 1 1 *', 'UTC', 1717200007150, NULL, 'skip', 1, 0, 52, NULL, '{"by":"schedule"}', '!{"$":"Type","name":"Money","v":7}');
INSERT INTO pawl_schedule VALUES (53, 'yearly', 'echo', '0 0 1 1 *', 'UTC', 1717200007353, NULL, 'skip', 1, 0, NULL, NULL, NULL, NULL);
INSERT INTO pawl_serves VALUES (1, '09afbfa61955ba2a', 279519385600830, NULL);
INSERT INTO pawl_serves VALUES (1, '2e743d648efc6f53', 279519385600830, NULL);
INSERT INTO pawl_serves VALUES (1, '+09afbfa61955ba2a', 279519385600830, NULL);
INSERT INTO pawl_serves VALUES (1, '+2e743d648efc6f53', 279519385600830, NULL);
INSERT INTO pawl_serves VALUES (3, '09afbfa61955ba2a', 242542697815656, NULL);
INSERT INTO pawl_serves VALUES (3, '2e743d648efc6f53', 242542697815656, NULL);
INSERT INTO pawl_serves VALUES (3, '+09afbfa61955ba2a', 242542697815656, NULL);
INSERT INTO pawl_serves VALUES (3, '+2e743d648efc6f53', 242542697815656, NULL);
INSERT INTO pawl_serves VALUES (5, '09afbfa61955ba2a', 121999761933711, NULL);
INSERT INTO pawl_serves VALUES (5, '2e743d648efc6f53', 121999761933711, NULL);
INSERT INTO pawl_serves VALUES (5, '+09afbfa61955ba2a', 121999761933711, NULL);
INSERT INTO pawl_serves VALUES (5, '+2e743d648efc6f53', 121999761933711, NULL);
INSERT INTO pawl_serves VALUES (7, '09afbfa61955ba2a', 29207141934143, NULL);
INSERT INTO pawl_serves VALUES (7, '2e743d648efc6f53', 29207141934143, NULL);
INSERT INTO pawl_serves VALUES (7, '+09afbfa61955ba2a', 29207141934143, NULL);
INSERT INTO pawl_serves VALUES (7, '+2e743d648efc6f53', 29207141934143, NULL);
INSERT INTO pawl_serves VALUES (9, '09afbfa61955ba2a', 98424382538283, NULL);
INSERT INTO pawl_serves VALUES (9, '2e743d648efc6f53', 98424382538283, NULL);
INSERT INTO pawl_serves VALUES (9, '+09afbfa61955ba2a', 98424382538283, NULL);
INSERT INTO pawl_serves VALUES (9, '+2e743d648efc6f53', 98424382538283, NULL);
INSERT INTO pawl_serves VALUES (39, 'ed8a7daa29b19c96', 3473023704773, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (39, '54f1300578a7bc07', 3473023704773, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (39, '+ed8a7daa29b19c96', 3473023704773, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (39, '+54f1300578a7bc07', 3473023704773, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (53, 'bc03aa4bb4e530a2', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '293018b2f8121a8b', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+bc03aa4bb4e530a2', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+293018b2f8121a8b', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '974c80a79291bf73', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '376456318bfaad26', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+974c80a79291bf73', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+376456318bfaad26', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '4fa17f26517acda3', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, 'bc19638c3eed6981', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+4fa17f26517acda3', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+bc19638c3eed6981', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '1bb4b700d2520ed3', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, 'ceef1af05d5cb401', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+1bb4b700d2520ed3', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+ceef1af05d5cb401', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, 'f8d1dd024f1b7e56', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '0790b70db5c90a9f', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+f8d1dd024f1b7e56', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+0790b70db5c90a9f', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '601d3c409903d02f', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, 'f1cafde741a4e0b2', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+601d3c409903d02f', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+f1cafde741a4e0b2', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, 'edb4d765ab4f8ad6', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '67345028caebfdbe', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+edb4d765ab4f8ad6', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+67345028caebfdbe', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '9bb2f9943208e48b', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '4a24336e439cad91', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+9bb2f9943208e48b', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+4a24336e439cad91', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, 'd65ff114fe013e66', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '5432bcb32de4d6f0', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+d65ff114fe013e66', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+5432bcb32de4d6f0', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, 'ea718c2251d12f39', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '5734065f4137c9c3', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+ea718c2251d12f39', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (53, '+5734065f4137c9c3', 178163205873053, NULL);
INSERT INTO pawl_serves VALUES (78, 'dc85be3b046c8060', 217547304536616, NULL);
INSERT INTO pawl_serves VALUES (78, 'f13b5f1d933522d9', 217547304536616, NULL);
INSERT INTO pawl_serves VALUES (78, '+dc85be3b046c8060', 217547304536616, NULL);
INSERT INTO pawl_serves VALUES (78, '+f13b5f1d933522d9', 217547304536616, NULL);
INSERT INTO pawl_serves VALUES (78, '4b1c850ea01acd42', 217547304536616, NULL);
INSERT INTO pawl_serves VALUES (78, '3c80b8c914895b51', 217547304536616, NULL);
INSERT INTO pawl_serves VALUES (78, '+4b1c850ea01acd42', 217547304536616, NULL);
INSERT INTO pawl_serves VALUES (78, '+3c80b8c914895b51', 217547304536616, NULL);
INSERT INTO pawl_stamp VALUES (12, 'api', 1798563632643, 1, 1798567232643);
INSERT INTO pawl_step VALUES (2, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"storing","counts":{"pending":2},"last":1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (2, 'm', 0, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '0');
INSERT INTO pawl_step VALUES (2, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (10, 'm', 0, 'succeeded', 1, 1717200003536, 1717200003565, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (8, 'm', 0, 'succeeded', 1, 1717200003072, 1717200003109, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (4, 'm', 4, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '4');
INSERT INTO pawl_step VALUES (4, 'm', 5, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '5');
INSERT INTO pawl_step VALUES (4, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"discarding","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (8, 'm', 2, 'succeeded', 1, 1717200003072, 1717200003110, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 4, 'succeeded', 1, 1717200003072, 1717200003110, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (8, 'm', 6, 'succeeded', 1, 1717200003072, 1717200003110, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (10, 'm', 2, 'succeeded', 1, 1717200003536, 1717200003566, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 1, 'waiting', 1, 1717200003072, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (8, 'm', 3, 'waiting', 1, 1717200003072, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (8, 'm', 5, 'waiting', 1, 1717200003072, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (8, 'm', 7, 'waiting', 1, 1717200003072, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (8, 'm', -1, 'cancelled', 1, 1717200003041, 1717200003155, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 0, 'succeeded', 1, 1717200002664, 1717200002706, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (6, 'm', 2, 'succeeded', 1, 1717200002664, 1717200002709, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (6, 'm', 4, 'succeeded', 1, 1717200002664, 1717200002709, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (6, 'm', 6, 'succeeded', 1, 1717200002664, 1717200002709, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (6, 'm', -1, 'waiting', 1, 1717200002636, NULL, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 1, 'waiting', 1, 1717200002664, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (6, 'm', 3, 'waiting', 1, 1717200002664, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (6, 'm', 5, 'waiting', 1, 1717200002664, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (6, 'm', 7, 'waiting', 1, 1717200002664, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', 4, 'succeeded', 1, 1717200003536, 1717200003566, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (10, 'm', 6, 'succeeded', 1, 1717200003536, 1717200003566, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (23, 'first', -1, 'succeeded', 1, 1717200004202, 1717200004207, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (10, 'm', 5, 'waiting', 1, 1717200003536, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (10, 'm', 7, 'waiting', 1, 1717200003536, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', -1, 'cancelled', 1, 1717200003499, 1717200003616, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 1, 'cancelled', 1, 1717200003536, 1717200003616, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (11, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"copying","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 3, 'cancelled', 1, 1717200003536, 1717200003616, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (23, 'each', 0, 'succeeded', 1, 1717200004207, 1717200004211, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (23, 'each', 1, 'failed', 1, 1717200004207, 1717200004211, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (23, 'each', -1, 'succeeded', 1, 1717200004207, 1717200004211, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (24, 'each', 0, 'succeeded', 1, 1717200004249, 1717200004254, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (23, 'last', -1, 'succeeded', 1, 1717200004211, 1717200004222, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (13, 'only', -1, 'waiting', 1, 1717200003969, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (14, 'only', -1, 'waiting', 1, 1717200003978, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (15, 'only', -1, 'waiting', 1, 1717200003985, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (16, 'only', -1, 'waiting', 1, 1717200004043, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (19, 'only', -1, 'waiting', 1, 1717200004073, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (21, 'only', -1, 'waiting', 1, 1717200004138, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (22, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (22, 'm', 0, 'waiting', 1, 1717200004171, NULL, '{"suspended":true}', NULL, NULL, '0');
INSERT INTO pawl_step VALUES (22, 'm', -1, 'waiting', 1, 1717200004171, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (24, 'first', -1, 'succeeded', 1, 1717200004246, 1717200004249, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (24, 'each', 1, 'failed', 1, 1717200004249, 1717200004254, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (24, 'each', -1, 'succeeded', 1, 1717200004249, 1717200004254, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (28, 'only', -1, 'waiting', 1, 1717200005030, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (24, 'last', -1, 'succeeded', 1, 1717200004254, 1717200004263, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (25, 'only', -1, 'waiting', 1, 1717200004303, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (26, 'script', -1, 'cancelled', 1, 1717200004343, 1717200004449, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (26, 'undo:script', -1, 'waiting', 1, 1717200004473, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (38, 'only', -1, 'waiting', 1, 1717200006414, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (30, 'only', -1, 'cancelled', 1, 1717200006036, 1717200006068, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (40, 'wait', -1, 'waiting', 1, 1717200006542, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (40, 'added2', -1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (44, 'only', -1, 'waiting', 1, 1717200006939, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (45, 'only', -1, 'waiting', 1, 1717200006996, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (42, 'only', -1, 'waiting', 1, 1717200006872, NULL, '{"stretchEnd":{"kind":"call","place":"made 0 model","calls":1,"unfinished":["0 model"]}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (46, 'only', -1, 'waiting', 2, 1717200007042, NULL, '{"retryAt":1717286407052,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"attempt 2\",\"Error: attempt 2\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (49, 'only', -1, 'waiting', 1, 1717200007093, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (54, 'only', -1, 'succeeded', 1, 1717200007416, 1717200007427, NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL);
INSERT INTO pawl_step VALUES (55, 'first', -1, 'succeeded', 1, 1717200007455, 1717200007475, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (55, 'second', -1, 'failed', 1, 1717200007475, 1717200007491, NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'first', -1, 'succeeded', 1, 1717200007541, 1717200007552, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (56, 'second', -1, 'cancelled', 1, 1717200007552, 1717200007577, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'skipped', -1, 'skipped', 0, NULL, 1717200007615, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'each', 2, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '2');
INSERT INTO pawl_step VALUES (57, 'each', -1, 'running', 1, 1717200007615, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'done', -1, 'succeeded', 1, 1717200007615, 1717200007637, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (57, 'either', -1, 'succeeded', 0, 1717200007637, 1717200007637, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (80, 'seats', 0, 'succeeded', 1, 1717200008265, 1717200008269, NULL, NULL, '"b1e72a1edbf1cfb82159360362ee94b6"', '0');
INSERT INTO pawl_step VALUES (57, 'join', -1, 'pending', 0, NULL, NULL, '{"fanIn":["collecting",2,2,0]}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'each', 0, 'succeeded', 1, 1717200007636, 1717200007647, NULL, NULL, '0', '0');
INSERT INTO pawl_step VALUES (57, 'each', 1, 'running', 1, 1717200007666, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (68, 'only', -1, 'waiting', 1, 1717200007772, NULL, '{"retryAt":1717200215910,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"declined\",\"Error: declined\"],[[\"cause\",{\"$\":\"Error\",\"v\":[[\"TypeError\",\"TypeError\",\"no card\",\"TypeError: no card\"],[]]},false],[\"code\",\"E_CARD\",true]]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (70, 'only', -1, 'waiting', 1, 1717200007799, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (71, 'only', -1, 'waiting', 1, 1717200007827, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (72, 'only', -1, 'waiting', 1, 1717200007841, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (73, 'only', -1, 'waiting', 1, 1717200007882, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'fetch', 0, 'succeeded', 1, NULL, 2000, '{"marks":{"at":null,"meta":[]}}', NULL, '1', NULL);
INSERT INTO pawl_step VALUES (79, 'reserve', -1, 'succeeded', 1, 1717200008132, 1717200008166, NULL, NULL, '"efe18ae670dc1d60df1d2e9eb83d524d"', NULL);
INSERT INTO pawl_step VALUES (79, 'seats', 0, 'succeeded', 1, 1717200008166, 1717200008173, NULL, NULL, '"dfa2b198c8756379b17d45220f98c43b"', '0');
INSERT INTO pawl_step VALUES (79, 'seats', 1, 'succeeded', 1, 1717200008166, 1717200008173, NULL, NULL, '"cf188ec88755a043c2ec6dc8ba6ab903"', '1');
INSERT INTO pawl_step VALUES (79, 'seats', -1, 'succeeded', 1, 1717200008166, 1717200008173, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'charge', -1, 'failed', 1, 1717200008173, 1717200008177, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'undo:charge', -1, 'succeeded', 1, 1717200008177, 1717200008186, NULL, NULL, '"50a033021b18bd9ff5ab6a7155e2eb49"', NULL);
INSERT INTO pawl_step VALUES (79, 'undo:seats', 0, 'succeeded', 1, 1717200008186, 1717200008194, NULL, NULL, '"462c406cba18a0549f821d4f56b2e718"', '0');
INSERT INTO pawl_step VALUES (79, 'undo:seats', 1, 'succeeded', 1, 1717200008186, 1717200008194, NULL, NULL, '"84c34fea4d44f347c80ea42bd22513d1"', '1');
INSERT INTO pawl_step VALUES (79, 'undo:seats', -1, 'succeeded', 1, 1717200008186, 1717200008194, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'undo:reserve', -1, 'succeeded', 1, 1717200008194, 1717200008207, NULL, NULL, '"db14b3822b37dd6a3a3cd33aad26eccd"', NULL);
INSERT INTO pawl_step VALUES (79, 'tell', -1, 'succeeded', 1, 1717200008207, 1717200008215, NULL, NULL, '"9eb186020b3e5a555e0351e0e095bdda"', NULL);
INSERT INTO pawl_step VALUES (80, 'reserve', -1, 'succeeded', 1, 1717200008255, 1717200008265, NULL, NULL, '"40f20e00b0593440e67024503382a1c6"', NULL);
INSERT INTO pawl_step VALUES (80, 'seats', 1, 'succeeded', 1, 1717200008265, 1717200008269, NULL, NULL, '"b6d160f0e47b6c49d6de46e967830e43"', '1');
INSERT INTO pawl_step VALUES (80, 'seats', -1, 'succeeded', 1, 1717200008265, 1717200008269, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'charge', -1, 'failed', 1, 1717200008269, 1717200008273, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:charge', -1, 'succeeded', 1, 1717200008273, 1717200008278, NULL, NULL, '"3c23988f2045266e5cae3b5719c86eb6"', NULL);
INSERT INTO pawl_step VALUES (80, 'undo:seats', 1, 'running', 1, 1717200008278, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (80, 'undo:seats', -1, 'running', 1, 1717200008278, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:seats', 0, 'succeeded', 1, 1717200008278, 1717200008282, NULL, NULL, '"74dc6e57b4ded897b0ee2199369f510b"', '0');
INSERT INTO pawl_step VALUES (81, 'reserve', -1, 'succeeded', 1, 1717200008300, 1717200008308, NULL, NULL, '"fe1465bf7cf282d9abf9febb1f8deb03"', NULL);
INSERT INTO pawl_step VALUES (81, 'seats', 0, 'succeeded', 1, 1717200008308, 1717200008317, NULL, NULL, '"d8dc46c4338a6e7f1b16812220340565"', '0');
INSERT INTO pawl_step VALUES (81, 'seats', 1, 'succeeded', 1, 1717200008308, 1717200008317, NULL, NULL, '"1078f59680a0b7e6f12303654297adf9"', '1');
INSERT INTO pawl_step VALUES (81, 'seats', -1, 'succeeded', 1, 1717200008308, 1717200008317, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'charge', -1, 'failed', 1, 1717200008317, 1717200008320, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:charge', -1, 'succeeded', 1, 1717200008320, 1717200008328, NULL, NULL, '"2e03bdc23e15a5fa2c3d65e37a163bc5"', NULL);
INSERT INTO pawl_step VALUES (81, 'undo:seats', 0, 'succeeded', 1, 1717200008328, 1717200008338, NULL, NULL, '"093db120b4443c18ef0fb66d9ec1683e"', '0');
INSERT INTO pawl_step VALUES (81, 'undo:seats', 1, 'succeeded', 1, 1717200008328, 1717200008338, NULL, NULL, '"e7e138f084d6e6c8a2a61c71227e3d2c"', '1');
INSERT INTO pawl_step VALUES (81, 'undo:seats', -1, 'succeeded', 1, 1717200008328, 1717200008338, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:reserve', -1, 'waiting', 1, 1717200008338, NULL, '{"retryAt":1717269078274,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (83, 'reserve', -1, 'succeeded', 1, 1717200008388, 1717200008395, NULL, NULL, '"8b5b0bff4f5b65e23104be52b117580a"', NULL);
INSERT INTO pawl_step VALUES (83, 'seats', 0, 'succeeded', 1, 1717200008395, 1717200008398, NULL, NULL, '"67a87cfb127317b7e7d1084486c359e7"', '0');
INSERT INTO pawl_step VALUES (83, 'seats', 1, 'succeeded', 1, 1717200008395, 1717200008398, NULL, NULL, '"7e0868dad8ef8677f925d2d4f20f2063"', '1');
INSERT INTO pawl_step VALUES (83, 'seats', -1, 'succeeded', 1, 1717200008395, 1717200008398, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (83, 'charge', -1, 'failed', 1, 1717200008398, 1717200008402, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (83, 'undo:charge', -1, 'waiting', 1, 1717200008402, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'reserve', -1, 'succeeded', 1, 1717200008445, 1717200008454, NULL, NULL, '"90af55c2796a808bd35b42bfd1d2c338"', NULL);
INSERT INTO pawl_step VALUES (84, 'seats', 0, 'succeeded', 1, 1717200008454, 1717200008463, NULL, NULL, '"0a9831d04ecfc96d1d923829e4911f28"', '0');
INSERT INTO pawl_step VALUES (84, 'seats', 1, 'succeeded', 1, 1717200008454, 1717200008463, NULL, NULL, '"3ef5d7be03af8de062c6be308454eb57"', '1');
INSERT INTO pawl_step VALUES (84, 'seats', -1, 'succeeded', 1, 1717200008454, 1717200008463, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'charge', -1, 'failed', 1, 1717200008463, 1717200008466, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:charge', -1, 'succeeded', 1, 1717200008466, 1717200008477, NULL, NULL, '"ba54e3005230564f1f273816cdbfea84"', NULL);
INSERT INTO pawl_step VALUES (84, 'undo:seats', 1, 'failed', 1, 1717200008477, 1717200008489, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (84, 'undo:seats', 0, 'succeeded', 1, 1717200008477, 1717200008489, NULL, NULL, '"50f6c21f6db9e288d766fbae12547498"', '0');
INSERT INTO pawl_step VALUES (84, 'undo:seats', -1, 'failed', 1, 1717200008477, 1717200008489, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:reserve', -1, 'upstream-failed', 0, NULL, 1717200008489, '{"origin":"undo:seats"}', '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'tell', -1, 'succeeded', 1, 1717200008489, 1717200008497, NULL, NULL, '"08b7179cd65687377142aaba5f21071e"', NULL);
INSERT INTO pawl_step VALUES (85, 'reserve', -1, 'succeeded', 1, 1717200008524, 1717200008533, NULL, NULL, '"0b62da59555e51ad4ed56ddbdd47e7a0"', NULL);
INSERT INTO pawl_step VALUES (85, 'seats', 0, 'succeeded', 1, 1717200008533, 1717200008539, NULL, NULL, '"744dbe44fcfe1746b231416f4f853748"', '0');
INSERT INTO pawl_step VALUES (85, 'seats', 1, 'succeeded', 1, 1717200008533, 1717200008539, NULL, NULL, '"f58b3ad092a6f00532e1fce2919d8f41"', '1');
INSERT INTO pawl_step VALUES (85, 'seats', -1, 'succeeded', 1, 1717200008533, 1717200008539, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'charge', -1, 'failed', 1, 1717200008539, 1717200008542, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'undo:charge', -1, 'cancelled', 1, 1717200008542, 1717200008570, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'undo:reserve', -1, 'cancelled', 0, NULL, 1717200008570, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'undo:seats', -1, 'cancelled', 0, NULL, 1717200008570, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'tell', -1, 'cancelled', 0, NULL, 1717200008570, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'reserve', -1, 'succeeded', 1, 1717200008603, 1717200008613, NULL, NULL, '"ed3a10fc973ac4d4870f86315cec44f6"', NULL);
INSERT INTO pawl_step VALUES (86, 'seats', 0, 'succeeded', 1, 1717200008613, 1717200008619, NULL, NULL, '"19fe976c71e3cce34f4fc4e01bcf203c"', '0');
INSERT INTO pawl_step VALUES (86, 'seats', 1, 'succeeded', 1, 1717200008613, 1717200008619, NULL, NULL, '"7f023245e16763f6fd5af99240a56e70"', '1');
INSERT INTO pawl_step VALUES (86, 'seats', -1, 'succeeded', 1, 1717200008613, 1717200008619, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'charge', -1, 'failed', 1, 1717200008619, 1717200008623, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'undo:charge', -1, 'succeeded', 1, 1717200008623, 1717200008645, NULL, NULL, '"9bd3ac4b543639194c524a7bb0403136"', NULL);
INSERT INTO pawl_step VALUES (86, 'undo:seats', 0, 'succeeded', 1, 1717200008645, 1717200008656, NULL, NULL, '"4eb6752da5f01d8be3af9f8f47f995c0"', '0');
INSERT INTO pawl_step VALUES (86, 'undo:seats', 1, 'succeeded', 1, 1717200008645, 1717200008656, NULL, NULL, '"c4624673fb5a95b718ec35ea36165045"', '1');
INSERT INTO pawl_step VALUES (86, 'undo:seats', -1, 'succeeded', 1, 1717200008645, 1717200008656, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'seats', 0, 'succeeded', 1, 1717200008784, 1717200008792, NULL, NULL, '"fe0b6c1427411bf94a004fff83e41839"', '0');
INSERT INTO pawl_step VALUES (86, 'undo:reserve', -1, 'cancelled', 1, 1717200008656, 1717200008680, '{"retryAt":1717257499509,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'tell', -1, 'cancelled', 0, NULL, 1717200008680, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'reserve', -1, 'succeeded', 1, 1717200008603, 1717200008613, NULL, NULL, '"ed3a10fc973ac4d4870f86315cec44f6"', NULL);
INSERT INTO pawl_step VALUES (88, 'seats', 0, 'succeeded', 1, 1717200008613, 1717200008619, NULL, NULL, '"19fe976c71e3cce34f4fc4e01bcf203c"', '0');
INSERT INTO pawl_step VALUES (88, 'seats', 1, 'succeeded', 1, 1717200008613, 1717200008619, NULL, NULL, '"7f023245e16763f6fd5af99240a56e70"', '1');
INSERT INTO pawl_step VALUES (88, 'seats', -1, 'succeeded', 1, 1717200008613, 1717200008619, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'charge', -1, 'failed', 1, 1717200008619, 1717200008623, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'undo:seats', 0, 'succeeded', 1, 1717200008645, 1717200008656, NULL, NULL, '"4eb6752da5f01d8be3af9f8f47f995c0"', '0');
INSERT INTO pawl_step VALUES (88, 'undo:seats', 1, 'succeeded', 1, 1717200008645, 1717200008656, NULL, NULL, '"c4624673fb5a95b718ec35ea36165045"', '1');
INSERT INTO pawl_step VALUES (88, 'undo:seats', -1, 'succeeded', 1, 1717200008645, 1717200008656, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'undo:charge', -1, 'succeeded', 1, 1717200008623, 1717200008645, NULL, NULL, '"9bd3ac4b543639194c524a7bb0403136"', NULL);
INSERT INTO pawl_step VALUES (88, 'undo:reserve', -1, 'waiting', 1, 1717200008723, NULL, '{"retryAt":1717246375258,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'reserve', -1, 'succeeded', 1, 1717200008779, 1717200008784, NULL, NULL, '"3a84fb4e0ac7eb2ef308e51577555620"', NULL);
INSERT INTO pawl_step VALUES (90, 'seats', 1, 'succeeded', 1, 1717200008784, 1717200008792, NULL, NULL, '"03206b792da4b54c5ed66ee90a1bba87"', '1');
INSERT INTO pawl_step VALUES (90, 'seats', -1, 'succeeded', 1, 1717200008784, 1717200008792, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'charge', -1, 'succeeded', 1, 1717200008792, 1717200008802, NULL, NULL, '"1f29e5cc089eb9d8280a079e5599ad82"', NULL);
INSERT INTO pawl_step VALUES (90, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200008802, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'undo:seats', -1, 'skipped', 0, NULL, 1717200008802, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'undo:charge', -1, 'skipped', 0, NULL, 1717200008802, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'tell', -1, 'failed', 1, 1717200008802, 1717200008808, NULL, '!{"$":"Error","v":[["Error","Error","tell is down","Error: tell is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'reserve', -1, 'succeeded', 1, 1717200008834, 1717200008845, NULL, NULL, '"af490b6671b781b873d4647f3b021d47"', NULL);
INSERT INTO pawl_step VALUES (91, 'seats', 0, 'succeeded', 1, 1717200008845, 1717200008848, NULL, NULL, '"d2d63f34194460acd54bcddc5e1be170"', '0');
INSERT INTO pawl_step VALUES (91, 'seats', 1, 'succeeded', 1, 1717200008845, 1717200008848, NULL, NULL, '"b0f785f82c48f2b4455572677fd8ae9a"', '1');
INSERT INTO pawl_step VALUES (91, 'seats', -1, 'succeeded', 1, 1717200008845, 1717200008848, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'charge', -1, 'succeeded', 1, 1717200008848, 1717200008853, NULL, NULL, '"dd47424604ebbbd6e66fb8ec267db3de"', NULL);
INSERT INTO pawl_step VALUES (91, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200008853, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'undo:seats', -1, 'skipped', 0, NULL, 1717200008853, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'undo:charge', -1, 'skipped', 0, NULL, 1717200008853, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'tell', -1, 'running', 1, 1717200008853, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (93, 'reserve', -1, 'succeeded', 1, 1717200008913, 1717200008922, NULL, NULL, '"4a35bd5a93a89c9c6fded95f75b2de9d"', NULL);
INSERT INTO pawl_step VALUES (93, 'seats', 0, 'succeeded', 1, 1717200008922, 1717200008925, NULL, NULL, '"1943fbf48a042236a8c7e3c2a501c7cf"', '0');
INSERT INTO pawl_step VALUES (93, 'seats', 1, 'succeeded', 1, 1717200008922, 1717200008925, NULL, NULL, '"7e90bea8e7bb6029434dad8b7533f947"', '1');
INSERT INTO pawl_step VALUES (93, 'seats', -1, 'succeeded', 1, 1717200008922, 1717200008925, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (92, 'book', -1, 'cancelled', 1, 1717200008886, 1717200008946, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (93, 'charge', -1, 'cancelled', 1, 1717200008925, 1717200008947, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (93, 'undo:charge', -1, 'running', 1, 1717200008989, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (94, 'reserve', -1, 'succeeded', 1, 1717200009046, 1717200009053, NULL, NULL, '"9525b232bdf3ce374fb8fe10ce992180"', NULL);
INSERT INTO pawl_step VALUES (94, 'seats', 0, 'succeeded', 1, 1717200009053, 1717200009056, NULL, NULL, '"df02b2a3cbecfd98c50688fd77577f75"', '0');
INSERT INTO pawl_step VALUES (94, 'seats', 1, 'succeeded', 1, 1717200009053, 1717200009056, NULL, NULL, '"2c421fcbf8eebfe08911a65b65830e03"', '1');
INSERT INTO pawl_step VALUES (94, 'seats', -1, 'succeeded', 1, 1717200009053, 1717200009056, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (94, 'charge', -1, 'cancelled', 1, 1717200009056, 1717200009071, NULL, NULL, NULL, NULL);
INSERT INTO pawl_straggler VALUES (85, 'undo:charge', 85, 1, 217547304536616);
INSERT INTO pawl_straggler VALUES (94, 'charge', 94, 1, 217547304536616);
INSERT INTO pawl_sweep VALUES (7, 8, 'm', -1, 1717200003155, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_sweep VALUES (9, 10, 'm', 3, 1717200003616, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_tag VALUES (35, 'c5502142668730c4e1624677d62fe0a3', 12, 1717200006165);
INSERT INTO pawl_tag VALUES (45, '28ea5df65f8ca58b48e9c562b5bca515', 41, 1717200006979);
INSERT INTO pawl_tag VALUES (45, '846d62b9c4429bccddf4992398a1bfd0', 41, 1717200006979);
INSERT INTO pawl_tag VALUES (46, '28ea5df65f8ca58b48e9c562b5bca515', 41, 1717200007033);
INSERT INTO pawl_tag VALUES (46, '846d62b9c4429bccddf4992398a1bfd0', 41, 1717200007033);
INSERT INTO pawl_tag VALUES (49, '89ba767dfffb5b17a1694d1769173ad0', 41, 1717200007074);
INSERT INTO pawl_tag VALUES (50, '87db6ec1b26a9e4d0943b9edaf959b6b', 41, 1717200007115);
INSERT INTO pawl_ticket VALUES (17, 12, '[["api",1],["door",1]]', 'held', 16, NULL, -1, NULL, NULL, 18, '[["api",1],["door",1]]');
INSERT INTO pawl_ticket VALUES (20, 12, '5^[["door",1]]', 'waiting', 19, 'only', -1, 0, NULL, NULL, '[["door",1]]');
INSERT INTO pawl_ticket VALUES (58, 53, '[["tenant:a",1]]', 'held', 57, NULL, -1, NULL, NULL, 59, '[["tenant:a",1]]');
INSERT INTO pawl_ticket VALUES (62, 53, '![["gpu",1]]', 'held', 57, 'each', 1, NULL, 178163205873053, 63, '[["gpu",1]]');
INSERT INTO pawl_ticket VALUES (65, 53, '[["tenant:a",1]]', 'waiting', 64, NULL, -1, NULL, NULL, NULL, '[["tenant:a",1]]');
INSERT INTO pawl_ticket VALUES (67, 53, '[["gpu",1]]', 'waiting', 66, 'only', -1, NULL, NULL, NULL, '[["gpu",1]]');
INSERT INTO pawl_total VALUES (12, 'door', 1, 0);
INSERT INTO pawl_total VALUES (12, 'api', 1, 1);
INSERT INTO pawl_total VALUES (53, 'tenant:a', 1, 0);
INSERT INTO pawl_total VALUES (53, 'gpu', 1, 0);
SELECT pg_catalog.setval('pawl_command_seq_seq', 2, true);
SELECT pg_catalog.setval('pawl_counter', 95, true);
ALTER TABLE ONLY pawl_app
    ADD CONSTRAINT pawl_app_name_key UNIQUE (name);
ALTER TABLE ONLY pawl_app
    ADD CONSTRAINT pawl_app_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pawl_block
    ADD CONSTRAINT pawl_block_pkey PRIMARY KEY (app, name, passes, rank);
ALTER TABLE ONLY pawl_call
    ADD CONSTRAINT pawl_call_pkey PRIMARY KEY (run, step, item, seq);
ALTER TABLE ONLY pawl_child_clean_up
    ADD CONSTRAINT pawl_child_clean_up_pkey PRIMARY KEY (run, state, step, child);
ALTER TABLE ONLY pawl_chunk
    ADD CONSTRAINT pawl_chunk_pkey PRIMARY KEY (run, last);
ALTER TABLE ONLY pawl_command
    ADD CONSTRAINT pawl_command_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY pawl_definition
    ADD CONSTRAINT pawl_definition_pkey PRIMARY KEY (app, shape);
ALTER TABLE ONLY pawl_due
    ADD CONSTRAINT pawl_due_pkey PRIMARY KEY (schedule, app, process);
ALTER TABLE ONLY pawl_failure
    ADD CONSTRAINT pawl_failure_pkey PRIMARY KEY (run, step, item, call, seq);
ALTER TABLE ONLY pawl_holder
    ADD CONSTRAINT pawl_holder_pkey PRIMARY KEY (app, name, ticket);
ALTER TABLE ONLY pawl_item_wait
    ADD CONSTRAINT pawl_item_wait_pkey PRIMARY KEY (run, step, item, name);
ALTER TABLE ONLY pawl_kept
    ADD CONSTRAINT pawl_kept_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY pawl_leftover
    ADD CONSTRAINT pawl_leftover_pkey PRIMARY KEY (app, run);
ALTER TABLE ONLY pawl_limit
    ADD CONSTRAINT pawl_limit_pkey PRIMARY KEY (app, pattern, name);
ALTER TABLE ONLY pawl_message
    ADD CONSTRAINT pawl_message_pkey PRIMARY KEY (run, seq);
ALTER TABLE ONLY pawl_migration
    ADD CONSTRAINT pawl_migration_pkey PRIMARY KEY (version);
ALTER TABLE ONLY pawl_notice
    ADD CONSTRAINT pawl_notice_pkey PRIMARY KEY (process, run);
ALTER TABLE ONLY pawl_process
    ADD CONSTRAINT pawl_process_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pawl_run
    ADD CONSTRAINT pawl_run_pkey PRIMARY KEY (key);
ALTER TABLE ONLY pawl_schedule
    ADD CONSTRAINT pawl_schedule_pkey PRIMARY KEY (app, id);
ALTER TABLE ONLY pawl_serves
    ADD CONSTRAINT pawl_serves_pkey PRIMARY KEY (app, queue, process);
ALTER TABLE ONLY pawl_stamp
    ADD CONSTRAINT pawl_stamp_pkey PRIMARY KEY (app, name, at);
ALTER TABLE ONLY pawl_step
    ADD CONSTRAINT pawl_step_pkey PRIMARY KEY (run, step, item);
ALTER TABLE ONLY pawl_straggler
    ADD CONSTRAINT pawl_straggler_pkey PRIMARY KEY (run, step, origin, epoch);
ALTER TABLE ONLY pawl_sweep
    ADD CONSTRAINT pawl_sweep_pkey PRIMARY KEY (app, run, step);
ALTER TABLE ONLY pawl_tag
    ADD CONSTRAINT pawl_tag_pkey PRIMARY KEY (run, tag);
ALTER TABLE ONLY pawl_ticket
    ADD CONSTRAINT pawl_ticket_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY pawl_total
    ADD CONSTRAINT pawl_total_pkey PRIMARY KEY (app, name);
ALTER TABLE ONLY pawl_trash
    ADD CONSTRAINT pawl_trash_pkey PRIMARY KEY (app, run);
CREATE INDEX pawl_block_by_lane ON pawl_block USING btree (app, lane, slots, moves, priority);
CREATE INDEX pawl_block_in_order ON pawl_block USING btree (app, name, passes, priority DESC, rank);
CREATE INDEX pawl_call_by_child ON pawl_call USING btree (child) WHERE (child IS NOT NULL);
CREATE INDEX pawl_child_clean_up_by_child ON pawl_child_clean_up USING btree (child);
CREATE INDEX pawl_chunk_resets ON pawl_chunk USING btree (run, reset) WHERE (reset IS NOT NULL);
CREATE INDEX pawl_command_by_subject ON pawl_command USING btree (app, subject);
CREATE INDEX pawl_command_in_order ON pawl_command USING btree (app, seq);
CREATE INDEX pawl_definition_by_name ON pawl_definition USING btree (app, workflow, version);
CREATE INDEX pawl_due_in_order ON pawl_due USING btree (app, process, due_at) WHERE (due_at >= 0);
CREATE INDEX pawl_item_wait_in_order ON pawl_item_wait USING btree (run, step, name, at, item);
CREATE INDEX pawl_kept_by_expiry ON pawl_kept USING btree (app, expires_at);
CREATE UNIQUE INDEX pawl_kept_by_id ON pawl_kept USING btree (app, run_id, id_digest);
CREATE UNIQUE INDEX pawl_message_by_id ON pawl_message USING btree (run, id) WHERE (id IS NOT NULL);
CREATE INDEX pawl_message_unread ON pawl_message USING btree (run, seq) WHERE (payload IS NOT NULL);
CREATE INDEX pawl_process_by_app ON pawl_process USING btree (app, died_at);
CREATE INDEX pawl_run_backdated ON pawl_run USING btree (app, created_at, key, ended_at) WHERE (ended_at < created_at);
CREATE UNIQUE INDEX pawl_run_by_id ON pawl_run USING btree (app, id);
CREATE INDEX pawl_run_by_parent ON pawl_run USING btree (parent, created_at, key) WHERE (parent > 0);
CREATE INDEX pawl_run_by_singleton ON pawl_run USING btree (singleton, app) WHERE ((singleton IS NOT NULL) AND (ended_at IS NULL));
CREATE INDEX pawl_run_by_status ON pawl_run USING btree (app, status, created_at, key, workflow, version) WHERE (key <> 0);
CREATE INDEX pawl_run_by_workflow ON pawl_run USING btree (app, workflow, created_at, key) WHERE (key <> 0);
CREATE INDEX pawl_run_ended ON pawl_run USING btree (app, ended_at, key, created_at, status) WHERE (ended_at IS NOT NULL);
CREATE UNIQUE INDEX pawl_run_has_turn ON pawl_run USING btree (singleton, app) WHERE ((singleton IS NOT NULL) AND (ended_at IS NULL) AND (behind IS NULL));
CREATE INDEX pawl_run_owned ON pawl_run USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX pawl_run_ready ON pawl_run USING btree (app, queue, priority DESC, fairness DESC, COALESCE(ancestor, parent, key), key) WHERE (COALESCE(wake_at, (1)::bigint) = 0);
CREATE INDEX pawl_run_ready_since ON pawl_run USING btree (app, COALESCE(ready_at, created_at)) WHERE (abs(wake_at) = 0);
CREATE INDEX pawl_run_resuming ON pawl_run USING btree (resumes) WHERE (resumes IS NOT NULL);
CREATE INDEX pawl_run_unowned ON pawl_run USING btree (app, queue, wake_at, priority DESC, key) WHERE ((owner IS NULL) AND (queue IS NOT NULL));
CREATE INDEX pawl_schedule_by_cursor ON pawl_schedule USING btree (app, fired_until) WHERE (fired_until > 0);
CREATE INDEX pawl_stamp_by_expiry ON pawl_stamp USING btree (app, expires_at);
CREATE INDEX pawl_straggler_by_process ON pawl_straggler USING btree (process, origin, epoch);
CREATE INDEX pawl_tag_in_order ON pawl_tag USING btree (app, tag, created_at, run) WHERE (run <> 0);
CREATE INDEX pawl_ticket_by_run ON pawl_ticket USING btree (run);
CREATE INDEX pawl_ticket_waiting ON pawl_ticket USING btree (app, lane, seq) WHERE ((token IS NULL) AND (state = 'waiting'::text));
CREATE TRIGGER pawl_call_is_final BEFORE UPDATE ON pawl_call FOR EACH ROW WHEN (((old.status = 'succeeded'::text) AND ((new.status <> old.status) OR (new.value IS DISTINCT FROM old.value)))) EXECUTE FUNCTION pawl_refuse();
CREATE TRIGGER pawl_declarer_died AFTER UPDATE OF died_at ON pawl_process FOR EACH ROW WHEN ((new.died_at IS NOT NULL)) EXECUTE FUNCTION pawl_declarer_died();
CREATE TRIGGER pawl_declarer_left AFTER DELETE ON pawl_process FOR EACH ROW WHEN ((old.died_at IS NULL)) EXECUTE FUNCTION pawl_declarer_left();
CREATE TRIGGER pawl_retry_is_paged AFTER UPDATE OF successor ON pawl_run FOR EACH ROW WHEN ((new.paged IS NOT NULL)) EXECUTE FUNCTION pawl_retry_is_paged();
CREATE TRIGGER pawl_run_is_final BEFORE UPDATE ON pawl_run FOR EACH ROW WHEN (((old.ended_at IS NOT NULL) AND ((new.status <> old.status) OR ((old.output IS NOT NULL) AND (new.output IS DISTINCT FROM old.output)) OR ((old.error IS NOT NULL) AND (new.error IS DISTINCT FROM old.error))))) EXECUTE FUNCTION pawl_refuse();
CREATE TRIGGER pawl_stamp_delete_counts AFTER DELETE ON pawl_stamp REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION pawl_stamp_delete_counts();
CREATE TRIGGER pawl_stamp_insert_counts AFTER INSERT ON pawl_stamp REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION pawl_stamp_insert_counts();
CREATE TRIGGER pawl_stamp_update_counts AFTER UPDATE ON pawl_stamp REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION pawl_stamp_update_counts();
CREATE TRIGGER pawl_step_is_final BEFORE UPDATE ON pawl_step FOR EACH ROW WHEN (((old.ended_at IS NOT NULL) AND ((new.status <> old.status) OR ((old.output IS NOT NULL) AND (new.output IS DISTINCT FROM old.output)) OR ((old.error IS NOT NULL) AND (new.error IS DISTINCT FROM old.error))))) EXECUTE FUNCTION pawl_refuse();
CREATE TRIGGER pawl_ticket_delete_counts AFTER DELETE ON pawl_ticket REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION pawl_ticket_delete_counts();
CREATE TRIGGER pawl_ticket_update_counts AFTER UPDATE ON pawl_ticket REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION pawl_ticket_update_counts();
CREATE TRIGGER pawl_total_is_empty AFTER UPDATE ON pawl_total FOR EACH ROW WHEN (((new.held = 0) AND (new.rated = 0))) EXECUTE FUNCTION pawl_total_is_empty();
CREATE TRIGGER pawl_trash_has_leftovers AFTER DELETE ON pawl_trash FOR EACH ROW WHEN ((old.run <> 0)) EXECUTE FUNCTION pawl_trash_has_leftovers();
