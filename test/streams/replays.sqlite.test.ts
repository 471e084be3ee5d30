import { describe, expect, it } from 'vitest';
import { atOnce, counter, fail, single } from '../long-lived/support.js';
import { openVirtual, virtualFleet } from '../long-lived/virtual.js';
import { collect, range } from '../support/runs.js';
import { gate } from '../support/runtime.js';
import { applyResets } from './support.js';

const one = () => 1;
const show = (events) => events.map((event) => event.chunk ?? event.type).join(' ');

async function streamOf(body, options = {}) {
  const main = single(body, options);
  const runtime = await openVirtual({ workflows: [main] });
  const run = await runtime.start(main);
  await runtime.advance('1d');
  await run.result();
  return collect(run.stream({ after: 0 }));
}

describe('a new attempt', () => {
  it('emits what comes before a call that it adds, and nothing twice', async () => {
    const body = async ({ emit, checkpoint, sleep, attempt }) => {
      if (attempt > 1) {
        emit('again');
        await sleep('cool off', '1m');
      }
      emit('a');
      await checkpoint('a', one);
      emit('b');
      await checkpoint('b', () => attempt > 1 || fail('once'));
      emit('c');
    };
    expect(show(await streamOf(body, atOnce(2)))).toBe('a b again c');
  });

  it('emits all of a path of its own', async () => {
    const body = async ({ emit, checkpoint, attempt }) => {
      for (const name of [`a${attempt}`, `b${attempt}`]) {
        emit(name);
        await checkpoint(name, one);
      }
      if (attempt === 1) fail('once');
    };
    expect(show(await streamOf(body, atOnce(2)))).toBe('a1 b1 a2 b2');
  });

  it('takes back what was said of a failure that it repeats, though a wait had followed', async () => {
    const body = async ({ emit, checkpoint, sleep, attempt }) => {
      emit('begins');
      const tool = checkpoint('tool', () => attempt > 1 || fail('once'));
      const told = tool.then(
        () => emit('worked'),
        () => emit('failed'),
      );
      await Promise.all([told, sleep('nap', '1h').then(() => emit('woke'))]);
      await tool;
    };
    const events = await streamOf(body, atOnce(2));
    expect(show(events)).toBe('begins failed woke reset woke worked');
    expect(applyResets(events)).toEqual(['begins', 'woke', 'worked']);
  });

  it.each([
    [3, 0],
    [3, 1],
    [3, 2],
    [50, 20],
  ])('gives each chunk once, if of %i branches number %i threw before its call', async (count, thrower) => {
    const body = async ({ emit, checkpoint, sleep, attempt }) => {
      emit('begins');
      await checkpoint('first', one);
      const branch = async (at) => {
        emit(`a${at}`);
        if (at === thrower && attempt < 3) fail('twice');
        emit(`b${at}`);
        await (at % 2 ? sleep(`${at}`, '1h') : checkpoint(`${at}`, one));
      };
      await Promise.all(range(count).map(branch));
    };
    const events = await streamOf(body, atOnce(3));
    expect(applyResets(events)).toEqual(['begins', ...range(count).flatMap((at) => [`a${at}`, `b${at}`])]);
    expect(events.filter(({ chunk }) => chunk === 'begins')).toHaveLength(1);
  });

  it.each([0, 1, 2])('gives each chunk once, if branch %i threw as the others began children', async (thrower) => {
    const kid = single(({ sleep }) => sleep('work', '1h'), {}, 'kid');
    const main = single(async ({ emit, child, sleep, attempt }) => {
      const branch = async (at) => {
        emit(`a${at}`);
        if (at === thrower && attempt < 3) fail('twice');
        emit(`b${at}`);
        await child(`${at}`, kid);
      };
      await Promise.all(range(3).map(branch));
      await sleep('nap', '1h');
    }, atOnce(3));
    const runtime = await openVirtual({ workflows: [main, kid] });
    const run = await runtime.start(main);
    await runtime.advance('1d');
    expect(applyResets(await collect(run.stream({ after: 0 }))).join(' ')).toBe('a0 b0 a1 b1 a2 b2');
    expect((await runtime.list({ parent: run.id })).runs).toHaveLength(3);
  });

  it('keeps what came before a call that is kept, though the body threw at once', async () => {
    const body = async ({ emit, sleep, attempt }) => {
      emit('a');
      const kept = sleep('over', new Date(0));
      emit('b');
      const repeated = sleep('nap', '1h');
      if (attempt === 1) fail('once');
      await Promise.all([kept, repeated]);
    };
    expect(applyResets(await streamOf(body, atOnce(2)))).toEqual(['a', 'b']);
  });

  it.each([3, 50])('does not repeat what came before %i checkpoints that were cut off', async (count) => {
    const body = async ({ emit, checkpoint, attempt }) => {
      const begin = (at) => {
        emit(at);
        return checkpoint(`${at}`, () => attempt > 1 || new Promise(one));
      };
      await Promise.all(range(count).map(begin));
    };
    expect(show(await streamOf(body, { ...atOnce(2), timeout: '1s' }))).toBe(range(count).join(' '));
  });
});

describe('a body that is entered again in one attempt', () => {
  it('neither resets nor repeats what it said of a failure beside a wait', async () => {
    const { counts, count } = counter();
    const events = await streamOf(async ({ emit, checkpoint, sleep }) => {
      count('entries');
      const naps = [1, 2].map((hours) => sleep(`${hours}`, `${hours}h`).then(() => emit('woke')));
      await Promise.all([checkpoint('tool', () => fail('always')).catch(() => emit('failed')), ...naps]);
      await sleep('last', '1h');
      emit('ends');
    });
    expect(counts.entries).toBe(4);
    expect(show(events)).toBe('failed woke woke ends');
  });

  async function edit(before, after) {
    const fleet = virtualFleet({});
    const first = await fleet.boot({ workflows: [single(before)] });
    const { id } = await first.start('single');
    await first.kill();
    const run = (await fleet.boot({ workflows: [single(after)] })).get(id);
    await run.send('go');
    await fleet.advance('10s');
    const heard = [];
    const reading = (async () => {
      for await (const { chunk } of run.stream()) heard.push(chunk);
    })();
    await fleet.advance('1s');
    const whileWaiting = heard.join(' ');
    await run.cancel();
    await reading;
    return whileWaiting;
  }

  const bodyOf =
    (...names: string[]) =>
    async ({ emit, checkpoint, receive }) => {
      for (const name of names) {
        emit(name);
        await checkpoint(name, one);
      }
      const [go, end] = [receive('go'), receive('end')];
      emit('waits');
      await go;
      emit('went');
      await end;
    };

  it('emits the chunks of a call that an edit has added', async () => {
    expect(await edit(bodyOf('a', 'b'), bodyOf('a', 'new', 'b'))).toBe('a b waits new went');
  });

  it('goes on emitting when an edit has removed a call', async () => {
    expect(await edit(bodyOf('a', 'b'), bodyOf('b'))).toBe('a b waits went');
  });
});

describe('a branch that emits behind I/O, beside the calls of another', () => {
  /** The I/O of each entry ends when `finishIo` is called, and a checkpoint's `work` when `finishWork` is. */
  async function open(body) {
    const gates = { io: gate(), work: gate() };
    const main = single((context) => body(context, gates.io.opened, () => gates.work.opened));
    const runtime = await openVirtual({ workflows: [main] });
    const run = await runtime.start(main);
    const finish = (name: string) => async () => {
      await runtime.idle();
      gates[name].open();
      gates[name] = gate();
      await runtime.idle();
    };
    const chunks = async () => applyResets(await collect(run.stream({ after: 0 })));
    return { runtime, finishIo: finish('io'), finishWork: finish('work'), chunks };
  }

  const search = async (emit, io, found) => {
    await io;
    for (const each of found) emit(each);
  };

  it.each([[['x']], [['x', 'y', 'x']]])('does not repeat %j after a wait', async (found) => {
    const { runtime, finishIo, finishWork, chunks } = await open(async ({ emit, checkpoint, sleep }, io, work) => {
      const chain = async () => {
        await checkpoint('a', work);
        await sleep('nap', '1h');
        emit('woke');
        await checkpoint('b', work);
      };
      await Promise.all([search(emit, io, found), chain()]);
      emit('x');
    });
    await finishIo();
    await finishWork();
    await runtime.advance('1h');
    await finishIo();
    await finishWork();
    expect(await chunks()).toEqual([...found, 'woke', 'x']);
  });

  it('does not repeat them after crashes, whether or not the I/O ended in between', async () => {
    const { runtime, finishIo, finishWork, chunks } = await open(async ({ emit, checkpoint }, io, work) => {
      const chain = async () => {
        for (const name of ['a', 'b', 'c']) emit((await checkpoint(name, work)) ?? name);
      };
      await Promise.all([search(emit, io, ['x']), chain()]);
    });
    await finishIo();
    for (const isIoQuick of [false, true]) {
      await finishWork();
      await runtime.crash();
      if (isIoQuick) await finishIo();
    }
    await finishWork();
    expect(await chunks()).toEqual(['x', 'a', 'b', 'c']);
  });

  it.each([
    ['a text that begins alike', ['I', ' am'], ['I', ' was']],
    ['the beginning of the same text', ['I', ' am'], ['I']],
    ['a heartbeat', ['.', '.'], ['.', '.']],
  ])('keeps %s, which a later checkpoint has the body emit', async (_, first, second) => {
    const listeners = [];
    const { runtime, finishWork, chunks } = await open(async ({ emit, checkpoint, sleep }, _io, work) => {
      listeners.push(emit);
      await checkpoint('a', work);
      await sleep('nap', '1h');
      await checkpoint('b', work);
    });
    for (const tokens of [first, second]) {
      await runtime.idle();
      for (const token of tokens) listeners.at(-1)(token);
      await finishWork();
      await runtime.advance('1h');
    }
    expect(await chunks()).toEqual([...first, ...second]);
  });
});
