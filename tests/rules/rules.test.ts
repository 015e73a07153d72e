import { describe, expect, test } from 'vitest';
import { DECK } from '@/lib/rules/cards';
import { dealPosition } from '@/lib/rules/dealing';
import { foundationsOf } from '@/lib/rules/foundations';
import { isWon, moveCard, positionFromText, positionToText } from '@/lib/rules/position';
import { refusal } from '@/lib/rules/refusal';
import { LAST_DEAL, shuffle } from '@/lib/rules/shuffle';
import { describeRefusal } from '@/lib/text/refusals';
import { CLOVERS, rounds, run, SEASONS, sketch } from './positions';

const LEGAL = undefined;

function reasonFor(variant, position, move) {
  const refused = refusal(variant, position, move);
  return refused && describeRefusal(refused);
}

describe('Four Seasons', () => {
  test('deals five to the cross, the sixth to a foundation, and draws the seventh first', () => {
    const deck = shuffle(617);
    const { a, b, c, d, e, s, w, x } = dealPosition(SEASONS, 617);
    expect([a, b, c, d, e, x]).toEqual(deck.slice(0, 6).map((card) => [card]));
    expect(s.toReversed()).toEqual(deck.slice(6));
    expect(w).toEqual([]);
  });

  // prettier-ignore
  test.each([
    ['a foundation starts with the base rank', { a: '7S', x: '7H' }, 'ax', LEGAL],
    ['and with nothing else', { a: 'AS', x: '7H' }, 'ax', 'The spades need the 7 next'],
    ['a foundation builds up in suit', { w: '8H', x: '7H' }, 'wx', LEGAL],
    ['not in another suit', { a: '8D', x: '7H' }, 'ax', 'The diamonds need the 7 next'],
    ['and skips no rank', { a: '9H', x: '7H' }, 'ax', 'The hearts need the 8 next'],
    ['a foundation goes from King to Ace', { a: 'AH', x: 'QH KH' }, 'ax', LEGAL],
    ['a card never leaves a foundation', { a: '8S', x: '7H' }, 'xa', 'Cards stay on the foundation'],
    ['the cross builds down in any suit', { a: '4H', b: '5D', x: '7H' }, 'ab', LEGAL],
    ['not up', { a: '6H', b: '5S', x: '7H' }, 'ab', 'Piles build down by one, so a 6 cannot go on a 5'],
    ['nor by two', { a: '8H', b: 'TS', x: '7H' }, 'ab', 'Piles build down by one, so an 8 cannot go on a 10'],
    ['only the top card moves', { a: '4H 3H', b: '5D', x: '7H' }, 'ab', 'Piles build down by one, so a 3 cannot go on a 5'],
    ['a King goes on an Ace', { a: 'KH', b: 'AS', x: '7H' }, 'ab', LEGAL],
    ['except when Aces are the base', { a: 'KH', b: 'AS', x: 'AH' }, 'ab', 'Aces are the base, so a King cannot go on an Ace'],
    ['with base 8, a 7 may go on an 8', { a: '7H', b: '8S', x: '8H' }, 'ab', LEGAL],
    ['a space takes a cross card', { a: '4H 3H', x: '7H' }, 'ab', LEGAL],
    ['a space takes the waste card', { w: '4H', x: '7H' }, 'wb', LEGAL],
    ['a space takes the next stock card', { s: '4H', x: '7H' }, 'sb', LEGAL],
    ['filling a space is never forced', { s: '4H', x: '7H' }, 'sw', LEGAL],
    ['a stock card does not build', { s: '4H', b: '5H', x: '7H' }, 'sb', 'A stock card goes to the waste or into a space'],
    ['nor go up', { s: '8H', x: '7H' }, 'sx', 'A stock card goes to the waste or into a space'],
    ['only the top waste card plays', { w: '8H 2C', x: '7H' }, 'wx', 'The clubs need the 7 next'],
    ['only the stock feeds the waste', { a: '4H', x: '7H' }, 'aw', 'Only the stock deals to the waste'],
    ['there is no redeal', { w: '4H', x: '7H' }, 'sw', 'The stock is empty, and there is no redeal'],
    ['nor a way back to the stock', { w: '4H', x: '7H' }, 'ws', 'Cards never go back to the stock'],
    ['an empty pile gives nothing', { x: '7H' }, 'ab', 'That pile is empty'],
    ['there are only five piles', { a: '4H', x: '7H' }, 'af', 'This game has no such pile'],
  ])('%s', (_, piles, move, reason) => {
    expect(reasonFor(SEASONS, sketch(SEASONS, piles), move)).toBe(reason && `${reason}.`);
  });

  test('each foundation says what it needs, the first card’s suit first, until it holds 13', () => {
    const position = sketch(SEASONS, { x: `${run('7', 'H', 13)} 7C 8C` });
    expect(foundationsOf(SEASONS, position).map(({ needs }) => needs)).toEqual([
      undefined,
      { rank: '9', suit: 'C' },
      { rank: '7', suit: 'D' },
      { rank: '7', suit: 'S' },
    ]);
  });
});

describe('Four Leaf Clovers', () => {
  test('deals one card to each of thirteen piles in turn, four times, with no stock', () => {
    const deck = shuffle(617);
    const position = dealPosition(CLOVERS, 617);
    expect(Object.keys(position).join('')).toBe('abcdefghijklmx');
    expect(position.b).toEqual([deck[1], deck[14], deck[27], deck[40]]);
    expect(position.x).toEqual([]);
  });

  // prettier-ignore
  test.each([
    ['the foundation starts with an Ace', { a: 'AS' }, 'ax', LEGAL],
    ['and with nothing else', { a: '2S' }, 'ax', 'The foundation needs an Ace next'],
    ['it builds up in any suit', { a: '2S', x: 'AH' }, 'ax', LEGAL],
    ['not down', { a: 'KS', x: 'AH' }, 'ax', 'The foundation needs a 2 next'],
    ['it goes from King to Ace', { a: 'AS', x: rounds(39) }, 'ax', LEGAL],
    ['a card never leaves it', { a: '2S', x: 'AH' }, 'xa', 'Cards stay on the foundation'],
    ['piles build down in any suit', { a: '4H', b: '5S' }, 'ab', LEGAL],
    ['and up', { a: '6H', b: '5H' }, 'ab', LEGAL],
    ['by one rank only', { a: '5H', b: '5S' }, 'ab', 'Piles build up or down by one, so a 5 cannot go on a 5'],
    ['a King goes on an Ace', { a: 'KH', b: 'AS' }, 'ab', LEGAL],
    ['an Ace goes on a King', { a: 'AH', b: 'KS' }, 'ab', LEGAL],
    ['there is no limit on height', { a: 'AS', b: rounds(39) }, 'ab', LEGAL],
    ['an emptied pile stays empty', { a: '4H 3H' }, 'ab', 'An emptied pile stays empty'],
  ])('%s', (_, piles, move, reason) => {
    expect(reasonFor(CLOVERS, sketch(CLOVERS, piles), move)).toBe(reason && `${reason}.`);
  });

  test('is won when the 52nd card goes up', () => {
    const position = sketch(CLOVERS, { a: 'KS', x: rounds(51) });
    expect([isWon(position), isWon(moveCard(position, 'ax'))]).toEqual([false, true]);
  });
});

test('the last deal is shuffled by exact arithmetic', () => {
  const pool = [...DECK];
  let state = BigInt(LAST_DEAL);
  const expected = DECK.map(() => {
    state = (state * 214013n + 2531011n) % 2n ** 31n;
    const index = Number(state / 65536n) % pool.length;
    const card = pool[index];
    pool[index] = pool.at(-1)!;
    pool.pop();
    return card;
  });
  expect(shuffle(LAST_DEAL)).toEqual(expected);
});

test('a position has a text form', () => {
  const position = sketch(SEASONS, { a: '8S 7H', x: 'TD' });
  expect(positionToText(position)).toBe('a:8S7H b: c: d: e: s: w: x:TD');
  expect(positionFromText(positionToText(position))).toEqual(position);
});
