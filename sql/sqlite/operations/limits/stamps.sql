-- The statements of src/store/operations/limits/stamps.ts. Written by "npm run sql".

-- ## latestExpired
-- Parameters: now, limit
SELECT name, at FROM pawl_stamp WHERE app = 42 AND expires_at <= ? ORDER BY expires_at DESC LIMIT ? + 0;

-- ## oldestStamps
-- Parameters: name
SELECT name, at, expires_at AS "expiresAt" FROM pawl_stamp WHERE app = 42 AND name = ? ORDER BY at LIMIT 1;

-- ## deleteStamps
-- Parameters: name, at
DELETE FROM pawl_stamp WHERE app = 42 AND name = ? AND at = ? RETURNING name, slots;

-- ## deleteOldestStamps
-- Parameters: name, name, until, limit
DELETE FROM pawl_stamp WHERE app = 42 AND name = ? AND at <= (
    SELECT max(oldest.at) FROM (
      SELECT s.at FROM pawl_stamp s WHERE s.app = 42 AND s.name = ? AND s.at <= ? ORDER BY s.at LIMIT ? + 0
    ) AS oldest)
  RETURNING name, slots;

-- ## addStamps
-- Parameters: name, at, slots, expiresAt
INSERT INTO pawl_stamp (app, name, at, slots, expires_at) VALUES (42, ?, ?, ?, ?)
  ON CONFLICT (app, name, at) DO UPDATE SET slots = pawl_stamp.slots + excluded.slots;

-- ## nextToExpire
SELECT at FROM pawl_stamp WHERE app = 42 ORDER BY expires_at LIMIT 1;

-- ## deleteFuture
-- Parameters: now
DELETE FROM pawl_stamp WHERE app = 42 AND at > ? RETURNING name, at, slots, expires_at AS "expiresAt";
