import { assign, setup } from 'xstate';
import { type PureActor, pureActors } from './pure-actor.js';

/** What one ended need means to the node that needs it. */
export type Arrival = 'met' | 'skipped' | 'failed';
export type FanInState = 'collecting' | 'open' | 'skipped' | 'upstream-failed';

export interface FanInShape {
  /** How many needs will arrive. */
  readonly expected: number;
  /** How many of them must be met: all for a join, fewer for `any` and `quorum`. */
  readonly required: number;
}

interface Tally extends FanInShape {
  readonly arrived: number;
  readonly met: number;
  readonly failed: number;
}

/** Pawl's own stored form, so that an XState upgrade cannot strand a run. */
export type FanInSnapshot = readonly [state: FanInState, arrived: number, met: number, failed: number];

const isLast = (tally: Tally): boolean => tally.arrived + 1 === tally.expected;

export const fanInMachine = setup({
  types: { context: {} as Tally, input: {} as FanInShape, events: {} as { type: Arrival } },
  actions: {
    count: assign(({ context, event }) => ({
      arrived: context.arrived + 1,
      met: context.met + (event.type === 'met' ? 1 : 0),
      failed: context.failed + (event.type === 'failed' ? 1 : 0),
    })),
  },
  guards: {
    completesCount: ({ context }) => context.met + 1 === context.required,
    isLast: ({ context }) => isLast(context),
    isLastAfterFailure: ({ context }) => isLast(context) && context.failed > 0,
  },
}).createMachine({
  id: 'fan-in',
  context: ({ input }) => ({ expected: input.expected, required: input.required, arrived: 0, met: 0, failed: 0 }),
  initial: 'collecting',
  states: {
    collecting: {
      on: {
        met: [
          { guard: 'completesCount', target: 'open', actions: 'count' },
          { guard: 'isLastAfterFailure', target: 'upstream-failed', actions: 'count' },
          { guard: 'isLast', target: 'skipped', actions: 'count' },
          { actions: 'count' },
        ],
        skipped: [
          { guard: 'isLastAfterFailure', target: 'upstream-failed', actions: 'count' },
          { guard: 'isLast', target: 'skipped', actions: 'count' },
          { actions: 'count' },
        ],
        failed: [{ guard: 'isLast', target: 'upstream-failed', actions: 'count' }, { actions: 'count' }],
      },
    },
    open: { type: 'final' },
    skipped: { type: 'final' },
    'upstream-failed': { type: 'final' },
  },
});

export type FanIn = PureActor<typeof fanInMachine>;

/** The tallies of joins up to this wide are few enough to keep. */
const COMMON_WIDTH = 8;
const UNTOUCHED: FanInSnapshot = ['collecting', 0, 0, 0];

const startActor = pureActors(fanInMachine, ({ expected }) => expected <= COMMON_WIDTH);

export function restoreFanIn(
  { expected, required }: FanInShape,
  stored: FanInSnapshot | undefined,
  onError: (error: unknown) => void,
): FanIn {
  const [state, arrived, met, failed] = stored ?? UNTOUCHED;
  return startActor(state, { expected, required, arrived, met, failed }, onError);
}

export function snapshotOf(fanIn: FanIn): FanInSnapshot {
  const { value, context } = fanIn.getSnapshot();
  return [value, context.arrived, context.met, context.failed];
}
