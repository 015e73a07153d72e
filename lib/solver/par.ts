// The fewest moves that clear a position with no stock. Moves to a foundation are free.
import { SUITS } from '@/lib/rules/cards';
import type { Move, Position } from '@/lib/rules/position';
import { costOf } from '@/lib/rules/quick';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { FastPosition, NO_CARD } from '@/lib/solver/search/fast-position';
import { careful, puzzleOf } from '@/lib/solver/search/puzzle';
import type { Answer } from '@/lib/solver/solve';

/** About a second's search, and many times what any quick hand takes while it is played in par. */
const MOST_POSITIONS = 150_000;

export type Step = readonly [from: number, to: number];

/** Every legal move, those to a foundation first. Spaces are all alike, so only the first is offered. */
export function stepsIn(position: FastPosition): Step[] {
  const { waste, foundation, heights } = position;
  const [free, paid]: Step[][] = [[], []];
  const space = heights.subarray(0, waste).indexOf(0);
  for (let from = 0; from <= waste; from++) {
    const card = position.top(from);
    if (card === NO_CARD) continue;
    if (position.fitsFoundation(card)) free.push([from, foundation]);
    for (let to = 0; to < waste; to++) {
      const isPointless = heights[to] === 0 && (to !== space || (from < waste && heights[from] === 1));
      if (!isPointless && position.builds(card, position.top(to))) paid.push([from, to]);
    }
  }
  return free.concat(paid);
}

/** An exhaustive search, one move deeper at a time. It remembers what has failed, so later questions are cheap. */
export class ParSearch {
  /** The positions met so far. */
  positions = 0;
  readonly #variant: VariantId;
  /** For each position, the most moves that are known not to be enough. */
  readonly #tooFew = new Map<string, number>();

  constructor(variant: VariantId) {
    this.#variant = variant;
  }

  /** A line with the fewest moves. Nothing if that is over `most`, or is not found within so many positions. */
  shortest(start: Position, most: number, positions = Infinity): Move[] | undefined {
    const position = new FastPosition(careful(puzzleOf(VARIANTS[this.#variant], start)));
    const last = this.positions + positions;
    for (let moves = 0; moves <= most && this.positions < last; moves++) {
      const line = this.#clear(position, moves, last);
      if (line) return line.map((step) => position.name(...step));
    }
    return undefined;
  }

  #clear(position: FastPosition, moves: number, last: number): Step[] | undefined {
    if (position.isWon()) return [];
    if (blockersIn(position) > moves) return undefined;
    const key = keyOf(position);
    if ((this.#tooFew.get(key) ?? -1) >= moves) return undefined;
    this.positions++;

    // Nothing can usefully be built on a safe card, so playing it never costs a move.
    const safe = position.firstSafePile();
    for (const step of safe < 0 ? stepsIn(position) : [[safe, position.foundation] as const]) {
      const [from, to] = step;
      if (this.positions > last) return undefined;
      position.move(from, to);
      const rest = this.#clear(position, to === position.foundation ? moves : moves - 1, last);
      position.move(to, from);
      if (rest) return [step, ...rest];
    }
    if (this.positions <= last) this.#tooFew.set(key, moves);
    return undefined;
  }
}

/** An answer with its win made as short as it can be, unless play has wandered too far for that to be found. */
export function inFewestMoves(variant: VariantId, position: Position, answer: Answer): Answer {
  if (answer.verdict === 'lost') return answer;
  const most = 'moves' in answer ? costOf(answer.moves) : 52;
  const moves = new ParSearch(variant).shortest(position, most, MOST_POSITIONS);
  return moves ? { verdict: 'winnable', moves } : answer;
}

/** The cards that lie over one that must go up before them. Each takes a move at least. */
function blockersIn(position: FastPosition): number {
  const { waste, heights, foundations } = position;
  const end = 52 / foundations.length;
  let blockers = 0;
  for (let pile = 0; pile <= waste; pile++) {
    // For each foundation, the height by which one of the cards beneath must be on it.
    const due = [end, end, end, end];
    for (let under = 0; under < heights[pile]; under++) {
      const card = position.cardAt(pile, under);
      const [rank, own] = [card >> 2, position.foundationOf(card)];
      const soonest = rank + 13 * Math.ceil((foundations[own] - rank) / 13);
      if (soonest > due[own]) blockers++;
      due[own] = Math.min(due[own], end - 13 + rank);
    }
  }
  return blockers;
}

/** The same for positions that differ only in the order of their piles, or in suits that do not matter. */
function keyOf(position: FastPosition): string {
  const suits = position.foundations.length === SUITS.length ? 0 : 3;
  const textOf = (pile: number): string => {
    let text = '';
    for (let under = 0; under < position.heights[pile]; under++)
      text += String.fromCharCode(65 + (position.cardAt(pile, under) | suits));
    return text;
  };
  const piles = position.puzzle.names.map((_, pile) => textOf(pile)).sort();
  return `${piles.join()} ${textOf(position.waste)}`;
}
