import { expect, test } from 'vitest';
import { pawlOn } from '../cli/pawl.js';
import { sql } from '../support/database.js';
import { openRuntime } from '../support/runtime.js';
import { defineCleanUpWorkflows } from './clean-up-workflows.mjs';
import { LATER_FIXTURES, loadFixture } from './fixtures.js';

const ALL = ['undo:charge', 'undo:seats0', 'undo:seats1', 'undo:reserve', 'tell'];

test.each(LATER_FIXTURES)('the clean-up stored in %s goes on', async (fixture) => {
  const database = await loadFixture(fixture);
  await pawlOn(database).ok('check');
  expect(await sql(database, 'SELECT run FROM pawl_straggler')).not.toEqual([]);
  const entries = [];
  const workflows = Object.values(defineCleanUpWorkflows(false, (entry) => entries.push(entry)));
  const runtime = await openRuntime({ app: 'travel', database, workflows });
  const [child] = (await runtime.list({ workflow: 'booking' })).runs.filter(
    ({ parent }) => parent === 'awaiting-child',
  );
  for (const id of ['undo-failed', 'forced', 'undone']) await runtime.get(id).retry({ id: `${id}-again` });
  await runtime.get('undo-receiving').send('go');

  const expected = {
    undoing: ['failed', ['undo:seats1', 'undo:reserve', 'tell']],
    straggling: ['cancelled', ALL],
    'undo-backing-off': ['failed', ['undo:reserve', 'tell']],
    'undo-receiving': ['failed', ALL],
    'in-finally': ['succeeded', ['tell']],
    'finally-failed': ['succeeded', []],
    'never-began': ['cancelled', ['tell']],
    finishing: ['failed', ['undo:reserve', 'tell']],
    'awaiting-child': ['cancelled', []],
    [child.id]: ['cancelled', ALL],
    'undo-failed-again': ['failed', ['undo:seats1', 'undo:reserve', 'tell']],
    'forced-again': ['failed', ALL],
    'undone-again': ['succeeded', ['reserve', 'seats0', 'seats1', 'charge', 'tell']],
  };
  const entriesOf = (id) => entries.filter(({ runId }) => runId === id);
  for (const [id, [status, names]] of Object.entries(expected)) {
    const [outcome] = await runtime.results([id]);
    expect([outcome.status, entriesOf(id).map(({ name }) => name)], id).toEqual([status, names]);
    if (status === 'failed') expect(outcome.error.message, id).toBe('charge is down');
    if (names.length > 0) expect(entriesOf(id).at(-1).outcome.status, id).toBe(status);
  }
  // A step's output is the key that it had when the fixture was written.
  const undone = entries.filter(({ undoes }) => undoes?.outcome.status === 'succeeded');
  expect(undone.length).toBeGreaterThan(10);
  for (const { undoes } of undone) expect(undoes.key).toBe(undoes.outcome.output);
  expect(entriesOf('undone-again')[0].key).not.toBe((await runtime.get('undone').inspect()).steps[0].output);
  expect(runtime.warnings).toEqual([]);
  await pawlOn(database).ok('check');
});
