import type { RunStatus, StepStatus } from './status.js';

export interface RunEvent {
  readonly type: 'run';
  readonly runId: string;
  readonly workflow: string;
  readonly status: RunStatus;
  readonly at: number;
  readonly step?: undefined;
  readonly index?: undefined;
  readonly attempt?: undefined;
}

export interface StepEvent {
  readonly type: 'step';
  readonly runId: string;
  readonly workflow: string;
  readonly status: StepStatus;
  readonly at: number;
  readonly step: string;
  /** Set for a map's item. */
  readonly index?: number;
  /** Set once the step has had an attempt. */
  readonly attempt?: number;
}

export type WorkflowEvent = RunEvent | StepEvent;

interface RunName {
  readonly id: string;
  readonly workflow: string;
}

export function runEvent({ id, workflow }: RunName, status: RunStatus, at: number): RunEvent {
  return { type: 'run', runId: id, workflow, status, at };
}

export function stepEvent(
  { id: runId, workflow }: RunName,
  { step, item: index, attempts: attempt }: { step: string; item: number; attempts: number },
  status: StepStatus,
  at: number,
): StepEvent {
  // As whole literals, since a property that is added later needs storage of its own.
  if (attempt === 0) return { type: 'step', runId, workflow, status, at, step, ...(index >= 0 && { index }) };
  return index >= 0
    ? { type: 'step', runId, workflow, status, at, step, attempt, index }
    : { type: 'step', runId, workflow, status, at, step, attempt };
}
