import type { Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { solverFor } from '@/lib/solver/games';
import { careful, hasty, puzzleOf, type Puzzle } from '@/lib/solver/search/puzzle';
import { Search } from '@/lib/solver/search/search';

/** `won-unless-hasty` is won with Safe on, and lost by playing every bridge and fill at once. */
export type Finding = 'won' | 'won-unless-hasty' | 'lost-either-way' | 'lost-by-safe' | 'unknown';

/** With less forced, there are more positions to rule out. */
const FREE_EFFORT = 10;

/** Searches a position with Safe's moves forced and, if that is lost, again with the cards in doubt left free. */
export function trySafe(variant: Variant, position: Position, positions: number): Finding {
  const game = solverFor(variant);
  const puzzle = puzzleOf(variant, position);
  function outcome(searched: Puzzle, budget: number): Search['state'] {
    const search = new Search(game.exact(searched), game.style);
    search.advance(budget);
    return search.state;
  }
  // Haste makes all of Safe's moves and more, so its win is a win with Safe, and is found sooner.
  const inHaste = outcome(hasty(puzzle), positions);
  if (inHaste === 'won') return 'won';
  const hasteCanLose = game.hasteCanLose(puzzle);
  const withSafe = hasteCanLose ? outcome(puzzle, positions) : inHaste;
  if (withSafe === 'running') return 'unknown';
  if (withSafe === 'won') return inHaste === 'exhausted' ? 'won-unless-hasty' : 'won';
  // Where only the proved part of the rule applies, that part is put to the test too.
  const free = hasteCanLose ? careful(puzzle) : { ...puzzle, isSafe: () => false };
  const findings = { won: 'lost-by-safe', exhausted: 'lost-either-way', running: 'unknown' } as const;
  return findings[outcome(free, FREE_EFFORT * positions)];
}
