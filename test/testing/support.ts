import { createTestRuntime, type Scenario, type SimulateOptions, SimulationFailure, simulate } from 'pawl/testing';
import { expect, onTestFinished } from 'vitest';

export async function openTestRuntime(options: Parameters<typeof createTestRuntime>[0]) {
  const t = await createTestRuntime(options);
  onTestFinished(() => t.close());
  return t;
}

export async function failureOf(scenario: Scenario, options: SimulateOptions = {}): Promise<SimulationFailure> {
  const failure = await simulate(scenario, { runs: 200, seed: 1, ...options }).catch((error) => error);
  expect(failure).toBeInstanceOf(SimulationFailure);
  return failure;
}

/** Only the given kind of fault. */
export const only = (kind: string) => ({ crash: false, stall: false, store: false, clock: false, [kind]: true });
