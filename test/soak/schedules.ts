import assert from 'node:assert/strict';
import { type Flow, workflow } from '../../src/index.js';
import type { Play } from './play.js';

// Schedules that a client stores, changes, pauses and removes while workers fire them.

export async function playSchedules({ sim, backstage, dice: { between, chance, pick, times }, saw }: Play) {
  const ticks = new Map<string, { schedule?: { id: string; at: number }; input: string; tag?: string }>();
  const workMs = pick(0, 1000, 90_000);
  const report = workflow('report', (flow: Flow<string>) =>
    flow.step('send', async ({ runId, schedule, input, tags }) => {
      ticks.set(runId, { schedule, input, tag: tags.schedule });
      await sim.pause();
      await sim.sleep(workMs);
    }),
  );
  const client = await sim.start({ workflows: [report], workers: between(1, 3) });
  const runsOf = async (id: string) => (await client.list({ tags: { schedule: id } })).runs.map((run) => run.id);

  async function expectSilence(id: string, state: string) {
    const before = await runsOf(id);
    await sim.sleep('2m');
    assert.deepEqual(await runsOf(id), before, `schedule ${id} fires nothing once it is ${state}`);
  }

  /** Two stalls and two silent deaths pass in less time than this waits, and a run in a minute and a half. */
  async function expectTick(id: string) {
    const { length } = await runsOf(id);
    for (let minutes = 0; minutes < 10; minutes++) {
      await sim.sleep(between(55_000, 65_000));
      if ((await runsOf(id)).length > length) return saw('stored schedule');
    }
    assert.ok(backstage.faults.clock > 0, `schedule ${id} has fired nothing in ten minutes`);
  }

  async function play(id: string) {
    const fields = { id, workflow: 'report', cron: '* * * * *', input: id, tags: { schedule: id } };
    const set = (paused?: boolean) =>
      client.schedules.set({ ...fields, overlap: pick('skip', 'allow'), catchUp: pick(0, 1, 2), paused });
    await set();
    await expectTick(id);
    if (chance(0.6)) {
      await set(true);
      if (chance(0.5)) await set();
      await expectSilence(id, 'paused');
      saw('paused schedule');
    }
    await set(false);
    await expectTick(id);
    assert.equal(await client.schedules.remove(id), true);
    await expectSilence(id, 'removed');
    await client.results(await runsOf(id));
  }

  await Promise.all(times(between(1, 2), (at) => play(`report${at}`)));
  const fired = [...ticks.values()];
  for (const { schedule, input, tag } of fired)
    assert.deepEqual([input, tag], [schedule?.id, schedule?.id], "a tick's run has its schedule's input and tags");
  assert.equal(new Set(fired.map(({ schedule }) => JSON.stringify(schedule))).size, fired.length, 'a tick fires once');
}
