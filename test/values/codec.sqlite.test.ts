import { isDeepStrictEqual } from 'node:util';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../src/base/codec/decode.js';
import { canonical, encode } from '../../src/base/codec/encode.js';
import { joinList, joinRecord } from '../../src/base/codec/format.js';
import { expectRefusal, throwing } from '../support/errors.js';

const store = (value) => encode(value, 'It', 2 ** 24);
const codeUnit = fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit));
const key = fc.oneof(fc.constantFrom('$', 'v', '__proto__', 'constructor', 'toJSON', ''), fc.string());
const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(
      fc.constantFrom(undefined, null, true, -0, Number.NaN, Infinity, '!', /a\/b/giu),
      fc.double(),
      fc.bigInt(),
      fc.string({ unit: codeUnit }),
      fc.date({ noInvalidDate: true }),
      fc.webUrl().map((href) => new URL(href)),
      fc.oneof(fc.int8Array(), fc.uint8Array(), fc.uint8ClampedArray(), fc.int16Array(), fc.uint16Array()),
      fc.oneof(fc.int32Array(), fc.uint32Array(), fc.float32Array(), fc.float64Array()),
      fc.oneof(fc.bigInt64Array(), fc.bigUint64Array()),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    ),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
    fc.array(fc.tuple(tie('value'), tie('value')), { maxLength: 3 }).map((pairs) => new Map(pairs)),
    fc.array(tie('value'), { maxLength: 3 }).map((members) => new Set(members)),
    fc.tuple(fc.string(), tie('value')).map(([message, data]) => Object.assign(new TypeError(message), { data })),
  ),
}));

test('every supported value comes back as it went in, through UTF-8', () => {
  const roundTrips = (value) => isDeepStrictEqual(decode(Buffer.from(store(value)).toString()), value);
  fc.assert(fc.property(values, roundTrips), { seed: 1, numRuns: 2000 });
});

test('encoded values can be joined without being decoded', () => {
  const property = fc.property(fc.uniqueArray(fc.tuple(key, values), { selector: ([name]) => name }), (pairs) => {
    const [names, members] = [pairs.map(([name]) => name), pairs.map(([, value]) => value)];
    const joined = [joinList(members.map(store)), joinRecord(names, members.map(store))].map(decode);
    return isDeepStrictEqual(joined, [members, Object.fromEntries(pairs)]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('structure is compared whatever the order of keys and members', () => {
  const text = (value) => canonical(value, 'It', 1000);
  expect(text({ a: 1, b: new Set([1, 2]) })).toBe(text({ b: new Set([2, 1]), a: 1 }));
  expect(new Set([[1, 2], [2, 1], ['1', 2], [1n, 2], new Set([1, 2])].map(text)).size).toBe(5);
});

test('a view stores only its own bytes, an invalid Date stays invalid, and other realms pass', () => {
  expect(decode(store(new Uint16Array([1, 2, 3, 4]).subarray(1, 3))).buffer.byteLength).toBe(4);
  expect(decode(store(new Date(Number.NaN))).getTime()).toBeNaN();
  expect(decode(store(runInNewContext('({ a: [new Map([[1, 2]])] })')))).toStrictEqual({ a: [new Map([[1, 2]])] });
});

test('a hidden toJSON does not replace the value', () => {
  const hiding = (value) => Object.defineProperty(value, 'toJSON', { value: () => 'something else' });
  expect(decode(store([hiding({ a: 1 }), hiding([2])]))).toEqual([{ a: 1 }, [2]]);
});

const loop = { inner: {} };
loop.inner.back = loop;
const withGetter = (thrown) => ({ a: Object.defineProperty({}, 'b', { enumerable: true, get: throwing(thrown) }) });

test.each([
  [{ a: [1, { b() {} }] }, 'a function at value.a[1].b'],
  [{ 'a b': Symbol('s') }, 'a symbol at value["a b"]'],
  [[new (class Money {})()], 'an instance of Money at value[0]'],
  [new Map([['k', new (class Registry extends Map {})()]]), 'an instance of Registry at value.k'],
  [{ forgotten: Promise.resolve() }, 'an instance of Promise at value.forgotten'],
  [loop, 'a reference to itself at value.inner.back'],
  [withGetter(new Error('no')), 'a getter that throws (no) at value.a.b'],
  [withGetter(new RangeError('no')), 'a getter that throws (no) at value.a.b'],
])('what cannot be stored is refused with its path (%#)', async (value, text) => {
  await expectRefusal(() => store(value), 'UNSERIALIZABLE', text);
});

test.each([
  ['arrays', (inner) => [inner]],
  ['objects', (inner) => ({ $: inner })],
  ['Maps', (inner) => new Map([[1, inner]])],
  ['Sets', (inner) => new Set([inner])],
  ['causes', (cause) => new Error('link', { cause })],
])('%s nest 1,000 deep and no deeper', async (_, wrap) => {
  const nest = (depth) => Array.from({ length: depth }).reduce(wrap, 0);
  const text = store(nest(1000));
  expect(store(decode(text))).toBe(text);
  await expectRefusal(() => store(nest(1001)), 'TOO_LARGE', /depth of 1000/);
});

test('a small value whose shared parts spell out to a huge one is refused early', async () => {
  const doubled = Array.from({ length: 60 }).reduce((inner) => [inner, inner], 'leaf');
  await expectRefusal(() => encode(doubled, 'It', 1000), 'TOO_LARGE', /limit is 1000/);
});
