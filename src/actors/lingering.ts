import { soonestAlarm } from './alarms.js';
import type { RunActor } from './run-actor.js';

// When a run that only waits is put down. Loading costs in proportion to its rows, so short waits are sat out.

/** How long a wait for a limit or a child is expected to be short. */
const LINGER_MS = 1000;
const MAX_STAY_MS = 60_000;
const STAY_MS_PER_ROW = 10;
/** A run with fewer rows than this is cheap to load again. */
const FEW_ROWS = 64;
const MAX_LINGERING_RUNS = 2000;

function rowsOf(run: RunActor): number {
  let rows = 0;
  for (const task of run.tasks) {
    rows += 1 + (task.log?.size ?? 0) + (task.spread?.items.length ?? 0);
    if (task.spread && task.spread.items.length < FEW_ROWS)
      for (const item of task.spread.items) rows += item.log?.size ?? 0;
  }
  return rows;
}

function parkUnlessDueSoon(run: RunActor, rows: number): void {
  const soonest = soonestAlarm(run);
  const stayMs = Math.min(LINGER_MS + rows * STAY_MS_PER_ROW, MAX_STAY_MS);
  if (soonest === null || soonest - run.now > stayMs) run.park();
}

/** An offer must be used by a loaded run, and a straggler's run must go on holding its limits. */
function mustStay(run: RunActor): boolean {
  if (run.stragglers?.size) return true;
  for (const ticket of run.tickets?.values() ?? []) if (ticket.state === 'offered') return true;
  return false;
}

/** One timer serves many short waits: it is set again if the run has moved meanwhile. */
function linger(run: RunActor, delayMs: number): void {
  const look = (): void => {
    run.cancelLinger = undefined;
    if (run.idleSince === undefined) return;
    const leftMs = run.idleSince + LINGER_MS - run.host.env.elapsed();
    if (leftMs > 0) linger(run, leftMs);
    else if (!mustStay(run)) parkUnlessDueSoon(run, rowsOf(run));
    else onBusy(run); // Its next decision looks again.
  };
  run.cancelLinger ??= run.host.env.after(delayMs, () => run.post(look));
}

/** Called after each decision that leaves the run with nothing executing or ready. */
export function onIdle(run: RunActor): void {
  if (run.idleSince !== undefined) return;
  const { lingering, env } = run.host;
  run.idleSince = env.elapsed();
  if (lingering.size >= MAX_LINGERING_RUNS && !mustStay(run)) {
    run.park();
    return;
  }
  lingering.add(run);
  const expectsNews = Boolean(run.tickets?.size || run.inbox?.children.size || run.stragglers?.size);
  const rows = expectsNews || run.tasks.length >= FEW_ROWS ? FEW_ROWS : rowsOf(run);
  // A busy worker whose clock is ahead may have called it due. Put down at once, it would bounce between the two.
  const isWokenEarly = !run.journal.hasChanges && Boolean(run.alarms?.size);
  if (rows >= FEW_ROWS || isWokenEarly) linger(run, LINGER_MS);
  else parkUnlessDueSoon(run, rows);
}

export function onBusy(run: RunActor): void {
  if (run.idleSince === undefined) return;
  run.idleSince = undefined;
  run.host.lingering.delete(run);
}
