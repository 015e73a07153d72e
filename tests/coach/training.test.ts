import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeModel, encodeModel } from '@/lib/solver/coach/model';
import { toChance, toLogOdds } from '@/lib/solver/coach/network';
import { bandsOf, fitCalibration, UNCALIBRATED } from '@/tools/coach/calibration';
import { VARIANTS } from '@/lib/rules/variants';
import { Learner, randomWeights } from '@/tools/coach/learner';
import { roundedModel } from '@/tools/coach/training';
import { seededRandom } from '@/tools/solver/random';
import { firstDeals } from '@/tools/solver/report';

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

test('a relative’s weights pack smaller, and its file holds the weights that were calibrated', () => {
  const weights = randomWeights(seededRandom(1));
  const [main, relative] = ['four-seasons', 'corners'].map((id) => roundedModel(id, weights));
  const packed = (model) => deflateSync(new Uint8Array(encodeModel(model))).length;
  expect(packed(relative) / packed(main)).toBeLessThan(0.8);
  const { rows, outputs } = decodeModel(encodeModel(relative)).weights;
  expect(rows.findIndex((weight, at) => weight !== relative.weights.rows[at])).toBe(-1);
  expect(outputs).toEqual(relative.weights.outputs);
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

test('with hardly a loss to fit to, the network’s own chances stand', () => {
  const games = firstDeals(500).map((deal) => ({ decisions: [{ chance: 0.9, stock: 9 }], won: deal > 1 }));
  expect(fitCalibration(games)).toEqual(UNCALIBRATED);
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
