// Judges a chaos run by its log alone. It shares no code with Pawl.
import { effects } from './effects.js';
import { exclusion } from './exclusion.js';
import { groupBy, type History, historyOf } from './history.js';
import type { Line } from './lines.js';
import { gapsOf, progress } from './progress.js';

export const RULES = { ...exclusion, ...effects, ...progress };

const most = (numbers: number[]) => numbers.reduce((a, b) => Math.max(a, b), 0);
const countBy = <T>(all: T[], keysOf: (each: T) => string[]) =>
  Object.fromEntries([...groupBy(all, keysOf)].map(([key, group]) => [key, group.length]));

/** How much there was to judge. */
function summaryOf(history: History) {
  const { all, spans, bound, tasks } = history;
  return {
    tasks: countBy(all('ended'), ({ task, status }) => [`${task.split('-')[0]} ${status}`]),
    faults: countBy(all('fault'), ({ kind }) => [kind]),
    grants: countBy(spans, ({ claims, runClaims }) =>
      Object.keys({ ...claims, ...runClaims }).map((name) => name.split(':')[0]),
    ),
    entries: spans.length,
    entriesExcusedAsFrozen: spans.length - bound.length,
    longestGapMs: most(gapsOf(history).map(({ ms }) => ms)),
    longestTaskMs: most(tasks.map(({ beganAt, end }) => (end ? end.at - beganAt : 0))),
  };
}

export function check(lines: Line[]) {
  const history = historyOf(lines);
  const findings = Object.entries(RULES).flatMap(([rule, find]) => [...find(history)].map((what) => ({ rule, what })));
  return { findings, summary: summaryOf(history) };
}
