import { FOUNDATION, type Move } from '@/lib/rules/position';
import { mix, type ExactGraph, type Found } from '@/lib/solver/search/graph';
import { above, below, lowestBit, type Puzzle } from '@/lib/solver/search/puzzle';
import { EMPTY, Stacks } from '@/lib/solver/search/stacks';
import type { SolverGame } from './solver-game';

const KING = 12;

// A position is thirteen piles of ranks, since suits play no part, and then the height of the foundation.
// A move's code is 16 × from + to.
const PILES = 13;
const TO_FOUNDATION = 13;

/** What makes a position unpromising. Fitted to keep searches small, on deals far from those that are measured. */
const COST = {
  /** A blocker is a card lying on one that it could not have been built on. This is for each one under it. */
  blockerUnder: 3,
  builtUp: 5,
  /** A win needs a King at the bottom of a pile, so such piles are the ones to keep. */
  pileWithoutKing: 10,
  lostPile: 24,
  rankNotShown: 6,
  /** For the rank that the foundation needs, and the one after it, when all its cards are under blockers. */
  neededBlocked: 10,
  nextBlocked: 2,
};

// A pile's memo is the number of its blockers, counting the bottom card, and then a bit for each rank that is
// under none of them.
const BLOCKER_BITS = 6;
const BLOCKER_MASK = (1 << BLOCKER_BITS) - 1;

class ExactFourLeafClovers implements ExactGraph {
  readonly start: Int32Array;
  private readonly puzzle: Puzzle;
  private readonly piles = new Stacks((stack, under, rank) => this.rate(stack, under, rank));
  /** For each rank, a bit for each pile that shows it. */
  private readonly showing = new Int32Array(13);
  private readonly height = new Int8Array(1);
  /** A bit for each pile that has a King at the bottom. */
  private readonly onKings: number;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.piles.rate(EMPTY, COST.lostPile, 0);
    const ranks = puzzle.piles.map((pile) => pile.map((card) => card >> 2));
    this.start = Int32Array.of(...ranks.map((pile) => this.piles.of(pile)), puzzle.foundations[0]);
    this.onKings = ranks.reduce((bits, [bottom], pile) => bits | (bottom === KING ? 1 << pile : 0), 0);
  }

  expand(position: Int32Array, child: Int32Array, found: Found): void {
    const { piles, showing } = this;
    let inUse = 0;
    for (let rank = 0; rank < 13; rank++) showing[rank] = 0;
    for (let pile = 0; pile < PILES; pile++) {
      if (position[pile] === EMPTY) continue;
      showing[piles.top(position[pile])] |= 1 << pile;
      inUse |= 1 << pile;
    }
    // The last card to go up is a King, alone in its pile. Nothing ever goes into a space, so that King has
    // lain at the bottom of its pile since the deal. Without one, the game is lost.
    if ((inUse & this.onKings) === 0) return;
    const needed = position[TO_FOUNDATION] % 13;
    this.height[0] = position[TO_FOUNDATION];
    const forced = showing[needed] !== 0 && this.puzzle.isSafe(4 * needed, this.height, false, true);
    for (let word = 0; word <= TO_FOUNDATION; word++) child[word] = position[word];
    for (let from = 0; from < PILES; from++) {
      if (position[from] === EMPTY) continue;
      const rank = piles.top(position[from]);
      let targets = forced ? 0 : showing[above(rank)] | showing[below(rank)];
      if (rank === needed) targets |= 1 << TO_FOUNDATION;
      child[from] = piles.pop(position[from]);
      for (; targets !== 0; targets &= targets - 1) {
        const to = lowestBit(targets);
        child[to] = to === TO_FOUNDATION ? position[TO_FOUNDATION] + 1 : piles.push(position[to], rank);
        found(16 * from + to);
        child[to] = position[to];
      }
      child[from] = position[from];
    }
  }

  isWon(position: Int32Array): boolean {
    return position[TO_FOUNDATION] === 52;
  }

  stage(position: Int32Array): number {
    return position[TO_FOUNDATION];
  }

  cost(position: Int32Array): number {
    const { piles } = this;
    let cost = 0;
    let shown = 0;
    let free = 0;
    for (let at = 0; at < PILES; at++) {
      const pile = position[at];
      cost += piles.cost(pile);
      shown |= 1 << piles.top(pile);
      free |= piles.memo(pile) >> BLOCKER_BITS;
    }
    for (let hidden = ~shown & 0x1fff; hidden !== 0; hidden &= hidden - 1) cost += COST.rankNotShown;
    const blocked = ~(free | (free << 13)) >> (position[TO_FOUNDATION] % 13);
    return cost + (blocked & 1 ? COST.neededBlocked : 0) + (blocked & 2 ? COST.nextBlocked : 0);
  }

  family(position: Int32Array): number {
    let hash = position[TO_FOUNDATION];
    for (let pile = 0; pile < PILES; pile++) {
      hash = (Math.imul(hash, 31) + (this.piles.memo(position[pile]) & BLOCKER_MASK)) | 0;
    }
    return mix(0, hash);
  }

  bytes(): number {
    return this.piles.bytes();
  }

  line(codes: readonly number[]): Move[] {
    const { names } = this.puzzle;
    return codes.map((code) => names[code >> 4] + (names[code & 15] ?? FOUNDATION));
  }

  private rate(stack: number, under: number, rank: number): void {
    const { piles } = this;
    const bit = 1 << (rank + BLOCKER_BITS);
    if (under === EMPTY) return piles.rate(stack, rank === KING ? 0 : COST.pileWithoutKing, 1 | bit);
    const beneath = piles.top(under);
    const cost = piles.cost(under);
    const memo = piles.memo(under);
    const blockers = memo & BLOCKER_MASK;
    if (rank === above(beneath)) piles.rate(stack, cost + COST.builtUp, memo | bit);
    else if (rank === below(beneath)) piles.rate(stack, cost, memo | bit);
    else piles.rate(stack, cost + COST.blockerUnder * (blockers - 1), (blockers + 1) | bit);
  }
}

export const fourLeafCloversSolver: SolverGame = {
  hasteCanLose: () => false,
  exact: (puzzle) => new ExactFourLeafClovers(puzzle),
  style: { perMove: 0.6, boredom: [1.2] },
};
