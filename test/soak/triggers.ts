import assert from 'node:assert/strict';
import { type Flow, type Run, workflow } from '../../src/index.js';
import type { Play } from './play.js';

// Triggers at a few singleton keys, with cancels and retries between them. The simulator itself checks for overlaps.

interface Trigger {
  key: string;
  n: number;
}

export async function playTriggers({ sim, dice: { between, chance, pick, times }, saw }: Play) {
  const finished = new Set<string>();
  const [hasUndo, hasFinally, isDeaf] = [chance(0.4), chance(0.4), chance(0.5)];
  const work = () => (isDeaf ? sim.sleep(between(1, 400)) : sim.pause());
  const sync = workflow('sync', (flow: Flow<Trigger>) => {
    const pull = flow.step('pull', work);
    flow.step('push', { needs: pull }, ({ input }) => void finished.add(`${input.key} ${input.n}`));
    if (hasUndo) flow.undo(pull, work);
    if (hasFinally) flow.finally('tell', work);
  });
  const client = await sim.start({ workflows: [sync], workers: between(1, 3), worker: chance(0.3), maxCrashes: 100 });
  const runs: Run[] = [];

  /** A call whose outcome a fault has hidden is made again. */
  async function fire(trigger: Trigger, ifBusy: 'join' | 'after' | 'replace') {
    const debounce = chance(0.3) ? between(1, 300) : undefined;
    const maxDelay = debounce !== undefined && debounce > 200 ? debounce : undefined;
    const singleton = { key: trigger.key, ifBusy, debounce, maxDelay };
    for (;;) {
      const run = await client.start(sync, trigger, { singleton }).catch((error) => assert.equal(error.code, 'STORE'));
      if (run && !run.created) saw(debounce ? 'debounce' : `singleton: ${ifBusy}`);
      if (run) return runs.push(run) && run;
      await sim.sleep('1s');
    }
  }

  async function play(key: string) {
    const count = between(2, 8);
    for (const n of times(count, (at) => at)) {
      const run = await fire({ key, n }, pick('join', 'after', 'after', 'replace', 'replace'));
      if (chance(0.6)) await sim.sleep(between(0, 200));
      if (!chance(0.2)) continue;
      await run.cancel(undefined, { force: chance(0.3) }).catch(() => {});
      if (chance(0.5))
        await run.retry().then(
          (retry) => runs.push(retry),
          () => {},
        );
    }
    await (await fire({ key, n: count }, pick('after', 'replace'))).result();
    assert.ok(finished.has(`${key} ${count}`), `the last input of key ${key} is run, but it was not`);
  }

  await Promise.all(times(between(1, 2), (at) => play(`key ${at}`)));
  await client.results(runs.map(({ id }) => id));
}
