-- The statements of src/store/operations/runs/put-down.ts. Written by "npm run sql".

-- ## putDown
-- One row: $1=wakeAt, $2=key, $3=epoch
UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = $1::bigint
  WHERE key = $2::bigint AND epoch = $3::bigint AND coalesce(owner, 0) <> 0 RETURNING key;
-- A set:
UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = given.p0
   FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT ctid AS address
     FROM pawl_run WHERE key = given.p1 AND epoch = given.p2 AND coalesce(owner, 0) <> 0 OFFSET 0) AS found
     WHERE pawl_run.ctid = found.address RETURNING key;
