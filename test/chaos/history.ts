import type { Ended, Enter, Line } from './lines.js';

/** Code that was entered this soon after a freeze may have been granted before it. */
const THAWING_MS = 500;

/** `from` and `to` are numbers of lines. */
export interface Span extends Enter {
  at: number;
  from: number;
  /** Infinity if it never left. */
  to: number;
  lastedMs: number;
  /** Its process was frozen, so that the limits and the overlaps do not bind it. */
  wasFrozen: boolean;
}

export interface Task {
  name: string;
  beganAt: number;
  began: number;
  acknowledged: number;
  end?: Ended & { at: number; line: number };
}

export type History = ReturnType<typeof historyOf>;

export function groupBy<T>(all: Iterable<T>, keysOf: (each: T) => string[]) {
  const groups = new Map<string, T[]>();
  for (const each of all) {
    for (const key of keysOf(each)) {
      if (groups.has(key)) groups.get(key).push(each);
      else groups.set(key, [each]);
    }
  }
  return groups;
}

/** Pairs the log's beginnings with their ends. */
export function historyOf(lines: Line[]) {
  const numbered = lines.map((line, number) => ({ ...line, line: number }));
  const byType = groupBy(numbered, ({ type }) => [type]);
  const all = <T extends Line['type']>(type: T) => (byType.get(type) ?? []) as (Line & { type: T; line: number })[];
  const firstBy = <T>(found: T[], field: keyof T) => new Map(found.toReversed().map((line) => [line[field], line]));

  const [leaves, kills] = [firstBy(all('leave'), 'span'), firstBy(all('killed'), 'process')];
  const thaws = groupBy(all('thawed'), ({ process }) => [process]);
  const spans = all('enter').map(({ line, ...enter }): Span => {
    const end = leaves.get(enter.span) ?? kills.get(enter.process) ?? { line: Infinity, at: Infinity };
    const wasFrozen = (thaws.get(enter.process) ?? []).some(
      ({ since, at }) => since <= end.at && enter.at <= at + THAWING_MS,
    );
    // A kill is noted before it is sent, so code may still enter after that line.
    return { ...enter, from: line, to: Math.max(line, end.line), lastedMs: end.at - enter.at, wasFrozen };
  });

  const [acknowledgements, ends] = [firstBy(all('acknowledged'), 'task'), firstBy(all('ended'), 'task')];
  const tasks = all('began').map(
    ({ task, at, line }): Task => ({
      name: task,
      beganAt: at,
      began: line,
      acknowledged: acknowledgements.get(task)?.line ?? Infinity,
      end: ends.get(task),
    }),
  );
  return {
    all,
    spans,
    tasks,
    bound: spans.filter((span) => !span.wasFrozen),
    cancels: firstBy(all('cancelling'), 'run'),
  };
}
