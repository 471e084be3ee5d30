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
INSERT INTO pawl_call VALUES (6, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286401855, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286401857, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286401857, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286401857, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402087, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402088, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402088, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402088, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402336, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402336, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 1, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 3, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (13, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-9e20-780b-9257-9715bf2052aa', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (14, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-9e28-7e60-b6bc-dd62e541c1a4', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (15, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (16, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (18, 'only', -1, 0, 'knock', 0, 'checkpoint', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (20, 'only', -1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286402732, NULL, 0, NULL, NULL, NULL, NULL, NULL);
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
INSERT INTO pawl_call VALUES (41, 'only', -1, 0, 'model', 0, 'checkpoint', 'open', 1, 1717200005654, NULL, 0, NULL, NULL, NULL, NULL, '1.3');
INSERT INTO pawl_call VALUES (43, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (44, 'only', -1, 0, 'fee', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '!{"$":"Type","name":"Money","v":5}', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (44, 'only', -1, 1, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (48, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (66, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"069d8860745432dfeb95603dd95fa411"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (66, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286406194, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (67, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-ac4b-7b9d-ae45-8fbc25c60cf9', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (68, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"462b3919c68f1a650e57e8ace5a8b9a5"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (68, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286406227, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (69, 'only', -1, 0, 'late', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (79, 'undo:charge', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (88, 'book', -1, 0, 'booking', 0, 'child', 'void', 0, NULL, NULL, 0, '018fd118-af00-7a72-a08c-a7e184f6437e', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (89, 'charge', -1, 0, 'go', 0, 'receive', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_child_clean_up VALUES (88, 'open', 'book', 89);
INSERT INTO pawl_chunk VALUES (41, 1, 0, NULL, '@["1.1","only",-1]
"begun"');
INSERT INTO pawl_chunk VALUES (41, 2, 0, NULL, '@["1.2","only",-1]
"draft 1"');
INSERT INTO pawl_chunk VALUES (41, 3, 3, '1.2', '');
INSERT INTO pawl_chunk VALUES (41, 4, 3, NULL, '@["1.3","only",-1]
"draft 2"');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (1, 12, 'e77b141e2388d56c0cb9cb1aef69f74d', 'eyJraW5kIjoic2VuZCIsInJ1bklkIjoiaG9sZGluZyIsIm5hbWUiOiJnbyIsImlkIjoiMDE4ZmQxMTgtYTdmNi03ZjZkLTg0M2ItN2JmNzg5MTMzMzNmIiwicGF5bG9hZCI6IlwiY29tbWFuZGVkXCIiLCJrZWVwTXMiOjYwNDgwMDAwMCwic2VudEF0IjoxNzE3MjAwMDA1MTEwfQ==');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (2, 40, '32f88b4465037de8caec5d341f69bf59', 'eyJraW5kIjoic3RhcnQiLCJpZCI6ImNvbW1hbmRlZCIsIndvcmtmbG93IjoiZWNobyIsInByaW9yaXR5IjowLCJmYWlybmVzcyI6MCwiY3JlYXRlZEF0IjoxNzE3MjAwMDA1OTAwLCJzaW5nbGV0b24iOm51bGwsIndha2VBdCI6MCwiZGVmaW5pdGlvbiI6eyJ2ZXJzaW9uIjoxLCJxdWV1ZSI6ImJjMDNhYTRiYjRlNTMwYTIiLCJzaGFwZSI6IjI5MzAxOGIyZjgxMjFhOGIifSwiaW5wdXQiOiIhe1wiJFwiOlwiVHlwZVwiLFwibmFtZVwiOlwiTW9uZXlcIixcInZcIjozfSIsInByb3ZlbmFuY2UiOnsidGFncyI6eyJjdXN0b21lciI6ImFjbWUiLCJvZGQiOiLDqVwiXHUwMDAwIn0sInNlZWQiOiIwMThmZDExOC1hYjBjLTc2NWMtOTFiOS00Y2MyYjkzODQ1OWUifX0=');
INSERT INTO pawl_definition VALUES (1, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200000190, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200000190);
INSERT INTO pawl_definition VALUES (3, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200000438, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200000310);
INSERT INTO pawl_definition VALUES (5, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200001703, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200001703);
INSERT INTO pawl_definition VALUES (7, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200001911, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200001911);
INSERT INTO pawl_definition VALUES (9, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200002179, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200002179);
INSERT INTO pawl_definition VALUES (12, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200002512, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200002512);
INSERT INTO pawl_definition VALUES (12, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200002512, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200002512);
INSERT INTO pawl_definition VALUES (12, 'b7ae7cd4bd91c1ee', '99522f22c0d3cea3', 'holder', 1, 1717200002512, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200002512);
INSERT INTO pawl_definition VALUES (12, 'c834146a2b0783f6', '84a57a9b09bedb92', 'knocker', 1, 1717200002512, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200002512);
INSERT INTO pawl_definition VALUES (12, '689ef1c0d5797846', 'fe5abb84db33d2bc', 'both', 1, 1717200002512, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200002512);
INSERT INTO pawl_definition VALUES (12, '51a206c1704e8a7d', '1104d4f800c7cd7f', 'capped', 1, 1717200002512, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200002512);
INSERT INTO pawl_definition VALUES (12, '48e2ad8c6e2d9215', '3b166b9e5f6a5c13', 'batch', 1, 1717200002512, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":["first"],"modes":["plain"],"required":1},{"name":"last","kind":"step","needs":["first","each"],"modes":["plain","plain"],"required":2}]', 1717200002512);
INSERT INTO pawl_definition VALUES (12, '0e12629a65b484fd', '5b286655bc57b519', 'scripted', 1, 1717200002512, '[{"name":"script","kind":"step","needs":[],"modes":[],"required":0},{"name":"undo:script","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"script","hasItems":false}]', 1717200002512);
INSERT INTO pawl_definition VALUES (35, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200005205, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005205);
INSERT INTO pawl_definition VALUES (38, '60fb78985e2f6bc3', '7b3c5bcbf01b7156', 'evolving', 1, 1717200005352, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005352);
INSERT INTO pawl_definition VALUES (38, '54f1300578a7bc07', 'ed8a7daa29b19c96', 'evolving', 2, 1717200005475, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0},{"name":"added2","kind":"step","needs":["wait"],"modes":["plain"],"required":1}]', 1717200005475);
INSERT INTO pawl_definition VALUES (40, '85ae14a246404432', '775f37df777e646d', 'talker', 1, 1717200005604, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005604);
INSERT INTO pawl_definition VALUES (40, '7ff8c72a2240a964', 'd45c1fdfcb702ce3', 'chooser', 1, 1717200005604, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005604);
INSERT INTO pawl_definition VALUES (40, 'b02d4f894d49a3e0', 'd7d9c42b1be3c675', 'payer', 1, 1717200005604, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005604);
INSERT INTO pawl_definition VALUES (40, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200005604, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005604);
INSERT INTO pawl_definition VALUES (40, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200005604, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005604);
INSERT INTO pawl_definition VALUES (52, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200005989, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, '376456318bfaad26', '974c80a79291bf73', 'sleeper', 1, 1717200005989, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, 'bc19638c3eed6981', '4fa17f26517acda3', 'parsed', 2, 1717200005989, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, 'ceef1af05d5cb401', '1bb4b700d2520ed3', 'graph', 1, 1717200005989, '[{"name":"done","kind":"step","needs":[],"modes":[],"required":0},{"name":"skipped","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":[],"modes":[],"required":0},{"name":"either","kind":"any","needs":["skipped","done"],"modes":["plain","plain"],"required":1},{"name":"join","kind":"step","needs":["either","each","skipped"],"modes":["plain","plain","optional"],"required":3}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, '0790b70db5c90a9f', 'f8d1dd024f1b7e56', 'limited', 1, 1717200005989, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200005989, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, '67345028caebfdbe', 'edb4d765ab4f8ad6', 'listener', 1, 1717200005989, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, '4a24336e439cad91', '9bb2f9943208e48b', 'parent', 1, 1717200005989, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, '5432bcb32de4d6f0', 'd65ff114fe013e66', 'declined', 1, 1717200005989, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200005989);
INSERT INTO pawl_definition VALUES (52, '5734065f4137c9c3', 'ea718c2251d12f39', 'endless', 1, 1717200005989, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200005989);
INSERT INTO pawl_definition VALUES (72, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, NULL, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', NULL);
INSERT INTO pawl_definition VALUES (74, 'f13b5f1d933522d9', 'dc85be3b046c8060', 'booking', 1, 1717200006387, '[{"name":"reserve","kind":"step","needs":[],"modes":[],"required":0},{"name":"seats","kind":"map","needs":["reserve"],"modes":["plain"],"required":1},{"name":"charge","kind":"step","needs":["seats"],"modes":["plain"],"required":1},{"name":"undo:reserve","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"reserve","hasItems":false},{"name":"undo:seats","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"seats","hasItems":true},{"name":"undo:charge","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"charge","hasItems":false},{"name":"tell","kind":"finally","needs":[],"modes":[],"required":0}]', 1717200006387);
INSERT INTO pawl_definition VALUES (74, '3c80b8c914895b51', '4b1c850ea01acd42', 'agent', 1, 1717200006387, '[{"name":"book","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006387);
INSERT INTO pawl_due VALUES (35, 'yearly', 0, 1717200006269, 1704067200000);
INSERT INTO pawl_due VALUES (40, 'stored', 0, 1735689600000, NULL);
INSERT INTO pawl_due VALUES (52, 'yearly', 252621107002128, 1735689600000, NULL);
INSERT INTO pawl_failure VALUES (41, 'only', -1, 0, 42, 1, 1717200005654, '!{"$":"Error","v":[["Error","Error","overloaded","Error: overloaded"],[]]}');
INSERT INTO pawl_failure VALUES (45, 'only', -1, -1, 46, 1, 1717200005775, '!{"$":"Error","v":[["Error","Error","attempt 1","Error: attempt 1"],[]]}');
INSERT INTO pawl_failure VALUES (45, 'only', -1, -1, 47, 2, 1717200005779, '!{"$":"Error","v":[["Error","Error","attempt 2","Error: attempt 2"],[]]}');
INSERT INTO pawl_failure VALUES (64, 'only', -1, -1, 65, 1, 1717200006161, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}');
INSERT INTO pawl_failure VALUES (77, 'undo:reserve', -1, -1, 78, 1, 1717200006573, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (82, 'undo:reserve', -1, -1, 83, 1, 1717200006761, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (84, 'undo:reserve', -1, -1, 85, 1, 1717200006821, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_holder VALUES (12, 'api', 17, 40);
INSERT INTO pawl_holder VALUES (12, 'door', 17, 1);
INSERT INTO pawl_holder VALUES (52, 'tenant:a', 57, 1);
INSERT INTO pawl_holder VALUES (52, 'gpu', 59, 1);
INSERT INTO pawl_item_wait VALUES (6, 'm', 1, '', 1717286401855);
INSERT INTO pawl_item_wait VALUES (6, 'm', 3, '', 1717286401857);
INSERT INTO pawl_item_wait VALUES (6, 'm', 5, '', 1717286401857);
INSERT INTO pawl_item_wait VALUES (6, 'm', 7, '', 1717286401857);
INSERT INTO pawl_item_wait VALUES (8, 'm', 1, '', 1717286402087);
INSERT INTO pawl_item_wait VALUES (8, 'm', 3, '', 1717286402088);
INSERT INTO pawl_item_wait VALUES (8, 'm', 5, '', 1717286402088);
INSERT INTO pawl_item_wait VALUES (8, 'm', 7, '', 1717286402088);
INSERT INTO pawl_item_wait VALUES (10, 'm', 5, '', 1717286402336);
INSERT INTO pawl_item_wait VALUES (10, 'm', 7, '', 1717286402336);
INSERT INTO pawl_kept VALUES (30, 12, 'abandoned', '018fd118-a7aa-7aa3-ab74-e78dbec54db3', '564aca80fc39885003bcb54c1ea6cd3b', 'go', 1717200005034, 17496000005034, '"kept"');
INSERT INTO pawl_kept VALUES (50, 40, 'not-yet', '018fd118-aad3-7cd8-974a-60ea181e12fc', 'e27180d39d8ec2074605ce4b849a49ed', 'approve', 1717200005845, 17496000005845, '{"by":" early "}');
INSERT INTO pawl_limit VALUES (12, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (12, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (35, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (35, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (38, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (38, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (52, 'tenant:*', 1, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (52, 'gpu', 0, '{"max":5}', '{"max":1}');
INSERT INTO pawl_message VALUES (25, 1, 'begin', 'begin-1', 1717200002912, NULL, 'script');
INSERT INTO pawl_message VALUES (69, 1, 'early', 'message-1', 1717200006251, '"kept"', NULL);
INSERT INTO pawl_message VALUES (90, 1, '', NULL, 1717200007101, '{}', NULL);
INSERT INTO pawl_migration VALUES (1);
INSERT INTO pawl_migration VALUES (2);
INSERT INTO pawl_process VALUES (30894485733281, 1, 3, 1, 1000, 'fixture', 27016, NULL, 1717200000190, 1717200000258, NULL, 2);
INSERT INTO pawl_process VALUES (109610181598890, 3, 5, 1, 1000, 'fixture', 27016, NULL, 1717200000310, 1717200000399, 1717200001590, 2);
INSERT INTO pawl_process VALUES (99154223894366, 3, 8, 1, 1000, 'fixture', 27016, NULL, 1717200000438, 1717200001655, NULL, 2);
INSERT INTO pawl_process VALUES (173231152047693, 5, 8, 1, 1000, 'fixture', 27016, NULL, 1717200001703, 1717200001860, NULL, 2);
INSERT INTO pawl_process VALUES (32985478023051, 7, 9, 1, 1000, 'fixture', 27016, NULL, 1717200001911, 1717200002114, NULL, 2);
INSERT INTO pawl_process VALUES (162394561085275, 9, 12, 1, 1000, 'fixture', 27016, NULL, 1717200002179, 1717200002439, NULL, 2);
INSERT INTO pawl_process VALUES (252621107002128, 52, 43, 1, 1000, 'fixture', 27016, NULL, 1717200005989, 1717200007003, NULL, 2);
INSERT INTO pawl_process VALUES (60980228552438, 74, 88, 1, 1000, 'fixture', 27016, NULL, 1717200006387, 1717200007101, NULL, 2);
INSERT INTO pawl_process VALUES (267944639399649, 38, 9, 1, 1000, 'fixture', 27016, NULL, 1717200005475, 1717200007119, NULL, 2);
INSERT INTO pawl_run VALUES (8, 7, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200001936, 1717200001978, 1717200002114, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9b90-719a-9f5c-862429ada2df"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (2, 1, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 30894485733281, 1, 0, NULL, NULL, 1717200000220, 1717200000256, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-94dc-7aa1-bbcb-ae18f5802f1c"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (4, 3, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 99154223894366, 3, 0, NULL, NULL, 1717200000331, 1717200000363, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-954b-7d8d-9b18-4a6a88006c7f"}', NULL, NULL, NULL, 'null', 1, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200001590);
INSERT INTO pawl_run VALUES (6, 5, 'wide', 'wide', 1, 'waiting', 0, '+2e743d648efc6f53', '2e743d648efc6f53', NULL, 1, 0, 1717286401855, NULL, 1717200001736, 1717200001774, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9ac8-7fbb-93e2-a74d7f30ecf9"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (10, 9, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200002208, 1717200002234, 1717200002363, NULL, NULL, 'again', NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9ca0-71f5-ad83-b53a64a2d789"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (11, 9, 'again', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 162394561085275, 1, 0, NULL, NULL, 1717200002382, 1717200002433, NULL, NULL, 10, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9ca0-71f5-ad83-b53a64a2d789","retryOf":"wide"}', NULL, NULL, NULL, 'null', NULL, 1, 1, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (15, 12, '018fd118-9e28-7e60-b6bc-dd62e541c1a4', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200002600, 1717200002600, NULL, 14, NULL, NULL, NULL, '{"seed":"154412b9763ca4e52aaf54bfb1f7251a","fingerprint":"5feceb66ffc86f38d952786c6d696c79","parentId":"018fd118-9e20-780b-9257-9715bf2052aa","depth":2,"held":[]}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, 13, NULL);
INSERT INTO pawl_run VALUES (16, 12, 'holding', 'holder', 1, 'waiting', 0, 'b7ae7cd4bd91c1ee', 'b7ae7cd4bd91c1ee', NULL, 1, 0, NULL, NULL, 1717200002627, 1717200002644, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9e43-7fdc-b532-0d3718989d97"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (20, 12, 'both', 'both', 1, 'waiting', 0, '689ef1c0d5797846', '689ef1c0d5797846', NULL, 1, 0, 1717286402732, NULL, 1717200002711, 1717200002718, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9e97-7458-b1cc-4d820fdfefb8"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (21, 12, 'capped', 'capped', 1, 'waiting', 0, '51a206c1704e8a7d', '51a206c1704e8a7d', NULL, 1, 0, NULL, NULL, 1717200002749, 1717200002753, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9ebd-7ebf-bd3f-6d8e5aa44ce1"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (24, 12, 'lacks-type', 'echo', 1, 'running', 0, '+293018b2f8121a8b["Money"]', '293018b2f8121a8b', NULL, 1, 0, 0, NULL, 1717200002862, 1717200002875, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-9f2e-79f9-b02b-5c166ba9f1d4"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":9}', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200002880);
INSERT INTO pawl_run VALUES (13, 12, 'family', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200002565, 1717200002573, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"d4735e3a265e16eee03f59718b9b5d03","seed":"018fd118-9e05-78bc-a0e2-6173bd3df636"}', NULL, NULL, NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (14, 12, '018fd118-9e20-780b-9257-9715bf2052aa', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200002592, 1717200002593, NULL, 13, NULL, NULL, NULL, '{"seed":"7e159cdfe6bb68dee69f15f19ae25c52","fingerprint":"6b86b273ff34fce19d6b804eff5a3f57","parentId":"family","depth":1,"held":[]}', NULL, NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (25, 12, 'scripted', 'scripted', 1, 'waiting', 0, '+0e12629a65b484fd', '0e12629a65b484fd', NULL, 2, 1, NULL, NULL, 1717200002892, 1717200002900, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9f4c-76f8-9f62-8134de2fe0b4"}', NULL, NULL, NULL, '0', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"The run was cancelled.\",\"PawlError: The run was cancelled.\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200002912);
INSERT INTO pawl_run VALUES (18, 12, 'urgent', 'knocker', 1, 'waiting', 5, 'c834146a2b0783f6', 'c834146a2b0783f6', NULL, 1, 0, NULL, NULL, 1717200002674, 1717200002683, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9e72-7e80-b722-6eee1ae42ee3"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (22, 12, 'from', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200002790, 1717200002798, 1717200002821, NULL, NULL, 'from-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9ee6-7ed4-a0d1-52ca0f3bf8d2"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (27, 12, 'paused@2024-06-01T00:00:04.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200004006, 1717200004015, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a3a6-78b0-a6ca-18aed448eb44","schedule":{"id":"paused","at":1717200004000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (29, 12, 'abandoned', 'family', 1, 'cancelled', 0, NULL, '32c3c94c84f8f3d9', NULL, 2, 0, NULL, NULL, 1717200005010, 1717200005019, 1717200005028, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a792-7f60-a6df-225e695ee8ba"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (31, 12, 'from-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200005053, NULL, NULL, NULL, 22, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9ee6-7ed4-a0d1-52ca0f3bf8d2","request":{"from":["each"],"failedItems":false},"retryOf":"from","plan":{"keepsAll":true,"renews":["each","last"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (32, 12, 'failed-items-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200005070, NULL, NULL, NULL, 23, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9f15-75f2-af5d-b1e03f7ee9ac","request":{"from":[],"failedItems":true},"retryOf":"failed-items","plan":{"keepsAll":true,"renews":["last"],"failedItems":["each"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (23, 12, 'failed-items', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200002837, 1717200002844, 1717200002856, NULL, NULL, 'failed-items-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-9f15-75f2-af5d-b1e03f7ee9ac"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (33, 12, 'ready', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200005089, NULL, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-a7e1-76f1-8dc2-fe88bdd2291f"}', NULL, NULL, NULL, '"large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large "', NULL, NULL, NULL, NULL, NULL, NULL, 14643427219821, NULL, NULL);
INSERT INTO pawl_run VALUES (34, 12, '018fd118-a7e8-74ea-b6c7-eb2df6a0deb2', 'echo', 1, 'pending', 0, '+bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 1717286405103, NULL, 1717200005096, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"is":"debounced"},"carried":{"trace":"stored"}}', NULL, NULL, NULL, '"latest"', NULL, 1, NULL, NULL, 'c584faad3d63ce9c1a0dff120d42ddee', NULL, 0, NULL, 1717200005103);
INSERT INTO pawl_run VALUES (37, 35, 'yearly@2023-01-01T00:00:00.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200005250, 1717200005268, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-a882-71f2-bb31-aefa167cb57b","schedule":{"id":"yearly","at":1672531200000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (39, 38, 'moved', 'evolving', 2, 'waiting', 0, '+54f1300578a7bc07', '54f1300578a7bc07', NULL, 2, 0, NULL, NULL, 1717200005365, 1717200005408, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-a8f5-7704-9bf9-c51632399614"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200005544);
INSERT INTO pawl_run VALUES (43, 40, 'choosing', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200005687, 1717200005697, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-aa37-745d-903f-4f2104b8d357"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (44, 40, 'paying', 'payer', 1, 'waiting', 0, 'b02d4f894d49a3e0', 'b02d4f894d49a3e0', NULL, 1, 0, NULL, NULL, 1717200005723, 1717200005732, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-aa5b-79f5-9e04-431c52ed8fe9"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":100}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (45, 40, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717286405779, NULL, 1717200005756, 1717200005764, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-aa7c-7c16-9f77-0a67d11aca35"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (48, 40, '018fd118-aaa5-7068-9593-7d4206e03855', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200005797, 1717200005811, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"first"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', NULL, 0, NULL, 1717200005797);
INSERT INTO pawl_run VALUES (49, 40, '018fd118-aacc-76e4-b76d-223e780ce929', 'chooser', 1, 'pending', 0, '+d45c1fdfcb702ce3', '7ff8c72a2240a964', NULL, 0, 0, NULL, NULL, 1717200005836, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"second"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', 0, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (41, 40, 'talking', 'talker', 1, 'running', 0, '85ae14a246404432', '85ae14a246404432', NULL, 1, 0, 0, NULL, 1717200005613, 1717200005630, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-a9ed-7129-ad78-7955cd5bb101"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200005859);
INSERT INTO pawl_run VALUES (53, 52, 'succeeded', 'echo', 1, 'succeeded', 0, NULL, '293018b2f8121a8b', NULL, 1, 0, NULL, NULL, 1717200006016, 1717200006031, 1717200006039, NULL, NULL, NULL, NULL, '{"seed":"018fd118-ab80-78c0-abdc-8974c32b1dbf"}', NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (54, 52, 'failed', 'declined', 1, 'failed', 0, NULL, '5432bcb32de4d6f0', NULL, 1, 0, NULL, NULL, 1717200006047, 1717200006051, 1717200006056, NULL, NULL, NULL, 'second', '{"seed":"018fd118-ab9f-788f-870d-9df826e13fec"}', NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (55, 52, 'cancelled', 'endless', 1, 'cancelled', 0, NULL, '5734065f4137c9c3', NULL, 1, 0, NULL, NULL, 1717200006060, 1717200006064, 1717200006085, NULL, NULL, NULL, NULL, '{"seed":"018fd118-abac-7f45-847a-adf66a58db3a"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","not wanted","PawlError: not wanted"],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (56, 52, 'running', 'graph', 1, 'running', 0, 'ceef1af05d5cb401', 'ceef1af05d5cb401', 252621107002128, 1, 0, NULL, NULL, 1717200006088, 1717200006098, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-abc8-75e2-a4b1-27f200d1cee1"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (60, 52, 'behind-run-limit', 'graph', 1, 'pending', 0, '1bb4b700d2520ed3', 'ceef1af05d5cb401', 252621107002128, 1, 0, NULL, NULL, 1717200006113, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-abe1-7a24-aeb1-271de1a16516"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (62, 52, 'behind-step-limit', 'limited', 1, 'waiting', 0, '0790b70db5c90a9f', '0790b70db5c90a9f', 252621107002128, 1, 0, NULL, NULL, 1717200006132, 1717200006137, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-abf4-7ec2-842a-b4b586ee92d0"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (64, 52, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717200288763, NULL, 1717200006150, 1717200006154, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-ac06-706b-8c21-7781f46c30e4"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (66, 52, 'sleeping', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286406194, NULL, 1717200006181, 1717200006185, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-ac25-7ddc-a0b7-2eccd1412a66"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (68, 52, '018fd118-ac4b-7b9d-ae45-8fbc25c60cf9', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286406227, NULL, 1717200006219, 1717200006219, NULL, 67, NULL, NULL, NULL, '{"seed":"18758d47b82ea5f46e67be44e45f70e3","fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (67, 52, 'awaiting-child', 'parent', 1, 'waiting', 0, '4a24336e439cad91', '4a24336e439cad91', 252621107002128, 1, 0, NULL, NULL, 1717200006207, 1717200006212, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-ac3f-7e8b-bf27-83eb146444c4"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (70, 52, 'delayed', 'parsed', 2, 'pending', 3, '4fa17f26517acda3', 'bc19638c3eed6981', NULL, 0, 0, 1717286406258, NULL, 1717200006259, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"266aa5886067fbbc1a3a39fe432fc5bb","seed":"018fd118-ac73-7e45-a959-f35b6c6c6a4a"}', NULL, NULL, NULL, '"7"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (69, 52, 'receiving', 'listener', 1, 'waiting', 0, '67345028caebfdbe', '67345028caebfdbe', NULL, 2, 1, NULL, NULL, 1717200006233, 1717200006237, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-ac59-7f2d-8aaa-b996ed64325f"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200006251);
INSERT INTO pawl_run VALUES (71, 52, 'reported', 'elsewhere', 1, 'running', 0, NULL, NULL, NULL, 0, 0, NULL, NULL, 1717200006275, 1000, NULL, NULL, NULL, NULL, NULL, NULL, '{"at":1000,"meta":[["host","\"a\"",1000]]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (73, 72, 'succeeded', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200006313, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-aca9-70d6-9e20-00c40ccec1c4"}', NULL, NULL, NULL, '"theirs"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (76, 74, 'undoing', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 60980228552438, 1, 0, NULL, NULL, 1717200006487, 1717200006497, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9e7385c04a40c04e8f596b033fcc28a0","seed":"018fd118-ad57-700f-a53d-a6f9e0752c31"}', NULL, NULL, NULL, '{"charge":"fail","undo:seats1":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (75, 74, 'undone', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200006401, 1717200006414, 1717200006470, NULL, NULL, NULL, 'charge', '{"fingerprint":"7b986955d05d9c18de00a8887f7fee9b","seed":"018fd118-ad01-7374-88a4-b5b9682ced0f"}', NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, '{"charge":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"done"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (77, 74, 'undo-backing-off', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717264614541, NULL, 1717200006542, 1717200006547, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-ad8e-70ea-a732-4d60753511cc"}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (79, 74, 'undo-receiving', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200006581, 1717200006588, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9d84b4f74b853763c3b6d867372143fb","seed":"018fd118-adb5-774f-9bf6-c35b5d5ad35d"}', NULL, NULL, NULL, '{"charge":"fail","undo:charge":"receive"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (80, 74, 'undo-failed', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200006620, 1717200006625, 1717200006667, NULL, NULL, NULL, 'undo:seats', '{"fingerprint":"a9c5836f4a128fbf7b31ccfde2ad6bd5","seed":"018fd118-addc-7c3d-ab94-f7213b287c3f"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The clean-up failed at undo \"undo:seats\": undo:seats is down","PawlError: The clean-up failed at undo \"undo:seats\": undo:seats is down"],[["cause",{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]},false],["code","CLEANUP_FAILED",true],["step","undo:seats",true]]]}', NULL, '{"charge":"fail","undo:seats1":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (81, 74, 'forced', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200006677, 1717200006681, 1717200006711, NULL, NULL, NULL, NULL, '{"fingerprint":"8ffc0e0ae5e86f07aa16f22c69b485bf","seed":"018fd118-ae15-7623-b989-36d92ebe6222"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (82, 74, 'finished', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200006724, 1717200006731, 1717200006787, NULL, NULL, 'finishing', NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-ae44-7fb7-a8f6-4ce1fdf7500d"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (84, 74, 'finishing', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717280129056, NULL, 1717200006796, 1717200006813, NULL, NULL, 82, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-ae44-7fb7-a8f6-4ce1fdf7500d","retryOf":"finished","plan":{"finishes":true,"renews":["reserve","seats","charge"]}}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (86, 74, 'finally-failed', 'booking', 1, 'succeeded', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200006840, 1717200006847, 1717200006859, NULL, NULL, NULL, NULL, '{"fingerprint":"19978194da9c8fa2ec6f93aed4967db7","seed":"018fd118-aeb8-755d-a4ff-353c882def9f"}', NULL, NULL, '"28e4ba59aa53615321de12d2ad5c3ac5"', '{"tell":"fail"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (87, 74, 'in-finally', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 60980228552438, 1, 0, NULL, NULL, 1717200006869, 1717200006877, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-aed5-7ec9-a079-7eefb626e6ec"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (89, 74, '018fd118-af00-7a72-a08c-a7e184f6437e', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 60980228552438, 3, 0, NULL, NULL, 1717200006912, 1717200006926, NULL, 88, NULL, NULL, NULL, '{"seed":"5da1db96f6d92774dfe628d510574a30","fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200006942);
INSERT INTO pawl_run VALUES (88, 74, 'awaiting-child', 'agent', 1, 'waiting', 0, '+3c80b8c914895b51', '3c80b8c914895b51', NULL, 2, 0, NULL, NULL, 1717200006903, 1717200006908, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","seed":"018fd118-aef7-7634-8c2d-96757ca4ca68"}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200006942);
INSERT INTO pawl_run VALUES (90, 74, 'straggling', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 60980228552438, 3, 1, NULL, NULL, 1717200007022, 1717200007036, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"8f191659eb8aa66743c2a6c3dc1ac68f","seed":"018fd118-af6e-7a8a-8b83-528fa7d8ff24"}', NULL, NULL, NULL, '{"charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200007055);
INSERT INTO pawl_run VALUES (91, 74, 'never-began', 'booking', 1, 'waiting', 0, '+dc85be3b046c8060', 'f13b5f1d933522d9', 60980228552438, 2, 0, NULL, NULL, 1717200007083, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-afab-7ada-97a1-dfeaf0b1170b"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200007093);
INSERT INTO pawl_schedule VALUES (12, 'paused', 'family', '* * * * * *', 'UTC', 1717200005000, 'paused@2024-06-01T00:00:04.000Z', 'skip', 1, 1, 28, 'paused@2024-06-01T00:00:04.000Z', NULL, '0');
INSERT INTO pawl_schedule VALUES (35, 'yearly', 'family', '0 0 1 1 *', 'UTC', 1672531200000, 'yearly@2023-01-01T00:00:00.000Z', 'skip', 2, 0, 36, NULL, NULL, '0');
INSERT INTO pawl_schedule VALUES (40, 'stored', 'echo', '0 0 1 1 *', 'UTC', 1717200005852, NULL, 'skip', 1, 0, 51, NULL, '{"by":"schedule"}', '!{"$":"Type","name":"Money","v":7}');
INSERT INTO pawl_schedule VALUES (52, 'yearly', 'echo', '0 0 1 1 *', 'UTC', 1717200005989, NULL, 'skip', 1, 0, NULL, NULL, NULL, NULL);
INSERT INTO pawl_serves VALUES (1, '09afbfa61955ba2a', 30894485733281, NULL);
INSERT INTO pawl_serves VALUES (1, '2e743d648efc6f53', 30894485733281, NULL);
INSERT INTO pawl_serves VALUES (1, '+09afbfa61955ba2a', 30894485733281, NULL);
INSERT INTO pawl_serves VALUES (1, '+2e743d648efc6f53', 30894485733281, NULL);
INSERT INTO pawl_serves VALUES (3, '09afbfa61955ba2a', 99154223894366, NULL);
INSERT INTO pawl_serves VALUES (3, '2e743d648efc6f53', 99154223894366, NULL);
INSERT INTO pawl_serves VALUES (3, '+09afbfa61955ba2a', 99154223894366, NULL);
INSERT INTO pawl_serves VALUES (3, '+2e743d648efc6f53', 99154223894366, NULL);
INSERT INTO pawl_serves VALUES (5, '09afbfa61955ba2a', 173231152047693, NULL);
INSERT INTO pawl_serves VALUES (5, '2e743d648efc6f53', 173231152047693, NULL);
INSERT INTO pawl_serves VALUES (5, '+09afbfa61955ba2a', 173231152047693, NULL);
INSERT INTO pawl_serves VALUES (5, '+2e743d648efc6f53', 173231152047693, NULL);
INSERT INTO pawl_serves VALUES (7, '09afbfa61955ba2a', 32985478023051, NULL);
INSERT INTO pawl_serves VALUES (7, '2e743d648efc6f53', 32985478023051, NULL);
INSERT INTO pawl_serves VALUES (7, '+09afbfa61955ba2a', 32985478023051, NULL);
INSERT INTO pawl_serves VALUES (7, '+2e743d648efc6f53', 32985478023051, NULL);
INSERT INTO pawl_serves VALUES (9, '09afbfa61955ba2a', 162394561085275, NULL);
INSERT INTO pawl_serves VALUES (9, '2e743d648efc6f53', 162394561085275, NULL);
INSERT INTO pawl_serves VALUES (9, '+09afbfa61955ba2a', 162394561085275, NULL);
INSERT INTO pawl_serves VALUES (9, '+2e743d648efc6f53', 162394561085275, NULL);
INSERT INTO pawl_serves VALUES (38, 'ed8a7daa29b19c96', 267944639399649, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (38, '54f1300578a7bc07', 267944639399649, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (38, '+ed8a7daa29b19c96', 267944639399649, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (38, '+54f1300578a7bc07', 267944639399649, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (52, 'bc03aa4bb4e530a2', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '293018b2f8121a8b', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+bc03aa4bb4e530a2', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+293018b2f8121a8b', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '974c80a79291bf73', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '376456318bfaad26', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+974c80a79291bf73', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+376456318bfaad26', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '4fa17f26517acda3', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, 'bc19638c3eed6981', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+4fa17f26517acda3', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+bc19638c3eed6981', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '1bb4b700d2520ed3', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, 'ceef1af05d5cb401', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+1bb4b700d2520ed3', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+ceef1af05d5cb401', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, 'f8d1dd024f1b7e56', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '0790b70db5c90a9f', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+f8d1dd024f1b7e56', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+0790b70db5c90a9f', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '601d3c409903d02f', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, 'f1cafde741a4e0b2', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+601d3c409903d02f', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+f1cafde741a4e0b2', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, 'edb4d765ab4f8ad6', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '67345028caebfdbe', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+edb4d765ab4f8ad6', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+67345028caebfdbe', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '9bb2f9943208e48b', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '4a24336e439cad91', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+9bb2f9943208e48b', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+4a24336e439cad91', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, 'd65ff114fe013e66', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '5432bcb32de4d6f0', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+d65ff114fe013e66', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+5432bcb32de4d6f0', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, 'ea718c2251d12f39', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '5734065f4137c9c3', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+ea718c2251d12f39', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (52, '+5734065f4137c9c3', 252621107002128, NULL);
INSERT INTO pawl_serves VALUES (74, 'dc85be3b046c8060', 60980228552438, NULL);
INSERT INTO pawl_serves VALUES (74, 'f13b5f1d933522d9', 60980228552438, NULL);
INSERT INTO pawl_serves VALUES (74, '+dc85be3b046c8060', 60980228552438, NULL);
INSERT INTO pawl_serves VALUES (74, '+f13b5f1d933522d9', 60980228552438, NULL);
INSERT INTO pawl_serves VALUES (74, '4b1c850ea01acd42', 60980228552438, NULL);
INSERT INTO pawl_serves VALUES (74, '3c80b8c914895b51', 60980228552438, NULL);
INSERT INTO pawl_serves VALUES (74, '+4b1c850ea01acd42', 60980228552438, NULL);
INSERT INTO pawl_serves VALUES (74, '+3c80b8c914895b51', 60980228552438, NULL);
INSERT INTO pawl_stamp VALUES (12, 'api', 1798564959381, 40, 1798568559381);
INSERT INTO pawl_step VALUES (2, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"storing","counts":{"pending":2},"last":1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (2, 'm', 0, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '0');
INSERT INTO pawl_step VALUES (2, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (10, 'm', 0, 'succeeded', 1, 1717200002307, 1717200002335, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (8, 'm', 0, 'succeeded', 1, 1717200002068, 1717200002087, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (4, 'm', 4, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '4');
INSERT INTO pawl_step VALUES (4, 'm', 5, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '5');
INSERT INTO pawl_step VALUES (4, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"discarding","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (8, 'm', 2, 'succeeded', 1, 1717200002068, 1717200002088, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 4, 'succeeded', 1, 1717200002068, 1717200002088, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (8, 'm', 6, 'succeeded', 1, 1717200002068, 1717200002088, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (10, 'm', 2, 'succeeded', 1, 1717200002307, 1717200002336, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 1, 'waiting', 1, 1717200002068, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (8, 'm', 3, 'waiting', 1, 1717200002068, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (8, 'm', 5, 'waiting', 1, 1717200002068, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (8, 'm', 7, 'waiting', 1, 1717200002068, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (8, 'm', -1, 'cancelled', 1, 1717200002039, 1717200002114, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 0, 'succeeded', 1, 1717200001830, 1717200001854, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (6, 'm', 2, 'succeeded', 1, 1717200001830, 1717200001857, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (6, 'm', 4, 'succeeded', 1, 1717200001830, 1717200001857, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (6, 'm', 6, 'succeeded', 1, 1717200001830, 1717200001857, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (6, 'm', -1, 'waiting', 1, 1717200001815, NULL, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 1, 'waiting', 1, 1717200001830, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (6, 'm', 3, 'waiting', 1, 1717200001830, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (6, 'm', 5, 'waiting', 1, 1717200001830, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (6, 'm', 7, 'waiting', 1, 1717200001830, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', 4, 'succeeded', 1, 1717200002307, 1717200002336, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (10, 'm', 6, 'succeeded', 1, 1717200002307, 1717200002336, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (22, 'first', -1, 'succeeded', 1, 1717200002798, 1717200002805, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (10, 'm', 5, 'waiting', 1, 1717200002307, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (10, 'm', 7, 'waiting', 1, 1717200002307, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', -1, 'cancelled', 1, 1717200002289, 1717200002363, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 1, 'cancelled', 1, 1717200002307, 1717200002363, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (11, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"copying","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 3, 'cancelled', 1, 1717200002307, 1717200002363, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (22, 'each', 0, 'succeeded', 1, 1717200002805, 1717200002814, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (22, 'each', 1, 'failed', 1, 1717200002805, 1717200002814, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (22, 'each', -1, 'succeeded', 1, 1717200002805, 1717200002814, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'each', 0, 'succeeded', 1, 1717200002849, 1717200002851, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (22, 'last', -1, 'succeeded', 1, 1717200002814, 1717200002821, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (13, 'only', -1, 'waiting', 1, 1717200002573, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (14, 'only', -1, 'waiting', 1, 1717200002593, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (15, 'only', -1, 'waiting', 1, 1717200002600, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (16, 'only', -1, 'waiting', 1, 1717200002644, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (18, 'only', -1, 'waiting', 1, 1717200002683, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (20, 'only', -1, 'waiting', 1, 1717200002718, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (21, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (21, 'm', 0, 'waiting', 1, 1717200002753, NULL, '{"suspended":true}', NULL, NULL, '0');
INSERT INTO pawl_step VALUES (21, 'm', -1, 'waiting', 1, 1717200002753, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'first', -1, 'succeeded', 1, 1717200002844, 1717200002849, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (23, 'each', 1, 'failed', 1, 1717200002849, 1717200002851, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (23, 'each', -1, 'succeeded', 1, 1717200002849, 1717200002851, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (27, 'only', -1, 'waiting', 1, 1717200004015, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'last', -1, 'succeeded', 1, 1717200002851, 1717200002856, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (24, 'only', -1, 'waiting', 1, 1717200002875, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (25, 'script', -1, 'cancelled', 1, 1717200002900, 1717200002962, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (25, 'undo:script', -1, 'waiting', 1, 1717200002975, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (37, 'only', -1, 'waiting', 1, 1717200005268, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (29, 'only', -1, 'cancelled', 1, 1717200005019, 1717200005028, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (39, 'wait', -1, 'waiting', 1, 1717200005408, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (39, 'added2', -1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (43, 'only', -1, 'waiting', 1, 1717200005697, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (44, 'only', -1, 'waiting', 1, 1717200005732, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (41, 'only', -1, 'waiting', 1, 1717200005630, NULL, '{"stretchEnd":{"kind":"call","place":"made 0 model","calls":1,"unfinished":["0 model"]}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (45, 'only', -1, 'waiting', 2, 1717200005764, NULL, '{"retryAt":1717286405779,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"attempt 2\",\"Error: attempt 2\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (48, 'only', -1, 'waiting', 1, 1717200005811, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (53, 'only', -1, 'succeeded', 1, 1717200006031, 1717200006039, NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL);
INSERT INTO pawl_step VALUES (54, 'first', -1, 'succeeded', 1, 1717200006051, 1717200006054, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (54, 'second', -1, 'failed', 1, 1717200006054, 1717200006056, NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (55, 'first', -1, 'succeeded', 1, 1717200006064, 1717200006070, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (55, 'second', -1, 'cancelled', 1, 1717200006070, 1717200006085, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'skipped', -1, 'skipped', 0, NULL, 1717200006098, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'each', 2, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '2');
INSERT INTO pawl_step VALUES (56, 'each', -1, 'running', 1, 1717200006098, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'seats', 0, 'succeeded', 1, 1717200006501, 1717200006508, NULL, NULL, '"e6921ae7b0af92555e5fdb52d42dafe5"', '0');
INSERT INTO pawl_step VALUES (56, 'done', -1, 'succeeded', 1, 1717200006098, 1717200006105, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (56, 'either', -1, 'succeeded', 0, 1717200006105, 1717200006105, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (56, 'each', 0, 'succeeded', 1, 1717200006098, 1717200006106, NULL, NULL, '0', '0');
INSERT INTO pawl_step VALUES (56, 'join', -1, 'pending', 0, NULL, NULL, '{"fanIn":["collecting",2,2,0]}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'each', 1, 'running', 1, 1717200006106, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (64, 'only', -1, 'waiting', 1, 1717200006154, NULL, '{"retryAt":1717200288763,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"declined\",\"Error: declined\"],[[\"cause\",{\"$\":\"Error\",\"v\":[[\"TypeError\",\"TypeError\",\"no card\",\"TypeError: no card\"],[]]},false],[\"code\",\"E_CARD\",true]]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (66, 'only', -1, 'waiting', 1, 1717200006185, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (67, 'only', -1, 'waiting', 1, 1717200006212, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (68, 'only', -1, 'waiting', 1, 1717200006219, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (69, 'only', -1, 'waiting', 1, 1717200006237, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (71, 'fetch', 0, 'succeeded', 1, NULL, 2000, '{"marks":{"at":null,"meta":[]}}', NULL, '1', NULL);
INSERT INTO pawl_step VALUES (75, 'reserve', -1, 'succeeded', 1, 1717200006414, 1717200006422, NULL, NULL, '"2b0db3f9afdd85182d6a3a507b81d762"', NULL);
INSERT INTO pawl_step VALUES (75, 'seats', 0, 'succeeded', 1, 1717200006422, 1717200006425, NULL, NULL, '"30ff022fe4a9f292115bd279e6d272d7"', '0');
INSERT INTO pawl_step VALUES (75, 'seats', 1, 'succeeded', 1, 1717200006422, 1717200006425, NULL, NULL, '"fab6cb65ae92fd11d6ebd1d98161f12c"', '1');
INSERT INTO pawl_step VALUES (75, 'seats', -1, 'succeeded', 1, 1717200006422, 1717200006425, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'charge', -1, 'failed', 1, 1717200006425, 1717200006430, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'undo:charge', -1, 'succeeded', 1, 1717200006430, 1717200006444, NULL, NULL, '"bfec928d203658d3204a2e4602801b2e"', NULL);
INSERT INTO pawl_step VALUES (75, 'undo:seats', 0, 'succeeded', 1, 1717200006444, 1717200006456, NULL, NULL, '"a066bf3ea6bfec34696f52ba1a17c320"', '0');
INSERT INTO pawl_step VALUES (75, 'undo:seats', 1, 'succeeded', 1, 1717200006444, 1717200006456, NULL, NULL, '"4bc3293a7d2e42dfc4ac7e02453a76b8"', '1');
INSERT INTO pawl_step VALUES (75, 'undo:seats', -1, 'succeeded', 1, 1717200006444, 1717200006456, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'undo:reserve', -1, 'succeeded', 1, 1717200006456, 1717200006461, NULL, NULL, '"6ad14e13b740fbfeee0046c3887c53dc"', NULL);
INSERT INTO pawl_step VALUES (75, 'tell', -1, 'succeeded', 1, 1717200006461, 1717200006470, NULL, NULL, '"36d16a1a56835ca85e201819f898de56"', NULL);
INSERT INTO pawl_step VALUES (76, 'reserve', -1, 'succeeded', 1, 1717200006497, 1717200006501, NULL, NULL, '"5126c0f03204b6f3fadf332755f2beb5"', NULL);
INSERT INTO pawl_step VALUES (76, 'seats', 1, 'succeeded', 1, 1717200006501, 1717200006508, NULL, NULL, '"129ac6ca888fd0e0830f1944deef8a75"', '1');
INSERT INTO pawl_step VALUES (76, 'seats', -1, 'succeeded', 1, 1717200006501, 1717200006508, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'charge', -1, 'failed', 1, 1717200006508, 1717200006512, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'undo:charge', -1, 'succeeded', 1, 1717200006512, 1717200006516, NULL, NULL, '"1c89e1be235a1fabaf07de25f29f76c9"', NULL);
INSERT INTO pawl_step VALUES (76, 'undo:seats', 1, 'running', 1, 1717200006516, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (76, 'undo:seats', -1, 'running', 1, 1717200006516, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (76, 'undo:seats', 0, 'succeeded', 1, 1717200006516, 1717200006523, NULL, NULL, '"544274505c16cc7878396b6bd6db3e5d"', '0');
INSERT INTO pawl_step VALUES (77, 'reserve', -1, 'succeeded', 1, 1717200006547, 1717200006552, NULL, NULL, '"bc2a3096629449f161d531a39702a0f6"', NULL);
INSERT INTO pawl_step VALUES (77, 'seats', 0, 'succeeded', 1, 1717200006552, 1717200006554, NULL, NULL, '"a524e678ba56df42622a221072693c28"', '0');
INSERT INTO pawl_step VALUES (77, 'seats', 1, 'succeeded', 1, 1717200006552, 1717200006554, NULL, NULL, '"91effe703ef0dd29833a37aefbc8c227"', '1');
INSERT INTO pawl_step VALUES (77, 'seats', -1, 'succeeded', 1, 1717200006552, 1717200006554, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (77, 'charge', -1, 'failed', 1, 1717200006554, 1717200006555, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (77, 'undo:charge', -1, 'succeeded', 1, 1717200006555, 1717200006562, NULL, NULL, '"b6afca93e6464336a00517821c004ead"', NULL);
INSERT INTO pawl_step VALUES (77, 'undo:seats', 0, 'succeeded', 1, 1717200006562, 1717200006567, NULL, NULL, '"bdc5deff1451bdd2f241227ee77e683c"', '0');
INSERT INTO pawl_step VALUES (77, 'undo:seats', 1, 'succeeded', 1, 1717200006562, 1717200006567, NULL, NULL, '"71bcbd84672d3f319048e3d1ed10f191"', '1');
INSERT INTO pawl_step VALUES (77, 'undo:seats', -1, 'succeeded', 1, 1717200006562, 1717200006567, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (77, 'undo:reserve', -1, 'waiting', 1, 1717200006567, NULL, '{"retryAt":1717264614541,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'reserve', -1, 'succeeded', 1, 1717200006588, 1717200006593, NULL, NULL, '"82155ed64605d02adc5cc9b1060833af"', NULL);
INSERT INTO pawl_step VALUES (79, 'seats', -1, 'succeeded', 1, 1717200006593, 1717200006599, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'seats', 0, 'succeeded', 1, 1717200006883, 1717200006890, NULL, NULL, '"434f64a19aa16132b6902d33673f2f0b"', '0');
INSERT INTO pawl_step VALUES (79, 'seats', 0, 'succeeded', 1, 1717200006593, 1717200006599, NULL, NULL, '"32c56053cf47237d5dda4b56b80bd9f3"', '0');
INSERT INTO pawl_step VALUES (79, 'seats', 1, 'succeeded', 1, 1717200006593, 1717200006599, NULL, NULL, '"ba1549c43795ef8a9f4279401950be87"', '1');
INSERT INTO pawl_step VALUES (79, 'charge', -1, 'failed', 1, 1717200006599, 1717200006602, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'undo:charge', -1, 'waiting', 1, 1717200006602, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'reserve', -1, 'succeeded', 1, 1717200006625, 1717200006638, NULL, NULL, '"24036b563bcdea3ab8526598f0257b01"', NULL);
INSERT INTO pawl_step VALUES (80, 'seats', 0, 'succeeded', 1, 1717200006638, 1717200006641, NULL, NULL, '"c6cebbfb43fa0d560661f957c2d6f48a"', '0');
INSERT INTO pawl_step VALUES (80, 'seats', 1, 'succeeded', 1, 1717200006638, 1717200006641, NULL, NULL, '"9233c4a13b13b1c2fc55c4afedf95444"', '1');
INSERT INTO pawl_step VALUES (80, 'seats', -1, 'succeeded', 1, 1717200006638, 1717200006641, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'charge', -1, 'failed', 1, 1717200006641, 1717200006647, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:charge', -1, 'succeeded', 1, 1717200006647, 1717200006654, NULL, NULL, '"dfc896cfddd71c649da799efbabedc27"', NULL);
INSERT INTO pawl_step VALUES (80, 'undo:seats', 1, 'failed', 1, 1717200006654, 1717200006663, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (80, 'undo:seats', 0, 'succeeded', 1, 1717200006654, 1717200006664, NULL, NULL, '"07e057204a8860845ebba97063cbbd3c"', '0');
INSERT INTO pawl_step VALUES (80, 'undo:seats', -1, 'failed', 1, 1717200006654, 1717200006664, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:reserve', -1, 'upstream-failed', 0, NULL, 1717200006664, '{"origin":"undo:seats"}', '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'tell', -1, 'succeeded', 1, 1717200006664, 1717200006667, NULL, NULL, '"410ede20f8d20f315a8f3d111e1f3d1f"', NULL);
INSERT INTO pawl_step VALUES (81, 'reserve', -1, 'succeeded', 1, 1717200006681, 1717200006685, NULL, NULL, '"fe72007259f2bcbad8c80a057a862d49"', NULL);
INSERT INTO pawl_step VALUES (81, 'seats', 0, 'succeeded', 1, 1717200006685, 1717200006687, NULL, NULL, '"2d02bff4a6b870534e077b9ee22d795f"', '0');
INSERT INTO pawl_step VALUES (81, 'seats', 1, 'succeeded', 1, 1717200006685, 1717200006687, NULL, NULL, '"609a3b5888f096e6f83de6ee7884aa37"', '1');
INSERT INTO pawl_step VALUES (81, 'seats', -1, 'succeeded', 1, 1717200006685, 1717200006687, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'charge', -1, 'failed', 1, 1717200006687, 1717200006695, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:charge', -1, 'cancelled', 1, 1717200006695, 1717200006711, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:reserve', -1, 'cancelled', 0, NULL, 1717200006711, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:seats', -1, 'cancelled', 0, NULL, 1717200006711, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'tell', -1, 'cancelled', 0, NULL, 1717200006711, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'reserve', -1, 'succeeded', 1, 1717200006731, 1717200006735, NULL, NULL, '"9d7d6094aced7d702b1b9b4ce2195151"', NULL);
INSERT INTO pawl_step VALUES (82, 'seats', 0, 'succeeded', 1, 1717200006735, 1717200006739, NULL, NULL, '"ffcd6556b55057bbfaa67cdde92854d3"', '0');
INSERT INTO pawl_step VALUES (82, 'seats', 1, 'succeeded', 1, 1717200006735, 1717200006739, NULL, NULL, '"03512b4d0bc27448798d80ac5cd92c04"', '1');
INSERT INTO pawl_step VALUES (82, 'seats', -1, 'succeeded', 1, 1717200006735, 1717200006739, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'charge', -1, 'failed', 1, 1717200006739, 1717200006741, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'undo:charge', -1, 'succeeded', 1, 1717200006741, 1717200006749, NULL, NULL, '"6685ac115879b3e82dcc43795c3957a8"', NULL);
INSERT INTO pawl_step VALUES (82, 'undo:seats', 0, 'succeeded', 1, 1717200006749, 1717200006757, NULL, NULL, '"5c61993909ca312301aedbd0cf47bc61"', '0');
INSERT INTO pawl_step VALUES (82, 'undo:seats', 1, 'succeeded', 1, 1717200006749, 1717200006757, NULL, NULL, '"6d04944f7e63ebd12eca54c4aa07997d"', '1');
INSERT INTO pawl_step VALUES (82, 'undo:seats', -1, 'succeeded', 1, 1717200006749, 1717200006757, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'seats', 0, 'succeeded', 1, 1717200006851, 1717200006853, NULL, NULL, '"b1ab18f83fdd180cc0d8a288aec9fa23"', '0');
INSERT INTO pawl_step VALUES (82, 'undo:reserve', -1, 'cancelled', 1, 1717200006757, 1717200006787, '{"retryAt":1717260838985,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (82, 'tell', -1, 'cancelled', 0, NULL, 1717200006787, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'reserve', -1, 'succeeded', 1, 1717200006731, 1717200006735, NULL, NULL, '"9d7d6094aced7d702b1b9b4ce2195151"', NULL);
INSERT INTO pawl_step VALUES (84, 'seats', 0, 'succeeded', 1, 1717200006735, 1717200006739, NULL, NULL, '"ffcd6556b55057bbfaa67cdde92854d3"', '0');
INSERT INTO pawl_step VALUES (84, 'seats', 1, 'succeeded', 1, 1717200006735, 1717200006739, NULL, NULL, '"03512b4d0bc27448798d80ac5cd92c04"', '1');
INSERT INTO pawl_step VALUES (84, 'seats', -1, 'succeeded', 1, 1717200006735, 1717200006739, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'charge', -1, 'failed', 1, 1717200006739, 1717200006741, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:seats', 0, 'succeeded', 1, 1717200006749, 1717200006757, NULL, NULL, '"5c61993909ca312301aedbd0cf47bc61"', '0');
INSERT INTO pawl_step VALUES (84, 'undo:seats', 1, 'succeeded', 1, 1717200006749, 1717200006757, NULL, NULL, '"6d04944f7e63ebd12eca54c4aa07997d"', '1');
INSERT INTO pawl_step VALUES (84, 'undo:seats', -1, 'succeeded', 1, 1717200006749, 1717200006757, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:charge', -1, 'succeeded', 1, 1717200006741, 1717200006749, NULL, NULL, '"6685ac115879b3e82dcc43795c3957a8"', NULL);
INSERT INTO pawl_step VALUES (84, 'undo:reserve', -1, 'waiting', 1, 1717200006813, NULL, '{"retryAt":1717280129056,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'reserve', -1, 'succeeded', 1, 1717200006847, 1717200006851, NULL, NULL, '"2dc58539cf5701ffeca9cfb75fd1649a"', NULL);
INSERT INTO pawl_step VALUES (86, 'seats', 1, 'succeeded', 1, 1717200006851, 1717200006853, NULL, NULL, '"c433218184ddb265c285074fb71cc123"', '1');
INSERT INTO pawl_step VALUES (86, 'seats', -1, 'succeeded', 1, 1717200006851, 1717200006853, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'charge', -1, 'succeeded', 1, 1717200006853, 1717200006855, NULL, NULL, '"28e4ba59aa53615321de12d2ad5c3ac5"', NULL);
INSERT INTO pawl_step VALUES (86, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200006855, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'undo:seats', -1, 'skipped', 0, NULL, 1717200006855, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'undo:charge', -1, 'skipped', 0, NULL, 1717200006855, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'tell', -1, 'failed', 1, 1717200006855, 1717200006859, NULL, '!{"$":"Error","v":[["Error","Error","tell is down","Error: tell is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'reserve', -1, 'succeeded', 1, 1717200006877, 1717200006883, NULL, NULL, '"c651392bf6e1450963e547724d157efe"', NULL);
INSERT INTO pawl_step VALUES (87, 'seats', 1, 'succeeded', 1, 1717200006883, 1717200006890, NULL, NULL, '"c6008d2e9165a8785332db7c783d3400"', '1');
INSERT INTO pawl_step VALUES (87, 'seats', -1, 'succeeded', 1, 1717200006883, 1717200006890, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'charge', -1, 'succeeded', 1, 1717200006890, 1717200006894, NULL, NULL, '"64452f6c052a85f22c16efe984028801"', NULL);
INSERT INTO pawl_step VALUES (87, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200006894, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'undo:seats', -1, 'skipped', 0, NULL, 1717200006894, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'undo:charge', -1, 'skipped', 0, NULL, 1717200006894, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (87, 'tell', -1, 'running', 1, 1717200006894, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (89, 'reserve', -1, 'succeeded', 1, 1717200006926, 1717200006928, NULL, NULL, '"22a28de8f67c849f56fbdc6494860b63"', NULL);
INSERT INTO pawl_step VALUES (89, 'seats', 0, 'succeeded', 1, 1717200006928, 1717200006930, NULL, NULL, '"8a54b1e05352e2f546864652f50d38b1"', '0');
INSERT INTO pawl_step VALUES (89, 'seats', 1, 'succeeded', 1, 1717200006928, 1717200006930, NULL, NULL, '"67773dd414a7ed8383781f19c04734b7"', '1');
INSERT INTO pawl_step VALUES (89, 'seats', -1, 'succeeded', 1, 1717200006928, 1717200006930, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'book', -1, 'cancelled', 1, 1717200006908, 1717200006941, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (89, 'charge', -1, 'cancelled', 1, 1717200006930, 1717200006942, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (89, 'undo:charge', -1, 'running', 1, 1717200006974, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'reserve', -1, 'succeeded', 1, 1717200007036, 1717200007041, NULL, NULL, '"efe03354ce8cfbf61380cb661259c377"', NULL);
INSERT INTO pawl_step VALUES (90, 'seats', 0, 'succeeded', 1, 1717200007041, 1717200007043, NULL, NULL, '"5f7a6aab65b45000f2822f6fdd7630da"', '0');
INSERT INTO pawl_step VALUES (90, 'seats', 1, 'succeeded', 1, 1717200007041, 1717200007043, NULL, NULL, '"4a523f59b4ad4f693bab1c915eb3b46b"', '1');
INSERT INTO pawl_step VALUES (90, 'seats', -1, 'succeeded', 1, 1717200007041, 1717200007043, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'charge', -1, 'cancelled', 1, 1717200007043, 1717200007055, NULL, NULL, NULL, NULL);
INSERT INTO pawl_straggler VALUES (81, 'undo:charge', 81, 1, 60980228552438);
INSERT INTO pawl_straggler VALUES (90, 'charge', 90, 1, 60980228552438);
INSERT INTO pawl_sweep VALUES (7, 8, 'm', -1, 1717200002114, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_sweep VALUES (9, 10, 'm', 3, 1717200002363, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_tag VALUES (34, 'c5502142668730c4e1624677d62fe0a3', 12, 1717200005096);
INSERT INTO pawl_tag VALUES (44, '28ea5df65f8ca58b48e9c562b5bca515', 40, 1717200005723);
INSERT INTO pawl_tag VALUES (44, '846d62b9c4429bccddf4992398a1bfd0', 40, 1717200005723);
INSERT INTO pawl_tag VALUES (45, '28ea5df65f8ca58b48e9c562b5bca515', 40, 1717200005756);
INSERT INTO pawl_tag VALUES (45, '846d62b9c4429bccddf4992398a1bfd0', 40, 1717200005756);
INSERT INTO pawl_tag VALUES (48, '89ba767dfffb5b17a1694d1769173ad0', 40, 1717200005797);
INSERT INTO pawl_tag VALUES (49, '87db6ec1b26a9e4d0943b9edaf959b6b', 40, 1717200005836);
INSERT INTO pawl_ticket VALUES (17, 12, '[["api",40],["door",1]]', 'held', 16, NULL, -1, NULL, NULL, 17, '[["api",40],["door",1]]');
INSERT INTO pawl_ticket VALUES (19, 12, '5^[["door",1]]', 'waiting', 18, 'only', -1, 0, NULL, NULL, '[["door",1]]');
INSERT INTO pawl_ticket VALUES (57, 52, '[["tenant:a",1]]', 'held', 56, NULL, -1, NULL, NULL, 57, '[["tenant:a",1]]');
INSERT INTO pawl_ticket VALUES (59, 52, '![["gpu",1]]', 'held', 56, 'each', 1, NULL, 252621107002128, 59, '[["gpu",1]]');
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
