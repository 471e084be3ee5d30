import type { RuntimeOptions } from 'pawl';
import { createTestRuntime, type TestRuntimeOptions } from 'pawl/testing';
import { onTestFinished } from 'vitest';
import { toMilliseconds } from '../../src/base/duration.js';
import { toSettings } from '../../src/runtime/settings.js';
import { connect, MEMORY } from '../../src/store/sqlite/driver.js';
import { Pump } from '../../src/testing/pump.js';
import { SharedStore } from '../../src/testing/shared-store.js';
import { World } from '../../src/testing/world.js';

export const START = Date.parse('2030-01-01T00:00:00Z');
export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** A test runtime whose clock begins at `START`. It is closed when the test ends. */
export async function openVirtual(options: TestRuntimeOptions) {
  const runtime = await createTestRuntime({ now: START, ...options });
  const warnings: Error[] = [];
  runtime.on('warning', (warning) => warnings.push(warning));
  onTestFinished(() => runtime.close({ grace: 0 }));
  return Object.assign(runtime, { warnings });
}

/** Processes on one store and one virtual timeline, each with a wall clock that can be set, and a beating heart. */
export function virtualFleet(options: Partial<RuntimeOptions>) {
  const world = new World(START, 1);
  const pump = new Pump(world);
  const connection = connect(MEMORY, 'process');
  const store = new SharedStore(connection);
  const warnings: Error[] = [];
  onTestFinished(() => void connection.database.close());

  async function boot(own: Partial<RuntimeOptions> = {}, skewMs = 0) {
    const host = world.spawn('process');
    host.clockOffsetMs = skewMs;
    const runtime = await store.boot(host, toSettings({ app: 'test', ...options, ...own }));
    runtime.on('warning', (warning) => warnings.push(warning));
    await pump.idle();
    const kill = async () => {
      await pump.idle();
      host.state = 'dead';
    };
    const shiftClock = (ms: number) => {
      host.clockOffsetMs += ms;
    };
    return Object.assign(runtime, { kill, shiftClock });
  }

  async function advance(duration: string | number) {
    const { timeline, upkeep } = world;
    await pump.idle();
    for (let leftMs = toMilliseconds('duration', duration); leftMs > 0; ) {
      const stepMs = Math.min(leftMs, timeline.untilNextMs, upkeep.untilNextMs);
      leftMs -= stepMs;
      timeline.pass(stepMs);
      upkeep.pass(stepMs);
      await pump.idle();
    }
  }
  return { boot, advance, warnings, elapsed: () => world.now - START };
}
