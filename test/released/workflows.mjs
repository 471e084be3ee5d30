// The workflows of the stored fixtures. Their names and shapes must never change.
import { workflow } from 'pawl';
import { z } from 'zod';

export const VALUES = {
  plain: { text: 'é\u0000😀', list: [1, null, true], $: 'not a tag' },
  odd: [undefined, Number.NaN, -0, 2n ** 70n, new Date(0), /a+/gi, new URL('https://example.com/a')],
  nested: new Map([['set', new Set([Buffer.from('bytes'), new Float64Array([0.5])])]]),
};

/** `isWriting` is true while a fixture is made: bodies then hang or fail, where later they succeed. */
export function defineWorkflows(isWriting, entered = () => {}) {
  const hang = (value) => (isWriting ? new Promise(() => {}) : value);
  const fail = (value) => {
    if (isWriting) throw Object.assign(new Error('declined', { cause: new TypeError('no card') }), { code: 'E_CARD' });
    return value;
  };
  const counted = (body) => (context) => {
    entered(`${context.runId} ${context.step}${context.index ?? ''}`);
    return body(context);
  };
  const single = (name, options, body) => workflow(name, (flow) => flow.step('only', options, counted(body)));
  const pair = (name, second) =>
    workflow(name, (flow) => {
      const first = flow.step(
        'first',
        counted(() => 1),
      );
      return flow.step('second', { needs: first }, counted(second));
    });

  const echo = single('echo', {}, ({ input }) => input);
  const sleeper = single('sleeper', {}, async ({ key, checkpoint, sleep }) => {
    const earlierKey = await checkpoint('key', () => (isWriting ? key : 'repeated'));
    await sleep('nap', '1d');
    return earlierKey === key;
  });
  return {
    echo,
    sleeper,
    parsed: workflow('parsed', { input: z.coerce.number(), version: 2 }, (flow) =>
      flow.step('only', ({ input }) => input),
    ),
    graph: workflow('graph', { limits: 'tenant:a' }, (flow) => {
      const done = flow.step(
        'done',
        counted(() => 'done'),
      );
      const skipped = flow.step(
        'skipped',
        { when: () => !isWriting },
        counted(() => 'not skipped'),
      );
      const items = { items: () => [0, 1, 2], concurrency: 1, limits: 'gpu' };
      const each = flow.map(
        'each',
        items,
        counted(({ item }) => (item === 0 ? item : hang(item))),
      );
      const either = flow.any('either', [skipped, done]);
      return flow.step(
        'join',
        { needs: [either, each, skipped.optional] },
        counted(({ needs }) => needs),
      );
    }),
    limited: single('limited', { limits: 'gpu' }, () => 'granted'),
    flaky: single('flaky', { retry: { attempts: 2, delay: '1d' } }, ({ attempt }) => fail(attempt)),
    listener: single('listener', {}, async ({ receive }) => [await receive('late'), await receive('early')]),
    parent: single('parent', {}, ({ child }) => child('kid', sleeper, null)),
    declined: pair('declined', ({ needs }) => fail(needs + 1)),
    endless: pair('endless', ({ needs }) => hang(needs + 1)),
  };
}

export const SCHEDULE = { id: 'yearly', workflow: 'echo', input: 'tick', cron: '0 0 1 1 *' };
