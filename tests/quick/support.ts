import { loadHands } from '@/lib/deals/quick-hands';
import { play, rewind, type Game } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { MAIN_IDS } from '@/lib/rules/variants';
import { ParSearch } from '@/lib/solver/par';

export const loadAllHands = () => Promise.all(MAIN_IDS.map(loadHands));

/** The rest of a game in the fewest moves. */
export const shortestLine = ({ variant, position }: Pick<Game, 'variant' | 'position'>) =>
  new ParSearch(variant).shortest(position, 12, 50_000);

/** A quick hand played to its end, from the start again if need be. */
export function cleared(game: Game) {
  const from = shortestLine(game) ? game : rewind(game, 0);
  return play(from, shortestLine(from)!, MANUAL);
}
