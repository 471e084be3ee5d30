import { checkFunction, checkName, checkOptions, isDictionary } from '../base/checks.js';
import { encode } from '../base/codec/encode.js';
import { compareText } from '../base/collections.js';
import { toDeadline, toPositiveMilliseconds } from '../base/duration.js';
import { invalid, quote } from '../base/errors.js';
import type { Callback } from '../definition/graph.js';
import { MessageHandle, toMessage } from '../definition/message.js';
import { toTags } from '../definition/tags.js';
import { toClaimList } from '../rules/claims.js';
import { toRetryPolicy } from '../rules/retry.js';
import type { BodySpec, CallRequest } from '../run/index.js';
import type { ExecutionHost } from './invoke.js';

// From the arguments of a durable call to what the run is asked for.

const MAX_MESSAGES_IN_RECORD = 100;

/** The messages that a receive takes, by name. Each has a `key` if they were given as a record. */
export type Wanted = ReadonlyMap<string, { readonly handle: MessageHandle; readonly key?: string }>;

/** A child is prepared only if it is not yet stored, so that its input is parsed once. */
export type PrepareChild = () => CallRequest | Promise<CallRequest>;

const PLAIN_CHECKPOINT: CallRequest = { kind: 'checkpoint', limits: [], retry: undefined };

export function toCheckpoint(what: string, rest: readonly unknown[]) {
  if (rest.length === 1 && typeof rest[0] === 'function')
    return { fn: rest[0] as Callback, timeoutMs: undefined, request: PLAIN_CHECKPOINT };
  const [options, fn] = rest.length > 1 ? rest : [undefined, rest[0]];
  const {
    limits = [],
    retry,
    timeout,
  } = checkOptions(`the options of ${what}`, options, ['limits', 'retry', 'timeout']);
  return {
    fn: checkFunction<Callback>(`The function of ${what}`, fn),
    timeoutMs: timeout === undefined ? undefined : toPositiveMilliseconds(`"timeout" of ${what}`, timeout),
    request: {
      kind: 'checkpoint',
      limits: toClaimList(`"limits" of ${what}`, limits),
      retry: toRetryPolicy(`"retry" of ${what}`, retry),
    } satisfies CallRequest,
  };
}

function toWanted(given: unknown): Wanted {
  if (given instanceof MessageHandle || !isDictionary(given)) {
    const handle = toMessage('The name of a receive', given);
    return new Map([[handle.name, { handle }]]);
  }
  const entries = Object.entries(given);
  if (entries.length === 0 || entries.length > MAX_MESSAGES_IN_RECORD)
    throw invalid(`A receive takes a record of 1 to ${MAX_MESSAGES_IN_RECORD} messages, not of ${entries.length}.`);
  const wanted = new Map<string, { handle: MessageHandle; key: string }>();
  for (const [key, message] of entries) {
    const handle = toMessage(`The message under ${quote(key)} in a receive`, message);
    if (wanted.has(handle.name)) throw invalid(`A receive has message ${quote(handle.name)} under two keys. Keep one.`);
    wanted.set(handle.name, { handle, key });
  }
  return wanted;
}

export function toReceive(given: unknown, options: unknown, now: number) {
  const wanted = toWanted(given);
  const names = [...wanted.keys()].sort(compareText);
  const name = names.join(' | ');
  const what = `receive ${quote(name)}`;
  const { timeout } = checkOptions(`the options of ${what}`, options, ['timeout']);
  const until = timeout === undefined ? null : toDeadline(`"timeout" of ${what}`, timeout, now);
  const checks = names.filter((each) => wanted.get(each)?.handle.schema);
  const isRecordOfMessages = wanted.get(names[0] as string)?.key !== undefined;
  const terms = { ...(isRecordOfMessages && { names }), ...(checks.length > 0 && { checks }) };
  const request: CallRequest = { kind: 'receive', until, terms: terms.names || terms.checks ? terms : undefined };
  return { name, wanted, request };
}

export function toChild(
  host: ExecutionHost,
  spec: BodySpec,
  given: unknown,
  [workflow, input, options]: readonly unknown[],
) {
  const name = checkName('The name of a child', given);
  const tags = toTags(
    checkOptions(`the options of child ${quote(name)}`, options, ['tags']).tags,
    spec.provenance.tags,
  );
  const request: PrepareChild = () => {
    const definition = host.definitionOf(workflow);
    const carried = host.observers.capture();
    const store = (value: unknown): CallRequest => ({
      kind: 'child',
      start: {
        definition,
        tags,
        carried,
        input: encode(value, definition.inputLabel, host.maxPayloadBytes, host.types),
      },
    });
    return definition.schema ? definition.parse(input).then(({ value }) => store(value)) : store(input);
  };
  return { name, request };
}
