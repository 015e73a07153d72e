import { FOUNDATION, STOCK, WASTE, type Move } from '@/lib/rules/position';
import { isTight } from '@/lib/rules/safe';
import { builds, type Puzzle } from './puzzle';

export const NO_CARD = -1;
const ROOM = 64;

/** A puzzle laid out to be played on quickly. Piles are numbered: the tableau, then waste, stock and foundation. */
export class FastPosition {
  readonly puzzle: Puzzle;
  readonly waste: number;
  readonly stock: number;
  readonly foundation: number;
  readonly heights: Int8Array;
  readonly foundations: Int8Array;
  /** Where each card is: ROOM × its pile + the number of cards under it. */
  private readonly places = new Int16Array(52);
  private readonly cards: Int8Array;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.waste = puzzle.piles.length;
    this.stock = this.waste + 1;
    this.foundation = this.waste + 2;
    this.heights = new Int8Array(this.foundation + 1);
    this.foundations = Int8Array.from(puzzle.foundations);
    this.cards = new Int8Array(ROOM * (this.foundation + 1));
    this.heights[this.foundation] = puzzle.foundations.reduce((sum, count) => sum + count);
    this.places.fill(ROOM * this.foundation);
    [...puzzle.piles, puzzle.waste, puzzle.stock].forEach((cards, pile) => {
      for (const card of cards) this.put(card, pile);
    });
  }

  copy(other: FastPosition): void {
    this.heights.set(other.heights);
    this.foundations.set(other.foundations);
    this.places.set(other.places);
    this.cards.set(other.cards);
  }

  /** The position as it now stands. */
  toPuzzle(): Puzzle {
    const cardsOf = (pile: number): number[] => [
      ...this.cards.subarray(ROOM * pile, ROOM * pile + this.heights[pile]),
    ];
    return {
      ...this.puzzle,
      piles: this.puzzle.names.map((_, pile) => cardsOf(pile)),
      waste: cardsOf(this.waste),
      stock: cardsOf(this.stock),
      foundations: [...this.foundations],
    };
  }

  isWon(): boolean {
    return this.heights[this.foundation] === 52;
  }

  /** A pile's top card, or the one `depth` below it. */
  top(pile: number, depth = 0): number {
    const at = this.heights[pile] - 1 - depth;
    return at < 0 ? NO_CARD : this.cards[ROOM * pile + at];
  }

  /** The card of a pile that has `under` cards beneath it. */
  cardAt(pile: number, under: number): number {
    return this.cards[ROOM * pile + under];
  }

  pileOf(card: number): number {
    return this.places[card] >> 6;
  }

  /** How many cards lie on this one. */
  cover(card: number): number {
    return this.heights[this.pileOf(card)] - 1 - (this.places[card] & (ROOM - 1));
  }

  /** Whether a card may be built on another, or on NO_CARD for a space. */
  builds(card: number, on: number): boolean {
    return on === NO_CARD ? this.puzzle.fillsSpaces : builds(this.puzzle, card, on);
  }

  stockFillsSpaces(): boolean {
    return this.puzzle.refills && this.heights[this.stock] > 0;
  }

  /** Whether the stock would at once take the place of a pile's top card. */
  bringsFill(from: number): boolean {
    return this.stockFillsSpaces() && from < this.waste && this.heights[from] === 1;
  }

  /** The pile that the next card of the stock goes to: a space that it must fill, or else the waste. */
  nextTurnedOnto(): number {
    if (!this.stockFillsSpaces()) return this.waste;
    let pile = 0;
    while (pile < this.waste && this.heights[pile] > 0) pile++;
    return pile;
  }

  foundationOf(card: number): number {
    return card & (this.foundations.length - 1);
  }

  fitsFoundation(card: number): boolean {
    return card !== NO_CARD && this.foundations[this.foundationOf(card)] % 13 === card >> 2;
  }

  /** Whether Safe auto-move would play a card that fits. */
  isSafe(card: number, { isSafe } = this.puzzle): boolean {
    let spaces = 0;
    for (let pile = 0; pile < this.waste; pile++) if (this.heights[pile] === 0) spaces++;
    const tight = isTight(this.heights[this.stock], spaces);
    return isSafe(card, this.foundations, this.bringsFill(this.pileOf(card)), tight);
  }

  /** The pile whose card Safe auto-move would play next, or -1. */
  firstSafePile(puzzle = this.puzzle): number {
    for (let pile = 0; pile <= this.waste; pile++) {
      if (this.fitsFoundation(this.top(pile)) && this.isSafe(this.top(pile), puzzle)) return pile;
    }
    return -1;
  }

  /** Moves one card without asking the rules. The reverse move undoes it. */
  move(from: number, to: number): void {
    const card = this.cards[ROOM * from + --this.heights[from]];
    if (from === this.foundation) this.foundations[this.foundationOf(card)]--;
    if (to === this.foundation) this.foundations[this.foundationOf(card)]++;
    this.put(card, to);
  }

  /** Makes a whole move, with any fill that it brings. */
  play(from: number, to: number): void {
    const bringsFill = this.bringsFill(from);
    this.move(from, to);
    if (bringsFill) this.move(this.stock, from);
  }

  /** Makes a card of the stock the next to be drawn. */
  bringToTop(card: number): void {
    const top = this.top(this.stock);
    const [place, topPlace] = [this.places[card], this.places[top]];
    this.places[(this.cards[place] = top)] = place;
    this.places[(this.cards[topPlace] = card)] = topPlace;
  }

  name(from: number, to: number): Move {
    const names = this.names();
    return names[from] + names[to];
  }

  piles(move: Move): number[] {
    return [...move].map((name) => this.names().indexOf(name));
  }

  private names(): string[] {
    return [...this.puzzle.names, WASTE, STOCK, FOUNDATION];
  }

  private put(card: number, pile: number): void {
    const place = ROOM * pile + this.heights[pile]++;
    this.cards[place] = card;
    this.places[card] = place;
  }
}
