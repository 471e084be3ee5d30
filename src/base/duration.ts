import ms, { type StringValue } from 'ms';
import { mustBe } from './checks.js';

/** Milliseconds, or a string with a unit: `'500ms'`, `'30s'`, `'2 hours'`, `'400d'`. */
export type Duration = number | string;

const MAX_DURATION_MS = ms('1000y');
// `ms` alone would take '100' and '-5s', and read '1M' (a month, to many) as a minute.
const NUMBER_AND_UNIT = /^(\d+\.?\d*|\.\d+) *(?!M$)[a-zA-Z]+$/;

export function toMilliseconds(what: string, duration: unknown): number {
  const text = typeof duration === 'string' ? duration.trim() : '';
  const amount = text.length <= 100 && NUMBER_AND_UNIT.test(text) ? ms(text as StringValue) : duration;
  if (typeof amount === 'number' && amount >= 0 && amount <= MAX_DURATION_MS) return Math.ceil(amount);
  throw mustBe(
    what,
    "a duration up to 1,000 years: milliseconds, or text with a unit ('30s', '5m', '2 hours')",
    duration,
  );
}

export function toPositiveMilliseconds(what: string, duration: unknown): number {
  const amount = toMilliseconds(what, duration);
  if (amount === 0) throw mustBe(what, 'a duration above zero', duration);
  return amount;
}

/** The moment that a Duration from `now`, or a Date, stands for. */
export function toDeadline(what: string, when: unknown, now: number): number {
  if (!(when instanceof Date)) return now + toMilliseconds(what, when);
  if (Number.isNaN(when.getTime())) throw mustBe(what, 'a valid Date', when);
  return when.getTime();
}

const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;
const MAX_TIME = 8.64e15;

/** ISO 8601 text without an offset is UTC, so that every process reads it alike. */
function parseIso(text: string): number {
  const [, date, time = '00:00', zone = 'Z'] = ISO_8601.exec(text.trim()) ?? [];
  if (date === undefined) return Number.NaN;
  // Date.parse rolls 30 February over into March.
  if (new Date(date).getUTCDate() !== Number(date.slice(8))) return Number.NaN;
  const offset = zone.length === 1 ? 'Z' : `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  return Date.parse(`${date}T${time.replace(',', '.')}${offset}`);
}

export function toTime(what: string, time: unknown): number {
  const at = time instanceof Date ? time.getTime() : typeof time === 'string' ? parseIso(time) : time;
  if (typeof at === 'number' && Math.abs(at) <= MAX_TIME) return Math.floor(at);
  throw mustBe(what, 'a Date, epoch milliseconds or ISO 8601 text', time);
}
