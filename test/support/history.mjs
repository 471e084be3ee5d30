/** Statements, for either store, that give an app `count` ended runs of `steps` steps each, older than any real one. */
export function historySql(count, steps) {
  const numbers = (name, last) => `${name} (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ${name} WHERE n < ${last})`;
  // Negative keys sort before real ones, and are never given out.
  return [
    `WITH RECURSIVE ${numbers('runs', count)}
    INSERT INTO pawl_run (key, app, id, workflow, version, status, priority, epoch, inbox, created_at, started_at, ended_at, output, input)
    SELECT n - ${count + 1}, (SELECT min(id) FROM pawl_app), '00000000-0000-7000-8000-' || (100000000000 + n), 'chain', 1,
      'succeeded', 0, 1, 0, n, n, n, '{"v":10}', '{"x":0}' FROM runs`,
    `WITH RECURSIVE ${numbers('runs', count)}, ${numbers('steps', steps)}
    INSERT INTO pawl_step (run, step, item, status, attempts, started_at, ended_at, output)
    SELECT runs.n - ${count + 1}, 's' || (steps.n - 1), -1, 'succeeded', 1, 1, 1, '{"v":1}' FROM runs CROSS JOIN steps`,
  ];
}
