import { onTestFinished } from 'vitest';
import { systemEnv } from '../../src/base/env.js';
import { patiently } from '../../src/commit/patience.js';
import { openDatabase } from '../../src/runtime/open.js';
import { newRunRow } from '../../src/store/rows.js';
import { SqlStore } from '../../src/store/sql-store.js';
import { freshDatabase } from '../support/database.js';

let lastProcess = 0;

/** One process's view of the store under test, with no runtime above it. */
export async function openStore({ database = undefined as string | undefined, app = 'test' } = {}) {
  const env = systemEnv();
  database ??= await freshDatabase();
  const { driver } = await openDatabase({ database, durability: 'power', leaseMs: 30_000 }, env);
  const store = await patiently(env, () => SqlStore.open(driver, app));
  onTestFinished(() => store.close());
  const process = { id: ++lastProcess, worker: 1, leaseMs: 30_000, host: 'test', pid: 1, sign: null, startedAt: 0 };
  let batches = 0;
  const batchOf = (...operations) => ({ id: ++batches, process, now: 1000, operations });
  const commit = (...operations) => {
    const batch = batchOf(...operations);
    return patiently(env, () => store.commit(batch));
  };
  const outcomesOf = async (...operations) => (await commit(...operations)).outcomes;
  const claim = async (room) => (await outcomesOf({ kind: 'claim', queues: new Set(['q']), room }))[0].runs;
  return { store, driver, database, process: process.id, batchOf, commit, outcomesOf, claim };
}

const NO_CHANGE = { kind: 'change', parent: null, steps: [], calls: [] };

export function create(id: string, fields = {}) {
  const run = newRunRow({ id, workflow: 'w', version: 1, queue: 'q', shape: null, createdAt: 1, input: null });
  return { ...NO_CHANGE, id, key: 0, epoch: 0, create: { ...run, ...fields } };
}

export function change({ id, key, epoch }, parts) {
  return { ...NO_CHANGE, id, key, epoch, ...parts };
}

export function step(name: string, status: string, fields = {}) {
  const endedAt = ['pending', 'running', 'waiting'].includes(status) ? null : 2;
  const blank = { detail: null, error: null, output: null, input: null };
  return { run: 0, step: name, item: -1, status, attempts: 1, startedAt: 1, endedAt, ...blank, ...fields };
}

export function ask(...claims) {
  return { kind: 'ask', claims, held: [], step: null, item: -1, call: null };
}

export function declareLimits(limits: object) {
  return { kind: 'declare', definitions: [], serves: false, limits: Object.entries(limits) };
}
