import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { difficultiesOf, gradedDeals } from '@/lib/deals/pick';
import { isFinished, newGame, play } from '@/lib/game/game';
import { applyMove, legalMoves } from '@/lib/rules/moves';
import { positionToText } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { Grader } from '@/lib/solver/players/grader';
import { guesses } from '@/lib/solver/players/guess';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { judgeWins } from '@/tools/solver/judge';
import { seededRandom } from '@/tools/solver/random';
import { interval } from '@/tools/solver/report';
import { midGame, opening, positionsAlong, randoms, SAFE } from './support';

const grader = (id, position) => new Grader(puzzleOf(VARIANTS[id], position), 2, seededRandom(1));

describe.each(VARIANT_IDS)('%s', (id) => {
  test('guesses are every useful move that does not lead to a seen position', () => {
    const offersAll = fc.property(randoms, (random) => {
      const position = midGame(id, random);
      const offered = guesses(id, position, new Set());
      const seen = new Set(
        offered.slice(0, 2).map((move) => positionToText(applyMove(VARIANTS[id], position, move))),
      );
      const isSpaceToSpace = ([from, to]) =>
        [from, to].every((pile) => VARIANTS[id].tableau.includes(pile)) &&
        position[from].length + position[to].length === 1;
      const useful = legalMoves(VARIANTS[id], position).filter((move) => !isSpaceToSpace(move));
      expect(offered.toSorted()).toEqual(useful.sort());
      expect(guesses(id, position, seen)).toEqual(offered.slice(2));
      if (offered.some((move) => move[1] === 'x')) expect(offered[0][1]).toBe('x');
    });
    fc.assert(offersAll, { seed: 3, numRuns: 25 });
  });

  test("a grader's win is a win of a real game with Safe on", () => {
    const deal = gradedDeals(id, 'easy').find((deal) => grader(id, opening(id, deal)).play());
    const line = grader(id, opening(id, deal)).play();
    let game = newGame({ variant: id, deal }, SAFE);
    for (let turn = 0; turn < line.length && !isFinished(game); turn++)
      game = play(game, line[game.moves], SAFE);
    expect(isFinished(game)).toBe(true);
  });

  test('the judge finds the grades in order', () => {
    const wins = difficultiesOf(id)
      .slice(0, -1)
      .map(
        (grade) =>
          gradedDeals(id, grade)
            .slice(0, 20)
            .filter((deal) => judgeWins({ variant: id, deal })).length,
      );
    expect(wins.length).toBeGreaterThan(1);
    wins.slice(1).forEach((harder, n) => expect(wins[n]).toBeGreaterThan(harder));
  });
});

test('a guess does not depend on the order of the stock', () => {
  const blind = fc.property(randoms, (random) => {
    const position = midGame('four-seasons', random);
    const other = { ...position, s: position.s.toReversed() };
    expect(guesses('four-seasons', other, new Set())).toEqual(guesses('four-seasons', position, new Set()));
  });
  fc.assert(blind, { seed: 4, numRuns: 60 });
});

test('a grader plays alike until it draws a card that differs', () => {
  const compared = gradedDeals('four-seasons', 'easy')
    .slice(0, 10)
    .flatMap((deal) => {
      const position = opening('four-seasons', deal);
      const other = { ...position, s: [...position.s.slice(0, 10).reverse(), ...position.s.slice(10)] };
      const lines = [position, other].map((start) => grader('four-seasons', start).play()?.join(' '));
      return lines.includes(undefined) ? [] : [lines.map((line) => line.split('sw').slice(0, 37))];
    });
  expect(compared.length).toBeGreaterThan(2);
  for (const [one, other] of compared) expect(one).toEqual(other);
});

test('a grader of Czarina plays alike until it uncovers a card that differs', () => {
  const firstMoves = (start) => {
    const line = grader('czarina', start).play();
    return line?.slice(
      0,
      positionsAlong('czarina', start, line).findIndex(({ s }) => s.length < 5),
    );
  };
  const compared = gradedDeals('czarina', 'easy')
    .slice(0, 10)
    .map((deal) => opening('czarina', deal))
    .map((position) =>
      [position, { ...position, s: [...position.s.slice(0, 5).reverse(), ...position.s.slice(5)] }].map(
        firstMoves,
      ),
    )
    .filter((lines) => !lines.includes(undefined));
  expect(compared.length).toBeGreaterThan(2);
  for (const [one, other] of compared) expect(one).toEqual(other);
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])('the confidence interval for %i of %i', (count, total, low, high) => {
  expect(interval(count, total)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});
