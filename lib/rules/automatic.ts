import { rankAbove, rankOf, RANKS, stepsUp, suitOf, SUITS, type Card, type Rank } from './cards';
import { isDecided } from './decided';
import { baseRank, foundationCount, foundationHeights } from './foundations';
import { applyMove, bringsFill, foundationMoves } from './moves';
import { isWon, STOCK, topCard, WASTE, type Move, type Pile, type Position } from './position';
import { isTight, safeRule, type Wait } from './safe';
import type { Variant } from './variant';

export const AUTO_MOVE_MODES = ['off', 'safe', 'always'] as const;
export type AutoMove = (typeof AUTO_MOVE_MODES)[number];

export interface Automation {
  autoMove: AutoMove;
  autoFinish: boolean;
}

export const MANUAL: Automation = { autoMove: 'off', autoFinish: false };

function waitOf(variant: Variant, position: Position, move: Move): Wait | undefined {
  const base = baseRank(variant, position);
  const card = topCard(position, move[0])!;
  const spaces = variant.tableau.filter((pile) => position[pile].length === 0).length;
  return safeRule(variant, base)(
    stepsUp(base, rankOf(card)),
    SUITS.indexOf(suitOf(card)),
    foundationHeights(variant, position),
    bringsFill(variant, position, move),
    isTight(STOCK in position ? position[STOCK].length : 0, spaces),
  );
}

export interface LeftCard {
  pile: Pile;
  card: Card;
  code: Wait;
  /** The rank below the card's, which is what `lower-rank` and `bridge` keep it for. */
  rank: Rank;
}

/** The cards that fit a foundation but that Safe leaves to the player, and why. */
export const leftBySafe = (variant: Variant, position: Position): LeftCard[] =>
  foundationMoves(variant, position).flatMap((move) => {
    const code = waitOf(variant, position, move);
    const card = topCard(position, move[0])!;
    return code ? [{ pile: move[0], card, code, rank: rankAbove(rankOf(card), RANKS.length - 1) }] : [];
  });

/** Which of the legal foundation moves in `fitting` a mode makes by itself, if any. */
export function autoMoveAmong(
  variant: Variant,
  position: Position,
  fitting: readonly Move[],
  mode: AutoMove,
): Move | undefined {
  // Cards that compete for one foundation are the player's choice.
  if (mode === 'off' || (foundationCount(variant) === 1 && fitting.length > 1)) return undefined;
  return fitting.find((move) => mode === 'always' || !waitOf(variant, position, move));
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
