import { expect, test } from 'vitest';
import { dealPosition } from '@/lib/rules/dealing';
import { applyMove, legalMoves } from '@/lib/rules/moves';
import { isWon } from '@/lib/rules/position';
import { refusal } from '@/lib/rules/refusal';
import { shuffle } from '@/lib/rules/shuffle';
import { VARIANTS } from '@/lib/rules/variants';
import { DEALS, FAMILY, positionAfter, POSITIONS, TALL_PILES, words } from '@/tests/cases';
import { sketch } from './positions';

function playLegally(game, deal, moves) {
  return words(moves).reduce(
    (position, move) => {
      expect(refusal(VARIANTS[game], position, move), move).toBeUndefined();
      return applyMove(VARIANTS[game], position, move);
    },
    dealPosition(VARIANTS[game], deal),
  );
}

test.each([
  [1, 'JD 2D 9H JC 5D 7H 7C 5H'],
  [617, '7D AD 5C 3S 5S 8C 2D AH'],
])('deal %i begins %s', (deal, cards) => {
  expect(shuffle(deal).slice(0, 8)).toEqual(words(cards));
});

test.each(DEALS)('$game/$deal is dealt as the reference deals it', ({ game, deal, piles, legal }) => {
  const position = dealPosition(VARIANTS[game], deal);
  expect(position).toEqual(sketch(VARIANTS[game], piles));
  expect(legalMoves(VARIANTS[game], position).sort()).toEqual(words(legal).sort());
});

test.each(DEALS.filter(({ win }) => win))('the reference line wins $game/$deal', ({ game, deal, win }) => {
  expect(isWon(playLegally(game, deal, win))).toBe(true);
});

test('legal moves agree in every reference position', () => {
  expect(POSITIONS).toHaveLength(800);
  for (const each of POSITIONS) {
    expect(legalMoves(VARIANTS[each.game], positionAfter(each)).sort()).toEqual(words(each.legal).sort());
  }
});

test('piles and legal moves agree in every reference position of the relatives', () => {
  expect(FAMILY).toHaveLength(69);
  for (const { game, deal, moves, piles, legal } of FAMILY) {
    const position = playLegally(game, deal, moves);
    expect(position).toEqual(sketch(VARIANTS[game], piles));
    expect(legalMoves(VARIANTS[game], position).sort()).toEqual(words(legal).sort());
  }
});

test.each(TALL_PILES)('$game builds a pile of $tallest', ({ game, deal, moves, tallest }) => {
  const position = playLegally(game, deal, moves);
  expect(Math.max(...VARIANTS[game].tableau.map((pile) => position[pile].length))).toBe(tallest);
});
