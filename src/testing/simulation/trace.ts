import ms from 'ms';
import type { Batch } from '../../store/contract.js';
import { stepKey } from './ledger.js';

const GENERATED_ID = /^[\da-f]{8}-0000-7000-8000-[\da-f]{12}$/;
const NOTEWORTHY_WAIT_MS = 1000;
const STEPS_PER_LINE = 6;

export const duration = (milliseconds: number): string => ms(Math.abs(milliseconds), { long: true });

interface Entry {
  readonly waitedMs: number;
  text: string;
  /** Set for a body that nothing came into the middle of. */
  ran?: { readonly host: string; readonly step: string; readonly run: string };
}

/** A history in plain words. Nothing in it depends on the machine, so a seed gives the same lines anywhere. */
export class Trace {
  readonly #entries: Entry[] = [];
  readonly #elapsed: () => number;
  readonly #numbers = new Map<string, number>();
  #lastAt = 0;

  constructor(elapsed: () => number) {
    this.#elapsed = elapsed;
  }

  get length(): number {
    return this.#entries.length;
  }

  add(text: string): void {
    const waitedMs = this.#elapsed() - this.#lastAt;
    this.#lastAt += waitedMs;
    this.#entries.push({ waitedMs, text });
  }

  /** Notes the entry into a body. Call the result when it returns, saying whether that was within the same job. */
  body(host: string, step: string, runId: string, attempt: number): (isAtOnce: boolean) => void {
    const run = `${this.run(runId)}${attempt > 1 ? `, attempt ${attempt}` : ''}`;
    this.add(`${host} entered ${step} of ${run}`);
    const entry = this.#entries.at(-1) as Entry;
    const enteredAt = this.#lastAt;
    return (isAtOnce) => {
      const isUndisturbed = entry === this.#entries.at(-1) && enteredAt === this.#elapsed();
      if (isUndisturbed || isAtOnce) entry.ran = { host, step, run };
      else this.add(`${step} returned on ${host}`);
    };
  }

  /** Bodies that one worker ran in a row share a line. */
  lines(): string[] {
    const lines: string[] = [];
    let steps: string[] = [];
    let [last, lead]: [Entry['ran'], string] = [undefined, ''];
    for (const { waitedMs, text, ran } of this.#entries) {
      const isLater = waitedMs >= NOTEWORTHY_WAIT_MS;
      if (ran && ran.host === last?.host && ran.run === last.run && !isLater && steps.length < STEPS_PER_LINE)
        lines.pop();
      else [steps, lead] = [[], isLater ? `${duration(waitedMs)} later, ` : ''];
      if (ran) steps.push(ran.step);
      lines.push(lead + (ran ? `${ran.host} ran ${steps.join(', ')} of ${ran.run}` : text));
      last = ran;
    }
    return lines;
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
