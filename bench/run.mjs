// `npm run bench -- [SUITE...]`: see --help.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import { measure, percent, printTable } from './measure.mjs';
import { peersSuite } from './peers/suite.mjs';
import { sizeSuite } from './size/suite.mjs';
import { TARGETS, targetsSuite } from './targets.mjs';

const MILLION = 1_000_000;
/** These print their own figures. Run by itself, each takes the sizes that its first lines name. */
const SCRIPTS =
  'bulk held-snapshot long-lived looking migration schedules simulator streams takeover telemetry waiters within';

const runScript = (name) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(`${name}.mjs`, import.meta.url))], { stdio: 'inherit' });

const suites = {
  targets: (options) => targetsSuite(Object.values(TARGETS).flat(), options),
  bullmq: (options) => targetsSuite(TARGETS.bullmq, options),
  shapes: (options) => targetsSuite(TARGETS.shapes, options),
  fleet: (options) => targetsSuite(TARGETS.fleet, options),
  peers: peersSuite,

  speed() {
    const { floor, chain, diamond, latency, unsynced, wide, reports, loop } = measure({
      floor: { command: 'floor 100' },
      chain: { command: 'pawl chain' },
      diamond: { command: 'pawl diamond' },
      latency: { command: 'pawl latency' },
      unsynced: { command: 'pawl latency', settings: { DURABILITY: 'process' } },
      wide: { command: 'pawl wide 10000' },
      reports: { command: 'reports' },
      loop: { command: 'pawl chain', settings: { WATCH_LOOP: '1' } },
    });
    printTable(
      ['Work', 'Figure', 'Compared'],
      ['The floor, steps/s', floor.stepsPerSec, ''],
      ['Chain, steps/s', chain.stepsPerSec, `${percent(chain.stepsPerSec, floor.stepsPerSec)} of the floor`],
      ['Diamond, steps/s', diamond.stepsPerSec, ''],
      ['One diamond at a time, p50 ms', latency.p50Ms, ''],
      ["The same with `durability: 'process'`", unsynced.p50Ms, ''],
      ['10,000-item map, ms', wide.wallMs, ''],
      [
        '`report()`, records/s',
        reports.recordsPerSec,
        `${percent(reports.recordsPerSec, floor.stepsPerSec)} of the floor`,
      ],
      ['Event loop delay under the chain, p99 ms', loop.loopP99Ms, ''],
    );
  },

  scale() {
    const sizes = Object.entries({
      items: 20_000,
      nodes: 2000,
      backlog: 10_000,
      waiters: 5000,
      tenants: 2000,
      sleepers: 5000,
    });
    const commands = sizes.flatMap(([kind, size]) => [`scale ${kind} ${size}`, `scale ${kind} ${size * 10}`]);
    const times = measure(Object.fromEntries(commands.map((command) => [command, { command }])));
    const rows = sizes.map(([kind, size]) => {
      const [small, large] = [size, size * 10].map((each) => times[`scale ${kind} ${each}`].wallMs);
      return [kind, size, small, large, large / small];
    });
    printTable(['Kind', 'Size', 'ms', 'ms at ten times the size', 'Ratio'], ...rows);
  },

  size: sizeSuite,

  history() {
    const { empty, full } = measure({
      empty: { command: 'pawl chain' },
      full: { command: 'pawl chain', settings: { HISTORY: String(MILLION) } },
    });
    printTable(
      ['Chain, steps/s', 'With a million ended runs', 'Ratio'],
      [empty.stepsPerSec, full.stepsPerSec, percent(full.stepsPerSec, empty.stepsPerSec)],
    );
  },

  footprint() {
    const results = measure({
      none: { command: 'footprint idle 0' },
      'a million sleeping': { command: `footprint sleeping ${MILLION}` },
      'a million queued': { command: `footprint queued ${MILLION}` },
    });
    printTable(
      ['Runs', 'Peak MB while storing them', 'Peak MB after a restart', '`createRuntime`, ms', 'Idle, % of a core'],
      ...Object.entries(results).map(([runs, each]) => [
        runs,
        each.rssMb,
        each.workerRssMb,
        each.bootMs,
        each.cpuPercent,
      ]),
    );
  },

  ...Object.fromEntries(SCRIPTS.split(' ').map((name) => [name, () => runScript(name)])),
};

await new Command('npm run bench --')
  .description('Measures Pawl. The suite `targets` is `bullmq`, `shapes` and `fleet` in one table.')
  .addArgument(new Argument('[suite...]').choices(Object.keys(suites)).default(['targets']))
  .option('--release', 'in `targets` and its parts, measure the first release too, built from git')
  .option('--chart <file>', 'in `peers`, draw the chart')
  .action(async (wanted, options) => {
    for (const name of wanted) await suites[name](options);
  })
  .parseAsync();
