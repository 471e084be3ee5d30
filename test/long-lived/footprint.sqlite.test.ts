import { workflow } from 'pawl';
import { describe, expect, it } from 'vitest';
import { sql } from '../support/database.js';
import { range } from '../support/runs.js';
import { openRuntime } from '../support/runtime.js';
import { counter, single } from './support.js';
import { openVirtual } from './virtual.js';

describe('pruning', () => {
  it('frees space that later runs reuse', async () => {
    const kid = single(({ input }) => input, {}, 'kid');
    const main = single(async ({ input, checkpoint, receive, child }) => {
      await checkpoint('copy', () => input);
      return child('kid', kid, await receive('mail'));
    });
    const runtime = await openRuntime({ workflows: [main, kid], durability: 'process' });
    const payload = 'x'.repeat(2000);
    const pages = [];
    for (let round = 0; round < 5; round++) {
      const runs = await Promise.all(range(100).map(() => runtime.start(main, payload)));
      await Promise.all(runs.map((run) => run.send('mail', payload).then(() => run.result())));
      expect(await runtime.prune({ olderThan: 0 })).toBe(200);
      pages.push((await sql(runtime.database, 'PRAGMA page_count'))[0].page_count);
    }
    expect(pages.at(-1)).toBeLessThan(pages[0] * 1.2);
  });

  it('spreads one large run over several commits', async () => {
    const big = workflow('big', (flow) => void flow.map('each', { items: () => range(12_500) }, () => {}));
    const runtime = await openRuntime({ workflows: [big], durability: 'process' });
    await (await runtime.start(big)).result();
    const before = runtime.stats().commits;
    expect(await runtime.prune({ olderThan: 0 })).toBe(1);
    expect(runtime.stats().commits - before).toBeGreaterThanOrEqual(5);
  });
});

describe('sleeping runs', () => {
  it('are not loaded, at a boot either, and each wakes once', async () => {
    const { counts, count } = counter();
    const main = single(({ sleep }) => sleep('long', '30d').then(() => count('woke')));
    const t = await openVirtual({ workflows: [main] });
    await Promise.all(range(1200).map(() => t.start(main)));
    await t.idle();
    expect(t.stats().loadedRuns).toBe(0);
    await t.crash();
    await t.advance('29d');
    expect([t.stats().loadedRuns, counts]).toEqual([0, {}]);
    await t.advance('1d');
    expect([t.stats().loadedRuns, counts]).toEqual([0, { woke: 1200 }]);
  });
});
