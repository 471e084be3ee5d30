import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { workflow } from 'pawl';
import { type Sim, simulate } from 'pawl/testing';
import { expect, test } from 'vitest';
import { chargesOnce } from '../../examples/find-races/scenarios.js';
import { fromRoot, runCommand } from '../support/commands.js';
import { tempFolder } from '../support/database.js';
import { expectRefusal } from '../support/errors.js';
import { failureOf, only } from './support.js';

const doubleCharge = chargesOnce({ isMended: false });
const harmless = chargesOnce({ isMended: true });

async function runAlone(sim: Sim, body, stepOptions = {}) {
  const lone = workflow('lone', (flow) => flow.step('only', stepOptions, body));
  return (await (await sim.start({ workflows: [lone], workers: 1 })).start(lone)).result();
}

test('the same seed gives the same trace, byte for byte, in two separate processes', async () => {
  const [first, second] = await Promise.all(
    [1, 2].map(() => runCommand(process.execPath, ['test/testing/traces.mjs'])),
  );
  expect(first.output).toMatch(/charged 3 times[\s\S]*worker \d (crashed|froze|began to shut)[\s\S]*runs: 20/);
  expect(second).toEqual(first);
});

test('a failure has its cause, a shrunk trace in plain words, and a seed that replays it at once', async () => {
  const failure = await failureOf(doubleCharge, { faults: only('crash') });
  expect(failure.cause).toMatchObject({ code: 'ERR_ASSERTION', actual: 2 });
  expect(failure.trace.filter((line) => line.includes('crashed'))).toEqual([
    expect.stringMatching(/^worker \d crashed after `charge` returned, before its commit$/),
  ]);
  expect(failure.message).toContain(
    `simulate(scenario, { seed: ${failure.seed}, runs: 1, faults: { stall: false, store: false, clock: false } })`,
  );
  const replayed = await failureOf(doubleCharge, { seed: failure.seed, runs: 1, faults: only('crash') });
  expect(replayed.trace).toEqual(failure.trace);
});

test.each(['crash', 'stall', 'store', 'clock'])('%s faults are injected and counted by themselves', async (kind) => {
  const { runs, faults } = await simulate(harmless, { runs: 20, seed: 1, faults: only(kind) });
  expect(runs).toBe(20);
  expect(Object.keys(faults).filter((each) => faults[each] !== 0)).toEqual([kind]);
});

test('crashes come often between an effect and its commit', async () => {
  let hits = 0;
  await simulate((sim) => Promise.resolve(doubleCharge(sim)).catch(() => hits++), { seed: 1, faults: only('crash') });
  expect(hits).toBeGreaterThanOrEqual(10);
});

test('faults of the store and of clocks never make a body run twice', async () => {
  const { faults } = await simulate(doubleCharge, { runs: 50, seed: 1, faults: { crash: false, stall: false } });
  expect(faults.store).toBeGreaterThan(10);
});

test('a stalled worker comes back as a zombie, even after the scenario has ended', async () => {
  let mostExits = 0;
  await simulate(
    async (sim) => {
      let exits = 0;
      const lone = workflow('lone', (flow) =>
        flow.step('only', async () => {
          await sim.pause();
          mostExits = Math.max(mostExits, ++exits);
        }),
      );
      await (await (await sim.start({ workflows: [lone] })).start(lone)).result();
    },
    { runs: 50, seed: 1, faults: only('stall') },
  );
  expect(mostExits).toBeGreaterThan(1);
});

test("a crashed worker's awaits never settle", async () => {
  const count = { entered: 0, left: 0 };
  const body = (sim: Sim) => () => {
    count.entered++;
    return sim.pause().finally(() => count.left++);
  };
  await simulate((sim) => runAlone(sim, body(sim)), { runs: 50, seed: 1, faults: only('crash') });
  expect(count.left).toBeLessThan(count.entered);
});

test('with no faults the order still varies', async () => {
  const orders = new Set();
  const { faults } = await simulate(
    async (sim) => {
      const order = [];
      const body = ({ item }) => sim.pause().then(() => order.push(item));
      const three = workflow('three', (flow) => flow.map('each', { items: () => [1, 2, 3] }, body));
      await (await (await sim.start({ workflows: [three] })).start(three)).result();
      orders.add(order.join());
    },
    { runs: 60, seed: 1, faults: false },
  );
  expect([orders.size, faults]).toEqual([6, { crash: 0, stall: 0, store: 0, clock: 0 }]);
});

test('only a harsh simulation lets a stall use up a time-out', async () => {
  const scenario = (sim: Sim) => runAlone(sim, () => sim.pause().then(() => sim.sleep('1s')), { timeout: '5s' });
  await simulate(scenario, { runs: 50, seed: 1 });
  const failure = await failureOf(scenario, { harsh: true });
  expect(failure.cause).toMatchObject({ code: 'RUN_FAILED', cause: { code: 'TIMEOUT' } });
  expect(failure.message).toMatch(/froze[\s\S]*harsh: true/);
});

test('a history that cannot finish says what each run waits for, even once its client is closed', async () => {
  const { message, trace } = await failureOf(async (sim) => {
    const approval = workflow('approval', { limits: 'desk' }, (flow) =>
      flow.step('ask', ({ receive }) => receive('yes')),
    );
    const hang = workflow('hang', (flow) => flow.step('call', () => new Promise(() => {})));
    const client = await sim.start({ workflows: [approval, hang], limits: { desk: { max: 1 } } });
    await client.start(approval, undefined, { id: 'first' });
    await sim.sleep('1m');
    await client.start(approval, undefined, { id: 'second' });
    await client.start(hang, undefined, { id: 'third' });
    await client.close();
  });
  expect(message).toContain('cannot finish');
  expect(trace.slice(-3)).toEqual([
    expect.stringContaining('run "first" of `approval`: `ask` waits for the message `yes`'),
    expect.stringMatching(/^run "second" .* the limit `desk`, held by run "first"$/),
    'run "third" of `hang`: `call` waits for its body to return',
  ]);
});

test('a scenario that awaits what never comes fails, and does not hang', async () => {
  expect((await failureOf(() => new Promise(() => {}))).message).toContain('the scenario awaits something');
});

test('an unknown mock fails the simulation, and a bad option is refused', async () => {
  const { cause, trace } = await failureOf((sim) => sim.start({ mocks: { order: {} } }));
  expect(trace).toEqual([expect.stringContaining('no run started')]);
  expect(cause).toMatchObject({ code: 'INVALID_ARGUMENT' });
  for (const options of [{ run: 1 }, { runs: 0 }, { seed: 0.5 }, { faults: { crashes: true } }, { harsh: 'yes' }]) {
    await expectRefusal(simulate(harmless, options as never), 'INVALID_ARGUMENT');
  }
});

test('without fast-check, a test runtime works and simulate says what to install', async () => {
  const cwd = tempFolder();
  for (const name of ['dist', 'package.json']) cpSync(fromRoot(name), join(cwd, name), { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of readdirSync(fromRoot('node_modules')).filter((each) => each !== 'fast-check')) {
    symlinkSync(fromRoot(`node_modules/${name}`), join(cwd, 'node_modules', name));
  }
  const script = `import { createTestRuntime, simulate } from 'pawl/testing';
    await (await createTestRuntime()).close();
    await simulate(() => {}).catch((error) => console.log(error.message));`;
  const { code, output } = await runCommand(process.execPath, ['--input-type=module', '--eval', script], { cwd });
  expect([code, output]).toEqual([0, expect.stringContaining('npm install --save-dev fast-check')]);
});
