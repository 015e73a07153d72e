import { DECK, rankAbove, rankOf, RANKS, stepsUp, suitOf, SUITS, type Card } from '@/lib/rules/cards';
import { baseRank, foundationHeights } from '@/lib/rules/foundations';
import { STOCK, WASTE, type Pile, type Position } from '@/lib/rules/position';
import { rankRefusal } from '@/lib/rules/refusal';
import { safeRule } from '@/lib/rules/safe';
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
  /** Whether a card may be built only on one of the other colour. */
  readonly alternates: boolean;
  readonly fillsSpaces: boolean;
  /** Whether the stock fills a space as part of the move that makes it. */
  readonly refills: boolean;
  /** The size of the stock at the deal. */
  readonly draws: number;
  /** Whether Safe auto-move plays a card that fits, given the foundations' heights and `isTight`. */
  readonly isSafe: (
    card: number,
    foundations: ArrayLike<number>,
    bringsFill: boolean,
    tight: boolean,
  ) => boolean;
}

/** A spread would give the copy another hidden class, and the search's inner loop would then run slower. */
const withRule = (rest: Omit<Puzzle, 'isSafe'>, isSafe: Puzzle['isSafe']): Puzzle =>
  Object.assign({}, rest, { isSafe });

export function puzzleOf(variant: Variant, position: Position): Puzzle {
  const base = baseRank(variant, position);
  const waitOf = safeRule(variant, base);
  const ranks = RANKS.map((_, steps) => rankAbove(base, steps));
  const numbered = (cards: readonly Card[] = []): number[] =>
    cards.map((card) => 4 * stepsUp(base, rankOf(card)) + SUITS.indexOf(suitOf(card)));
  const rest = {
    names: variant.tableau,
    piles: variant.tableau.map((pile) => numbered(position[pile])),
    waste: numbered(position[WASTE]),
    stock: numbered(position[STOCK]),
    foundations: foundationHeights(variant, position),
    takes: ranks.map((onto) =>
      ranks.reduce((bits, rank, n) => (rankRefusal(variant, base, rank, onto) ? bits : bits | (1 << n)), 0),
    ),
    alternates: variant.building.suits === 'alternate-colours',
    fillsSpaces: variant.spaces !== 'stay-empty',
    refills: variant.spaces === 'fill-from-stock',
    draws:
      DECK.length - variant.tableau.length * variant.cardsPerPile - +(variant.foundations.base === 'dealt'),
  };
  return withRule(
    rest,
    (card, heights, bringsFill, tight) => !waitOf(card >> 2, card & 3, heights, bringsFill, tight),
  );
}

const isLowest: Puzzle['isSafe'] = (card, heights) =>
  card >> 2 <= Math.min(heights[0], heights[1], heights[2], heights[3]);

/** The puzzle for a player who also plays at once what Safe leaves as a bridge or for a fill. That seldom costs a win. */
export const hasty = (puzzle: Puzzle): Puzzle =>
  puzzle.foundations.length > 1 ? withRule(puzzle, isLowest) : puzzle;

/** The puzzle for a player who leaves every bridge and fill. That never costs a win, so only this can prove a loss. */
export const careful = (puzzle: Puzzle): Puzzle =>
  withRule(puzzle, (card, heights, bringsFill) => puzzle.isSafe(card, heights, bringsFill, true));

/** Among so many piles there are too many moves for a player, or the coach, to look far ahead. */
export const hasManyPiles = ({ tableau }: Variant): boolean => tableau.length > 8;

/** 0 for clubs and spades, 1 for diamonds and hearts. */
export const colourOf = (card: number): number => (card ^ (card >> 1)) & 1;

/** Whether one card may be built on another. */
export const builds = ({ takes, alternates }: Puzzle, card: number, on: number): boolean =>
  ((takes[on >> 2] >> (card >> 2)) & 1) === 1 && (!alternates || colourOf(card) !== colourOf(on));

export const above = (rank: number): number => (rank === 12 ? 0 : rank + 1);
export const below = (rank: number): number => (rank === 0 ? 12 : rank - 1);

/** The place of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
