import type { LimitRule } from '../../../rules/claims.js';
import { command, counted, query, type Work } from '../../sql.js';
import type { Apply, Transaction } from '../transaction.js';
import { oldestStamps } from './stamps.js';
import { withdrawIdleOffers } from './tickets.js';

const storeRule = (column: string) =>
  counted<{ name: string; pattern: number; rule: string | null }>(`
    INSERT INTO pawl_limit (app, name, pattern, ${column}) VALUES ({app}, $name, #pattern, $rule)
    ON CONFLICT (app, pattern, name) DO UPDATE SET ${column} = excluded.${column}
    WHERE coalesce(pawl_limit.${column}, '') <> coalesce(excluded.${column}, '')`);
const ruleWriters = { declared: storeRule('declared'), override: storeRule('override') };

const deleteEmptyRules = command('DELETE FROM pawl_limit WHERE app = {app} AND declared IS NULL AND override IS NULL');
const reservedNames = query<{ name: string }>('SELECT DISTINCT name FROM pawl_block WHERE app = {app}');

/** Hops from name to name along the index, so its cost does not grow with their windows. */
const ratedNames = query<{ name: string }>(`
  WITH RECURSIVE n (name) AS (
    SELECT (SELECT name FROM pawl_stamp WHERE app = {app} ORDER BY name LIMIT 1)
    UNION ALL
    SELECT (SELECT s.name FROM pawl_stamp s WHERE s.app = {app} AND s.name > n.name ORDER BY s.name LIMIT 1)
    FROM n WHERE n.name IS NOT NULL)
  SELECT name FROM n WHERE name IS NOT NULL`);

const moveExpiries = command<{ name: string; per: number }>(
  'UPDATE pawl_stamp SET expires_at = at + #per WHERE app = {app} AND name = $name',
);

export function* storeRules(
  transaction: Transaction,
  column: keyof typeof ruleWriters,
  rules: readonly (readonly [string, LimitRule | null])[],
): Work<void> {
  const rows = rules.map(([name, rule]) => ({
    name,
    pattern: name.endsWith('*') ? 1 : 0,
    rule: rule && JSON.stringify(rule),
  }));
  if ((yield* ruleWriters[column](rows)) === 0) return;
  yield* deleteEmptyRules();
  const { limits } = transaction;
  yield* limits.forgetRules();
  // All of a limit's grants last equally long, so one tells whether its window has changed.
  const samples = yield* oldestStamps(yield* ratedNames());
  yield* limits.loadRules(samples.map(({ name }) => name));
  // A name that has no rate for now keeps its recent grants, so that a pause and a reset give no extra allowance.
  const windows = samples.flatMap(({ name, at, expiresAt }) => {
    const per = limits.ruleOf(name)?.rate?.per;
    return per === undefined || per === expiresAt - at ? [] : [{ name, per }];
  });
  yield* moveExpiries(windows);
  yield* withdrawIdleOffers(transaction);
  for (const { name } of yield* reservedNames()) limits.freed.add(name);
}

export const override: Apply<'override'> = function* (transaction, operations) {
  for (const { name, rule } of operations) yield* storeRules(transaction, 'override', [[name, rule]]);
};
