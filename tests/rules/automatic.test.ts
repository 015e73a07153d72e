import { expect, test } from 'vitest';
import { automaticMoves, leftBySafe } from '@/lib/rules/automatic';
import { moveCard } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { CLOVERS, CZARINA, rounds, run, SEASONS, sketch } from './positions';

const down = (suit: string) => run('A', suit, 13).split(' ').reverse().join(' ');
const SIMPLICITY = VARIANTS.simplicity;
/** Only its size matters to Safe. */
const stockOf = (count: number) => Array.from({ length: count }, () => '2C').join(' ');
const CROWDED = { b: 'JC', c: 'JD', d: 'JH' };
const TWELVE = Object.fromEntries([...'bcdefghijkl'].map((pile) => [pile, 'JC']));
const BASES = '7H 7C 7D 7S';
const nearlyHome = (spades: number) =>
  [run('A', 'H', 13), run('A', 'C', 13), run('A', 'D', 13), run('A', 'S', spades)].join(' ');

// prettier-ignore
test.each([
  ['Off moves nothing', SEASONS, 'off', { a: '7S', x: '7H' }, ''],
  ['Safe moves base cards, from the waste too', SEASONS, 'safe', { ...CROWDED, a: '7S', w: '7C', s: stockOf(17), x: '7H' }, 'ax wx'],
  ['Safe leaves them once the stock is low', SEASONS, 'safe', { ...CROWDED, a: '7S', w: '7C', s: stockOf(16), x: '7H' }, ''],
  ['Safe moves them once there are two spaces', SEASONS, 'safe', { ...CROWDED, w: '7C', s: stockOf(16), x: '7H' }, 'wx'],
  ['Safe never leaves Aces that are the base', SEASONS, 'safe', { ...CROWDED, a: '2S AS', w: 'AC', x: 'AH' }, 'ax wx'],
  ['Safe moves one that has no card left to lie on', SIMPLICITY, 'safe', { ...TWELVE, a: '7D', x: '7S 8S 7C 8C' }, 'ax'],
  ['Safe leaves it while it has one', SIMPLICITY, 'safe', { ...TWELVE, a: '7D', x: '7S 8S 7C 7H 8H' }, ''],
  ['Safe leaves it where it may have been dealt on any card', { ...SIMPLICITY, cardsPerPile: 2 }, 'safe', { ...TWELVE, a: '7D', x: '7S 8S 7C 8C' }, ''],
  ['Safe moves a lone card that brings a fill', CZARINA, 'safe', { ...CROWDED, a: '8S', e: 'JS', s: stockOf(17), x: BASES }, 'ax'],
  ['Safe leaves it once the stock is low', CZARINA, 'safe', { ...CROWDED, a: '9H 8H', e: '8S', w: '8C', s: '2C', x: BASES }, 'ax wx'],
  ['Safe moves a lone card once the stock is out', CZARINA, 'safe', { ...CROWDED, a: '8S', e: 'JS', x: BASES }, 'ax'],
  ['Safe leaves a card while one of the rank below is out', SEASONS, 'safe', { a: '8H', x: '7H 7C 7D' }, ''],
  ['Safe moves it once all four are home', SEASONS, 'safe', { a: '9H 8H', x: BASES }, 'ax'],
  ['Always moves every card that fits', SEASONS, 'always', { a: '9H 8H', x: '7H' }, 'ax ax'],
  ['nothing comes from the stock', SEASONS, 'always', { s: '8H', x: '7H' }, ''],
  ['Off moves nothing', CLOVERS, 'off', { a: 'KS', x: rounds(51) }, ''],
  ['Safe leaves the thirteenth card from the end', CLOVERS, 'safe', { a: 'AS', x: rounds(39) }, ''],
  ['Safe moves the last twelve', CLOVERS, 'safe', { a: '3S 2S', x: rounds(40) }, 'ax ax'],
  ['Always moves the only card that fits', CLOVERS, 'always', { a: 'AS', b: '2C' }, 'ax bx'],
  ['Always leaves a choice to the player', CLOVERS, 'always', { a: 'AS', b: 'AC' }, ''],
])('%s (case %#)', (_, variant, autoMove, piles, moves) => {
  expect(automaticMoves(variant, sketch(variant, piles), { autoMove, autoFinish: false }).join(' ')).toBe(moves);
});

// prettier-ignore
test.each([
  ['lower-rank', SEASONS, { a: '8H', b: '9S', x: '7H' }, 'a', '8H', '7'],
  ['bridge', SEASONS, { ...CROWDED, a: 'JS', w: '7S', x: '7H' }, 'w', '7S', '6'],
  ['bridge', CZARINA, { ...CROWDED, a: '7S', s: '2C', x: '7H' }, 'a', '7S', '6'],
  ['fill', CZARINA, { ...CROWDED, a: 'AS', e: '2C AC', s: '5C', x: 'AH' }, 'a', 'AS', 'K'],
  ['ending', CLOVERS, { a: '3S', b: 'AS', x: rounds(39) }, 'b', 'AS', 'K'],
])('Safe tells which card it leaves, and why: %s (case %#)', (code, variant, piles, pile, card, rank) => {
  expect(leftBySafe(variant, sketch(variant, piles))).toEqual([{ pile, card, code, rank }]);
});

// prettier-ignore
test.each([
  ['plays out a decided game', SEASONS, { a: 'KS', w: 'QS JS', x: nearlyHome(10) }, 'wx wx ax'],
  ['draws the last cards, whichever comes first', SEASONS, { s: 'QS KS', x: nearlyHome(11) }, 'sw sw wx wx'],
  ['waits if the stock might lie badly, though it does not', SEASONS, { s: 'KS QS JS', x: nearlyHome(10) }, ''],
  ['waits if a drawn card might bury one in the waste', SEASONS, { s: 'KS JS', w: 'QS', x: nearlyHome(10) }, ''],
  ['waits while a card must be dug out', SEASONS, { a: 'JS', w: 'QS KS', x: nearlyHome(10) }, ''],
])('auto-finish %s', (_, variant, piles, moves) => {
  expect(automaticMoves(variant, sketch(variant, piles), { autoMove: 'off', autoFinish: true }).join(' ')).toBe(moves);
});

test('auto-finish takes a choice when every order wins', () => {
  const position = sketch(CLOVERS, { a: down('H'), b: down('S'), x: rounds(26) });
  expect(automaticMoves(CLOVERS, position, { autoMove: 'off', autoFinish: true })).toHaveLength(26);
});

test('auto-finish leaves a choice when one order wins and another loses', () => {
  // Taking the lone Ace first leaves both 2s covered.
  const position = sketch(CLOVERS, { a: `${down('S').slice(0, -3)} ${down('H')}`, b: 'AS', x: rounds(26) });
  const finish = { autoMove: 'off', autoFinish: true } as const;
  expect(automaticMoves(CLOVERS, position, finish)).toEqual([]);
  expect(automaticMoves(CLOVERS, moveCard(position, 'ax'), finish)).toHaveLength(25);
});

test('a hinted line holds back the automatic moves that would leave it', () => {
  const position = sketch(SEASONS, { a: '8H', b: '9H', c: '7S', s: '2C', x: '7H' });
  const always = { autoMove: 'always', autoFinish: true } as const;
  expect(automaticMoves(SEASONS, position, always, ['cx', 'ax', 'sw'])).toEqual(['cx', 'ax']);
  expect(automaticMoves(SEASONS, position, always, ['ca'])).toEqual([]);
});

test('a hinted line does not make a choice that is the player’s', () => {
  const position = sketch(CLOVERS, { a: 'AS', b: 'AC' });
  expect(automaticMoves(CLOVERS, position, { autoMove: 'always', autoFinish: false }, ['ax'])).toEqual([]);
});

test('auto-finish plays out the largest stock that is sure to win, two cards of each suit', () => {
  const x = [...'HCDS'].map((suit) => run('A', suit, 11)).join(' ');
  const position = sketch(SEASONS, { s: 'QH QC QD QS KH KC KD KS', x });
  const moves = automaticMoves(SEASONS, position, { autoMove: 'off', autoFinish: true });
  expect(moves.reduce(moveCard, position).x).toHaveLength(52);
});
