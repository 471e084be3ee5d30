// Histories a second for a five-step graph on two workers, with every fault on.
// Usage: node bench/simulator.mjs [histories]
import { workflow } from 'pawl';
import { simulate } from 'pawl/testing';

const histories = Number(process.argv[2] ?? 2000);

async function scenario(sim) {
  const work = () => sim.pause();
  const order = workflow('order', (flow) => {
    const needs = [flow.step('price', work), flow.step('stock', work)];
    const charge = flow.step('charge', { needs }, work);
    const ship = flow.step('ship', { needs: charge }, work);
    return flow.step('mail', { needs: ship }, work);
  });
  const client = await sim.start({ workflows: [order], workers: 2 });
  await (await client.start(order)).result();
}

const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
const { faults } = await simulate(scenario, { runs: histories, seed: 1 });
const { user, system } = process.cpuUsage(cpuBefore);
console.log(
  JSON.stringify({
    benchmark: 'simulator',
    histories,
    historiesPerSecond: Math.round(histories / ((performance.now() - began) / 1e3)),
    historiesPerCpuSecond: Math.round(histories / ((user + system) / 1e6)),
    faults,
  }),
);
