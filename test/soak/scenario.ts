import { App } from './app.js';
import { playBacklog } from './backlog.js';
import { playBulk } from './bulk.js';
import { playMail } from './mail.js';
import { type Batch, type Play, playBatch } from './play.js';
import { drawProgram } from './program.js';
import { playSchedules } from './schedules.js';
import { playTriggers } from './triggers.js';
import { playUpgrade } from './upgrade.js';

/** A random program, run by one app or by two that use the same names and ids. */
async function playProgram(play: Play) {
  const program = drawProgram(play.dice);
  const names = program.features.twoApps ? ['north', 'south'] : ['north'];
  await Promise.all(names.map((name) => new App(play, name, program).play()));
  if (names.length > 1) play.saw('two apps');
}

/** Each with its share of a hundred histories. */
const SHARES = [
  [playBacklog, 3],
  [playMail, 3],
  [playSchedules, 2],
  [playUpgrade, 2],
  [playBulk, 2],
  [playProgram, 78],
  [playTriggers, 10],
] as const;
const SCENARIOS = SHARES.flatMap(([scenario, share]) => Array.from({ length: share }, () => scenario));

/** Pawl under its own simulator. */
export const soak = (batch: Batch) => playBatch((play) => play.dice.pick(...SCENARIOS)(play), batch);
