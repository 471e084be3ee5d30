// A worker that keeps `load` runs of every kind in flight. With `finish`, it starts none and ends what it finds.
import { createRuntime, workflow } from 'pawl';

const { database, load = 0, finish = false, lease } = JSON.parse(process.argv[2]);

const double = workflow('double', (flow) => flow.step('double', ({ input }) => input * 2));

const job = workflow('job', { limits: 'jobs' }, (flow) => {
  const parts = flow.map('parts', { items: ({ input }) => [input, input], limits: 'cpu' }, ({ item }) => item);
  const shaky = flow.step('shaky', { retry: { attempts: 2, delay: 5 } }, ({ attempt, input }) => {
    if (attempt === 1) throw new Error('once more');
    return input;
  });
  return flow.step('sum', { needs: { parts, shaky } }, async ({ needs, child, sleep, checkpoint }) => {
    await sleep('pause', 5);
    const twice = await child('twice', double, needs.shaky);
    return checkpoint('add', { limits: 'cpu' }, () => twice + needs.parts[0] + needs.parts[1]);
  });
});

const endless = workflow('endless', (flow) =>
  flow.step('work', () => {
    process.send('working');
    return finish ? 'finished' : new Promise(() => {});
  }),
);

const limits = { jobs: { max: 10 }, cpu: { max: 3 } };
const runtime = await createRuntime({ app: 'test', database, lease, limits, workflows: [double, job, endless] });
process.send('ready');

let started = 0;
for (let lane = 0; lane < load; lane++) {
  void (async () => {
    for (;;) {
      const number = started++;
      await (await runtime.start(job, number, { id: `job-${number}` })).result();
      if (number === load) process.send('loaded');
    }
  })();
}
