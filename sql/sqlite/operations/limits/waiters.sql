-- The statements of src/store/operations/limits/waiters.ts. Written by "npm run sql".

-- ## reservationsOfNames
-- Parameters: name, passes, limit
SELECT name, passes, priority, rank, lane, slots, moves FROM pawl_block WHERE app = 42 AND name = ? AND passes = ?
  ORDER BY priority DESC, rank LIMIT ? + 0;

-- ## reservationsOfLanes
-- Parameters: lane
SELECT name, passes, priority, rank, lane, slots, moves FROM pawl_block WHERE app = 42 AND lane = ?;

-- ## claimsOfLanes
-- Parameters: lane, lane
SELECT t.lane, t.claims FROM pawl_ticket t
  WHERE t.app = 42 AND t.lane BETWEEN ? AND ? AND t.token IS NULL AND t.state = 'waiting'
  ORDER BY t.lane, t.seq LIMIT 1;

-- ## waitersOfLanes
-- Parameters: lane, lane, limit
SELECT t.seq, t.lane, t.run, r.id AS "runId", coalesce(t.process, r.owner) AS owner,
    CASE WHEN t.process IS NOT NULL OR r.owner IS NOT NULL OR EXISTS (
    SELECT 1 FROM pawl_serves s JOIN pawl_process p ON p.id = s.process
    WHERE s.app = 42 AND s.queue = r.queue AND p.died_at IS NULL AND p.worker = 1) THEN 0 ELSE 1 END AS absent
  FROM pawl_ticket t LEFT JOIN pawl_run r ON r.key = t.run
  WHERE t.app = 42 AND t.lane BETWEEN ? AND ? AND t.token IS NULL AND t.state = 'waiting'
  ORDER BY t.lane, t.seq LIMIT ? + 0;
