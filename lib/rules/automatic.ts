import { rankOf, stepsUp } from './cards';
import { isDecided } from './decided';
import { baseRank, foundationCount, foundationsOf } from './foundations';
import { applyMove, foundationMoves } from './moves';
import { FOUNDATION, isWon, STOCK, topCard, WASTE, type Move, type Position } from './position';
import type { Variant } from './variant';

export const AUTO_MOVE_MODES = ['off', 'safe', 'always'] as const;
export type AutoMove = (typeof AUTO_MOVE_MODES)[number];

export interface Automation {
  autoMove: AutoMove;
  autoFinish: boolean;
}

export const MANUAL: Automation = { autoMove: 'off', autoFinish: false };

/** Whether Safe plays a card that fits, given how far it is above the base rank and how the foundations stand. */
export const isSafe = (
  { safe }: Variant,
  aboveBase: number,
  lowestFoundation: number,
  played: number,
): boolean =>
  safe === 'once-lower-ranks-are-played' ? aboveBase <= lowestFoundation : 52 - played <= safe.lastCards;

/** Which of the legal foundation moves in `fitting` a mode makes by itself, if any. */
export function autoMoveAmong(
  variant: Variant,
  position: Position,
  fitting: readonly Move[],
  mode: AutoMove,
): Move | undefined {
  // Cards that compete for one foundation are the player's choice.
  if (mode === 'off' || (foundationCount(variant) === 1 && fitting.length > 1)) return undefined;
  return fitting.find(([from]) => {
    if (mode === 'always') return true;
    const aboveBase = stepsUp(baseRank(variant, position), rankOf(topCard(position, from)!));
    const lowest = Math.min(...foundationsOf(variant, position).map(({ cards }) => cards.length));
    return isSafe(variant, aboveBase, lowest, position[FOUNDATION].length);
  });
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
    if (isWon(position)) return moves;
    if (finishing) move = autoMoveAmong(variant, position, fitting, 'safe') ?? fitting.at(0) ?? STOCK + WASTE;
    else if (autoMoveAmong(variant, position, fitting, autoMove)) {
      move = autoMoveAmong(variant, position, offered, autoMove);
    }
    if (!move) return moves;
    moves.push(move);
    position = applyMove(variant, position, move);
  }
}
