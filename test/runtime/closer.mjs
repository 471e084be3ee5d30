// Closes twice, with a short step, an endless one that ignores its signal, and a waiter. It never calls process.exit.
import { createRuntime, workflow } from 'pawl';

let entered = 0;
let onEntered;
let onClosing;
const bothEntered = new Promise((resolve) => {
  onEntered = resolve;
});
const closing = new Promise((resolve) => {
  onClosing = resolve;
});
const enter = (until) => () => {
  if (++entered === 2) onEntered();
  return until;
};
const mixed = workflow('mixed', (flow) => [
  flow.step('short', enter(closing)),
  flow.step('endless', enter(new Promise(() => {}))),
]);

const runtime = await createRuntime({ app: 'test', workflows: [mixed], ...JSON.parse(process.argv[2]) });
const waiter = (await runtime.start(mixed, undefined, { id: 'r' })).result().catch((error) => error.code);
await bothEntered;
const closes = [runtime.close({ grace: 200 }), runtime.close()];
onClosing('from the first process');
await Promise.all(closes);
process.send(await waiter);
