import { encodeThrown } from '../base/codec/encode.js';
import { closed, type PawlError } from '../base/errors.js';
import { stepEvent } from '../base/events.js';
import { releaseOf, type Ticket } from '../limits/ticket-client.js';
import type { Answer } from '../store/contract.js';
import { pursueCheckpoint } from './calls/checkpoints.js';
import { finishCall } from './calls/finish.js';
import type { Call } from './calls/log.js';
import { beginIfGranted } from './lifecycle/begin.js';
import { failRun } from './lifecycle/end.js';
import type { Entrant, RunState } from './state.js';
import { followTicket, interrupt } from './steps/attempts.js';
import { proceedAfter } from './steps/dispatch.js';
import type { Task } from './steps/task.js';
import { failTask, recount } from './steps/transitions.js';

// Takes the store's word on a ticket to the run, the step or the checkpoint that asked.

function pass(run: RunState, { ask: { step, item, call: seq } }: Ticket, refusal?: PawlError): void {
  const task = step === null ? undefined : (run.taskAt({ step, item }) as Task);
  const call = seq === null ? undefined : (task?.log?.bySeq(seq) as Call);
  if (refusal) {
    if (!task) failRun(run, refusal);
    else if (call) finishCall(run, task, call, 'failed', encodeThrown(refusal));
    else failTask(run, task, refusal, refusal);
  } else if (!task) beginIfGranted(run);
  else if (call) pursueCheckpoint(run, task, call);
  else followTicket(run, task);
}

function enterAsStored(run: RunState, { task, ticket, draft }: Entrant): void {
  const startedAt = ticket.ask.startedAt as number;
  task.followStoredAttempt(startedAt);
  // No draft of its own will give this back.
  if (run.isEvicted) run.host.committer.send(releaseOf(ticket));
  if (run.isGone || task.hasEnded) return;
  recount(run, task, 'asking');
  draft.events.push(stepEvent(run.row, task, task.status, startedAt));
  proceedAfter(run, task, draft);
  if (run.isLeaving) interrupt(run, task, closed());
}

function settleEntrants(run: RunState, entrants: Entrant[]): void {
  const unanswered = entrants.findIndex(({ draft }) => draft.stage !== 'over');
  run.entrants = unanswered === -1 ? undefined : entrants.splice(unanswered);
  for (const entrant of entrants) {
    if (entrant.ticket.wasHeldAtOnce) enterAsStored(run, entrant);
    else if (entrant.task.hasSlot) {
      entrant.task.hasSlot = false;
      run.spareSlots++;
    }
  }
}

export function answerTickets(run: RunState, tickets: readonly Ticket[], answers: readonly Answer[]): void {
  // The store has already begun the steps of the holds. They catch up first, since another answer may fail the run.
  tickets.forEach((ticket, at) => {
    const answer = answers[at] as Answer;
    if ('seq' in answer && answer.isHeld) run.tickets.answer(ticket, answer);
  });
  if (run.entrants) settleEntrants(run, run.entrants);
  tickets.forEach((ticket, at) => {
    const answer = answers[at] as Answer;
    if (ticket.wasHeldAtOnce || !run.tickets.answer(ticket, answer) || run.isGone) return;
    if (ticket.state === 'waiting' && ticket.ask.step !== null) run.newInLine = ticket;
    pass(run, ticket, 'refusal' in answer ? answer.refusal : undefined);
  });
  const ticket = run.newInLine;
  if (ticket?.state !== 'waiting') return;
  run.host.committer.putOff(() => ticket.state === 'waiting' && run.tell({ type: 'wait-lasts', ticket }));
}

export function noteLastingWait(run: RunState, ticket: Ticket): void {
  if (run.newInLine === ticket) run.newInLine = undefined;
}

export function offerTicket(run: RunState, seq: number, token: number): void {
  const ticket = run.tickets.offer(seq, token);
  if (ticket) pass(run, ticket);
}
