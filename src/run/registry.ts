import type { PawlError } from '../base/errors.js';
import type { Sealed } from '../commit/committer.js';
import { MAX_BATCH_WEIGHT, weightOf } from '../commit/weight.js';
import type { Definition } from '../definition/definition.js';
import { cancellation, lossOf } from '../rules/endings.js';
import type { Change, Mail, Offer, Outbound, RunUpdate } from '../store/contract.js';
import type { LoadedRun, RunRow } from '../store/rows.js';
import { creationOf } from '../store/starts.js';
import { RunActor } from './actor.js';
import { type Acknowledgement, DROPPED } from './draft.js';
import type { Message } from './messages.js';
import type { Host } from './ports.js';

/** The runs that this process has loaded, by id, and the way to them for commands and for news from the store. */
export class Registry {
  readonly #host: Host;
  readonly #actors = new Map<string, RunActor>();
  readonly #onRemoved = new Map<RunActor, (() => void)[]>();
  #onEmpty: (() => void) | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get size(): number {
    return this.#actors.size;
  }

  get isExecuting(): boolean {
    for (const actor of this.#actors.values()) if (actor.isExecuting) return true;
    return false;
  }

  has(id: string): boolean {
    return this.#actors.has(id);
  }

  afterLaterClaims(row: RunRow, done: () => void): void {
    const actor = this.#actors.get(row.id);
    if (actor?.row.key === row.key && actor.row.epoch > row.epoch) {
      const waiting = this.#onRemoved.get(actor) ?? [];
      this.#onRemoved.set(actor, [...waiting, () => this.afterLaterClaims(row, done)]);
    } else done();
  }

  /**
   * Stores a new run. With a `definition` it is loaded at once, and its first attempts share that commit; its id must
   * then be one that no run can have. Without one, it waits to be claimed.
   */
  create(row: RunRow, definition: Definition | undefined, acknowledgement: Acknowledgement): void {
    if (definition) {
      this.#addNew(definition, row).tell({ type: 'created' }, acknowledgement);
      return;
    }
    this.#host.committer.submit<'change'>({
      seal: () => creationOf(row),
      done: acknowledgement.settled,
      failed: acknowledgement.failed,
      stalled: acknowledgement.failed,
    });
  }

  /** A child's first decision rides its parent's commit, and a parent's on a child's end rides the child's. */
  followersOf(change: Change): Sealed[] | undefined {
    const { key, update, outbound } = change;
    if (update && update.endedAt !== null) return this.#tellParent(change, update);
    // An orphan may be one of these very children, which must then not begin.
    return outbound?.children.length && outbound.orphans.length === 0 ? this.#beginChildren(key, outbound) : undefined;
  }

  load(definition: Definition, loaded: LoadedRun, hasSlot: boolean): void {
    // A cancel took it from this process, which has claimed it again before hearing of that.
    const earlier = this.#actors.get(loaded.run.id);
    if (earlier && !earlier.isGone) earlier.tell({ type: 'lost', reason: lossOf(loaded.run, this.#host.types) });
    this.#add(definition, loaded.run).tell({ type: 'loaded', loaded, hasSlot });
  }

  tell(id: string, message: Message, acknowledgement?: Acknowledgement): void {
    const actor = this.#actors.get(id);
    if (actor) actor.tell(message, acknowledgement);
    else acknowledgement?.settled(DROPPED);
  }

  tellAll(message: Message): void {
    for (const actor of [...this.#actors.values()]) actor.tell(message);
  }

  deliver({ id, key, messages }: Mail): void {
    if (messages.length > 0 && this.#actors.get(id)?.row.key === key) this.tell(id, { type: 'mail', messages });
  }

  offer({ runId, seq, token }: Offer): void {
    if (runId !== null) this.tell(runId, { type: 'limits-offered', seq, token });
  }

  dropIfLost(mail: Mail): void {
    const row = this.#actors.get(mail.id)?.row;
    // A run that was created in the same commit does not know its key yet.
    const isLost = row && (row.key === mail.key || row.key === 0) && row.epoch !== mail.epoch;
    if (isLost) this.tell(mail.id, { type: 'lost', reason: lossOf(mail, this.#host.types) });
  }

  /** Only a cancel ends a run behind its owner's back. Its reason was pruned with it. */
  dropVanished(keys: ReadonlySet<number>): void {
    this.#drop((key) => keys.has(key), cancellation(undefined));
  }

  /** The store has given away every run that it knew this process to own. */
  dropStored(reason: PawlError): void {
    this.#drop((key) => key !== 0, reason);
  }

  /** While the host is closing, each run is put down as soon as none of its bodies executes. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.#onEmpty = resolve;
      this.tellAll({ type: 'closing' });
      if (this.#actors.size === 0) resolve();
    });
  }

  /** Takes those that it begins out of `children`, which are left for the backlog. */
  #beginChildren(parent: number, { children }: Outbound): Sealed[] {
    const followers: Sealed[] = [];
    let weight = 0;
    for (const child of children.splice(0)) {
      // Only the store can plan a retry, or tell ancestors of clean-up.
      const isPlain = child.replaces === null && !child.hasCleanUp;
      const definition = isPlain && weight < MAX_BATCH_WEIGHT && this.#host.admit(child.run);
      const first = definition && this.#addNew(definition, { ...child.run, parent }).follow({ type: 'created' });
      if (first) {
        followers.push(first);
        weight += weightOf(first.operation);
      } else children.push(child);
    }
    return followers;
  }

  #tellParent({ id, parent: key, cleanUp }: Change, end: RunUpdate): Sealed[] | undefined {
    // With clean-up of its own or below it, only the store can tell whether it has ended.
    if (key === null || cleanUp) return undefined;
    const parent = this.#actors.get(this.#actors.get(id)?.parentId ?? '');
    if (parent?.row.key !== key || !parent.awaitsOnly(id)) return undefined;
    const { status, failedStep, error, output } = end;
    const heard = parent.follow({ type: 'child-ended', ending: { id, status, failedStep, error, output } });
    return heard && [heard];
  }

  #addNew(definition: Definition, row: RunRow): RunActor {
    row.owner = this.#host.process;
    row.epoch = 1;
    row.wakeAt = null;
    return this.#add(definition, row);
  }

  #add(definition: Definition, row: RunRow): RunActor {
    const actor = new RunActor(this.#host, definition, row, this.#remove);
    this.#actors.set(row.id, actor);
    return actor;
  }

  readonly #remove = (actor: RunActor): void => {
    if (this.#actors.get(actor.row.id) === actor) this.#actors.delete(actor.row.id);
    const waiting = this.#onRemoved.get(actor);
    this.#onRemoved.delete(actor);
    if (waiting) for (const callBack of waiting) callBack();
    if (this.#actors.size === 0) this.#onEmpty?.();
  };

  #drop(isLost: (key: number) => boolean, reason: PawlError): void {
    for (const actor of [...this.#actors.values()]) if (isLost(actor.row.key)) actor.tell({ type: 'lost', reason });
  }
}
