-- The statements of src/store/operations/limits/limit-book.ts. Written by "npm run sql".

-- ## selectPatterns
SELECT name, coalesce(override, declared) AS rule FROM pawl_limit WHERE app = 42 AND pattern = 1;

-- ## selectExact
-- One row: $1=name
SELECT name, coalesce(override, declared) AS rule FROM pawl_limit WHERE app = 42 AND pattern = 0 AND name = $1::text;
-- A set:
SELECT found.* FROM unnest($1::text[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT name, coalesce(override, declared) AS rule FROM pawl_limit
  WHERE app = 42 AND pattern = 0 AND name = given.p0) AS one OFFSET 0) AS found;
