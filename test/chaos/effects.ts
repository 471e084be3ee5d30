// What was acknowledged has its effect, once.
import { isDeepStrictEqual } from 'node:util';
import { groupBy, type History } from './history.js';

const LONGEST_CODE_MS = 30_000;

const endsOf = ({ tasks }: History) => tasks.flatMap(({ end }) => end ?? []);
const singletonStarts = ({ tasks }: History) => tasks.filter(({ end }) => end?.singleton);

export const effects = {
  *'wrong ending'(history: History) {
    for (const { task, status, cancel, singleton, error } of endsOf(history)) {
      // Any start with `replace` may cancel a singleton.
      const isEither = cancel === 'unsure' || singleton;
      const allowed = isEither ? ['succeeded', 'cancelled'] : [cancel ? 'cancelled' : 'succeeded'];
      if (!allowed.includes(status)) yield `${task} is ${status}, and not ${allowed.join(' or ')}: ${error}`;
    }
  },

  /** The expected value of an inbox is its messages, in order, and of a parent its children's values. */
  *'wrong result'(history: History) {
    for (const { task, status, output, expected, singleton } of endsOf(history)) {
      if (status !== 'succeeded' || singleton || isDeepStrictEqual(output?.value, expected)) continue;
      yield `${task} gave ${JSON.stringify(output?.value)}, and not ${JSON.stringify(expected)}`;
    }
  },

  /** With `after` and `replace`, the run begins after the call, with that call's input or a later one's. */
  *'lost trigger'(history: History) {
    const tasks = new Map(history.tasks.map((task) => [task.name, task]));
    const spans = groupBy(history.spans, ({ run }) => [run]);
    for (const { name, began, end } of singletonStarts(history)) {
      if (end.singleton.ifBusy === 'join') continue;
      if (spans.get(end.run)?.[0].from < began) yield `${name} was given ${end.run}, which had begun`;
      const source = tasks.get(end.output?.value as string);
      if (source?.acknowledged < began) yield `${name}'s run had the earlier input of ${source.name}`;
    }
  },

  /** An output that anyone has seen was committed. So its step has no other, and is not entered again. */
  *'committed twice'({ spans, all }: History) {
    const byName = new Map(spans.map((span) => [span.span, span]));
    const sightings = [...all('enter'), ...all('ended').map(({ output, line }) => ({ cites: output?.cites, line }))];
    const committed = new Map<string, { span: string; line: number }>();
    for (const { cites = [], line } of sightings.sort((a, b) => a.line - b.line)) {
      for (const span of cites) {
        const { key } = byName.get(span);
        if (!committed.has(key)) committed.set(key, { span, line });
        if (committed.get(key).span !== span) yield `${key} gave the outputs of ${committed.get(key).span} and ${span}`;
      }
    }
    for (const { key, from, span, wasFrozen } of spans) {
      if (!wasFrozen && from > committed.get(key)?.line) yield `${key} had committed, and was entered as ${span}`;
    }
  },

  /** Some code returns only when a cancel fires its signal. */
  *'code never stopped'({ spans }: History) {
    for (const { span, run, lastedMs } of spans) {
      if (lastedMs > LONGEST_CODE_MS) yield `${span} of ${run} executed for ${lastedMs} ms`;
    }
  },
};
