-- The statements of src/store/operations/fleet/processes.ts. Written by "npm run sql".

-- ## beat
-- One row: $1=batch, $2=now, $3=id, $4=acknowledged
UPDATE pawl_process SET batch = $1::bigint, seen_at = $2::bigint
  WHERE id = $3::bigint AND batch >= $4::bigint AND batch < $1::bigint AND died_at IS NULL RETURNING (SELECT seq
    FROM pawl_command WHERE app = 42 ORDER BY seq LIMIT 1) AS command, (SELECT expires_at FROM pawl_kept WHERE app = 42
    ORDER BY expires_at LIMIT 1) AS "keptUntil";
-- A set:
UPDATE pawl_process SET batch = given.p0, seen_at = given.p1
   FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[]) AS given (p0, p1, p2, p3),
     LATERAL (SELECT ctid AS address FROM pawl_process
     WHERE id = given.p2 AND batch >= given.p3 AND batch < given.p0 AND died_at IS NULL OFFSET 0) AS found
     WHERE pawl_process.ctid = found.address RETURNING (SELECT seq FROM pawl_command WHERE app = 42
     ORDER BY seq LIMIT 1) AS command, (SELECT expires_at FROM pawl_kept WHERE app = 42
     ORDER BY expires_at LIMIT 1) AS "keptUntil";

-- ## beatIfNothingIsFound
-- One row: $1=batch, $2=now, $3=id, $4=acknowledged
UPDATE pawl_process SET batch = $1::bigint, seen_at = $2::bigint
  WHERE id = $3::bigint AND batch >= $4::bigint AND batch < $1::bigint AND died_at IS NULL AND coalesce((SELECT seq
    FROM pawl_command WHERE app = 42 ORDER BY seq LIMIT 1), (SELECT expires_at FROM pawl_kept WHERE app = 42
    ORDER BY expires_at LIMIT 1)) IS NULL;
-- A set:
UPDATE pawl_process SET batch = given.p0, seen_at = given.p1
   FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[]) AS given (p0, p1, p2, p3),
     LATERAL (SELECT ctid AS address FROM pawl_process
     WHERE id = given.p2 AND batch >= given.p3 AND batch < given.p0 AND died_at IS NULL AND coalesce((SELECT seq
     FROM pawl_command WHERE app = 42 ORDER BY seq LIMIT 1), (SELECT expires_at FROM pawl_kept WHERE app = 42
     ORDER BY expires_at LIMIT 1)) IS NULL OFFSET 0) AS found WHERE pawl_process.ctid = found.address;

-- ## selectOldProcess
SELECT id FROM pawl_process WHERE app = 42 AND died_at IS NULL AND schema_version = 1 LIMIT 1;

-- ## lastBatch
-- One row: $1=id
SELECT batch, died_at AS "diedAt", (SELECT seq FROM pawl_command WHERE app = 42
  ORDER BY seq LIMIT 1) AS command, (SELECT expires_at FROM pawl_kept WHERE app = 42
  ORDER BY expires_at LIMIT 1) AS "keptUntil" FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_process ON id = $1::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT batch, died_at AS "diedAt", (SELECT seq FROM pawl_command WHERE app = 42
  ORDER BY seq LIMIT 1) AS command, (SELECT expires_at FROM pawl_kept WHERE app = 42
  ORDER BY expires_at LIMIT 1) AS "keptUntil"
  FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_process ON id = given.p0) AS one OFFSET 0) AS found;

-- ## join
-- One row: $1=id, $2=batch, $3=worker, $4=leaseMs, $5=host, $6=pid, $7=sign, $8=startedAt, $9=seenAt
INSERT INTO pawl_process (app, id, batch, worker, lease_ms, host, pid, sign, started_at, seen_at, schema_version)
  VALUES (42, $1::bigint, $2::bigint, $3::bigint, $4::bigint, $5::text, $6::bigint, $7::text, $8::bigint, $9::bigint, 2)
  ON CONFLICT (id) DO UPDATE SET batch = excluded.batch, seen_at = excluded.seen_at, died_at = NULL
  WHERE pawl_process.batch < excluded.batch;
-- A set:
INSERT INTO pawl_process (app, id, batch, worker, lease_ms, host, pid, sign, started_at, seen_at, schema_version)
  SELECT 42, given.p0, given.p1, given.p2, given.p3, given.p4, given.p5, given.p6, given.p7, given.p8, 2
  FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[], $6::bigint[], $7::text[],
  $8::bigint[], $9::bigint[]) AS given (p0, p1, p2, p3, p4, p5, p6, p7, p8)
  ON CONFLICT (id) DO UPDATE SET batch = excluded.batch, seen_at = excluded.seen_at, died_at = NULL
  WHERE pawl_process.batch < excluded.batch;

-- ## markDead
-- One row: $1=now, $2=process, $3=batch
UPDATE pawl_process SET died_at = $1::bigint
  WHERE id = $2::bigint AND app = 42 AND batch = $3::bigint AND died_at IS NULL;
-- A set:
UPDATE pawl_process SET died_at = given.p0
  FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT ctid AS address
  FROM pawl_process WHERE id = given.p1 AND app = 42 AND batch = given.p2 AND died_at IS NULL OFFSET 0) AS found
  WHERE pawl_process.ctid = found.address;

-- ## freeRuns
-- One row: $1=now, $2=process
UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = 0, ready_at = $1::bigint WHERE owner = $2::bigint;
-- A set:
UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = 0, ready_at = given.p0
  FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT ctid AS address FROM pawl_run
  WHERE owner = given.p1 OFFSET 0) AS found WHERE pawl_run.ctid = found.address;

-- ## markSilenced
-- One row: $1=process
UPDATE pawl_run SET silent_epoch = epoch WHERE owner = $1::bigint;
-- A set:
UPDATE pawl_run SET silent_epoch = epoch FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address
  FROM pawl_run WHERE owner = given.p0 OFFSET 0) AS found WHERE pawl_run.ctid = found.address;

-- ## deleteNotices
-- One row: $1=process
DELETE FROM pawl_notice WHERE process = $1::bigint;
-- A set:
DELETE FROM pawl_notice USING unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address FROM pawl_notice
  WHERE process = given.p0 OFFSET 0) AS found WHERE pawl_notice.ctid = found.address;

-- ## deleteServes
-- One row: $1=process
DELETE FROM pawl_serves WHERE app = 42 AND process = $1::bigint;
-- A set:
DELETE FROM pawl_serves USING unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address FROM pawl_serves
  WHERE app = 42 AND process = given.p0 OFFSET 0) AS found WHERE pawl_serves.ctid = found.address;

-- ## deleteProcess
-- One row: $1=process
DELETE FROM pawl_process WHERE id = $1::bigint;
-- A set:
DELETE FROM pawl_process USING unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address FROM pawl_process
  WHERE id = given.p0 OFFSET 0) AS found WHERE pawl_process.ctid = found.address;

-- ## deleteOldTombstones
DELETE FROM pawl_process WHERE app = 42 AND died_at < (
    SELECT died_at FROM pawl_process WHERE app = 42 AND died_at IS NOT NULL
    ORDER BY died_at DESC LIMIT 1 OFFSET 1000);

-- ## retire
-- One row: $1=process
UPDATE pawl_process SET worker = 0 WHERE id = $1::bigint;
-- A set:
UPDATE pawl_process SET worker = 0 FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address
  FROM pawl_process WHERE id = given.p0 OFFSET 0) AS found WHERE pawl_process.ctid = found.address;
