import { isLegal } from '@/lib/rules/moves';
import { applyMove, isWon, type Move, type Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { GAMES } from './games';
import { Search } from './search';

export type Answer = { verdict: 'winnable'; moves: Move[] } | { verdict: 'lost' } | { verdict: 'unknown' };

export interface SolveOptions {
  /** Give up after meeting about this many positions. The answer then depends on nothing else. */
  positions?: number;
  /** Give up after `ms` by the clock `now`. */
  time?: { ms: number; now: () => number };
  /** Play with Safe auto-move on. Its moves are part of the line, beginning with any that are due at once. */
  safe?: boolean;
}

const MOST_BYTES = 240 * 2 ** 20;
const SLICE = 4096;

export function solve(variant: VariantId, position: Position, options: SolveOptions): Answer {
  const { positions = Infinity, time, safe = false } = options;
  const deadline = time ? time.now() + time.ms : Infinity;
  const game = GAMES[variant];
  const space = game.exact(game.puzzle(position), safe);
  const search = new Search(space, game.style);
  do search.advance(SLICE);
  while (
    search.state === 'running' &&
    search.positions < positions &&
    search.bytes() < MOST_BYTES &&
    (time?.now() ?? 0) < deadline
  );
  if (search.state !== 'won') return { verdict: search.state === 'exhausted' ? 'lost' : 'unknown' };
  const moves = space.line(search.path());
  let at = position;
  for (const move of moves) {
    if (!isLegal(VARIANTS[variant], at, move)) throw new Error(`The solver's move ${move} breaks the rules`);
    at = applyMove(at, move);
  }
  if (!isWon(at)) throw new Error("The solver's line does not win");
  return { verdict: 'winnable', moves };
}
