import type { ExactGraph, Graph } from '@/lib/solver/search/graph';
import type { Puzzle } from '@/lib/solver/search/puzzle';
import type { Style } from '@/lib/solver/search/search';

/** How one game is best searched. Its rules come with the puzzle. */
export interface SolverGame {
  /** Whether `hasty` play might still throw away a win. */
  hasteCanLose(puzzle: Puzzle): boolean;
  /** It makes the moves of the puzzle's `isSafe`, and offers no other while one is due. */
  exact(puzzle: Puzzle): ExactGraph;
  /** A smaller game that every real win also wins, and so can prove a loss sooner. */
  loose?: {
    graph(puzzle: Puzzle): Graph;
    /** The positions that it is given for each of the real game's. */
    effort: number;
  };
  style: Style;
}
