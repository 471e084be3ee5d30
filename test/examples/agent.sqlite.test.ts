import { expect, it } from 'vitest';
import { limits, makeAgent } from '../../examples/agent/agent.js';
import { scripted, TASK } from '../../examples/agent/scripted.js';
import { openVirtual } from '../long-lived/virtual.js';
import { fromRoot, runCommand } from '../support/commands.js';
import { tempFolder } from '../support/database.js';

const ANSWER = 'found weather, found trains, found hotels, booked the hotel';

it('an agent that is killed midway repeats no finished call', async () => {
  const cwd = tempFolder();
  const main = ['--import', fromRoot('node_modules/tsx/dist/loader.mjs'), fromRoot('examples/agent/main.ts')];
  const killed = await runCommand(process.execPath, [...main, '--crash'], { cwd });
  expect(killed.signal).toBe('SIGKILL');
  expect(killed.output.trim().split('\n').sort()).toEqual([
    'book: the hotel',
    'model: choose a hotel, turn 1',
    'model: choose a hotel, turn 2',
    `model: ${TASK}, turn 1`,
    `model: ${TASK}, turn 2`,
    'search: hotels',
    'search: trains',
    'search: weather',
  ]);
  expect(await runCommand(process.execPath, main, { cwd })).toMatchObject({
    code: 0,
    output: `book: the hotel\nmodel: ${TASK}, turn 3\nanswer of the scripted model: ${ANSWER}\n`,
  });
});

it('agents keep to the rate of model calls, and to one at a time for each tenant', async () => {
  const calledAt = [];
  const { model, tools } = scripted((call) => call.startsWith('model') && calledAt.push(t.now()));
  const { agent, subAgent } = makeAgent(model, tools);
  const t = await openVirtual({ workflows: [agent, subAgent], limits });
  const runs = await Promise.all(['acme', 'acme', 'zenith'].map((tenant) => t.start(agent, { tenant, task: TASK })));
  await t.advance('1m');
  const [first, second, other] = await Promise.all(runs.map((run) => run.inspect()));
  expect([first.output, second.output, other.output]).toEqual([ANSWER, ANSWER, ANSWER]);
  expect(other.startedAt).toBeLessThan(first.endedAt);
  expect(second.startedAt).toBeGreaterThanOrEqual(first.endedAt);
  expect(calledAt).toHaveLength(15);
  expect(calledAt.slice(5).filter((at, earlier) => at - calledAt[earlier] < 1000)).toEqual([]);
});
