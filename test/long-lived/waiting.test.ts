import { workflow } from 'pawl';
import { describe, expect, it } from 'vitest';
import { sql } from '../support/database.js';
import { gate, openRuntime, until, untilAborted } from '../support/runtime.js';
import { begin, counter, fail, single, waitOf } from './support.js';

const endless = single(({ receive }) => receive('never'), {}, 'endless');
const limits = { one: { max: 1 }, paused: { max: 0 } };
const inAnHour = { retry: { attempts: 2, delay: '1h' } };

const waits = [
  ['a sleep', ({ sleep }) => sleep('w', '1h'), { kind: 'timer', name: 'w', until: expect.any(Number) }],
  [
    'a sleep until a date',
    ({ sleep }) => sleep('w', new Date('2999-01-01')),
    { kind: 'timer', name: 'w', until: Date.parse('2999-01-01') },
  ],
  ['a receive', ({ receive }) => receive('w'), { kind: 'message', name: 'w' }],
  [
    'a receive with a time-out',
    ({ receive }) => receive('w', { timeout: '1h' }),
    { kind: 'message', name: 'w', until: expect.any(Number) },
  ],
  ['a child', ({ child }) => child('w', endless), { kind: 'child', name: 'w', runId: expect.any(String) }],
  [
    "a checkpoint's back-off",
    ({ checkpoint }) => checkpoint('w', inAnHour, () => fail('later')),
    { kind: 'timer', name: 'w', until: expect.any(Number) },
  ],
  [
    "a checkpoint's limit",
    ({ checkpoint }) => checkpoint('w', { limits: 'paused' }, () => 1),
    { kind: 'limit', limits: ['paused'], holders: [] },
  ],
];

describe.each(waits)('a run that waits in %s', (_, body, expected) => {
  const main = single(body, { limits: 'one' });

  it('says why, holds no slot and none of its limits, and is unloaded and owned by no one', async () => {
    const quick = single(() => 'ran', { limits: 'one' }, 'quick');
    const { run, runtime } = await begin([main, endless, quick], { limits, concurrency: 1 });
    expect(await waitOf(run, expected.kind)).toEqual(expected);
    expect(await run.inspect()).toMatchObject({
      status: 'waiting',
      steps: [{ status: 'waiting', attempts: 1, waitingFor: expected }],
    });
    expect(await (await runtime.start(quick)).result()).toBe('ran');
    await until(() => runtime.stats().loadedRuns === 0);
    expect(await sql(runtime.database, 'SELECT id FROM pawl_run WHERE owner IS NOT NULL')).toEqual([]);
  });

  it.each(['its worker', 'another process'])('leaves nothing behind when %s cancels it', async (who) => {
    const { run, runtime, restart } = await begin([main, endless], { limits });
    const client = who === 'its worker' ? runtime : await openRuntime({ database: runtime.database, worker: false });
    await waitOf(run, expected.kind);
    expect(await client.get(run.id).cancel()).toBe(true);
    await until(() => runtime.stats().loadedRuns === 0);
    const again = await restart();
    expect(await again.inspect()).toMatchObject({ status: 'cancelled', steps: [{ status: 'cancelled' }] });
    const left = 'SELECT key FROM pawl_run WHERE wake_at IS NOT NULL OR ended_at IS NULL';
    expect(await sql(runtime.database, `${left} UNION ALL SELECT seq FROM pawl_ticket`)).toEqual([]);
  });
});

describe('waiting', () => {
  it('is explained for each item of a map', async () => {
    const each = workflow('each', (flow) =>
      flow.map('each', { items: () => waits.map((_, at) => at) }, (context) => waits[context.item][1](context)),
    );
    const { run } = await begin([each, endless], { limits });
    await until(async () => (await run.inspect()).status === 'waiting');
    const { items } = await run.items('each');
    expect(items.map((item) => item.waitingFor)).toEqual(waits.map(([, , expected]) => expected));
  });

  it('is explained by a missing definition, then by a missing worker, and by needs', async () => {
    const main = workflow('main', (flow) => {
      flow.step('after', { needs: flow.step('ask', ({ receive }) => receive('go')) }, () => {});
    });
    const client = await openRuntime({ worker: false });
    const run = await client.start(main);
    expect(await waitOf(run, 'definition')).toEqual({ kind: 'definition', workflow: 'main', version: 1 });
    const worker = await openRuntime({ database: client.database, workflows: [main] });
    await waitOf(run, 'message');
    expect((await run.inspect()).steps[1].waitingFor).toEqual({ kind: 'needs', needs: ['ask'] });
    await worker.close();
    await run.send('go');
    expect((await run.inspect()).waitingFor).toEqual({ kind: 'worker' });
  });

  it('does not begin while one overlapping checkpoint still executes', async () => {
    const entered = gate();
    const body = ({ child, checkpoint }) =>
      Promise.all([child('w', endless), checkpoint('busy', ({ signal }) => entered.open() ?? untilAborted(signal))]);
    const { run, runtime } = await begin([single(body, { limits: 'one' }), endless], { limits });
    await entered.opened;
    await until(async () => (await runtime.list({ workflow: 'endless', status: 'waiting' })).runs.length);
    expect(await run.inspect()).toMatchObject({ status: 'running' });
    expect(await runtime.limits.list()).toContainEqual(expect.objectContaining({ name: 'one', used: 1 }));
  });

  it("takes the step's limits again before the body goes on", async () => {
    const { counts, count } = counter();
    const main = single(({ receive }) => receive('go').then(() => count('after')), { limits: 'one' });
    const { run, runtime } = await begin(main, { limits });
    await waitOf(run, 'message');
    const held = await runtime.limits.acquire('one');
    await run.send('go');
    await waitOf(run, 'limit');
    expect(counts).toEqual({});
    await held.release();
    expect(await run.result()).toBe(1);
  });

  it('keeps the limits of the whole run', async () => {
    const main = workflow('main', { limits: 'one' }, (flow) => flow.step('main', ({ receive }) => receive('go')));
    const { run, runtime, restart } = await begin(main, { limits });
    await waitOf(run, 'message');
    const { id } = await runtime.start(main);
    const first = await restart();
    const second = first.runtime.get(id);
    await second.send('go', 2);
    expect((await waitOf(second, 'limit')).holders).toMatchObject([{ runId: run.id }]);
    await first.send('go', 1);
    expect([await first.result(), await second.result()]).toEqual([1, 2]);
  });

  it('for a short time keeps the body in memory, so a loop of waits is entered once', async () => {
    const { counts, count } = counter();
    const { run } = await begin(
      single(async ({ checkpoint, sleep }) => {
        count('entries');
        for (let turn = 0; turn < 100; turn++) {
          await checkpoint('work', () => count('work'));
          await sleep('rest', 1);
        }
      }),
    );
    await run.result();
    expect(counts).toEqual({ entries: 1, work: 100 });
  });
});
