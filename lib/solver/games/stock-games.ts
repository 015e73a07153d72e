import type { Variant } from '@/lib/rules/variant';
import type { SolverGame } from './solver-game';
import { ExactStockGraph, LooseStockGraph } from './stock-graph';

/** For Four Seasons and all its relatives. */
export function stockGameSolver({ spaces }: Variant): SolverGame {
  // With no spaces to mend an early choice with, the search must vary those choices, and a loss is seldom proved.
  const isUnforgiving = spaces === 'fill-from-stock';
  return {
    // A base card may be wanted as a bridge, and a lone card to keep the next of the stock out of its place.
    hasteCanLose: ({ takes, foundations, refills, stock }) =>
      (takes[0] !== 0 && foundations.includes(0)) || (refills && stock.length > 0),
    exact: (puzzle) => new ExactStockGraph(puzzle),
    loose: { graph: (puzzle) => new LooseStockGraph(puzzle), effort: isUnforgiving ? 0.1 : 1 },
    style: { perMove: 0.2, boredom: isUnforgiving ? [6, 7, 5] : [6] },
  };
}
