import assert from 'node:assert/strict';
import { z } from 'zod';
import { type FinallyContext, type Flow, type ItemUndoContext, type Workflow, workflow } from '../../src/index.js';
import { checkObserved } from './observer.js';
import type { Play } from './play.js';
import type { Call, CleanUp, Features, Graph, Need, Node, Program, Work } from './program.js';
import { MEMO, Serial } from './values.js';
import type { Entry, Witness } from './witness.js';

// Turns a program into real workflows, whose bodies tell a witness all that they see.

export interface Input {
  app: string;
  /** For a child, the call that started it. */
  tag: string;
}

type Context = ItemUndoContext<Input> & Partial<FinallyContext<Input>>;

interface Setting extends Play {
  app: string;
  features: Features;
  witness: Witness;
  workflows: Workflow<Input>[];
  /** How often each checkpoint's function has been entered. */
  tries: Map<string, number>;
  /** How many lists of items have been made. */
  lists: number;
}

const WANTED = { note: 'note', memo: MEMO, either: { note: 'note', memo: MEMO } };

const optionsOf = ({ attempts, delayMs, timeoutMs, limits }: Work) => ({
  retry: { attempts, delay: delayMs, factor: 1, jitter: false },
  timeout: timeoutMs,
  limits,
});

const heldBy = (holder: string, { limits }: Work) =>
  Object.fromEntries(Object.keys(limits).map((name) => [name, holder]));

/** Each call of `items` gives another list, so that a mix of two shows. Some items are long enough to be left in the store. */
const itemAt = (list: number, index: number) => (index % 2 === 0 ? list * 10 + index : `item ${list * 10 + index}`);
const listOf = (item: unknown) => Math.floor(Number(`${item}`.replace('item ', '')) / 10);

/** An outcome without what differs from one copy of an error to the next. */
export function plain(value: unknown) {
  return JSON.parse(JSON.stringify([value], (_, each) => (each instanceof Error ? each.message : each)))[0];
}

/** One entry into a body. */
class Body {
  readonly #setting: Setting;
  readonly #node: CleanUp;
  readonly #context: Context;
  readonly #place: string;
  readonly #holders: Record<string, string>;
  #outcomes = 0;
  #isOver = false;
  /** By the name of the receive. */
  readonly #lastMessages = new Map<string, number>();

  constructor(setting: Setting, graph: Graph, node: CleanUp, context: Context) {
    this.#setting = setting;
    this.#node = node;
    this.#context = context;
    this.#place = `${context.runId}/${node.name}${context.index ?? ''}`;
    // A run that was cancelled before it began cleans up without its limits.
    const hasBegun = !(context.undoes || context.outcome) || setting.witness.knows(`the work of ${context.runId}`);
    if (hasBegun) setting.witness.first(`the work of ${context.runId}`, true);
    this.#holders = { ...heldBy(this.#place, node.work), ...(graph.holdsLane && hasBegun && { lane: context.runId }) };
  }

  async run() {
    const { witness, app } = this.#setting;
    const { work, groups, failsOnce, spared } = this.#node;
    const { runId, step, index, attempt, key, needs, input, signal, undoes } = this.#context;
    const outcome = plain(undoes?.outcome ?? this.#context.outcome);
    const entry: Entry = { runId, step, index, attempt, key, needs: plain(needs), outcome };
    witness.entries.push(entry);
    witness.check(() => assert.equal(input.app, app, `app ${app} executed a run of app ${input.app}`));
    if (index !== undefined) this.#checkItem();
    if (undoes) this.#checkUndone();
    witness.alwaysSame(`the key of ${this.#place}`, key);
    witness.alwaysSame(`the needs of ${this.#place}`, entry.needs);
    this.#checkTags();
    if (this.#setting.features.observers) checkObserved(witness, app, this.#context);
    this.#noteFeatures();
    if (work.pauses > 1) this.#context.progress(attempt);
    this.#say('begins');
    await this.#work(work, attempt, signal, this.#holders);
    for (const [at, { calls, races, catches }] of groups.entries()) {
      const outcomes = calls.map((call, place) => this.#observe(call, `${at}.${place}`));
      for (const outcome of outcomes) outcome.catch(() => {});
      if (calls.length > 1 && calls.some(({ kind }) => kind === 'sleep' || kind === 'receive'))
        witness.saw('overlapping wait');
      this.#say(`awaits ${at}`);
      try {
        await (races ? Promise.race(outcomes) : Promise.all(outcomes));
      } catch (error) {
        if (!catches) throw error;
      }
      if (at < groups.length - 1) await Promise.allSettled(outcomes);
    }
    this.#say(`ends attempt ${attempt}`);
    this.#isOver = true;
    const isSpared = failsOnce && witness.first(`the first run with key ${key}`, runId) !== runId;
    if (attempt <= work.failures && !isSpared && !spared.includes(index)) throw new Error('planned');
    entry.output = witness.unique(step);
    return entry.output;
  }

  #noteFeatures() {
    const { saw, backstage } = this.#setting;
    const { undoes, outcome, index, tags, schedule } = this.#context;
    const { work, items = 0, maxInFlight = Infinity } = this.#node as CleanUp & Partial<Node>;
    if (undoes) saw(index === undefined ? 'undo' : 'undo of an item');
    if (outcome) saw('finally');
    if (index !== undefined) saw(items > backstage.bounds.windowItems ? 'paged map' : 'map');
    if (index !== undefined && items > maxInFlight) saw('maxInFlight');
    if (Object.keys(work.limits).length > 0) saw('limit');
    if (tags.order) saw('tags');
    if (schedule) saw('declared schedule');
  }

  /** The simulator's own checker compares the stream with this. */
  #say(text: string, emit = this.#context.emit) {
    if (this.#setting.features.streams && !this.#isOver) emit(text);
  }

  #checkTags() {
    const { features, witness } = this.#setting;
    const { runId, tags, input, parent, schedule } = this.#context;
    const own = features.tags && !schedule ? input.tag : undefined;
    witness.check(() => assert.equal(parent ? tags.call : tags.order, own, `${runId} has lost its tag`));
    witness.alwaysSame(`the order of ${runId}`, tags.order);
    if (parent) witness.alwaysSame(`the order of ${parent}`, tags.order);
  }

  #checkItem() {
    const { witness } = this.#setting;
    const { runId, step, index, item } = this.#context;
    const list = witness.first(`the list of ${runId}/${step.replace('undo:', '')}`, listOf(item));
    witness.check(() =>
      assert.equal(item, itemAt(list, index), `${this.#place} was given ${item}, of another list or place`),
    );
  }

  #checkUndone() {
    const { witness } = this.#setting;
    const { key, undoes } = this.#context;
    witness.alwaysSame(`the key of the undo of ${undoes.key}`, key);
    witness.alwaysSame(`what the key ${key} undoes`, undoes.key);
    witness.alwaysSame(`what ${this.#place} undoes`, plain(undoes));
    const told = undoes.calls.map((call) => call.key);
    for (const begun of witness.checkpoints.get(undoes.key) ?? [])
      witness.check(() => assert.ok(told.includes(begun), `${this.#place} was not told of a checkpoint that began`));
  }

  async #work({ pauses, sleepMs, hangs }: Work, attempt: number, signal: AbortSignal, holders: Record<string, string>) {
    const { sim, witness } = this.#setting;
    await witness.alone(holders, async () => {
      for (let left = pauses; left > 0; left--) await sim.pause();
      if (sleepMs > 0) await sim.sleep(sleepMs);
    });
    if (!hangs || attempt > 1) return;
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
    throw signal.reason;
  }

  /** Every entry of one attempt is given the same outcomes in the same order, and a success is kept for good. */
  async #observe(call: Call, name: string) {
    const { witness, features } = this.#setting;
    const note = (outcome: unknown) => {
      const what = `outcome ${this.#outcomes++} of attempt ${this.#context.attempt} of ${this.#place}`;
      witness.alwaysSame(what, [name, plain(outcome)]);
      this.#say(`is given ${name}`);
    };
    try {
      const value = await this.#make(call, name);
      note(value);
      if (call.kind !== 'receive') witness.saw(call.kind);
      if (value instanceof Serial) witness.saw('value type');
      if (value !== undefined) witness.alwaysSame(`call ${name} of ${this.#place}`, plain(value));
      if (call.kind === 'receive' && value !== undefined) this.#checkMessage(call, value, name);
      if (call.kind === 'checkpoint' && features.types) witness.check(() => assert.ok(value instanceof Serial));
    } catch (error) {
      note(error);
      throw error;
    }
  }

  #checkMessage({ wants }: Call & { kind: 'receive' }, value: unknown, call: string) {
    const { witness } = this.#setting;
    const { name, payload: number } = wants === 'either' ? value : { name: wants, payload: value };
    witness.saw(name === 'memo' ? 'typed message' : 'message');
    if (wants === 'either') witness.saw('receive of a record');
    const last = this.#lastMessages.get(wants) ?? -1;
    witness.alwaysSame(`the name of message ${number} to ${this.#context.runId}`, name);
    witness.alwaysSame(`the receiver of message ${number} to ${this.#context.runId}`, `${this.#place} ${call}`);
    witness.check(() => assert.ok(number > last, `message ${JSON.stringify(number)} came after ${last}`));
    this.#lastMessages.set(wants, number);
  }

  #make(call: Call, name: string): Promise<unknown> {
    const { witness, workflows, app, tries, features } = this.#setting;
    const { checkpoint, child, sleep, receive, key } = this.#context;
    if (call.kind === 'sleep') return sleep(features.overlaps ? name : 'nap', call.ms);
    if (call.kind === 'receive') return receive(WANTED[call.wants], { timeout: call.timeoutMs });
    const tag = `${key} ${name}`;
    if (call.kind === 'child')
      return child(name, workflows[call.workflow], { app, tag }, { tags: features.tags ? { call: tag } : undefined });
    const what = `call ${name} of ${this.#place}`;
    return checkpoint(name, optionsOf(call.work), async ({ signal, key: own, emit }) => {
      const attempt = (tries.get(own) ?? 0) + 1;
      tries.set(own, attempt);
      witness.checkpoints.set(key, (witness.checkpoints.get(key) ?? new Set<string>()).add(own));
      witness.check(() => assert.ok(!witness.knows(what), `${what} was executed again after it had returned`));
      this.#say(`try ${attempt} begins`, emit);
      await this.#work(call.work, attempt, signal, { ...this.#holders, ...heldBy(what, call.work) });
      this.#say(`try ${attempt} ends`);
      if (attempt <= call.work.failures) throw new Error('planned');
      return features.types ? new Serial(witness.unique(name)) : witness.unique(name);
    });
  }
}

const schema = z.object({ app: z.string(), tag: z.string() }).refine(async () => true);

function build(setting: Setting, graph: Graph, input: typeof schema | undefined) {
  const { name, failFast, timeoutMs: timeout, holdsLane } = graph;
  return workflow(name, { input, failFast, timeout, limits: holdsLane ? 'lane' : [] }, (flow: Flow<Input>) => {
    const steps = new Map();
    const handleOf = ({ name, mode }: Need) => (mode === 'plain' ? steps.get(name) : steps.get(name)[mode]);
    const bodyOf = (node: CleanUp) => (context) => new Body(setting, graph, node, context).run();
    for (const node of graph.nodes) {
      const { name, kind, when, concurrency, maxInFlight, settle, required, cancelRest } = node;
      const needs = node.needs.map(handleOf);
      const options = { ...optionsOf(node.work), needs, when: () => when };
      const body = bodyOf(node);
      const items = () => {
        const list = ++setting.lists;
        return Array.from({ length: node.items }, (_, at) => itemAt(list, at));
      };
      if (kind === 'step') steps.set(name, flow.step(name, options, body));
      else if (kind === 'map')
        steps.set(name, flow.map(name, { ...options, items, concurrency, maxInFlight, settle }, body));
      else if (kind === 'any') steps.set(name, flow.any(name, needs, { cancelRest }));
      else steps.set(name, flow.quorum(name, required, needs, { cancelRest }));
      const { undo } = node;
      if (undo) flow.undo(steps.get(name), { ...optionsOf(undo.work), needs: undo.needs.map(handleOf) }, bodyOf(undo));
    }
    for (const last of graph.finallys) flow.finally(last.name, optionsOf(last.work), bodyOf(last));
    return graph.output.map(handleOf);
  });
}

export function buildWorkflows(play: Play, app: string, program: Program, witness: Witness) {
  const setting: Setting = {
    ...play,
    app,
    features: program.features,
    witness,
    workflows: [],
    tries: new Map(),
    lists: 0,
  };
  const input = program.features.schemas ? schema : undefined;
  for (const graph of program.graphs) setting.workflows.push(build(setting, graph, input));
  return setting.workflows;
}
