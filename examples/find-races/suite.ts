import assert from 'node:assert/strict';
import { SimulationFailure, simulate } from 'pawl/testing';
import { chargesOnce, keepsBothCredits } from './scenarios.js';

const BUGS = [
  { bug: 'a charge without an idempotency key', scenario: chargesOnce, symptom: /charged 2 times/ },
  { bug: 'a lost update between parallel steps', scenario: keepsBothCredits, symptom: /has only/ },
];

/** The same tests, for any runner's `test`. */
export function addTests(test: (title: string, run: () => Promise<void>) => unknown): void {
  for (const { bug, scenario, symptom } of BUGS) {
    test(`the simulator finds ${bug}`, async () => {
      const failure = await simulate(scenario({ isMended: false }), { runs: 200, seed: 1 }).catch((error) => error);
      assert.ok(failure instanceof SimulationFailure);
      assert.match(failure.message, symptom);
      assert.ok(failure.trace.length <= 20);
      console.log(failure.message);
    });

    test(`once mended, ${bug} is gone`, async () => {
      const { runs } = await simulate(scenario({ isMended: true }), { runs: 200, seed: 1 });
      assert.equal(runs, 200);
    });
  }
}
