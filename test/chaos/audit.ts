import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromRoot, runCommand } from '../support/commands.js';
import { sql } from '../support/database.js';
import { LEASE_MS } from './fleet.js';
import type { Audit } from './lines.js';

const UNENDED = "SELECT id FROM pawl_run WHERE status IN ('pending', 'running', 'waiting')";
const LEFTOVERS = `SELECT ${['ticket', 'holder', 'block'].map((name) => `(SELECT count(*) FROM pawl_${name}) AS ${name}`)}`;
/** What the last process to be killed held is freed only after its lease. */
const SETTLING_MS = 5 * LEASE_MS;

async function whatIsLeft(database: string, settlingMs: number) {
  for (const deadline = Date.now() + settlingMs; ; await sleep(200)) {
    const unended = (await sql(database, UNENDED)).map(({ id }) => id);
    const [leftovers] = await sql(database, LEFTOVERS);
    const isClear = unended.length === 0 && !Object.values(leftovers).some(Boolean);
    if (isClear || Date.now() > deadline) return { unended, leftovers };
  }
}

async function problemsOf(database: string) {
  const args = [fromRoot('dist/src/cli/main.js'), 'check', '--db', database];
  const { code, output } = await runCommand(process.execPath, args);
  return code === 0 ? [] : [output];
}

/** Looks at a database whose drivers have finished, and whose workers still live. */
export async function audit(
  server: { url: string; logPath: string },
  settlingMs = SETTLING_MS,
): Promise<Omit<Audit, 'type'>> {
  const left = await whatIsLeft(server.url, settlingMs);
  const deadlocks = readFileSync(server.logPath, 'utf8').match(/deadlock detected.*(\n.*){0,6}/g) ?? [];
  return { ...left, problems: await problemsOf(server.url), deadlocks };
}
