// The three shapes of shapes.mjs as Pawl's graphs, and the chain's sum made by durable calls.
import { range, steps } from './harness.mjs';
import { CHAIN_LENGTH } from './shapes.mjs';

export const graphs = {
  chain(flow, options = {}, length = CHAIN_LENGTH, inc = steps.inc) {
    let last = flow.step('s0', options, ({ input }) => inc(input.x));
    for (let i = 1; i < length; i++) {
      last = flow.step(`s${i}`, { ...options, needs: last }, ({ needs }) => inc(needs.v));
    }
    return last;
  },
  diamond(flow) {
    const a = flow.step('a', ({ input }) => steps.inc(input.x));
    const b = flow.step('b', { needs: a }, ({ needs }) => steps.double(needs.v));
    const c = flow.step('c', { needs: a }, ({ needs }) => steps.triple(needs.v));
    return flow.step('d', { needs: [b, c] }, ({ needs }) => steps.sum(needs.map((out) => out.v)));
  },
  wide(flow) {
    const items = ({ input }) => range(input.n);
    const each = flow.map('each', { items }, ({ input, item }) => steps.inc(input.x + item));
    return flow.step('join', { needs: each }, ({ needs }) => steps.sum(needs.map((out) => out.v)));
  },
  checkpoints: (flow) =>
    flow.step('all', async ({ input, checkpoint }) => {
      let out = { v: input.x };
      for (let i = 0; i < CHAIN_LENGTH; i++) out = await checkpoint(`c${i}`, () => steps.inc(out.v));
      return out;
    }),
  children: (flow, leaf) =>
    flow.step('all', async ({ input, child }) => {
      let out = { v: input.x };
      for (let i = 0; i < CHAIN_LENGTH; i++) out = await child(`c${i}`, leaf, { x: out.v });
      return out;
    }),
  leaf: (flow) => flow.step('inc', ({ input }) => steps.inc(input.x)),
};
