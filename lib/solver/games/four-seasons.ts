import { ExactFourSeasons, SuitlessFourSeasons } from './four-seasons-graph';
import type { SolverGame } from './solver-game';

export const fourSeasonsSolver: SolverGame = {
  safeCanLose: ({ takes, foundations }) => takes[0] !== 0 && foundations.includes(0),
  exact: (puzzle, safe) => new ExactFourSeasons(puzzle, safe),
  loose: (puzzle, safe) => new SuitlessFourSeasons(puzzle, safe),
  style: { perMove: 0.2, boredom: 6 },
};
