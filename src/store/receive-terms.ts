import type { CallRow } from './rows.js';

/** For a receive of anything but one unchecked message. */
export interface ReceiveTerms {
  /** The messages of a record. Its value is then `{ name, payload }`. */
  readonly names?: readonly string[];
  /** Those that have a schema. */
  readonly checks?: readonly string[];
  /** Its payload is for the next turn to parse, which has this deadline. */
  readonly handedOn?: Pick<CallRow, 'wakeAt'>;
}

export function receiveTermsOf({ terms }: Pick<CallRow, 'terms'>): ReceiveTerms {
  return terms === null ? {} : (JSON.parse(terms) as ReceiveTerms);
}

export function messageNamesOf(call: Pick<CallRow, 'name' | 'terms'>): readonly string[] {
  return receiveTermsOf(call).names ?? [call.name];
}
