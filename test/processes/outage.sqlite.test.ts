import { expect, test } from 'vitest';
import { Reaper } from '../../src/ownership/reaper.js';
import { leaseOnly } from '../../src/store/contract.js';

test("the time for which the database did not answer is not counted as another process's silence", () => {
  let now = 0;
  const sent = [];
  const reaper = new Reaper(1, { elapsed: () => now }, { send: (operation) => sent.push(operation) }, leaseOnly);
  const read = (from: number, to = from) => {
    now = to;
    reaper.review([{ id: 2, batch: 7, leaseMs: 30_000 }], from);
  };
  read(0);
  read(5000, 125_000);
  read(126_000);
  read(149_000);
  expect(sent).toEqual([]);
  read(150_000);
  expect(sent).toEqual([{ kind: 'reap', process: 2, batch: 7 }]);
});
