import { checkName, isDictionary, isShortAsName, MAX_NAME_LENGTH, mustBe } from '../base/checks.js';
import { invalid, quote } from '../base/errors.js';

export type Tags = Readonly<Record<string, string>>;

const MAX_TAGS = 20;

function checkText(name: string, text: unknown): string {
  if (typeof text === 'string' && isShortAsName(text)) return text;
  throw mustBe(`Tag ${quote(name)}`, `text of at most ${MAX_NAME_LENGTH} characters`, text);
}

/** The inherited ones with those given. Undefined if there are none. */
export function toTags(given: unknown, inherited?: Tags): Tags | undefined {
  if (given === undefined) return inherited;
  if (!isDictionary(given)) throw mustBe('"tags"', 'a record of name → text', given);
  const entries = Object.entries({ ...inherited, ...given });
  if (entries.length > MAX_TAGS) {
    const count = `${entries.length} tags${inherited ? ", counting the parent's" : ''}`;
    throw invalid(`There are ${count}, and the limit is ${MAX_TAGS}.`);
  }
  const checked = entries.map(([name, text]) => [checkName('The name of a tag', name), checkText(name, text)]);
  return checked.length > 0 ? Object.fromEntries(checked) : undefined;
}

const NONE: Tags = Object.freeze({});

/** A run's own record, as users' code may see it. */
export function frozen(record: Tags | undefined): Tags {
  return record ? Object.freeze(record) : NONE;
}
