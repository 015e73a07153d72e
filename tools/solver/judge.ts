import { isFinished, newGame, play, type Deal } from '@/lib/game/game';
import { positionToText } from '@/lib/rules/position';
import { guesses } from '@/lib/solver/players/guess';

const SAFE = { autoMove: 'safe', autoFinish: false } as const;
/** Several times the length of a win. */
const MOST_TURNS = 250;

/**
 * Whether a player wins who always follows a few rules of thumb, in a real game with Safe auto-move on. It checks the
 * grades: it has no part in making them, and shares no code with the players that do.
 */
export function judgeWins(deal: Deal): boolean {
  const seen = new Set<string>();
  let game = newGame(deal, SAFE);
  while (!isFinished(game) && game.cursor < MOST_TURNS) {
    seen.add(positionToText(game.position));
    const move = guesses(deal.variant, game.position, seen).at(0);
    if (!move) break;
    game = play(game, move, SAFE);
  }
  return isFinished(game);
}
