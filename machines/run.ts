import { setup, transition } from 'xstate';
import { type PureActor, pureActors } from './pure-actor.js';
import type { Supervisor } from './supervisor.js';

export type RunStatus = 'pending' | 'running' | 'waiting' | 'succeeded' | 'failed' | 'cancelled';
export type RunSignal = 'BEGIN' | 'WAIT' | 'RESUME' | 'DECIDE' | 'SUCCEED' | 'FAIL' | 'CANCEL';
/** A run whose ending is decided cleans up before it ends. Users see it as running or waiting. */
export type RunPhase = RunStatus | 'cleaning-up' | 'clean-up-waiting';

// Exits are repeated in each state, because a root-level `on` would also lead out of the final ones.
const endings = { FAIL: 'failed', CANCEL: 'cancelled' } as const;

export const runMachine = setup({ types: { events: {} as { type: RunSignal } } }).createMachine({
  id: 'run',
  initial: 'pending',
  states: {
    pending: { on: { BEGIN: 'running', DECIDE: 'clean-up-waiting', ...endings } },
    running: { on: { WAIT: 'waiting', DECIDE: 'cleaning-up', SUCCEED: 'succeeded', ...endings } },
    waiting: { on: { RESUME: 'running', DECIDE: 'clean-up-waiting', SUCCEED: 'succeeded', ...endings } },
    'cleaning-up': { on: { WAIT: 'clean-up-waiting', SUCCEED: 'succeeded', ...endings } },
    'clean-up-waiting': { on: { RESUME: 'cleaning-up', SUCCEED: 'succeeded', ...endings } },
    succeeded: { type: 'final' },
    failed: { type: 'final' },
    cancelled: { type: 'final' },
  },
});

export type RunLifecycle = PureActor<typeof runMachine>;

const startActor = pureActors(runMachine, () => true);

/** A run's stored snapshot is its status, and whether its ending is decided. */
export function phaseOf(status: RunStatus, isDecided: boolean): RunPhase {
  if (!isDecided) return status;
  return status === 'running' ? 'cleaning-up' : status === 'waiting' ? 'clean-up-waiting' : status;
}

export function runStatusOf(phase: RunPhase): RunStatus {
  return phase === 'cleaning-up' ? 'running' : phase === 'clean-up-waiting' ? 'waiting' : phase;
}

export function restoreRun(phase: RunPhase, onError: (error: unknown) => void, supervisor?: Supervisor): RunLifecycle {
  return startActor(phase, {}, onError, supervisor);
}

/** The status after these signals, for a stored run that has no actor here, as when it is cancelled by a takeover. */
export function runStatusAfter(phase: RunPhase, ...signals: RunSignal[]): RunStatus {
  let snapshot = runMachine.resolveState({ value: phase });
  for (const type of signals) [snapshot] = transition(runMachine, snapshot, { type });
  return runStatusOf(snapshot.value);
}
