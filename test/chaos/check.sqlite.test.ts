import { expect, test } from 'vitest';
import { check, RULES } from './check.js';
import type { Line } from './lines.js';

const enter = (span: string, more = {}) => ({ type: 'enter', span, process: span, key: span, claims: {}, ...more });
const leave = (span: string, at = 0) => ({ type: 'leave', span, at });
const inTurn = (...all) => all.flatMap((line) => [line, leave(line.span, line.at)]);
const together = (...all) => [...all, ...all.map(({ span }) => leave(span))];
const began = (task: string) => [
  { type: 'began', task },
  { type: 'acknowledged', task },
];
const ended = (task: string, more = {}) => ({ type: 'ended', task, status: 'succeeded', ...more });
const task = (more: object) => [...began('t'), ended('t', more)];
const audit = (more = {}) => ({
  type: 'audit',
  unended: [],
  leftovers: { ticket: 0 },
  problems: [],
  deadlocks: [],
  ...more,
});

function rulesBrokenBy(lines) {
  const audited = lines.some(({ type }) => type === 'audit') ? lines : [...lines, audit()];
  return [...new Set(check(audited.map((line): Line => ({ at: 0, ...line }))).findings.map(({ rule }) => rule))];
}

const [gpuA, gpuB] = ['a', 'b'].map((span) => enter(span, { claims: { gpu: 2 } }));
const burst = (span: string, at: number, asked = 1) => enter(span, { claims: { 'burst:1': 1 }, asked, at });
const solo = (span: string, token: number) => enter(span, { claims: { 'tenant:solo': 1 }, token });
/** Steps of the runs that are named by their spans' first letters. */
const steps = (facts: object, ...spans: string[]) =>
  inTurn(...spans.map((span) => enter(span, { run: span[0], ...facts })));
const account = { runClaims: { 'account:1': 1 } };
const after = (run: string, value: string) => ({ run, singleton: { key: 'x', ifBusy: 'after' }, output: { value } });
const [first, second] = ['a', 'b'].map((span) => enter(span, { key: 'step' }));
const citing = (...cites: string[]) => inTurn(enter(`reads ${cites}`, { cites }));
const overtaken = (others: number, at: number) => [
  ...began('t'),
  ...Array(others).fill(ended('other')),
  ended('t', { at }),
];

/** A rule, a log that breaks it, and one like it that does not. */
const CASES: [keyof typeof RULES, object[], object[]][] = [
  ['max', together(gpuA, gpuB), together(gpuA, enter('b', { claims: { gpu: 1 } }))],
  [
    'max',
    [gpuA, ...inTurn(gpuB), { type: 'killed', process: 'a' }],
    [gpuA, { type: 'killed', process: 'a' }, ...inTurn(gpuB)],
  ],
  [
    'max',
    [...together(gpuA, gpuB), { type: 'thawed', process: 'a', since: 10, at: 2000 }],
    [...together(gpuA, gpuB), { type: 'thawed', process: 'a', since: 0, at: 2000 }],
  ],
  ["a run's max", steps(account, 'a1', 'b1', 'a2'), steps(account, 'a1', 'a2', 'b1')],
  [
    'rate',
    inTurn(burst('a', 5), burst('b', 5), burst('c', 390)),
    inTurn(burst('a', 300), burst('b', 300), burst('c', 401)),
  ],
  [
    'rate',
    inTurn(burst('a', 5), ...['b', 'c', 'd'].map((span) => burst(span, 5100, 5000))),
    inTurn(burst('a', 5), ...['b', 'c', 'd'].map((span) => burst(span, 5100, 4000))),
  ],
  ['token', inTurn(solo('a', 2), solo('b', 1)), inTurn(solo('a', 1), solo('b', 2))],
  ['one step twice at once', together(first, second), inTurn(first, second)],
  ['singletons overlap', steps({ singleton: 'x' }, 'a1', 'b1', 'a2'), steps({ singleton: 'x' }, 'a1', 'a2', 'b1')],
  ['wrong ending', task({ cancel: true }), task({ cancel: true, status: 'cancelled' })],
  ['wrong ending', task({ cancel: false, status: 'cancelled' }), task({ cancel: 'unsure', status: 'cancelled' })],
  ['wrong ending', task({ status: 'threw', error: 'NOT_FOUND' }), task({})],
  [
    'wrong result',
    task({ expected: [1, 2], output: { value: [1, 1] } }),
    task({ expected: [1, 2], output: { value: [1, 2] } }),
  ],
  [
    'lost trigger',
    [...steps({}, 'a1'), ...task(after('a', 't'))],
    [...began('t'), ...steps({}, 'a1'), ended('t', after('a', 't'))],
  ],
  [
    'lost trigger',
    [...began('s'), ...task(after('a', 's')), ended('s', after('a', 's'))],
    [...began('s'), ...task(after('a', 't')), ended('s', after('a', 't'))],
  ],
  [
    'committed twice',
    [...inTurn(first, second), ...citing('a'), ...citing('b')],
    [...inTurn(first, second), ...citing('b')],
  ],
  ['committed twice', [...inTurn(first), ...citing('a'), ...inTurn(second)], [...inTurn(first), ...citing('a')]],
  ['code never stopped', [first], inTurn(first)],
  [
    'code never stopped',
    [first, { type: 'killed', process: 'a', at: 40_000 }],
    [first, { type: 'killed', process: 'a' }],
  ],
  ['stall', task({ run: 'a', at: 25_000 }), task({ run: 'a', at: 5000 })],
  ['stuck task', began('t'), task({})],
  ['stuck task', overtaken(1001, 70_000), overtaken(1001, 50_000)],
  ['stuck task', overtaken(1001, 70_000), overtaken(100, 70_000)],
  ['not drained', [audit({ unended: ['a'] })], []],
  ['not drained', [audit({ leftovers: { ticket: 1 } })], []],
  ['damage', [audit({ problems: ['a slot without a holder'] })], []],
  ['deadlock', [audit({ deadlocks: ['deadlock detected'] })], []],
  ['trouble', [{ type: 'trouble', process: 'a', message: 'exited with 1' }], []],
];

test.each(CASES)('the checker finds "%s", and passes a log that only comes close (%#)', (rule, broken, kept) => {
  expect(rulesBrokenBy(broken)).toEqual([rule]);
  expect(rulesBrokenBy(kept)).toEqual([]);
});

test('every rule has such a case', () => {
  expect(new Set(CASES.map(([rule]) => rule))).toEqual(new Set(Object.keys(RULES)));
});
