import { FOUNDATION, STOCK, WASTE, type Move } from '@/lib/rules/position';
import { isTight } from '@/lib/rules/safe';
import { mix, type ExactGraph, type Found, type Graph } from '@/lib/solver/search/graph';
import { builds, colourOf, type Puzzle } from '@/lib/solver/search/puzzle';
import { EMPTY, type Stacks } from '@/lib/solver/search/stacks';
import { COST_UNIT, lowestIn, NO_RANKS, rankIn, StockStacks } from './stock-stacks';

// A position is the tableau's piles, sorted because their order never matters; the waste; and a word of
// counts: the rank that each foundation needs, then the size of the stock. A move's code is 16 × from + to.
// Choosing to fill a space from the stock is left out, since a draw and a move from the waste do the same.
const TO_FOUNDATION = 14;
const DRAW = 15;
const STOCK_SHIFT = 16;

/** Keeps costs above zero, since some features count in a position's favour. */
const LEAST_COST = 100;

const eachCard = (valueOf: (card: number) => number): Int32Array =>
  Int32Array.from({ length: 52 }, (_, card) => valueOf(card));

/** What the real game and the looser one share: all but how a card goes up from the tableau. */
abstract class StockGraph implements Graph {
  readonly start: Int32Array;
  protected readonly puzzle: Puzzle;
  protected readonly tableau: Stacks;
  protected readonly waste: Stacks;
  /** The waste's place in a position, which is also the number of piles. The counts come next. */
  protected readonly wasteAt: number;
  /** For each card, the one that stands for it in the tableau. */
  protected readonly standIns: Int32Array;
  private readonly stacks: StockStacks;
  private readonly heights = new Int8Array(4);
  /** The top card of each pile of the position that is being expanded. */
  private readonly tops: Int32Array;

  constructor(puzzle: Puzzle, standIns: Int32Array) {
    const { tableau, waste } = (this.stacks = new StockStacks(puzzle));
    this.puzzle = puzzle;
    this.tableau = tableau;
    this.waste = waste;
    this.wasteAt = puzzle.piles.length;
    this.standIns = standIns;
    this.tops = new Int32Array(this.wasteAt + 1);
    this.start = Int32Array.of(
      ...puzzle.piles.map((pile) => tableau.of(pile.map((card) => standIns[card]))),
      waste.of(puzzle.waste),
      puzzle.foundations.reduce(
        (word, count, suit) => word | (count << (4 * suit)),
        puzzle.stock.length << STOCK_SHIFT,
      ),
    );
    sortPiles(this.start, this.wasteAt);
  }

  expand(position: Int32Array, child: Int32Array, found: Found): void {
    const { tableau, puzzle, wasteAt, tops } = this;
    const counts = position[wasteAt + 1];
    // A card that the puzzle's rule plays is always of the lowest rank that is left.
    const lowest = lowestIn(counts);
    for (let from = 0; from <= wasteAt; from++) {
      const card = (tops[from] = this.top(position, from));
      if (card >> 2 === lowest && this.isSafe(position, from, card))
        return this.toFoundation(position, from, card, child, found);
    }
    if (counts >> STOCK_SHIFT > 0) this.offer(position, DRAW, 0, child, found);
    for (let from = 0; from <= wasteAt; from++) {
      const card = tops[from];
      if (card < 0) continue;
      // Spaces sort first and are all alike, and a lone card gains nothing by changing one for another.
      if (position[0] === EMPTY && (from === wasteAt || tableau.pop(position[from]) !== EMPTY)) {
        this.offer(position, 16 * from, card, child, found);
      }
      for (let to = 0; to < wasteAt; to++) {
        if (tops[to] >= 0 && builds(puzzle, card, tops[to]))
          this.offer(position, 16 * from + to, card, child, found);
      }
      this.toFoundation(position, from, card, child, found);
    }
  }

  isWon(position: Int32Array): boolean {
    return position[this.wasteAt + 1] === NO_RANKS;
  }

  /** Cards drawn, and after the last of them, cards on the foundations. */
  stage(position: Int32Array): number {
    const counts = position[this.wasteAt + 1];
    if (counts >> STOCK_SHIFT > 0) return 52 - (counts >> STOCK_SHIFT);
    return 52 + rankIn(counts, 0) + rankIn(counts, 1) + rankIn(counts, 2) + rankIn(counts, 3);
  }

  cost(position: Int32Array): number {
    const { tableau, wasteAt } = this;
    let cost = this.waste.cost(position[wasteAt]);
    for (let pile = 0; pile < wasteAt; pile++) cost += tableau.cost(position[pile]);
    return LEAST_COST + cost * COST_UNIT;
  }

  /** Positions are akin if they differ only by shuffling; or share the lower half of the waste; or the piles' bottom cards. */
  family(position: Int32Array, kinship: number): number {
    const { stacks, wasteAt } = this;
    if (kinship === 0) return mix(mix(0, position[wasteAt]), position[wasteAt + 1]);
    if (kinship === 1) return mix(mix(1, stacks.lowerHalfOf(position[wasteAt])), this.stage(position));
    let bottoms = 0;
    for (let pile = 0; pile < wasteAt; pile++)
      bottoms = (bottoms + mix(7, stacks.bottomOf(position[pile]))) | 0;
    return mix(bottoms, this.stage(position));
  }

  bytes(): number {
    return this.tableau.bytes() + this.waste.bytes();
  }

  /** Offers to send up the top card of a pile, if it fits. */
  protected toFoundation(
    position: Int32Array,
    from: number,
    card: number,
    child: Int32Array,
    found: Found,
  ): void {
    if (rankIn(position[this.wasteAt + 1], card & 3) === card >> 2)
      this.offer(position, 16 * from + TO_FOUNDATION, card, child, found);
  }

  protected top(position: Int32Array, at: number): number {
    return (at === this.wasteAt ? this.waste : this.tableau).top(position[at]);
  }

  protected offer(position: Int32Array, code: number, card: number, child: Int32Array, found: Found): void {
    const { wasteAt } = this;
    for (let word = 0; word <= wasteAt + 1; word++) child[word] = position[word];
    this.apply(child, code >> 4, code & 15, card);
    if (code !== DRAW) sortPiles(child, wasteAt);
    found(code);
  }

  protected apply(position: Int32Array, from: number, to: number, card: number): void {
    const { tableau, waste, wasteAt, standIns } = this;
    if (to === DRAW) {
      position[wasteAt] = waste.push(position[wasteAt], this.takeFromStock(position));
      return;
    }
    if (this.bringsFill(position, from))
      position[from] = tableau.push(EMPTY, standIns[this.takeFromStock(position)]);
    else position[from] = (from === wasteAt ? waste : tableau).pop(position[from]);
    if (to === TO_FOUNDATION) position[wasteAt + 1] += 1 << (4 * (card & 3));
    else position[to] = tableau.push(position[to], standIns[card]);
  }

  private isSafe(position: Int32Array, from: number, card: number): boolean {
    const { heights, wasteAt } = this;
    const counts = position[wasteAt + 1];
    for (let suit = 0; suit < 4; suit++) heights[suit] = rankIn(counts, suit);
    let spaces = 0;
    while (spaces < wasteAt && position[spaces] === EMPTY) spaces++;
    const tight = isTight(counts >> STOCK_SHIFT, spaces);
    return this.puzzle.isSafe(card, heights, this.bringsFill(position, from), tight);
  }

  private bringsFill(position: Int32Array, from: number): boolean {
    const { wasteAt } = this;
    return (
      this.puzzle.refills &&
      from < wasteAt &&
      position[wasteAt + 1] >> STOCK_SHIFT > 0 &&
      this.tableau.pop(position[from]) === EMPTY
    );
  }

  private takeFromStock(position: Int32Array): number {
    return this.puzzle.stock[(position[this.wasteAt + 1] -= 1 << STOCK_SHIFT) >> STOCK_SHIFT];
  }
}

export class ExactStockGraph extends StockGraph implements ExactGraph {
  constructor(puzzle: Puzzle) {
    super(
      puzzle,
      eachCard((card) => card),
    );
  }

  line(codes: readonly number[]): Move[] {
    const { names, piles } = this.puzzle;
    const unsorted = this.start.slice();
    unsorted.set(piles.map((pile) => this.tableau.of(pile)));
    return codes.map((code) => {
      const sorted = unsorted.slice();
      sortPiles(sorted, piles.length);
      const [from, to] = [code >> 4, code & 15].map((at) =>
        at < piles.length ? unsorted.indexOf(sorted[at]) : at,
      );
      this.apply(unsorted, from, to, this.top(unsorted, from));
      return to === DRAW ? STOCK + WASTE : (names[from] ?? WASTE) + (names[to] ?? FOUNDATION);
    });
  }
}

/**
 * A looser game, in which tableau cards that build alike may trade places at any time. Every real win is a win
 * here too, so a loss here is a real loss; and without suits, the tableau has far fewer ways to be shuffled.
 */
export class LooseStockGraph extends StockGraph {
  private readonly placesInStock: Int32Array;

  constructor(puzzle: Puzzle) {
    super(
      puzzle,
      eachCard((card) => (card & ~3) + (puzzle.alternates ? colourOf(card) : 0)),
    );
    this.placesInStock = eachCard((card) => puzzle.stock.indexOf(card) & 63);
  }

  protected override toFoundation(
    position: Int32Array,
    from: number,
    standIn: number,
    child: Int32Array,
    found: Found,
  ): void {
    const { wasteAt } = this;
    if (from === wasteAt) return super.toFoundation(position, from, standIn, child, found);
    const counts = position[wasteAt + 1];
    const rank = standIn >> 2;
    for (let suit = 0; suit < 4; suit++) {
      const card = 4 * rank + suit;
      if (rankIn(counts, suit) !== rank || this.standIns[card] !== standIn) continue;
      // The card that a foundation needs is the lowest of its suit in play, wherever it lies.
      const inWaste = rankIn(this.waste.memo(position[wasteAt]), suit) === rank;
      const inStock = this.placesInStock[card] < counts >> STOCK_SHIFT;
      if (!inWaste && !inStock) this.offer(position, 16 * from + TO_FOUNDATION, card, child, found);
    }
  }
}

function sortPiles(position: Int32Array, count: number): void {
  for (let next = 1; next < count; next++) {
    const pile = position[next];
    let at = next;
    for (; at > 0 && position[at - 1] > pile; at--) position[at] = position[at - 1];
    position[at] = pile;
  }
}
