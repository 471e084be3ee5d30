// What the drivers do. Each task goes through whichever processes the dice pick, and says what it expected.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from 'pawl';
import type { Dice } from '../soak/dice.js';
import { type Host, KILLED, type Log } from './fleet.js';
import type { Claims, Ended } from './lines.js';

interface Scene {
  task: string;
  dice: Dice;
  hosts: Host[];
  reader: Runtime;
  log: Log;
}
type Report = Omit<Ended, 'type' | 'task'>;

const TENANTS = ['a', 'b', 'c', 'd', 'e', 'solo'].map((name) => `tenant:${name}`);
const readyHost = ({ dice, hosts }: Scene) => dice.pick(...hosts.filter((host) => host.isReady));

/** Asks again, elsewhere, while the outcome is unknown. */
async function ask(scene: Scene, action: string, ...args: unknown[]) {
  for (let isRepeat = false; ; isRepeat = true) {
    try {
      return { value: await readyHost(scene).call(action, args), isRepeat };
    } catch (error) {
      if (error.code !== KILLED && error.code !== 'STORE') throw error;
    }
  }
}

/** Up to four names, in any order. */
function someClaims({ chance, between, pick, shuffle }: Dice): Claims {
  const all = [
    ['db', chance(0.25) && between(1, 2)],
    ['gpu', chance(0.1) && between(1, 2)],
    ['api', chance(0.12) && 1],
    [pick(...TENANTS), chance(0.3) && 1],
  ];
  return Object.fromEntries(shuffle(all).filter(([, slots]) => slots));
}

const job = (dice: Dice, claims = someClaims(dice)) => ({ ms: dice.pick(0, 5, 20, 60), claims });
const leaf = (dice: Dice, claims?: Claims) => ({ kind: 'leaf', ...job(dice, claims), value: dice.between(0, 999) });

/** Most pauses are short, to race the commit that parks a run. The longest races the end of a wait in memory. */
const pause = ({ pick, between }: Dice) => sleep(pick(0, between(0, 30), between(0, 200), between(900, 1200)));

async function cancel(scene: Scene, run: string) {
  await pause(scene.dice);
  scene.log('cancelling', { run });
  const { value, isRepeat } = await ask(scene, 'cancel', run);
  return (value || (isRepeat && 'unsure')) as Report['cancel'];
}

async function start(scene: Scene, workflow: string, input: object, options: object) {
  const run = (await ask(scene, 'start', workflow, input, options)).value as string;
  scene.log('acknowledged', { task: scene.task });
  return run;
}

async function outcomeOf({ reader }: Scene, run: string) {
  const [{ status, output, error }] = await reader.results([run]);
  return { run, status, output, error: error?.message };
}

async function play(
  scene: Scene,
  workflow: string,
  input: object,
  expected: unknown,
  { cancels = 0.12, meanwhile = async () => {} } = {},
) {
  const { task, dice } = scene;
  const run = await start(scene, workflow, input, { id: task, priority: dice.chance(0.1) ? 1 : 0 });
  const [outcome, cancelled] = await Promise.all([
    outcomeOf(scene, run),
    dice.chance(cancels) ? cancel(scene, run) : undefined,
    meanwhile(),
  ]);
  return { ...outcome, expected, cancel: cancelled };
}

function family(dice: Dice, name: string, depth = 0) {
  const shared = dice.shuffle([{ [`brood:${name}`]: 1 }, { [`burst:${name}`]: 1 }, someClaims(dice)]);
  const claims = Object.assign({}, ...shared.slice(0, dice.between(1, 2)));
  const inTurn = dice.times(dice.between(0, 3), () => leaf(dice, dice.chance(0.5) ? {} : undefined));
  const fanned = dice.times(dice.between(2, 5), (at) =>
    depth === 0 && dice.chance(0.1) ? family(dice, `${name}.${at}`, 1) : leaf(dice, claims),
  );
  return { kind: 'parent', inTurn, fanned, value: [...inTurn, ...fanned].map((each) => each.value) };
}

export const tasks: Record<string, (scene: Scene) => Promise<Report>> = {
  diamond(scene) {
    const { dice } = scene;
    const x = dice.between(0, 999);
    const runClaims = dice.chance(0.2) ? { [`account:${dice.between(1, 6)}`]: 1 } : {};
    const jobs = { top: job(dice, {}), left: job(dice), right: job(dice), join: job(dice) };
    return play(scene, 'diamond', { x, runClaims, asked: Date.now(), ...jobs }, 5 * (x + 1));
  },

  parent(scene) {
    const input = family(scene.dice, scene.task);
    return play(scene, 'parent', input, input.value);
  },

  /** Only the cancel can end these children: one never returns, one waits behind it, and one gets no message. */
  doomed(scene) {
    const endless = { kind: 'leaf', ms: 'forever', claims: { [`brood:${scene.task}`]: 1 } };
    const fanned = [endless, endless, { kind: 'inbox', messages: 1, claims: {} }, leaf(scene.dice)];
    return play(scene, 'parent', { inTurn: [], fanned }, undefined, { cancels: 1 });
  },

  inbox(scene) {
    const { dice, task } = scene;
    const notes = dice.times(dice.between(1, 4), (at) => `${task} note ${at}`);
    const beside = dice.chance(0.5) ? leaf(dice) : undefined;
    async function meanwhile() {
      for (const note of notes) {
        await pause(dice);
        await Promise.all(dice.times(dice.pick(1, 1, 2), () => ask(scene, 'send', task, note, note)));
      }
    }
    const input = { messages: notes.length, claims: dice.chance(0.5) ? someClaims(dice) : {}, beside };
    return play(scene, 'inbox', input, beside ? [notes, beside.value] : [notes], { meanwhile });
  },

  async singleton(scene) {
    const { dice, task } = scene;
    const singleton = { key: dice.pick('x', 'y', 'z'), ifBusy: dice.pick('join', 'after', 'after', 'replace') };
    const facts = { singleton: singleton.key, value: task };
    const input = { pull: { ...job(dice, {}), ...facts }, push: { ...job(dice), ...facts } };
    return { ...(await outcomeOf(scene, await start(scene, 'sync', input, { singleton }))), singleton };
  },

  async hold(scene) {
    const { dice } = scene;
    const held = { ...job(dice, { [dice.pick('db', 'api', ...TENANTS)]: 1, ...someClaims(dice) }), asked: Date.now() };
    // A short time-out races the grant.
    const options = dice.chance(0.4) ? { timeout: dice.pick(0, 20, 100) } : {};
    try {
      await ask(scene, 'hold', held, options);
    } catch (error) {
      if (error.code !== 'LEASE_LOST' && !(error.code === 'TIMEOUT' && 'timeout' in options)) throw error;
    }
    return { status: 'succeeded' };
  },
};
