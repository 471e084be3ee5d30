-- The statements of src/store/operations/limits/rates.ts. Written by "npm run sql".

-- ## nextExpiry
SELECT expires_at AS at, CASE WHEN EXISTS (SELECT 1 FROM pawl_block WHERE app = 42) THEN 1 ELSE 0 END AS "hasWaiters"
  FROM pawl_stamp WHERE app = 42 ORDER BY expires_at LIMIT 1;
