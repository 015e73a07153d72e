import { applyMove, FOUNDATION, type Move, type Pile, type Position } from './position';
import { refusal } from './refusal';
import type { Variant } from './variant';

export const isLegal = (variant: Variant, position: Position, move: Move): boolean =>
  refusal(variant, position, move) === undefined;

const destinations = (variant: Variant, position: Position, from: Pile): Pile[] =>
  Object.keys(position).filter((to) => isLegal(variant, position, from + to));

export const legalMoves = (variant: Variant, position: Position): Move[] =>
  Object.keys(position).flatMap((from) => destinations(variant, position, from).map((to) => from + to));

export const foundationMoves = (variant: Variant, position: Position): Move[] =>
  Object.keys(position)
    .map((from) => from + FOUNDATION)
    .filter((move) => isLegal(variant, position, move));

/** Nothing unless each move is legal in its turn. */
export const afterLegalMoves = (
  variant: Variant,
  start: Position,
  moves: readonly Move[],
): Position | undefined =>
  moves.reduce<Position | undefined>(
    (position, move) =>
      position && isLegal(variant, position, move) ? applyMove(position, move) : undefined,
    start,
  );
