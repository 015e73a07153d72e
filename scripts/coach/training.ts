import type { VariantId } from '@/lib/rules/variants';
import { decodeModel, encodeModel, type Model } from '@/lib/solver/coach/model';
import type { Weights } from '@/lib/solver/coach/network';
import { progressBar } from '@/scripts/solver/progress';
import { seededRandom } from '@/scripts/solver/random';
import { fitCalibration, UNCALIBRATED } from './calibration';
import { randomWeights } from './learner';
import type { Pair } from './pair';

/** Far above the deals that the coach is measured on, and those of the catalogue and the dailies. */
const CALIBRATION_DEALS_FROM = 9_000_000;
const TRAINING_DEALS_FROM = 10_000_000;
/** Each process plays this many games by itself, and then the two sets of weights are averaged. */
const GAMES_A_ROUND = 100;

const mean = (one: Float64Array, other: Float64Array): Float64Array =>
  one.map((value, at) => (value + other[at]) / 2);

export async function learn(pair: Pair, variant: VariantId, games: number, seed: number): Promise<Weights> {
  const random = seededRandom(seed);
  const rounds = Math.ceil(games / (2 * GAMES_A_ROUND));
  const show = progressBar(`${variant}, learning`, rounds);
  const pickDeal = (): number => TRAINING_DEALS_FROM + Math.floor(random() * 2e9);
  let weights = randomWeights(random);
  for (let round = 0; round < rounds; round++) {
    show(round);
    const [one, other] = await pair.each('practise', () => ({
      variant,
      weights,
      deals: Array.from({ length: GAMES_A_ROUND }, pickDeal),
      done: round / rounds,
    }));
    weights = { rows: mean(one.rows, other.rows), outputs: mean(one.outputs, other.outputs) };
  }
  show(rounds);
  return weights;
}

/** Rounds the weights as their file does, and fits the coach's chances to how often it then wins. */
export async function calibrate(
  pair: Pair,
  variant: VariantId,
  weights: Weights,
  games: number,
): Promise<Model> {
  const model = decodeModel(encodeModel({ weights, calibration: UNCALIBRATED }));
  const deals = Array.from({ length: games }, (_, n) => CALIBRATION_DEALS_FROM + n);
  const played = await pair.overDeals(`${variant}, calibrating`, 'play', { variant, model, deals });
  return { ...model, calibration: fitCalibration(played.flat()) };
}
