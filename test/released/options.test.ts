import { describe, expect, test } from 'vitest';
import { idsOf } from '../looking/support.js';
import { problemsOf } from '../recovery/aftermath.js';
import { sql } from '../support/database.js';
import { stepOf } from '../support/runs.js';
import { openRuntime, until } from '../support/runtime.js';
import { Money, TYPES } from './features-workflows.mjs';
import { LATER_FIXTURES, loadFixture } from './fixtures.js';
import { defineEvolving, defineOptionWorkflows, LARGE, LIMITS } from './options-workflows.mjs';

describe.each(LATER_FIXTURES)('in %s', (fixture) => {
  test('lines, debounces, pauses, partial retries and stored calls are as they were left, and finish', async () => {
    const database = await loadFixture(fixture);
    const reader = await openRuntime({ app: 'works', database, worker: false });
    const [debounced] = await idsOf(reader, { tags: { is: 'debounced' } });
    const waits = { urgent: 'limit', family: 'child' };
    for (const [id, kind] of Object.entries(waits)) {
      expect((await reader.get(id).inspect()).waitingFor?.kind, id).toBe(kind);
    }
    expect(await sql(database, "SELECT id FROM pawl_run WHERE queue LIKE '%Money%'")).toContainEqual({
      id: 'lacks-type',
    });
    expect((await stepOf(reader.get('capped'), 'm')).items).toEqual({ waiting: 1, pending: 1 });
    expect(await reader.get('scripted').inspect()).toMatchObject({ ending: { status: 'cancelled' } });
    const schedule = await reader.schedules.get('paused');
    expect(schedule).toMatchObject({ paused: true, lastRun: expect.any(String) });

    const carried = new Map();
    const runtime = await openRuntime({
      ...{ app: 'works', database, limits: LIMITS, types: TYPES },
      workflows: Object.values(defineOptionWorkflows(false)),
      observers: [{ around: (entry, next) => carried.set(entry.runId, entry.carried) && next() }],
    });
    const [kid] = await idsOf(runtime, { parent: 'family' });
    const [grandchild] = await idsOf(runtime, { parent: kid });
    for (const id of [grandchild, 'both', 'capped', 'capped', 'scripted', schedule.lastRun]) {
      await runtime.get(id).send('go', 'sent');
    }
    await runtime.get('abandoned').retry({ id: 'abandoned-again' });
    const outputs = {
      family: 'sent',
      holding: 'commanded',
      urgent: 'now',
      both: [undefined, 'sent'],
      capped: ['sent', 'sent'],
      'from-again': ['then', 'now', 'now'],
      'failed-items-again': ['then', 'then', 'now'],
      'abandoned-again': 'kept',
      'lacks-type': new Money(9),
      ready: LARGE,
      [debounced]: 'latest',
      [schedule.lastRun]: 'sent',
    };
    for (const [id, output] of Object.entries(outputs))
      expect(await runtime.get(id).result(), id).toStrictEqual(output);
    expect(await runtime.results(['scripted'])).toMatchObject([{ status: 'cancelled' }]);
    expect((await stepOf(runtime.get('scripted'), 'undo:script')).output).toEqual(['done succeeded', 'cut cancelled']);
    expect(carried.get('ready')).toEqual({ trace: 'stored' });
    expect(await idsOf(runtime, { status: ['pending', 'running', 'waiting'] })).toEqual([]);
    expect(await runtime.schedules.get('paused')).toEqual(schedule);
    await until(async () => (await runtime.limits.list()).every(({ used }) => used === 0));
    expect(runtime.warnings).toEqual([]);
    expect(await problemsOf(database)).toEqual([]);
  });

  test('a schedule that was catching up reaches the present', async () => {
    const workflows = [defineOptionWorkflows(false).family];
    const runtime = await openRuntime({ app: 'ticks', database: await loadFixture(fixture), workflows });
    const nextAt = Date.UTC(new Date().getUTCFullYear() + 1, 0, 1);
    // The ticks that came while its first run waited may be dropped, as overlapping it.
    await until(async () => {
      const isCaughtUp = (await runtime.schedules.get('yearly')).nextAt === nextAt;
      const unended = await idsOf(runtime, { status: ['pending', 'running', 'waiting'] });
      for (const id of unended) await runtime.get(id).send('go', 'sent');
      return isCaughtUp && unended.length === 0;
    });
    const ids = await idsOf(runtime, {});
    expect(ids.at(-1)).toBe('yearly@2023-01-01T00:00:00.000Z');
    expect(await runtime.results(ids)).toEqual(ids.map(() => ({ status: 'succeeded', output: 'sent' })));
  });

  test.each([
    [2, 'sent 2'],
    [3, 'sent 2 3'],
  ])('a run that has moved to version 2 finishes under version %i', async (version, output) => {
    const database = await loadFixture(fixture);
    const run = (await openRuntime({ app: 'deploys', database, workflows: [defineEvolving(version)] })).get('moved');
    await run.send('go', 'sent');
    expect(await run.result()).toBe(output);
  });
});
