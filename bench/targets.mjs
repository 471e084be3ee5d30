// Pawl's targets for speed. Each is a ratio of two measurements that take turns, so it holds on any machine.
import { buildRelease } from '../test/support/release.mjs';
import { figure, lead, percent, printTable } from './measure.mjs';
import { measureWithNeeds } from './needs.mjs';

const times = (ratio) => `${figure(ratio)}×`;

const againstBullmq = (work, workload, key, target) => ({
  work: `${work}, against BullMQ`,
  own: { command: `pawl ${workload}` },
  base: { command: `peers/bullmq ${workload}`, needs: ['peers', 'redis'], isPeer: true },
  key,
  target,
});

const shareOfChain = (work, workload, settings, target) => ({
  work: `${work}, as a share of the plain chain`,
  own: { command: `pawl ${workload}`, settings },
  base: { command: 'pawl chain' },
  target,
  show: (ratio) => percent(ratio, 1),
});

const threeAgainstOne = (work, load, target, settings) => ({
  work: `Postgres 10 ms away, three workers against one: ${work}`,
  own: { command: `fleet ${load} 3`, needs: ['postgres'], settings },
  base: { command: `fleet ${load} 1`, needs: ['postgres'], settings },
  target,
});

export const TARGETS = {
  bullmq: [
    againstBullmq('Chain, steps/s', 'chain', 'stepsPerSec', 16),
    againstBullmq('Diamond, steps/s', 'diamond', 'stepsPerSec', 9),
    againstBullmq('One diamond at a time, p50 ms', 'latency', 'p50Ms', 5),
    againstBullmq('A 10,000-item map, ms', 'wide 10000', 'wallMs', 14),
  ],
  shapes: [
    shareOfChain('The chain started with an `id`', 'chain', { IDS: '1' }, 0.85),
    shareOfChain('One step with ten checkpoints', 'checkpoints', {}, 0.75),
    shareOfChain('A limit with room on every step', 'chain', { LIMIT: '1000' }, 0.6),
    shareOfChain('A contended limit on every step', 'chain', { LIMIT: '250' }, 0.5),
    shareOfChain('One step with ten children in turn', 'children', {}, 0.25),
  ],
  fleet: [
    threeAgainstOne('plain steps', 'plain', 2),
    threeAgainstOne('a limit for each tenant, and each tenant with one worker', 'own-tenants', 2),
    threeAgainstOne('the same, each tenant with all workers, and room for them', 'shared-tenants', 2, { LIMIT: '15' }),
    threeAgainstOne('the same, with room for only one worker', 'shared-tenants', 2),
    threeAgainstOne('children', 'children', 2),
    threeAgainstOne('one limit that all share, with room', 'one-limit', 1, { LIMIT: '1000' }),
    threeAgainstOne('one limit that all share, contended', 'one-limit', 1),
  ],
};

/** The row for a build, under a label that equal rows share, so that they are measured once. */
function labelled({ isPeer, ...row }, build) {
  const settings = { ...row.settings, ...(!isPeer && build && { BUILD: build }) };
  const label = [...Object.entries(settings).map((pair) => pair.join('=')), row.command].join(' ');
  return [label, { ...row, settings }];
}

/** The figure, the one that it is compared with, and their ratio. */
function compare({ own, base, key = 'stepsPerSec' }, build, results) {
  const [ours, theirs] = [own, base].map((row) => results[labelled(row, build)[0]]);
  const missing = ours.missing ?? theirs.missing;
  return { missing, ours: ours[key], theirs: theirs[key], ratio: lead(key, ours[key], theirs[key]) };
}

function tableRow(row, builds, results) {
  const { work, target, show = times } = row;
  const all = builds.map((build) => compare(row, build, results));
  const cells = all.flatMap(({ missing, ours, theirs, ratio }) => [
    ours ?? '',
    theirs ?? '',
    missing ? '' : show(ratio),
  ]);
  const [{ missing, ratio }] = all;
  const verdict = missing ? `not measured. ${missing}` : ratio >= target ? 'met' : '**missed**';
  return [work, ...cells, `${show(target)}: ${verdict}`];
}

/** With `release`, a build of the first release takes turns with this one. */
export async function targetsSuite(targets, { release }) {
  const built = release ? buildRelease() : undefined;
  const builds = built ? [undefined, built.folder] : [undefined];
  try {
    const rows = targets.flatMap(({ own, base }) =>
      builds.flatMap((build) => [labelled(base, build), labelled(own, build)]),
    );
    const results = await measureWithNeeds(Object.fromEntries(rows));
    const head = ['Figure', 'Against', 'Ratio', ...(built ? ["The release's figure", 'Against', 'Ratio'] : [])];
    printTable(['Work', ...head, 'Target'], ...targets.map((row) => tableRow(row, builds, results)));
  } finally {
    built?.remove();
  }
}
