import { BLANK_LEDGER, GROUPS, totalsFrom } from '@/lib/progress/records/ledger';
import { encodeLedger, ledgerKey } from '@/lib/progress/records/stored-ledger';
import { isMain, VARIANT_IDS } from '@/lib/rules/variants';
import { START } from '@/tests/progress/support';

export const TEN_YEARS_OF_GAMES = 3650 * 50;

/** Fifty games a day for ten years, spread over every install, game and difficulty, which takes the most room. */
export function tenYears(installs = 50) {
  const records: Record<string, unknown> = {};
  const played = Math.ceil(TEN_YEARS_OF_GAMES / installs / VARIANT_IDS.length / GROUPS.length);
  const figures = { played, won: played - 1, helped: played >> 1, seconds: played * 300 };
  const result = (n: number) => ({
    ...{
      stamp: START + 1 + n,
      id: `00000000-${10_000 + n}`,
      when: [0, START + 1 + n],
      outcome: 'won',
      counts: true,
    },
    ...{ group: 'daily', helped: true, replayed: true, time: 345_678, moves: 123 },
  });
  for (const variant of VARIANT_IDS) {
    for (let install = 0; install < installs; install++) {
      records[ledgerKey(variant, String(install).padStart(8, '0'))] = encodeLedger({
        ...BLANK_LEDGER,
        through: START,
        totals: totalsFrom((_, name) => figures[name]),
        bests: { time: 123_456, moves: 123, streak: 123 },
        lastLoss: [0, START - 9],
        run: { from: [0, START - 8], to: [0, START], wins: 8 },
        tail: install === 0 ? Array.from({ length: 40 }, (_, n) => result(n)) : [],
      });
    }
    for (let year = 2016; year < 2026 && isMain(variant); year++) {
      records[`v1/daily/${variant}/${year}`] = { won: '_'.repeat(62), onTheDay: '_'.repeat(62) };
    }
  }
  return records;
}
