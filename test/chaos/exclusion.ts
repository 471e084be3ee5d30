// What must not happen together: more holders than a limit allows, one step twice, two runs of a singleton.
import { LIMITS } from './app.mjs';
import { groupBy, type History, type Span } from './history.js';

interface Holder {
  who: string;
  from: number;
  to: number;
  slots: number;
}

/** The database's clock and the processes' are one, but each is rounded. */
const ROUNDING_MS = 2;

const limitOf = (name: string) => LIMITS[name] ?? LIMITS[name.replace(/:.*/, ':*')];
const byClaim = (spans: Span[]) => groupBy(spans, ({ claims }) => Object.keys(claims));

function* crowds(name: string, holders: Holder[], max: number) {
  let present: Holder[] = [];
  for (const holder of holders.toSorted((a, b) => a.from - b.from)) {
    present = [...present.filter(({ to }) => to > holder.from), holder];
    if (present.reduce((sum, { slots }) => sum + slots, 0) <= max) continue;
    yield `${name} allows ${max}, and was held by ${present.map(({ who }) => who).join(', ')} at line ${holder.from + 1}`;
  }
}

const holderOf = ({ span, from, to }: Span, slots = 1): Holder => ({ who: span, from, to, slots });

/** Each run, from its first code's entry until its last has left. */
const runsOf = (spans: Span[]) =>
  [...groupBy(spans, ({ run }) => [run])].map(
    ([run, own]): Holder => ({ who: run, from: own[0].from, to: Math.max(...own.map(({ to }) => to)), slots: 1 }),
  );

export const exclusion = {
  *max({ bound }: History) {
    for (const [name, spans] of byClaim(bound)) {
      const holders = spans.map((span) => holderOf(span, span.claims[name]));
      yield* crowds(name, holders, limitOf(name).max ?? Infinity);
    }
  },

  *"a run's max"({ bound, cancels }: History) {
    for (const [name, spans] of groupBy(bound, ({ runClaims = {} }) => Object.keys(runClaims))) {
      // A run holds its limits until its end, which a cancel brings about before its code has heard.
      const holders = runsOf(spans).map((run) => ({
        ...run,
        to: Math.min(run.to, cancels.get(run.who)?.line ?? Infinity),
      }));
      yield* crowds(
        name,
        holders.filter(({ from, to }) => from < to),
        limitOf(name).max,
      );
    }
  },

  /** A grant lies between `asked` and its entry. So all that were asked from one moment on need a time to be entered. */
  *rate({ spans: all }: History) {
    for (const [name, spans] of byClaim(all.filter(({ asked }) => asked))) {
      const { rate } = limitOf(name);
      for (const since of rate ? new Set(spans.map(({ asked }) => asked)) : []) {
        let slots = 0;
        const early = spans.find(({ asked, claims, at }) => {
          if (asked < since) return false;
          slots += claims[name];
          return at - since + ROUNDING_MS < Math.floor((slots - 1) / rate.count) * rate.per;
        });
        if (early) yield `${name} was granted ${slots} times in ${early.at - since} ms, up to line ${early.from + 1}`;
      }
    }
  },

  *token({ bound }: History) {
    for (const [name, spans] of byClaim(bound)) {
      if (limitOf(name).max !== 1) continue;
      for (const [at, { token, from }] of spans.entries()) {
        if (token < spans[at - 1]?.token) yield `${name}'s token fell to ${token} at line ${from + 1}`;
      }
    }
  },

  *'one step twice at once'({ bound }: History) {
    for (const [key, spans] of groupBy(bound, ({ key }) => [key])) {
      const holders = spans.map((span) => holderOf(span));
      yield* crowds(key, holders, 1);
    }
  },

  *'singletons overlap'({ bound }: History) {
    for (const [key, spans] of groupBy(bound, ({ singleton }) => (singleton ? [singleton] : []))) {
      yield* crowds(key, runsOf(spans), 1);
    }
  },
};
