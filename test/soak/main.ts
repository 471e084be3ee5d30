import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import ms from 'ms';
import { playInto } from './pool.js';
import { emptyTally, missedBy, type Tally, type Verdict } from './tally.js';

const PROGRESS_EVERY_MS = 10_000;

const atLeast = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least)
    throw new InvalidArgumentError(`It must be a whole number of at least ${least}.`);
  return Number(text);
};

function duration(text: string) {
  const length = /^\d.*[a-z]$/i.test(text) ? ms(text as ms.StringValue) : undefined;
  if (!length) throw new InvalidArgumentError('It must be a duration, such as 90s or 2h.');
  return length;
}

const command = new Command('npm run soak --')
  .description('Plays random programs under the simulator, and prints the seed of each history that fails.')
  .option('--time <duration>', 'stop after this long (default: 1m, unless --histories is given)', duration)
  .option('--histories <count>', 'stop after this many', atLeast(1))
  .option('--seed <number>', 'the first seed (default: a random one)', atLeast(0))
  .option('--failures <count>', 'stop after this many failures', atLeast(1), 5)
  .option('--jobs <count>', 'how many threads play', atLeast(1), 1)
  .option('--tally <file>', 'keep the totals in this file, and go on from them if it exists')
  .option('--stacks', 'give errors their stack traces, which is slower')
  .parse();
const options = command.opts();
const { histories = Infinity, time = histories === Infinity ? 60_000 : Infinity, tally: file } = options;

function readTally(): Tally {
  const text = readFileSync(file, 'utf8');
  if (!/^\{"seed":\d+,"nextSeed":\d+,.*\}$/.test(text)) command.error(`${file} is not a tally. Name another file.`);
  const stored = JSON.parse(text);
  if ((options.seed ?? stored.seed) !== stored.seed)
    command.error(`${file} began at seed ${stored.seed}. Leave --seed out, or name another file.`);
  return stored;
}

const tally = file && existsSync(file) ? readTally() : emptyTally(options.seed ?? Math.floor(Math.random() * 2 ** 31));
const before = { ...tally };
const began = performance.now();
const elapsedMs = () => performance.now() - began;
let shownAt = 0;
let interruptedAt = Infinity;

function keepTally() {
  tally.seconds = before.seconds + Math.round(elapsedMs() / 1000);
  if (!file) return;
  writeFileSync(`${file}.new`, JSON.stringify(tally));
  renameSync(`${file}.new`, file);
}

function onVerdict({ failure }: Verdict) {
  keepTally();
  if (failure) console.error(`${failure.message}\n`);
  if (elapsedMs() - shownAt < PROGRESS_EVERY_MS) return;
  shownAt = elapsedMs();
  const pace = (tally.histories - before.histories) / shownAt;
  const leftMs = Math.max(0, Math.min((histories - tally.histories) / pace, time - shownAt));
  const progress = `${tally.histories} histories, ${Math.round(pace * 1000)} a second, ${tally.failingSeeds.length} failed`;
  console.error(`${ms(Math.round(shownAt))}: ${progress}, about ${ms(Math.round(leftMs))} to go`);
}

function interrupt() {
  // npm passes on a signal that the terminal has sent here too, so only a later one is meant as a second.
  if (elapsedMs() - interruptedAt > 1000) process.exit(1);
  if (interruptedAt === Infinity) console.error('Finishing the batches under way. Interrupt again to drop them.');
  interruptedAt = Math.min(interruptedAt, elapsedMs());
}
process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

keepTally();
const isStopped = () => interruptedAt < Infinity || elapsedMs() >= time;
const { jobs, failures, stacks: hasStacks } = options;
await playInto(tally, { jobs, hasStacks, histories, failures, isStopped, onVerdict });

const missed = missedBy(tally);
for (const [name, count] of Object.entries(tally.features)) console.error(`${`${count}`.padStart(8)}  ${name}`);
if (missed.length > 0) console.error(`No history had these features: ${missed.join(', ')}.`);
console.log(JSON.stringify(tally));
process.exitCode = tally.failingSeeds.length + missed.length > 0 ? 1 : 0;
