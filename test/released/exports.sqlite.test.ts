import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../support/commands.js';
import { openRuntime } from '../support/runtime.js';

// Names may be added to these lists. None may ever be taken away.
const RELEASED = {
  '.': {
    values: 'FatalError PawlError createRuntime workflow',
    types: `Acquired CheckpointContext CheckpointOptions Claims Duration ErrorCode Flow Grant Holder ItemContext Limit
      LimitInfo Limits ListOptions MapOptions Need Outcome ReportRecord ReportResult ResultOptions RetryOptions Run
      RunEvent RunInfo RunStatus RunSummary Runtime RuntimeOptions Schedule StartOptions Stats Step StepContext StepEvent
      StepInfo StepOptions StepStatus WaitingFor Workflow WorkflowEvent WorkflowOptions`,
  },
  './testing': {
    values: 'SimulationFailure createTestRuntime simulate',
    types: 'Mock Mocks Scenario Sim SimStartOptions SimulateOptions SimulationReport TestRuntime TestRuntimeOptions',
  },
  './dashboard': { values: 'createDashboard', types: 'Dashboard DashboardOptions' },
};

const manifest = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const words = (text: string) => text.match(/\w+/g).sort();

test('the package has its released entry points and command', () => {
  expect(Object.keys(manifest.exports)).toEqual([...Object.keys(RELEASED), './package.json']);
  expect(Object.keys(manifest.bin)).toEqual(['pawl']);
});

test.each(Object.entries(RELEASED))('%s exports exactly the released names', async (entry, { values, types }) => {
  const { default: code, types: declarations } = manifest.exports[entry];
  expect(Object.keys(await import(fromRoot(code))).sort()).toEqual(words(values));
  const exported = readFileSync(fromRoot(declarations), 'utf8').matchAll(
    /^export (?:(?:type )?\{([^}]*)\}|(?:declare )?\w+ (\w+))/gm,
  );
  const names = [...exported].map(([, list, name]) => name ?? list.replaceAll('type ', ''));
  expect(words(names.join(' '))).toEqual(words(`${values} ${types}`));
});

test('a runtime, its limits and a run have their released methods', async () => {
  const runtime = await openRuntime();
  for (const [object, methods] of [
    [runtime, 'close get list off on once prune register report results start stats'],
    [runtime.limits, 'acquire hold list reset set'],
    [runtime.get('any'), 'cancel inspect items result retry send watch'],
  ]) {
    for (const method of words(methods)) expect(object[method], method).toBeTypeOf('function');
  }
});
