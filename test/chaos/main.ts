import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { runChaos } from './chaos.js';
import { check } from './check.js';
import { groupBy } from './history.js';

const SHOWN_OF_A_RULE = 10;

const numberThat = (isValid: (value: number) => boolean, what: string) => (text: string) => {
  if (text.trim() === '' || !isValid(Number(text))) throw new InvalidArgumentError(`It must be ${what}.`);
  return Number(text);
};

const { minutes, seed = Math.floor(Math.random() * 2 ** 31) } = new Command('npm run chaos --')
  .description('Keeps six workers busy on a Postgres of their own, under faults, and checks an independent log.')
  .option(
    '--minutes <number>',
    'how long faults go on',
    numberThat((value) => value > 0 && value <= 60, 'above 0, and at most 60'),
    1,
  )
  .option(
    '--seed <number>',
    'decides the load and the faults, but not the races (default: a random one)',
    numberThat(Number.isSafeInteger, 'a whole number'),
  )
  .parse()
  .opts();

const folder = mkdtempSync(join(tmpdir(), 'pawl-chaos-'));
const logPath = join(folder, 'log.ndjson');
console.error(`Seed ${seed}. The log is ${logPath}, and is kept if anything is found.`);

const undos: (() => unknown)[] = [];
try {
  const { findings, summary } = check(await runChaos({ seed, minutes, logPath, atEnd: (undo) => undos.push(undo) }));
  for (const [rule, found] of groupBy(findings, ({ rule }) => [rule])) {
    console.error(`${rule}: ${found.length}`);
    for (const { what } of found.slice(0, SHOWN_OF_A_RULE)) console.error(`  ${what}`);
  }
  console.log(JSON.stringify({ seed, minutes, findings: findings.length, ...summary }, null, 2));
  if (findings.length > 0) process.exitCode = 1;
  else rmSync(folder, { recursive: true });
} finally {
  for (const undo of undos.reverse()) await undo();
}
// A task that is stuck would keep this process alive.
process.exit();
