import type { ProcessRow } from '../rows.js';
import { query, type Work } from '../sql.js';
import { liveProcesses } from './upkeep.js';

export interface HolderRow {
  name: string;
  slots: number;
  token: number;
  runId: string | null;
  step: string | null;
  item: number;
  host: string | null;
  pid: number | null;
  /** The process with which the ticket dies. */
  process: number | null;
}

const HOLDERS = `
  SELECT h.name, h.slots, t.token, r.id AS "runId", t.step, t.item, p.host, p.pid, t.process
  FROM pawl_holder h JOIN pawl_ticket t ON t.seq = h.ticket
    LEFT JOIN pawl_run r ON r.key = t.run LEFT JOIN pawl_process p ON p.id = t.process
  WHERE h.app = {app}`;

export const holdersOfNames = query<HolderRow, { name: string }>(`${HOLDERS} AND h.name = $name`);
const allHolders = query<HolderRow>(HOLDERS);

const allRules = query<{ name: string; declared: string | null; override: string | null }>(
  'SELECT name, declared, override FROM pawl_limit WHERE app = {app}',
);

type Waiting = { claims: string; process: number | null; count: number };

const waitingByClaims = query<Waiting>(`
  SELECT claims, process, count(*) AS count FROM pawl_ticket
  WHERE app = {app} AND token IS NULL GROUP BY claims, process`);

export interface LimitsRead {
  readonly rules: { name: string; declared: string | null; override: string | null }[];
  readonly holders: HolderRow[];
  readonly waiting: Waiting[];
  readonly processes: ProcessRow[];
}

export function* limits(_: undefined): Work<LimitsRead> {
  return {
    rules: yield* allRules(),
    holders: yield* allHolders(),
    waiting: yield* waitingByClaims(),
    processes: yield* liveProcesses(),
  };
}
