import { GRADES, type Grade } from '@/lib/rules/grades';
import { dealPosition } from '@/lib/rules/moves';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { GAMES } from '@/lib/solver/games';
import { solve } from '@/lib/solver/solve';
import { Grader } from './grader';
import { seededRandom } from './random';

export const GAMES_A_DEAL = 24;

/** A deal that no grader wins has no grade, even if it can be won by someone who sees the stock. */
const FEWEST_WINS: Record<Grade, number> = { easy: 19, medium: 6, hard: 1 };

/** How many moves ahead the graders look. They share a deal's games equally, the weakest first. */
const SIGHTS: Record<VariantId, number[]> = {
  'four-seasons': [1, 2, 3, 4],
  'four-leaf-clovers': [1, 1, 2],
};

/** A hint has time for more than this, so it finds a line from the start of any graded deal. */
export const PROOF_POSITIONS = 200_000;

/** How many of their games the graders win. Counting stops once they cannot reach `fewest`. */
export function graderWins(variant: VariantId, deal: number, fewest = 0): number {
  const puzzle = GAMES[variant].puzzle(dealPosition(VARIANTS[variant], deal));
  const sights = SIGHTS[variant];
  let wins = 0;
  for (let game = 0; game < GAMES_A_DEAL && wins + GAMES_A_DEAL - game >= fewest; game++) {
    const sight = sights[Math.floor((game * sights.length) / GAMES_A_DEAL)];
    if (new Grader(puzzle, sight, seededRandom(deal, game)).play()) wins++;
  }
  return wins;
}

/** A deal's grade, if it is one of those wanted and the solver proves it winnable with Safe auto-move on. */
export function gradeAmong(wanted: readonly Grade[], variant: VariantId, deal: number): Grade | undefined {
  const wins = graderWins(variant, deal, Math.min(...wanted.map((grade) => FEWEST_WINS[grade])));
  const grade = GRADES.find((grade) => wins >= FEWEST_WINS[grade]);
  if (!grade || !wanted.includes(grade)) return undefined;
  const position = dealPosition(VARIANTS[variant], deal);
  const { verdict } = solve(variant, position, { positions: PROOF_POSITIONS, safe: true });
  return verdict === 'winnable' ? grade : undefined;
}
