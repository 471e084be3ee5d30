// Judges the log that the bodies of traffic.mjs write. It knows nothing of Pawl's tables.
import { expect } from 'vitest';
import { GPUS, RATE } from './traffic.mjs';

const only = (lines, wanted: string) => lines.filter(({ event }) => event === wanted);

function groupBy(lines, keyOf) {
  const groups = new Map();
  for (const line of lines) groups.set(keyOf(line), [...(groups.get(keyOf(line)) ?? []), line]);
  return [...groups.values()];
}

/** What a killed process held counts until its last line. */
export function expectMaxKept(lines) {
  const lastLines = new Map(lines.map((line) => [line.pid, line]));
  const holders = new Map();
  let most = 0;
  for (const line of lines) {
    if (line.event === 'enter') holders.set(line.entry, line);
    if (line.event === 'leave') holders.delete(line.entry);
    most = Math.max(
      most,
      [...holders.values()].reduce((sum, { slots }) => sum + slots, 0),
    );
    if (lastLines.get(line.pid) !== line) continue;
    for (const { entry, pid } of holders.values()) if (pid === line.pid) holders.delete(entry);
  }
  expect(most, 'the most slots held at once').toBe(GPUS);
}

/** A grant lies between the start of its run and the entry into its body, so no delay can raise a false alarm. */
export function expectRateKept(lines) {
  const entries = only(lines, 'metered');
  expect(entries.length).toBeGreaterThan(3 * RATE.count);
  const excesses = entries.flatMap(({ askedAt: from }) =>
    entries
      .filter(({ askedAt }) => askedAt >= from)
      .map(({ at }) => at)
      .sort((a, b) => a - b)
      .filter((at, earlier) => earlier >= RATE.count * (Math.floor((at + 1 - from) / RATE.per) + 1)),
  );
  expect(excesses, 'entries beyond the rate').toEqual([]);
}

/** A cancelled run gives its limit up at once, so its last bodies may be late. */
export function expectTenantsTakeTurns(lines, cancelled: Set<string>) {
  const entries = only(lines, 'enter').filter(({ tenant, runId }) => tenant !== undefined && !cancelled.has(runId));
  for (const ofTenant of groupBy(entries, ({ tenant }) => tenant)) {
    const turns = ofTenant.map(({ runId }) => runId).filter((id, at, ids) => id !== ids[at - 1]);
    expect(turns).toEqual([...new Set(turns)]);
  }
}

/** Only a process that was stopped leaves an attempt to be entered again, and the output is that of the last entry. */
export function expectEachAttemptOnce(lines, outputs: Map<string, object>, stopped: Set<number>) {
  const entries = only(lines, 'enter');
  const attempts = groupBy(entries, ({ runId, step, attempt }) => `${runId} ${step} ${attempt}`);
  expect(attempts.flatMap((each) => each.slice(0, -1)).filter(({ pid }) => !stopped.has(pid))).toEqual([]);
  const byValue = new Map(entries.map((line) => [line.entry, line]));
  const lastOfKey = new Map(entries.map((line) => [line.key, line]));
  for (const [id, { first, each, kid, last }] of outputs) {
    const counted = [first, ...each, kid, last[0]].map((value) => byValue.get(value));
    expect(
      counted.map(({ step }) => step),
      id,
    ).toEqual(['first', 'each0', 'each1', 'part', 'last']);
    // The body of a cancelled run may be entered after that of its retry.
    if (!id.endsWith('again'))
      expect(
        counted.map(({ key }) => lastOfKey.get(key)),
        id,
      ).toEqual(counted);
  }
}
