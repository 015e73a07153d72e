import { isMain, type VariantId } from '@/lib/rules/variants';
import { decodeModel, encodeModel, LARGEST_WEIGHT, type Model } from '@/lib/solver/coach/model';
import type { Weights } from '@/lib/solver/coach/network';
import { progressBar } from '@/tools/solver/progress';
import { seededRandom } from '@/tools/solver/random';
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

/** Where a training begins and ends. */
interface Schooling {
  firstWeights: (random: () => number) => Weights;
  /** The share of it that is over, after so many rounds and wins. */
  progress: (rounds: number, wins: number) => number;
}

export const fromNothing = (games: number): Schooling => ({
  firstWeights: randomWeights,
  progress: (rounds) => rounds / Math.ceil(games / (2 * GAMES_A_ROUND)),
});

/** The rows of a model's file are whole numbers up to 127. This takes them back to about their size in training. */
const ROW_UNIT = 0.004;
/** What the other game has taught stands for this share of the training. */
const HEAD_START = 0.3;

/** Counting wins gives a harder game more practice. */
export const fromAnotherGame = ({ weights: { rows, outputs } }: Model, mostWins: number): Schooling => ({
  firstWeights: () => ({
    rows: rows.map((weight) => weight * ROW_UNIT),
    outputs: outputs.map((weight) => weight / ROW_UNIT),
  }),
  progress: (_, wins) => HEAD_START + ((1 - HEAD_START) * wins) / mostWins,
});

export async function learn(
  pair: Pair,
  variant: VariantId,
  schooling: Schooling,
  seed: number,
): Promise<Weights> {
  const random = seededRandom(seed);
  const show = progressBar(`${variant}, learning`, 1);
  const pickDeal = (): number => TRAINING_DEALS_FROM + Math.floor(random() * 2e9);
  let weights = schooling.firstWeights(random);
  for (let rounds = 0, wins = 0; schooling.progress(rounds, wins) < 1; rounds++) {
    const done = schooling.progress(rounds, wins);
    show(done);
    const [one, other] = await pair.each('practise', () => ({
      variant,
      weights,
      deals: Array.from({ length: GAMES_A_ROUND }, pickDeal),
      done,
    }));
    weights = { rows: mean(one.rows, other.rows), outputs: mean(one.outputs, other.outputs) };
    wins += one.wins + other.wins;
  }
  show(1);
  return weights;
}

/** A relative's rows keep 63 of a byte's values. They then pack a quarter smaller, which holds the download under 1 MB. */
const COARSE_STEP = LARGEST_WEIGHT / 31;

export function roundedModel(variant: VariantId, weights: Weights): Model {
  const model = decodeModel(encodeModel({ weights, calibration: UNCALIBRATED }));
  if (isMain(variant)) return model;
  const rows = model.weights.rows.map((weight) => Math.round(COARSE_STEP * Math.round(weight / COARSE_STEP)));
  return { ...model, weights: { ...model.weights, rows } };
}

/** Rounds the weights for their file, and fits the coach's chances to how often it then wins. */
export async function calibrate(
  pair: Pair,
  variant: VariantId,
  weights: Weights,
  games: number,
): Promise<Model> {
  const model = roundedModel(variant, weights);
  const deals = Array.from({ length: games }, (_, n) => CALIBRATION_DEALS_FROM + n);
  const played = await pair.overDeals(`${variant}, calibrating`, 'play', { variant, model, deals });
  return { ...model, calibration: fitCalibration(played.flat()) };
}
