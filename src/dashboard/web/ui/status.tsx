import type { Counts, Status } from '../../protocol.js';
import { describeCounts, STATUSES } from '../format.js';

/** Each status has a shape of its own, so that none is told by colour alone. */
const SHAPES: Record<Status, string> = {
  pending: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2',
  running: 'M8 2a6 6 0 1 1-6 6M8 7a1 1 0 1 0 0 2 1 1 0 0 0 0-2',
  waiting: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 5v3.2l2 1.3',
  succeeded: 'M3 8.5l3.2 3.2L13 4.5',
  failed: 'M4 4l8 8M12 4l-8 8',
  cancelled: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M4 12l8-8',
  skipped: 'M3.5 4l4 4-4 4M9 4l4 4-4 4',
  'upstream-failed': 'M8 13V3.5M4 7l4-4 4 4',
};

export function StatusIcon({ status }: { status: Status }) {
  return (
    <svg class="icon" data-status={status} viewBox="0 0 16 16" role="img" aria-label={status}>
      <path d={SHAPES[status]} />
    </svg>
  );
}

export function Badge({ status }: { status: Status }) {
  return (
    <span class="badge" data-status={status}>
      <span aria-hidden="true">
        <StatusIcon status={status} />
      </span>
      {status}
    </span>
  );
}

export function CountsBar({ counts }: { counts: Counts }) {
  const order = [
    'succeeded',
    ...STATUSES.filter((status) => status !== 'succeeded' && status !== 'pending'),
    'pending',
  ] as const;
  return (
    <span class="counts-bar" role="img" aria-label={describeCounts(counts)}>
      {order.map(
        (status) => !!counts[status] && <i key={status} data-status={status} style={{ flexGrow: counts[status] }} />,
      )}
    </span>
  );
}

export function StatusFilter(props: { counts: Counts; value: string; onChange(status: string): void }) {
  const { counts, value, onChange } = props;
  return (
    <select aria-label="Status" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      <option value="">Any status</option>
      {STATUSES.filter((status) => counts[status] || status === value).map((status) => (
        <option key={status} value={status}>
          {status} ({counts[status] ?? 0})
        </option>
      ))}
    </select>
  );
}
