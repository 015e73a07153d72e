import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAILIES_AFTER } from '@/lib/deals/daily';
import { dealsFromText, dealsToText } from '@/lib/deals/deal-list';
import { difficultiesOf, gradedDeals, gradeOf, pickDeal } from '@/lib/deals/pick';
import { GRADES } from '@/lib/rules/grades';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { MAIN_IDS, VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { gradeAmong } from '@/tools/solver/grading';
import { seededRandom } from '@/tools/solver/random';
import { firstDeals } from '@/tools/solver/report';
import { trySafe } from '@/tools/solver/safe-trial';
import { oneOf, opening } from '@/tests/solver/support';

const LOWEST = () => 0;
const HIGHEST = () => 1 - Number.EPSILON;

test('a list of deals survives as text, whatever its gaps', () => {
  const gaps = fc.array(fc.oneof(fc.integer({ min: 1, max: 400 }), fc.constantFrom(89, 90, 91, 180, 181)));
  const survives = fc.property(gaps, (gaps) => {
    let deal = 0;
    const deals = gaps.map((gap) => (deal += gap));
    expect(dealsFromText(dealsToText(deals))).toEqual(deals);
  });
  fc.assert(survives, { seed: 1 });
});

describe.each(VARIANT_IDS)('%s', (id) => {
  const grades = difficultiesOf(id).slice(0, -1);

  test('each grade that is offered has 2,000 deals of its own, none of them a daily', () => {
    const lists = grades.map((grade) => gradedDeals(id, grade));
    for (const deals of lists) expect(deals.length).toBeGreaterThanOrEqual(2000);
    expect(new Set(lists.flat()).size).toBe(lists.flat().length);
    expect(Math.max(...lists.flat())).toBeLessThan(DAILIES_AFTER);
  });

  test('the first deals grade today as the catalogue has them', () => {
    const deals = firstDeals(20);
    expect(deals.map((deal) => gradeOf(id, deal))).toEqual(deals.map((deal) => gradeAmong(grades, id, deal)));
  });

  test.each(grades)('a seeded sample of %s deals is won with Safe on, and keeps its grade', (grade) => {
    const random = seededRandom(GRADES.indexOf(grade));
    const picks = firstDeals(8).map(() => pickDeal(id, grade, [], random));
    for (const pick of picks) {
      expect([pick.grade, gradeOf(id, pick.deal)]).toEqual([grade, grade]);
      expect(trySafe(VARIANTS[id], opening(id, pick.deal), 2_000_000)).toBe('won');
    }
    expect(gradeAmong(GRADES, id, oneOf(picks, random).deal)).toBe(grade);
  });
});

test('the main games’ lists are the ones that they had before there were other games', () => {
  const lists = MAIN_IDS.flatMap((id) => GRADES.map((grade) => gradedDeals(id, grade)));
  expect(createHash('sha256').update(JSON.stringify(lists)).digest('hex').slice(0, 16)).toBe(
    'ed35c03809e853d8',
  );
});

test('a grade that hardly exists is not offered, and whoever has chosen it gets the nearest', () => {
  expect(difficultiesOf('simplicity')).toEqual(['easy', 'medium', 'any']);
  expect(pickDeal('simplicity', 'hard', [], LOWEST)).toEqual({
    deal: gradedDeals('simplicity', 'medium')[0],
    grade: 'medium',
  });
});

test('a recent deal is never picked, whatever the dice say', () => {
  const [first, ...rest] = gradedDeals('four-seasons', 'easy');
  for (const random of [LOWEST, HIGHEST, seededRandom(1)]) {
    expect(pickDeal('four-seasons', 'easy', rest, random)).toEqual({ deal: first, grade: 'easy' });
  }
  expect(pickDeal('four-seasons', 'any', [1, 2], LOWEST)).toEqual({ deal: 3 });
  expect(pickDeal('four-seasons', 'any', [LAST_DEAL], HIGHEST)).toEqual({ deal: 1 });
});

test('any shuffle spans every deal number, and promises no grade', () => {
  expect(pickDeal('four-seasons', 'any', [], LOWEST)).toEqual({ deal: 1 });
  expect(pickDeal('four-seasons', 'any', [], HIGHEST)).toEqual({ deal: LAST_DEAL });
  expect(gradeOf('four-seasons', LAST_DEAL)).toBeUndefined();
});

test('a grade that is used up gives way to any shuffle', () => {
  const all = gradedDeals('four-seasons', 'hard');
  expect(pickDeal('four-seasons', 'hard', all, HIGHEST)).toEqual({ deal: LAST_DEAL });
});
