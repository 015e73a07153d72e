import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tap, topOf } from '@/lib/board/taps';
import { newGame, play, undo } from '@/lib/game/game';
import { turnsToText } from '@/lib/game/turns';
import { automaticMoves, MANUAL } from '@/lib/rules/automatic';
import { isDecided } from '@/lib/rules/decided';
import { applyMove, applyMoves, foundationMoves, legalMoves, uncovers } from '@/lib/rules/moves';
import { isWon } from '@/lib/rules/position';
import { refusal } from '@/lib/rules/refusal';
import { destinationsOf, movesToCarry, runsOf } from '@/lib/rules/runs';
import { VARIANTS } from '@/lib/rules/variants';
import { reasonFor } from '@/lib/solver/coach/reasons';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import { guesses } from '@/lib/solver/players/guess';
import { narrateTurn, narrateUndo } from '@/lib/text/narration';
import { describeRefusal } from '@/lib/text/refusals';
import { midGame, randoms, SAFE } from '@/tests/solver/support';
import { CZARINA, run, SEASONS, sketch } from './positions';

// prettier-ignore
test.each([
  ['red goes on black', { a: '4H', b: '5S', x: '7H' }, undefined],
  ['black goes on red', { a: '4C', b: '5D', x: '7H' }, undefined],
  ['red does not go on red', { a: '4H', b: '5D', x: '7H' }, 'Colours alternate, so only a black card can go on a red one.'],
  ['nor black on black', { a: '4S', b: '5C', x: '7H' }, 'Colours alternate, so only a red card can go on a black one.'],
  ['the rank comes first', { a: '3H', b: '5D', x: '7H' }, 'Piles build down by one, so a 3 cannot go on a 5.'],
  ['a King goes on an Ace', { a: 'KH', b: 'AS', x: '7H' }, undefined],
  ['unless Aces are the base', { a: 'KH', b: 'AS', x: 'AH' }, 'Aces are the base, so a King cannot go on an Ace.'],
])('in Simplicity, %s', (_, piles, reason) => {
  const refused = refusal(VARIANTS.simplicity, sketch(VARIANTS.simplicity, piles), 'ab');
  expect(refused && describeRefusal(refused)).toBe(reason);
});

describe('Czarina’s fill', () => {
  const CROSS = { a: '4H', b: '5S', c: 'JD', d: 'JC', e: 'JS', x: '7H' };

  test('comes with the move that empties a pile, and not with one that empties the waste', () => {
    const position = sketch(CZARINA, { ...CROSS, s: '2C 9D', w: '4D' });
    expect(applyMove(CZARINA, position, 'ab')).toMatchObject({ a: ['9D'], b: ['5S', '4H'], s: ['2C'] });
    expect(applyMove(CZARINA, position, 'wb')).toMatchObject({ w: [], s: ['2C', '9D'] });
  });

  test('ends with the stock, and a space then takes any top card', () => {
    const position = applyMove(CZARINA, sketch(CZARINA, { ...CROSS, w: '9C' }), 'ab');
    expect(legalMoves(CZARINA, position)).toEqual(['ba', 'ca', 'da', 'ea', 'wa']);
  });

  test('is no move of its own, is spoken, and is put back by undo', () => {
    const dealt = newGame({ variant: 'czarina', deal: 6 }, MANUAL);
    const game = play(dealt, 'ce', MANUAL);
    expect([game.moves, turnsToText(game.turns), game.position.c]).toEqual([1, 'ce', ['TH']]);
    expect(narrateTurn(game)).toBe(
      'The 5 of spades moved to pile E. The stock filled pile C with the 10 of hearts.',
    );
    expect(undo(game).position).toEqual(dealt.position);
    expect(narrateUndo(undo(game))).toBe(
      'Undone. The 5 of spades is back on pile C. The card that took its place is back on the stock.',
    );
  });

  test('follows an automatic move too, and is spoken then', () => {
    const game = play(newGame({ variant: 'czarina', deal: 6 }, MANUAL), 'ce', SAFE);
    expect(game.position).toMatchObject({ a: ['JC'], c: ['TH'], x: ['2C', '2H', '2S'] });
    expect(narrateTurn(game)).toMatch(/by themselves\. The stock filled pile A with the Jack of clubs\.$/);
  });

  test('is seen early by nothing: clicks, runs, guesses, reasons and auto-finish ignore the stock’s order', () => {
    function allThatIsOffered(position) {
      const runs = [...CZARINA.tableau, 'w'].flatMap((pile) => runsOf(CZARINA, position, pile));
      const moves = legalMoves(CZARINA, position);
      return {
        carries: runs.map((each) =>
          destinationsOf(CZARINA, position, each).map((to) => movesToCarry(CZARINA, position, each, to)),
        ),
        clicks: CZARINA.tableau.map((pile) => tap(topOf(pile), { variant: CZARINA, position, oneTap: true })),
        guesses: guesses('czarina', position, new Set()),
        reasons: moves.map((move) => {
          const next = uncovers(CZARINA, position, move)
            ? legalMoves(CZARINA, applyMove(CZARINA, position, move))
            : [];
          return reasonFor(CZARINA, viewOf(position), [move, ...next.slice(0, 1)]);
        }),
        firstAutomatic: automaticMoves(CZARINA, position, { autoMove: 'always', autoFinish: true })[0],
      };
    }
    const positions = randoms.map((random) => midGame('czarina', random)).filter(hasLuckLeft);
    const blind = fc.property(positions, (position) => {
      expect(allThatIsOffered({ ...position, s: position.s.toReversed() })).toEqual(
        allThatIsOffered(position),
      );
    });
    fc.assert(blind, { seed: 1, numRuns: 100 });
  });

  /** Tries every foundation move in turn, or else a draw, with every card of the stock on top. */
  function winsWhateverComes(position) {
    const fitting = foundationMoves(CZARINA, position);
    const moves = fitting.length > 0 || position.s.length === 0 ? fitting : ['sw'];
    const stocks = (move) =>
      uncovers(CZARINA, position, move)
        ? position.s.map((card, n) => [...position.s.toSpliced(n, 1), card])
        : [position.s];
    const wins = (move) =>
      stocks(move).every((s) => winsWhateverComes(applyMove(CZARINA, { ...position, s }, move)));
    return isWon(position) || (moves.length > 0 && moves.every(wins));
  }

  test('lets auto-finish begin just when every order of the moves and of the stock wins', () => {
    const x = [run('A', 'H', 13), run('A', 'C', 13), run('A', 'D', 10), run('A', 'S', 7)].join(' ');
    const rest = ['JD', 'QD', 'KD', '8S', '9S', 'TS', 'JS', 'QS', 'KS'];
    const verdicts = fc
      .sample(fc.shuffledSubarray(rest, { minLength: 9 }), { seed: 2, numRuns: 60 })
      .map(([a, b, c, d, e, ...stock]) => {
        const position = sketch(CZARINA, { a, b, c, d, e, s: stock.join(' '), x });
        expect(isDecided(CZARINA, position)).toBe(winsWhateverComes(position));
        return isDecided(CZARINA, position);
      });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });

  test('can make a game sure to win with more cards face down than Four Seasons can', () => {
    const x = [run('A', 'H', 10), run('A', 'C', 10), run('A', 'D', 9), run('A', 'S', 9)].join(' ');
    const position = sketch(CZARINA, {
      a: 'JH',
      b: 'JC',
      c: 'TD',
      d: 'JD',
      e: 'TS',
      s: 'KH QH KC QC KD QD KS QS JS',
      x,
    });
    expect(isDecided(SEASONS, position)).toBe(false);
    const moves = automaticMoves(CZARINA, position, { autoMove: 'off', autoFinish: true });
    expect(isWon(applyMoves(CZARINA, position, moves))).toBe(true);
  });
});
