import { GRADES, type Difficulty, type Grade } from '@/lib/rules/grades';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import type { VariantId } from '@/lib/rules/variants';
import catalogue from './catalogue.json';
import { dealsFromText } from './deal-list';

/** Each is proved winnable with Safe auto-move on. */
export const gradedDeals = (variant: VariantId, grade: Grade): number[] =>
  dealsFromText(catalogue[variant][grade]);

/** Nothing for a deal outside the catalogue, which may or may not be winnable. */
export const gradeOf = (variant: VariantId, deal: number): Grade | undefined =>
  GRADES.find((grade) => gradedDeals(variant, grade).includes(deal));

/** Never one of `recent`: if they use up a whole grade, the deal is any shuffle, and has no grade. */
export function pickDeal(
  variant: VariantId,
  difficulty: Difficulty,
  recent: readonly number[],
  random: () => number,
): { deal: number; grade?: Grade } {
  const used = new Set(recent);
  if (difficulty !== 'any') {
    const fresh = gradedDeals(variant, difficulty).filter((deal) => !used.has(deal));
    if (fresh.length > 0) return { deal: fresh[Math.floor(random() * fresh.length)], grade: difficulty };
  }
  let deal = Math.floor(random() * LAST_DEAL) + 1;
  while (used.has(deal)) deal = (deal % LAST_DEAL) + 1;
  return { deal };
}
