import * as v from 'valibot';
import type { VariantId } from '@/lib/rules/variants';
import { bitsSchema, countBits, hasBit, unionOf, withBit } from './bits';
import { SHARED_V1, type Key } from './key';

const PLACES = 12 * 31;
const Days = bitsSchema(PLACES);
export const DAILY_PREFIX: Key<DailyWins> = `${SHARED_V1}daily/`;

/** One year of daily challenges. */
export const DailyWins = v.strictObject({ won: Days, onTheDay: Days });
export type DailyWins = v.InferOutput<typeof DailyWins>;

export type DailyResult = 'on-the-day' | 'later';

export const dailyKey = (variant: VariantId, date: string): Key<DailyWins> =>
  `${DAILY_PREFIX}${variant}/${date.slice(0, 4)}`;

/** Every month takes 31 places, so no leap year or time zone comes into it. */
const dayIndex = (date: string): number => (Number(date.slice(5, 7)) - 1) * 31 + Number(date.slice(8)) - 1;

export const mergeDailyWins = (a: DailyWins, b: DailyWins): DailyWins => ({
  won: unionOf(a.won, b.won),
  onTheDay: unionOf(a.onTheDay, b.onTheDay),
});

export function withDailyWin(wins: DailyWins | undefined, date: string, result: DailyResult): DailyWins {
  const day = withBit('', dayIndex(date));
  const win = { won: day, onTheDay: result === 'on-the-day' ? day : '' };
  return wins ? mergeDailyWins(wins, win) : win;
}

export function dailyResultIn(wins: DailyWins | undefined, date: string): DailyResult | undefined {
  if (!wins || !hasBit(wins.won, dayIndex(date))) return undefined;
  return hasBit(wins.onTheDay, dayIndex(date)) ? 'on-the-day' : 'later';
}

export const countDays = ({ won }: DailyWins): number => countBits(won, 0, PLACES);
