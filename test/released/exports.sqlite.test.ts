import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../support/commands.js';
import { openRuntime } from '../support/runtime.js';

// Names may be added to these lists. None may ever be taken away.
const RELEASED = {
  '.': {
    values: 'FatalError PawlError createRuntime workflow message streamResponse valueType',
    types: `Acquired BuildResult Checkpoint CheckpointContext CheckpointOptions Child Claims DefineWorkflow Duration
      ErrorCode Flow Grant Holder InputArgument InputOf ItemContext ItemsOptions Limit LimitInfo Limits
      ListOptions MapOptions Need Needs NodeKind NodeOptions NodeScope Outcome OutputOf PageOptions RaceOptions
      Receive ReportRecord ReportResult Resolved ResultOptions RetryOptions Run RunEvent RunInfo RunStatus
      RunSummary Runtime RuntimeEvents RuntimeOptions Schedule StartOptions Stats Step StepContext StepEvent
      StepInfo StepOptions StepStatus WaitOptions WaitingFor Workflow WorkflowEvent WorkflowOptions
      CancelOptions CleanUpOptions DecidedEnding FinallyContext ItemUndoContext MapStep RunRetryOptions UndoContext
      UndoOptions UndoTypes Undone UndoneCall SendOptions Singleton Within ScheduleInfo ScheduleListOptions Schedules StoredSchedule
      ChildOptions ChunkEvent DefineMessage Message MessageRecord MessageRecordLike PayloadArgument PayloadOf Received ReceiveOptions ResetEvent
      StreamEvent StreamOptions ValueType ValueTypeOptions CallInfo CallsOptions Carried Entry EntryOutcome Failure Health
      Observer Tags`,
  },
  './testing': {
    values: 'SimulationFailure createTestRuntime simulate',
    types: `FaultKind Mock Mocks NodeMock ParsedInput Scenario Sim SimStartOptions SimulateOptions SimulationReport TestRuntime
      TestRuntimeOptions`,
  },
  './dashboard': { values: 'createDashboard', types: 'Dashboard DashboardOptions' },
  './otel': { values: 'telemetry', types: '' },
};

const manifest = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const words = (text: string) => (text.match(/\w+/g) ?? []).sort();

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

test('every type that an exported declaration mentions is exported too', () => {
  const files = readdirSync(fromRoot('dist'), { recursive: true }).filter((path) => path.endsWith('.d.ts'));
  const statements = files.flatMap((path) =>
    readFileSync(fromRoot(`dist/${path}`), 'utf8')
      .replace(/\/\*.*?\*\//gs, '')
      .split(/^(?=[a-z])/m)
      .map((text) => ({ path, text, name: /^(?:export )?(?:declare )?\w+ (\w+)/.exec(text)?.[1] })),
  );
  const exported = Object.values(RELEASED).flatMap(({ values, types }) => words(`${values} ${types}`));
  const declaredOnce = (name) => statements.filter((each) => each.name === name).length === 1;
  // Inner layers reuse some public names. The public one is then that of a `types` file.
  const publics = statements.filter(
    ({ name, path }) => exported.includes(name) && (declaredOnce(name) || path.endsWith('types.d.ts')),
  );
  expect(publics.length).toBeGreaterThan(40);
  const hidden = publics.flatMap(({ text, path }) => {
    const nearby = statements.filter((each) => each.path === path);
    const inScope = nearby.flatMap((each) => (/^import .* from '\./.test(each.text) ? words(each.text) : [each.name]));
    return words(text).filter((word) => /^[A-Z]/.test(word) && inScope.includes(word) && !exported.includes(word));
  });
  expect([...new Set(hidden)]).toEqual([]);
});

test('a runtime, its limits and a run have their released methods', async () => {
  const runtime = await openRuntime();
  for (const [object, methods] of [
    [runtime, 'close get health list off on once prune register report results start stats within'],
    [runtime.limits, 'acquire hold list reset set'],
    [runtime.schedules, 'get list remove set'],
    [runtime.get('any'), 'calls cancel inspect items latest result retry send stream watch'],
  ]) {
    for (const method of words(methods)) expect(object[method], method).toBeTypeOf('function');
  }
});
