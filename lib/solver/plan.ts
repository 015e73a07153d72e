import type { Move } from '@/lib/rules/position';
import { Board, NO_CARD } from './board';
import type { Puzzle } from './games/puzzle';

/** A win told by cards rather than piles, so that it still makes sense after part of it is changed. */
export interface Plan {
  /** Every move but those to a foundation: DRAW, or `step(card, target)`. */
  readonly steps: readonly number[];
  /** The card for each place on the foundations, at height × the number of foundations + foundation. */
  readonly order: readonly number[];
}

/** A target is a card to build on, SPACE, or from ANY_PILE up, the first, second … pile that takes the card. */
export const SPACE = 52;
export const ANY_PILE = 53;
export const step = (card: number, target: number): number => 64 * card + target;
export const cardOf = (step: number): number => step >> 6;
export const targetOf = (step: number): number => step & 63;
export const DRAW = step(52, 63);

export function toPlan(puzzle: Puzzle, line: readonly Move[]): Plan {
  const board = new Board(puzzle);
  const steps: number[] = [];
  const order = new Array<number>(56).fill(NO_CARD);
  for (const move of line) {
    const [from, to] = board.piles(move);
    const card = board.top(from);
    const foundation = board.foundationOf(card);
    if (from === board.stock) steps.push(DRAW);
    if (to === board.home) order[board.homes[foundation] * board.homes.length + foundation] = card;
    else if (to !== board.waste) steps.push(step(card, targetAt(board, to)));
    board.move(from, to);
  }
  return { steps, order };
}

const targetAt = (board: Board, pile: number): number => (board.heights[pile] > 0 ? board.top(pile) : SPACE);

/**
 * Follows plans loosely, making legal moves only: a step that has become impossible or needless is passed
 * over, and a card goes up as soon as no later step builds on it.
 */
export class Rehearsal {
  private readonly start: Board;
  private readonly board: Board;
  private readonly safe: boolean;
  private readonly lastBuiltOn = new Int32Array(64);
  private readonly taken: number[] = [];
  private steps = 0;
  /** Each move as 16 × from + to. */
  private readonly moves: number[] = [];
  private count = 0;

  constructor(puzzle: Puzzle, safe: boolean) {
    this.start = new Board(puzzle);
    this.board = new Board(puzzle);
    this.safe = safe;
  }

  /** How many moves the plan takes to win; Infinity if it does not. */
  length({ steps, order }: Plan): number {
    const { board, lastBuiltOn } = this;
    board.copy(this.start);
    this.steps = this.count = 0;
    lastBuiltOn.fill(-1);
    for (let at = 0; at < steps.length; at++) lastBuiltOn[targetOf(steps[at])] = at;
    this.sendUp(order, 0);
    for (let at = 0; at < steps.length; at++) {
      this.take(steps[at]);
      this.sendUp(order, at + 1);
    }
    return board.isWon() ? this.count : Infinity;
  }

  /** The steps that the last plan really took. */
  stepsTaken(): number[] {
    return this.taken.slice(0, this.steps);
  }

  /** The moves that the last plan really made. */
  line(): Move[] {
    return this.moves.slice(0, this.count).map((move) => this.board.name(move >> 4, move & 15));
  }

  private take(wanted: number): void {
    const { board, moves } = this;
    if (wanted === DRAW) {
      this.taken[this.steps++] = DRAW;
      return this.move(board.stock, board.waste);
    }
    const card = cardOf(wanted);
    const from = board.pileOf(card);
    if (from > board.waste || board.cover(card) > 0) return;
    const to = this.destination(card, from, targetOf(wanted));
    if (to < 0) return;
    const target = targetAt(board, to);
    this.taken[this.steps++] = step(card, target);
    const justDrawn =
      from === board.waste && this.count > 0 && moves[this.count - 1] === 16 * board.stock + from;
    if (target !== SPACE || !justDrawn) return this.move(from, to);
    // A draw and a move into a space are one move: from the stock into the space.
    board.move(from, to);
    moves[this.count - 1] = 16 * board.stock + to;
  }

  private destination(card: number, from: number, target: number): number {
    const { board } = this;
    const isThere = from !== board.waste && board.top(from, 1) === (target === SPACE ? NO_CARD : target);
    if (isThere) return -1;
    if (target < SPACE && board.pileOf(target) < board.waste && board.cover(target) === 0) {
      if (board.builds(card, target)) return board.pileOf(target);
    }
    let toPass = Math.max(0, target - ANY_PILE);
    let fallback = -1;
    for (let to = 0; to < board.waste; to++) {
      if (to === from || !board.builds(card, board.top(to))) continue;
      if (target >= ANY_PILE ? toPass-- === 0 : targetAt(board, to) >> 2 === target >> 2) return to;
      if (fallback < 0 || board.heights[fallback] === 0) fallback = to;
    }
    return fallback;
  }

  /** Safe's cards go first, so that in real play they leave by themselves. */
  private sendUp(order: readonly number[], now: number): void {
    const { board } = this;
    const { homes } = board;
    for (;;) {
      let next = NO_CARD;
      for (let foundation = 0; foundation < homes.length; foundation++) {
        const card = order[homes[foundation] * homes.length + foundation];
        if (card === NO_CARD || board.pileOf(card) > board.waste || board.cover(card) > 0) continue;
        const isSpare = this.lastBuiltOn[card] < now;
        if (board.isSafe(card) ? isSpare || this.safe : isSpare && next === NO_CARD) next = card;
      }
      if (next === NO_CARD) return;
      this.move(board.pileOf(next), board.home);
    }
  }

  private move(from: number, to: number): void {
    this.board.move(from, to);
    this.moves[this.count++] = 16 * from + to;
  }
}
