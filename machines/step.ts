import { setup, transition } from 'xstate';
import type { RunStatus } from './run.js';

export type StepStatus = RunStatus | 'skipped' | 'upstream-failed';
export type StepSignal = 'ENTER' | 'WAIT' | 'SUCCEED' | 'FAIL' | 'CANCEL' | 'SKIP' | 'FAIL_UPSTREAM';

const endings = { SUCCEED: 'succeeded', FAIL: 'failed', CANCEL: 'cancelled' } as const;

export const stepMachine = setup({ types: { events: {} as { type: StepSignal } } }).createMachine({
  id: 'step',
  initial: 'pending',
  states: {
    // A node with no body of its own (`any`, an empty map) ends straight from here.
    pending: { on: { ENTER: 'running', SKIP: 'skipped', FAIL_UPSTREAM: 'upstream-failed', ...endings } },
    running: { on: { WAIT: 'waiting', ...endings } },
    waiting: { on: { ENTER: 'running', ...endings } },
    succeeded: { type: 'final' },
    failed: { type: 'final' },
    cancelled: { type: 'final' },
    skipped: { type: 'final' },
    'upstream-failed': { type: 'final' },
  },
});

type StepTable = Readonly<Record<StepStatus, Partial<Record<StepSignal, StepStatus>>>>;

function exitsOf(status: StepStatus): Partial<Record<StepSignal, StepStatus>> {
  const snapshot = stepMachine.resolveState({ value: status });
  const exits = (stepMachine.events as StepSignal[])
    .filter((type) => snapshot.can({ type }))
    .map((type) => [type, transition(stepMachine, snapshot, { type })[0].value]);
  return Object.fromEntries(exits);
}

/** The machine's transitions, derived once: a plain step needs no actor, and `transition()` is slow. */
export const stepTable = Object.fromEntries(
  (Object.keys(stepMachine.states) as StepStatus[]).map((status) => [status, exitsOf(status)]),
) as StepTable;
