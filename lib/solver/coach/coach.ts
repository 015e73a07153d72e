import { untilUncovering } from '@/lib/rules/moves';
import { moveCard, STOCK, type Move } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';
import { Lookahead } from './lookahead';
import type { Calibration, Model } from './model';
import { Network, toChance } from './network';
import { hasLuckLeft, imagine, type View } from './view';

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
    const position = imagine(view);
    if (hasLuckLeft(position)) {
      const { moves, worth } = this.#lookAheadFrom(view).bestLine();
      return { moves, chance: this.#chanceOf(worth, view) };
    }
    const answer = solve(this.variant, position, { positions: MOST_POSITIONS });
    if (!('moves' in answer)) return { moves: [], chance: 0 };
    return { moves: untilUncovering(VARIANTS[this.variant], position, answer.moves), chance: 1 };
  }

  /** The chance of a player who now makes a move that uncovers a card, and plays as the coach does from there. */
  chanceOfUncovering(view: View, move: Move): number {
    const [seen, onto] = move[0] === STOCK ? [view, move[1]] : [moveCard(view, move), move[0]];
    return this.#chanceOf(this.#lookAheadFrom(seen).worthOfUncovering(onto), view);
  }

  #lookAheadFrom(view: View): Lookahead {
    return new Lookahead(VARIANTS[this.variant], this.#learnt!.network, view);
  }

  #chanceOf(worth: number, view: View): number {
    const { slope, shift, perCard } = this.#learnt!.calibration;
    return toChance(slope * worth + shift + perCard * imagine(view)[STOCK].length);
  }
}
