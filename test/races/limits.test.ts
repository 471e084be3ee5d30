import { expect, test } from 'vitest';
import { expectNoClaims, MORTAL, openCluster, usageOf } from '../processes/cluster.js';
import { until } from '../support/runtime.js';

test('when A gives up two limits of one, B starts and C does not, each in a process of its own', async () => {
  const limits = { 'tenant:*': { max: 1 }, heavy: { max: 1 } };
  const { boot, client, database, seen, untilSeen } = await openCluster({ limits });
  const runtime = await client();
  const input = { limits: ['tenant:xyz', 'heavy'] };
  const members = [];
  for (const [at, id] of ['A', 'B', 'C'].entries()) {
    // A version each, so that each run has one process that can execute it.
    members.push(await boot(id, { version: at + 1 }));
    await runtime.start('job', input, { id });
    const isInLine = async () => at > 0 && (await usageOf(runtime, 'heavy')).waiting === at;
    await until(async () => (await isInLine()) || seen({ run: id })[0]);
  }
  expect(seen({ event: 'enter' }).map(({ run }) => run)).toEqual(['A']);
  expect((await runtime.get('C').inspect()).waitingFor).toMatchObject({
    kind: 'limit',
    holders: [{ runId: 'A' }, { runId: 'A' }],
  });

  await members[0].call('open', '*');
  await untilSeen({ event: 'enter', step: 'work' }, 2);
  await runtime.get('A').result();
  expect(await usageOf(runtime, 'heavy')).toMatchObject({ used: 1, waiting: 1, holders: [{ runId: 'B' }] });

  for (const member of members) await member.call('open', '*');
  await runtime.results(['B', 'C']);
  expect(seen({ step: 'work' }).map(({ who, event }) => `${who} ${event}`)).toEqual(
    ['A', 'B', 'C'].flatMap((who) => [`${who} enter`, `${who} exit`]),
  );
  await expectNoClaims(database);
});

const SIZES = { pool: 60, tenant: 4 };
const claimsAt = (at: number) => ({ pool: at % 7 === 0 ? 3 : 1, [`tenant:${at % 13}`]: 1 });
const someClaims = (length: number) => Array.from({ length }, (_, at) => claimsAt(at));

/** The most slots of each kind of limit that the witness saw in use. What a killed process held ends with its last word. */
function peaksOf(entries) {
  const lastWords = new Map(entries.map((entry) => [entry.who, entry]));
  const holding = new Map();
  const peaks = { pool: 0, tenant: 0 };
  for (const entry of entries) {
    if (entry.event === 'take') holding.set(entry.token, entry);
    else holding.delete(entry.token);
    for (const name of Object.keys(entry.claims ?? {})) {
      const used = [...holding.values()].reduce((sum, { claims }) => sum + (claims[name] ?? 0), 0);
      const kind = name.split(':')[0];
      peaks[kind] = Math.max(peaks[kind], used);
    }
    if (lastWords.get(entry.who) !== entry) continue;
    for (const [token, { who }] of holding) if (who === entry.who) holding.delete(token);
  }
  return peaks;
}

test('10,000 contended grants over four processes, with kills, are never one too many, and none leaks', async () => {
  const limits = { pool: { max: SIZES.pool }, 'tenant:*': { max: SIZES.tenant } };
  const { boot, client, database, seen } = await openCluster({ ...MORTAL, limits, maxCrashes: 100 });
  const members = await Promise.all(['w', 'x', 'y', 'z'].map((who) => boot(who)));
  const runtime = await client();
  const runs = await Promise.all(Array.from({ length: 40 }, () => runtime.start('contend', someClaims(100))));

  // Each process dies with slots in its hands, and another takes its place.
  await Promise.all(
    members.map(async (member, at) => {
      await member.call('dieAtGrant', 200 + at * 150);
      member.tell('hold', someClaims(1500), 100);
      await member.exited;
      await (await boot(`${member.who} again`)).call('hold', someClaims(1500), 100);
    }),
  );
  await Promise.all(runs.map((run) => run.result()));

  const entries = seen({}).filter(({ token }) => token !== undefined);
  const tokens = entries.filter(({ event }) => event === 'take').map(({ token }) => token);
  expect(tokens.length).toBeGreaterThan(10_000);
  expect(new Set(tokens).size).toBe(tokens.length);
  const peaks = peaksOf(entries);
  expect(peaks.pool).toBeLessThanOrEqual(SIZES.pool);
  expect(peaks.tenant).toBe(SIZES.tenant);
  await expectNoClaims(database);
});
