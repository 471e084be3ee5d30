import { hasChildIn } from '../child-clean-up.js';
import { NO_RUN } from '../rows.js';
import { query, type Work } from '../sql.js';
import { MAX_EXAMPLES, type Problem } from './contract.js';

/**
 * What must hold after every commit. Each is one statement, and so sees one committed state however busy the workers
 * are. `from` gives the offending rows, and `example` names one.
 */
function invariant(message: string, example: string, from: string): () => Work<Problem[]> {
  const offenders = query<{ example: string; count: number }>(
    `SELECT ${example} AS example, count(*) OVER () AS count FROM ${from} LIMIT ${MAX_EXAMPLES}`,
  );
  return function* () {
    const rows = yield* offenders();
    const examples = rows.map((row) => row.example);
    return rows[0] ? [{ check: 'invariants', message, count: rows[0].count, examples }] : [];
  };
}

/** SQL that names the run `r`. */
export const RUN_NAME = `'run ' || r.id || ' of app ' || coalesce((SELECT name FROM pawl_app WHERE id = r.app), '?')`;

const GRANTED_HOLDERS = `FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket AND t.token IS NOT NULL
  WHERE h.app = d.app AND h.name = d.name`;
const TICKET_NAME = `'the claim ' || t.claims`;
const isLive = (process: string, app: string): string =>
  `EXISTS (SELECT 1 FROM pawl_process p WHERE p.id = ${process} AND p.app = ${app} AND p.died_at IS NULL)`;

// A prune deletes a run at once and its rows afterwards. Meanwhile the run is in the trash.
const orphans = Object.entries({
  pawl_step: 'Steps',
  pawl_call: 'Durable calls',
  pawl_message: 'Messages',
  pawl_child_clean_up: "Records of children's clean-up",
  pawl_item_wait: "Waits of maps' items",
  pawl_chunk: 'Chunks of streams',
  pawl_failure: 'Failed attempts',
  pawl_tag: 'Tags',
}).map(([table, what]) =>
  invariant(
    `${what} belong to a run that does not exist`,
    `'${table} rows with run = ' || o.run`,
    `(SELECT DISTINCT run FROM ${table}) o
       WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = o.run)
         AND o.run NOT IN (SELECT run FROM pawl_trash UNION ALL SELECT run FROM pawl_leftover)`,
  ),
);

export const INVARIANTS = [
  invariant(
    'Runs belong to an app that does not exist',
    `'run ' || r.id`,
    'pawl_run r WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = r.app)',
  ),
  // The records of a reported run's steps may come late, or never.
  invariant(
    'Ended runs have unended steps',
    `'step ' || s.step || ' of ' || ${RUN_NAME}`,
    `pawl_step s JOIN pawl_run r ON r.key = s.run WHERE s.ended_at IS NULL AND r.ended_at IS NOT NULL AND r.marks IS NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_sweep w WHERE w.run = s.run AND w.step = s.step AND w.swept_to < s.item)`,
  ),
  invariant(
    'Succeeded runs have lost their steps',
    RUN_NAME,
    `pawl_run r JOIN pawl_definition d ON d.app = r.app AND d.shape = r.shape
     WHERE r.status = 'succeeded' AND d.nodes <> '[]' AND NOT EXISTS (SELECT 1 FROM pawl_step s WHERE s.run = r.key)`,
  ),
  invariant(
    'Items of large maps wait outside their window, with nothing that could bring them back',
    `'item ' || s.item || ' of map ' || s.step || ' of ' || ${RUN_NAME}`,
    `pawl_run r JOIN pawl_step m ON m.run = r.key AND m.item = -1 JOIN pawl_step s ON s.run = m.run AND s.step = m.step
     WHERE r.paged = 1 AND m.ended_at IS NULL AND m.detail LIKE '%"stage":"open"%"loaded":[]%'
       AND s.item >= 0 AND s.ended_at IS NULL AND s.attempts > 0
       AND NOT EXISTS (SELECT 1 FROM pawl_item_wait w WHERE w.run = s.run AND w.step = s.step AND w.item = s.item)`,
  ),
  invariant(
    'Undos have begun before their steps have ended, or with no ending decided',
    `'step ' || u.step || ' of ' || ${RUN_NAME}`,
    `pawl_definition d JOIN pawl_run r ON r.app = d.app AND r.shape = d.shape JOIN pawl_step s ON s.run = r.key
       JOIN pawl_step u ON u.run = s.run AND u.step = 'undo:' || s.step AND u.item = s.item
     WHERE d.nodes LIKE '%"kind":"undo"%' AND u.attempts > 0 AND (s.ended_at IS NULL OR r.ending IS NULL)
       AND replace(d.nodes, '"name":"' || u.step || '","kind":"undo"', '') <> d.nodes AND r.adopting IS NULL`,
  ),
  // Only a forced cancel or a failed undo may overrule a decision.
  invariant(
    'Runs have ended otherwise than was decided',
    RUN_NAME,
    `pawl_run r WHERE r.ending IS NOT NULL AND r.ended_at IS NOT NULL AND r.status <> 'cancelled'
       AND r.ending NOT LIKE '{"status":"' || r.status || '"%' AND NOT (r.status = 'failed' AND r.ending LIKE '%"undoing":"begun"%')`,
  ),
  invariant(
    'Runs that clean up can be taken by a worker of the first release, which would not',
    RUN_NAME,
    "pawl_run r WHERE r.ending IS NOT NULL AND r.queue NOT LIKE '+%'",
  ),
  invariant(
    'Runs wait for the clean-up of a child that is gone or has finished it',
    RUN_NAME,
    `pawl_child_clean_up c JOIN pawl_run r ON r.key = c.run WHERE c.state = 'open'
       AND NOT EXISTS (SELECT 1 FROM pawl_run k WHERE k.key = c.child AND k.ended_at IS NULL)
       AND NOT EXISTS (SELECT 1 FROM pawl_child_clean_up below WHERE below.run = c.child AND below.state = 'open')`,
  ),
  invariant(
    "Runs have ended before their children's clean-up, and not by force",
    RUN_NAME,
    `pawl_child_clean_up c JOIN pawl_run r ON r.key = c.run JOIN pawl_run k ON k.key = c.child AND k.parent = r.key
     WHERE c.state = 'open' AND r.ended_at IS NOT NULL AND r.status <> 'cancelled' AND k.ended_at IS NULL`,
  ),
  invariant(
    'Undos wait for code in a process that does not exist, or was declared dead',
    RUN_NAME,
    `pawl_straggler s JOIN pawl_run r ON r.key = s.run WHERE NOT ${isLive('s.process', 'r.app')}`,
  ),
  invariant(
    'Records of code that has not stopped belong to no run and no live process',
    `'pawl_straggler rows with run = ' || s.run`,
    `pawl_straggler s WHERE NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = s.run)
       AND NOT EXISTS (SELECT 1 FROM pawl_process p WHERE p.id = s.process AND p.died_at IS NULL)`,
  ),
  invariant(
    'The counts of the backlog differ from its runs',
    `'queue ' || d.queue`,
    `(SELECT queue FROM (
        SELECT app, queue, ready, -runs AS runs FROM pawl_backlog
        UNION ALL SELECT app, queue, CASE WHEN wake_at = 0 THEN 1 ELSE 0 END, 1 FROM pawl_run WHERE owner IS NULL AND queue IS NOT NULL) shares
      GROUP BY app, queue, ready HAVING sum(runs) <> 0) d`,
  ),
  invariant(
    'Runs cannot be found by their tags',
    RUN_NAME,
    `pawl_run r WHERE r.birth LIKE '%"tags":{%'
       AND NOT EXISTS (SELECT 1 FROM pawl_tag t WHERE t.run = r.key AND t.app = r.app AND t.created_at = r.created_at)`,
  ),
  invariant(
    'Next ticks belong to a schedule that does not exist',
    `'schedule ' || d.schedule`,
    'pawl_due d WHERE NOT EXISTS (SELECT 1 FROM pawl_schedule s WHERE s.app = d.app AND s.id = d.schedule)',
  ),
  invariant(
    "Runs wait for their turn at a singleton key, and it is no one's",
    RUN_NAME,
    `pawl_run r WHERE r.behind IS NOT NULL AND r.ended_at IS NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_run k WHERE k.singleton = r.singleton AND k.app = r.app AND k.ended_at IS NULL AND k.behind IS NULL)
       AND NOT EXISTS (SELECT 1 FROM pawl_straggler s JOIN pawl_run k ON k.key = s.run WHERE k.singleton = r.singleton)`,
  ),
  ...orphans,
  ...Object.entries({
    pawl_command: 'Calls from transactions',
    pawl_kept: 'Kept messages',
    pawl_schedule: 'Schedules',
    pawl_due: 'Next ticks of schedules',
    pawl_tag: 'Tags',
    pawl_sweep: "Sweeps of maps' items",
    pawl_leftover: 'Remains of pruned runs',
  }).map(([table, what]) =>
    invariant(
      `${what} belong to an app that does not exist`,
      `'${table} rows with app = ' || o.app`,
      `(SELECT DISTINCT app FROM ${table}) o WHERE NOT EXISTS (SELECT 1 FROM pawl_app a WHERE a.id = o.app)`,
    ),
  ),
  invariant(
    'Runs have an owner that does not exist, or was declared dead',
    RUN_NAME,
    `pawl_run r WHERE r.owner IS NOT NULL AND NOT ${isLive('r.owner', 'r.app')}`,
  ),
  invariant(
    'Unended runs are in no queue, so no worker can take them',
    RUN_NAME,
    'pawl_run r WHERE r.ended_at IS NULL AND r.marks IS NULL AND r.queue IS NULL',
  ),
  invariant(
    'Unended runs have nothing that could wake them',
    RUN_NAME,
    `pawl_run r WHERE r.queue IS NOT NULL AND r.owner IS NULL AND r.wake_at IS NULL AND r.behind IS NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_ticket t WHERE t.run = r.key)
       AND NOT EXISTS (SELECT 1 FROM pawl_call c WHERE c.run = r.key AND c.status = 'open')
       AND NOT EXISTS (SELECT 1 FROM pawl_straggler s WHERE s.run = r.key) AND NOT ${hasChildIn('open', 'r.key')}`,
  ),
  invariant(
    'Runs wait for a child that is gone or has ended, and were never told',
    RUN_NAME,
    `pawl_run r JOIN pawl_call c ON c.run = r.key
       JOIN pawl_step s ON s.run = c.run AND s.step = c.step AND s.item = c.item
     WHERE r.ended_at IS NULL AND s.status = 'waiting' AND c.kind = 'child' AND c.status = 'open'
       AND NOT EXISTS (SELECT 1 FROM pawl_run k WHERE k.app = r.app AND k.id = c.child AND k.ended_at IS NULL)
       AND NOT EXISTS (SELECT 1 FROM pawl_message m WHERE m.run = r.key AND m.name = c.child)`,
  ),
  invariant(
    'Started runs have a definition that is not stored',
    RUN_NAME,
    `pawl_run r WHERE r.started_at IS NOT NULL AND r.shape IS NOT NULL
       AND NOT EXISTS (SELECT 1 FROM pawl_definition d WHERE d.app = r.app AND d.shape = r.shape)`,
  ),
  invariant(
    'Slots of limits have a holder without a granted ticket',
    `'limit ' || h.name`,
    'pawl_holder h WHERE NOT EXISTS (SELECT 1 FROM pawl_ticket t WHERE t.seq = h.ticket AND t.token IS NOT NULL)',
  ),
  invariant(
    'Granted tickets hold no slots',
    TICKET_NAME,
    'pawl_ticket t WHERE t.token IS NOT NULL AND t.seq NOT IN (SELECT ticket FROM pawl_holder)',
  ),
  invariant(
    'The totals of limits differ from their holders and recent grants',
    `'limit ' || d.name`,
    `pawl_total d WHERE d.held <> (SELECT coalesce(sum(h.slots), 0) ${GRANTED_HOLDERS})
       OR d.rated <> (SELECT coalesce(sum(h.slots), 0) ${GRANTED_HOLDERS} AND t.state = 'offered')
         + (SELECT coalesce(sum(s.slots), 0) FROM pawl_stamp s WHERE s.app = d.app AND s.name = d.name)`,
  ),
  // A ticket that is tied to a process outlives its run for as long as an aborted body goes on executing.
  invariant(
    'Tickets for limits belong to no live process and no unended run',
    TICKET_NAME,
    `pawl_ticket t WHERE CASE WHEN t.process IS NOT NULL THEN NOT ${isLive('t.process', 't.app')}
       ELSE t.run = ${NO_RUN} OR NOT EXISTS (SELECT 1 FROM pawl_run r WHERE r.key = t.run AND r.ended_at IS NULL) END`,
  ),
];
