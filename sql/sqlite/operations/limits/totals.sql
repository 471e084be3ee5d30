-- The statements of src/store/operations/limits/totals.ts. Written by "npm run sql".

-- ## selectTotals
-- Parameters: name, name, name, name
SELECT ? AS name, t.rated, CASE WHEN t.name IS NULL THEN 0 ELSE 1 END AS "isKept",
    coalesce(t.held, (SELECT CAST(sum(slots) AS bigint) FROM pawl_holder WHERE app = 42 AND name = ?), 0) AS held,
    (SELECT 1 FROM pawl_block WHERE app = 42 AND name = ? LIMIT 1) AS "isReserved"
  FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_total t ON t.app = 42 AND t.name = ?;

-- ## countRated
-- Parameters: name, name, name
SELECT ? AS name, CAST(
    coalesce((SELECT sum(slots) FROM pawl_stamp WHERE app = 42 AND name = ?), 0) +
    coalesce((SELECT sum(h.slots) FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket
      WHERE h.app = 42 AND h.name = ? AND t.state = 'offered'), 0) AS bigint) AS rated;

-- ## writeTotals
-- Parameters: name, held, rated
INSERT INTO pawl_total (app, name, held, rated) VALUES (42, ?, ?, ?)
  ON CONFLICT (app, name) DO UPDATE SET held = excluded.held, rated = excluded.rated;

-- ## deleteTotals
-- Parameters: name
DELETE FROM pawl_total WHERE app = 42 AND name = ?;

-- ## deleteAllTotals
DELETE FROM pawl_total WHERE app = 42;
