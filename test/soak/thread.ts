// One thread of the soak. It is bundled, and plays each batch that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { SimulationFailure } from '../../src/testing/index.js';
import type { Batch } from './play.js';
import { soak } from './scenario.js';
import type { Verdict } from './tally.js';

// Bodies throw all the time, and a verdict shows no stack.
if (!workerData.hasStacks) Error.stackTraceLimit = 0;

async function judge(batch: Batch): Promise<Verdict> {
  try {
    return await soak(batch);
  } catch (error) {
    if (!(error instanceof SimulationFailure)) throw error;
    const stack = workerData.hasStacks ? `${(error.cause as Error | undefined)?.stack}\n` : '';
    const replay = `${stack}Replay it: npm run soak -- --seed ${error.seed} --histories 1`;
    return { runs: 1, failure: { seed: error.seed, message: error.message.replace(/Replay it: .*$/, () => replay) } };
  }
}

parentPort?.on('message', async (batch: Batch) => parentPort?.postMessage(await judge(batch)));
