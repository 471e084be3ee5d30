-- The statements of src/store/admin/invariants.ts. Written by "npm run sql".

-- ## orphans (1)
SELECT 'pawl_step rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_step) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## orphans (2)
SELECT 'pawl_call rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_call) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## orphans (3)
SELECT 'pawl_message rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_message) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## orphans (4)
SELECT 'pawl_child_clean_up rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_child_clean_up) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## orphans (5)
SELECT 'pawl_item_wait rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_item_wait) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## orphans (6)
SELECT 'pawl_chunk rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_chunk) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## orphans (7)
SELECT 'pawl_failure rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_failure) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## orphans (8)
SELECT 'pawl_tag rows with run = ' || o.run AS example, count(*) OVER () AS count FROM (SELECT DISTINCT run
  FROM pawl_tag) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover) LIMIT 5;

-- ## INVARIANTS (1)
SELECT 'run ' || r.id AS example, count(*) OVER () AS count FROM pawl_run r WHERE NOT EXISTS (SELECT 1 FROM pawl_app a
  WHERE a.id = r.app) LIMIT 5;

-- ## INVARIANTS (2)
SELECT 'step ' || s.step || ' of ' || 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_step s JOIN pawl_run r ON r.key = s.run
  WHERE s.ended_at IS NULL AND r.ended_at IS NOT NULL AND r.marks IS NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_sweep w
         WHERE w.run = s.run AND w.step = s.step AND w.swept_to < s.item) LIMIT 5;

-- ## INVARIANTS (3)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count
  FROM pawl_run r JOIN pawl_definition d ON d.app = r.app AND d.shape = r.shape
     WHERE r.status = 'succeeded' AND d.nodes <> '[]' AND NOT EXISTS (SELECT 1 FROM pawl_step s
       WHERE s.run = r.key) LIMIT 5;

-- ## INVARIANTS (4)
SELECT 'item ' || s.item || ' of map ' || s.step || ' of ' || 'run ' || r.id || ' of app ' || coalesce((SELECT name
  FROM pawl_app WHERE id = r.app), '?') AS example, count(*) OVER () AS count
  FROM pawl_run r JOIN pawl_step m ON m.run = r.key AND m.item = -1 JOIN pawl_step s ON s.run = m.run
  AND s.step = m.step
     WHERE r.paged = 1 AND m.ended_at IS NULL AND m.detail LIKE '%"stage":"open"%"loaded":[]%'
       AND s.item >= 0 AND s.ended_at IS NULL AND s.attempts > 0
       AND NOT EXISTS (SELECT 1 FROM pawl_item_wait w
         WHERE w.run = s.run AND w.step = s.step AND w.item = s.item) LIMIT 5;

-- ## INVARIANTS (5)
SELECT 'step ' || u.step || ' of ' || 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count
  FROM pawl_definition d JOIN pawl_run r ON r.app = d.app AND r.shape = d.shape JOIN pawl_step s ON s.run = r.key
       JOIN pawl_step u ON u.run = s.run AND u.step = 'undo:' || s.step AND u.item = s.item
     WHERE d.nodes LIKE '%"kind":"undo"%' AND u.attempts > 0 AND (s.ended_at IS NULL OR r.ending IS NULL)
       AND replace(d.nodes, '"name":"' || u.step || '","kind":"undo"', '') <> d.nodes AND r.adopting IS NULL LIMIT 5;

-- ## INVARIANTS (6)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r
  WHERE r.ending IS NOT NULL AND r.ended_at IS NOT NULL AND r.status <> 'cancelled'
       AND r.ending NOT LIKE '{"status":"' || r.status || '"%' AND NOT (r.status = 'failed'
         AND r.ending LIKE '%"undoing":"begun"%') LIMIT 5;

-- ## INVARIANTS (7)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r
  WHERE r.ending IS NOT NULL AND r.queue NOT LIKE '+%' LIMIT 5;

-- ## INVARIANTS (8)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count
  FROM pawl_child_clean_up c JOIN pawl_run r ON r.key = c.run WHERE c.state = 'open'
       AND NOT EXISTS (SELECT 1 FROM pawl_run k WHERE k.key = c.child AND k.ended_at IS NULL)
       AND NOT EXISTS (SELECT 1 FROM pawl_child_clean_up below
         WHERE below.run = c.child AND below.state = 'open') LIMIT 5;

-- ## INVARIANTS (9)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count
  FROM pawl_child_clean_up c JOIN pawl_run r ON r.key = c.run JOIN pawl_run k ON k.key = c.child AND k.parent = r.key
     WHERE c.state = 'open' AND r.ended_at IS NOT NULL AND r.status <> 'cancelled' AND k.ended_at IS NULL LIMIT 5;

-- ## INVARIANTS (10)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_straggler s JOIN pawl_run r ON r.key = s.run
  WHERE NOT EXISTS (SELECT 1 FROM pawl_process p
  WHERE p.id = s.process AND p.app = r.app AND p.died_at IS NULL) LIMIT 5;

-- ## INVARIANTS (11)
SELECT 'pawl_straggler rows with run = ' || s.run AS example, count(*) OVER () AS count FROM pawl_straggler s
  WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = s.run)
       AND NOT EXISTS (SELECT 1 FROM pawl_process p WHERE p.id = s.process AND p.died_at IS NULL) LIMIT 5;

-- ## INVARIANTS (12)
SELECT 'queue ' || d.queue AS example, count(*) OVER () AS count FROM (SELECT queue FROM (
        SELECT app, queue, ready, -runs AS runs FROM pawl_backlog
        UNION ALL SELECT app, queue, CASE WHEN wake_at = 0 THEN 1 ELSE 0 END, 1 FROM pawl_run
          WHERE owner IS NULL AND queue IS NOT NULL) shares
      GROUP BY app, queue, ready HAVING sum(runs) <> 0) d LIMIT 5;

-- ## INVARIANTS (13)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r WHERE r.birth LIKE '%"tags":{%'
       AND NOT EXISTS (SELECT 1 FROM pawl_tag t
         WHERE t.run = r.key AND t.app = r.app AND t.created_at = r.created_at) LIMIT 5;

-- ## INVARIANTS (14)
SELECT 'schedule ' || d.schedule AS example, count(*) OVER () AS count FROM pawl_due d WHERE NOT EXISTS (SELECT 1
  FROM pawl_schedule s WHERE s.app = d.app AND s.id = d.schedule) LIMIT 5;

-- ## INVARIANTS (15)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r
  WHERE r.behind IS NOT NULL AND r.ended_at IS NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_run k
         WHERE k.singleton = r.singleton AND k.app = r.app AND k.ended_at IS NULL AND k.behind IS NULL)
       AND NOT EXISTS (SELECT 1 FROM pawl_straggler s JOIN pawl_run k ON k.key = s.run
         WHERE k.singleton = r.singleton) LIMIT 5;

-- ## INVARIANTS (16)
SELECT 'pawl_command rows with app = ' || o.app AS example, count(*) OVER () AS count FROM (SELECT DISTINCT app
  FROM pawl_command) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app) LIMIT 5;

-- ## INVARIANTS (17)
SELECT 'pawl_kept rows with app = ' || o.app AS example, count(*) OVER () AS count FROM (SELECT DISTINCT app
  FROM pawl_kept) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app) LIMIT 5;

-- ## INVARIANTS (18)
SELECT 'pawl_schedule rows with app = ' || o.app AS example, count(*) OVER () AS count FROM (SELECT DISTINCT app
  FROM pawl_schedule) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app) LIMIT 5;

-- ## INVARIANTS (19)
SELECT 'pawl_due rows with app = ' || o.app AS example, count(*) OVER () AS count FROM (SELECT DISTINCT app
  FROM pawl_due) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app) LIMIT 5;

-- ## INVARIANTS (20)
SELECT 'pawl_tag rows with app = ' || o.app AS example, count(*) OVER () AS count FROM (SELECT DISTINCT app
  FROM pawl_tag) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app) LIMIT 5;

-- ## INVARIANTS (21)
SELECT 'pawl_sweep rows with app = ' || o.app AS example, count(*) OVER () AS count FROM (SELECT DISTINCT app
  FROM pawl_sweep) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app) LIMIT 5;

-- ## INVARIANTS (22)
SELECT 'pawl_leftover rows with app = ' || o.app AS example, count(*) OVER () AS count FROM (SELECT DISTINCT app
  FROM pawl_leftover) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app) LIMIT 5;

-- ## INVARIANTS (23)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r
  WHERE r.owner IS NOT NULL AND NOT EXISTS (SELECT 1 FROM pawl_process p
  WHERE p.id = r.owner AND p.app = r.app AND p.died_at IS NULL) LIMIT 5;

-- ## INVARIANTS (24)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r
  WHERE r.ended_at IS NULL AND r.marks IS NULL AND r.queue IS NULL LIMIT 5;

-- ## INVARIANTS (25)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r
  WHERE r.queue IS NOT NULL AND r.owner IS NULL AND r.wake_at IS NULL AND r.behind IS NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_ticket t WHERE t.run = r.key)
       AND NOT EXISTS (SELECT 1 FROM pawl_call c WHERE c.run = r.key AND c.status = 'open')
       AND NOT EXISTS (SELECT 1 FROM pawl_straggler s WHERE s.run = r.key) AND NOT (SELECT child
         FROM pawl_child_clean_up WHERE run = r.key AND state = 'open' LIMIT 1) IS NOT NULL LIMIT 5;

-- ## INVARIANTS (26)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r JOIN pawl_call c ON c.run = r.key
       JOIN pawl_step s ON s.run = c.run AND s.step = c.step AND s.item = c.item
     WHERE r.ended_at IS NULL AND s.status = 'waiting' AND c.kind = 'child' AND c.status = 'open'
       AND NOT EXISTS (SELECT 1 FROM pawl_run k WHERE k.app = r.app AND k.id = c.child AND k.ended_at IS NULL)
       AND NOT EXISTS (SELECT 1 FROM pawl_message m WHERE m.run = r.key AND m.name = c.child) LIMIT 5;

-- ## INVARIANTS (27)
SELECT 'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app
  WHERE id = r.app), '?') AS example, count(*) OVER () AS count FROM pawl_run r
  WHERE r.started_at IS NOT NULL AND r.shape IS NOT NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_definition d WHERE d.app = r.app AND d.shape = r.shape) LIMIT 5;

-- ## INVARIANTS (28)
SELECT 'limit ' || h.name AS example, count(*) OVER () AS count FROM pawl_holder h WHERE NOT EXISTS (SELECT 1
  FROM pawl_ticket t WHERE t.seq = h.ticket AND t.token IS NOT NULL) LIMIT 5;

-- ## INVARIANTS (29)
SELECT 'the claim ' || t.claims AS example, count(*) OVER () AS count FROM pawl_ticket t
  WHERE t.token IS NOT NULL AND t.seq NOT IN (SELECT ticket FROM pawl_holder) LIMIT 5;

-- ## INVARIANTS (30)
SELECT 'limit ' || d.name AS example, count(*) OVER () AS count FROM pawl_total d
  WHERE d.held <> (SELECT coalesce(sum(h.slots), 0)
  FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket AND t.token IS NOT NULL
  WHERE h.app = d.app AND h.name = d.name)
       OR d.rated <> (SELECT coalesce(sum(h.slots), 0)
         FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket AND t.token IS NOT NULL
  WHERE h.app = d.app AND h.name = d.name AND t.state = 'offered')
         + (SELECT coalesce(sum(s.slots), 0) FROM pawl_stamp s WHERE s.app = d.app AND s.name = d.name) LIMIT 5;

-- ## INVARIANTS (31)
SELECT 'the claim ' || t.claims AS example, count(*) OVER () AS count FROM pawl_ticket t
  WHERE CASE WHEN t.process IS NOT NULL THEN NOT EXISTS (SELECT 1 FROM pawl_process p
  WHERE p.id = t.process AND p.app = t.app AND p.died_at IS NULL)
       ELSE t.run = 0 OR NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = t.run AND r.ended_at IS NULL) END LIMIT 5;
