import fc from 'fast-check';
import { simulate } from 'pawl/testing';
import { describe, expect, it } from 'vitest';
import { fail, single } from './support.js';

// A body is a random program. Each entry into it notes all that it sees, and the entries of one attempt must agree.

const BODIES = Number(process.env.PAWL_RANDOM_BODIES ?? 25);
const SEED = Number(process.env.PAWL_SEED ?? 5);

/** No time, a wait that is sat out in memory, and one that unloads the run. */
const duration = fc.constantFrom(0, 0, 5, 40, 5000);
const overlappable = fc.oneof(
  fc.record({
    op: fc.constant('checkpoint'),
    takes: duration,
    fails: fc.constantFrom('never', 'never', 'once', 'always'),
    options: fc.constantFrom({}, {}, { limits: 'one' }, { timeout: 20 }, { retry: { attempts: 2, delay: 3000 } }),
  }),
  fc.record({ op: fc.constant('child'), takes: duration, fails: fc.constantFrom(false, false, true) }),
  fc.record({ op: fc.constant('spin'), turns: fc.nat(5) }),
);
const solitary = fc.record({ op: fc.constantFrom('sleep', 'receive'), takes: duration });

function programs(depth: number, mayWait: boolean) {
  const leaf = mayWait ? fc.oneof(overlappable, solitary) : overlappable;
  if (depth === 0) return leaf;
  const list = (part) => fc.array(part, { minLength: 2, maxLength: 3 });
  const inner = programs(depth - 1, mayWait);
  const together = fc.constantFrom('all', 'allSettled', 'race', 'any');
  return fc.oneof(
    leaf,
    fc.record({ op: fc.constant('sequence'), parts: list(inner) }),
    fc.record({ op: fc.constant('loop'), body: inner }),
    fc.record({ op: fc.constant('try'), body: inner, rescue: inner }),
    { weight: 2, arbitrary: fc.record({ op: together, parts: list(programs(depth - 1, false)) }) },
  );
}

const kid = single(
  ({ input, sleep }) => sleep('work', input.takes).then(() => (input.fails ? fail(input.tag) : input.tag)),
  {},
  'kid',
);

/** Each execution of a checkpoint's function gives a new value, so one that ran again after it was stored would show. */
function interpreter(sim, context, executions: Map<string, number>, trace: string[]) {
  const execute = async ({ takes, fails }, key) => {
    const execution = (executions.get(key) ?? 0) + 1;
    executions.set(key, execution);
    await sim.sleep(takes);
    await sim.pause();
    return fails === 'always' || (fails === 'once' && execution === 1) ? fail(`failure ${execution}`) : execution;
  };
  const ops = {
    checkpoint: (node, name) => context.checkpoint(name, node.options, ({ key }) => execute(node, key)),
    child: ({ takes, fails }, name) => context.child(name, kid, { takes, fails, tag: name }),
    sleep: ({ takes }, name) => context.sleep(name, takes),
    receive: ({ takes }) => context.receive('mail', { timeout: takes }),
    async spin({ turns }) {
      for (let turn = 0; turn < turns; turn++) await null;
    },
    async sequence({ parts }, name) {
      for (const [at, part] of parts.entries()) await run(part, `${name}.${at}`);
    },
    async loop({ body }, name) {
      for (let turn = 0; turn < 2; turn++) await run(body, name);
    },
    try: ({ body, rescue }, name) => run(body, `${name}.try`).catch(() => run(rescue, `${name}.catch`)),
  };
  // A race's loser goes on, so later calls may break the rules of overlap. Those refusals must repeat too.
  const together = ({ op, parts }, name) => Promise[op](parts.map((part, at) => run(part, `${name}.${at}`)));

  async function run(node, name: string) {
    try {
      const value = await (ops[node.op] ?? together)(node, name);
      trace.push(`${node.op} ${name} gave ${JSON.stringify(value)}`);
      return value;
    } catch (error) {
      trace.push(`${node.op} ${name} threw ${error.message}`);
      throw error;
    }
  }
  return run;
}

/** The step has `attempts`, and all but the last end at the first error that the program does not catch. */
async function playOnce(sim, { parts, attempts }, seen: { reentries: number }) {
  const executions = new Map();
  const tracesByAttempt: string[][][] = Array.from({ length: attempts }, () => []);
  async function body(context) {
    const trace = [];
    tracesByAttempt[context.attempt - 1].push(trace);
    const run = interpreter(sim, context, executions, trace);
    const onError = context.attempt < attempts ? undefined : () => {};
    for (const [at, part] of parts.entries()) await run(part, String(at)).catch(onError);
    await context.sleep('unload', '1h').catch(() => {});
    return { attempt: context.attempt, stored: [...trace] };
  }
  const main = single(body, { retry: { attempts, delay: 20 } });
  const client = await sim.start({ workflows: [main, kid], limits: { one: { max: 1 } }, concurrency: 2 });
  const run = await client.start(main);
  for (const letter of ['a', 'b']) await sim.sleep(30).then(() => run.send('mail', letter));
  const { attempt, stored } = await run.result();

  tracesByAttempt[attempt - 1].push(stored);
  for (const traces of tracesByAttempt) {
    const [longest] = traces.toSorted((a, b) => b.length - a.length);
    for (const trace of traces) expect(trace).toEqual(longest.slice(0, trace.length));
    seen.reentries += Math.max(0, traces.length - 2);
  }
  const received = stored.flatMap((line) => /^receive .* gave "(.)"/.exec(line)?.[1] ?? []);
  expect(received).toEqual(['a', 'b'].slice(0, received.length));
  expect((await client.list({ status: ['pending', 'running', 'waiting'] })).runs).toEqual([]);
}

describe('a random body that is suspended, stalled and crashed at random points', () => {
  it('never sees an outcome, or an order of outcomes, other than the one stored', async () => {
    const seen = { reentries: 0, crashes: 0 };
    const bodies = fc.record({
      parts: fc.array(programs(3, true), { minLength: 2, maxLength: 4 }),
      attempts: fc.constantFrom(1, 3),
    });
    const property = fc.asyncProperty(bodies, fc.nat(), async (body, seed) => {
      const { faults } = await simulate((sim) => playOnce(sim, body, seen), { runs: 3, seed });
      seen.crashes += faults.crash;
    });
    // The simulator shrinks the history that fails. Shrinking the body as well would take minutes.
    await fc.assert(property, { seed: SEED, numRuns: BODIES, endOnFailure: true });
    expect(seen.reentries).toBeGreaterThan(BODIES * 2);
    expect(seen.crashes).toBeGreaterThan(BODIES);
  });
});
