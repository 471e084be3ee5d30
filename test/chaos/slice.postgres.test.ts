import { join } from 'node:path';
import { workflow } from 'pawl';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { sql, tempFolder } from '../support/database.js';
import { startPostgres } from '../support/postgres-server.mjs';
import { openRuntime, untilInfo } from '../support/runtime.js';
import { audit } from './audit.js';
import { runChaos } from './chaos.js';
import { check } from './check.js';
import { faults } from './faults.js';

test('six workers under load keep every promise through each fault', { timeout: 300_000 }, async () => {
  const logPath = join(tempFolder(), 'log.ndjson');
  const { findings, summary } = check(await runChaos({ seed: 1, logPath, atEnd: onTestFinished }));

  expect(findings).toEqual([]);
  expect(Object.keys(summary.faults).sort()).toEqual(Object.keys(faults).sort());
  expect(Object.keys(summary.grants).sort()).toEqual(['account', 'api', 'brood', 'burst', 'db', 'gpu', 'tenant']);
  expect(summary.entriesExcusedAsFrozen).toBeLessThan(summary.entries / 2);
});

async function deadlock(database: string) {
  const clients = [new pg.Client(database), new pg.Client(database)];
  const lock = (client: pg.Client, key: number) => client.query(`BEGIN; SELECT pg_advisory_xact_lock(${key})`);
  await Promise.all(clients.map((client, at) => client.connect().then(() => lock(client, at))));
  await Promise.allSettled(clients.map((client, at) => lock(client, 1 - at)));
  await Promise.all(clients.map((client) => client.end()));
}

test('the audit sees a run that has not ended, its ticket, damage and a deadlock', async () => {
  const server = await startPostgres(['deadlock_timeout=10ms']);
  onTestFinished(server.remove);
  const held = workflow('held', (flow) => flow.step('wait', { limits: 'paused' }, () => null));
  const runtime = await openRuntime({ database: server.url, workflows: [held], limits: { paused: { max: 0 } } });
  await untilInfo(await runtime.start(held, null, { id: 'stuck' }), ({ waitingFor }) => waitingFor?.kind === 'limit');
  await runtime.close();
  await sql(server.url, 'DROP INDEX pawl_stamp_by_expiry');
  await deadlock(server.url);

  expect(await audit(server, 0)).toMatchObject({
    unended: ['stuck'],
    leftovers: { ticket: 1 },
    problems: [expect.stringContaining('pawl_stamp_by_expiry')],
    deadlocks: [expect.stringContaining('deadlock detected')],
  });
});
