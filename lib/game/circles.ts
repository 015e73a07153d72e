import { hasFaceDownCards, FOUNDATION, positionToText } from '@/lib/rules/position';
import { history, type Game } from './game';

/** This many turns with no card played to a foundation is a long run. */
export const LONG_RUN = 24;

/** Whether no card is face down, and play has repeated a position or gone a long run with no card played to a foundation. */
export function isGoingInCircles(game: Game): boolean {
  if (hasFaceDownCards(game.position)) return false;
  const now = positionToText(game.position);
  const positions = history(game);
  for (let turn = game.cursor - 1; turn >= game.cursor - LONG_RUN; turn--) {
    if (turn < 0 || game.turns[turn].restart) return false;
    const earlier = positions[turn];
    const progressed = earlier[FOUNDATION].length < game.position[FOUNDATION].length;
    if (progressed || hasFaceDownCards(earlier)) return false;
    if (positionToText(earlier) === now) return true;
  }
  return true;
}
