import { dealPosition } from '@/lib/rules/dealing';
import type { Variant } from '@/lib/rules/variant';
import { FEATURE_COUNT } from '@/lib/solver/coach/features';
import { Network, toChance, UNITS, type Weights } from '@/lib/solver/coach/network';
import { bestOf, Planner } from '@/lib/solver/coach/planner';
import { FastPosition } from '@/lib/solver/search/fast-position';
import { Search } from '@/lib/solver/search/search';
import { solverFor } from '@/lib/solver/games';
import { hasty, puzzleOf } from '@/lib/solver/search/puzzle';

/** Positions searched before each draw, and by the solver once the stock is out. */
const PLANS = 32;
const POSITIONS_AT_THE_END = 3000;
const CHARGE_PER_MOVE = 0.01;
/** How much of a position's target comes from later in the game, rather than from the very next position. */
const LAMBDA = 0.6;
/** It falls to nothing as training goes on. The outputs take part in every step, so theirs is lower. */
const RATE = 0.01;
const OUTPUT_RATE = 0.03 * RATE;
/** One game in this many has slips in it, so that the network also knows the positions that people get into. */
const CARELESS_EVERY = 5;
const MOST_SLIPS = 0.3;
/** Wins are too rare to learn from at first, so for this share of the training, cards played count too. */
const EARLY_SHARE = 0.02;

/** A position just before a card is uncovered. */
interface Step {
  features: Int32Array;
  /** It was reached by a slip, so what follows says nothing about the position before it. */
  isSlip: boolean;
  /** The chance after the best plan, whether or not that was the one played. */
  bestChance: number;
}

export function randomWeights(random: () => number): Weights {
  const noise = (size: number): number => size * (2 * random() - 1);
  return {
    rows: Float64Array.from({ length: FEATURE_COUNT * UNITS }, () => noise(0.035)),
    outputs: Float64Array.from({ length: UNITS }, (_, unit) => (unit === 0 ? 0.5 : noise(0.35))),
  };
}

/** A feature that is in few of the positions has few chances to be corrected, so it takes longer strides. */
const strideFor = (share: number): number => (30 * share + 0.01) ** -0.3;

/** Plays games against the shuffle, and after each one corrects the weights by TD(λ). */
export class Learner {
  readonly #variant: Variant;
  readonly #weights: Weights;
  readonly #network: Network;
  readonly #timesSeen = new Float64Array(FEATURE_COUNT);
  readonly #strides = new Float64Array(FEATURE_COUNT).fill(1);
  readonly #corrections = new Float64Array(UNITS);
  #steps = 0;

  constructor(variant: Variant, weights: Weights) {
    this.#variant = variant;
    this.#weights = weights;
    this.#network = new Network(weights);
  }

  /** `done` is the share of the whole training that is over. Returns the number of games won. */
  practise(deals: readonly number[], done: number, random: () => number): number {
    let wins = 0;
    const early = Math.max(0, 1 - done / EARLY_SHARE);
    for (const [index, deal] of deals.entries()) {
      const slips = index % CARELESS_EVERY === 0 ? MOST_SLIPS * random() : 0;
      const { steps, played } = this.#play(deal, slips, random);
      this.#learn(steps, (early * played) / 52 + (1 - early) * +(played === 52), 1 - done);
      if (played === 52) wins++;
    }
    this.#timesSeen.forEach((seen, feature) => (this.#strides[feature] = strideFor(seen / this.#steps)));
    return wins;
  }

  #play(deal: number, slips: number, random: () => number): { steps: Step[]; played: number } {
    const network = this.#network;
    const puzzle = puzzleOf(this.#variant, dealPosition(this.#variant, deal));
    const position = new FastPosition(puzzle);
    const planner = new Planner(position, CHARGE_PER_MOVE);
    const judge = (): number => network.judge(position);
    const steps: Step[] = [];
    network.forget();
    for (const card of puzzle.stock.toReversed()) {
      const plans = planner.explore(PLANS, judge);
      const best = bestOf(plans);
      const chosen = random() < slips ? plans[Math.floor(random() ** 2 * plans.length)] : best;
      planner.follow(chosen);
      network.features.describe(position);
      const { list, count } = network.features;
      steps.push({
        features: list.slice(0, count),
        isSlip: chosen !== best,
        bestChance: toChance(best.worth),
      });
      planner.uncover(card, position.nextTurnedOnto());
    }
    const played = position.heights[position.foundation];
    const game = solverFor(this.#variant);
    const ending = new Search(game.exact(hasty(position.toPuzzle())), game.style);
    ending.advance(POSITIONS_AT_THE_END);
    return { steps, played: ending.state === 'won' ? 52 : played };
  }

  #learn(steps: readonly Step[], result: number, pace: number): void {
    let target = result;
    for (const { features, isSlip, bestChance } of steps.toReversed()) {
      const chance = this.#correct(features, target, pace);
      target = isSlip ? bestChance : LAMBDA * target + (1 - LAMBDA) * chance;
    }
  }

  /** One step of gradient descent on the cross-entropy. Returns the chance that the network gave before it. */
  #correct(features: Int32Array, target: number, pace: number): number {
    const network = this.#network;
    const { rows, outputs } = this.#weights;
    const corrections = this.#corrections;
    network.features.list.set(features);
    network.features.count = features.length;
    network.forget();
    const chance = toChance(network.judgeFeatures());
    const error = pace * (target - chance);
    for (let unit = 0; unit < UNITS; unit++) {
      const isOn = unit === 0 || network.units[unit] > 0;
      corrections[unit] = isOn ? RATE * error * outputs[unit] : 0;
      if (isOn) outputs[unit] += OUTPUT_RATE * error * network.units[unit];
    }
    for (const feature of features) {
      const row = UNITS * feature;
      const stride = this.#strides[feature];
      for (let unit = 0; unit < UNITS; unit++) rows[row + unit] += stride * corrections[unit];
      this.#timesSeen[feature]++;
    }
    this.#steps++;
    return chance;
  }
}
