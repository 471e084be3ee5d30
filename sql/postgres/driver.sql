-- What src/store/postgres sends around the statements. Written by "npm run sql".

-- ## Opening an empty database
SET LOCAL statement_timeout = 0;
SELECT CASE WHEN current_setting('transaction_timeout', true) IS NOT NULL THEN set_config('transaction_timeout', '0',
  true) END;
SELECT (
      SELECT n.nspname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relname = 'pawl_migration' AND n.nspname = ANY (current_schemas(false))
      ORDER BY array_position(current_schemas(false), n.nspname) LIMIT 1
    ) AS installed,
    current_schema() AS schema, current_setting('server_encoding') AS encoding,
    current_setting('synchronous_commit') = 'off' AS "skipsSync", version() LIKE '%linux%' AS "isLinux",
    current_setting('client_connection_check_interval', true) IS NOT NULL AS "checksClients",
      pg_is_in_recovery() AS "isStandby",
  (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt";
BEGIN ISOLATION LEVEL READ COMMITTED;
SET LOCAL statement_timeout = 0;
SELECT CASE WHEN current_setting('transaction_timeout', true) IS NOT NULL THEN set_config('transaction_timeout', '0',
  true) END;
SET LOCAL idle_in_transaction_session_timeout = '10s';
SELECT pg_advisory_xact_lock(634702710456194093);
SET LOCAL statement_timeout = 0;
SELECT CASE WHEN current_setting('transaction_timeout', true) IS NOT NULL THEN set_config('transaction_timeout', '0',
  true) END;
SELECT (
      SELECT n.nspname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relname = 'pawl_migration' AND n.nspname = ANY (current_schemas(false))
      ORDER BY array_position(current_schemas(false), n.nspname) LIMIT 1
    ) AS installed,
    current_schema() AS schema, current_setting('server_encoding') AS encoding,
    current_setting('synchronous_commit') = 'off' AS "skipsSync", version() LIKE '%linux%' AS "isLinux",
    current_setting('client_connection_check_interval', true) IS NOT NULL AS "checksClients",
      pg_is_in_recovery() AS "isStandby",
  (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt";
-- Here it sends schema.sql.
SET LOCAL statement_timeout = 0;
SELECT CASE WHEN current_setting('transaction_timeout', true) IS NOT NULL THEN set_config('transaction_timeout', '0',
  true) END;
SELECT (
      SELECT n.nspname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relname = 'pawl_migration' AND n.nspname = ANY (current_schemas(false))
      ORDER BY array_position(current_schemas(false), n.nspname) LIMIT 1
    ) AS installed,
    current_schema() AS schema, current_setting('server_encoding') AS encoding,
    current_setting('synchronous_commit') = 'off' AS "skipsSync", version() LIKE '%linux%' AS "isLinux",
    current_setting('client_connection_check_interval', true) IS NOT NULL AS "checksClients",
      pg_is_in_recovery() AS "isStandby",
  (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt";

-- ## A read
BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
SELECT pg_is_in_recovery() AS "isStandby",
  (extract(epoch
    FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt",
    concat(set_config('idle_in_transaction_session_timeout', '5000', true), set_config('lock_timeout', '5000', true),
    set_config('tcp_user_timeout', '5000', true), set_config('client_connection_check_interval', '250', true),
    set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true),
    set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true), set_config('enable_sort',
    'off', true)) IS NULL;
SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS value;
ROLLBACK;

-- ## A write that touches only its own runs, and draws fresh numbers and the time
BEGIN ISOLATION LEVEL READ COMMITTED;
SELECT pg_is_in_recovery() AS "isStandby",
  (extract(epoch
    FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt",
    concat(set_config('idle_in_transaction_session_timeout', '5000', true), set_config('lock_timeout', '5000', true),
    set_config('tcp_user_timeout', '5000', true), set_config('client_connection_check_interval', '250', true),
    set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true),
    set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true), set_config('enable_sort',
    'off', true)) IS NULL;
SELECT pg_advisory_xact_lock_shared(987493489618330586);
SELECT nextval('pawl_counter') AS value FROM generate_series(1, $1::int);
SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS value;
COMMIT;

-- ## Any other write
BEGIN ISOLATION LEVEL READ COMMITTED;
SELECT pg_is_in_recovery() AS "isStandby",
  (extract(epoch
    FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt",
    concat(set_config('idle_in_transaction_session_timeout', '5000', true), set_config('lock_timeout', '5000', true),
    set_config('tcp_user_timeout', '5000', true), set_config('client_connection_check_interval', '250', true),
    set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true),
    set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true), set_config('enable_sort',
    'off', true)) IS NULL;
SELECT pg_advisory_xact_lock(987493489618330586);
COMMIT;

-- ## A write that belongs to no app
BEGIN ISOLATION LEVEL READ COMMITTED;
SELECT pg_is_in_recovery() AS "isStandby",
  (extract(epoch
    FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt",
    concat(set_config('idle_in_transaction_session_timeout', '5000', true), set_config('lock_timeout', '5000', true),
    set_config('tcp_user_timeout', '5000', true), set_config('client_connection_check_interval', '250', true),
    set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true),
    set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true), set_config('enable_sort',
    'off', true), set_config('synchronous_commit', 'on', true)) IS NULL;
SELECT pg_advisory_xact_lock(634702710456194093);
COMMIT;

-- ## A write with durability: 'process'
BEGIN ISOLATION LEVEL READ COMMITTED;
SELECT pg_is_in_recovery() AS "isStandby",
  (extract(epoch
    FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt",
    concat(set_config('idle_in_transaction_session_timeout', '5000', true), set_config('lock_timeout', '5000', true),
    set_config('tcp_user_timeout', '5000', true), set_config('client_connection_check_interval', '250', true),
    set_config('synchronous_commit', 'off', true), set_config('jit', 'off', true),
    set_config('max_parallel_workers_per_gather', '0', true), set_config('enable_seqscan', 'off', true),
    set_config('enable_bitmapscan', 'off', true), set_config('enable_hashjoin', 'off', true),
    set_config('enable_mergejoin', 'off', true), set_config('enable_sort', 'off', true)) IS NULL;
SELECT pg_advisory_xact_lock_shared(987493489618330586);
COMMIT;

-- ## A read by the pawl command, which may scan tables
BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
SELECT pg_is_in_recovery() AS "isStandby",
  (extract(epoch
    FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt", concat(set_config('statement_timeout', '0',
    true), CASE WHEN current_setting('transaction_timeout', true) IS NOT NULL THEN set_config('transaction_timeout',
    '0', true) END, set_config('idle_in_transaction_session_timeout', '5000', true), set_config('lock_timeout', '5000',
    true), set_config('tcp_user_timeout', '5000', true), set_config('client_connection_check_interval', '250',
    true)) IS NULL;
SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS value;
ROLLBACK;

-- ## Listening for commits of other processes
SELECT pg_backend_pid() AS pid;
LISTEN pawl_db44818cab623da;

-- ## A write that they are told of
BEGIN ISOLATION LEVEL READ COMMITTED;
SELECT pg_is_in_recovery() AS "isStandby",
  (extract(epoch
    FROM pg_postmaster_start_time()) * 1000000)::bigint AS "startedAt",
    concat(set_config('idle_in_transaction_session_timeout', '5000', true), set_config('lock_timeout', '5000', true),
    set_config('tcp_user_timeout', '5000', true), set_config('client_connection_check_interval', '250', true),
    set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true),
    set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true), set_config('enable_sort',
    'off', true)) IS NULL;
SELECT pg_advisory_xact_lock_shared(987493489618330586);
COMMIT;
NOTIFY pawl_db44818cab623da, 'this-process poll';

-- ## After a time-out on the app's lock
SELECT pg_terminate_backend(a.pid) FROM pg_locks l JOIN pg_stat_activity a ON a.pid = l.pid
    WHERE l.locktype = 'advisory' AND l.granted AND l.objsubid = 1 AND a.datname = current_database()
      AND ((l.classid::bigint << 32) | l.objid::bigint) = 987493489618330586
      AND a.state = 'active' AND a.wait_event IN ('ClientRead', 'ClientWrite')
      AND extract(epoch FROM clock_timestamp() - a.query_start) * 1000 > '5000'::float8;
