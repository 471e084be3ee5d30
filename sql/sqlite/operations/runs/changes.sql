-- The statements of src/store/operations/runs/changes.ts. Written by "npm run sql".

-- ## selectLost
-- Parameters: key, epoch, key, epoch, process
SELECT ? AS key, ? AS epoch WHERE NOT EXISTS (SELECT 1 FROM pawl_run
  WHERE key = ? AND epoch = ? AND coalesce(owner, 0) = ?);

-- ## updateStatuses
-- Parameters: status, key
UPDATE pawl_run SET status = ? WHERE key = ?;

-- ## updateRuns
-- Parameters: status, queue, shape, owner, wakeAt, deadline, startedAt, endedAt, failedStep, error, output, key
UPDATE pawl_run SET status = ?, queue = ?, shape = ?, owner = ?, wake_at = ?, deadline = ?, started_at = ?,
  ended_at = ?, failed_step = ?, error = ?, output = ? WHERE key = ?;

-- ## storeParsedInput
-- Parameters: input, birth, key
UPDATE pawl_run SET input = ?, birth = ? WHERE key = ?;

-- ## wakeIfWanted
-- Parameters: now, key, seen, key
UPDATE pawl_run SET wake_at = 0, ready_at = ?
  WHERE key = ? AND (wake_at + 0 = 0 OR inbox > ? OR EXISTS (SELECT 1 FROM pawl_ticket
    WHERE run = ? AND state = 'offered'));

-- ## markPaged
-- Parameters: adopting, key
UPDATE pawl_run SET paged = 1, adopting = ? WHERE key = ?;
