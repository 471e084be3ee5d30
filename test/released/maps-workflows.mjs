// The workflow of the fixtures' large maps, from version 2 on. Its shape must never change.
import { workflow } from 'pawl';

export const ITEMS = [0, 1, 2, 3, 4, 5, 6, 7];

/** While a fixture is written the even items give text, and later the number itself. The odd ones wait. */
export function defineWide(isWriting) {
  return workflow('wide', (flow) =>
    flow.map('m', { items: () => ITEMS }, async ({ item, sleep }) => {
      if (item % 2 === 0) return isWriting ? `stored ${item}` : item;
      await sleep('nap', isWriting ? '1d' : 0);
      return item;
    }),
  );
}
