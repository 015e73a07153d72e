import type { Move } from '@/lib/rules/position';

/** Takes a number under 256 that stands for a move. */
export type Found = (code: number) => void;

/** A game in packed form, as the search sees it. A position is `start.length` whole numbers. */
export interface Graph {
  readonly start: Int32Array;
  /** Writes each position that follows `position` into `child`, and calls `found`. It may leave out moves that no win needs. */
  expand(position: Int32Array, child: Int32Array, found: Found): void;
  isWon(position: Int32Array): boolean;
  /** How far along a position is, from 0 to under 128. Only positions of one stage compete. */
  stage(position: Int32Array): number;
  /** Lower is more promising. */
  cost(position: Int32Array): number;
  /** A hash shared by positions that are akin, so that the search can tire of them. Kinships are numbered from 0. */
  family(position: Int32Array, kinship: number): number;
  /** Memory held besides the positions. */
  bytes(): number;
}

/** A graph whose wins are wins of the real game. */
export interface ExactGraph extends Graph {
  /** The moves that a run of codes from the start stands for. */
  line(codes: readonly number[]): Move[];
}

/** Folds one more number into a hash. */
export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
