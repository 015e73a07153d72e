import { isFinished, newGame, play, type Deal, type Game } from '@/lib/game/game';
import { positionToText } from '@/lib/rules/position';
import { guesses } from '@/lib/solver/players/guess';

const SAFE = { autoMove: 'safe', autoFinish: false } as const;
/** Several times the length of a win. */
const MOST_TURNS = 250;

/**
 * A game as it ends for a player who always follows a few rules of thumb, in a real game with Safe auto-move on. It checks the
 * grades: it has no part in making them, and shares no code with the players that do.
 */
export function playedByJudge(start: Game): Game {
  const seen = new Set<string>();
  let game = start;
  while (!isFinished(game) && game.cursor < MOST_TURNS) {
    seen.add(positionToText(game.position));
    const move = guesses(game.variant, game.position, seen).at(0);
    if (!move) break;
    game = play(game, move, SAFE);
  }
  return game;
}

export const judgeWins = (deal: Deal): boolean => isFinished(playedByJudge(newGame(deal, SAFE)));
