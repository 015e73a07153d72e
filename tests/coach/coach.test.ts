import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isWon } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { Coach, isLearnt } from '@/lib/solver/coach/coach';
import { FEATURE_COUNT, Features, MOST_FEATURES } from '@/lib/solver/coach/features';
import { decodeModel, encodeModel } from '@/lib/solver/coach/model';
import { Network } from '@/lib/solver/coach/network';
import { hasLuckLeft, imagine, viewOf } from '@/lib/solver/coach/view';
import { FastPosition } from '@/lib/solver/search/fast-position';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { UNCALIBRATED } from '@/tools/coach/calibration';
import { randomWeights } from '@/tools/coach/learner';
import { coachFor, readModel } from '@/tools/coach/models';
import { seededRandom } from '@/tools/solver/random';
import { positionAfter, TALL_PILES } from '@/tests/cases';
import { sketch } from '@/tests/rules/positions';
import { midGame, opening, positionsAlong, randoms } from '@/tests/solver/support';

const GAME = 'four-seasons';
const midGamesOf = (id) => randoms.map((random) => midGame(id, random)).filter(hasLuckLeft);
const midGames = midGamesOf(GAME);
const fast = (position, id = GAME) => new FastPosition(puzzleOf(VARIANTS[id], position));

function featuresOf(position, id = GAME) {
  const features = new Features();
  features.describe(fast(position, id));
  return [...features.list.slice(0, features.count)].sort((a, b) => a - b);
}

test('a view holds nothing of the order of the stock', () => {
  const blind = fc.property(midGames, (position) => {
    const view = viewOf(position);
    expect(viewOf({ ...position, s: position.s.toReversed() })).toEqual(view);
    expect(imagine(view).s.toSorted()).toEqual(position.s.toSorted());
  });
  fc.assert(blind, { seed: 1, numRuns: 30 });
});

describe.each(VARIANT_IDS.filter(isLearnt))('%s', (id) => {
  test('a decision is legal, ends with the only card that it uncovers, and does not depend on earlier ones', () => {
    const fresh = () => new Coach(id, readModel(id));
    const sound = fc.property(midGamesOf(id), (position) => {
      const decision = coachFor(id).decide(viewOf(position));
      const uncovered = positionsAlong(id, position, decision.moves).map(
        ({ s }) => position.s.length - s.length,
      );
      expect(uncovered.slice(-2)).toEqual([0, 1]);
      expect(decision.chance).toBeGreaterThan(0);
      expect(decision.chance).toBeLessThanOrEqual(1);
      expect(fresh().decide(viewOf(position))).toEqual(decision);
    });
    fc.assert(sound, { seed: 2, numRuns: 25 });
  });
});

test('where colours alternate, features tell a card that fits from its twin of the other colour', () => {
  const featuresWith = (id, waste) =>
    featuresOf(sketch(VARIANTS[id], { a: '9S', w: waste, s: '2C 2D 2H', x: '2S' }), id);
  expect(featuresWith('corners', '8H')).toEqual(featuresWith('corners', '8C'));
  expect(featuresWith('simplicity', '8H')).toEqual(featuresWith('simplicity', '8D'));
  expect(featuresWith('simplicity', '8H')).not.toEqual(featuresWith('simplicity', '8C'));
});

test('features are the same for any order of the piles and the stock, and for any naming of the suits', () => {
  const NEXT_SUIT = { C: 'D', D: 'H', H: 'S', S: 'C' };
  const alike = fc.property(midGames, (position) => {
    const { a, b, s } = position;
    const other = Object.entries({ ...position, a: b, b: a, s: s.toReversed() }).map(([pile, cards]) => [
      pile,
      cards.map((card) => card[0] + NEXT_SUIT[card[1]]),
    ]);
    expect(featuresOf(Object.fromEntries(other))).toEqual(featuresOf(position));
  });
  fc.assert(alike, { seed: 3, numRuns: 40 });
});

test('the tallest pile and the deepest waste have features that the model has weights for', () => {
  const tall = positionAfter(TALL_PILES.find(({ game }) => game === GAME));
  const deep = positionAfter({ game: GAME, deal: 1, moves: 'sw '.repeat(46) });
  for (const features of [tall, deep].map((position) => featuresOf(position))) {
    expect(features.length).toBeLessThan(MOST_FEATURES);
    expect(features.at(-1)).toBeLessThan(FEATURE_COUNT);
  }
});

test('the model’s file is small, keeps judgements as they were, and is refused if it does not fit', () => {
  const weights = randomWeights(seededRandom(1));
  const file = encodeModel({ weights, calibration: UNCALIBRATED });
  const position = fast(opening(GAME, 617));
  expect(file.byteLength).toBeLessThan(300_000);
  expect(new Network(decodeModel(file).weights).judge(position)).toBeCloseTo(
    new Network(weights).judge(position),
    2,
  );
  expect(() => decodeModel(file.slice(1))).toThrow('Run npm run train');
});

test('with nothing hidden it is the solver: it plays to the win, or gives up', () => {
  const clovers = coachFor('four-leaf-clovers');
  const { moves, chance } = clovers.decide(opening(clovers.variant, 2));
  expect([chance, isWon(positionsAlong(clovers.variant, opening(clovers.variant, 2), moves).at(-1))]).toEqual(
    [1, true],
  );
  expect(clovers.decide(opening(clovers.variant, 6))).toEqual({ moves: [], chance: 0 });
});
