import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Task } from './trace.js';

/** A line of the log that bodies keep outside Pawl, so that the check does not take Pawl's word. */
export interface Sighting {
  readonly task: string;
  readonly event: 'start' | 'end';
  /** Tells one launch of the program from another. */
  readonly launch: string;
}

export function record(log: string, sighting: Sighting): void {
  appendFileSync(log, `${JSON.stringify(sighting)}\n`);
}

export function readLog(log: string): Sighting[] {
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/**
 * A task must run once, after its parents. It may start again only in a later launch, and only if its result had not
 * been stored: so the launch whose result is `stored` must be the last that started it.
 */
export function audit(
  tasks: readonly Task[],
  sightings: readonly Sighting[],
  stored: Readonly<Record<string, string>>,
): { faults: string[]; restarted: number } {
  const starts = new Map(tasks.map(({ id }) => [id, [] as { at: number; launch: string }[]]));
  const ends = new Map<string, number>();
  sightings.forEach(({ task, event, launch }, at) => {
    if (event === 'start') starts.get(task)?.push({ at, launch });
    else ends.set(task, at);
  });
  const faultOf = ({ id, parents }: Task): string | undefined => {
    const own = starts.get(id) ?? [];
    const [first] = own;
    if (!first || !ends.has(id)) return 'never ran to its end';
    if (new Set(own.map(({ launch }) => launch)).size < own.length) return 'ran twice in one launch';
    if (own.at(-1)?.launch !== stored[id]) return 'ran again after its result was stored';
    const late = parents.find((parent) => (ends.get(parent) ?? Infinity) > first.at);
    return late && `started before its parent ${JSON.stringify(late)} had ended`;
  };
  const faults = tasks.flatMap((task) => {
    const fault = faultOf(task);
    return fault ? [`Task ${JSON.stringify(task.id)} ${fault}.`] : [];
  });
  return { faults, restarted: [...starts.values()].filter((own) => own.length > 1).length };
}
