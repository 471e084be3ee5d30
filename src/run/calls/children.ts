import { decodeError } from '../../base/codec/decode.js';
import { encodeThrown } from '../../base/codec/encode.js';
import { withoutClassNames } from '../../base/codec/format.js';
import { digest } from '../../base/digest.js';
import { PawlError } from '../../base/errors.js';
import { runEvent } from '../../base/events.js';
import { isPagedQueue } from '../../definition/queues.js';
import { runError } from '../../rules/endings.js';
import { idempotencyKey } from '../../rules/keys.js';
import { newRunRow, type RunEnding, type UnreadMessage } from '../../store/rows.js';
import type { Value } from '../../store/values.js';
import type { CallRequest } from '../messages.js';
import type { RunState } from '../state.js';
import type { Task } from '../steps/task.js';
import { voidCall } from './disarm.js';
import { finishCall } from './finish.js';
import type { Call, CallLog } from './log.js';

const MAX_CHILD_DEPTH = 10_000;
const MAX_QUOTED_DESCENDANTS = 8;

/** Returns what keeps the child from starting, if anything does. */
export function startChild(
  run: RunState,
  { node }: Task,
  call: Call,
  { start }: CallRequest & { kind: 'child' },
): { thrown: unknown } | undefined {
  if (!start || 'thrown' in start) return start ?? { thrown: new Error('The child was not prepared') };
  const depth = (run.record.provenance.depth ?? 0) + 1;
  if (depth > MAX_CHILD_DEPTH) {
    return {
      thrown: new PawlError('TOO_LARGE', `Children may nest ${MAX_CHILD_DEPTH} deep. Loop in one run instead.`),
    };
  }
  const { definition, input, tags, carried } = start;
  const { name: workflow, version, queue, shape } = definition;
  const { priority, fairness, ancestor, parent } = run.row;
  const id = run.host.env.uuid();
  const child = newRunRow(
    {
      id,
      workflow,
      version,
      queue,
      shape,
      input,
      createdAt: run.now,
      priority,
      fairness,
      ancestor: ancestor ?? parent,
    },
    // The seed follows from the call, so a child that is started again has the same idempotency keys.
    {
      seed: idempotencyKey(run.seedOf(node), call.row, call.row),
      fingerprint: digest(withoutClassNames(input)),
      parentId: run.row.id,
      depth,
      tags,
      carried,
      held: run.heldNames(),
    },
  );
  const { draft } = run.journal;
  draft.outbound.children.push({ run: child, replaces: call.child, hasCleanUp: definition.hasCleanUp });
  draft.events.push(runEvent(child, 'pending', run.now));
  call.change({ child: child.id });
  // The body is about to say that it waits, which frees its slot for the child.
  run.host.committer.awaitDeferred();
  return undefined;
}

/** Each generation's error quotes the last, so a long line of them is cut down to the one that failed first. */
function childError(ending: RunEnding): PawlError {
  const line = new Set<PawlError>();
  let error: unknown = ending.status === 'failed' ? decodeError(ending.error) : undefined;
  for (; error instanceof PawlError && error.code === 'RUN_FAILED' && !line.has(error); error = error.cause)
    line.add(error);
  return runError(line.size > MAX_QUOTED_DESCENDANTS ? { ...ending, error: encodeThrown([...line].at(-1)) } : ending);
}

/** True if the child is an item's that is outside its map's window. The window then brings that item in. */
function awaitItem(run: RunState, message: UnreadMessage): boolean {
  const { step, item } = message;
  // A map that an upgrade has dropped has open calls until it is swept.
  const node = step === null ? undefined : run.definition.nodesByName.get(step);
  const map = node && run.taskOf(node);
  const window = map?.items?.window;
  if (!map || !window || map.hasEnded || map.items?.loaded.has(item as number)) return false;
  window.childEnds.set(item as number, [...(window.childEnds.get(item as number) ?? []), message]);
  run.touchMap(map);
  return true;
}

function finishChildCall(run: RunState, call: Call, ending: RunEnding, output: Value | null): void {
  const task = run.taskAt(call.row) as Task;
  const log = task.log as CallLog;
  // What ends between two attempts counts as part of the first: a success is kept, and a failure is repeated.
  const isBetweenAttempts = task.detail?.retryAt !== undefined;
  if (ending.status === 'succeeded') finishCall(run, task, call, 'succeeded', output);
  else if (isBetweenAttempts) voidCall(run, log, call);
  else finishCall(run, task, call, 'failed', encodeThrown(childError(ending)));
  if (isBetweenAttempts) task.note({ keptBelow: log.nextPosition });
}

export function hearOfChild(run: RunState, message: UnreadMessage): void {
  const call = run.inbox.children.get(message.name);
  if (!call && awaitItem(run, message)) return;
  if (call?.held) {
    call.held.childEnd = message;
    return;
  }
  run.journal.draft.outbound.consumed.push({ seq: message.seq, reader: null });
  if (!call) return;
  const ending = JSON.parse(message.payload as string) as RunEnding;
  finishChildCall(
    run,
    call,
    ending,
    run.journal.stored(ending.output, 'child', { run: message.run, seq: message.seq }),
  );
}

/**
 * Whether it can hear of that child's end before the end is durable. No message in the store can then be passed, and
 * if the end is refused, the run is put down with nothing to lose. A paged run may have waits that are not in memory.
 */
export function awaitsOnly(run: RunState, child: string): boolean {
  if (run.isGone || run.active > 0 || run.awaited > 0 || run.stragglers?.size || !run.journal.isSettled) return false;
  const { children, hasReceivers } = run.inbox;
  const call = children.get(child);
  return call !== undefined && !call.held && children.size === 1 && !hasReceivers && !isPagedQueue(run.row.queue);
}

export function takeChildEnd(run: RunState, ending: RunEnding): void {
  run.doubtHoldups();
  finishChildCall(run, run.inbox.children.get(ending.id) as Call, ending, ending.output);
}
