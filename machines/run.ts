import { setup, transition } from 'xstate';
import { type PureActor, pureActors } from './pure-actor.js';

export type RunStatus = 'pending' | 'running' | 'waiting' | 'succeeded' | 'failed' | 'cancelled';
export type RunSignal = 'BEGIN' | 'WAIT' | 'RESUME' | 'SUCCEED' | 'FAIL' | 'CANCEL';

// Exits are repeated in each state, because a root-level `on` would also lead out of the final ones.
const endings = { FAIL: 'failed', CANCEL: 'cancelled' } as const;

export const runMachine = setup({ types: { events: {} as { type: RunSignal } } }).createMachine({
  id: 'run',
  initial: 'pending',
  states: {
    pending: { on: { BEGIN: 'running', ...endings } },
    running: { on: { WAIT: 'waiting', SUCCEED: 'succeeded', ...endings } },
    waiting: { on: { RESUME: 'running', SUCCEED: 'succeeded', ...endings } },
    succeeded: { type: 'final' },
    failed: { type: 'final' },
    cancelled: { type: 'final' },
  },
});

export type RunLifecycle = PureActor<typeof runMachine>;

const startActor = pureActors(runMachine, () => true);

/** A run's stored snapshot is its status. */
export function restoreRun(status: RunStatus, onError: (error: unknown) => void): RunLifecycle {
  return startActor(status, {}, onError);
}

/** One transition of a stored run that has no actor here, as when it is cancelled by a takeover. */
export function runStatusAfter(status: RunStatus, type: RunSignal): RunStatus {
  return transition(runMachine, runMachine.resolveState({ value: status }), { type })[0].value;
}
