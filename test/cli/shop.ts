import { type Flow, type RuntimeOptions, workflow } from 'pawl';
import { openRuntime, untilAborted, untilInfo } from '../support/runtime.js';
import { pawlOn } from './pawl.js';

export const echo = workflow('echo', (flow) => flow.step('echo', ({ input }) => input));

export const order = workflow('order', (flow) => {
  const price = flow.step('price', () => ({ total: 42 }));
  const approve = flow.step('approve', { needs: price }, ({ receive }) => receive('approval'));
  return flow.step('ship', { needs: approve }, ({ needs }) => needs);
});

export const broken = workflow('broken', (flow) => {
  const each = flow.map('each', { items: () => [0, 1, 2] }, ({ item }) => {
    if (item === 1) throw new Error('out of paper', { cause: new RangeError('tray 2') });
    return item;
  });
  return flow.step('after', { needs: each }, () => 'done');
});

const flaky = workflow('flaky', (flow) =>
  flow.step('call', { retry: { attempts: 3, delay: '2h', maxDelay: '2h' } }, () => {
    throw new Error('503 from upstream');
  }),
);

export const train = workflow('train', (flow) =>
  flow.step('fit', { limits: 'gpu' }, ({ signal }) => untilAborted(signal)),
);

const nap = workflow('nap', (flow) => flow.step('nap', ({ sleep }) => sleep('cool-off', '3d')));

const parent = workflow('parent', (flow: Flow<'order' | 'broken'>) =>
  flow.step('delegate', ({ child, input }) => child('sub', { order, broken }[input], undefined)),
);

/** A live worker, and the command on its database. */
export async function openShop(options: Partial<RuntimeOptions> = {}) {
  const runtime = await openRuntime({
    workflows: [echo, order, broken, flaky, train, nap, parent],
    limits: { gpu: { max: 1 } },
    ...options,
  });
  /** Starts a run, and waits until it has that status. */
  const bring = async (id: string, status: string, name: string, input?: unknown) => {
    const run = await runtime.start(name, input, { id });
    await untilInfo(run, (info) => info.status === status);
    return run;
  };
  return { runtime, database: runtime.database, bring, pawl: pawlOn(runtime.database) };
}
