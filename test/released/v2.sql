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
INSERT INTO pawl_call VALUES (6, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286404373, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286404375, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286404375, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (6, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286404375, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286405116, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 3, 0, 'nap', 0, 'sleep', 'open', 0, 1717286405117, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286405117, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (8, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286405117, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 5, 0, 'nap', 0, 'sleep', 'open', 0, 1717286405853, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 7, 0, 'nap', 0, 'sleep', 'open', 0, 1717286405853, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 1, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (10, 'm', 3, 0, 'nap', 0, 'sleep', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (13, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-ade2-745d-8188-303e3d1cc968', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (14, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-adfe-7203-9046-76d4ac12ab67', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (15, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (16, 'only', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (19, 'only', -1, 0, 'knock', 0, 'checkpoint', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (21, 'only', -1, 0, 'nap', 0, 'sleep', 'open', 0, 1717286407199, NULL, 0, NULL, NULL, NULL, NULL, NULL);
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
INSERT INTO pawl_call VALUES (42, 'only', -1, 0, 'model', 0, 'checkpoint', 'open', 1, 1717200011905, NULL, 0, NULL, NULL, NULL, NULL, '1.3');
INSERT INTO pawl_call VALUES (44, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (45, 'only', -1, 0, 'fee', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '!{"$":"Type","name":"Money","v":5}', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (45, 'only', -1, 1, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (49, 'only', -1, 0, 'approve | stop', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, '{"names":["approve","stop"],"checks":["approve"]}', NULL);
INSERT INTO pawl_call VALUES (70, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"cf311bbff72d075e38b5bf7cc50e33e1"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (70, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286413668, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (71, 'only', -1, 0, 'kid', 0, 'child', 'open', 0, NULL, NULL, 0, '018fd118-c97f-70f0-8023-4476bbacb285', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (72, 'only', -1, 0, 'key', 0, 'checkpoint', 'succeeded', 0, NULL, 0, 0, NULL, '"6aa7699813ee68abf865f6342a4a0bc6"', NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (72, 'only', -1, 1, 'nap', 0, 'sleep', 'open', 0, 1717286413739, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (73, 'only', -1, 0, 'late', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (83, 'undo:charge', -1, 0, 'go', 0, 'receive', 'open', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (92, 'book', -1, 0, 'booking', 0, 'child', 'void', 0, NULL, NULL, 0, '018fd118-d35e-7710-8e29-6dffd350a622', NULL, NULL, NULL, NULL);
INSERT INTO pawl_call VALUES (93, 'charge', -1, 0, 'go', 0, 'receive', 'void', 0, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_child_clean_up VALUES (92, 'open', 'book', 93);
INSERT INTO pawl_chunk VALUES (42, 1, 0, NULL, '@["1.1","only",-1]
"begun"');
INSERT INTO pawl_chunk VALUES (42, 2, 0, NULL, '@["1.2","only",-1]
"draft 1"');
INSERT INTO pawl_chunk VALUES (42, 3, 3, '1.2', '');
INSERT INTO pawl_chunk VALUES (42, 4, 3, NULL, '@["1.3","only",-1]
"draft 2"');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (1, 12, 'e77b141e2388d56c0cb9cb1aef69f74d', 'eyJraW5kIjoic2VuZCIsInJ1bklkIjoiaG9sZGluZyIsIm5hbWUiOiJnbyIsImlkIjoiMDE4ZmQxMTgtYmM4NS03ZTA3LWExZDUtNGU4NDUwNDQ4NDMyIiwicGF5bG9hZCI6IlwiY29tbWFuZGVkXCIiLCJrZWVwTXMiOjYwNDgwMDAwMCwic2VudEF0IjoxNzE3MjAwMDEwMzczfQ==');
INSERT INTO pawl_command OVERRIDING SYSTEM VALUE VALUES (2, 41, '32f88b4465037de8caec5d341f69bf59', 'eyJraW5kIjoic3RhcnQiLCJpZCI6ImNvbW1hbmRlZCIsIndvcmtmbG93IjoiZWNobyIsInByaW9yaXR5IjowLCJmYWlybmVzcyI6MCwiY3JlYXRlZEF0IjoxNzE3MjAwMDEyNTQ1LCJzaW5nbGV0b24iOm51bGwsIndha2VBdCI6MCwiZGVmaW5pdGlvbiI6eyJ2ZXJzaW9uIjoxLCJxdWV1ZSI6ImJjMDNhYTRiYjRlNTMwYTIiLCJzaGFwZSI6IjI5MzAxOGIyZjgxMjFhOGIifSwiaW5wdXQiOiIhe1wiJFwiOlwiVHlwZVwiLFwibmFtZVwiOlwiTW9uZXlcIixcInZcIjozfSIsInByb3ZlbmFuY2UiOnsidGFncyI6eyJjdXN0b21lciI6ImFjbWUiLCJvZGQiOiLDqVwiXHUwMDAwIn0sInNlZWQiOiIwMThmZDExOC1jNTAxLTdiMDMtOTNmZi0xNGJlODUxMjYzYmEifX0=');
INSERT INTO pawl_definition VALUES (1, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200000987, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200000987);
INSERT INTO pawl_definition VALUES (3, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200001955, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200001382);
INSERT INTO pawl_definition VALUES (5, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200003654, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200003654);
INSERT INTO pawl_definition VALUES (7, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200004568, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200004568);
INSERT INTO pawl_definition VALUES (9, '2e743d648efc6f53', '09afbfa61955ba2a', 'wide', 1, 1717200005384, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200005384);
INSERT INTO pawl_definition VALUES (12, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200006386, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006386);
INSERT INTO pawl_definition VALUES (12, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200006386, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006386);
INSERT INTO pawl_definition VALUES (12, 'b7ae7cd4bd91c1ee', '99522f22c0d3cea3', 'holder', 1, 1717200006386, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006386);
INSERT INTO pawl_definition VALUES (12, 'c834146a2b0783f6', '84a57a9b09bedb92', 'knocker', 1, 1717200006386, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006386);
INSERT INTO pawl_definition VALUES (12, '689ef1c0d5797846', 'fe5abb84db33d2bc', 'both', 1, 1717200006386, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200006386);
INSERT INTO pawl_definition VALUES (12, '51a206c1704e8a7d', '1104d4f800c7cd7f', 'capped', 1, 1717200006386, '[{"name":"m","kind":"map","needs":[],"modes":[],"required":0}]', 1717200006386);
INSERT INTO pawl_definition VALUES (12, '48e2ad8c6e2d9215', '3b166b9e5f6a5c13', 'batch', 1, 1717200006386, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":["first"],"modes":["plain"],"required":1},{"name":"last","kind":"step","needs":["first","each"],"modes":["plain","plain"],"required":2}]', 1717200006386);
INSERT INTO pawl_definition VALUES (12, '0e12629a65b484fd', '5b286655bc57b519', 'scripted', 1, 1717200006386, '[{"name":"script","kind":"step","needs":[],"modes":[],"required":0},{"name":"undo:script","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"script","hasItems":false}]', 1717200006386);
INSERT INTO pawl_definition VALUES (36, '32c3c94c84f8f3d9', 'f6fb766a3999f1b6', 'family', 1, 1717200010700, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200010700);
INSERT INTO pawl_definition VALUES (39, '60fb78985e2f6bc3', '7b3c5bcbf01b7156', 'evolving', 1, 1717200011178, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0}]', 1717200011178);
INSERT INTO pawl_definition VALUES (39, '54f1300578a7bc07', 'ed8a7daa29b19c96', 'evolving', 2, 1717200011469, '[{"name":"wait","kind":"step","needs":[],"modes":[],"required":0},{"name":"added2","kind":"step","needs":["wait"],"modes":["plain"],"required":1}]', 1717200011469);
INSERT INTO pawl_definition VALUES (41, '85ae14a246404432', '775f37df777e646d', 'talker', 1, 1717200011798, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200011798);
INSERT INTO pawl_definition VALUES (41, '7ff8c72a2240a964', 'd45c1fdfcb702ce3', 'chooser', 1, 1717200011798, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200011798);
INSERT INTO pawl_definition VALUES (41, 'b02d4f894d49a3e0', 'd7d9c42b1be3c675', 'payer', 1, 1717200011798, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200011798);
INSERT INTO pawl_definition VALUES (41, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200011798, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200011798);
INSERT INTO pawl_definition VALUES (41, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200011798, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200011798);
INSERT INTO pawl_definition VALUES (53, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, 1717200012829, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, '376456318bfaad26', '974c80a79291bf73', 'sleeper', 1, 1717200012829, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, 'bc19638c3eed6981', '4fa17f26517acda3', 'parsed', 2, 1717200012829, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, 'ceef1af05d5cb401', '1bb4b700d2520ed3', 'graph', 1, 1717200012829, '[{"name":"done","kind":"step","needs":[],"modes":[],"required":0},{"name":"skipped","kind":"step","needs":[],"modes":[],"required":0},{"name":"each","kind":"map","needs":[],"modes":[],"required":0},{"name":"either","kind":"any","needs":["skipped","done"],"modes":["plain","plain"],"required":1},{"name":"join","kind":"step","needs":["either","each","skipped"],"modes":["plain","plain","optional"],"required":3}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, '0790b70db5c90a9f', 'f8d1dd024f1b7e56', 'limited', 1, 1717200012829, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, 'f1cafde741a4e0b2', '601d3c409903d02f', 'flaky', 1, 1717200012829, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, '67345028caebfdbe', 'edb4d765ab4f8ad6', 'listener', 1, 1717200012829, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, '4a24336e439cad91', '9bb2f9943208e48b', 'parent', 1, 1717200012829, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, '5432bcb32de4d6f0', 'd65ff114fe013e66', 'declined', 1, 1717200012829, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200012829);
INSERT INTO pawl_definition VALUES (53, '5734065f4137c9c3', 'ea718c2251d12f39', 'endless', 1, 1717200012829, '[{"name":"first","kind":"step","needs":[],"modes":[],"required":0},{"name":"second","kind":"step","needs":["first"],"modes":["plain"],"required":1}]', 1717200012829);
INSERT INTO pawl_definition VALUES (76, '293018b2f8121a8b', 'bc03aa4bb4e530a2', 'echo', 1, NULL, '[{"name":"only","kind":"step","needs":[],"modes":[],"required":0}]', NULL);
INSERT INTO pawl_definition VALUES (78, 'f13b5f1d933522d9', 'dc85be3b046c8060', 'booking', 1, 1717200014226, '[{"name":"reserve","kind":"step","needs":[],"modes":[],"required":0},{"name":"seats","kind":"map","needs":["reserve"],"modes":["plain"],"required":1},{"name":"charge","kind":"step","needs":["seats"],"modes":["plain"],"required":1},{"name":"undo:reserve","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"reserve","hasItems":false},{"name":"undo:seats","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"seats","hasItems":true},{"name":"undo:charge","kind":"undo","needs":[],"modes":[],"required":0,"undoes":"charge","hasItems":false},{"name":"tell","kind":"finally","needs":[],"modes":[],"required":0}]', 1717200014226);
INSERT INTO pawl_definition VALUES (78, '3c80b8c914895b51', '4b1c850ea01acd42', 'agent', 1, 1717200014226, '[{"name":"book","kind":"step","needs":[],"modes":[],"required":0}]', 1717200014226);
INSERT INTO pawl_due VALUES (36, 'yearly', 0, 1717200011903, 1704067200000);
INSERT INTO pawl_due VALUES (41, 'stored', 0, 1735689600000, NULL);
INSERT INTO pawl_due VALUES (53, 'yearly', 107425206046421, 1735689600000, NULL);
INSERT INTO pawl_failure VALUES (42, 'only', -1, 0, 43, 1, 1717200011905, '!{"$":"Error","v":[["Error","Error","overloaded","Error: overloaded"],[]]}');
INSERT INTO pawl_failure VALUES (46, 'only', -1, -1, 47, 1, 1717200012220, '!{"$":"Error","v":[["Error","Error","attempt 1","Error: attempt 1"],[]]}');
INSERT INTO pawl_failure VALUES (46, 'only', -1, -1, 48, 2, 1717200012236, '!{"$":"Error","v":[["Error","Error","attempt 2","Error: attempt 2"],[]]}');
INSERT INTO pawl_failure VALUES (68, 'only', -1, -1, 69, 1, 1717200013560, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}');
INSERT INTO pawl_failure VALUES (81, 'undo:reserve', -1, -1, 82, 1, 1717200014933, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (86, 'undo:reserve', -1, -1, 87, 1, 1717200015778, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_failure VALUES (88, 'undo:reserve', -1, -1, 89, 1, 1717200015894, '!{"$":"Error","v":[["Error","Error","undo:reserve is down","Error: undo:reserve is down"],[]]}');
INSERT INTO pawl_holder VALUES (12, 'api', 17, 40);
INSERT INTO pawl_holder VALUES (12, 'door', 17, 1);
INSERT INTO pawl_holder VALUES (53, 'tenant:a', 58, 1);
INSERT INTO pawl_holder VALUES (53, 'gpu', 62, 1);
INSERT INTO pawl_item_wait VALUES (6, 'm', 1, '', 1717286404373);
INSERT INTO pawl_item_wait VALUES (6, 'm', 3, '', 1717286404375);
INSERT INTO pawl_item_wait VALUES (6, 'm', 5, '', 1717286404375);
INSERT INTO pawl_item_wait VALUES (6, 'm', 7, '', 1717286404375);
INSERT INTO pawl_item_wait VALUES (8, 'm', 1, '', 1717286405116);
INSERT INTO pawl_item_wait VALUES (8, 'm', 3, '', 1717286405117);
INSERT INTO pawl_item_wait VALUES (8, 'm', 5, '', 1717286405117);
INSERT INTO pawl_item_wait VALUES (8, 'm', 7, '', 1717286405117);
INSERT INTO pawl_item_wait VALUES (10, 'm', 5, '', 1717286405853);
INSERT INTO pawl_item_wait VALUES (10, 'm', 7, '', 1717286405853);
INSERT INTO pawl_kept VALUES (31, 12, 'abandoned', '018fd118-bbc7-7308-897e-2eff16ce584c', 'a1ff43c33c533cd5f069a7bdf184403a', 'go', 1717200010183, 17496000010183, '"kept"');
INSERT INTO pawl_kept VALUES (51, 41, 'not-yet', '018fd118-c469-7c7a-846e-7bd228f78e14', '6b9efbc68973fee007c8708a31eef76b', 'approve', 1717200012395, 17496000012395, '{"by":" early "}');
INSERT INTO pawl_limit VALUES (12, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (12, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (36, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (36, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (39, 'door', 0, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (39, 'api', 0, '{"rate":{"count":100,"per":3600000}}', NULL);
INSERT INTO pawl_limit VALUES (53, 'tenant:*', 1, '{"max":1}', NULL);
INSERT INTO pawl_limit VALUES (53, 'gpu', 0, '{"max":5}', '{"max":1}');
INSERT INTO pawl_message VALUES (26, 1, 'begin', 'begin-1', 1717200007916, NULL, 'script');
INSERT INTO pawl_message VALUES (73, 1, 'early', 'message-1', 1717200013825, '"kept"', NULL);
INSERT INTO pawl_message VALUES (94, 1, '', NULL, 1717200016701, '{}', NULL);
INSERT INTO pawl_migration VALUES (1);
INSERT INTO pawl_migration VALUES (2);
INSERT INTO pawl_process VALUES (163656282238556, 39, 17, 1, 1000, 'fixture', 1951, NULL, 1717200011469, 1717200016566, NULL, 2);
INSERT INTO pawl_process VALUES (41656708365749, 1, 3, 1, 1000, 'fixture', 1951, NULL, 1717200000987, 1717200001192, NULL, 2);
INSERT INTO pawl_process VALUES (107425206046421, 53, 52, 1, 1000, 'fixture', 1951, NULL, 1717200012829, 1717200016652, NULL, 2);
INSERT INTO pawl_process VALUES (73788556167638, 3, 5, 1, 1000, 'fixture', 1951, NULL, 1717200001382, 1717200001793, 1717200003179, 2);
INSERT INTO pawl_process VALUES (73621349441085, 78, 89, 1, 1000, 'fixture', 1951, NULL, 1717200014226, 1717200016701, NULL, 2);
INSERT INTO pawl_process VALUES (131079954731818, 3, 8, 1, 1000, 'fixture', 1951, NULL, 1717200001955, 1717200003412, NULL, 2);
INSERT INTO pawl_process VALUES (84251067356901, 5, 8, 1, 1000, 'fixture', 1951, NULL, 1717200003654, 1717200004378, NULL, 2);
INSERT INTO pawl_process VALUES (67302843040455, 7, 9, 1, 1000, 'fixture', 1951, NULL, 1717200004568, 1717200005184, NULL, 2);
INSERT INTO pawl_process VALUES (128391370679989, 9, 12, 1, 1000, 'fixture', 1951, NULL, 1717200005384, 1717200006187, NULL, 2);
INSERT INTO pawl_run VALUES (8, 7, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200004666, 1717200004740, 1717200005184, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-a63a-778c-b2e8-65b1bed2e724"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (2, 1, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 41656708365749, 1, 0, NULL, NULL, 1717200001075, 1717200001189, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9833-7ae1-b2e0-16a294f161d1"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (4, 3, 'wide', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 131079954731818, 3, 0, NULL, NULL, 1717200001537, 1717200001629, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-9a01-72f0-ab79-678212b65953"}', NULL, NULL, NULL, 'null', 1, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200003179);
INSERT INTO pawl_run VALUES (6, 5, 'wide', 'wide', 1, 'waiting', 0, '+2e743d648efc6f53', '2e743d648efc6f53', NULL, 1, 0, 1717286404373, NULL, 1717200003752, 1717200003891, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-a2a8-7b91-85f2-02a2dae11159"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (10, 9, 'wide', 'wide', 1, 'cancelled', 0, NULL, '2e743d648efc6f53', NULL, 2, 0, NULL, NULL, 1717200005431, 1717200005535, 1717200005977, NULL, NULL, 'again', NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-a937-7a3c-81c2-d93fcde72cac"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (11, 9, 'again', 'wide', 1, 'running', 0, '+2e743d648efc6f53', '2e743d648efc6f53', 128391370679989, 1, 0, NULL, NULL, 1717200006027, 1717200006186, NULL, NULL, 10, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-a937-7a3c-81c2-d93fcde72cac","retryOf":"wide"}', NULL, NULL, NULL, 'null', NULL, 1, 1, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (15, 12, '018fd118-adfe-7203-9046-76d4ac12ab67', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200006654, 1717200006655, NULL, 14, NULL, NULL, NULL, '{"seed":"1e715827864d18c27872bf9c76bb999e","fingerprint":"5feceb66ffc86f38d952786c6d696c79","parentId":"018fd118-ade2-745d-8188-303e3d1cc968","depth":2,"held":[]}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, 13, NULL);
INSERT INTO pawl_run VALUES (16, 12, 'holding', 'holder', 1, 'waiting', 0, 'b7ae7cd4bd91c1ee', 'b7ae7cd4bd91c1ee', NULL, 1, 0, NULL, NULL, 1717200006725, 1717200006858, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-ae45-74d1-b607-09b4f5d71f13"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (21, 12, 'both', 'both', 1, 'waiting', 0, '689ef1c0d5797846', '689ef1c0d5797846', NULL, 1, 0, 1717286407199, NULL, 1717200007133, 1717200007159, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-afdd-7c9b-8146-bf26766c8ead"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (22, 12, 'capped', 'capped', 1, 'waiting', 0, '51a206c1704e8a7d', '51a206c1704e8a7d', NULL, 1, 0, NULL, NULL, 1717200007242, 1717200007266, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-b04a-7ad2-a198-2bfc18102c4c"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (13, 12, 'family', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200006549, 1717200006588, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"d4735e3a265e16eee03f59718b9b5d03","seed":"018fd118-ad95-7537-9f09-1706c46ef4c8"}', NULL, NULL, NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (14, 12, '018fd118-ade2-745d-8188-303e3d1cc968', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200006626, 1717200006628, NULL, 13, NULL, NULL, NULL, '{"seed":"d84ff1741ac501f5482b9118d81be911","fingerprint":"6b86b273ff34fce19d6b804eff5a3f57","parentId":"family","depth":1,"held":[]}', NULL, NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 143122062215106, NULL, NULL);
INSERT INTO pawl_run VALUES (25, 12, 'lacks-type', 'echo', 1, 'running', 0, '+293018b2f8121a8b["Money"]', '293018b2f8121a8b', NULL, 1, 0, 0, NULL, 1717200007572, 1717200007672, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-b194-74d8-b54e-61105ad67ff9"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":9}', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200007708);
INSERT INTO pawl_run VALUES (26, 12, 'scripted', 'scripted', 1, 'waiting', 0, '+0e12629a65b484fd', '0e12629a65b484fd', NULL, 2, 1, NULL, NULL, 1717200007833, 1717200007852, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-b299-71a1-962e-a1c2a19f4cbf"}', NULL, NULL, NULL, '0', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"The run was cancelled.\",\"PawlError: The run was cancelled.\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200007916);
INSERT INTO pawl_run VALUES (19, 12, 'urgent', 'knocker', 1, 'waiting', 5, 'c834146a2b0783f6', 'c834146a2b0783f6', NULL, 1, 0, NULL, NULL, 1717200006970, 1717200007009, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-af3a-739d-b7d7-9af15128a3c6"}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (23, 12, 'from', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200007329, 1717200007353, 1717200007413, NULL, NULL, 'from-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-b0a1-7ab4-b373-e665b5a98a6c"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (28, 12, 'paused@2024-06-01T00:00:09.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200009017, 1717200009099, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-b739-75db-a04f-c017b5e529a6","schedule":{"id":"paused","at":1717200009000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (30, 12, 'abandoned', 'family', 1, 'cancelled', 0, NULL, '32c3c94c84f8f3d9', NULL, 2, 0, NULL, NULL, 1717200010050, 1717200010086, 1717200010160, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-bb42-76aa-974d-d96ea214ac2e"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (32, 12, 'from-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200010205, NULL, NULL, NULL, 23, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-b0a1-7ab4-b373-e665b5a98a6c","request":{"from":["each"],"failedItems":false},"retryOf":"from","plan":{"keepsAll":true,"renews":["each","last"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (33, 12, 'failed-items-again', 'batch', 1, 'pending', 0, '+3b166b9e5f6a5c13', '48e2ad8c6e2d9215', NULL, 0, 0, 0, NULL, 1717200010238, NULL, NULL, NULL, 24, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-b126-7a18-b013-a72ac399fc32","request":{"from":[],"failedItems":true},"retryOf":"failed-items","plan":{"keepsAll":true,"renews":["last"],"failedItems":["each"]}}', NULL, NULL, NULL, '0', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (24, 12, 'failed-items', 'batch', 1, 'succeeded', 0, NULL, '48e2ad8c6e2d9215', NULL, 1, 0, NULL, NULL, 1717200007462, 1717200007482, 1717200007529, NULL, NULL, 'failed-items-again', NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-b126-7a18-b013-a72ac399fc32"}', NULL, NULL, '!["then","then",{"$":"undefined"}]', '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (34, 12, 'ready', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200010285, NULL, NULL, NULL, NULL, NULL, NULL, '{"carried":{"trace":"stored"},"seed":"018fd118-bc2d-7f6a-8450-4364dd146dfc"}', NULL, NULL, NULL, '"large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large "', NULL, NULL, NULL, NULL, NULL, NULL, 14643427219821, NULL, NULL);
INSERT INTO pawl_run VALUES (35, 12, '018fd118-bc47-72ce-bcee-381545152a44', 'echo', 1, 'pending', 0, '+bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 1717286410344, NULL, 1717200010311, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"is":"debounced"},"carried":{"trace":"stored"}}', NULL, NULL, NULL, '"latest"', NULL, 1, NULL, NULL, 'c584faad3d63ce9c1a0dff120d42ddee', NULL, 0, NULL, 1717200010344);
INSERT INTO pawl_run VALUES (38, 36, 'yearly@2023-01-01T00:00:00.000Z', 'family', 1, 'waiting', 0, '32c3c94c84f8f3d9', '32c3c94c84f8f3d9', NULL, 1, 0, NULL, NULL, 1717200010869, 1717200010926, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"5feceb66ffc86f38d952786c6d696c79","seed":"018fd118-be75-7644-a684-6c57cef03969","schedule":{"id":"yearly","at":1672531200000}}', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (40, 39, 'moved', 'evolving', 2, 'waiting', 0, '+54f1300578a7bc07', '54f1300578a7bc07', NULL, 2, 0, NULL, NULL, 1717200011208, 1717200011241, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","seed":"018fd118-bfc8-7c73-8b11-fd82510d61cd"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, 1717200011660);
INSERT INTO pawl_run VALUES (44, 41, 'choosing', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200011968, 1717200012008, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c2c0-76db-9a99-5feac5f6a8c1"}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (45, 41, 'paying', 'payer', 1, 'waiting', 0, 'b02d4f894d49a3e0', 'b02d4f894d49a3e0', NULL, 1, 0, NULL, NULL, 1717200012083, 1717200012114, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-c333-7f22-b19a-fc930137d2f7"}', NULL, NULL, NULL, '!{"$":"Type","name":"Money","v":100}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (46, 41, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717286412236, NULL, 1717200012173, 1717200012207, NULL, NULL, NULL, NULL, NULL, '{"tags":{"customer":"acme","odd":"é\"\u0000"},"seed":"018fd118-c38d-7e70-870d-3ef5de6733bd"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (49, 41, '018fd118-c3e2-7e9c-ac27-cf5c90fc75e1', 'chooser', 1, 'waiting', 0, '+7ff8c72a2240a964', '7ff8c72a2240a964', NULL, 1, 0, NULL, NULL, 1717200012258, 1717200012300, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"first"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', NULL, 0, NULL, 1717200012258);
INSERT INTO pawl_run VALUES (50, 41, '018fd118-c451-7b97-9088-5015cc095fb3', 'chooser', 1, 'pending', 0, '+d45c1fdfcb702ce3', '7ff8c72a2240a964', NULL, 0, 0, NULL, NULL, 1717200012369, NULL, NULL, NULL, NULL, NULL, NULL, '{"tags":{"turn":"second"}}', NULL, NULL, NULL, 'null', NULL, 1, NULL, NULL, 'fa7529815af07e5b8a1511d73082386c', 0, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (42, 41, 'talking', 'talker', 1, 'running', 0, '85ae14a246404432', '85ae14a246404432', NULL, 1, 0, 0, NULL, 1717200011824, 1717200011849, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c230-7227-a041-4052f10105fa"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200012454);
INSERT INTO pawl_run VALUES (54, 53, 'succeeded', 'echo', 1, 'succeeded', 0, NULL, '293018b2f8121a8b', NULL, 1, 0, NULL, NULL, 1717200012924, 1717200012969, 1717200012982, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c67c-7da2-abee-1e791dcf04b7"}', NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (55, 53, 'failed', 'declined', 1, 'failed', 0, NULL, '5432bcb32de4d6f0', NULL, 1, 0, NULL, NULL, 1717200013001, 1717200013024, 1717200013069, NULL, NULL, NULL, 'second', '{"seed":"018fd118-c6c9-7bc0-99f4-9c5bdf548af1"}', NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (56, 53, 'cancelled', 'endless', 1, 'cancelled', 0, NULL, '5734065f4137c9c3', NULL, 1, 0, NULL, NULL, 1717200013088, 1717200013115, 1717200013163, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c720-70f2-8b4e-d9e396070715"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","not wanted","PawlError: not wanted"],[["code","RUN_CANCELLED",true]]]}', NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (57, 53, 'running', 'graph', 1, 'running', 0, 'ceef1af05d5cb401', 'ceef1af05d5cb401', 107425206046421, 1, 0, NULL, NULL, 1717200013171, 1717200013236, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c773-7085-8508-1727993cf833"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (68, 53, 'backing-off', 'flaky', 1, 'waiting', 0, 'f1cafde741a4e0b2', 'f1cafde741a4e0b2', NULL, 1, 0, 1717200230529, NULL, 1717200013501, 1717200013537, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c8bd-7e36-b4cc-11cf8650de6b"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (70, 53, 'sleeping', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286413668, NULL, 1717200013613, 1717200013656, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c92d-79da-9c8a-db4fa17e6537"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (72, 53, '018fd118-c97f-70f0-8023-4476bbacb285', 'sleeper', 1, 'waiting', 0, '376456318bfaad26', '376456318bfaad26', NULL, 1, 0, 1717286413739, NULL, 1717200013695, 1717200013696, NULL, 71, NULL, NULL, NULL, '{"seed":"ab3385192a9ada17ef18882d38a270b5","fingerprint":"74234e98afe7498fb5daf1f36ac2d78a","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (64, 53, 'behind-run-limit', 'graph', 1, 'pending', 0, '1bb4b700d2520ed3', 'ceef1af05d5cb401', NULL, 1, 0, NULL, NULL, 1717200013331, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c813-7037-938c-5cf1b469fb6a"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (66, 53, 'behind-step-limit', 'limited', 1, 'waiting', 0, '0790b70db5c90a9f', '0790b70db5c90a9f', NULL, 1, 0, NULL, NULL, 1717200013394, 1717200013415, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c852-7fab-8744-9fa8193f4d6a"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (74, 53, 'delayed', 'parsed', 2, 'pending', 3, '4fa17f26517acda3', 'bc19638c3eed6981', NULL, 0, 0, 1717286413845, NULL, 1717200013852, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"266aa5886067fbbc1a3a39fe432fc5bb","seed":"018fd118-ca1c-7924-a3a7-552e29c7dff2"}', NULL, NULL, NULL, '"7"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (73, 53, 'receiving', 'listener', 1, 'waiting', 0, '67345028caebfdbe', '67345028caebfdbe', NULL, 2, 1, NULL, NULL, 1717200013730, 1717200013766, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c9a2-765b-bcbf-f4ac18bba168"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1717200013825);
INSERT INTO pawl_run VALUES (75, 53, 'reported', 'elsewhere', 1, 'running', 0, NULL, NULL, NULL, 0, 0, NULL, NULL, 1717200013912, 1000, NULL, NULL, NULL, NULL, NULL, NULL, '{"at":1000,"meta":[["host","\"a\"",1000]]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (77, 76, 'succeeded', 'echo', 1, 'pending', 0, 'bc03aa4bb4e530a2', '293018b2f8121a8b', NULL, 0, 0, 0, NULL, 1717200014035, NULL, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-cad3-70ab-b9db-a21be5897a56"}', NULL, NULL, NULL, '"theirs"', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (80, 78, 'undoing', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 73621349441085, 1, 0, NULL, NULL, 1717200014564, 1717200014603, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9e7385c04a40c04e8f596b033fcc28a0","seed":"018fd118-cce4-7887-875a-8ba33b65157a"}', NULL, NULL, NULL, '{"charge":"fail","undo:seats1":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (71, 53, 'awaiting-child', 'parent', 1, 'waiting', 0, '4a24336e439cad91', '4a24336e439cad91', NULL, 1, 0, NULL, NULL, 1717200013682, 1717200013690, NULL, NULL, NULL, NULL, NULL, '{"seed":"018fd118-c972-75ad-87c0-8525a1cf4ca9"}', NULL, NULL, NULL, 'null', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (79, 78, 'undone', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200014279, 1717200014314, 1717200014516, NULL, NULL, NULL, 'charge', '{"fingerprint":"7b986955d05d9c18de00a8887f7fee9b","seed":"018fd118-cbc7-782f-9d70-7b4f4bf53294"}', NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, '{"charge":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"done"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (81, 78, 'undo-backing-off', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717263629518, NULL, 1717200014745, 1717200014788, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-cd99-7f16-99ec-ca8432722d12"}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (83, 78, 'undo-receiving', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200014999, 1717200015026, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"9d84b4f74b853763c3b6d867372143fb","seed":"018fd118-ce97-7126-89da-aac27c96759b"}', NULL, NULL, NULL, '{"charge":"fail","undo:charge":"receive"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (84, 78, 'undo-failed', 'booking', 1, 'failed', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200015209, 1717200015231, 1717200015362, NULL, NULL, NULL, 'undo:seats', '{"fingerprint":"a9c5836f4a128fbf7b31ccfde2ad6bd5","seed":"018fd118-cf69-75ac-8115-e46731ac277a"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","The clean-up failed at undo \"undo:seats\": undo:seats is down","PawlError: The clean-up failed at undo \"undo:seats\": undo:seats is down"],[["cause",{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]},false],["code","CLEANUP_FAILED",true],["step","undo:seats",true]]]}', NULL, '{"charge":"fail","undo:seats1":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (85, 78, 'forced', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200015399, 1717200015434, 1717200015556, NULL, NULL, NULL, NULL, '{"fingerprint":"8ffc0e0ae5e86f07aa16f22c69b485bf","seed":"018fd118-d027-7c4b-a9ae-578cfebc9cc8"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (86, 78, 'finished', 'booking', 1, 'cancelled', 0, NULL, 'f13b5f1d933522d9', NULL, 2, 0, NULL, NULL, 1717200015615, 1717200015675, 1717200015829, NULL, NULL, 'finishing', NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-d0ff-77c6-bfd6-f222fa2a8cf3"}', NULL, '!{"$":"Error","v":[["PawlError","PawlError","enough","PawlError: enough"],[["code","RUN_CANCELLED",true]]]}', NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (88, 78, 'finishing', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', NULL, 1, 0, 1717281631562, NULL, 1717200015836, 1717200015886, NULL, NULL, 86, NULL, NULL, '{"fingerprint":"521811c40f879819c0ada4c9f282112c","seed":"018fd118-d0ff-77c6-bfd6-f222fa2a8cf3","retryOf":"finished","plan":{"finishes":true,"renews":["reserve","seats","charge"]}}', NULL, NULL, NULL, '{"charge":"fail","undo:reserve":"fail"}', NULL, 1, NULL, '{"status":"failed","error":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"charge is down\",\"Error: charge is down\"],[]]}","failedStep":"charge","undoing":"begun"}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (90, 78, 'finally-failed', 'booking', 1, 'succeeded', 0, NULL, 'f13b5f1d933522d9', NULL, 1, 0, NULL, NULL, 1717200015944, 1717200015967, 1717200016043, NULL, NULL, NULL, NULL, '{"fingerprint":"19978194da9c8fa2ec6f93aed4967db7","seed":"018fd118-d248-7421-bbbb-9d0c76e1a231"}', NULL, NULL, '"9b1d78efd6be9c0220e791c3539ce8c9"', '{"tell":"fail"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (92, 78, 'awaiting-child', 'agent', 1, 'waiting', 0, '+3c80b8c914895b51', '3c80b8c914895b51', NULL, 2, 0, NULL, NULL, 1717200016177, 1717200016202, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","seed":"018fd118-d331-7a2d-92d5-5b3b9db0e2ea"}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200016318);
INSERT INTO pawl_run VALUES (91, 78, 'in-finally', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 73621349441085, 1, 0, NULL, NULL, 1717200016077, 1717200016096, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-d2cd-7986-8acf-73f1c62b1094"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"succeeded","error":null,"failedStep":null}', NULL, NULL, 0, NULL, NULL);
INSERT INTO pawl_run VALUES (93, 78, '018fd118-d35e-7710-8e29-6dffd350a622', 'booking', 1, 'running', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 73621349441085, 3, 0, NULL, NULL, 1717200016222, 1717200016262, NULL, 92, NULL, NULL, NULL, '{"seed":"7d2740e9a2e5ff2c1d0152dc61a7ae58","fingerprint":"6a030fd256303739e4f1a6f0c9c622ae","parentId":"awaiting-child","depth":1,"held":[]}', NULL, NULL, NULL, '{"charge":"receive","undo:charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null,"undoing":"begun"}', NULL, NULL, 0, NULL, 1717200016318);
INSERT INTO pawl_run VALUES (94, 78, 'straggling', 'booking', 1, 'waiting', 0, '+f13b5f1d933522d9', 'f13b5f1d933522d9', 73621349441085, 3, 1, NULL, NULL, 1717200016456, 1717200016473, NULL, NULL, NULL, NULL, NULL, '{"fingerprint":"8f191659eb8aa66743c2a6c3dc1ac68f","seed":"018fd118-d448-7745-9e73-c112c93e40fc"}', NULL, NULL, NULL, '{"charge":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200016546);
INSERT INTO pawl_run VALUES (95, 78, 'never-began', 'booking', 1, 'waiting', 0, '+dc85be3b046c8060', 'f13b5f1d933522d9', 73621349441085, 2, 0, NULL, NULL, 1717200016675, NULL, NULL, NULL, NULL, NULL, NULL, '{"unparsed":true,"fingerprint":"f13671172b98c25fd99968b833c96aaf","seed":"018fd118-d523-7aa6-9061-695436639a24"}', NULL, NULL, NULL, '{"tell":"hang"}', NULL, 1, NULL, '{"status":"cancelled","error":"!{\"$\":\"Error\",\"v\":[[\"PawlError\",\"PawlError\",\"not wanted\",\"PawlError: not wanted\"],[[\"code\",\"RUN_CANCELLED\",true]]]}","failedStep":null}', NULL, NULL, 0, NULL, 1717200016687);
INSERT INTO pawl_schedule VALUES (12, 'paused', 'family', '* * * * * *', 'UTC', 1717200010000, 'paused@2024-06-01T00:00:09.000Z', 'skip', 1, 1, 29, 'paused@2024-06-01T00:00:09.000Z', NULL, '0');
INSERT INTO pawl_schedule VALUES (36, 'yearly', 'family', '0 0 1 1 *', 'UTC', 1672531200000, 'yearly@2023-01-01T00:00:00.000Z', 'skip', 2, 0, 37, NULL, NULL, '0');
INSERT INTO pawl_schedule VALUES (41, 'stored', 'echo', '0 0 1 1 *', 'UTC', 1717200012427, NULL, 'skip', 1, 0, 52, NULL, '{"by":"schedule"}', '!{"$":"Type","name":"Money","v":7}');
INSERT INTO pawl_schedule VALUES (53, 'yearly', 'echo', '0 0 1 1 *', 'UTC', 1717200012828, NULL, 'skip', 1, 0, NULL, NULL, NULL, NULL);
INSERT INTO pawl_serves VALUES (1, '09afbfa61955ba2a', 41656708365749, NULL);
INSERT INTO pawl_serves VALUES (1, '2e743d648efc6f53', 41656708365749, NULL);
INSERT INTO pawl_serves VALUES (1, '+09afbfa61955ba2a', 41656708365749, NULL);
INSERT INTO pawl_serves VALUES (1, '+2e743d648efc6f53', 41656708365749, NULL);
INSERT INTO pawl_serves VALUES (3, '09afbfa61955ba2a', 131079954731818, NULL);
INSERT INTO pawl_serves VALUES (3, '2e743d648efc6f53', 131079954731818, NULL);
INSERT INTO pawl_serves VALUES (3, '+09afbfa61955ba2a', 131079954731818, NULL);
INSERT INTO pawl_serves VALUES (3, '+2e743d648efc6f53', 131079954731818, NULL);
INSERT INTO pawl_serves VALUES (5, '09afbfa61955ba2a', 84251067356901, NULL);
INSERT INTO pawl_serves VALUES (5, '2e743d648efc6f53', 84251067356901, NULL);
INSERT INTO pawl_serves VALUES (5, '+09afbfa61955ba2a', 84251067356901, NULL);
INSERT INTO pawl_serves VALUES (5, '+2e743d648efc6f53', 84251067356901, NULL);
INSERT INTO pawl_serves VALUES (7, '09afbfa61955ba2a', 67302843040455, NULL);
INSERT INTO pawl_serves VALUES (7, '2e743d648efc6f53', 67302843040455, NULL);
INSERT INTO pawl_serves VALUES (7, '+09afbfa61955ba2a', 67302843040455, NULL);
INSERT INTO pawl_serves VALUES (7, '+2e743d648efc6f53', 67302843040455, NULL);
INSERT INTO pawl_serves VALUES (9, '09afbfa61955ba2a', 128391370679989, NULL);
INSERT INTO pawl_serves VALUES (9, '2e743d648efc6f53', 128391370679989, NULL);
INSERT INTO pawl_serves VALUES (9, '+09afbfa61955ba2a', 128391370679989, NULL);
INSERT INTO pawl_serves VALUES (9, '+2e743d648efc6f53', 128391370679989, NULL);
INSERT INTO pawl_serves VALUES (39, 'ed8a7daa29b19c96', 163656282238556, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (39, '54f1300578a7bc07', 163656282238556, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (39, '+ed8a7daa29b19c96', 163656282238556, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (39, '+54f1300578a7bc07', 163656282238556, '{"from":[1],"output":["added2"]}');
INSERT INTO pawl_serves VALUES (53, 'bc03aa4bb4e530a2', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '293018b2f8121a8b', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+bc03aa4bb4e530a2', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+293018b2f8121a8b', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '974c80a79291bf73', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '376456318bfaad26', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+974c80a79291bf73', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+376456318bfaad26', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '4fa17f26517acda3', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, 'bc19638c3eed6981', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+4fa17f26517acda3', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+bc19638c3eed6981', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '1bb4b700d2520ed3', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, 'ceef1af05d5cb401', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+1bb4b700d2520ed3', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+ceef1af05d5cb401', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, 'f8d1dd024f1b7e56', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '0790b70db5c90a9f', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+f8d1dd024f1b7e56', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+0790b70db5c90a9f', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '601d3c409903d02f', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, 'f1cafde741a4e0b2', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+601d3c409903d02f', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+f1cafde741a4e0b2', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, 'edb4d765ab4f8ad6', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '67345028caebfdbe', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+edb4d765ab4f8ad6', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+67345028caebfdbe', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '9bb2f9943208e48b', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '4a24336e439cad91', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+9bb2f9943208e48b', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+4a24336e439cad91', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, 'd65ff114fe013e66', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '5432bcb32de4d6f0', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+d65ff114fe013e66', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+5432bcb32de4d6f0', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, 'ea718c2251d12f39', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '5734065f4137c9c3', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+ea718c2251d12f39', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (53, '+5734065f4137c9c3', 107425206046421, NULL);
INSERT INTO pawl_serves VALUES (78, 'dc85be3b046c8060', 73621349441085, NULL);
INSERT INTO pawl_serves VALUES (78, 'f13b5f1d933522d9', 73621349441085, NULL);
INSERT INTO pawl_serves VALUES (78, '+dc85be3b046c8060', 73621349441085, NULL);
INSERT INTO pawl_serves VALUES (78, '+f13b5f1d933522d9', 73621349441085, NULL);
INSERT INTO pawl_serves VALUES (78, '4b1c850ea01acd42', 73621349441085, NULL);
INSERT INTO pawl_serves VALUES (78, '3c80b8c914895b51', 73621349441085, NULL);
INSERT INTO pawl_serves VALUES (78, '+4b1c850ea01acd42', 73621349441085, NULL);
INSERT INTO pawl_serves VALUES (78, '+3c80b8c914895b51', 73621349441085, NULL);
INSERT INTO pawl_stamp VALUES (12, 'api', 1798563927720, 40, 1798567527720);
INSERT INTO pawl_step VALUES (2, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"storing","counts":{"pending":2},"last":1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (2, 'm', 0, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '0');
INSERT INTO pawl_step VALUES (2, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (10, 'm', 0, 'succeeded', 1, 1717200005814, 1717200005852, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (8, 'm', 0, 'succeeded', 1, 1717200005050, 1717200005116, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (4, 'm', 4, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '4');
INSERT INTO pawl_step VALUES (4, 'm', 5, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '5');
INSERT INTO pawl_step VALUES (4, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"discarding","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (8, 'm', 2, 'succeeded', 1, 1717200005050, 1717200005117, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 4, 'succeeded', 1, 1717200005050, 1717200005118, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (8, 'm', 6, 'succeeded', 1, 1717200005050, 1717200005118, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (10, 'm', 2, 'succeeded', 1, 1717200005814, 1717200005853, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (8, 'm', 1, 'waiting', 1, 1717200005050, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (8, 'm', 3, 'waiting', 1, 1717200005050, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (8, 'm', 5, 'waiting', 1, 1717200005050, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (8, 'm', 7, 'waiting', 1, 1717200005050, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (8, 'm', -1, 'cancelled', 1, 1717200004973, 1717200005184, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 0, 'succeeded', 1, 1717200004303, 1717200004372, NULL, NULL, '"stored 0"', '0');
INSERT INTO pawl_step VALUES (6, 'm', 2, 'succeeded', 1, 1717200004303, 1717200004375, NULL, NULL, '"stored 2"', '2');
INSERT INTO pawl_step VALUES (6, 'm', 4, 'succeeded', 1, 1717200004303, 1717200004375, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (6, 'm', 6, 'succeeded', 1, 1717200004303, 1717200004376, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (6, 'm', -1, 'waiting', 1, 1717200004187, NULL, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (6, 'm', 1, 'waiting', 1, 1717200004303, NULL, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (6, 'm', 3, 'waiting', 1, 1717200004303, NULL, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (6, 'm', 5, 'waiting', 1, 1717200004303, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (6, 'm', 7, 'waiting', 1, 1717200004303, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', 4, 'succeeded', 1, 1717200005814, 1717200005853, NULL, NULL, '"stored 4"', '4');
INSERT INTO pawl_step VALUES (10, 'm', 6, 'succeeded', 1, 1717200005814, 1717200005853, NULL, NULL, '"stored 6"', '6');
INSERT INTO pawl_step VALUES (19, 'only', -1, 'waiting', 1, 1717200007009, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 5, 'waiting', 1, 1717200005814, NULL, '{"suspended":true}', NULL, NULL, '5');
INSERT INTO pawl_step VALUES (10, 'm', 7, 'waiting', 1, 1717200005814, NULL, '{"suspended":true}', NULL, NULL, '7');
INSERT INTO pawl_step VALUES (10, 'm', -1, 'cancelled', 1, 1717200005739, 1717200005977, '{"window":{"stage":"open","counts":{"waiting":4,"succeeded":4},"last":7,"cursor":101,"loaded":[],"bytes":40,"revision":16}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 1, 'cancelled', 1, 1717200005814, 1717200005977, '{"suspended":true}', NULL, NULL, '1');
INSERT INTO pawl_step VALUES (11, 'm', -1, 'pending', 0, NULL, NULL, '{"window":{"stage":"copying","counts":{},"last":-1,"cursor":-1,"loaded":[],"bytes":0,"revision":0}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (10, 'm', 3, 'cancelled', 1, 1717200005814, 1717200005977, '{"suspended":true}', NULL, NULL, '3');
INSERT INTO pawl_step VALUES (21, 'only', -1, 'waiting', 1, 1717200007159, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (22, 'm', 1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (22, 'm', 0, 'waiting', 1, 1717200007266, NULL, '{"suspended":true}', NULL, NULL, '0');
INSERT INTO pawl_step VALUES (22, 'm', -1, 'waiting', 1, 1717200007266, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'first', -1, 'succeeded', 1, 1717200007353, 1717200007369, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (13, 'only', -1, 'waiting', 1, 1717200006588, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (14, 'only', -1, 'waiting', 1, 1717200006628, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (15, 'only', -1, 'waiting', 1, 1717200006655, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (16, 'only', -1, 'waiting', 1, 1717200006858, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (23, 'each', 0, 'succeeded', 1, 1717200007369, 1717200007389, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (23, 'each', 1, 'failed', 1, 1717200007369, 1717200007389, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (23, 'each', -1, 'succeeded', 1, 1717200007369, 1717200007389, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (24, 'each', 1, 'failed', 1, 1717200007501, 1717200007523, NULL, '!{"$":"Error","v":[["Error","Error","down","Error: down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (23, 'last', -1, 'succeeded', 1, 1717200007389, 1717200007413, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (24, 'first', -1, 'succeeded', 1, 1717200007482, 1717200007501, NULL, NULL, '"then"', NULL);
INSERT INTO pawl_step VALUES (24, 'each', 0, 'succeeded', 1, 1717200007501, 1717200007523, NULL, NULL, '"then"', '0');
INSERT INTO pawl_step VALUES (24, 'each', -1, 'succeeded', 1, 1717200007501, 1717200007523, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (28, 'only', -1, 'waiting', 1, 1717200009099, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (24, 'last', -1, 'succeeded', 1, 1717200007523, 1717200007529, NULL, NULL, '!["then","then",{"$":"undefined"}]', NULL);
INSERT INTO pawl_step VALUES (25, 'only', -1, 'waiting', 1, 1717200007672, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (26, 'script', -1, 'cancelled', 1, 1717200007852, 1717200008025, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (26, 'undo:script', -1, 'waiting', 1, 1717200008065, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (38, 'only', -1, 'waiting', 1, 1717200010926, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (30, 'only', -1, 'cancelled', 1, 1717200010086, 1717200010160, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (40, 'wait', -1, 'waiting', 1, 1717200011241, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (40, 'added2', -1, 'pending', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (44, 'only', -1, 'waiting', 1, 1717200012008, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (45, 'only', -1, 'waiting', 1, 1717200012114, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (42, 'only', -1, 'waiting', 1, 1717200011849, NULL, '{"stretchEnd":{"kind":"call","place":"made 0 model","calls":1,"unfinished":["0 model"]}}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (46, 'only', -1, 'waiting', 2, 1717200012207, NULL, '{"retryAt":1717286412236,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"attempt 2\",\"Error: attempt 2\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (49, 'only', -1, 'waiting', 1, 1717200012300, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (54, 'only', -1, 'succeeded', 1, 1717200012969, 1717200012982, NULL, NULL, '!{"plain":{"$":"Object","v":[["text","é\u0000😀"],["list",[1,null,true]],["$","not a tag"]]},"odd":[{"$":"undefined"},{"$":"Number","v":"NaN"},{"$":"Number","v":"-0"},{"$":"BigInt","v":"1180591620717411303424"},{"$":"Date","v":0},{"$":"RegExp","v":["a+","gi"]},{"$":"URL","v":"https://example.com/a"}],"nested":{"$":"Map","v":[["set",{"$":"Set","v":[{"$":"Buffer","v":"Ynl0ZXM="},{"$":"Float64Array","v":"AAAAAAAA4D8="}]}]]}}', NULL);
INSERT INTO pawl_step VALUES (55, 'first', -1, 'succeeded', 1, 1717200013024, 1717200013052, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (55, 'second', -1, 'failed', 1, 1717200013052, 1717200013069, NULL, '!{"$":"Error","v":[["Error","Error","declined","Error: declined"],[["cause",{"$":"Error","v":[["TypeError","TypeError","no card","TypeError: no card"],[]]},false],["code","E_CARD",true]]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (56, 'first', -1, 'succeeded', 1, 1717200013115, 1717200013151, NULL, NULL, '1', NULL);
INSERT INTO pawl_step VALUES (56, 'second', -1, 'cancelled', 1, 1717200013151, 1717200013163, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'skipped', -1, 'skipped', 0, NULL, 1717200013236, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'each', 2, 'pending', 0, NULL, NULL, NULL, NULL, NULL, '2');
INSERT INTO pawl_step VALUES (57, 'each', -1, 'running', 1, 1717200013236, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'done', -1, 'succeeded', 1, 1717200013236, 1717200013244, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (57, 'either', -1, 'succeeded', 0, 1717200013244, 1717200013244, NULL, NULL, '"done"', NULL);
INSERT INTO pawl_step VALUES (80, 'seats', 0, 'succeeded', 1, 1717200014618, 1717200014625, NULL, NULL, '"70a87842ca8b0dcd8e0cb9eaaacb237c"', '0');
INSERT INTO pawl_step VALUES (57, 'join', -1, 'pending', 0, NULL, NULL, '{"fanIn":["collecting",2,2,0]}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (57, 'each', 0, 'succeeded', 1, 1717200013244, 1717200013251, NULL, NULL, '0', '0');
INSERT INTO pawl_step VALUES (57, 'each', 1, 'running', 1, 1717200013287, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (68, 'only', -1, 'waiting', 1, 1717200013537, NULL, '{"retryAt":1717200230529,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"declined\",\"Error: declined\"],[[\"cause\",{\"$\":\"Error\",\"v\":[[\"TypeError\",\"TypeError\",\"no card\",\"TypeError: no card\"],[]]},false],[\"code\",\"E_CARD\",true]]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (70, 'only', -1, 'waiting', 1, 1717200013656, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (71, 'only', -1, 'waiting', 1, 1717200013690, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (72, 'only', -1, 'waiting', 1, 1717200013696, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (73, 'only', -1, 'waiting', 1, 1717200013766, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (75, 'fetch', 0, 'succeeded', 1, NULL, 2000, '{"marks":{"at":null,"meta":[]}}', NULL, '1', NULL);
INSERT INTO pawl_step VALUES (79, 'reserve', -1, 'succeeded', 1, 1717200014314, 1717200014345, NULL, NULL, '"f667a2cffca3c21e84e45cc4d6278b17"', NULL);
INSERT INTO pawl_step VALUES (79, 'seats', 0, 'succeeded', 1, 1717200014345, 1717200014362, NULL, NULL, '"7344f0b2026f1be5ce65fbb9aad79409"', '0');
INSERT INTO pawl_step VALUES (79, 'seats', 1, 'succeeded', 1, 1717200014345, 1717200014362, NULL, NULL, '"a49432dde19724e6e72db14c4ab54f00"', '1');
INSERT INTO pawl_step VALUES (79, 'seats', -1, 'succeeded', 1, 1717200014345, 1717200014362, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'charge', -1, 'failed', 1, 1717200014362, 1717200014372, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'undo:charge', -1, 'succeeded', 1, 1717200014372, 1717200014404, NULL, NULL, '"8a7693ebe1ec091a340294614c880d01"', NULL);
INSERT INTO pawl_step VALUES (79, 'undo:seats', 0, 'succeeded', 1, 1717200014404, 1717200014451, NULL, NULL, '"f737e014d1f1098c0e7f9b3a7b8b41f4"', '0');
INSERT INTO pawl_step VALUES (79, 'undo:seats', 1, 'succeeded', 1, 1717200014404, 1717200014452, NULL, NULL, '"6b0aa41d27cfa7d87a87590ffbb5dfd3"', '1');
INSERT INTO pawl_step VALUES (79, 'undo:seats', -1, 'succeeded', 1, 1717200014404, 1717200014452, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (79, 'undo:reserve', -1, 'succeeded', 1, 1717200014452, 1717200014496, NULL, NULL, '"03a3890eab37aa246b5ce70b4e840e9e"', NULL);
INSERT INTO pawl_step VALUES (79, 'tell', -1, 'succeeded', 1, 1717200014496, 1717200014516, NULL, NULL, '"d947f4923068bed6dbe75133633d6c92"', NULL);
INSERT INTO pawl_step VALUES (80, 'reserve', -1, 'succeeded', 1, 1717200014603, 1717200014618, NULL, NULL, '"42752125e5bca9c6feffa82ed110e3ff"', NULL);
INSERT INTO pawl_step VALUES (80, 'seats', 1, 'succeeded', 1, 1717200014618, 1717200014625, NULL, NULL, '"b4a4ca0f7e4ebcb7ff245c1e539bd2bc"', '1');
INSERT INTO pawl_step VALUES (80, 'seats', -1, 'succeeded', 1, 1717200014618, 1717200014625, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'charge', -1, 'failed', 1, 1717200014625, 1717200014640, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:charge', -1, 'succeeded', 1, 1717200014640, 1717200014661, NULL, NULL, '"abd667444bab105b041dd65febd43c35"', NULL);
INSERT INTO pawl_step VALUES (80, 'undo:seats', 1, 'running', 1, 1717200014661, NULL, NULL, NULL, NULL, '1');
INSERT INTO pawl_step VALUES (80, 'undo:seats', -1, 'running', 1, 1717200014661, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (80, 'undo:seats', 0, 'succeeded', 1, 1717200014661, 1717200014688, NULL, NULL, '"c061712faec9d49a94ee3242f2cc4af5"', '0');
INSERT INTO pawl_step VALUES (81, 'reserve', -1, 'succeeded', 1, 1717200014788, 1717200014808, NULL, NULL, '"df6af216d9ad8c68b36c005213134e71"', NULL);
INSERT INTO pawl_step VALUES (81, 'seats', 0, 'succeeded', 1, 1717200014808, 1717200014828, NULL, NULL, '"2f86ca563c76e99adb0f24aebf1828e3"', '0');
INSERT INTO pawl_step VALUES (81, 'seats', 1, 'succeeded', 1, 1717200014808, 1717200014829, NULL, NULL, '"3aa101a5cad09e6d4fe50ff932eefca2"', '1');
INSERT INTO pawl_step VALUES (81, 'seats', -1, 'succeeded', 1, 1717200014808, 1717200014829, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'charge', -1, 'failed', 1, 1717200014829, 1717200014849, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:charge', -1, 'succeeded', 1, 1717200014849, 1717200014885, NULL, NULL, '"c2d5ca2a449d2888ce8aabe46797be73"', NULL);
INSERT INTO pawl_step VALUES (81, 'undo:seats', 0, 'succeeded', 1, 1717200014885, 1717200014916, NULL, NULL, '"b6faf691d16b404fb4a5f9265a3942a2"', '0');
INSERT INTO pawl_step VALUES (81, 'undo:seats', 1, 'succeeded', 1, 1717200014885, 1717200014916, NULL, NULL, '"09c357d503b571f67ec943f522f232e9"', '1');
INSERT INTO pawl_step VALUES (81, 'undo:seats', -1, 'succeeded', 1, 1717200014885, 1717200014916, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (81, 'undo:reserve', -1, 'waiting', 1, 1717200014916, NULL, '{"retryAt":1717263629518,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (83, 'reserve', -1, 'succeeded', 1, 1717200015026, 1717200015059, NULL, NULL, '"4ac35bc4e8f4d3c99796658f50b873c2"', NULL);
INSERT INTO pawl_step VALUES (83, 'seats', -1, 'succeeded', 1, 1717200015059, 1717200015076, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'seats', 1, 'succeeded', 1, 1717200016109, 1717200016134, NULL, NULL, '"81daee916538d704e45113499effdc4a"', '1');
INSERT INTO pawl_step VALUES (83, 'seats', 0, 'succeeded', 1, 1717200015059, 1717200015076, NULL, NULL, '"41d6f7f76b02b5f8e723fe1c79ed16f1"', '0');
INSERT INTO pawl_step VALUES (83, 'seats', 1, 'succeeded', 1, 1717200015059, 1717200015076, NULL, NULL, '"b824656681c9bfcf02c584f36cd0afe8"', '1');
INSERT INTO pawl_step VALUES (83, 'charge', -1, 'failed', 1, 1717200015076, 1717200015096, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (83, 'undo:charge', -1, 'waiting', 1, 1717200015096, NULL, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'reserve', -1, 'succeeded', 1, 1717200015231, 1717200015256, NULL, NULL, '"487240148bad6f1434e65ee2b638bcf6"', NULL);
INSERT INTO pawl_step VALUES (84, 'seats', 0, 'succeeded', 1, 1717200015256, 1717200015271, NULL, NULL, '"d13f52821be88d990ff2c4b51c157200"', '0');
INSERT INTO pawl_step VALUES (84, 'seats', 1, 'succeeded', 1, 1717200015256, 1717200015272, NULL, NULL, '"a1d8cb4594288bba9e14c6907f1956e4"', '1');
INSERT INTO pawl_step VALUES (84, 'seats', -1, 'succeeded', 1, 1717200015256, 1717200015272, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'charge', -1, 'failed', 1, 1717200015272, 1717200015290, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:charge', -1, 'succeeded', 1, 1717200015290, 1717200015310, NULL, NULL, '"6b66a1757e08b2c6cd2bb4c19c0d1bde"', NULL);
INSERT INTO pawl_step VALUES (84, 'undo:seats', 1, 'failed', 1, 1717200015310, 1717200015356, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, '1');
INSERT INTO pawl_step VALUES (84, 'undo:seats', 0, 'succeeded', 1, 1717200015310, 1717200015356, NULL, NULL, '"eea3a1385775f8eb4329c019a7c6b5af"', '0');
INSERT INTO pawl_step VALUES (84, 'undo:seats', -1, 'failed', 1, 1717200015310, 1717200015356, NULL, '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'undo:reserve', -1, 'upstream-failed', 0, NULL, 1717200015356, '{"origin":"undo:seats"}', '!{"$":"Error","v":[["Error","Error","undo:seats is down","Error: undo:seats is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (84, 'tell', -1, 'succeeded', 1, 1717200015356, 1717200015362, NULL, NULL, '"a4bdbc3245cca9c66515122f7d729832"', NULL);
INSERT INTO pawl_step VALUES (85, 'reserve', -1, 'succeeded', 1, 1717200015434, 1717200015461, NULL, NULL, '"bea798e10fede27543efa01d3296121f"', NULL);
INSERT INTO pawl_step VALUES (85, 'seats', 0, 'succeeded', 1, 1717200015461, 1717200015486, NULL, NULL, '"1bcf2491f5601c17f118a1fcfdc543e7"', '0');
INSERT INTO pawl_step VALUES (85, 'seats', 1, 'succeeded', 1, 1717200015461, 1717200015486, NULL, NULL, '"042e76606e90b5d66ecf7d2681bf5d2e"', '1');
INSERT INTO pawl_step VALUES (85, 'seats', -1, 'succeeded', 1, 1717200015461, 1717200015486, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'charge', -1, 'failed', 1, 1717200015486, 1717200015512, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'undo:charge', -1, 'cancelled', 1, 1717200015512, 1717200015556, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'undo:reserve', -1, 'cancelled', 0, NULL, 1717200015556, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'undo:seats', -1, 'cancelled', 0, NULL, 1717200015556, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (85, 'tell', -1, 'cancelled', 0, NULL, 1717200015556, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'reserve', -1, 'succeeded', 1, 1717200015675, 1717200015696, NULL, NULL, '"4df165f16b610bfe4239fab0b0f6dec5"', NULL);
INSERT INTO pawl_step VALUES (86, 'seats', 0, 'succeeded', 1, 1717200015696, 1717200015717, NULL, NULL, '"fa782be29f79ca917dee4bfacd45d0a4"', '0');
INSERT INTO pawl_step VALUES (86, 'seats', 1, 'succeeded', 1, 1717200015696, 1717200015717, NULL, NULL, '"11e2715f708e816e437641b6112190b4"', '1');
INSERT INTO pawl_step VALUES (86, 'seats', -1, 'succeeded', 1, 1717200015696, 1717200015717, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'charge', -1, 'failed', 1, 1717200015717, 1717200015739, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'undo:charge', -1, 'succeeded', 1, 1717200015739, 1717200015757, NULL, NULL, '"792c33dd53b41a9dd586d01369c35e5b"', NULL);
INSERT INTO pawl_step VALUES (86, 'undo:seats', 0, 'succeeded', 1, 1717200015757, 1717200015769, NULL, NULL, '"288ecda1e795cd882c7b46c49b049286"', '0');
INSERT INTO pawl_step VALUES (86, 'undo:seats', 1, 'succeeded', 1, 1717200015757, 1717200015769, NULL, NULL, '"c01344b0d3a374c8ff7ec0c859080780"', '1');
INSERT INTO pawl_step VALUES (86, 'undo:seats', -1, 'succeeded', 1, 1717200015757, 1717200015769, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'undo:reserve', -1, 'cancelled', 1, 1717200015769, 1717200015829, '{"retryAt":1717258908969,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (86, 'tell', -1, 'cancelled', 0, NULL, 1717200015829, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'reserve', -1, 'succeeded', 1, 1717200015675, 1717200015696, NULL, NULL, '"4df165f16b610bfe4239fab0b0f6dec5"', NULL);
INSERT INTO pawl_step VALUES (88, 'seats', 0, 'succeeded', 1, 1717200015696, 1717200015717, NULL, NULL, '"fa782be29f79ca917dee4bfacd45d0a4"', '0');
INSERT INTO pawl_step VALUES (88, 'seats', 1, 'succeeded', 1, 1717200015696, 1717200015717, NULL, NULL, '"11e2715f708e816e437641b6112190b4"', '1');
INSERT INTO pawl_step VALUES (88, 'seats', -1, 'succeeded', 1, 1717200015696, 1717200015717, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'charge', -1, 'failed', 1, 1717200015717, 1717200015739, NULL, '!{"$":"Error","v":[["Error","Error","charge is down","Error: charge is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'undo:seats', 0, 'succeeded', 1, 1717200015757, 1717200015769, NULL, NULL, '"288ecda1e795cd882c7b46c49b049286"', '0');
INSERT INTO pawl_step VALUES (88, 'undo:seats', 1, 'succeeded', 1, 1717200015757, 1717200015769, NULL, NULL, '"c01344b0d3a374c8ff7ec0c859080780"', '1');
INSERT INTO pawl_step VALUES (88, 'undo:seats', -1, 'succeeded', 1, 1717200015757, 1717200015769, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (88, 'undo:charge', -1, 'succeeded', 1, 1717200015739, 1717200015757, NULL, NULL, '"792c33dd53b41a9dd586d01369c35e5b"', NULL);
INSERT INTO pawl_step VALUES (88, 'undo:reserve', -1, 'waiting', 1, 1717200015886, NULL, '{"retryAt":1717281631562,"lastError":"!{\"$\":\"Error\",\"v\":[[\"Error\",\"Error\",\"undo:reserve is down\",\"Error: undo:reserve is down\"],[]]}"}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'reserve', -1, 'succeeded', 1, 1717200015967, 1717200015977, NULL, NULL, '"f1cd5f2e561f85ba54980a8b402ee69e"', NULL);
INSERT INTO pawl_step VALUES (90, 'seats', 0, 'succeeded', 1, 1717200015977, 1717200015996, NULL, NULL, '"096848b64a6b266f1f11264bb58e308d"', '0');
INSERT INTO pawl_step VALUES (90, 'seats', 1, 'succeeded', 1, 1717200015977, 1717200015996, NULL, NULL, '"f2147295d178364bd7125cc1b08bfb4d"', '1');
INSERT INTO pawl_step VALUES (90, 'seats', -1, 'succeeded', 1, 1717200015977, 1717200015996, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'charge', -1, 'succeeded', 1, 1717200015996, 1717200016009, NULL, NULL, '"9b1d78efd6be9c0220e791c3539ce8c9"', NULL);
INSERT INTO pawl_step VALUES (90, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200016009, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'undo:seats', -1, 'skipped', 0, NULL, 1717200016009, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'undo:charge', -1, 'skipped', 0, NULL, 1717200016009, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (90, 'tell', -1, 'failed', 1, 1717200016009, 1717200016043, NULL, '!{"$":"Error","v":[["Error","Error","tell is down","Error: tell is down"],[]]}', NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'reserve', -1, 'succeeded', 1, 1717200016096, 1717200016109, NULL, NULL, '"08c757bdf342091a36399014f9837c7e"', NULL);
INSERT INTO pawl_step VALUES (91, 'seats', 0, 'succeeded', 1, 1717200016109, 1717200016134, NULL, NULL, '"9745e22e0f5627a269d2039f6d7a7769"', '0');
INSERT INTO pawl_step VALUES (91, 'seats', -1, 'succeeded', 1, 1717200016109, 1717200016134, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'charge', -1, 'succeeded', 1, 1717200016134, 1717200016148, NULL, NULL, '"c2f963e42168b0eb396e59a75d5835f7"', NULL);
INSERT INTO pawl_step VALUES (91, 'undo:reserve', -1, 'skipped', 0, NULL, 1717200016148, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'undo:seats', -1, 'skipped', 0, NULL, 1717200016148, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'undo:charge', -1, 'skipped', 0, NULL, 1717200016148, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (91, 'tell', -1, 'running', 1, 1717200016148, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (93, 'reserve', -1, 'succeeded', 1, 1717200016262, 1717200016272, NULL, NULL, '"e21fa88e26831925ccea63d03f466380"', NULL);
INSERT INTO pawl_step VALUES (93, 'seats', 0, 'succeeded', 1, 1717200016272, 1717200016276, NULL, NULL, '"9cba19096e744c849991d7aa556e7225"', '0');
INSERT INTO pawl_step VALUES (93, 'seats', 1, 'succeeded', 1, 1717200016272, 1717200016276, NULL, NULL, '"505c5fc8e097e75e2213c9d00989fa37"', '1');
INSERT INTO pawl_step VALUES (93, 'seats', -1, 'succeeded', 1, 1717200016272, 1717200016276, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (92, 'book', -1, 'cancelled', 1, 1717200016202, 1717200016317, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (93, 'charge', -1, 'cancelled', 1, 1717200016276, 1717200016318, '{"suspended":true}', NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (93, 'undo:charge', -1, 'running', 1, 1717200016376, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (94, 'reserve', -1, 'succeeded', 1, 1717200016473, 1717200016497, NULL, NULL, '"655ec4e45e31d775a46280ff1c9b1af5"', NULL);
INSERT INTO pawl_step VALUES (94, 'seats', 0, 'succeeded', 1, 1717200016497, 1717200016515, NULL, NULL, '"1655bb72dde7d4dcc5fb6a2a87eb322a"', '0');
INSERT INTO pawl_step VALUES (94, 'seats', 1, 'succeeded', 1, 1717200016497, 1717200016515, NULL, NULL, '"a1d8b86d87b11c31d9fc2d43ea3998a3"', '1');
INSERT INTO pawl_step VALUES (94, 'seats', -1, 'succeeded', 1, 1717200016497, 1717200016515, NULL, NULL, NULL, NULL);
INSERT INTO pawl_step VALUES (94, 'charge', -1, 'cancelled', 1, 1717200016515, 1717200016546, NULL, NULL, NULL, NULL);
INSERT INTO pawl_straggler VALUES (94, 'charge', 94, 1, 73621349441085);
INSERT INTO pawl_sweep VALUES (7, 8, 'm', -1, 1717200005184, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_sweep VALUES (9, 10, 'm', 3, 1717200005977, '!{"$":"Error","v":[["PawlError","PawlError","The run was cancelled.","PawlError: The run was cancelled."],[["code","RUN_CANCELLED",true]]]}', 0);
INSERT INTO pawl_tag VALUES (35, 'c5502142668730c4e1624677d62fe0a3', 12, 1717200010311);
INSERT INTO pawl_tag VALUES (45, '28ea5df65f8ca58b48e9c562b5bca515', 41, 1717200012083);
INSERT INTO pawl_tag VALUES (45, '846d62b9c4429bccddf4992398a1bfd0', 41, 1717200012083);
INSERT INTO pawl_tag VALUES (46, '28ea5df65f8ca58b48e9c562b5bca515', 41, 1717200012173);
INSERT INTO pawl_tag VALUES (46, '846d62b9c4429bccddf4992398a1bfd0', 41, 1717200012173);
INSERT INTO pawl_tag VALUES (49, '89ba767dfffb5b17a1694d1769173ad0', 41, 1717200012258);
INSERT INTO pawl_tag VALUES (50, '87db6ec1b26a9e4d0943b9edaf959b6b', 41, 1717200012369);
INSERT INTO pawl_ticket VALUES (17, 12, '[["api",40],["door",1]]', 'held', 16, NULL, -1, NULL, NULL, 18, '[["api",40],["door",1]]');
INSERT INTO pawl_ticket VALUES (20, 12, '5^[["door",1]]', 'waiting', 19, 'only', -1, 0, NULL, NULL, '[["door",1]]');
INSERT INTO pawl_ticket VALUES (58, 53, '[["tenant:a",1]]', 'held', 57, NULL, -1, NULL, NULL, 59, '[["tenant:a",1]]');
INSERT INTO pawl_ticket VALUES (62, 53, '![["gpu",1]]', 'held', 57, 'each', 1, NULL, 107425206046421, 63, '[["gpu",1]]');
INSERT INTO pawl_ticket VALUES (65, 53, '[["tenant:a",1]]', 'waiting', 64, NULL, -1, NULL, NULL, NULL, '[["tenant:a",1]]');
INSERT INTO pawl_ticket VALUES (67, 53, '[["gpu",1]]', 'waiting', 66, 'only', -1, NULL, NULL, NULL, '[["gpu",1]]');
INSERT INTO pawl_total VALUES (12, 'door', 1, 0);
INSERT INTO pawl_total VALUES (12, 'api', 40, 40);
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
