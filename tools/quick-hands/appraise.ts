// What an ending is like to play.
import { tap, topOf } from '@/lib/board/taps';
import type { Ending } from '@/lib/deals/hand-text';
import { automaticMoves } from '@/lib/rules/automatic';
import { applyMove, applyMoves, foundationMoves, legalMoves } from '@/lib/rules/moves';
import { FOUNDATION, isWon, WASTE, type Move, type Position } from '@/lib/rules/position';
import { costOf } from '@/lib/rules/quick';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import type { ParSearch } from '@/lib/solver/par';

export const DEFAULTS = { autoMove: 'safe', autoFinish: true } as const;

export type Idea = 'make-a-space' | 'merge-piles' | 'hold-back' | 'right-one' | 'turn-over';

export interface Appraisal {
  /** The clicks that play it in par under the default settings. */
  presses: number;
  /** The cards that go up by themselves after the last of them. */
  rush: number;
  firstMoves: { all: number; keepingPar: number };
  /** Whether some card fits at the start, and yet each can be sent up with no thought. */
  isPadded: boolean;
  ideas: Set<Idea>;
}

interface Turn {
  position: Position;
  move: Move;
  /** The moves that par allows from here. */
  left: number;
}

/** Spaces are all alike, so only moves to the first count, and none of a card that is alone already. */
function distinctMoves(variant: Variant, position: Position): Move[] {
  const space = variant.tableau.find((pile) => position[pile].length === 0);
  return legalMoves(variant, position).filter(
    ([from, to]) =>
      to === FOUNDATION ||
      position[to].length > 0 ||
      (to === space && (from === WASTE || position[from].length > 1)),
  );
}

function pressesFor(variant: Variant, { position, move: [from, to] }: Turn): number {
  const { carry } = tap(topOf(from), { variant, position, oneTap: true });
  const isAnySpace = carry && [carry.to, to].every((pile) => position[pile].length === 0);
  return carry?.to === to || isAnySpace ? 1 : 2;
}

function ideasIn(variant: Variant, turns: Turn[], keepsPar: (turn: Turn, move: Move) => boolean): Set<Idea> {
  const ideas = new Set<Idea>();
  for (const [n, turn] of turns.entries()) {
    const { position, move } = turn;
    const [from, to] = move;
    const fitting = foundationMoves(variant, position);
    if (fitting.length > 0 && !fitting.some((each) => keepsPar(turn, each))) ideas.add('hold-back');

    const rivals = distinctMoves(variant, position).filter((other) =>
      to === FOUNDATION
        ? other[1] === to && position[other[0]].at(-1)![0] === position[from].at(-1)![0]
        : other[0] === from && other[1] !== FOUNDATION,
    );
    if (rivals.some((other) => !keepsPar(turn, other))) ideas.add('right-one');
    if (to === FOUNDATION) continue;

    if (turns[n - 1]?.move === move) ideas.add('turn-over');
    if (position[from].length === 1 && turns.slice(n).some((later) => later.move[1] === from))
      ideas.add(turns.slice(0, n).some((each) => each.move[0] === from) ? 'merge-piles' : 'make-a-space');
  }
  return ideas;
}

export function appraise(id: VariantId, { start, par }: Ending, search: ParSearch): Appraisal {
  const variant = VARIANTS[id];
  const keepsPar = ({ position, left }: Omit<Turn, 'move'>, move: Move): boolean =>
    search.shortest(applyMove(variant, position, move), left - costOf([move])) !== undefined;

  const turns: Turn[] = [];
  let [position, left, rush] = [start, par, 0];
  while (!isWon(position)) {
    const [move] = search.shortest(position, left)!;
    turns.push({ position, move, left });
    const automatic = automaticMoves(variant, applyMove(variant, position, move), DEFAULTS);
    position = applyMoves(variant, position, [move, ...automatic]);
    [left, rush] = [left - costOf([move]), automatic.length];
  }

  const [moves, fitting] = [distinctMoves(variant, start), foundationMoves(variant, start)];
  return {
    presses: turns.reduce((sum, turn) => sum + pressesFor(variant, turn), 0),
    rush,
    firstMoves: { all: moves.length, keepingPar: moves.filter((move) => keepsPar(turns[0], move)).length },
    isPadded: fitting.length > 0 && fitting.every((move) => keepsPar(turns[0], move)),
    ideas: ideasIn(variant, turns, keepsPar),
  };
}
