import { NO_CARD, type FastPosition } from '@/lib/solver/search/fast-position';
import { above, below, colourOf, lowestBit } from '@/lib/solver/search/puzzle';

/** More than any position has. */
export const MOST_FEATURES = 400;

let declared = 0;

/** Sets aside a feature for each combination of some small counts, and returns the number of the first. */
function kind(...ranges: number[]): number {
  const first = declared;
  declared += ranges.reduce((product, range) => product * range);
  return first;
}

const STOCK_SIZE = kind(52);
const WASTE_BY_STOCK = kind(16, 7);
const SPACES_BY_STOCK = kind(5, 13);
const NEXT_FOR_FOUNDATION = kind(13, 7, 4);
const RANK_WHEREABOUTS = kind(13, 35);
const PILE_ENDS = kind(13, 13);
const PILE_TOP = kind(13, 5, 2);
const PILE_BOTTOM = kind(13, 5, 3);
const PILE_WAIT = kind(10, 6, 4);
const TABLEAU_CARD = kind(7, 4, 6);
const WASTE_DEPTH = kind(13, 8);
const WASTE_BURIES = kind(13, 4, 4, 2);
const WASTE_WAIT = kind(6, 4, 8);
const WASTE_PAIR = kind(13, 13, 3);
const WASTE_LOAD = kind(7, 8, 4);
const WASTE_LANDING = kind(13, 5, 3, 2);

export const FEATURE_COUNT = declared;

const table = (length: number, valueOf: (index: number) => number): Uint8Array =>
  Uint8Array.from({ length }, (_, index) => valueOf(index));

/** A set of ranks is a bit for each. */
const SIZE_OF = table(1 << 13, (ranks) => ranks.toString(2).replaceAll('0', '').length);
const bands = (...starts: number[]): Uint8Array =>
  table(53, (value) => starts.filter((start) => value >= start).length);
const FINE_DEPTH = bands(1, 2, 3, 4, 6, 8, 12);
const ROUGH_DEPTH = bands(1, 3, 6);
/** By the number of cards to lift off the waste, where none means that nothing is wanted from it. */
const DIG = bands(1, 2, 4, 7, 11);

/** Numbers the 35 ways in which at most four cards lie in three places, given as three digits in base five. */
const isSpread = (digits: number): boolean => [...digits.toString(5)].reduce((sum, n) => sum + +n, 0) <= 4;
const SPREAD = table(125, (digits) => table(digits, (lower) => +isSpread(lower)).reduce((a, b) => a + b, 0));

const runsIn = (ranks: number): number => SIZE_OF[ranks & ~(ranks >> 1)];

/** The fewest unbroken runs, whatever the suit, that hold these ranks of the four suits. */
function pilesToHold(a: number, b: number, c: number, d: number): number {
  const twice = (a & b) | (c & d) | ((a | b) & (c | d));
  const thrice = (a & b & (c | d)) | (c & d & (a | b));
  return runsIn(a | b | c | d) + runsIn(twice) + runsIn(thrice) + runsIn(a & b & c & d);
}

const EVEN_RANKS = 0x1555;

/** The same for runs in alternate colours. They fall into two sets of cards that never meet. */
function pilesToHoldByColour(clubs: number, diamonds: number, hearts: number, spades: number): number {
  const weave = (even: number, odd: number): number => (even & EVEN_RANKS) | (odd & ~EVEN_RANKS);
  return (
    pilesToHold(weave(clubs, diamonds), weave(spades, hearts), 0, 0) +
    pilesToHold(weave(diamonds, clubs), weave(hearts, spades), 0, 0)
  );
}

/**
 * Describes a position as a list of numbered features. They are the same for every suit and every order of the
 * piles, and take the stock as a set. The arrays are kept between calls, since there are millions of those.
 */
export class Features {
  readonly list = new Int32Array(MOST_FEATURES);
  count = 0;
  /** For each suit, its ranks that are unseen, and those in the part of the waste that has been described. */
  private readonly unseen = new Int32Array(4);
  private readonly buried = new Int32Array(4);
  /** For each sort of card, how many are in each place. Cards are of one sort if they build alike. */
  private readonly inStock = new Int32Array(26);
  private readonly inWaste = new Int32Array(26);
  private readonly inTableau = new Int32Array(26);
  /** The sorts that top a pile. */
  private tops = 0;
  /** 1 where colours alternate, and otherwise 0. */
  private colourMask = 0;

  describe(position: FastPosition): void {
    this.count = 0;
    this.colourMask = +position.puzzle.alternates;
    this.survey(position);
    this.describeWaste(position);
    for (let pile = 0; pile < position.waste; pile++) this.describePile(position, pile);
    for (let suit = 0; suit < 4; suit++) this.describeFoundation(position, suit);
    for (let rank = 0; rank < 13; rank++)
      this.add(RANK_WHEREABOUTS + 35 * rank + SPREAD[this.spreadOf(2 * rank) + this.spreadOf(2 * rank + 1)]);
  }

  private spreadOf(sort: number): number {
    return 25 * this.inStock[sort] + 5 * this.inTableau[sort] + this.inWaste[sort];
  }

  private sortOf(card: number): number {
    return 2 * (card >> 2) + (colourOf(card) & this.colourMask);
  }

  /** The sort of a rank whose colour goes with a card's. */
  private sortBeside(card: number, rank: number): number {
    return 2 * rank + (~colourOf(card) & this.colourMask);
  }

  private add(feature: number): void {
    this.list[this.count++] = feature;
  }

  private survey(position: FastPosition): void {
    const { heights, stock, waste } = position;
    const { unseen, inStock, inTableau, inWaste } = this;
    for (let suit = 0; suit < 4; suit++) unseen[suit] = this.buried[suit] = 0;
    for (let sort = 0; sort < 26; sort++) inStock[sort] = inTableau[sort] = inWaste[sort] = 0;
    for (let at = 0; at < heights[stock]; at++) {
      const card = position.cardAt(stock, at);
      unseen[card & 3] |= 1 << (card >> 2);
      inStock[this.sortOf(card)]++;
    }
    let spaces = 0;
    this.tops = 0;
    for (let pile = 0; pile < waste; pile++) {
      if (heights[pile] === 0) spaces++;
      else this.tops |= 1 << this.sortOf(position.top(pile));
      for (let at = 0; at < heights[pile]; at++) inTableau[this.sortOf(position.cardAt(pile, at))]++;
    }
    this.add(STOCK_SIZE + heights[stock]);
    this.add(WASTE_BY_STOCK + 7 * Math.min(heights[waste] >> 1, 15) + (heights[stock] >> 3));
    this.add(SPACES_BY_STOCK + 13 * Math.min(spaces, 4) + (heights[stock] >> 2));
  }

  /** From the bottom up, so that each card is seen with what it buries. */
  private describeWaste(position: FastPosition): void {
    const { buried, unseen, inWaste, inStock } = this;
    const height = position.heights[position.waste];
    let under = 0;
    for (let at = 0; at < height; at++) {
      const card = position.cardAt(position.waste, at);
      const rank = card >> 2;
      const suit = card & 3;
      const depth = height - 1 - at;
      const lower = (1 << rank) - 1;
      const own = Math.min(SIZE_OF[buried[suit] & lower], 3);
      const all =
        SIZE_OF[buried[0] & lower] +
        SIZE_OF[buried[1] & lower] +
        SIZE_OF[buried[2] & lower] +
        SIZE_OF[buried[3] & lower];
      const toDraw = SIZE_OF[unseen[suit] & lower];
      const support = this.sortBeside(card, above(rank));
      const landing = (this.tops >> support) & 1 ? 2 : +(inStock[support] > 0);
      const isNear = +(depth < 3);
      this.add(WASTE_DEPTH + 8 * rank + FINE_DEPTH[depth]);
      this.add(WASTE_BURIES + 32 * rank + 8 * own + 2 * Math.min((all + 1) >> 1, 3) + isNear);
      this.add(WASTE_WAIT + 32 * Math.min(toDraw, 5) + 8 * own + FINE_DEPTH[depth]);
      if (at > 0) this.add(WASTE_PAIR + 39 * rank + 3 * under + Math.min((depth / 3) | 0, 2));
      if (own + toDraw > 0) this.add(WASTE_LANDING + 30 * rank + 6 * inWaste[support] + 2 * landing + isNear);
      buried[suit] |= 1 << rank;
      inWaste[this.sortOf(card)]++;
      under = rank;
      if (own === 0) this.describeLoad(depth);
    }
  }

  /** How many piles it takes to hold the cards that cannot go up until the waste is dug this deep. */
  private describeLoad(depth: number): void {
    const { unseen } = this;
    const a = this.blocked(0);
    const b = this.blocked(1);
    const c = this.blocked(2);
    const d = this.blocked(3);
    const toHold = this.colourMask ? pilesToHoldByColour : pilesToHold;
    const now = toHold(a & ~unseen[0], b & ~unseen[1], c & ~unseen[2], d & ~unseen[3]);
    const inTheEnd = toHold(a, b, c, d);
    this.add(WASTE_LOAD + 32 * Math.min(now, 6) + 4 * Math.min(inTheEnd, 7) + ROUGH_DEPTH[depth]);
  }

  /** The ranks of a suit that are above its lowest buried card, and are not buried themselves. */
  private blocked(suit: number): number {
    const buried = this.buried[suit];
    return -buried & ~buried & 0x1fff;
  }

  private describePile(position: FastPosition, pile: number): void {
    const top = position.top(pile);
    if (top === NO_CARD) return;
    const { inStock, unseen } = this;
    const height = position.heights[pile];
    let suitsSeen = 0;
    let toDraw = 0;
    let toDig = 0;
    for (let at = 0; at < height; at++) {
      const card = position.cardAt(pile, at);
      const suit = card & 3;
      const dig = this.digFor(position, card);
      const away = Math.min((card >> 2) - position.foundations[suit], 6);
      this.add(TABLEAU_CARD + 24 * away + 6 * Math.min(height - 1 - at, 3) + DIG[dig]);
      if (((suitsSeen >> suit) & 1) === 0) toDraw += SIZE_OF[unseen[suit] & ((1 << (card >> 2)) - 1)];
      suitsSeen |= 1 << suit;
      toDig = Math.max(toDig, dig);
    }
    const bottom = position.cardAt(pile, 0) >> 2;
    const next = this.sortBeside(top, below(top >> 2));
    const under = this.sortBeside(position.cardAt(pile, 0), above(bottom));
    const support = (this.tops >> under) & 1 ? 2 : +(this.inTableau[under] > 0);
    const wait = toDraw < 6 ? toDraw : Math.min(4 + ((toDraw / 3) | 0), 9);
    this.add(PILE_ENDS + 13 * bottom + (top >> 2));
    this.add(PILE_TOP + 10 * (top >> 2) + 2 * inStock[next] + +(this.inWaste[next] > 0));
    this.add(PILE_BOTTOM + 15 * bottom + 3 * inStock[under] + support);
    this.add(PILE_WAIT + 24 * wait + 4 * DIG[toDig] + Math.min(height - 1, 3));
  }

  /** How many cards must leave the waste before this one can go up. */
  private digFor(position: FastPosition, card: number): number {
    const suit = card & 3;
    let dig = 0;
    for (let ranks = this.buried[suit] & ((1 << (card >> 2)) - 1); ranks !== 0; ranks &= ranks - 1) {
      dig = Math.max(dig, position.cover(4 * lowestBit(ranks) + suit) + 1);
    }
    return dig;
  }

  /** Where the card that it needs is, and how many more are ready in the tableau to follow. */
  private describeFoundation(position: FastPosition, suit: number): void {
    const rank = position.foundations[suit];
    if (rank === 13) return;
    const card = 4 * rank + suit;
    const pile = position.pileOf(card);
    let where = 0;
    if (pile < position.waste) where = position.cover(card) === 0 ? 1 : 2;
    if (pile === position.waste) where = 3 + ROUGH_DEPTH[position.cover(card)];
    const ready = lowestBit((this.unseen[suit] | this.buried[suit] | (1 << 13)) >> (rank + 1));
    this.add(NEXT_FOR_FOUNDATION + 28 * rank + 4 * where + Math.min(ready, 3));
  }
}
