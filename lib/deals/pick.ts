import { GRADES, type Difficulty, type Grade } from '@/lib/rules/grades';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import type { VariantId } from '@/lib/rules/variants';
import catalogue from './catalogue.json';
import { dealsFromText } from './deal-list';

const LISTS: Record<VariantId, Partial<Record<Grade, string>>> = catalogue;

/** A grade that hardly exists in a game is not offered. */
const gradesOf = (variant: VariantId): Grade[] => GRADES.filter((grade) => grade in LISTS[variant]);

export const difficultiesOf = (variant: VariantId): Difficulty[] => [...gradesOf(variant), 'any'];

/** What is dealt to a player who has chosen a difficulty: that one, or else the nearest grade that is offered. */
export function offeredFor(variant: VariantId, chosen: Difficulty): Difficulty {
  if (chosen === 'any') return chosen;
  const distance = (grade: Grade): number => Math.abs(GRADES.indexOf(grade) - GRADES.indexOf(chosen));
  return gradesOf(variant).sort((a, b) => distance(a) - distance(b))[0];
}

/** Each is proved winnable with Safe auto-move on. */
export const gradedDeals = (variant: VariantId, grade: Grade): number[] =>
  dealsFromText(LISTS[variant][grade] ?? '');

/** Nothing for a deal outside the catalogue, which may or may not be winnable. */
export const gradeOf = (variant: VariantId, deal: number): Grade | undefined =>
  GRADES.find((grade) => gradedDeals(variant, grade).includes(deal));

/** Never one of `recent`: if they use up a whole grade, the deal is any shuffle, and has no grade. */
export function pickDeal(
  variant: VariantId,
  chosen: Difficulty,
  recent: readonly number[],
  random: () => number,
): { deal: number; grade?: Grade } {
  const difficulty = offeredFor(variant, chosen);
  const used = new Set(recent);
  if (difficulty !== 'any') {
    const fresh = gradedDeals(variant, difficulty).filter((deal) => !used.has(deal));
    if (fresh.length > 0) return { deal: fresh[Math.floor(random() * fresh.length)], grade: difficulty };
  }
  let deal = Math.floor(random() * LAST_DEAL) + 1;
  while (used.has(deal)) deal = (deal % LAST_DEAL) + 1;
  return { deal };
}
