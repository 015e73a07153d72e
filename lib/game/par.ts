import { costOf } from '@/lib/rules/quick';
import { everyMove, isFinished, type Game } from './game';

/** The moves of a quick hand that count against its par. */
export const movesUsed = (game: Game): number => costOf(everyMove(game));

/** Help forfeits par. */
export const isInPar = (game: Game): boolean =>
  isFinished(game) && !game.assisted && movesUsed(game) <= (game.quick?.par ?? -1);
