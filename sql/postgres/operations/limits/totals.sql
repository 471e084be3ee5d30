-- The statements of src/store/operations/limits/totals.ts. Written by "npm run sql".

-- ## selectTotals
-- One row: $1=name
SELECT $1::text AS name, t.rated, CASE WHEN t.name IS NULL THEN 0 ELSE 1 END AS "isKept",
    coalesce(t.held, (SELECT CAST(sum(slots) AS bigint) FROM pawl_holder
      WHERE app = 42 AND name = $1::text), 0) AS held,
    (SELECT 1 FROM pawl_block WHERE app = 42 AND name = $1::text LIMIT 1) AS "isReserved"
  FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_total t ON t.app = 42 AND t.name = $1::text;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT given.p0 AS name, t.rated, CASE WHEN t.name IS NULL THEN 0 ELSE 1 END AS "isKept",
    coalesce(t.held, (SELECT CAST(sum(slots) AS bigint) FROM pawl_holder
      WHERE app = 42 AND name = given.p0), 0) AS held,
    (SELECT 1 FROM pawl_block WHERE app = 42 AND name = given.p0 LIMIT 1) AS "isReserved"
  FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_total t ON t.app = 42 AND t.name = given.p0) AS one OFFSET 0) AS found;

-- ## countRated
-- One row: $1=name
SELECT $1::text AS name, CAST(
    coalesce((SELECT sum(slots) FROM pawl_stamp WHERE app = 42 AND name = $1::text), 0) +
    coalesce((SELECT sum(h.slots) FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket
      WHERE h.app = 42 AND h.name = $1::text AND t.state = 'offered'), 0) AS bigint) AS rated;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT * FROM (SELECT given.p0 AS name, CAST(
    coalesce((SELECT sum(slots) FROM pawl_stamp WHERE app = 42 AND name = given.p0), 0) +
    coalesce((SELECT sum(h.slots) FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket
      WHERE h.app = 42 AND h.name = given.p0 AND t.state = 'offered'),
        0) AS bigint) AS rated) AS one OFFSET 0) AS found;

-- ## writeTotals
-- One row: $1=name, $2=held, $3=rated
INSERT INTO pawl_total (app, name, held, rated) VALUES (42, $1::text, $2::bigint, $3::bigint)
  ON CONFLICT (app, name) DO UPDATE SET held = excluded.held, rated = excluded.rated;
-- A set:
INSERT INTO pawl_total (app, name, held, rated) SELECT 42, given.p0, given.p1, given.p2
  FROM unnest($1::text[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2)
  ON CONFLICT (app, name) DO UPDATE SET held = excluded.held, rated = excluded.rated;

-- ## deleteTotals
-- One row: $1=name
DELETE FROM pawl_total WHERE app = 42 AND name = $1::text;
-- A set:
DELETE FROM pawl_total USING unnest($1::text[]) AS given (p0), LATERAL (SELECT ctid AS address FROM pawl_total
  WHERE app = 42 AND name = given.p0 OFFSET 0) AS found WHERE pawl_total.ctid = found.address;

-- ## deleteAllTotals
DELETE FROM pawl_total WHERE app = 42;
