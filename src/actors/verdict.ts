import { encodeThrown } from '../base/codec/encode.js';
import type { Encoded } from '../base/codec/format.js';
import { PawlError } from '../base/errors.js';
import { isFailure } from '../base/status.js';
import { type GraphNode, isRace } from '../definition/graph.js';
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

/** What is already certain about a node: the task whose failure will reach it, or that it will not succeed. */
type Fate = Task | 'lost' | undefined;

function fateOf(run: RunActor, node: GraphNode, fates: readonly Fate[]): Fate {
  const task = run.taskOf(node);
  if (task.phase === 'ended') return isFailure(task.status) ? task : task.status === 'succeeded' ? undefined : 'lost';
  let lost = 0;
  let culprit = node.settle ? undefined : run.failedItems?.get(task);
  for (const need of node.needs) {
    const fate = need.mode === 'settled' ? undefined : fates[need.node.index];
    if (typeof fate === 'object') culprit ??= fate;
    if (typeof fate === 'object' || (fate === 'lost' && need.mode === 'plain')) lost++;
  }
  const isLost = isRace(node) ? node.needs.length - lost < node.required : lost > 0 || culprit !== undefined;
  // No race can cancel it on the failure's way: one that is lost ends only after all its steps have.
  return isLost ? (culprit ?? 'lost') : undefined;
}

/** For `failFast`: the failure that is sure to fail the run, whatever its unended steps do. */
export function certainFailure(run: RunActor): (Failure & { item?: Task }) | undefined {
  const fates: Fate[] = [];
  for (const node of run.definition.nodes) fates.push(fateOf(run, node, fates));
  const { decisive } = run.definition;
  const culprit = decisive.map((node) => fates[node.index]).find((fate) => typeof fate === 'object');
  if (culprit) return { ...failureAt(culprit), ...(culprit.map && { item: culprit }) };
  const skipped = decisive.find((node) => node.outputMode === 'plain' && fates[node.index] === 'lost');
  return skipped && outputSkipped(skipped);
}
