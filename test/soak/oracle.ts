import assert from 'node:assert/strict';
import type { Run, RunInfo, StepInfo } from 'pawl';
import type { Graph, Need, Node } from './program.js';
import type { Entry } from './witness.js';
import { plain } from './workflows.js';

// Judges an ended run by the documented rules, from what `inspect` shows and what its bodies saw.

const isFailure = ({ status }: StepInfo) => status === 'failed' || status === 'upstream-failed';
const isSuccess = ({ status }: StepInfo) => status === 'succeeded';
const codeOf = (error: unknown) => (error as { code?: string } | undefined)?.code;
const isRace = ({ kind }: Node) => kind === 'any' || kind === 'quorum';

function outcomeOf(step: StepInfo, output: unknown) {
  if (isSuccess(step)) return { status: step.status, output };
  return isFailure(step) ? { status: step.status, error: step.error } : { status: step.status };
}

class Judge {
  readonly #graph: Graph;
  readonly #info: RunInfo;
  readonly #items: Map<string, StepInfo[]>;
  readonly #entries: readonly Entry[];
  readonly #mayBeForced: boolean;

  constructor(
    graph: Graph,
    info: RunInfo,
    items: Map<string, StepInfo[]>,
    entries: readonly Entry[],
    mayBeForced: boolean,
  ) {
    this.#mayBeForced = mayBeForced;
    this.#graph = graph;
    this.#info = info;
    this.#items = items;
    this.#entries = entries;
  }

  judge() {
    // A retry that only finishes undoing has its ending from the start, and force may end it before it has any work.
    const { status, retryOf, ending } = this.#info;
    const hasCancelledWork = this.#graph.nodes.some(({ name }) => this.#step(name).status === 'cancelled');
    if (this.#mayBeForced && status === 'cancelled' && retryOf && ending && hasCancelledWork) return;
    for (const node of this.#graph.nodes) {
      const step = this.#step(node.name);
      if (step.status === 'cancelled') this.#ensure(this.#mayBeCancelled(node), step, 'has no reason to be');
      else if (isRace(node)) this.#judgeRace(node, step);
      else this.#judgeNode(node, step);
    }
    if (this.#ending.status !== 'cancelled' && !this.#isTimedOut) this.#judgeVerdict();
    for (const node of this.#graph.nodes) this.#judgeUndo(node);
    this.#judgeEnd();
  }

  /** As it was decided, before any clean-up. */
  get #ending() {
    return this.#info.ending ?? this.#info;
  }

  #entriesOf(name: string) {
    return this.#entries.filter(({ runId, step }) => runId === this.#info.id && step === name);
  }

  #judgeUndo({ name, undo }: Node) {
    if (!undo) return;
    const step = this.#step(undo.name);
    this.#ensure(this.#ending.status !== 'succeeded' || step.status === 'skipped', step, 'its run was to succeed');
    for (const { index, outcome } of this.#entriesOf(undo.name)) {
      const work = index === undefined ? this.#step(name) : (this.#items.get(name)?.[index] as StepInfo);
      const hasOutcome = isSuccess(work) || work.status === 'failed';
      const expected = hasOutcome ? outcomeOf(work, work.output) : { status: 'cancelled' };
      assert.deepEqual(outcome, plain(expected), `${undo.name} of ${this.#info.id} saw an outcome that was not stored`);
    }
  }

  /** Only a failed undo, or force, can change the ending. */
  #judgeEnd() {
    const { id, status, error, output, steps } = this.#info;
    if (status === 'cancelled' && this.#mayBeForced) return;
    const hasFailedUndo = steps.some((step) => step.kind === 'undo' && isFailure(step));
    const isCleanUpFailure = status === 'failed' && codeOf(error) === 'CLEANUP_FAILED';
    assert.ok(isCleanUpFailure || !hasFailedUndo, `run ${id} is ${status} in spite of a failed undo`);
    if (!isCleanUpFailure) assert.equal(status, this.#ending.status, `run ${id} did not end as was decided`);
    const expected = plain({ status, output, error: status === 'failed' ? error : undefined });
    for (const { outcome } of this.#graph.finallys.flatMap(({ name }) => this.#entriesOf(name)))
      assert.deepEqual(outcome, expected, `a finally of ${id} saw another outcome than the run's`);
  }

  get #isTimedOut() {
    const { error } = this.#ending;
    return (
      this.#graph.timeoutMs !== undefined && codeOf(error) === 'TIMEOUT' && /^The run did not/.test(`${error?.message}`)
    );
  }

  get #isCutShort() {
    const { status } = this.#ending;
    return status === 'cancelled' || this.#isTimedOut || (status === 'failed' && this.#graph.failFast);
  }

  #ensure(holds: unknown, { name, index = '', status, error }: StepInfo, problem: string) {
    assert.ok(
      holds,
      `${name}${index} of ${this.#info.id} is ${status}${error ? ` (${error.message})` : ''}, and ${problem}`,
    );
  }

  #step(name: string) {
    return this.#info.steps.find((step) => step.name === name) as StepInfo;
  }

  #consumersOf(name: string) {
    return this.#graph.nodes.filter(({ needs }) => needs.some((need) => need.name === name));
  }

  #mayBeCancelled({ name }: Node) {
    const consumers = this.#consumersOf(name);
    const isOutput = this.#graph.output.some((need) => need.name === name);
    const cancels = ({ cancelRest }: Node) => cancelRest;
    const letsGo = (consumer: Node) => cancels(consumer) || this.#step(consumer.name).status === 'cancelled';
    // A retry of a succeeded run keeps its losers, and `from` may have run their other consumers again.
    const isLetGo = this.#info.retryOf !== undefined || consumers.every(letsGo);
    return this.#isCutShort || (!isOutput && consumers.some(cancels) && isLetGo);
  }

  #outputOf(name: string) {
    const node = this.#graph.nodes.find((each) => each.name === name) as Node;
    if (node.kind !== 'map') return this.#step(name).output;
    return this.#items.get(name)?.map((item) => (node.settle ? outcomeOf(item, item.output) : item.output));
  }

  #valuesOf(needs: readonly Need[]) {
    return plain(
      needs.map(({ name, mode }) => {
        const step = this.#step(name);
        const output = isSuccess(step) ? this.#outputOf(name) : undefined;
        return mode === 'settled' ? outcomeOf(step, output) : output;
      }),
    );
  }

  #judgeRace(node: Node, step: StepInfo) {
    const needs = node.needs.map(({ name }) => this.#step(name));
    const winners = needs.filter(isSuccess).map(({ name }) => JSON.stringify(plain(this.#outputOf(name))));
    const lost = needs.some(isFailure) ? 'upstream-failed' : 'skipped';
    const expected = winners.length >= node.required ? 'succeeded' : lost;
    this.#ensure(step.status === expected, step, `should be ${expected}`);
    if (!isSuccess(step)) return;
    const outputs = node.kind === 'any' ? [step.output] : (step.output as unknown[]);
    const isOfWinners = outputs.every((output) => winners.includes(JSON.stringify(plain(output))));
    this.#ensure(isOfWinners && outputs.length === node.required, step, 'its output is not that of its winners');
  }

  #judgeNode(node: Node, step: StepInfo) {
    const has = (modes: string[], test: (need: StepInfo) => boolean) =>
      node.needs.some(({ name, mode }) => modes.includes(mode) && test(this.#step(name)));
    const isSkipped = has(['plain'], (need) => !isSuccess(need)) || !node.when;
    const barred = has(['plain', 'optional'], isFailure) ? 'upstream-failed' : isSkipped && 'skipped';
    const entries = this.#entriesOf(node.name);
    if (barred) {
      this.#ensure(step.status === barred && entries.length === 0, step, `should be ${barred}, and never entered`);
      return;
    }
    for (const { needs } of entries) {
      assert.deepEqual(
        needs,
        this.#valuesOf(node.needs),
        `${node.name} of ${this.#info.id} saw needs that were not stored`,
      );
    }
    if (node.kind === 'step') return this.#judgeBody(node, step);
    const items = this.#items.get(node.name) ?? [];
    const expected = !node.settle && items.some(isFailure) ? 'failed' : 'succeeded';
    this.#ensure(
      step.status === expected && items.length === node.items,
      step,
      `should be ${expected} with all its items`,
    );
    for (const item of items) if (item.status !== 'cancelled' || !this.#isCutShort) this.#judgeBody(node, item);
  }

  #judgeBody({ name, work, groups }: Node, step: StepInfo) {
    const { id, retryOf } = this.#info;
    const entries = this.#entries.filter((entry) => entry.step === name && entry.index === step.index);
    const own = entries.filter(({ runId }) => runId === id);
    this.#ensure(step.attempts <= work.attempts, step, `has had ${step.attempts} attempts`);
    this.#ensure(
      own.every(({ attempt }) => attempt <= step.attempts),
      step,
      'an attempt was not stored',
    );
    const failed = step.failures?.map(({ attempt }) => attempt) ?? [];
    const isHistoryWhole = failed.length >= step.attempts - 1 && failed.every((attempt, at) => attempt === at + 1);
    this.#ensure(isHistoryWhole || retryOf, step, `its failed attempts are given as [${failed}]`);
    if (isSuccess(step)) {
      const source = (retryOf && own.length === 0 ? entries : own).find(({ output }) => output === step.output);
      this.#ensure(source?.attempt === step.attempts, step, 'its output is not that of its last attempt');
      return;
    }
    const code = codeOf(step.error);
    const mayFailOfItself =
      step.error?.message === 'planned' ? work.failures >= work.attempts : code === 'TIMEOUT' && work.timeoutMs;
    const mayFailInCall =
      groups.length > 0 &&
      (step.error?.message === 'planned' || code === 'TIMEOUT' || code === 'RUN_FAILED' || code === 'RUN_CANCELLED');
    const isOutOfAttempts = (mayFailOfItself || mayFailInCall) && step.attempts === work.attempts;
    this.#ensure(step.status === 'failed' && (isOutOfAttempts || code === 'CRASH_LOOP'), step, 'has no reason to be');
  }

  #judgeVerdict() {
    const { nodes, output, failFast } = this.#graph;
    const [{ id }, { status }] = [this.#info, this.#ending];
    const isOutput = (name: string) => output.some((need) => need.name === name);
    const ends = nodes.filter(({ name }) => !isOutput(name) && this.#consumersOf(name).length === 0);
    const decisive = [...ends, ...output.filter(({ mode }) => mode !== 'settled')].map(({ name }) => this.#step(name));
    const isOutputMissing = output.some(({ name, mode }) => mode === 'plain' && !isSuccess(this.#step(name)));
    const hasFailedFast =
      failFast && status === 'failed' && this.#info.steps.some((step) => isFailure(step) || step.status === 'skipped');
    const expected = decisive.some(isFailure) || isOutputMissing || hasFailedFast ? 'failed' : 'succeeded';
    assert.equal(status, expected, `run ${id} is ${status} (${this.#info.error?.message}), and should be ${expected}`);
    if (this.#info.status === 'succeeded') assert.deepEqual(plain(this.#info.output), this.#valuesOf(output));
  }
}

export async function judgeRun(run: Run, graph: Graph, entries: readonly Entry[], mayBeForced: boolean) {
  const items = new Map<string, StepInfo[]>();
  for (const { name, kind } of graph.nodes) if (kind === 'map') items.set(name, (await run.items(name)).items);
  const info = await run.inspect();
  new Judge(graph, info, items, entries, mayBeForced).judge();
  return info;
}
