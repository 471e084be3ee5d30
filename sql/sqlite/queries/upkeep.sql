-- The statements of src/store/queries/upkeep.ts. Written by "npm run sql".

-- ## selectResults
-- Parameters: id
SELECT key, id, status, failed_step AS "failedStep", error, output FROM pawl_run WHERE app = 42 AND id = ?;

-- ## liveProcesses
SELECT id, batch, worker, lease_ms AS "leaseMs", host, pid, sign, started_at AS "startedAt", seen_at AS "seenAt"
  FROM pawl_process WHERE app = 42 AND died_at IS NULL ORDER BY started_at, id;

-- ## selectChores
-- Parameters: process, process
SELECT (SELECT run FROM pawl_notice WHERE process = ? LIMIT 1) AS notice,
    coalesce((SELECT run FROM pawl_sweep WHERE app = 42 LIMIT 1),
      (SELECT run FROM pawl_straggler WHERE (SELECT app FROM pawl_run WHERE key = pawl_straggler.run) = 42
  AND NOT EXISTS (SELECT 1 FROM pawl_process p
    WHERE p.id = pawl_straggler.process AND p.died_at IS NULL AND p.schema_version > 1) LIMIT 1)) AS sweep,
    (SELECT seq FROM pawl_command WHERE app = 42 ORDER BY seq LIMIT 1) AS command, (SELECT expires_at FROM pawl_kept
      WHERE app = 42 ORDER BY expires_at LIMIT 1) AS "keptUntil",
    (SELECT due_at FROM pawl_due WHERE app = 42 AND process = 0 AND due_at >= 0 ORDER BY due_at LIMIT 1) AS "storedAt",
    (SELECT due_at FROM pawl_due WHERE app = 42 AND process = ? AND due_at >= 0
      ORDER BY due_at LIMIT 1) AS "declaredAt",
    (SELECT fired_until FROM pawl_schedule WHERE app = 42 AND fired_until > 0
      ORDER BY fired_until DESC LIMIT 1) AS "furthestCursor";

-- ## selectFirstCommand
SELECT (SELECT seq FROM pawl_command WHERE app = 42 ORDER BY seq LIMIT 1) AS seq;

-- ## firstInQueue
-- Parameters: queue
SELECT id, workflow, version, started_at AS "startedAt", shape, queue FROM pawl_run
  WHERE app = 42 AND owner IS NULL AND queue IS NOT NULL AND queue = ? LIMIT 1;

-- ## oldestPrunable
-- Parameters: endedBy
SELECT r.ended_at AS "endedAt" FROM pawl_run r
  WHERE r.app = 42 AND r.ended_at IS NOT NULL AND r.ended_at <= ? AND NOT EXISTS (SELECT 1 FROM pawl_kept
  WHERE app = 42 AND run_id = r.id) AND (SELECT 1 FROM pawl_straggler WHERE run = r.key LIMIT 1) IS NULL
  AND (r.successor IS NULL OR NOT EXISTS (
    WITH RECURSIVE line (id) AS (
      SELECT r.successor
      UNION SELECT (SELECT successor FROM pawl_run WHERE app = 42 AND id = line.id) FROM line WHERE line.id IS NOT NULL)
    SELECT 1 FROM line
    WHERE (SELECT ended_at IS NULL FROM pawl_run WHERE app = 42 AND id = line.id) OR EXISTS (SELECT 1 FROM pawl_kept
      WHERE app = 42 AND run_id = line.id)))
  AND (SELECT 1 FROM pawl_run k
    WHERE k.resumes = r.key AND (k.started_at IS NULL OR k.adopting = 1) LIMIT 1) IS NULL AND (r.parent IS NULL
    OR NOT EXISTS (SELECT 1 FROM pawl_call c JOIN pawl_run k ON k.key = c.run
  WHERE c.child = r.id AND c.child IS NOT NULL AND c.status <> 'succeeded' AND c.passed = 0 AND k.status <> 'succeeded'
    AND NOT (c.status = 'open' AND k.ended_at IS NULL AND r.status = 'succeeded')))
  AND (SELECT 1 FROM pawl_child_clean_up c JOIN pawl_run k ON k.key = c.run WHERE c.child = r.key LIMIT 1) IS NULL
    ORDER BY r.ended_at LIMIT 1;
