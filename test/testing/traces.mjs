// Prints the traces of a few failing histories, and the faults of some that pass.
import { workflow } from 'pawl';
import { simulate } from 'pawl/testing';

const scenario = (mostCharges) => async (sim) => {
  let charges = 0;
  const charge = workflow('charge', (flow) =>
    flow.step('charge', { limits: 'bank', retry: { attempts: 2 } }, async ({ attempt }) => {
      await sim.pause();
      if (attempt === 1) throw new Error('declined');
      charges++;
    }),
  );
  const order = workflow('order', (flow) =>
    flow.map('pay', { items: () => [1, 2] }, ({ child }) => child('pay', charge)),
  );
  const client = await sim.start({ workflows: [order, charge], limits: { bank: { max: 1 } } });
  const run = await client.start(order);
  await run.result();
  if (charges > mostCharges) throw new Error(`${run.id} charged ${charges} times by ${sim.now()}`);
};

console.log(await simulate(scenario(2), { seed: 7, runs: 200, harsh: true }).catch((failure) => failure.message));
console.log(await simulate(scenario(Infinity), { seed: 7, runs: 20 }));
