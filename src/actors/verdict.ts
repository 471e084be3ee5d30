import { encodeThrown } from '../base/codec/encode.js';
import type { Encoded } from '../base/codec/format.js';
import { PawlError } from '../base/errors.js';
import { isFailure } from '../base/status.js';
import { type GraphNode, isDecisive } from '../definition/graph.js';
import type { RunActor } from './run-actor.js';
import type { Task } from './task.js';

export interface Failure {
  readonly error: Encoded | null;
  readonly failedStep: string | null;
}

function failureAt(task: Task): Failure {
  return { error: task.error, failedStep: task.detail?.origin ?? task.step };
}

function outputSkipped(node: GraphNode): Failure {
  const message = `The run's output needs ${node.label}, which was skipped. Return its .optional, or merge branches with flow.any.`;
  return { error: encodeThrown(new PawlError('OUTPUT_SKIPPED', message)), failedStep: node.name };
}

/** Why a run whose nodes have all ended has failed, if it has. */
export function failureOf(run: RunActor): Failure | undefined {
  const { decisive } = run.definition;
  const failed = decisive.find((node) => isFailure(run.taskOf(node).status));
  if (failed) return failureAt(run.taskOf(failed));
  const skipped = decisive.find((node) => node.outputMode === 'plain' && run.taskOf(node).status !== 'succeeded');
  return skipped && outputSkipped(skipped);
}

/** What is already certain about a node: that a failure will reach it, or only that it will not succeed. */
type Fate = 'failed' | 'lost';

interface Prospect {
  fate: Fate | undefined;
  /** How many of its needs will not be met. */
  unmet: number;
  hasFailedNeed: boolean;
}

/** For `failFast`: follows each setback ahead of the run. A fate only worsens, so an edge is crossed at most twice. */
export class Forecast {
  readonly #run: RunActor;
  readonly #prospects: readonly Prospect[];
  #isDoomed = false;

  /** It begins from all that has ended so far, in this process or an earlier one. */
  constructor(run: RunActor) {
    this.#run = run;
    this.#prospects = run.tasks.map(() => ({ fate: undefined, unmet: 0, hasFailedNeed: false }));
    for (const task of run.tasks) {
      if (task.phase === 'ended') this.note(task);
      else for (const item of task.spread?.items ?? []) this.note(item);
    }
  }

  note(task: Task): void {
    if (task.map ? task.status !== 'failed' || task.node.settle : task.status === 'succeeded') return;
    const news: [GraphNode, Fate][] = [[task.node, isFailure(task.status) ? 'failed' : 'lost']];
    for (const [node, fate] of news) this.#worsen(node, fate, news);
  }

  /** The failure that is sure to fail the run, whatever its unended steps do. `item` is given while its map goes on. */
  certainFailure(): (Failure & { item?: Task }) | undefined {
    if (!this.#isDoomed) return undefined;
    const { decisive } = this.#run.definition;
    const willFail = (node: GraphNode): boolean => this.#of(node).fate === 'failed';
    // Blame follows the declared order, so that a restart cannot change it.
    let node = decisive.find(willFail);
    while (node) {
      const task = this.#run.taskOf(node);
      if (task.phase === 'ended') return failureAt(task);
      const item = task.spread?.items.find(({ status }) => status === 'failed');
      if (item) return { ...failureAt(item), item };
      node = node.needs.find((need) => need.mode !== 'settled' && willFail(need.node))?.node;
    }
    const skipped = decisive.find((each) => each.outputMode === 'plain' && this.#of(each).fate === 'lost');
    return skipped && outputSkipped(skipped);
  }

  #of(node: GraphNode): Prospect {
    return this.#prospects[node.index] as Prospect;
  }

  #worsen(node: GraphNode, fate: Fate, news: [GraphNode, Fate][]): void {
    const before = this.#of(node).fate;
    if (before === fate || before === 'failed') return;
    this.#of(node).fate = fate;
    this.#isDoomed ||= fate === 'failed' ? isDecisive(node) : node.outputMode === 'plain';
    for (const { node: consumer, mode } of node.consumers) {
      const isHarmless = mode === 'settled' || (mode === 'optional' && fate === 'lost');
      if (isHarmless || this.#run.taskOf(consumer).phase === 'ended') continue;
      const next = this.#of(consumer);
      if (before === undefined || mode === 'optional') next.unmet++;
      next.hasFailedNeed ||= fate === 'failed';
      if (consumer.needs.length - next.unmet >= consumer.required) continue;
      // No race can cancel it on the failure's way: one that is lost ends only after all its steps have.
      news.push([consumer, next.hasFailedNeed ? 'failed' : 'lost']);
    }
  }
}
