import { appendFileSync } from 'node:fs';
import { workflow } from 'pawl';

/** A join, a map, a race and a retry. Every entry into a body is written to the witness log. */
export function definePipeline(log) {
  const witnessed = (body) => (context) => {
    const { step, index, attempt, key } = context;
    appendFileSync(log, `${JSON.stringify({ place: `${step} ${index}`, attempt, key })}\n`);
    return body(context);
  };
  const flaky = ({ needs, attempt }) => (attempt === 1 ? Promise.reject(new Error('once')) : needs + 10);
  return workflow('pipeline', (flow) => {
    const step = (name, options, body) => flow.step(name, options, witnessed(body));
    const seed = step('seed', {}, ({ input }) => input);
    const retried = step('flaky', { needs: seed, retry: { attempts: 2, delay: 5 } }, flaky);
    const items = ({ needs }) => [needs, needs + 1, needs + 2];
    const squares = flow.map(
      'squares',
      { needs: seed, items, concurrency: 2 },
      witnessed(({ item }) => item ** 2),
    );
    const either = flow.any('either', [step('off', { when: () => false }, () => 0), retried]);
    return step('join', { needs: { either, squares } }, ({ needs }) => needs);
  });
}
