export type { Duration } from './base/duration.js';
export { type ErrorCode, FatalError, PawlError } from './base/errors.js';
export type { RunEvent, StepEvent, WorkflowEvent } from './base/events.js';
export type { Outcome, RunStatus, StepStatus } from './base/status.js';
export { workflow } from './definition/definition.js';
export type {
  CheckpointContext,
  CheckpointOptions,
  Flow,
  ItemContext,
  MapOptions,
  Need,
  Step,
  StepContext,
  StepOptions,
  Workflow,
  WorkflowOptions,
} from './definition/types.js';
export type { Claims, Limit } from './rules/claims.js';
export type { RetryOptions } from './rules/retry.js';
export { createRuntime } from './runtime/open.js';
export type {
  Acquired,
  Grant,
  Holder,
  LimitInfo,
  Limits,
  ListOptions,
  ReportRecord,
  ReportResult,
  ResultOptions,
  Run,
  RunInfo,
  RunSummary,
  Runtime,
  RuntimeOptions,
  Schedule,
  StartOptions,
  Stats,
  StepInfo,
  WaitingFor,
} from './runtime/types.js';
