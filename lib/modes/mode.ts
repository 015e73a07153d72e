import type { Deal, Game } from '@/lib/game/game';
import type { Score, Store } from '@/lib/progress';
import type { Automation } from '@/lib/rules/automatic';
import type { VariantId } from '@/lib/rules/variants';

/** A way to play. Each has a slot of its own for every variant that it is offered in. */
export interface Mode {
  /** Fetches what `next` needs. Nothing if that is at hand already. */
  load?: (variant: VariantId) => Promise<unknown> | undefined;
  /** What is dealt next. A mode that has nothing next gives the table back to the game that it interrupted. */
  next?: (store: Store, variant: VariantId) => Game;
  /** For a mode in which Restart begins a new try, free of the help that the last one had. */
  again?: (game: Game) => Game;
  /** Whether giving a game up for another deal counts as a loss. */
  countsLeaving: boolean;
  /** For a mode that does not simply follow the player's settings. */
  automation?: (deal: Deal, chosen: Automation) => Automation;
  score: Score;
  /** The run of wins that a win belongs to. */
  streak?: (store: Store, variant: VariantId, today: string) => number;
}
