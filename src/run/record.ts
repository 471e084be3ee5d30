import { phaseOf, type RunLifecycle, type RunSignal, restoreRun, runStatusOf } from '../../machines/run.js';
import type { Supervisor } from '../../machines/supervisor.js';
import type { Encoded } from '../base/codec/format.js';
import { runEvent } from '../base/events.js';
import type { Definition } from '../definition/definition.js';
import { isPagedQueue, pagedQueue, shapeQueue, typedQueue } from '../definition/queues.js';
import type { RunUpdate } from '../store/contract.js';
import { type Decision, decisionOf, type Provenance, provenanceOf, type RunRow } from '../store/rows.js';
import { textOf, type Value } from '../store/values.js';
import type { RunChange } from './draft.js';
import type { Journal } from './journal.js';

export interface Failure {
  readonly error: Encoded | null;
  readonly failedStep: string | null;
}

const END_SIGNALS = { succeeded: 'SUCCEED', failed: 'FAIL', cancelled: 'CANCEL' } as const;

/** A run's own row. Each method that changes it also marks it for the next commit. */
export class RunRecord {
  readonly #row: RunRow;
  readonly #journal: Journal;
  readonly #lifecycle: RunLifecycle;
  #input: Value;
  #isAdopting = false;
  #provenance: Provenance;
  #salts: Map<string, string> | undefined;
  #decision: Decision | undefined;
  /** Most changes are of the status alone, and those are cheaper to write. */
  #changed: 'status' | 'state' | undefined;
  #isInputChanged = false;

  constructor(row: RunRow, journal: Journal, supervisor: Supervisor, onMachineError: (error: unknown) => void) {
    this.#row = row;
    this.#journal = journal;
    journal.key.key = row.key;
    const input = row.input ?? '';
    this.#input =
      row.key === 0 ? journal.own(input, 'input') : (journal.stored(input, 'input', { run: row.key }) as Value);
    row.input = null;
    this.#provenance = provenanceOf(row);
    this.#lifecycle = restoreRun(phaseOf(row.status, row.ending !== null), onMachineError, supervisor);
    this.#decision = decisionOf(row);
  }

  get row(): Readonly<RunRow> {
    return this.#row;
  }

  /** Only to be stopped: its signals go through `send`. */
  get lifecycle(): RunLifecycle {
    return this.#lifecycle;
  }

  get input(): Value {
    return this.#input;
  }

  get provenance(): Readonly<Provenance> {
    return this.#provenance;
  }

  get decision(): Decision | undefined {
    return this.#decision;
  }

  saltOf(step: string): string | undefined {
    if (!this.#provenance.salts) return undefined;
    this.#salts ??= new Map(this.#provenance.salts);
    return this.#salts.get(step);
  }

  /** Gives these nodes keys that no other run has had. */
  renew(steps: readonly string[]): void {
    if (steps.length === 0) return;
    this.#salts = new Map([
      ...(this.#provenance.salts ?? []),
      ...steps.map((step) => [step, String(this.#row.key)] as const),
    ]);
    this.#provenance = { ...this.#provenance, salts: [...this.#salts] };
    this.#row.birth = JSON.stringify(this.#provenance);
    this.#markColumns();
  }

  /** From here on, the run is pinned to this definition's shape. */
  begin({ shape, timeoutMs }: Definition, now: number): void {
    const row = this.#row;
    if (row.parent !== null && row.shape !== shape) this.#journal.draft.cleanUp.tellsAncestors = true;
    row.startedAt = now;
    row.queue = shapeQueue(row.queue as string, shape);
    row.shape = shape;
    row.deadline = timeoutMs === undefined || this.#decision ? null : now + timeoutMs;
    this.#mark('state');
    if (row.status !== 'pending') return;
    this.send('BEGIN', now);
    // A retry that only finishes undoing has had its ending from its creation.
    if (this.#decision) this.send('DECIDE', now);
  }

  decide(decision: Decision, now: number): void {
    this.send('DECIDE', now);
    this.#row.deadline = null;
    this.#setDecision(decision);
  }

  setUndoing(undoing: Decision['undoing']): void {
    if (this.#decision && this.#decision.undoing !== undoing) this.#setDecision({ ...this.#decision, undoing });
  }

  end({ status, error, failedStep }: Decision, output: Encoded | null, now: number): void {
    const row = this.#row;
    row.error = error;
    row.failedStep = failedStep;
    row.output = output;
    row.endedAt = now;
    row.queue = null;
    this.send(END_SIGNALS[status], now);
  }

  /** The row's status comes from the XState actor, and from nowhere else. */
  send(type: RunSignal, now: number): void {
    const before = this.#lifecycle.getSnapshot().value;
    this.#lifecycle.send({ type });
    const phase = this.#lifecycle.getSnapshot().value;
    if (phase === before) throw new Error(`A ${phase} run cannot ${type}`);
    const draft = this.#mark(type === 'WAIT' || type === 'RESUME' ? 'status' : 'state');
    const status = runStatusOf(phase);
    if (status === this.#row.status) return;
    this.#row.status = status;
    draft.events.push(runEvent(this.#row, status, now));
  }

  /** From here on, its rows may be in a state that a worker of format version 1 would misread. */
  page(): void {
    if (isPagedQueue(this.#row.queue)) return;
    this.#row.queue = pagedQueue(this.#row.queue as string);
    this.#mark('state').paging.flags = { adopting: this.#isAdopting ? 1 : null };
  }

  /** From here on, only a worker with these value types takes it. */
  requireTypes(types: readonly string[]): void {
    this.page();
    this.#row.queue = typedQueue(this.#row.queue as string, types);
    this.#mark('state');
  }

  /** A run that is adopting keeps the one before it from being pruned, and counts for a later retry as never begun. */
  setAdopting(isAdopting: boolean): void {
    if (isAdopting === this.#isAdopting) return;
    this.#isAdopting = isAdopting;
    this.page();
    this.#journal.draft.paging.flags = { adopting: isAdopting ? 1 : null };
  }

  disown(wakeAt: number | null): void {
    this.#row.owner = null;
    this.#row.wakeAt = wakeAt;
    this.#mark('state');
  }

  setParsedInput(input: Encoded): void {
    this.#provenance = { ...this.#provenance, unparsed: undefined };
    this.#row.birth = JSON.stringify(this.#provenance);
    this.#input = this.#journal.own(input, 'input');
    this.#isInputChanged = true;
    this.#mark('state');
  }

  /** False for a message that the run has been given before. The store counts them itself, so nothing is written. */
  see(seq: number): boolean {
    if (seq <= this.#row.inbox) return false;
    this.#row.inbox = seq;
    return true;
  }

  stored(key: number): void {
    this.#row.key = key;
    this.#journal.key.key = key;
  }

  flush(): RunChange {
    const { id, key, epoch, parent } = this.#row;
    const update = key !== 0 && this.#changed ? this.#toUpdate() : undefined;
    this.#changed = undefined;
    this.#isInputChanged = false;
    return {
      id,
      key,
      epoch,
      parent,
      create: key === 0 ? { ...this.#row, input: textOf(this.#input) } : undefined,
      update,
    };
  }

  #setDecision(decision: Decision): void {
    this.#decision = decision;
    this.#row.ending = JSON.stringify(decision);
    this.#markColumns();
  }

  #markColumns(): void {
    const { ending, birth } = this.#row;
    this.#journal.draft.cleanUp.columns = { ending, birth };
  }

  #mark(part: 'status' | 'state'): Journal['draft'] {
    if (this.#changed !== 'state') this.#changed = part;
    return this.#journal.draft;
  }

  #toUpdate(): RunUpdate {
    const row = this.#row;
    return {
      key: row.key,
      isStatusOnly: this.#changed === 'status',
      status: row.status,
      queue: row.queue,
      shape: row.shape,
      owner: row.owner,
      wakeAt: row.wakeAt,
      deadline: row.deadline,
      startedAt: row.startedAt,
      endedAt: row.endedAt,
      failedStep: row.failedStep,
      error: row.error,
      output: row.output,
      seen: row.inbox,
      input: this.#isInputChanged ? textOf(this.#input) : null,
      birth: row.birth,
    };
  }
}
