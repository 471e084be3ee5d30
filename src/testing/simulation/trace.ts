import ms from 'ms';
import type { Batch } from '../../store/contract.js';
import { stepKey } from './ledger.js';

const GENERATED_ID = /^[\da-f]{8}-0000-7000-8000-[\da-f]{12}$/;
const NOTEWORTHY_WAIT_MS = 1000;

export const duration = (milliseconds: number): string => ms(Math.abs(milliseconds), { long: true });

/** A history in plain words. Nothing in it depends on the machine, so a seed gives the same lines anywhere. */
export class Trace {
  readonly lines: string[] = [];
  readonly #elapsed: () => number;
  readonly #numbers = new Map<string, number>();
  #lastAt = 0;

  constructor(elapsed: () => number) {
    this.#elapsed = elapsed;
  }

  add(line: string): void {
    const waitedMs = this.#elapsed() - this.#lastAt;
    this.#lastAt += waitedMs;
    this.lines.push(waitedMs >= NOTEWORTHY_WAIT_MS ? `${duration(waitedMs)} later, ${line}` : line);
  }

  /** Generated ids are shown as small numbers. */
  run(id: string): string {
    if (!GENERATED_ID.test(id)) return `run ${JSON.stringify(id)}`;
    if (!this.#numbers.has(id)) this.#numbers.set(id, this.#numbers.size + 1);
    return `run ${this.#numbers.get(id)}`;
  }

  /** The moment just before or after a commit, by the most telling thing in it. */
  moment({ operations }: Batch, side: 'before' | 'after'): string {
    const changes = operations.filter((operation) => operation.kind === 'change');
    const steps = changes.flatMap((change) => change.steps);
    const ended = steps.find((step) => step.attempts > 0 && (step.status === 'succeeded' || step.status === 'failed'));
    const call = changes
      .flatMap((change) => change.calls)
      .find((each) => each.kind === 'checkpoint' && each.position !== null);
    const started = steps.find((step) => step.status === 'running');
    const done = ended
      ? `\`${stepKey(ended.step, ended.item)}\` ${ended.status === 'succeeded' ? 'returned' : 'threw'}`
      : call && `checkpoint \`${call.name}\` ${call.status === 'succeeded' ? 'returned' : 'threw'}`;
    if (done) return side === 'before' ? `after ${done}, before its commit` : `after ${done} and that was committed`;
    if (started) return `${side} it committed the start of \`${stepKey(started.step, started.item)}\``;
    return operations.some(({ kind }) => kind === 'claim')
      ? `${side} it committed a claim of runs`
      : `${side} a commit`;
  }
}
