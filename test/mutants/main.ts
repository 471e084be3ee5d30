// Plants each bug in a copy of the source, and requires the soak, or the test that it names, to catch it.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { playInto } from '../soak/pool.js';
import { emptyTally, type Verdict } from '../soak/tally.js';
import { fromRoot } from '../support/commands.js';
import type { Mutant } from './mutant.js';
import { MUTANTS } from './mutants.js';

const HISTORIES = 3400;

function count(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number of at least 1.');
  return Number(text);
}

const command = new Command('npm run mutants --')
  .argument('[words]', 'plant only the bugs whose names contain this', '')
  .option('--sample <count>', 'plant only this many', count)
  .option('--by <text>', 'what picks the sample, such as the hash of a commit', '')
  .option('--jobs <count>', 'how many threads play', count, 1)
  .parse();
const { sample, by, jobs } = command.opts();

const copy = mkdtempSync(join(tmpdir(), 'pawl-mutants-'));
process.on('exit', () => rmSync(copy, { recursive: true }));
for (const path of ['src', 'machines', 'test', 'package.json', 'tsconfig.json', 'vitest.config.ts'])
  cpSync(fromRoot(path), join(copy, path), { recursive: true });
symlinkSync(fromRoot('node_modules'), join(copy, 'node_modules'));

/** What the soak says of the copy as it now stands. Anything but a verdict is an error, and never counts as a catch. */
async function soak(histories: number, seed = 1) {
  let failure: Verdict['failure'];
  const onVerdict = (verdict: Verdict) => {
    failure ??= verdict.failure;
  };
  await playInto(emptyTally(seed), { root: copy, jobs, histories, failures: 1, onVerdict });
  return failure && { seed: failure.seed, message: `${/history failed: (.{0,160})/.exec(failure.message)?.[1]}` };
}

/** Why that test fails on Postgres, with the copy as it now stands, if it does. */
function failureOf(test: string): string | undefined {
  const report = join(copy, 'report.json');
  rmSync(report, { force: true });
  const vitest = [fromRoot('node_modules/vitest/vitest.mjs'), 'run', 'test/postgres/locks', '-t', test];
  const env = { ...process.env, PAWL_TEST_STORE: 'postgres' };
  spawnSync(process.execPath, [...vitest, '--reporter=json', `--outputFile=${report}`], { cwd: copy, env });
  const results = JSON.parse(readFileSync(report, 'utf8')).testResults.flatMap((file) => file.assertionResults);
  const ran = results.filter(({ status }) => status === 'passed' || status === 'failed');
  if (ran.length !== 1) throw new Error(`${ran.length} tests ran that are named like "${test}".`);
  return ran[0].failureMessages[0]?.split('\n')[0];
}

async function plant({ file, from, to, test }: Mutant): Promise<{ isCaught: boolean; verdict: string }> {
  const source = readFileSync(fromRoot(file), 'utf8');
  const parts = source.split(from);
  if (parts.length !== 2)
    return { isCaught: false, verdict: `its patch matches ${parts.length - 1} places in ${file}` };
  writeFileSync(join(copy, file), parts.join(to));
  if (test) {
    const message = failureOf(test);
    writeFileSync(join(copy, file), source);
    if (!message) return { isCaught: false, verdict: `it survived "${test}"` };
    if (failureOf(test)) return { isCaught: false, verdict: `"${test}" also fails without it` };
    return { isCaught: true, verdict: message };
  }
  const failure = await soak(HISTORIES);
  writeFileSync(join(copy, file), source);
  if (!failure) return { isCaught: false, verdict: `it survived ${HISTORIES} histories` };
  if (await soak(1, failure.seed)) return { isCaught: false, verdict: `seed ${failure.seed} also fails without it` };
  return { isCaught: true, verdict: failure.message };
}

// Only the choice varies. The soak's seeds stay the same, so a mutant that is caught once is caught every time.
const rank = ({ name }: Mutant) => createHash('sha256').update(`${by} ${name}`).digest().readUInt32BE();
const named = MUTANTS.filter(({ name }) => name.includes(command.processedArgs[0]));
const chosen = sample ? named.sort((a, b) => rank(a) - rank(b)).slice(0, sample) : named;
let caught = 0;
for (const mutant of chosen) {
  const { isCaught, verdict } = await plant(mutant);
  caught += Number(isCaught);
  console.log(`${isCaught ? 'caught' : 'FAILED'}: ${mutant.name}\n        ${verdict}`);
}
console.log(`${caught} of ${chosen.length} mutants were caught.`);
process.exitCode = caught > 0 && caught === chosen.length ? 0 : 1;
