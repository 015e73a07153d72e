import { STOCK, WASTE, type Move, type Pile } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { FastPosition } from '@/lib/solver/search/fast-position';
import { hasManyPiles, puzzleOf } from '@/lib/solver/search/puzzle';
import { toChance, toLogOdds, type Network } from './network';
import { bestOf, Planner, type Plan } from './planner';
import { imagine, type View } from './view';

/** Positions searched before the draw, and after each card that it may bring. */
const PLANS = 400;
const PLANS_AFTER_DRAW = 16;
/** The best few plans are tried against every card, unless they are this far behind in log-odds. */
const TOO_FAR_BEHIND = 0.4;
/**
 * How many plans that is, and what a move must gain to be worth making, in log-odds: 0.02 is half a point of an even
 * chance. Among many piles, some shuffle always seems to gain a little.
 */
const AMONG = {
  fewPiles: { finalists: 5, chargePerMove: 0.02 },
  manyPiles: { finalists: 1, chargePerMove: 0.1 },
};
/** To draw over a card that could go up looks like an oversight, so that must gain far more. */
const CHARGE_FOR_BURYING = 0.3;

/** Looks from one position to just beyond its next draw. A worth is the network's log-odds of a win. */
export class Lookahead {
  readonly #position: FastPosition;
  readonly #planner: Planner;
  readonly #judge: () => number;
  readonly #finalists: number;

  constructor(variant: Variant, network: Network, view: View) {
    this.#position = new FastPosition(puzzleOf(variant, imagine(view)));
    const { finalists, chargePerMove } = hasManyPiles(variant) ? AMONG.manyPiles : AMONG.fewPiles;
    this.#finalists = finalists;
    this.#planner = new Planner(this.#position, chargePerMove);
    this.#judge = () => network.judge(this.#position);
  }

  /** The best moves to make, of which the last uncovers a card. */
  bestLine(): { moves: Move[]; worth: number } {
    const planner = this.#planner;
    const plans = planner
      .explore(PLANS, this.#judge)
      .map((plan) => (this.#buries(plan) ? { ...plan, score: plan.score - CHARGE_FOR_BURYING } : plan))
      .sort((a, b) => b.score - a.score);
    const finalists = plans
      .slice(0, this.#finalists)
      .filter(({ score }) => score > plans[0].score - TOO_FAR_BEHIND)
      .map((plan) => {
        const worth = this.#after(plan, () => this.#worthOfTurningOnto(this.#position.nextTurnedOnto()));
        return { ...plan, worth, score: plan.score + worth - plan.worth };
      });
    const best = bestOf(finalists);
    const draw = this.#after(best, () => (planner.awaitsFill() ? [] : [STOCK + WASTE]));
    return { moves: [...planner.movesOf(best), ...draw], worth: best.worth };
  }

  #after<Result>(plan: Plan, look: () => Result): Result {
    return this.#planner.supposing(() => this.#planner.follow(plan), look);
  }

  #buries(plan: Plan): boolean {
    const [position, planner] = [this.#position, this.#planner];
    return this.#after(
      plan,
      () => !planner.awaitsFill() && position.fitsFoundation(position.top(position.waste)),
    );
  }

  /** Of turning the next card of the stock onto a pile, over every card that it may be. */
  worthOfUncovering(onto: Pile): number {
    return this.#worthOfTurningOnto(this.#position.piles(STOCK + onto)[1]);
  }

  #worthOfTurningOnto(to: number): number {
    const [position, planner] = [this.#position, this.#planner];
    const cards = position.toPuzzle().stock.toSorted((a, b) => a - b);
    const chances = cards.map((card) =>
      planner.supposing(
        () => planner.uncover(card, to),
        () => toChance(bestOf(planner.explore(PLANS_AFTER_DRAW, this.#judge)).worth),
      ),
    );
    return toLogOdds(chances.reduce((sum, chance) => sum + chance) / cards.length);
  }
}
