// `npm run bench -- peers [--chart FILE]`: Pawl beside its peers, on servers of their own, every write synced.
import { writeFileSync } from 'node:fs';
import { figure, lead, printTable } from '../measure.mjs';
import { measureWithNeeds } from '../needs.mjs';
import { barChart } from './chart.mjs';

const WORKLOADS = { chain: 'stepsPerSec', diamond: 'stepsPerSec', latency: 'p50Ms', 'wide 10000': 'wallMs' };
const ENGINES = {
  'Pawl on SQLite': { script: 'pawl' },
  'BullMQ on Redis': { script: 'peers/bullmq', needs: ['peers', 'redis'] },
  'plainjob on SQLite': { script: 'peers/plainjob', needs: ['peers'] },
  // It allows 1,000 steps to a run.
  'OpenWorkflow on SQLite': { script: 'peers/openworkflow', needs: ['peers', 'node22'], skips: 'wide 10000' },
  'Pawl on Postgres': { script: 'pawl', needs: ['postgres'] },
  'DBOS on Postgres': { script: 'peers/dbos', needs: ['peers', 'postgres'] },
};
const RIVALS = [
  ['Pawl on SQLite', 'BullMQ on Redis'],
  ['Pawl on SQLite', 'plainjob on SQLite'],
  ['Pawl on Postgres', 'DBOS on Postgres'],
];

export async function peersSuite({ chart }) {
  const rows = Object.keys(WORKLOADS).flatMap((workload) =>
    Object.entries(ENGINES)
      .filter(([, { skips }]) => skips !== workload)
      .map(([name, { script, needs }]) => [`${name} ${workload}`, { command: `${script} ${workload}`, needs }]),
  );
  const results = await measureWithNeeds(Object.fromEntries(rows));
  const missingOf = (name) => results[`${name} chain`].missing;
  const measured = Object.keys(ENGINES).filter((name) => !missingOf(name));
  const figuresOf = (name) => Object.entries(WORKLOADS).map(([workload, key]) => results[`${name} ${workload}`]?.[key]);
  const leads = ([ours, theirs]) => [
    `**${ours} against ${theirs.split(' ')[0]}**`,
    ...Object.values(WORKLOADS).map(
      (key, at) => `**${figure(lead(key, figuresOf(ours)[at], figuresOf(theirs)[at]))}×**`,
    ),
  ];
  printTable(
    ['', 'Chain, steps/s', 'Diamond, steps/s', 'One diamond, p50 ms', '10,000-item map, ms'],
    ...measured.map((name) => [name, ...figuresOf(name).map((value) => value ?? 'too wide')]),
    ...RIVALS.filter((pair) => !pair.some(missingOf)).map(leads),
  );
  for (const name of Object.keys(ENGINES).filter(missingOf))
    console.log(`${name} was not measured. ${missingOf(name)}`);
  const bars = (at) => measured.map((name) => [name, figuresOf(name)[at]]);
  if (chart) writeFileSync(chart, barChart({ 'Chain, steps a second': bars(0), 'Diamond, steps a second': bars(1) }));
}
