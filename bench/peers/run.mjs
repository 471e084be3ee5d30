// `npm run bench:peers -- [--chart FILE]`: Pawl beside its peers, on servers of their own, every write synced.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { startPostgres } from '../../test/support/postgres-server.mjs';
import { figure, measure, printTable } from '../measure.mjs';
import { barChart } from './chart.mjs';
import { startRedis } from './redis-server.mjs';

const { chart } = parseArgs({ options: { chart: { type: 'string' } } }).values;
const node22 = process.env.NODE22 ?? (Number.parseInt(process.versions.node, 10) >= 22 ? process.execPath : undefined);
if (!node22) throw new Error('OpenWorkflow needs Node 22. Run this with it, or name its program in NODE22.');

const WORKLOADS = { chain: 'stepsPerSec', diamond: 'stepsPerSec', latency: 'p50Ms', 'wide 10000': 'wallMs' };

function compare(redis, postgres) {
  const onPostgres = { POSTGRES_URL: postgres.url };
  const engines = {
    'Pawl on SQLite': { script: 'pawl' },
    'BullMQ on Redis': { script: 'peers/bullmq', settings: { REDIS_PORT: String(redis.port) } },
    // It allows 1,000 steps to a run.
    'OpenWorkflow on SQLite': { script: 'peers/openworkflow', node: node22, skips: 'wide 10000' },
    'Pawl on Postgres': { script: 'pawl', settings: onPostgres },
    'DBOS on Postgres': { script: 'peers/dbos', settings: onPostgres },
  };
  const rows = Object.keys(WORKLOADS).flatMap((workload) =>
    Object.entries(engines)
      .filter(([, { skips }]) => skips !== workload)
      .map(([name, engine]) => [`${name} ${workload}`, { ...engine, command: `${engine.script} ${workload}` }]),
  );
  const results = measure(Object.fromEntries(rows));
  const figuresOf = (name) => Object.entries(WORKLOADS).map(([workload, key]) => results[`${name} ${workload}`]?.[key]);
  const lead = (ours, theirs) => [
    `**${ours} against ${theirs.split(' ')[0]}**`,
    ...Object.values(WORKLOADS).map((key, at) => {
      const ratio = figuresOf(ours)[at] / figuresOf(theirs)[at];
      return `**${figure(key.endsWith('Ms') ? 1 / ratio : ratio)}×**`;
    }),
  ];
  printTable(
    ['', 'Chain, steps/s', 'Diamond, steps/s', 'One diamond, p50 ms', '10,000-item map, ms'],
    ...Object.keys(engines).map((name) => [name, ...figuresOf(name).map((value) => value ?? 'too wide')]),
    lead('Pawl on SQLite', 'BullMQ on Redis'),
    lead('Pawl on Postgres', 'DBOS on Postgres'),
  );
  const bars = (at) => Object.keys(engines).map((name) => [name, figuresOf(name)[at]]);
  if (chart) writeFileSync(chart, barChart({ 'Chain, steps a second': bars(0), 'Diamond, steps a second': bars(1) }));
}

const servers = [];
try {
  servers.push(await startRedis());
  servers.push(await startPostgres(['shared_buffers=1GB', 'max_wal_size=4GB']));
  compare(...servers);
} finally {
  for (const server of servers) await server.remove();
}
