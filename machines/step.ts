import { setup, transition } from 'xstate';
import { assertPure } from './pure-actor.js';
import type { RunStatus } from './run.js';

/** What is stored, and what users see. */
export type StepStatus = RunStatus | 'skipped' | 'upstream-failed';
export type StepEnd = Exclude<StepStatus, 'pending' | 'running' | 'waiting'>;

export type StepState =
  /** Its needs have not all ended. */
  | 'blocked'
  /** An item, behind its map's `concurrency`. */
  | 'queued'
  /** The store has yet to answer its ask for limits. */
  | 'asking'
  /** In line for its limits. */
  | 'limited'
  /** In line for a worker slot. */
  | 'ready'
  /** A map is here while any of its items is asking, ready or executing. */
  | 'executing'
  /** All its durable calls wait. A map is here while none of its items moves. */
  | 'suspended'
  /** Its body failed or was given up, and is to be entered again from its top. */
  | 'back-off'
  | StepEnd;

export type EndSignal = 'SUCCEED' | 'FAIL' | 'CANCEL' | 'SKIP' | 'FAIL_UPSTREAM';
export type StepSignal =
  'QUEUE' | 'ASK' | 'WAIT' | 'READY' | 'ENTER' | 'RUN_ITEMS' | 'SUSPEND' | 'BACK_OFF' | EndSignal;

// Exits are repeated in each state, because a root-level `on` would also lead out of the final ones.
const endings = { SUCCEED: 'succeeded', FAIL: 'failed', CANCEL: 'cancelled' } as const;
/** A body that waits, or is on its way back from a wait, can fail too. */
const stops = { BACK_OFF: 'back-off', ...endings } as const;
const towardsBody = { QUEUE: 'queued', ASK: 'asking', READY: 'ready' } as const;
/** A step that is restored may have its place in line already. */
const fromRest = { ...towardsBody, WAIT: 'limited', ...endings } as const;

export const stepMachine = setup({ types: { events: {} as { type: StepSignal } } }).createMachine({
  id: 'step',
  initial: 'blocked',
  states: {
    blocked: { on: { ...fromRest, RUN_ITEMS: 'executing', SKIP: 'skipped', FAIL_UPSTREAM: 'upstream-failed' } },
    queued: { on: { ASK: 'asking', READY: 'ready', ...stops } },
    asking: { on: { WAIT: 'limited', READY: 'ready', ENTER: 'executing', ...stops } },
    limited: { on: { QUEUE: 'queued', READY: 'ready', ...stops } },
    ready: { on: { ENTER: 'executing', ...stops } },
    executing: { on: { SUSPEND: 'suspended', ...stops } },
    suspended: { on: { ...towardsBody, RUN_ITEMS: 'executing', ...stops } },
    'back-off': { on: fromRest },
    succeeded: { type: 'final' },
    failed: { type: 'final' },
    cancelled: { type: 'final' },
    skipped: { type: 'final' },
    'upstream-failed': { type: 'final' },
  },
});
assertPure(stepMachine.root);

type Exits = Partial<Record<StepSignal, StepState>>;

function exitsOf(state: StepState): Exits {
  const snapshot = stepMachine.resolveState({ value: state });
  const exits = (stepMachine.events as StepSignal[])
    .filter((type) => snapshot.can({ type }))
    .map((type) => [type, transition(stepMachine, snapshot, { type })[0].value]);
  return Object.fromEntries(exits);
}

/** The machine's transitions, derived once: a plain step needs no actor, and `transition()` is slow. */
export const stepTable = Object.fromEntries(
  (Object.keys(stepMachine.states) as StepState[]).map((state) => [state, exitsOf(state)]),
) as Readonly<Record<StepState, Exits>>;

const ENDS = new Set(Object.values(stepMachine.states).flatMap(({ key, type }) => (type === 'final' ? [key] : [])));

export function isEnd(state: StepState): state is StepEnd {
  return ENDS.has(state);
}

export function statusOf(state: StepState, attempts: number): StepStatus {
  if (state === 'executing') return 'running';
  if (isEnd(state)) return state;
  return attempts > 0 ? 'waiting' : 'pending';
}
