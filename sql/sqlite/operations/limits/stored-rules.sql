-- The statements of src/store/operations/limits/stored-rules.ts. Written by "npm run sql".

-- ## ruleWriters (1)
-- Parameters: name, pattern, rule
INSERT INTO pawl_limit (app, name, pattern, declared) VALUES (42, ?, ?, ?)
    ON CONFLICT (app, pattern, name) DO UPDATE SET declared = excluded.declared
    WHERE coalesce(pawl_limit.declared, '') <> coalesce(excluded.declared, '');

-- ## ruleWriters (2)
-- Parameters: name, pattern, rule
INSERT INTO pawl_limit (app, name, pattern, override) VALUES (42, ?, ?, ?)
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
-- Parameters: per, name
UPDATE pawl_stamp SET expires_at = at + ? WHERE app = 42 AND name = ?;
