// Runs benchmark scripts, one process at a time, and takes medians.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { env, percentile } from './harness.mjs';

/** Settings that only a row may give: one left in the shell would change every row. */
const UNSET = Object.fromEntries(
  ['BUILD', 'DURABILITY', 'HISTORY', 'IDS', 'LIMIT', 'POSTGRES_URL'].map((name) => [name]),
);
const SYNCED = /synchronous=FULL|appendfsync=always|fsync=on synchronous_commit=on/;

function once({ command, node = process.execPath, settings }) {
  const [script, ...args] = command.split(' ');
  const child = spawnSync(node, [fileURLToPath(new URL(`${script}.mjs`, import.meta.url)), ...args], {
    env: { ...process.env, ...UNSET, ...settings },
    encoding: 'utf8',
  });
  const line = child.stdout?.trim().split('\n').at(-1);
  const result = line?.startsWith('{') ? JSON.parse(line) : { error: child.error?.message ?? child.stderr };
  if (result.error) throw new Error(`${command}: ${result.error}`);
  if (result.durability && !SYNCED.test(result.durability))
    throw new Error(`${command}: ran with ${result.durability}`);
  return result;
}

/**
 * `rows` maps a label to `{ command, settings?, node? }`. The rows take turns, so that a slow minute of the
 * machine falls on all of them. Gives each label's medians.
 */
export function measure(rows, usualRepeats = 3) {
  const samples = Object.fromEntries(Object.keys(rows).map((label) => [label, []]));
  const repeats = env('REPEATS', usualRepeats);
  for (let turn = 0; turn < repeats; turn++) {
    for (const [label, row] of Object.entries(rows)) {
      samples[label].push(once(row));
      console.error(`${turn + 1}/${repeats} ${label}: ${JSON.stringify(samples[label].at(-1))}`);
    }
  }
  const medians = (all) =>
    Object.entries(all[0]).map(([key, first]) => {
      const values = all.map((sample) => sample[key]);
      return [key, typeof first === 'number' ? percentile(values, 0.5) : first];
    });
  return Object.fromEntries(Object.entries(samples).map(([label, all]) => [label, Object.fromEntries(medians(all))]));
}

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');
export const percent = (part, whole) => `${figure((100 * part) / whole)}%`;

/** How many times faster ours is, by a figure that is a time if its `key` ends in Ms, and otherwise a rate. */
export const lead = (key, ours, theirs) => (key.endsWith('Ms') ? theirs / ours : ours / theirs);

/** Prints Markdown, as it stands in docs/performance.md. */
export function printTable(head, ...rows) {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  console.log([line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line), ''].join('\n'));
}
