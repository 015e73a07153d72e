import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kindOf } from '@/lib/progress/records/kinds';

const small = fc.nat(4);
const bits = fc.stringMatching(/^[A-H_]{0,3}$/);
const ending = fc.tuple(
  fc.nat(40),
  small,
  fc.nat(50).map((n) => `aaaaaaaa.${n}`),
);

test.each([
  ['v1/reset', fc.record({ stamp: small })],
  ['v1/daily/four-seasons/2026', fc.record({ won: bits, onTheDay: bits })],
  ['v1/recent/four-seasons', fc.array(ending, { maxLength: 32, size: 'max' })],
  [
    'v1/ledger/four-seasons/aaaaaaaa/0',
    fc.record({
      ...{ started: fc.integer({ min: 4, max: 9 }), stamp: small, floor: small, won: bits },
      best: fc.record({ time: small, moves: small, streak: small }, { requiredKeys: [] }),
    }),
  ],
])('merging %s is commutative, associative and idempotent', (key, value: fc.Arbitrary<unknown>) => {
  const { merge, accepts } = kindOf(key);
  const property = fc.property(value, value, value, (a, b, c) => {
    expect(merge(a, b)).toEqual(merge(b, a));
    expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
    expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    expect(accepts(merge(a, b))).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

test('two copies of a setting come to one value, whichever device merges them and whatever its clock', () => {
  const { merge } = kindOf('v2/setting/season');
  const mark = fc.tuple(fc.constantFrom('aaaaaaaa', 'bbbbbbbb', 'cccccccc'), small);
  const time = fc.constantFrom(1, 2, 9e9);
  const setting = fc.record({
    at: time,
    seen: fc.uniqueArray(mark, { minLength: 1, selector: ([origin]) => origin }),
    value: small,
  });
  const property = fc.property(setting, setting, time, time, (a, b, here, there) => {
    expect(merge(a, b, here)).toEqual(merge(b, a, here));
    const [first, second] = [merge(a, b, here), merge(b, a, there)];
    expect(merge(first, second, here)).toEqual(merge(second, first, there));
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
