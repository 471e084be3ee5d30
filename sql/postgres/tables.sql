-- The statements of src/store/tables.ts. Written by "npm run sql".

-- ## runsById
-- One row: $1=id
SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt", deadline,
  created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, output, input, fairness, ancestor, ending, singleton, behind
  FROM pawl_run WHERE app = 42 AND id = $1::text;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt",
  deadline, created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, output, input, fairness, ancestor, ending, singleton, behind
  FROM pawl_run WHERE app = 42 AND id = given.p0) AS one OFFSET 0) AS found;

-- ## runHeadsById
-- One row: $1=id
SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt", deadline,
  created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, ending, singleton, behind FROM pawl_run
  WHERE app = 42 AND id = $1::text;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt",
  deadline, created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, ending, singleton, behind FROM pawl_run
  WHERE app = 42 AND id = given.p0) AS one OFFSET 0) AS found;

-- ## runHeadsByKey
-- One row: $1=key
SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt", deadline,
  created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, ending, singleton, behind FROM pawl_run WHERE key = $1::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt",
  deadline, created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, ending, singleton, behind FROM pawl_run
  WHERE key = given.p0) AS one OFFSET 0) AS found;

-- ## stepsOfRuns
-- One row: $1=key
SELECT run, step, item, status, attempts, started_at AS "startedAt", ended_at AS "endedAt", detail, error, output,
  input FROM pawl_step WHERE run = $1::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT run, step, item, status, attempts, started_at AS "startedAt", ended_at AS "endedAt", detail, error,
  output, input FROM pawl_step WHERE run = given.p0) AS one OFFSET 0) AS found;

-- ## ticketsOfRuns
-- One row: $1=key
SELECT seq, lane, state, run, step, item, call, process, token, claims FROM pawl_ticket
  WHERE run = $1::bigint AND app = 42;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT seq, lane, state, run, step, item, call, process, token, claims FROM pawl_ticket
  WHERE run = given.p0 AND app = 42) AS one OFFSET 0) AS found;

-- ## writeSteps
-- One row: $1=run, $2=step, $3=item, $4=status, $5=attempts, $6=startedAt, $7=endedAt, $8=detail, $9=error,
--   $10=output, $11=input
WITH written AS (INSERT INTO pawl_step (run, step, item, status, attempts, started_at, ended_at, detail, error,
  output, input)
  VALUES ($1::bigint, $2::text, $3::bigint, $4::text, $5::bigint, $6::bigint, $7::bigint, $8::text, $9::text, $10::text,
  $11::text)
  ON CONFLICT (run, step, item) DO UPDATE SET
    status = excluded.status, attempts = excluded.attempts, started_at = excluded.started_at,
    ended_at = excluded.ended_at, detail = excluded.detail, error = excluded.error, output = excluded.output,
    input = coalesce(excluded.input, pawl_step.input)
  WHERE pawl_step.attempts <= excluded.attempts RETURNING 1) SELECT 1 / (count(*) = 1)::int FROM written;
-- A set:
WITH written AS (INSERT INTO pawl_step (run, step, item, status, attempts, started_at, ended_at, detail, error,
  output, input)
  SELECT given.p0, given.p1, given.p2, given.p3, given.p4, given.p5, given.p6, given.p7, given.p8, given.p9, given.p10
  FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::text[], $5::bigint[], $6::bigint[], $7::bigint[], $8::text[],
  $9::text[], $10::text[], $11::text[]) AS given (p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10)
  ON CONFLICT (run, step, item) DO UPDATE SET
    status = excluded.status, attempts = excluded.attempts, started_at = excluded.started_at,
    ended_at = excluded.ended_at, detail = excluded.detail, error = excluded.error, output = excluded.output,
    input = coalesce(excluded.input, pawl_step.input)
  WHERE pawl_step.attempts <= excluded.attempts RETURNING 1) SELECT 1 / (count(*) = cardinality($1::bigint[]))::int
    FROM written;

-- ## writeCalls
-- One row: $1=run, $2=step, $3=item, $4=seq, $5=name, $6=turn, $7=kind, $8=status, $9=failures, $10=wakeAt,
--   $11=position, $12=passed, $13=child, $14=value, $15=lastStatus, $16=terms, $17=streamSource
INSERT INTO pawl_call (run, step, item, seq, name, turn, kind, status, failures, wake_at, position, passed, child,
  value, last_status, terms, stream_source)
  VALUES ($1::bigint, $2::text, $3::bigint, $4::bigint, $5::text, $6::bigint, $7::text, $8::text, $9::bigint,
  $10::bigint, $11::bigint, $12::bigint, $13::text, $14::text, $15::text, $16::text, $17::text)
  ON CONFLICT (run, step, item, seq) DO UPDATE SET
    kind = excluded.kind, status = excluded.status, failures = excluded.failures, wake_at = excluded.wake_at,
    position = excluded.position, passed = excluded.passed, child = excluded.child, value = excluded.value,
    last_status = excluded.last_status, terms = excluded.terms, stream_source = excluded.stream_source;
-- A set:
INSERT INTO pawl_call (run, step, item, seq, name, turn, kind, status, failures, wake_at, position, passed, child,
  value, last_status, terms, stream_source)
  SELECT given.p0, given.p1, given.p2, given.p3, given.p4, given.p5, given.p6, given.p7, given.p8, given.p9, given.p10,
  given.p11, given.p12, given.p13, given.p14, given.p15, given.p16
  FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::bigint[], $5::text[], $6::bigint[], $7::text[], $8::text[],
  $9::bigint[], $10::bigint[], $11::bigint[], $12::bigint[], $13::text[], $14::text[], $15::text[], $16::text[],
  $17::text[]) AS given (p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16)
  ON CONFLICT (run, step, item, seq) DO UPDATE SET
    kind = excluded.kind, status = excluded.status, failures = excluded.failures, wake_at = excluded.wake_at,
    position = excluded.position, passed = excluded.passed, child = excluded.child, value = excluded.value,
    last_status = excluded.last_status, terms = excluded.terms, stream_source = excluded.stream_source;

-- ## addSweeps
-- One row: $1=run, $2=step, $3=endedAt, $4=error, $5=force
INSERT INTO pawl_sweep (app, run, step, swept_to, ended_at, error, force)
  VALUES (42, $1::bigint, $2::text, -1, $3::bigint, $4::text, $5::bigint)
  ON CONFLICT (app, run, step) DO UPDATE SET force = 1, error = excluded.error WHERE excluded.force = 1;
-- A set:
INSERT INTO pawl_sweep (app, run, step, swept_to, ended_at, error, force)
   SELECT 42, given.p0, given.p1, -1, given.p2, given.p3, given.p4
     FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::text[], $5::bigint[]) AS given (p0, p1, p2, p3, p4)
     ON CONFLICT (app, run, step) DO UPDATE SET force = 1, error = excluded.error WHERE excluded.force = 1;

-- ## nodesOfShape
-- One row: $1=shape
SELECT nodes FROM pawl_definition WHERE app = 42 AND shape = $1::text;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT * FROM (SELECT nodes FROM pawl_definition
  WHERE app = 42 AND shape = given.p0) AS one OFFSET 0) AS found;

-- ## nextRateExpiry
SELECT expires_at AS at FROM pawl_stamp
  WHERE app = 42 AND EXISTS (SELECT 1 FROM pawl_block WHERE app = 42) ORDER BY expires_at LIMIT 1;

-- ## surveyQueues
WITH RECURSIVE q (name) AS (
    SELECT (SELECT queue FROM pawl_run WHERE app = 42 AND owner IS NULL AND queue IS NOT NULL ORDER BY queue LIMIT 1)
    UNION ALL
    SELECT (SELECT queue FROM pawl_run WHERE app = 42 AND owner IS NULL AND queue IS NOT NULL AND queue > q.name
      ORDER BY queue LIMIT 1)
    FROM q WHERE q.name IS NOT NULL)
  SELECT q.name AS queue,
    (SELECT priority FROM pawl_run
      WHERE app = 42 AND owner IS NULL AND queue IS NOT NULL AND queue = q.name AND wake_at = 0
      ORDER BY priority DESC LIMIT 1)
      AS priority,
    (SELECT wake_at FROM pawl_run
      WHERE app = 42 AND owner IS NULL AND queue IS NOT NULL AND queue = q.name AND wake_at > 0
      ORDER BY wake_at LIMIT 1)
      AS "wakeAt",
    CASE WHEN EXISTS (
    SELECT 1 FROM pawl_serves s JOIN pawl_process p ON p.id = s.process
    WHERE s.app = 42 AND s.queue = q.name AND p.died_at IS NULL AND p.worker = 1) THEN 1 ELSE 0 END AS served
  FROM q WHERE q.name IS NOT NULL;
