-- The statements of src/store/operations/limits/limit-book.ts. Written by "npm run sql".

-- ## selectPatterns
SELECT name, coalesce(override, declared) AS rule FROM pawl_limit WHERE app = 42 AND pattern = 1;

-- ## selectExact
-- Parameters: name
SELECT name, coalesce(override, declared) AS rule FROM pawl_limit WHERE app = 42 AND pattern = 0 AND name = ?;
