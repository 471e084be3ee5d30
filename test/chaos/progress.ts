// Nothing stalls, and all drains.
import type { History } from './history.js';

/** Each is many leases, and leaves room for a busy machine. A wake-up that is lost costs for ever. */
export const LONGEST_TASK_MS = 60_000;
const LONGEST_GAP_MS = 20_000;
/** Where all tasks are slow, a long one is not stuck until this many have ended meanwhile. */
const MOST_OVERTAKERS = 1000;

/** The times from each run's end to the next. */
export function gapsOf({ all }: History) {
  const marks = [...all('began').slice(0, 1), ...all('ended').filter(({ run }) => run)];
  return marks.slice(1).map(({ at, line }, index) => ({ line, ms: at - marks[index].at }));
}

export const progress = {
  *stall(history: History) {
    for (const { line, ms } of gapsOf(history)) {
      if (ms > LONGEST_GAP_MS) yield `no run ended in the ${ms} ms before line ${line + 1}`;
    }
  },

  *'stuck task'({ tasks, all }: History) {
    const isOvertaken = (from: number, to: number) =>
      all('ended').filter(({ line }) => from < line && line < to).length > MOST_OVERTAKERS;
    for (const { name, began, beganAt, end } of tasks) {
      if (!end) yield `${name} never ended`;
      else if (end.at - beganAt > LONGEST_TASK_MS && isOvertaken(began, end.line))
        yield `${name} took ${end.at - beganAt} ms`;
    }
  },

  *'not drained'({ all }: History) {
    const [audit] = all('audit');
    if (!audit) return yield 'the database was not looked at';
    for (const run of audit.unended) yield `${run} has not ended`;
    for (const [table, rows] of Object.entries(audit.leftovers)) if (rows) yield `${rows} of ${table} are left`;
  },

  damage: ({ all }: History) => all('audit').flatMap(({ problems }) => problems),

  deadlock: ({ all }: History) => all('audit').flatMap(({ deadlocks }) => deadlocks),

  trouble: ({ all }: History) => all('trouble').map(({ process, message }) => `${process}: ${message}`),
};
