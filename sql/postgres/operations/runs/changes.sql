-- The statements of src/store/operations/runs/changes.ts. Written by "npm run sql".

-- ## selectLost
-- One row: $1=key, $2=epoch, $3=process
SELECT $1::bigint AS key, $2::bigint AS epoch WHERE NOT EXISTS (SELECT 1 FROM pawl_run
  WHERE key = $1::bigint AND epoch = $2::bigint AND coalesce(owner, 0) = $3::bigint);
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT *
  FROM (SELECT given.p0 AS key, given.p1 AS epoch WHERE NOT EXISTS (SELECT 1 FROM pawl_run
  WHERE key = given.p0 AND epoch = given.p1 AND coalesce(owner, 0) = given.p2)) AS one OFFSET 0) AS found;

-- ## updateStatuses
-- One row: $1=status, $2=key
UPDATE pawl_run SET status = $1::text WHERE key = $2::bigint;
-- A set:
UPDATE pawl_run SET status = given.p0 FROM unnest($1::text[], $2::bigint[]) AS given (p0, p1),
  LATERAL (SELECT ctid AS address FROM pawl_run WHERE key = given.p1 OFFSET 0) AS found
  WHERE pawl_run.ctid = found.address;

-- ## updateRuns
-- One row: $1=status, $2=queue, $3=shape, $4=owner, $5=wakeAt, $6=deadline, $7=startedAt, $8=endedAt,
--   $9=failedStep, $10=error, $11=output, $12=key
UPDATE pawl_run SET status = $1::text, queue = $2::text, shape = $3::text, owner = $4::bigint, wake_at = $5::bigint,
  deadline = $6::bigint, started_at = $7::bigint, ended_at = $8::bigint, failed_step = $9::text, error = $10::text,
  output = $11::text WHERE key = $12::bigint;
-- A set:
UPDATE pawl_run SET status = given.p0, queue = given.p1, shape = given.p2, owner = given.p3, wake_at = given.p4,
  deadline = given.p5, started_at = given.p6, ended_at = given.p7, failed_step = given.p8, error = given.p9,
  output = given.p10
  FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[], $5::bigint[], $6::bigint[], $7::bigint[], $8::bigint[],
  $9::text[], $10::text[], $11::text[], $12::bigint[]) AS given (p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11),
  LATERAL (SELECT ctid AS address FROM pawl_run WHERE key = given.p11 OFFSET 0) AS found
  WHERE pawl_run.ctid = found.address;

-- ## storeParsedInput
-- One row: $1=input, $2=birth, $3=key
UPDATE pawl_run SET input = $1::text, birth = $2::text WHERE key = $3::bigint;
-- A set:
UPDATE pawl_run SET input = given.p0, birth = given.p1
  FROM unnest($1::text[], $2::text[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT ctid AS address FROM pawl_run
  WHERE key = given.p2 OFFSET 0) AS found WHERE pawl_run.ctid = found.address;

-- ## wakeIfWanted
-- One row: $1=now, $2=key, $3=seen
UPDATE pawl_run SET wake_at = 0, ready_at = $1::bigint
  WHERE key = $2::bigint AND (wake_at + 0 = 0 OR inbox > $3::bigint OR EXISTS (SELECT 1 FROM pawl_ticket
    WHERE run = $2::bigint AND state = 'offered'));
-- A set:
UPDATE pawl_run SET wake_at = 0, ready_at = given.p0
   FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT ctid AS address
     FROM pawl_run WHERE key = given.p1 AND (wake_at + 0 = 0 OR inbox > given.p2 OR EXISTS (SELECT 1 FROM pawl_ticket
     WHERE run = given.p1 AND state = 'offered')) OFFSET 0) AS found WHERE pawl_run.ctid = found.address;

-- ## markPaged
-- One row: $1=adopting, $2=key
UPDATE pawl_run SET paged = 1, adopting = $1::bigint WHERE key = $2::bigint;
-- A set:
UPDATE pawl_run SET paged = 1, adopting = given.p0 FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1),
  LATERAL (SELECT ctid AS address FROM pawl_run WHERE key = given.p1 OFFSET 0) AS found
  WHERE pawl_run.ctid = found.address;
