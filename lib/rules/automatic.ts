import { foundationMoves } from './moves';
import { applyMove, hasFaceDownCards, isWon, type Move, type Position } from './position';
import type { AutoMove, Variant } from './variant';

export interface Automation {
  autoMove: AutoMove;
  autoFinish: boolean;
}

export const MANUAL: Automation = { autoMove: 'off', autoFinish: false };

/** Whether no card is face down and foundation moves alone win, in whatever order they are made. */
function isDecided(variant: Variant, start: Position): boolean {
  // Only foundation moves are made, so the piles' heights identify a position.
  const winning = new Set<string>();
  function alwaysWins(position: Position): boolean {
    const heights = String.fromCharCode(...Object.values(position).map((pile) => pile.length));
    if (isWon(position) || winning.has(heights)) return true;
    const moves = foundationMoves(variant, position);
    const wins = moves.length > 0 && moves.every((move) => alwaysWins(applyMove(position, move)));
    if (wins) winning.add(heights);
    return wins;
  }
  return !hasFaceDownCards(start) && alwaysWins(start);
}

/**
 * The moves that follow by themselves from a position. Given a winning `line`, any that would leave it is held
 * back; auto-finish never is, since it cannot lose.
 */
export function automaticMoves(
  variant: Variant,
  start: Position,
  { autoMove, autoFinish }: Automation,
  line?: readonly Move[],
): Move[] {
  const moves: Move[] = [];
  let position = start;
  let finishing = false;
  for (;;) {
    const fitting = foundationMoves(variant, position);
    finishing ||= autoFinish && isDecided(variant, position);
    const offered = line ? fitting.filter((move) => move === line[moves.length]) : fitting;
    let move: Move | undefined;
    if (finishing) move = variant.autoMove(position, fitting, 'safe') ?? fitting[0];
    else if (autoMove !== 'off' && variant.autoMove(position, fitting, autoMove)) {
      move = variant.autoMove(position, offered, autoMove);
    }
    if (!move) return moves;
    moves.push(move);
    position = applyMove(position, move);
  }
}
