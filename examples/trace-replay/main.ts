// Runs a workflow trace in WfFormat (wfcommons.org) as one Pawl workflow.
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, program } from 'commander';
import { PawlError } from 'pawl';
import { type ReplayOptions, replay } from './replay.js';
import { readTrace } from './trace.js';

function toNumber(text: string): number {
  const number = Number(text);
  if (text.trim() !== '' && Number.isFinite(number) && number >= 0) return number;
  throw new InvalidArgumentError('It must be a number, zero or more.');
}

program
  .name('trace-replay')
  .description('Replays a trace, and checks its order. If it is stopped or killed, the same command resumes it.')
  .argument('<file>', 'a WfFormat JSON file')
  .option('--scale <factor>', 'multiplies every recorded duration', toNumber, 0.001)
  .option('--concurrency <tasks>', 'how many tasks run at once', toNumber, 100)
  .option('--data <folder>', 'where the database and logs are kept', fileURLToPath(new URL('data', import.meta.url)))
  .showHelpAfterError()
  .parse();

try {
  await replay(readTrace(program.args[0] as string), program.opts<ReplayOptions>());
} catch (error) {
  const wasStopped = error instanceof PawlError && error.code === 'CLOSED';
  console.error(wasStopped ? 'Stopped. The same command resumes the replay.' : (error as Error).message);
  process.exitCode = wasStopped ? 130 : 1;
}
