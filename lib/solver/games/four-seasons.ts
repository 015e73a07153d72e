import { rankOf, suitOf, SUITS } from '@/lib/rules/cards';
import { HOME, STOCK, WASTE, type Move, type Position } from '@/lib/rules/position';
import { fourSeasons } from '@/lib/rules/variants/four-seasons';
import { mix, type ExactSpace } from '@/lib/solver/space';
import { EMPTY, Stacks } from '@/lib/solver/stacks';
import { below, byRank, numbered, type Puzzle } from './puzzle';

export function fourSeasonsPuzzle(position: Position): Puzzle {
  const base = rankOf(position[HOME][0]);
  return {
    names: fourSeasons.tableau,
    piles: fourSeasons.tableau.map((pile) => numbered(position[pile], base)),
    waste: numbered(position[WASTE], base),
    stock: numbered(position[STOCK], base),
    homes: SUITS.map((suit) => position[HOME].filter((card) => suitOf(card) === suit).length),
    takes: byRank((rank) => (rank === 0 && base === 'A' ? 0 : 1 << below(rank))),
    fillsSpaces: true,
    isSafe: (rank, lowestHome) => rank <= lowestHome,
  };
}

// A position is the five cross piles in sorted order, since their order never matters; the waste; and a word
// of counts: four bits for each foundation, then the size of the stock. A move's code is 8 × from + to.
const CROSS = 5;
const WASTE_AT = 5;
const COUNTS = 6;
const UP = 6;
const DRAW = 7;
const ONE_IN_STOCK = 1 << 16;
const ALL_HOME = 0xdddd;

export const W = {
  pile: 6,
  bottomLow: 0.5,
  card: 3,
  cardLow: 0,
  wrap: 6,
  suitChange: 0,
  waste: 8,
  wasteLow: 0.5,
  block: 4,
  blockAny: 0.3,
  blockGap: 0,
  follows: 2,
  spread: 0,
  base: 50,
  stuck: 0,
  sameTop: 0,
  wasteDeep: 0,
};

const homeOf = (counts: number, suit: number): number => (counts >> (4 * suit)) & 15;
const lowestOf = (counts: number): number =>
  Math.min(homeOf(counts, 0), homeOf(counts, 1), homeOf(counts, 2), homeOf(counts, 3));

export class FourSeasonsSpace implements ExactSpace {
  readonly start: Int32Array;
  private readonly puzzle: Puzzle;
  private readonly cross = new Stacks((stack, under, card) => this.rateCross(stack, under, card));
  private readonly waste = new Stacks((stack, under, card) => this.rateWaste(stack, under, card));
  private readonly lowestForced: number;

  /** A card that nothing can be built on any more goes up at once. With `safe`, so does every base card. */
  constructor(puzzle: Puzzle, safe: boolean) {
    this.puzzle = puzzle;
    this.lowestForced = safe || puzzle.takes[0] === 0 ? 0 : 1;
    const homes = puzzle.homes.reduce((word, count, suit) => word | (count << (4 * suit)), 0);
    this.start = Int32Array.of(
      ...puzzle.piles.map((pile) => this.cross.of(pile)),
      this.waste.of(puzzle.waste),
      homes + puzzle.stock.length * ONE_IN_STOCK,
    );
    sortCross(this.start);
  }

  expand(position: Int32Array, child: Int32Array, found: (code: number) => void): void {
    const counts = position[COUNTS];
    const lowest = lowestOf(counts);
    for (let from = 0; from <= WASTE_AT && lowest >= this.lowestForced; from++) {
      if (position[from] === EMPTY || this.top(position, from) >> 2 !== lowest) continue;
      return this.offer(position, child, 8 * from + UP, found);
    }
    if (counts >= ONE_IN_STOCK) this.offer(position, child, DRAW, found);
    for (let from = 0; from <= WASTE_AT; from++) {
      if (position[from] === EMPTY) continue;
      const card = this.top(position, from);
      for (let to = 0; to < CROSS; to++) {
        const fits =
          position[to] === EMPTY
            ? to === 0 && (from === WASTE_AT || this.cross.pop(position[from]) !== EMPTY)
            : (this.puzzle.takes[this.cross.top(position[to]) >> 2] >> (card >> 2)) & 1;
        if (fits) this.offer(position, child, 8 * from + to, found);
      }
      if (homeOf(counts, card & 3) === card >> 2) this.offer(position, child, 8 * from + UP, found);
    }
  }

  isWon(position: Int32Array): boolean {
    return position[COUNTS] === ALL_HOME;
  }

  stage(position: Int32Array): number {
    const counts = position[COUNTS];
    if (counts >= ONE_IN_STOCK) return 52 - (counts >> 16);
    return 52 + homeOf(counts, 0) + homeOf(counts, 1) + homeOf(counts, 2) + homeOf(counts, 3);
  }

  cost(position: Int32Array): number {
    let cost = this.waste.cost(position[WASTE_AT]);
    let tops = 0;
    for (let pile = 0; pile < CROSS; pile++) {
      if (position[pile] === EMPTY) continue;
      cost += this.cross.cost(position[pile]);
      const bit = 1 << (this.cross.top(position[pile]) >> 2);
      if (tops & bit) cost += 16 * W.sameTop;
      tops |= bit;
    }
    const counts = position[COUNTS];
    const total = homeOf(counts, 0) + homeOf(counts, 1) + homeOf(counts, 2) + homeOf(counts, 3);
    return cost / 16 + W.spread * (total - 4 * lowestOf(counts)) + W.base;
  }

  family(position: Int32Array): number {
    return mix(mix(0, position[WASTE_AT]), position[COUNTS]);
  }

  bytes(): number {
    return this.cross.bytes() + this.waste.bytes();
  }

  line(codes: readonly number[]): Move[] {
    const { names, piles } = this.puzzle;
    const unsorted = this.start.slice();
    unsorted.set(piles.map((pile) => this.cross.of(pile)));
    return codes.map((code) => {
      const sorted = unsorted.slice();
      sortCross(sorted);
      const [from, to] = [code >> 3, code & 7].map((at) => (at < CROSS ? unsorted.indexOf(sorted[at]) : at));
      this.apply(unsorted, from, to);
      return to === DRAW ? STOCK + WASTE : (names[from] ?? WASTE) + (names[to] ?? HOME);
    });
  }

  private top(position: Int32Array, at: number): number {
    return (at === WASTE_AT ? this.waste : this.cross).top(position[at]);
  }

  private offer(position: Int32Array, child: Int32Array, code: number, found: (code: number) => void): void {
    for (let word = 0; word <= COUNTS; word++) child[word] = position[word];
    this.apply(child, code >> 3, code & 7);
    sortCross(child);
    found(code);
  }

  private apply(position: Int32Array, from: number, to: number): void {
    if (to === DRAW) {
      position[COUNTS] -= ONE_IN_STOCK;
      position[WASTE_AT] = this.waste.push(position[WASTE_AT], this.puzzle.stock[position[COUNTS] >> 16]);
      return;
    }
    const source = from === WASTE_AT ? this.waste : this.cross;
    const card = source.top(position[from]);
    position[from] = source.pop(position[from]);
    if (to === UP) position[COUNTS] += 1 << (4 * (card & 3));
    else position[to] = this.cross.push(position[to], card);
  }

  private rateCross(stack: number, under: number, card: number): void {
    const rank = card >> 2;
    let cost = W.card + W.cardLow * (12 - rank);
    if (under === EMPTY) cost += W.pile + W.bottomLow * (12 - rank);
    else {
      if (rank === 12) cost += W.wrap;
      if ((this.cross.top(under) ^ card) & 3) cost += W.suitChange;
    }
    this.cross.rate(stack, this.cross.cost(under) + 16 * cost, 0);
  }

  private rateWaste(stack: number, under: number, card: number): void {
    const rank = card >> 2;
    const memo = under === EMPTY ? 0xdddd : this.waste.memo(under);
    const lowestInSuit = homeOf(memo, card & 3);
    let cost = W.waste + W.wasteLow * (12 - rank) + W.wasteDeep * (memo >> 16);
    if (lowestInSuit < rank) cost += W.block + W.blockGap * (rank - lowestInSuit);
    cost += W.blockAny * Math.max(0, rank - lowestOf(memo));
    if (under !== EMPTY && this.waste.top(under) >> 2 === rank - 1) cost -= W.follows;
    if (rank === 12) cost += W.stuck;
    const lowered = Math.max(0, lowestInSuit - rank) << (4 * (card & 3));
    this.waste.rate(stack, this.waste.cost(under) + 16 * cost, memo - lowered + (1 << 16));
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
