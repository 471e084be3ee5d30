import { closed, messageOf, PawlError, quote } from '../../base/errors.js';
import { READY } from '../../store/rows.js';
import { putOutResting } from '../maps/paging.js';
import type { RunState } from '../state.js';
import { giveBackAll } from '../steps/holdings.js';
import { leaveStragglers, reportStragglers } from '../steps/stragglers.js';

// The ways in which a run leaves memory.

/** How long a run whose change could not be written rests before it is tried again. */
const ABANDONED_REST_MS = 5000;

/** Whether it has work that waits for nothing but this process. */
export function isBusy(run: RunState): boolean {
  if (run.awaited > 0 || run.newInLine?.state === 'waiting') return true;
  return run.row.startedAt === null ? run.ticket?.state !== 'waiting' : run.active > 0;
}

export function stopLingering(run: RunState): void {
  if (run.idleSince === undefined) return;
  run.idleSince = undefined;
  run.host.lingering.count--;
}

function stopDeciding(run: RunState): void {
  run.isGone = true;
  run.host.supervisor.stop(run.record.lifecycle);
  run.stopTimers();
  stopLingering(run);
  for (const node of run.definition.maps) run.taskOf(node).items?.window?.dropList();
}

/** Gives up the run in the next commit. If it has not ended, it needs a worker again at `wakeAt`. */
export function leave(run: RunState, wakeAt: number | null): void {
  run.record.disown(wakeAt);
  const { draft } = run.journal;
  draft.effects.push(() => {
    run.unload();
    if (draft.isReprieved) run.host.evicted(run.row.id);
    else if (run.row.endedAt !== null) run.host.ended(run.row);
  });
  stopDeciding(run);
}

/** Gives an unended run back to the store, which holds all that is needed to carry on. */
export function park(run: RunState): void {
  // Items may be queued behind a straggler's place in their map, and nothing else would wake them.
  const wakeAt = isBusy(run) || run.stragglers?.size || run.missingTypes ? READY : run.alarms.soonest;
  if (run.missingTypes) run.record.requireTypes(run.missingTypes);
  for (const map of run.definition.maps.map((node) => run.taskOf(node))) {
    if (map.items?.window && !map.hasEnded) putOutResting(run, map, map.items.window, 0);
  }
  leaveStragglers(run);
  leave(run, wakeAt);
  for (const task of run.allTasks()) {
    task.body?.park();
    giveBackAll(run, task);
  }
}

/** Drops the run with whatever it has decided and not yet written. */
export function evict(run: RunState, reason: Error): void {
  if (run.isEvicted) return;
  run.isEvicted = true;
  stopDeciding(run);
  for (const { invocation } of run.stragglers?.values() ?? []) queueMicrotask(() => invocation.abort(reason));
  for (const task of run.allTasks()) giveBackAll(run, task, reason);
  reportStragglers(run);
  run.unload();
  run.host.payloads.forget(run.journal.key);
  run.host.evicted(run.row.id);
}

/** A decision could not be made or written. The run goes back to the store as it last was there. */
export function abandon(run: RunState, error: unknown): void {
  if (run.isEvicted) return;
  const { host, row } = run;
  const isClosed = error instanceof PawlError && error.code === 'CLOSED';
  const message = `Run ${quote(row.id)} could not be advanced, and will be tried again: ${messageOf(error)}`;
  const reason = isClosed ? closed() : new PawlError('STORE', message, { cause: error });
  evict(run, reason);
  if (isClosed) return;
  // A payload is missing when another process has moved the run on, or pruned it, and then nothing is wrong.
  const mayBeLost = error instanceof PawlError && error.code === 'NOT_FOUND';
  if (!mayBeLost) host.warn(reason);
  const done = ({ wasOwned }: { wasOwned: boolean }): void => {
    if (mayBeLost && wasOwned) host.warn(reason);
    // A cancel may have taken it meanwhile, and so asked again.
    if (!wasOwned) reportStragglers(run);
  };
  const wakeAt = host.env.now() + ABANDONED_REST_MS;
  // Sealed late, because a run whose creation is in flight has no key yet.
  const seal = () => ({ kind: 'abandon', key: row.key, epoch: row.epoch, wakeAt }) as const;
  host.committer.submit<'abandon'>({ seal, done, failed: () => {} });
}
