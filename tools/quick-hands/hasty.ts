import type { Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { stepsIn, type Step } from '@/lib/solver/par';
import { FastPosition } from '@/lib/solver/search/fast-position';
import { puzzleOf } from '@/lib/solver/search/puzzle';

/** It sends up any card that fits, else frees one, else moves at random. It never undoes its last move. */
function stepOf(position: FastPosition, last: Step | undefined, random: () => number): Step | undefined {
  const steps = stepsIn(position).filter(([from, to]) => from !== last?.[1] || to !== last[0]);
  const choices = [
    steps.filter(([, to]) => to === position.foundation),
    steps.filter(([from]) => position.fitsFoundation(position.top(from, 1))),
    steps,
  ].find((each) => each.length > 0);
  return choices?.[Math.floor(random() * choices.length)];
}

/** The share of its games in which a hasty player clears a position within so many moves. */
export function hastyShare(
  variant: VariantId,
  start: Position,
  { moves, games, random }: { moves: number; games: number; random: () => number },
): number {
  const [dealt, position] = [0, 1].map(() => new FastPosition(puzzleOf(VARIANTS[variant], start)));
  let cleared = 0;
  for (let game = 0; game < games; game++) {
    position.copy(dealt);
    let left = moves;
    for (let step = stepOf(position, undefined, random); step; step = stepOf(position, step, random)) {
      if (step[1] !== position.foundation && left-- === 0) break;
      position.move(...step);
    }
    cleared += Number(position.isWon());
  }
  return cleared / games;
}
