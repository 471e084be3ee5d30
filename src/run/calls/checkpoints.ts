import { encodeThrown } from '../../base/codec/encode.js';
import type { Ticket } from '../../limits/ticket-client.js';
import { judgeRetry } from '../../rules/retry.js';
import type { CheckpointRequest, Ending, Sender } from '../messages.js';
import type { Body } from '../ports.js';
import type { RunState } from '../state.js';
import { interrupt, placeForOffer, shutdownIn, wake } from '../steps/attempts.js';
import { giveBackAttempt } from '../steps/holdings.js';
import type { Task } from '../steps/task.js';
import { resetCheckpoint } from '../stream.js';
import { finishCall } from './finish.js';
import type { Call } from './log.js';

const OFFER_KEPT_MS = 5000;

function launch(run: RunState, task: Task, call: Call): void {
  const invocation = (task.body as Body).checkpoint(run.newSender(task), call.row);
  call.invocation = invocation;
  resetCheckpoint(run, call);
  // The undo must know of it, however soon after this the process dies.
  if (task.node.undo) call.change({ lastStatus: 'cancelled' });
  if (call.ticket) run.tickets.take(call.ticket, true);
  const token = (call.ticket ?? task.ticket ?? run.ticket)?.token;
  run.journal.whenDurable(() => invocation.begin(token));
}

function askForLimits(run: RunState, { step, item, log }: Task, call: Call, { limits }: CheckpointRequest): void {
  const held = [...run.heldNames(), ...(log?.stepHolds ?? [])];
  call.ticket = run.tickets.ask({ claims: limits, held, priority: run.row.priority, step, item, call: call.row.seq });
  // The ticket names the call, so that needs a row now.
  call.change({ status: 'open' });
}

/**
 * A checkpoint keeps its grant while its step gets its own limits back, but not for long: two steps could each keep
 * what the other waits for. The jitter makes one of them give way first.
 */
function limitOffer(run: RunState, ticket: Ticket): void {
  const { env } = run.host;
  env.after(OFFER_KEPT_MS * (1 + env.random()), () => run.tell({ type: 'offer-expired', ticket }));
}

export function reviewOffer(run: RunState, ticket: Ticket): void {
  if (ticket.state !== 'offered') return;
  const { step, item, call } = ticket.ask;
  const task = run.taskAt({ step: step as string, item }) as Task;
  if ((task.state !== 'limited' && task.state !== 'queued') || placeForOffer(run, task)) limitOffer(run, ticket);
  else giveBackAttempt(run, task.log?.bySeq(call as number) as Call);
}

/** Takes an open checkpoint as far as it can go: through its back-off, its limits and its step's slot, into `fn`. */
export function pursueCheckpoint(run: RunState, task: Task, call: Call): void {
  if (call.invocation || call.alarm) return;
  const { step, item, seq, wakeAt } = call.row;
  const request = task.state === 'executing' ? call.request : undefined;
  if (wakeAt !== null && wakeAt > run.now) {
    // An owner whose clock was ahead may have asked already.
    giveBackAttempt(run, call);
    call.alarm = run.alarms.set(wakeAt, { type: 'call-due', place: { step, item }, call: seq });
  } else if (request && request.limits.length > 0 && !call.ticket) askForLimits(run, task, call, request);
  else if (!call.ticket || call.ticket.state === 'offered') {
    if (request) launch(run, task, call);
    else {
      wake(run, task);
      if (call.ticket && task.node.limits) {
        limitOffer(run, call.ticket);
        placeForOffer(run, task);
      }
    }
  }
  if (!call.invocation) task.body?.review();
}

/** `reason` is given when `fn` has not returned, as on a time-out. */
export function endCheckpoint(
  run: RunState,
  from: Sender,
  seq: number,
  ending: Ending,
  reason: Error | undefined,
): void {
  const task = run.taskAt(from);
  const call = task?.log?.bySeq(seq);
  if (!task || !call || call.invocation?.from.invocation !== from.invocation) return;
  const shutdown = shutdownIn(run, ending);
  if (shutdown) {
    interrupt(run, task, shutdown);
    return;
  }
  giveBackAttempt(run, call, reason);
  if ('output' in ending) {
    finishCall(run, task, call, 'succeeded', ending.output);
    return;
  }
  call.change({ failures: call.row.failures + 1 });
  const { step, item, failures: attempt } = call.row;
  const decision = judgeRetry(call.request?.retry, ending.thrown, attempt, run.host.env.random);
  const error = encodeThrown('error' in decision ? decision.error : ending.thrown, run.host.types);
  run.journal.draft.addFailure({ step, item, call: seq, attempt, at: run.now, error });
  if ('error' in decision) {
    call.change({ lastStatus: 'failed' });
    finishCall(run, task, call, 'failed', error);
    return;
  }
  call.change({ wakeAt: run.now + decision.delayMs });
  pursueCheckpoint(run, task, call);
}
