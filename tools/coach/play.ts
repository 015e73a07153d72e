import { dealPosition } from '@/lib/rules/dealing';
import { afterLegalMoves } from '@/lib/rules/moves';
import { isWon, STOCK, type Move } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import type { Coach } from '@/lib/solver/coach/coach';
import { viewOf } from '@/lib/solver/coach/view';

export interface PlayedGame {
  deal: number;
  won: boolean;
  moves: Move[];
  decisions: { chance: number; stock: number; ms: number }[];
}

/** The coach plays a deal by the real rules, with no undo. */
export function playDeal(coach: Coach, deal: number): PlayedGame {
  const variant = VARIANTS[coach.variant];
  const game: PlayedGame = { deal, won: false, moves: [], decisions: [] };
  let position = dealPosition(variant, deal);
  while (!isWon(position)) {
    const start = performance.now();
    const { moves, chance } = coach.decide(viewOf(position));
    const stock = STOCK in position ? position[STOCK].length : 0;
    game.decisions.push({ chance, stock, ms: performance.now() - start });
    if (moves.length === 0) return game;
    const next = afterLegalMoves(variant, position, moves);
    if (!next) throw new Error(`The coach broke a rule in deal ${deal}: ${moves.join(' ')}.`);
    game.moves.push(...moves);
    position = next;
  }
  return { ...game, won: true };
}
