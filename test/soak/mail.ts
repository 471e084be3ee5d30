import assert from 'node:assert/strict';
import { type Flow, workflow } from '../../src/index.js';
import type { Play } from './play.js';

// Starts and messages, made directly or in the app's own transactions, some before their run or its retry exists.

/** Longer than all of a history's clock faults together. */
const KEEP = '30d';

interface Order {
  letters: number;
  /** The run with this id fails before it reads any. */
  failsAs?: string | undefined;
}

export async function playMail({ sim, backstage, dice: { between, chance, pick, times }, saw }: Play) {
  const inbox = workflow('inbox', (flow: Flow<Order>) =>
    flow.step('read', { retry: { attempts: 1 } }, async ({ input, runId, receive }) => {
      await sim.pause();
      if (runId === input.failsAs) throw new Error('planned');
      const letters: unknown[] = [];
      while (letters.length < input.letters) letters.push(await receive('letter'));
      const extra = await receive('letter', { timeout: 50 });
      return extra === undefined ? letters : [...letters, extra];
    }),
  );
  const transact = backstage.openDatabase('sim');
  const client = await sim.start({ workflows: [inbox], workers: between(1, 3), worker: chance(0.3) });
  const later = () => pick(sim.pause, () => sim.sleep(between(0, 100)))();
  type Within = ReturnType<typeof client.within>;
  const commit = (work: (within: Within) => unknown) => transact((execute) => work(client.within(execute)));

  function rollBack(work: (within: Within) => unknown) {
    const regret = (within: Within) => {
      work(within);
      throw new Error('rolled back');
    };
    assert.throws(() => commit(regret), /rolled back/);
    saw('rollback');
  }

  async function start(id: string, order: Order) {
    if (chance(0.3)) rollBack((within) => within.start(inbox, { letters: 0 }, { id }));
    if (chance(0.3)) return void (await client.start(inbox, order, { id }));
    times(pick(1, 2), () => commit((within) => within.start(inbox, order, { id })));
    assert.equal((await client.get(id).inspect()).id, id, 'a run is found once its transaction has committed');
    saw('start within');
  }

  /** Some are sent twice, and by both routes. */
  async function send(id: string, letter: number) {
    const options = { id: `letter${letter}`, keep: KEEP } as const;
    if (chance(0.2)) rollBack((within) => within.send(id, 'letter', 'never sent', options));
    for (const isDirect of times(pick(1, 1, 2), () => chance(0.5))) {
      await later();
      if (isDirect) await client.get(id).send('letter', letter, options);
      else commit((within) => within.send(id, 'letter', letter, options));
      if (!isDirect) saw('send within');
    }
  }

  async function play(id: string) {
    const letters = times(between(1, 4), (at) => at);
    const unsent = [...letters];
    const sendSome = async (count = between(0, unsent.length)) => {
      for (const letter of unsent.splice(0, count)) await send(id, letter);
      return count;
    };
    const failsAs = chance(0.4) ? id : undefined;
    if (await sendSome()) saw('message kept for a start');
    await start(id, { letters: letters.length, failsAs });
    if (failsAs) {
      await assert.rejects(client.get(id).result(), { code: 'RUN_FAILED' });
      if (await sendSome()) saw('message kept for a retry');
    }
    const run = failsAs ? await client.get(id).retry() : client.get(id);
    await sendSome(unsent.length);
    assert.deepEqual(await run.result(), letters, `${id} is given each committed letter once, in order`);
  }

  async function expire(id: string) {
    await client.get(id).send('letter', 'too early', { keep: '1s' });
    await sim.sleep('2s');
    const letters = await (await client.start(inbox, { letters: 0 }, { id })).result();
    if (backstage.faults.clock > 0) return;
    assert.deepEqual(letters, [], 'a message is kept no longer than was asked');
    saw('expired message');
  }

  await Promise.all([...times(between(1, 3), (at) => play(`order${at}`)), chance(0.7) && expire('late')]);
}
