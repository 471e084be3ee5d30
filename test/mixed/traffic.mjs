// The workflows that both versions execute side by side. They use only what the release has.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

export const RATE = { count: 4, per: 250 };
export const GPUS = 3;
/** Claims are in these many slots, so that the sums pass to and fro between those that are cached and those that are not. */
const UNIT = 20;
export const LIMITS = {
  'tenant:*': { max: 1 },
  gpu: { max: GPUS * UNIT },
  api: { rate: { ...RATE, count: RATE.count * UNIT } },
  seat: { max: 1 },
};

export function defineTraffic(workflow, log) {
  const note = (line) => appendFileSync(log, `${JSON.stringify({ pid: process.pid, at: Date.now(), ...line })}\n`);

  /** Each entry gives a value of its own, so the outputs tell which one counted. */
  const working =
    (slots) =>
    async ({ runId, step, index = '', input, attempt, key }) => {
      const entry = randomUUID();
      note({ event: 'enter', entry, runId, step: `${step}${index}`, key, attempt, slots, tenant: input.tenant });
      // Long enough for bodies to overlap, where nothing keeps them apart.
      await setTimeout(5);
      note({ event: 'leave', entry });
      if (index === 1 && attempt === 1) throw new Error('once');
      return entry;
    };

  const part = workflow('part-of-job', (flow) => flow.step('part', { limits: { gpu: UNIT } }, working(1)));
  const job = workflow('job', { limits: ({ input }) => `tenant:${input.tenant}` }, (flow) => {
    const first = flow.step('first', { limits: { gpu: 2 * UNIT } }, working(2));
    const items = { needs: first, items: () => [0, 1], limits: { gpu: UNIT }, retry: { attempts: 2, delay: 1 } };
    const each = flow.map('each', items, working(1));
    const kid = flow.step('kid', { needs: first }, ({ child }) => child('part', part, {}));
    const last = flow.step('last', { needs: [each, kid] }, async (context) => {
      const entry = await context.checkpoint('saved', { limits: { gpu: UNIT } }, () => working(1)(context));
      return [entry, await context.receive('go')];
    });
    return { first, each, kid, last };
  });

  const metered = workflow('metered', (flow) =>
    flow.step('only', { limits: { api: UNIT } }, ({ input }) => note({ event: 'metered', askedAt: input })),
  );
  const tick = workflow('tick', (flow) => flow.step('only', ({ runId }) => note({ event: 'tick', runId })));

  /** In the process that its input names, it never ends. */
  const stuck = workflow('stuck', (flow) =>
    flow.step('only', { limits: 'seat' }, async ({ input, runId, signal, checkpoint }) => {
      const begunBy = await checkpoint('begun', () => process.pid);
      note({ event: 'seated', runId });
      if (input === process.pid) await once(signal, 'abort');
      return { begunBy, endedBy: process.pid };
    }),
  );
  return [job, part, metered, tick, stuck];
}
