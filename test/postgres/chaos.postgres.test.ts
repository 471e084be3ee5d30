import { expect, onTestFinished, test } from 'vitest';
import { sql } from '../support/database.js';
import { startPostgres } from '../support/postgres-server.mjs';
import { startProcess, witnessLog } from '../support/processes.js';
import { openRuntime, until } from '../support/runtime.js';
import { EXCLUSIVE_WRITE, startProxy } from './proxy.js';

/** Triggers that note each grant, release and step's end. Only what commits stays noted. */
const AUDIT = `
  CREATE TABLE audit (at bigserial, slots bigint, ended text);
  CREATE FUNCTION note_holder() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO audit (slots) VALUES (coalesce(NEW.slots, -OLD.slots)); RETURN NULL; END $$;
  CREATE FUNCTION note_step() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO audit (ended) VALUES (NEW.run || ' ' || NEW.step); RETURN NULL; END $$;
  CREATE TRIGGER audit AFTER INSERT OR DELETE ON pawl_holder FOR EACH ROW EXECUTE FUNCTION note_holder();
  CREATE TRIGGER audit AFTER INSERT OR UPDATE ON pawl_step FOR EACH ROW WHEN (NEW.ended_at IS NOT NULL)
    EXECUTE FUNCTION note_step()`;

test('three workers under load lose nothing to a server crash, cut connections and a frozen host', async () => {
  const server = await startPostgres();
  onTestFinished(server.remove);
  const log = witnessLog();
  const proxies = await Promise.all([0, 1, 2, 3].map(() => startProxy(server.url)));
  const client = await openRuntime({ database: proxies[3].url, worker: false });
  await sql(server.url, AUDIT);
  const script = new URL('chaos-worker.mjs', import.meta.url);
  const workers = [0, 1, 2].map((at) =>
    startProcess(script, { database: proxies[at].url, log: log.path, lease: '3s' }),
  );
  await Promise.all(workers.map((worker) => worker.heard('ready')));

  const outputs = new Map<string, Record<string, string>>();
  let started = 0;
  let isLoading = true;
  const load = Array.from({ length: 24 }, async () => {
    while (isLoading) {
      const run = await client.start('diamond', null, { id: `run-${started++}` });
      expect(run.created).toBe(true);
      outputs.set(run.id, await run.result());
    }
  });
  const progress = (goal = outputs.size + 15) => Promise.race([until(() => outputs.size >= goal), ...load]);

  for (let round = 0; round < 2; round++) {
    await progress();
    await Promise.all(proxies.map((proxy) => proxy.loseCommitReply()));
    await progress();
    for (const proxy of proxies) proxy.cutAll();
  }
  await progress();
  await server.stop();
  await server.start();
  await progress();

  // Frozen as it takes the app's lock, which everyone else then waits for.
  await proxies[0].when(EXCLUSIVE_WRITE, () => workers[0].child.kill('SIGSTOP'));
  const isReaped = `SELECT 1 FROM pawl_process WHERE pid = ${workers[0].child.pid} AND died_at IS NOT NULL`;
  await until(async () => (await sql(server.url, isReaped)).length > 0);
  await progress();
  workers[0].child.kill('SIGCONT');
  await until(async () => (await sql(server.url, isReaped)).length === 0);
  await progress();
  isLoading = false;
  await Promise.all(load);

  expect(await sql(server.url, 'SELECT status, count(*) FROM pawl_run GROUP BY status')).toEqual([
    { status: 'succeeded', count: started },
  ]);
  expect(await sql(server.url, 'SELECT count(ended) AS ends, count(DISTINCT ended) AS steps FROM audit')).toEqual([
    { ends: started * 4, steps: started * 4 },
  ]);
  for (const { runId, needs } of log.read()) expect(outputs.get(runId)).toMatchObject(needs ?? {});
  const held = 'SELECT sum(slots) OVER (ORDER BY at) AS held FROM audit WHERE slots IS NOT NULL';
  expect(await sql(server.url, `SELECT max(held) FROM (${held}) AS history`)).toEqual([{ max: 2 }]);
  await until(async () => (await client.limits.list())[0].used === 0);
  const warnings = workers.flatMap((worker) => worker.messages).filter((message) => message !== 'ready');
  expect(warnings.filter(({ code }) => code !== 'LEASE_LOST')).toEqual([]);
});
