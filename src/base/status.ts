import type { RunStatus } from '../../machines/run.js';
import type { StepStatus } from '../../machines/step.js';

export type { RunStatus, StepStatus };

export const RUN_STATUSES = ['pending', 'running', 'waiting', 'succeeded', 'failed', 'cancelled'] as const;
export const STEP_STATUSES = [...RUN_STATUSES, 'skipped', 'upstream-failed'] as const;

export function isFinal(status: StepStatus): boolean {
  return status !== 'running' && status !== 'pending' && status !== 'waiting';
}

export function isFailure(status: StepStatus): boolean {
  return status === 'failed' || status === 'upstream-failed';
}

/** How a step or a run ended. */
export type Outcome<T> =
  | { status: 'succeeded'; output: T; error?: undefined }
  | { status: 'failed' | 'upstream-failed'; error: Error; output?: undefined }
  | { status: 'skipped' | 'cancelled'; output?: undefined; error?: undefined };
