-- The statements of src/store/payloads.ts. Written by "npm run sql".

-- ## selectRunInput
-- Parameters: at, run
SELECT ? AS at, input AS text FROM pawl_run WHERE key = ?;

-- ## selectRunOutput
-- Parameters: at, run
SELECT ? AS at, output AS text FROM pawl_run WHERE key = ?;

-- ## selectItemInput
-- Parameters: at, run, step, item
SELECT ? AS at, input AS text FROM pawl_step WHERE run = ? AND step = ? AND item = ?;

-- ## selectOutput
-- Parameters: at, run, step, item
SELECT ? AS at, output AS text FROM pawl_step WHERE run = ? AND step = ? AND item = ?;

-- ## selectCallValue
-- Parameters: at, run, step, item, seq
SELECT ? AS at, value AS text FROM pawl_call WHERE run = ? AND step = ? AND item = ? AND seq = ?;

-- ## selectMessage
-- Parameters: at, run, seq
SELECT ? AS at, payload AS text FROM pawl_message WHERE run = ? AND seq = ?;

-- ## selectLightResults
-- Parameters: inline, id
SELECT key, id, status, failed_step AS "failedStep", error,
  CASE WHEN octet_length(output) > ? THEN '#' || octet_length(output) ELSE output END AS output
  FROM pawl_run WHERE app = 42 AND id = ?;

-- ## selectOutputs
-- Parameters: run, step, after, limit
SELECT string_agg(coalesce(CAST(item AS text), '') || char(31) || coalesce(CAST(output AS text), ''), char(31)
  ORDER BY item) AS packed FROM (
      SELECT item, output FROM pawl_step WHERE run = ? AND step = ? AND item > ?
      ORDER BY item LIMIT ? + 0) AS page;

-- ## selectOutcomes
-- Parameters: run, step, after, limit
SELECT string_agg(coalesce(CAST(item AS text), '') || char(31) || coalesce(CAST(output AS text),
  '') || char(31) || coalesce(CAST(status AS text), '') || char(31) || coalesce(CAST(error AS text), ''), char(31)
  ORDER BY item) AS packed FROM (
      SELECT item, output, status, error FROM pawl_step WHERE run = ? AND step = ? AND item > ?
      ORDER BY item LIMIT ? + 0) AS page;

-- ## selectRun
-- Parameters: run
SELECT key FROM pawl_run WHERE key = ?;
