// A run is closed. Others reach one through the registry, and by the messages that they send it.

export type { CallRequest, Ending, Sender } from './messages.js';
export type {
  Body,
  BodySpec,
  CallHistory,
  CallOutcome,
  CheckpointCall,
  CheckpointInvocation,
  Host,
  Invocation,
} from './ports.js';
export { Registry } from './registry.js';
