// A worker of the release, or of this build. It calls what the test asks of it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineLargeMap } from '../recovery/large-map.mjs';
import { defineTraffic } from './traffic.mjs';
import { defineHugeMap } from './workflows.mjs';

const { build, log, ...options } = JSON.parse(process.argv[2]);
const { createRuntime, workflow } = await import(
  build === 'old' ? pathToFileURL(join(process.env.PAWL_TEST_RELEASE, 'dist/src/index.js')) : 'pawl'
);
// In the process that its input names, it ignores its signal and never ends.
const deaf = workflow('deaf', (flow) =>
  flow.step('only', ({ input }) => (input === process.pid ? new Promise(() => {}) : process.pid)),
);
const workflows = [
  ...(build === 'new' ? [deaf] : []),
  workflow('marker', (flow) => flow.step('only', () => process.pid)),
  ...defineLargeMap(workflow, log),
  ...defineHugeMap(workflow, log, true),
  ...defineTraffic(workflow, log),
];
const runtime = await createRuntime({ app: 'test', workflows, ...options }).catch(({ code, message }) => {
  process.send({ refusal: { code, message } }, () => process.exit());
  return new Promise(() => {});
});
runtime.on('warning', ({ code, message }) => process.send({ warning: { code, message } }));

const grants = [];
const calls = {
  start: async (name, id, input) => (await runtime.start(name, input, { id })).id,
  send: (id, name, payload) => runtime.get(id).send(name, payload, { id: name }),
  cancel: (id) => runtime.get(id).cancel(),
  retry: async (id, successor) => (await runtime.get(id).retry({ id: successor })).id,
  outcome: async (id) => (await runtime.results([id]))[0],
  async untilStepsEnded(id, count) {
    let ended = 0;
    for await (const { step, index, status } of runtime.get(id).watch()) {
      if (step !== undefined && index === undefined && status === 'succeeded') ended++;
      if (ended >= count) return;
    }
  },
  /** The token of a grant that is kept until `release`, or the code of the refusal. */
  acquire: (claims, timeout) =>
    runtime.limits.acquire(claims, { timeout }).then(
      (grant) => grants.push(grant) && grant.token,
      ({ code }) => code,
    ),
  release: () => grants.shift().release(),
  prune: () => runtime.prune({ olderThan: 0 }),
  close: () => runtime.close({ grace: 0 }),
};
process.on('message', ({ serial, name, args }) =>
  calls[name](...args).then(
    (value) => process.send({ serial, value }),
    ({ code, message }) => process.send({ serial, error: `${name} in the ${build} worker: ${code}: ${message}` }),
  ),
);
process.send('ready');
