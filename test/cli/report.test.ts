import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/database.js';
import { until } from '../support/runtime.js';
import { pawlOn } from './pawl.js';
import { openShop } from './shop.js';

const record = (runId: string, more = {}) => JSON.stringify({ runId, workflow: 'etl', status: 'succeeded', ...more });
const idsIn = async (runtime) => (await runtime.list({ workflow: 'etl' })).runs.map(({ id }) => id).sort();

test('report takes a file with a BOM, CRLF, blank lines and no last line end', async () => {
  const { pawl, runtime } = await openShop();
  const file = join(tempFolder(), 'records.jsonl');
  const lines = [record('a', { output: 'Zoë' }), '', '  ', record('b', { status: 'Running' }), record('a')];
  writeFileSync(file, `\ufeff${lines.join('\r\n')}`);

  expect(await pawl.json('report', file)).toEqual({ records: 3, applied: 2, badLines: 0 });
  expect(await runtime.get('a').result()).toBe('Zoë');
  expect((await runtime.get('b').inspect()).status).toBe('running');
  expect(await pawl.refusal('report', `${file}.missing`)).toContain('There is no file');
});

test('report names each bad line by its number, applies the others, and exits non-zero', async () => {
  const { pawl, runtime, bring } = await openShop();
  await bring('executed', 'succeeded', 'echo');
  const lines = [record('a'), '', '{"runId":', record('b', { status: 'done' }), record('executed'), '7', record('c')];
  const input = Buffer.concat([
    Buffer.from(`${lines.join('\r\n')}\n`),
    Buffer.from(`${record('Zoë')}\n`, 'latin1'),
    Buffer.from(record('d')),
  ]);
  const { code, stdout, stderr } = await pawl.feed(input, 'report');

  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/line 3: Not JSON/),
    expect.stringMatching(/line 4: "status"/),
    expect.stringMatching(/line 5: .*is executed by Pawl/),
    expect.stringMatching(/line 6: .*must be an object/),
    expect.stringMatching(/line 8: .*not UTF-8/),
  ]);
  expect(stdout).toBe('Stored 3 records; 3 set a status. Refused 5 lines.\n');
  expect(await idsIn(runtime)).toEqual(['a', 'c', 'd']);
});

test('report refuses a line beyond its limit, and goes on', async () => {
  const { pawl, runtime } = await openShop();
  const { code, stderr } = await pawl.feed(`${'x'.repeat(65 * 1024 * 1024)}\n${record('a')}`, 'report');
  expect({ code, stderr }).toEqual({ code: 1, stderr: 'error: line 1: The text is over 64 MiB long.\n' });
  expect(await idsIn(runtime)).toEqual(['a']);
});

test('report stores each line as it arrives, and at Ctrl-C says how far it got', async () => {
  const { pawl, runtime } = await openShop();
  const { child, ended } = pawl.launch('report');
  // The second line is cut inside a character.
  const bytes = Buffer.from(`${record('a')}\n${record('é')}\n`);
  const cut = bytes.indexOf('é') + 1;
  child.stdin.write(bytes.subarray(0, cut));
  await runtime.get('a').result({ waitForStart: true });
  child.stdin.write(bytes.subarray(cut));
  await runtime.get('é').result({ waitForStart: true });

  child.kill('SIGINT');
  expect(await ended).toEqual({ code: 130, stdout: 'Stored 2 records; 2 set a status.\n', stderr: '' });
});

test('long work shows its progress on stderr, where that is a terminal', async () => {
  const { database } = await openShop();
  const asTerminal = { NODE_OPTIONS: '--import=data:text/javascript,process.stderr.isTTY=true' };
  const { child, output, ended } = pawlOn(database, asTerminal).launch('report', '--json');
  await until(() => child.stdin.write(`${record('a')}\n`) && /Reporting \d+ records/.test(output.stderr));
  child.stdin.end();
  expect(JSON.parse((await ended).stdout)).toMatchObject({ applied: 1 });
});
