import { rankOf, suitOf, SUITS } from '@/lib/rules/cards';
import { FOUNDATION, STOCK, WASTE } from '@/lib/rules/position';
import { fourSeasons } from '@/lib/rules/variants/four-seasons';
import { ExactFourSeasons, SuitlessFourSeasons } from './four-seasons-graph';
import { below, byRank, numbered, type SolverGame } from '@/lib/solver/search/puzzle';

export const fourSeasonsSolver: SolverGame = {
  puzzle(position) {
    const base = rankOf(position[FOUNDATION][0]);
    return {
      names: fourSeasons.tableau,
      piles: fourSeasons.tableau.map((pile) => numbered(position[pile], base)),
      waste: numbered(position[WASTE], base),
      stock: numbered(position[STOCK], base),
      foundations: SUITS.map((suit) => position[FOUNDATION].filter((card) => suitOf(card) === suit).length),
      takes: byRank((rank) => (rank === 0 && base === 'A' ? 0 : 1 << below(rank))),
      fillsSpaces: true,
      isSafe: (rank, lowestFoundation) => rank <= lowestFoundation,
    };
  },
  safeCanLose: ({ takes, foundations }) => takes[0] !== 0 && foundations.includes(0),
  exact: (puzzle, safe) => new ExactFourSeasons(puzzle, safe),
  loose: (puzzle, safe) => new SuitlessFourSeasons(puzzle, safe),
  style: { perMove: 0.2, boredom: 6 },
};
