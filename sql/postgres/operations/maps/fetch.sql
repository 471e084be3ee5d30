-- The statements of src/store/operations/maps/fetch.ts. Written by "npm run sql".

-- ## selectFresh
-- One row: $1=run, $2=step, $3=inline, $4=after, $5=upTo, $6=count
SELECT $1::bigint AS run, $2::text AS step, string_agg(coalesce(CAST(item AS text),
  '') || chr(31) || coalesce(CAST(detail AS text), '') || chr(31) || coalesce(CAST(input AS text), ''), chr(31)
  ORDER BY item) AS packed FROM (
    SELECT item, detail, CASE WHEN octet_length(input) > $3::bigint THEN '#' || octet_length(input)
      ELSE input END AS input FROM pawl_step
    WHERE run = $1::bigint AND step = $2::text AND item > $4::bigint AND item <= $5::bigint AND status = 'pending'
      ORDER BY item LIMIT $6::bigint) AS page;
-- A set:
SELECT found.*
  FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::bigint[], $5::bigint[], $6::bigint[]) AS given (p0, p1, p2,
  p3, p4, p5), LATERAL (SELECT *
  FROM (SELECT given.p0 AS run, given.p1 AS step, string_agg(coalesce(CAST(item AS text),
  '') || chr(31) || coalesce(CAST(detail AS text), '') || chr(31) || coalesce(CAST(input AS text), ''), chr(31)
  ORDER BY item) AS packed FROM (
    SELECT item, detail, CASE WHEN octet_length(input) > given.p2 THEN '#' || octet_length(input)
      ELSE input END AS input FROM pawl_step
    WHERE run = given.p0 AND step = given.p1 AND item > given.p3 AND item <= given.p4 AND status = 'pending'
      ORDER BY item LIMIT given.p5) AS page) AS one OFFSET 0) AS found;

-- ## selectWaiters
-- One row: $1=run, $2=step, $3=name, $4=by, $5=count
SELECT run, step, item, name FROM pawl_item_wait
  WHERE run = $1::bigint AND step = $2::text AND name = $3::text AND at <= $4::bigint
  ORDER BY at, item LIMIT $5::bigint;
-- A set:
SELECT found.*
  FROM unnest($1::bigint[], $2::text[], $3::text[], $4::bigint[], $5::bigint[]) AS given (p0, p1, p2, p3, p4),
  LATERAL (SELECT * FROM (SELECT run, step, item, name FROM pawl_item_wait
  WHERE run = given.p0 AND step = given.p1 AND name = given.p2 AND at <= given.p3
  ORDER BY at, item LIMIT given.p4) AS one OFFSET 0) AS found;
