-- The statements of src/store/operations/maps/fetch.ts. Written by "npm run sql".

-- ## selectFresh
-- Parameters: run, step, inline, run, step, after, upTo, count
SELECT ? AS run, ? AS step, string_agg(coalesce(CAST(item AS text), '') || char(31) || coalesce(CAST(detail AS text),
  '') || char(31) || coalesce(CAST(input AS text), ''), char(31) ORDER BY item) AS packed FROM (
    SELECT item, detail, CASE WHEN octet_length(input) > ? THEN '#' || octet_length(input) ELSE input END AS input
      FROM pawl_step
    WHERE run = ? AND step = ? AND item > ? AND item <= ? AND status = 'pending' ORDER BY item LIMIT ? + 0) AS page;

-- ## selectWaiters
-- Parameters: run, step, name, by, count
SELECT run, step, item, name FROM pawl_item_wait WHERE run = ? AND step = ? AND name = ? AND at <= ?
  ORDER BY at, item LIMIT ? + 0;
