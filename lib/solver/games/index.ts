import type { Position } from '@/lib/rules/position';
import type { VariantId } from '@/lib/rules/variants';
import type { Style } from '@/lib/solver/search';
import type { ExactSpace } from '@/lib/solver/space';
import { fourLeafCloversPuzzle, FourLeafCloversSpace } from './four-leaf-clovers';
import { fourSeasonsPuzzle, FourSeasonsSpace } from './four-seasons';
import type { Puzzle } from './puzzle';

/** All that the solver knows of one game. */
export interface SolverGame {
  puzzle(position: Position): Puzzle;
  exact(puzzle: Puzzle, safe: boolean): ExactSpace;
  style: Style;
}

export const GAMES: Readonly<Record<VariantId, SolverGame>> = {
  'four-seasons': {
    puzzle: fourSeasonsPuzzle,
    exact: (puzzle, safe) => new FourSeasonsSpace(puzzle, safe),
    style: { perMove: 0.3, boredom: 2 },
  },
  'four-leaf-clovers': {
    puzzle: fourLeafCloversPuzzle,
    exact: (puzzle) => new FourLeafCloversSpace(puzzle),
    style: { perMove: 0.5, boredom: 2 },
  },
};
