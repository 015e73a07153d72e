import { DECK } from './cards';
import { HOME, STOCK, topCard, type Move, type Pile, type Position } from './position';
import { shuffle } from './shuffle';
import type { Variant } from './variant';

export const STAYS_HOME = 'Cards stay on the foundation';

export const dealPosition = (variant: Variant, deal: number): Position => variant.deal(shuffle(deal));

/** Why a move is illegal, in words for the player; nothing if it is legal. Any text may be passed as a move. */
export function refusal(variant: Variant, position: Position, move: Move): string | undefined {
  const [from, to] = move;
  if (move.length !== 2 || !(from in position && to in position)) return 'This game has no such pile';
  if (from === HOME) return STAYS_HOME;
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
    .map((from) => from + HOME)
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
