import { messageOf, PawlError, quote } from '../../base/errors.js';
import { type ReceiveTerms, receiveTermsOf } from '../../store/receive-terms.js';
import { join, type Value } from '../../store/values.js';
import type { CallRequest, Ending } from '../messages.js';
import type { RunState } from '../state.js';
import type { Task } from '../steps/task.js';
import { finishCall } from './finish.js';
import type { Call, CallLog } from './log.js';

// How a message reaches a receive.

type ReceiveRequest = Extract<CallRequest, { kind: 'receive' }>;

export function setTerms(run: RunState, call: Call, terms: ReceiveTerms | undefined): void {
  const text = terms ? JSON.stringify(terms) : null;
  if (text === call.row.terms) return;
  call.change({ terms: text });
  run.record.page();
}

export function receiveIfSent(run: RunState, task: Task, call: Call): boolean {
  const message = run.inbox.takeFor(call, run.now);
  if (!message) return false;
  const { name, seq } = message;
  const { names, checks } = receiveTermsOf(call.row);
  run.journal.draft.outbound.consumed.push({ seq, reader: task.step });
  const payload = run.journal.stored(message.payload, 'message', { run: message.run, seq });
  const value = names ? join(['name', 'payload'], [JSON.stringify(name), payload as Value]) : payload;
  const isChecked = checks?.includes(name);
  call.unchecked = isChecked ? undefined : { wakeAt: call.row.wakeAt };
  finishCall(run, task, call, isChecked ? 'received' : 'succeeded', value);
  return true;
}

function isLastCall(log: CallLog, call: Call): boolean {
  return log.finished.at(-1) === call && [...log.open].every(({ row }) => row.seq < call.row.seq);
}

/**
 * A deploy may have given a message a schema since its receive was stored. That applies, unless the body has gone on
 * with the payload as it was. A success is final, so the receive's next turn takes such a payload over.
 */
export function applyNewSchemas(run: RunState, log: CallLog, call: Call, request: ReceiveRequest): void {
  const checks = request.terms?.checks;
  if (!checks) return;
  const { status } = call.row;
  const stored = receiveTermsOf(call.row);
  if (stored.handedOn || checks.every((name) => stored.checks?.includes(name))) return;
  if (status === 'open' || status === 'received') setTerms(run, call, { ...stored, checks });
  // If some messages of a record had schemas, the one that it took may have been parsed.
  else if (status === 'succeeded' && (call.unchecked || (!stored.checks && isLastCall(log, call))))
    setTerms(run, call, { ...stored, handedOn: call.unchecked ?? { wakeAt: request.until } });
}

/** False unless the turn before this one has handed its payload on. */
export function takeOverPayload(run: RunState, task: Task, call: Call): boolean {
  const before = task.log?.find(call.row.name, call.row.turn - 1)?.row;
  const { handedOn, names } = before ? receiveTermsOf(before) : {};
  if (!before || !handedOn) return false;
  setTerms(run, call, { ...(names && { names }), checks: receiveTermsOf(call.row).checks ?? [] });
  call.change(handedOn);
  finishCall(run, task, call, 'received', before.value);
  return true;
}

export function armReceive(run: RunState, task: Task, call: Call): void {
  if (receiveIfSent(run, task, call)) return;
  const { step, item, seq, wakeAt } = call.row;
  run.inbox.await(call);
  if (wakeAt === null) return;
  call.alarm = run.alarms.setBehindMail(run.row.id, wakeAt, { type: 'call-due', place: { step, item }, call: seq });
}

function setAside({ row }: RunState, { label }: Task, refusal: unknown): PawlError {
  const message = `A message for ${label} of run ${quote(row.id)} is set aside, and the wait goes on. ${messageOf(refusal)}`;
  return new PawlError('INVALID_ARGUMENT', message, { cause: refusal });
}

/** The schema is in the body's code, so only the body can have it applied. A refusal leaves the receive open. */
export function acceptParsedMessage(run: RunState, task: Task, call: Call, ending: Ending): void {
  const { body } = task;
  const log = task.log as CallLog;
  const { effects } = run.journal.draft;
  effects.push(() => body?.learnOfParsed('output' in ending));
  if ('output' in ending) {
    log.markParsed(call, ending.output);
    return;
  }
  effects.push(() => run.host.warn(setAside(run, task, ending.thrown)));
  log.markRefused(call);
}
