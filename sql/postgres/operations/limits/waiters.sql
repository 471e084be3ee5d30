-- The statements of src/store/operations/limits/waiters.ts. Written by "npm run sql".

-- ## reservationsOfNames
-- One row: $1=name, $2=passes, $3=limit
SELECT name, passes, priority, rank, lane, slots, moves FROM pawl_block
  WHERE app = 42 AND name = $1::text AND passes = $2::bigint ORDER BY priority DESC, rank LIMIT $3::bigint;
-- A set:
SELECT found.* FROM unnest($1::text[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT *
  FROM (SELECT name, passes, priority, rank, lane, slots, moves FROM pawl_block
  WHERE app = 42 AND name = given.p0 AND passes = given.p1
  ORDER BY priority DESC, rank LIMIT given.p2) AS one OFFSET 0) AS found;

-- ## reservationsOfLanes
-- One row: $1=lane
SELECT name, passes, priority, rank, lane, slots, moves FROM pawl_block WHERE app = 42 AND lane = $1::text;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT name, passes, priority, rank, lane, slots, moves FROM pawl_block
  WHERE app = 42 AND lane = given.p0) AS one OFFSET 0) AS found;

-- ## claimsOfLanes
-- One row: $1=lane
SELECT t.lane, t.claims FROM pawl_ticket t
  WHERE t.app = 42 AND t.lane BETWEEN $1::text AND $1::text AND t.token IS NULL AND t.state = 'waiting'
  ORDER BY t.lane, t.seq LIMIT 1;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT * FROM (SELECT t.lane, t.claims
  FROM pawl_ticket t
  WHERE t.app = 42 AND t.lane BETWEEN given.p0 AND given.p0 AND t.token IS NULL AND t.state = 'waiting'
  ORDER BY t.lane, t.seq LIMIT 1) AS one OFFSET 0) AS found;

-- ## waitersOfLanes
-- One row: $1=lane, $2=limit
SELECT t.seq, t.lane, t.run, r.id AS "runId", coalesce(t.process, r.owner) AS owner,
    CASE WHEN t.process IS NOT NULL OR r.owner IS NOT NULL OR EXISTS (
    SELECT 1 FROM pawl_serves s JOIN pawl_process p ON p.id = s.process
    WHERE s.app = 42 AND s.queue = r.queue AND p.died_at IS NULL AND p.worker = 1) THEN 0 ELSE 1 END AS absent
  FROM pawl_ticket t LEFT JOIN pawl_run r ON r.key = t.run
  WHERE t.app = 42 AND t.lane BETWEEN $1::text AND $1::text AND t.token IS NULL AND t.state = 'waiting'
  ORDER BY t.lane, t.seq LIMIT $2::bigint;
-- A set:
SELECT found.* FROM unnest($1::text[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT *
  FROM (SELECT t.seq, t.lane, t.run, r.id AS "runId", coalesce(t.process, r.owner) AS owner,
    CASE WHEN t.process IS NOT NULL OR r.owner IS NOT NULL OR EXISTS (
    SELECT 1 FROM pawl_serves s JOIN pawl_process p ON p.id = s.process
    WHERE s.app = 42 AND s.queue = r.queue AND p.died_at IS NULL AND p.worker = 1) THEN 0 ELSE 1 END AS absent
  FROM pawl_ticket t LEFT JOIN pawl_run r ON r.key = t.run
  WHERE t.app = 42 AND t.lane BETWEEN given.p0 AND given.p0 AND t.token IS NULL AND t.state = 'waiting'
  ORDER BY t.lane, t.seq LIMIT given.p1) AS one OFFSET 0) AS found;
