import { dealPosition } from '@/lib/rules/dealing';
import { applyMoves } from '@/lib/rules/moves';
import { isWon, positionToText, type Move } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { advise } from '@/lib/solver/coach/advise';
import type { Coach } from '@/lib/solver/coach/coach';
import { solve } from '@/lib/solver/solve';

/** About what the solver gets through in the three seconds that a hint may take. */
const POSITIONS = 1_800_000;

export interface HintedGame {
  won: boolean;
  hints: number;
  /** How many of the hints took a look at the stock. */
  peeks: number;
}

/** Plays a deal as a player would who takes a hint for every move. */
export function followHints(coach: Coach, deal: number): HintedGame {
  const { variant } = coach;
  const game = { won: false, hints: 0, peeks: 0 };
  const seen: string[] = [];
  let position = dealPosition(VARIANTS[variant], deal);
  let win: Move[] | undefined;
  while (!isWon(position)) {
    seen.push(positionToText(position));
    const course = advise(coach, { variant, position, win, seen }, (from, share) =>
      solve(variant, from, { positions: share * POSITIONS }),
    );
    if (course === 'lost' || course.advised === 0) return game;
    const { moves, advised, fair } = course;
    win = isWon(applyMoves(VARIANTS[variant], position, moves)) ? moves.slice(advised) : undefined;
    position = applyMoves(VARIANTS[variant], position, moves.slice(0, advised));
    game.hints += advised;
    game.peeks += advised - fair;
  }
  return { ...game, won: true };
}
