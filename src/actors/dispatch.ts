import { toError } from '../base/codec/encode.js';
import { pursueCheckpoint } from './calls.js';
import type { Release } from './ports.js';
import type { RunActor } from './run-actor.js';
import type { Task } from './task.js';
import { takeTicket } from './tickets.js';
import { failTask, move, setPhase } from './transitions.js';

/** Stores the attempt. The body is entered only after that commit. */
function enter(run: RunActor, task: Task, slot: Release): void {
  if (task.attempts === 0 || task.detail?.retryAt !== undefined) {
    task.attempts++;
    if (task.detail) task.note({ retryAt: undefined, spentMs: undefined, lastError: undefined });
  }
  task.startedAt ??= run.now;
  task.slot = slot;
  move(run, task, 'ENTER');
  setPhase(run, task, 'executing');
  if (task.ticket) takeTicket(run, task.ticket, true);
  const token = task.ticket?.token ?? run.ticket?.token;
  try {
    task.body ??= run.host.createBody(run, task);
  } catch (error) {
    failTask(run, task, error, toError(error));
    return;
  }
  const { body } = task;
  run.journal.draft.effects.push(() => body.proceed(token));
  if (task.log) for (const call of task.log.openCheckpoints) pursueCheckpoint(run, call);
}

function quarantine(run: RunActor, task: Task, crashes: number): void {
  run.host.quarantine(crashes + 1 >= run.host.maxCrashes, (leave) => {
    const admit = (): void => {
      if (task.phase !== 'ready' || task.leaveQuarantine) {
        leave();
        return;
      }
      task.leaveQuarantine = leave;
      run.ready.push(task);
    };
    run.post(admit, leave);
  });
}

/** A run stands in the pool's line once, however many tasks it has ready, so runs take turns. */
function awaitSlot(run: RunActor): void {
  if (run.isAwaitingSlot) return;
  run.isAwaitingSlot = true;
  run.host.pool.whenFree((slot) => {
    const take = (): void => {
      run.isAwaitingSlot = false;
      run.spareSlots.push(slot);
    };
    run.post(take, slot);
  });
}

/** Enters ready tasks while there are slots. */
export function dispatch(run: RunActor): void {
  for (let task = run.ready.peek(); task && !run.host.isClosing(); task = run.ready.peek()) {
    const crashes = task.detail?.crashes ?? 0;
    if (task.phase !== 'ready') run.ready.shift();
    else if (crashes > 0 && !task.leaveQuarantine) quarantine(run, run.ready.shift() as Task, crashes);
    else {
      const slot = run.spareSlots.pop() ?? run.host.pool.tryTake();
      if (!slot) {
        awaitSlot(run);
        return;
      }
      enter(run, run.ready.shift() as Task, slot);
    }
  }
}
