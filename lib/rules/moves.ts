import {
  FOUNDATION,
  hasFaceDownCards,
  moveCard,
  STOCK,
  type Move,
  type Pile,
  type Position,
} from './position';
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

/** Whether a space that was made now would be filled from the stock at once. */
export const stockFillsSpaces = ({ spaces }: Variant, position: Position): boolean =>
  spaces === 'fill-from-stock' && hasFaceDownCards(position);

/** Whether a move makes a space that the stock fills as part of it. It does not look at the card. */
export const bringsFill = (variant: Variant, position: Position, [from]: Move): boolean =>
  stockFillsSpaces(variant, position) && variant.tableau.includes(from) && position[from].length === 1;

/** Whether a move turns up a card of the stock. */
export const uncovers = (variant: Variant, position: Position, move: Move): boolean =>
  move[0] === STOCK || bringsFill(variant, position, move);

/** The moves of a line up to and including the first that uncovers a card. */
export function untilUncovering(variant: Variant, start: Position, line: readonly Move[]): Move[] {
  let position = start;
  for (const [index, move] of line.entries()) {
    if (uncovers(variant, position, move)) return line.slice(0, index + 1);
    position = moveCard(position, move);
  }
  return [...line];
}

/** Makes a move, with any fill that it brings, without asking whether it is legal. */
export function applyMove(variant: Variant, position: Position, move: Move): Position {
  const moved = moveCard(position, move);
  return bringsFill(variant, position, move) ? moveCard(moved, STOCK + move[0]) : moved;
}

export const applyMoves = (variant: Variant, start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => applyMove(variant, position, move), start);

/** The start of a line, and then the position after each of its moves. */
export function positionsAlong(variant: Variant, start: Position, moves: readonly Move[]): Position[] {
  const positions = [start];
  for (const move of moves) positions.push(applyMove(variant, positions.at(-1)!, move));
  return positions;
}

/** Nothing unless each move is legal in its turn. */
export const afterLegalMoves = (
  variant: Variant,
  start: Position,
  moves: readonly Move[],
): Position | undefined =>
  moves.reduce<Position | undefined>(
    (position, move) =>
      position && isLegal(variant, position, move) ? applyMove(variant, position, move) : undefined,
    start,
  );
