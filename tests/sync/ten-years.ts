import { PAGE_SIZE } from '@/lib/progress/records/ledger';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { START } from '@/tests/progress/support';

export const TEN_YEARS_OF_GAMES = 3650 * 50;

/** Fifty games a day for ten years over `installs`, every game and daily won, which takes the most room. */
export function tenYears(installs = 50) {
  const records: Record<string, unknown> = {};
  const each = Math.ceil(TEN_YEARS_OF_GAMES / installs / VARIANT_IDS.length);
  for (const variant of VARIANT_IDS) {
    for (let install = 0; install < installs; install++) {
      for (let page = 0; page * PAGE_SIZE < each; page++) {
        const started = Math.min(PAGE_SIZE, each - page * PAGE_SIZE);
        records[`v1/ledger/${variant}/${String(install).padStart(8, '0')}/${page}`] = {
          ...{ started, stamp: START, floor: 0, won: '_'.repeat(Math.ceil(started / 6)) },
          best: { time: 123_456, moves: 123, streak: 1234 },
        };
      }
    }
    for (let year = 2016; year < 2026; year++) {
      records[`v1/daily/${variant}/${year}`] = { won: '_'.repeat(62), onTheDay: '_'.repeat(62) };
    }
    records[`v1/recent/${variant}`] = Array.from({ length: 32 }, (_, n) => [
      START + n,
      1200,
      `00000000.${100 + n}`,
    ]);
  }
  return records;
}
