-- The statements of src/store/operations/runs/stragglers.ts. Written by "npm run sql".

-- ## insertRows
-- One row: $1=run, $2=step, $3=origin, $4=epoch, $5=process
INSERT INTO pawl_straggler (run, step, origin, epoch, process)
  VALUES ($1::bigint, $2::text, $3::bigint, $4::bigint, $5::bigint)
  ON CONFLICT DO NOTHING;
-- A set:
INSERT INTO pawl_straggler (run, step, origin, epoch, process) SELECT given.p0, given.p1, given.p2, given.p3, given.p4
  FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::bigint[], $5::bigint[]) AS given (p0, p1, p2, p3, p4)
  ON CONFLICT DO NOTHING;

-- ## deleteOfOwnership
-- One row: $1=process, $2=origin, $3=epoch
DELETE FROM pawl_straggler WHERE process = $1::bigint AND origin = $2::bigint AND epoch = $3::bigint RETURNING run;
-- A set:
DELETE FROM pawl_straggler USING unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2),
  LATERAL (SELECT ctid AS address FROM pawl_straggler
  WHERE process = given.p0 AND origin = given.p1 AND epoch = given.p2 OFFSET 0) AS found
  WHERE pawl_straggler.ctid = found.address RETURNING run;

-- ## deleteOfProcess
-- One row: $1=process
DELETE FROM pawl_straggler WHERE process = $1::bigint RETURNING run;
-- A set:
DELETE FROM pawl_straggler USING unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address
  FROM pawl_straggler WHERE process = given.p0 OFFSET 0) AS found WHERE pawl_straggler.ctid = found.address
  RETURNING run;

-- ## deleteUnreportable
DELETE FROM pawl_straggler WHERE (SELECT app FROM pawl_run WHERE key = pawl_straggler.run) = 42
  AND NOT EXISTS (SELECT 1 FROM pawl_process p
    WHERE p.id = pawl_straggler.process AND p.died_at IS NULL AND p.schema_version > 1) RETURNING run;

-- ## selectHeirs
-- One row: $1=run
SELECT $1::bigint AS run, (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = $1::bigint LIMIT 1) AS heir;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT given.p0 AS run, (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = given.p0 LIMIT 1) AS heir) AS one OFFSET 0) AS found;

-- ## stragglingSteps
-- One row: $1=run
SELECT DISTINCT run, step FROM pawl_straggler WHERE run = $1::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT DISTINCT run, step
  FROM pawl_straggler WHERE run = given.p0) AS one OFFSET 0) AS found;

-- ## moveStragglers
-- One row: $1=to, $2=from
UPDATE pawl_straggler SET run = $1::bigint WHERE run = $2::bigint;
-- A set:
UPDATE pawl_straggler SET run = given.p0 FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1),
  LATERAL (SELECT ctid AS address FROM pawl_straggler WHERE run = given.p1 OFFSET 0) AS found
  WHERE pawl_straggler.ctid = found.address;
