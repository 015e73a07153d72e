import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { addDays } from '@/lib/deals/calendar';
import { dailyDeal } from '@/lib/deals/daily';
import { MAIN_IDS, VARIANTS } from '@/lib/rules/variants';
import { seededRandom } from '@/tools/solver/random';
import { trySafe } from '@/tools/solver/safe-trial';
import { oneOf, opening } from '@/tests/solver/support';

const CYCLE = 2000;

// These are released. If one fails, mend the code or the list: never the figure here.
const PINNED = {
  'four-seasons': {
    days: { '1969-12-31': 1009400, '2026-12-25': 1003833, '2100-03-01': 1007289 },
    digest: 'c963360cc32aa33a',
  },
  'four-leaf-clovers': {
    days: { '1969-12-31': 1003625, '2026-12-25': 1001494, '2100-03-01': 1002819 },
    digest: 'f50edb2ff983707e',
  },
};

describe.each(MAIN_IDS)('%s', (id) => {
  const cycle = Array.from({ length: CYCLE }, (_, day) => dailyDeal(id, addDays('2026-01-01', day)));

  test('every date keeps its deal', () => {
    const { days, digest } = PINNED[id];
    expect(Object.keys(days).map((date) => dailyDeal(id, date))).toEqual(Object.values(days));
    expect(createHash('sha256').update(cycle.join()).digest('hex').slice(0, 16)).toBe(digest);
  });

  test('no deal comes again for over five years', () => {
    expect(new Set(cycle).size).toBe(CYCLE);
    expect(dailyDeal(id, addDays('2026-01-01', CYCLE))).toBe(cycle[0]);
    expect(dailyDeal(id, addDays('2026-01-01', -20 * CYCLE))).toBe(cycle[0]);
  });

  test('a seeded sample is won with Safe on', () => {
    const random = seededRandom(7);
    for (let count = 0; count < 10; count++) {
      expect(trySafe(VARIANTS[id], opening(id, oneOf(cycle, random)), 2_000_000)).toBe('won');
    }
  });
});

test('a day that does not exist has no deal', () => {
  expect(() => dailyDeal('four-seasons', '2026-02-30')).toThrow('needs a real date');
});
