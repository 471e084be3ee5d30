import { checkFunction, didYouMean, isDictionary, isSlipOf, mustBe } from '../base/checks.js';
import { invalid, quote } from '../base/errors.js';
import type { Definition } from '../definition/definition.js';
import type { Callback } from '../definition/graph.js';
import type {
  CheckpointContext,
  FinallyContext,
  ItemContext,
  ItemUndoContext,
  StepContext,
  Workflow,
} from '../definition/types.js';
import type { ExecutionHost } from '../execution/invoke.js';

export type BodyOf = ExecutionHost['bodyOf'];

export type ParsedInput<W> = W extends Workflow<never, unknown, string, infer Parsed> ? Parsed : unknown;

/** A body's stand-in. It is a method type, so that a mock may annotate `needs` and `item` more narrowly. */
export type Mock<Input = unknown> = { body(context: ItemContext<Input>): unknown }['body'];

/**
 * A node's name does not tell its kind, so a mock that annotates nothing is offered all that any body gets. One that does
 * annotate may mean any kind of body, which no one signature admits.
 */
export type NodeMock<Input> =
  | ((context: ItemUndoContext<Input> & Pick<FinallyContext, 'outcome'> & Pick<CheckpointContext, 'now'>) => unknown)
  | CallableFunction;

/** Workflow name → node name → the body to use in its place. `'step/checkpoint'` replaces that checkpoint's function. */
export type Mocks<W extends Workflow = Workflow> = {
  readonly [Name in W['name']]?: Readonly<Record<string, NodeMock<ParsedInput<Extract<W, { name: Name }>>>>>;
};

function entriesOf(what: string, record: unknown): [string, unknown][] {
  if (!isDictionary(record)) throw mustBe(what, 'an object', record);
  return Object.entries(record);
}

interface NodeMocks {
  body?: Callback;
  readonly checkpoints: Map<string, Callback>;
}

/** Only the function is replaced: the call keeps its options, and is stored as ever. */
function withCheckpoints(context: StepContext, mocks: ReadonlyMap<string, Callback>): StepContext {
  const checkpoint = (name: string, ...rest: unknown[]): unknown => {
    const mock = typeof rest.at(-1) === 'function' && mocks.get(name);
    return Reflect.apply(context.checkpoint, context, [name, ...(mock ? [...rest.slice(0, -1), mock] : rest)]);
  };
  return new Proxy(context, { get: (real, key) => (key === 'checkpoint' ? checkpoint : Reflect.get(real, key)) });
}

const CHECKPOINT_CALL = /\bcheckpoint\s*\(\s*(?:(['"`])([^'"`$\\]+)\1\s*,)?/g;

const withoutNumbers = (name: string): string => name.replace(/\s*\d+/g, '');

/**
 * Checkpoints are not declared, so only the text of a body tells their names. A name that it lacks may still be made
 * in a helper, or be computed. So that is refused only if it is a slip away from one that is there.
 */
function checkSpelling(step: string, name: string, bodies: readonly Callback[]): void {
  const text = bodies.join('\n');
  const written = Array.from(text.matchAll(CHECKPOINT_CALL), (call) => call[2]);
  if (written.includes(undefined) || ["'", '"', '`'].some((mark) => text.includes(mark + name + mark))) return;
  const near = (written as string[]).filter(
    (each) => isSlipOf(name, each) && withoutNumbers(name) !== withoutNumbers(each),
  );
  if (near.length > 0)
    throw invalid(`Step ${quote(step)} has no checkpoint ${quote(name)} to mock.${didYouMean(name, near)}`);
}

/** Refuses a name that matches nothing, so that a typo cannot let a real body run. */
export function mockedBodies(definitions: readonly Definition[], mocks: unknown = {}): BodyOf {
  const byWorkflow = new Map<string, Map<string, NodeMocks>>();
  for (const [workflow, steps] of entriesOf('"mocks"', mocks)) {
    const versions = definitions.filter(({ name }) => name === workflow);
    if (versions.length === 0) {
      const hint = didYouMean(
        workflow,
        definitions.map(({ name }) => name),
      );
      throw invalid(`"mocks" names workflow ${quote(workflow)}, which is not in "workflows".${hint}`);
    }
    const nodes = versions.flatMap((version) => version.nodes.filter((node) => node.body));
    const names = nodes.map((node) => node.name);
    const ofWorkflow = new Map<string, NodeMocks>(names.map((name) => [name, { checkpoints: new Map() }]));
    for (const [name, given] of entriesOf(`The mocks of workflow ${quote(workflow)}`, steps)) {
      const hasCheckpoint = (step: string): boolean => name.startsWith(`${step}/`) && name !== `${step}/`;
      const owners = names.includes(name) ? [name] : names.filter(hasCheckpoint);
      if (owners.length === 0) {
        const hint = didYouMean(name.split('/')[0] as string, names);
        throw invalid(`Workflow ${quote(workflow)} has no step or map ${quote(name)} to mock.${hint}`);
      }
      const mock = checkFunction<Callback>(`The mock of step ${quote(name)}`, given);
      for (const step of owners) {
        const ofNode = ofWorkflow.get(step) as NodeMocks;
        if (step === name) ofNode.body = mock;
        else ofNode.checkpoints.set(name.slice(step.length + 1), mock);
      }
    }
    for (const [step, { body, checkpoints }] of ofWorkflow) {
      for (const name of checkpoints.keys()) {
        const real = nodes.filter((node) => node.name === step).map((node) => node.body as Callback);
        checkSpelling(step, name, body ? [body, ...real] : real);
      }
    }
    byWorkflow.set(workflow, ofWorkflow);
  }
  return (definition, node) => {
    const { body = node.body as Callback, checkpoints } = byWorkflow.get(definition.name)?.get(node.name) ?? {};
    return checkpoints?.size ? (context) => body(withCheckpoints(context as StepContext, checkpoints)) : body;
  };
}
