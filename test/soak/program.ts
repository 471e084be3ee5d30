import type { Dice } from './dice.js';

// A random program, as plain data. Every program that can be drawn here is able to finish.

export const LEASE_MS = 30_000;
/** Races need few parties, and small histories are quick and easy to read. */
const MAX_SIZE = 14;
/** A program with wide maps, which have more items than a tiny window holds. */
const MAX_WIDE_SIZE = 28;
export const LIMITS = {
  one: { max: 1 },
  two: { max: 2 },
  'tenant:*': { max: 1 },
  paced: { rate: { count: 2, per: 1000 } },
  lane: { max: 1 },
};
const CLAIMS = [{ one: 1 }, { two: 1 }, { two: 2 }, { one: 1, two: 1 }, { paced: 1 }, { 'tenant:a': 1, paced: 1 }];

const FEATURES = [
  ...['limits', 'failures', 'timeouts', 'branches', 'maps', 'races', 'checkpoints', 'sleeps', 'messages', 'children'],
  ...['cancels', 'schemas', 'retries', 'prunes', 'reports', 'schedules', 'twoApps', 'wideMaps'],
  ...['undos', 'finallys', 'force', 'partialRetries', 'streams', 'overlaps', 'records', 'tags', 'types'],
] as const;
export type Features = Record<(typeof FEATURES)[number] | 'observers', boolean>;
export type Claims = Record<string, number>;

/** What a body or a checkpoint's function does. */
export interface Work {
  pauses: number;
  sleepMs: number;
  /** How many first tries throw. */
  failures: number;
  /** Its first try waits for its signal. */
  hangs: boolean;
  attempts: number;
  delayMs: number;
  timeoutMs: number | undefined;
  limits: Claims;
}

export type Call =
  | { kind: 'checkpoint'; work: Work }
  | { kind: 'child'; workflow: number }
  | { kind: 'sleep'; ms: number }
  | { kind: 'receive'; timeoutMs: number | undefined; wants: 'note' | 'memo' | 'either' };

/** Calls that a body makes together. The losers of a race are awaited after it, or left behind by the last group. */
export interface CallGroup {
  calls: Call[];
  races: boolean;
  catches: boolean;
}

export interface Need {
  name: string;
  mode: 'plain' | 'optional' | 'settled';
}

export interface Node {
  name: string;
  kind: 'step' | 'map' | 'any' | 'quorum';
  needs: Need[];
  when: boolean;
  work: Work;
  groups: CallGroup[];
  /** It fails only in the first run that reaches it, and so not in a retry. */
  failsOnce: boolean;
  items: number;
  /** The items that never throw, so that a retry has some to keep. */
  spared: number[];
  concurrency: number | undefined;
  maxInFlight: number | undefined;
  settle: boolean;
  required: number;
  cancelRest: boolean;
  undo?: CleanUp | undefined;
}

/** The body of an undo or a `finally`. */
export type CleanUp = Pick<Node, 'name' | 'needs' | 'work' | 'groups' | 'failsOnce' | 'spared'>;

export interface Graph {
  name: string;
  nodes: Node[];
  finallys: CleanUp[];
  output: Need[];
  failFast: boolean;
  timeoutMs: number | undefined;
  holdsLane: boolean;
}

export interface Program {
  features: Features;
  /** Each may start those before it as children. The last is the one that clients start. */
  graphs: Graph[];
}

interface Setting {
  dice: Dice;
  features: Features;
  /** The graph's place in the program. */
  level: number;
  isRoot: boolean;
}

/** Few and round, so that things often fall due at the same moment. */
export const someDelayMs = (dice: Dice) => dice.pick(0, 1, 50, 50, 1000, 1000, 2000, 40_000);

function drawWork({ dice, features }: Setting, heldAlready: Claims): Work {
  const timeoutMs = features.timeouts && dice.chance(0.35) ? dice.pick(50, 1000, 2000) : undefined;
  const limits: Claims = features.limits && dice.chance(0.6) ? { ...dice.pick<object>(...CLAIMS) } : {};
  for (const name in heldAlready) if (name !== 'paced') delete limits[name];
  return {
    pauses: dice.pick(0, 1, 1, 3),
    // Work that ignores its signal for longer than a lease is given up on.
    sleepMs: dice.chance(0.03) ? 40_000 : dice.pick(0, 0, 0, 50, 1000),
    failures: features.failures ? dice.pick(0, 0, 0, 0, 1, 1, 2, 9) : 0,
    hangs: timeoutMs !== undefined && dice.chance(0.3),
    attempts: dice.pick(1, 2, 3),
    delayMs: someDelayMs(dice),
    timeoutMs,
    limits,
  };
}

function drawReceive({ dice, features, isRoot }: Setting): Call {
  const wants = features.records ? dice.pick('note', 'memo', 'either', 'either') : 'note';
  // Clients choose each message's name, so only a receive of both is sure to be answered.
  const isAnswered = isRoot && (wants === 'either' || !features.records);
  return { kind: 'receive', wants, timeoutMs: isAnswered && dice.chance(0.5) ? undefined : someDelayMs(dice) };
}

/** Overlapping calls need different names, and a receive's is that of its messages. */
function withoutClashes(calls: Call[]) {
  const wantsOf = (call: Call) => (call.kind === 'receive' ? call.wants : undefined);
  return calls.filter(
    (call, at) => !wantsOf(call) || calls.findIndex((each) => wantsOf(each) === wantsOf(call)) === at,
  );
}

function drawGroups(setting: Setting, held: Claims): CallGroup[] {
  const { dice, features, level } = setting;
  const overlapping: (() => Call)[] = [];
  const waits: (() => Call)[] = features.overlaps ? overlapping : [];
  if (features.checkpoints) overlapping.push(() => ({ kind: 'checkpoint', work: drawWork(setting, held) }));
  if (level > 0) overlapping.push(() => ({ kind: 'child', workflow: dice.between(0, level - 1) }));
  if (features.sleeps) waits.push(() => ({ kind: 'sleep', ms: someDelayMs(dice) }));
  if (features.messages) waits.push(() => drawReceive(setting));
  if (overlapping.length + waits.length === 0) return [];
  return dice.times(dice.pick(0, 0, 1, 1, 2, 3), () => {
    const draw = dice.pick(...overlapping, ...waits);
    const others = overlapping.includes(draw)
      ? dice.times(dice.pick(0, 0, 1, 2), () => dice.pick(...overlapping)())
      : [];
    return { calls: withoutClashes([draw(), ...others]), races: dice.chance(0.4), catches: dice.chance(0.5) };
  });
}

function drawNeeds({ dice, features }: Setting, earlier: readonly Node[]): Need[] {
  const names = dice.shuffle(earlier).slice(0, dice.pick(0, 1, 1, 2, 2, 3));
  return names.map(({ name }) => ({
    name,
    mode: features.branches ? dice.pick('plain', 'optional', 'settled') : 'plain',
  }));
}

function drawCleanUp(setting: Setting, name: string, needs: Need[]): CleanUp {
  const { dice } = setting;
  const work = drawWork(setting, {});
  return {
    name,
    needs: needs.filter(() => dice.chance(0.4)),
    work,
    // Clients may have no message left for it, so it never waits for one without a time-out.
    groups: dice.chance(0.3) ? drawGroups({ ...setting, isRoot: false }, work.limits) : [],
    failsOnce: dice.chance(0.8),
    spared: dice.times(dice.pick(0, 2, 6), () => dice.between(0, 7)),
  };
}

function drawNode(setting: Setting, earlier: readonly Node[]): Node {
  const { dice, features } = setting;
  const needs = drawNeeds(setting, earlier);
  const isRace = features.races && needs.length > 0 && dice.chance(0.4);
  const isWide = features.wideMaps && dice.chance(setting.isRoot ? 0.5 : 0.2);
  const isMap = isWide || (features.maps && dice.chance(0.35));
  const kind = isRace ? dice.pick('any', 'quorum') : isMap ? 'map' : 'step';
  const work = drawWork(setting, {});
  const name = 'abcdefgh'.charAt(earlier.length);
  return {
    name,
    kind,
    needs: isRace ? needs.map(({ name }) => ({ name, mode: 'plain' })) : needs,
    when: isRace || !features.branches || dice.chance(0.8),
    work,
    groups: isRace ? [] : drawGroups(setting, work.limits),
    failsOnce: dice.chance(0.6),
    items: kind !== 'map' ? 1 : isWide ? dice.between(3, 8) : dice.between(0, setting.isRoot ? 3 : 2),
    spared: dice.times(dice.pick(0, 2, 6), () => dice.between(0, 7)),
    concurrency: dice.pick(undefined, 1, 2),
    maxInFlight: dice.pick(undefined, undefined, 1, 2, 4),
    settle: dice.chance(0.3),
    required: kind === 'quorum' ? dice.between(1, needs.length) : 1,
    cancelRest: isRace && dice.chance(0.5),
    undo: features.undos && !isRace && dice.chance(0.65) ? drawCleanUp(setting, `undo:${name}`, needs) : undefined,
  };
}

function drawGraph(setting: Setting): Graph {
  const { dice, features, level, isRoot } = setting;
  const nodes: Node[] = [];
  for (let left = dice.between(1, isRoot ? 5 : 2); left > 0; left--) nodes.push(drawNode(setting, nodes));
  return {
    name: `graph${level}`,
    nodes,
    finallys: dice.times(features.finallys ? dice.pick(0, 1, 1, 2) : 0, (at) => drawCleanUp(setting, `last${at}`, [])),
    output: drawNeeds(setting, nodes),
    failFast: dice.chance(0.3),
    timeoutMs: features.timeouts && dice.chance(0.25) ? dice.pick(1000, 2000, 60_000) : undefined,
    holdsLane: isRoot && features.limits && dice.chance(0.3),
  };
}

/** The bodies and calls of one run and its descendants. */
function sizeOf(graphs: readonly Graph[], level: number): number {
  const ofCall = (call: Call) => 1 + (call.kind === 'child' ? sizeOf(graphs, call.workflow) : 0);
  const ofBody = ({ groups }: CleanUp) =>
    groups.flatMap(({ calls }) => calls).reduce((sum, call) => sum + ofCall(call), 1);
  // Of clean-up only the calls count, or programs that have it would be left with little work.
  const ofCleanUp = (body: CleanUp | undefined) => (body ? ofBody(body) - 1 : 0);
  const { nodes, finallys } = graphs[level] as Graph;
  const ofWork = nodes.reduce((sum, node) => sum + node.items * (ofBody(node) + ofCleanUp(node.undo)), 0);
  return finallys.reduce((sum, body) => sum + ofCleanUp(body), ofWork);
}

/** Each program uses only some features, so that they meet in many mixes and none crowds the others out. */
export function drawProgram(dice: Dice): Program {
  const density = dice.pick(0.25, 0.4, 0.7);
  const odds = (name: string) => (['schedules', 'twoApps', 'reports', 'prunes'].includes(name) ? density / 3 : density);
  const features = Object.fromEntries(FEATURES.map((name) => [name, dice.chance(odds(name))])) as Features;
  // Most of what a wide map or an undo adds is in how it is cancelled and retried.
  if (features.wideMaps || features.undos)
    for (const name of ['failures', 'cancels', 'retries']) features[name] ||= dice.chance(0.5);
  const levels = features.children ? dice.pick(2, 2, 2, 3) : 1;
  for (;;) {
    const graphs = dice.times(levels, (level) => drawGraph({ dice, features, level, isRoot: level === levels - 1 }));
    if (sizeOf(graphs, levels - 1) <= (features.wideMaps ? MAX_WIDE_SIZE : MAX_SIZE))
      return { features: { ...features, observers: dice.chance(density) }, graphs };
  }
}

/** The most messages that one run can take. */
export function receivesOf({ nodes }: Graph) {
  const inBody = ({ groups }: Node) =>
    groups.flatMap(({ calls }) => calls).filter(({ kind }) => kind === 'receive').length;
  return nodes.reduce((sum, node) => sum + node.items * inBody(node), 0);
}
