import { DECK } from './cards';
import {
  FOUNDATION,
  positionFromText,
  STOCK,
  topCard,
  type Move,
  type Pile,
  type Position,
} from './position';
import { shuffle } from './shuffle';
import type { Variant } from './variant';

export const STAYS_HOME = 'Cards stay on the foundation';

export const dealPosition = (variant: Variant, deal: number): Position => variant.deal(shuffle(deal));

/** Why a move is illegal, in words for the player; nothing if it is legal. Any text may be passed as a move. */
export function refusal(variant: Variant, position: Position, move: Move): string | undefined {
  const [from, to] = move;
  if (move.length !== 2 || !(from in position && to in position)) return 'This game has no such pile';
  if (from === FOUNDATION) return STAYS_HOME;
  const card = topCard(position, from);
  if (!card) return from === STOCK ? 'The stock is empty, and there is no redeal' : 'That pile is empty';
  if (from === to) return 'The card is already there';
  return variant.refusal(position, move, card);
}

export const isLegal = (variant: Variant, position: Position, move: Move): boolean =>
  refusal(variant, position, move) === undefined;

export const destinations = (variant: Variant, position: Position, from: Pile): Pile[] =>
  Object.keys(position).filter((to) => isLegal(variant, position, from + to));

export const legalMoves = (variant: Variant, position: Position): Move[] =>
  Object.keys(position).flatMap((from) => destinations(variant, position, from).map((to) => from + to));

export const foundationMoves = (variant: Variant, position: Position): Move[] =>
  Object.keys(position)
    .map((from) => from + FOUNDATION)
    .filter((move) => isLegal(variant, position, move));

/** Whether a position has exactly this variant's piles and each card once. */
export function isPositionOf(variant: Variant, position: Position): boolean {
  const piles = (of: Position): string => Object.keys(of).sort().join();
  const cards = Object.values(position).flat();
  return (
    piles(position) === piles(variant.deal(DECK)) &&
    cards.length === DECK.length &&
    DECK.every((card) => cards.includes(card))
  );
}

/** The position in a text, if it is one that this deal can have. */
export function positionOfDeal(variant: Variant, deal: number, text: string): Position | undefined {
  const position = positionFromText(text);
  const fits =
    isPositionOf(variant, position) &&
    dealPosition(variant, deal)[FOUNDATION].every((card, index) => position[FOUNDATION][index] === card);
  return fits ? position : undefined;
}
