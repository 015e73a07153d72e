import { rankOf, stepsUp, suitOf, SUITS, type Card, type Rank } from '@/lib/rules/cards';
import type { Pile, Position } from '@/lib/rules/position';
import type { Style } from './search';
import type { ExactGraph, Graph } from './graph';

/** A position and its game's rules, in numbers. A card is 4 × its rank + its suit; rank 0 goes up first. */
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
  /** Whether Safe auto-move sends up a card of this rank that fits, given the lowest foundation's height. */
  isSafe(rank: number, lowestFoundation: number): boolean;
}

/** All that the solver knows of one game. */
export interface SolverGame {
  puzzle(position: Position): Puzzle;
  /** Whether Safe auto-move might still throw away a win. */
  safeCanLose(puzzle: Puzzle): boolean;
  exact(puzzle: Puzzle, safe: boolean): ExactGraph;
  /** A smaller game that every real win also wins, and so can prove a loss sooner. */
  loose?(puzzle: Puzzle, safe: boolean): Graph;
  style: Style;
}

export const numbered = (cards: readonly Card[], base: Rank): number[] =>
  cards.map((card) => 4 * stepsUp(base, rankOf(card)) + SUITS.indexOf(suitOf(card)));

export const above = (rank: number): number => (rank === 12 ? 0 : rank + 1);
export const below = (rank: number): number => (rank === 0 ? 12 : rank - 1);

export const byRank = (value: (rank: number) => number): number[] =>
  Array.from({ length: 13 }, (_, rank) => value(rank));

/** The place of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
