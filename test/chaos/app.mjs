// The app that the chaos run keeps busy. Its code writes to the log when it begins and ends, and honours its signal.
import { workflow } from 'pawl';

export const LIMITS = {
  db: { max: 5 },
  gpu: { max: 3 },
  api: { max: 3, rate: { count: 20, per: 500 } },
  'tenant:*': { max: 2 },
  'tenant:solo': { max: 1 },
  'account:*': { max: 1 },
  // These names are new for each parent. No later grant can then make up for a wake-up that was lost.
  'brood:*': { max: 1 },
  'burst:*': { rate: { count: 2, per: 400 } },
};

const citesOf = (outputs) => outputs.flatMap((output) => output.cites);
const merge = (outputs) => ({ value: outputs.map((output) => output.value), cites: citesOf(outputs) });

/** Gives `value` after `ms`, or never if that is `forever`. Its span ends as soon as its signal fires. */
export function workerOf(log, process) {
  let spans = 0;
  return ({ key, runId, signal, token }, { ms = 0, value, given = [], claims = {}, ...facts }) => {
    signal.throwIfAborted();
    const span = `${process}.${++spans}`;
    const cites = citesOf(given);
    log('enter', { span, process, key: key ?? span, run: runId, token, claims, cites, ...facts });
    return new Promise((resolve, reject) => {
      const leave = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', leave);
        log('leave', { span });
        if (signal.aborted) reject(signal.reason);
        else resolve({ value, cites: [...cites, span] });
      };
      const timer = ms === 'forever' ? undefined : setTimeout(leave, ms);
      signal.addEventListener('abort', leave);
    });
  };
}

export function defineWorkflows(work) {
  const checkpointed = ({ checkpoint, runId }, name, job, limits = job.claims) =>
    checkpoint(name, { limits }, (context) => work({ ...context, runId }, job));

  const diamond = workflow('diamond', { limits: ({ input }) => input.runClaims }, (flow) => {
    const jobOf = ({ input: { runClaims, asked, ...jobs }, step }, value, given) => ({
      ...jobs[step],
      runClaims,
      asked,
      value,
      given,
    });
    const limits = (name) => (context) => context.input[name].claims;
    const top = flow.step('top', (context) => work(context, jobOf(context, context.input.x + 1)));
    const [left, right] = Object.entries({ left: 2, right: 3 }).map(([name, factor]) =>
      flow.step(name, { needs: top, limits: limits(name) }, (context) =>
        work(context, jobOf(context, context.needs.value * factor, [context.needs])),
      ),
    );
    return flow.step('join', { needs: [left, right] }, (context) => {
      const job = jobOf(context, context.needs[0].value + context.needs[1].value, context.needs);
      return checkpointed(context, 'sum', { ...job, asked: context.input.asked });
    });
  });

  const leaf = workflow('leaf', (flow) =>
    flow.step('work', { limits: ({ input }) => input.claims }, (context) => work(context, context.input)),
  );

  // It holds its step's limits between messages, and may wait for a child beside them.
  const inbox = workflow('inbox', (flow) =>
    flow.step('read', { limits: ({ input }) => input.claims }, async (context) => {
      const { messages, claims, beside } = context.input;
      const read = async () => {
        const outputs = [];
        while (outputs.length < messages) {
          const job = { claims, value: await context.receive('note'), given: outputs.slice(-1) };
          outputs.push(await checkpointed(context, 'file', job, {}));
        }
        return merge(outputs);
      };
      return merge(await Promise.all([read(), ...(beside ? [context.child('beside', leaf, beside)] : [])]));
    }),
  );

  const parent = workflow('parent', (flow) =>
    flow.step('raise', async ({ input, child, checkpoint }) => {
      const kinds = { leaf, inbox, parent };
      const call = (name, { kind, ...job }, more) =>
        child(name, kinds[kind], kind === 'leaf' ? { ...job, ...more } : job);
      const outputs = [];
      for (const job of input.inTurn) outputs.push(await call('in turn', job, { given: outputs.slice(-1) }));
      const asked = await checkpoint('time', () => Date.now());
      outputs.push(...(await Promise.all(input.fanned.map((job, at) => call(`fanned ${at}`, job, { asked })))));
      return merge(outputs);
    }),
  );

  const sync = workflow('sync', (flow) => {
    const pull = flow.step('pull', (context) => work(context, context.input.pull));
    return flow.step('push', { needs: pull, limits: ({ input }) => input.push.claims }, (context) =>
      work(context, { ...context.input.push, given: [context.needs] }),
    );
  });

  return [diamond, leaf, inbox, parent, sync];
}

/** What a driver can ask of any process, a worker or not. */
export const actionsOf = (runtime, work) => ({
  start: async (name, input, options) => (await runtime.start(name, input, options)).id,
  send: (run, payload, id) => runtime.get(run).send('note', payload, { id }),
  cancel: (run) => runtime.get(run).cancel(),
  hold: (job, options) => runtime.limits.hold(job.claims, options, (context) => work(context, job)),
});
