import type { Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { solverFor } from '@/lib/solver/games';
import { hasty, puzzleOf, type Puzzle } from '@/lib/solver/search/puzzle';
import { Search } from '@/lib/solver/search/search';

/** `won-unless-hasty` is won with Safe on, and lost by playing every bridge and fill at once. */
export type Finding = 'won' | 'won-unless-hasty' | 'lost-either-way' | 'lost-by-safe' | 'unknown';

/** With nothing forced, there are more positions to rule out. */
const FREE_EFFORT = 10;

/** Searches a position with Safe's moves forced and, if that is lost, again with no card forced up at all. */
export function trySafe(variant: Variant, position: Position, positions: number): Finding {
  const game = solverFor(variant);
  const puzzle = puzzleOf(variant, position);
  function outcome(searched: Puzzle, budget: number): Search['state'] {
    const search = new Search(game.exact(searched), game.style);
    search.advance(budget);
    return search.state;
  }
  const withSafe = outcome(puzzle, positions);
  if (withSafe === 'running') return 'unknown';
  if (withSafe === 'won') {
    const isTooHasty = game.hasteCanLose(puzzle) && outcome(hasty(puzzle), positions) === 'exhausted';
    return isTooHasty ? 'won-unless-hasty' : 'won';
  }
  const free = outcome({ ...puzzle, isSafe: () => false }, FREE_EFFORT * positions);
  return ({ won: 'lost-by-safe', exhausted: 'lost-either-way', running: 'unknown' } as const)[free];
}
