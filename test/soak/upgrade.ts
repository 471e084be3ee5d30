import assert from 'node:assert/strict';
import { edited, ITEMS, randomGraph, toWorkflow } from '../upgrade/graphs.js';
import { ending, obstacles } from '../upgrade/model.js';
import type { Play } from './play.js';

/** A run of a random graph outlives its deployment, and moves to an edit of that graph. */
export async function playUpgrade({ sim, dice, saw }: Play) {
  const before = randomGraph(dice);
  const after = edited(dice, before);
  const old = await sim.start({ workflows: [toWorkflow('w', {}, before, [])], workers: 0, worker: true });
  const { id } = await old.start('w', undefined);
  await sim.sleep('1m');
  await old.close();
  const run = (await sim.start({ workers: 0 })).get(id);
  const isCancelled = dice.chance(0.3) && (await run.cancel());
  const seen = Object.fromEntries((await run.inspect()).steps.map((step) => [step.name, step]));
  if (obstacles(before, after, seen).length > 0) return run.cancel(undefined, { force: true });

  await sim.start({ workflows: [toWorkflow('w', { version: 2, upgradeFrom: [1] }, after, [])] });
  const waits = isCancelled ? [] : after.filter(({ does }) => does === 'wait');
  for (const { name } of waits) for (const _ of ITEMS) await run.send(name, null, { keep: '30d' });

  await run.result().catch(() => {});
  const statuses = Object.fromEntries((await run.inspect()).steps.map(({ name, status }) => [name, status]));
  assert.deepEqual(statuses, ending(after, seen, isCancelled).statuses);
  saw(isCancelled ? 'upgrade in clean-up' : 'upgrade');
}
