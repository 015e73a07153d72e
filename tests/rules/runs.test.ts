import { expect, test } from 'vitest';
import { afterLegalMoves } from '@/lib/rules/moves';
import { movesToCarry, runsOf } from '@/lib/rules/runs';
import { CLOVERS, rounds, SEASONS, sketch } from './positions';

// prettier-ignore
test.each([
  ['two cards need one space', { a: '9H 8S', b: 'TD', c: '2C', d: '2D' }, 2, 'b', 3],
  ['and do not go without', { a: '9H 8S', b: 'TD', c: '2C', d: '2D', e: '2H' }, 2, 'b', undefined],
  ['the space that they go to is not free', { a: '9H 8S', b: 'TD', c: '2C', d: '2D' }, 2, 'e', undefined],
  ['three need two', { a: '9H 8S 7C', b: 'TD', c: '2C' }, 3, 'b', 5],
  ['two spaces carry four', { a: '9H 8S 7C 6D', b: 'TD', c: '2C' }, 4, 'b', 9],
  ['but not five', { a: '9H 8S 7C 6D 5D', b: 'TD', c: '2C' }, 5, 'b', undefined],
  ['the lowest card must fit', { a: '9H 8S', b: 'JD' }, 2, 'b', undefined],
  ['the waste gives one card at a time', { w: '9H 8S', b: 'TD' }, 2, 'b', undefined],
])('%s', (_, piles, count, to, length) => {
  const position = sketch(SEASONS, { ...piles, x: 'QH' });
  const pile = 'w' in piles ? 'w' : 'a';
  const moves = movesToCarry(SEASONS, position, { pile, count }, to);
  expect(moves?.length).toBe(length);
  if (moves) expect(afterLegalMoves(SEASONS, position, moves)).toEqual({ ...position, a: [], [to]: [...position[to], ...position.a] });
});

test('an emptied pile of Four Leaf Clovers is no help', () => {
  expect(
    movesToCarry(CLOVERS, sketch(CLOVERS, { a: '9H 8S', b: 'TD' }), { pile: 'a', count: 2 }, 'b'),
  ).toBeUndefined();
});

test('a tall pile among many emptied ones gives up its top card alone', () => {
  const position = sketch(CLOVERS, { a: rounds(39), b: 'QS' });
  expect(runsOf(CLOVERS, position, 'a')).toEqual([{ pile: 'a', count: 1 }]);
});
