import { indexBy } from '../../../base/collections.js';
import { queuesOf } from '../../../definition/queues.js';
import type { DefinitionRow } from '../../rows.js';
import { command, query, type Work } from '../../sql.js';
import { surveyQueues } from '../../tables.js';
import { storeRules } from '../limits/stored-rules.js';
import type { Apply } from '../transaction.js';

const upsertDefinitions = command<DefinitionRow & { registeredAt: number | null }>(`
  INSERT INTO pawl_definition (app, shape, queue, workflow, version, registered_at, first_registered_at, nodes)
  VALUES ({app}, $shape, $queue, $workflow, #version, #registeredAt, #registeredAt, $nodes)
  ON CONFLICT (app, shape) DO UPDATE SET registered_at = excluded.registered_at, nodes = excluded.nodes,
    first_registered_at = coalesce(pawl_definition.first_registered_at, pawl_definition.registered_at, excluded.registered_at)
  WHERE excluded.registered_at IS NOT NULL`);

const insertServes = command<{ queue: string; process: number; upgrade: string | null }>(`
  INSERT INTO pawl_serves (app, queue, process, upgrade) VALUES ({app}, $queue, #process, $upgrade)
  ON CONFLICT DO NOTHING`);

const selectLatest = query<{ at: number }>(
  'SELECT coalesce(max(registered_at), 0) AS at FROM pawl_definition WHERE app = {app}',
);

/** Later than every earlier one, whatever the clocks say, since it tells which worker came last. */
function* registrationTime(now: number): Work<number> {
  return Math.max(now, ((yield* selectLatest())[0]?.at ?? 0) + 1);
}

export const declare: Apply<'declare'> = function* (transaction, operations) {
  const { process, now } = transaction;
  for (const { definitions, serves, typedQueues = [], limits } of operations) {
    const distinct = [...indexBy(definitions, (definition) => definition.shape).values()];
    const registeredAt = serves ? yield* registrationTime(now) : null;
    yield* upsertDefinitions(distinct.map((definition) => ({ ...definition, registeredAt })));
    if (serves) {
      yield* insertServes(
        distinct.flatMap(({ upgrade = null, ...each }) => queuesOf(each).map((queue) => ({ queue, process, upgrade }))),
      );
    }
    yield* insertServes(typedQueues.map((queue) => ({ queue, process, upgrade: null })));
    yield* storeRules(transaction, 'declared', limits);
  }
  const queues = operations.some(({ serves }) => serves) ? yield* surveyQueues() : [];
  return operations.map(() => queues);
};
