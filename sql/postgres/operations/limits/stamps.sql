-- The statements of src/store/operations/limits/stamps.ts. Written by "npm run sql".

-- ## latestExpired
-- One row: $1=now, $2=limit
SELECT name, at FROM pawl_stamp WHERE app = 42 AND expires_at <= $1::bigint ORDER BY expires_at DESC LIMIT $2::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT * FROM (SELECT name, at
  FROM pawl_stamp WHERE app = 42 AND expires_at <= given.p0
  ORDER BY expires_at DESC LIMIT given.p1) AS one OFFSET 0) AS found;

-- ## oldestStamps
-- One row: $1=name
SELECT name, at, expires_at AS "expiresAt" FROM pawl_stamp WHERE app = 42 AND name = $1::text ORDER BY at LIMIT 1;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT name, at, expires_at AS "expiresAt" FROM pawl_stamp WHERE app = 42 AND name = given.p0
  ORDER BY at LIMIT 1) AS one OFFSET 0) AS found;

-- ## deleteStamps
-- One row: $1=name, $2=at
DELETE FROM pawl_stamp WHERE app = 42 AND name = $1::text AND at = $2::bigint RETURNING name, slots;
-- A set:
DELETE FROM pawl_stamp USING unnest($1::text[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT ctid AS address
  FROM pawl_stamp WHERE app = 42 AND name = given.p0 AND at = given.p1 OFFSET 0) AS found
  WHERE pawl_stamp.ctid = found.address RETURNING name, slots;

-- ## deleteOldestStamps
-- One row: $1=name, $2=until, $3=limit
DELETE FROM pawl_stamp WHERE app = 42 AND name = $1::text AND at <= (
    SELECT max(oldest.at) FROM (
      SELECT s.at FROM pawl_stamp s WHERE s.app = 42 AND s.name = $1::text AND s.at <= $2::bigint
        ORDER BY s.at LIMIT $3::bigint
    ) AS oldest)
  RETURNING name, slots;
-- A set:
DELETE FROM pawl_stamp USING unnest($1::text[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2),
  LATERAL (SELECT ctid AS address FROM pawl_stamp WHERE app = 42 AND name = given.p0 AND at <= (
    SELECT max(oldest.at) FROM (
      SELECT s.at FROM pawl_stamp s WHERE s.app = 42 AND s.name = given.p0 AND s.at <= given.p1
        ORDER BY s.at LIMIT given.p2
    ) AS oldest)
   OFFSET 0) AS found WHERE pawl_stamp.ctid = found.address RETURNING name, slots;

-- ## addStamps
-- One row: $1=name, $2=at, $3=slots, $4=expiresAt
INSERT INTO pawl_stamp (app, name, at, slots, expires_at) VALUES (42, $1::text, $2::bigint, $3::bigint, $4::bigint)
  ON CONFLICT (app, name, at) DO UPDATE SET slots = pawl_stamp.slots + excluded.slots;
-- A set:
INSERT INTO pawl_stamp (app, name, at, slots, expires_at) SELECT 42, given.p0, given.p1, given.p2, given.p3
  FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[]) AS given (p0, p1, p2, p3)
  ON CONFLICT (app, name, at) DO UPDATE SET slots = pawl_stamp.slots + excluded.slots;

-- ## nextToExpire
SELECT at FROM pawl_stamp WHERE app = 42 ORDER BY expires_at LIMIT 1;

-- ## deleteFuture
-- One row: $1=now
DELETE FROM pawl_stamp WHERE app = 42 AND at > $1::bigint RETURNING name, at, slots, expires_at AS "expiresAt";
-- A set:
DELETE FROM pawl_stamp USING unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address FROM pawl_stamp
  WHERE app = 42 AND at > given.p0 OFFSET 0) AS found WHERE pawl_stamp.ctid = found.address
  RETURNING name, at, slots, expires_at AS "expiresAt";
