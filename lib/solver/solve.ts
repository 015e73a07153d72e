import type { Move, Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import type { ExactGraph } from '@/lib/solver/search/graph';
import { careful, hasty, puzzleOf, type Puzzle } from '@/lib/solver/search/puzzle';
import { Search } from '@/lib/solver/search/search';
import { shorten } from '@/lib/solver/search/shorten';
import { solverFor } from './games';
import { replay } from './replay';

export type Answer = { verdict: 'winnable'; moves: Move[] } | { verdict: 'lost' } | { verdict: 'unknown' };

/** With no budget, the search goes on until it has an answer or has filled its memory. */
export interface SolveOptions {
  /** Give up after meeting about this many positions. The answer then depends on nothing else. */
  positions?: number;
  /** Give up after `ms` by the clock `now`. */
  time?: { ms: number; now: () => number };
}

/** Leaves room for the engine itself within 256 MB. */
const MOST_BYTES = 208 * 2 ** 20;
/** Positions between looks at the budget. */
const SLICE = 2048;
/** Nine deals in ten are won within this many positions, before anything costlier is tried. */
const HEAD_START = 30_000;

/** Returns a function that grants a search its next slice, or refuses once the budget is spent. */
function budgetOf({ positions = Infinity, time }: SolveOptions): (search: Search) => boolean {
  const deadline = time ? time.now() + time.ms : Infinity;
  let left = positions;
  return (search) => {
    if (left <= 0 || (time && time.now() > deadline)) return false;
    left -= search.advance(Math.min(left, SLICE));
    return true;
  };
}

/** The verdict is for auto-move off. A line has every move, automatic or not, and Safe seldom leaves it. */
export function solve(variant: VariantId, position: Position, options: SolveOptions): Answer {
  const game = solverFor(VARIANTS[variant]);
  const puzzle = careful(puzzleOf(VARIANTS[variant], position));
  const hasteCanLose = game.hasteCanLose(puzzle);
  const advance = budgetOf(options);

  function winnable(search: Search<ExactGraph>, searched: Puzzle, withSafe: boolean): Answer {
    const line = shorten(searched, search.graph.line(search.path()), true);
    return { verdict: 'winnable', moves: replay(VARIANTS[variant], position, line, withSafe) };
  }

  // Haste leaves fewer choices to search, and Safe never leaves its line, so try it first. It proves no loss.
  if (hasteCanLose) {
    const inHaste = hasty(puzzle);
    const search = new Search(game.exact(inHaste), game.style);
    while (search.state === 'running' && search.positions < HEAD_START && advance(search));
    if (search.state === 'won') return winnable(search, inHaste, true);
  }

  const exact = new Search(game.exact(puzzle), game.style);
  let loose: Search | undefined;
  while (exact.state === 'running' && loose?.state !== 'exhausted') {
    if (game.loose && exact.positions > HEAD_START)
      loose ??= new Search(game.loose.graph(puzzle), game.style);
    const isBehind = loose?.state === 'running' && loose.positions < game.loose!.effort * exact.positions;
    const isFull = exact.bytes() + (loose?.bytes() ?? 0) > MOST_BYTES;
    if (isFull || !advance(isBehind ? loose! : exact)) return { verdict: 'unknown' };
  }
  return exact.state === 'won' ? winnable(exact, puzzle, !hasteCanLose) : { verdict: 'lost' };
}
