import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { fromRoot } from '../support/commands.js';
import { addTo, type Tally, type Verdict } from './tally.js';

/** Histories to a seed. */
const BATCH = 100;

export interface PoolOptions {
  /** The checkout whose source is played. */
  root?: string;
  jobs?: number;
  hasStacks?: boolean;
  /** Both count what the tally had before. */
  histories: number;
  failures: number;
  /** Once it is true, the batches under way are finished and no more begin. */
  isStopped?: () => boolean;
  /** Called when a batch has been added to the tally. */
  onVerdict?: (verdict: Verdict) => void;
}

/** A bundle runs faster than tsx's modules, and the checkout may change while it does. */
function bundle(root: string, folder: string) {
  const outfile = join(folder, 'thread.mjs');
  symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'));
  buildSync({
    absWorkingDir: root,
    entryPoints: ['test/soak/thread.ts'],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return outfile;
}

/** Plays batches from the tally's next seed on. They are added in order, so a tally has no gaps, whatever `jobs` is. */
export async function playInto(tally: Tally, options: PoolOptions) {
  const { root = fromRoot(''), jobs = 1, hasStacks = false, histories, failures, isStopped, onVerdict } = options;
  const early = new Map<number, Verdict>();
  let { nextSeed, histories: promised } = tally;

  async function work(thread: Worker) {
    while (promised < histories && tally.failingSeeds.length < failures && !isStopped?.()) {
      const batch = { seed: nextSeed++, runs: Math.min(BATCH, histories - promised) };
      promised += batch.runs;
      thread.postMessage(batch);
      const [verdict] = await once(thread, 'message').catch((cause) => {
        const again = `npm run soak -- --seed ${batch.seed} --histories ${batch.runs} --stacks`;
        throw new Error(`The soak itself broke. See where: ${again}`, { cause });
      });
      promised -= batch.runs - verdict.runs;
      early.set(batch.seed, verdict);
      for (let next = early.get(tally.nextSeed); next; next = early.get(tally.nextSeed)) {
        early.delete(tally.nextSeed);
        addTo(tally, next);
        onVerdict?.(next);
      }
    }
  }

  const folder = mkdtempSync(join(tmpdir(), 'pawl-soak-'));
  const removeFolder = () => rmSync(folder, { recursive: true });
  process.once('exit', removeFolder);
  const threads: Worker[] = [];
  try {
    const file = bundle(root, folder);
    while (threads.length < jobs) threads.push(new Worker(file, { execArgv: [], workerData: { hasStacks } }));
    await Promise.all(threads.map(work));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
    process.off('exit', removeFolder);
    removeFolder();
  }
}
