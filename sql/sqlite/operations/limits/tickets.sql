-- The statements of src/store/operations/limits/tickets.ts. Written by "npm run sql".

-- ## selectStubs
-- Parameters: seq
SELECT seq, lane, state, claims FROM pawl_ticket WHERE seq = ?;

-- ## deleteTickets
-- Parameters: seq
DELETE FROM pawl_ticket WHERE seq = ?;

-- ## deleteHolders
-- Parameters: name, ticket
DELETE FROM pawl_holder WHERE app = 42 AND name = ? AND ticket = ?;

-- ## markHeld
-- Parameters: process, seq
UPDATE pawl_ticket SET state = 'held', process = ? WHERE seq = ? AND token IS NOT NULL;

-- ## tieTickets
-- Parameters: process, seq
UPDATE pawl_ticket SET process = ? WHERE seq = ?;

-- ## selectTied
-- Parameters: seq, process
SELECT seq, lane, state, claims, CASE WHEN step IS NULL AND run <> 0 THEN (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = t.run LIMIT 1) END AS heir FROM pawl_ticket t WHERE seq = ? AND process = ?;

-- ## selectOfProcess
-- Parameters: process, process
SELECT seq, lane, state, claims, NULL AS heir FROM pawl_ticket WHERE run = 0 AND process = ?
  UNION SELECT seq, lane, state, claims, CASE WHEN step IS NULL AND run <> 0 THEN (
  SELECT s.process FROM pawl_process p CROSS JOIN pawl_straggler s
  WHERE p.app = 42 AND p.died_at IS NULL AND p.schema_version > 1 AND s.process = p.id
    AND s.origin = t.run LIMIT 1) END AS heir FROM pawl_ticket t WHERE seq IN (SELECT ticket FROM pawl_holder
    WHERE app = 42) AND process = ?;

-- ## selectIdleOffers
SELECT seq, lane, state, claims FROM pawl_ticket t WHERE seq IN (SELECT ticket FROM pawl_holder
  WHERE app = 42) AND state = 'offered'
    AND EXISTS (SELECT 1 FROM pawl_run WHERE key = t.run AND owner IS NULL);

-- ## selectDormant
-- Parameters: key
SELECT seq, lane, state, claims FROM pawl_ticket WHERE run = ? AND state = 'dormant';

-- ## markWaiting
-- Parameters: seq
UPDATE pawl_ticket SET state = 'waiting', token = NULL WHERE seq = ?;
