-- The statements of src/store/payloads.ts. Written by "npm run sql".

-- ## selectRunInput
-- One row: $1=at, $2=run
SELECT $1::bigint AS at, input AS text FROM pawl_run WHERE key = $2::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT *
  FROM (SELECT given.p0 AS at, input AS text FROM pawl_run WHERE key = given.p1) AS one OFFSET 0) AS found;

-- ## selectRunOutput
-- One row: $1=at, $2=run
SELECT $1::bigint AS at, output AS text FROM pawl_run WHERE key = $2::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT *
  FROM (SELECT given.p0 AS at, output AS text FROM pawl_run WHERE key = given.p1) AS one OFFSET 0) AS found;

-- ## selectItemInput
-- One row: $1=at, $2=run, $3=step, $4=item
SELECT $1::bigint AS at, input AS text FROM pawl_step WHERE run = $2::bigint AND step = $3::text AND item = $4::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::bigint[]) AS given (p0, p1, p2, p3),
  LATERAL (SELECT * FROM (SELECT given.p0 AS at, input AS text FROM pawl_step
  WHERE run = given.p1 AND step = given.p2 AND item = given.p3) AS one OFFSET 0) AS found;

-- ## selectOutput
-- One row: $1=at, $2=run, $3=step, $4=item
SELECT $1::bigint AS at, output AS text FROM pawl_step WHERE run = $2::bigint AND step = $3::text AND item = $4::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::bigint[]) AS given (p0, p1, p2, p3),
  LATERAL (SELECT * FROM (SELECT given.p0 AS at, output AS text FROM pawl_step
  WHERE run = given.p1 AND step = given.p2 AND item = given.p3) AS one OFFSET 0) AS found;

-- ## selectCallValue
-- One row: $1=at, $2=run, $3=step, $4=item, $5=seq
SELECT $1::bigint AS at, value AS text FROM pawl_call
  WHERE run = $2::bigint AND step = $3::text AND item = $4::bigint AND seq = $5::bigint;
-- A set:
SELECT found.*
  FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::bigint[], $5::bigint[]) AS given (p0, p1, p2, p3, p4),
  LATERAL (SELECT * FROM (SELECT given.p0 AS at, value AS text FROM pawl_call
  WHERE run = given.p1 AND step = given.p2 AND item = given.p3 AND seq = given.p4) AS one OFFSET 0) AS found;

-- ## selectMessage
-- One row: $1=at, $2=run, $3=seq
SELECT $1::bigint AS at, payload AS text FROM pawl_message WHERE run = $2::bigint AND seq = $3::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT *
  FROM (SELECT given.p0 AS at, payload AS text FROM pawl_message
  WHERE run = given.p1 AND seq = given.p2) AS one OFFSET 0) AS found;

-- ## selectLightResults
-- One row: $1=inline, $2=id
SELECT key, id, status, failed_step AS "failedStep", error,
  CASE WHEN octet_length(output) > $1::bigint THEN '#' || octet_length(output) ELSE output END AS output
  FROM pawl_run WHERE app = 42 AND id = $2::text;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::text[]) AS given (p0, p1), LATERAL (SELECT *
  FROM (SELECT key, id, status, failed_step AS "failedStep", error,
  CASE WHEN octet_length(output) > given.p0 THEN '#' || octet_length(output) ELSE output END AS output
  FROM pawl_run WHERE app = 42 AND id = given.p1) AS one OFFSET 0) AS found;

-- ## selectOutputs
-- One row: $1=run, $2=step, $3=after, $4=limit
SELECT string_agg(coalesce(CAST(item AS text), '') || chr(31) || coalesce(CAST(output AS text), ''), chr(31)
  ORDER BY item) AS packed FROM (
      SELECT item, output FROM pawl_step WHERE run = $1::bigint AND step = $2::text AND item > $3::bigint
      ORDER BY item LIMIT $4::bigint) AS page;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::bigint[]) AS given (p0, p1, p2, p3),
  LATERAL (SELECT *
  FROM (SELECT string_agg(coalesce(CAST(item AS text), '') || chr(31) || coalesce(CAST(output AS text), ''), chr(31)
  ORDER BY item) AS packed FROM (
      SELECT item, output FROM pawl_step WHERE run = given.p0 AND step = given.p1 AND item > given.p2
      ORDER BY item LIMIT given.p3) AS page) AS one OFFSET 0) AS found;

-- ## selectOutcomes
-- One row: $1=run, $2=step, $3=after, $4=limit
SELECT string_agg(coalesce(CAST(item AS text), '') || chr(31) || coalesce(CAST(output AS text),
  '') || chr(31) || coalesce(CAST(status AS text), '') || chr(31) || coalesce(CAST(error AS text), ''), chr(31)
  ORDER BY item) AS packed FROM (
      SELECT item, output, status, error FROM pawl_step WHERE run = $1::bigint AND step = $2::text AND item > $3::bigint
      ORDER BY item LIMIT $4::bigint) AS page;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::bigint[]) AS given (p0, p1, p2, p3),
  LATERAL (SELECT *
  FROM (SELECT string_agg(coalesce(CAST(item AS text), '') || chr(31) || coalesce(CAST(output AS text),
  '') || chr(31) || coalesce(CAST(status AS text), '') || chr(31) || coalesce(CAST(error AS text), ''), chr(31)
  ORDER BY item) AS packed FROM (
      SELECT item, output, status, error FROM pawl_step WHERE run = given.p0 AND step = given.p1 AND item > given.p2
      ORDER BY item LIMIT given.p3) AS page) AS one OFFSET 0) AS found;

-- ## selectRun
-- One row: $1=run
SELECT key FROM pawl_run WHERE key = $1::bigint;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT key FROM pawl_run
  WHERE key = given.p0) AS one OFFSET 0) AS found;
