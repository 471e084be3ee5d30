import type { NodeShape } from '../../definition/graph.js';
import type { ObservedRows, RowChange } from '../../store/sqlite/observer.js';

/** A promise of Pawl's own was broken, whatever the workflows do. */
export class Violation extends Error {}
Violation.prototype.name = 'Violation';

export const isOver = (status: string): boolean => !['pending', 'running', 'waiting'].includes(status);

export interface StepRecord {
  status: string;
  attempts: number;
  /** How often it was stored as running, and how often a body was entered for it. */
  starts: number;
  entries: number;
}

export interface RunRecord {
  row: ObservedRows['run'];
  readonly steps: Map<string, StepRecord>;
  readonly messages: string[];
  isPruned: boolean;
}

export const stepKey = (step: string, item = -1): string => (item < 0 ? step : `${step}[${item}]`);

/** What has been committed, as SQLite's triggers told it. It shares no logic with the runtime. */
export class Ledger {
  readonly runs = new Map<number, RunRecord>();
  readonly tickets = new Map<number, ObservedRows['ticket']>();
  readonly appOfProcess = new Map<number, number>();
  lastKey = 0;
  readonly #appIds = new Map<string, number>();
  readonly #byId = new Map<string, RunRecord[]>();
  readonly #shapes = new Map<string, Map<string, NodeShape>>();
  readonly #limits = new Map<string, { max?: number; rate?: { count: number; per: number } }>();

  /** Every run that has had this id, oldest first. */
  runsNamed(app: string, id: string): RunRecord[] {
    return this.#byId.get(`${this.#appIds.get(app)} ${id}`) ?? [];
  }

  appName(id: number): string | undefined {
    return [...this.#appIds].find(([, each]) => each === id)?.[0];
  }

  nodeOf({ row }: RunRecord, step: string): NodeShape | undefined {
    return this.#shapes.get(row.shape ?? '')?.get(step);
  }

  limitOf(app: number, name: string): { max?: number; rate?: { count: number; per: number } } {
    const prefixes = Array.from({ length: name.length + 1 }, (_, cut) => `${name.slice(0, name.length - cut)}*`);
    return [name, ...prefixes].map((each) => this.#limits.get(`${app} ${each}`)).find(Boolean) ?? {};
  }

  /** The runs that Pawl executes and that have not ended. */
  unended(): RunRecord[] {
    return [...this.runs.values()].filter(({ row }) => row.marks === null && !isOver(row.status));
  }

  record(change: RowChange): void {
    const { table, isDeleted, row } = change;
    if (table === 'app') this.#appIds.set(row.name, row.id);
    else if (table === 'process') this.appOfProcess.set(row.id, row.app);
    else if (table === 'run') this.#recordRun(row, isDeleted);
    else if (table === 'step' && !isDeleted) this.#recordStep(row);
    else if (table === 'message') this.runs.get(row.run)?.messages.push(row.name);
    else if (table === 'ticket' && isDeleted) this.tickets.delete(row.seq);
    else if (table === 'ticket') this.tickets.set(row.seq, row);
    else if (table === 'limit')
      this.#limits.set(`${row.app} ${row.name}`, JSON.parse(row.override ?? row.declared ?? 'null'));
    else if (table === 'definition') {
      this.#shapes.set(row.shape, new Map((JSON.parse(row.nodes) as NodeShape[]).map((node) => [node.name, node])));
    }
  }

  #recordRun(row: ObservedRows['run'], isPruned: boolean): void {
    const known = this.runs.get(row.key);
    if (known) {
      Object.assign(known, { row, isPruned });
      return;
    }
    const run: RunRecord = { row, steps: new Map(), messages: [], isPruned };
    this.runs.set(row.key, run);
    this.lastKey = Math.max(this.lastKey, row.key);
    const name = `${row.app} ${row.id}`;
    this.#byId.set(name, [...(this.#byId.get(name) ?? []), run]);
  }

  #recordStep({ run, step, item, status, attempts }: ObservedRows['step']): void {
    const steps = this.runs.get(run)?.steps;
    const { starts = 0, entries = 0 } = steps?.get(stepKey(step, item)) ?? {};
    steps?.set(stepKey(step, item), { status, attempts, entries, starts: starts + Number(status === 'running') });
  }
}
