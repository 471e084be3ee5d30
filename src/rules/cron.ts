import { Cron } from 'croner';
import { mustBe } from '../base/checks.js';
import { invalid, messageOf, quote } from '../base/errors.js';

/** The ticks of one cron expression in one time zone. */
export class Ticks {
  readonly #cron: Cron;

  /** Refuses a bad expression or zone, and an expression that never fires. */
  constructor(what: string, expression: unknown, timezone: unknown) {
    // Croner takes text with a colon for a one-off date.
    if (typeof expression !== 'string' || expression.includes(':')) {
      throw mustBe(`"cron" of ${what}`, "a cron expression such as '30 2 * * *'", expression);
    }
    try {
      new Intl.DateTimeFormat('en', { timeZone: typeof timezone === 'string' ? timezone : '' });
    } catch {
      throw mustBe(`"timezone" of ${what}`, "an IANA time zone such as 'Europe/Paris'", timezone);
    }
    try {
      // Without this rule, a list of hours fires twice when the clocks go back.
      this.#cron = new Cron(expression.trim(), { timezone: timezone as string, fixedTimeRule: 'no-wildcard' });
      if (this.after(0) === undefined) throw new Error('no date matches it');
    } catch (error) {
      throw invalid(`"cron" of ${what} cannot be used: ${quote(expression)} (${messageOf(error)}).`);
    }
  }

  after(time: number): number | undefined {
    return this.#cron.nextRun(new Date(time))?.getTime();
  }

  /** The latest `count` ticks after `from`, up to and with `to`; oldest first. */
  latest(count: number, from: number, to: number): number[] {
    // A window that doubles backwards, so that a year of missed minutes is not walked one by one.
    for (let windowMs = 1000; ; windowMs *= 2) {
      const start = Math.max(from, to - windowMs);
      const ticks: number[] = [];
      for (let tick = this.after(start); tick !== undefined && tick <= to; tick = this.after(tick)) ticks.push(tick);
      if (ticks.length >= count || start === from) return ticks.slice(Math.max(0, ticks.length - count));
    }
  }
}
