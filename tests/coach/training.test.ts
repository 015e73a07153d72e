import { expect, test } from 'vitest';
import { toChance, toLogOdds } from '@/lib/solver/coach/network';
import { bandsOf, fitCalibration } from '@/scripts/coach/calibration';
import { VARIANTS } from '@/lib/rules/variants';
import { Learner, randomWeights } from '@/scripts/coach/learner';
import { seededRandom } from '@/scripts/solver/random';
import { firstDeals } from '@/scripts/solver/report';

function weightsAfter(games, seed) {
  const weights = randomWeights(seededRandom(1));
  new Learner(VARIANTS['four-seasons'], weights).practise(firstDeals(games), 0, seededRandom(seed));
  return Buffer.from(weights.rows.buffer);
}

test('practice changes the weights, and in the same way for the same seed', () => {
  const learnt = weightsAfter(10, 1);
  expect(
    [weightsAfter(10, 1), weightsAfter(10, 2), weightsAfter(0, 1)].map((other) => other.equals(learnt)),
  ).toEqual([true, false, false]);
});

test('calibration finds the line that turns what was said into what happened', () => {
  const random = seededRandom(1);
  const games = firstDeals(4000).map(() => {
    const [chance, stock] = [0.02 + 0.96 * random(), 2 + Math.floor(44 * random())];
    return {
      decisions: [{ chance, stock }],
      won: random() < toChance(0.8 * toLogOdds(chance) + 0.02 * stock),
    };
  });
  expect(fitCalibration(games)).toEqual({
    slope: expect.closeTo(0.8, 1),
    shift: expect.closeTo(0, 0),
    perCard: expect.closeTo(0.02, 2),
  });
});

test('bands leave out what the solver was sure of', () => {
  const game = (won, ...chances) => ({
    won,
    decisions: [...chances.map((chance) => ({ chance, stock: 9 })), { chance: +won, stock: 0 }],
  });
  expect(bandsOf([game(true, 0.5, 1), game(false, 0.5)])).toEqual([
    { name: '40–60%', count: 2, said: 0.5, won: 0.5 },
    { name: '80–100%', count: 1, said: 1, won: 1 },
  ]);
});
