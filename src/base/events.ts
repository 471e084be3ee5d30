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
  { id, workflow }: RunName,
  { step, item, attempts }: { step: string; item: number; attempts: number },
  status: StepStatus,
  at: number,
): StepEvent {
  const event: { -readonly [Key in keyof StepEvent]: StepEvent[Key] } =
    attempts > 0
      ? { type: 'step', runId: id, workflow, status, at, step, attempt: attempts }
      : { type: 'step', runId: id, workflow, status, at, step };
  if (item >= 0) event.index = item;
  return event;
}
