import { type GraphNode, hasItems } from '../../definition/graph.js';
import type { ObservedRows, RowChange } from '../../store/sqlite/observer.js';
import { ensure, isOver, type Ledger, type RunRecord, type StepRecord, stepKey } from './ledger.js';

const isUnderWay = (status: string): boolean => status === 'running' || status === 'waiting';
const isKeptFromOlderWorkers = ({ row }: RunRecord): boolean => isOver(row.status) || row.queue?.[0] === '+';
const itemsOf = (run: RunRecord, step: string): StepRecord[] => [...(run.items.get(step)?.values() ?? [])];

/** The promises about maps, whose rows may be stored, copied and cancelled over many commits. */
export class MapCheckers {
  readonly #ledger: Ledger;
  /** The maps of which an item has begun, or which have succeeded. Their lists must have been whole by then. */
  readonly #begun = new Set<string>();
  /** The highest that a map's items have been entered under, since deployments may differ in it. */
  readonly #maxInFlight = new Map<string, number>();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** While the ledger is still as the commit found it. */
  beforeCommit(changes: readonly RowChange[]): void {
    // One commit may both end a run and prune it.
    const pruned = new Set(
      changes.flatMap(({ table, row, isDeleted }) => (table === 'run' && isDeleted ? [row.key] : [])),
    );
    for (const { table, row, isDeleted } of changes) {
      if (table === 'step' && !pruned.has(row.run)) this.#listChangesUnseen(row, isDeleted);
    }
  }

  afterCommit(changes: readonly RowChange[]): void {
    for (const { table, row, isDeleted } of changes) {
      if (table === 'run') this.#unsweptIsUnseen(row.key);
      if (table === 'sweep') this.#unsweptIsUnseen(row.run);
      if (table !== 'sweep' && (table !== 'step' || isDeleted)) continue;
      const run = this.#ledger.runs.get(row.run);
      const node = run && this.#ledger.nodeOf(run, row.step);
      if (run?.row.marks !== null || !node || !hasItems(node)) continue;
      if (table === 'sweep' ? isDeleted : row.item < 0) this.#mapEndsWithItsItems(run, row.step);
      else if (table === 'step' && isUnderWay(row.status)) this.#begun.add(`${row.run} ${row.step}`);
    }
  }

  itemEntered(run: RunRecord, { name, maxInFlight }: GraphNode): void {
    const key = `${run.row.key} ${name}`;
    const most = Math.max(maxInFlight, this.#maxInFlight.get(key) ?? 0);
    this.#maxInFlight.set(key, most);
    if (most === Infinity) return;
    const count = itemsOf(run, name).filter(({ status, attempts }) => attempts > 0 && !isOver(status)).length;
    ensure(
      count <= most,
      'no map exceeds its maxInFlight',
      () => `${count} items of \`${name}\` are in flight, and it allows ${most}`,
    );
  }

  leftovers(matters: (run: number) => boolean): string[] {
    return [...this.#ledger.runs.values()]
      .filter(({ row }) => matters(row.key))
      .flatMap(({ sweeps, itemWaits }) => [
        ...Array.from(sweeps, (step) => `the sweep of \`${step}\``),
        ...Array.from(itemWaits, (wait) => `the wait of \`${wait.trim()}\``),
      ]);
  }

  /** Neither an item nor a worker of format version 1 may meet a list that is still to change. */
  #listChangesUnseen({ run: key, step, item }: ObservedRows['step'], isDeleted: boolean): void {
    const run = this.#ledger.runs.get(key);
    const items = run?.items.get(step);
    if (!run || !items?.size || run.row.marks !== null || isOver(run.row.status)) return;
    if (item < 0 || (items.has(item) && !isDeleted)) return;
    const change = `\`${stepKey(step, item)}\` was ${isDeleted ? 'deleted' : 'stored'}`;
    ensure(
      !this.#begun.has(`${key} ${step}`),
      "no item begins before its map's list is stored whole",
      () => `${change} afterwards`,
    );
    ensure(
      isKeptFromOlderWorkers(run),
      'a run with a partly stored map is kept from older workers',
      () => `it was in their queue before ${change}`,
    );
  }

  /** Such a worker would go on with the items that are still to be cancelled, in their run or in its retry. */
  #unsweptIsUnseen(key: number): void {
    const run = this.#ledger.runs.get(key);
    if (!run?.sweeps.size || run.isPruned) return;
    const retry = this.#ledger.retryOf(run);
    ensure(
      isKeptFromOlderWorkers(run) && (!retry || isKeptFromOlderWorkers(retry)),
      'a run with a partly cancelled map is kept from older workers',
      () => `${retry ? 'its retry' : 'it'} is in their queue`,
    );
  }

  #mapEndsWithItsItems(run: RunRecord, step: string): void {
    const status = run.steps.get(step)?.status ?? 'pending';
    if (!isOver(status)) return;
    const items = itemsOf(run, step);
    if (status === 'succeeded') {
      this.#begun.add(`${run.row.key} ${step}`);
      // An undo has only the items that had begun.
      const isUndo = this.#ledger.nodeOf(run, step)?.kind === 'undo';
      const results = isUndo ? ['succeeded'] : ['succeeded', 'failed'];
      const lacking = items
        .map(({ item }, at) => (isUndo ? item : at))
        .find((item) => !results.includes(run.items.get(step)?.get(item)?.status ?? 'missing'));
      ensure(
        lacking === undefined,
        'a map succeeds only with all its items',
        () => `\`${stepKey(step, lacking)}\` has no result`,
      );
    }
    const open = run.sweeps.has(step) ? undefined : items.find((item) => !isOver(item.status));
    ensure(!open, 'an ended map leaves no item unended', () => `\`${stepKey(step, open?.item)}\` is ${open?.status}`);
  }
}
