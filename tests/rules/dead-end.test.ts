import { expect, test } from 'vitest';
import { canAnyCardGoUp } from '@/lib/rules/dead-end';
import { positionAfter, POSITIONS } from '@/tests/cases';
import { CLOVERS, sketch } from './positions';

test.each([
  ['one lies on top', { a: '5C AS' }, true],
  ['one can be dug out', { a: 'AS 5C 9D', b: '8H', c: '6H' }, true],
  ['cards can only shuttle', { a: 'AS 5C 9D', b: '8H', c: 'TH' }, false],
])('whether a card can go up when %s', (_, piles, answer) => {
  expect(canAnyCardGoUp(CLOVERS, sketch(CLOVERS, piles))).toBe(answer);
});

test('no reference position that is winnable is a dead end', () => {
  const winnable = POSITIONS.filter(({ game, verdict }) => game === CLOVERS.id && verdict === 'winnable');
  expect(winnable.length).toBeGreaterThan(50);
  expect(winnable.filter((each) => canAnyCardGoUp(CLOVERS, positionAfter(each)) === false)).toEqual([]);
});
