import { SUITS } from '@/lib/rules/cards';
import type { Move } from '@/lib/rules/position';
import { FastPosition, NO_CARD } from './fast-position';
import type { Puzzle } from './puzzle';

/** A win told by cards rather than piles, so that it still makes sense after part of it is changed. */
export interface Plan {
  /** DRAW, or `step(card, target)`. Moves to a foundation are left out, unless their timing matters. */
  readonly steps: readonly number[];
  /** The card for each place on the foundations, at height × the number of foundations + foundation. */
  readonly order: readonly number[];
}

/** A target is a card to build on, SPACE, GO_UP, or from ANY_PILE up, the first, second … pile that takes the card. */
export const SPACE = 52;
const GO_UP = 53;
export const ANY_PILE = 54;
export const step = (card: number, target: number): number => 64 * card + target;
export const cardOf = (step: number): number => step >> 6;
export const targetOf = (step: number): number => step & 63;
export const DRAW = step(52, 63);

/** While the stock fills spaces, the moment at which a card goes up can decide which card comes into the tableau. */
const timingMatters = (position: FastPosition): boolean => position.stockFillsSpaces();

export function toPlan(puzzle: Puzzle, line: readonly Move[]): Plan {
  const position = new FastPosition(puzzle);
  const steps: number[] = [];
  const order = new Array<number>(56).fill(NO_CARD);
  for (const move of line) {
    const [from, to] = position.piles(move);
    const card = position.top(from);
    const foundation = position.foundationOf(card);
    if (from === position.stock) steps.push(DRAW);
    if (to === position.foundation) {
      order[position.foundations[foundation] * position.foundations.length + foundation] = card;
      if (timingMatters(position)) steps.push(step(card, GO_UP));
    } else if (to !== position.waste) steps.push(step(card, targetAt(position, to)));
    position.play(from, to);
  }
  return { steps, order };
}

const targetAt = (position: FastPosition, pile: number): number =>
  position.heights[pile] > 0 ? position.top(pile) : SPACE;

/**
 * Follows plans loosely, making legal moves only: a step that has become impossible or needless is passed
 * over, and a card goes up as soon as no later step builds on it.
 */
export class Rehearsal {
  private readonly start: FastPosition;
  private readonly position: FastPosition;
  private readonly safe: boolean;
  private readonly lastBuiltOn = new Int32Array(64);
  private readonly taken: number[] = [];
  private steps = 0;
  /** Each move as 16 × from + to. */
  private readonly moves: number[] = [];
  private count = 0;

  constructor(puzzle: Puzzle, safe: boolean) {
    this.start = new FastPosition(puzzle);
    this.position = new FastPosition(puzzle);
    this.safe = safe;
  }

  /** How many moves the plan takes to win; Infinity if it does not. */
  length({ steps, order }: Plan): number {
    const { position, lastBuiltOn } = this;
    position.copy(this.start);
    this.steps = this.count = 0;
    lastBuiltOn.fill(-1);
    for (let at = 0; at < steps.length; at++) lastBuiltOn[targetOf(steps[at])] = at;
    this.toFoundation(order, 0);
    for (let at = 0; at < steps.length; at++) {
      this.take(steps[at]);
      this.toFoundation(order, at + 1);
    }
    return position.isWon() ? this.count : Infinity;
  }

  /** The steps that the last plan really took. */
  stepsTaken(): number[] {
    return this.taken.slice(0, this.steps);
  }

  /** The moves that the last plan really made. */
  line(): Move[] {
    return this.moves.slice(0, this.count).map((move) => this.position.name(move >> 4, move & 15));
  }

  private take(wanted: number): void {
    const { position, moves } = this;
    if (wanted === DRAW) {
      if (position.heights[position.stock] === 0) return;
      this.taken[this.steps++] = DRAW;
      return this.move(position.stock, position.waste);
    }
    const card = cardOf(wanted);
    const from = position.pileOf(card);
    if (from > position.waste || position.cover(card) > 0) return;
    if (targetOf(wanted) === GO_UP) {
      if (!position.fitsFoundation(card)) return;
      this.taken[this.steps++] = wanted;
      return this.move(from, position.foundation);
    }
    // A base card that has gone up since the plan was made has left a space in its place.
    const isGone =
      targetOf(wanted) < SUITS.length && position.pileOf(targetOf(wanted)) === position.foundation;
    const to = this.destination(card, from, isGone && position.puzzle.fillsSpaces ? SPACE : targetOf(wanted));
    if (to < 0) return;
    const target = targetAt(position, to);
    this.taken[this.steps++] = step(card, target);
    const justDrawn =
      from === position.waste && this.count > 0 && moves[this.count - 1] === 16 * position.stock + from;
    if (target !== SPACE || !justDrawn) return this.move(from, to);
    // A draw and a move into a space are one move: from the stock into the space.
    position.move(from, to);
    moves[this.count - 1] = 16 * position.stock + to;
  }

  private destination(card: number, from: number, target: number): number {
    const { position } = this;
    const isThere =
      from !== position.waste && position.top(from, 1) === (target === SPACE ? NO_CARD : target);
    if (isThere) return -1;
    if (target < SPACE && position.pileOf(target) < position.waste && position.cover(target) === 0) {
      if (position.builds(card, target)) return position.pileOf(target);
    }
    let toPass = Math.max(0, target - ANY_PILE);
    let fallback = -1;
    for (let to = 0; to < position.waste; to++) {
      if (to === from || !position.builds(card, position.top(to))) continue;
      if (target >= ANY_PILE ? toPass-- === 0 : targetAt(position, to) >> 2 === target >> 2) return to;
      if (fallback < 0 || position.heights[fallback] === 0) fallback = to;
    }
    return fallback;
  }

  /** Safe's cards go first, so that in real play they leave by themselves. */
  private toFoundation(order: readonly number[], now: number): void {
    const { position } = this;
    const { foundations } = position;
    while (timingMatters(position)) {
      const pile = this.safe ? position.firstSafePile() : -1;
      if (pile < 0) return;
      this.move(pile, position.foundation);
    }
    for (;;) {
      let next = NO_CARD;
      for (let foundation = 0; foundation < foundations.length; foundation++) {
        const card = order[foundations[foundation] * foundations.length + foundation];
        if (card === NO_CARD || position.pileOf(card) > position.waste || position.cover(card) > 0) continue;
        const isSpare = this.lastBuiltOn[card] < now;
        if (position.isSafe(card) ? isSpare || this.safe : isSpare && next === NO_CARD) next = card;
      }
      if (next === NO_CARD) return;
      this.move(position.pileOf(next), position.foundation);
    }
  }

  private move(from: number, to: number): void {
    this.position.play(from, to);
    this.moves[this.count++] = 16 * from + to;
  }
}
