-- What src/store/sqlite sends around the statements. Written by "npm run sql".

-- ## Opening an empty database
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA journal_size_limit = 16777216;
PRAGMA temp_store = MEMORY;
PRAGMA database_list;
PRAGMA schema_version;
PRAGMA journal_mode;
PRAGMA schema_version;
SELECT 1 FROM sqlite_master WHERE name = 'pawl_migration';
BEGIN IMMEDIATE;
SELECT 1 FROM sqlite_master WHERE name = 'pawl_migration';
-- Here it sends schema.sql.
COMMIT;

-- ## A read
BEGIN;
COMMIT;

-- ## A write that draws fresh numbers
BEGIN IMMEDIATE;
UPDATE pawl_counter SET value = value + ?;
SELECT value FROM pawl_counter;
COMMIT;

-- ## Looking for commits of other processes
PRAGMA data_version;

-- ## Opening it again, with durability: 'process'
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA fullfsync = OFF;
PRAGMA journal_size_limit = 16777216;
PRAGMA temp_store = MEMORY;
PRAGMA database_list;
PRAGMA schema_version;
PRAGMA journal_mode;
PRAGMA schema_version;
SELECT 1 FROM sqlite_master WHERE name = 'pawl_migration';
SELECT coalesce(max(version), 0) AS version FROM pawl_migration;
