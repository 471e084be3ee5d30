-- The statements of src/store/operations/runs/put-down.ts. Written by "npm run sql".

-- ## putDown
-- Parameters: wakeAt, key, epoch
UPDATE pawl_run SET owner = NULL, epoch = epoch + 1, wake_at = ?
  WHERE key = ? AND epoch = ? AND coalesce(owner, 0) <> 0 RETURNING key;
