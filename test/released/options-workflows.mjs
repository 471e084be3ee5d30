// The workflows of the fixtures' starts, retries and upgrades, from version 2 on. Their shapes must never change.
import { once } from 'node:events';
import { workflow } from 'pawl';

export const LIMITS = { door: { max: 1 }, api: { rate: { count: 100, per: '1h' } } };
export const LARGE = 'large '.repeat(200);

/** `isWriting` is true while a fixture is made: bodies then hang or fail, where later they succeed. */
export function defineOptionWorkflows(isWriting) {
  const single = (name, body, options = {}) => workflow(name, options, (flow) => flow.step('only', body));
  const when = isWriting ? 'then' : 'now';
  const echo = single('echo', ({ input }) => input);
  const family = single('family', ({ input, child, receive }) =>
    input > 0 ? child('kid', family, input - 1) : receive('go'),
  );
  return {
    echo,
    family,
    holder: single('holder', ({ receive }) => receive('go'), { limits: { door: 1, api: 40 } }),
    knocker: single('knocker', ({ checkpoint }) => checkpoint('knock', { limits: 'door' }, () => when)),
    both: single('both', ({ sleep, receive }) => Promise.all([sleep('nap', '1d'), receive('go')])),
    capped: workflow('capped', (flow) =>
      flow.map('m', { items: () => [0, 1], maxInFlight: 1 }, ({ receive }) => receive('go')),
    ),
    batch: workflow('batch', (flow) => {
      const first = flow.step('first', () => when);
      const each = flow.map('each', { needs: first, items: () => [0, 1], settle: true }, ({ item }) => {
        if (isWriting && item === 1) throw new Error('down');
        return when;
      });
      return flow.step('last', { needs: [first, each] }, ({ needs }) => [needs[0], ...needs[1].map((o) => o.output)]);
    }),
    scripted: workflow('scripted', (flow) => {
      const script = flow.step('script', async ({ receive, checkpoint }) => {
        await receive('begin');
        await checkpoint('done', () => when);
        await checkpoint('cut', ({ signal }) => once(signal, 'abort'));
      });
      flow.undo(script, async ({ undoes, receive }) => {
        await receive('go');
        return undoes.calls.map(({ name, status }) => `${name} ${status}`);
      });
      return script;
    }),
  };
}

/** Each version takes over the runs of the one before it, and has one more step. */
export function defineEvolving(version) {
  return workflow('evolving', { version, ...(version > 1 && { upgradeFrom: [version - 1] }) }, (flow) => {
    let last = flow.step('wait', ({ receive }) => receive('go'));
    for (let n = 2; n <= version; n++) last = flow.step(`added${n}`, { needs: last }, ({ needs }) => `${needs} ${n}`);
    return last;
  });
}
