import { isGoingInCircles } from '@/lib/game/circles';
import type { Game } from '@/lib/game/game';
import { canAnyCardGoUp } from '@/lib/rules/dead-end';
import { legalMoves } from '@/lib/rules/moves';
import { hasFaceDownCards } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';

/**
 * Whether to tell a player of a loss that they have not asked about: `lost` if it is plain, and `doubtful` if the
 * solver should look. While a game still has cards to turn or to play, it is left to the player, unless it is a
 * quick hand or a lesson.
 */
export function outlookOf(game: Game): 'lost' | 'doubtful' | 'open' {
  const { position } = game;
  const variant = VARIANTS[game.variant];
  if (game.start) return game.cursor > 0 ? 'doubtful' : 'open';
  if (hasFaceDownCards(position)) return 'open';
  if (legalMoves(variant, position).length === 0) return 'lost';
  if (variant.stock !== 'none') return 'doubtful';
  const canGoOn = canAnyCardGoUp(variant, position);
  if (canGoOn === false) return 'lost';
  return canGoOn === undefined || isGoingInCircles(game) ? 'doubtful' : 'open';
}
