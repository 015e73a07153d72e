import type { Difficulty, Grade } from '@/lib/rules/grades';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import type { VariantId } from '@/lib/rules/variants';
import catalogue from './catalogue.json';
import { gradeAt, placesWhere } from './grade-list';

/** A deal with a grade is proved winnable with Safe auto-move on. One without may or may not be. */
export const gradeOf = (variant: VariantId, deal: number): Grade | undefined =>
  gradeAt(catalogue[variant], deal - 1);

/** Never one of `recent`: if they use up a whole grade, the deal is any shuffle, and has no grade. */
export function pickDeal(
  variant: VariantId,
  difficulty: Difficulty,
  recent: readonly number[],
  random: () => number,
): { deal: number; grade?: Grade } {
  const used = new Set(recent);
  if (difficulty !== 'any') {
    const places = placesWhere(catalogue[variant], (grade) => grade === difficulty);
    const fresh = places.filter((place) => !used.has(place + 1));
    if (fresh.length > 0) return { deal: fresh[Math.floor(random() * fresh.length)] + 1, grade: difficulty };
  }
  let deal = Math.floor(random() * LAST_DEAL) + 1;
  while (used.has(deal)) deal = (deal % LAST_DEAL) + 1;
  return { deal };
}
