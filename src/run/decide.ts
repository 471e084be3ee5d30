import { makeCall, onCallDue, suspendIfWaiting, takeMail } from './calls/calls.js';
import { endCheckpoint, reviewOffer } from './calls/checkpoints.js';
import { takeChildEnd } from './calls/children.js';
import { releaseBehindUnparsed, releaseWaitsAt, takeParsedMessage } from './calls/late-waits.js';
import { learnHoldups } from './clean-up/unwind.js';
import { reopenNode } from './graph/walk.js';
import { adopt } from './lifecycle/adopt.js';
import { acceptParsedInput, begin, resumeStored } from './lifecycle/begin.js';
import { cancelRun, timeOut } from './lifecycle/end.js';
import { abandon, evict } from './lifecycle/leave.js';
import { reviewLingering } from './lifecycle/lingering.js';
import { takePage } from './maps/pages.js';
import { noteItemsDue } from './maps/paging.js';
import type { Message, Reading } from './messages.js';
import type { RunState } from './state.js';
import {
  endAttempt,
  endBackOff,
  interruptAll,
  interruptForTypes,
  reclaimLimits,
  timeOutInLine,
} from './steps/attempts.js';
import { admitFromQuarantine, takeSlot } from './steps/dispatch.js';
import { giveBackWaitingBody, releaseStraggler } from './steps/holdings.js';
import { addChunk, endStretch } from './stream.js';
import { answerTickets, noteLastingWait, offerTicket } from './ticket-news.js';

function resumeRule(run: RunState, reading: Reading): void {
  run.awaited--;
  if (reading.purpose === 'open') reopenNode(run, reading.place);
  else if (reading.purpose === 'limits') reclaimLimits(run, reading.place);
  else if (reading.purpose === 'adopt') adopt(run);
  else if (reading.purpose === 'begin') begin(run);
  // `settle` concludes the run.
  else run.isConcluding = false;
}

/** Takes a message to its rule. What follows from the rule's changes is left to `settle`. */
export function decide(run: RunState, message: Message): unknown {
  switch (message.type) {
    case 'created':
      return begin(run);
    case 'loaded':
      return resumeStored(run, message.loaded, message.hasSlot);
    case 'input-parsed':
      return acceptParsedInput(run, message.ending);
    case 'cancel':
      return cancelRun(run, message.reason, message.error);
    case 'mail':
      return takeMail(run, message.messages);
    case 'child-ended':
      return takeChildEnd(run, message.ending);
    case 'body-ended':
      return endAttempt(run, message.from, message.ending, message.reason);
    case 'progress':
      return run.taskFrom(message.from)?.note({ progress: message.value });
    case 'emitted':
      return addChunk(run, message);
    case 'stretch-ended':
      return endStretch(run, message);
    case 'message-parsed':
      return takeParsedMessage(run, message.from, message.call, message.ending);
    case 'types-missing':
      return interruptForTypes(run, message.from, message.types);
    case 'call-made':
      return makeCall(run, message.from, message.site, message.request);
    case 'body-waits':
      releaseBehindUnparsed(run, message.from, message.learnt);
      return suspendIfWaiting(run, message.from, message.learnt);
    case 'checkpoint-ended':
      return endCheckpoint(run, message.from, message.call, message.ending, message.reason);
    case 'straggler-stopped':
      return releaseStraggler(run, message.invocation);
    case 'slot-granted':
      return takeSlot(run);
    case 'quarantine-entered':
      return admitFromQuarantine(run, message.place);
    case 'limits-answered':
      return answerTickets(run, message.tickets, message.answers);
    case 'limits-offered':
      return offerTicket(run, message.seq, message.token);
    case 'wait-lasts':
      return noteLastingWait(run, message.ticket);
    case 'offer-expired':
      return reviewOffer(run, message.ticket);
    case 'payloads-read':
      return resumeRule(run, message.reading);
    case 'memory-wanted':
      return giveBackWaitingBody(run, message.from);
    case 'page-read':
      return takePage(run, message.step, message.page);
    case 'items-due':
      return noteItemsDue(run, message.step);
    case 'holdups-read':
      return learnHoldups(run, message.holdups);
    case 'limits-overdue':
      return timeOutInLine(run, message.place);
    case 'back-off-ended':
      return endBackOff(run, message.place);
    case 'call-due':
      return onCallDue(run, message.place, message.call);
    case 'waits-due':
      return releaseWaitsAt(run, message.place);
    case 'timed-out':
      return timeOut(run);
    case 'linger-ended':
      return reviewLingering(run);
    case 'closing':
      return undefined;
    case 'interrupt':
      return interruptAll(run, message.reason);
    case 'lost':
      return evict(run, message.reason);
    case 'broke':
      return abandon(run, message.error);
    default:
      return message satisfies never;
  }
}
