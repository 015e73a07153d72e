import { STOCK, type Move, type Pile } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';
import { Lookahead } from './lookahead';
import type { Calibration, Model } from './model';
import { Network, toChance } from './network';
import { hasLuckLeft, imagine, untilUncovering, type View } from './view';

/** About a second's search, in an ending that nothing else settles. */
const MOST_POSITIONS = 600_000;

export interface Decision {
  /** Up to and including the next that uncovers a card, or to the win. None if it gives up. */
  moves: Move[];
  /** That it wins from here. */
  chance: number;
}

export const isLearnt = (variant: VariantId): boolean => VARIANTS[variant].stock !== 'none';

/** A player who sees only what a person sees. Where nothing is left to chance, it is the solver. */
export class Coach {
  readonly variant: VariantId;
  readonly #learnt?: { network: Network; calibration: Calibration };

  /** A game needs a model if it `isLearnt`. */
  constructor(variant: VariantId, model?: Model) {
    this.variant = variant;
    this.#learnt = model && { network: new Network(model.weights), calibration: model.calibration };
  }

  decide(view: View): Decision {
    if (hasLuckLeft(imagine(view))) {
      const { moves, worth } = this.#lookAheadFrom(view).bestLine();
      return { moves, chance: this.#chanceOf(worth, view) };
    }
    const answer = solve(this.variant, imagine(view), { positions: MOST_POSITIONS });
    return 'moves' in answer ? { moves: untilUncovering(answer.moves), chance: 1 } : { moves: [], chance: 0 };
  }

  /** The chance of a player who now turns an unknown card onto a pile, and plays as the coach does from there. */
  chanceOfUncovering(view: View, onto: Pile): number {
    return this.#chanceOf(this.#lookAheadFrom(view).worthOfUncovering(onto), view);
  }

  #lookAheadFrom(view: View): Lookahead {
    return new Lookahead(VARIANTS[this.variant], this.#learnt!.network, view);
  }

  #chanceOf(worth: number, view: View): number {
    const { slope, shift, perCard } = this.#learnt!.calibration;
    return toChance(slope * worth + shift + perCard * imagine(view)[STOCK].length);
  }
}
