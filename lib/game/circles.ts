import { hasFaceDownCards, FOUNDATION, positionToText } from '@/lib/rules/position';
import { canUndo, undo, type Game } from './game';

/** This many turns with no card played to a foundation is a long run. */
export const LONG_RUN = 24;

/** Whether no card is face down, and play has repeated a position or gone a long run with no card played to a foundation. */
export function isGoingInCircles(game: Game): boolean {
  if (hasFaceDownCards(game.position)) return false;
  const now = positionToText(game.position);
  let earlier = game;
  for (let run = 0; run < LONG_RUN; run++) {
    if (!canUndo(earlier) || earlier.turns[earlier.cursor - 1].restart) return false;
    earlier = undo(earlier);
    const progressed = earlier.position[FOUNDATION].length < game.position[FOUNDATION].length;
    if (progressed || hasFaceDownCards(earlier.position)) return false;
    if (positionToText(earlier.position) === now) return true;
  }
  return true;
}
