import type { ClaimList } from '../../../rules/claims.js';
import { command, query, type Work } from '../../sql.js';

/** Fewer slots than this are counted anew each time, which is cheaper than keeping their sum. */
const WORTH_KEEPING = 32;

type Named = { name: string };
type Sums = Named & { held: number; rated: number | null };

const selectTotals = query<Sums & { isKept: number; isReserved: number | null }, Named>(`
  SELECT $name AS name, t.rated, CASE WHEN t.name IS NULL THEN 0 ELSE 1 END AS "isKept",
    coalesce(t.held, (SELECT CAST(sum(slots) AS bigint) FROM pawl_holder WHERE app = {app} AND name = $name), 0) AS held,
    (SELECT 1 FROM pawl_block WHERE app = {app} AND name = $name LIMIT 1) AS "isReserved"
  FROM (SELECT 1 AS one) AS one LEFT JOIN pawl_total t ON t.app = {app} AND t.name = $name`);

// An offer counts against a rate until it is taken, and from then on its rate grant does.
const countRated = query<Named & { rated: number }, Named>(`
  SELECT $name AS name, CAST(
    coalesce((SELECT sum(slots) FROM pawl_stamp WHERE app = {app} AND name = $name), 0) +
    coalesce((SELECT sum(h.slots) FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket
      WHERE h.app = {app} AND h.name = $name AND t.state = 'offered'), 0) AS bigint) AS rated`);

const writeTotals = command<Sums>(`
  INSERT INTO pawl_total (app, name, held, rated) VALUES ({app}, $name, #held, #rated)
  ON CONFLICT (app, name) DO UPDATE SET held = excluded.held, rated = excluded.rated`);
const deleteTotals = command<Named>('DELETE FROM pawl_total WHERE app = {app} AND name = $name');
const deleteAllTotals = command('DELETE FROM pawl_total WHERE app = {app}');

export interface Total {
  readonly name: string;
  /** The slots of granted tickets. */
  held: number;
  /** Those that count against its rate. Null if it has none. */
  rated: number | null;
  /** False only if no waiter has a reservation on it. */
  isReserved: boolean;
  kept: Pick<Sums, 'held' | 'rated'> | undefined;
}

/**
 * How much of each limit is in use. A total is read before any row that it counts is changed, and follows those changes
 * in memory. `pawl_total` only caches large sums: a change of rules empties it, and so does any commit of a process of
 * schema version 1.
 */
export class Totals {
  readonly #byName = new Map<string, Total>();

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  of(name: string): Total {
    return this.#byName.get(name) as Total;
  }

  *read(names: readonly string[]): Work<void> {
    for (const { name, held, rated, isKept, isReserved } of yield* selectTotals(names.map((name) => ({ name })))) {
      const kept = isKept ? { held, rated } : undefined;
      this.#byName.set(name, { name, held, rated, isReserved: isReserved !== null, kept });
    }
  }

  /** For those of the names that were read which have a rate. */
  *readRated(names: readonly string[]): Work<void> {
    const uncounted = names.map((name) => this.of(name)).filter(({ rated }) => rated === null);
    for (const { name, rated } of yield* countRated(uncounted)) this.of(name).rated = rated;
  }

  addRated(name: string, slots: number): void {
    const total = this.of(name);
    if (total.rated !== null) total.rated += slots;
  }

  grant(claims: ClaimList): void {
    for (const [name, slots] of claims) {
      this.of(name).held += slots;
      this.addRated(name, slots);
    }
  }

  free(claims: ClaimList, wasTaken: boolean): void {
    for (const [name, slots] of claims) {
      this.of(name).held -= slots;
      if (!wasTaken) this.addRated(name, -slots);
    }
  }

  *write(): Work<void> {
    const changed: Sums[] = [];
    const small: Named[] = [];
    for (const total of this.#byName.values()) {
      const { name, held, rated, kept } = total;
      const isLarge = held + (rated ?? 0) >= WORTH_KEEPING;
      if (isLarge && (kept?.held !== held || kept.rated !== rated)) changed.push({ name, held, rated });
      else if (kept && !isLarge) small.push({ name });
      total.kept = isLarge ? { held, rated } : undefined;
    }
    yield* writeTotals(changed);
    yield* deleteTotals(small);
  }

  *forgetAll(): Work<void> {
    this.#byName.clear();
    yield* deleteAllTotals();
  }
}
