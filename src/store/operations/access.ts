import type { Batch, Change, Operation, Outbound } from '../contract.js';
import type { Access, RunsToLock } from '../sql.js';
import type { PageRequest } from '../window.js';

// What a batch must lock, as far as its operations tell beforehand. See `Locks` for the rest.

export type WriteAccess = Exclude<Access, 'read'>;

/** A survey drops tickets, and a copy or a list may sweep its source first. */
const SWEEPING_REQUESTS: ReadonlySet<PageRequest['kind']> = new Set(['survey', 'copy', 'list']);

function hasTickets({ outbound, cleanUp }: Change): boolean {
  if (cleanUp?.reprieve?.ticket) return true;
  return outbound !== undefined && outbound.asks.length + outbound.takes.length + outbound.drops.length > 0;
}

const isTracked = ({ hasCleanUp, replaces }: Outbound['children'][number]): boolean => hasCleanUp || replaces !== null;

/** Whether it may write to runs that it does not name: ancestors, descendants, or those with its singleton key. */
function reachesFamily({ outbound, paging, cleanUp }: Change): boolean {
  if (paging?.maps.some(({ request }) => request && SWEEPING_REQUESTS.has(request.kind))) return true;
  if (cleanUp && (cleanUp.reviews || cleanUp.tellsAncestors || cleanUp.singleton)) return true;
  if (!outbound) return false;
  return outbound.orphans.length > 0 || outbound.stragglers !== undefined || outbound.children.some(isTracked);
}

function endsChild({ parent, update, create }: Change): boolean {
  return parent !== null && ((update ?? create)?.endedAt ?? null) !== null;
}

function accessOf(operation: Operation): WriteAccess {
  switch (operation.kind) {
    case 'beat':
    case 'claim':
      return 'own';
    case 'send':
    case 'attend':
    case 'ask':
    case 'take':
    case 'release':
    case 'replenish':
      return 'reaching';
    case 'change':
      if (reachesFamily(operation)) return 'exclusive';
      return hasTickets(operation) || endsChild(operation) ? 'reaching' : 'own';
    default:
      return 'exclusive';
  }
}

export function accessFor({ operations }: Batch): WriteAccess {
  let widest: WriteAccess = 'own';
  for (let at = 0; at < operations.length && widest !== 'exclusive'; at++) {
    const access = accessOf(operations[at] as Operation);
    if (access !== 'own') widest = access;
  }
  return widest;
}

/** Only its owner, or an exclusive transaction, writes a run's steps and calls. Its own row is anyone's to write. */
function writesRunRow({ create, update, paging, cleanUp }: Change): boolean {
  return !create && Boolean(update || paging?.flags || cleanUp);
}

export function runsToLock({ operations, process }: Batch): RunsToLock {
  const keys: number[] = [];
  const ids: string[] = [];
  let noticesOf: number | null = null;
  for (const operation of operations) {
    if (operation.kind === 'send') ids.push(operation.runId);
    if (operation.kind === 'attend') noticesOf = process.id;
    if (operation.kind !== 'change') continue;
    if (writesRunRow(operation)) keys.push(operation.key);
    if (endsChild(operation)) keys.push(operation.parent as number);
  }
  return { keys, ids, noticesOf };
}
