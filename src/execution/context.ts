import { decode } from '../base/codec/decode.js';
import type { Encoded } from '../base/codec/format.js';
import type { ValueTypes } from '../base/codec/value-types.js';
import { frozen, type Tags } from '../definition/tags.js';
import type { BodySpec } from '../run/index.js';
import type { DurableCalls } from './durable-calls.js';
import { spreadable } from './spreadable.js';

/** What a context asks of its body. */
export interface ContextSource {
  readonly signal: AbortSignal;
  readonly token: number | undefined;
  readonly calls: DurableCalls;
  key(): string;
  progress(value: unknown): void;
  emit(chunk: unknown): void;
}

const STATE = Symbol('pawl');
const LAZY = [
  'input',
  'needs',
  'key',
  'token',
  'signal',
  'progress',
  'emit',
  'checkpoint',
  'sleep',
  'receive',
  'child',
];

interface State {
  readonly source: ContextSource;
  readonly types: ValueTypes;
  input: Encoded | { readonly value: unknown };
  needs: Encoded | { readonly value: unknown };
  /** Kept, so that it can be taken off an event emitter again. */
  emit?: (chunk: unknown) => void;
}

function open(state: State, part: 'input' | 'needs'): unknown {
  const held = state[part];
  if (typeof held !== 'string') return held.value;
  const value = decode(held, state.types);
  state[part] = { value };
  return value;
}

/** A body pays only for the parts that it reads. */
class Context {
  readonly [STATE]: State;
  readonly runId: string;
  readonly workflow: string;
  readonly tags: Tags;
  declare readonly parent?: string;
  declare readonly schedule?: object;
  readonly step: string;
  readonly attempt: number;

  constructor(state: State, { runId, definition, provenance: { parentId, schedule, tags }, node, attempt }: BodySpec) {
    this[STATE] = state;
    this.runId = runId;
    this.workflow = definition.name;
    this.tags = frozen(tags);
    if (parentId !== undefined) this.parent = parentId;
    if (schedule) this.schedule = { ...schedule };
    this.step = node.name;
    this.attempt = attempt;
  }

  get input(): unknown {
    return open(this[STATE], 'input');
  }

  get needs(): unknown {
    return open(this[STATE], 'needs');
  }

  get key(): string {
    return this[STATE].source.key();
  }

  get token(): number | undefined {
    return this[STATE].source.token;
  }

  get signal(): AbortSignal {
    return this[STATE].source.signal;
  }

  get progress(): (value: unknown) => void {
    return (value) => this[STATE].source.progress(value);
  }

  get emit(): (chunk: unknown) => void {
    const state = this[STATE];
    state.emit ??= (chunk) => state.source.emit(chunk);
    return state.emit;
  }

  get checkpoint(): DurableCalls['checkpoint'] {
    return this[STATE].source.calls.checkpoint;
  }

  get sleep(): DurableCalls['sleep'] {
    return this[STATE].source.calls.sleep;
  }

  get receive(): DurableCalls['receive'] {
    return this[STATE].source.calls.receive;
  }

  get child(): DurableCalls['child'] {
    return this[STATE].source.calls.child;
  }
}

const SPREADABLE = spreadable<Context>(LAZY);

export function createContext(state: State, spec: BodySpec, extra: object | undefined): object {
  const context = new Context(state, spec);
  return new Proxy(extra ? Object.assign(context, extra) : context, SPREADABLE);
}
