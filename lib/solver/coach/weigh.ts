import { autoMoveAmong } from '@/lib/rules/automatic';
import { uncovers } from '@/lib/rules/moves';
import { FOUNDATION, moveCard, type Move } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import type { Coach } from './coach';
import { imagine, viewOf, type View } from './view';

/** A smaller loss of chance is within the coach's own doubt, and is not held against a move. */
const LEAST_COST = 0.02;

/** A position of a game, and the move that was made from it. */
export interface Weighing {
  chance: number;
  /** The chance that choosing the move gave away. */
  cost: number;
  /** With a cost: the line to play instead. */
  better?: Move[];
}

/**
 * Weighs the moves between one uncovered card and the next, from what could be seen. The last may uncover a card.
 * If it does not, the game ended there, and its last position is weighed too.
 */
export function weigh(coach: Coach, start: View, moves: readonly Move[]): Weighing[] {
  const variant = VARIANTS[coach.variant];
  const positions = [imagine(start)];
  for (const move of moves) {
    if (!uncovers(variant, positions.at(-1)!, move)) positions.push(moveCard(positions.at(-1)!, move));
  }
  const isAtTheEnd = positions.length > moves.length;
  const last = viewOf(positions.at(-1)!);
  let kept = isAtTheEnd ? coach.decide(last).chance : coach.chanceOfUncovering(last, moves.at(-1)!);
  const weighings: Weighing[] = isAtTheEnd ? [{ chance: kept, cost: 0 }] : [];
  // Backwards, since a position is worth at least what the player made of it.
  for (const [index, move] of [...moves.entries()].reverse()) {
    const position = positions[index];
    const isSafe = move[1] === FOUNDATION && autoMoveAmong(variant, position, [move], 'safe');
    const best = isSafe ? undefined : coach.decide(viewOf(position));
    const isCostly = best && best.moves[0] !== move && best.chance - kept >= LEAST_COST;
    weighings.unshift(
      isCostly
        ? { chance: best.chance, cost: best.chance - kept, better: best.moves }
        : { chance: kept, cost: 0 },
    );
    kept = weighings[0].chance;
  }
  return weighings;
}
