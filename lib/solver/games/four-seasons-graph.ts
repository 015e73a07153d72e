import { FOUNDATION, STOCK, WASTE, type Move } from '@/lib/rules/position';
import { mix, type ExactGraph, type Found, type Graph } from '@/lib/solver/search/graph';
import type { Puzzle } from '@/lib/solver/search/puzzle';
import { EMPTY, type Stacks } from '@/lib/solver/search/stacks';
import { COST_UNIT, FourSeasonsStacks, lowestIn, NO_RANKS, rankIn } from './four-seasons-stacks';

// A position is the five cross piles, sorted because their order never matters; the waste; and a word of
// counts: the rank that each foundation needs, then the size of the stock. A move's code is 8 × from + to.
// Filling a space from the stock is left out, since a draw and a move from the waste do the same.
const CROSS = 5;
const WASTE_AT = 5;
const COUNTS = 6;
const TO_FOUNDATION = 6;
const DRAW = 7;
const STOCK_SHIFT = 16;

/** Keeps costs above zero, since some features count in a position's favour. */
const LEAST_COST = 100;

/** What the real game and the looser one share: all but how a card goes up from the cross. */
abstract class FourSeasonsGraph implements Graph {
  readonly start: Int32Array;
  protected readonly puzzle: Puzzle;
  protected readonly cross: Stacks;
  protected readonly waste: Stacks;
  /** The bits of a card that the cross keeps. */
  private readonly kept: number;
  private readonly lowestForced: number;

  constructor(puzzle: Puzzle, safe: boolean, kept: number) {
    const { cross, waste } = new FourSeasonsStacks(puzzle.stock);
    this.puzzle = puzzle;
    this.cross = cross;
    this.waste = waste;
    this.kept = kept;
    // A base card can be a bridge for the last rank, so only Safe auto-move forces it up.
    this.lowestForced = safe || puzzle.takes[0] === 0 ? 0 : 1;
    this.start = Int32Array.of(
      ...puzzle.piles.map((pile) => cross.of(pile.map((card) => card & kept))),
      waste.of(puzzle.waste),
      puzzle.foundations.reduce(
        (word, count, suit) => word | (count << (4 * suit)),
        puzzle.stock.length << STOCK_SHIFT,
      ),
    );
    sortCross(this.start);
  }

  expand(position: Int32Array, child: Int32Array, found: Found): void {
    const { cross, puzzle } = this;
    // Once every card of the rank below is on the foundations, nothing can be built on a card, so it may as well go up now.
    const lowest = lowestIn(position[COUNTS]);
    for (let from = 0; from <= WASTE_AT && lowest >= this.lowestForced; from++) {
      if (this.top(position, from) >> 2 === lowest) return this.toFoundation(position, from, child, found);
    }
    if (position[COUNTS] >> STOCK_SHIFT > 0) this.offer(position, DRAW, 0, child, found);
    for (let from = 0; from <= WASTE_AT; from++) {
      if (position[from] === EMPTY) continue;
      const card = this.top(position, from);
      // Spaces sort first and are all alike, and a lone card gains nothing by changing one for another.
      if (position[0] === EMPTY && (from === WASTE_AT || cross.pop(position[from]) !== EMPTY)) {
        this.offer(position, 8 * from, card, child, found);
      }
      for (let to = 0; to < CROSS; to++) {
        if (position[to] !== EMPTY && (puzzle.takes[cross.top(position[to]) >> 2] >> (card >> 2)) & 1) {
          this.offer(position, 8 * from + to, card, child, found);
        }
      }
      this.toFoundation(position, from, child, found);
    }
  }

  isWon(position: Int32Array): boolean {
    return position[COUNTS] === NO_RANKS;
  }

  /** Cards drawn, and after the last of them, cards on the foundations. */
  stage(position: Int32Array): number {
    const counts = position[COUNTS];
    if (counts >> STOCK_SHIFT > 0) return 52 - (counts >> STOCK_SHIFT);
    return 52 + rankIn(counts, 0) + rankIn(counts, 1) + rankIn(counts, 2) + rankIn(counts, 3);
  }

  cost(position: Int32Array): number {
    let cost = this.waste.cost(position[WASTE_AT]);
    for (let pile = 0; pile < CROSS; pile++) cost += this.cross.cost(position[pile]);
    return LEAST_COST + cost * COST_UNIT;
  }

  family(position: Int32Array): number {
    return mix(mix(0, position[WASTE_AT]), position[COUNTS]);
  }

  bytes(): number {
    return this.cross.bytes() + this.waste.bytes();
  }

  /** Offers to send up the top card of a pile, if it fits. */
  protected toFoundation(position: Int32Array, from: number, child: Int32Array, found: Found): void {
    const card = this.top(position, from);
    if (rankIn(position[COUNTS], card & 3) === card >> 2)
      this.offer(position, 8 * from + TO_FOUNDATION, card, child, found);
  }

  protected top(position: Int32Array, at: number): number {
    return (at === WASTE_AT ? this.waste : this.cross).top(position[at]);
  }

  protected offer(position: Int32Array, code: number, card: number, child: Int32Array, found: Found): void {
    for (let word = 0; word <= COUNTS; word++) child[word] = position[word];
    this.apply(child, code >> 3, code & 7, card);
    sortCross(child);
    found(code);
  }

  protected apply(position: Int32Array, from: number, to: number, card: number): void {
    if (to === DRAW) {
      position[COUNTS] -= 1 << STOCK_SHIFT;
      const drawn = this.puzzle.stock[position[COUNTS] >> STOCK_SHIFT];
      position[WASTE_AT] = this.waste.push(position[WASTE_AT], drawn);
      return;
    }
    position[from] = (from === WASTE_AT ? this.waste : this.cross).pop(position[from]);
    if (to === TO_FOUNDATION) position[COUNTS] += 1 << (4 * (card & 3));
    else position[to] = this.cross.push(position[to], card & this.kept);
  }
}

export class ExactFourSeasons extends FourSeasonsGraph implements ExactGraph {
  constructor(puzzle: Puzzle, safe: boolean) {
    super(puzzle, safe, ~0);
  }

  line(codes: readonly number[]): Move[] {
    const { names, piles } = this.puzzle;
    const unsorted = this.start.slice();
    unsorted.set(piles.map((pile) => this.cross.of(pile)));
    return codes.map((code) => {
      const sorted = unsorted.slice();
      sortCross(sorted);
      const [from, to] = [code >> 3, code & 7].map((at) => (at < CROSS ? unsorted.indexOf(sorted[at]) : at));
      this.apply(unsorted, from, to, this.top(unsorted, from));
      return to === DRAW ? STOCK + WASTE : (names[from] ?? WASTE) + (names[to] ?? FOUNDATION);
    });
  }
}

/**
 * A looser game, in which cards of one rank in the cross may trade places at any time. Every real win is a win
 * here too, so a loss here is a real loss; and without suits, the cross has far fewer ways to be shuffled.
 */
export class SuitlessFourSeasons extends FourSeasonsGraph {
  private readonly placesInStock: Int32Array;

  constructor(puzzle: Puzzle, safe: boolean) {
    super(puzzle, safe, ~3);
    this.placesInStock = Int32Array.from({ length: 52 }, (_, card) => puzzle.stock.indexOf(card) & 63);
  }

  protected override toFoundation(position: Int32Array, from: number, child: Int32Array, found: Found): void {
    if (from === WASTE_AT) return super.toFoundation(position, from, child, found);
    const rank = this.top(position, from) >> 2;
    for (let suit = 0; suit < 4; suit++) {
      if (rankIn(position[COUNTS], suit) !== rank) continue;
      // The card that a foundation needs is the lowest of its suit in play, wherever it lies.
      const inWaste = rankIn(this.waste.memo(position[WASTE_AT]), suit) === rank;
      const inStock = this.placesInStock[4 * rank + suit] < position[COUNTS] >> STOCK_SHIFT;
      if (!inWaste && !inStock) this.offer(position, 8 * from + TO_FOUNDATION, 4 * rank + suit, child, found);
    }
  }
}

function sortCross(position: Int32Array): void {
  for (let next = 1; next < CROSS; next++) {
    const pile = position[next];
    let at = next;
    for (; at > 0 && position[at - 1] > pile; at--) position[at] = position[at - 1];
    position[at] = pile;
  }
}
