// One worker of a fleet, with a closed loop of its own. It answers each order of its parent with its counts.
import { createRuntime, workflow } from '../build.mjs';
import { graphs } from '../graphs.mjs';
import { bodiesEntered, range } from '../harness.mjs';
import { CHAIN_LENGTH } from '../shapes.mjs';
import { IN_FLIGHT, loads } from './loads.mjs';

const [load, index, database] = process.argv.slice(2);
const { limits, claim, hasChildren } = loads[load];

const leaf = workflow('leaf', graphs.leaf);
const main = workflow('main', (flow) =>
  hasChildren ? graphs.children(flow, leaf) : graphs.chain(flow, claim ? { limits: ({ input }) => input.claim } : {}),
);
const runtime = await createRuntime({ app: 'bench', database, workflows: [main, leaf], limits, concurrency: 500 });

let runs = 0;
let isDraining = false;
let loops;

async function loop() {
  while (!isDraining) {
    const x = runs++;
    const out = await (await runtime.start(main, { x, claim: claim?.(index, x) })).result();
    if (out?.v !== x + CHAIN_LENGTH) throw new Error(`wrong result for ${x}: ${JSON.stringify(out)}`);
  }
}

const orders = {
  start() {
    loops = Promise.all(range(IN_FLIGHT).map(loop));
  },
  count() {},
  drain() {
    isDraining = true;
    return loops;
  },
  close: () => runtime.close(),
};

process.on('message', async (order) => {
  await orders[order]();
  process.send({ runs, bodies: bodiesEntered() });
});
process.on('disconnect', () => process.exit());
process.send('ready');
