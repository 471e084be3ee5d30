import { isCleanUp } from '../../definition/graph.js';
import type { Ticket } from '../../limits/ticket-client.js';
import { suspicionOf } from '../maps/suspicion.js';
import type { Entrant, RunState } from '../state.js';
import type { Task } from './task.js';

// A first attempt goes along with the ask for its limits. If they have room the store writes it, which saves a commit.

/** The store can then make the row by itself, and nothing else that is stored depends on whether it did. */
function isPlainFirstAttempt(run: RunState, { attempts, detail, log, node, map }: Task): boolean {
  if (attempts > 0 || detail || log || node.undo || isCleanUp(node)) return false;
  return !map || !(map.items?.window || suspicionOf(map, run.now));
}

export function noteAsker(run: RunState, task: Task, ticket: Ticket): void {
  // With others of the run in line, there is hardly room.
  if (run.tickets.isInLine || !isPlainFirstAttempt(run, task)) return;
  run.askers ??= [];
  run.askers.push({ task, ticket, draft: run.journal.draft });
}

/** Once no ready step wants a slot. An entrant keeps its own only until the store's answer. */
export function admitAskers(run: RunState, askers: readonly Entrant[]): void {
  for (const asker of askers) {
    const { task, ticket, draft } = asker;
    if (ticket.state !== 'asked' || draft.stage !== 'open') continue;
    if (!run.tryTakeSlot()) return;
    task.hasSlot = true;
    ticket.ask.startedAt = run.now;
    run.entrants ??= [];
    run.entrants.push(asker);
  }
}
