-- The statements of src/store/operations/limits/tickets.ts. Written by "npm run sql".

-- ## selectStubs
-- One row: $1=seq
SELECT seq, lane, state, claims FROM pawl_ticket WHERE seq = $1::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT seq, lane, state, claims
  FROM pawl_ticket WHERE seq = given.p0) AS one OFFSET 0) AS found;

-- ## deleteTickets
-- One row: $1=seq
WITH written AS (DELETE FROM pawl_ticket WHERE seq = $1::bigint RETURNING 1) SELECT 1 / (count(*) = 1)::int
  FROM written;
-- A set:
WITH written AS (DELETE FROM pawl_ticket USING unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address
  FROM pawl_ticket WHERE seq = given.p0 OFFSET 0) AS found WHERE pawl_ticket.ctid = found.address RETURNING 1)
  SELECT 1 / (count(*) = cardinality($1::bigint[]))::int FROM written;

-- ## deleteHolders
-- One row: $1=name, $2=ticket
DELETE FROM pawl_holder WHERE app = 42 AND name = $1::text AND ticket = $2::bigint;
-- A set:
DELETE FROM pawl_holder USING unnest($1::text[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT ctid AS address
  FROM pawl_holder WHERE app = 42 AND name = given.p0 AND ticket = given.p1 OFFSET 0) AS found
  WHERE pawl_holder.ctid = found.address;

-- ## markHeld
-- One row: $1=process, $2=seq
UPDATE pawl_ticket SET state = 'held', process = $1::bigint WHERE seq = $2::bigint AND token IS NOT NULL;
-- A set:
UPDATE pawl_ticket SET state = 'held', process = given.p0 FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1),
  LATERAL (SELECT ctid AS address FROM pawl_ticket WHERE seq = given.p1 AND token IS NOT NULL OFFSET 0) AS found
  WHERE pawl_ticket.ctid = found.address;

-- ## tieTickets
-- One row: $1=process, $2=seq
UPDATE pawl_ticket SET process = $1::bigint WHERE seq = $2::bigint;
-- A set:
UPDATE pawl_ticket SET process = given.p0 FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1),
  LATERAL (SELECT ctid AS address FROM pawl_ticket WHERE seq = given.p1 OFFSET 0) AS found
  WHERE pawl_ticket.ctid = found.address;

-- ## selectTied
-- One row: $1=seq, $2=process
SELECT seq, lane, state, claims, CASE WHEN step IS NULL AND run <> 0 THEN (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = t.run LIMIT 1) END AS heir FROM pawl_ticket t WHERE seq = $1::bigint AND process = $2::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT *
  FROM (SELECT seq, lane, state, claims, CASE WHEN step IS NULL AND run <> 0 THEN (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = t.run LIMIT 1) END AS heir FROM pawl_ticket t
    WHERE seq = given.p0 AND process = given.p1) AS one OFFSET 0) AS found;

-- ## selectOfProcess
-- One row: $1=process
SELECT seq, lane, state, claims, NULL AS heir FROM pawl_ticket WHERE run = 0 AND process = $1::bigint
  UNION SELECT seq, lane, state, claims, CASE WHEN step IS NULL AND run <> 0 THEN (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = t.run LIMIT 1) END AS heir FROM pawl_ticket t WHERE seq IN (SELECT ticket FROM pawl_holder
    WHERE app = 42) AND process = $1::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT seq, lane, state, claims, NULL AS heir FROM pawl_ticket WHERE run = 0 AND process = given.p0
  UNION SELECT seq, lane, state, claims, CASE WHEN step IS NULL AND run <> 0 THEN (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = t.run LIMIT 1) END AS heir FROM pawl_ticket t WHERE seq IN (SELECT ticket FROM pawl_holder
    WHERE app = 42) AND process = given.p0) AS one OFFSET 0) AS found;

-- ## selectIdleOffers
SELECT seq, lane, state, claims FROM pawl_ticket t WHERE seq IN (SELECT ticket FROM pawl_holder
  WHERE app = 42) AND state = 'offered'
    AND EXISTS (SELECT 1 FROM pawl_run WHERE key = t.run AND owner IS NULL);

-- ## selectDormant
-- One row: $1=key
SELECT seq, lane, state, claims FROM pawl_ticket WHERE run = $1::bigint AND state = 'dormant';
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT seq, lane, state, claims
  FROM pawl_ticket WHERE run = given.p0 AND state = 'dormant') AS one OFFSET 0) AS found;

-- ## markWaiting
-- One row: $1=seq
UPDATE pawl_ticket SET state = 'waiting', token = NULL WHERE seq = $1::bigint;
-- A set:
UPDATE pawl_ticket SET state = 'waiting', token = NULL FROM unnest($1::bigint[]) AS given (p0),
  LATERAL (SELECT ctid AS address FROM pawl_ticket WHERE seq = given.p0 OFFSET 0) AS found
  WHERE pawl_ticket.ctid = found.address;
