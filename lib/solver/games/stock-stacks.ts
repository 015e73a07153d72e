import type { Puzzle } from '@/lib/solver/search/puzzle';
import { EMPTY, Stacks } from '@/lib/solver/search/stacks';

/** What makes a position unpromising. Fitted to keep searches small, on deals far from those that are measured. */
const COST = {
  pileInUse: 8,
  pileCard: 5,
  /** The last rank built on a base card, and each card that it then shuts in. */
  wrap: 23,
  underWrap: 4.5,
  suitChange: 4.5,
  /** For each draw by which a tableau card's turn to go up comes after that of the card under it. */
  laterTurn: 0.25,
  wasteCard: 6.7,
  /** For each rank of a waste card, and each draw before its turn: cards that are needed late may wait. */
  wasteRank: -1,
  wasteTurn: -0.2,
  wasteBase: -11,
  wasteLast: 9,
  onLowerOfSuit: 10,
  /** For each rank that a waste card stands above the lowest under it. */
  aboveLowest: 1.6,
  /** When it comes off the waste, the next card builds on it. */
  takesNext: -7,
  /** Cards that must be held in the tableau until this one comes off the waste, and the runs that they form. */
  heldCard: 0.45,
  heldRun: 3.3,
};

/** Costs are stored as whole numbers of this fraction. */
export const COST_UNIT = 1 / 16;

// One rank for each suit, four bits apiece.
export const NO_RANKS = 0xdddd;
export const rankIn = (ranks: number, suit: number): number => (ranks >> (4 * suit)) & 15;
export const lowestIn = (ranks: number): number =>
  Math.min(rankIn(ranks, 0), rankIn(ranks, 1), rankIn(ranks, 2), rankIn(ranks, 3));

const HEIGHT_SHIFT = 16;

/** The piles of one search of a game with a stock, each with its cost. */
export class StockStacks {
  /** A tableau pile's memo is 64 × its height + its bottom card. */
  readonly tableau = new Stacks((stack, under, card) => this.ratePile(stack, under, card));
  /** A waste's memo is its lowest rank in each suit, and above those, its height. */
  readonly waste = new Stacks((stack, under, card) => this.rateWaste(stack, under, card));
  /** For each card, the first draw after which it and all its suit below it have left the stock. */
  private readonly turns = new Int32Array(52);
  private readonly ranksInWaste = new Int32Array(4);

  constructor({ stock, draws }: Puzzle) {
    for (let card = 0; card < 52; card++) {
      const draw = stock.includes(card) ? draws - stock.indexOf(card) : 0;
      this.turns[card] = Math.max(draw, card < 4 ? 0 : this.turns[card - 4]);
    }
    this.waste.rate(EMPTY, 0, NO_RANKS);
  }

  bottomOf(pile: number): number {
    return this.tableau.memo(pile) & 63;
  }

  lowerHalfOf(waste: number): number {
    let half = waste;
    for (let above = ((this.waste.memo(waste) >> HEIGHT_SHIFT) + 1) >> 1; above > 0; above--)
      half = this.waste.pop(half);
    return half;
  }

  private ratePile(stack: number, under: number, card: number): void {
    const { tableau, turns } = this;
    const height = tableau.memo(under) >> 6;
    let cost = COST.pileCard;
    if (under === EMPTY) cost += COST.pileInUse;
    else {
      const beneath = tableau.top(under);
      if (card > beneath) cost += COST.wrap + COST.underWrap * height;
      if ((card & 3) !== (beneath & 3)) cost += COST.suitChange;
      cost += COST.laterTurn * Math.max(0, turns[card] - turns[beneath]);
    }
    tableau.rate(
      stack,
      tableau.cost(under) + cost / COST_UNIT,
      (under === EMPTY ? card : tableau.memo(under)) + 64,
    );
  }

  private rateWaste(stack: number, under: number, card: number): void {
    const { waste } = this;
    const rank = card >> 2;
    const before = waste.memo(under);
    const aboveOwnSuit = rank - rankIn(before, card & 3);
    const lowest = before + Math.min(0, aboveOwnSuit) * (1 << (4 * (card & 3)));
    let cost = COST.wasteCard + COST.wasteRank * rank + COST.wasteTurn * this.turns[card];
    if (rank === 0) cost += COST.wasteBase;
    if (rank === 12) cost += COST.wasteLast;
    if (aboveOwnSuit > 0) cost += COST.onLowerOfSuit;
    if (under !== EMPTY && waste.top(under) >> 2 === rank - 1) cost += COST.takesNext;
    cost += COST.aboveLowest * Math.max(0, rank - lowestIn(before)) + this.holdingCost(stack, lowest);
    waste.rate(stack, waste.cost(under) + cost / COST_UNIT, lowest + (1 << HEIGHT_SHIFT));
  }

  private holdingCost(stack: number, lowest: number): number {
    const { waste, ranksInWaste } = this;
    for (let suit = 0; suit < 4; suit++) ranksInWaste[suit] = 0;
    for (let at = stack; at !== EMPTY; at = waste.pop(at)) {
      ranksInWaste[waste.top(at) & 3] |= 1 << (waste.top(at) >> 2);
    }
    let cost = 0;
    let heldAbove = 0;
    for (let rank = 12; rank > 0; rank--) {
      let held = 0;
      for (let suit = 0; suit < 4; suit++) {
        if (rank > rankIn(lowest, suit) && ((ranksInWaste[suit] >> rank) & 1) === 0) held++;
      }
      cost += COST.heldCard * held + COST.heldRun * Math.max(0, held - heldAbove);
      heldAbove = held;
    }
    return cost;
  }
}
