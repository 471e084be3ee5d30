import assert from 'node:assert/strict';
import { type Flow, workflow } from '../../src/index.js';
import { actOnAll, type BulkAction } from '../../src/runtime/bulk.js';
import type { Play } from './play.js';

// Two operators at once cancel one team's runs, some of which are just finishing, and then retry them.

export async function playBulk({ sim, dice: { between, chance, pick, times }, saw }: Play) {
  const hasUndo = chance(0.5);
  const part = workflow('part', (flow) => flow.step('work', () => sim.sleep(50)));
  const job = workflow('job', (flow: Flow<boolean>) => {
    const work = flow.step('work', async ({ input: hasChild, child, receive }) => {
      if (hasChild) await child('part', part, undefined);
      await receive('go');
    });
    if (hasUndo) flow.undo(work, sim.pause);
  });
  const client = await sim.start({ workflows: [job, part], workers: between(1, 3), worker: chance(0.3) });
  const startFor = (team: string) => client.start(job, chance(0.5), { tags: { team } });
  const [ours, theirs] = await Promise.all([
    Promise.all(times(between(2, 5), () => startFor('red'))),
    startFor('blue'),
  ]);

  /** Gives how many runs the two have acted on. */
  async function actTwice(action: BulkAction, workflow?: string) {
    const act = () => actOnAll(client, action, { workflow, tags: { team: 'red' } }, { giveWay: sim.pause });
    const both = await Promise.all([act(), act()]);
    for (const { phase, left, refused, reasons } of both)
      assert.deepEqual([phase, left, refused], ['finished', 0, 0], `a bulk ${action.kind}: ${JSON.stringify(reasons)}`);
    return both[0].done + both[1].done;
  }

  await sim.sleep(pick(0, 50, 100));
  await Promise.all(ours.filter(() => chance(0.3)).map((run) => run.send('go')));
  const cancels = await actTwice({ kind: 'cancel', force: chance(0.3) && !hasUndo }, 'job');
  const outcomes = await client.results(ours.map(({ id }) => id));
  const cancelled = ours.filter((_, at) => outcomes[at].status === 'cancelled');
  assert.equal(cancels, cancelled.length, 'bulk cancels count each run that they cancelled, once');
  if (cancels > 0) saw('bulk cancel');

  // Cancelled children match too, and are their parents' to retry.
  const retries = await actTwice({ kind: 'retry' });
  assert.equal(retries, cancelled.length, 'bulk retries give each cancelled run one successor');
  if (retries > 0) saw('bulk retry');
  for (const run of [theirs, ...(await Promise.all(cancelled.map((run) => run.latest())))]) {
    await run.send('go');
    await run.result();
  }
}
