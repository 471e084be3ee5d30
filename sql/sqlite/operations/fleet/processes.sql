-- The statements of src/store/operations/fleet/processes.ts. Written by "npm run sql".

-- ## beat
-- Parameters: batch, now, id, acknowledged, batch
UPDATE pawl_process SET batch = ?, seen_at = ?
  WHERE id = ? AND batch >= ? AND batch < ? AND died_at IS NULL RETURNING (SELECT seq FROM pawl_command WHERE app = 42
    ORDER BY seq LIMIT 1) AS command, (SELECT expires_at FROM pawl_kept WHERE app = 42
    ORDER BY expires_at LIMIT 1) AS "keptUntil";

-- ## beatIfNothingIsFound
-- Parameters: batch, now, id, acknowledged, batch
UPDATE pawl_process SET batch = ?, seen_at = ?
  WHERE id = ? AND batch >= ? AND batch < ? AND died_at IS NULL AND coalesce((SELECT seq FROM pawl_command
    WHERE app = 42 ORDER BY seq LIMIT 1), (SELECT expires_at FROM pawl_kept WHERE app = 42
    ORDER BY expires_at LIMIT 1)) IS NULL;

-- ## selectOldProcess
SELECT id FROM pawl_process WHERE app = 42 AND died_at IS NULL AND schema_version = 1 LIMIT 1;

-- ## lastBatch
-- Parameters: id
SELECT batch, died_at AS "diedAt", (SELECT seq FROM pawl_command WHERE app = 42
  ORDER BY seq LIMIT 1) AS command, (SELECT expires_at FROM pawl_kept WHERE app = 42
  ORDER BY expires_at LIMIT 1) AS "keptUntil" FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_process ON id = ?;

-- ## join
-- Parameters: id, batch, worker, leaseMs, host, pid, sign, startedAt, seenAt
INSERT INTO pawl_process (app, id, batch, worker, lease_ms, host, pid, sign, started_at, seen_at, schema_version)
  VALUES (42, ?, ?, ?, ?, ?, ?, ?, ?, ?, 2)
  ON CONFLICT (id) DO UPDATE SET batch = excluded.batch, seen_at = excluded.seen_at, died_at = NULL
  WHERE pawl_process.batch < excluded.batch;

-- ## markDead
-- Parameters: now, process, batch
UPDATE pawl_process SET died_at = ? WHERE id = ? AND app = 42 AND batch = ? AND died_at IS NULL;

-- ## freeRuns
-- Parameters: now, process
UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = 0, ready_at = ? WHERE owner = ?;

-- ## markSilenced
-- Parameters: process
UPDATE pawl_run SET silent_epoch = epoch WHERE owner = ?;

-- ## deleteNotices
-- Parameters: process
DELETE FROM pawl_notice WHERE process = ?;

-- ## deleteServes
-- Parameters: process
DELETE FROM pawl_serves WHERE app = 42 AND process = ?;

-- ## deleteProcess
-- Parameters: process
DELETE FROM pawl_process WHERE id = ?;

-- ## deleteOldTombstones
DELETE FROM pawl_process WHERE app = 42 AND died_at < (
    SELECT died_at FROM pawl_process WHERE app = 42 AND died_at IS NOT NULL
    ORDER BY died_at DESC LIMIT 1 OFFSET 1000);

-- ## retire
-- Parameters: process
UPDATE pawl_process SET worker = 0 WHERE id = ?;
