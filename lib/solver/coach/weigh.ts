import { autoMoveAmong } from '@/lib/rules/automatic';
import { uncovers } from '@/lib/rules/moves';
import { FOUNDATION, moveCard, type Move, type Position } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { hastyMoves } from '@/lib/solver/players/guess';
import type { Coach } from './coach';
import { imagine, viewOf, type View } from './view';

/** A smaller difference in chance is within the coach's own doubt, and counts neither for a move nor against it. */
const LEAST_DIFFERENCE = 0.02;

/** A position of a game, and the move that was made from it. */
export interface Weighing {
  chance: number;
  /** The chance that choosing the move gave away. */
  cost: number;
  /** With a cost: the line to play instead. */
  better?: Move[];
  /** For a sound move that mattered: the likeliest other, how much less it keeps, and whether a hasty player makes it. */
  spurned?: { move: Move; gain: number; isTempting: boolean };
}

const chanceAfter = (coach: Coach, position: Position, move: Move): number =>
  uncovers(VARIANTS[coach.variant], position, move)
    ? coach.chanceOfUncovering(viewOf(position), move)
    : coach.decide(viewOf(moveCard(position, move))).chance;

function spurnedAt(coach: Coach, position: Position, played: Move, kept: number): Weighing['spurned'] {
  const likely = hastyMoves(coach.variant, position);
  const move = likely.find((each) => each !== played);
  const gain = move ? kept - chanceAfter(coach, position, move) : 0;
  return move && gain >= LEAST_DIFFERENCE ? { move, gain, isTempting: move === likely[0] } : undefined;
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
  const bests = moves.map((move, index) => {
    const isSafe = move[1] === FOUNDATION && autoMoveAmong(variant, positions[index], [move], 'safe');
    return isSafe && index > 0 ? undefined : coach.decide(viewOf(positions[index]));
  });
  const isAtTheEnd = positions.length > moves.length;
  const last = viewOf(positions.at(-1)!);
  let kept = isAtTheEnd ? coach.decide(last).chance : coach.chanceOfUncovering(last, moves.at(-1)!);
  const weighings: Weighing[] = isAtTheEnd ? [{ chance: kept, cost: 0 }] : [];

  // Backwards, since a position is worth at least what the player made of it.
  for (const [index, move] of [...moves.entries()].reverse()) {
    const [position, best] = [positions[index], bests[index]];
    const isChoice = best && !(move[1] === FOUNDATION && autoMoveAmong(variant, position, [move], 'safe'));
    // Searching afresh from further along its own line, the coach sometimes finds more than it did at the start.
    // Nobody is held to more than it would itself have played for.
    const standard = Math.min(...bests.slice(0, index + 1).map((each) => each?.chance ?? 1));
    const isCostly = isChoice && best.moves[0] !== move && standard - kept >= LEAST_DIFFERENCE;
    weighings.unshift(
      isCostly
        ? { chance: best.chance, cost: best.chance - kept, better: best.moves }
        : { chance: kept, cost: 0, spurned: isChoice ? spurnedAt(coach, position, move, kept) : undefined },
    );
    kept = weighings[0].chance;
  }
  return weighings;
}
