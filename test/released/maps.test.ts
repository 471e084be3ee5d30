import { describe, expect, test } from 'vitest';
import { problemsOf, windowStages } from '../recovery/aftermath.js';
import { openRuntime } from '../support/runtime.js';
import { LATER_FIXTURES, loadFixture } from './fixtures.js';
import { defineWide, ITEMS } from './maps-workflows.mjs';

const KEPT = ITEMS.map((item) => (item % 2 === 0 ? `stored ${item}` : item));

describe.each(LATER_FIXTURES)('the large maps stored in %s', (fixture) => {
  test('are in every stage, and go on from there', async () => {
    const database = await loadFixture(fixture);
    const stages = new Set(await windowStages(database));
    expect(stages).toEqual(new Set(['storing', 'discarding', 'open', 'outside', 'sweeping', 'copying']));

    async function resultIn(stage: string, runOf = (run) => run) {
      const runtime = await openRuntime({ app: `map-${stage}`, database, workflows: [defineWide(false)] });
      const result = await (await runOf(runtime.get('wide'))).result();
      expect(runtime.warnings).toEqual([]);
      return result;
    }
    const [storing, discarding, open, sweeping, copying] = await Promise.all([
      ...['storing', 'discarding', 'open'].map((stage) => resultIn(stage)),
      ...['sweeping', 'copying'].map((stage) => resultIn(stage, (run) => run.retry())),
    ]);
    expect({ storing, discarding, sweeping, copying }).toEqual({
      ...{ storing: ITEMS, discarding: ITEMS },
      ...{ sweeping: KEPT, copying: KEPT },
    });
    expect(open).toEqual(KEPT.map((kept, item) => (item < 4 ? kept : expect.toBeOneOf([kept, item]))));
    expect(await problemsOf(database)).toEqual([]);
  });
});
