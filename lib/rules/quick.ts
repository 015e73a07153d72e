// A quick hand is the end of a real deal, with every card face up, to be cleared in as few moves as its par.
import { FOUNDATION, type Move } from './position';

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** Hands are numbered from 1, a level at a time. */
export const HANDS_A_LEVEL = 300;
export const LAST_HAND = LEVELS.length * HANDS_A_LEVEL;

export const levelOf = (hand: number): Level => LEVELS[Math.floor((hand - 1) / HANDS_A_LEVEL)];

export const handsOf = (level: Level): number[] =>
  Array.from({ length: HANDS_A_LEVEL }, (_, n) => (level - 1) * HANDS_A_LEVEL + n + 1);

/** Moves to a foundation are free, so that par does not depend on auto-move. */
export const costOf = (moves: readonly Move[]): number => moves.filter(([, to]) => to !== FOUNDATION).length;
