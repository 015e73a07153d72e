import { HOME, type Move, type Position } from '@/lib/rules/position';
import { fourLeafClovers } from '@/lib/rules/variants/four-leaf-clovers';
import { mix, type ExactSpace } from '@/lib/solver/space';
import { EMPTY, Stacks } from '@/lib/solver/stacks';
import { above, below, byRank, numbered, type Puzzle } from './puzzle';

/** From here on, twelve cards are left, and one that fits is never needed as a support. */
const ENDING = 40;

export const fourLeafCloversPuzzle = (position: Position): Puzzle => ({
  names: fourLeafClovers.tableau,
  piles: fourLeafClovers.tableau.map((pile) => numbered(position[pile], 'A')),
  waste: [],
  stock: [],
  homes: [position[HOME].length],
  takes: byRank((rank) => (1 << above(rank)) | (1 << below(rank))),
  fillsSpaces: false,
  isSafe: (_, lowestHome) => lowestHome >= ENDING,
});

// A position is thirteen piles of ranks, since suits play no part, and then the height of the foundation.
// A move's code is 16 × from + to.
const PILES = 13;
const UP = 13;

export const V = {
  fixed: 8,
  fixedSq: 0,
  upStep: 2,
  downStep: 0,
  empty: 6,
  next1: 4,
  next2: 2,
  next3: 1,
  variety: 1,
  base: 100,
  fixedUp: 0,
  turn: 0,
  pairs: 0,
};

export class FourLeafCloversSpace implements ExactSpace {
  readonly start: Int32Array;
  private readonly puzzle: Puzzle;
  private readonly piles = new Stacks((stack, under, rank) => this.rate(stack, under, rank));
  /** For each rank, a bit for each pile that shows it. */
  private readonly showing = new Int32Array(13);

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    const piles = puzzle.piles.map((pile) => this.piles.of(pile.map((card) => card >> 2)));
    this.start = Int32Array.of(...piles, puzzle.homes[0]);
  }

  expand(position: Int32Array, child: Int32Array, found: (code: number) => void): void {
    const { piles, showing } = this;
    for (let rank = 0; rank < 13; rank++) showing[rank] = 0;
    for (let word = 0; word <= UP; word++) child[word] = position[word];
    for (let pile = 0; pile < PILES; pile++) {
      if (position[pile] !== EMPTY) showing[piles.top(position[pile])] |= 1 << pile;
    }
    const needed = position[UP] % 13;
    const forced = position[UP] >= ENDING && showing[needed] !== 0;
    for (let from = 0; from < PILES; from++) {
      if (position[from] === EMPTY) continue;
      const rank = piles.top(position[from]);
      let targets = forced ? 0 : showing[above(rank)] | showing[below(rank)];
      if (rank === needed) targets |= 1 << UP;
      child[from] = piles.pop(position[from]);
      for (; targets !== 0; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets);
        child[to] = to === UP ? position[UP] + 1 : piles.push(position[to], rank);
        found(16 * from + to);
        child[to] = position[to];
      }
      child[from] = position[from];
    }
  }

  isWon(position: Int32Array): boolean {
    return position[UP] === 52;
  }

  stage(position: Int32Array): number {
    return position[UP];
  }

  cost(position: Int32Array): number {
    const { piles } = this;
    let cost = 0;
    let tops = 0;
    let near = 0;
    for (let at = 0; at < PILES; at++) {
      const pile = position[at];
      if (pile === EMPTY) cost += 16 * V.empty;
      else {
        cost += piles.cost(pile);
        tops |= 1 << piles.top(pile);
        near |= piles.memo(pile) >> 6;
      }
    }
    cost = cost / 16 + V.base;
    const needed = position[UP] % 13;
    if (!((near >> needed) & 1)) cost += V.next1;
    if (!((near >> above(needed)) & 1)) cost += V.next2;
    if (!((near >> above(above(needed))) & 1)) cost += V.next3;
    for (let pairs = tops & ((tops >> 1) | (tops << 12)); pairs !== 0; pairs &= pairs - 1) cost -= V.pairs;
    for (; tops !== 0; tops &= tops - 1) cost -= V.variety;
    return cost;
  }

  family(position: Int32Array): number {
    let hash = position[UP];
    for (let pile = 0; pile < PILES; pile++)
      hash = (Math.imul(hash, 31) + (this.piles.memo(position[pile]) & 63)) | 0;
    return mix(0, hash);
  }

  bytes(): number {
    return this.piles.bytes();
  }

  line(codes: readonly number[]): Move[] {
    const { names } = this.puzzle;
    return codes.map((code) => names[code >> 4] + (names[code & 15] ?? HOME));
  }

  private rate(stack: number, under: number, rank: number): void {
    const { piles } = this;
    const beneath = piles.top(under);
    const memo = piles.memo(under);
    if (under === EMPTY) piles.rate(stack, 0, 1 | (64 << rank));
    else if (beneath === above(rank) || beneath === below(rank)) {
      const turn = piles.pop(under) !== EMPTY && piles.top(piles.pop(under)) === rank ? V.turn : 0;
      piles.rate(
        stack,
        piles.cost(under) + 16 * (turn + (beneath === above(rank) ? V.downStep : V.upStep)),
        memo | (64 << rank),
      );
    } else {
      const fixed = memo & 63;
      piles.rate(
        stack,
        piles.cost(under) + 16 * (V.fixed + V.fixedSq * fixed + (rank > beneath ? V.fixedUp : 0)),
        (fixed + 1) | (64 << rank),
      );
    }
  }
}
