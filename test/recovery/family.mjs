import { appendFileSync } from 'node:fs';
import { workflow } from 'pawl';

/** A parent with two children in turn. Every entry into a child's body is written to the witness log. */
export function defineFamily(log) {
  const kid = workflow('kid', (flow) =>
    flow.step('add', ({ input, key }) => {
      appendFileSync(log, `${JSON.stringify({ input, key })}\n`);
      return input + 1;
    }),
  );
  const parent = workflow('parent', (flow) =>
    flow.step('both', async ({ child }) => child('second', kid, await child('first', kid, 0))),
  );
  return [parent, kid];
}
