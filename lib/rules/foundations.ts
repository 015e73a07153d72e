import { rankAbove, rankOf, suitOf, SUITS, type Card, type Rank, type Suit } from './cards';
import { FOUNDATION, type Position } from './position';
import type { Variant } from './variant';

/** What goes on a foundation next. No suit means any suit. */
export interface Need {
  rank: Rank;
  suit?: Suit;
}

export interface Foundation {
  cards: readonly Card[];
  /** Absent once the foundation is complete. */
  needs?: Need;
}

export const foundationCount = ({ foundations }: Variant): number =>
  foundations.suits === 'mixed' ? 1 : SUITS.length;

export const baseRank = ({ foundations: { base } }: Variant, position: Position): Rank =>
  base === 'dealt' ? rankOf(position[FOUNDATION][0]) : base;

/** The foundation that cards of a suit go to. */
export function foundationFor(variant: Variant, position: Position, suit: Suit): Foundation {
  const isMixed = variant.foundations.suits === 'mixed';
  const cards = isMixed ? position[FOUNDATION] : position[FOUNDATION].filter((card) => suitOf(card) === suit);
  if (cards.length * foundationCount(variant) === 52) return { cards };
  const rank = rankAbove(baseRank(variant, position), cards.length);
  return { cards, needs: isMixed ? { rank } : { rank, suit } };
}

/** How many cards each foundation holds, in the order of `SUITS`. */
export const foundationHeights = (variant: Variant, position: Position): number[] =>
  SUITS.slice(0, foundationCount(variant)).map((suit) => foundationFor(variant, position, suit).cards.length);

/** In the order of their places on the table: a dealt card's suit comes first. */
export function foundationsOf(variant: Variant, position: Position): Foundation[] {
  const first = variant.foundations.base === 'dealt' ? [suitOf(position[FOUNDATION][0])] : [];
  return [...new Set([...first, ...SUITS])]
    .slice(0, foundationCount(variant))
    .map((suit) => foundationFor(variant, position, suit));
}
