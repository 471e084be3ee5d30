import { expect, test } from 'vitest';
import { pawlOn } from '../cli/pawl.js';
import { failuresIn, idsOf } from '../looking/support.js';
import { applyResets } from '../streams/support.js';
import { sql } from '../support/database.js';
import { collect, stepOf } from '../support/runs.js';
import { openRuntime, until } from '../support/runtime.js';
import { approve, defineFeatureWorkflows, Money, TAGS, TYPES } from './features-workflows.mjs';
import { LATER_FIXTURES, loadFixture } from './fixtures.js';

test.each(LATER_FIXTURES)(
  'the streams, typed values, tags, failures and triggers stored in %s go on, also under a new name',
  async (fixture) => {
    const database = await loadFixture(fixture);
    const pawl = pawlOn(database);
    expect(
      await sql(database, "SELECT seq FROM pawl_command JOIN pawl_app a ON a.id = app WHERE name = 'chat'"),
    ).toHaveLength(1);
    await pawl.ok('apps', 'rename', 'chat', 'talk');
    await pawl.ok('check');
    const options = { app: 'talk', database, types: TYPES };
    const reader = await openRuntime({ ...options, worker: false });
    expect(await idsOf(reader, { tags: TAGS })).toEqual(['commanded', 'backing-off', 'paying']);
    expect(await reader.health()).toMatchObject({ workers: 0, backlog: 3, unserved: 0 });
    expect((await reader.get('choosing').inspect()).waitingFor.names).toEqual(['approve', 'stop']);

    const flows = defineFeatureWorkflows(false);
    const runtime = await openRuntime({ ...options, workflows: Object.values(flows) });
    const events = await collect(runtime.get('talking').stream({ after: 0 }));
    expect(events.map(({ type, chunk }) => chunk ?? type)).toEqual([
      ...['begun', 'draft 1', 'reset', 'draft 2'],
      ...['reset', new Money(1), 'done'],
    ]);
    expect(applyResets(events)).toStrictEqual(['begun', new Money(1), 'done']);
    expect((await runtime.get('talking').calls('only')).calls.map(failuresIn)).toEqual([['1 overloaded']]);

    const [first, second, tick] = await Promise.all(
      [{ turn: 'first' }, { turn: 'second' }, { by: 'schedule' }].map((tags) =>
        until(async () => (await idsOf(runtime, { tags }))[0]),
      ),
    );
    expect((await runtime.get(second).inspect()).waitingFor).toEqual({ kind: 'run', runId: first });
    for (const id of [first, second]) await runtime.get(id).send('stop', id);
    await runtime.get('choosing').send(approve, { by: ' late ' });
    await runtime.get('paying').send('go');
    await runtime.start(flows.chooser, null, { id: 'not-yet' });
    const outputs = {
      choosing: { name: 'yes', payload: { by: 'late' } },
      'not-yet': { name: 'yes', payload: { by: 'early' } },
      [second]: { name: 'no', payload: second },
      paying: [new Money(100), new Money(5), TAGS],
      commanded: [new Money(3), TAGS],
      [tick]: [new Money(7), { by: 'schedule' }],
      'backing-off': 4,
    };
    for (const [id, output] of Object.entries(outputs))
      expect(await runtime.get(id).result(), id).toStrictEqual(output);
    const failures = failuresIn(await stepOf(runtime.get('backing-off'), 'only'));
    expect(failures).toEqual(['1 attempt 1', '2 attempt 2', '3 attempt 3']);
    expect([...reader.warnings, ...runtime.warnings]).toEqual([]);
    await pawl.ok('check');
  },
);
