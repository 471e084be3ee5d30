import { join } from 'node:path';
import { workflow } from 'pawl';
import { simulate } from 'pawl/testing';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/database.js';
import { untilAborted } from '../support/runtime.js';
import { only, openTestRuntime } from '../testing/support.js';

// Bugs that the soak has found, each cut down to its cause. A seed would not do: it means another history after any change.

test('two steps whose checkpoints each wait for the limit of the other both finish', async () => {
  const crossed = workflow('crossed', (flow) =>
    ['xy', 'yx'].map(([own, other]) =>
      flow.step(own, { limits: own }, ({ checkpoint }) => checkpoint('call', { limits: other }, () => other)),
    ),
  );
  const t = await openTestRuntime({ workflows: [crossed], limits: { '*': { max: 1 } } });
  const run = await t.start(crossed);
  await t.advance('1m');
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: ['y', 'x'] });
});

test("a checkpoint under its step's own rate does not wait for itself", async () => {
  const paced = workflow('paced', (flow) =>
    flow.step('only', { limits: 'api' }, ({ checkpoint }) => checkpoint('call', { limits: 'api' }, () => t.now())),
  );
  const t = await openTestRuntime({ workflows: [paced], limits: { api: { rate: { count: 1, per: '1s' } } }, now: 0 });
  const run = await t.start(paced);
  await t.advance('2s');
  expect(await run.inspect()).toMatchObject({ status: 'succeeded', output: 1000 });
});

test('a sleeping run does not bounce between a busy worker and one whose clock is behind', async () => {
  const { faults } = await simulate(
    async (sim) => {
      const busy = workflow('busy', (flow) => flow.step('work', () => sim.sleep('3s')));
      const nap = workflow('nap', (flow) => flow.step('nap', ({ sleep }) => sleep('nap', '2s')));
      const client = await sim.start({ workflows: [busy, nap], workers: 0, worker: true, concurrency: 1 });
      await sim.start({ workflows: [nap], workers: 1 });
      const run = await client.start(nap);
      await sim.sleep('1s');
      await client.start(busy);
      await run.result();
    },
    { runs: 30, seed: 1, faults: only('clock') },
  );
  expect(faults.clock).toBeGreaterThan(0);
});

test('a map that is at its concurrency when its worker closes is carried on by the next', async () => {
  const define = (body) => workflow('pair', (flow) => flow.map('each', { items: () => [1, 2], concurrency: 1 }, body));
  const [slow, quick] = [define(({ signal }) => untilAborted(signal)), define(({ item }) => item)];
  const database = join(tempFolder(), 'pawl.db');
  const first = await openTestRuntime({ workflows: [slow], database });
  const { id } = await first.start(slow);
  await first.close({ grace: 0 });
  const second = await openTestRuntime({ workflows: [quick], database });
  await second.idle();
  expect(await second.get(id).inspect()).toMatchObject({ status: 'succeeded', output: [1, 2] });
});
