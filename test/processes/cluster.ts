import type { Runtime } from 'pawl';
import { expect } from 'vitest';
import { freshDatabase, isPostgres, sql } from '../support/database.js';
import { startProcess, witnessLog } from '../support/processes.js';
import { openRuntime, until } from '../support/runtime.js';

/** For a process that will be killed: Postgres notices that only by the lease. */
export const MORTAL = isPostgres ? { lease: '2s' } : {};

/** Real processes (see member.mjs) on one fresh database, with one witness log, and a client that executes nothing. */
export async function openCluster(shared: object = {}) {
  const database = await freshDatabase();
  const witness = witnessLog();

  async function boot(who: string, settings: object = {}) {
    const common = { app: 'test', database, durability: 'process', witness: witness.path, who };
    const member = startProcess(new URL('member.mjs', import.meta.url), { ...common, ...shared, ...settings });
    let calls = 0;
    async function call(command: string, ...args: unknown[]) {
      const id = ++calls;
      // A process that has died is reported by `heard`.
      member.child.send({ call: id, command, args }, () => {});
      const { value, error } = await member.heard((message) => message.call === id);
      if (error) throw Object.assign(new Error(error.message), error);
      return value;
    }
    /** For a command after which the process cannot answer. */
    const tell = (command: string, ...args: unknown[]) => void member.child.send({ command, args });
    await member.heard('ready');
    return { ...member, who, call, tell };
  }

  /** The witness's entries that have these fields. */
  const seen = (fields: object) =>
    witness.read().filter((entry) => Object.entries(fields).every(([key, value]) => entry[key] === value));
  const untilSeen = (fields: object, count = 1) => until(() => seen(fields)[count - 1]);
  const client = (options: object = {}) => openRuntime({ database, worker: false, durability: 'process', ...options });
  return { database, boot, seen, untilSeen, client };
}

export async function usageOf(runtime: Runtime, name: string) {
  return (await runtime.limits.list()).find((limit) => limit.name === name) ?? { used: 0, waiting: 0, holders: [] };
}

export function untilWaiting(runtime: Runtime, name: string, count: number) {
  return until(async () => (await usageOf(runtime, name)).waiting === count);
}

/** No slot, waiter or reservation is left in the store. */
export async function expectNoClaims(database: string) {
  const count = (table: string) => `(SELECT count(*) FROM pawl_${table}) AS ${table}s`;
  const text = `SELECT ${['ticket', 'holder', 'block'].map(count).join(', ')}`;
  await expect.poll(() => sql(database, text), { timeout: 20_000 }).toEqual([{ tickets: 0, holders: 0, blocks: 0 }]);
}
