import { describe, expect, it } from 'vitest';
import { causeOf, single } from './support.js';
import { virtualFleet } from './virtual.js';

const one = () => 1;

describe('a body that was edited while its run waited', () => {
  const original = single(async ({ checkpoint, receive }) => {
    await checkpoint('a', () => 'old a');
    await checkpoint('b', () => 'old b');
    await receive('go');
  });

  async function resumeAs(body, options = {}) {
    const fleet = virtualFleet({});
    const first = await fleet.boot({ workflows: [original] });
    const { id } = await first.start(original);
    await first.kill();
    const run = (await fleet.boot({ workflows: [single(body, options)] })).get(id);
    await run.send('go', 'went');
    await fleet.advance('2s');
    return Object.assign(run, { warnings: fleet.warnings });
  }

  it('fails, whatever it catches, when a stored name is now another kind of call', async () => {
    const run = await resumeAs(({ sleep }) => sleep('a', 1).catch(() => 'caught'));
    expect((await causeOf(run)).message).toMatch(/"a".*now a sleep.*stored as a checkpoint/);
  });

  it('runs a call that was added, and keeps the others', async () => {
    const run = await resumeAs(async ({ checkpoint, receive }) => {
      const values = [];
      for (const name of ['a', 'new', 'b']) values.push(await checkpoint(name, () => `new ${name}`));
      return [...values, await receive('go')];
    });
    expect(await run.result()).toEqual(['old a', 'new new', 'old b', 'went']);
  });

  it('goes straight on when the call before a wait was removed', async () => {
    const run = await resumeAs(async ({ checkpoint, receive }) => [await checkpoint('a', one), await receive('go')]);
    expect(await run.result()).toEqual(['old a', 'went']);
    expect(run.warnings).toEqual([]);
  });

  it('goes on with a warning, and within a short time-out, when the call before another was removed', async () => {
    const body = async ({ checkpoint, receive }) => [await checkpoint('b', one), await receive('go')];
    const run = await resumeAs(body, { timeout: '1900ms' });
    expect(await run.result()).toEqual(['old b', 'went']);
    expect(run.warnings.map(({ message }) => message)).toEqual([expect.stringContaining('checkpoint "a"')]);
  });
});
