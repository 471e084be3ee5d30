CREATE FUNCTION pawl_declarer_died() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM pawl_due WHERE app = OLD.app AND process = OLD.id AND due_at >= 0; RETURN NULL; END $$;
CREATE FUNCTION pawl_declarer_left() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM pawl_due WHERE app = OLD.app AND process = OLD.id AND due_at >= 0; RETURN NULL; END $$;
CREATE FUNCTION pawl_first_version_commits() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM pawl_total WHERE app = NEW.app; RETURN NULL; END $$;
CREATE FUNCTION pawl_first_version_joins() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM pawl_total WHERE app = NEW.app; RETURN NULL; END $$;
CREATE FUNCTION pawl_refuse() RETURNS trigger
    LANGUAGE plpgsql
    AS $$BEGIN RAISE check_violation USING MESSAGE = 'a final status never changes'; END$$;
CREATE FUNCTION pawl_retry_is_paged() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN UPDATE pawl_run SET paged = 1, queue = '+' || queue
  WHERE app = NEW.app AND id = NEW.successor AND paged IS NULL; RETURN NULL; END $$;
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
    rated bigint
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
INSERT INTO pawl_app VALUES (35, 'ticks');
INSERT INTO pawl_app VALUES (38, 'deploys');
INSERT INTO pawl_app VALUES (40, 'chat');
INSERT INTO pawl_app VALUES (52, 'shop');
INSERT INTO pawl_app VALUES (72, 'other');
INSERT INTO pawl_app VALUES (74, 'travel');
INSERT INTO pawl_block VALUES (12, 'door', 0, 19, '5^[["door",1]]', 1, 0, 5);
INSERT INTO pawl_block VALUES (52, 'tenant:a', 0, 61, '[["tenant:a",1]]', 1, 0, 0);
INSERT INTO pawl_block VALUES (52, 'gpu', 0, 63, '[["gpu",1]]', 1, 0, 0);
INSERT INTO pawl_call VALUES (6, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402451, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402454, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402454, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402454, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402800, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402801, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402801, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402801, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403194, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286403194, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 1, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 3, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (13, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-a22d-7b14-80f7-74012658c110', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (14, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-a23e-762a-9805-d38a63a6eb23', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (15, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (16, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (18, 'only', -1, 0, 'knock', 0, 'checkpoint', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (20, 'only', -1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286404005, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (20, 'only', -1, 1, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (21, 'm', 0, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (25, 'script', -1, 0, 'begin', 0, 'receive', 'succeeded', 0, NULL, 0, 0, NULL, 'null', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (25, 'script', -1, 1, 'done', 0, 'checkpoint', 'succeeded', 0, NULL, 1, 0, NULL, '"then"', 'cancelled', NULL, NULL);
INSERT INTO pawl_call VALUES (25, 'script', -1, 2, 'cut', 0, 'checkpoint', 'void', 0, NULL, NULL, 0, NULL, NULL, 'cancelled', NULL, NULL);
INSERT INTO pawl_call VALUES (25, 'undo:script', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (27, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (29, 'only', -1, 0, 'go', 0, 'receive', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (37, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (39, 'wait', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (41, 'only', -1, 0, 'model', 0, 'checkpoint', 'open', 1, 1717200007412, NULL, 0, NULL, NULL, NULL, NULL, '1.3');
INSERT INTO pawl_call VALUES (43, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (44, 'only', -1, 0, 'fee', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '!{"$":"Type","name":"Money","v":5}', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (44, 'only', -1, 1, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (48, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (66, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"597b76a984a809251d8dbb7c7bdeff2e"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (66, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286409373, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (67, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-b8e6-7330-bdb0-3a1e4cad90c7', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (68, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"3c2ef6a99f163f94e9e8de577d9a5d09"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (68, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286409471, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (69, 'only', -1, 0, 'late', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (79, 'undo:charge', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (88, 'book', -1, 0, 'booking', 0, 'child', 'void', 0, NULL, NULL, 0, '018fd118-c16f-7063-987d-a6159f268628', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (89, 'charge', -1, 0, 'go', 0, 'receive', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_child_clean_up VALUES (88, 'open', 'book', 89);
INSERT INTO pawl_chunk VALUES (41, 1, 0, NULL, '@["1.1","only",-1]
"begun"');
INSERT INTO pawl_chunk VALUES (41, 2, 0, NULL, '@["1.2","only",-1]
"draft 1"');
INSERT INTO pawl_chunk VALUES (41, 3, 3, '1.2', '');
INSERT INTO pawl_chunk VALUES (41, 4, 3, NULL, '@["1.3","only",-1]
"draft 2"');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (1, 12, 'e77b141e2388d56c0cb9cb1aef69f74d', 'eyJraW5kIjoic2VuZCIsInJ1bklkIjoiaG9sZGluZyIsIm5hbWUiOiJnbyIsImlkIjoiMDE4ZmQxMTgtYWMzOC03OGUzLWJhNDAtNGVjYjJkMzZlNGJlIiwicGF5bG9hZCI6IlwiY29tbWFuZGVkXCIiLCJrZWVwTXMiOjYwNDgwMDAwMCwic2VudEF0IjoxNzE3MjAwMDA2MjAwfQ==');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (2, 40, '32f88b4465037de8caec5d341f69bf59', 'eyJraW5kIjoic3RhcnQiLCJpZCI6ImNvbW1hbmRlZCIsIndvcmtmbG93IjoiZWNobyIsInByaW9yaXR5IjowLCJmYWlybmVzcyI6MCwiY3JlYXRlZEF0IjoxNzE3MjAwMDA4MzcwLCJzaW5nbGV0b24iOm51bGwsIndha2VBdCI6MCwiZGVmaW5pdGlvbiI6eyJ2ZXJzaW9uIjoxLCJxdWV1ZSI6ImJjMDNhYTRiYjRlNTMwYTIiLCJzaGFwZSI6IjI5MzAxOGIyZjgxMjFhOGIifSwiaW5wdXQiOiIhe1wiJFwiOlwiVHlwZVwiLFwibmFtZVwiOlwiTW9uZXlcIixcInZcIjozfSIsInByb3ZlbmFuY2UiOnsidGFncyI6eyJjdXN0b21lciI6ImFjbWUiLCJvZGQiOiLDqVwiXHUwMDAwIn0sInNlZWQiOiIwMThmZDExOC1iNGIyLTczYjgtYTdlNS05YTdlNDJmMjdiNzMifX0=');
INSERT INTO pawl_definition VALUES (1, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200000399, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200000399);
INSERT INTO pawl_definition VALUES (3, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200000794, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200000604);
INSERT INTO pawl_definition VALUES (5, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200002174, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200002174);
INSERT INTO pawl_definition VALUES (7, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200002532, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200002532);
INSERT INTO pawl_definition VALUES (9, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200002940, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200002940);
INSERT INTO pawl_definition VALUES (12, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200003474, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003474);
INSERT INTO pawl_definition VALUES (12, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200003474, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003474);
INSERT INTO pawl_definition VALUES (12, 'b7ae7cd4bd91c1ee', '99522f22c0d3cea3', 'holder', 1, 1717200003474, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003474);
INSERT INTO pawl_definition VALUES (12, 'c834146a2b0783f6', '84a57a9b09bedb92', 'knocker', 1, 1717200003474, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003474);
INSERT INTO pawl_definition VALUES (12, '689ef1c0d5797846', 'fe5abb84db33d2bc', 'both', 1, 1717200003474, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200003474);
INSERT INTO pawl_definition VALUES (12, '51a206c1704e8a7d', '1104d4f800c7cd7f', 'capped', 1, 1717200003474, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200003474);
INSERT INTO pawl_definition VALUES (12, '48e2ad8c6e2d9215', '3b166b9e5f6a5c13', 'batch', 1, 1717200003474, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":["first"],"modes":["plain"],"required":1},{"name":"last","kind":"step","needs":["first","each"],"modes":["plain","plain"],"required":2}]', 1717200003474);
INSERT INTO pawl_definition VALUES (12, '0e12629a65b484fd', '5b286655bc57b519', 'scripted', 1, 1717200003474, '[{"name":"script","kind":"step","needs":[],"modes":[],"required":0},{"name":"undo:script","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"script","hasItems":false}]', 1717200003474);
INSERT INTO pawl_definition VALUES (35, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200006400, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006400);
INSERT INTO pawl_definition VALUES (38, '60fb78985e2f6bc3', '7b3c5bcbf01b7156', 'evolving', 1, 1717200006650, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006650);
INSERT INTO pawl_definition VALUES (38, '54f1300578a7bc07', 'ed8a7daa29b19c96', 'evolving', 2, 1717200006800, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0},{"name":"added2","kind":"step","needs":["wait"],"modes":["plain"],"required":1}]', 1717200006800);
INSERT INTO pawl_definition VALUES (40, '85ae14a246404432', '775f37df777e646d', 'talker', 1, 1717200007292, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007292);
INSERT INTO pawl_definition VALUES (40, '7ff8c72a2240a964', 'd45c1fdfcb702ce3', 'chooser', 1, 1717200007292, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007292);
INSERT INTO pawl_definition VALUES (40, 'b02d4f894d49a3e0', 'd7d9c42b1be3c675', 'payer', 1, 1717200007292, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007292);
INSERT INTO pawl_definition VALUES (40, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200007292, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007292);
INSERT INTO pawl_definition VALUES (40, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200007292, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200007292);
INSERT INTO pawl_definition VALUES (52, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200008636, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, '376456318bfaad26', '974c80a79291bf73', 'sleeper', 1, 1717200008636, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, 'bc19638c3eed6981', '4fa17f26517acda3', 'parsed', 2, 1717200008636, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, 'ceef1af05d5cb401', '1bb4b700d2520ed3', 'graph', 1, 1717200008636, '[{"name":"done","kind":"step","needs":[],"modes":[],"required":0},{"name":"skipped","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":[],"modes":[],"required":0},{"name":"either","kind":"any","needs":["skipped","done"],"modes":["plain","plain"],"required":1},{"name":"join","kind":"step","needs":["either","each","skipped"],"modes":["plain","plain","optional"],"required":3}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, '0790b70db5c90a9f', 'f8d1dd024f1b7e56', 'limited', 1, 1717200008636, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200008636, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, '67345028caebfdbe', 'edb4d765ab4f8ad6', 'listener', 1, 1717200008636, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, '4a24336e439cad91', '9bb2f9943208e48b', 'parent', 1, 1717200008636, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, '5432bcb32de4d6f0', 'd65ff114fe013e66', 'declined', 1, 1717200008636, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200008636);
INSERT INTO pawl_definition VALUES (52, '5734065f4137c9c3', 'ea718c2251d12f39', 'endless', 1, 1717200008636, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200008636);
INSERT INTO pawl_definition VALUES (72, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, NULL, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', NULL);
INSERT INTO pawl_definition VALUES (74, 'f13b5f1d933522d9', 'dc85be3b046c8060', 'booking', 1, 1717200009912, '[{"name":"reserve","kind":"step","needs":[],"modes":[],"required":0},{"name":"seats","kind":"map","needs":["reserve"],"modes":["plain"],"required":1},{"name":"charge","kind":"step","needs":["seats"],"modes":["plain"],"required":1},{"name":"undo:reserve","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"reserve","hasItems":false},{"name":"undo:seats","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"seats","hasItems":true},{"name":"undo:charge","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"charge","hasItems":false},{"name":"tell","kind":"finally","needs":[],"modes":[],"required":0}]', 1717200009912);
INSERT INTO pawl_definition VALUES (74, '3c80b8c914895b51', '4b1c850ea01acd42', 'agent', 1, 1717200009912, '[{"name":"book","kind":"step","needs":[],"modes":[],"required":0}]', 1717200009912);
INSERT INTO pawl_due VALUES (35, 'yearly', 0, 1717200007536, 1704067200000);
INSERT INTO pawl_due VALUES (40, 'stored', 0, 1735689600000, NULL);
INSERT INTO pawl_due VALUES (52, 'yearly', 61523175170584, 1735689600000, NULL);
INSERT INTO pawl_failure VALUES (41, 'only', -1, 0, 42, 1, 1717200007412, '!{"$":"Error","v":[["Error","Error","overloaded","Error: overloaded"],[]]}');
INSERT INTO pawl_failure VALUES (45, 'only', -1, -1, 46, 1, 1717200007825, '!{"$":"Error","v":[["Error","Error","attempt 1","Error: attempt 1"],[]]}');
INSERT INTO pawl_failure VALUES (45, 'only', -1, -1, 47, 2, 1717200007837, '!{"$":"Error","v":[["Error","Error","attempt 2","Error: attempt 2"],[]]}');
INSERT INTO pawl_failure VALUES (64, 'only', -1, -1, 65, 1, 1717200009307, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}');
INSERT INTO pawl_failure VALUES (77, 'undo:reserve', -1, -1, 78, 1, 1717200010516, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (82, 'undo:reserve', -1, -1, 83, 1, 1717200011141, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (84, 'undo:reserve', -1, -1, 85, 1, 1717200011376, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_holder VALUES (12, 'api', 17, 40);
INSERT INTO pawl_holder VALUES (12, 'door', 17, 1);
INSERT INTO pawl_holder VALUES (52, 'tenant:a', 57, 1);
INSERT INTO pawl_holder VALUES (52, 'gpu', 59, 1);
INSERT INTO pawl_item_wait VALUES (6, 'm', 1, '', 1717286402451);
INSERT INTO pawl_item_wait VALUES (6, 'm', 3, '', 1717286402454);
INSERT INTO pawl_item_wait VALUES (6, 'm', 5, '', 1717286402454);
INSERT INTO pawl_item_wait VALUES (6, 'm', 7, '', 1717286402454);
INSERT INTO pawl_item_wait VALUES (8, 'm', 1, '', 1717286402800);
INSERT INTO pawl_item_wait VALUES (8, 'm', 3, '', 1717286402801);
INSERT INTO pawl_item_wait VALUES (8, 'm', 5, '', 1717286402801);
INSERT INTO pawl_item_wait VALUES (8, 'm', 7, '', 1717286402801);
INSERT INTO pawl_item_wait VALUES (10, 'm', 5, '', 1717286403194);
INSERT INTO pawl_item_wait VALUES (10, 'm', 7, '', 1717286403194);
INSERT INTO pawl_kept VALUES (30, 12, 'abandoned', '018fd118-abb3-78a8-b6a3-2bda3354c490', '6a868df05af4dfeac57be59e9f63612f', 'go', 1717200006067, 17496000006067, '"kept"');
INSERT INTO pawl_kept VALUES (50, 40, 'not-yet', '018fd118-b3ef-751e-a224-b4d29faf1c4c', 'b4610f252919418ee355b3507f7a7f65', 'approve', 1717200008177, 17496000008177, '{"by":" early "}');
INSERT INTO pawl_limit VALUES (12, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (12, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (35, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (35, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (38, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (38, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (52, 'tenant:*', 1, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (52, 'gpu', 0, '{"max":5}', '{"max":1}');
INSERT INTO pawl_message VALUES (25, 1, 'begin', 'begin-1', 1717200004597, NULL, 'script');
INSERT INTO pawl_message VALUES (69, 1, 'early', 'message-1', 1717200009543, '"kept"', NULL);
INSERT INTO pawl_message VALUES (90, 1, '', NULL, 1717200012225, '{}', NULL);
INSERT INTO pawl_migration VALUES (1);
INSERT INTO pawl_migration VALUES (2);
INSERT INTO pawl_process VALUES (11430665150456, 1, 3, 1, 1000, 'fixture', 25420, NULL, 1717200000399, 1717200000525, NULL, 2);
INSERT INTO pawl_process VALUES (132722014571087, 3, 5, 1, 1000, 'fixture', 25420, NULL, 1717200000604, 1717200000741, 1717200001984, 2);
INSERT INTO pawl_process VALUES (229239136017129, 3, 8, 1, 1000, 'fixture', 25420, NULL, 1717200000794, 1717200002100, NULL, 2);
INSERT INTO pawl_process VALUES (31996322227090, 5, 8, 1, 1000, 'fixture', 25420, NULL, 1717200002174, 1717200002467, NULL, 2);
INSERT INTO pawl_process VALUES (29254493404891, 7, 9, 1, 1000, 'fixture', 25420, NULL, 1717200002532, 1717200002842, NULL, 2);
INSERT INTO pawl_process VALUES (119281490066720, 9, 12, 1, 1000, 'fixture', 25420, NULL, 1717200002940, 1717200003369, NULL, 2);
INSERT INTO pawl_process VALUES (58056469649363, 38, 21, 1, 1000, 'fixture', 25420, NULL, 1717200006800, 1717200012113, NULL, 2);
INSERT INTO pawl_process VALUES (173788436471450, 74, 88, 1, 1000, 'fixture', 25420, NULL, 1717200009912, 1717200012225, NULL, 2);
INSERT INTO pawl_process VALUES (61523175170584, 52, 51, 1, 1000, 'fixture', 25420, NULL, 1717200008636, 1717200012262, NULL, 2);
INSERT INTO pawl_run VALUES (8, 7, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200002580, 1717200002627, 1717200002842, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9e14-796d-a4fe-0be2a9a9556f"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (2, 1, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 11430665150456, 1, 0, NULL, NULL, 1717200000472, 1717200000522, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-95d8-73d5-8d6c-8985254a2911"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (4, 3, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 229239136017129, 3, 0, NULL, NULL, 1717200000645, 1717200000682, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9685-7b58-87e0-8a192b2c0b30"}', NULL, NULL, NULL, 'null', 1, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200001984);
INSERT INTO pawl_run VALUES (6, 5, 'wide', 'wide', 1, 'waiting', 0, '+2e743d648efc6f53', '2e743d648efc6f53', NULL, 1, 0, 1717286402451, NULL, 1717200002210, 1717200002265, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9ca2-752d-bda0-c3c450f04e9b"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (10, 9, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200002983, 1717200003046, 1717200003236, NULL, NULL, 'again', NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9fa7-7439-a9b8-aeb52ae9180d"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (11, 9, 'again', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 119281490066720, 1, 0, NULL, NULL, 1717200003269, 1717200003361, NULL, NULL, 10, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9fa7-7439-a9b8-aeb52ae9180d","retryOf":"wide"}', NULL, NULL, NULL, 'null', NULL, 1, 1, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (15, 12, '018fd118-a23e-762a-9805-d38a63a6eb23', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200003646, 1717200003647, NULL, 14, NULL, NULL, NULL, '{"seed":"cad3f16d2663a0569088337aceca1037","fingerprint":"5feceb66ffc86f38d952786c6d696c79","parentId":"018fd118-a22d-7b14-80f7-74012658c110","depth":2,"held":[]}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, 13, NULL);
INSERT INTO pawl_run VALUES (16, 12, 'holding', 'holder', 1, 'waiting', 0, 'b7ae7cd4bd91c1ee', 'b7ae7cd4bd91c1ee', NULL, 1, 0, NULL, NULL, 1717200003686, 1717200003823, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a266-7dcb-9a3c-be5eb182fce4"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (20, 12, 'both', 'both', 1, 'waiting', 0, '689ef1c0d5797846', '689ef1c0d5797846', NULL, 1, 0, 1717286404005, NULL, 1717200003973, 1717200003989, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a385-75ee-9f54-cb510921d40b"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (21, 12, 'capped', 'capped', 1, 'waiting', 0, '51a206c1704e8a7d', '51a206c1704e8a7d', NULL, 1, 0, NULL, NULL, 1717200004054, 1717200004078, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a3d6-7480-952a-cec492d7926c"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (24, 12, 'lacks-type', 'echo', 1, 'running', 0, '+293018b2f8121a8b["Money"]', '293018b2f8121a8b', NULL, 1, 0, 0, NULL, 1717200004332, 1717200004389, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-a4ec-7b15-9277-0926d764c79c"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":9}', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200004408);
INSERT INTO pawl_run VALUES (13, 12, 'family', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200003587, 1717200003605, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"d4735e3a265e16eee03f59718b9b5d03","seed":"018fd118-a203-7108-869e-aa2ae83864b3"}', NULL, NULL, NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (14, 12, '018fd118-a22d-7b14-80f7-74012658c110', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200003628, 1717200003632, NULL, 13, NULL, NULL, NULL, '{"seed":"7e9a8c163a2b0f1656bc6b1900be3a75","fingerprint":"6b86b273ff34fce19d6b804eff5a3f57","parentId":"family","depth":1,"held":[]}', NULL, NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (18, 12, 'urgent', 'knocker', 1, 'waiting', 5, 'c834146a2b0783f6', 'c834146a2b0783f6', NULL, 1, 0, NULL, NULL, 1717200003892, 1717200003909, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a334-7201-8f33-919b86d88e0d"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (25, 12, 'scripted', 'scripted', 1, 'waiting', 0, '+0e12629a65b484fd', '0e12629a65b484fd', NULL, 2, 1, NULL, NULL, 1717200004549, 1717200004560, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a5c5-7e57-a877-29f192a0d4d1"}', NULL, NULL, NULL, '0', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"The run was cancelled.\",\"PawlError: The run was cancelled.\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200004597);
INSERT INTO pawl_run VALUES (22, 12, 'from', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200004146, 1717200004168, 1717200004218, NULL, NULL, 'from-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a432-78ac-b2a0-ae9bf3b4e5ae"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (27, 12, 'paused@2024-06-01T00:00:05.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200005012, 1717200005031, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a794-760b-a1a6-acffee34a827","schedule":{"id":"paused","at":1717200005000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (29, 12, 'abandoned', 'family', 1, 'cancelled', 0, NULL, '32c3c94c84f8f3d9', NULL, 2, 0, NULL, NULL, 1717200006016, 1717200006027, 1717200006054, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-ab80-751f-b514-63851793e0c2"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (31, 12, 'from-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200006094, NULL, NULL, NULL, 22, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a432-78ac-b2a0-ae9bf3b4e5ae","request":{"from":["each"],"failedItems":false},"retryOf":"from","plan":{"keepsAll":true,"renews":["each","last"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (32, 12, 'failed-items-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200006134, NULL, NULL, NULL, 23, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a499-741d-9c6a-0f4117df42dd","request":{"from":[],"failedItems":true},"retryOf":"failed-items","plan":{"keepsAll":true,"renews":["last"],"failedItems":["each"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (23, 12, 'failed-items', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200004249, 1717200004275, 1717200004306, NULL, NULL, 'failed-items-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a499-741d-9c6a-0f4117df42dd"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (33, 12, 'ready', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200006159, NULL, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-ac0f-7501-9fee-5cf0c87af47d"}', NULL, NULL, NULL, '"large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large "', NULL, NULL, NULL, NULL, NULL, NULL, 14643427219821, NULL, NULL);
INSERT INTO pawl_run VALUES (34, 12, '018fd118-ac13-7754-a0c0-a43a29fadab9', 'echo', 1, 'pending', 0, '+bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 1717286406194, NULL, 1717200006163, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"is":"debounced"},"carried":{"trace":"stored"}}', NULL, NULL, NULL, '"latest"', NULL, 1, NULL, NULL, 'c584faad3d63ce9c1a0dff120d42ddee', NULL, 0, NULL, 1717200006194);
INSERT INTO pawl_run VALUES (37, 35, 'yearly@2023-01-01T00:00:00.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200006490, 1717200006541, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-ad5a-76f7-af90-ca544e82cdb6","schedule":{"id":"yearly","at":1672531200000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (39, 38, 'moved', 'evolving', 2, 'waiting', 0, '+54f1300578a7bc07', '54f1300578a7bc07', NULL, 2, 0, NULL, NULL, 1717200006696, 1717200006708, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-ae28-7882-a3f9-d986e170fe6e"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200006999);
INSERT INTO pawl_run VALUES (43, 40, 'choosing', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200007522, 1717200007563, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b162-7de9-a0ac-eeafd5603552"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (44, 40, 'paying', 'payer', 1, 'waiting', 0, 'b02d4f894d49a3e0', 'b02d4f894d49a3e0', NULL, 1, 0, NULL, NULL, 1717200007638, 1717200007699, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-b1d6-7795-95d1-014640a47c1f"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":100}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (45, 40, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717286407837, NULL, 1717200007782, 1717200007807, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-b266-7079-ba48-1ca058ba37c8"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (48, 40, '018fd118-b2e2-7cb5-b52d-4d89437ebb31', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200007906, 1717200008095, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"first"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', NULL, 0, NULL, 1717200007906);
INSERT INTO pawl_run VALUES (49, 40, '018fd118-b3da-7282-a411-b6f23735827b', 'chooser', 1, 'pending', 0, '+d45c1fdfcb702ce3', '7ff8c72a2240a964', NULL, 0, 0, NULL, NULL, 1717200008154, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"second"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', 0, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (41, 40, 'talking', 'talker', 1, 'running', 0, '85ae14a246404432', '85ae14a246404432', NULL, 1, 0, 0, NULL, 1717200007318, 1717200007352, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b096-7c13-b604-0b8f6671ef4e"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200008261);
INSERT INTO pawl_run VALUES (53, 52, 'succeeded', 'echo', 1, 'succeeded', 0, NULL, '293018b2f8121a8b', NULL, 1, 0, NULL, NULL, 1717200008701, 1717200008738, 1717200008751, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b5fd-7576-94a2-0a8fc75351dc"}', NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (54, 52, 'failed', 'declined', 1, 'failed', 0, NULL, '5432bcb32de4d6f0', NULL, 1, 0, NULL, NULL, 1717200008781, 1717200008806, 1717200008831, NULL, NULL, NULL, 'second', '{"seed":"018fd118-b64d-7a53-b0db-ec44f3cdc116"}', NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (55, 52, 'cancelled', 'endless', 1, 'cancelled', 0, NULL, '5734065f4137c9c3', NULL, 1, 0, NULL, NULL, 1717200008868, 1717200008898, 1717200008930, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b6a4-775e-8bbe-e50e6e75fac2"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","not wanted","PawlError: not wanted"],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (56, 52, 'running', 'graph', 1, 'running', 0, 'ceef1af05d5cb401', 'ceef1af05d5cb401', 61523175170584, 1, 0, NULL, NULL, 1717200008942, 1717200008981, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b6ee-7507-b1c5-4cab54baf64c"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (64, 52, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717200224737, NULL, 1717200009278, 1717200009288, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b83e-73fe-8c96-883f66f42a99"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (66, 52, 'sleeping', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286409373, NULL, 1717200009339, 1717200009358, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b87b-7228-9dff-4df6ef2a4b20"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (68, 52, '018fd118-b8e6-7330-bdb0-3a1e4cad90c7', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286409471, NULL, 1717200009446, 1717200009447, NULL, 67, NULL, NULL, NULL, '{"seed":"b25220a67b2e63727c8639041e8aebe9","fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (60, 52, 'behind-run-limit', 'graph', 1, 'pending', 0, '1bb4b700d2520ed3', 'ceef1af05d5cb401', NULL, 1, 0, NULL, NULL, 1717200009109, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b795-7f93-917a-65442d960c8c"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (62, 52, 'behind-step-limit', 'limited', 1, 'waiting', 0, '0790b70db5c90a9f', '0790b70db5c90a9f', NULL, 1, 0, NULL, NULL, 1717200009167, 1717200009196, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b7cf-7012-8e34-c404717e2a1f"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (70, 52, 'delayed', 'parsed', 2, 'pending', 3, '4fa17f26517acda3', 'bc19638c3eed6981', NULL, 0, 0, 1717286409554, NULL, 1717200009564, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"266aa5886067fbbc1a3a39fe432fc5bb","seed":"018fd118-b95c-7738-9d03-5e9ff6d015d8"}', NULL, NULL, NULL, '"7"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (69, 52, 'receiving', 'listener', 1, 'waiting', 0, '67345028caebfdbe', '67345028caebfdbe', NULL, 2, 1, NULL, NULL, 1717200009492, 1717200009511, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b914-73ba-9f91-b0ec6361a92e"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200009543);
INSERT INTO pawl_run VALUES (71, 52, 'reported', 'elsewhere', 1, 'running', 0, NULL, NULL, NULL, 0, 0, NULL, NULL, 1717200009611, 1000, NULL, NULL, NULL, NULL, NULL, NULL, '{"at":1000,"meta":[["host","\"a\"",1000]]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (73, 72, 'succeeded', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200009758, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-ba1e-7299-8fb9-76f23ee51f1e"}', NULL, NULL, NULL, '"theirs"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (76, 74, 'undoing', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 173788436471450, 1, 0, NULL, NULL, 1717200010220, 1717200010249, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9e7385c04a40c04e8f596b033fcc28a0","seed":"018fd118-bbec-7644-9910-5365956d5170"}', NULL, NULL, NULL, '{"charge":"fail","undo:seats1":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (75, 74, 'undone', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200009936, 1717200009969, 1717200010162, NULL, NULL, NULL, 'charge', '{"fingerprint":"7b986955d05d9c18de00a8887f7fee9b","seed":"018fd118-bad0-73b0-8b54-8142e92e8874"}', NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, '{"charge":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"done"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (67, 52, 'awaiting-child', 'parent', 1, 'waiting', 0, '4a24336e439cad91', '4a24336e439cad91', NULL, 1, 0, NULL, NULL, 1717200009420, 1717200009437, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-b8cc-7a9c-af34-4a23056b57d4"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (77, 74, 'undo-backing-off', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717265450981, NULL, 1717200010412, 1717200010431, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-bcac-78ab-abef-b1113465f575"}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (79, 74, 'undo-receiving', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200010557, 1717200010580, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9d84b4f74b853763c3b6d867372143fb","seed":"018fd118-bd3d-7fd1-a2d8-8a5d08fe618b"}', NULL, NULL, NULL, '{"charge":"fail","undo:charge":"receive"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (80, 74, 'undo-failed', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200010683, 1717200010703, 1717200010833, NULL, NULL, NULL, 'undo:seats', '{"fingerprint":"a9c5836f4a128fbf7b31ccfde2ad6bd5","seed":"018fd118-bdbb-7035-814b-96d6b7656c57"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The clean-up failed at undo \"undo:seats\": undo:seats is down","PawlError: The clean-up failed at undo \"undo:seats\": undo:seats is down"],[["cause",{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]},false],["code","CLEANUP_FAILED",true],["step","undo:seats",true]]]}', NULL, '{"charge":"fail","undo:seats1":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (81, 74, 'forced', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200010876, 1717200010896, 1717200010997, NULL, NULL, NULL, NULL, '{"fingerprint":"8ffc0e0ae5e86f07aa16f22c69b485bf","seed":"018fd118-be7c-7f3f-8619-249be10f520a"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (82, 74, 'finished', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200011031, 1717200011058, 1717200011209, NULL, NULL, 'finishing', NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-bf17-713b-afeb-e185aa43d13d"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (84, 74, 'finishing', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717250489166, NULL, 1717200011258, 1717200011314, NULL, NULL, 82, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-bf17-713b-afeb-e185aa43d13d","retryOf":"finished","plan":{"finishes":true,"renews":["reserve","seats","charge"]}}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (86, 74, 'finally-failed', 'booking', 1, 'succeeded', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200011405, 1717200011413, 1717200011458, NULL, NULL, NULL, NULL, '{"fingerprint":"19978194da9c8fa2ec6f93aed4967db7","seed":"018fd118-c08d-7456-8e0d-04eb9151957c"}', NULL, NULL, '"dd4de897cdd237a940cdf031a8bd9b0e"', '{"tell":"fail"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (87, 74, 'in-finally', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 173788436471450, 1, 0, NULL, NULL, 1717200011499, 1717200011514, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-c0eb-7866-89cd-334544547957"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (89, 74, '018fd118-c16f-7063-987d-a6159f268628', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 173788436471450, 3, 0, NULL, NULL, 1717200011631, 1717200011698, NULL, 88, NULL, NULL, NULL, '{"seed":"bc16ff2eafb434025c5c105494686925","fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200011778);
INSERT INTO pawl_run VALUES (88, 74, 'awaiting-child', 'agent', 1, 'waiting', 0, '+3c80b8c914895b51', '3c80b8c914895b51', NULL, 2, 0, NULL, NULL, 1717200011597, 1717200011616, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","seed":"018fd118-c14d-7bf3-a88c-45862f0d53e5"}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200011778);
INSERT INTO pawl_run VALUES (90, 74, 'straggling', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 173788436471450, 3, 1, NULL, NULL, 1717200012009, 1717200012035, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"8f191659eb8aa66743c2a6c3dc1ac68f","seed":"018fd118-c2e9-70b5-b56b-e539a514e039"}', NULL, NULL, NULL, '{"charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200012110);
INSERT INTO pawl_run VALUES (91, 74, 'never-began', 'booking', 1, 'waiting', 0, '+dc85be3b046c8060', 'f13b5f1d933522d9', 173788436471450, 2, 0, NULL, NULL, 1717200012179, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-c393-77f7-a7c5-7168bc7f1701"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200012199);
INSERT INTO pawl_schedule VALUES (12, 'paused', 'family', '* * * * * *', 'UTC', 1717200006000, 'paused@2024-06-01T00:00:05.000Z', 'skip', 1, 1, 28, 'paused@2024-06-01T00:00:05.000Z', NULL, '0');
INSERT INTO pawl_schedule VALUES (35, 'yearly', 'family', '0 0 1 1 *', 'UTC', 1672531200000, 'yearly@2023-01-01T00:00:00.000Z', 'skip', 2, 0, 36, NULL, NULL, '0');
INSERT INTO pawl_schedule VALUES (40, 'stored', 'echo', '0 0 1 1 *', 'UTC', 1717200008231, NULL, 'skip', 1, 0, 51, NULL, '{"by":"schedule"}', '!{"$":"Type","name":"Money","v":7}');
INSERT INTO pawl_schedule VALUES (52, 'yearly', 'echo', '0 0 1 1 *', 'UTC', 1717200008636, NULL, 'skip', 1, 0, NULL, NULL, NULL, NULL);
INSERT INTO pawl_serves VALUES (1, '09afbfa61955ba2a', 11430665150456, NULL);
INSERT INTO pawl_serves VALUES (1, '2e743d648efc6f53', 11430665150456, NULL);
INSERT INTO pawl_serves VALUES (1, '+09afbfa61955ba2a', 11430665150456, NULL);
INSERT INTO pawl_serves VALUES (1, '+2e743d648efc6f53', 11430665150456, NULL);
INSERT INTO pawl_serves VALUES (3, '09afbfa61955ba2a', 229239136017129, NULL);
INSERT INTO pawl_serves VALUES (3, '2e743d648efc6f53', 229239136017129, NULL);
INSERT INTO pawl_serves VALUES (3, '+09afbfa61955ba2a', 229239136017129, NULL);
INSERT INTO pawl_serves VALUES (3, '+2e743d648efc6f53', 229239136017129, NULL);
INSERT INTO pawl_serves VALUES (5, '09afbfa61955ba2a', 31996322227090, NULL);
INSERT INTO pawl_serves VALUES (5, '2e743d648efc6f53', 31996322227090, NULL);
INSERT INTO pawl_serves VALUES (5, '+09afbfa61955ba2a', 31996322227090, NULL);
INSERT INTO pawl_serves VALUES (5, '+2e743d648efc6f53', 31996322227090, NULL);
INSERT INTO pawl_serves VALUES (7, '09afbfa61955ba2a', 29254493404891, NULL);
INSERT INTO pawl_serves VALUES (7, '2e743d648efc6f53', 29254493404891, NULL);
INSERT INTO pawl_serves VALUES (7, '+09afbfa61955ba2a', 29254493404891, NULL);
INSERT INTO pawl_serves VALUES (7, '+2e743d648efc6f53', 29254493404891, NULL);
INSERT INTO pawl_serves VALUES (9, '09afbfa61955ba2a', 119281490066720, NULL);
INSERT INTO pawl_serves VALUES (9, '2e743d648efc6f53', 119281490066720, NULL);
INSERT INTO pawl_serves VALUES (9, '+09afbfa61955ba2a', 119281490066720, NULL);
INSERT INTO pawl_serves VALUES (9, '+2e743d648efc6f53', 119281490066720, NULL);
INSERT INTO pawl_serves VALUES (38, 'ed8a7daa29b19c96', 58056469649363, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (38, '54f1300578a7bc07', 58056469649363, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (38, '+ed8a7daa29b19c96', 58056469649363, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (38, '+54f1300578a7bc07', 58056469649363, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (52, 'bc03aa4bb4e530a2', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '293018b2f8121a8b', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+bc03aa4bb4e530a2', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+293018b2f8121a8b', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '974c80a79291bf73', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '376456318bfaad26', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+974c80a79291bf73', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+376456318bfaad26', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '4fa17f26517acda3', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, 'bc19638c3eed6981', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+4fa17f26517acda3', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+bc19638c3eed6981', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '1bb4b700d2520ed3', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, 'ceef1af05d5cb401', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+1bb4b700d2520ed3', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+ceef1af05d5cb401', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, 'f8d1dd024f1b7e56', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '0790b70db5c90a9f', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+f8d1dd024f1b7e56', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+0790b70db5c90a9f', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '601d3c409903d02f', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, 'f1cafde741a4e0b2', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+601d3c409903d02f', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+f1cafde741a4e0b2', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, 'edb4d765ab4f8ad6', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '67345028caebfdbe', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+edb4d765ab4f8ad6', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+67345028caebfdbe', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '9bb2f9943208e48b', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '4a24336e439cad91', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+9bb2f9943208e48b', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+4a24336e439cad91', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, 'd65ff114fe013e66', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '5432bcb32de4d6f0', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+d65ff114fe013e66', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+5432bcb32de4d6f0', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, 'ea718c2251d12f39', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '5734065f4137c9c3', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+ea718c2251d12f39', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (52, '+5734065f4137c9c3', 61523175170584, NULL);
INSERT INTO pawl_serves VALUES (74, 'dc85be3b046c8060', 173788436471450, NULL);
INSERT INTO pawl_serves VALUES (74, 'f13b5f1d933522d9', 173788436471450, NULL);
INSERT INTO pawl_serves VALUES (74, '+dc85be3b046c8060', 173788436471450, NULL);
INSERT INTO pawl_serves VALUES (74, '+f13b5f1d933522d9', 173788436471450, NULL);
INSERT INTO pawl_serves VALUES (74, '4b1c850ea01acd42', 173788436471450, NULL);
INSERT INTO pawl_serves VALUES (74, '3c80b8c914895b51', 173788436471450, NULL);
INSERT INTO pawl_serves VALUES (74, '+4b1c850ea01acd42', 173788436471450, NULL);
INSERT INTO pawl_serves VALUES (74, '+3c80b8c914895b51', 173788436471450, NULL);
INSERT INTO pawl_stamp VALUES (12, 'api', 1798564884450, 40, 1798568484450);
INSERT INTO pawl_step VALUES (2, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"storing","counts":{"pending":2},"last":1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (2, 'm', 0, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '0');
INSERT INTO pawl_step VALUES (2, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (10, 'm', 0, 'succeeded', 1, 1717200003166, 1717200003193, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (8, 'm', 0, 'succeeded', 1, 1717200002760, 1717200002800, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (4, 'm', 4, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '4');
INSERT INTO pawl_step VALUES (4, 'm', 5, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '5');
INSERT INTO pawl_step VALUES (4, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"discarding","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (8, 'm', 2, 'succeeded', 1, 1717200002760, 1717200002801, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 4, 'succeeded', 1, 1717200002760, 1717200002803, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (8, 'm', 6, 'succeeded', 1, 1717200002760, 1717200002803, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (10, 'm', 2, 'succeeded', 1, 1717200003166, 1717200003194, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 1, 'waiting', 1, 1717200002760, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (8, 'm', 3, 'waiting', 1, 1717200002760, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (8, 'm', 5, 'waiting', 1, 1717200002760, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (8, 'm', 7, 'waiting', 1, 1717200002760, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (8, 'm', -1, 'cancelled', 1, 1717200002725, 1717200002842, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 0, 'succeeded', 1, 1717200002408, 1717200002446, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (6, 'm', 2, 'succeeded', 1, 1717200002408, 1717200002454, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (6, 'm', 4, 'succeeded', 1, 1717200002408, 1717200002454, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (6, 'm', 6, 'succeeded', 1, 1717200002408, 1717200002455, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (6, 'm', -1, 'waiting', 1, 1717200002378, NULL, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 1, 'waiting', 1, 1717200002408, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (6, 'm', 3, 'waiting', 1, 1717200002408, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (6, 'm', 5, 'waiting', 1, 1717200002408, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (6, 'm', 7, 'waiting', 1, 1717200002408, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', 4, 'succeeded', 1, 1717200003166, 1717200003195, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (10, 'm', 6, 'succeeded', 1, 1717200003166, 1717200003195, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (22, 'first', -1, 'succeeded', 1, 1717200004168, 1717200004184, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (10, 'm', 5, 'waiting', 1, 1717200003166, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (10, 'm', 7, 'waiting', 1, 1717200003166, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', -1, 'cancelled', 1, 1717200003146, 1717200003236, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 1, 'cancelled', 1, 1717200003166, 1717200003236, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (11, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"copying","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 3, 'cancelled', 1, 1717200003166, 1717200003236, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (22, 'each', 0, 'succeeded', 1, 1717200004184, 1717200004201, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (22, 'each', 1, 'failed', 1, 1717200004184, 1717200004202, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (22, 'each', -1, 'succeeded', 1, 1717200004184, 1717200004202, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'each', 0, 'succeeded', 1, 1717200004285, 1717200004297, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (22, 'last', -1, 'succeeded', 1, 1717200004202, 1717200004218, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (13, 'only', -1, 'waiting', 1, 1717200003605, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (14, 'only', -1, 'waiting', 1, 1717200003632, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (15, 'only', -1, 'waiting', 1, 1717200003647, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (16, 'only', -1, 'waiting', 1, 1717200003823, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (18, 'only', -1, 'waiting', 1, 1717200003909, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (20, 'only', -1, 'waiting', 1, 1717200003989, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (21, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (21, 'm', 0, 'waiting', 1, 1717200004078, NULL, '{"suspended":true}', NULL, NULL, '0');
INSERT INTO pawl_step VALUES (21, 'm', -1, 'waiting', 1, 1717200004078, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'first', -1, 'succeeded', 1, 1717200004275, 1717200004285, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (23, 'each', 1, 'failed', 1, 1717200004285, 1717200004296, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (23, 'each', -1, 'succeeded', 1, 1717200004285, 1717200004297, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (27, 'only', -1, 'waiting', 1, 1717200005031, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'last', -1, 'succeeded', 1, 1717200004297, 1717200004306, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (24, 'only', -1, 'waiting', 1, 1717200004389, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (25, 'script', -1, 'cancelled', 1, 1717200004560, 1717200004744, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (25, 'undo:script', -1, 'waiting', 1, 1717200004770, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (37, 'only', -1, 'waiting', 1, 1717200006541, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (29, 'only', -1, 'cancelled', 1, 1717200006027, 1717200006054, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (39, 'wait', -1, 'waiting', 1, 1717200006708, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (39, 'added2', -1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (43, 'only', -1, 'waiting', 1, 1717200007563, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (44, 'only', -1, 'waiting', 1, 1717200007699, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (41, 'only', -1, 'waiting', 1, 1717200007352, NULL, '{"stretchEnd":{"kind":"call","place":"made 0 model","calls":1,"unfinished":["0 model"]}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (45, 'only', -1, 'waiting', 2, 1717200007807, NULL, '{"retryAt":1717286407837,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"attempt 2\",\"Error: attempt 2\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (48, 'only', -1, 'waiting', 1, 1717200008095, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (53, 'only', -1, 'succeeded', 1, 1717200008738, 1717200008751, NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL);
INSERT INTO pawl_step VALUES (54, 'first', -1, 'succeeded', 1, 1717200008806, 1717200008819, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (54, 'second', -1, 'failed', 1, 1717200008819, 1717200008831, NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (55, 'first', -1, 'succeeded', 1, 1717200008898, 1717200008903, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (55, 'second', -1, 'cancelled', 1, 1717200008903, 1717200008930, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'skipped', -1, 'skipped', 0, NULL, 1717200008981, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'each', 2, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '2');
INSERT INTO pawl_step VALUES (56, 'each', -1, 'running', 1, 1717200008981, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'seats', 0, 'succeeded', 1, 1717200010262, 1717200010266, NULL, NULL, '"aa3a3112f918b71109141eee8a47119d"', '0');
INSERT INTO pawl_step VALUES (56, 'done', -1, 'succeeded', 1, 1717200008981, 1717200009045, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (56, 'either', -1, 'succeeded', 0, 1717200009045, 1717200009045, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (56, 'each', 0, 'succeeded', 1, 1717200008981, 1717200009047, NULL, NULL, '0', '0');
INSERT INTO pawl_step VALUES (56, 'join', -1, 'pending', 0, NULL, NULL, '{"fanIn":["collecting",2,2,0]}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'each', 1, 'running', 1, 1717200009047, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (64, 'only', -1, 'waiting', 1, 1717200009288, NULL, '{"retryAt":1717200224737,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"declined\",\"Error: declined\"],[[\"cause\",{\"$\":\"Error\",\"v\":[[\"TypeError\",\"TypeError\",\"no card\",\"TypeError: no card\"],[]]},false],[\"code\",\"E_CARD\",true]]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (66, 'only', -1, 'waiting', 1, 1717200009358, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (67, 'only', -1, 'waiting', 1, 1717200009437, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (68, 'only', -1, 'waiting', 1, 1717200009447, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (69, 'only', -1, 'waiting', 1, 1717200009511, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (71, 'fetch', 0, 'succeeded', 1, NULL, 2000, '{"marks":{"at":null,"meta":[]}}', NULL, '1', NULL);
INSERT INTO pawl_step VALUES (75, 'reserve', -1, 'succeeded', 1, 1717200009969, 1717200009996, NULL, NULL, '"e879dac20b58ccdf9e0109ee6eaaed45"', NULL);
INSERT INTO pawl_step VALUES (75, 'seats', 0, 'succeeded', 1, 1717200009996, 1717200010007, NULL, NULL, '"21e1b8540b70a8d3858cdd3fc4da925c"', '0');
INSERT INTO pawl_step VALUES (75, 'seats', 1, 'succeeded', 1, 1717200009996, 1717200010007, NULL, NULL, '"07e5cb348a34afead731a164f5d4fbfc"', '1');
INSERT INTO pawl_step VALUES (75, 'seats', -1, 'succeeded', 1, 1717200009996, 1717200010007, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'charge', -1, 'failed', 1, 1717200010007, 1717200010018, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'undo:charge', -1, 'succeeded', 1, 1717200010018, 1717200010069, NULL, NULL, '"ba225f9392b328911da74bdf963e9532"', NULL);
INSERT INTO pawl_step VALUES (75, 'undo:seats', 0, 'succeeded', 1, 1717200010069, 1717200010095, NULL, NULL, '"6eb976b4656c74fa5506b24e32917e79"', '0');
INSERT INTO pawl_step VALUES (75, 'undo:seats', 1, 'succeeded', 1, 1717200010069, 1717200010095, NULL, NULL, '"39d255703ce18d94b2c6e6104b47d69c"', '1');
INSERT INTO pawl_step VALUES (75, 'undo:seats', -1, 'succeeded', 1, 1717200010069, 1717200010095, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'undo:reserve', -1, 'succeeded', 1, 1717200010095, 1717200010127, NULL, NULL, '"ae79621d7516e8884afbc14c61681363"', NULL);
INSERT INTO pawl_step VALUES (75, 'tell', -1, 'succeeded', 1, 1717200010127, 1717200010162, NULL, NULL, '"c1c156a96ea34cddcc0b9cf7e9d1056a"', NULL);
INSERT INTO pawl_step VALUES (76, 'reserve', -1, 'succeeded', 1, 1717200010249, 1717200010262, NULL, NULL, '"b29fa7fe03940858e304db275e32d9b0"', NULL);
INSERT INTO pawl_step VALUES (76, 'seats', 1, 'succeeded', 1, 1717200010262, 1717200010266, NULL, NULL, '"01502fb21bb878900a6192815164aef8"', '1');
INSERT INTO pawl_step VALUES (76, 'seats', -1, 'succeeded', 1, 1717200010262, 1717200010266, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'charge', -1, 'failed', 1, 1717200010266, 1717200010281, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'undo:charge', -1, 'succeeded', 1, 1717200010281, 1717200010312, NULL, NULL, '"d1f4ae36e611a3bb4391c9332fd61b33"', NULL);
INSERT INTO pawl_step VALUES (76, 'undo:seats', 1, 'running', 1, 1717200010312, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (76, 'undo:seats', -1, 'running', 1, 1717200010312, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'undo:seats', 0, 'succeeded', 1, 1717200010312, 1717200010328, NULL, NULL, '"3a851ac8abaaa05dab49ed7916465c23"', '0');
INSERT INTO pawl_step VALUES (77, 'reserve', -1, 'succeeded', 1, 1717200010431, 1717200010437, NULL, NULL, '"d062caf9cd011a34ba869a8bb25398b5"', NULL);
INSERT INTO pawl_step VALUES (77, 'seats', 0, 'succeeded', 1, 1717200010437, 1717200010464, NULL, NULL, '"f868dfb36372033f721dd68acd03457d"', '0');
INSERT INTO pawl_step VALUES (77, 'seats', 1, 'succeeded', 1, 1717200010437, 1717200010464, NULL, NULL, '"1114630ace5fef790c80143b0bb6bdd9"', '1');
INSERT INTO pawl_step VALUES (77, 'seats', -1, 'succeeded', 1, 1717200010437, 1717200010464, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (77, 'charge', -1, 'failed', 1, 1717200010464, 1717200010483, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (77, 'undo:charge', -1, 'succeeded', 1, 1717200010483, 1717200010495, NULL, NULL, '"48606d53bca1c4756ed9765e504f2662"', NULL);
INSERT INTO pawl_step VALUES (77, 'undo:seats', 0, 'succeeded', 1, 1717200010495, 1717200010508, NULL, NULL, '"72acaeb2d77af05cd5c88d846ab9f8b3"', '0');
INSERT INTO pawl_step VALUES (77, 'undo:seats', 1, 'succeeded', 1, 1717200010495, 1717200010509, NULL, NULL, '"d34e28750d1a16b6c787a89397885da0"', '1');
INSERT INTO pawl_step VALUES (77, 'undo:seats', -1, 'succeeded', 1, 1717200010495, 1717200010509, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (77, 'undo:reserve', -1, 'waiting', 1, 1717200010509, NULL, '{"retryAt":1717265450981,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'reserve', -1, 'succeeded', 1, 1717200010580, 1717200010595, NULL, NULL, '"67bbae7cc7f4d4eb04d603ae981d5a00"', NULL);
INSERT INTO pawl_step VALUES (79, 'seats', -1, 'succeeded', 1, 1717200010595, 1717200010603, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'seats', 1, 'succeeded', 1, 1717200011526, 1717200011548, NULL, NULL, '"5705c775014bfa077565aa4a01aa85c7"', '1');
INSERT INTO pawl_step VALUES (79, 'seats', 0, 'succeeded', 1, 1717200010595, 1717200010603, NULL, NULL, '"5687b18d9c7049870ecf5a32538fbfee"', '0');
INSERT INTO pawl_step VALUES (79, 'seats', 1, 'succeeded', 1, 1717200010595, 1717200010603, NULL, NULL, '"3ec39ac0388e258edeff34efc8e6c3e7"', '1');
INSERT INTO pawl_step VALUES (79, 'charge', -1, 'failed', 1, 1717200010603, 1717200010608, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'undo:charge', -1, 'waiting', 1, 1717200010608, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'reserve', -1, 'succeeded', 1, 1717200010703, 1717200010728, NULL, NULL, '"575b855a93293e3557a2b202cf0b25cd"', NULL);
INSERT INTO pawl_step VALUES (80, 'seats', 0, 'succeeded', 1, 1717200010728, 1717200010771, NULL, NULL, '"6d2de88d2ed04b9d0e0dd1f29e581061"', '0');
INSERT INTO pawl_step VALUES (80, 'seats', 1, 'succeeded', 1, 1717200010728, 1717200010771, NULL, NULL, '"581aace35ef8ba62a528b1fd8d05bd70"', '1');
INSERT INTO pawl_step VALUES (80, 'seats', -1, 'succeeded', 1, 1717200010728, 1717200010771, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'charge', -1, 'failed', 1, 1717200010771, 1717200010780, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:charge', -1, 'succeeded', 1, 1717200010780, 1717200010800, NULL, NULL, '"8d45f5281e54fdcbf4e839616d434257"', NULL);
INSERT INTO pawl_step VALUES (80, 'undo:seats', 1, 'failed', 1, 1717200010800, 1717200010817, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (80, 'undo:seats', 0, 'succeeded', 1, 1717200010800, 1717200010817, NULL, NULL, '"286c6060bda49edb9919a30fbbe687f6"', '0');
INSERT INTO pawl_step VALUES (80, 'undo:seats', -1, 'failed', 1, 1717200010800, 1717200010817, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:reserve', -1, 'upstream-failed', 0, NULL, 1717200010817, '{"origin":"undo:seats"}', '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'tell', -1, 'succeeded', 1, 1717200010817, 1717200010833, NULL, NULL, '"88d00012b2bd9e51c3c8fa8e104fe7e4"', NULL);
INSERT INTO pawl_step VALUES (81, 'reserve', -1, 'succeeded', 1, 1717200010896, 1717200010917, NULL, NULL, '"6ed38d2fb2389a7d8cf25b83c0b31d94"', NULL);
INSERT INTO pawl_step VALUES (81, 'seats', 0, 'succeeded', 1, 1717200010917, 1717200010942, NULL, NULL, '"27f4169466072bdcac9fd8130bac66d2"', '0');
INSERT INTO pawl_step VALUES (81, 'seats', 1, 'succeeded', 1, 1717200010917, 1717200010943, NULL, NULL, '"baca02ea827274a9c68e20d0405ed2ce"', '1');
INSERT INTO pawl_step VALUES (81, 'seats', -1, 'succeeded', 1, 1717200010917, 1717200010943, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'charge', -1, 'failed', 1, 1717200010943, 1717200010958, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:charge', -1, 'cancelled', 1, 1717200010958, 1717200010997, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:reserve', -1, 'cancelled', 0, NULL, 1717200010997, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:seats', -1, 'cancelled', 0, NULL, 1717200010997, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'tell', -1, 'cancelled', 0, NULL, 1717200010997, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'reserve', -1, 'succeeded', 1, 1717200011058, 1717200011069, NULL, NULL, '"715e9c8d6eb003a43c312b59c20b0e2d"', NULL);
INSERT INTO pawl_step VALUES (82, 'seats', 0, 'succeeded', 1, 1717200011069, 1717200011078, NULL, NULL, '"8307d54b2d14251093a8b29010886691"', '0');
INSERT INTO pawl_step VALUES (82, 'seats', 1, 'succeeded', 1, 1717200011069, 1717200011078, NULL, NULL, '"0bc3de8b6e76a158d5fa7da356a7b5ad"', '1');
INSERT INTO pawl_step VALUES (82, 'seats', -1, 'succeeded', 1, 1717200011069, 1717200011078, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'charge', -1, 'failed', 1, 1717200011078, 1717200011089, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'undo:charge', -1, 'succeeded', 1, 1717200011089, 1717200011117, NULL, NULL, '"68094aa2c9b1364eb3852382c0aedf20"', NULL);
INSERT INTO pawl_step VALUES (82, 'undo:seats', 0, 'succeeded', 1, 1717200011117, 1717200011130, NULL, NULL, '"8551143151aaf1bad816cd130a4b93c6"', '0');
INSERT INTO pawl_step VALUES (82, 'undo:seats', 1, 'succeeded', 1, 1717200011117, 1717200011130, NULL, NULL, '"c384230ed07f3cbfa9a22f6d228777e1"', '1');
INSERT INTO pawl_step VALUES (82, 'undo:seats', -1, 'succeeded', 1, 1717200011117, 1717200011130, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'seats', 0, 'succeeded', 1, 1717200011419, 1717200011432, NULL, NULL, '"7b170595977df67b999aa5b29725d8f6"', '0');
INSERT INTO pawl_step VALUES (82, 'undo:reserve', -1, 'cancelled', 1, 1717200011130, 1717200011209, '{"retryAt":1717249355635,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'tell', -1, 'cancelled', 0, NULL, 1717200011209, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'reserve', -1, 'succeeded', 1, 1717200011058, 1717200011069, NULL, NULL, '"715e9c8d6eb003a43c312b59c20b0e2d"', NULL);
INSERT INTO pawl_step VALUES (84, 'seats', 0, 'succeeded', 1, 1717200011069, 1717200011078, NULL, NULL, '"8307d54b2d14251093a8b29010886691"', '0');
INSERT INTO pawl_step VALUES (84, 'seats', 1, 'succeeded', 1, 1717200011069, 1717200011078, NULL, NULL, '"0bc3de8b6e76a158d5fa7da356a7b5ad"', '1');
INSERT INTO pawl_step VALUES (84, 'seats', -1, 'succeeded', 1, 1717200011069, 1717200011078, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'charge', -1, 'failed', 1, 1717200011078, 1717200011089, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:seats', 0, 'succeeded', 1, 1717200011117, 1717200011130, NULL, NULL, '"8551143151aaf1bad816cd130a4b93c6"', '0');
INSERT INTO pawl_step VALUES (84, 'undo:seats', 1, 'succeeded', 1, 1717200011117, 1717200011130, NULL, NULL, '"c384230ed07f3cbfa9a22f6d228777e1"', '1');
INSERT INTO pawl_step VALUES (84, 'undo:seats', -1, 'succeeded', 1, 1717200011117, 1717200011130, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:charge', -1, 'succeeded', 1, 1717200011089, 1717200011117, NULL, NULL, '"68094aa2c9b1364eb3852382c0aedf20"', NULL);
INSERT INTO pawl_step VALUES (84, 'undo:reserve', -1, 'waiting', 1, 1717200011314, NULL, '{"retryAt":1717250489166,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'reserve', -1, 'succeeded', 1, 1717200011413, 1717200011419, NULL, NULL, '"054c1dd5c0ead2fc82f37b8ec9eed211"', NULL);
INSERT INTO pawl_step VALUES (86, 'seats', 1, 'succeeded', 1, 1717200011419, 1717200011435, NULL, NULL, '"447564a854c3828aba2dc991fa945226"', '1');
INSERT INTO pawl_step VALUES (86, 'seats', -1, 'succeeded', 1, 1717200011419, 1717200011435, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'charge', -1, 'succeeded', 1, 1717200011435, 1717200011442, NULL, NULL, '"dd4de897cdd237a940cdf031a8bd9b0e"', NULL);
INSERT INTO pawl_step VALUES (86, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200011442, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'undo:seats', -1, 'skipped', 0, NULL, 1717200011442, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'undo:charge', -1, 'skipped', 0, NULL, 1717200011442, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'tell', -1, 'failed', 1, 1717200011442, 1717200011458, NULL, '!{"$":"Error","v":[["Error","Error","tell is down","Error: tell is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'reserve', -1, 'succeeded', 1, 1717200011514, 1717200011526, NULL, NULL, '"d8989fb6ee02d3eced96b899cdf2e852"', NULL);
INSERT INTO pawl_step VALUES (87, 'seats', 0, 'succeeded', 1, 1717200011526, 1717200011548, NULL, NULL, '"8a8d432df6c48414a1bd6388e85d8d0e"', '0');
INSERT INTO pawl_step VALUES (87, 'seats', -1, 'succeeded', 1, 1717200011526, 1717200011548, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'charge', -1, 'succeeded', 1, 1717200011548, 1717200011557, NULL, NULL, '"44ca1e9c69dcfea369f0bcec8ae88c17"', NULL);
INSERT INTO pawl_step VALUES (87, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200011557, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'undo:seats', -1, 'skipped', 0, NULL, 1717200011557, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'undo:charge', -1, 'skipped', 0, NULL, 1717200011557, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'tell', -1, 'running', 1, 1717200011557, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (89, 'reserve', -1, 'succeeded', 1, 1717200011698, 1717200011710, NULL, NULL, '"e43300a42d4e16a27bdeb5e5a67cd9a7"', NULL);
INSERT INTO pawl_step VALUES (89, 'seats', 0, 'succeeded', 1, 1717200011710, 1717200011716, NULL, NULL, '"fb42da4c2c43f5a1f01c5b1f2dd025b0"', '0');
INSERT INTO pawl_step VALUES (89, 'seats', 1, 'succeeded', 1, 1717200011710, 1717200011716, NULL, NULL, '"d66474afe9ad48e5cb7e320d28cf77cc"', '1');
INSERT INTO pawl_step VALUES (89, 'seats', -1, 'succeeded', 1, 1717200011710, 1717200011716, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'book', -1, 'cancelled', 1, 1717200011616, 1717200011777, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (89, 'charge', -1, 'cancelled', 1, 1717200011716, 1717200011778, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (89, 'undo:charge', -1, 'running', 1, 1717200011854, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'reserve', -1, 'succeeded', 1, 1717200012035, 1717200012055, NULL, NULL, '"bcff871f8b5bb7756db03d5e38ce232e"', NULL);
INSERT INTO pawl_step VALUES (90, 'seats', 0, 'succeeded', 1, 1717200012055, 1717200012074, NULL, NULL, '"4d1513ec28ca087dd51c4681f5512cc5"', '0');
INSERT INTO pawl_step VALUES (90, 'seats', 1, 'succeeded', 1, 1717200012055, 1717200012074, NULL, NULL, '"fe8d1c9af5bc37f2499d8e27cd7631c4"', '1');
INSERT INTO pawl_step VALUES (90, 'seats', -1, 'succeeded', 1, 1717200012055, 1717200012074, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'charge', -1, 'cancelled', 1, 1717200012074, 1717200012110, NULL, NULL, NULL, NULL);
INSERT INTO pawl_straggler VALUES (90, 'charge', 90, 1, 173788436471450);
INSERT INTO pawl_sweep VALUES (7, 8, 'm', -1, 1717200002842, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_sweep VALUES (9, 10, 'm', 3, 1717200003236, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_tag VALUES (34, 'c5502142668730c4e1624677d62fe0a3', 12, 1717200006163);
INSERT INTO pawl_tag VALUES (44, '28ea5df65f8ca58b48e9c562b5bca515', 40, 1717200007638);
INSERT INTO pawl_tag VALUES (44, '846d62b9c4429bccddf4992398a1bfd0', 40, 1717200007638);
INSERT INTO pawl_tag VALUES (45, '28ea5df65f8ca58b48e9c562b5bca515', 40, 1717200007782);
INSERT INTO pawl_tag VALUES (45, '846d62b9c4429bccddf4992398a1bfd0', 40, 1717200007782);
INSERT INTO pawl_tag VALUES (48, '89ba767dfffb5b17a1694d1769173ad0', 40, 1717200007906);
INSERT INTO pawl_tag VALUES (49, '87db6ec1b26a9e4d0943b9edaf959b6b', 40, 1717200008154);
INSERT INTO pawl_ticket VALUES (17, 12, '[["api",40],["door",1]]', 'held', 16, NULL, -1, NULL, NULL, 17, '[["api",40],["door",1]]');
INSERT INTO pawl_ticket VALUES (19, 12, '5^[["door",1]]', 'waiting', 18, 'only', -1, 0, NULL, NULL, '[["door",1]]');
INSERT INTO pawl_ticket VALUES (57, 52, '[["tenant:a",1]]', 'held', 56, NULL, -1, NULL, NULL, 57, '[["tenant:a",1]]');
INSERT INTO pawl_ticket VALUES (59, 52, '![["gpu",1]]', 'held', 56, 'each', 1, NULL, 61523175170584, 59, '[["gpu",1]]');
INSERT INTO pawl_ticket VALUES (61, 52, '[["tenant:a",1]]', 'waiting', 60, NULL, -1, NULL, NULL, NULL, '[["tenant:a",1]]');
INSERT INTO pawl_ticket VALUES (63, 52, '[["gpu",1]]', 'waiting', 62, 'only', -1, NULL, NULL, NULL, '[["gpu",1]]');
INSERT INTO pawl_total VALUES (12, 'api', 40, 40);
SELECT pg_catalog.setval('pawl_command_seq_seq', 2, true);
SELECT pg_catalog.setval('pawl_counter', 91, true);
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
CREATE TRIGGER pawl_first_version_commits AFTER UPDATE OF batch ON pawl_process FOR EACH ROW WHEN ((new.schema_version = 1)) EXECUTE FUNCTION pawl_first_version_commits();
CREATE TRIGGER pawl_first_version_joins AFTER INSERT ON pawl_process FOR EACH ROW WHEN ((new.schema_version = 1)) EXECUTE FUNCTION pawl_first_version_joins();
CREATE TRIGGER pawl_retry_is_paged AFTER UPDATE OF successor ON pawl_run FOR EACH ROW WHEN ((new.paged IS NOT NULL)) EXECUTE FUNCTION pawl_retry_is_paged();
CREATE TRIGGER pawl_run_is_final BEFORE UPDATE ON pawl_run FOR EACH ROW WHEN (((old.ended_at IS NOT NULL) AND ((new.status <> old.status) OR ((old.output IS NOT NULL) AND (new.output IS DISTINCT FROM old.output)) OR ((old.error IS NOT NULL) AND (new.error IS DISTINCT FROM old.error))))) EXECUTE FUNCTION pawl_refuse();
CREATE TRIGGER pawl_step_is_final BEFORE UPDATE ON pawl_step FOR EACH ROW WHEN (((old.ended_at IS NOT NULL) AND ((new.status <> old.status) OR ((old.output IS NOT NULL) AND (new.output IS DISTINCT FROM old.output)) OR ((old.error IS NOT NULL) AND (new.error IS DISTINCT FROM old.error))))) EXECUTE FUNCTION pawl_refuse();
CREATE TRIGGER pawl_trash_has_leftovers AFTER DELETE ON pawl_trash FOR EACH ROW WHEN ((old.run <> 0)) EXECUTE FUNCTION pawl_trash_has_leftovers();
