import assert from 'node:assert/strict';
import type { Scenario } from 'pawl/testing';
import { type Accounts, makeOrder, makeSignUp, type Payments } from './shop.js';

// A scenario is called afresh for each history. `sim.pause()` stands where a fake's real twin would use the network.

export function chargesOnce(variant: { isMended: boolean }): Scenario {
  return async (sim) => {
    const charges = new Map<unknown, number>();
    const payments: Payments = {
      async charge(cents, { idempotencyKey }) {
        await sim.pause();
        charges.set(idempotencyKey ?? Symbol(), cents);
      },
    };
    const order = makeOrder(payments, variant);
    const client = await sim.start({ workflows: [order], workers: 3 });
    await (await client.start(order, { cents: 1200 })).result();
    assert.equal(charges.size, 1, `the customer was charged ${charges.size} times`);
  };
}

export function keepsBothCredits(variant: { isMended: boolean }): Scenario {
  return async (sim) => {
    let stored: string[] = [];
    const accounts: Accounts = {
      async read() {
        await sim.pause();
        return stored;
      },
      async write(credits) {
        await sim.pause();
        stored = credits;
      },
      async addOnce(credit) {
        await sim.pause();
        if (!stored.includes(credit)) stored = [...stored, credit];
      },
    };
    const signUp = makeSignUp(accounts, variant);
    const client = await sim.start({ workflows: [signUp] });
    await (await client.start(signUp)).result();
    assert.equal(stored.length, 2, `the account has only: ${stored}`);
  };
}
