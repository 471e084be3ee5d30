-- The statements of src/store/operations/limits/stored-rules.ts. Written by "npm run sql".

-- ## ruleWriters (1)
-- One row: $1=name, $2=pattern, $3=rule
INSERT INTO pawl_limit (app, name, pattern, declared) VALUES (42, $1::text, $2::bigint, $3::text)
    ON CONFLICT (app, pattern, name) DO UPDATE SET declared = excluded.declared
    WHERE coalesce(pawl_limit.declared, '') <> coalesce(excluded.declared, '');
-- A set:
INSERT INTO pawl_limit (app, name, pattern, declared) SELECT 42, given.p0, given.p1, given.p2
  FROM unnest($1::text[], $2::bigint[], $3::text[]) AS given (p0, p1, p2)
  ON CONFLICT (app, pattern, name) DO UPDATE SET declared = excluded.declared
    WHERE coalesce(pawl_limit.declared, '') <> coalesce(excluded.declared, '');

-- ## ruleWriters (2)
-- One row: $1=name, $2=pattern, $3=rule
INSERT INTO pawl_limit (app, name, pattern, override) VALUES (42, $1::text, $2::bigint, $3::text)
    ON CONFLICT (app, pattern, name) DO UPDATE SET override = excluded.override
    WHERE coalesce(pawl_limit.override, '') <> coalesce(excluded.override, '');
-- A set:
INSERT INTO pawl_limit (app, name, pattern, override) SELECT 42, given.p0, given.p1, given.p2
  FROM unnest($1::text[], $2::bigint[], $3::text[]) AS given (p0, p1, p2)
  ON CONFLICT (app, pattern, name) DO UPDATE SET override = excluded.override
    WHERE coalesce(pawl_limit.override, '') <> coalesce(excluded.override, '');

-- ## deleteEmptyRules
DELETE FROM pawl_limit WHERE app = 42 AND declared IS NULL AND override IS NULL;

-- ## reservedNames
SELECT DISTINCT name FROM pawl_block WHERE app = 42;

-- ## ratedNames
WITH RECURSIVE n (name) AS (
    SELECT (SELECT name FROM pawl_stamp WHERE app = 42 ORDER BY name LIMIT 1)
    UNION ALL
    SELECT (SELECT s.name FROM pawl_stamp s WHERE s.app = 42 AND s.name > n.name ORDER BY s.name LIMIT 1)
    FROM n WHERE n.name IS NOT NULL)
  SELECT name FROM n WHERE name IS NOT NULL;

-- ## moveExpiries
-- One row: $1=per, $2=name
UPDATE pawl_stamp SET expires_at = at + $1::bigint WHERE app = 42 AND name = $2::text;
-- A set:
UPDATE pawl_stamp SET expires_at = at + given.p0 FROM unnest($1::bigint[], $2::text[]) AS given (p0, p1),
  LATERAL (SELECT ctid AS address FROM pawl_stamp WHERE app = 42 AND name = given.p1 OFFSET 0) AS found
  WHERE pawl_stamp.ctid = found.address;
