-- The statements of src/store/operations/runs/stragglers.ts. Written by "npm run sql".

-- ## insertRows
-- Parameters: run, step, origin, epoch, process
INSERT INTO pawl_straggler (run, step, origin, epoch, process) VALUES (?, ?, ?, ?, ?)
  ON CONFLICT DO NOTHING;

-- ## deleteOfOwnership
-- Parameters: process, origin, epoch
DELETE FROM pawl_straggler WHERE process = ? AND origin = ? AND epoch = ? RETURNING run;

-- ## deleteOfProcess
-- Parameters: process
DELETE FROM pawl_straggler WHERE process = ? RETURNING run;

-- ## deleteUnreportable
DELETE FROM pawl_straggler WHERE (SELECT app FROM pawl_run WHERE key = pawl_straggler.run) = 42
  AND NOT EXISTS (SELECT 1 FROM pawl_process p
    WHERE p.id = pawl_straggler.process AND p.died_at IS NULL AND p.schema_version > 1) RETURNING run;

-- ## selectHeirs
-- Parameters: run, run
SELECT ? AS run, (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = ? LIMIT 1) AS heir;

-- ## stragglingSteps
-- Parameters: run
SELECT DISTINCT run, step FROM pawl_straggler WHERE run = ?;

-- ## moveStragglers
-- Parameters: to, from
UPDATE pawl_straggler SET run = ? WHERE run = ?;
