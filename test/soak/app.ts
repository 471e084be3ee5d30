import assert from 'node:assert/strict';
import type { ReportRecord, Run, RunInfo, RunRetryOptions, Runtime, Workflow } from 'pawl';
import type { Sim } from 'pawl/testing';
import type { Dice } from './dice.js';
import { observerOf } from './observer.js';
import { judgeRun } from './oracle.js';
import type { Play } from './play.js';
import { type Graph, LEASE_MS, LIMITS, type Program, receivesOf, someDelayMs } from './program.js';
import { readStream } from './reader.js';
import { SERIAL } from './values.js';
import { Witness } from './witness.js';
import { buildWorkflows, type Input, plain } from './workflows.js';

const isOver = (status: string) => !['pending', 'running', 'waiting'].includes(status);
const WAITERS = 12;

/** One app's workers and clients, and all that those clients do to it. */
export class App {
  readonly #sim: Sim;
  readonly #dice: Dice;
  readonly #name: string;
  readonly #program: Program;
  readonly #witness: Witness;
  readonly #workflows: Workflow<Input>[];
  readonly #clients: Runtime[] = [];

  constructor(play: Play, name: string, program: Program) {
    this.#sim = play.sim;
    this.#dice = play.dice;
    this.#name = name;
    this.#program = program;
    this.#witness = new Witness(play.sim, play.saw);
    this.#workflows = buildWorkflows(play, name, program, this.#witness);
  }

  async play() {
    const { between, times } = this.#dice;
    const { limits, prunes, reports, cancels, children } = this.#program.features;
    await this.#boot();
    await Promise.all([
      ...times(between(1, limits ? 3 : 2), (at) => this.#order(`order${at}`)),
      ...(limits ? times(between(0, 2), (at) => this.#meddleWithLimits(`hold${at}`)) : []),
      ...(prunes ? times(3, () => this.#later().then(() => this.#client.prune({ olderThan: 0 }))) : []),
      reports && this.#report(),
      cancels && children && this.#cancelChild(),
    ]);
    await this.#judgeAll();
    if (limits) await this.#client.limits.hold({ one: 1, two: 2, lane: 1, 'tenant:a': 1 }, () => {});
    for (const fault of this.#witness.faults) throw fault;
  }

  get #client() {
    return this.#dice.pick(...this.#clients);
  }

  get #root() {
    return this.#program.graphs.at(-1) as Graph;
  }

  async #boot() {
    const { pick, chance } = this.#dice;
    const { features, graphs } = this.#program;
    const app = this.#name;
    const schedule = {
      id: 'tick',
      workflow: 'graph0',
      // Histories begin at midnight. One that a clock jump makes a day long must not have to play 1,440 ticks.
      cron: '0-9 0 * * *',
      input: { app, tag: '' },
      catchUp: pick(0, 1, 2),
    };
    const isScheduled =
      features.schedules && (graphs.length > 1 || (receivesOf(this.#root) === 0 && !this.#root.holdsLane));
    const options = {
      app,
      workflows: this.#workflows,
      types: features.types ? [SERIAL] : [],
      observers: features.observers ? [observerOf(this.#witness, app)] : [],
      lease: LEASE_MS,
      concurrency: pick(1, 2, 100),
      maxCrashes: pick(2, 5, 5, 5),
      limits: features.limits ? LIMITS : {},
      schedules: isScheduled ? [schedule] : [],
      retention: features.prunes && chance(0.3) ? 1000 : undefined,
    };
    this.#clients.push(await this.#sim.start({ ...options, workers: pick(1, 2, 2, 3) }));
    // A worker from another deployment, which cannot take the runs that clients start.
    if (graphs.length > 1 && chance(0.2)) {
      await this.#sim.start({ ...options, workflows: this.#workflows.slice(0, -1), workers: 1 });
    }
    if (chance(0.3)) this.#clients.push(await this.#sim.start({ ...options, workers: 0, worker: chance(0.7) }));
  }

  async #later() {
    const { pick, between } = this.#dice;
    await this.#sim.sleep(pick(0, someDelayMs(this.#dice)));
    for (let left = between(0, 25); left > 0; left--) await this.#sim.pause();
  }

  /** A run that has ended may be pruned at any moment. */
  async #unlessPruned<T>(call: Promise<T>) {
    try {
      return await call;
    } catch (error) {
      if (this.#program.features.prunes && (error as { code?: string }).code === 'NOT_FOUND') return undefined;
      throw error;
    }
  }

  async #order(id: string) {
    const { pick, chance, times } = this.#dice;
    if (id !== 'order0') await this.#later();
    const input = { app: this.#name, tag: id };
    const workflow = pick<never>(this.#workflows.at(-1) as never, this.#root.name as never);
    const tags = this.#program.features.tags ? { order: id } : undefined;
    const options = { tags, priority: pick(0, 0, 1), delay: chance(0.15) ? someDelayMs(this.#dice) : undefined };
    // Without an id, a worker starts its own run in the commit that stores it.
    const ids = chance(0.4) ? [undefined] : times(this.#program.features.prunes ? 1 : pick(1, 2), () => id);
    const runs = await Promise.all(ids.map((id) => this.#client.start(workflow, input, { ...options, id })));
    assert.equal(runs.filter(({ created }) => created).length, 1, 'one caller creates a run');
    let run: Run | undefined = runs[0];
    for (let round = 0; run; round++) {
      const status = await this.#unlessPruned(this.#follow(run.id, round));
      const { retries, undos } = this.#program.features;
      // One more with undos, since a retry may only finish them.
      const isRetried = status && retries && round < (undos ? 3 : 2);
      run = isRetried ? await this.#unlessPruned(this.#retry(this.#client.get(run.id), status)) : undefined;
    }
  }

  async #retry(run: Run, status: string) {
    const { pick, chance, shuffle } = this.#dice;
    if (this.#program.features.partialRetries && chance(0.6)) {
      const from = shuffle(this.#root.nodes.map(({ name }) => name)).slice(0, pick(1, 1, 2));
      try {
        const options = pick<RunRetryOptions>({ from }, { from }, { failedItems: true }, { from, failedItems: true });
        const retry = await run.retry(options);
        this.#witness.saw(options.from ? 'retry from a step' : 'retry of failed items');
        return retry;
      } catch (error) {
        if (!this.#program.features.undos || (error as { code?: string }).code !== 'CONFLICT') throw error;
      }
    }
    return status === 'succeeded' ? undefined : run.retry();
  }

  async #cancel(run: Run) {
    const force = this.#program.features.force && this.#dice.chance(0.4);
    const didWin = await run.cancel(undefined, { force });
    if (didWin) this.#witness.saw(force ? 'forced cancel' : 'cancel');
    return { force, didWin };
  }

  /** Waits for a run by every route, beside messages and cancels. All must agree on how it ends. */
  async #follow(id: string, round: number) {
    const { chance, times, between } = this.#dice;
    const run = () => this.#client.get(id);
    const cancels = this.#program.features.cancels && chance(0.6) ? between(1, 2) : 0;
    const [[outcome], watched, , , , ...cancelled] = await Promise.all([
      this.#client.results([id]),
      chance(0.3) ? this.#watch(run()) : undefined,
      this.#sendNotes(id, round),
      this.#program.features.streams &&
        chance(0.5) &&
        this.#later().then(() => readStream(run(), this.#dice, this.#witness.saw)),
      chance(0.3) && this.#later().then(() => this.#lookAt(run())),
      ...times(cancels, () => this.#later().then(() => this.#cancel(run()))),
    ]);
    const { status } = outcome;
    const [plainWins, forcedWins] = [false, true].map(
      (isForced) => cancelled.filter(({ force, didWin }) => didWin && force === isForced).length,
    );
    const { ending } = await run().inspect();
    // A retry that only finishes undoing has the ending of the run before.
    const mayInherit = round > 0 && this.#program.features.undos;
    const isDecidedByCancel = ending ? ending.status === 'cancelled' : status === 'cancelled' && forcedWins === 0;
    assert.ok(
      (plainWins === Number(isDecidedByCancel) || (mayInherit && plainWins === 0)) &&
        forcedWins <= Number(status === 'cancelled'),
      `cancel() is truthful about a ${status} run`,
    );
    if (watched) assert.equal(watched, status, 'a watch ends with the final status');
    if (status === 'succeeded') assert.deepEqual(plain(outcome.output), plain((await run().inspect()).output));
    return status;
  }

  async #watch(run: Run) {
    const statuses = new Map<string, string>();
    for await (const { step = '', index = '', status } of run.watch()) {
      const before = statuses.get(`${step}${index}`) ?? 'pending';
      assert.ok(!isOver(before), `a watch of ${run.id} gave ${step}${index} as ${before}, and then as ${status}`);
      statuses.set(`${step}${index}`, status);
    }
    return statuses.get('');
  }

  async #lookAt(run: Run) {
    const { status, waitingFor, steps } = await run.inspect();
    const isExecuting = steps.some((step) => step.status === 'running');
    assert.ok(status === 'running' || !isExecuting, `${run.id} is ${status} while a step is running`);
    for (const each of [{ name: run.id, status, waitingFor }, ...steps]) {
      assert.ok(each.status !== 'waiting' || each.waitingFor, `${each.name} is waiting, and does not say for what`);
    }
  }

  async #cancelChild() {
    await this.#later();
    const child = (await this.#client.list()).runs.find(({ parent, status }) => parent && !isOver(status));
    if (child) await this.#unlessPruned(this.#cancel(this.#client.get(child.id)));
  }

  async #sendNotes(id: string, round: number) {
    const count = receivesOf(this.#root);
    for (let number = round * count; number < (round + 1) * count; number++) {
      await this.#later();
      const name = this.#program.features.records ? this.#dice.pick('note', 'memo') : 'note';
      this.#witness.first(`the name of message ${number} to ${id}`, name);
      // Sent by its name, it is checked only when it is received.
      if (name === 'memo' && this.#dice.chance(0.3)) await this.#client.get(id).send(name, 'unreadable');
      const send = () =>
        this.#client.get(id).send(name, name === 'memo' ? { number } : number, { id: `note${number}` });
      const stored = await Promise.all(this.#dice.times(this.#dice.pick(1, 1, 2), send));
      assert.ok(stored.filter(Boolean).length <= 1, 'a message with an id is stored once');
      if (!stored.includes(true)) return;
    }
  }

  async #meddleWithLimits(holder: string) {
    const { limits } = this.#client;
    const name = this.#dice.pick('one', 'two', 'lane');
    await this.#later();
    if (this.#dice.chance(0.4)) {
      await limits.set(name, { max: 0 });
      await this.#later();
      await limits.reset(name);
      return;
    }
    const work = () => this.#witness.alone({ [name]: holder }, () => this.#later());
    await limits.hold(name, { timeout: this.#dice.pick(undefined, 50, 1000) }, work).catch((error) => {
      if (error.code !== 'TIMEOUT') throw error;
    });
  }

  /** Records arrive late, twice and out of order. */
  async #report() {
    const base = { runId: 'outside', workflow: 'elsewhere' };
    const records: ReportRecord[] = [undefined, 'only'].flatMap((step) =>
      (['pending', 'running', 'running', 'waiting', 'succeeded'] as const).map((status, at) => ({
        ...base,
        step,
        status,
        at,
      })),
    );
    await Promise.all(
      this.#dice.shuffle(records).map((record) => this.#later().then(() => this.#client.report(record))),
    );
    if (this.#program.features.prunes) return;
    const { status, steps } = await this.#client.get(base.runId).inspect();
    assert.deepEqual([status, steps[0]?.status], ['succeeded', 'succeeded'], 'a reported end is final');
  }

  async #endsCancelled(id: string) {
    const outcomes = await this.#unlessPruned(this.#client.results([id]));
    return outcomes === undefined || outcomes[0]?.status === 'cancelled';
  }

  async #judgeAll() {
    const client = this.#client;
    const { runs } = await client.list({ limit: 10_000 });
    const infos: RunInfo[] = [];
    for (const { id, workflow, status, parent } of runs) {
      const graph = this.#program.graphs.find(({ name }) => name === workflow);
      const caller = runs.find((run) => run.id === parent);
      const parentStatus = caller?.status ?? 'running';
      // The children of a large map's items are cancelled by a sweep, which may follow their parent's end.
      const hasMap = this.#program.graphs
        .find(({ name }) => name === caller?.workflow)
        ?.nodes.some(({ kind }) => kind === 'map');
      const isSwept = hasMap && !isOver(status) && isOver(parentStatus) && (await this.#endsCancelled(id));
      assert.ok(
        isOver(status) || !isOver(parentStatus) || isSwept || this.#program.features.schedules,
        `child ${id} outlives its parent`,
      );
      if (!graph || !isOver(status)) continue;
      const info = await this.#unlessPruned(
        judgeRun(client.get(id), graph, this.#witness.entries, this.#program.features.force),
      );
      if (info) infos.push(info);
    }
    for (const info of infos) this.#noteFeatures(info);
    const calls = infos.flatMap(({ parent, status, input }) =>
      parent && status === 'succeeded' ? [`${parent} ${(input as Input).tag}`] : [],
    );
    assert.equal(new Set(calls).size, calls.length, 'a child that has succeeded is not started again');
    const [ended] = infos;
    if (ended && this.#dice.chance(0.2)) await this.#unlessPruned(this.#shareOneRead(client, ended.id));
  }

  #noteFeatures({ retryOf, error, steps }: RunInfo) {
    const { saw } = this.#witness;
    const { code } = (error ?? {}) as { code?: string };
    if (retryOf) saw('retry');
    if (code === 'CLEANUP_FAILED') saw('failed undo');
    if (steps.some(({ status, failures }) => status === 'succeeded' && failures)) saw('attempt history');
  }

  async #shareOneRead(client: Runtime, id: string) {
    await this.#sim.sleep('1s');
    const before = client.stats().resultReads;
    await Promise.all(this.#dice.times(WAITERS, () => client.results([id])));
    const reads = client.stats().resultReads - before;
    assert.ok(reads < WAITERS / 2, `${WAITERS} waiters for one result caused ${reads} reads`);
  }
}
