import type { Run, RuntimeOptions, Workflow } from 'pawl';
import { openRuntime, untilInfo } from './runtime.js';

/** Starts one run on a runtime of its own. */
export async function startAlone(definition: Workflow, input?: unknown, options: Partial<RuntimeOptions> = {}) {
  const runtime = await openRuntime({ workflows: [definition], ...options });
  return { runtime, run: await runtime.start(definition as Workflow<unknown>, input) };
}

export async function resultOf(definition: Workflow, input?: unknown, options: Partial<RuntimeOptions> = {}) {
  return (await startAlone(definition, input, options)).run.result();
}

export async function statusesOf(run: Run) {
  return Object.fromEntries((await run.inspect()).steps.map(({ name, status }) => [name, status]));
}

export async function stepOf(run: Run, name: string) {
  return (await run.inspect()).steps.find((step) => step.name === name);
}

export function untilStep(run: Run, name: string, status: string) {
  return untilInfo(run, ({ steps }) => steps.some((step) => step.name === name && step.status === status));
}

export async function collect<T>(iterable: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const each of iterable) all.push(each);
  return all;
}

export function range(length: number) {
  return Array.from({ length }, (_, index) => index);
}
