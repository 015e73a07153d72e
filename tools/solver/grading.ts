import { dealPosition } from '@/lib/rules/dealing';
import { GRADES, type Grade } from '@/lib/rules/grades';
import type { Move } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { Grader } from '@/lib/solver/players/grader';
import { replay } from '@/lib/solver/replay';
import { hasManyPiles, puzzleOf, type Puzzle } from '@/lib/solver/search/puzzle';
import { seededRandom } from './random';

export const GAMES_A_DEAL = 24;

/** A deal that no grader wins has no grade, even if it can be won by someone who sees the stock. */
const FEWEST_WINS: Record<Grade, number> = { easy: 21, medium: 6, hard: 1 };

/** How many moves ahead the graders look. They share a deal's games equally, the weakest first. */
export function sightsFor(variant: VariantId): number[] {
  if (!hasManyPiles(VARIANTS[variant])) return [1, 2, 3, 4];
  // Spaces multiply the moves again.
  return VARIANTS[variant].spaces === 'stay-empty' ? [1, 1, 2] : [1];
}

const puzzleOfDeal = (variant: VariantId, deal: number): Puzzle =>
  puzzleOf(VARIANTS[variant], dealPosition(VARIANTS[variant], deal));

/** The games that the graders win. They stop once they cannot win `fewest`. */
function graderWins(variant: VariantId, deal: number, fewest: number): Move[][] {
  const puzzle = puzzleOfDeal(variant, deal);
  const sights = sightsFor(variant);
  const wins: Move[][] = [];
  for (let game = 0; game < GAMES_A_DEAL && wins.length + GAMES_A_DEAL - game >= fewest; game++) {
    const sight = sights[Math.floor((game * sights.length) / GAMES_A_DEAL)];
    const line = new Grader(puzzle, sight, seededRandom(deal, game)).play();
    if (line) wins.push(line);
  }
  return wins;
}

/** Whether the graders' first game is a win. */
export function isWonAtFirstTry(variant: VariantId, deal: number): boolean {
  const [sight] = sightsFor(variant);
  return new Grader(puzzleOfDeal(variant, deal), sight, seededRandom(deal, 0)).play() !== undefined;
}

/**
 * A deal's grade, if it is one of those wanted. A grader's win, replayed by the rules with Safe auto-move on,
 * is the proof that it is winnable; so tuning the search never changes the catalogue.
 */
export function gradeAmong(wanted: readonly Grade[], variant: VariantId, deal: number): Grade | undefined {
  const wins = graderWins(variant, deal, Math.min(...wanted.map((grade) => FEWEST_WINS[grade])));
  const grade = GRADES.find((grade) => wins.length >= FEWEST_WINS[grade]);
  if (!grade || !wanted.includes(grade)) return undefined;
  replay(VARIANTS[variant], dealPosition(VARIANTS[variant], deal), wins[0], true);
  return grade;
}
