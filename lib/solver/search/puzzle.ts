import { isSafe } from '@/lib/rules/automatic';
import { rankAbove, rankOf, RANKS, stepsUp, suitOf, SUITS, type Card } from '@/lib/rules/cards';
import { baseRank, foundationCount, foundationFor } from '@/lib/rules/foundations';
import { STOCK, WASTE, type Pile, type Position } from '@/lib/rules/position';
import { buildingRefusal } from '@/lib/rules/refusal';
import type { Variant } from '@/lib/rules/variant';

/** A position and its game's rules, in numbers. A card is 4 × its rank + its suit; rank 0 is the base rank. */
export interface Puzzle {
  readonly names: readonly Pile[];
  /** Bottom first, as are the waste and the stock. */
  readonly piles: readonly (readonly number[])[];
  readonly waste: readonly number[];
  readonly stock: readonly number[];
  /** The number of cards on each foundation. A card's foundation is `card % foundations.length`. */
  readonly foundations: readonly number[];
  /** For each rank, a bit for each rank that may be built on it. */
  readonly takes: readonly number[];
  readonly fillsSpaces: boolean;
  /** Whether Safe auto-move plays a card of this rank that fits, given the lowest foundation and their total. */
  isSafe(rank: number, lowestFoundation: number, played: number): boolean;
}

export function puzzleOf(variant: Variant, position: Position): Puzzle {
  const base = baseRank(variant, position);
  const ranks = RANKS.map((_, steps) => rankAbove(base, steps));
  const numbered = (cards: readonly Card[] = []): number[] =>
    cards.map((card) => 4 * stepsUp(base, rankOf(card)) + SUITS.indexOf(suitOf(card)));
  return {
    names: variant.tableau,
    piles: variant.tableau.map((pile) => numbered(position[pile])),
    waste: numbered(position[WASTE]),
    stock: numbered(position[STOCK]),
    foundations: SUITS.slice(0, foundationCount(variant)).map(
      (suit) => foundationFor(variant, position, suit).cards.length,
    ),
    takes: ranks.map((onto) =>
      ranks.reduce(
        (bits, rank, n) => (buildingRefusal(variant, base, rank, onto) ? bits : bits | (1 << n)),
        0,
      ),
    ),
    fillsSpaces: variant.spaces === 'take-any-card',
    isSafe: (rank, lowestFoundation, played) => isSafe(variant, rank, lowestFoundation, played),
  };
}

export const above = (rank: number): number => (rank === 12 ? 0 : rank + 1);
export const below = (rank: number): number => (rank === 0 ? 12 : rank - 1);

/** The place of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
