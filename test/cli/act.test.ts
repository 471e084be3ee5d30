import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/database.js';
import { openRuntime, untilInfo } from '../support/runtime.js';
import { pawlOn } from './pawl.js';
import { openShop } from './shop.js';

test('start prints the id, and the same id gives the existing run', async () => {
  const { pawl, runtime } = await openShop();
  const id = (await pawl.ok('start', 'echo', '{"n": 1, "big": 12345678901234567890}')).trim();
  expect(await runtime.get(id).result()).toEqual({ n: 1, big: 12345678901234567890n });

  expect(await pawl.json('start', 'echo', '2', '--id', 'a', '--delay', '1h')).toEqual({ id: 'a', created: true });
  expect((await runtime.get('a').inspect()).waitingFor?.kind).toBe('timer');
  expect(await pawl.json('start', 'echo', '2', '--id', 'a')).toEqual({ id: 'a', created: false });
  expect(await pawl.refusal('start', 'echo', '3', '--id', 'a')).toContain('CONFLICT');
  expect(await pawl.refusal('start', 'ehco')).toContain('NOT_FOUND');
  expect(await pawl.refusal('start', 'echo', '{n: 1}')).toMatch(/The input is not JSON.*Quote it for the shell/);
  expect((await runtime.list()).runs).toHaveLength(2);
});

test('start --wait prints the output alone, and fails as the run does', async () => {
  const { pawl } = await openShop();
  const file = join(tempFolder(), 'input.json');
  writeFileSync(file, '\ufeff{\r\n  "from": "a file"\r\n}\r\n');
  expect(JSON.parse(await pawl.ok('start', 'echo', `@${file}`, '--wait'))).toEqual({ from: 'a file' });
  expect(JSON.parse((await pawl.feed('[1]', 'start', 'echo', '-', '--wait')).stdout)).toEqual([1]);
  expect(await pawl.refusal('start', 'broken', '--wait')).toMatch(/"each".*out of paper.*RUN_FAILED/);
  expect(await pawl.refusal('start', 'order', '--timeout', '50ms')).toContain('TIMEOUT');
});

test('start warns when no worker is there to take the run', async () => {
  const { pawl, runtime } = await openShop();
  await runtime.close();
  const { code, stderr } = await pawl.run('start', 'echo');
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('has no live worker') });
});

test('send answers a waiting run, and says when a message was dropped', async () => {
  const { pawl, bring } = await openShop();
  const run = await bring('o', 'waiting', 'order');
  expect(await pawl.json('send', 'o', 'note', '--id', 'm')).toEqual({ id: 'o', sent: true });
  expect(await pawl.ok('send', 'o', 'approval', '"no"', '--id', 'm')).toContain('already has a message with that id');
  await pawl.ok('send', 'o', 'approval', '{"by": "Zoë"}');
  expect(await run.result()).toEqual({ by: 'Zoë' });
  expect(await pawl.ok('send', 'o', 'approval')).toContain('has already ended (succeeded)');
});

test('cancel ends a run that a live worker is executing, and says when it came too late', async () => {
  const { pawl, bring } = await openShop();
  const run = await bring('t', 'running', 'train');
  expect(await pawl.json('cancel', 't', '--reason', 'too costly')).toEqual({ id: 't', cancelled: true });
  await expect(run.result()).rejects.toThrow(/cancelled.*too costly/);
  expect(await pawl.ok('cancel', 't')).toContain('has already ended (cancelled)');
  expect(await pawl.refusal('cancel', 'missing')).toContain('NOT_FOUND');
});

test('retry keeps what succeeded, and a second call gives the same successor', async () => {
  const entered = [];
  const twoSteps = workflow('two-steps', (flow) => {
    const first = flow.step('first', () => entered.push('first'));
    return flow.step('second', { needs: first }, () => {
      if (entered.push('second') === 2) throw new Error('not yet');
      return 'done';
    });
  });
  const runtime = await openRuntime({ workflows: [twoSteps] });
  const pawl = pawlOn(runtime.database);
  await expect((await runtime.start(twoSteps, undefined, { id: 'a' })).result()).rejects.toThrow('not yet');

  expect(await pawl.ok('retry', 'a', '--id', 'b', '--wait')).toBe('"done"\n');
  expect(entered).toEqual(['first', 'second', 'second']);
  expect(await pawl.json('retry', 'a')).toEqual({ id: 'b', created: false });
  expect(await pawl.refusal('retry', 'b')).toContain('only a failed or cancelled run');
});

test('limits shows holders and waiters, and an override takes effect until it is reset', async () => {
  const { pawl, bring, runtime } = await openShop();
  await bring('first', 'running', 'train');
  const second = await bring('second', 'waiting', 'train');
  expect(await pawl.ok('limits')).toMatch(
    /MAX +USED +WAITING +HOLDERS.*\ngpu +1 +1 +1 +held by run first \(step fit\)\n +waiting: run second \(step fit\)\n$/,
  );
  expect(await pawl.json('limits')).toEqual(await runtime.limits.list());

  expect(await pawl.ok('limits', 'set', 'gpu', '--max', '2', '--rate', '90/m')).toBe(
    'Limit "gpu" is now max 2, rate 90/1m. It was max 1.\n',
  );
  await untilInfo(second, ({ status }) => status === 'running');
  expect(await pawl.ok('limits')).toMatch(/gpu +2 +90\/1m +override +2 +0/);
  expect(await pawl.json('limits', 'reset', 'gpu')).toEqual({ name: 'gpu', max: 1 });
  expect(await runtime.limits.list()).toMatchObject([{ max: 1, used: 2 }]);

  expect(await pawl.refusal('limits', 'set', 'gpu')).toContain('Give --max, --rate or both');
  expect(await pawl.refusal('limits', 'set', 'gpu', '2')).toContain('pawl limits set --help');
  expect(await pawl.refusal('limits', 'reset', 'gpus')).toContain('Did you mean "gpu"?');
  expect((await pawl.run('limits', 'set', 'gpus', '--max', '0')).stderr).toContain('No limit was named "gpus"');
});
