-- The statements of src/store/operations/limits/grant.ts. Written by "npm run sql".

-- ## insertTickets
-- Parameters: seq, lane, state, run, step, item, call, process, token, claims
INSERT INTO pawl_ticket (app, seq, lane, state, run, step, item, call, process, token, claims)
  VALUES (42, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- ## markOffered
-- Parameters: token, seq
UPDATE pawl_ticket SET state = 'offered', token = ? WHERE seq = ?;

-- ## markDormant
-- Parameters: seq
UPDATE pawl_ticket SET state = 'dormant' WHERE seq = ?;

-- ## insertHolders
-- Parameters: name, ticket, slots
INSERT INTO pawl_holder (app, name, ticket, slots) VALUES (42, ?, ?, ?);

-- ## deleteReservations
-- Parameters: name, passes, rank
DELETE FROM pawl_block WHERE app = 42 AND name = ? AND passes = ? AND rank = ?;

-- ## insertReservations
-- Parameters: name, passes, priority, rank, lane, slots, moves
INSERT INTO pawl_block (app, name, passes, priority, rank, lane, slots, moves)
  VALUES (42, ?, ?, ?, ?, ?, ?, ?);
