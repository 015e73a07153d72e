import { GAME_IDS } from '@/lib/progress/games';
import { kindOf } from '@/lib/progress/kinds';
import { addTry } from '@/lib/progress/quick';
import { foldToFit, GROUPS, saveResults, totalsFrom } from '@/lib/progress/results';
import { Records } from '@/lib/progress/storage/records';
import { LAST_HAND } from '@/lib/rules/quick';
import { isMain, VARIANT_IDS } from '@/lib/rules/variants';
import { DAY, seeded, START } from '@/tests/progress/support';

export const TEN_YEARS_OF_GAMES = 3650 * 50;

/**
 * Fifty games a day for ten years, spread over every install, game and difficulty, which takes the most room. The
 * last ninety days are whole results, until they are folded to fit.
 */
export function tenYears(installs = 50, beside = {}) {
  const records = new Records(kindOf, new Map());
  for (const [key, value] of Object.entries(beside)) records.set(key, value as object);
  const random = seeded(10);
  const groups = GROUPS.filter((group) => group !== 'earlier');
  const played = Math.ceil(TEN_YEARS_OF_GAMES / installs / VARIANT_IDS.length / groups.length);
  const figures = { played, won: played - 1, helped: played >> 1, seconds: played * 300 };
  const originOf = (install: number) => String(install).padStart(8, '0');
  const through = START - 91 * DAY;
  for (const variant of VARIANT_IDS) {
    const sums = Array.from({ length: installs }, (_, n) => ({
      ...{
        origin: originOf(n),
        through,
        resets: 0,
        clearedTo: 0,
        lastLoss: through - 9,
        run: 8,
        runFrom: through - 8,
      },
      totals: totalsFrom((group, name) => (group === 'earlier' ? 0 : figures[name])),
      bests: { time: 123_000, moves: 123, streak: 123 },
    }));
    const whole = Array.from({ length: 900 }, (_, n) => {
      const at = START - Math.floor((n + random()) * (DAY / 10));
      return {
        ...{
          origin: originOf(n % 3),
          stamp: at,
          ahead: 0,
          at,
          game: Math.floor(random() * GAME_IDS),
          deal: 100_000 + n,
        },
        ...{
          group: 'easy',
          won: true,
          helped: false,
          replayed: false,
          again: false,
          seconds: 345,
          moves: 123,
          resets: 0,
        },
      };
    });
    saveResults(records, variant, { sums, whole });
    for (const hand of isMain(variant) ? [LAST_HAND - 1, LAST_HAND] : [])
      addTry(records, variant, { hand, outcome: 'par', isFirst: true }, { now: START, random: 0.5 });
    for (let year = 2016; year < 2026 && isMain(variant); year++)
      records.set(`v1/daily/${variant}/${year}`, { won: '_'.repeat(62), onTheDay: '_'.repeat(62) });
  }
  foldToFit(records);
  return Object.fromEntries([...records.changes].filter(([key]) => key.startsWith('v')));
}
