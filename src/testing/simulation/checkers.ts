import type { WorkflowEvent } from '../../base/events.js';
import type { ObservedRows, RowChange } from '../../store/sqlite/observer.js';
import { CleanUpCheckers } from './clean-up-checkers.js';
import { Effects, type Entry } from './effects.js';
import { ensure, isOver, Ledger, type RunRecord, stepKey } from './ledger.js';
import { MapCheckers } from './map-checkers.js';
import { SingletonCheckers } from './singleton-checkers.js';
import { type BodyStory, StreamCheckers } from './stream-checkers.js';

/** Who made a commit, and what it was allowed to do. */
export interface Commit {
  readonly process: number;
  readonly now: number;
  readonly prunes: boolean;
  readonly forces: boolean;
}

const claimsOf = (ticket: ObservedRows['ticket']): [string, number][] => JSON.parse(ticket.claims);
const isGranted = (ticket: ObservedRows['ticket'] | undefined): boolean =>
  ticket?.state === 'offered' || ticket?.state === 'held';

/** Pawl's promises, checked against what was really committed. Each method throws a `Violation`. */
export class Checkers {
  readonly ledger = new Ledger();
  /** A rate has no exact meaning once clocks disagree or the rate itself has changed. */
  areRatesComparable = true;
  readonly #maps = new MapCheckers(this.ledger);
  readonly #cleanUp = new CleanUpCheckers(this.ledger);
  readonly #effects = new Effects(this.ledger);
  readonly #singletons = new SingletonCheckers(this.ledger);
  readonly #streams = new StreamCheckers(this.ledger);
  readonly #entries = new Map<string, { at: number; slots: number }[]>();
  readonly #fromEarlierCommits = new WeakSet<RunRecord>();

  commit(changes: readonly RowChange[], commit: Commit): void {
    this.#maps.beforeCommit(changes);
    // Rows that the store copies are written last, when the same commit may have put their run down.
    const owned = new Set<number>();
    const ended = new Set<number>();
    // An upgrade writes the rows of a run that no one owns, and skips new nodes whatever their needs do.
    const moved = new Set<number>();
    const mayForce = commit.forces || this.ledger.forcedSweeps.size > 0;
    for (const change of changes) {
      if (change.table === 'run' && this.#isEnd(change.row)) ended.add(change.row.key);
      if (change.table === 'run' && this.ledger.runs.get(change.row.key)?.row.owner === commit.process)
        owned.add(change.row.key);
      if (change.table === 'run' && this.#isMove(change.row)) moved.add(change.row.key);
      if (change.table === 'run') this.#runKeepsItsEnd(change.row, change.isDeleted, commit);
      if (change.table === 'step' && !change.isDeleted)
        this.#stepCommitsOnce(change.row, commit, owned.has(change.row.run) || moved.has(change.row.run));
      if (change.table === 'ticket' && !change.isDeleted) this.#limitsHold(change.row, commit.now);
      if (change.table === 'limit' && this.ledger.tickets.size + this.#entries.size > 0)
        this.areRatesComparable = false;
      this.ledger.record(change);
    }
    for (const { table, isDeleted, row } of changes) {
      if (table === 'step' && !isDeleted && !(moved.has(row.run) && row.status === 'skipped'))
        this.#stepFollowsItsNeeds(row);
      if (table === 'step' && moved.has(row.run) && row.status === 'skipped') this.#cleanUp.skippedByMove(row);
      if (table === 'run' && !isDeleted) this.#endedRunHasNoOpenStep(row);
    }
    this.#maps.afterCommit(changes);
    this.#cleanUp.afterCommit(changes);
    this.#singletons.afterCommit(changes);
    this.#streams.afterCommit(changes);
    for (const key of ended) this.#runHasCleanedUp(this.ledger.runs.get(key) as RunRecord, mayForce);
  }

  bodyEntered(app: string, runId: string, entry: Entry, story: BodyStory): void {
    const [node, item] = [entry.node, entry.context.index];
    const runs = this.ledger.runsNamed(app, runId);
    ensure(
      runs.length > 0,
      'no body runs under another app',
      () => `a worker of app ${app} entered a run that is not its app's`,
    );
    const name = stepKey(node.name, item);
    const run = runs.findLast(({ steps }) => (steps.get(name)?.entries ?? 0) < (steps.get(name)?.starts ?? 0));
    const record = run?.steps.get(name);
    ensure(record, 'a body is entered once for each stored start', () => `\`${name}\` was entered without one`);
    if (record) record.entries++;
    if (run && item !== undefined) this.#maps.itemEntered(run, node);
    if (run) this.#effects.entered(run, entry);
    if (run) this.#singletons.entered(run, entry);
    if (run) this.#streams.entered(run, name, story);
  }

  announced(app: string, event: WorkflowEvent): void {
    const isStored = (run: RunRecord): boolean => {
      const stored =
        event.type === 'run'
          ? { status: run.row.status, attempts: 0 }
          : run.steps.get(stepKey(event.step, event.index));
      if (!stored || stored.attempts < (event.attempt ?? 0)) return false;
      return isOver(event.status)
        ? stored.status === event.status
        : event.status === 'pending' || stored.status !== 'pending';
    };
    ensure(
      this.ledger.runsNamed(app, event.runId).some(isStored),
      'nothing is announced before its commit',
      () => `${event.step === undefined ? 'a run' : `\`${event.step}\``} was announced as ${event.status} first`,
    );
  }

  acknowledged(app: string, runId: string, what: string, isStored: (run: RunRecord) => boolean): void {
    ensure(
      this.ledger.runsNamed(app, runId).some(isStored),
      'nothing acknowledged is lost',
      () => `${what} is not in the store`,
    );
  }

  /** What runs still have. When all runs have ended and all is quiet, these have leaked. */
  leftovers(matters: (run: number) => boolean): string[] {
    const tickets = [...this.ledger.tickets.values()]
      .filter(({ run }) => run !== 0 && matters(run))
      .map(({ claims, state }) => `the claims ${claims} (${state})`);
    return [...tickets, ...this.#maps.leftovers(matters)];
  }

  #isMove({ key, shape, owner }: ObservedRows['run']): boolean {
    const before = this.ledger.runs.get(key)?.row;
    return before?.owner === null && owner === null && before.shape !== shape;
  }

  #isEnd({ key, status, marks }: ObservedRows['run']): boolean {
    return marks === null && isOver(status) && !isOver(this.ledger.runs.get(key)?.row.status ?? 'pending');
  }

  #runHasCleanedUp(run: RunRecord, mayForce: boolean): void {
    run.wasForced = mayForce && run.row.status === 'cancelled';
    if (run.wasForced) return;
    this.#effects.runEnded(run);
    this.#cleanUp.runEnded(run);
  }

  #runKeepsItsEnd(row: ObservedRows['run'], isDeleted: boolean, { prunes }: Commit): void {
    const was = this.ledger.runs.get(row.key)?.row.status ?? 'pending';
    ensure(
      !isOver(was) || was === row.status,
      'a final status never changes',
      () => `a ${was} run became ${row.status}`,
    );
    ensure(!isDeleted || (prunes && isOver(was)), 'nothing acknowledged is lost', () => `a ${was} run was deleted`);
    const ownersApp = row.owner === null ? row.app : this.ledger.appOfProcess.get(row.owner);
    ensure(
      ownersApp === row.app,
      'no body runs under another app',
      () => 'a run was claimed by a worker of another app',
    );
  }

  #stepCommitsOnce(
    { run: key, step, item, status }: ObservedRows['step'],
    { process }: Commit,
    wasOwned: boolean,
  ): void {
    const run = this.ledger.runs.get(key) as RunRecord;
    const name = stepKey(step, item);
    const was = run.steps.get(name)?.status ?? 'pending';
    ensure(
      !isOver(was) || was === status,
      'a final status never changes',
      () => `\`${name}\` was ${was} and became ${status}`,
    );
    if (run.row.marks !== null) return;
    ensure(!isOver(was), 'a step commits once', () => `\`${name}\` was committed as ${status} again`);
    // A run that is created and put down in one commit never shows an owner, and has no earlier rows.
    const isOwner =
      wasOwned || run.row.owner === process || status === 'cancelled' || !this.#fromEarlierCommits.has(run);
    ensure(
      isOwner,
      "only a run's owner writes its steps",
      () => `\`${name}\` was written by a process that had lost the run`,
    );
  }

  #stepFollowsItsNeeds({ run: key, step, status }: ObservedRows['step']): void {
    const run = this.ledger.runs.get(key) as RunRecord;
    const node = this.ledger.nodeOf(run, step);
    if (!node || status === 'pending' || status === 'cancelled') return;
    const statuses = node.needs.map((need) => run.steps.get(need)?.status ?? 'pending');
    const isWon = (node.kind === 'any' || node.kind === 'quorum') && status === 'succeeded';
    const isDue = isWon ? statuses.includes('succeeded') : statuses.every(isOver);
    ensure(
      isDue,
      'a step moves only after its needs',
      () => `\`${step}\` became ${status} while they were ${statuses.join(', ')}`,
    );
  }

  #endedRunHasNoOpenStep({ key }: ObservedRows['run']): void {
    const run = this.ledger.runs.get(key) as RunRecord;
    this.#fromEarlierCommits.add(run);
    if (run.row.marks !== null || !isOver(run.row.status)) return;
    for (const [name, { step, item, status }] of run.steps) {
      const isLeftToSweep = item >= 0 && run.sweeps.has(step);
      ensure(isOver(status) || isLeftToSweep, 'an ended run has no unended step', () => `\`${name}\` is ${status}`);
    }
  }

  #limitsHold(ticket: ObservedRows['ticket'], now: number): void {
    const before = this.ledger.tickets.get(ticket.seq);
    for (const [name, slots] of claimsOf(ticket)) {
      const { max = Infinity, rate } = this.ledger.limitOf(ticket.app, name);
      if (isGranted(ticket) && !isGranted(before) && max !== Infinity) {
        const others = [...this.ledger.tickets.values()].filter((each) => each.app === ticket.app && isGranted(each));
        const used = others.flatMap(claimsOf).reduce((sum, [each, held]) => sum + (each === name ? held : 0), slots);
        ensure(
          used <= max,
          'no limit is over-granted',
          () => `${used} slots of \`${name}\` are held, and its max is ${max}`,
        );
      }
      if (rate && ticket.state === 'held' && before?.state !== 'held' && this.areRatesComparable) {
        const key = `${ticket.app} ${name}`;
        const window = [...(this.#entries.get(key) ?? []).filter(({ at }) => at > now - rate.per), { at: now, slots }];
        this.#entries.set(key, window);
        const used = window.reduce((sum, entry) => sum + entry.slots, 0);
        ensure(used <= rate.count, 'no rate is exceeded', () => `\`${name}\` gave ${used} slots in ${rate.per} ms`);
      }
    }
  }
}
