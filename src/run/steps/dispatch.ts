import { toError } from '../../base/codec/encode.js';
import { isCleanUp } from '../../definition/graph.js';
import { pursueCheckpoint } from '../calls/checkpoints.js';
import { cleanUpContext } from '../clean-up/context.js';
import type { Draft } from '../draft.js';
import { assemble, sharedScope } from '../graph/outputs.js';
import { suspicionOf } from '../maps/suspicion.js';
import type { Place } from '../messages.js';
import type { Body } from '../ports.js';
import type { RunState } from '../state.js';
import { resetStretch } from '../stream.js';
import { admitAskers } from './early-entry.js';
import type { Task } from './task.js';
import { failTask, move } from './transitions.js';

// Gives ready tasks their worker slots, and hands their bodies to `execution`.

function createBody(run: RunState, task: Task): Body {
  resetStretch(run, task);
  const { node, map, detail } = task;
  return run.host.createBody({
    from: run.newSender(task),
    tell: run.tell,
    runId: run.row.id,
    provenance: run.record.provenance,
    priority: run.row.priority,
    definition: run.definition,
    node,
    attempt: task.attempts,
    seed: run.seedOf(node),
    scope: map
      ? { shared: sharedScope(run, map), item: task.input ?? '' }
      : { input: run.record.input, needs: assemble(run, node.pattern) },
    cleanUp: isCleanUp(node) ? cleanUpContext(run, task) : undefined,
    spentMs: detail?.spentMs ?? 0,
    history: task.log?.history(detail?.keptBelow ?? 0),
    stretchEnd: detail?.provisionalEnd ?? detail?.stretchEnd,
    stream: run.journal,
  });
}

/** A wait beyond its time-out was one for a worker, or the attempt would have failed. */
function takeWaitInLine(run: RunState, task: Task): number {
  const { limitedSince = run.now, spentMs = 0 } = task.detail ?? {};
  const waitedMs = Math.max(0, run.now - limitedSince);
  task.note({ limitedSince: undefined });
  return waitedMs + spentMs < (task.node.timeoutMs ?? 0) ? waitedMs : 0;
}

/** Stores the attempt. The body is entered only after that commit. */
function enter(run: RunState, task: Task): void {
  task.beginAttempt(run.now);
  const waitedMs = task.detail?.limitedSince === undefined ? 0 : takeWaitInLine(run, task);
  task.hasSlot = true;
  move(run, task, 'ENTER');
  if (task.ticket) run.tickets.take(task.ticket, true);
  proceedAfter(run, task, run.journal.draft, waitedMs);
}

export function proceedAfter(run: RunState, task: Task, draft: Draft, waitedMs = 0): void {
  const token = task.ticket?.token ?? run.ticket?.token;
  try {
    task.body ??= createBody(run, task);
  } catch (error) {
    failTask(run, task, error, toError(error));
    return;
  }
  const { body } = task;
  draft.effects.push(() => body.proceed(token, waitedMs));
  if (task.log) for (const call of task.log.openCheckpoints) pursueCheckpoint(run, task, call);
}

function awaitQuarantine(run: RunState, { step, item }: Task, crashes: number): void {
  const { quarantine, maxCrashes } = run.host;
  quarantine.enter(crashes + 1 >= maxCrashes, () => run.tell({ type: 'quarantine-entered', place: { step, item } }));
}

export function admitFromQuarantine(run: RunState, place: Place): void {
  const task = run.taskAt(place);
  if (run.isGone || task?.state !== 'ready' || task.isQuarantined) {
    run.host.quarantine.leave();
    return;
  }
  task.isQuarantined = true;
  run.ready.push(task);
}

/** A run stands in the pool's line once, however many tasks it has ready, so runs of one priority take turns. */
function awaitSlot(run: RunState): void {
  if (run.isAwaitingSlot) return;
  run.isAwaitingSlot = true;
  run.host.pool.whenFree(run.row.priority, () => run.tell({ type: 'slot-granted' }));
}

export function takeSlot(run: RunState): void {
  run.isAwaitingSlot = false;
  run.spareSlots++;
}

/** Enters ready tasks while there are slots. */
export function dispatch(run: RunState): void {
  const { askers } = run;
  run.askers = undefined;
  // A finally that was restored needs the run's outcome, which may await the store's word on its children.
  if (run.ready.peek()?.node.kind === 'finally' && !run.unwinding?.result) return;
  for (let task = run.ready.peek(); task && !run.isLeaving; task = run.ready.peek()) {
    const crashes = task.detail?.crashes ?? 0;
    if (task.state !== 'ready') run.ready.shift();
    else if ((crashes > 0 || suspicionOf(task.map, run.now)) && !task.isQuarantined)
      awaitQuarantine(run, run.ready.shift() as Task, crashes);
    else if (run.tryTakeSlot()) enter(run, run.ready.shift() as Task);
    else {
      awaitSlot(run);
      return;
    }
  }
  if (askers) admitAskers(run, askers);
}
