-- The statements of src/store/operations/limits/grant.ts. Written by "npm run sql".

-- ## insertTickets
-- One row: $1=seq, $2=lane, $3=state, $4=run, $5=step, $6=item, $7=call, $8=process, $9=token, $10=claims
INSERT INTO pawl_ticket (app, seq, lane, state, run, step, item, call, process, token, claims)
  VALUES (42, $1::bigint, $2::text, $3::text, $4::bigint, $5::text, $6::bigint, $7::bigint, $8::bigint, $9::bigint,
  $10::text);
-- A set:
INSERT INTO pawl_ticket (app, seq, lane, state, run, step, item, call, process, token, claims)
  SELECT 42, given.p0, given.p1, given.p2, given.p3, given.p4, given.p5, given.p6, given.p7, given.p8, given.p9
  FROM unnest($1::bigint[], $2::text[], $3::text[], $4::bigint[], $5::text[], $6::bigint[], $7::bigint[], $8::bigint[],
  $9::bigint[], $10::text[]) AS given (p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);

-- ## markOffered
-- One row: $1=token, $2=seq
WITH written AS (UPDATE pawl_ticket SET state = 'offered', token = $1::bigint WHERE seq = $2::bigint RETURNING 1)
  SELECT 1 / (count(*) = 1)::int FROM written;
-- A set:
WITH written AS (UPDATE pawl_ticket SET state = 'offered', token = given.p0
  FROM unnest($1::bigint[], $2::bigint[]) AS given (p0, p1), LATERAL (SELECT ctid AS address FROM pawl_ticket
  WHERE seq = given.p1 OFFSET 0) AS found WHERE pawl_ticket.ctid = found.address RETURNING 1)
  SELECT 1 / (count(*) = cardinality($1::bigint[]))::int FROM written;

-- ## markDormant
-- One row: $1=seq
UPDATE pawl_ticket SET state = 'dormant' WHERE seq = $1::bigint;
-- A set:
UPDATE pawl_ticket SET state = 'dormant' FROM unnest($1::bigint[]) AS given (p0), LATERAL (SELECT ctid AS address
  FROM pawl_ticket WHERE seq = given.p0 OFFSET 0) AS found WHERE pawl_ticket.ctid = found.address;

-- ## insertHolders
-- One row: $1=name, $2=ticket, $3=slots
INSERT INTO pawl_holder (app, name, ticket, slots) VALUES (42, $1::text, $2::bigint, $3::bigint);
-- A set:
INSERT INTO pawl_holder (app, name, ticket, slots) SELECT 42, given.p0, given.p1, given.p2
  FROM unnest($1::text[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2);

-- ## deleteReservations
-- One row: $1=name, $2=passes, $3=rank
DELETE FROM pawl_block WHERE app = 42 AND name = $1::text AND passes = $2::bigint AND rank = $3::bigint;
-- A set:
DELETE FROM pawl_block USING unnest($1::text[], $2::bigint[], $3::bigint[]) AS given (p0, p1, p2),
  LATERAL (SELECT ctid AS address FROM pawl_block
  WHERE app = 42 AND name = given.p0 AND passes = given.p1 AND rank = given.p2 OFFSET 0) AS found
  WHERE pawl_block.ctid = found.address;

-- ## insertReservations
-- One row: $1=name, $2=passes, $3=priority, $4=rank, $5=lane, $6=slots, $7=moves
INSERT INTO pawl_block (app, name, passes, priority, rank, lane, slots, moves)
  VALUES (42, $1::text, $2::bigint, $3::bigint, $4::bigint, $5::text, $6::bigint, $7::bigint);
-- A set:
INSERT INTO pawl_block (app, name, passes, priority, rank, lane, slots, moves)
   SELECT 42, given.p0, given.p1, given.p2, given.p3, given.p4, given.p5, given.p6
     FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[], $6::bigint[],
     $7::bigint[]) AS given (p0, p1, p2, p3, p4, p5, p6);
