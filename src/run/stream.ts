import type { Call } from './calls/log.js';
import type { Message, Sender } from './messages.js';
import type { RunState } from './state.js';
import type { FreshStretch, Task } from './steps/task.js';

// What a run decides about its stream. Unfinished code's source is in its row, so whoever executes it again can reset it.

/** Bounds a step's row. */
const MAX_TAKEN_BACK = 1000;
/** Stands for the top of a body that has no finished stretch. */
const TOP = { kind: 'wait', place: '', calls: 0 } as const;

function sourceOfStretch(run: RunState, task: Task | undefined): string | undefined {
  if (task && task.detail?.stretch === undefined) task.note({ stretch: run.newSource() });
  if (task?.detail?.provisionalEnd) task.note({ provisionalEnd: undefined });
  return task?.detail?.stretch;
}

function sourceOfCheckpoint(run: RunState, from: Sender, seq: number): string | undefined {
  const call = run.taskAt(from)?.log?.bySeq(seq);
  if (call?.invocation?.from.invocation !== from.invocation) return undefined;
  if (call.row.streamSource === null) call.change({ streamSource: run.newSource() });
  return call.row.streamSource as string;
}

export function addChunk(run: RunState, { from, call, chunk, bytes }: Message & { type: 'emitted' }): void {
  const source = call === undefined ? sourceOfStretch(run, run.taskFrom(from)) : sourceOfCheckpoint(run, from, call);
  if (source !== undefined) run.journal.draft.addChunk(source, from, chunk, bytes);
}

export function endStretch(run: RunState, { from, end, call }: Message & { type: 'stretch-ended' }): void {
  const task = run.taskFrom(from);
  if (!task) return;
  const { stretch: source, stretchEnd: endBefore } = task.detail ?? {};
  if (call && source !== undefined) {
    task.freshStretches ??= [];
    task.freshStretches.push({ source, call, endBefore });
  } else task.freshStretches = undefined;
  if (end.kind === 'provisional') task.note({ provisionalEnd: end });
  else task.note({ stretch: undefined, stretchEnd: end, provisionalEnd: undefined });
}

/**
 * As an attempt fails. A branch of `Promise.all` that throws at once leaves its chunks in a stretch that the next branch's
 * call ends. So the last stretches count as unfinished, as far back as their calls are. A child goes on
 * into the next attempt, which must therefore be told that the stretch before it is no replay.
 */
export function takeBackStretches(task: Task): void {
  const fresh = task.freshStretches?.slice(-MAX_TAKEN_BACK) ?? [];
  const rowOf = ({ call }: FreshStretch) => task.log?.find(call.name, call.turn)?.row;
  const taken = fresh.slice(fresh.findLastIndex((stretch) => rowOf(stretch)?.status !== 'open') + 1);
  if (!taken[0]) return;
  const { endBefore } = taken[0];
  const children = taken.filter((stretch) => rowOf(stretch)?.kind === 'child');
  const known = endBefore?.reopened ?? [];
  const added = children
    .map(({ call: { name, turn } }) => ({ name, turn }))
    .filter(({ name, turn }) => !known.some((each) => each.name === name && each.turn === turn));
  const stretchEnd = added.length > 0 ? { ...(endBefore ?? TOP), reopened: [...known, ...added] } : endBefore;
  task.note({ stretchEnd, takenBack: taken.map(({ source }) => source) });
}

/** As a body is entered from its top. */
export function resetStretch(run: RunState, task: Task): void {
  const { stretch, takenBack, provisionalEnd } = task.detail ?? {};
  task.freshStretches = undefined;
  if (provisionalEnd || (stretch === undefined && !takenBack)) return;
  for (const source of [...(takenBack ?? []), stretch])
    if (source !== undefined) run.journal.draft.addReset(source, task);
  task.note({ stretch: undefined, takenBack: undefined });
}

/** As a checkpoint's function is executed. */
export function resetCheckpoint(run: RunState, call: Call): void {
  const source = call.row.streamSource;
  if (source === null) return;
  run.journal.draft.addReset(source, call.row);
  call.change({ streamSource: null });
}
