import { workflow } from 'pawl';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { freshDatabase } from '../support/database.js';
import { openRuntime, until } from '../support/runtime.js';
import { single } from './support.js';

const job = workflow('job', { input: z.number() }, (flow) => flow.step('echo', ({ input }) => input));
const good = { id: 'nightly', workflow: job, input: 1, cron: '0 3 * * *' };

describe('a schedule', () => {
  it('that two workers share starts one run for each tick', async () => {
    const schedules = [{ ...good, cron: '* * * * * *', input: ({ at }) => at, overlap: 'allow', catchUp: 100 }];
    const options = { database: await freshDatabase(), workflows: [job], schedules };
    const workers = [await openRuntime(options), await openRuntime(options)];
    const { runs } = await until(() => workers[0].list().then((page) => page.runs.length >= 2 && page));
    const ticks = (await workers[1].results(runs.map(({ id }) => id))).map(({ output }) => output).sort();
    expect(ticks).toEqual(ticks.map((_, at) => ticks[0] + at * 1000));
    expect(workers.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  it.each([
    ['too few fields', { cron: '0 3 * *' }, /"cron" of schedule "nightly"/],
    ['a minute out of range', { cron: '60 * * * *' }, /minute/],
    ['a date that never comes', { cron: '0 0 30 2 *' }, /no date matches/],
    ['a time in place of an expression', { cron: '2030-01-01T03:00:00' }, /a cron expression/],
    ['no expression', { cron: undefined }, /a cron expression/],
    ['an unknown zone', { timezone: 'Europe/Atlantis' }, /IANA time zone/],
    ['a misspelt option', { timeZone: 'UTC' }, /Did you mean "timezone"/],
    ['an unknown overlap', { overlap: 'queue' }, /"overlap"/],
    ['a negative catch-up', { catchUp: -1 }, /"catchUp"/],
    ['no id', { id: undefined }, /"id"/],
    ['a workflow that the worker was not given', { workflow: single(String) }, /"single"/],
    ['an input that its workflow refuses', { input: 'one' }, /input/],
  ])('is refused at boot for %s', async (_, bad, message) => {
    await expect(openRuntime({ workflows: [job], schedules: [{ ...good, ...bad }] })).rejects.toMatchObject({
      code: 'INVALID_ARGUMENT',
      message: expect.stringMatching(message),
    });
  });

  it('is refused at boot when another has its id', async () => {
    await expect(openRuntime({ workflows: [job], schedules: [good, good] })).rejects.toThrow(/Duplicate.*"nightly"/);
  });
});
