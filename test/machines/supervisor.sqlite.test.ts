import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { Actor } from 'xstate';
import { single, waitOf } from '../long-lived/support.js';
import { openRuntime, untilAborted } from '../support/runtime.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** A spy would keep them alive. */
function watchActors(): WeakRef<object>[] {
  const actors = [];
  const { start } = Actor.prototype;
  Actor.prototype.start = function () {
    actors.push(new WeakRef(this));
    return start.call(this);
  };
  onTestFinished(() => {
    Actor.prototype.start = start;
  });
  return actors;
}

test('the actor of a run is freed once the run has ended, been put down or been taken away', async () => {
  const job = single(({ input, receive, signal }) => {
    if (input === 'waits') return receive('never');
    return input === 'ends' ? null : untilAborted(signal);
  });
  const runtime = await openRuntime({ workflows: [job] });
  const other = await openRuntime({ database: runtime.database, worker: false });
  const actors = watchActors();

  await waitOf(await runtime.start(job, 'waits'), 'message');
  await other.get((await runtime.start(job, 'is taken')).id).cancel();
  await (await runtime.start(job, 'ends')).result();
  expect(actors).toHaveLength(3);
  const alive = () => {
    collectGarbage();
    return actors.map((actor) => actor.deref() !== undefined);
  };
  await expect.poll(alive, { timeout: 20_000 }).toEqual([false, false, false]);
});
