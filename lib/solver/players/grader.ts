import { FastPosition, NO_CARD } from '@/lib/solver/search/fast-position';
import { hasty, lowestBit, type Puzzle } from '@/lib/solver/search/puzzle';

/** What a grader likes, in points. */
const GOING_UP = 10;
const LEAVING_THE_WASTE = 5;
const UNBLOCKING = 4;
const A_SPACE = 4;
const A_LOST_PILE = -2;
const EACH_CARD_TO_DIG = -2;
const EACH_MOVE = -0.5;
/** How far its opinion of a move wanders, which makes each of its games different. */
const WHIM = 3;
/** It gives up after this many turns in a row without a draw or a card going up. */
const PATIENCE = 30;

/**
 * A simulated player with Safe auto-move on, who never undoes and never looks at the stock. It is `hasty`.
 * It tries chains of up to `sight` moves, each using a pile that the last one changed.
 */
export class Grader {
  private readonly position: FastPosition;
  private readonly hasty: Puzzle;
  private readonly sight: number;
  private readonly random: () => number;
  /** Each move as 16 × from + to. */
  private readonly played: number[] = [];
  private choice = -1;

  constructor(puzzle: Puzzle, sight: number, random: () => number) {
    this.position = new FastPosition(puzzle);
    this.hasty = hasty(puzzle);
    this.sight = sight;
    this.random = random;
  }

  /** Plays one game, and returns its moves if it is won. */
  play(): string[] | undefined {
    const { position } = this;
    let idle = 0;
    this.autoMove();
    while (!position.isWon() && idle++ < PATIENCE) {
      const played = position.heights[position.foundation];
      const standing = this.outlook();
      const improves = this.best(this.sight, -1) > standing;
      if (!improves && position.heights[position.stock] > 0) {
        this.move(position.stock, position.waste);
        idle = 0;
      } else if (this.choice < 0) return undefined;
      else this.move(this.choice >> 4, this.choice & 15);
      this.autoMove();
      if (position.heights[position.foundation] > played) idle = 0;
    }
    return position.isWon() ? this.played.map((move) => position.name(move >> 4, move & 15)) : undefined;
  }

  private move(from: number, to: number): void {
    this.position.play(from, to);
    this.played.push(16 * from + to);
  }

  private autoMove(): void {
    const { position } = this;
    for (;;) {
      const safe = position.firstSafePile();
      const pile = safe < 0 ? position.firstSafePile(this.hasty) : safe;
      if (pile < 0) return;
      this.move(pile, position.foundation);
    }
  }

  /** The worth of the best chain after the move `last`. At the head of a chain, it also sets `choice`. */
  private best(sight: number, last: number): number {
    const { position } = this;
    const takeBack = last < 0 ? (this.played.at(-1) ?? -1) : last;
    const changed = last < 0 ? ~0 : (1 << (last >> 4)) | (1 << (last & 15));
    let best = -Infinity;
    let choice = -1;
    for (let from = 0; from <= position.waste; from++) {
      let targets = this.targets(from, from === last >> 4 ? ~0 : changed);
      for (; targets !== 0; targets &= targets - 1) {
        const to = lowestBit(targets);
        if (16 * to + from === takeBack) continue;
        let worth = this.gain(from, to) + (last < 0 ? WHIM * (this.random() - 0.85) : 0);
        // Nobody can plan past a card that has yet to be turned up.
        const seesOn = sight > 1 && !position.bringsFill(from);
        position.move(from, to);
        worth += Math.max(this.outlook(), seesOn ? this.best(sight - 1, 16 * from + to) : -Infinity);
        position.move(to, from);
        if (worth <= best) continue;
        best = worth;
        choice = 16 * from + to;
      }
    }
    this.choice = choice;
    return best;
  }

  /** A bit for each place, of those in `among`, that takes a pile's top card. */
  private targets(from: number, among: number): number {
    const { position } = this;
    const card = position.top(from);
    if (card === NO_CARD) return 0;
    let targets = position.fitsFoundation(card) ? among & (1 << position.foundation) : 0;
    for (let piles = among & ((1 << position.waste) - 1); piles !== 0; piles &= piles - 1) {
      if (position.builds(card, position.top(lowestBit(piles)))) targets |= piles & -piles;
    }
    return targets;
  }

  private gain(from: number, to: number): number {
    const { position } = this;
    let gain = EACH_MOVE;
    if (to === position.foundation) gain += GOING_UP;
    else if (position.heights[to] === 0) gain -= A_SPACE;
    if (from === position.waste) return gain + LEAVING_THE_WASTE + (to === position.foundation ? 0 : 1);
    const under = position.top(from, 1);
    if (under === NO_CARD) return gain + (position.puzzle.fillsSpaces ? A_SPACE : A_LOST_PILE);
    return position.builds(position.top(from), under) ? gain : gain + UNBLOCKING;
  }

  /** With no spaces to dig with, it wants the foundation's next card near the top of a pile. */
  private outlook(): number {
    const { position } = this;
    if (position.puzzle.fillsSpaces) return 0;
    let least = 4;
    for (let suit = 0; suit < 4; suit++) {
      const card = 4 * (position.foundations[position.foundationOf(suit)] % 13) + suit;
      if (position.pileOf(card) < position.waste) least = Math.min(least, position.cover(card));
    }
    return EACH_CARD_TO_DIG * least;
  }
}
