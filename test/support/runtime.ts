import { createRuntime, type Run, type RunInfo, type RuntimeOptions } from 'pawl';
import { onTestFinished, vi } from 'vitest';
import { freshDatabase } from './database.js';

/** A runtime of the app `test`, on a fresh database unless one is given. It is closed when the test ends. */
export async function openRuntime(options: Partial<RuntimeOptions> = {}) {
  const database = options.database ?? (await freshDatabase());
  const runtime = await createRuntime({ app: 'test', ...options, database });
  const warnings: Error[] = [];
  runtime.on('warning', (warning) => warnings.push(warning));
  onTestFinished(() => runtime.close({ grace: 0 }));
  return Object.assign(runtime, { database, warnings });
}

/** A promise that the test settles: it holds a body, or tells the test that a body got somewhere. */
export function gate<T = void>() {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** What a well-behaved endless body awaits. */
export function untilAborted(signal: AbortSignal) {
  return new Promise<never>((_, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

/** For states that have no event. Resolves to the first truthy answer. */
export function until<T>(look: () => T | Promise<T>) {
  return vi.waitUntil(look, { timeout: 60_000, interval: 10 });
}

export function untilInfo(run: Run, holds: (info: RunInfo) => unknown) {
  return until(async () => {
    const info = await run.inspect();
    return holds(info) ? info : undefined;
  });
}
