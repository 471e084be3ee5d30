import type { StepStatus } from '../../base/status.js';
import type { Holder } from '../../runtime/types.js';
import type { Cell } from './layout.js';
import { STATUS_STYLES } from './style.js';

const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
  ['s', 1000],
] as const;

/** The two largest units: `3d 4h`, `2m 5s`, `1.5s`, `40ms`. */
export function span(ms: number): string {
  if (ms < 1000) return `${Math.max(0, ms)}ms`;
  if (ms < 10_000) return `${Math.floor(ms / 100) / 10}s`;
  const at = UNITS.findIndex(([, size]) => ms >= size);
  return UNITS.slice(at, at + 2)
    .map(([unit, size], place) => `${Math.floor((place === 0 ? ms : ms % (UNITS[at]?.[1] ?? 1)) / size)}${unit}`)
    .filter((part) => !part.startsWith('0'))
    .join(' ');
}

export function ago(time: number, now: number): string {
  const [unit, size] = UNITS.find(([, each]) => now - time >= each) ?? [];
  return size ? `${Math.floor((now - time) / size)}${unit} ago` : 'just now';
}

export function moment(time: number): string {
  return new Date(time).toISOString().replace(/T(.{8}).*/, ' $1 UTC');
}

export function took({ startedAt, endedAt }: { startedAt?: number; endedAt?: number }, now: number): string {
  return startedAt === undefined ? '' : span((endedAt ?? now) - startedAt);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function some(items: readonly string[], most = 3): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

export const statusCell = (status: StepStatus): Cell => ({ text: status, style: STATUS_STYLES[status] });

export function stepName(name: string, index: number | undefined): string {
  return index === undefined ? name : `${name}[${index}]`;
}

export function itemCounts(items: Partial<Record<StepStatus, number>>): string {
  const counts = Object.entries(items).map(([status, count]) => `${count} ${status}`);
  return counts.length > 0 ? `items: ${counts.join(', ')}` : 'no items';
}

export function errorText(error: Error): string {
  const { name, message, code } = error as Error & { code?: unknown };
  const kind = name === 'PawlError' && typeof code === 'string' ? code : name;
  // A cancel's message is its reason, and the status beside it says the rest.
  return (kind === 'Error' || kind === 'RUN_CANCELLED') && message ? message : `${kind}: ${message}`;
}

export function holderName({ runId, step, index, host, pid }: Holder): string {
  if (runId === undefined) return `pid ${pid} on ${host}`;
  return step === undefined ? `run ${runId}` : `run ${runId} (step ${stepName(step, index)})`;
}
