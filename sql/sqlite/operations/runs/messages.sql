-- The statements of src/store/operations/runs/messages.ts. Written by "npm run sql".

-- ## insertMessages
-- Parameters: run, seq, name, id, sentAt, payload
INSERT INTO pawl_message (run, seq, name, id, sent_at, payload) VALUES (?, ?, ?, ?, ?, ?);

-- ## updateInboxes
-- Parameters: inbox, key
UPDATE pawl_run SET inbox = ? WHERE key = ?;

-- ## countUnread
-- Parameters: key, key
SELECT ? AS key, count(*) AS unread FROM pawl_message WHERE run = ? AND payload IS NOT NULL AND id IS NOT NULL;

-- ## consumeMessages
-- Parameters: reader, run, seq
UPDATE pawl_message SET payload = NULL, reader = ? WHERE run = ? AND seq = ?;

-- ## selectUnread
-- Parameters: inline, key, since
SELECT m.run, m.seq, m.name, m.id, m.sent_at AS "sentAt",
  CASE WHEN octet_length(payload) > ? THEN '#' || octet_length(payload) ELSE payload END AS payload, c.step, c.item
  FROM pawl_message m LEFT JOIN pawl_call c
    ON m.id IS NULL AND c.child = m.name AND c.child IS NOT NULL AND c.run + 0 = m.run AND c.status = 'open'
  WHERE m.run = ? AND m.seq >= ? AND m.payload IS NOT NULL;

-- ## lockNotices
-- Parameters: process
SELECT run AS key, since FROM pawl_notice WHERE process = ?;

-- ## deleteNotices
-- Parameters: process, key
DELETE FROM pawl_notice WHERE process = ? AND run = ?;

-- ## noticedRuns
-- Parameters: process
SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt", deadline,
  created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, ending, singleton, behind FROM pawl_run WHERE key IN (SELECT run
  FROM pawl_notice WHERE process = ?);

-- ## offersToNoticed
-- Parameters: process
SELECT run, seq, token FROM pawl_ticket WHERE run IN (SELECT run FROM pawl_notice
  WHERE process = ? AND run <> 0) AND state = 'offered';

-- ## offersToProcess
-- Parameters: process
SELECT seq, token FROM pawl_ticket WHERE run = 0 AND process = ? AND state = 'offered';
