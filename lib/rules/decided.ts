import { SUITS } from './cards';
import { foundationCount } from './foundations';
import { applyMove, foundationMoves, uncovers } from './moves';
import { hasFaceDownCards, isWon, STOCK, WASTE, type Move, type Position } from './position';
import type { Variant } from './variant';

/**
 * With a larger stock, two cards of one suit can be drawn before a lower one, and the highest then buries the middle
 * one. Where the stock fills spaces, it also takes a card that cannot go up in every pile, to bring that draw about.
 */
const mostFaceDown = ({ spaces, tableau }: Variant): number =>
  Math.max(2 * SUITS.length, spaces === 'fill-from-stock' ? SUITS.length + tableau.length + 1 : 0);

/** What a move might lead to, for a player who cannot see the stock's order. */
function outcomesOf(variant: Variant, position: Position, move: Move): Position[] {
  if (!uncovers(variant, position, move)) return [applyMove(variant, position, move)];
  return position[STOCK].map((card, n, stock) =>
    applyMove(variant, { ...position, [STOCK]: [...stock.toSpliced(n, 1), card] }, move),
  );
}

/** Whether playing every card that fits, and drawing when none does, wins in any order and however the stock lies. */
export function isDecided(variant: Variant, start: Position): boolean {
  if (hasFaceDownCards(start) && start[STOCK].length > mostFaceDown(variant)) return false;
  const winning = new Set<string>();
  function alwaysWins(position: Position): boolean {
    const piles = variant.tableau.map((pile) => position[pile].join('')).sort();
    const key = [...piles, position[WASTE], position[STOCK]].join(' ');
    if (isWon(position) || winning.has(key)) return true;
    // Where each suit has its own foundation, no move spoils another, so one order stands for all.
    const moves = foundationMoves(variant, position).slice(0, foundationCount(variant) > 1 ? 1 : undefined);
    if (moves.length === 0 && hasFaceDownCards(position)) moves.push(STOCK + WASTE);
    const wins =
      moves.length > 0 && moves.every((move) => outcomesOf(variant, position, move).every(alwaysWins));
    if (wins) winning.add(key);
    return wins;
  }
  return alwaysWins(start);
}
