// A map that is large under TINY_BOUNDS, and the stages of its life. Each stage may be begun again after a kill.
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** What each item does after its checkpoint. */
const KINDS = ['plain', 'message', 'child', 'sleep', 'message', 'back-off', 'message', 'child'];
export const RESULTS = KINDS.map((kind, index) => `${kind} ${index}`);
const indexesOf = (wanted) => KINDS.flatMap((kind, index) => (kind === wanted ? [index] : []));
export const WAITERS = indexesOf('message').length + indexesOf('child').length;

/** `workflow` is that of the build under test. Every execution of a checkpoint is written to the witness log. */
export function defineLargeMap(workflow, log) {
  const child = workflow('child', (flow) => flow.step('only', ({ receive }) => receive('go')));
  const items = () => KINDS;
  const map = workflow('map', (flow) =>
    flow.map('m', { items, retry: { attempts: 2, delay: 5 } }, async (context) => {
      const { item, index, attempt } = context;
      await context.checkpoint('effect', ({ key }) => appendFileSync(log, `${JSON.stringify({ index, key })}\n`));
      if (item === 'message') await context.receive(`go ${index}`);
      if (item === 'child') await context.child('child', child);
      if (item === 'sleep') await context.sleep('nap', 5);
      if (item === 'back-off' && attempt === 1) throw new Error('once');
      return `${item} ${index}`;
    }),
  );
  return [map, child];
}

async function until(holds) {
  while (!(await holds())) await sleep(5);
}

const waitingChildren = async (runtime) => (await runtime.list({ workflow: 'child', status: 'waiting' })).runs;

/** Until it has ended, or all its items that can end by themselves have. */
function untilSettled(runtime, id) {
  return until(async () => {
    const { steps, endedAt } = await runtime.get(id).inspect();
    const { succeeded = 0, waiting = 0 } = steps[0].items ?? {};
    return endedAt || (succeeded >= KINDS.length - WAITERS && succeeded + waiting === KINDS.length);
  });
}

async function store(runtime, id) {
  await runtime.start('map', undefined, { id });
  await untilSettled(runtime, id);
}

async function wake(runtime, id) {
  const run = runtime.get(id);
  await Promise.all(indexesOf('message').map((index) => run.send(`go ${index}`, null, { id: `${index}` })));
  const told = new Set();
  await until(async () => {
    const untold = (await waitingChildren(runtime)).filter((child) => !told.has(child.id));
    await Promise.all(untold.map((child) => told.add(child.id) && runtime.get(child.id).send('go')));
    return (await run.inspect()).endedAt;
  });
}

async function cancel(runtime, id) {
  await runtime.get(id).cancel();
  await until(async () => (await runtime.list({ status: ['pending', 'running', 'waiting'] })).runs.length === 0);
}

export const retryOf = (id) => `${id} again`;

/** The cancel's sweep is still under way when the retry begins. */
async function retry(runtime, id) {
  if (
    !(await runtime
      .get(retryOf(id))
      .inspect()
      .catch(() => false))
  ) {
    await runtime.get(id).cancel();
    await runtime.get(id).retry({ id: retryOf(id) });
  }
  await untilSettled(runtime, retryOf(id));
}

export const stages = { store, wake, cancel, retry };
