import type { Sim } from 'pawl/testing';

/** Random choices that follow from a history's seed. */
export function diceOf({ random }: Pick<Sim, 'random'>) {
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const chance = (probability: number) => random() < probability;
  const pick = <const T>(...from: T[]) => from[between(0, from.length - 1)] as T;
  const times = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at));
  const shuffle = <T>(all: readonly T[]) =>
    all
      .map((each) => [random(), each] as const)
      .sort(([a], [b]) => a - b)
      .map(([, each]) => each);
  return { between, chance, pick, times, shuffle };
}

export type Dice = ReturnType<typeof diceOf>;
