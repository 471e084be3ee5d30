// What the release's API, command and routes answer about a database, this build answers too. It may add fields.
import * as current from 'pawl';
import { createDashboard } from 'pawl/dashboard';
import { expect, test } from 'vitest';
import { fromRoot, runCommand } from '../support/commands.js';
import { isPostgres } from '../support/database.js';
import { fromRelease, importRelease, writtenByRelease } from './support.js';

const [OLD, NEW] = [fromRelease, fromRoot].map((from) => from('dist/src/cli/main.js'));

async function outputOf(bin: string, args: string[]) {
  const { code, output } = await runCommand(process.execPath, [bin, ...args]);
  expect(code, `${args.join(' ')}: ${output}`).toBe(0);
  return output;
}

/** Each command with its arguments, and each flag with its value's placeholder. */
async function usageOf(bin: string, wanted?: string[]) {
  const usage = {};
  for (const commands = wanted ?? ['']; commands.length > 0; ) {
    const command = commands.shift();
    const help = await outputOf(bin, `${command} --help`.trim().split(' '));
    usage[command] = [...help.matchAll(/^ {2}(-.*?)(?: {2}|$)/gm)].map(([, flag]) => flag);
    const below = [...help.replace(/^Arguments:.*?\n\n/ms, '').matchAll(/^ {2}(?!help|pawl)([a-z]+)/gm)];
    if (!wanted) commands.push(...below.map(([, name]) => `${command} ${name}`.trim()));
  }
  return usage;
}

test.skipIf(isPostgres)('every command and flag of the release is still there', async () => {
  const released = await usageOf(OLD);
  expect(released).toMatchObject({ 'limits set': expect.arrayContaining([expect.stringMatching(/^--max/)]) });
  const present = await usageOf(NEW, Object.keys(released));
  for (const command in released) expect(present[command], command).toEqual(expect.arrayContaining(released[command]));
});

const COMMANDS = ['ls', 'show failed', 'show running --step each', 'graph running', 'limits', 'apps'];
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
    answers[`pawl ${command}`] = JSON.parse(await outputOf(bin, args));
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
