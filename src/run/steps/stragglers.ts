import { releaseOf } from '../../limits/ticket-client.js';
import type { RunState } from '../state.js';

// Code that was told to stop may outlast its run's stay in this process. The store then knows, for the next owner.

function stragglingSteps({ stragglers }: RunState): string[] {
  return [...new Set(Array.from(stragglers?.values() ?? [], ({ invocation }) => invocation.from.step))];
}

/**
 * An undo waits for them, and so do the next run of a singleton key and the next holder of the run's limits. Whoever
 * takes such a run over presumes some.
 */
function areAwaited({ definition, row }: RunState): boolean {
  return definition.undos.length > 0 || row.singleton !== null || definition.limits !== undefined;
}

/** In the commit in which the run leaves. */
export function leaveStragglers(run: RunState): void {
  run.areStragglersStored = Boolean(run.stragglers?.size) && areAwaited(run);
  if (run.areStragglersStored) run.journal.draft.outbound.stragglers = stragglingSteps(run);
}

/** For a run that is gone. With the last of them, it lets go of its limits. */
export function reportStragglers(run: RunState): void {
  const { ticket, host } = run;
  const { key, epoch } = run.row;
  run.areStragglersStored ||= run.isEvicted && areAwaited(run);
  if (run.areStragglersStored && key !== 0)
    host.committer.send({ kind: 'straggle', key, epoch, steps: stragglingSteps(run) });
  if (!ticket || ticket.seq === 0 || run.stragglers?.size) return;
  // Even if it has before: a cancel may since have tied them to this process, and presumed stragglers here.
  run.tickets.forget(ticket);
  // A later claim here may not have heard of that cancel yet. The store knows of its code only once it has left.
  host.afterLaterClaims(run.row, () => host.committer.send(releaseOf(ticket)));
}
