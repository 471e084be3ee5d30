import { decode } from '../base/codec/decode.js';
import { encode, encodeThrown } from '../base/codec/encode.js';
import { PawlError } from '../base/errors.js';
import { type LoadedRun, NO_ITEM } from '../store/rows.js';
import { adopt } from './adopt.js';
import { setAlarm } from './alarms.js';
import { takeMessage } from './calls.js';
import { openNode } from './graph-walk.js';
import { restoreTasks, resumeTasks } from './restore.js';
import type { RunActor } from './run-actor.js';
import { askFor, claimsFrom, restoreTicket, type Ticket, takeTicket } from './tickets.js';

// An actor's first decisions: from a new or stored row to a run whose steps move.

function refuse(run: RunActor, thrown: unknown): void {
  run.end('FAIL', { error: encodeThrown(thrown), failedStep: null });
}

function timeOut(run: RunActor): void {
  const message = `The run did not end within ${(run.row.deadline ?? 0) - (run.row.startedAt ?? 0)} ms, the timeout of ${run.definition.label}.`;
  const error = new PawlError('TIMEOUT', message);
  run.end('FAIL', { error: encodeThrown(error), failedStep: null }, error);
}

function watchDeadline(run: RunActor): void {
  if (run.row.deadline !== null) setAlarm(run, run.row.deadline, () => timeOut(run));
}

/** From here on, the run is pinned to this definition's shape. */
function begin(run: RunActor, previous: LoadedRun['previous']): void {
  const { row, definition } = run;
  if (run.ticket) takeTicket(run, run.ticket, false);
  row.startedAt = run.now;
  row.queue = definition.shape;
  row.shape = definition.shape;
  row.deadline = definition.timeoutMs === undefined ? null : run.now + definition.timeoutMs;
  run.send('BEGIN');
  watchDeadline(run);
  if (previous) adopt(run, previous);
  for (const node of definition.roots) if (run.taskOf(node).phase === 'blocked') openNode(run, run.taskOf(node));
}

function onRunTicketNews(run: RunActor, previous: LoadedRun['previous']): Ticket['onNews'] {
  return (refusal) => {
    if (refusal) refuse(run, refusal);
    else if (run.ticket?.state === 'offered') begin(run, previous);
  };
}

function claimRunLimits(run: RunActor, previous: LoadedRun['previous']): void {
  const { limits, label } = run.definition;
  if (limits && !run.ticket) {
    try {
      const claims = claimsFrom(limits, label, () => ({ input: decode(run.row.input) }));
      const ask = { claims, held: run.heldNames(), step: null, item: NO_ITEM, call: null };
      if (claims.length > 0) run.ticket = askFor(run, ask, onRunTicketNews(run, previous));
    } catch (error) {
      refuse(run, error);
      return;
    }
  }
  if (!run.ticket || run.ticket.state === 'offered') begin(run, previous);
}

/** A run that was started by name meets its schema here. Messages that come meanwhile, a cancel too, are handled. */
function parseThenBegin(run: RunActor, previous: LoadedRun['previous']): void {
  const { definition, row, host } = run;
  const accept = (input: string): void => {
    run.setParsedInput(input);
    claimRunLimits(run, previous);
  };
  definition
    .parse(decode(row.input))
    .then(({ value }) => encode(value, definition.inputLabel, host.maxPayloadBytes))
    .then(
      (input) => run.post(() => accept(input)),
      (error) => run.post(() => refuse(run, error)),
    );
}

export function startNew(run: RunActor): void {
  claimRunLimits(run, undefined);
}

export function startStored(run: RunActor, loaded: LoadedRun): void {
  const { row } = run;
  const own = loaded.tickets.find((ticket) => ticket.step === null);
  if (own) run.ticket = restoreTicket(run, own, onRunTicketNews(run, loaded.previous));
  if (loaded.tickets.some((ticket) => ticket.state === 'dormant'))
    run.host.committer.send({ kind: 'rejoin', key: row.key });

  if (row.startedAt === null) {
    for (const message of loaded.messages) takeMessage(run, message);
    if (run.birth.unparsed) parseThenBegin(run, loaded.previous);
    else claimRunLimits(run, loaded.previous);
    return;
  }
  resumeTasks(run, restoreTasks(run, loaded), loaded);
  if (row.deadline !== null && row.deadline <= run.now) timeOut(run);
  else watchDeadline(run);
}
