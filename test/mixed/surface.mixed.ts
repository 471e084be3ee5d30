// What the release's API, command and routes answer about a database, this build answers too. It may add fields.
import * as current from 'pawl';
import { createDashboard } from 'pawl/dashboard';
import { expect, test } from 'vitest';
import { fromRoot, runCommand } from '../support/commands.js';
import { isPostgres } from '../support/database.js';
import { fromRelease, importRelease, writtenByRelease } from './support.js';

const [OLD, NEW] = [fromRelease, fromRoot].map((from) => from('dist/src/cli/main.js'));

async function jsonOf(args: string[]) {
  const { code, output } = await runCommand(process.execPath, args);
  expect(code, `${args.join(' ')}: ${output}`).toBe(0);
  return JSON.parse(output);
}

/** A later build may ask for fewer arguments, and never for more. */
function expectToAccept(present, { required, mandatory, commands, ...rest }, name: string) {
  expect(present, name).toMatchObject(rest);
  expect(present.required, name).toBeLessThanOrEqual(required);
  expect(mandatory, name).toEqual(expect.arrayContaining(present.mandatory));
  for (const each in commands) expectToAccept(present.commands[each], commands[each], `${name} ${each}`);
}

test.skipIf(isPostgres)('every command, argument and flag of the release is still there', async () => {
  const preload = ['--import', new URL('print-usage.mjs', import.meta.url).href];
  const [released, present] = await Promise.all([OLD, NEW].map((bin) => jsonOf([...preload, bin])));
  expect(released.commands.limits.commands.set.flags).toHaveProperty('--max');
  expectToAccept(present, released, 'pawl');
});

const COMMANDS = ['ls', 'show failed', 'show running --step each', 'graph failed', 'limits', 'apps'];
const ROUTES = `overview runs runs?status=failed,cancelled runs?search=sleeping run/items?id=running&step=each
  run/step?id=running&step=each&index=0 limits limit?name=gpu workers schedules run?id=absent runs?mistyped=1`;

async function answersOf({ createRuntime }, dashboardOf, bin: string, database: string) {
  const runtime = await createRuntime({ app: 'shop', database, worker: false });
  const dashboard = dashboardOf(runtime);
  const { runs } = await runtime.list();
  const answers = { runs, limits: await runtime.limits.list(), items: await runtime.get('running').items('each') };
  const routes = ROUTES.split(/\s+/);
  for (const { id } of runs) {
    const info = await runtime.get(id).inspect();
    answers[`inspect ${id}`] = info;
    routes.push(`run?id=${id}`, ...info.steps.map(({ name }) => `run/step?id=${id}&step=${name}`));
  }
  for (const route of routes) {
    const response = await dashboard(new Request(`http://localhost/api/${route}`));
    const { error, ...body } = await response.json();
    answers[route] = { status: response.status, body, error: response.ok ? error : error.code };
  }
  await runtime.close();
  for (const command of COMMANDS) {
    const args = [...command.split(' '), '--json', '--app', 'shop', '--db', database];
    answers[`pawl ${command}`] = await jsonOf([bin, ...args]);
  }
  return answers;
}

test('the API, the routes and the JSON of the command say all that they said', async () => {
  const database = await writtenByRelease();
  const [release, dashboard] = await Promise.all(['index.js', 'dashboard/index.js'].map(importRelease));
  const before = await answersOf(release, dashboard.createDashboard, OLD, database);
  const after = await answersOf(current, createDashboard, NEW, database);
  expect(Object.keys(before).length).toBeGreaterThan(60);
  for (const question in before) expect.soft(after[question], question).toMatchObject(before[question]);
});
