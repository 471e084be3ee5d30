-- The statements of src/store/operations/runs/messages.ts. Written by "npm run sql".

-- ## insertMessages
-- One row: $1=run, $2=seq, $3=name, $4=id, $5=sentAt, $6=payload
INSERT INTO pawl_message (run, seq, name, id, sent_at, payload)
  VALUES ($1::bigint, $2::bigint, $3::text, $4::text, $5::bigint, $6::text);
-- A set:
INSERT INTO pawl_message (run, seq, name, id, sent_at, payload)
  SELECT given.p0, given.p1, given.p2, given.p3, given.p4, given.p5
  FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::bigint[], $6::text[]) AS given (p0, p1, p2, p3,
  p4, p5);

-- ## updateInboxes
-- One row: $1=inbox, $2=key
UPDATE pawl_run SET inbox = $1::bigint WHERE key = $2::bigint;
-- A set:
UPDATE pawl_run SET inbox = given.p0 FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1),
  LATERAL (SELECT ctid AS address FROM pawl_run WHERE key = given.p1 OFFSET 0) AS found
  WHERE pawl_run.ctid = found.address;

-- ## countUnread
-- One row: $1=key
SELECT $1::bigint AS key, count(*) AS unread FROM pawl_message
  WHERE run = $1::bigint AND payload IS NOT NULL AND id IS NOT NULL;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT given.p0 AS key, count(*) AS unread FROM pawl_message
  WHERE run = given.p0 AND payload IS NOT NULL AND id IS NOT NULL) AS one OFFSET 0) AS found;

-- ## consumeMessages
-- One row: $1=reader, $2=run, $3=seq
UPDATE pawl_message SET payload = NULL, reader = $1::text WHERE run = $2::bigint AND seq = $3::bigint;
-- A set:
UPDATE pawl_message SET payload = NULL, reader = given.p0
  FROM unnest($1::text[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT ctid AS address
  FROM pawl_message WHERE run = given.p1 AND seq = given.p2 OFFSET 0) AS found WHERE pawl_message.ctid = found.address;

-- ## selectUnread
-- One row: $1=inline, $2=key, $3=since
SELECT m.run, m.seq, m.name, m.id, m.sent_at AS "sentAt",
  CASE WHEN octet_length(payload) > $1::bigint THEN '#' || octet_length(payload) ELSE payload END AS payload, c.step,
  c.item
  FROM pawl_message m LEFT JOIN pawl_call c
    ON m.id IS NULL AND c.child = m.name AND c.child IS NOT NULL AND c.run + 0 = m.run AND c.status = 'open'
  WHERE m.run = $2::bigint AND m.seq >= $3::bigint AND m.payload IS NOT NULL;
-- A set:
SELECT found.* FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2), LATERAL (SELECT *
  FROM (SELECT m.run, m.seq, m.name, m.id, m.sent_at AS "sentAt",
  CASE WHEN octet_length(payload) > given.p0 THEN '#' || octet_length(payload) ELSE payload END AS payload, c.step,
  c.item
  FROM pawl_message m LEFT JOIN pawl_call c
    ON m.id IS NULL AND c.child = m.name AND c.child IS NOT NULL AND c.run + 0 = m.run AND c.status = 'open'
  WHERE m.run = given.p1 AND m.seq >= given.p2 AND m.payload IS NOT NULL) AS one OFFSET 0) AS found;

-- ## lockNotices
-- One row: $1=process
SELECT run AS key, since FROM pawl_notice WHERE process = $1::bigint FOR UPDATE SKIP LOCKED;
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT run AS key, since
  FROM pawl_notice WHERE process = given.p0 FOR UPDATE SKIP LOCKED) AS one OFFSET 0) AS found;

-- ## deleteNotices
-- One row: $1=process, $2=key
DELETE FROM pawl_notice WHERE process = $1::bigint AND run = $2::bigint;
-- A set:
DELETE FROM pawl_notice USING unnest($1::bigint[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT ctid AS address
  FROM pawl_notice WHERE process = given.p0 AND run = given.p1 OFFSET 0) AS found
  WHERE pawl_notice.ctid = found.address;

-- ## noticedRuns
-- One row: $1=process
SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt", deadline,
  created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, ending, singleton, behind FROM pawl_run WHERE key IN (SELECT run
  FROM pawl_notice WHERE process = $1::bigint);
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT *
  FROM (SELECT key, id, workflow, version, status, priority, queue, shape, owner, epoch, inbox, wake_at AS "wakeAt",
  deadline, created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt", parent, resumes, successor,
  failed_step AS "failedStep", birth, marks, error, ending, singleton, behind FROM pawl_run WHERE key IN (SELECT run
  FROM pawl_notice WHERE process = given.p0)) AS one OFFSET 0) AS found;

-- ## offersToNoticed
-- One row: $1=process
SELECT run, seq, token FROM pawl_ticket WHERE run IN (SELECT run FROM pawl_notice
  WHERE process = $1::bigint AND run <> 0) AND state = 'offered';
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT run, seq, token
  FROM pawl_ticket WHERE run IN (SELECT run FROM pawl_notice
  WHERE process = given.p0 AND run <> 0) AND state = 'offered') AS one OFFSET 0) AS found;

-- ## offersToProcess
-- One row: $1=process
SELECT seq, token FROM pawl_ticket WHERE run = 0 AND process = $1::bigint AND state = 'offered';
-- A set:
SELECT found.* FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT * FROM (SELECT seq, token FROM pawl_ticket
  WHERE run = 0 AND process = given.p0 AND state = 'offered') AS one OFFSET 0) AS found;
